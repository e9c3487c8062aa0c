"""Picking and sight on decks, where the rules go by squares and not by shapes."""

from typing import Any

import numpy as np

from app import staging
from app.view import overlays
from app.view.overlays import GREEN, ORANGE, RED, YELLOW, Overlay
from engine.board import Board
from engine.rules.surveyor import Surveyor
from engine.table.grid import apart
from engine.table.table import Table
from models.geometry import Floats, Point
from models.hulk.fixtures import Fixture
from models.hulk.plan import DECK_RISE, FLOOR, Layout, Square, covered, span_of
from models.words import counted

EYES = 1.1  # inches


def square_on(
    table: Table, layout: Layout, deck: int, origin: Floats, direction: Floats
) -> Square | None:
    """Where a ray meets a fixture of a deck, or else comes down to its level, floor or no floor."""
    for pick in table.picks(tuple(origin), tuple(direction)):
        piece = table.pieces.get(pick.piece or "")
        if isinstance(piece, Fixture) and (square := layout.square(piece.at))[2] == deck:
            return square
    drop = deck * DECK_RISE + FLOOR - origin[2]
    if drop >= 0 or direction[2] > -0.02:
        return None
    return layout.square(origin + direction * drop / direction[2])


def square_under(
    table: Table, layout: Layout, decks: int, origin: Floats, direction: Floats
) -> Square | None:
    """The first floor on a ray through the lowest so many decks, or else a place on the highest."""
    squares = [square_on(table, layout, deck, origin, direction) for deck in range(decks)][::-1]
    return next((square for square in squares if square in layout.floor), squares[0])


class DeckSight:
    """Each method takes a model on the decks, or a bare point, and gives drawings and words."""

    def __init__(self, board: Board[Any], surveyor: Surveyor[Any]) -> None:
        self.board, self.surveyor, self.grid = board, surveyor, surveyor.grid(board)

    def line(self, viewer: str | Point, target: str | Point) -> tuple[list[Overlay], str]:
        outlook, squares = self.surveyor.outlook(self.board, self._eye(viewer)), self._under(target)
        if outlook.in_arc.intersection(squares):
            words, colour = "In sight" + " and in the fire arc" * isinstance(viewer, str), GREEN
        elif outlook.seen.intersection(squares):
            words, colour = "In sight, but outside the fire arc", ORANGE
        else:
            words, colour = "Out of sight", RED
        start, end = self._eyes(viewer), self._eyes(target)
        line = overlays.SightLine(start, end, colour, dashed=colour != GREEN)
        return [
            line,
            overlays.Label(end, words, colour),
        ], f"{words}, at {self._range(viewer, target)}"

    def field(self, viewer: str | Point) -> tuple[list[Overlay], str]:
        if self._under(viewer)[0] not in self.grid.floor:
            return [], ""
        outlook = self.surveyor.outlook(self.board, self._eye(viewer))
        drawn: list[Overlay] = [
            staging.tiles(self.board, outlook.in_arc, "fill", YELLOW),
            staging.tiles(self.board, outlook.seen - outlook.in_arc, "corners", YELLOW),
            overlays.Marker(self._eyes(viewer), "diamond"),
        ]
        words = f"Squares in sight: {len(outlook.seen)}."
        return drawn, words + f" In the fire arc: {len(outlook.in_arc)}." * isinstance(viewer, str)

    def tape(self, start: str | Point, end: str | Point) -> tuple[list[Overlay], str]:
        words = self._range(start, end)
        return [overlays.Ruler(self._eyes(start), self._eyes(end), text=words)], f"Range: {words}"

    def _range(self, one: str | Point, other: str | Point) -> str:
        squares = min(apart(a, b) for a in self._under(one) for b in self._under(other))
        return counted(squares, "square")

    def _eye(self, viewer: str | Point) -> str | Square:
        return viewer if isinstance(viewer, str) else self.grid.square(viewer)

    def _under(self, what: str | Point) -> tuple[Square, ...]:
        if not isinstance(what, str):
            return (self.grid.square(what),)
        model = self.board.state.models[what]
        assert model.at
        return covered(self.grid.square(model.at, span := span_of(model.body.radius)), span)

    def _eyes(self, what: str | Point) -> Point:
        x, y, z = np.mean(
            [self.grid.point(square) for square in self._under(what)], axis=0
        ).tolist()
        return x, y, z + EYES
