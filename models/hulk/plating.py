"""The floor and walls of a deck, and the pieces of a whole ship."""

from collections.abc import Iterable
from typing import Literal

import numpy as np

from models.geometry import Floats
from models.ground import Theme
from models.heightfield import Heightfield
from models.hulk.fixtures import DeckPiece, Fixture
from models.hulk.linings import BILE, LIVING, PLATED, WALL_THICKNESS, Lighting, Lining
from models.hulk.plan import (
    AHEAD,
    DECK_RISE,
    FLOOR,
    MARGIN,
    SQUARE,
    Cell,
    Deck,
    Layout,
    Square,
    fixture_id,
    way_out,
)
from models.mesh import Finish
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import lathe, slab, vectors
from models.terrain.piece import SEAM, Piece, Shape

LAMP_GAP, LAMP_FALL = 7, (0.3, 1.0, 0.3)  # in squares
VOID = paints.mix("14161b")
ENTRY, EXIT = paints.mix("b45cff", Finish.GLOW), paints.mix("5cff9d", Finish.GLOW)


class Plating(DeckPiece):
    kind: Literal["deck"] = "deck"
    deck: Deck
    extent: tuple[int, int]  # the columns and rows of the whole ship
    hatches: tuple[Cell, ...] = ()  # where ladders come up from below

    def footprint(self) -> tuple[float, float]:
        return self.extent[0] * SQUARE, self.extent[1] * SQUARE

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench, letters = Bench(self, ground, theme), self.deck.letters()
        if self.at[-1] < DECK_RISE:
            across, along = (side + 2 * MARGIN * SQUARE for side in self.footprint())
            bench.ornament(VOID, slab(across, along, -FLOOR, 0.04 - FLOOR))
        plate = slab(SQUARE + SEAM, SQUARE + SEAM, -FLOOR, 0)
        bench.solid(paints.IRON.shade(0.35), plate.moved(self._centres(letters)))
        for lining, living in ((PLATED, False), (LIVING, True)):
            if own := {at: x for at, x in letters.items() if (x in self.deck.hive) == living}:
                self._line(bench, lining, own, self._edges(letters, own))
        self._gates(bench, letters)
        self._shafts(bench)
        if self.deck.acid_cells:
            pool = lathe([(0.42, 0), (0.36, 0.09)], 9)
            bench.ornament(BILE.shade(0.6), pool.moved(self._centres(self.deck.acid_cells)))
        return bench.shape(floors=self.floors())

    def _centres(self, cells: Iterable[tuple[float, float]]) -> Floats:
        column, row = (np.array(list(cells), float).reshape(-1, 2) + 0.5).T
        return vectors(column - self.extent[0] / 2, self.extent[1] / 2 - row) * SQUARE

    def _edges(self, letters: dict[Cell, str], own: Iterable[Cell]) -> list[list[Cell]]:
        """For each quarter turn, those of `own` that have a wall that way."""
        gaps = {(g.at, way_out(letters, g.at)) for g in (*self.deck.entries, *self.deck.exits)}
        return [
            [
                (column, row)
                for column, row in own
                if (column + across, row + down) not in letters
                and ((column, row), turn) not in gaps
            ]
            for turn, (across, down) in enumerate(AHEAD)
        ]

    def _line(
        self, bench: Bench, lining: Lining, letters: dict[Cell, str], edges: list[list[Cell]]
    ) -> None:
        corners = dict.fromkeys(
            (column + (1 + across + end * down) // 2, row + (1 + down + end * across) // 2)
            for (across, down), edge in zip(AHEAD, edges, strict=True)
            for column, row in edge
            for end in (-1, 1)
        )
        lamps = [(column, row) for column, row in corners if (column + 3 * row) % LAMP_GAP == 0]
        light = Lighting(self._glow(lamps), lining.lamplight)
        for letter in dict.fromkeys(letters.values()):
            centres = self._centres(cell for cell in letters if letters[cell] == letter)
            lining.floor(bench, light, ord(letter), centres)
        wall = slab(SQUARE + SEAM, WALL_THICKNESS, -FLOOR, lining.wall_height)
        wall = wall.moved(vectors(0, (SQUARE + WALL_THICKNESS) / 2))
        for turn, edge in enumerate(edges):
            if edge:
                bench.solid(lining.wall, wall.turned(90 * turn).moved(self._centres(edge)))
                lining.walls(bench, light, 90 * turn, self._centres(edge))
        if corners:
            to_corner = vectors(-SQUARE / 2, SQUARE / 2)
            lining.ribs(bench, light, *(self._centres(c) + to_corner for c in (corners, lamps)))

    def _glow(self, lamps: list[Cell]) -> Floats:
        glow = np.zeros(np.add(self.extent, 3))
        for column, row in lamps:
            glow[column : column + 3, row : row + 3] += np.outer(LAMP_FALL, LAMP_FALL)
        return glow[1:-1, 1:-1]

    def _gates(self, bench: Bench, letters: dict[Cell, str]) -> None:
        for gates, paint in ((self.deck.entries, ENTRY), (self.deck.exits, EXIT)):
            for gate in gates:
                bars = slab([1.2, 0.8, 0.4], 0.12, -FLOOR, -0.05).moved(vectors(0, [1, 1.35, 1.7]))
                facing = 90 * (way_out(letters, gate.at) or 0)
                bench.ornament(
                    paint.shade(0.8), bars.turned(facing).moved(self._centres([gate.at]))
                )

    def _shafts(self, bench: Bench) -> None:
        if holes := (*self.deck.pitfalls, *self.hatches):
            bench.ornament(paints.HAZARD, slab(1.25, 1.25, 0, 0.02).moved(self._centres(holes)))
            bench.ornament(VOID, slab(1.05, 1.05, 0, 0.03).moved(self._centres(holes)))
        rails = slab(0.07, 0.07, 0, DECK_RISE + 0.5).moved(vectors([-0.3, 0.3], 0.64))
        rungs = slab(0.6, 0.05, 0, 0.05).moved(vectors(0, 0.64, np.arange(0.3, DECK_RISE, 0.35)))
        for centre in self._centres(self.deck.ladders):
            bench.ornament(paints.HAZARD, rails.moved(centre), rungs.moved(centre))


def fixture(layout: Layout, kind: str, square: Square) -> Fixture:
    """As a battle finds it: across its corridor, and shut unless it is a bulkhead."""
    column, row, deck = square
    runs_up = all((column, row + step, deck) in layout.floor for step in (-1, 1))
    return Fixture(
        kind=kind,
        at=layout.point(square),
        facing=0 if runs_up else 90,
        seed=column * 151 + row,
        decks=len(layout.decks),
        open=kind == "bulkhead",
    )


def pieces_of(layout: Layout) -> dict[str, Piece]:
    pieces: dict[str, Piece] = {
        f"deck-{number}": Plating(
            at=(layout.size[0] / 2, layout.size[1] / 2, number * DECK_RISE + FLOOR),
            decks=len(layout.decks),
            deck=deck,
            extent=(layout.columns, layout.rows),
            hatches=layout.decks[number - 1].ladders if number else (),
        )
        for number, deck in enumerate(layout.decks)
    }
    for kind, square in layout.fixtures():
        pieces[fixture_id(kind, square)] = fixture(layout, kind, square)
    return pieces
