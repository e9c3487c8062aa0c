"""What is wrong with something that a user wrote, and where."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from engine.spelling import COMMA_IN_BRACKETS, tidied
from models.spec import FieldError, unknown

Where = tuple[str | int, ...]
"""The keys and indices that lead to a value."""

Validated = TypeVar("Validated", bound=BaseModel)

MOST_PROBLEMS = 100  # looking for more only keeps the user waiting

_BRANCH = re.compile(r"[A-Z]|function-")  # how pydantic names one type of a union
_EXPECTED = {
    "float_parsing": "a number",
    "float_type": "a number",
    "finite_number": "a finite number",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "int_from_float": "a whole number",
    "bool_parsing": "true or false",
    "string_type": "text",
    "tuple_type": "a list",
    "dict_type": "keys and values",
    "model_type": "keys and values",
    "model_attributes_type": "keys and values",
}


@dataclass(frozen=True)
class Problem:
    message: str
    where: Where = ()


class Invalid(Exception):
    """Carries every problem found, so that a user can mend them all at once."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)  # which is what unpickling passes back

    @classmethod
    def because(cls, message: str, where: Where = ()) -> "Invalid":
        return cls([Problem(message, where)])

    def __str__(self) -> str:
        return "\n".join(problem.message for problem in self.problems)


def validate(kind: type[Validated], data: Any, where: Where = ()) -> Validated:
    """Types plain data by a schema, or raises `Invalid` in a user's words."""
    with suppress(ValidationError):  # what is right as written is not respelled
        return kind.model_validate(data)
    try:
        return kind.model_validate(tidied(kind, data))
    except ValidationError as error:
        errors = _telling(error.errors(include_url=False)[:MOST_PROBLEMS])
        raise Invalid(_problem(each, where) for each in errors) from None


def first_reason(error: Invalid | ValidationError) -> str:
    """`Spec.but` raises pydantic's own error."""
    if isinstance(error, Invalid):
        return error.problems[0].message
    return error.errors()[0]["msg"].removeprefix("Value error, ")


def _telling(errors: Sequence[ErrorDetails]) -> list[ErrorDetails]:
    """Drops the echoes: a union's other branches, and a list that lost its bad items."""

    def is_echo(error: ErrorDetails) -> bool:
        if error["loc"][-1:] == ("str",):
            return True
        *place, branch = ("", *error["loc"])
        if error["type"] == "model_type" and _BRANCH.match(str(branch)):
            return sum(["", *other["loc"][:-1]] == place for other in errors) > 1
        deeper = (other["loc"] for other in errors if len(other["loc"]) > len(error["loc"]))
        return error["type"] == "too_short" and any(
            loc[: len(error["loc"])] == error["loc"] for loc in deeper
        )

    return [error for error in errors if not is_echo(error)]


def _problem(error: ErrorDetails, root: Where) -> Problem:
    where, context, given = (*root, *error["loc"]), error.get("ctx", {}), error["input"]
    key = next((part for part in reversed(where) if isinstance(part, str)), "the file")
    shown = f", not '{given[:40]}'" if isinstance(given, str) else ""
    match error["type"]:
        case "value_error" if isinstance(context["error"], FieldError):
            return Problem(str(context["error"]), (*where, *context["error"].path))
        case "value_error":
            return Problem(_shortened(str(context["error"])), where)
        case "missing" if isinstance(where[-1], int):
            return Problem(f"'{key}' has too few numbers", where)
        case "missing":
            return Problem(f"'{key}' is missing", where)
        case "union_tag_not_found":
            return Problem(f"{context['discriminator']} is missing", where)
        case "union_tag_invalid":
            tags = context["expected_tags"].replace("'", "").split(", ")
            return Problem(unknown("kind", context["tag"], tags), (*where, "kind"))
        case "too_long" | "too_short":
            limit = context.get("max_length", context.get("min_length"))
            bound = "most" if error["type"] == "too_long" else "least"
            numbers = bound == "most" and all(str(item)[:1].isdecimal() for item in given)
            hint = f"; {COMMA_IN_BRACKETS}" * numbers
            return Problem(f"'{key}' takes at {bound} {limit} items, not {len(given)}{hint}", where)
        case kind if kind in _EXPECTED:
            return Problem(f"'{key}' should be {_EXPECTED[kind]}{shown}{_hint(given)}", where)
    return Problem(f"'{key}' {error['msg'].split(' ', 1)[-1]}{shown}", where)


def _shortened(text: str) -> str:
    """Its middle goes, where it quotes something very long."""
    return text if len(text) <= 600 else f"{text[:200]}…{text[-380:]}"


def _hint(given: Any) -> str:
    if isinstance(given, str) and re.fullmatch(r"[\d.,]+ ?[cm]m", given.lower()):
        return "; lengths are in inches"
    if isinstance(given, str) and given.lower() in ("none", "-", "–", "n/a"):
        return "; leave it out, or in house rules write 'unset'"
    if isinstance(given, str) and re.match(r"\d+ ?;", given):
        return f"; {COMMA_IN_BRACKETS}"
    return ""
