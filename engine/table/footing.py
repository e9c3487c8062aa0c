"""Where a model can be. Rays decide, so floors, roofs and bridges need no special case."""

import math
from functools import cache, cached_property
from itertools import groupby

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

CLAMBERS = 2.0  # times its own height, unless a rule set says less: the highest obstacle
SKIN = 0.04  # how far from a surface still counts as on it
LEAST_UPNESS = 0.64  # a face steeper than 50 degrees is a wall
SUPPORT_RADIUS = 0.2  # how much of a base must rest on something
SUPPORT_DEPTH = 0.45
THIGH = 0.55
SKY = 32.0  # above all but the tallest tables
# Within a base, solids may rise no faster than stairs do.
RISER, STAIR_SLOPE = 0.27, 0.75
# Paths are sampled every 0.75 inch, and a thinner body could slip through a wall between two.
LEAST_RADIUS = 0.4


@cache
def _ring(radius: float, height: float, count: int = 12) -> Floats:
    angles = np.arange(count) * 2 * np.pi / count
    return np.stack([radius * np.sin(angles), radius * np.cos(angles), np.full(count, height)], 1)


@cache
def _hoop(radius: float, height: float) -> tuple[Floats, Floats]:
    """The starts and spans of probes that run round a body at this height."""
    ring = _ring(max(radius, LEAST_RADIUS) - TOLERANCE, height)
    return ring, np.roll(ring, 1, axis=0) - ring


@cache
def _spokes(radius: float) -> tuple[Floats, Floats]:
    """Those of probes that rise from the middle of a base as stairs do.

    A wide base has more, or a post could stand in it between two.
    """
    spans = _ring(radius - TOLERANCE, radius * STAIR_SLOPE, count=12 * math.ceil(2 * radius))
    return np.tile(UP * RISER, (len(spans), 1)), spans


def _head(height: float) -> float:
    return max(height, STEP + SKIN)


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
    return _surfaces_over(terrain, spots)[1]


def _surfaces_over(terrain: Terrain, spots: Floats) -> tuple[Ints, Floats]:
    """The raised surfaces, and before them the index of the spot that each is over."""
    over = terrain.clutter.near(spots, 0).nonzero()[0]
    if not len(over):
        return over, np.zeros((0, 3))
    # Rays are single precision, so from one fixed height a floor does not vary with other pieces.
    sky = max(SKY, terrain.bounds[:, 1, 2].max(initial=0) + 1)
    origins = np.column_stack([spots[over, :2], np.full(len(over), sky)])
    found = []
    while len(origins):
        hits = terrain.solids.first_hits(origins, -UP)
        origins[:, 2] -= np.minimum(hits.distance, FAR)
        raised = origins[:, 2] > terrain.ground.height_at(origins) + SKIN
        level = raised & (hits.upness > LEAST_UPNESS)
        found.append((over[level], origins[level]))
        over, origins = over[raised], origins[raised] - UP * 0.002
    over, points = map(np.concatenate, zip(*found, strict=True))
    held = supported(terrain, points)
    return over[held], points[held]


def supported(terrain: Terrain, points: Floats) -> Bools:
    """Is there something under the middle of a base, and not just a wall's top or an edge?"""
    probes = (points[:, None] + _ring(SUPPORT_RADIUS, 0, count=4)).reshape(-1, 3)
    return ~np.isnan(surface_near(terrain, probes, SUPPORT_DEPTH)).reshape(-1, 4).any(axis=1)


class Probes:
    """The rays round some points for one size of base. Bodies of each height share most of them."""

    def __init__(self, terrain: Terrain, points: Floats, radius: float) -> None:
        self._solids, self._points, self._radius = terrain.solids, points, radius
        above = self._solids.first_hits(points + UP * STEP, UP)
        self._overhead, self._inside = above.distance + STEP, above.normal[:, 2] > 0
        self._at_the_knee = self._inside | self._solids.touched(points, *_hoop(radius, STEP))

    def hindered(self, height: float) -> Bools:
        """Is a body this tall anything but CLEAR?"""
        at_the_head = self._solids.touched(self._points, *_hoop(self._radius, _head(height)))
        return self._at_the_knee | (self._overhead < _head(height)) | at_the_head

    def posture(self, height: float, clambers: float = CLAMBERS) -> Ints:
        """CLEAR, ASTRIDE or BLOCKED. An obstacle is anything up to so many times the height."""
        hindered, result = self.hindered(height), np.zeros(len(self._points), np.intp)
        if hindered.any():
            head, highest, overhead = _head(height), clambers * height + SKIN, self._overhead
            too_high = np.where(self._inside, overhead > highest, overhead < highest + head)
            no_way_over = self._solids.touched(
                self._points[hindered], *_hoop(self._radius, highest)
            )
            result[hindered] = np.where(too_high[hindered] | no_way_over, BLOCKED, ASTRIDE)
        return result

    @cached_property
    def headroom(self) -> Floats:
        """Where a base could rest without being in or against anything low; elsewhere 0."""
        free, solids = ~self._at_the_knee, self._solids
        points = self._points[free]
        above, below = (solids.first_hits(points + UP * SKIN, way) for way in (UP, -UP))
        inside = (above.normal[:, 2] > 0) | (below.normal[:, 2] < 0)
        cramped = solids.touched(points, *_spokes(self._radius))
        room = np.zeros(len(free))
        room[free] = np.where(inside | cramped, 0, above.distance + SKIN)
        return room


def posture(terrain: Terrain, points: Floats, body: Body, clambers: float = CLAMBERS) -> Ints:
    result = np.zeros(len(points), np.intp)
    if len(near := worth_probing(terrain, points, body.radius)):
        probes = Probes(terrain, points.take(near, 0), body.radius)
        result[near] = probes.posture(body.height, clambers)
    return result


def worth_probing(terrain: Terrain, points: Floats, radius: float) -> Ints:
    """Which of the points have anything solid in reach of their `Probes`."""
    return terrain.clutter.near(points, max(radius, LEAST_RADIUS)).nonzero()[0]


def within_bounds(terrain: Terrain, points: Floats, body: Body) -> Bools:
    """Is the whole base on the table, and not on impassable ground?"""
    impassable = terrain.going[terrain.ground.nearest_sample(points)] == Going.IMPASSABLE.value
    on_table = terrain.on_table(points, body.radius - TOLERANCE)
    return on_table & ~(impassable & on_ground(terrain, points)) if impassable.any() else on_table


def can_stand(terrain: Terrain, points: Floats, *bodies: Body) -> Bools:
    """Can a model of each of these sizes end a move at each point?

    The largest does not answer for the rest: a small one may meet an edge that its probes pass by.
    """
    held = on_ground(terrain, points)
    if not held.all():
        raised = points[~held]
        held[~held] = supported(terrain, raised) & ~np.isnan(surface_near(terrain, raised, SKIN))
    for radius, alike in groupby(sorted(set(bodies)), lambda body: body.radius):
        if len(near := worth_probing(terrain, points, radius)):
            probes = Probes(terrain, points.take(near, 0), radius)
            for body in alike:
                held[near] &= ~probes.hindered(body.height) & (probes.headroom >= body.height)
    return held & within_bounds(terrain, points, max(bodies))


def set_down(terrain: Terrain, wanted: Floats, *bodies: Body) -> Floats:
    """For each point, the place straight above or below it to stand that is nearest in height.

    The height is NaN where there is no such place.
    """
    ground = np.column_stack([wanted[:, :2], terrain.ground.height_at(wanted)])
    over, raised = _surfaces_over(terrain, wanted)
    spot, places = np.append(np.arange(len(wanted)), over), np.vstack([ground, raised]).round(3)
    heights = np.where(can_stand(terrain, places, *bodies), places[:, 2], np.nan)
    nearest_first = np.lexsort((abs(heights - wanted[spot, 2]), spot))  # NaN sorts last
    best = nearest_first[spot[nearest_first].searchsorted(np.arange(len(wanted)))]
    return np.column_stack([places[: len(wanted), :2], heights[best]])


def beside_solid(terrain: Terrain, points: Floats, reach: float) -> Bools:
    """Is there something at least thigh high within `reach` of each point?"""
    spokes = _ring(reach, 0, count=8)
    return terrain.solids.touched(points, np.tile(UP * THIGH, (len(spokes), 1)), spokes)
