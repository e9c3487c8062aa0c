"""The floor and walls of a deck, and the pieces of a whole ship."""

from collections.abc import Iterable
from typing import Literal

import numpy as np

from models.geometry import Floats
from models.ground import Theme
from models.heightfield import Heightfield
from models.hulk.fixtures import DeckPiece, Fixture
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
from models.terrain.craft.forms import slab, vectors
from models.terrain.piece import SEAM, Piece, Shape

WALL_HEIGHT, WALL_THICKNESS = 0.9, 0.22  # cut low, so that the models can be seen
VOID = paints.mix("14161b")
TILES = [
    paints.mix(code, Finish.CONCRETE, 0.05) for code in ("5f6873", "6e685a", "566862", "675e68")
]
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
        bench.solid(paints.IRON.shade(0.5), plate.moved(self._centres(letters)))
        for letter in dict.fromkeys(letters.values()):
            centres = self._centres(cell for cell in letters if letters[cell] == letter)
            tile = slab(SQUARE - 0.08, SQUARE - 0.08, 0, 0.012)
            bench.ornament(TILES[ord(letter) % len(TILES)], tile.moved(centres))
        self._walls(bench, letters)
        self._gates(bench, letters)
        self._shafts(bench)
        return bench.shape(floors=self.floors())

    def _centres(self, cells: Iterable[tuple[float, float]]) -> Floats:
        column, row = (np.array(list(cells), float).reshape(-1, 2) + 0.5).T
        return vectors(column - self.extent[0] / 2, self.extent[1] / 2 - row) * SQUARE

    def _walls(self, bench: Bench, letters: dict[Cell, str]) -> None:
        gaps = {(g.at, way_out(letters, g.at)) for g in (*self.deck.entries, *self.deck.exits)}
        wall = slab(SQUARE + SEAM, WALL_THICKNESS, -FLOOR, WALL_HEIGHT)
        wall = wall.moved(vectors(0, (SQUARE + WALL_THICKNESS) / 2))
        ribs: dict[tuple[float, float], None] = {}
        for turn, (across, down) in enumerate(AHEAD):
            edge = [
                (column, row)
                for column, row in letters
                if (column + across, row + down) not in letters
                and ((column, row), turn) not in gaps
            ]
            if edge:
                bench.solid(paints.IRON, wall.turned(90 * turn).moved(self._centres(edge)))
            for column, row in edge:
                for end in (-1, 1):
                    ribs[column + (across + end * down) / 2, row + (down + end * across) / 2] = None
        rib = slab(0.3, 0.3, -FLOOR, WALL_HEIGHT + 0.1)
        bench.ornament(paints.STEEL.shade(0.8), rib.moved(self._centres(ribs)))

    def _gates(self, bench: Bench, letters: dict[Cell, str]) -> None:
        for gates, paint in ((self.deck.entries, ENTRY), (self.deck.exits, EXIT)):
            for gate in gates:
                bars = slab([1.2, 0.8, 0.4], 0.16, -FLOOR, 0).moved(vectors(0, [1, 1.35, 1.7]))
                facing = 90 * (way_out(letters, gate.at) or 0)
                bench.ornament(paint, bars.turned(facing).moved(self._centres([gate.at])))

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
