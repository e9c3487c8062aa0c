"""When a plain soldier boards a transport. The rule set drives it, and says when to get out."""

import math
from typing import Any

from engine.actions import Intent, Prompt
from engine.ai.positions import centre_of, errand_for, has_long_guns
from engine.board import Board
from engine.orders import Order

RIDE_BEYOND = 26.0  # inches from the enemy and from its goal, beyond which a unit takes a lift


def take_a_lift(board: Board[Any], prompt: Prompt[Any]) -> Order | None:
    """It comes before any other order, so that the transport has not yet driven off."""
    own = (unit for unit in _transports(board) if unit in prompt.roster and board.members(unit))
    waiting = filter(prompt.is_ready, own)
    if not (lifts := [unit for unit in waiting if board.rules.gives_lifts(board, unit)]):
        return None
    for unit in prompt.waiting():
        if board.members(unit) and unit not in lifts and _has_far_to_go(board, unit):
            for offer in (prompt.main_offers or prompt.offers)(unit):
                boards = offer.intent is Intent.OTHER and offer.target in lifts and not offer.worth
                if boards and offer.order:
                    return offer.order
    return None


def _transports(board: Board[Any]) -> list[str]:
    def find() -> list[str]:
        models, profiles = board.state.models.values(), board.catalogue.profiles
        return list({model.unit: None for model in models if profiles[model.profile].seats})

    return board.remember("transports", find)


def _has_far_to_go(board: Board[Any], unit: str) -> bool:
    """Long guns have a better use for the turn, and an urgent errand may lie another way."""
    if next(iter(board.enemy_distances(unit).values()), 0) < RIDE_BEYOND:
        return False
    if has_long_guns(board, unit):
        return False
    if not (errand := errand_for(board, unit)):
        return True
    centre = centre_of(board, unit)
    return not errand.urgent and math.dist(errand.goal(centre), centre) >= RIDE_BEYOND
