"""A move's consequences, from the same plans that play will roll."""

import dataclasses
from collections.abc import Mapping

import numpy as np
from msgspec.structs import replace

from engine.forecast import Exposure, Forecast
from engine.orders import IllegalOrder, Move
from engine.rules.battle_manual.armoury import crossing
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import ready_firers
from engine.rules.battle_manual.firing.lookout import Sightlines, is_large, lookout
from engine.rules.battle_manual.firing.overwatch import watchful
from engine.rules.battle_manual.firing.targeting import can_bear
from engine.rules.battle_manual.moving.movement import facings_for, turned
from engine.rules.battle_manual.moving.paces import squad
from engine.rules.classic.overwatch import watchers
from engine.rules.classic.paces import Pace
from engine.rules.classic.phases import fire_in_reply
from engine.rules.classic.vehicles.convoy import BANDS, preview
from engine.rules.common.forecasting import Strides, arrived, outlook
from engine.rules.common.moves import walks_along
from engine.table.walking import Walk
from models.geometry import as_points

_ON_FOOT = (Pace.WALK, Pace.JUMP, Pace.FOLLOW_UP)


def forecast(board: Board, order: Move) -> Forecast | None:
    """None for a move that does not go on foot or drive from where the models stand."""
    unit, members = order.unit, board.members(order.unit)
    if order.pace in BANDS:
        return _outlook(board, order, *driven) if (driven := preview(board, order)) else None
    if order.pace not in _ON_FOOT or not members or not order.paths.keys() <= set(members):
        return None
    standing = zip(members, as_points(board.crowd.of(members).at), strict=True)
    paths = [order.paths.get(model, (at,)) for model, at in standing]
    everyone = walks_along(members, squad(board, members, Pace(order.pace)), paths)
    walks = {model: walk for model, walk in everyone.items() if model in order.paths}
    if any(np.isinf(walk.cost) for walk in walks.values()):
        return None
    facings = facings_for(board, order, everyone)
    after = arrived(board, replace(order, facings=facings), walks).supposing(turned(board, facings))
    return _outlook(board, order, walks, after, _guns_silenced(board, after, unit))


def _guns_silenced(board: Board, after: Board, unit: str) -> list[str]:
    def guns(when: Board) -> set[str]:
        try:
            return {gun.holder for firer in ready_firers(when, unit) for gun in firer.guns}
        except IllegalOrder:
            return set()

    lost = len(guns(board) - guns(after)) * (board.state.phase == "movement")
    return [f"Move-or-fire weapons that would lose their shot: {lost}."] * bool(lost)


def _outlook(
    board: Board, order: Move, walks: Mapping[str, Walk], after: Board, warnings: list[str]
) -> Forecast:
    pace = Pace.DRIVE if order.pace in BANDS else Pace(order.pace)
    planned, walks = walks, crossing.foreseen(board, pace, walks)
    if cut := {model: walk for model, walk in walks.items() if walk is not planned[model]}:
        paths = {model: walk.waypoints for model, walk in cut.items()}
        facings = {model: after.state.models[model].facing for model in after.members(order.unit)}
        after = arrived(after, replace(order, paths=paths, facings=facings), cut)
        warnings = [*warnings, f"A field cuts the move short for {len(cut)} of them."]
    warnings = [
        *warnings,
        *(f"It leads into the {kind}." for kind in crossing.perils(board, walks)),
    ]
    exposures, losses = _exposures(board, order, walks), fire_in_reply(after, order.unit)
    found = outlook(board, order.unit, walks, after, losses, warnings, exposures)
    views = {unit: lookout(after, order.unit, unit).visible.any(axis=0) for unit in found.seen}
    seen = {unit: int(view.sum()) for unit, view in views.items() if view.any()}
    return dataclasses.replace(found, seen=seen)


def _exposures(board: Board, order: Move, walks: Mapping[str, Walk]) -> list[Exposure]:
    if not walks or order.pace == Pace.FOLLOW_UP or not (alert := watchers(board, order.unit)):
        return []
    found, strides, movers = [], Strides(board, walks), list(walks)
    for watcher in alert:
        if not (firers := watchful(board, watcher)):
            continue
        _, in_range, in_arc = can_bear(board, firers, strides.bodies)
        ids = [firer.id for firer in firers]
        ours, large = board.crowd.of(ids), is_large(board, ids[0]) or is_large(board, movers[0])
        lines = Sightlines(board, ours, strides.bodies, in_range & in_arc, large, gone=movers)
        found += strides.exposure(watcher, ids, lines.clear)
    return found
