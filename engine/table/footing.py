"""Where a model can be. Rays decide, so floors, roofs and bridges need no special case."""

from functools import cache

import numpy as np

from engine.table.bodies import TOLERANCE, Body
from engine.table.solids import FAR, UP
from engine.table.terrain import Terrain
from models.geometry import Bools, Floats, Ints
from models.heightfield import Going

STEP = 1.02
"""Anything up to an inch high is stepped over or onto."""

CLEAR, ASTRIDE, BLOCKED = range(3)
"""A passing model is clear of everything, clambering over an obstacle, or cannot be there."""

SKIN = 0.04  # how far from a surface still counts as on it
LEAST_UPNESS = 0.64  # a face steeper than 50 degrees is a wall
SUPPORT_RADIUS = 0.2  # how much of a base must rest on something
SUPPORT_DEPTH = 0.45
THIGH = 0.55
# Within a base, solids may rise no faster than stairs do.
RISER, STAIR_SLOPE = 0.27, 0.75
# Paths are sampled every 0.75 inch, and a thinner body could slip through a wall between two.
LEAST_RADIUS = 0.4


@cache
def _ring(radius: float, height: float, count: int = 12) -> Floats:
    angles = np.arange(count) * 2 * np.pi / count
    return np.stack([radius * np.sin(angles), radius * np.cos(angles), np.full(count, height)], 1)


@cache
def _hoops(radius: float, *heights: float) -> tuple[Floats, Floats]:
    """The starts and spans of probes that run round a body at these heights."""
    rings = [_ring(max(radius, LEAST_RADIUS) - TOLERANCE, height) for height in heights]
    return np.concatenate(rings), np.concatenate([np.roll(r, 1, axis=0) - r for r in rings])


def on_ground(terrain: Terrain, points: Floats) -> Bools:
    return abs(points[:, 2] - terrain.ground.height_at(points)) < SKIN


def surface_near(terrain: Terrain, points: Floats, reach: float | Floats) -> Floats:
    """The height of the top surface within `reach` above or below each point; NaN if none is."""
    above = points.copy()
    above[:, 2] += reach
    hits = terrain.solids.first_hits(above, -UP, 2 * reach)
    ground = terrain.ground.height_at(points)
    top = np.where(hits.upness > 0, np.maximum(above[:, 2] - hits.distance, ground), ground)
    return np.where(abs(top - points[:, 2]) <= reach, top, np.nan)


def raised_surfaces(terrain: Terrain, spots: Floats) -> Floats:
    """Every point above the ground, over (n, 2 or 3) spots, where a piece could hold a model."""
    origins = np.c_[spots[:, :2], np.full(len(spots), terrain.bounds[:, 1, 2].max(initial=0) + 1)]
    found = [origins[:0]]
    while len(origins):
        hits = terrain.solids.first_hits(origins, -UP)
        origins[:, 2] -= np.minimum(hits.distance, FAR)
        raised = origins[:, 2] > terrain.ground.height_at(origins) + SKIN
        found.append(origins[raised & (hits.upness > LEAST_UPNESS)])
        origins = origins[raised] - UP * 0.002
    points = np.concatenate(found)
    return points[supported(terrain, points)]


def supported(terrain: Terrain, points: Floats) -> Bools:
    """Is there something under the middle of a base, and not just a wall's top or an edge?"""
    probes = (points[:, None] + _ring(SUPPORT_RADIUS, 0, count=4)).reshape(-1, 3)
    return ~np.isnan(surface_near(terrain, probes, SUPPORT_DEPTH)).reshape(-1, 4).any(axis=1)


def posture(terrain: Terrain, points: Floats, body: Body) -> Ints:
    """CLEAR, ASTRIDE or BLOCKED. An obstacle is anything up to twice the body's height."""
    solids, head = terrain.solids, max(body.height, STEP + SKIN)
    highest = 2 * body.height + SKIN
    above = solids.first_hits(points + UP * STEP, UP)
    overhead, inside = above.distance + STEP, above.normal[:, 2] > 0
    hindered = inside | (overhead < head) | solids.touched(points, *_hoops(body.radius, STEP, head))
    result = np.zeros(len(points), np.intp)
    if hindered.any():
        no_way_over = np.where(inside, overhead > highest, overhead < highest + head)[hindered]
        no_way_over |= solids.touched(points[hindered], *_hoops(body.radius, highest))
        result[hindered] = np.where(no_way_over, BLOCKED, ASTRIDE)
    return result


def has_room(terrain: Terrain, points: Floats, body: Body) -> Bools:
    """Could a base rest here without being in or against anything low?"""
    solids, feet = terrain.solids, points + UP * SKIN
    above, below = solids.first_hits(feet, UP), solids.first_hits(feet, -UP)
    inside = (above.normal[:, 2] > 0) | (below.normal[:, 2] < 0)
    spokes = _ring(body.radius - TOLERANCE, body.radius * STAIR_SLOPE)
    cramped = solids.touched(points, np.tile(UP * RISER, (len(spokes), 1)), spokes)
    return ~inside & ~cramped & (above.distance + SKIN >= body.height)


def within_bounds(terrain: Terrain, points: Floats, body: Body) -> Bools:
    """Is the whole base on the table, and not on impassable ground?"""
    impassable = terrain.going[terrain.ground.nearest_sample(points)] == Going.IMPASSABLE
    on_table = terrain.on_table(points, body.radius - TOLERANCE)
    return on_table & ~(impassable & on_ground(terrain, points))


def can_stand(terrain: Terrain, points: Floats, body: Body) -> Bools:
    """Can a model end a move at each point?"""
    held = on_ground(terrain, points)
    if not held.all():
        raised = points[~held]
        held[~held] = supported(terrain, raised) & ~np.isnan(surface_near(terrain, raised, SKIN))
    clear = (posture(terrain, points, body) == CLEAR) & has_room(terrain, points, body)
    return held & clear & within_bounds(terrain, points, body)


def set_down(terrain: Terrain, wanted: Floats, body: Body) -> Floats:
    """For each point, the place straight above or below it to stand that is nearest in height.

    The height is NaN where there is no such place.
    """
    ground = np.c_[wanted[:, :2], terrain.ground.height_at(wanted)]
    places = np.round(np.concatenate([ground, raised_surfaces(terrain, wanted)]), 3)
    same_spot = (abs(places[:, :2] - wanted[:, None, :2]) < 0.001).all(axis=2)
    usable = same_spot & can_stand(terrain, places, body)
    nearest = np.where(usable, abs(places[:, 2] - wanted[:, 2, None]), np.inf).argmin(axis=1)
    return np.c_[
        places[: len(wanted), :2], np.where(usable.any(axis=1), places[nearest, 2], np.nan)
    ]


def beside_solid(terrain: Terrain, points: Floats, reach: float) -> Bools:
    """Is there something at least thigh high within `reach` of each point?"""
    spokes = _ring(reach, 0, count=8)
    return terrain.solids.touched(points, np.tile(UP * THIGH, (len(spokes), 1)), spokes)
