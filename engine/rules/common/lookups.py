"""Small questions about models and sides that every rule set asks."""

from collections.abc import Iterable
from statistics import multimode
from typing import Any

from engine.board import Board
from engine.state import Model
from models.geometry import Point


def place_of(board: Board[Any], model: str) -> Point:
    """Where it is, or where it fell."""
    found = board.state.models[model]
    at = found.at or found.fell_at
    assert at, f"{model} has no place"
    return at


def passengers(board: Board[Any], carrier: str) -> list[str]:
    return [m.id for m in board.state.models.values() if m.aboard == carrier and m.wounds]


def rivals(board: Board[Any], side: int) -> list[int]:
    return [other for other in range(len(board.state.sides)) if other != side]


def chief_killers(models: Iterable[Model]) -> list[int]:
    """Among more than two sides, those that tie for having killed the most of these."""
    return multimode(model.fell_by for model in models if model.fell_by is not None)


def cost_of(board: Board[Any], model: str) -> int:
    """With what it carries."""
    found = board.state.models[model]
    return board.catalogue.cost(found.profile, found.weapons)


def value_of(board: Board[Any], model: str) -> int:
    """For weighing offers: its cost, but even what is free is worth something."""
    return max(cost_of(board, model), 1)


def worth_of_each(board: Board[Any], unit: str) -> float:
    """For weighing offers: one model's share of a unit's points."""
    whole = board.state.units[unit]
    return max(whole.points, 1) / len(whole.models)
