"""Gives any legal order. It finds faults in the rules, and is the floor for other players."""

from random import Random
from typing import Any

from engine.actions import Prompt, aimed
from engine.board import Board
from engine.orders import Order


def choose_at_random(board: Board[Any], prompt: Prompt[Any], chance: Random) -> Order:
    """It works out only one unit's offers, and passes about as often as it takes any one."""
    units = chance.sample([None, *prompt.units], len(prompt.units) + 1)
    found = ([each for each in prompt.offers(unit) if each.order or each.goals] for unit in units)
    offers = next(filter(None, found), [])
    if not chance.randrange(len(offers) * max(len(prompt.units), 1) + 1):
        return prompt.default
    offer = chance.choice(offers)
    if offer.aim:
        goals = chance.sample(offer.goals, len(offer.goals))
        return next(aimed(offer.aim, goals), prompt.default)
    return offer.order or prompt.default
