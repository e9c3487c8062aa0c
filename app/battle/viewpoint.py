"""A battle as one side knew it. A viewer of None sees everything."""

import re
from typing import Any

from engine.board import Board
from engine.events import Attacked
from engine.state import Model, State, Unit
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
    """On decks a squad becomes a unit for each model, as does a blip. Each is listed together."""
    units = board.state.units
    if not board.rules.on_decks:
        return units
    written = {unit.id for _, unit in board.scenario.units()}

    def rank(model: Model) -> str:
        """The scenario's own come first, as it has them, and the rest by name and number."""
        name = "" if model.id.rpartition(".")[0] in written else units[model.unit].name
        return re.sub(r"\d+", lambda number: number[0].zfill(6), name)

    return {m.unit: units[m.unit] for m in sorted(board.state.models.values(), key=rank)}
