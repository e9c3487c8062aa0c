"""Space Hulk Extended, on the rules of the 1st edition. docs/space-hulk.md has our readings."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

from engine.actions import Action, Prompt
from engine.forecast import Forecast
from engine.odds import Odds
from engine.orders import Move, Order
from engine.problems import Problem
from engine.readiness import Advice
from engine.rules.interface import RuleSet, Sign
from engine.rules.space_hulk import (
    ai,
    assault,
    options,
    registry,
    setting_up,
    shooting,
    survey,
    turn,
)
from engine.rules.space_hulk.ai import veteran
from engine.rules.space_hulk.codex import Board, Codex
from engine.rules.space_hulk.harm import knock_prone
from engine.rules.space_hulk.marks import BADGES
from engine.rules.space_hulk.scene import grid_of
from engine.rules.space_hulk.surveyor import HulkSurveyor
from engine.setup import Scenario, Zone
from engine.sighting import Sighting
from models.discovery import import_all
from models.geometry import Point
from models.hulk.plan import SQUARE
from models.words import counted

import_all(f"{__name__}.races")
import_all(f"{__name__}.extras")


class SpaceHulk(RuleSet[Codex]):
    catalogue_type = Codex
    data_folder = Path(__file__).parent / "data"
    options_type = options.Options
    on_decks = True
    picks_up_freely = False
    surveyor = HulkSurveyor()
    coherency = 0
    fire_arc = 90
    badges = BADGES

    def vocabulary(self, catalogue: Codex) -> dict[str, Iterable[str]]:
        named = {"race": catalogue.races, "gait": catalogue.gaits, "modes": catalogue.weapons}
        named |= {"set": catalogue.blip_sets, "profile": catalogue.profiles}
        return super().vocabulary(catalogue) | named | {"special": registry.RULES}

    def side_problems(self, scenario: Scenario, catalogue: Codex, side: int) -> Iterator[Problem]:
        return options.problems_of(scenario, catalogue, side)

    def army_warnings(self, scenario: Scenario, catalogue: Codex, side: int) -> Iterator[Problem]:
        return options.warnings_of(scenario, side)

    def next_action(self, board: Board) -> Action[None]:
        return turn.next_action(board)

    def sides_present(self, board: Board) -> list[int]:
        return turn.sides_present(board, vermin=False)

    def arrival(self, board: Board, unit: str) -> Action[None]:
        return setting_up.arrive(board, unit)

    def advise(self, board: Board, prompt: Prompt[Any], chance: Random) -> Order:
        return ai.advise(board, prompt)

    def counsel(self, board: Board, prompt: Prompt[Any]) -> Advice:
        return veteran.counsel(board, prompt)

    def tallies(self) -> Mapping[str, Callable[[Board, int], int]]:
        return {**super().tallies(), **registry.TALLIES}

    def zone(self, board: Board, side: int) -> Zone:
        """Round its starting sections, or else its models, or else its entry areas."""
        grid, name = grid_of(board), board.state.sides[side]
        models = [m for m in board.state.models.values() if board.side(m.unit) == side]
        points = (
            [grid.point(square) for square in grid.starts(name)]
            or [model.at for model in models if model.at]
            or [grid.point(entry.square) for entry in grid.entries if entry.admits(name)]
            or [grid.point(square) for square in grid.floor]
        )
        (west, east), (south, north) = (
            (min(p[axis] for p in points), max(p[axis] for p in points)) for axis in (0, 1)
        )
        centre = (west + east) / 2, (south + north) / 2
        return Zone(at=centre, size=(east - west + SQUARE, north - south + SQUARE))

    def length_in_words(self, path: Sequence[Point]) -> str:
        legs = (max(abs(a[0] - b[0]), abs(a[1] - b[1]), SQUARE) for a, b in pairwise(path))
        squares = round(sum(legs) / SQUARE)
        return counted(squares, "square")

    def signs(self, board: Board) -> list[Sign]:
        return survey.signs(board)

    def sighting(self, board: Board, unit: str, target: str) -> Sighting:
        return survey.sighting(board, unit, target)

    def forecast(self, board: Board, order: Move) -> Forecast:
        return survey.forecast(board, order)

    def gun_ranges(self, board: Board, unit: str) -> list[float]:
        longest = max(grid_of(board).columns, grid_of(board).rows)
        guns = (shooting.guns_of(board, model).values() for model in board.members(unit))
        return [SQUARE * max((gun.range or longest for gun in own), default=0) for own in guns]

    def shooting_odds(self, board: Board, unit: str, target: str) -> Odds:
        if board.side(unit) == board.side(target):
            return Odds(reason="They are on the same side.")
        return shooting.best_odds(board, board.members(unit), board.members(target))

    def melee_odds(self, board: Board, unit: str, target: str) -> Odds:
        return assault.odds_of(board, board.members(unit)[0], board.members(target)[0])

    def fall_odds(self, board: Board, model: str, inches: float) -> Odds:
        """A fall leaves a model prone, and never kills it."""
        return Odds()

    def fall(self, board: Board, model: str, inches: float) -> Action[None]:
        return knock_prone(board, model)

    def casualty_points(self, board: Board, side: int) -> int:
        """One for each enemy killed."""
        return self.tallies()["kills"](board, side)

    def free_hands(self, board: Board, unit: str) -> list[str]:
        """Tasks on a deck are deeds, which cost action points."""
        return []


RULES = SpaceHulk()
