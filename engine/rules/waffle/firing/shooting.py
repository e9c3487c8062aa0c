"""The Shooting phase of an activation, and step 8: the Reaction to Shooting."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from engine.actions import Action, Intent, Offer, choose, mark, roll
from engine.activities import Activity, Deed, phase_prompt, take_one
from engine.ai.errands import quarry
from engine.ai.recruit import BOUNTY
from engine.dice import ONE
from engine.events import Noted
from engine.odds import Odds, mean
from engine.orders import Declare, IllegalOrder, Order, Shoot
from engine.rules.common.lookups import worth_of_each
from engine.rules.common.marks import first_reason
from engine.rules.waffle import nerve
from engine.rules.waffle.assault.routes import charge_worth
from engine.rules.waffle.attacks.hits import plan_hits
from engine.rules.waffle.codex import Board
from engine.rules.waffle.extension import forbidden
from engine.rules.waffle.firing.aiming import (
    BEST,
    STRAYS,
    Aim,
    Preference,
    frees_to_charge,
    out_of_range,
)
from engine.rules.waffle.firing.guns import longest_reach, ready_guns, trained
from engine.rules.waffle.firing.volley import Outcome, Volley, plan_volley
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.running import CHARGE_RANGE
from engine.rules.waffle.terms import Act, Gun, Occasion
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import (
    all_have,
    any_has,
    initiative,
    is_vehicle,
    living,
    locked_with,
    number_of,
    until_it_has_acted,
)

WORTH_A_JINK = 0.2  # of its models, expected to be lost
CANNOT_SHOOT = {
    Mark.FIRED: "it has fired",
    Mark.RAN: "it ran",
    Mark.BOOSTED: "it turbo-boosted",
    Mark.DISTRACTED: "it is watching its allies",
}


def why_it_cannot_shoot(board: Board, unit: str) -> str:
    """Once its activation is over, this is asked of the next."""
    spent = not board.state.mark(Mark.FINISHED, unit) and first_reason(board, unit, CANNOT_SHOOT)
    locked = "it is locked in combat" * bool(locked_with(board, unit))
    reason = spent or locked or forbidden(board, unit, Act.SHOOT)
    return reason and f"{board.name(unit)} cannot shoot: {reason}."


def take_aim(
    board: Board,
    unit: str,
    guns: Sequence[Gun],
    target: str,
    occasion: Occasion = Occasion.SHOOTING,
) -> Aim:
    """Raises `IllegalOrder` for a target that may not be shot at."""
    if board.side(target) == board.side(unit) or not board.members(target):
        raise IllegalOrder("It must shoot at an enemy on the table.")
    if locked_with(board, target) and (
        is_vehicle(board, target) or not board.options.shooting_into_combat
    ):
        raise IllegalOrder("It is locked in combat.")
    return Aim(board, unit, guns, target, occasion)


def shooting_odds(board: Board, unit: str, target: str) -> Odds:
    if reason := why_it_cannot_shoot(board, unit):
        return Odds(reason=reason)
    try:
        aim = take_aim(board, unit, ready_guns(board, unit, Occasion.SHOOTING), target)
        return Volley(aim, aim.shots()).odds
    except IllegalOrder as refusal:
        return Odds(reason=str(refusal))


def volley_worth(board: Board, volley: Volley) -> float:
    """The points that it should destroy, with part for a wound, less those that it risks."""
    aim, odds = volley.aim, volley.odds
    dead, each = mean(odds.kills), worth_of_each(board, aim.target)
    if (wounds := max(aim.victims.wounds)) > 1:
        left = sum(sum(each) * chance for each, chance in volley.spread.items())
        dead = (dead + (sum(aim.victims.wounds) - left) / wounds) / 2
    bounty = BOUNTY if aim.target in quarry(board, board.side(aim.unit)) else 1
    risk = mean(odds.losses) * worth_of_each(board, aim.unit)
    return dead * each * bounty - risk - _friendly_fire(board, volley)


def _friendly_fire(board: Board, volley: Volley) -> float:
    friend = volley.bystander
    if not friend or board.side(friend) != board.side(volley.aim.unit):
        return 0
    plans = ((shot, *plan_hits(board, friend, ONE, shot.blow)) for shot in volley.shots)
    hurt = sum(shot.number * hit.promise(own.wounds) / max(own.wounds) for shot, own, hit in plans)
    return hurt * STRAYS / 6 * worth_of_each(board, friend)


def volley_offer(
    label: str, order: Order, volley: Volley, worth: Callable[[], float] | None = None
) -> Offer:
    placed = any(shot.marker for shot in volley.shots)
    return Offer(
        label,
        Intent.ATTACK,
        order,
        target=volley.aim.target,
        odds=lambda: volley.odds,
        worth=cache(worth or partial(volley_worth, volley.aim.board, volley)),
        details=volley.details,
        templates=(lambda _: volley.templates()) if placed else None,
    )


def _may_shoot(board: Board, unit: str) -> bool:
    return bool(living(board, unit)) and not first_reason(board, unit, CANNOT_SHOOT)


def _enemies(board: Board, unit: str) -> dict[str, float]:
    """Nearest first, measured from its transport if it is aboard one."""
    carrier = board.state.survivors(unit)[0].aboard
    place = board.state.models[carrier].unit if carrier else unit
    return board.enemy_distances(place) if board.members(place) else {}


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not _may_shoot(board, unit) or not (guns := ready_guns(board, unit, Occasion.SHOOTING)):
        return
    if reason := why_it_cannot_shoot(board, unit):
        yield Deed.refused("Shoot", Intent.ATTACK, Shoot(unit, None), reason)
        return
    if not (enemies := _enemies(board, unit)):
        return
    aims, furthest = [], longest_reach(board, trained(board, guns, next(iter(enemies))))
    for target, gap in enemies.items():
        try:
            if gap > furthest:
                raise out_of_range(gap)
            aims.append((aim := take_aim(board, unit, guns, target), gap))
            yield _deed(board, "Shoot", Shoot(unit, target), aim, BEST)
        except IllegalOrder as refusal:
            yield Deed.refused("Shoot", Intent.ATTACK, Shoot(unit, target), refusal)
    for aim, gap in aims:
        for make in _other_ways(board, aim, gap):
            try:
                yield make()
            except IllegalOrder:
                continue


def _other_ways(board: Board, aim: Aim, gap: float) -> Iterator[Callable[[], Deed]]:
    unit, target, guns = aim.unit, aim.target, aim.guns
    if gap <= CHARGE_RANGE and not all(frees_to_charge(board, gun) for gun in guns):
        order = Declare(unit, "shoot and charge", target)
        yield partial(_deed, board, "Shoot, keeping the charge", order, aim, Preference(light=True))
    slots, agile = [gun.slot for gun in guns], all_have(board, unit, Trait.AGILE)
    for id, gun in {gun.id: gun for gun in guns}.items():
        name = gun.weapon.name.lower()
        if gun.weapon.grenade and gap <= gun.weapon.range:
            wish = Preference(id, light=True)
            yield partial(_deed, board, f"Throw {name}", Shoot(unit, target, weapon=id), aim, wish)
        elif slots.count(gun.slot) > 1:
            order_by_name = Shoot(unit, target, weapon=id)
            yield partial(_deed, board, f"Shoot {name}", order_by_name, aim, Preference(id))
        if agile:
            single = Shoot(unit, target, "specialists", id)
            yield partial(_deed, board, f"Only the {name}", single, aim, Preference(id, alone=True))
    if board.options.suppressive_fire and not is_vehicle(board, target):
        yield partial(_suppressing, board, unit, target)


def _deed(board: Board, label: str, order: Order, aim: Aim, wish: Preference) -> Deed:
    volley = Volley(aim, aim.shots(wish))

    keeps = all(frees_to_charge(board, shot.gun) for shot in volley.shots)

    def worth() -> float:
        charge = max(charge_worth(board, aim.unit, aim.target), 0) if keeps else 0
        return volley_worth(board, volley) + charge

    def details() -> list[str]:
        return volley.details() + ["It could not charge afterwards."] * (not keeps)

    offer = replace(volley_offer(label, order, volley, worth), details=details)
    return Deed(offer, lambda _: _shoot(board, volley, wish))


def _suppressing(board: Board, unit: str, target: str) -> Deed:
    guns = ready_guns(board, unit, Occasion.SUPPRESSION)
    aim = take_aim(board, unit, guns, target, Occasion.SUPPRESSION)
    volley = Volley(aim, aim.shots())

    def worth() -> float:
        """A pinned or broken unit loses about a turn."""
        if not nerve.may_go_to_ground(board, target) or any_has(board, target, Trait.SHOCK_TROOPS):
            return 0
        models = len(board.members(target))
        likely = sum(p for n, p in enumerate(volley.odds.kills) if n >= nerve.QUARTER * models)
        return likely * models * worth_of_each(board, target) / 5

    note = "Nobody is hurt. The wounds count only toward a Morale check, at −1 for each."
    order = Declare(unit, "suppress", target)
    details = partial(lambda: [note, *volley.details()])
    offer = Offer("Suppress", Intent.OTHER, order, target=target, worth=worth, details=details)
    return Deed(offer, lambda _: _shoot(board, volley, BEST))


SHOOTING = Activity(_may_shoot, _deeds)


def _shoot(board: Board, volley: Volley, wish: Preference) -> Action[None]:
    unit = volley.aim.unit
    yield from mark(Mark.FIRED, [unit])
    yield from mark(Mark.FIRED_ONE, [unit] * wish.alone)
    yield from mark(Mark.TARGETED, [unit], number_of(board, volley.aim.target))
    if not all(frees_to_charge(board, shot.gun) for shot in volley.shots):
        yield from mark(Mark.NO_CHARGE, [unit])
    yield from fire(board, volley, wish)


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
    outcome = yield from volley.resolve(board)
    for struck, traits in outcome.hit.items():
        if Trait.BLIND in traits and struck != unit and board.members(struck):
            yield from dazzle(board, struck)
    if occasion in (Occasion.OVERWATCH, Occasion.FIERY_CHARGE):
        yield from nerve.overlook_losses(board, before)
        return
    terror = int(any_has(board, unit, Trait.TERROR))
    thinned = [other for other, models in before.items() if len(board.members(other)) < models]
    yield from mark(Mark.TERRIFIED, thinned * terror)
    if aim.into_combat:
        yield from mark(
            Mark.BETRAYED, (u for u in thinned if u != unit and board.side(u) == board.side(unit))
        )
    if occasion is Occasion.SUPPRESSION:
        yield from _suppress(board, aim, outcome, terror)
    if any(Trait.PINNING in shot.blow.traits for shot in volley.shots):
        yield from nerve.pinning_test(board, target, terror)
    for struck in outcome.hit if provokes and occasion is not Occasion.RETURN_FIRE else ():
        if board.side(struck) != board.side(unit):
            yield from _react(board, struck, unit)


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
    (face,) = yield from roll(purpose, need=f"{need} or less")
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


def _react(board: Board, unit: str, attacker: str) -> Action[None]:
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
