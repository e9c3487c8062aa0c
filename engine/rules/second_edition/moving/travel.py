"""Carrying out a move, stride by stride where overwatch or a fall may interrupt it."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from engine.actions import Action
from engine.events import Marked, Moved
from engine.rules.second_edition.codex import Board, troop_of
from engine.rules.second_edition.damage import fall
from engine.rules.second_edition.firing.clouds import scorch
from engine.rules.second_edition.firing.overwatch import (
    Passage,
    offer_shot,
    overwatch_volley,
    watchers,
)
from engine.rules.second_edition.marks import Mark
from engine.rules.second_edition.moving.hiding import reveal, stays_concealed
from engine.rules.second_edition.moving.paces import Pace
from engine.rules.second_edition.nerve.morale import break_test, must_test
from engine.table.footing import can_stand
from engine.table.formation import lay_out
from engine.table.walking import Walk
from models.geometry import as_points, bearing, lengths


def travel(
    board: Board,
    unit: str,
    pace: Pace,
    walks: Mapping[str, Walk],
    facings: Mapping[str, float],
    charging: Sequence[str] = (),
    rate: float = 0,
) -> Action[None]:
    """Moves the models along their walks to these facings. A vehicle gives its own `rate`."""
    march = _March(board, unit, pace, walks, facings)
    going = any(walk.cost > 0.01 for walk in walks.values())
    if going and breaks_cover(board, unit, pace, walks):
        yield from reveal(board, unit)
    alert = watchers(board, unit) if going and pace is not Pace.FOLLOW_UP else []
    start, whole = board.with_state(board.state), march.to(march.strides)
    if pace is Pace.LEAP:
        rate = board.catalogue.charts.leap
    rate = rate or min(troop_of(board, model).pace for model in walks) * pace.rate
    passage = Passage(start, cache(lambda: start.supposing(whole)), rate, charging)

    for stride in range(march.strides + 1):
        if falls := march.falls_at(stride):
            yield from march.advance(stride)
            for model, inches in falls.items():
                yield from fall(board, model, inches)
        there = board.supposing(march.to(stride)) if alert else board
        for watcher in list(alert):
            if there.members(unit) and (volley := overwatch_volley(there, watcher, unit, passage)):
                yield from march.advance(stride)
                if not (yield from offer_shot(board, watcher, [volley], moving=True)):
                    alert.remove(watcher)
                there = board
        if must_test(board, unit) and not (yield from break_test(board, unit)):
            yield from march.halt()
            return
    yield from march.advance(march.strides)
    yield from _through_plasma(board, walks)


def breaks_cover(board: Board, unit: str, pace: Pace, walks: Mapping[str, Walk]) -> bool:
    """4.5.2: whether this move would bring a hidden unit out of hiding."""
    if not board.state.mark(Mark.HIDDEN, unit):
        return False
    return pace in (Pace.RUN, Pace.CHARGE) or not stays_concealed(board, unit, walks)


def _through_plasma(board: Board, walks: Mapping[str, Walk]) -> Action[None]:
    """Whoever walks into a plasma ball is hit by it."""
    for cloud in board.state.clouds.values():
        for model, walk in walks.items() if cloud.kind == "plasma" else ():
            inside = lengths(walk.points - cloud.at) < cloud.radius
            if inside.any() and not inside[0] and board.state.models[model].at:
                yield from scorch(board, cloud, model)


class _March:
    """How far along its walk a unit has got. All its models take each stride together."""

    def __init__(
        self,
        board: Board,
        unit: str,
        pace: Pace,
        walks: Mapping[str, Walk],
        facings: Mapping[str, float],
    ) -> None:
        self._board, self._unit, self._pace = board, unit, pace
        self._walks, self._facings = walks, facings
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
        covered = {
            model: round(float(lengths(np.diff(walk.points[: stride + 1], axis=0)).sum()), 2)
            for model, walk in self._survivors().items()
        }
        if self._pace is not Pace.FOLLOW_UP and any(covered.values()):
            yield Marked(Mark.SPEED, covered)

    def falls_at(self, stride: int) -> dict[str, float]:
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
