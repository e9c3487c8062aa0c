"""The base of everything that users write in a file, and the value types that they share."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

MAX_TABLE_SIDE = 240.0

Coordinate = Annotated[float, Field(ge=-MAX_TABLE_SIDE, le=2 * MAX_TABLE_SIDE)]
Length = Annotated[float, Field(gt=0, le=MAX_TABLE_SIDE)]
Degrees = Annotated[float, Field(ge=-3600, le=3600)]
Seed = Annotated[int, Field(ge=0, lt=2**32)]
Name = Annotated[str, Field(min_length=1, max_length=200)]

Spot = tuple[Coordinate, Coordinate]
Place = Annotated[tuple[Coordinate, ...], Field(min_length=2, max_length=3)]
"""[x, y] on the ground, or [x, y, z] on whatever is at that height."""

_SYNONYMS = {
    "storeys": ("floors",),
    "stories": ("floors", "storeys"),
    "floors": ("storeys",),
    "position": ("at",),
    "rotation": ("facing",),
}


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """The message for a name that is not known, with the nearest that is."""
    choices, name = sorted(known), str(name)[:200]
    lowered = {choice.lower(): choice for choice in choices}
    guesses = [each for each in _SYNONYMS.get(name.lower(), ()) if each in lowered]
    if nearest := guesses or get_close_matches(name.lower(), lowered, n=1, cutoff=0.5):
        return f"unknown {what} '{name}'; did you mean '{lowered[nearest[0]]}'?"
    listed = ", ".join(choices[:24]) + (", …" if len(choices) > 24 else "")
    return f"unknown {what} '{name}'" + (f"; choose from {listed}" if choices else "")


@dataclass(frozen=True, eq=False)
class OneOf:
    """Annotates text that is one of some names."""

    what: str
    known: Iterable[str]

    def check(self, name: str) -> str:
        if name not in self.known:
            raise ValueError(unknown(self.what, name, self.known))
        return name

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return AfterValidator(self.check).__get_pydantic_core_schema__(source, handler)

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Any:
        return handler(schema) | {"enum": list(self.known)}


def one_of(what: str, known: Iterable[str]) -> OneOf:
    return OneOf(what, known)


class FieldError(ValueError):
    """Raised by a validator to blame one key or item below the thing being validated."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


class Spec(BaseModel):
    """Immutable parameters. Unknown keys and non-finite numbers are refused."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _keys_are_known(cls, data: Any) -> Any:
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                if str(key).isdecimal():
                    raise FieldError(f"stray number {key}; write decimals with a point: 1.5", key)
                raise FieldError(unknown("key", key, cls.model_fields), key)
        return data

    def but(self, **changes: Any) -> Self:
        """A validated copy with some fields changed. Untouched parts keep their identity."""
        given = {name: getattr(self, name) for name in self.model_fields_set}
        return self.model_validate(given | changes)
