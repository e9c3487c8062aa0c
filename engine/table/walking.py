"""What a path costs, in free measure. This is the one judge of whether it can be walked."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, starmap
from typing import Self

import numpy as np
from msgspec import Struct

from engine.table.bodies import Body
from engine.table.footing import (
    ASTRIDE,
    BLOCKED,
    CLAMBERS,
    CLEAR,
    SKIN,
    STEP,
    on_ground,
    posture,
    surface_near,
)
from engine.table.solids import UP
from engine.table.terrain import SLOPE_GOING, Terrain
from models.geometry import Bools, Floats, Ints, Point, as_points, lengths
from models.heightfield import Going

Path = tuple[Point, ...]
"""Waypoints, the start included. Between two on the ground, a path follows the ground."""

STRIDE = 0.75  # the furthest between two samples of a path
JUMP_REACH = 1.5  # how far out from where it stood a model can land
DRAPE = 0.75  # how far the footing may lie from the straight line between raised waypoints
STEEPEST_WALK = 1.2  # a steeper rise is a step up, and only its level length counts
CLIFF = float(np.tan(np.radians(SLOPE_GOING[Going.IMPASSABLE])))
_QUARTERS = np.array([1, 3, 5, 7])[:, None, None] / 8


class Gait(Struct, frozen=True):
    """How a rule set charges a model for moving."""

    body: Body
    slowing: tuple[float, ...]  # inches spent an inch, for each Going; 1 in the open
    obstacle: float  # inches spent on clambering over one
    ladder: float  # inches spent an inch climbed
    jumps: bool = False  # whether a route may be planned over an edge
    clambers: float = CLAMBERS  # times the body's height: the highest obstacle that it gets over

    @property
    def build(self) -> tuple[Body, float]:
        """All that decides which steps it can take, whatever they cost."""
        return self.body, self.clambers

    @property
    def clamber(self) -> float:
        """Half is paid on mounting an obstacle and half on leaving it, beyond it or on top."""
        return self.obstacle / 2


class Footsteps(Struct, frozen=True, eq=False):
    """Points, with what it takes to price a step between two of them."""

    at: Floats
    grounded: Bools
    posture: Ints

    def __getitem__(self, which: Ints | slice) -> "Footsteps":
        at = self.at[which] if isinstance(which, slice) else self.at.take(which, 0)
        return Footsteps(at, self.grounded[which], self.posture[which])


class Steps(Struct, frozen=True, eq=False):
    """Steps of at most a stride, measured for one build and ready to be priced for any gait."""

    length: Floats  # infinite where it cannot be taken
    grounded: Bools
    clambers: Bools  # onto an obstacle or off one

    @classmethod
    def between(cls, a: Footsteps, b: Footsteps, gait: Gait) -> Self:
        east, north, up = (b.at - a.at).T
        level, rise = east * east + north * north, abs(up)
        grounded, clambers = a.grounded & b.grounded, a.posture != b.posture
        sloping = grounded | (rise * rise <= STEEPEST_WALK**2 * level)
        possible = grounded | (rise <= STEP)
        if clambers.any():
            lower = np.where(up > 0, a.posture, b.posture)
            highest = gait.clambers * gait.body.height + SKIN
            possible |= clambers & (lower == ASTRIDE) & (rise <= highest)
        possible &= np.maximum(a.posture, b.posture) != BLOCKED
        length = np.sqrt(level + sloping * rise * rise) + 1e-9
        return cls(np.where(possible, length, np.inf), grounded, clambers)

    def costs(self, slowing: Floats, gait: Gait) -> Floats:
        """`slowing` is that of the ground beneath each."""
        cost = self.length * np.where(self.grounded, slowing, 1)
        return cost + np.where(self.clambers, gait.clamber, 0)


class Walk(Struct, frozen=True, eq=False):
    """A measured path."""

    points: Floats  # samples a stride apart, the start and every waypoint among them
    spent: Floats  # the cost so far at each; infinite past anything that cannot be crossed
    drops: Floats  # inches fallen to arrive at each
    is_waypoint: Bools

    @classmethod
    def on_the_spot(cls, at: Point) -> Self:
        return cls(np.array([at, at]), np.zeros(2), np.zeros(2), np.array([False, True]))

    @property
    def cost(self) -> float:
        return float(self.spent[-1])

    def last_within(self, inches: float) -> int:
        """The index of the furthest sample reached for this much movement."""
        return int(np.searchsorted(self.spent, inches + 1e-6, side="right")) - 1

    def up_to(self, sample: int) -> "Walk":
        part = slice(sample + 1)
        return Walk(self.points[part], self.spent[part], self.drops[part], self.is_waypoint[part])

    @property
    def waypoints(self) -> Path:
        return self.path(0, len(self.points) - 1)

    def path(self, first: int, last: int) -> Path:
        """The waypoints of the part between two samples."""
        keep = self.is_waypoint[first : last + 1].copy()
        keep[0] = keep[-1] = True
        return as_points(self.points[first : last + 1][keep])


def is_drop(starts: Floats, ends: Floats, grounded: Bools) -> Bools:
    """Is each leg too short and steep to be anything but a way off an edge?"""
    run, fall = lengths(ends[:, :2] - starts[:, :2]), starts[:, 2] - ends[:, 2]
    return (run <= JUMP_REACH) & (fall > np.maximum(STEP, run * np.where(grounded, CLIFF, 1)))


def can_jump(terrain: Terrain, starts: Floats, ends: Floats, body: Body) -> Bools:
    """Is the way clear to step out level from each start and drop straight to its end?"""
    brink = np.c_[ends[:, :2], starts[:, 2]]
    return (
        (posture(terrain, brink, body) == CLEAR)
        & ~terrain.blocked(starts + UP * STEP, brink + UP * STEP)
        & ~terrain.blocked(brink + UP * STEP, ends + UP * SKIN)
    )


class Legs:
    """Straight legs measured in one batch. Each owns a run of samples from its start to its end."""

    def __init__(self, terrain: Terrain, starts: Floats, ends: Floats, gait: Gait) -> None:
        footed, spans = on_ground(terrain, np.concatenate([starts, ends])), ends - starts
        grounded, runs = footed[: len(starts)] & footed[len(starts) :], lengths(spans[:, :2])
        strides = np.maximum(np.ceil(runs / STRIDE), 1).astype(np.intp)
        ladders = drops = steep = abs(spans[:, 2]) > STEP
        if steep.any():
            ladders = steep.copy()
            ladders[steep] = _is_ladder(terrain, starts[steep], ends[steep])
            drops = is_drop(starts, ends, grounded) & ~ladders
            strides[ladders | drops] = 1
        self.lasts = (strides + 1).cumsum() - 1
        self.firsts = self.lasts - strides

        leg = np.arange(len(starts)).repeat(strides + 1)
        share = (np.arange(len(leg)) - self.firsts[leg]) / strides[leg]
        self.points = starts.take(leg, 0) + share[:, None] * spans.take(leg, 0)
        self.points[self.lasts] = ends  # to the last bit, as that is where models are judged
        steps = self._drape(terrain, grounded[leg], (share > 0) & (share < 1), gait)

        # The cost of arriving at each sample from the one before it.
        self.arrivals = np.zeros(len(leg))
        slowing = _slowing(terrain, self.points[:-1], self.points[1:], gait)
        self.arrivals[1:] = Steps.between(steps[:-1], steps[1:], gait).costs(slowing, gait)
        self.arrivals[self.firsts] = 0
        self.drops = np.zeros(len(leg))
        if not steep.any():
            return

        self.arrivals[self.lasts[ladders]] = abs(spans[ladders, 2]) * gait.ladder
        jumps = drops & np.isinf(self.arrivals[self.lasts]) & (steps.posture[self.lasts] == CLEAR)
        if jumps.any():
            jumps[jumps] = can_jump(terrain, starts[jumps], ends[jumps], gait.body)
            self.arrivals[self.lasts[jumps]] = runs[jumps]
            self.drops[self.lasts[jumps]] = (starts - ends)[jumps, 2]

    def totals(self, per_sample: Floats) -> Floats:
        return np.add.reduceat(per_sample, self.firsts)

    def walks(self, chains: Iterable[Sequence[int]]) -> list[Walk]:
        """A walk along each chain of legs, in which each begins where the last one ends."""
        firsts, lasts = self.firsts.tolist(), self.lasts.tolist()
        samples, bounds = list[int](), [0]
        for chain in chains:
            samples.append(firsts[chain[0]])
            for leg in chain:
                samples += range(firsts[leg] + 1, lasts[leg] + 1)
            bounds.append(len(samples))
        is_waypoint, kept = np.zeros(len(self.points), bool), np.array(samples, np.intp)
        is_waypoint[self.lasts] = True
        points, arrivals = self.points.take(kept, 0), self.arrivals[kept]
        drops, is_waypoint = self.drops[kept], is_waypoint[kept]
        return [
            Walk(points[own], arrivals[own].cumsum(), drops[own], is_waypoint[own])
            for own in starmap(slice, pairwise(bounds))
        ]

    def _drape(self, terrain: Terrain, grounded: Bools, between: Bools, gait: Gait) -> Footsteps:
        """Sets each sample on its footing. One with none, or off the table, is BLOCKED."""
        points, ground = self.points, terrain.ground.height_at(self.points)
        footing = ground.copy()
        if not grounded.all():
            reach = np.where(between[~grounded], DRAPE, SKIN)
            footing[~grounded] = surface_near(terrain, points[~grounded], reach)
        lost = np.isnan(footing) | ~terrain.on_table(points)
        points[:, 2] = np.where(between & ~lost, footing, points[:, 2])
        postures = np.where(lost, BLOCKED, posture(terrain, points, gait.body, gait.clambers))
        return Footsteps(points, abs(points[:, 2] - ground) < SKIN, postures)


def measure(terrain: Terrain, paths: Sequence[Path], gait: Gait) -> list[Walk]:
    """Measures paths of at least two waypoints each."""
    if not paths:
        return []
    ends = np.array([leg for path in paths for leg in pairwise(path)], float)
    bounds = accumulate((len(path) - 1 for path in paths), initial=0)
    return Legs(terrain, ends[:, 0], ends[:, 1], gait).walks(starmap(range, pairwise(bounds)))


def _slowing(terrain: Terrain, starts: Floats, ends: Floats, gait: Gait) -> Floats:
    samples = terrain.ground.nearest_sample(starts + _QUARTERS * (ends - starts))
    return np.array(gait.slowing)[terrain.going[samples]].sum(axis=0) / len(_QUARTERS)


def _is_ladder(terrain: Terrain, starts: Floats, ends: Floats) -> Bools:
    either_way = np.concatenate([terrain.ladders, terrain.ladders[:, ::-1]])
    misfit = abs(np.stack([starts, ends], axis=1)[:, None] - either_way)
    return (misfit.max(axis=(2, 3)) < SKIN).any(axis=1)
