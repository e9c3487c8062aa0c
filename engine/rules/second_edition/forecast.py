"""A move's consequences, from the same plans that play will roll."""

from collections.abc import Iterator, Mapping
from itertools import groupby

import numpy as np
from msgspec.structs import replace

from engine.events import Marked, Moved
from engine.forecast import Exposure, Fall, Forecast
from engine.odds import Chances, total
from engine.orders import IllegalOrder, Move
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.damage import fall_odds
from engine.rules.second_edition.firers import FIRE_ARC, ready_firers
from engine.rules.second_edition.marks import Mark
from engine.rules.second_edition.overwatch import watchers
from engine.rules.second_edition.paces import Pace, face_the_enemy, squad
from engine.rules.second_edition.shooting import shooting_odds
from engine.table.sight import SAMPLES, Sight, in_arc
from engine.table.walking import Path, Walk, measure
from models.geometry import Bools, as_points, lengths

# What no longer hinders the enemy once his own turn has begun.
_LAPSING = (Mark.FIRED, Mark.RAN, Mark.CHARGING, Mark.OVERWATCH, Mark.SPEED)


def forecast(board: Board, order: Move) -> Forecast | None:
    """None for a move that does not go on foot from where the models stand."""
    if order.pace not in set(Pace) or not order.paths.keys() <= set(board.members(order.unit)):
        return None
    walks = _walks(board, order)
    if any(np.isinf(walk.cost) for walk in walks.values()):
        return None
    after = _arrived(board, order, walks)
    members, seen = after.members(order.unit), {}
    for enemy in after.enemy_distances(order.unit):
        sight = after.crowd.sight(members, after.members(enemy))
        if count := int(sight.visible.any(axis=0).sum()):
            seen[enemy] = count
    return Forecast(
        after,
        cost=max((walk.cost for walk in walks.values()), default=0),
        falls=tuple(_falls(board, walks)),
        exposures=tuple(_exposures(board, order.unit, walks)),
        seen=seen,
        shots={enemy: shooting_odds(after, order.unit, enemy) for enemy in seen},
        losses=_return_fire(after, order.unit),
    )


def _walks(board: Board, order: Move) -> dict[str, Walk]:
    paths = {model: path for model, path in order.paths.items() if len(path) > 1}
    if not paths:
        return {}
    gait = squad(board, list(paths), Pace(order.pace)).gait
    return dict(zip(paths, measure(board.table, list(paths.values()), gait), strict=True))


def _arrived(board: Board, order: Move, walks: Mapping[str, Walk]) -> Board:
    members = board.members(order.unit)
    standing = zip(members, as_points(board.crowd.of(members).at), strict=True)
    paths = {model: (point,) for model, point in standing} | order.paths
    facings = face_the_enemy(board, order.unit, paths) | order.facings
    covered = {
        model: round(float(lengths(np.diff(walk.points, axis=0)).sum()), 2)
        for model, walk in walks.items()
    }
    return board.supposing(
        Moved(order.unit, order.pace, paths, facings),
        Marked(Mark.SPEED, covered),
        Marked(Mark.RAN, {order.unit: order.pace == Pace.RUN}),
    )


def _falls(board: Board, walks: Mapping[str, Walk]) -> Iterator[Fall]:
    for model, walk in walks.items():
        for index in np.flatnonzero(walk.drops).tolist():
            inches, (at,) = round(float(walk.drops[index]), 2), as_points(walk.points[[index]])
            yield Fall(model, at, inches, fall_odds(board, model, inches).kills[-1])


def _exposures(board: Board, unit: str, walks: Mapping[str, Walk]) -> Iterator[Exposure]:
    """Each stride is tried for the mover's head and chest, within range and arc."""
    if not walks:
        return
    crowd = board.crowd
    strides = crowd.of([model for model, walk in walks.items() for _ in walk.points])
    strides = strides.moved_to(np.concatenate([walk.points for walk in walks.values()]))
    for watcher in watchers(board, unit):
        try:
            firers = ready_firers(board, watcher, on_overwatch=True)
        except IllegalOrder:
            continue
        ids = [firer.id for firer in firers]
        ours = crowd.of(ids)
        able = ours.gaps(strides) <= np.array([[firer.reach] for firer in firers])
        may_turn = np.array([[firer.may_turn] for firer in firers])
        able &= may_turn | in_arc(ours, crowd.facings(ids), strides, FIRE_ARC)
        if not able.any():
            continue
        able &= Sight(
            board.table, ours, strides, crowd.apart_from(list(walks)), SAMPLES[[0, 5]]
        ).visible
        if stretches := tuple(_stretches(walks, able.any(axis=0))):
            yield Exposure(watcher, stretches)


def _stretches(walks: Mapping[str, Walk], exposed: Bools) -> Iterator[Path]:
    first = 0
    for walk in walks.values():
        own = exposed[first : first + len(walk.points)].tolist()
        for is_exposed, run in groupby(range(len(own)), own.__getitem__):
            if is_exposed:
                indices = list(run)
                yield walk.path(max(indices[0] - 1, 0), indices[-1])
        first += len(own)


def _return_fire(after: Board, unit: str) -> Chances:
    state, own = after.state, {unit, *after.members(unit)}
    marks = state.marks | {
        name: {bearer: value for bearer, value in state.marks[name].items() if bearer in own}
        for name in _LAPSING
        if name in state.marks
    }
    theirs = after.with_state(replace(state, marks=marks))
    volleys = (shooting_odds(theirs, enemy, unit) for enemy in after.enemy_distances(unit))
    losses, most = total(odds.kills for odds in volleys), len(after.members(unit))
    return losses if len(losses) <= most else (*losses[:most], sum(losses[most:]))
