"""Shooting in the enemy's movement. Each model on overwatch has one shot, within its arc."""

from functools import partial

from engine.actions import Action, mark
from engine.orders import IllegalOrder, Shoot
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import ready_firers
from engine.rules.battle_manual.firing.gunfire import fire
from engine.rules.battle_manual.firing.shooting import is_odd, volley_offer
from engine.rules.battle_manual.firing.targeting import take_aim
from engine.rules.battle_manual.firing.volley import Volley, plan_volley
from engine.rules.battle_manual.special import Knack
from engine.rules.classic.codex import has
from engine.rules.classic.marks import Mark
from engine.rules.classic.overwatch import Passage, Shot, penalty


def screams(board: Board, unit: str) -> bool:
    """Whoever a banshee mask charges can neither fire at it nor run."""
    return any(has(board, model, Knack.BANSHEE_MASK) for model in board.members(unit))


def overwatch_shot(board: Board, watcher: str, target: str, passage: Passage | None) -> Shot | None:
    charged = passage and watcher in passage.charging
    if not board.state.mark(Mark.OVERWATCH, watcher) or (charged and screams(board, target)):
        return None
    try:
        aim = take_aim(board, ready_firers(board, watcher), target)
    except IllegalOrder:
        return None
    harder = [each] if passage and (each := penalty(board, watcher, target, passage)) else []
    if not (volley := plan_volley(board, aim, harder, passage.speed if passage else None)).attacks:
        return None
    offer = volley_offer("Fire", Shoot(watcher, target), target, lambda: volley, is_odd(aim))
    return Shot(offer, partial(_open_fire, volley))


def _open_fire(volley: Volley, board: Board) -> Action[None]:
    yield from fire(board, volley, "overwatch")
    try:
        ready_firers(board, volley.unit)
    except IllegalOrder:
        yield from mark(Mark.OVERWATCH, [volley.unit], 0)
