"""What a scenario says of its models, units and pieces, kept true as they come and go."""

from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import Any

from editor.rewriting import replaced
from engine.mission.references import references
from engine.problems import Where
from engine.rules import rule_set
from engine.setup import Scenario, UnitSetup

REMOVED_MODEL = "removed"  # no model has it for a number, so a rule that names it is flagged


def kept_in_step(before: Scenario, after: Scenario) -> Scenario:
    """Rules follow their models. A Warlord or a building's armour goes with its unit or piece."""
    old, new = ({unit.id: unit for _, unit in each.units()} for each in (before, after))
    changes = armour_renamed(after, dict.fromkeys(before.pieces().keys() - after.pieces().keys()))
    for where, kind, name in references(after):
        unit = name.rpartition(".")[0]
        if kind == "model" and unit in old and unit in new and old[unit] != new[unit]:
            changes[where] = _new_names(old[unit], new[unit]).get(name, name)
    for index, side in enumerate(after.sides):
        if (warlord := side.options.get("warlord")) in old and warlord not in new:
            changes["sides", index, "options"] = _renamed(side.options, {"warlord": None})
    return replaced(after, changes)


def own_armour(scenario: Scenario) -> dict[str, Any]:
    """What the house rules give to single pieces, by id."""
    pieces = scenario.pieces()
    return {name: value for name, value in _armour(scenario).items() if name in pieces}


def with_armour(scenario: Scenario, armour: Mapping[str, Any]) -> Scenario:
    """As well as what it gives already, if buildings have armour under its rules."""
    if not armour or "buildings" not in rule_set(scenario.rules).catalogue_type.model_fields:
        return scenario
    return replaced(scenario, _armour_set(scenario, {**_armour(scenario), **armour}))


def armour_renamed(scenario: Scenario, names: Mapping[str, str | None]) -> dict[Where, Any]:
    """The change to the house rules, where they give one of these pieces its own armour."""
    armour = _armour(scenario)
    return {} if names.keys().isdisjoint(armour) else _armour_set(scenario, _renamed(armour, names))


def pieces_named(scenario: Scenario) -> set[str]:
    """By its mission, whether or not they are still there."""
    return {name for _, kind, name in references(scenario) if kind == "piece"}


def _buildings(scenario: Scenario) -> dict[str, Any]:
    buildings = scenario.house_rules.get("buildings")
    return buildings if isinstance(buildings, dict) else {}


def _armour(scenario: Scenario) -> dict[str, Any]:
    armour = _buildings(scenario).get("armour")
    return armour if isinstance(armour, dict) else {}


def _armour_set(scenario: Scenario, armour: Mapping[str, Any]) -> dict[Where, Any]:
    buildings = _buildings(scenario) | {"armour": armour}
    return {("house_rules",): scenario.house_rules | {"buildings": buildings}}


def _renamed(entries: Mapping[str, Any], names: Mapping[str, str | None]) -> dict[str, Any]:
    """An entry whose new name is None is left out."""
    return {name: value for key, value in entries.items() if (name := names.get(key, key))}


def _new_names(old: UnitSetup, new: UnitSetup) -> dict[str, str]:
    """Of the models, which are known by their place in the unit."""
    was, now = (
        [(model.profile, model.weapons, model.leader, model.at) for _, model in unit.roster()]
        for unit in (old, new)
    )
    numbers: dict[int, int | str] = dict.fromkeys(range(1, len(was) + 1), REMOVED_MODEL)
    for _, first, last, start, end in SequenceMatcher(None, was, now, False).get_opcodes():
        numbers.update(zip(range(first + 1, last + 1), range(start + 1, end + 1), strict=False))
    return {f"{old.id}.{number}": f"{old.id}.{later}" for number, later in numbers.items()}
