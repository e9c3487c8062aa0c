"""Core 8.1: break tests and rallying."""

import numpy as np

from engine.actions import Action, mark, roll
from engine.events import Marked, Noted, Wounded
from engine.rules.second_edition.codex import Board, troop_of
from engine.rules.second_edition.marks import Mark
from models.terrain.piece import Cover

BREAKING_SHARE = 0.25


def leadership(board: Board, unit: str) -> int:
    return max(troop_of(board, model).leadership for model in board.members(unit))


def _roll_leadership(board: Board, unit: str, purpose: str) -> Action[int]:
    return sum((yield from roll(purpose, 2, need=f"{leadership(board, unit)} or less")))


def leadership_test(board: Board, unit: str, purpose: str) -> Action[bool]:
    return (yield from _roll_leadership(board, unit, purpose)) <= leadership(board, unit)


def must_test(board: Board, unit: str) -> bool:
    """A quarter of those who began this player's turn have fallen, and it has not tested yet."""
    state, left = board.state, len(board.members(unit))
    began = state.mark(Mark.MUSTERED, unit)
    excused = state.mark(Mark.TESTED, unit) or state.mark(Mark.BROKEN, unit)
    return 0 < left <= began * (1 - BREAKING_SHARE) and not excused


def break_test(board: Board, unit: str) -> Action[bool]:
    """Returns whether the unit holds. One that breaks is left ROUTING, to flee at once."""
    yield from mark(Mark.TESTED, [unit])
    if (yield from leadership_test(board, unit, "break test")):
        yield Noted(f"{board.name(unit)} holds its nerve.", unit)
        return True
    if board.state.mark(Mark.OVERWATCH, unit):
        yield Marked(Mark.OVERWATCH, {unit: 0})
    troops = [troop_of(board, model) for model in board.members(unit)]
    steady = all(any(rule.shaken_first for rule in troop.rules) for troop in troops)
    if steady and not board.state.mark(Mark.SHAKEN, unit):
        yield from mark(Mark.SHAKEN, [unit])
        yield Noted(f"{board.name(unit)} is shaken, and will not advance.", unit)
    else:
        yield Marked(Mark.SHAKEN, {unit: 0})
        yield from mark(Mark.BROKEN, [unit])
        yield from mark(Mark.ROUTING, [unit])
        yield Noted(f"{board.name(unit)} breaks.", unit)
    return False


def in_cover(board: Board, unit: str) -> bool:
    """At least half of the unit is in cover from, or out of sight of, every enemy."""
    sight = board.crowd.sight(board.crowd.enemy_ids(board.side(unit)), board.members(unit))
    in_the_open = (sight.visible & (sight.cover == Cover.NONE)).any(axis=0)
    return bool(in_the_open.mean() <= 0.5)


def why_it_cannot_rally(board: Board, unit: str) -> str:
    state = board.state
    if len(board.members(unit)) <= len(state.units[unit].models) * BREAKING_SHARE:
        return "too few are left"
    if state.mark(Mark.FLED, unit):
        return "it fled this turn"
    if not in_cover(board, unit):
        return "it is not in cover"
    ours = board.crowd.of(board.members(unit))
    if friends := [other for other in board.units_of(board.side(unit)) if other != unit]:
        gaps = [ours.gaps(board.crowd.of(board.members(other))).min() for other in friends]
        if state.mark(Mark.BROKEN, friends[int(np.argmin(gaps))]):
            return "its nearest friends are broken too"
    return ""


def rally(board: Board, unit: str) -> Action[None]:
    name = board.name(unit)
    if reason := why_it_cannot_rally(board, unit):
        yield Noted(f"{name} cannot rally: {reason}.", unit)
        return
    score = yield from _roll_leadership(board, unit, "to rally")
    if score == 12:  # 8.1.2
        yield Noted(f"{name} loses heart altogether and quits the field.", unit)
        for model in board.members(unit):
            yield Wounded(model, 0, "cowardice")
    elif score <= leadership(board, unit):
        yield Marked(Mark.BROKEN, {unit: 0})
        yield Marked(Mark.SHAKEN, {unit: 0})
        yield Noted(f"{name} rallies.", unit)
    else:
        yield Noted(f"{name} fails to rally.", unit)
