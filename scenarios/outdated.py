"""The scenario in a record that another release wrote, made to fit today's schemas.

Its own figures always stand where they still can. Fields that have been dropped since are left
out, and those that have been added take today's values.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from engine.catalogue import Catalogue
from engine.problems import Invalid, Where, validate
from engine.rules import rule_set
from engine.setup import Scenario
from models.spec import FieldError

MOST_PASSES = 12  # each finds one fault in every entry
_UNKNOWN_NAME = re.compile(r"unknown [\w ]+ '([^']*)'")

Typed = TypeVar("Typed", bound=BaseModel)


def as_of_today(written: dict[str, Any]) -> tuple[Scenario, Catalogue[Any, Any]]:
    """Raises `Invalid`."""
    scenario = _fitted(Scenario, written, None)
    rules = rule_set(scenario.rules)
    today = rules.catalogue()
    # Not merged over today's catalogue, which would add troops and weapons to it.
    catalogue = _fitted(rules.catalogue_type, _completed(scenario.house_rules, today), today)
    options = _fitted(rules.options_type, scenario.options, rules.options({}))
    parts = {"house_rules": catalogue, "options": options}
    scenario = scenario.model_copy(update={k: v.model_dump(mode="json") for k, v in parts.items()})
    for side in range(len(scenario.sides)):
        _drop_side_options(scenario, catalogue, side)
    return scenario, catalogue


def _completed(written: Any, today: Any) -> Any:
    """With the fields that it lacks, wherever today's catalogue has the same entry."""
    if not isinstance(written, dict) or not isinstance(today, BaseModel | Mapping):
        return written
    completed = {key: _completed(value, _part(today, key)) for key, value in written.items()}
    if isinstance(today, BaseModel) and (added := type(today).model_fields.keys() - written):
        completed |= today.model_dump(mode="json", include=added)
    return completed


def _fitted(kind: type[Typed], data: dict[str, Any], today: BaseModel | None) -> Typed:
    """Without `today`, only unknown keys are mended."""
    struck = set[tuple[str, str]]()
    for _ in range(MOST_PASSES):
        try:
            return kind.model_validate(data)
        except ValidationError as error:
            faults = dict(_faults(error))
        standard, mended = today.model_dump(mode="json") if today else None, False
        # Last first, so that dropping one item of a list does not renumber the next.
        for where, message in reversed(faults.items()):
            if today and (retired := _UNKNOWN_NAME.match(message)) and where:
                key = next(step for step in reversed(where) if isinstance(step, str))
                if (key, retired[1]) in struck or _strike(data, key, retired[1]):
                    struck.add((key, retired[1]))
                    mended = True
                    continue
            if today or _is_stray(message):
                mended |= _mend(data, where, standard)
        if not mended:
            break
    return validate(kind, data)


def _faults(error: ValidationError) -> Iterable[tuple[Where, str]]:
    for each in error.errors(include_url=False, include_input=False):
        cause = each.get("ctx", {}).get("error")
        if each["loc"][-1:] != ("str",):  # a union's other branch
            yield (*each["loc"], *(cause.path if isinstance(cause, FieldError) else ())), str(cause)


def _is_stray(message: str) -> bool:
    return message.startswith("unknown key")


def _strike(data: Any, key: str, name: str) -> bool:
    """Takes a name, such as a special rule's, out of every list that has this key."""
    if not isinstance(data, dict):
        return False
    if listed := isinstance(data.get(key), list) and name in data[key]:
        data[key].remove(name)
    return bool(listed + sum(_strike(part, key, name) for part in data.values()))


def _mend(data: Any, where: Where, standard: Any) -> bool:
    """Today's value takes the place of a bad one. An item of a list, or a stray, is dropped."""
    if not where:
        return False
    *path, key = where
    for step in path:
        if (part := _part(data, step)) is not None:  # else it is the tag of a union
            data, standard = part, _part(standard, step)
    if isinstance(data, list) and _part(data, key) is not None:
        del data[int(key)]
    elif not isinstance(data, dict) or key not in data:
        return False
    elif isinstance(standard, dict) and standard.get(key, data[key]) != data[key]:
        data[key] = standard[key]
    else:
        del data[key]
    return True


def _part(whole: Any, key: str | int) -> Any:
    if isinstance(whole, BaseModel):
        return vars(whole).get(str(key))
    with suppress(LookupError, TypeError):
        return whole[key]
    return None


def _drop_side_options(scenario: Scenario, catalogue: Catalogue[Any, Any], side: int) -> None:
    """In place. Only its rule set knows their schema."""
    options = scenario.sides[side].options
    for _ in range(MOST_PASSES * bool(options)):
        try:
            list(rule_set(scenario.rules).side_problems(scenario, catalogue, side))
            return
        except Invalid as error:
            strays = [each.where[3:] for each in error.problems if _is_stray(each.message)]
            if not sum(_mend(options, where, None) for where in strays):
                raise
