"""Core 10.1.1 and 10.5: judging one vehicle's route at one speed, and finding such routes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice, pairwise, product

import numpy as np

from engine.orders import IllegalOrder
from engine.rules.classic.codex import Board
from engine.rules.classic.paces import STAND_OFF
from engine.rules.classic.vehicles.condition import Band, card_of
from engine.rules.common.lookups import place_of
from engine.rules.common.roads import (
    PITCH,
    as_walk,
    hindrances,
    lifted,
    roads,
    settled,
)
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.footing import can_stand
from engine.table.walking import Path, Walk
from models.geometry import (
    Bools,
    Floats,
    Ints,
    Point,
    as_points,
    bearing,
    degrees_apart,
    lengths,
    rotation,
)
from models.heightfield import Going

TURN = 45  # degrees
TURNS = {Band.STATIONARY: 0, Band.SLOW: math.inf, Band.COMBAT: 2, Band.FAST: 1}
TURN_SLACK = 0.6  # degrees that rounding may add
MOST_TRIED = 12  # of the best-looking routes, before giving up
NEARLY = 1.0  # inches short of its least move, within which it overshoots a goal


@dataclass(frozen=True, eq=False)
class Drive:
    """A legal move of one vehicle."""

    path: Path
    walk: Walk
    facing: float
    spare_turns: float  # negative for a bike that must skid

    @property
    def skids(self) -> int:
        return int(max(-self.spare_turns, 0))


def turns_between(first: float, second: float) -> int:
    return max(math.ceil((degrees_apart(first, second) - TURN_SLACK) / TURN), 0)


@lru_cache(maxsize=64)
def _fan(band: Band, steps: int) -> Floats:
    """(routes, steps): the heading of each step, from the facing, on routes with legal turns.

    The straightest come first.
    """
    gentle, sharp = range(-45, 46, 15), (-90, -75, -60, 60, 75, 90)
    turns: list[tuple[float, float, float, float]]  # when and how far, twice over
    if band is Band.FAST:
        turns = [*product((0, 0.2, 0.4, 0.6), np.linspace(-45, 45, 19).tolist(), [1], [0])]
    elif band is Band.COMBAT:
        turns = [*product((0, 0.3), gentle, (0.15, 0.4, 0.65), gentle)]
        turns += product((0, 0.2, 0.4), sharp, [1], [0])
    else:
        turns = [*product([0], range(-180, 180, 15), (0.3, 0.6), (0, -45, 45, -90, 90))]
    first, by, second, then = np.array(turns).T[..., None]
    share = np.arange(steps) / steps
    fan = np.unique(by * (share >= first) + then * (share >= second), axis=0)
    return fan[abs(np.diff(fan, axis=1, prepend=0)).sum(axis=1).argsort(kind="stable")]


class Course:
    """One vehicle at one speed. Its `mates` move with it, so they are not in its way."""

    def __init__(self, board: Board, model: str, band: Band, mates: Sequence[str]) -> None:
        self.model, self.band, self.card = model, band, card_of(board, model)
        self.table, self.start = board.table, place_of(board, model)
        self.body, self.facing = board.state.models[model].body, board.state.models[model].facing
        self.least, self.most = (0, 0, *self.card.speed)[band : band + 2]
        self.flying = self.card.motive == "skimmer"
        self._most_skids = board.catalogue.vehicle_charts.most_skids * self.card.bike
        self._crowd, self._side, self._mates = board.crowd, board.state.side_of(model), mates

    def judge(self, path: Path, facing: float | None = None) -> Drive:
        """Raises `IllegalOrder`. Without a `facing` it ends pointing the way that it went."""
        legs = [(a, b) for a, b in pairwise(path) if math.dist(a[:2], b[:2]) > 0.01]
        inches, speed = sum(math.dist(a[:2], b[:2]) for a, b in legs), self.band.pace
        if inches > self.most + 0.01:
            raise IllegalOrder(f'At {speed} it goes at most {self.most:g}", not {inches:.1f}".')
        if self.least and inches <= self.least:
            raise IllegalOrder(f'At {speed} it must go more than {self.least:g}".')
        headings = [self.facing, *(bearing(*leg) for leg in legs)]
        headings.append(headings[-1] if facing is None else round(facing % 360, 1))
        spare = TURNS[self.band] - sum(turns_between(*pair) for pair in pairwise(headings))
        if spare < -self._most_skids:
            allowed = ("cannot turn", "turns once", "turns twice")[int(TURNS[self.band])]
            raise IllegalOrder(f"At {speed} it {allowed}, by up to {TURN}°.")
        return Drive(*self._along(legs), headings[-1], spare)

    def toward(self, goal: Point, taken: Bodies, *, skidding: bool = False) -> Drive:
        """To the very point if it can, and else as near as it can, clear of the places taken."""
        for path in self._straight_at(goal):
            drive = self._legal(path, taken)
            if drive and (skidding or not drive.skids):
                return drive
        ends = self.ends
        taken = taken.near(ends, self.body.radius + PITCH)
        order = lengths(ends[:, :2] - goal[:2]).round(2).argsort(kind="stable")
        order = order[~Bodies.alike(ends[order], self.body).overlaps(taken).any(axis=1)]
        tried = (self._legal(self.route(index), taken) for index in order.tolist())
        if not (drive := next(filter(None, islice(tried, MOST_TRIED)), None)):
            raise IllegalOrder(f"There is no room to go at {self.band.pace}.")
        return drive

    @cached_property
    def ends(self) -> Floats:
        """(n, 3) places where it could stop, those on the straightest routes first."""
        lines, _, line, step = self._routes
        return lines[line, step]

    @property
    def headings(self) -> Floats:
        """The way that it would be pointing at each of `ends`."""
        _, headings, line, step = self._routes
        return headings[line, np.maximum(step - 1, 0)]

    def route(self, index: int) -> Path:
        """The way to one of `ends`."""
        lines, headings, line, step = self._routes
        turns = np.flatnonzero(np.diff(headings[line[index], : step[index]])) + 1
        return (self.start, *as_points(lines[line[index], [*turns, step[index]]]))

    def run_on(self, ends: Floats, headings: Floats, inches: float) -> Bools:
        """Could it carry straight on for so far from each of these, as far as terrain goes?"""
        angles = np.radians(headings)[:, None, None]
        ahead = np.concatenate([np.sin(angles), np.cos(angles)], axis=2)
        spots = ends[:, None, :2] + ahead * np.arange(0, inches + 2 * PITCH, PITCH)[:, None]
        found = self._hindrances(lifted(self.table, self.body, spots))
        return ~np.any(list(found.values()), axis=(0, 2))

    @cached_property
    def _routes(self) -> tuple[Floats, Floats, Ints, Ints]:
        """The points and headings of many routes, and the route and step of each legal end."""
        headings = self.facing + _fan(self.band, int(self.most / PITCH))
        strides = PITCH * np.stack([np.sin(np.radians(headings)), np.cos(np.radians(headings))], 2)
        offsets = np.pad(strides.cumsum(axis=1), ((0, 0), (1, 0), (0, 0)))
        lines = lifted(self.table, self.body, offsets + self.start[:2])
        blocked = np.any(list(self._hindrances(lines).values()), axis=0)
        free = ~np.logical_or.accumulate(blocked, axis=1)
        crowded = np.zeros_like(free)
        crowded[free] = self._crowded(lines[free])
        free &= ~(crowded if self.flying else np.logical_or.accumulate(crowded, axis=1))
        known, at = roads(self.table, self.body), self.table.ground.nearest_sample(lines)
        free &= ~(known.solid[at] | known.obstacle[at]) & (known.going[at] < Going.IMPASSABLE)
        line, step = np.nonzero(free & (np.arange(lines.shape[1]) * PITCH > self.least + 0.01))
        return lines, headings, line, step

    def _hindrances(self, lines: Floats) -> dict[str, Bools]:
        motive, slow = self.card.motive, self.band <= Band.SLOW
        return hindrances(self.table, self.body, lines, motive, slow=slow, flying=self.flying)

    @cached_property
    def _neighbours(self) -> tuple[Bodies, Floats]:
        """The models that it could come near, and the gap that it must keep from each."""
        crowd = self._crowd
        gaps = crowd.of([self.model]).level_gaps(crowd.bodies)[0]
        near = np.flatnonzero(gaps <= self.most + STAND_OFF).tolist()
        others = [index for index in near if crowd.ids[index] not in self._mates]
        room = STAND_OFF * (crowd.sides[others] != self._side)
        return crowd.bodies[others], np.minimum(gaps[others], room) - TOLERANCE

    def _crowded(self, points: Floats) -> Bools:
        (others, room), there = self._neighbours, Bodies.alike(points, self.body)
        near = others.around(points, self.body.radius + STAND_OFF)
        others, room = others[near], room[near]
        close = others.level_gaps(there) < room[:, None]
        crowded: Bools = close.any(axis=0)
        abreast = others.air_between(there[crowded]) < STAND_OFF / 4
        crowded[crowded] = (close[:, crowded] & abreast).any(axis=0)
        return crowded

    def _straight_at(self, goal: Point) -> Iterator[Path]:
        """Routes that run on for a while, and then turn once for the goal.

        One that is just too near is overshot, for a hook to reach it would leave the hull side-on.
        """
        for share in (0, 0.25, 0.5):
            (corner,) = as_points((self.start + rotation(self.facing)[1] * self.most * share)[None])
            if self.most * share + math.dist(corner[:2], goal[:2]) <= self.most:
                yield self.start, corner, goal
        if self.least and 0 <= self.least - math.dist(self.start[:2], goal[:2]) < NEARLY:
            onward = rotation(bearing(self.start, goal))[1] * (self.least + 0.05)
            yield self.start, *as_points((self.start + onward)[None])

    def _legal(self, path: Path, taken: Bodies) -> Drive | None:
        try:
            drive = self.judge(path)
        except IllegalOrder:
            return None
        return None if Bodies.of(drive.path[-1:], [self.body]).overlaps(taken).any() else drive

    def _along(self, legs: Sequence[tuple[Point, Point]]) -> tuple[Path, Walk]:
        if not legs:
            return (self.start,), as_walk(self.table, np.array([self.start] * 2), np.ones(2, bool))
        counts = (max(math.ceil(math.dist(a[:2], b[:2]) / PITCH - 0.02), 1) for a, b in legs)
        corners, spots = np.cumsum([0, *counts]), np.array([self.start, *(end for _, end in legs)])
        steps = np.arange(corners[-1] + 1)
        between = np.stack([np.interp(steps, corners, axis) for axis in spots.T[:2]], axis=1)
        points = settled(self.table, self.body, between)
        points[0] = self.start
        for reason, blocked in self._hindrances(points[None]).items():
            if blocked.any():
                raise IllegalOrder(reason)
        if self._crowded(points[-1:] if self.flying else points[1:]).any():
            raise IllegalOrder(
                f'Unless it rams, it keeps off friends and {STAND_OFF:g}" from foes.'
            )
        if not can_stand(self.table, points[-1:], self.body)[0]:
            raise IllegalOrder("It cannot stop there.")
        walk = as_walk(self.table, points, np.isin(steps, corners), flying=self.flying)
        return as_points(points[corners]), walk


def course(board: Board, model: str, band: Band, mates: Sequence[str]) -> Course:
    question = ("course", model, band, tuple(mates))
    return board.crowd.remember(question, lambda: Course(board, model, band, mates))
