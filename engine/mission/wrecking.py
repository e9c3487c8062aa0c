"""Changing the terrain in battle, and what that does to those who stood on it or in its way."""

from itertools import compress
from typing import Any

import numpy as np

from engine.actions import Action
from engine.board import Board
from engine.events import Moved, Noted, PieceChanged, Wounded
from engine.mission.tables import reaches
from engine.table.bodies import Bodies
from engine.table.footing import STEP, can_stand, on_ground, raised_surfaces
from engine.table.solids import FAR, UP, Solids
from engine.table.table import Table
from models.geometry import Floats, Point, as_points, lengths
from models.terrain.architecture.storeyed import Storeyed
from models.terrain.bunker import Bunker
from models.terrain.scars import Scar

SCRAMBLES = (0, 2, 6, 16)  # ever wider searches for somewhere to stand, in inches
LEAST_FALL = 0.1
ONLY_RESTING = 0.1  # inches by which a stacked piece may clear the one beneath it
MARGIN = 1.0  # inches round a scar within which the ground's triangles may have tilted
RUBBLE = {"kind": "ruin", "floors": 1, "damage": 1, "rubble": True, "features": [], "breaches": []}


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
    if corners:
        yield from _settle(board, corners, LEAST_FALL)


def bring_down(board: Board[Any], piece: str) -> Action[None]:
    """Whatever was stacked on it or in it comes down too. What has no walls leaves no rubble."""
    walled = isinstance(board.table.pieces[piece], Storeyed | Bunker)
    for id in _with_its_load(board.table, piece)[1:] if walled else ():
        if id in board.table.pieces:
            yield from change_piece(board, id, None)
    yield from change_piece(board, piece, RUBBLE if walled else None, destroyed=True)


def leave_scar(board: Board[Any], scar: Scar) -> Action[None]:
    """Digs a crater, clears a wood or eats a hole. Pieces settle, and then models do."""
    before = board.table
    yield PieceChanged(
        f"{scar.kind}/{len(board.state.terrain) + 1}",
        scar.model_dump(mode="json", exclude_defaults=True) | {"kind": scar.kind},
    )
    near = list(compress(before.pieces, reaches([scar], list(before.pieces.values()))[0]))
    for id in sorted(near, key=lambda id: before.pieces[id].at[2:]):
        yield from _settle_piece(board, before, id)
    reach = np.array([scar.radius + MARGIN, scar.radius + MARGIN, FAR])
    corners = [*(scar.ends - reach), *(scar.ends + reach)]
    corners += [corner for id in near for corner in _bounds(before, id)]
    # Those who sink with the ground have not fallen.
    yield from _settle(board, corners, STEP)


def displace(board: Board[Any], id: str, to: Point, pace: str = "thrown") -> Action[None]:
    """Sets a model down as near to a point as he fits. One who was up a height may fall."""
    model, table = board.state.models[id], board.table
    assert model.at
    grounded, edge = on_ground(table, np.array([model.at]))[0], model.body.radius
    x, y = np.clip(to[:2], edge, np.subtract(table.ground.size, edge)).tolist()
    floor = float(table.ground.height_at(np.array([x, y])))
    (to,) = as_points(np.array([[x, y, floor if grounded else max(to[2], floor)]]))
    if landing := _landing(board, id, to):
        drop = 0 if grounded else to[2] - landing[2]
        path = (model.at, (*landing[:2], to[2]), landing) if drop > STEP else (model.at, landing)
        yield Moved(model.unit, pace, {id: path}, {id: model.facing})
        if drop > STEP:
            yield from board.rules.fall(board, id, drop)


def _settle_piece(board: Board[Any], before: Table, id: str) -> Action[None]:
    """What a void has eaten whole is destroyed. A stacked piece drops to whatever is under it."""
    table = board.table
    if _bounds(before, id) and not _bounds(table, id):
        yield PieceChanged(id, None)
    elif len(at := table.pieces[id].at) == 3:
        drop = _support(before, id) - _support(table, id)
        if drop > ONLY_RESTING:
            yield PieceChanged(id, {"at": [*at[:2], round(at[2] - drop, 3)]})


def _support(table: Table, piece: str) -> float:
    """The height of whatever is under a stacked piece's centre."""
    above = np.array([table.pieces[piece].at]) + UP * ONLY_RESTING
    others = Solids([shape.solid for id, shape in table.shapes.items() if id != piece])
    on_a_piece = above[0, 2] - others.first_hits(above, -UP).distance[0]
    return float(max(on_a_piece, table.ground.height_at(above)[0]))


def _settle(board: Board[Any], corners: list[Floats], least_fall: float) -> Action[None]:
    falls = {}
    nearby = board.crowd.bodies.near(np.array(corners), 0).at.tolist()
    for id in board.crowd.ids:
        model = board.state.models[id]
        assert model.at
        if list(model.at) not in nearby or can_stand(board.table, np.array([model.at]), model.body):
            continue
        if landing := _landing(board, id, model.at):
            yield Moved(model.unit, "fall", {id: (model.at, landing)}, {id: model.facing})
            falls[id] = model.at[2] - landing[2]
        else:
            yield Noted(f"{board.name(model.unit)}: a model is lost in the wreckage.", model.unit)
            yield Wounded(id, 0, "fall")
    for id, inches in falls.items():
        if inches > least_fall and board.state.models[id].wounds:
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


def _landing(board: Board[Any], id: str, at: Point) -> Point | None:
    """The nearest free place that is not above a point: straight down if that will do."""
    table, model, others = board.table, board.state.models[id], board.crowd.apart_from([id])
    here = np.array(at)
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
