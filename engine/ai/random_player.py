"""Gives any legal order. It finds faults in the rules, and is the floor for other players."""

from random import Random
from typing import Any

from engine.actions import Prompt, aimed
from engine.board import Board
from engine.orders import Order


def choose_at_random(board: Board[Any], prompt: Prompt[Any], chance: Random) -> Order:
    offers = [
        offer
        for unit in (None, *prompt.units)
        for offer in prompt.offers(unit)
        if offer.order or offer.goals
    ]
    if (offer := chance.choice([None, *offers])) is None:
        return prompt.default
    if offer.aim:
        goals = chance.sample(offer.goals, len(offer.goals))
        return next(aimed(offer.aim, goals), prompt.default)
    return offer.order or prompt.default
