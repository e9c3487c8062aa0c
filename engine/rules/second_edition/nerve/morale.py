"""Core 8.1: break tests and rallying."""

import numpy as np

from engine.actions import Action, mark, roll
from engine.events import Noted, Wounded
from engine.rules.classic.codex import all_have, is_vehicle, troop_of
from engine.rules.classic.guessing import enemies_within
from engine.rules.classic.marks import Mark
from engine.rules.classic.temper import hated_by
from engine.rules.classic.traits import Trait
from engine.rules.classic.vehicles.squadrons import BATTERY_LEADERSHIP, guns_of_battery
from engine.rules.common.contact import in_combat
from engine.rules.common.marks import drop
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.moving.hiding import GUNSHOT
from engine.rules.second_edition.nerve.leaders import leadership, near_standard
from models.terrain.piece import Cover

BREAKING_SHARE = 0.25
HATRED_LEADERSHIP = 10


def _roll_under(unit: str, purpose: str, most: int) -> Action[int]:
    return sum((yield from roll(purpose, 2, need=f"{most} or less", about=unit)))


def leadership_test(board: Board, unit: str, purpose: str) -> Action[bool]:
    most = leadership(board, unit)
    return (yield from _roll_under(unit, purpose, most)) <= most


def next_to_test(board: Board) -> str | None:
    marks, units = board.state.marks, board.crowd.units
    made_to, mustered = marks.get(Mark.MUST_TEST, {}), marks.get(Mark.MUSTERED, {})
    tried = (u for u, left in units.items() if u in made_to or len(left) < mustered.get(u, 0))
    return next((unit for unit in tried if must_test(board, unit)), None)


def must_test(board: Board, unit: str) -> bool:
    """It has been made to, or a quarter of those who began this player's turn have fallen."""
    state, left = board.state, len(board.members(unit))
    mauled = left <= state.mark(Mark.MUSTERED, unit) * (1 - BREAKING_SHARE)
    due = state.mark(Mark.MUST_TEST, unit) or (mauled and not state.mark(Mark.TESTED, unit))
    return bool(left and due) and not state.mark(Mark.BROKEN, unit) and not is_vehicle(board, unit)


def _hates_the_enemy(board: Board, unit: str) -> bool:
    hated = hated_by(board, unit, board.members(unit))
    enemies = board.crowd.enemy_ids(board.side(unit)) if hated else []
    return any(troop_of(board, enemy).army in hated for enemy in enemies)


def break_test(board: Board, unit: str) -> Action[bool]:
    """Returns whether the unit holds. One that breaks is left ROUTING, to flee at once."""
    name = board.name(unit)
    yield from mark(Mark.TESTED, [unit])
    yield from drop(board, unit, Mark.MUST_TEST)
    most = HATRED_LEADERSHIP if _hates_the_enemy(board, unit) else leadership(board, unit)
    most += BATTERY_LEADERSHIP * bool(guns_of_battery(board, unit))  # 2.3 d
    holds = (yield from _roll_under(unit, "break test", most)) <= most
    if not holds and not board.state.mark(Mark.RETESTED, unit) and near_standard(board, unit):
        yield from mark(Mark.RETESTED, [unit])
        holds = (yield from _roll_under(unit, "break test again, for the standard", most)) <= most
    if holds:
        yield Noted(f"{name} holds its nerve.", unit)
    elif all_have(board, unit, Trait.SHAKEN_FIRST) and not board.state.mark(Mark.SHAKEN, unit):
        yield from mark(Mark.SHAKEN, [unit])
        yield Noted(f"{name} is shaken, and will not advance.", unit)
    else:
        yield from breaks(board, unit)
    return holds


def breaks(board: Board, unit: str, *, panic: bool = False) -> Action[None]:
    """With `panic` it flees straight away from the enemy, even out of cover."""
    if board.state.mark(Mark.FRENZIED, unit) and in_combat(board, unit):  # 8.5 e
        yield from mark(Mark.FRENZY_SPENT, [unit])
    yield from drop(board, unit, Mark.OVERWATCH, Mark.SHAKEN, Mark.FRENZIED, Mark.MUST_TEST)
    for name in (Mark.BROKEN, Mark.ROUTING, *[Mark.PANICKED] * panic):
        yield from mark(name, [unit])
    yield Noted(f"{board.name(unit)} breaks.", unit)


def in_cover(board: Board, unit: str) -> bool:
    """At least half of the unit is in cover from, or out of sight of, every enemy in gunshot."""
    ours, enemies = board.members(unit), list(enemies_within(board, unit, GUNSHOT))
    in_the_open = np.zeros(len(ours), bool)
    for units in filter(None, (enemies[:1], enemies[1:5], enemies[5:])):  # the nearest settle most
        sight = board.crowd.sight([id for enemy in units for id in board.members(enemy)], ours)
        in_the_open |= (sight.visible & (sight.cover == Cover.NONE)).any(axis=0)
        if in_the_open.mean() > 0.5:
            return False
    return True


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
    name, most = board.name(unit), leadership(board, unit)
    yield from mark(Mark.TRIED_TO_RALLY, [unit])
    if reason := why_it_cannot_rally(board, unit):
        yield Noted(f"{name} cannot rally: {reason}.", unit)
        return
    score = yield from _roll_under(unit, "to rally", most)
    if score == 12:  # 8.1.2
        yield Noted(f"{name} loses heart altogether and quits the field.", unit)
        for model in board.members(unit):
            yield Wounded(model, 0, "cowardice")
    elif score <= max(most, 2):
        yield from drop(board, unit, Mark.BROKEN, Mark.SHAKEN, Mark.MUST_TEST)
        yield Noted(f"{name} rallies{', and takes an extra turn' * (score == 2)}.", unit)
        yield from mark(Mark.BRAVE, [unit] * (score == 2))  # 8.1.1
    else:
        yield Noted(f"{name} fails to rally.", unit)
