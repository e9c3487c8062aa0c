"""Choosing among the attacks on offer, by the rules' own odds."""

from dataclasses import dataclass
from typing import Any

from engine.actions import Intent, Offer
from engine.ai.recruit import advised
from engine.ai.veteran.situation import Situation
from engine.board import Board
from engine.odds import Odds, mean, percent
from engine.orders import Shoot
from engine.readiness import Advice

SPLITTING = 1.05  # times as much that two targets must promise, before fire is divided


@dataclass(frozen=True, eq=False)
class Attack:
    offer: Offer
    gain: float
    odds: Odds | None = None


def gain_of(situation: Situation, unit: str, target: str, odds: Odds) -> float:
    """Expected points destroyed, less those lost."""
    losses = mean(odds.losses) * situation.each(unit)
    # Rounded, so that the last bits of a sum cannot choose differently on another processor.
    return round(situation.worth_of_losses(target, odds.kills) - losses, 6)


def weighed(situation: Situation, unit: str, offer: Offer) -> Attack:
    """The rule set may know of a worth that the odds leave out, such as wounds that do not kill."""
    target, stated = offer.target, float(offer.worth()) if offer.worth else 0.0
    if not (target and target in situation.enemies):
        return Attack(offer, round(stated, 6))
    odds, gain = offer.odds() if offer.odds else None, 0.0
    if odds:
        costs = [situation.cost(each) / situation.left(each) for each in (target, unit)]
        stated = max(stated - mean(odds.kills) * costs[0] + mean(odds.losses) * costs[1], 0)
        if offer.intent is Intent.CHARGE:
            gain = situation.worth_of_fight(unit, target, odds)
        else:
            gain = gain_of(situation, unit, target, odds)
    rate = situation.worth(target) / situation.cost(target)
    return Attack(offer, round(gain + stated * rate * bool(offer.worth), 6), odds)


def valued(
    situation: Situation, unit: str | None, offers: list[Offer], above: float = 0
) -> Advice | None:
    """The best of what the rule set has put a worth on, and the veteran has no way to judge."""
    fights = (Intent.ATTACK, Intent.CHARGE)
    judged = [o for o in offers if (o.odds and o.intent in fights) or o.intent is Intent.DASH]
    open_to = [weighed(situation, unit or "", o) for o in offers if o.worth and o not in judged]
    for attack in sorted(open_to, key=lambda attack: -attack.gain):
        if attack.gain > above and (order := advised([attack.offer])):
            return Advice(order, why_valued(situation.board, unit, attack.offer))
    return None


def best_attack(situation: Situation, unit: str, offers: list[Offer]) -> Attack | None:
    """Big guns take a target of their own when that and the rest's add up to more."""
    attacks = sorted((weighed(situation, unit, offer) for offer in offers), key=lambda a: -a.gain)
    if not attacks or attacks[0].gain <= 0:
        return None
    groups: dict[str, Attack] = {}
    for attack in attacks:
        if isinstance(order := attack.offer.order, Shoot) and order.group != "all":
            groups.setdefault(order.group, attack)
    parts = [attack for attack in groups.values() if attack.gain > 0]
    apart = len({attack.offer.target for attack in parts}) > 1
    if apart and sum(attack.gain for attack in parts) > SPLITTING * attacks[0].gain:
        return parts[0]
    return attacks[0]


def why_attack(situation: Situation, unit: str, attack: Attack) -> str:
    board, target = situation.board, attack.offer.target
    if not (attack.odds and target):
        return why_valued(board, unit, attack.offer)
    left, kills = len(board.members(target)), attack.odds.kills
    if (finish := sum(kills[left:])) >= 0.25:
        why = f", with a chance of {percent(finish)} to finish the job"
    elif mean(kills) < 0.05:
        why = ": little should fall at once, but no other shot promises more"
    elif left < len(board.state.units[target].models):
        why = f" to add to earlier losses: {mean(kills):.1f} more should fall"
    else:
        why = f", the most rewarding target: {mean(kills):.1f} should fall"
    return f"{board.name(unit)} fires on {board.name(target)}{why}."


def why_valued(board: Board[Any], unit: str | None, offer: Offer) -> str:
    """For an offer on which the rule set has put a worth of its own."""
    choice = f"“{offer.label}”"
    if offer.target in board.state.units and offer.target != unit:
        choice += f" on {board.name(offer.target)}"
    subject = f"{board.name(unit)} chooses {choice}" if unit else choice
    return f"{subject}: nothing else open is worth as much."
