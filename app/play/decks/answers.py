"""Plain questions that a click on the deck can answer: which entry, and which way to face."""

from typing import Any

from engine.actions import Prompt
from engine.orders import Choose, Order
from engine.table.grid import Grid, apart, beside
from models.hulk.plan import Square

FACINGS = [Choose(str(turn)) for turn in range(4)]
NEAR = 3  # squares, which takes in an entry's sign


def entries(grid: Grid, prompt: Prompt[Any]) -> dict[Square, Order]:
    """By the square outside each entry that the answers name."""
    named = _answers(prompt)
    ways = (way for way in grid.entries if way.name in named)
    return {beside(way.square, way.outward): named[way.name] for way in ways}


def facings(prompt: Prompt[Any], placed: Square) -> dict[Square, Order]:
    """By the squares beside the one that a model has just been given."""
    if not all(facing in _answers(prompt).values() for facing in FACINGS):
        return {}
    return {beside(placed, turn): facing for turn, facing in enumerate(FACINGS)}


def nearest(answers: dict[Square, Order], square: Square) -> Order | None:
    """None if the square is far from them all, or as near to one as to another."""
    near = (at for at in answers if at[2] == square[2] and apart(at, square) <= NEAR)
    gaps = {at: (at[0] - square[0]) ** 2 + (at[1] - square[1]) ** 2 for at in near}
    best = [at for at, gap in gaps.items() if gap == min(gaps.values())]
    return answers[best[0]] if len(best) == 1 else None


def _answers(prompt: Prompt[Any]) -> dict[str, Order]:
    if prompt.units:
        return {}
    offered = {offer.label: offer.order for offer in prompt.offers(None) if offer.order}
    return offered | {prompt.default_label: prompt.default}
