"""An act draws any instant of one event on demand."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

from app.view import overlays
from app.view.stage import Figure
from engine.board import Board
from engine.templates import Cloud
from models.geometry import Point, turn_between
from models.terrain.piece import Shape

FLASH, FIRE, SMOKE = "#ffe9a8", "#ff7a1f", "#4a4540"
DUST, BLOOD, WARP = "#7d7160", "#c4261c", "#b98cff"


@dataclass
class Frame:
    """One instant. Acts move its figures and add to its effects."""

    moment: int
    board: Board[Any]
    figures: dict[str, Figure]
    effects: list[overlays.Overlay] = field(default_factory=list)
    # Pieces on their way down, each with how far it is from where it stood.
    wreckage: dict[str, tuple[Shape, Point]] = field(default_factory=dict)
    clouds: dict[str, Cloud] = field(default_factory=dict)  # drawn in place of the board's


class Act(ABC):
    """Its event has taken effect by the time that it draws."""

    lasts: float  # seconds
    holds: float  # before the next event of its beat may begin
    peak = 0.5  # the share of the way through at which it makes the best picture
    spectacle = 0  # the act of a scene with the most is the one to photograph

    def __init__(self, before: Board[Any], after: Board[Any]) -> None:
        self.before, self.after = before, after

    @abstractmethod
    def places(self) -> list[Point]:
        """Where to look."""

    @abstractmethod
    def draw(self, frame: Frame, seconds: float) -> None: ...


def progress(seconds: float, start: float, length: float) -> float:
    return min(max((seconds - start) / length, 0.0), 1.0)


def between(start: Point, end: Point, share: float, lift: float = 0.0) -> Point:
    x, y, z = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return x, y, z + lift


def above(at: Point, inches: float) -> Point:
    return at[0], at[1], at[2] + inches


def turned(start: float, end: float, share: float) -> float:
    return start + turn_between(start, end) * share
