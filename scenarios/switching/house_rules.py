"""As much of a scenario's house rules as another rule set understands."""

from collections.abc import Mapping
from typing import Any

from engine.catalogue import UNSET
from engine.problems import Invalid, Where
from engine.rules.interface import RuleSet
from scenarios.switching.changes import Change, Kind, setting


def carried_over(
    house_rules: dict[str, Any], rules: RuleSet[Any]
) -> tuple[dict[str, Any], list[Change]]:
    """Whatever the new catalogue objects to is taken out, until it objects to nothing."""
    house_rules = _with_fitting_ranges(house_rules, rules)
    kept, dropped = house_rules, dict[Where, str]()
    while kept and (problems := _objections(kept, rules)):
        blamed = {_written(kept, where): why for where, why in problems.items()}
        if () in blamed:  # a clash with something that the house rules never mention
            blamed = {_culprit(kept, rules): blamed[()]}
        dropped |= {_as_first_written(house_rules, kept, where): blamed[where] for where in blamed}
        kept = _without(kept, list(blamed))

    changes = [
        Change(
            Kind.HOUSE_RULE,
            ("house_rules", *where),
            f"{_spelled(house_rules, where)} ({_reason(why)})",
            "dropped",
        )
        for where, why in dropped.items()
        if not any(where[:depth] in dropped for depth in range(len(where)))
    ]
    if kept:
        fate = "kept, though a figure may mean something else in these rules"
        changes.append(Change(Kind.NOTE, ("house_rules",), "the remaining house rules", fate))
    return kept, changes


def _with_fitting_ranges(house_rules: dict[str, Any], rules: RuleSet[Any]) -> dict[str, Any]:
    """A gun would be useless without its range, which some rules split into short and long."""
    if not (weapons := house_rules.get("weapons")):
        return house_rules
    banded = isinstance(next(iter(rules.catalogue().weapons.values())).range, tuple)

    def fitted(weapon: Any) -> Any:
        if not isinstance(weapon, dict) or weapon.get("range", UNSET) == UNSET:
            return weapon
        if isinstance(inches := weapon["range"], list | tuple):
            return weapon if banded else weapon | {"range": inches[-1]}
        return weapon | {"range": [float(inches) / 2, inches]} if banded else weapon

    return house_rules | {"weapons": {id: fitted(weapon) for id, weapon in weapons.items()}}


def _objections(house_rules: Mapping[str, Any], rules: RuleSet[Any]) -> dict[Where, str]:
    try:
        rules.catalogue(house_rules)
    except Invalid as error:
        return {problem.where[1:]: problem.message for problem in error.problems}
    return {}


def _written(data: Any, where: Where) -> Where:
    """As far along a path as the house rules go. Short of a whole entry, that is nowhere."""
    for depth, step in enumerate(where):
        is_list = isinstance(data, list | tuple)
        if step not in (range(len(data)) if is_list else data if isinstance(data, dict) else ()):
            return where[:depth] if depth > 1 else ()
        data = data[step]
    return where


def _culprit(house_rules: dict[str, Any], rules: RuleSet[Any]) -> Where:
    """The entry whose removal quiets an objection, or failing that the first."""
    entries: list[Where] = [
        (section, *key)
        for section, part in house_rules.items()
        for key in ([(key,) for key in part] if part and isinstance(part, dict) else [()])
    ]
    standing = _objections(house_rules, rules).keys()
    quieting = (e for e in entries if standing - _objections(_without(house_rules, [e]), rules))
    return next(quieting, entries[0])


def _without(data: Any, paths: list[Where]) -> Any:
    """A mapping that this empties goes too."""
    if not paths:
        return data
    items = data.items() if isinstance(data, dict) else enumerate(data)
    rest = {}
    for key, value in items:
        below = [path[1:] for path in paths if path[0] == key]
        if () not in below and ((part := _without(value, below)) != {} or not below):
            rest[key] = part
    return rest if isinstance(data, dict) else list(rest.values())


def _as_first_written(first: Any, now: Any, where: Where) -> Where:
    """An item's place in its list moves up as those before it are dropped."""
    if not where:
        return ()
    step, *rest = where
    is_item = isinstance(step, int) and not isinstance(now, dict) and not rest
    was = first.index(now[step]) if is_item else step
    return (was, *_as_first_written(first[was], now[step], tuple(rest)))


def _spelled(data: Any, where: Where) -> str:
    for step in where:
        data = data[step]
    keys = " / ".join(step for step in where if isinstance(step, str))
    return keys if isinstance(data, dict | list | tuple) else setting(keys, data)


def _reason(objection: str) -> str:
    if objection.endswith("is missing") or objection.startswith("a new "):
        return "these rules lack it, and it is not described in full"
    if objection.startswith("unknown key"):
        return "these rules have no such setting"
    return objection.partition(";")[0]
