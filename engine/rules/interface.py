"""What the driver, the AI, the window and the command line ask of any rule set."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Generic

from engine.actions import Action
from engine.board import AnyCatalogue, Board
from engine.catalogue import overridden, read_folder
from engine.odds import Odds
from engine.problems import validate
from engine.setup import Zone
from engine.state import State


class RuleSet(ABC, Generic[AnyCatalogue]):
    title: str
    catalogue_type: type[AnyCatalogue]
    data_folder: Path
    coherency: float  # inches
    fire_arc: float  # degrees
    badges: Mapping[str, str]  # the marks that players should see, with their labels

    def catalogue(self, house_rules: Mapping[str, Any] | None = None) -> AnyCatalogue:
        """The shipped troops, weapons and charts with a scenario's changes. Raises `Invalid`."""
        if not house_rules:
            return self._standard
        return validate(self.catalogue_type, overridden(self._data, house_rules), ("house_rules",))

    def seen_by(self, state: State, side: int) -> State:
        """The one filter for hidden information. A game with none leaves it as it is."""
        return state

    @abstractmethod
    def next_action(self, board: Board[AnyCatalogue]) -> Action[None]:
        """Whatever comes next in a battle that is not over."""

    @abstractmethod
    def zone(self, board: Board[AnyCatalogue], side: int) -> Zone:
        """Where a side deploys."""

    @abstractmethod
    def gun_ranges(self, board: Board[AnyCatalogue], unit: str) -> list[float]:
        """How far each of a unit's models can shoot."""

    @abstractmethod
    def shooting_odds(self, board: Board[AnyCatalogue], unit: str, target: str) -> Odds:
        """One shooting action from where the models stand."""

    @abstractmethod
    def melee_odds(self, board: Board[AnyCatalogue], unit: str, target: str) -> Odds:
        """One round, as if in contact at the heights that they stand at, with nobody charging."""

    @abstractmethod
    def fall_odds(self, board: Board[AnyCatalogue], model: str, inches: float) -> Odds: ...

    @cached_property
    def _data(self) -> dict[str, Any]:
        return read_folder(self.data_folder)

    @cached_property
    def _standard(self) -> AnyCatalogue:
        return validate(self.catalogue_type, self._data)
