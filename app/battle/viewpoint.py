"""A battle as one side knew it. A viewer of None sees everything."""

from typing import Any

from engine.board import Board
from engine.events import Attacked
from engine.state import State, Unit
from models.geometry import Point


def seen(board: Board[Any], state: State, viewer: int | None) -> Board[Any]:
    if viewer is not None:
        state = board.rules.seen_by(state, viewer)
    return board.with_state(state)


def place(state: State, model: str) -> Point | None:
    """None if the model is off the table, or unknown to this viewer."""
    return state.models[model].at if model in state.models else None


def aim_point(board: Board[Any], attack: Attacked) -> Point | None:
    """Of an attack on a spot or a building."""
    if attack.at or not attack.piece or attack.piece not in board.table.pieces:
        return attack.at
    x, y, z = board.table.pieces[attack.piece].origin(board.table.ground)
    return x, y, z + 1


def unit_places(state: State, unit: str | None) -> tuple[Point, ...]:
    models = state.units[unit].models if unit in state.units else ()
    return tuple(at for model in models if (at := place(state, model)))


def carrier(state: State, unit: str) -> str | None:
    """The unit of the transport that this one is aboard."""
    return next((state.models[m.aboard].unit for m in state.survivors(unit) if m.aboard), None)


def units_in_order(board: Board[Any]) -> dict[str, Unit]:
    """On decks a squad becomes a unit for each model, and those are listed together."""
    units = board.state.units
    if not board.rules.on_decks:
        return units
    return {model.unit: units[model.unit] for model in board.state.models.values()}
