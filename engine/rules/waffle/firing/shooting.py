"""Who may shoot at whom, and what a volley is worth."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial

from engine.actions import Action, Intent, Offer, mark
from engine.ai.errands import quarry
from engine.ai.recruit import BOUNTY
from engine.dice import ONE
from engine.odds import Odds, mean
from engine.orders import IllegalOrder, Order
from engine.rules.common.lookups import worth_of_each
from engine.rules.common.marks import first_reason
from engine.rules.waffle.attacks.hits import plan_hits
from engine.rules.waffle.codex import Board
from engine.rules.waffle.extension import forbidden
from engine.rules.waffle.firing.aiming import (
    STRAYS,
    Aim,
    frees_to_charge,
)
from engine.rules.waffle.firing.guns import ready_guns
from engine.rules.waffle.firing.volley import Volley
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.terms import Act, Gun, Occasion
from engine.rules.waffle.units import (
    is_vehicle,
    locked_with,
    number_of,
)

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


def limit_the_charge(board: Board, volley: Volley) -> Action[None]:
    target, guns = number_of(board, volley.aim.target), (shot.gun for shot in volley.shots)
    return commit_to(board, volley.aim.unit, target, guns)


def commit_to(board: Board, unit: str, target: int, guns: Iterable[Gun]) -> Action[None]:
    """A unit may charge only what it last shot at, and nothing after firing a heavier weapon."""
    yield from mark(Mark.TARGETED, [unit], target)
    if not all(frees_to_charge(board, gun) for gun in guns):
        yield from mark(Mark.NO_CHARGE, [unit])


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
