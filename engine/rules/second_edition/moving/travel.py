"""Carrying out a move, stride by stride where overwatch or a fall may interrupt it."""

from collections.abc import Mapping, Sequence
from functools import cache

from engine.actions import Action
from engine.rules.common.march import March
from engine.rules.second_edition.codex import Board, troop_of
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
from engine.table.walking import Walk
from models.geometry import lengths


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
    march = March(board, unit, pace, walks, facings, timed=pace is not Pace.FOLLOW_UP)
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
        yield from march.take_falls(stride)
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
