"""Decks as a scenario writes them, and where their squares lie on the table."""

import math
import re
import string
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from models.geometry import Point
from models.spec import FieldError, Name, Spec

SQUARE = 1.5  # inches
DECK_RISE = 4.0
FLOOR = 0.2  # the thickness of a deck's plating
MARGIN = 2  # squares of table round the plan
MOST_SQUARES_ACROSS, MOST_DECKS = 150, 8
NO_FLOOR = ". "

Square = tuple[int, int, int]
"""Column, row and deck. Rows run down the page, and deck 0 is the lowest."""
Cell = tuple[int, int]
Cells = Annotated[tuple[Cell, ...], Field(max_length=2000)]

AHEAD = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""The step in column and row for each quarter turn from facing up the page."""

FIXTURE_KEYS = {
    "doors": "door",
    "bulkheads": "bulkhead",
    "crates": "crate",
    "rubble": "rubble",
    "sphincters": "sphincter",
    "idols": "idol",
    "generators": "generator",
}
"""A deck's lists of things that can change in battle, with the kind of each."""


class Gate(Spec):
    """A square at the edge of the plan, by which models come on or go off."""

    at: Cell
    id: Name | None = None
    side: Name | None = Field(None, description="The only side that may use it.")


def _gate(written: Any) -> Any:
    return {"at": written} if isinstance(written, list | tuple) else written


Gates = Annotated[tuple[Annotated[Gate, BeforeValidator(_gate)], ...], Field(max_length=50)]


def _run_together(letters: object) -> object:
    """'a, f' and [a, f] are 'af'."""
    text = "".join(map(str, letters)) if isinstance(letters, list) else letters
    return re.sub(r"[\s,]", "", text) if isinstance(text, str) else text


Letters = Annotated[str, Field(max_length=200), BeforeValidator(_run_together)]


class Start(Spec):
    """Where a side sets up the models that have no square of their own."""

    side: Name
    sections: Letters = Field(
        min_length=1, description="The letters of the sections, such as 'ab'."
    )


class Deck(Spec):
    plan: Annotated[str, Field(max_length=30_000)]
    doors: Cells = ()
    bulkheads: Cells = ()
    crates: Cells = ()
    rubble: Cells = ()
    idols: Cells = Field((), description="Only a vortex destroys one.")
    generators: Cells = Field((), description="Gauss generators, which help Necrons to repair.")
    stores: Letters = Field(
        "", description="The letters of the sections that can be searched for weapons."
    )
    hive: Letters = Field(
        "", description="The letters of the sections that are a hive ship's living tiles."
    )
    sphincters: Cells = Field((), description="A hive ship's doorways, which open by themselves.")
    acid_cells: Cells = Field((), description="The hive ship's squares on which acid blobs form.")
    ladders: Cells = Field((), description="Each climbs to the same square of the deck above.")
    pitfalls: Cells = Field((), description="Each drops to the same square of the deck below.")
    entries: Gates = ()
    exits: Gates = ()
    starts: Annotated[tuple[Start, ...], Field(max_length=50)] = ()

    def letters(self) -> dict[Cell, str]:
        """The floor, in reading order."""
        return {
            (column, row): letter
            for row, line in enumerate(self.plan.splitlines())
            for column, letter in enumerate(line)
            if letter not in NO_FLOOR
        }

    @model_validator(mode="after")
    def _plan_is_letters(self) -> Self:
        if not (letters := self.letters()):
            raise FieldError("the plan has no floor: write a letter for each square", "plan")
        if len(self.plan.split()) > 2 and "\n" not in self.plan.strip():
            raise FieldError(
                "the plan's rows have run into one; write 'plan: |' above them", "plan"
            )
        for cell, letter in letters.items():
            if not letter.isalpha():
                message = f"the plan has {letter!r} at {list(cell)}; write letters and dots"
                raise FieldError(message, "plan")
            if max(cell) >= MOST_SQUARES_ACROSS:
                raise FieldError(f"a plan is at most {MOST_SQUARES_ACROSS} squares across", "plan")
        return self

    @model_validator(mode="after")
    def _all_is_on_the_floor(self) -> Self:
        letters, taken = self.letters(), dict[Cell, str]()
        for key in (*FIXTURE_KEYS, "ladders", "pitfalls", "acid_cells"):
            for index, cell in enumerate(getattr(self, key)):
                if cell not in letters:
                    raise FieldError(f"{key}: {list(cell)} is not a floor square", key, index)
                if cell in taken:
                    raise FieldError(f"{key}: {list(cell)} is already in {taken[cell]}", key, index)
                taken[cell] = key
        for key in ("entries", "exits"):
            for index, gate in enumerate(getattr(self, key)):
                if gate.at not in letters or way_out(letters, gate.at) is None:
                    message = f"{key}: {list(gate.at)} is not a floor square beside a wall"
                    raise FieldError(message, key, index)
        for index, start in enumerate(self.starts):
            if lacking := sorted(set(start.sections) - set(letters.values())):
                raise FieldError(f"the plan has no section {lacking[0]!r}", "starts", index)
        return self

    @model_validator(mode="after")
    def _organs_are_in_the_hive(self) -> Self:
        letters = self.letters()
        if lacking := sorted(set(self.hive) - set(letters.values())):
            raise FieldError(f"the plan has no section {lacking[0]!r}", "hive")
        if lacking := sorted(set(self.stores) - set(letters.values())):
            raise FieldError(f"the plan has no section {lacking[0]!r}", "stores")
        for key in ("sphincters", "acid_cells"):
            for index, cell in enumerate(getattr(self, key)):
                if letters[cell] not in self.hive:
                    message = f"{key}: {list(cell)} is not in a section that 'hive' names"
                    raise FieldError(message, key, index)
        return self


def way_out(floor: dict[Cell, str], cell: Cell) -> int | None:
    """The quarter turn that looks off the floor, for choice with floor straight behind."""
    open_to = [(cell[0] + across, cell[1] + down) in floor for across, down in AHEAD]
    walls = [turn for turn in range(4) if not open_to[turn]]
    return max(walls, key=lambda turn: open_to[turn - 2], default=None)


def check_shafts(decks: Sequence[Deck]) -> None:
    """Raises `FieldError` for a ladder or a pitfall that leads nowhere."""
    floors = [deck.letters() for deck in decks]
    for number, deck in enumerate(decks):
        for key, other, way in (
            ("ladders", number + 1, "above"),
            ("pitfalls", number - 1, "below"),
        ):
            for index, cell in enumerate(getattr(deck, key)):
                if not 0 <= other < len(decks) or cell not in floors[other]:
                    message = f"{key}: {list(cell)} has no floor square on the deck {way}"
                    raise FieldError(message, "decks", number, key, index)


def span_of(radius: float) -> int:
    """How many squares a base covers each way."""
    return math.ceil(2 * radius / SQUARE)


def covered(corner: Square, span: int) -> tuple[Square, ...]:
    """The squares under a model, from its top left one."""
    if span == 1:
        return (corner,)
    column, row, deck = corner
    return tuple((column + c, row + r, deck) for r in range(span) for c in range(span))


def fixture_id(kind: str, square: Square) -> str:
    """Such as door-5-1, with the deck as a third number above the lowest."""
    return "-".join(map(str, (kind, *square[: 3 if square[2] else 2])))


class Layout:
    """All of a scenario's decks, laid on a table."""

    def __init__(self, decks: Sequence[Deck]) -> None:
        self.decks = decks
        self.floor: dict[Square, str] = {
            (*cell, number): letter
            for number, deck in enumerate(decks)
            for cell, letter in deck.letters().items()
        }
        self.hive = {at for at, letter in self.floor.items() if letter in decks[at[2]].hive}
        self.columns, self.rows = (1 + max(each[axis] for each in self.floor) for axis in (0, 1))
        self.size = (self.columns + 2 * MARGIN) * SQUARE, (self.rows + 2 * MARGIN) * SQUARE

    def point(self, corner: Square, span: int = 1) -> Point:
        """Where a model stands."""
        column, row, deck = corner
        x, y = column + MARGIN + span / 2, self.rows - row + MARGIN - span / 2
        return x * SQUARE, y * SQUARE, deck * DECK_RISE + FLOOR

    def square(self, point: Sequence[float], span: int = 1) -> Square:
        """The square at or under any point; for a wider model there, its top left one."""
        shift = (span - 1) / 2
        column, up = point[0] / SQUARE - MARGIN - shift, point[1] / SQUARE - MARGIN + shift
        return math.floor(column), math.floor(self.rows - up), int(max(point[2], 0) // DECK_RISE)

    def listed(self, key: str) -> Iterator[Square]:
        """The squares in one of the decks' lists."""
        for number, deck in enumerate(self.decks):
            yield from ((column, row, number) for column, row in getattr(deck, key))

    def fixtures(self) -> Iterator[tuple[str, Square]]:
        for key, kind in FIXTURE_KEYS.items():
            yield from ((kind, square) for square in self.listed(key))


def plan_of(letters: dict[Cell, str]) -> str:
    """What `Deck.letters` reads back."""
    columns, rows = (1 + max((cell[axis] for cell in letters), default=-1) for axis in (0, 1))
    lines = ("".join(letters.get((c, row), ".") for c in range(columns)) for row in range(rows))
    return "".join(f"{line}\n" for line in lines)


def section_letters() -> Iterator[str]:
    """a to z, A to Z, and then accented ones, for a deck with very many sections."""
    yield from string.ascii_letters
    yield from filter(str.isalpha, map(chr, range(0xC0, 0xD000)))
