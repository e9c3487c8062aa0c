"""Army files: a side's units and paint, free of any table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from engine.armies import AnyCatalogue, enlisted, kits, misfits, off_the_table, unknown_troops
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
    """With the troops, weapons and so on of other house rules, unless it has its own of that id."""
    present = _sections(rule_set(scenario.rules).catalogue(scenario.house_rules))
    house_rules = dict(scenario.house_rules)
    for source in sources:
        for section, ids in present.items():
            if new := {id: entry for id, entry in source.get(section, {}).items() if id not in ids}:
                house_rules[section] = house_rules.get(section, {}) | new
    return scenario.but(house_rules=house_rules)


def home_made(scenario: Scenario, units: Iterable[UnitSetup]) -> dict[str, Any]:
    """All that these units need and the standard catalogue lacks: troops, weapons, powers."""
    rules = rule_set(scenario.rules)
    standard, catalogue = _sections(rules.catalogue()), rules.catalogue(scenario.house_rules)
    written = catalogue.model_dump(mode="json", exclude_defaults=True)
    own = {
        section: {id: entry for id, entry in written.get(section, {}).items() if id not in ids}
        for section, ids in standard.items()
    }
    wanted = list(_words([kits(unit, catalogue) for unit in units]))
    found = defaultdict[str, dict[str, Any]](dict)
    for id in wanted:  # which grows by whatever each entry names
        for section in (section for section in own if id in own[section]):
            entry = own[section].pop(id)
            found[section][id] = differences({}, entry) if isinstance(entry, dict) else entry
            wanted += _words(entry)
    return dict(found)


def _sections(catalogue: AnyCatalogue) -> dict[str, dict[str, Any]]:
    """Those that list entries by id."""
    return {name: part for name, part in catalogue if isinstance(part, dict)}


def _words(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, Iterable):
        for part in data.items() if isinstance(data, dict) else data:
            yield from _words(part)
