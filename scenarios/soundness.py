"""Whether a record that decodes also makes sense, so that nothing fails part-way through it.

Each check raises `ValueError` or `LookupError`.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from engine import events as ev
from engine.board import Board
from engine.state import State
from engine.timeline import Timeline

FARTHEST = 1000  # inches from the table's corner


def check_record(board: Board[Any], players: Sequence[str], timeline: Timeline) -> None:
    if board.state.sides != tuple(side.name for side in board.scenario.sides):
        raise ValueError("its sides are not its scenario's")
    for state in (board.state, timeline.latest):
        check_sides(state, players)
        _check_forces(board, state)
    for beat in timeline.beats():
        for step in beat:
            _check_event(step.event, step.after)
            if step.after.terrain is not step.before.terrain:
                board.with_state(step.after).table  # noqa: B018 - building it is the check


def check_sides(state: State, players: Sequence[str]) -> None:
    if not len(state.sides) == len(state.score) == len(players):
        raise ValueError("it does not have one player and one score for each side")
    _require("side", [state.active, state.winner], range(len(state.sides)))


def _check_forces(board: Board[Any], state: State) -> None:
    for unit in state.units.values():
        _require("side", [unit.side], range(len(state.sides)))
        _require("model", unit.models, state.models)
    for id, model in state.models.items():
        _require("model", [id, model.id], state.units[model.unit].models)
        _require("profile", [model.profile], board.catalogue.profiles)
        _require("weapon", model.weapons, board.catalogue.weapons)


def _check_event(event: ev.Event, state: State) -> None:
    match event:
        case ev.Moved(unit, _, paths):
            _require("unit", [unit], state.units)
            if any(abs(x) > FARTHEST for path in paths.values() for at in path for x in at):
                raise ValueError("a move leaves the table far behind")
        case ev.Attacked(_, unit, target, lines):
            _require("unit", [unit, target], state.units)
            _require("model", (attacker for attacker, _ in lines), state.models)
        case ev.Left(_, aboard):
            _require("model", [aboard], state.models)
        case ev.PhaseBegan(side=side) | ev.FirstTurnWon(side):
            _require("side", [side], range(len(state.sides)))
        case ev.Scored() | ev.Ended():
            check_sides(state, state.sides)


def _require(what: str, names: Iterable[object], known: Collection[object]) -> None:
    for name in names:
        if name is not None and name not in known:
            raise ValueError(f"it names an unknown {what}, {name!r}")
