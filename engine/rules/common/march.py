"""A move taken stride by stride, so that a reaction or a fall may interrupt it."""

import math
from collections.abc import Mapping
from itertools import pairwise, starmap
from typing import Any

import numpy as np

from engine.actions import Action
from engine.board import Board
from engine.events import Marked, Moved
from engine.rules.common.marks import SPEED
from engine.table.footing import can_stand
from engine.table.layout import lay_out
from engine.table.walking import Walk
from models.geometry import Floats, as_points, bearing


def inches_along(points: Floats) -> float:
    return round(sum(starmap(math.dist, pairwise(points.tolist())), 0.0), 2)


def speeds(trails: Mapping[str, Floats]) -> Marked:
    """One who stays put is left out, for he may count as having moved already."""
    covered = ((model, inches_along(points)) for model, points in trails.items())
    return Marked(SPEED, {model: inches for model, inches in covered if inches})


class March:
    """How far along its walk a unit has got. All its models take each stride together.

    A `timed` march marks each model with the inches that it has covered.
    """

    def __init__(
        self,
        board: Board[Any],
        unit: str,
        pace: str,
        walks: Mapping[str, Walk],
        facings: Mapping[str, float],
        timed: bool = True,
    ) -> None:
        self._board, self._unit, self._pace = board, unit, pace
        self._walks, self._facings, self._timed = walks, facings, timed
        self.strides = max(len(walk.points) for walk in walks.values()) - 1
        self._taken, self._finished = 0, False
        self._any_falls = any(walk.drops.any() for walk in walks.values())

    def to(self, stride: int) -> Moved:
        """The event that would bring everyone from where he is to this stride."""
        paths, facings = {}, {}
        for model, walk in self._survivors().items():
            last = len(walk.points) - 1
            path = paths[model] = walk.path(min(self._taken, last), min(stride, last))
            if stride >= last:
                facings[model] = self._facings[model]
            elif len(path) > 1 and path[-2][:2] != path[-1][:2]:
                facings[model] = bearing(path[-2], path[-1])
            else:
                facings[model] = self._board.state.models[model].facing
        return Moved(self._unit, self._pace, paths, facings)

    def advance(self, stride: int) -> Action[None]:
        if self._finished or stride == self._taken < self.strides or not self._survivors():
            return
        yield self.to(stride)
        self._taken, self._finished = stride, stride == self.strides
        covered = speeds({model: w.points[: stride + 1] for model, w in self._survivors().items()})
        if self._timed and covered.values:
            yield covered

    def walked(self) -> dict[str, Walk]:
        """The part of each walk that has been covered."""
        return {model: walk.up_to(self._taken) for model, walk in self._walks.items()}

    def take_falls(self, stride: int) -> Action[None]:
        """Whoever steps off an edge at this stride falls, by the rule set's own rule."""
        if falls := self._falls_at(stride):
            yield from self.advance(stride)
            for model, inches in falls.items():
                yield from self._board.rules.fall(self._board, model, inches)

    def _falls_at(self, stride: int) -> dict[str, float]:
        if not self._any_falls:
            return {}
        drops = {m: w.drops[stride : stride + 1].sum() for m, w in self._survivors().items()}
        return {model: float(inches) for model, inches in drops.items() if inches}

    def halt(self) -> Action[None]:
        """Those stopped astride a wall or on a friend's base step back to where they fit."""
        board = self._board
        for model, walk in self._survivors().items():
            state, others = board.state.models[model], board.crowd.apart_from([model])
            trail = walk.points[: self._taken + 1][::-1].round(3)
            bodies = board.crowd.of([model] * len(trail)).moved_to(trail)
            free = can_stand(board.table, trail, state.body) & ~bodies.overlaps(others).any(axis=1)
            if free[0]:
                continue
            here, *_, start = as_points(trail[[0, -1]])
            if free.any():
                places = as_points(trail[free][:1])
            else:
                places = lay_out(board.table, [state.body], start, 0, others, np.inf) or (start,)
            yield Moved(self._unit, self._pace, {model: (here, *places)}, {model: state.facing})

    def _survivors(self) -> dict[str, Walk]:
        models = self._board.state.models
        return {model: walk for model, walk in self._walks.items() if models[model].wounds}
