"""Core 4.3: a compulsory move in a random direction. It may end in combat, or over an edge."""

from collections.abc import Sequence

from engine.actions import Action
from engine.rules.classic.codex import Board
from engine.rules.classic.paces import Pace, squad
from engine.rules.classic.travel import travel
from engine.rules.common.markers import random_facing
from engine.rules.common.moves import walks_along
from engine.table.blunder import blunder


def wander(board: Board, models: Sequence[str]) -> Action[None]:
    yield from stagger(board, models, (yield from random_facing("direction")))


def stagger(
    board: Board, models: Sequence[str], facing: float, inches: float | None = None
) -> Action[None]:
    """Models of one unit go blindly one way, by default as far as their Movement."""
    movers = squad(board, models, Pace.STAGGER, inches)
    walks = walks_along(models, movers, blunder(movers, facing))
    unit = board.state.models[models[0]].unit
    yield from travel(board, unit, Pace.STAGGER, walks, dict.fromkeys(models, facing))
