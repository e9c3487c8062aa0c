"""Carrying out a move, stride by stride where overwatch, gas or a fall may interrupt it."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import count, takewhile

from engine.actions import Action
from engine.rules.classic.codex import Board, edition
from engine.rules.classic.overwatch import Passage, offer_shot, shots_at, watchers
from engine.rules.classic.paces import Pace
from engine.rules.common.march import March
from engine.table.walking import Walk


def travel(
    board: Board,
    unit: str,
    pace: Pace,
    walks: Mapping[str, Walk],
    facings: Mapping[str, float],
    charging: Sequence[str] = (),
    rate: float = 0,
) -> Action[dict[str, Walk]]:
    """Moves the models along their walks to these facings, and returns how far each got.

    A vehicle gives its own `rate`.
    """
    rules, going = edition(board), any(walk.cost > 0.01 for walk in walks.values())
    if going:
        walks = yield from rules.set_off(board, unit, pace, walks)
    marching = dict(walks)
    march = March(board, unit, pace, marching, facings, timed=rules.is_timed(board, unit, pace))
    alert = watchers(board, unit) if going and pace is not Pace.FOLLOW_UP else []
    passage, tested = None, None
    if alert:
        start, whole = board.with_state(board.state), march.to(march.strides)
        rate = rules.seen_speed(rate or rules.rate(board, list(walks), pace), walks)
        passage = Passage(start, cache(lambda: start.supposing(whole)), rate, charging)

    def is_stopped_at(stride: int) -> Action[bool]:
        nonlocal tested
        yield from march.take_falls(stride)
        if hazard := rules.waylay(board, marching, stride):
            yield from march.advance(stride)
            marching.update((yield from hazard))
        there = board.supposing(march.to(stride)) if alert else board
        for watcher in list(alert):
            if there.members(unit) and (shots := shots_at(there, watcher, unit, passage)):
                yield from march.advance(stride)
                before = board.with_state(board.state)
                if not (yield from offer_shot(board, watcher, shots, moving=True)):
                    alert.remove(watcher)
                if _is_upset(before, board, marching):
                    return True
                there = board
        if board.state is not tested and (yield from rules.falters(board, unit)):
            return True
        tested = board.state
        return False

    for stride in takewhile(lambda n: any(n < len(w.points) for w in marching.values()), count()):
        if (yield from is_stopped_at(stride)):
            yield from march.halt()
            break
    else:
        yield from march.advance(march.strides)
    yield from rules.passed(board, walked := march.walked())
    return walked


def _is_upset(before: Board, board: Board, marching: dict[str, Walk]) -> bool:
    """A shot that throws anyone aside, pins a mover or changes the table spoils the planned walks.

    Those who were thrown are taken out of the march, and stay where they landed.
    """
    earlier, held = before.state.models, edition(board).is_held
    thrown = [id for id, now in board.state.models.items() if now.at and now.at != earlier[id].at]
    present = [id for id in marching if board.state.models[id].at]
    pinned = any(held(board, id) and not held(before, id) for id in present)
    for id in thrown:
        marching.pop(id, None)
    return bool(thrown) or pinned or board.table is not before.table
