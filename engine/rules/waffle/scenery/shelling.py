"""Ordnance and barrages fired at a piece, which scatter and do not roll to hit."""

import numpy as np

from engine.actions import Action
from engine.events import Noted
from engine.mission.demolition import nearest_on_piece
from engine.rules.common.markers import CLOCK, shifted
from engine.rules.waffle.attacks.plan import Throw, Trial
from engine.rules.waffle.codex import Board
from engine.rules.waffle.firing.markers import Scatter
from engine.rules.waffle.scenery.debris import named
from models.geometry import Bools, Floats, Point, lengths


class Shelling(Trial, frozen=True, kw_only=True):
    """A marker aimed at the middle of a piece. Its `need` is for Gets Hot, which comes first."""

    board: Board
    piece: str
    radius: float
    scatter: Scatter

    @property
    def chances(self) -> tuple[float, float]:
        board = self.board
        question = ("shelling", board.table, self.piece, self.radius, self.scatter.less)
        missed = (1 - board.remember(question, self._chance_to_touch)) ** (1 + self.scatter.again)
        return Trial(self.need).chance * (1 - missed), 0

    def __str__(self) -> str:
        return f"{self.chance:.0%} of its scatters"

    def roll(self, purpose: str, about: str | None = None) -> Action[Throw]:
        if not (cool := (yield from Trial(self.need).roll("Gets Hot"))).passed:
            return cool
        for _ in range(1 + self.scatter.again):
            landed = yield from self.scatter.drift(self.board, self._middle)
            if self._touches(np.array([landed]))[0]:
                return Throw(True, ())
        yield Noted(f"The shot scatters clear of {named(self.piece)}.")
        return Throw(False, ())

    @property
    def _middle(self) -> Point:
        x, y, *_ = self.board.table.pieces[self.piece].at
        return x, y, 0

    def _touches(self, places: Floats) -> Bools:
        gaps = lengths((nearest_on_piece(self.board, self.piece, places) - places)[:, :2])
        return (gaps.round(3) < self.radius) & self.board.table.on_table(places)

    def _chance_to_touch(self) -> float:
        inches, chances = zip(*self.scatter.chances().items(), strict=True)
        hours = np.tile(np.arange(CLOCK) * 360 / CLOCK, len(inches))
        places = shifted(self.board, self._middle, hours, np.repeat(inches, CLOCK))
        return float(self._touches(np.array(places)).reshape(-1, CLOCK).mean(axis=1) @ chances)
