"""A move's consequences, from the same plans that play will roll."""

import dataclasses
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, partial
from itertools import groupby

import numpy as np
from msgspec.structs import replace

from engine.events import Marked, Moved
from engine.forecast import Exposure, Fall, Forecast
from engine.odds import Chances, total
from engine.orders import IllegalOrder, Move
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.damage import fall_odds
from engine.rules.second_edition.firing.firers import ready_firers
from engine.rules.second_edition.firing.overwatch import watchers
from engine.rules.second_edition.firing.shooting import shooting_odds
from engine.rules.second_edition.firing.targeting import can_bear
from engine.rules.second_edition.marks import FOR_ONE_PLAYERS_TURN, UNTIL_ITS_NEXT_TURN, Mark
from engine.rules.second_edition.moving.airborne import plan_leap
from engine.rules.second_edition.moving.paces import Pace, face_the_enemy, squad
from engine.rules.second_edition.moving.travel import breaks_cover
from engine.rules.second_edition.squads import able
from engine.rules.second_edition.vehicles.convoy import BANDS, preview
from engine.table.sight import SAMPLES, Sight
from engine.table.walking import Path, Walk, measure
from models.geometry import Bools, as_points, lengths

_UNDRIVEN = (Pace.WALK, Pace.RUN, Pace.JUMP, Pace.LEAP, Pace.STOREY, Pace.FOLLOW_UP)
_HEAD_AND_CHEST = SAMPLES[[0, 5]]


def forecast(board: Board, order: Move) -> Forecast | None:
    """None for a move that does not go on foot, leap or drive from where the models stand."""
    unit, members = order.unit, board.members(order.unit)
    if order.pace in BANDS:
        return _outlook(board, order, *driven) if (driven := preview(board, order)) else None
    if order.pace not in _UNDRIVEN or not members or not order.paths.keys() <= set(members):
        return None
    try:
        walks, cost = _walks(board, order)
    except IllegalOrder:
        return None
    if np.isinf(cost):
        return None
    after, warnings = _arrived(board, order, walks), []
    if walks and breaks_cover(board, unit, Pace(order.pace), walks):
        after = after.supposing(Marked(Mark.HIDDEN, {unit: 0}))
        warnings.append("It would come out of hiding.")
    return dataclasses.replace(_outlook(board, order, walks, after, warnings), cost=cost)


def _outlook(
    board: Board, order: Move, walks: Mapping[str, Walk], after: Board, warnings: list[str]
) -> Forecast:
    unit = order.unit
    return Forecast(
        after,
        cost=max((walk.cost for walk in walks.values()), default=0),
        warnings=tuple(warnings),
        falls=tuple(_falls(board, walks)),
        exposures=() if after.state.mark(Mark.HIDDEN, unit) else _exposures(board, order, walks),
        seen=_seen(after, board.members(unit), list(after.enemy_distances(unit))),
        shot_at=cache(partial(shooting_odds, after, unit)),
        losses=_return_fire(after, unit),
    )


def _seen(after: Board, viewers: list[str], enemies: list[str]) -> dict[str, int]:
    """How many of each enemy are in view, nearest first.

    The nearest has a look of its own, which a shot at it will use again. The rest share one.
    """
    seen = Counter[str]()
    for units in (enemies[:1], enemies[1:]):
        if targets := [model for unit in units for model in after.members(unit)]:
            in_view = np.flatnonzero(after.crowd.sight(viewers, targets).visible.any(axis=0))
            seen.update(after.state.models[targets[index]].unit for index in in_view)
    return dict(seen)


def _walks(board: Board, order: Move) -> tuple[dict[str, Walk], float]:
    """And the most movement that any of them spends."""
    if order.pace == Pace.LEAP:
        return plan_leap(board, able(board, order.unit), order)
    paths = {model: path for model, path in order.paths.items() if len(path) > 1}
    if not paths:
        return {}, 0
    gait = squad(board, list(paths), Pace(order.pace)).gait
    walks = measure(board.table, list(paths.values()), gait)
    return dict(zip(paths, walks, strict=True)), max(walk.cost for walk in walks)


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


def _exposures(board: Board, order: Move, walks: Mapping[str, Walk]) -> tuple[Exposure, ...]:
    """Each stride is tried for the mover's head and chest, within range and arc."""
    if not walks or order.pace == Pace.FOLLOW_UP or not (alert := watchers(board, order.unit)):
        return ()
    crowd, found = board.crowd, []
    strides = crowd.of([model for model, walk in walks.items() for _ in walk.points])
    strides = strides.moved_to(np.concatenate([walk.points for walk in walks.values()]))
    for watcher in alert:
        try:
            firers = ready_firers(board, watcher, on_overwatch=True)
        except IllegalOrder:
            continue
        _, in_range, in_arc = can_bear(board, firers, strides)
        if not (bearing := in_range & in_arc).any():
            continue
        viewers, bystanders = crowd.of([f.id for f in firers]), crowd.apart_from(list(walks))
        bearing &= Sight(board.table, viewers, strides, bystanders, _HEAD_AND_CHEST).visible
        if stretches := tuple(_stretches(walks, bearing.any(axis=0))):
            found.append(Exposure(watcher, stretches))
    return tuple(found)


def _stretches(walks: Mapping[str, Walk], exposed: Bools) -> Iterator[Path]:
    first = 0
    for walk in walks.values():
        own = exposed[first : first + len(walk.points)].tolist()
        for is_exposed, run in groupby(range(len(own)), own.__getitem__):
            if is_exposed:
                indices = list(run)
                yield walk.path(max(indices[0] - 1, 0), max(indices[-1], 1))
        first += len(own)


def _return_fire(after: Board, unit: str) -> Chances:
    """With the enemy's counters as they will be when his turn has begun."""
    marks, members = after.state.marks, after.members(unit)
    lapsed = {name: dict[str, float]() for name in (*FOR_ONE_PLAYERS_TURN, *UNTIL_ITS_NEXT_TURN)}
    lapsed[Mark.SPEED] = {model: after.state.mark(Mark.SPEED, model) for model in members}
    lapsed[Mark.RECHARGING] = {at: wait - 1 for at, wait in marks.get(Mark.RECHARGING, {}).items()}
    theirs = after.with_state(replace(after.state, marks={**marks, **lapsed}))
    losses = total(
        shooting_odds(theirs, enemy, unit).kills for enemy in after.enemy_distances(unit)
    )
    most = len(members)
    return losses if len(losses) <= most else (*losses[:most], sum(losses[most:]))
