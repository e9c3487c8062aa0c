"""What a game master can do, as events that name him in the log. Each may raise `IllegalOrder`."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from engine.board import Board
from engine.events import Event, Moved, Noted, Wounded
from engine.orders import IllegalOrder
from engine.table.bodies import Bodies
from engine.table.footing import set_down
from models.geometry import Point, as_points
from models.hulk.plan import Layout, covered, span_of

CAUSE = "game master"
MOST_DICE = 100


def move(board: Board[Any], model: str, point: Point) -> list[Event]:
    """To any place where it fits, however far."""
    moved = board.state.models[model]
    if board.scenario.decks:
        layout, span = Layout(board.scenario.decks), span_of(moved.body.radius)
        if any(at not in layout.floor for at in covered(layout.square(point, span), span)):
            raise IllegalOrder("A model cannot stand there.")
        point = layout.point(layout.square(point, span), span)
    places = set_down(board.table, np.array([point]), moved.body)
    if np.isnan(places).any():
        raise IllegalOrder("A model cannot stand there.")
    if Bodies.alike(places, moved.body).overlaps(board.crowd.apart_from([model])).any():
        raise IllegalOrder("Two bases would overlap.")
    event = Moved(moved.unit, CAUSE, {model: as_points(places)}, {model: moved.facing})
    return [_note(board, "moves", model), event]


def wound(board: Board[Any], model: str) -> list[Event]:
    left = board.state.models[model].wounds - 1
    return [_note(board, "wounds", model), Wounded(model, left, CAUSE)]


def remove(board: Board[Any], model: str) -> list[Event]:
    return [_note(board, "removes", model), Wounded(model, 0, CAUSE)]


def set_dice(faces: Sequence[int]) -> list[Event]:
    """The note alone. The faces go to `Battle.intervene` with it."""
    if not 0 < len(faces) <= MOST_DICE or not all(1 <= face <= 100 for face in faces):
        raise IllegalOrder(f"Give from 1 to {MOST_DICE} faces, such as 6 6 1.")
    return [Noted(f"The game master sets the next dice: {', '.join(map(str, faces))}.")]


def _note(board: Board[Any], deed: str, model: str) -> Noted:
    whom = board.model_name(model, article="one")
    return Noted(f"The game master {deed} {whom}.", board.state.models[model].unit)
