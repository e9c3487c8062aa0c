"""Plain questions whose answers are on the table: which model, or which unit."""

from typing import Any

from engine.actions import Intent, Offer, Prompt
from engine.board import Board
from engine.orders import Choose


def usual_answer(prompt: Prompt[Any]) -> Offer:
    return Offer(prompt.default_label, Intent.OTHER, prompt.default)


def _models_meant(board: Board[Any], offer: Offer) -> list[str]:
    """Those on the table that an answer picks, singly or as a unit."""
    option = offer.order.option if isinstance(offer.order, Choose) else ""
    if option in board.state.units:
        return list(board.members(option))
    return [option] if option in board.state.models and board.state.models[option].at else []


def candidates(board: Board[Any], prompt: Prompt[Any] | None) -> dict[str, Offer]:
    """By the model to click. One option alone may match a unit's id by chance."""
    if not prompt or prompt.units:
        return {}
    offers, state = [usual_answer(prompt), *prompt.offers(None)], board.state
    options = [offer.order.option for offer in offers if isinstance(offer.order, Choose)]
    if sum(option in state.units or option in state.models for option in options) < 2:
        return {}
    return {model: offer for offer in offers for model in _models_meant(board, offer)}
