"""The base of everything that users write in a file, and the value types that they share."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field

MAX_TABLE_SIDE = 240.0

Coordinate = Annotated[float, Field(ge=-MAX_TABLE_SIDE, le=2 * MAX_TABLE_SIDE)]
Length = Annotated[float, Field(gt=0, le=MAX_TABLE_SIDE)]
Degrees = Annotated[float, Field(ge=-3600, le=3600)]
Seed = Annotated[int, Field(ge=0, lt=2**32)]
Name = Annotated[str, Field(min_length=1, max_length=200)]

Spot = tuple[Coordinate, Coordinate]
Place = Annotated[tuple[Coordinate, ...], Field(min_length=2, max_length=3)]
"""[x, y] on the ground, or [x, y, z] on whatever is at that height."""


class Spec(BaseModel):
    """Immutable parameters. Unknown keys and non-finite numbers are refused."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A validated copy with some fields changed. Untouched parts keep their identity."""
        given = {name: getattr(self, name) for name in self.model_fields_set}
        return self.model_validate(given | changes)
