"""The rule sets. Each is a package that exports a `RuleSet` as `RULES`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from engine.rules.interface import RuleSet

RULE_SETS = {
    "second-edition": "engine.rules.second_edition",
    "space-hulk": "engine.rules.space_hulk",
}


def rule_set(name: str) -> "RuleSet[Any]":
    return import_module(RULE_SETS[name]).RULES
