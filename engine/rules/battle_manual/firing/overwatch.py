"""Shooting in the enemy's movement. Each model on overwatch has one shot, within its arc."""

from contextlib import suppress
from functools import partial

from engine.actions import Action, mark
from engine.orders import IllegalOrder, Shoot
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import Firer, ready_firers
from engine.rules.battle_manual.firing.gunfire import fire
from engine.rules.battle_manual.firing.shooting import is_odd, named_guns, volley_offer
from engine.rules.battle_manual.firing.targeting import take_aim
from engine.rules.battle_manual.firing.volley import Volley, plan_volley
from engine.rules.battle_manual.special import Knack
from engine.rules.classic.codex import has
from engine.rules.classic.labels import shot_label
from engine.rules.classic.marks import Mark
from engine.rules.classic.overwatch import Passage, Shot, penalty


def screams(board: Board, unit: str) -> bool:
    """Whoever a banshee mask charges can neither fire at it nor run."""
    return any(has(board, model, Knack.BANSHEE_MASK) for model in board.members(unit))


def _choices(board: Board, unit: str) -> dict[str | None, str]:
    """The label of its plain shot, and by weapon that of each launcher. Nothing is thrown."""

    def list_them() -> dict[str | None, str]:
        guns = named_guns(board, unit).values()
        launchers = ((gun.id, shot_label(gun.weapon)) for gun in guns if gun.weapon.is_fitted)
        return dict([(None, "Fire"), *launchers])

    models = map(board.state.models.__getitem__, board.members(unit))
    kits = dict.fromkeys((model.profile, model.weapons) for model in models)
    return board.remember(("overwatch choices", *kits), list_them)


def watchful(board: Board, unit: str) -> list[Firer]:
    """Those who have a shot left, with a gun or a launcher."""
    firers = []
    for weapon in _choices(board, unit):
        with suppress(IllegalOrder):
            firers += ready_firers(board, unit, weapon=weapon)
    return firers


def overwatch_shots(board: Board, watcher: str, target: str, passage: Passage | None) -> list[Shot]:
    charged = passage and watcher in passage.charging
    if not board.state.mark(Mark.OVERWATCH, watcher) or (charged and screams(board, target)):
        return []
    choices = _choices(board, watcher).items()
    shots = (_shot(board, label, watcher, target, weapon, passage) for weapon, label in choices)
    return [shot for shot in shots if shot]


def _shot(
    board: Board, label: str, watcher: str, target: str, weapon: str | None, passage: Passage | None
) -> Shot | None:
    try:
        aim = take_aim(board, ready_firers(board, watcher, weapon=weapon), target)
    except IllegalOrder:
        return None
    harder = [each] if passage and (each := penalty(board, watcher, target, passage)) else []
    if not (volley := plan_volley(board, aim, harder, passage.speed if passage else None)).attacks:
        return None
    order = Shoot(watcher, target, weapon=weapon)
    offer = volley_offer(label, order, target, lambda: volley, is_odd(aim))
    return Shot(offer, partial(_open_fire, volley))


def _open_fire(volley: Volley, board: Board) -> Action[None]:
    yield from fire(board, volley, "overwatch")
    if not watchful(board, volley.unit):
        yield from mark(Mark.OVERWATCH, [volley.unit], 0)
