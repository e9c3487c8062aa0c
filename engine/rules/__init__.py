"""The rule sets. Each is a package that exports a `RuleSet` as `RULES`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from engine.rules.interface import RuleSet

RULE_SETS = {
    "second-edition": "Warhammer 40,000 2nd edition",
    "battle-manual": "Warhammer 40,000 Battle Manual",
    "waffle": "Waffle Edition",
    "space-hulk": "Space Hulk Extended",
}
"""Their titles by name, kept here so that a menu of them imports none."""


def rule_set(name: str) -> "RuleSet[Any]":
    return import_module(f"{__name__}.{name.replace('-', '_')}").RULES
