"""Linked battles: what follows a result, and what carries over."""

from collections.abc import Iterator
from typing import Any

from engine.armies import enlisted, off_the_table, with_budget
from engine.board import Board
from engine.catalogue import overridden
from engine.mission.marks import MissionMark
from engine.mission.terms import CarryOver, Sequel
from engine.problems import Invalid
from engine.setup import Scenario, UnitSetup
from models.spec import unknown


def sequel_of(board: Board[Any]) -> Sequel | None:
    """What a finished battle's scenario says of its result, if anything."""
    state = board.state
    winner = None if state.winner is None else state.sides[state.winner]
    sequels = board.scenario.sequels if state.over else ()
    return next((sequel for sequel in sequels if sequel.winner == winner), None)


def carried_over(board: Board[Any], sequel: Sequel, following: Scenario) -> Scenario:
    """The following scenario as this battle leaves it. Raises `Invalid` if the two do not fit."""
    for carry in sequel.carry:
        following = _with(board, carry, following)
    return following.but(briefing=f"{sequel.text.strip()}\n\n{following.briefing}".lstrip())


def _with(board: Board[Any], carry: CarryOver, scenario: Scenario) -> Scenario:
    sides, names = list(scenario.sides), [side.name for side in scenario.sides]
    if carry.side not in names:
        raise Invalid.because(unknown("side", carry.side, names), ("sides",))
    side = sides[number := names.index(carry.side)]
    sides[number] = side.but(options=overridden(side.options, carry.options))
    scenario = scenario.but(sides=tuple(sides))
    if carry.points:
        if not side.budget:
            message = f"points are carried over to {side.name}, which has no 'budget'"
            raise Invalid.because(message, ("sides", number))
        scenario = with_budget(scenario, number, side.budget.points + carry.points)
    return enlisted(scenario, number, _survivors(board, side.name) if carry.survivors else ())


def _survivors(board: Board[Any], side: str) -> Iterator[UnitSetup]:
    for unit in (u for each in board.scenario.sides if each.name == side for u in each.units):
        roster = enumerate((model for _, model in unit.roster()), 1)
        if living := [m for n, m in roster if _fights_on(board, f"{unit.id}.{n}")]:
            yield off_the_table(unit.but(count=None, models=tuple(living)))


def _fights_on(board: Board[Any], model: str) -> bool:
    return bool(board.state.models[model].wounds or board.state.mark(MissionMark.RECOVERS, model))
