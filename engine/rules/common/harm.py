"""What a hit does to a model, in a form that odds and play both read."""

from collections import defaultdict
from functools import lru_cache
from typing import Any, Protocol

from engine.actions import Action
from engine.board import Board
from engine.dice import Dice
from engine.odds import Chances


class Harm(Protocol):
    """What one blow must get through on one victim, and what it then does.

    Odds and play both read it.
    """

    def __hash__(self) -> int: ...

    def wounds(self, most: int) -> Chances:
        """The chance of each number of wounds, up to `most`, on a model that has so many left."""

    def inflict(self, board: Board[Any], victim: str, cause: str) -> Action[object]: ...


@lru_cache(maxsize=4096)
def wounds_left(blow: Harm, hits: int, wounds: int) -> dict[int, float]:
    """The chance of each number left after so many hits."""
    left: dict[int, float] = {wounds: 1}
    for _ in range(hits):
        before, left = left, defaultdict(float)
        for have, chance in before.items():
            for lost, then in enumerate(blow.wounds(have)):
                left[have - lost] += chance * then
    return left


@lru_cache(maxsize=4096)
def wound_chances(through: float, damage: Dice, most: int) -> Chances:
    """Of each number of wounds up to `most`, from the chance that a hit gets through at all."""
    chances = [1 - through] + [0.0] * most
    for wounds, chance in enumerate(damage.chances()):
        chances[min(wounds, most)] += through * chance
    return tuple(chances)
