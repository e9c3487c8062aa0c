"""Core 1.5: victory points."""

import math
from collections.abc import Container, Sequence

from engine.rules.classic.codex import Board
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.squadrons import strength
from engine.rules.common.lookups import chief_killers, rivals
from engine.state import Model, Unit

Squad = Sequence[Unit]
"""A unit as it was fielded, and any parts that have strayed from it."""


def squads_of(board: Board, sides: Container[int]) -> list[Squad]:
    fielded = board.remember("fielded", lambda: {unit.id for _, unit in board.scenario.units()})
    squads: dict[str, list[Unit]] = {}
    for unit in board.state.units.values():
        if unit.side in sides and unit.models:
            origin = unit.id if unit.id in fielded else unit.models[0].rpartition(".")[0]
            squads.setdefault(origin, []).append(unit)
    return list(squads.values())


def enemy_squads(board: Board, side: int) -> list[Squad]:
    """Those whose losses would count for the side."""
    squads = squads_of(board, rivals(board, side))
    return [parts for parts in squads if has_bested(board, side, models_of(board, parts))]


def models_of(board: Board, units: Sequence[Unit]) -> list[Model]:
    return [board.state.models[id] for unit in units for id in unit.models]


def has_bested(board: Board, side: int, enemies: Sequence[Model]) -> bool:
    """Among more than two sides: it killed the most of them, or if none is dead attacked last."""
    if len(board.state.sides) <= 2:
        return True
    killers = chief_killers(enemies)
    return side in killers if killers else side == board.state.assailants.get(enemies[0].unit)


def forfeit(board: Board, squad: Squad) -> int:
    """What it gives the enemy: all its worth if destroyed or broken, half at half strength."""
    points = sum(unit.points for unit in squad)
    worth = math.ceil(points / board.catalogue.charts.points_per_victory_point)
    steady = (unit for unit in squad if not board.state.mark(Mark.BROKEN, unit.id))
    if not (left := sum(strength(board, unit.id) for unit in steady)):
        return worth
    return worth // 2 if 2 * left <= sum(len(unit.models) for unit in squad) else 0


def casualty_points(board: Board, side: int) -> int:
    return sum(forfeit(board, squad) for squad in enemy_squads(board, side))
