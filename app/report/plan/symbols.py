"""What both kinds of map show: models, tags that keep clear of each other, and the key."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from app.report.plan.lists import unit_tags
from app.report.plan.paper import FAINT, INK, WHITE, Dot, Sheet
from engine.board import Board
from engine.state import Model
from models.geometry import Floats

Symbol = Callable[[Dot], object]
GOLD = "#f2c230"
TAG_HEIGHT, KEY_LINE = 13, 17
_WAYS = np.array([(0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)])
_NUDGES = np.concatenate([[(0, 0)], *(_WAYS * step for step in (0.6, 1.1, 1.7))])


class Tags:
    """Each goes as near to its place as those before it allow."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._taken = sheet, dict[tuple[int, int], list[tuple[float, ...]]]()

    def keep_clear(self, at: Sequence[float], size: Sequence[float]) -> None:
        self._taken.setdefault(self._cell(at), []).append((*at, *size))

    def put(self, at: Sequence[float], text: str, fill: str = WHITE, ink: str = INK) -> None:
        size = max(self._sheet.width_of(text, 9, bold=True) + 6, TAG_HEIGHT), TAG_HEIGHT
        spots, (column, row) = at + _NUDGES * size, self._cell(at)
        cells = ((column + c, row + r) for c in (-1, 0, 1) for r in (-1, 0, 1))
        near = np.array([box for cell in cells for box in self._taken.get(cell, ())[-40:]])
        near = near.reshape(-1, 4)
        overlaps = ((near[:, 2:] + size) / 2 - abs(spots[:, None] - near[:, :2])).clip(0)
        x, y = spots[overlaps.prod(axis=2).sum(axis=1).argmin()].tolist()
        self.keep_clear((x, y), size)
        self._sheet.lines([(at, (x, y))], INK, 0.5)
        self._sheet.box((x, y), size, fill)
        self._sheet.write((x, y), text, 9, ink, bold=True)

    @staticmethod
    def _cell(at: Sequence[float]) -> tuple[int, int]:
        return int(at[0] // 48), int(at[1] // 48)


def draw_models(
    sheet: Sheet,
    board: Board[Any],
    models: Iterable[Model],
    dots: Callable[[Any], Floats],
    tags: Tags,
) -> None:
    """Bases to scale, with a tick for the facing and a tag for each unit."""
    inch, units = float(dots((1, 0))[0] - dots((0, 0))[0]), dict[str, list[Dot]]()
    for model in models:
        scheme, (x, y) = board.scenario.scheme(board.side(model.unit)), dots(model.at).tolist()
        radius, turn = model.body.radius * inch, math.radians(model.facing)
        sheet.disc((x, y), radius, scheme.primary)
        ahead = x + radius * math.sin(turn), y - radius * math.cos(turn)
        sheet.lines([((x, y), ahead)], scheme.marking, 0.9)
        tags.keep_clear((x, y), (2 * radius, 2 * radius))
        units.setdefault(model.unit, []).append((x, y))
    names = unit_tags(board)
    for unit, spots in units.items():
        scheme = board.scenario.scheme(board.side(unit))
        tags.put(max(spots), names[unit], scheme.primary, scheme.marking)


def draw_flag(sheet: Sheet, at: Dot) -> None:
    x, y = at
    sheet.shape([[(x, y - 6), (x + 6, y), (x, y + 6), (x - 6, y)]], GOLD)


def side_symbols(sheet: Sheet, board: Board[Any]) -> dict[str, Symbol]:
    def base(side: int) -> Symbol:
        return lambda at: sheet.disc(at, 5, board.scenario.scheme(side).primary)

    return {
        f"{chr(ord('A') + side)}: {name}": base(side) for side, name in enumerate(board.state.sides)
    }


def draw_key(sheet: Sheet, symbols: dict[str, Symbol], note: str) -> float:
    """Along the foot of the page. Gives the height that it took."""
    room, x, lines = sheet.room, 0.0, [list[tuple[float, str]]()]
    for text in symbols:
        width = min(sheet.width_of(text, 10), 160) + 34
        if x + width > room.width():
            x, lines = 0, [*lines, []]
        lines[-1].append((x, text))
        x += width
    for number, line in enumerate(lines):
        y = room.bottom() - (len(lines) - number + 0.4) * KEY_LINE
        for x, text in line:
            symbols[text]((room.left() + x + 7, y))
            sheet.write((room.left() + x + 19, y), text, anchor=0, widest=160)
    sheet.write((room.left(), room.bottom() - 6), note, 10, FAINT, anchor=0, widest=room.width())
    return (len(lines) + 1.3) * KEY_LINE
