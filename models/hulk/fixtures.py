"""What stands on one square of a deck, and can open or be destroyed."""

from collections.abc import Callable
from typing import Annotated

import numpy as np
from pydantic import Field

from models.ground import Theme
from models.heightfield import Heightfield
from models.hulk.plan import DECK_RISE, MOST_DECKS, SQUARE
from models.spec import one_of
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import slab, vectors
from models.terrain.craft.paints import Paint
from models.terrain.piece import Piece, Shape

DOOR_HEIGHT = 1.8
JAMBS = np.array([-1, 1]) * (SQUARE / 2 - 0.02)


def _doorway(bench: Bench, is_open: bool, paint: Paint, thickness: float) -> None:
    frame = slab(0.24, thickness + 0.2, 0, DOOR_HEIGHT).moved(vectors(JAMBS, 0))
    bench.ornament(paints.IRON, frame)
    bench.ornament(paints.HAZARD, slab(SQUARE, thickness + 0.1, 0, 0.03))
    lamps = slab(0.16, 0.16, DOOR_HEIGHT, DOOR_HEIGHT + 0.1).moved(vectors(JAMBS, 0))
    bench.ornament(paints.LAMP, lamps)
    if not is_open:
        bench.solid(paint, slab(SQUARE, thickness, 0, DOOR_HEIGHT - 0.1))
        bands = slab(SQUARE - 0.3, thickness + 0.06, 0, 0.16).moved(vectors(0, 0, [0.35, 1.15]))
        bench.ornament(paints.HAZARD, bands)


def _door(bench: Bench, is_open: bool) -> None:
    _doorway(bench, is_open, paints.LIVERIES[0], 0.2)


def _bulkhead(bench: Bench, is_open: bool) -> None:
    _doorway(bench, is_open, paints.STEEL, 0.5)


def _crate(bench: Bench, is_open: bool) -> None:
    bench.solid(paints.LIVERIES[2], slab(1.15, 1.15, 0, 1.2))
    bench.ornament(paints.IRON, slab(1.21, 1.21, 0, 0.14).moved(vectors(0, 0, [0, 0.55, 1.1])))


def _rubble(bench: Bench, is_open: bool) -> None:
    x, y = bench.whim.uniform(-0.5, 0.5, (2, 14))
    chunks = slab(0.34, 0.2, 0, bench.whim.uniform(0.05, 0.2, 14))
    bench.ornament(paints.RUST, chunks.turned(bench.whim.uniform(0, 180, 14)).moved(vectors(x, y)))


def _sphincter(bench: Bench, is_open: bool) -> None:
    flesh = paints.RUST
    bench.ornament(flesh, slab(0.3, 0.6, 0, DOOR_HEIGHT).moved(vectors(JAMBS, 0)))
    if not is_open:
        bench.solid(flesh, slab(SQUARE, 0.3, 0, DOOR_HEIGHT - 0.1))


FIXTURES: dict[str, Callable[[Bench, bool], None]] = {
    "door": _door,
    "bulkhead": _bulkhead,
    "crate": _crate,
    "rubble": _rubble,
    "sphincter": _sphincter,
}


class DeckPiece(Piece):
    """It knows of every deck, so that the cutaway takes it off with its own."""

    decks: int = Field(1, ge=1, le=MOST_DECKS)

    def floors(self) -> list[float]:
        own = self.at[-1] // DECK_RISE
        return [(number - own) * DECK_RISE for number in range(self.decks)]


class Fixture(DeckPiece):
    kind: Annotated[str, one_of("fixture", FIXTURES)]
    open: bool = False

    def footprint(self) -> tuple[float, float]:
        return SQUARE, SQUARE

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        FIXTURES[self.kind](bench, self.open)
        return bench.shape(floors=self.floors())
