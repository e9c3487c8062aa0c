"""The counters that shared mechanics keep, and taking counters off."""

from collections.abc import Container, Iterable, Mapping
from typing import Any

from engine.actions import Action, mark
from engine.board import Board

SPEED = "speed"  # on a model: inches moved in its side's latest turn
ZONE = "zone"  # on a side: 1 for the near deployment zone and 2 for the far one


def clear(board: Board[Any], *names: str, keeping: Container[str] = ()) -> Action[None]:
    for name in names:
        bearers = board.state.marks.get(name, {})
        yield from mark(name, (bearer for bearer in bearers if bearer not in keeping), 0)


def unmark(board: Board[Any], name: str, bearers: Iterable[str]) -> Action[None]:
    """Takes one counter off those that bear it."""
    yield from mark(name, (bearer for bearer in bearers if board.state.mark(name, bearer)), 0)


def drop(board: Board[Any], bearer: str, *names: str) -> Action[None]:
    """Takes any of several counters off one bearer."""
    for name in names:
        yield from unmark(board, name, [bearer])


def first_reason(board: Board[Any], unit: str, reasons: Mapping[Any, str]) -> str:
    """The reason that goes with the first of these counters that the unit bears."""
    marks = board.state.marks
    for name, why in reasons.items():
        if name in marks and marks[name].get(unit):
            return why
    return ""


def belongings(board: Board[Any], side: int) -> set[str]:
    """The ids of every unit and model of a side."""
    units = (unit for unit in board.state.units.values() if unit.side == side)
    return {id for unit in units for id in (unit.id, *unit.models)}
