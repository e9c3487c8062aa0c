"""Whether a record that decodes also makes sense, so that nothing fails part-way through it.

Each check raises `ValueError` or `LookupError`.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from engine import events as ev
from engine.battle import Progress
from engine.board import Board
from engine.setup import MAX_MODELS
from engine.state import Model, State
from engine.timeline import Timeline
from models.geometry import Point

FARTHEST = 1000  # inches from the table's corner
MOST_EVENTS, MOST_DICE, MOST_TURNS, MOST_WOUNDS = 300_000, 3_000_000, 1000, 100
MOST_VALUES, MOST_HEADER_VALUES = 6_000_000, 1_000_000
MOST_ENLISTED = 5 * MAX_MODELS  # as models can join a battle


def over_the_limit(text: bytes) -> str:
    """Which limit an unpacked record is past, if any. Decoding it would fill the memory first."""

    def values(end: int) -> int:
        return sum(text.count(mark, 0, end) for mark in (b",", b"[", b"{"))

    counts = {
        "events": (max(text.count(b"\n"), text.count(b'"type"')), MOST_EVENTS),
        "values in its scenario": (values(text.find(b"\n")), MOST_HEADER_VALUES),
        "values": (values(len(text)), MOST_VALUES),
    }
    past = (f"{most:,} {what}" for what, (count, most) in counts.items() if count > most)
    return next((f"it holds over the limit of {limit}" for limit in past), "")


def check_progress(progress: Progress) -> None:
    if not 0 <= progress.dice_rolled <= MOST_DICE or min(progress.set_dice, default=1) < 1:
        raise ValueError("its dice are impossible")


def check_record(board: Board[Any], players: Sequence[str], timeline: Timeline) -> None:
    if board.state.sides != tuple(side.name for side in board.scenario.sides):
        raise ValueError("its sides are not its scenario's")
    for state in (board.state, timeline.latest):
        _check_places(token.at for token in state.tokens.values())
        check_sides(state, players)
        _check_forces(board, state)
    for beat in timeline.beats():
        for step in beat:
            check_event(board, step.event, step.after)
            if step.after.terrain is not step.before.terrain:
                board.with_state(step.after).table  # noqa: B018 - building it is the check


def check_sides(state: State, players: Sequence[str]) -> None:
    if not len(state.sides) == len(state.score) == len(players):
        raise ValueError("it does not have one player and one score for each side")
    _require("side", [state.active, state.first, state.winner], range(len(state.sides)))
    _require("turn", [state.turn, state.turns_ended], range(MOST_TURNS))


def _check_forces(board: Board[Any], state: State) -> None:
    if len(state.models) > MOST_ENLISTED:
        raise ValueError(f"it has over the limit of {MOST_ENLISTED:,} models")
    for id, unit in state.units.items():
        _require("unit", [unit.id], [id])
        _require("side", [unit.side], range(len(state.sides)))
        _require("model", unit.models, state.models)
    for id, model in state.models.items():
        _require("model", [id, model.id], state.units[model.unit].models)
        _require("model", [model.aboard], state.models)
        _check_model(board, model)


def _check_model(board: Board[Any], model: Model) -> None:
    _require("profile", [model.profile], board.catalogue.profiles)
    _require("weapon", model.weapons, board.catalogue.weapons)
    _check_places([model.at, model.fell_at])
    sizes = model.body.radius, model.body.height
    if not 0 <= model.wounds <= MOST_WOUNDS or not all(0 < size <= 12 for size in sizes):
        raise ValueError(f"model {model.id} is impossible")


def _check_places(places: Iterable[Point | None]) -> None:
    if any(abs(x) > FARTHEST for at in places for x in at or ()):
        raise ValueError("something is far from the table")


def check_event(board: Board[Any], event: ev.Event, state: State) -> None:
    match event:
        case ev.Moved(unit, _, paths):
            _require("unit", [unit], state.units)
            _check_places(at for path in paths.values() for at in path)
        case ev.Landed(area) | ev.CloudChanged(_, area) if area:
            _check_places([area.at, (area.radius, 0, 0)])
        case ev.Enlisted(_, model):
            _check_model(board, model)
        case ev.Noted(_, about) | ev.Rolled(unit=about):
            _require("unit", [about], state.units)
        case ev.Attacked(_, unit, target, lines):
            _require("unit", [unit, target], state.units)
            _require("model", (attacker for attacker, _ in lines), state.models)
        case ev.Left(_, aboard):
            _require("model", [aboard], state.models)
        case ev.PhaseBegan() | ev.TurnEnded() | ev.FirstTurnWon() | ev.Scored() | ev.Ended():
            check_sides(state, state.sides)


def _require(what: str, names: Iterable[object], known: Collection[object]) -> None:
    for name in names:
        if name is not None and name not in known:
            raise ValueError(f"it names an unknown {what}, {name!r}")
