"""Turns a scenario's sides into the state that a battle starts from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from msgspec.structs import replace

from engine.berthing import Berthing
from engine.board import Board
from engine.catalogue import Catalogue
from engine.embarking import embark
from engine.mission.marks import ON_CALL, MissionMark
from engine.mission.references import dangling
from engine.problems import MOST_PROBLEMS, Invalid, Problem, Where
from engine.rules import rule_set
from engine.setup import ModelSetup, Scenario, UnitSetup
from engine.state import Model, State, Unit
from engine.table.bodies import TOLERANCE, Bodies, Body
from engine.table.footing import on_ground, set_down, within_bounds
from engine.table.layout import lay_out
from engine.table.table import Table
from models.geometry import Floats, Point, as_points
from models.spec import unknown
from models.words import counted

FLUSH = 0.3
"""A base typed up to this far into a wall or over the table's edge is nudged flush with it."""

LayOut = Callable[[Sequence[Body], Point, float, Bodies, float], tuple[Point, ...] | None]

_COMPASS = [(0, 1), (1, 0), (0, -1), (-1, 0), (0.7, 0.7), (0.7, -0.7), (-0.7, -0.7), (-0.7, 0.7)]
_NUDGES = np.array([(x * r, y * r, 0) for r in np.linspace(0.05, FLUSH, 6) for x, y in _COMPASS])


def check_names(scenario: Scenario) -> None:
    """Raises `Invalid` for options, troops and weapons that the rule set lacks. Needs no table."""
    rules = rule_set(scenario.rules)
    rules.options(scenario.options)
    if rules.on_decks != bool(scenario.decks):
        needs = "'decks', and there are none" if rules.on_decks else "a 'table', not on 'decks'"
        key = "rules" if rules.on_decks else "decks"
        raise Invalid.because(f"{scenario.rules} is played on {needs}", (key,))
    catalogue, problems = rules.catalogue(scenario.house_rules), list[Problem]()
    for side in range(len(scenario.sides)):
        problems += rules.side_problems(scenario, catalogue, side)
    problems += [
        Problem(unknown("profile", id, catalogue.profiles), ("miniatures", id))
        for id in scenario.miniatures
        if id not in catalogue.profiles
    ]
    for unit_where, unit in scenario.units():
        if len(problems) > MOST_PROBLEMS:
            break
        entries: list[tuple[Where, UnitSetup | ModelSetup]] = [((), unit)]
        entries += [(("models", index), model) for index, model in enumerate(unit.models)]
        for inner, entry in entries:
            where = (*unit_where, *inner)
            if entry.profile and entry.profile not in catalogue.profiles:
                message = unknown("profile", entry.profile, catalogue.profiles)
                problems.append(Problem(message, (*where, "profile")))
            problems += [
                Problem(unknown("weapon", weapon, catalogue.weapons), (*where, "weapons", index))
                for index, weapon in enumerate(entry.weapons or ())
                if weapon not in catalogue.weapons
            ]
        profiles = {model.profile or "" for _, model in unit.roster()} & catalogue.profiles.keys()
        if reason := catalogue.why_not_a_unit(profiles):
            problems.append(Problem(f"in unit {unit.id}, {reason}", unit_where))
    if problems:
        raise Invalid(problems)


def muster(scenario: Scenario, table: Table | None = None) -> Board[Any]:
    """The board at the start. Raises `Invalid` if anything cannot be where it is written."""
    board, problems = try_muster(scenario, table or scenario.lazy_table())
    if problems:
        raise Invalid(problems)
    return board


def try_muster(
    scenario: Scenario, table: Table, ranks: LayOut | None = None
) -> tuple[Board[Any], list[Problem]]:
    """The same, but a misplaced model is left where it is written, and reported.

    `ranks` stands in for `lay_out` on this table, for a caller that remembers its answers.
    """
    check_names(scenario)
    rules = rule_set(scenario.rules)
    catalogue = rules.catalogue(scenario.house_rules)
    ranks = ranks or partial(lay_out, table)
    placing = Berthing(scenario) if scenario.decks else _Placing(table, rules.coherency, ranks)
    units = {}
    for where, setup in scenario.units():
        models = [
            placing.add(where + inner, model, at) for inner, model, at in _enlist(setup, catalogue)
        ]
        points = sum(catalogue.cost(model.profile, model.weapons) for model in models)
        ids = tuple(model.id for model in models)
        units[setup.id] = Unit(setup.id, setup.title, int(where[1]), ids, points)
    placing.stand_those_with_places()
    for where, setup in scenario.units():
        placing.lay_out_the_rest(where, setup, units[setup.id])

    names = tuple(side.name for side in scenario.sides)
    due = {u.id: float(u.reserve.turn or ON_CALL) for _, u in scenario.units() if u.reserve}
    marks = {MissionMark.RESERVE.value: due} if due else {}
    seated, unseated = embark(scenario, catalogue, units, placing.models)
    state = State(names, units, seated, score=(0,) * len(names), marks=marks)
    problems = placing.problems + _strays(scenario, table) + dangling(scenario, catalogue)
    return Board(scenario, catalogue, table, state), problems + unseated


def _enlist(
    unit: UnitSetup, catalogue: Catalogue[Any, Any]
) -> list[tuple[Where, Model, tuple[float, ...] | None]]:
    enlisted = []
    for number, (where, entry) in enumerate(unit.roster(), 1):
        assert entry.profile
        profile = catalogue.profiles[entry.profile]
        model = Model(
            id=f"{unit.id}.{number}",
            unit=unit.id,
            profile=entry.profile,
            weapons=profile.weapons if entry.weapons is None else entry.weapons,
            body=profile.body,
            wounds=profile.wounds,
            at=None,
            facing=float(entry.facing or 0) % 360,
            leader=profile.leader if entry.leader is None else entry.leader,
        )
        enlisted.append((where, model, entry.at or (unit.at if unit.size == 1 else None)))
    return enlisted


def _strays(scenario: Scenario, table: Table) -> list[Problem]:
    return [
        Problem(f"the {what} at {_written(item.at)} {_off_table(table)}", (key, index, "at"))
        for key, what in (("terrain", "piece"), ("zones", "zone"), ("objectives", "objective"))
        for index, item in enumerate(getattr(scenario, key))
        if not table.on_table(np.array([item.at]))[0]
    ]


def _written(at: tuple[float, ...]) -> str:
    return f"[{', '.join(f'{value:g}' for value in at)}]"


def _off_table(table: Table) -> str:
    return "is off the table, which is {:g} × {:g}".format(*table.ground.size)


class _Placing:
    def __init__(self, table: Table, coherency: float, ranks: LayOut) -> None:
        self.table, self.coherency, self.ranks = table, coherency, ranks
        self.models: dict[str, Model] = {}
        self.problems: list[Problem] = []
        self._written: dict[str, tuple[Where, tuple[float, ...]]] = {}

    def add(self, where: Where, model: Model, at: tuple[float, ...] | None) -> Model:
        self.models[model.id] = model
        if at:
            self._written[model.id] = (where, at)
        return model

    def stand_those_with_places(self) -> None:
        for body in sorted({self.models[id].body for id in self._written}):
            ids = [id for id in self._written if self.models[id].body == body]
            wanted = np.array([self._in_3d(self._written[id][1]) for id in ids])
            for id, point, found in zip(
                ids, wanted, set_down(self.table, wanted, body), strict=True
            ):
                at = self._written[id][1]
                if not self._suits(found[None], at)[0]:
                    found = self._nudged(id, point, body)
                self.models[id] = replace(self.models[id], at=as_points(found[None])[0])

        ids, standing = list(self._written), self._standing(list(self._written))
        for later, earlier in np.argwhere(np.tril(standing.overlaps(standing), -1)).tolist():
            self._blame(ids[later], f"overlaps {ids[earlier]}")

    def lay_out_the_rest(self, where: Where, setup: UnitSetup, unit: Unit) -> None:
        ids = [id for id in unit.models if id not in self._written]
        if not ids or not setup.at:
            return
        centre, bodies = self._in_3d(setup.at), [self.models[id].body for id in ids]
        others = self._standing(list(self.models))
        places, trouble = None, _off_table(self.table)
        if self.table.on_table(np.array([centre]))[0]:
            places = self.ranks(bodies, centre, setup.facing, others, self.coherency)
            trouble = f"has no room to stand {counted(len(ids), 'model')}"
        if not places:
            message = f"unit {unit.id} at {_written(setup.at)} {trouble}"
            self.problems.append(Problem(message, (*where, "at")))
        for id, place in zip(ids, places or [centre] * len(ids), strict=True):
            self.models[id] = replace(self.models[id], at=place)

    def _in_3d(self, at: tuple[float, ...]) -> Point:
        z = at[2] if len(at) == 3 else float(self.table.ground.height_at(np.array(at)))
        return at[0], at[1], z

    def _suits(self, places: Floats, at: tuple[float, ...]) -> Any:
        """Without a height a model stands on the ground or on something low, never on a roof."""
        rise = places[:, 2] - self.table.ground.height_at(np.nan_to_num(places))
        return rise <= (np.inf if len(at) == 3 else 0.75)

    def _nudged(self, id: str, point: Floats, body: Body) -> Floats:
        at = self._written[id][1]
        nearby = set_down(self.table, point + _NUDGES, body)
        if (suits := self._suits(nearby, at)).any():
            return nearby[suits.argmax()]
        if not self.table.on_table(point[None], body.radius - TOLERANCE)[0]:
            self._blame(id, _off_table(self.table))
        elif on_ground(self.table, point[None]) and not within_bounds(
            self.table, point[None], body
        ):
            self._blame(id, "is on impassable ground")
        else:
            self._blame(id, f"is inside {self._nearest_piece(point)}")
        return point

    def _nearest_piece(self, point: Floats) -> str:
        low, high = self.table.bounds[:, 0, :2], self.table.bounds[:, 1, :2]
        outside = np.maximum(low - point[:2], point[:2] - high).max(axis=1)
        return self.table.names[int(outside.argmin())] if len(outside) else "the ground"

    def _standing(self, ids: list[str]) -> Bodies:
        models = [self.models[id] for id in ids]
        return Bodies.of([m.at for m in models if m.at], [m.body for m in models if m.at])

    def _blame(self, id: str, trouble: str) -> None:
        where, at = self._written[id]
        self.problems.append(Problem(f"model {id} at {_written(at)} {trouble}", (*where, "at")))
