"""The Shooting phase of an activation: the ways in which a unit may shoot."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.orders import Declare, IllegalOrder, Order, Shoot
from engine.rules.common.lookups import worth_of_each
from engine.rules.common.marks import first_reason
from engine.rules.waffle import nerve
from engine.rules.waffle.assault.routes import charge_worth
from engine.rules.waffle.codex import Board
from engine.rules.waffle.firing.aiming import (
    BEST,
    Aim,
    Preference,
    frees_to_charge,
    out_of_range,
)
from engine.rules.waffle.firing.exchange import fire
from engine.rules.waffle.firing.guns import longest_reach, ready_guns, trained
from engine.rules.waffle.firing.shooting import (
    CANNOT_SHOOT,
    limit_the_charge,
    take_aim,
    volley_offer,
    volley_worth,
    why_it_cannot_shoot,
)
from engine.rules.waffle.firing.volley import Volley
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.running import CHARGE_RANGE
from engine.rules.waffle.terms import Occasion
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import (
    all_have,
    any_has,
    is_vehicle,
    living,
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
    on_foot = board.members(unit)
    if on_foot and gap <= CHARGE_RANGE and not all(frees_to_charge(board, gun) for gun in guns):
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

    offer = volley_offer(label, order, volley, worth).but(details=details)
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

    def details() -> list[str]:
        note = "Nobody is hurt. The wounds count only toward a Morale check, at −1 for each."
        return [note, *volley.details()]

    order = Declare(unit, "suppress", target)
    offer = Offer("Suppress", Intent.OTHER, order, target=target, worth=worth, details=details)
    return Deed(offer, lambda _: _shoot(board, volley, BEST))


SHOOTING = Activity(_may_shoot, _deeds)


def _shoot(board: Board, volley: Volley, wish: Preference) -> Action[None]:
    unit = volley.aim.unit
    yield from mark(Mark.FIRED, [unit])
    yield from mark(Mark.FIRED_ONE, [unit] * wish.alone)
    yield from limit_the_charge(board, volley)
    yield from fire(board, volley, wish)
