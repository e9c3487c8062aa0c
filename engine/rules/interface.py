"""What the driver, the AI, the window and the command line ask of any rule set."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, Generic, Protocol

import numpy as np

from engine.actions import Action, Prompt
from engine.analysis import path_length
from engine.board import AnyCatalogue, Board
from engine.catalogue import overridden, read_folder, refuse_misspelt_ids
from engine.decks import with_hands_hidden
from engine.forecast import Forecast
from engine.odds import Odds, mean
from engine.orders import Move, Order
from engine.problems import Problem, validate
from engine.readiness import Advice, Readiness
from engine.rules.surveyor import Surveyor
from engine.setup import Objective, Scenario, Zone
from engine.sighting import Sighting, sighting
from engine.state import State
from engine.table.bodies import Bodies
from engine.table.formation import Squad
from models.geometry import Bools, Floats, Ints, Point
from models.ground import Light
from models.spec import Spec


@dataclass(frozen=True)
class Aims:
    """What a side's mission rewards besides objectives, for the AI to go after."""

    quarry: tuple[str, ...] = ()  # enemy units
    ground: Zone | None = None  # where its units should be at the end


@dataclass(frozen=True)
class Sign:
    """Words that every player should see at a place on the table."""

    at: Point
    text: str
    side: int | None = None  # whose concern it is


class View(Protocol):
    """All are (viewers, targets)."""

    @property
    def visible(self) -> Bools: ...

    @property
    def exposed(self) -> Floats: ...

    @property
    def cover(self) -> Ints: ...


class RuleSet(ABC, Generic[AnyCatalogue]):
    catalogue_type: type[AnyCatalogue]
    options_type: type[Spec] = Spec
    side_options_type: type[Spec] | None = None  # what the editor offers in a side's options
    data_folder: Path
    on_decks = False  # it is played on squares, and not by measuring
    shares_turns = False  # the sides alternate unit by unit within each turn
    rolls_for_reserves = False  # that neither a turn nor a rule calls on
    picks_up_freely = True  # an objective within reach, where that is not an action of its own
    surveyor: Surveyor[AnyCatalogue] | None = None  # which one played on decks has
    coherency: float  # inches
    stand_off: float = 1  # inches from the enemy within which no unit is set down
    fire_arc: float  # degrees
    badges: Mapping[str, str]  # the marks that players should see, with their labels

    def catalogue(self, house_rules: Mapping[str, Any] | None = None) -> AnyCatalogue:
        """The shipped troops, weapons and charts with a scenario's changes. Raises `Invalid`."""
        if not house_rules:
            return self._standard
        refuse_misspelt_ids(self._data, house_rules)
        return validate(self.catalogue_type, overridden(self._data, house_rules), ("house_rules",))

    def options(self, chosen: Mapping[str, Any]) -> Spec:
        """A scenario's options, typed and with their defaults. Raises `Invalid`."""
        return validate(self.options_type, chosen, ("options",))

    def vocabulary(self, catalogue: AnyCatalogue) -> dict[str, Iterable[str]]:
        """The names that the catalogue's fields choose from, by field, for forms to offer."""
        weapons = catalogue.weapons
        return {"weapons": weapons, "wargear": weapons, "led_by": catalogue.profiles}

    def side_problems(
        self, scenario: Scenario, catalogue: AnyCatalogue, side: int
    ) -> Iterable[Problem]:
        """What is wrong with a side's `options`. It may also raise `Invalid`."""
        if scenario.sides[side].options:
            yield Problem(f"a side has no options in {scenario.rules}", ("sides", side, "options"))

    def army_warnings(
        self, scenario: Scenario, catalogue: AnyCatalogue, side: int
    ) -> Iterable[Problem]:
        """What is against the army lists in a side that can be played all the same."""
        return ()

    def sighting(self, board: Board[AnyCatalogue], unit: str, target: str) -> Sighting:
        return sighting(board, unit, target)

    def sight(
        self, board: Board[AnyCatalogue], viewers: Sequence[str], targets: Sequence[str]
    ) -> View:
        """Between the models of two whole units, as a shot would find it."""
        return board.crowd.sight(viewers, targets)

    def in_view(
        self,
        board: Board[AnyCatalogue],
        viewers: Bodies,
        targets: Bodies,
        seen: Bools,
        ids: Sequence[str] = (),
    ) -> Bools:
        """Of the lines that true sight leaves open between any bodies, those that its rules do.

        `ids` are the viewers', if they are models.
        """
        return seen

    def unhindered(
        self, board: Board[AnyCatalogue], viewers: Bodies, targets: Bodies, seen: Bools
    ) -> Bools:
        """The same for planning, when models will have moved and shown themselves."""
        return seen

    def length_in_words(self, path: Sequence[Point]) -> str:
        inches = path_length(path)
        return f'{inches:.{int(inches < 1)}f}"'

    def signs(self, board: Board[AnyCatalogue]) -> list[Sign]:
        return []

    def light(self, board: Board[AnyCatalogue]) -> Light:
        """The time of day, which a mission may change."""
        return board.table.tabletop.light

    def advise(
        self, board: Board[AnyCatalogue], prompt: Prompt[Any], chance: Random
    ) -> Order | None:
        """A plain soldier's answer from his side's view, where offers alone cannot guide him."""
        return None

    def counsel(self, board: Board[AnyCatalogue], prompt: Prompt[Any]) -> Advice | None:
        """A veteran's answer from his side's view, where offers and odds cannot guide him."""
        return None

    def readiness(self, board: Board[AnyCatalogue], unit: str) -> Readiness:
        """How far a unit on the table can go, and how it stands, for the AI."""
        return Readiness()

    def walkers(self, board: Board[AnyCatalogue], unit: str) -> Squad | None:
        """A unit as it would set off at a walk, whatever the phase. None if driven or held."""
        return None

    def vortex_risk(self, board: Board[AnyCatalogue], unit: str, places: Floats) -> Floats:
        """Roughly the chance that one takes a model at each place before it can move again."""
        return np.zeros(len(places))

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

    def firepower(self, board: Board[AnyCatalogue], unit: str, target: str) -> float:
        """The models that it expects to kill, or to count as good as killed, for the AI."""
        return mean(self.shooting_odds(board, unit, target).kills)

    @abstractmethod
    def melee_odds(self, board: Board[AnyCatalogue], unit: str, target: str) -> Odds:
        """One round, as if in contact at the heights that they stand at, with nobody charging."""

    def combat_odds(self, board: Board[AnyCatalogue], unit: str) -> Odds:
        """What the odds of a unit's charge include of the round that it would fight anyway."""
        return Odds()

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

    def sides_present(self, board: Board[AnyCatalogue]) -> list[int]:
        """Those still in the battle, reserves aside."""
        crowd = board.crowd
        return crowd.while_unhurt("sides", lambda: list(dict.fromkeys(crowd.sides.tolist())))

    def tallies(self) -> Mapping[str, Callable[[Board[AnyCatalogue], int], int]]:
        """What when/then rules can count for a side."""
        return {
            "kills": _enemies_fallen,
            "losses": lambda board, side: board.state.casualties(side),
        }

    @abstractmethod
    def casualty_points(self, board: Board[AnyCatalogue], side: int) -> int:
        """The victory points that a side has earned from its enemies' losses."""

    @abstractmethod
    def free_hands(self, board: Board[AnyCatalogue], unit: str) -> list[str]:
        """The models of an active unit that could turn to a task, such as demolition, right now."""

    def occupy(self, board: Board[AnyCatalogue], model: str) -> Action[None]:
        """Charges a model for such a task."""
        yield from ()

    def arrival(self, board: Board[AnyCatalogue], unit: str) -> Action[None] | None:
        """Its own way of bringing a unit out of reserve, if it has one."""
        return None

    def arrived(self, board: Board[AnyCatalogue], unit: str) -> Action[None]:
        """Takes note of a unit that has come on from reserve."""
        yield from ()

    def steady(self, board: Board[AnyCatalogue], unit: str) -> bool:
        """Can it hold an objective, or pick one up?"""
        return True

    def holders(self, board: Board[AnyCatalogue], objective: Objective) -> list[int] | None:
        """The sides with a claim on an objective, where nearness alone does not decide."""
        return None

    def missions(self, catalogue: AnyCatalogue) -> Mapping[str, str]:
        """The rule set's own missions that a side may name, with their titles."""
        return {}

    def terms(self, board: Board[AnyCatalogue]) -> list[str]:
        """For the briefing: what its options add to the ways of scoring, or of ending."""
        return []

    def mission_points(self, board: Board[AnyCatalogue], side: int) -> int:
        return 0

    def objectives(self, board: Board[AnyCatalogue]) -> list[Objective]:
        """Those that its own missions add to the scenario's. They can only be held."""
        return []

    def well_placed(self, board: Board[AnyCatalogue], unit: str) -> bool:
        """Whether the AI should leave it where it is, for an attack that is no shot at a unit."""
        return False

    def gives_lifts(self, board: Board[AnyCatalogue], unit: str) -> bool:
        """Whether a transport on the table would carry passengers on, and not set them down."""
        return False

    def aims(self, board: Board[AnyCatalogue], side: int) -> Aims:
        return Aims()

    @cached_property
    def _data(self) -> dict[str, Any]:
        return read_folder(self.data_folder)

    @cached_property
    def _standard(self) -> AnyCatalogue:
        return validate(self.catalogue_type, self._data)


def _enemies_fallen(board: Board[Any], side: int) -> int:
    state = board.state
    return sum(not model.wounds and state.credits(side, id) for id, model in state.models.items())
