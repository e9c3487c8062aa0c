"""The base of values that a battle makes by the thousand."""

from typing import Any, Self

from msgspec import Struct, structs


class Frozen(Struct, frozen=True):
    """Several times as quick as a frozen dataclass to make, copy, compare and hash."""

    def but(self, **changes: Any) -> Self:
        return structs.replace(self, **changes)
