"""Core 1.5: victory points."""

import math
from statistics import multimode

from engine.rules.classic.codex import Board
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.squadrons import strength


def forfeit(board: Board, unit: str) -> int:
    """What a unit gives the enemy: all its worth if destroyed or broken, half at half strength."""
    state = board.state
    worth = math.ceil(state.units[unit].points / board.catalogue.charts.points_per_victory_point)
    left = strength(board, unit)
    if not left or state.mark(Mark.BROKEN, unit):
        return worth
    return worth // 2 if 2 * left <= len(state.units[unit].models) else 0


def casualty_points(board: Board, side: int) -> int:
    return sum(forfeit(board, unit) for unit in board.state.units if _has_bested(board, side, unit))


def _has_bested(board: Board, side: int, unit: str) -> bool:
    """Among more than two sides, a unit's points go to any that killed the most of it."""
    state = board.state
    if len(state.sides) <= 2:
        return board.side(unit) != side
    killers = (state.models[id].fell_by for id in state.units[unit].models)
    return side in multimode(killer for killer in killers if killer is not None)
