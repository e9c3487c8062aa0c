"""Units that come on after the battle has begun."""

from typing import Any

from engine.actions import Action, ask, mark
from engine.board import Board
from engine.events import Noted
from engine.mission.landing import Landing
from engine.mission.marks import AT_ONCE, MissionMark
from engine.mission.terms import HOME, Zone
from engine.mission.zones import zone_named


def arrival_zone(board: Board[Any], unit: str) -> Zone:
    """A unit that the rules put in reserve comes on in its deployment zone."""
    named = (u.reserve.zone for _, u in board.scenario.units() if u.id == unit and u.reserve)
    return zone_named(board, next(named, HOME), board.side(unit))


def next_arrival(board: Board[Any]) -> Action[None] | None:
    """A unit comes as its side's turn begins, or the moment that a rule calls for it."""
    state = board.state
    for unit, due in state.marks.get(MissionMark.RESERVE, {}).items():
        if due == AT_ONCE or (due <= state.turn and board.side(unit) == state.active):
            return board.rules.arrival(board, unit) or _arrive(board, unit)
    return None


def _arrive(board: Board[Any], unit: str) -> Action[None]:
    name = board.name(unit)
    landing = Landing(board, board.side(unit), arrival_zone(board, unit), "inside its arrival zone")
    if not (prompt := landing.prompt([unit], f"{name} arrives. Place it in its arrival zone.")):
        yield Noted(f"{name} finds no room to arrive, and waits a turn.", unit)
        yield from mark(MissionMark.RESERVE, [unit], board.state.turn + 1)
        return
    yield (yield from ask(prompt))
    yield from mark(MissionMark.RESERVE, [unit], 0)
    yield Noted(f"{name} arrives.", unit)
    yield from board.rules.arrived(board, unit)
