"""The counters that shared mechanics keep, and taking counters off."""

from collections.abc import Container
from typing import Any

from engine.actions import Action, mark
from engine.board import Board

SPEED = "speed"  # on a model: inches moved in its side's latest turn
ZONE = "zone"  # on a side: 1 for the near deployment zone and 2 for the far one


def clear(board: Board[Any], *names: str, keeping: Container[str] = ()) -> Action[None]:
    for name in names:
        bearers = board.state.marks.get(name, {})
        yield from mark(name, (bearer for bearer in bearers if bearer not in keeping), 0)


def belongings(board: Board[Any], side: int) -> set[str]:
    """The ids of every unit and model of a side."""
    units = (unit for unit in board.state.units.values() if unit.side == side)
    return {id for unit in units for id in (unit.id, *unit.models)}
