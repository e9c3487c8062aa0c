"""Stands a scenario's models on the squares of its decks."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.mission.terms import HOME
from engine.problems import Problem, Where
from engine.setup import Scenario, UnitSetup
from engine.state import Model, Unit
from engine.table.grid import Grid
from models.hulk.plan import Square, covered, span_of
from models.words import counted


class Berthing:
    """A misplaced model is left off the table, and reported."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.grid = scenario, Grid(scenario.decks)
        self.models: dict[str, Model] = {}
        self.problems = list(_off_the_floor(scenario, self.grid))
        self._written: dict[str, tuple[Where, tuple[float, ...]]] = {}
        self._taken = {
            square: f"a {kind}"
            for kind, square in self.grid.fixtures()
            if kind not in ("rubble", "bulkhead")
        }

    def add(self, where: Where, model: Model, at: tuple[float, ...] | None) -> Model:
        self.models[model.id] = model
        if model.facing % 90:
            message = f"model {model.id} faces {model.facing:g}; on a deck write 0, 90, 180 or 270"
            self.problems.append(Problem(message, (*where, "facing")))
        if at:
            self._written[model.id] = (where, at)
        return model

    def stand_those_with_places(self) -> None:
        for id, (where, at) in self._written.items():
            if trouble := self._trouble(id, at):
                self._blame(f"model {id}", where, at, trouble)
            else:
                self._stand(id, _square(at))

    def lay_out_the_rest(self, where: Where, setup: UnitSetup, unit: Unit) -> None:
        """On the free squares nearest to the unit's own."""
        if not (ids := [id for id in unit.models if id not in self._written]):
            return
        if not setup.at:
            if setup.reserve and setup.reserve.zone != HOME:
                return
            side = self.scenario.sides[unit.side].name
            if not self.grid.starts(side) and not any(e.admits(side) for e in self.grid.entries):
                message = f"unit {unit.id} has no 'at', and {side} has no start or entry area"
                self.problems.append(Problem(message, where))
            return
        if (centre := _square(setup.at)) not in self.grid.floor:
            self._blame(f"unit {unit.id}", where, setup.at, "is not on a floor square")
            return
        for id in ids:
            nearby = self.grid.steps_to((centre,))
            if not (square := next((s for s in nearby if not self._trouble(id, s)), None)):
                trouble = f"has no room for {counted(len(ids), 'model')}"
                self._blame(f"unit {unit.id}", where, setup.at, trouble)
                return
            self._stand(id, square)

    def _trouble(self, id: str, at: tuple[float, ...]) -> str:
        if any(value % 1 for value in at):
            return "is between squares: write a whole column and row"
        for square in covered(_square(at), span_of(self.models[id].body.radius)):
            if square not in self.grid.floor:
                return "is not on a floor square"
            if square in self._taken:
                return f"shares its square with {self._taken[square]}"
        return ""

    def _stand(self, id: str, corner: Square) -> None:
        span = span_of(self.models[id].body.radius)
        self._taken |= dict.fromkeys(covered(corner, span), id)
        self.models[id] = replace(self.models[id], at=self.grid.point(corner, span))

    def _blame(self, who: str, where: Where, at: tuple[float, ...], trouble: str) -> None:
        written = ", ".join(f"{value:g}" for value in at)
        self.problems.append(Problem(f"{who} at [{written}] {trouble}", (*where, "at")))


def _square(at: tuple[float, ...]) -> Square:
    return int(at[0]), int(at[1]), int(at[2]) if len(at) == 3 else 0


def _off_the_floor(scenario: Scenario, grid: Grid) -> Iterator[Problem]:
    for index, objective in enumerate(scenario.objectives):
        if any(value % 1 for value in objective.at) or _square(objective.at) not in grid.floor:
            message = f"objective {objective.id} is not on a floor square: write column and row"
            yield Problem(message, ("objectives", index, "at"))
