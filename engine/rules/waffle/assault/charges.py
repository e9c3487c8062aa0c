"""The Charge sub-phase: declaring, the roll and the move."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.actions import Action, Intent, Offer, choose, mark
from engine.activities import Activity, Deed
from engine.events import Marked, Noted
from engine.odds import percent
from engine.orders import Declare, IllegalOrder
from engine.rules.common.marks import unmark
from engine.rules.waffle.assault import blows, routes
from engine.rules.waffle.assault.closing import close_in, leap_in
from engine.rules.waffle.assault.reactions import react_to_charge
from engine.rules.waffle.assault.results import cut_down
from engine.rules.waffle.codex import Board
from engine.rules.waffle.firing.aiming import Preference
from engine.rules.waffle.firing.exchange import fire, may_react, reaction_shot
from engine.rules.waffle.firing.guns import ready_guns
from engine.rules.waffle.firing.shooting import volley_worth
from engine.rules.waffle.firing.volley import plan_volley
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.movement import walks_at_all, why_it_is_held
from engine.rules.waffle.moving.paces import Pace, mobile
from engine.rules.waffle.moving.running import CHARGE_RANGE
from engine.rules.waffle.terms import Occasion
from engine.rules.waffle.units import (
    is_vehicle,
    locked_with,
    touched,
    wounds_of,
)
from engine.table.bodies import TOLERANCE
from models.words import at_least

ALONGSIDE = 4  # inches from the target, within which another unit can be charged with it


def _may_charge(board: Board, unit: str) -> bool:
    if not walks_at_all(board, unit) or board.state.mark(Mark.CHARGED, unit):
        return False
    gap = next(iter(board.enemy_distances(unit).values()), 99)
    return gap <= CHARGE_RANGE + TOLERANCE and not locked_with(board, unit)


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not _may_charge(board, unit):
        return
    held = routes.why_it_cannot_charge(board, unit)
    near = (
        foe for foe, gap in board.enemy_distances(unit).items() if gap <= CHARGE_RANGE + TOLERANCE
    )
    for target in near:
        order = Declare(unit, "charge", target)
        reason = held and f"{board.name(unit)} cannot charge: {held}."
        if reason := reason or routes.why_not_that_target(board, unit, target):
            yield Deed.refused("Charge", Intent.CHARGE, order, reason)
            continue
        yield _deed(board, "Charge", order, [target])
        if others := _alongside(board, unit, target):
            order = Declare(unit, "multiple charge", target)
            yield _deed(board, "Multiple charge", order, [target, *others])


def _alongside(board: Board, unit: str, target: str) -> list[str]:
    """Other enemies that a charge at the target could take in too."""
    crowd, unaimed = board.crowd, board.supposing(Marked(Mark.TARGETED, {unit: 0}))
    primary = crowd.of(board.members(target))
    return [
        other
        for other, gap in board.enemy_distances(unit).items()
        if other != target
        and gap <= CHARGE_RANGE
        and primary.gaps(crowd.of(board.members(other))).min() <= ALONGSIDE
        and not routes.why_not_that_target(unaimed, unit, other)
    ]


def _deed(board: Board, label: str, order: Declare, targets: Sequence[str]) -> Deed:
    unit, target = order.unit, targets[0]

    def details() -> list[str]:
        way = routes.route(board, unit, target)
        assert way
        dice = routes.ChargeRoll.of(board, unit, way.need)
        again = " with its re-roll" * (dice.fleet or dice.jumping)
        chance = f"{percent(dice.chance)} chance{again}"
        rough = ", through difficult terrain" * way.rough
        inches = at_least(way.inches - TOLERANCE)
        lines = [f"{inches} to go{rough}: it needs {way.need}+ on 2D6, a {chance}"]
        lines += [f"With {board.name(other)}, and so with no bonus attack" for other in targets[1:]]
        return lines + blows.details(board, unit, target, charging=len(targets) == 1)

    if len(targets) > 1:
        offer = Offer(label, Intent.OTHER, order, target=target, details=details)
    else:
        odds = partial(routes.charge_odds, board, unit, target)
        worth = partial(_worth, board, unit, target)
        offer = Offer(
            label, Intent.CHARGE, order, target=target, odds=odds, worth=worth, details=details
        )
    return Deed(offer, lambda _: charge(board, unit, targets))


def _worth(board: Board, unit: str, target: str) -> float:
    """Overwatch is suffered even by a charge that falls short."""
    if (gain := routes.charge_gain(board, unit, target)) <= 0:
        return gain
    if not may_react(board, target, Mark.CHARGE_REACTION):
        return gain
    overwatch = reaction_shot(board, target, unit, Occasion.OVERWATCH, Mark.CHARGE_REACTION).offer
    return gain - (overwatch.worth() if overwatch.worth else 0)


CHARGING = Activity(_may_charge, _deeds)


def charge(board: Board, unit: str, targets: Sequence[str]) -> Action[None]:
    name, fleeing = board.name(unit), []
    yield from mark(Mark.CHARGED, [unit])
    yield Noted(f"{name} declares a charge on {' and '.join(map(board.name, targets))}.", unit)
    freed = (
        t for t in targets if board.state.mark(Mark.VETERAN_OF, t) and not locked_with(board, t)
    )
    yield from mark(Mark.VETERAN_OF, freed, 0)
    for target in targets:
        if board.members(unit) and (yield from react_to_charge(board, target, unit)):
            fleeing.append(target)
    if not (yield from _charge_move(board, unit, targets)):
        yield from mark(Mark.CHARGING, (t for t in targets if t not in touched(board)), 0)
        return
    met = [target for target in targets if target in touched(board).get(unit, ())]
    yield from mark(Mark.CHARGING, [unit])
    yield from mark(Mark.DISORDERED, [unit] * (len(met) > 1))
    yield from mark(Mark.VETERAN_OF, [unit], 0)
    yield from unmark(board, Mark.FALLING_BACK, met)
    yield from unmark(board, Mark.GROUNDED, met)
    for target in met:
        before = wounds_of(board, target)
        if board.options.fiery_charge and target == met[0] and not is_vehicle(board, target):
            yield from _fiery_charge(board, unit, target)
        if target in fleeing and board.members(target):
            yield from cut_down(board, unit, target)
        yield from mark(Mark.TALLY, [target], before - wounds_of(board, target))


def _charge_move(board: Board, unit: str, targets: Sequence[str]) -> Action[bool]:
    if not (models := mobile(board, unit)) or why_it_is_held(board, unit):
        return False
    way = routes.route(board, unit, targets[0])
    if not way or not (dice := routes.ChargeRoll.of(board, unit, way.need)).chance:
        yield Noted(f"{board.name(unit)} falls short: no roll would go far enough.", unit)
        return False
    inches = (yield from dice.roll(unit)) - way.penalty
    reaches = inches + TOLERANCE >= way.inches
    if not (reaches and (paths := routes.contact_paths(board, models, targets, inches))):
        yield Noted(f"{board.name(unit)} falls short.", unit)
        return False
    yield from mark(Mark.STUMBLING, [unit] * way.rough)
    if routes.jumps(board, unit):
        yield from leap_in(board, models, targets, inches, paths)
    else:
        yield from close_in(board, models, targets, inches, Pace.CHARGE, paths)
    return True


def _fiery_charge(board: Board, unit: str, target: str) -> Action[None]:
    wish, guns = Preference(light=True), ready_guns(board, unit, Occasion.FIERY_CHARGE)
    try:
        volley = plan_volley(board, unit, guns, target, Occasion.FIERY_CHARGE, wish)
    except IllegalOrder:
        return
    slower = board.supposing(Marked(Mark.CHARGING, {unit: 2}))
    full, less = (blows.melee_odds(each, unit, target, charging=True) for each in (board, slower))
    price = routes.balance(board, unit, target, full) - routes.balance(board, unit, target, less)
    options = {"strike": "Keep the bonus attack", "fire": "Make a Fiery Charge"}
    advised = "fire" if volley_worth(board, volley) > price else None
    question = f"{board.name(unit)} may fire as it arrives, and lose an attack for it."
    if (yield from choose(board.side(unit), question, options, advised)) == "fire":
        yield from mark(Mark.CHARGING, [unit], 2)
        yield from fire(board, volley, wish)
