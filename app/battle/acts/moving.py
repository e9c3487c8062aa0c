"""Walking, climbing and falling."""

import math
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from app.battle.acts.act import (
    Act,
    Frame,
    above,
    progress,
    turned,
)
from app.battle.viewpoint import place
from engine import events as ev
from engine.analysis import path_length
from engine.board import Board
from engine.table.footing import STEP, on_ground, surface_near
from engine.table.table import Table
from models.geometry import Floats, Point, as_points, bearing, lengths

INCHES_A_SECOND = {
    "walk": 4.0,
    "follow-up": 4.0,
    "fall": 14.0,
    "thrown": 14.0,
}  # any other pace is a rush
RUSH = 6.5
STRIDE = 0.25  # inches between the samples of a path
HOP, HOP_LENGTH = 0.09, 1.1
CLIMB_EFFORT, DROP_EFFORT = 1.6, 0.3  # time taken by an inch up and an inch down


def draped(table: Table, path: tuple[Point, ...]) -> Floats:
    """A path in short steps that follow the ground, and go over whatever is low enough."""
    corners = np.array(path)
    grounded, steps = on_ground(table, corners), [corners[:1]]
    for leg, (start, end) in enumerate(pairwise(corners)):
        run = math.dist(start[:2], end[:2])
        points = np.linspace(start, end, math.ceil(run / STRIDE) + 1)[1:-1]
        if len(points) and abs(end[2] - start[2]) < 1.5 * run:
            if grounded[leg] and grounded[leg + 1]:
                points[:, 2] = table.ground.height_at(points)
            surface = surface_near(table, points, STEP)
            points[:, 2] = np.where(np.isnan(surface), points[:, 2], surface)
        steps += [points, end[None]]
    return np.concatenate(steps)


class March(Act):
    """Models walk, climb and drop along their paths, or turn, or are set down."""

    peak = 0.7

    def __init__(self, event: ev.Moved, before: Board[Any], after: Board[Any]) -> None:
        super().__init__(before, after)
        self.paths = {id: path for id, path in event.paths.items() if place(after.state, id)}
        inches = max(map(path_length, self.paths.values()), default=0)
        seconds = inches / INCHES_A_SECOND.get(event.pace, RUSH)
        self.lasts = min(0.3 + seconds, 3.5)
        self.holds = 0 if event.pace == "fall" else self.lasts  # those who fall, fall together

    def places(self) -> list[Point]:
        """Those who only turn on the spot are not worth a look."""
        return [
            at
            for id, path in self.paths.items()
            if path_length(path) > STRIDE or not place(self.before.state, id)
            for at in (path[0], path[-1])
        ]

    @cached_property
    def _routes(self) -> dict[str, tuple[Floats, Floats]]:
        """Each model's steps, and the effort spent on reaching each."""
        routes = {}
        for id, path in self.paths.items():
            points = draped(self.before.table, path)
            legs = np.diff(points, axis=0)
            rise = np.maximum(legs[:, 2] * CLIMB_EFFORT, -legs[:, 2] * DROP_EFFORT)
            effort = np.hypot(lengths(legs[:, :2]), rise)
            routes[id] = points, np.append(0, effort.cumsum())
        return routes

    def draw(self, frame: Frame, seconds: float) -> None:
        share = seconds / self.lasts
        for number, (id, (points, effort)) in enumerate(self._routes.items()):
            if not (figure := frame.figures.get(id)):
                continue
            if not place(self.before.state, id) and effort[-1] == 0:
                lift = 1.5 * (1 - progress(share, number % 5 * 0.08, 0.6)) ** 2
                frame.figures[id] = replace(figure, at=above(figure.at, lift))
                continue
            spent = effort[-1] * share * share * (3 - 2 * share)
            samples = [
                [np.interp(spent + d, effort, axis) for axis in points.T] for d in (0, -0.4, 0.4)
            ]
            at, behind, ahead = as_points(np.array(samples))
            walking = math.dist(behind[:2], ahead[:2]) > 0.15
            heading = bearing(behind, ahead) if walking else figure.facing
            was = self.before.state.models[id].facing if id in self.before.state.models else heading
            facing = turned(was, heading, progress(seconds, 0, 0.2))
            facing = turned(facing, figure.facing, progress(seconds, self.lasts - 0.2, 0.2))
            hops = max(round(effort[-1] / HOP_LENGTH), 1)
            hop = HOP * abs(math.sin(math.pi * hops * spent / effort[-1])) if walking else 0
            frame.figures[id] = replace(figure, at=above(at, hop), facing=facing)
