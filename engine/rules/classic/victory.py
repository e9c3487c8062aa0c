"""Core 1.5: victory points."""

import math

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
    return sum(forfeit(board, unit) for unit in board.state.units if board.side(unit) != side)
