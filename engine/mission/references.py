"""The names that a mission uses. The editor lets them dangle for a while; a battle does not."""

from collections.abc import Iterator

from engine.armies import AnyCatalogue, unknown_in_budget
from engine.mission.terms import BUILT_IN_ZONES, CountReached, Reinforce
from engine.problems import Problem, Where
from engine.rules import rule_set
from engine.setup import Scenario
from models.spec import Spec, unknown

NAMES = {
    "side": "side",
    "winner": "side",
    "zone": "zone",
    "to": "zone",
    "piece": "piece",
    "unit": "unit",
    "model": "model",
    "objective": "objective",
}
"""The keys that refer to something, and the kind of thing that each refers to."""


def known_names(scenario: Scenario) -> dict[str, list[str]]:
    """What there is of each kind."""
    units = [unit for _, unit in scenario.units()]
    return {
        "side": [side.name for side in scenario.sides],
        "zone": [*(zone.id for zone in scenario.zones), *BUILT_IN_ZONES],
        "piece": list(scenario.all_pieces()),
        "unit": [unit.id for unit in units],
        "model": [f"{unit.id}.{n}" for unit in units for n in range(1, unit.size + 1)],
        "objective": [objective.id for objective in scenario.objectives],
    }


def _clauses(scenario: Scenario) -> Iterator[tuple[Where, Spec]]:
    for index, objective in enumerate(scenario.objectives):
        yield ("objectives", index), objective
    for where, unit in scenario.units():
        if unit.reserve:
            yield (*where, "reserve"), unit.reserve
    for index, trigger in enumerate(scenario.triggers):
        yield ("triggers", index, "when"), trigger.when
        if trigger.unless:
            yield ("triggers", index, "unless"), trigger.unless
        for number, effect in enumerate(trigger.then):
            yield ("triggers", index, "then", number), effect
    for number, deck in enumerate(scenario.decks):
        for key in ("entries", "exits", "starts"):
            for index, item in enumerate(getattr(deck, key)):
                yield ("decks", number, key, index), item
    for index, sequel in enumerate(scenario.sequels):
        yield ("sequels", index), sequel


def references(scenario: Scenario) -> Iterator[tuple[Where, str, str]]:
    """Where each name is written, the kind of thing that it names, and the name."""
    for where, clause in _clauses(scenario):
        for key, kind in NAMES.items():
            if name := getattr(clause, key, None):
                yield (*where, key), kind, name


def dangling(scenario: Scenario, catalogue: AnyCatalogue) -> list[Problem]:
    used = list(references(scenario))
    known = known_names(scenario) if used else {}
    problems = [
        Problem(unknown(kind, name, known[kind]), where)
        for where, kind, name in used
        if name not in known[kind]
    ]
    fielded = {unit.id for _, unit in scenario.units() if not unit.reserve}
    problems += [
        Problem(f"unit {clause.unit} cannot reinforce: it is not in reserve", (*where, "unit"))
        for where, clause in _clauses(scenario)
        if isinstance(clause, Reinforce) and clause.unit in fielded
    ]
    sides = [side.name for side in scenario.sides]
    problems += [
        Problem(f"no survivors to carry over: {unknown('side', carry.side, sides)}", ("sequels", n))
        for n, sequel in enumerate(scenario.sequels)
        for carry in sequel.carry
        if carry.survivors and carry.side not in sides
    ]
    tallies = rule_set(scenario.rules).tallies()
    problems += [
        Problem(unknown("count", clause.of, tallies), (*where, "of"))
        for where, clause in _clauses(scenario)
        if isinstance(clause, CountReached) and clause.of not in tallies
    ]
    missions = rule_set(scenario.rules).missions(catalogue)
    for index, side in enumerate(scenario.sides):
        if side.mission and side.mission not in missions:
            message = unknown("mission", side.mission, missions)
            problems.append(Problem(message, ("sides", index, "mission")))
        if side.budget:
            problems += unknown_in_budget(side.budget, catalogue, ("sides", index, "budget"))
    return problems
