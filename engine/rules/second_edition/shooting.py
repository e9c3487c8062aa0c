"""Core 5: the shooting phase, and rolling a volley."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from engine.actions import Action, Intent, Offer, Prompt, mark, roll
from engine.events import Attacked, Marked, Noted
from engine.odds import Odds, mean
from engine.orders import FireGroup, IllegalOrder, Order, Pass, Shoot
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.contact import engaged
from engine.rules.second_edition.marks import Mark
from engine.rules.second_edition.morale import leadership_test
from engine.rules.second_edition.targeting import is_specialist, ready_firers
from engine.rules.second_edition.volley import Shot, Volley, plan_volley

_CANNOT_SHOOT = {
    Mark.BROKEN: "it is broken",
    Mark.RAN: "it ran",
    Mark.CHARGING: "it charged",
    Mark.OVERWATCH: "it is on overwatch",
}
_GROUP_LABELS: dict[FireGroup, str] = {
    "all": "Shoot",
    "specialists": "Special and heavy weapons only",
    "troopers": "Basic weapons only",
}


def plan(board: Board, order: Shoot) -> Volley:
    """Raises `IllegalOrder` with the reason if the shot cannot be made."""
    if not board.members(order.target) or board.side(order.target) == board.side(order.unit):
        raise IllegalOrder("The target must be an enemy unit on the table.")
    for name, reason in _CANNOT_SHOOT.items():
        if board.state.mark(name, order.unit):
            raise IllegalOrder(f"{board.name(order.unit)} cannot shoot: {reason}.")
    return plan_volley(
        board, order.unit, ready_firers(board, order.unit, order.group), order.target
    )


def shooting_odds(board: Board, unit: str, target: str) -> Odds:
    try:
        return plan(board, Shoot(unit, target)).odds
    except IllegalOrder as refusal:
        return Odds(reason=str(refusal))


def volley_offer(label: str, order: Order, volley: Volley) -> Offer:
    return Offer(
        label,
        Intent.ATTACK,
        order,
        target=volley.target,
        odds=lambda: volley.odds,
        details=volley.details,
    )


def shooting_prompt(board: Board) -> Prompt[Action[None] | None] | None:
    """None if nobody has a shot left."""
    state, plans = board.state, dict[Shoot, Volley | IllegalOrder]()

    def planned(order: Shoot) -> Volley | IllegalOrder:
        if order not in plans:
            try:
                plans[order] = plan(board, order)
            except IllegalOrder as refusal:
                plans[order] = refusal
        return plans[order]

    def each_offer(unit: str) -> Iterator[Offer]:
        mixed = len({is_specialist(board, model) for model in board.members(unit)}) > 1
        for target in board.enemy_distances(unit):
            for group, label in _GROUP_LABELS.items():
                volley = planned(order := Shoot(unit, target, group))
                if isinstance(volley, Volley):
                    yield volley_offer(label, order, volley)
                elif group == "all":
                    yield Offer(label, Intent.ATTACK, target=target, refusal=str(volley))
                if not mixed or (group == "all" and not isinstance(volley, Volley)):
                    break

    def accept(order: Order) -> Action[None] | None:
        if isinstance(order, Pass):
            return None
        if not isinstance(order, Shoot) or order.unit not in board.units_of(state.active):
            raise IllegalOrder("Choose one of your units to shoot, or end the phase.")
        if isinstance(volley := planned(order), IllegalOrder):
            raise IllegalOrder(str(volley))
        return fire(board, volley, "shooting")

    units = [
        unit
        for unit in board.units_of(state.active)
        if not any(state.mark(name, unit) for name in _CANNOT_SHOOT)
        and not all(map(partial(state.mark, Mark.FIRED), board.members(unit)))
    ]
    if not any(offer.order for unit in units for offer in each_offer(unit)):
        return None
    return Prompt(
        state.active,
        "Choose a unit to shoot, and then its target.",
        accept,
        Pass(),
        "End shooting",
        lambda unit: list(each_offer(unit)) if unit else [],
        units,
    )


def fire(board: Board, volley: Volley, kind: Literal["shooting", "overwatch"]) -> Action[None]:
    lines = tuple((shot.firer, shot.aimed_at) for shot in volley.shots)
    yield Attacked(kind, volley.unit, volley.target, lines, round(mean(volley.odds.kills), 3))
    yield from mark(Mark.FIRED, (shot.firer for shot in volley.shots))
    for shot in volley.shots:
        if _nearest_survivor(board, volley) is not None:
            yield from _fire_one(board, volley, shot)
        for rule in shot.weapon.rules:
            yield from rule.after_firing(shot.firer)

    # 5.8.3: being shot at may shake a unit off overwatch.
    watching = board.state.mark(Mark.OVERWATCH, volley.target) and board.members(volley.target)
    if watching and not (yield from leadership_test(board, volley.target, "to stay on overwatch")):
        yield Marked(Mark.OVERWATCH, {volley.target: 0})
        yield Noted(f"{board.name(volley.target)} loses overwatch.", volley.target)


def _fire_one(board: Board, volley: Volley, shot: Shot) -> Action[None]:
    burst = shot.burst
    for _ in range(burst.shots):
        if not (yield from burst.hit.roll("to hit")):
            continue
        rolled = yield from roll("sustained fire", burst.sustained_dice)
        results = [burst.faces[face - 1] for face in rolled] or [1]
        for _ in range(sum(results)):
            if (victim := _nearest_survivor(board, volley)) is not None:
                yield from shot.harms[victim].inflict(board, volley.victims[victim], "shooting")
        if jams := results.count(0):
            yield Marked(Mark.JAMMED, {shot.firer: jams})
            yield Noted(f"{board.name(volley.unit)}: the {shot.weapon.name} jams.", volley.unit)
        if jams or _nearest_survivor(board, volley) is None:
            return


def _nearest_survivor(board: Board, volley: Volley) -> int | None:
    models = board.state.models
    return next((index for index, id in enumerate(volley.victims) if models[id].wounds), None)


def clear_jams(board: Board) -> Action[None]:
    """5.7: a model that sat out the shooting phase clears one jam."""
    state, cleared = board.state, dict[str, float]()
    for model, jams in state.marks.get(Mark.JAMMED, {}).items():
        unit = state.models[model].unit
        busy = state.mark(Mark.FIRED, model) or model in engaged(board)
        busy = busy or state.mark(Mark.OVERWATCH, unit) or state.mark(Mark.BROKEN, unit)
        if board.side(unit) == state.active and not busy:
            cleared[model] = jams - 1
    if cleared:
        yield Marked(Mark.JAMMED, cleared)
