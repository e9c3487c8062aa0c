"""The Reaction to Charge: overwatch, a counter-attack or flight."""

from collections.abc import Iterator
from functools import partial

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Deed
from engine.dice import D6
from engine.events import Marked, Noted
from engine.orders import Declare
from engine.rules.common.closing import nearest_of
from engine.rules.common.lookups import worth_of_each
from engine.rules.waffle import nerve
from engine.rules.waffle.assault import blows, routes
from engine.rules.waffle.codex import Board
from engine.rules.waffle.firing.exchange import may_react, offer_reactions, reaction_shot
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.movement import why_it_is_held
from engine.rules.waffle.moving.paces import Pace, mobile, squad
from engine.rules.waffle.moving.retreat import fall_back
from engine.rules.waffle.moving.travel import follow
from engine.rules.waffle.terms import Occasion
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import (
    any_has,
    leadership,
)

FLIGHT_COSTS = 0.3  # of a unit's worth, in ground and shooting given up


def react_to_charge(board: Board, unit: str, charger: str) -> Action[bool]:
    """Returns whether it is a unit that was falling back and has failed to regroup."""
    if not board.members(unit):
        return False
    name, terror = board.name(unit), any_has(board, charger, Trait.TERROR)
    free, need = may_react(board, unit, Mark.CHARGE_REACTION), leadership(board, unit) - terror
    if board.state.mark(Mark.FALLING_BACK, unit):
        fleeing = not (yield from nerve.regroups(board, unit, need))
        if fleeing and free:
            yield from _flee(board, unit)
        return fleeing
    if not free:
        return False
    if _is_afraid_of(board, unit, charger) and not (
        yield from nerve.leadership_test(board, unit, "Fear test", need)
    ):
        yield from _flee(board, unit)
    else:
        question = f"{name} is charged by {board.name(charger)}, and may react."
        yield from offer_reactions(board, unit, list(_reactions(board, unit, charger)), question)
    return False


def _is_afraid_of(board: Board, unit: str, charger: str) -> bool:
    if not any_has(board, charger, Trait.FEAR) or nerve.is_dauntless(board, unit):
        return False
    return not any(blows.hates(board, model, charger) for model in board.members(unit))


def _reactions(board: Board, unit: str, charger: str) -> Iterator[Deed]:
    yield reaction_shot(board, unit, charger, Occasion.OVERWATCH, Mark.CHARGE_REACTION)
    if why_it_is_held(board, unit):
        return
    if any_has(board, unit, Trait.COUNTERATTACK):
        note = 'It moves D6" toward the charger, and fights as if it had charged too.'
        order, worth = (
            Declare(unit, "counter-attack"),
            partial(_counter_worth, board, unit, charger),
        )
        offer = Offer("Counter-attack", Intent.OTHER, order, worth=worth, details=lambda: [note])
        yield Deed(offer, lambda _: _counter_attack(board, unit, charger))
    if not nerve.is_fearless(board, unit):
        warning = "It makes a Fall Back move, and must regroup before it can act as it likes."
        order, worth = Declare(unit, "fall back"), partial(_flight_worth, board, unit, charger)
        offer = Offer("Fall back", Intent.OTHER, order, worth=worth, details=lambda: [warning])
        yield Deed(offer, lambda _: _flee(board, unit))


def _flight_worth(board: Board, unit: str, charger: str) -> float:
    """The Courageous regroup at no cost but the ground."""
    costs = FLIGHT_COSTS / (1 + nerve.is_dauntless(board, unit))
    return routes.charge_gain(board, charger, unit) - costs * worth_of_each(board, unit) * len(
        board.members(unit)
    )


def _counter_worth(board: Board, unit: str, charger: str) -> float:
    countering = board.supposing(Marked(Mark.CHARGING, {unit: 1}))
    met, taken = (
        blows.melee_odds(each, charger, unit, charging=True) for each in (countering, board)
    )
    return routes.balance(board, charger, unit, taken) - routes.balance(board, charger, unit, met)


def _flee(board: Board, unit: str) -> Action[None]:
    yield from mark(Mark.CHARGE_REACTION, [unit])
    yield from fall_back(board, unit)


def _counter_attack(board: Board, unit: str, charger: str) -> Action[None]:
    yield from mark(Mark.CHARGE_REACTION, [unit])
    yield from mark(Mark.CHARGING, [unit])
    yield Noted(f"{board.name(unit)} counter-attacks.", unit)
    models = mobile(board, unit)
    movers = squad(board, models, Pace.RUN, (yield from D6.roll("inches of counter-attack", unit)))
    goal = nearest_of(board.crowd.of(board.members(charger)), movers.bodies)
    yield from follow(board, Pace.RUN, models, movers, movers.plan(goal))
