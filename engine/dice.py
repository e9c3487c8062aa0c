"""Dice that can be rolled or reasoned about, and the seeded streams that rolls come from."""

import random
import re
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, Protocol

from msgspec import Struct
from pydantic import BeforeValidator, Field, PlainSerializer, PlainValidator

from engine.actions import Action, roll
from engine.odds import Chances, total

_NOTATION = re.compile(r"(?:(\d?)d([1-9]\d?))?(?:(?:^|\+)(\d{1,2}))?")


class Dice(Struct, frozen=True, cache_hash=True):
    """A sum such as 2D6+1. With no dice it is a plain number."""

    count: int = 0
    sides: int = 6
    plus: int = 0

    @classmethod
    def parse(cls, text: Any) -> "Dice":
        written = str(text).lower().replace(" ", "")
        if not written or not (found := _NOTATION.fullmatch(written)):
            raise ValueError(f"'{text}' should be a number or dice such as D6 or 2D6+1")
        count, sides, plus = found.groups()
        return cls(int(count or 1) if sides else 0, int(sides or 6), int(plus or 0))

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        dice = f"{self.count if self.count > 1 else ''}D{self.sides}"
        return f"{dice}+{self.plus}" if self.plus else dice

    def chances(self) -> Chances:
        return _sum_chances(self.count, self.sides, self.plus)

    def roll(self, purpose: str, about: str | None = None) -> Action[int]:
        return sum((yield from roll(purpose, self.count, self.sides, about=about))) + self.plus


@cache
def _sum_chances(count: int, sides: int, plus: int) -> Chances:
    return (0.0,) * plus + total([(0.0, *[1 / sides] * sides)] * count)


ONE, D3, D6 = Dice(plus=1), Dice(1, 3), Dice(1)
FATAL = Dice(plus=99)  # more wounds than any model has

DiceField = Annotated[
    Dice, PlainValidator(Dice.parse, json_schema_input_type=int | str), PlainSerializer(str)
]
Need = Annotated[
    int,
    BeforeValidator(
        lambda value: str(value).removesuffix("+"),
        json_schema_input_type=int | Annotated[str, Field(pattern=r"^\d+\+$")],
    ),
]
"""A score to equal or beat, written 4 or 4+."""


class Check(Struct, frozen=True, cache_hash=True):
    """A score to equal or beat on some D6, and perhaps a second check after it."""

    need: int
    dice: int = 1
    then: "Check | None" = None

    @property
    def chance(self) -> float:
        first = 1 if self.need <= self.dice else sum(_sum_chances(self.dice, 6, 0)[self.need :])
        return first * self.then.chance if self.then else first

    def __str__(self) -> str:
        first = f"{self.need}+" + (f" on {self.dice}D6" if self.dice > 1 else "")
        return f"{first} then {self.then}" if self.then else first

    def roll(self, purpose: str, about: str | None = None) -> Action[bool]:
        """No die is rolled for what cannot succeed, or cannot fail."""
        if not self.dice < self.need <= 6 * self.dice:
            return self.need <= self.dice
        faces = yield from roll(purpose, self.dice, need=f"{self.need}+", about=about)
        if sum(faces) < self.need:
            return False
        return (yield from self.then.roll(purpose, about)) if self.then else True


CERTAIN, IMPOSSIBLE = Check(0), Check(99)


def stream(seed: int, *names: object) -> random.Random:
    """An independent stream for each use of one seed."""
    return random.Random("/".join(map(str, (seed, *names))))


class DiceSource(Protocol):
    rolled: int

    def next_face(self, sides: int) -> int: ...


class SeededDice:
    """Its whole state is the seed and how many dice have been rolled."""

    def __init__(self, seed: int, rolled: int = 0) -> None:
        self._stream, self.rolled = stream(seed, "dice"), 0
        for _ in range(rolled):
            self.next_face(6)

    def next_face(self, sides: int) -> int:
        self.rolled += 1
        # Python keeps only random() the same from one version to the next.
        return 1 + int(self._stream.random() * sides)


class ScriptedDice:
    """Gives the faces that it was handed, in order."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.faces, self.rolled = list(faces), 0

    def next_face(self, sides: int) -> int:
        if not self.faces:
            raise LookupError(f"a D{sides} was rolled after the script's {self.rolled} dice")
        self.rolled += 1
        return self.faces.pop(0)
