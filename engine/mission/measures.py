"""A scenario's zones and objectives in inches. On decks they are written in squares."""

from typing import Any

from engine.board import Board
from engine.mission.terms import NamedZone, Objective
from models.hulk.plan import SQUARE, Layout


def written_zones(board: Board[Any]) -> tuple[NamedZone, ...]:
    def measure() -> tuple[NamedZone, ...]:
        return tuple(
            zone.but(at=_point(board, zone.at)[:2], size=[SQUARE * each for each in zone.size])
            for zone in board.scenario.zones
        )

    return board.remember("zones", measure) if board.scenario.decks else board.scenario.zones


def written_objectives(board: Board[Any]) -> tuple[Objective, ...]:
    scenario = board.scenario

    def measure() -> tuple[Objective, ...]:
        return tuple(
            each.but(at=_point(board, each.at), radius=SQUARE * each.radius, reach=SQUARE / 2)
            for each in scenario.objectives
        )

    return board.remember("objectives", measure) if scenario.decks else scenario.objectives


def _point(board: Board[Any], at: tuple[float, ...]) -> tuple[float, ...]:
    """A zone's centre may lie between squares."""
    layout = board.remember("layout", lambda: Layout(board.scenario.decks))
    x, y, z = layout.point((0, 0, int(at[2]) if len(at) == 3 else 0))
    return x + SQUARE * at[0], y - SQUARE * at[1], z
