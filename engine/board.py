"""A battle as the rules read it: what is fixed, and the state as it now stands."""

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

import numpy as np

from engine.catalogue import Catalogue
from engine.crowd import Answer, Crowd
from engine.events import Event, after
from engine.mission.tables import Tables
from engine.rules import rule_set
from engine.setup import Objective, Scenario
from engine.state import State
from engine.table.bodies import Body
from engine.table.footing import set_down
from engine.table.table import Table
from engine.templates import Cloud
from models.geometry import Point, as_points

if TYPE_CHECKING:
    from engine.rules.interface import RuleSet

AnyCatalogue = TypeVar("AnyCatalogue", bound=Catalogue[Any, Any])
_Catalogue = TypeVar("_Catalogue", bound=Catalogue[Any, Any], covariant=True)


class Board(Generic[_Catalogue]):
    """Only the driver assigns `state`. Anyone may ask what a board would be like with another."""

    def __init__(
        self, scenario: Scenario, catalogue: _Catalogue, table: Table, state: State
    ) -> None:
        self.scenario, self.catalogue, self.state = scenario, catalogue, state
        self.rules: RuleSet[Any] = rule_set(scenario.rules)
        self.options: Any = self.rules.options(scenario.options)
        self._tables, self._answers = Tables(table), dict[Hashable, Any]()
        self._changes, self._table = state.terrain, self._tables.after(state.terrain)
        self._crowd, self._crowded = Crowd(state, self._table), state
        self._now: tuple[State, dict[Hashable, Any]] = state, {}

    @property
    def table(self) -> Table:
        """The table as the battle has left it."""
        if self._changes is not self.state.terrain:
            self._changes, self._table = self.state.terrain, self._tables.after(self.state.terrain)
        return self._table

    @property
    def crowd(self) -> Crowd:
        if (state := self.state) is not self._crowded:
            if not self._crowd.is_current(state, self.table):
                self._crowd = Crowd(state, self.table, self._crowd)
            self._crowded = state
        return self._crowd

    def with_state(self, state: State) -> Self:
        other = object.__new__(type(self))  # as `copy` would, in a fifth of the time
        other.__dict__.update(self.__dict__, state=state)
        if state.models is self.state.models:
            other._crowd, other._crowded = self.crowd, self.state
        return other

    def supposing(self, *events: Event) -> Self:
        return self.with_state(after(self.state, events))

    def remember(self, question: Hashable, work_out: Callable[[], Answer]) -> Answer:
        """For answers that hold for the whole battle. The crowd remembers those of a moment."""
        if question not in self._answers:
            self._answers[question] = work_out()
        return self._answers[question]

    def for_now(self, question: Hashable, work_out: Callable[[], Answer]) -> Answer:
        """For answers that hold until the next event, such as what a prompt's offers share."""
        state, answers = self._now
        if state is not self.state:
            state, answers = self._now = self.state, {}
        if question not in answers:
            answers[question] = work_out()
        return answers[question]

    def name(self, unit: str) -> str:
        return self.state.units[unit].name

    def model_name(self, model: str, article: str = "the") -> str:
        """Such as "the Sergeant of Squad Ajax". One who is a unit by himself has its name."""
        found = self.state.models[model]
        unit, troop = self.state.units[found.unit], self.catalogue.profiles[found.profile]
        return f"{article} {troop.name} of {unit.name}" if len(unit.models) > 1 else unit.name

    def numbered(self, model: str) -> str:
        """Its unit's name, with its number where the unit has several: "Jetbikes #2"."""
        unit = self.state.units[self.state.models[model].unit]
        return unit.name + f" #{unit.models.index(model) + 1}" * (len(unit.models) > 1)

    def substance(self, cloud: Cloud) -> str:
        """What it is made of, such as "fire" or "plague wind"."""
        source = self.catalogue.weapons.get(cloud.weapon)
        return source.name.lower() if source and cloud.kind != "fire" else cloud.kind

    def side(self, unit: str) -> int:
        return self.state.units[unit].side

    def members(self, unit: str) -> list[str]:
        """A unit's models that are on the table."""
        return self.crowd.units.get(unit, [])

    def units_of(self, side: int) -> list[str]:
        return [unit for unit in self.crowd.units if self.side(unit) == side]

    def enemy_distances(self, unit: str) -> dict[str, float]:
        """The gap to each enemy unit on the table, nearest first."""

        def measure() -> dict[str, float]:
            crowd, side = self.crowd, self.side(unit)
            gaps = crowd.of(self.members(unit)).gaps(crowd.enemies_of(side)).min(axis=0)
            least, names = np.full(len(crowd.units), np.inf), list(crowd.units)
            np.minimum.at(least, crowd.unit_numbers[crowd.sides != side], gaps)
            order = least.round(3).argsort(kind="stable")[: np.count_nonzero(least < np.inf)]
            return dict(zip([names[n] for n in order.tolist()], least[order].tolist(), strict=True))

        return self.crowd.while_still(("enemy distances", unit), measure)

    def place_of(self, objective: Objective) -> Point:
        """On the ground, or on the surface nearest to the height that it gives."""
        return self.remember(("place", objective.at, self.table), lambda: self._place(objective.at))

    def _place(self, at: Sequence[float]) -> Point:
        wanted = np.array([(*at, 0.0)[:3]])
        if len(at) == 2:
            wanted[:, 2] = self.table.ground.height_at(wanted)
        elif not np.isnan(found := set_down(self.table, wanted, Body(0.1, 0.5))).any():
            wanted = found
        return as_points(wanted)[0]
