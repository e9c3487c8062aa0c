"""What a move would lead to, worked out from one side's view before it is made."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from engine.board import Board
from engine.odds import Odds
from engine.table.walking import Path
from models.geometry import Point


@dataclass(frozen=True)
class Fall:
    model: str
    at: Point  # where it lands
    inches: float
    death: float  # the chance


@dataclass(frozen=True)
class Exposure:
    """The stretches of a move on which a waiting enemy could fire."""

    watcher: str
    stretches: tuple[Path, ...]


@dataclass(frozen=True, eq=False)
class Forecast:
    after: Board[Any]  # if nothing interrupts the move
    cost: float  # the most movement that any model spends
    warnings: tuple[str, ...]
    falls: tuple[Fall, ...]
    exposures: tuple[Exposure, ...]
    seen: dict[str, int]  # how many models of each enemy unit, nearest first
    shot_at: Callable[[str], Odds]  # one of those units
    # If the enemy stood still, and each unit of his that may fire at the mover did so.
    reply: Odds
    price: str = ""  # the cost in words, where it is not in inches
