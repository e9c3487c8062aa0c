"""Named sets of house rules: changes to a rule set's troops, weapons and charts."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from engine.board import Board
from engine.catalogue import UNSET
from engine.rules import RULE_SETS, rule_set
from engine.setup import Scenario
from models.spec import Name, Spec, one_of
from scenarios.small_files import read_small, write_small


class HouseRules(Spec):
    name: Name
    rules: Annotated[str, one_of("rule set", RULE_SETS)] = "second-edition"
    house_rules: dict[str, Any]

    @classmethod
    def of(cls, scenario: Scenario) -> "HouseRules":
        name = scenario.house_rules_name or f"{scenario.name[:180]} house rules"
        return cls(name=name, rules=scenario.rules, house_rules=scenario.house_rules)

    def applied_to(self, scenario: Scenario) -> Scenario:
        """In place of those that it had. The scenario keeps its own copy, and needs no file."""
        return scenario.but(house_rules_name=self.name, house_rules=self.house_rules)


def read_house_rules(path: Path) -> HouseRules:
    """Raises `BadFile`."""

    def check(named: HouseRules) -> None:
        rule_set(named.rules).catalogue(named.house_rules)

    return read_small(path, HouseRules, "a set of house rules", "house_rules", check)


def write_house_rules(path: Path, named: HouseRules) -> None:
    write_small(path, named.model_dump(mode="json"))


def as_fought(board: Board[Any]) -> Scenario:
    """Its scenario, with house rules that give exactly its catalogue. A record's leave gaps."""
    standard, own = (c.model_dump(mode="json") for c in (board.rules.catalogue(), board.catalogue))
    return board.scenario.but(house_rules=differences(standard, own))


def differences(standard: Mapping[str, Any], wanted: Mapping[str, Any]) -> dict[str, Any]:
    """The least house rules that turn some plain data into other."""
    changes: dict[str, Any] = {
        key: UNSET for key in standard if standard[key] is not None and wanted.get(key) is None
    }
    for key, value in wanted.items():
        usual = standard.get(key)
        if value is None or value == usual:
            continue
        if isinstance(value, Mapping):
            value = differences(usual if isinstance(usual, Mapping) else {}, value)
        changes[key] = value
    return changes
