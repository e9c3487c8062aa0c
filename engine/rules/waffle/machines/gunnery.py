"""Which of a vehicle's guns can fire, how well, and what its passengers can."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from engine.rules.waffle.attacks.wounds import lone_hit
from engine.rules.waffle.codex import Board, Weapon, kit_of, troop_of
from engine.rules.waffle.extension import is_aloft
from engine.rules.waffle.firing.guns import blow_of, is_relentless, is_unsteady, own_guns, reach
from engine.rules.waffle.machines import armour, condition
from engine.rules.waffle.machines.condition import Speed, Token, card_of
from engine.rules.waffle.machines.schema import Type
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.terms import Gun, Occasion
from engine.rules.waffle.traits import Trait
from engine.table.bodies import TOLERANCE
from engine.table.sight import in_arc

EVERY_GUN = 99
ZOOMING_GUNS = 4
_AT_FULL_SKILL = {False: (EVERY_GUN, 1, 0), True: (EVERY_GUN, EVERY_GUN, 2)}  # by fast, and speed
APART = "/apart"  # ends the slot of a gun that is fired by itself, whatever the others do
MODELS_UNDER_A_MARKER = 3  # a guess, for ranking guns


def mounted(board: Board, model: str, occasion: Occasion = Occasion.SHOOTING) -> list[Gun]:
    """Each one's slot is "model/index", by its place in the kit. A walker turns to react."""
    state, card, places = board.state, card_of(board, model), condition.mounted_guns(board, model)
    turns = occasion.is_reaction and not condition.is_immobile(board, model)
    guns = []
    for gun in own_guns(board, model):
        index = places[int(gun.slot.rpartition("/")[2])]
        slot, mount = f"{model}/{index}", card.mount(index)
        spent = not occasion.is_reaction and state.mark(Token.GUN_FIRED, slot)
        if not spent and not state.mark(Token.GUN_LOST, slot):
            arc = (state.models[model].facing + mount.bearing, mount.arc)
            guns.append(replace(gun, slot=slot, arc=None if turns or mount.arc == 360 else arc))
    return guns


def has_a_spirit(board: Board, model: str) -> bool:
    """Power of the Machine Spirit, if it has not yet been used for a separate shot."""
    spent = board.state.mark(Token.SPLIT, board.state.models[model].unit)
    return Trait.MACHINE_SPIRIT in kit_of(board, model).traits and not spent


def at_full_skill(board: Board, model: str, speed: Speed) -> int:
    """How many of its guns need not snap fire."""
    card, spirit = card_of(board, model), has_a_spirit(board, model)
    unit = board.state.models[model].unit
    if condition.is_rattled(board, model) or is_unsteady(board, unit):
        return spirit
    if card.is_a(Type.WALKER, Type.HEAVY, Type.SUPER_HEAVY):
        return EVERY_GUN
    if condition.is_zooming(board, unit):
        return ZOOMING_GUNS + spirit
    return _AT_FULL_SKILL[card.is_a(Type.FAST, Type.HOVER)][speed] + spirit


def _promise(board: Board, gun: Gun, target: str) -> float:
    """Roughly what it would do, which is nothing if the target is out of its arc or range."""
    members, own = board.members(target), board.crowd.of([gun.model])
    bodies = board.crowd.of(members)
    gaps = own.gaps(bodies)[0]
    if gun.arc:
        gaps = np.where(in_arc(own, np.array(gun.arc[:1]), bodies, gun.arc[1])[0], gaps, np.inf)
    if gaps.min() > reach(board, gun) + TOLERANCE:
        return 0
    victim, blow = members[int(gaps.argmin())], blow_of(board, gun, float(gaps.min()))
    if troop_of(board, victim).vehicle:
        each = armour.share_destroyed(board, victim, armour.strike(board, victim, blow))
    else:
        caught = min(len(members), MODELS_UNDER_A_MARKER) if blow.area else 1
        each = lone_hit(board, victim, blow).wounds(1)[1] * caught
    return round(each * gun.weapon.shots, 6) + 1e-9


def steady_slots(board: Board, model: str, target: str) -> set[str]:
    """The best guns for the target have the full skill. Ordnance takes it from all the rest."""
    guns, spirit = mounted(board, model), has_a_spirit(board, model)
    allowed = at_full_skill(board, model, condition.speed_of(board, model))
    jolts = not card_of(board, model).is_a(Type.SUPER_HEAVY)
    heavy = {gun.slot for gun in guns if jolts and gun.weapon.kind in armour.HEAVY_ROUNDS}
    if not allowed or (allowed >= len(guns) and not heavy):
        return {gun.slot for gun in guns if allowed}
    promise: dict[str, float] = {}
    for gun in guns:
        question = ("gun's promise", gun.slot, gun.id, target)
        own = board.crowd.remember(question, partial(_promise, board, gun, target))
        promise[gun.slot] = max(promise.get(gun.slot, 0), own)
    ranked = sorted(promise, key=lambda slot: -promise[slot])
    light = [slot for slot in ranked if slot not in heavy][:allowed]
    shell = [slot for slot in ranked if slot in heavy and promise[slot]][:1]
    choices = [light, shell + light[: min(allowed - 1, spirit)]]
    return set(max(choices, key=lambda slots: sum(promise[slot] for slot in slots)))


@lru_cache(maxsize=64)
def _skyward(weapon: Weapon) -> Weapon:
    return weapon.but(special=(*weapon.special, Trait.SKYFIRE))


def trained_on(board: Board, gun: Gun, target: str) -> Gun:
    """A zooming flyer has Skyfire when it wants it."""
    if condition.is_zooming(board, board.state.models[gun.model].unit) and is_aloft(board, target):
        gun = replace(gun, weapon=_skyward(gun.weapon))
    if gun.slot.endswith(APART):
        return gun
    question = ("steady slots", gun.model, target)
    steady = board.for_now(question, lambda: steady_slots(board, gun.model, target))
    return gun if gun.slot in steady else replace(gun, snap=True)


def at_a_standing_target(board: Board, guns: Iterable[Gun]) -> list[Gun]:
    """For a piece of scenery, at which a vehicle's strongest guns have the full skill."""
    left: dict[str, int] = {}
    ready = []
    for gun in sorted(guns, key=lambda gun: -gun.weapon.strength_for(1)):
        card = troop_of(board, gun.model).vehicle
        usual = (
            at_full_skill(board, gun.model, condition.speed_of(board, gun.model))
            if card
            else EVERY_GUN
        )
        allowed = left.get(gun.model, usual)
        ready.append(gun if allowed > 0 else replace(gun, snap=True))
        jolts = card and gun.weapon.kind in armour.HEAVY_ROUNDS and not card.is_a(Type.SUPER_HEAVY)
        left[gun.model] = 0 if jolts else allowed - 1
    return ready


def fire_points(board: Board, carrier: str) -> int:
    card = card_of(board, carrier)
    return card.carries if card.is_a(Type.OPEN_TOPPED) else card.fire_points


def why_passengers_cannot_fire(board: Board, carrier: str) -> str:
    state = board.state
    if not fire_points(board, carrier):
        return "its transport has no fire points"
    if state.mark(Token.FLAT_OUT, state.models[carrier].unit):
        return "its transport went flat out"
    smoked = state.turn and state.mark(Token.SMOKE_USED, carrier) == state.turn
    return "its transport used its smoke launchers" if smoked else ""


def through_a_fire_point(board: Board, gun: Gun) -> Gun:
    speed = condition.speed_of(board, gun.carrier)
    moved = gun.moved or (bool(speed) and not is_relentless(board, gun.model))
    return replace(gun, moved=moved, snap=speed is Speed.CRUISING)


def free_fire_points(board: Board, carrier: str) -> int:
    """Those that nobody has used in this turn."""
    users = map(board.state.models.__getitem__, board.state.marks.get(Mark.AT_A_FIRE_POINT, ()))
    return max(fire_points(board, carrier) - sum(each.aboard == carrier for each in users), 0)


def from_fire_points(board: Board, unit: str, carrier: str) -> list[Gun]:
    """Whoever has one keeps it, and the strongest guns take those that are free."""
    state, free = board.state, free_fire_points(board, carrier)
    armed = list(filter(None, (own_guns(board, m.id, carrier) for m in state.survivors(unit))))
    armed.sort(
        key=lambda guns: -max(gun.weapon.strength_for(1) * (not gun.weapon.grenade) for gun in guns)
    )
    placed = [guns for guns in armed if state.mark(Mark.AT_A_FIRE_POINT, guns[0].model)]
    placed += [guns for guns in armed if guns not in placed][:free]
    return [through_a_fire_point(board, gun) for guns in placed for gun in guns]
