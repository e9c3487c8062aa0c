"""Named adjustments to a roll, which tooltips list."""

from typing import NamedTuple


class Modifier(NamedTuple):
    name: str
    value: int

    def __str__(self) -> str:
        return f"{self.value:+} {self.name}"
