"""What is wrong with something that a user wrote, and where."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from models.spec import FieldError, unknown

Where = tuple[str | int, ...]
"""The keys and indices that lead to a value."""

Validated = TypeVar("Validated", bound=BaseModel)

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
        super().__init__("\n".join(problem.message for problem in self.problems))


def validate(kind: type[Validated], data: Any, where: Where = ()) -> Validated:
    """Types plain data by a schema, or raises `Invalid` in a user's words."""
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        raise Invalid(_problem(each, where) for each in _telling(error.errors())) from None


def _telling(errors: Sequence[ErrorDetails]) -> list[ErrorDetails]:
    """Drops the echoes: a union's other branches, and a list that lost its bad items."""

    def is_echo(error: ErrorDetails) -> bool:
        if error["loc"][-1:] == ("str",):
            return True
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
            return Problem(str(context["error"]), where)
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
            return Problem(f"'{key}' takes at {bound} {limit} items, not {len(given)}", where)
        case kind if kind in _EXPECTED:
            hint = (
                "; write decimals with a point"
                if "," in shown[2:] and "num" in error["msg"]
                else ""
            )
            return Problem(f"'{key}' should be {_EXPECTED[kind]}{shown}{hint}", where)
    return Problem(f"'{key}' {error['msg'].split(' ', 1)[1]}{shown}", where)
