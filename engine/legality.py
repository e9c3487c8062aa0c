"""Trying orders against a prompt, which changes nothing."""

from collections.abc import Iterable
from typing import Any

from engine.actions import Prompt
from engine.orders import IllegalOrder, Order


def is_legal(prompt: Prompt[Any], order: Order) -> bool:
    try:
        prompt.accept(order)
    except IllegalOrder:
        return False
    return True


def first_legal(prompt: Prompt[Any], orders: Iterable[Order]) -> Order | None:
    return next((order for order in orders if is_legal(prompt, order)), None)
