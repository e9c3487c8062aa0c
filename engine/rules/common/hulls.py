"""Getting out of a vehicle, and what is left of one that is destroyed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from engine.actions import Action
from engine.board import Board
from engine.events import Moved, Noted, Wounded
from engine.mission.landing import Landing, near_enemy
from engine.mission.wrecking import change_piece
from engine.orders import Deploy
from engine.table.bodies import TOLERANCE, Bodies, Body
from engine.table.footing import STEP, can_stand, on_ground
from engine.table.layout import lay_out
from engine.table.sight import eyes
from models.geometry import Bools, Floats, Point, as_points, bearing, lengths

WRECK_SHARES = (1.15, 1.6, 0.75)  # across and along of its radius, and up of its height


@dataclass(frozen=True, eq=False)
class Exit(Landing):
    """The ground near a hull that has no wall between it and the hatches."""

    carrier: str = ""
    inches: float = 0

    def barred(self, body: Body, points: Floats) -> Bools:
        hull, there = self.board.crowd.of([self.carrier]), Bodies.alike(points, body)
        far = there.gaps(hull)[:, 0] > self.inches + TOLERANCE
        walled = self.board.table.blocked(np.repeat(eyes(hull), len(points), axis=0), eyes(there))
        upstairs = points[:, 2] - self.board.table.ground.height_at(points) > STEP
        upstairs &= points[:, 2] > hull.at[0, 2] + STEP
        return far | walled | upstairs | self.near_enemy(body, points)

    def area(self, unit: str) -> Floats:
        """The lattice's points at which any of the unit could be set down."""
        lattice, hull = self.board.table.lattice, self.board.crowd.of([self.carrier])
        body = max(model.body for model in self.board.state.survivors(unit))
        nodes = lattice.within(hull.at, hull.radius[0] + self.inches + body.radius)
        points = lattice.points[nodes[lattice.clearance(body).stands[nodes]]]
        under = Bodies.alike(points, body).overlaps(hull)[:, 0]
        return points[~under & ~self.barred(body, points)]

    def toward(self, unit: str, goal: Point) -> Deploy:
        hull = self.board.crowd.of([self.carrier])
        offset = (goal - hull.at[0]) * (1, 1, 0)
        furthest = hull.radius[0] + max(self.inches - 1, 1)
        centre = hull.at[0] + offset * min(furthest / max(float(lengths(offset)), 1e-6), 1)
        places = self.laid_out(unit, as_points(centre[None])[0]).places
        return Deploy(unit, places, facing_the_enemy(self.board, unit, places[0]))


def facing_the_enemy(board: Board[Any], unit: str, at: Point) -> float:
    enemies = board.crowd.enemies_of(board.side(unit)).at
    return bearing(at, as_points(enemies)[lengths(enemies - at).argmin()]) if len(enemies) else 0


def scramble_out(board: Board[Any], unit: str, at: Point | None) -> Action[Moved | None]:
    """The event that would set survivors down round a wreck. With no room there they are lost."""
    riders = board.state.survivors(unit)
    bodies = [model.body for model in riders]
    barred = partial(near_enemy, board, board.side(unit), max(bodies))
    together, others = board.rules.coherency_of(board, unit), board.crowd.bodies
    if at and (places := lay_out(board.table, bodies, at, 0, others, together, barred)):
        yield Noted(f"{board.name(unit)} scrambles from the wreck.", unit)
        paths = {model.id: (place,) for model, place in zip(riders, places, strict=True)}
        facings = dict.fromkeys(paths, facing_the_enemy(board, unit, at))
        return Moved(unit, "deploy", dict(paths), facings)
    yield Noted(f"{board.name(unit)} cannot get clear of the wreck.", unit)
    for model in riders:
        yield Wounded(model.id, 0, "no room")
    return None


def leave_wreck(
    board: Board[Any], id: str, at: Point, facing: float, machines: Sequence[str]
) -> Action[bool]:
    """It lies within the hull's own disc. None is left inside a wall, or on another vehicle."""
    body, place = board.state.models[id].body, np.array([at])
    others = [m for m in machines if board.state.models[m].at]
    on_another = Bodies.alike(place, body).overlaps(board.crowd.of(others)).any()
    if on_another or not can_stand(board.table, place, body)[0]:
        return False
    size = np.array([body.radius, body.radius, body.height]) * WRECK_SHARES
    piece = {
        "kind": "wreck",
        "at": list(at[:2] if on_ground(board.table, place)[0] else at),
        "facing": facing,
        "size": size.round(2).tolist(),
        "seed": machines.index(id),
    }
    yield from change_piece(board, f"wreck of {id}", piece)
    return True
