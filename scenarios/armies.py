"""Army files: a side's units and paint, free of any table."""

from collections.abc import Iterable, Mapping
from itertools import islice, product
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from engine.armies import enlisted, kits, misfits, off_the_table, unknown_troops
from engine.problems import MOST_PROBLEMS, Invalid, Problem
from engine.rules import RULE_SETS, rule_set
from engine.setup import MAX_MODELS, Scenario, UnitSetup
from models.miniatures import SCHEMES, Scheme
from models.spec import FieldError, Name, Spec, one_of
from scenarios.house_rules import differences
from scenarios.small_files import read_small, write_small


class Army(Spec):
    name: Name
    rules: Annotated[str, one_of("rule set", RULE_SETS)] = "second-edition"
    scheme: Annotated[str, one_of("scheme", SCHEMES)] | Scheme | None = None
    units: Annotated[tuple[UnitSetup, ...], Field(max_length=MAX_MODELS)]
    house_rules: dict[str, Any] = Field(default_factory=dict)  # its home-made troops and weapons

    @model_validator(mode="after")
    def _fits_a_scenario(self) -> Self:
        if (models := sum(unit.size for unit in self.units)) > MAX_MODELS:
            raise FieldError(f"an army has at most {MAX_MODELS} models, not {models}", "units")
        return self

    @classmethod
    def of(cls, scenario: Scenario, side: int) -> "Army":
        own = scenario.sides[side]
        return cls(
            name=own.name,
            rules=scenario.rules,
            scheme=own.scheme,
            units=tuple(map(off_the_table, own.units)),
            house_rules=home_made(scenario, own.units),
        )

    def stocking(self, scenario: Scenario) -> Scenario:
        """With its home-made troops, unless the scenario has its own of that id.

        Raises `Invalid` if that rule set lacks any of its troops even so.
        """
        rules, scenario = rule_set(scenario.rules), with_entries(scenario, self.house_rules)
        try:
            lacking = unknown_troops(self.units, rules.catalogue(scenario.house_rules))
        except Invalid:
            lacking = [f"{self.name} has troops of its own for {self.rules}, not {scenario.rules}"]
        if lacking:
            raise Invalid(map(Problem, lacking))
        return scenario

    def joined_to(self, scenario: Scenario, side: int) -> Scenario:
        """With these units added to a side. Raises `Invalid`, as `stocking` does."""
        scenario, sides = self.stocking(scenario), list(scenario.sides)
        if self.scheme and all(other.scheme != self.scheme for other in sides):
            sides[side] = sides[side].but(scheme=self.scheme)
        scenario = scenario.but(sides=tuple(sides))
        return enlisted(scenario, side, map(off_the_table, self.units))


def read_army(path: Path) -> Army:
    """Raises `BadFile`."""
    return read_small(path, Army, "an army", "units", _check)


def write_army(path: Path, army: Army) -> None:
    data = army.model_dump(mode="json", exclude_defaults=True)
    write_small(path, {"name": army.name, "rules": army.rules} | data)


def _check(army: Army) -> None:
    catalogue = rule_set(army.rules).catalogue(army.house_rules)
    found = (
        Problem(complaint, ("units", index))
        for index, unit in enumerate(army.units)
        for complaint in unknown_troops([unit], catalogue) or misfits([unit], catalogue)
    )
    if problems := list(islice(found, MOST_PROBLEMS)):
        raise Invalid(problems)


def with_entries(scenario: Scenario, *sources: Mapping[str, Any]) -> Scenario:
    """With the troops and weapons of other house rules, unless it has its own of that id."""
    present = rule_set(scenario.rules).catalogue(scenario.house_rules)
    house_rules = dict(scenario.house_rules)
    for source, section in product(sources, ("profiles", "weapons")):
        if new := _without(source.get(section, {}), getattr(present, section)):
            house_rules[section] = house_rules.get(section, {}) | new
    return scenario.but(house_rules=house_rules)


def _without(entries: dict[str, Any], ids: Any) -> dict[str, Any]:
    return {id: entry for id, entry in entries.items() if id not in ids}


def home_made(scenario: Scenario, units: Iterable[UnitSetup]) -> dict[str, Any]:
    """The troops and weapons that these units need and the standard catalogue lacks."""
    rules = rule_set(scenario.rules)
    standard, catalogue = rules.catalogue(), rules.catalogue(scenario.house_rules)
    used = [kit for unit in units for kit in kits(unit, catalogue)]
    troops = list(dict.fromkeys(id for id, _ in used))
    for id in troops:
        troops += [leader for leader in catalogue.profiles[id].led_by if leader not in troops]
    profiles = _without({id: catalogue.profiles[id] for id in troops}, standard.profiles)
    listed = [(*each.weapons, *(each.wargear or ())) for each in profiles.values()]
    arms = [id for kit in (*listed, *(kit for _, kit in used)) for id in kit]
    arms += [mode for id in arms for mode in getattr(catalogue.weapons[id], "modes", ())]
    weapons = _without({id: catalogue.weapons[id] for id in arms}, standard.weapons)
    return {
        section: {
            id: differences({}, entry.model_dump(mode="json", exclude_defaults=True))
            for id, entry in entries.items()
        }
        for section, entries in (("profiles", profiles), ("weapons", weapons))
        if entries
    }
