"""Core 4.2 and 4.4: declaring charges and overwatch, and moving the chargers."""

from functools import cache

import numpy as np

from engine.actions import Action, Intent, Offer, Prompt, mark
from engine.events import Marked, Moved, Noted
from engine.odds import Odds
from engine.orders import Declare, IllegalOrder, Order, Pass
from engine.rules.second_edition.closing import into_contact
from engine.rules.second_edition.codex import Board, troop_of
from engine.rules.second_edition.combat import combats, odds_for
from engine.rules.second_edition.contact import OVER_OBSTACLE, contacts, in_combat, unengaged
from engine.rules.second_edition.marks import Mark
from engine.rules.second_edition.movement import walks_along
from engine.rules.second_edition.paces import Pace, face_the_enemy, squad
from engine.rules.second_edition.targeting import ready_firers
from engine.rules.second_edition.travel import travel
from engine.table.walking import Path
from models.geometry import as_points

CHARGE, OVERWATCH = "charge", "overwatch"
_SPOKEN_FOR = (Mark.CHARGING, Mark.OVERWATCH, Mark.BROKEN)


def declaration_prompt(board: Board) -> Prompt[Action[None] | None] | None:
    """None if no unit has anything to declare."""
    state = board.state

    @cache
    def offers(unit: str | None) -> list[Offer]:
        return [_charge_offer(board, unit), _overwatch_offer(board, unit)] if unit else []

    def accept(order: Order) -> Action[None] | None:
        if isinstance(order, Pass):
            return None
        if not isinstance(order, Declare) or order.unit not in units:
            raise IllegalOrder("Declare a charge or overwatch for a unit, or go on to movement.")
        if order.intention not in (CHARGE, OVERWATCH):
            raise IllegalOrder("A unit may declare a charge or overwatch.")
        if refusal := offers(order.unit)[order.intention == OVERWATCH].refusal:
            raise IllegalOrder(refusal)
        return _declare(board, order)

    units = [
        unit
        for unit in board.units_of(state.active)
        if not any(state.mark(name, unit) for name in _SPOKEN_FOR) and unengaged(board, unit)
    ]
    if not any(offer.order for unit in units for offer in offers(unit)):
        return None
    question = "Declare any charges and overwatch before you move."
    return Prompt(state.active, question, accept, Pass(), "On to movement", offers, units)


def _declare(board: Board, order: Declare) -> Action[None]:
    charging = order.intention == CHARGE
    yield from mark(Mark.CHARGING if charging else Mark.OVERWATCH, [order.unit])
    deed = "declares a charge" if charging else "goes on overwatch"
    yield Noted(f"{board.name(order.unit)} {deed}.", order.unit)


def _overwatch_offer(board: Board, unit: str) -> Offer:
    try:
        if in_combat(board, unit):
            raise IllegalOrder("A unit in hand-to-hand combat cannot go on overwatch.")
        ready_firers(board, unit)
    except IllegalOrder as refusal:
        return Offer("Overwatch", Intent.WATCH, refusal=str(refusal))
    note = "It neither moves nor shoots this turn, and may fire once in the enemy's."
    return Offer("Overwatch", Intent.WATCH, Declare(unit, OVERWATCH), details=lambda: [note])


def _charge_offer(board: Board, unit: str) -> Offer:
    target, distance = next(iter(board.enemy_distances(unit).items()), (None, np.inf))
    reach = Pace.CHARGE.rate * max(troop_of(board, model).move for model in board.members(unit))
    if board.state.mark(Mark.SHAKEN, unit):
        return Offer("Charge", Intent.CHARGE, refusal="A shaken unit will not charge.")
    if distance > reach + OVER_OBSTACLE:
        refusal = f'The nearest enemy is {distance:.1f}" away, and it charges {reach:g}".'
        return Offer("Charge", Intent.CHARGE, target=target, refusal=refusal)

    def details() -> list[str]:
        arriving, models = len(_contact_paths(board, unit)), len(unengaged(board, unit))
        return [f"{arriving} of {models} reach the enemy. A charging unit cannot shoot."]

    return Offer(
        "Charge",
        Intent.CHARGE,
        Declare(unit, CHARGE),
        target=target,
        odds=lambda: charge_odds(board, unit),
        details=details,
    )


def _contact_paths(board: Board, unit: str) -> dict[str, Path]:
    def plan() -> dict[str, Path]:
        models = unengaged(board, unit)
        paths = into_contact(board, board.side(unit), squad(board, models, Pace.CHARGE))
        return {models[index]: path for index, path in sorted(paths.items())}

    return board.crowd.remember(("charge", unit), plan)


def _arrived(board: Board, unit: str) -> Board:
    paths = _contact_paths(board, unit)
    moved = Moved(unit, Pace.CHARGE, paths, dict.fromkeys(paths, 0.0))
    return board.supposing(Marked(Mark.CHARGING, {unit: 1}), moved)


def charge_odds(board: Board, unit: str) -> Odds:
    """The first round of combat, if no overwatch thins the chargers."""
    if not _contact_paths(board, unit):
        return Odds(reason="Nobody would reach the enemy.")
    arrived = _arrived(board, unit)
    return odds_for(arrived, unit, combats(arrived, contacts(arrived)))


def charge(board: Board, unit: str) -> Action[None]:
    """Those who can make contact do. The rest come on behind as far as they may."""
    yield from mark(Mark.ACTED, [unit])
    models = unengaged(board, unit)
    if not models or not board.enemy_distances(unit):
        return
    paths, arrived = dict(_contact_paths(board, unit)), _arrived(board, unit)
    touched = [pair for pair in contacts(arrived) if not paths.keys().isdisjoint(pair)]
    targets = [board.state.models[model].unit for pair in touched for model in pair]
    if not paths:
        yield Noted(f"{board.name(unit)} charges, and falls short.", unit)

    movers = squad(board, models, Pace.CHARGE)
    if behind := [model for model in models if model not in paths]:
        rest = squad(arrived, behind, Pace.WALK, float(movers.allowances.min()))
        enemies = board.crowd.enemies_of(board.side(unit))
        goal = as_points(enemies.at[[rest.bodies.gaps(enemies).min(axis=0).argmin()]])[0]
        paths |= zip(behind, rest.plan(goal), strict=True)
    walks = walks_along(models, movers, [paths[model] for model in models])
    targets.append(next(iter(board.enemy_distances(unit))))
    yield from travel(board, unit, Pace.CHARGE, walks, face_the_enemy(board, unit, paths), targets)
