"""Changing the terrain in battle, and what that does to those who stood on it or in its way."""

from typing import Any

import numpy as np

from engine.actions import Action
from engine.board import Board
from engine.events import Moved, Noted, PieceChanged, Wounded
from engine.table.bodies import Bodies
from engine.table.footing import STEP, can_stand, raised_surfaces
from engine.table.table import Table
from models.geometry import Floats, Point, as_points, lengths

SCRAMBLES = (0, 2, 6, 16)  # ever wider searches for somewhere to stand, in inches
LEAST_FALL = 0.1
ONLY_RESTING = 0.1  # inches by which a stacked piece may clear the one beneath it


def change_piece(
    board: Board[Any], piece: str, changes: dict[str, Any] | None, destroyed: bool = False
) -> Action[None]:
    """Changes a piece's parameters, adds one under a new id, or with None removes it.

    Whatever was stacked on a removed piece goes with it. Models left unsupported fall, and those
    left inside something step to the nearest free place.
    """
    before = board.table
    changed = [piece] if changes is not None else _with_its_load(before, piece)
    for id in changed:
        yield PieceChanged(id, changes, destroyed)
    corners = [c for table in (before, board.table) for id in changed for c in _bounds(table, id)]
    if not corners:
        return
    falls = {}
    nearby = board.crowd.bodies.near(np.array(corners), 0).at.tolist()
    for id in board.crowd.ids:
        model = board.state.models[id]
        assert model.at
        if list(model.at) not in nearby or can_stand(board.table, np.array([model.at]), model.body):
            continue
        if landing := _landing(board, id):
            yield Moved(model.unit, "fall", {id: (model.at, landing)}, {id: model.facing})
            falls[id] = model.at[2] - landing[2]
        else:
            yield Noted(f"{board.name(model.unit)}: a model is lost in the wreckage.", model.unit)
            yield Wounded(id, 0, "fall")
    for id, inches in falls.items():
        if inches > LEAST_FALL:
            yield from board.rules.fall(board, id, inches)


def _bounds(table: Table, piece: str) -> list[Floats]:
    """The lowest and highest corners of its solid, if it has one."""
    shape = table.shapes.get(piece)
    if not shape or not len(vertices := shape.solid.vertices):
        return []
    return [vertices.min(axis=0), vertices.max(axis=0)]


def _with_its_load(table: Table, piece: str) -> list[str]:
    gone = [piece]
    for id in gone:
        if bounds := _bounds(table, id):
            floor = table.pieces[id].origin(table.ground)[2] + ONLY_RESTING
            low, high = (*bounds[0][:2], floor), bounds[1] + (0, 0, ONLY_RESTING)
            gone += [
                name
                for name, other in table.pieces.items()
                if name not in gone
                and len(other.at) == 3
                and ((low <= np.array(other.at)) & (other.at <= high)).all()
            ]
    return gone


def _landing(board: Board[Any], id: str) -> Point | None:
    """The nearest free place that is not above him: straight down if that will do."""
    table, model, others = board.table, board.state.models[id], board.crowd.apart_from([id])
    here = np.array(model.at)
    for reach in SCRAMBLES:
        steps = np.linspace(-reach, reach, 17 if reach else 1)
        spots = np.stack(np.meshgrid(steps, steps), -1).reshape(-1, 2) + here[:2]
        ground = np.c_[spots, table.ground.height_at(spots)]
        places = np.concatenate([ground, raised_surfaces(table, ground)]).round(3)
        free = (places[:, 2] <= here[2] + STEP) & can_stand(table, places, model.body)
        free &= ~Bodies.alike(places, model.body).overlaps(others).any(axis=1)
        if free.any():
            places = places[free]
            order = np.lexsort((-places[:, 2], lengths(places[:, :2] - here[:2]).round(3)))
            return as_points(places[order[:1]])[0]
    return None
