"""A door that opens or shuts."""

from typing import Any

from app.battle.acts.act import Act, Frame, progress
from app.view.pieces import bounding_box
from engine import events as ev
from engine.board import Board
from models.geometry import Point, as_points


class Slide(Act):
    """The shut door sinks into the floor of the open one, or rises from it."""

    lasts = holds = 0.45

    def __init__(self, event: ev.PieceChanged, before: Board[Any], after: Board[Any]) -> None:
        super().__init__(before, after)
        self.piece, self.opens = event.piece, bool((event.changes or {})["open"])
        shapes = [board.table.shapes.get(event.piece) for board in (before, after)]
        self.shut, self.open = shapes if self.opens else shapes[::-1]

    def places(self) -> list[Point]:
        return list(as_points(bounding_box(self.shut))) if self.shut and self.open else []

    def draw(self, frame: Frame, seconds: float) -> None:
        assert self.shut and self.open
        (low, high), share = self.places(), progress(seconds, 0, self.lasts)
        sunk = share if self.opens else 1 - share
        frame.wreckage[self.piece] = self.open, (0, 0, 0)
        frame.wreckage[f"{self.piece} sliding"] = self.shut, (0, 0, (low[2] - high[2]) * sunk)
