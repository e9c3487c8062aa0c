"""A move in words. One that overwatch breaks into steps is told as a whole."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from app.battle.wording import does
from engine.analysis import ground_covered
from engine.board import Board
from models.geometry import Point

PACES = {
    "run": "runs",
    "jump": "jumps",
    "leap": "leaps",
    "charge": "charges",
    "follow-up": "follows up",
}
A_STOREY = 2.0  # inches above the ground gained or lost


@dataclass(frozen=True)
class March:
    unit: str
    name: str
    pace: str
    inches: float
    rise: float  # above the ground, for whichever model's height changed most

    @classmethod
    def along(
        cls, board: Board[Any], unit: str, pace: str, paths: Collection[Sequence[Point]]
    ) -> Self:
        ends = np.array([(path[0], path[-1]) for path in paths])
        rises = np.diff(ends[..., 2] - board.table.ground.height_at(ends)).ravel().tolist()
        inches = max(map(ground_covered, paths))
        return cls(unit, board.name(unit), pace, inches, max(rises, key=abs))

    def then(self, later: Self) -> Self | None:
        """Both as one, if they are parts of one move."""
        if (self.unit, self.pace) != (later.unit, later.pace):
            return None
        return replace(self, inches=self.inches + later.inches, rise=self.rise + later.rise)

    def __str__(self) -> str:
        deed = f'{PACES.get(self.pace, "moves")} {self.inches:.{int(self.inches < 1)}f}"'
        if abs(self.rise) >= A_STOREY:
            deed += " up to higher ground" if self.rise > 0 else " down to lower ground"
        return does(self.name, f"{deed}.")
