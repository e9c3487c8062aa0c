"""What the driver, the AI, the window and the command line ask of any rule set."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic

from engine.actions import Action
from engine.board import AnyCatalogue, Board
from engine.catalogue import overridden, read_folder
from engine.decks import with_hands_hidden
from engine.forecast import Forecast
from engine.odds import Odds
from engine.orders import Move
from engine.problems import validate
from engine.setup import Objective, Zone
from engine.state import State
from models.spec import Spec


@dataclass(frozen=True)
class Aims:
    """What a side's mission rewards besides objectives, for the AI to go after."""

    quarry: tuple[str, ...] = ()  # enemy units
    ground: Zone | None = None  # where its units should be at the end


class RuleSet(ABC, Generic[AnyCatalogue]):
    title: str
    catalogue_type: type[AnyCatalogue]
    options_type: type[Spec] = Spec
    data_folder: Path
    coherency: float  # inches
    stand_off: float = 1  # inches from the enemy within which no unit is set down
    fire_arc: float  # degrees
    badges: Mapping[str, str]  # the marks that players should see, with their labels

    def catalogue(self, house_rules: Mapping[str, Any] | None = None) -> AnyCatalogue:
        """The shipped troops, weapons and charts with a scenario's changes. Raises `Invalid`."""
        if not house_rules:
            return self._standard
        return validate(self.catalogue_type, overridden(self._data, house_rules), ("house_rules",))

    def options(self, chosen: Mapping[str, Any]) -> Spec:
        """A scenario's options, typed and with their defaults. Raises `Invalid`."""
        return validate(self.options_type, chosen, ("options",))

    def vocabulary(self, catalogue: AnyCatalogue) -> dict[str, Iterable[str]]:
        """The names that the catalogue's fields choose from, by field, for forms to offer."""
        weapons = catalogue.weapons
        return {"weapons": weapons, "wargear": weapons, "led_by": catalogue.profiles}

    def coherency_of(self, board: Board[AnyCatalogue], unit: str) -> float:
        """How far apart this unit may stand. Squads are laid out at the plain `coherency`."""
        return self.coherency

    def seen_by(self, state: State, side: int) -> State:
        """The one filter for hidden information."""
        return with_hands_hidden(state, side)

    @abstractmethod
    def next_action(self, board: Board[AnyCatalogue]) -> Action[None]:
        """Whatever comes next. The mission ends the battle, once told of each `TurnEnded`."""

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

    def forecast(self, board: Board[AnyCatalogue], order: Move) -> Forecast | None:
        """What a legal move would lead to, where the rules can say."""
        return None

    def allows_measuring(self, board: Board[AnyCatalogue]) -> bool:
        """Whether players may know distances and odds before they commit themselves."""
        return True

    @abstractmethod
    def fall(self, board: Board[AnyCatalogue], model: str, inches: float) -> Action[None]:
        """What a fall does to a model that has already landed."""

    # What missions ask of the rules.

    @abstractmethod
    def casualty_points(self, board: Board[AnyCatalogue], side: int) -> int:
        """The victory points that a side has earned from its enemies' losses."""

    @abstractmethod
    def free_hands(self, board: Board[AnyCatalogue], unit: str) -> list[str]:
        """The models of an active unit that could turn to a task, such as demolition, right now."""

    def occupy(self, board: Board[AnyCatalogue], model: str) -> Action[None]:
        """Charges a model for such a task."""
        yield from ()

    def arrived(self, board: Board[AnyCatalogue], unit: str) -> Action[None]:
        """Takes note of a unit that has come on from reserve."""
        yield from ()

    def steady(self, board: Board[AnyCatalogue], unit: str) -> bool:
        """Can it hold an objective, or pick one up?"""
        return True

    def missions(self, catalogue: AnyCatalogue) -> Mapping[str, str]:
        """The rule set's own missions that a side may name, with their titles."""
        return {}

    def mission_points(self, board: Board[AnyCatalogue], side: int) -> int:
        return 0

    def objectives(self, board: Board[AnyCatalogue]) -> list[Objective]:
        """Those that its own missions add to the scenario's. They can only be held."""
        return []

    def well_placed(self, board: Board[AnyCatalogue], unit: str) -> bool:
        """Whether the AI should leave it where it is, for an attack that is no shot at a unit."""
        return False

    def aims(self, board: Board[AnyCatalogue], side: int) -> Aims:
        return Aims()

    @cached_property
    def _data(self) -> dict[str, Any]:
        return read_folder(self.data_folder)

    @cached_property
    def _standard(self) -> AnyCatalogue:
        return validate(self.catalogue_type, self._data)
