"""Standing a squad on the table."""

from collections.abc import Sequence

import numpy as np

from engine.table.bodies import Bodies, Body
from engine.table.footing import on_ground, set_down
from engine.table.routes import Barred, nowhere
from engine.table.spots import ELBOW_ROOM, Spots
from engine.table.terrain import Terrain
from models.geometry import Floats, Point, as_points, lengths, rotation

RANK = 5  # models abreast, in a squad of up to twice as many


def lay_out(
    terrain: Terrain,
    bodies: Sequence[Body],
    centre: Point,
    facing: float,
    others: Bodies,
    coherency: float,
    barred: Barred = nowhere,
) -> tuple[Point, ...] | None:
    """Staggered ranks round a point, flowing round what is in the way. None if there is no room."""
    largest = Body(max(body.radius for body in bodies), max(body.height for body in bodies))
    smallest = Body(min(bodies).radius, min(body.height for body in bodies))
    pitch = 2 * largest.radius + ELBOW_ROOM
    ranks = _ranks(len(bodies)) * pitch
    steps = np.arange(-8, 9) * (np.sqrt(len(bodies)) + 2) * pitch / 8 * 0.75
    spare = np.stack([*np.meshgrid(steps, steps), np.zeros((len(steps),) * 2)], -1).reshape(-1, 3)
    floor = None if on_ground(terrain, np.array([centre]))[0] else centre[2]
    ground = float(terrain.ground.height_at(np.array(centre)))
    everywhere = np.concatenate([ranks, spare])
    # In ranks; then anywhere near, keeping to the floor asked for; and at last on the ground.
    for offsets, level in ((ranks, floor), (everywhere, floor), (everywhere, ground)):
        wanted = offsets @ rotation(facing) + (*centre[:2], ground if level is None else level)
        places = set_down(terrain, wanted, largest, *bodies)
        standing = Bodies.alike(np.nan_to_num(places), largest)
        crowded = standing.overlaps(others.near(standing.at, largest.radius)).any(axis=1)
        spots = Spots(standing.at, largest, smallest)
        spots.free = ~np.isnan(places[:, 2]) & ~barred(standing.at) & ~crowded
        astray = np.zeros(len(places)) if level is None else abs(standing.at[:, 2] - level).round()
        order = np.where(np.arange(len(places)) < len(ranks), 0, 1 + lengths(offsets)) + 4 * astray
        if (offsets is everywhere or not astray.any()) and all(
            spots.take_least(np.where(spots.linked(coherency), order, np.inf)) for _ in bodies
        ):
            return as_points(places[spots.taken])
    return None


def _ranks(count: int) -> Floats:
    """Offsets in units of the pitch, front rank first."""
    width = min(count, max(RANK, int(np.ceil(np.sqrt(2 * count)))))
    width = int(np.ceil(count / np.ceil(count / width)))  # so that no rank is one straggler
    rank, file = np.divmod(np.arange(count), width)
    offsets = np.stack([file + rank % 2 / 2, -rank * 0.9, np.zeros(count)], axis=1)
    return offsets - offsets.mean(axis=0)
