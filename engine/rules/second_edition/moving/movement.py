"""Core 4.5: the remaining moves, and the checks that any ordered move must pass."""

from collections.abc import Iterator

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.orders import Move
from engine.rules.classic.buildings.sites import house_of, indoors
from engine.rules.classic.marks import Mark
from engine.rules.classic.movement import carry_out, checked, move_offer
from engine.rules.classic.paces import KEEP_AWAY, Pace
from engine.rules.classic.vehicles.condition import is_driven
from engine.rules.common.marks import first_reason
from engine.rules.common.moves import (
    could_jump,
    turning_offer,
)
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.moving.hiding import is_large
from engine.rules.second_edition.moving.paces import RUNNING_ROOM
from engine.rules.second_edition.squads import able
from engine.table.bodies import TOLERANCE
from engine.table.walking import Walk

CANNOT_MOVE = {
    Mark.ACTED: "it has moved",
    Mark.CHARGING: "it charged",
    Mark.OVERWATCH: "it is on overwatch",
    Mark.BROKEN: "it is broken",
    Mark.DAUNTED: "it is rooted by fear",
    Mark.STUPID: "it is confused",
}


def _why_it_cannot_move(board: Board, unit: str) -> str:
    reason = first_reason(board, unit, CANNOT_MOVE)
    if not (reason or able(board, unit) or _walkers(board, unit)):
        reason = "it is in combat, or otherwise busy"
    return reason and f"{board.name(unit)} cannot move: {reason}."


def may_move(board: Board, unit: str) -> bool:
    return not is_driven(board, unit) and not _why_it_cannot_move(board, unit)


def _walkers(board: Board, unit: str) -> list[str]:
    """6.4: a large model may simply push its way out of a combat."""
    free, state = able(board, unit), board.state
    large = (m for m in board.members(unit) if m not in free and is_large(board, m))
    pushing = [m for m in large if not state.mark(Mark.BUSY, m) + state.mark(Mark.INCAPACITATED, m)]
    return [model for model in board.members(unit) if model in free or model in pushing]


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not board.members(unit) or is_driven(board, unit):
        return
    if reason := _why_it_cannot_move(board, unit):
        yield Deed.refused("Move", Intent.MOVE, Move(unit, Pace.WALK), reason)
        return
    models = _walkers(board, unit)

    def act(order: Move) -> Action[None]:
        return _move(board, order, checked(board, order, models))

    def going(label: str, intent: Intent, pace: Pace) -> Deed:
        return Deed(move_offer(board, label, intent, models, pace), act, Move(unit, pace))

    yield going("Move", Intent.MOVE, Pace.WALK)
    if next(iter(board.enemy_distances(unit).values()), np.inf) <= RUNNING_ROOM + TOLERANCE:
        reason = f'It cannot run with an enemy within {RUNNING_ROOM:g}".'
        yield Deed.refused("Run", Intent.DASH, Move(unit, Pace.RUN), reason)
    elif house_of(board, models):
        yield Deed.refused("Run", Intent.DASH, Move(unit, Pace.RUN), "Nobody may run indoors.")
    else:
        yield going("Run", Intent.DASH, Pace.RUN)
    if could_jump(board, models):
        yield going("Jump down", Intent.OTHER, Pace.JUMP)
    yield Deed(turning_offer(board, unit, Pace.WALK, models), act)
    yield Deed(Offer("Stand", Intent.HOLD, Move(unit, Pace.WALK)), act)


WALKING = Activity(may_move, _deeds)


def why_barred(board: Board, order: Move) -> str:
    if board.state.mark(Mark.SHAKEN, order.unit):
        return "A shaken unit will not move toward the enemy."
    ends = np.array([path[-1] for path in order.paths.values()])
    if order.pace == Pace.STOREY or indoors(board, ends).any():
        return "Indoors a unit must not run, pass the next floor, or come too near the enemy."
    if order.pace == Pace.RUN:
        return f'A running unit must halt {RUNNING_ROOM:g}" from the enemy.'
    return KEEP_AWAY


def _move(board: Board, order: Move, walks: dict[str, Walk]) -> Action[None]:
    yield from mark(Mark.ACTED, [order.unit])
    if order.pace == Pace.RUN:
        yield from mark(Mark.RAN, [order.unit])
    yield from carry_out(board, order, walks)
