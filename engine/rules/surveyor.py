"""What the window asks of a rule set that is played on decks, so as to show it to people."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic

from engine.actions import Prompt
from engine.board import AnyCatalogue, Board
from engine.table.grid import Grid
from models.geometry import Point
from models.hulk.plan import Square
from models.spec import Spec


@dataclass(frozen=True)
class Outlook:
    seen: frozenset[Square]
    in_arc: frozenset[Square]  # those of them that can be fired at


@dataclass(frozen=True)
class Datasheet:
    """What a model's card says."""

    figures: dict[str, tuple[str, str]]  # by short heading: the value, and what it means
    notes: str
    weapons: list[tuple[str, str]]  # each name, and its figures in words


class Surveyor(ABC, Generic[AnyCatalogue]):
    """Only `secrets` tells what an enemy may not know, so people can share one screen."""

    side_options_type: type[Spec]
    walk: str  # the label of the offer that `reach` concerns
    quick_keys: Mapping[str, tuple[str, ...]]  # each key, and how its offers' labels begin

    @abstractmethod
    def grid(self, board: Board[AnyCatalogue]) -> Grid: ...

    @abstractmethod
    def outlook(self, board: Board[AnyCatalogue], viewer: str | Square) -> Outlook:
        """Of a model as it stands, or from a square in every direction."""

    @abstractmethod
    def lanes(self, board: Board[AnyCatalogue]) -> set[Square]:
        """Where a model that acted would draw a waiting enemy's fire."""

    @abstractmethod
    def reach(self, board: Board[AnyCatalogue], unit: str) -> dict[Square, bool]:
        """Where it can move to, each with whether that would spend its side's secret points."""

    @abstractmethod
    def action_points(self, board: Board[AnyCatalogue], model: str) -> int:
        """Its own that it could spend now."""

    @abstractmethod
    def waiting(self, board: Board[AnyCatalogue]) -> dict[str, tuple[Point, float]]:
        """Where to show the models that wait just off the decks, and their facings."""

    @abstractmethod
    def is_unidentified(self, board: Board[AnyCatalogue], model: str) -> bool: ...

    @abstractmethod
    def datasheet(self, board: Board[AnyCatalogue], model: str) -> Datasheet: ...

    @abstractmethod
    def secrets(self, board: Board[AnyCatalogue], side: int) -> dict[str, str]:
        """In words, each under its title or the id of the unit that it concerns."""

    @abstractmethod
    def gives_away(self, board: Board[AnyCatalogue], side: int, label: str) -> bool:
        """Whether an offer's label names one of the side's secrets."""

    @abstractmethod
    def is_interrupt(self, prompt: Prompt[Any]) -> bool:
        """Whether it is a chance to act in another's turn, which is usually let pass."""

    @abstractmethod
    def is_urgent(self, board: Board[AnyCatalogue], prompt: Prompt[Any]) -> bool:
        """Whether an interrupt is one that a player would be sorry to have missed."""

    @abstractmethod
    def seconds_allowed(self, board: Board[AnyCatalogue]) -> int | None:
        """For the active side's turn, if it plays against the clock."""
