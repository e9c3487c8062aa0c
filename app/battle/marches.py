"""A move in words. One that overwatch breaks into steps is told as a whole."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from app.battle.wording import does
from engine.analysis import ground_covered
from engine.board import Board
from engine.rules.interface import RuleSet
from models.geometry import Point

PACES = {
    "run": "runs",
    "jump": "jumps",
    "leap": "leaps",
    "charge": "charges",
    "follow-up": "follows up",
    "pile-in": "piles in",
    "boost": "turbo-boosts",
    "swoop": "swoops",
    "scout": "scouts ahead",
}
A_STOREY = 2.0  # inches above the ground gained or lost


@dataclass(frozen=True)
class March:
    unit: str
    name: str
    pace: str
    inches: float
    rise: float  # above the ground, for whichever model's height changed most
    path: tuple[Point, ...]  # the longest
    rules: RuleSet[Any]

    @classmethod
    def along(
        cls, board: Board[Any], unit: str, pace: str, paths: Collection[Sequence[Point]]
    ) -> Self:
        ends = np.array([(path[0], path[-1]) for path in paths])
        rises = np.diff(ends[..., 2] - board.table.ground.height_at(ends)).ravel().tolist()
        path, rise = tuple(max(paths, key=ground_covered)), max(rises, key=abs)
        return cls(unit, board.name(unit), pace, ground_covered(path), rise, path, board.rules)

    def then(self, later: Self) -> Self | None:
        """Both as one, if they are parts of one move."""
        if (self.unit, self.pace) != (later.unit, later.pace):
            return None
        inches, rise = self.inches + later.inches, self.rise + later.rise
        return replace(self, inches=inches, rise=rise, path=self.path + later.path[1:])

    def __str__(self) -> str:
        length, ground = f'{self.inches:.{int(round(self.inches, 1) < 1)}f}"', "{} ground"
        if self.rules.on_decks:
            length, ground = self.rules.length_in_words(self.path), "a {} deck"
        deed = f"{PACES.get(self.pace, 'moves')} {length}"
        if abs(self.rise) >= A_STOREY:
            way, level = ("up", "higher") if self.rise > 0 else ("down", "lower")
            deed += f" {way} to {ground.format(level)}"
        return does(self.name, f"{deed}.")
