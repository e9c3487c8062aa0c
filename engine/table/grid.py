"""The squares of a ship's decks: what touches what, what is in line, and how far it is."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import itemgetter

from models.hulk.plan import AHEAD, Deck, Layout, Square, way_out

AROUND = (*AHEAD, (1, -1), (1, 1), (-1, 1), (-1, -1))
HALF = 0.5 + 1e-9  # of a square, and enough over to keep a line through a corner

Line = tuple[tuple[Square, ...], ...]
"""The gaps that a line of sight goes through. One is stopped when all of its squares are."""


@dataclass(frozen=True)
class Opening:
    """An entry area or an exit."""

    name: str
    square: Square
    outward: int  # quarter turns
    side: str | None

    def admits(self, side: str) -> bool:
        return self.side in (None, side)


def beside(square: Square, turn: int) -> Square:
    across, down = AHEAD[turn % 4]
    return square[0] + across, square[1] + down, square[2]


def relative(origin: Square, turn: int, square: Square) -> tuple[int, int]:
    """How many squares ahead, and how many to the right."""
    (across, down), east, south = AHEAD[turn], square[0] - origin[0], square[1] - origin[1]
    return east * across + south * down, south * across - east * down


def in_fire_arc(origin: Square, turn: int, square: Square) -> bool:
    ahead, right = relative(origin, turn, square)
    return ahead >= max(abs(right), 1)


def turn_towards(origin: Square, square: Square) -> int:
    return max(range(4), key=lambda turn: relative(origin, turn, square)[0])


def apart(one: Square, other: Square) -> int:
    """Range: the larger of the distances across and down the page."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


@cache
def _crossed(east: int, south: int) -> tuple[tuple[tuple[int, int], ...], ...]:
    """The squares between two centres. A line through a corner passes between two of them."""
    step_x, step_y = (1 if east > 0 else -1), (1 if south > 0 else -1)
    wide, deep = abs(east), abs(south)
    x, y, gaps = 0, 0, list[tuple[tuple[int, int], ...]]()
    while (x, y) != (wide, deep):
        lead = (2 * x + 1) * deep - (2 * y + 1) * wide
        if lead == 0:
            gaps.append((((x + 1) * step_x, y * step_y), (x * step_x, (y + 1) * step_y)))
        x, y = x + (lead <= 0), y + (lead >= 0)
        gaps.append(((x * step_x, y * step_y),))
    return tuple(gaps[:-1])


def gaps_between(start: Square, end: Square) -> Line:
    """Walls included."""
    column, row, deck = start
    crossed = _crossed(end[0] - column, end[1] - row)
    return tuple(tuple((column + x, row + y, deck) for x, y in gap) for gap in crossed)


class Grid(Layout):
    """Walls alone. Doors and models are for the rules to add."""

    def __init__(self, decks: Sequence[Deck]) -> None:
        super().__init__(decks)
        self.neighbours = {square: self._neighbours(square) for square in self.floor}
        self.ladders: dict[Square, list[Square]] = {}
        for column, row, deck in self.listed("ladders"):
            foot, top = (column, row, deck), (column, row, deck + 1)
            self.ladders.setdefault(foot, []).append(top)
            self.ladders.setdefault(top, []).append(foot)
        self.pitfalls = {(c, r, deck): (c, r, deck - 1) for c, r, deck in self.listed("pitfalls")}
        self.entries, self.exits = (
            self._openings("entries", "Entry"),
            self._openings("exits", "Exit"),
        )
        self.lines, self.crossed = cache(self._lines), cache(self._squares_crossed)
        self.steps_to = lru_cache(256)(self._steps_to)

    def section(self, square: Square, shut: Collection[Square] = ()) -> list[Square]:
        """The touching squares of one letter, short of any that are shut.

        In a hive ship it is the square and those round it.
        """
        if square in self.hive:
            return [square, *(other for other in self.neighbours[square] if other not in shut)]
        found = {square: None}
        for reached in (frontier := [square]):
            for other in self.neighbours[reached]:
                alike = self.floor[other] == self.floor[square]
                if alike and other not in found and other not in shut:
                    found[other] = None
                    frontier.append(other)
        return frontier

    def starts(self, side: str) -> list[Square]:
        letters = [
            "".join(start.sections for start in deck.starts if start.side == side)
            for deck in self.decks
        ]
        return [square for square, letter in self.floor.items() if letter in letters[square[2]]]

    def _neighbours(self, square: Square) -> tuple[Square, ...]:
        """No diagonal goes between two walls."""
        (column, row, deck), floor = square, self.floor
        return tuple(
            other
            for x, y in AROUND
            if (other := (column + x, row + y, deck)) in floor
            and ((column + x, row, deck) in floor or (column, row + y, deck) in floor)
        )

    def _openings(self, key: str, title: str) -> list[Opening]:
        gates = [(n, gate) for n, deck in enumerate(self.decks) for gate in getattr(deck, key)]
        floors = [deck.letters() for deck in self.decks]
        return [
            Opening(
                gate.id or f"{title} {number}",
                (gate.at[0], gate.at[1], deck),
                way_out(floors[deck], gate.at) or 0,
                gate.side,
            )
            for number, (deck, gate) in enumerate(gates, 1)
        ]

    def _lines(self, start: Square) -> dict[Square, Line]:
        """To each square that no wall hides."""
        (column, row, deck), floor, lines = start, self.floor, {}
        lit = {square for turn in range(4) for square in self._lit(start, turn)}
        for end in sorted(lit, key=itemgetter(1, 0)):
            line = []
            for gap in _crossed(end[0] - column, end[1] - row):
                squares = [each for x, y in gap if (each := (column + x, row + y, deck)) in floor]
                if not squares:
                    break
                line.append(tuple(squares))
            else:
                lines[end] = tuple(line)
        return lines

    def _squares_crossed(self, start: Square) -> frozenset[Square]:
        """Those on which something could block one of its lines."""
        return frozenset(at for line in self.lines(start).values() for gap in line for at in gap)

    def _lit(self, start: Square, turn: int) -> Iterator[Square]:
        """All that can be in line in one quarter, and a few more, so that the rest of the deck
        need not be tried. A beam is a span of slopes, which each rank of squares narrows.
        """
        (column, row, deck), (across, down) = start, AHEAD[turn]
        beams, ahead = [(-1.0, 1.0)], 0
        while beams:
            ahead, earlier, beams = ahead + 1, beams, []
            for low, high in earlier:
                for right in range(
                    math.ceil(low * ahead - HALF), math.floor(high * ahead + HALF) + 1
                ):
                    x, y = (
                        column + across * ahead - down * right,
                        row + down * ahead + across * right,
                    )
                    if (x, y, deck) not in self.floor:
                        continue
                    yield x, y, deck
                    first, last = (
                        max(low, (right - HALF) / ahead),
                        min(high, (right + HALF) / ahead),
                    )
                    if beams and first <= beams[-1][1]:
                        first = beams.pop()[0]
                    beams.append((first, last))

    def _steps_to(self, goals: tuple[Square, ...]) -> dict[Square, int]:
        """From every square that has a way to the nearest of the goals."""
        steps, above = dict.fromkeys(goals, 0), {low: top for top, low in self.pitfalls.items()}
        for square in (frontier := list(steps)):
            shafts = (*self.ladders.get(square, ()), *([above[square]] if square in above else ()))
            for other in self.neighbours[square] + shafts:
                if other not in steps:
                    steps[other] = steps[square] + 1
                    frontier.append(other)
        return steps
