"""A move in words. One that is made in steps, or a model at a time, is told as a whole."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from app.battle.grammar import does
from engine.analysis import ground_covered
from engine.board import Board
from engine.rules.interface import RuleSet
from engine.state import Unit
from models.geometry import Point

RESERVE = "reserve move"  # a phase, whose walks are told as a pace of their own
PACES = {
    "run": "runs",
    "jump": "jumps",
    "leap": "leaps",
    "charge": "charges",
    "follow-up": "follows up",
    "pile-in": "piles in",
    "thrust": "thrusts",
    "boost": "turbo-boosts",
    "swoop": "swoops",
    "scout": "scouts ahead",
    "aside": "gives way by",
    "stagger": "staggers",
    RESERVE: "makes a reserve move of",
}
A_STOREY = 2.0  # inches above the ground gained or lost


@dataclass(frozen=True)
class March:
    unit: Unit
    name: str  # the unit's, or that of the one model which moves while the rest stand
    pace: str
    paths: Mapping[str, tuple[Point, ...]] = field(hash=False)  # by model
    rises: Mapping[str, float] = field(hash=False)  # in height above the ground
    rules: RuleSet[Any]

    @classmethod
    def along(
        cls, board: Board[Any], unit: str, pace: str, paths: Mapping[str, tuple[Point, ...]]
    ) -> Self:
        ends = np.array([(path[0], path[-1]) for path in paths.values()])
        rises = np.diff(ends[..., 2] - board.table.ground.height_at(ends)).ravel().tolist()
        alone = len(paths) == 1 and len(board.state.survivors(unit)) > 1
        name = board.numbered(*paths) if alone else board.name(unit)
        by_model = dict(zip(paths, rises, strict=True))
        if pace == "jump" and not board.rules.on_decks:
            pace = "walk"  # to the edge and on from below it, as the rules tell of the fall
        pace = RESERVE if (pace, board.state.phase) == ("walk", RESERVE) else pace
        return cls(board.state.units[unit], name, pace, paths, by_model, board.rules)

    @cached_property
    def longest(self) -> tuple[Point, ...]:
        return max(self.paths.values(), key=ground_covered)

    @property
    def inches(self) -> float:
        return ground_covered(self.longest)

    def then(self, later: Self) -> Self | None:
        """Both as one, if they are parts of one move."""
        if (self.unit.id, self.pace) != (later.unit.id, later.pace):
            return None
        onward = {id: self.paths.get(id, path[:1]) + path[1:] for id, path in later.paths.items()}
        rises = {id: self.rises.get(id, 0) + rise for id, rise in later.rises.items()}
        return replace(
            self,
            name=self.name if self.name == later.name else self.unit.name,
            paths={**self.paths, **onward},
            rises={**self.rises, **rises},
        )

    def __str__(self) -> str:
        deed = self._deed()
        return does(self.unit, deed) if self.name == self.unit.name else f"{self.name} {deed}"

    def _deed(self) -> str:
        if not self.inches:
            return "turns on the spot."
        length, ground = f'{self.inches:.{int(round(self.inches, 1) < 1)}f}"', "{} ground"
        if self.rules.on_decks:
            length, ground = self.rules.length_in_words(self.longest), "a {} deck"
        if self.pace == "pop-up":
            rising = max(self.rises.values(), key=abs) > 0
            return f"pops up {length}." if rising else "drops out of sight again."
        deed = f"{PACES.get(self.pace, 'moves')} {length}"
        if abs(rise := max(self.rises.values(), key=abs)) >= A_STOREY:
            way, level = ("up", "higher") if rise > 0 else ("down", "lower")
            deed += f" {way} to {ground.format(level)}"
        return f"{deed}."
