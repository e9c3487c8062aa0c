"""Core 1.5: victory points."""

import math

import numpy as np

from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.marks import Mark
from engine.setup import Objective
from engine.table.bodies import TOLERANCE, Bodies, Body


def forfeit(board: Board, unit: str) -> int:
    """What a unit gives the enemy: all its worth if destroyed or broken, half at half strength."""
    state = board.state
    worth = math.ceil(state.units[unit].points / board.catalogue.charts.points_per_victory_point)
    left = len(state.survivors(unit))
    if not left or state.mark(Mark.BROKEN, unit):
        return worth
    return worth // 2 if 2 * left <= len(state.units[unit].models) else 0


def holder(board: Board, objective: Objective) -> int | None:
    """The one side whose unbroken model is nearest to it and within its radius."""
    crowd, state = board.crowd, board.state
    marker = Bodies.of([board.place_of(objective)], [Body(0, 0)])
    steady = np.array(
        [not state.mark(Mark.BROKEN, state.models[id].unit) for id in crowd.ids], bool
    )
    gaps = np.where(steady, marker.gaps(crowd.bodies)[0], np.inf)
    nearest = gaps <= min(gaps.min(initial=np.inf), objective.radius) + TOLERANCE
    sides = np.unique(crowd.sides[nearest])
    return int(sides[0]) if len(sides) == 1 else None


def score(board: Board) -> tuple[int, ...]:
    """Each side's points if the battle ended now."""
    forfeits = [(board.side(unit), forfeit(board, unit)) for unit in board.state.units]
    held = [(holder(board, objective), objective.points) for objective in board.scenario.objectives]
    return tuple(
        sum(points for loser, points in forfeits if loser != side)
        + sum(points for owner, points in held if owner == side)
        for side in range(len(board.state.sides))
    )


def sides_standing(board: Board) -> list[int]:
    return np.unique(board.crowd.sides).tolist()


def winner(board: Board) -> int | None:
    """The last side standing, or else the one with the most points."""
    if len(standing := sides_standing(board)) == 1:
        return standing[0]
    points = board.state.score
    return points.index(max(points)) if points.count(max(points)) == 1 else None
