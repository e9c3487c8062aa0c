"""Core 5.8: shooting in the enemy's turn."""

from functools import partial

from engine.actions import Action
from engine.events import Marked, Moved
from engine.orders import IllegalOrder, Shoot
from engine.rules.classic.codex import is_vehicle
from engine.rules.classic.marks import Mark
from engine.rules.classic.overwatch import Passage, Shot, penalty, standing_shot
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.firing.firers import ready_firers
from engine.rules.second_edition.firing.gunfire import fire
from engine.rules.second_edition.firing.shooting import volley_offer
from engine.rules.second_edition.firing.volley import Volley, plan_volley
from models.geometry import bearing


def overwatch_volley(
    board: Board, watcher: str, target: str, passage: Passage | None = None
) -> Volley | None:
    """The shot that a unit on overwatch has at this moment, if any."""
    if passage and watcher in passage.charging and board.state.mark(Mark.AFRAID, watcher):  # 8.2 a
        return None
    speed = passage.speed if passage else None
    try:
        firers = ready_firers(board, watcher, on_overwatch=True)
        volley = plan_volley(board, watcher, firers, target, speed=speed)
    except IllegalOrder:
        return None
    if passage and (harder := penalty(board, watcher, target, passage)):
        return plan_volley(board, watcher, firers, target, [harder], speed)
    return volley


def overwatch_shots(board: Board, watcher: str, target: str, passage: Passage | None) -> list[Shot]:
    if not (volley := overwatch_volley(board, watcher, target, passage)):
        return []
    return [Shot(volley_offer("Fire", Shoot(watcher, target), volley), partial(_open_fire, volley))]


def _open_fire(volley: Volley, board: Board) -> Action[None]:
    models, places, facings = board.state.models, {}, {}
    for attack in volley.attacks:
        firer = attack.firer
        at, aim = models[firer.id].at, attack.aimed_at and models[attack.aimed_at].at
        if at and aim and firer.may_turn:
            places[firer.id], facings[firer.id] = (at,), bearing(at, aim)
    if places:
        yield Moved(volley.unit, "turn", dict(places), facings)
    yield Marked(Mark.OVERWATCH, {volley.unit: 0})
    yield from fire(board, volley, "overwatch")
    if board.members(volley.unit) and is_vehicle(board, volley.unit):
        yield from standing_shot(board, volley.unit)  # its other guns may have other targets
