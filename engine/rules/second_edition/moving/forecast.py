"""A move's consequences, from the same plans that play will roll."""

import dataclasses
from collections.abc import Mapping

import numpy as np

from engine.events import Marked
from engine.forecast import Exposure, Forecast
from engine.orders import IllegalOrder, Move
from engine.rules.classic.marks import Mark
from engine.rules.classic.overwatch import watchers
from engine.rules.classic.paces import Pace, squad
from engine.rules.classic.phases import fire_in_reply
from engine.rules.classic.vehicles.convoy import BANDS, preview
from engine.rules.common.forecasting import Strides, arrived, outlook
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.firing.firers import ready_firers
from engine.rules.second_edition.firing.targeting import can_bear
from engine.rules.second_edition.moving.leaping import plan_leap
from engine.rules.second_edition.moving.travel import breaks_cover
from engine.rules.second_edition.squads import able
from engine.table.walking import Walk, measure

_UNDRIVEN = (Pace.WALK, Pace.RUN, Pace.JUMP, Pace.LEAP, Pace.STOREY, Pace.FOLLOW_UP)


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
    exposures = () if after.state.mark(Mark.HIDDEN, unit) else _exposures(board, order, walks)
    return outlook(board, unit, walks, after, fire_in_reply(after, unit), warnings, exposures)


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
    ran = Marked(Mark.RAN, {order.unit: order.pace == Pace.RUN})
    return arrived(board, order, walks).supposing(ran)


def _exposures(board: Board, order: Move, walks: Mapping[str, Walk]) -> tuple[Exposure, ...]:
    """Each stride is tried for the mover's head and chest, within range and arc."""
    if not walks or order.pace == Pace.FOLLOW_UP or not (alert := watchers(board, order.unit)):
        return ()
    found, strides = [], Strides(board, walks)
    for watcher in alert:
        try:
            firers = ready_firers(board, watcher, on_overwatch=True)
        except IllegalOrder:
            continue
        _, in_range, in_arc = can_bear(board, firers, strides.bodies)
        found += strides.exposure(watcher, [f.id for f in firers], in_range & in_arc)
    return tuple(found)
