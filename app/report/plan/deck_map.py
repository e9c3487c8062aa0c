"""One deck of a hulk, square by square."""

from functools import partial
from typing import Any

import numpy as np
from PySide6.QtGui import QColor

from app.report.plan.paper import FAINT, INK, WHITE, Dot, Sheet
from app.report.plan.symbols import (
    GOLD,
    Symbol,
    Tags,
    draw_flag,
    draw_key,
    draw_models,
    side_symbols,
)
from engine.board import Board
from engine.mission.objectives import standings
from engine.mission.zones import zones_in_play
from models.geometry import Floats
from models.hulk.plan import AHEAD, SQUARE, Cell, Layout, way_out

RULER, LARGEST_SQUARE = 44, 40  # dots
PLATING, FLESH = "#fafafa", "#f3dede"
BARRIERS = {
    "doors": ("Door", "#c8402f"),
    "bulkheads": ("Bulkhead", INK),
    "sphincters": ("Sphincter", "#a8509a"),
}
MARKERS = {
    "ladders": ("Ladder up", "H"),
    "pitfalls": ("Pitfall", "▼"),
    "crates": ("Crate", "×"),
    "rubble": ("Rubble", "∴"),
    "idols": ("Idol", "I"),
    "generators": ("Generator", "G"),
    "acid_cells": ("Acid cell", "≈"),
}
LADDER_DOWN = "H↓"
GATES = {"entries": ("Entry", INK, -1), "exits": ("Exit", WHITE, 1)}


def draw_deck(sheet: Sheet, board: Board[Any], layout: Layout, number: int) -> None:
    plan = _Plan(sheet, layout, number)
    symbols = side_symbols(sheet, board) | plan.symbols()
    flags = [
        (index, each.at)
        for index, each in enumerate(standings(board), 1)
        if layout.square(each.at)[2] == number
    ]
    if flags:
        symbols["Objective"] = partial(draw_flag, sheet)
    note = "Letters name the sections. Those where a side starts have its colour."
    plan.fit(draw_key(sheet, symbols, note))
    tints = {
        letter: _pale(board.scenario.scheme(board.state.sides.index(start.side)).primary)
        for start in plan.deck.starts
        for letter in start.sections
    }
    plan.draw_floor(dict.fromkeys(plan.deck.hive, FLESH) | tints)
    plan.draw_fittings()
    for name, zone in zones_in_play(board).items():
        ring = zone.at + np.multiply(zone.size, [(-1, 1), (1, 1), (1, -1), (-1, -1)]) / 2
        sheet.shape([plan.dots(ring)], None, FAINT, 1.2, dashed=True)
        plan.tags.put(plan.dots(ring[0]).tolist(), name[:24])
    models = board.state.models.values()
    here = (model for model in models if model.at and layout.square(model.at)[2] == number)
    draw_models(sheet, board, here, plan.dots, plan.tags)
    for index, at in flags:
        x, y = (plan.dots(at) + plan.side * 0.36).tolist()  # clear of what is in its square
        draw_flag(sheet, (x, y))
        plan.tags.keep_clear((x, y), (12, 12))
        plan.tags.put((x, y), f"O{index}", GOLD)


def _pale(colour: str) -> str:
    return QColor(*(255 - (255 - part) // 3 for part in bytes.fromhex(colour[1:]))).name()


class _Plan:
    def __init__(self, sheet: Sheet, layout: Layout, number: int) -> None:
        self.sheet, self.layout = sheet, layout
        self._hatches = layout.decks[number - 1].ladders if number else ()
        self.deck, self.tags = layout.decks[number], Tags(sheet)
        self.floor = self.deck.letters()
        self.side = 16.0  # of a square, which is this in the key

    def fit(self, key_height: float) -> None:
        room = self.sheet.room.adjusted(RULER, RULER, -RULER, -RULER - key_height)
        squares = np.array([self.layout.columns, self.layout.rows])
        self.side = min(LARGEST_SQUARE, *((room.width(), room.height()) / squares))
        self._first = (room.center().x(), room.center().y()) - (squares - 1) * self.side / 2

    def centre(self, cell: Any) -> Dot:
        x, y = (self._first + np.multiply(cell, self.side)).tolist()
        return x, y

    def dots(self, points: Any) -> Floats:
        first = self.layout.point((0, 0, 0))[:2]
        return self._first + (np.asarray(points)[..., :2] - first) * (1, -1) * self.side / SQUARE

    def symbols(self) -> dict[str, Symbol]:
        drawn: dict[str, tuple[str, Symbol]] = {}
        for key, (name, colour) in BARRIERS.items():
            drawn[key] = name, partial(self._barrier, colour=colour)
        for key, (name, sign) in MARKERS.items():
            drawn[key] = name, partial(self._marker, sign=sign)
        for key, (name, fill, _) in GATES.items():
            drawn[key] = name, partial(self._arrow, way=(1, 0), fill=fill)
        down = {"Ladder down": partial(self._marker, sign=LADDER_DOWN)} if self._hatches else {}
        return dict(entry for key, entry in drawn.items() if getattr(self.deck, key)) | down

    def draw_floor(self, tints: dict[str, str]) -> None:
        sheet, walls, joints, named = self.sheet, [], [], set()
        for cell, letter in self.floor.items():
            sheet.box(self.centre(cell), (self.side,) * 2, tints.get(letter, PLATING), "#c4c4c4")
            self.tags.keep_clear(self.centre(cell), (self.side * 0.9,) * 2)
            for way in np.array(AHEAD):
                beyond = self.floor.get((cell[0] + way[0], cell[1] + way[1]))
                edge = [self.centre(cell + (way + sign * way[::-1]) / 2) for sign in (-1, 1)]
                walls += [edge] * (beyond is None)
                joints += [edge] * (beyond not in (None, letter))
        sheet.lines(joints, FAINT, 1)
        sheet.lines(walls, INK, 1.8)
        small = max(round(self.side / 3), 5)
        for cell, letter in self.floor.items():
            if letter not in named:
                named.add(letter)
                sheet.write(self.centre(np.subtract(cell, 0.26)), letter, small, FAINT, bold=True)
        for column in range(0, self.layout.columns, every := 1 if self.side > 15 else 5):
            x, y = self.centre((column, -0.5))
            sheet.write((x, y - RULER + 10), str(column), 9, FAINT)
        for row in range(0, self.layout.rows, every):
            x, y = self.centre((-0.5, row))
            sheet.write((x - RULER + 8, y), str(row), 9, FAINT)

    def draw_fittings(self) -> None:
        for key, (_, colour) in BARRIERS.items():
            for cell in getattr(self.deck, key):
                self._barrier(self.centre(cell), colour, self._runs_across(cell))
        for key, (_, sign) in MARKERS.items():
            for cell in getattr(self.deck, key):
                self._marker(self.centre(cell), sign)
        for cell in self._hatches:
            self._marker(self.centre(cell), LADDER_DOWN)
        for key, (_, fill, sense) in GATES.items():
            for gate in getattr(self.deck, key):
                way = np.array(AHEAD[way_out(self.floor, gate.at) or 0])
                self._arrow(at := self.centre(gate.at + 0.85 * way), sense * way, fill)
                self.tags.keep_clear(at, (self.side * 0.6,) * 2)
                if gate.id or gate.side:
                    self.tags.put(at, (gate.id or gate.side)[:24])

    def _runs_across(self, cell: Cell) -> bool:
        """Whether the passage through a square runs from left to right."""
        column, row = cell
        sideways = sum((column + step, row) in self.floor for step in (-1, 1))
        return sideways >= sum((column, row + step) in self.floor for step in (-1, 1))

    def _barrier(self, at: Dot, colour: str, upright: bool = True) -> None:
        long, short = self.side * 0.86, self.side * 0.24
        self.sheet.box(at, (short, long) if upright else (long, short), colour)

    def _marker(self, at: Dot, sign: str) -> None:
        self.sheet.box(at, (self.side * 0.7,) * 2, WHITE)
        self.sheet.write(at, sign, max(round(self.side * 0.45), 4), bold=True)

    def _arrow(self, at: Dot, way: Any, fill: str) -> None:
        ahead = np.multiply(way, self.side * 0.28)
        corners = at + np.array([ahead, ahead[::-1] - ahead, -ahead[::-1] - ahead])
        self.sheet.shape([corners], fill)
