"""Choosing among the attacks on offer, by the rules' own odds."""

from dataclasses import dataclass
from typing import Any

from engine.actions import Offer
from engine.ai.veteran.situation import Situation
from engine.board import Board
from engine.odds import Odds, mean
from engine.orders import Shoot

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
    if offer.worth:
        return Attack(offer, round(offer.worth(), 6))
    if not (offer.odds and offer.target in situation.enemies):
        return Attack(offer, 0)
    assert offer.target
    odds = offer.odds()
    return Attack(offer, gain_of(situation, unit, offer.target, odds), odds)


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
        why = f", with a {finish:.0%} chance to finish the job"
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
