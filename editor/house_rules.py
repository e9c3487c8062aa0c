"""A catalogue as a list of things to edit, and house rules as what differs from the standard."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from editor.rewriting import REMOVED, revised
from engine.armies import AnyCatalogue, free_id
from engine.catalogue import UNSET
from engine.rules import rule_set
from engine.setup import Scenario
from models.spec import Spec
from models.words import slug
from scenarios.house_rules import differences

Path = tuple[str, ...]
NEW = "new"  # all that is told of an entry which the rule set lacks


@dataclass(frozen=True)
class Entry:
    """One troop, weapon or card; or, with a `field`, one chart or figure of its owner."""

    path: Path
    owner: Spec
    field: str | None = None

    @property
    def name(self) -> str:
        words = self.path[-1].replace("_", " ").replace("-", " ").capitalize()
        return words if self.field else getattr(self.owner, "name", words)

    def plain(self, *, exclude_defaults: bool = False) -> Any:
        if self.field:
            return self.owner.model_dump(mode="json", include={self.field})[self.field]
        return self.owner.model_dump(mode="json", exclude_defaults=exclude_defaults)


def entries(catalogue: AnyCatalogue) -> dict[Path, Entry]:
    """Everything in it, whatever sections its rule set has added."""
    return {entry.path: entry for entry in _entries_of(catalogue, ())}


def _entries_of(owner: Spec, path: Path) -> Iterator[Entry]:
    for field in type(owner).model_fields:  # iterating it would add its cached properties
        value = getattr(owner, field)
        if (
            isinstance(value, Mapping)
            and value
            and all(isinstance(v, Spec) for v in value.values())
        ):
            yield from (Entry((*path, field, str(id)), each) for id, each in value.items())
        elif isinstance(value, Spec):
            yield from _entries_of(value, (*path, field))
        else:
            yield Entry((*path, field), owner, field)


def standard_entries(scenario: Scenario) -> dict[Path, Entry]:
    return entries(rule_set(scenario.rules).catalogue())


def with_entry(scenario: Scenario, entry: Entry) -> Scenario:
    """The house rules keep only what differs from the standard."""
    if usual := standard_entries(scenario).get(entry.path):
        change = differences({"it": usual.plain()}, {"it": entry.plain()}).get("it")
    else:
        change = differences({}, entry.plain(exclude_defaults=True))
    return _with_change(scenario, entry.path, change)


def without_entry(scenario: Scenario, path: Path) -> Scenario:
    """Back to the standard, or gone if it is home-made."""
    return _with_change(scenario, path, None)


def copied(entry: Entry, name: str, catalogue: AnyCatalogue) -> Entry:
    taken = [path[-1] for path in entries(catalogue) if path[:-1] == entry.path[:-1]]
    id = free_id(slug(name) or "new", taken)
    names = {"name": name, "note": REMOVED}
    own = {key: value for key, value in names.items() if key in type(entry.owner).model_fields}
    return Entry((*entry.path[:-1], id), revised(entry.owner, **own))


def departures(scenario: Scenario, catalogue: AnyCatalogue) -> dict[Path, list[str]]:
    """In words, how each entry that is not standard differs."""
    standard, own = standard_entries(scenario), entries(catalogue)
    found = {path: ["removed"] for path in standard if path not in own}
    for path, entry in own.items():
        if path not in standard:
            found[path] = [NEW]
        elif entry != standard[path] and (told := _told("", standard[path].plain(), entry.plain())):
            found[path] = told
    return found


def _told(what: str, usual: Any, value: Any) -> list[str]:
    if usual == value:
        return []
    if isinstance(usual, dict) and isinstance(value, dict):
        return [
            line
            for key in usual | value
            for line in _told(f"{what} {key.replace('_', ' ')}", usual.get(key), value.get(key))
        ]
    if is_grid(usual) and is_grid(value) and len(usual) == len(value):
        return [
            line
            for row, rows in enumerate(zip(usual, value, strict=True), 1)
            for column, cells in enumerate(zip(*rows, strict=False), 1)
            for line in _told(f"{what} row {row}, column {column}:", *cells)
        ]
    return [f"{what} {_shown(usual)} → {_shown(value)}".strip()]


def is_grid(value: Any) -> bool:
    """Is it rows of numbers, all of one length?"""
    if not isinstance(value, list) or not all(isinstance(row, list) for row in value):
        return False
    numbers = all(isinstance(cell, int | float) for row in value for cell in row)
    return numbers and len({len(row) for row in value}) == 1


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return ", ".join(map(_shown, value)) or "none"
    words = {None: "none", True: "yes", False: "no"}
    return (
        words[value] if value is None or isinstance(value, bool) else str(value).removesuffix(".0")
    )


def _with_change(scenario: Scenario, path: Path, change: Any) -> Scenario:
    def put(rules: Mapping[str, Any], path: Path) -> dict[str, Any]:
        inner = rules.get(path[0], {})
        value = put({} if inner == UNSET else inner, path[1:]) if path[1:] else change
        merged = dict(rules) | {path[0]: value}
        return {
            key: each for key, each in merged.items() if key != path[0] or each not in (None, {})
        }

    return revised(scenario, house_rules=put(scenario.house_rules, path) or REMOVED)
