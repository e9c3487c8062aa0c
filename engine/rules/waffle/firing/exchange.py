"""A shooting attack from the Jink to step 8, the Reaction to Shooting."""

from collections.abc import Sequence
from functools import partial

from engine.actions import Action, Intent, Offer, choose, mark, roll
from engine.activities import Activity, Deed, phase_prompt, take_one
from engine.events import Noted
from engine.orders import Declare, IllegalOrder, Order, Shoot
from engine.rules.common.lookups import worth_of_each
from engine.rules.waffle import nerve
from engine.rules.waffle.codex import Board
from engine.rules.waffle.extension import forbidden
from engine.rules.waffle.firing.aiming import (
    BEST,
    Aim,
    Preference,
)
from engine.rules.waffle.firing.guns import ready_guns, take_fire_points
from engine.rules.waffle.firing.shooting import take_aim, volley_offer, volley_worth
from engine.rules.waffle.firing.volley import Outcome, Volley, plan_volley
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.terms import Act, Occasion
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import (
    all_have,
    any_has,
    initiative,
    locked_with,
    until_it_has_acted,
)

WORTH_A_JINK = 0.2  # of its models, expected to be lost


def fire(
    board: Board, volley: Volley, wish: Preference = BEST, *, provokes: bool = True
) -> Action[None]:
    """A whole shooting attack: any Jink, the shots, the tests that they cause, and reactions."""
    aim, before = volley.aim, {unit: len(models) for unit, models in board.crowd.units.items()}
    unit, target, occasion = aim.unit, aim.target, aim.occasion
    if (yield from _jinks(board, volley)):
        volley = plan_volley(board, unit, aim.guns, target, occasion, wish)
    if occasion in _OCCASIONS:
        yield Noted(f"{board.name(unit)} {_OCCASIONS[occasion]}.", unit)
    yield from take_fire_points(board, (shot.gun.model for shot in volley.shots))
    outcome = yield from volley.resolve(board)
    for struck, traits in outcome.hit.items():
        if Trait.BLIND in traits and struck != unit and board.members(struck):
            yield from dazzle(board, struck)
    if occasion in (Occasion.OVERWATCH, Occasion.FIERY_CHARGE):
        return
    manned = any(gun.model for gun in aim.guns)
    terror = int(manned and any_has(board, unit, Trait.TERROR))
    thinned = [other for other, models in before.items() if len(board.members(other)) < models]
    yield from mark(Mark.TERRIFIED, thinned * terror)
    if aim.into_combat:
        yield from mark(
            Mark.BETRAYED, (u for u in thinned if u != unit and board.side(u) == board.side(unit))
        )
    if occasion is Occasion.SUPPRESSION:
        yield from _suppress(board, aim, outcome, terror)
    pins = any(Trait.PINNING in shot.blow.traits for shot in volley.shots)
    if pins and not board.state.mark(Mark.PIN_TESTED, f"{unit}/{target}"):
        yield from mark(Mark.PIN_TESTED, [f"{unit}/{target}"])
        pinned = yield from nerve.pinning_test(board, target, terror)
        if pinned and manned and board.state.mark(Mark.ACTIVE, unit):
            yield from mark(Mark.JUST_PINNED, [target])
    for struck in outcome.hit if provokes and occasion is not Occasion.RETURN_FIRE else ():
        if board.side(struck) != board.side(unit):
            yield from react_to_shooting(board, struck, unit)


_OCCASIONS = {
    Occasion.SUPPRESSION: "lays down suppressive fire",
    Occasion.RETURN_FIRE: "returns fire",
    Occasion.FIERY_CHARGE: "makes a Fiery Charge",
}


def _jinks(board: Board, volley: Volley) -> Action[bool]:
    target, state = volley.aim.target, board.state
    if volley.aim.occasion is Occasion.FIERY_CHARGE or state.mark(Mark.JINKING, target):
        return False
    if not all_have(board, target, Trait.JINK) or forbidden(board, target, Act.JINK):
        return False
    danger = volley_worth(board, volley) / worth_of_each(board, target) / len(board.members(target))
    options = {"steady": "Hold steady", "jink": "Jink: a 4+ cover save, but then only snap shots"}
    question = f"{board.name(target)} is under fire from {board.name(volley.aim.unit)}. Jink?"
    advised = "jink" if danger >= WORTH_A_JINK else None
    if (yield from choose(board.side(target), question, options, advised)) != "jink":
        return False
    yield from mark(Mark.JINKING, [target])
    yield from until_it_has_acted(board, Mark.SNAP_SHOTS, target)
    yield Noted(f"{board.name(target)} jinks.", target)
    return True


def initiative_test(board: Board, unit: str, purpose: str) -> Action[bool]:
    need = min(initiative(board, unit), 5)
    (face,) = yield from roll(purpose, need=f"{need} or less", about=unit)
    return face <= need


def dazzle(board: Board, unit: str) -> Action[None]:
    """What has no Initiative has no eyes to avert."""
    if initiative(board, unit) and not (
        yield from initiative_test(board, unit, "to avert its eyes")
    ):
        yield from until_it_has_acted(board, Mark.BLINDED, unit)
        yield Noted(f"{board.name(unit)} is blinded.", unit)


def _suppress(board: Board, aim: Aim, outcome: Outcome, terror: int) -> Action[None]:
    target, wounds = aim.target, sum(aim.victims.wounds) - sum(outcome.spared)
    share = outcome.spared.count(0) / len(outcome.spared)
    yield Noted(f"{board.name(target)} would have suffered {wounds} of those wounds.", target)
    if share >= nerve.QUARTER and not any_has(board, target, Trait.SHOCK_TROOPS):
        yield from nerve.falter(board, target, share, wounds + terror)


def may_react(board: Board, unit: str, spent: Mark) -> bool:
    if not board.members(unit) or board.state.mark(spent, unit) or locked_with(board, unit):
        return False
    return not (
        any_has(board, unit, Trait.SLOW_AND_PURPOSEFUL) or forbidden(board, unit, Act.REACT)
    )


def reaction_shot(board: Board, unit: str, foe: str, occasion: Occasion, spent: Mark) -> Deed:
    """Return Fire or Overwatch, which is refused if no snap shot can be made."""
    label, order = occasion.capitalize(), Shoot(unit, foe)
    try:
        aim = take_aim(board, unit, ready_guns(board, unit, occasion), foe, occasion)
        volley = Volley(aim, aim.shots())
    except IllegalOrder as refusal:
        return Deed.refused(label, Intent.ATTACK, order, refusal)

    def act(_: Order) -> Action[None]:
        yield from mark(spent, [unit])
        yield from fire(board, volley)

    return Deed(volley_offer(label, order, volley), act)


def offer_reactions(board: Board, unit: str, deeds: Sequence[Deed], question: str) -> Action[None]:
    activity = Activity(lambda *_: True, lambda *_: iter(deeds))
    yield from take_one(phase_prompt(board, [unit], [activity], question, "No reaction"))


def react_to_shooting(board: Board, unit: str, attacker: str) -> Action[None]:
    if not may_react(board, unit, Mark.SHOT_REACTION):
        return
    carrier = next((m.aboard for m in board.state.survivors(attacker) if m.aboard), None)
    foe = board.state.models[carrier].unit if carrier else attacker
    deeds = [reaction_shot(board, unit, foe, Occasion.RETURN_FIRE, Mark.SHOT_REACTION)]
    if nerve.may_go_to_ground(board, unit):
        note = 'It may run D6". Then it has +1 cover, but loses its next move and snap fires.'
        worth, order = partial(_dive_worth, board, unit), Declare(unit, "dive for cover")
        offer = Offer("Dive for cover", Intent.OTHER, order, worth=worth, details=lambda: [note])
        deeds.append(Deed(offer, lambda _: nerve.dive_for_cover(board, unit)))
    question = f"{board.name(unit)} is hit by {board.name(attacker)}, and may react."
    yield from offer_reactions(board, unit, deeds, question)


def _dive_worth(board: Board, unit: str) -> float:
    """A dive costs the next activation, so it pays when there is none, or little to do in it."""
    state, models = board.state, len(board.members(unit))
    done = state.mark(Mark.FINISHED, unit) and state.turn >= board.scenario.turns
    remnant = 3 * models <= len(state.units[unit].models) and nerve.share_lost(board, unit) > 0
    to_come = sum(not state.mark(Mark.FINISHED, foe) for foe in board.enemy_distances(unit))
    return 0.02 * min(to_come, 3) * models * worth_of_each(board, unit) if done or remnant else 0
