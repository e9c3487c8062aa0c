"""What stands on one square of a deck, and can open or be destroyed."""

from collections.abc import Callable
from typing import Annotated

import numpy as np
from pydantic import Field

from models.ground import Theme
from models.heightfield import Heightfield
from models.hulk.linings import BONE, FLESH
from models.hulk.plan import DECK_RISE, MOST_DECKS, SQUARE
from models.mesh import Finish
from models.spec import one_of
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import around, ball, lathe, limb, slab, vectors
from models.terrain.craft.paints import Paint
from models.terrain.piece import Piece, Shape

DOOR_HEIGHT = 1.8
JAMBS = np.array([-1, 1]) * (SQUARE / 2 - 0.02)
CORNERS = vectors([-0.5, 0.5, 0.5, -0.5], [-0.5, -0.5, 0.5, 0.5])
ALTAR = paints.mix("3a1f24", Finish.ROCK)
WARP_FIRE, GAUSS = paints.mix("ff4fa3", Finish.GLOW), paints.mix("52ff6a", Finish.GLOW)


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
    """A ring of muscle, whose lobes meet in the middle while it is shut."""
    spokes, hub = around(12)[:, [0, 2, 1]] * (1, 0, 1.15), vectors(0, 0, 0.8)
    ring = ball().scaled((0.21, 0.3, 0.26)).moved(hub + spokes * 0.78)
    bench.ornament(FLESH.shade(1.4), ring, rounded=True)
    reach = np.array([0.75, 0.62, 0.5] if is_open else [0.75, 0.4, 0.0])
    lobes = limb(hub + spokes[:, None] * reach[:, None], [0.2, 0.13, 0.02], 5)
    bench.ornament(BONE if is_open else FLESH.shade(1.9), lobes, rounded=True)
    if not is_open:
        bench.solid(FLESH, slab(SQUARE - 0.3, 0.06, 0, DOOR_HEIGHT - 0.4))


def _idol(bench: Bench, is_open: bool) -> None:
    bench.solid(ALTAR, slab([1.3, 0.9], [1.3, 0.9], [0, 0.25], [0.25, 0.55]))
    body = [(0.36, 0.55), (0.2, 0.9), (0.42, 1.45), (0.14, 1.6), (0.24, 1.8), (0.1, 2.0)]
    bench.solid(paints.BRASS, lathe(body, 6))
    for side in (-1, 1):
        horn = vectors(side * np.array([0.15, 0.42, 0.36]), 0, [1.85, 2.05, 2.45])
        bench.ornament(paints.BRASS.shade(1.3), limb(horn, [0.09, 0.07, 0.01]))
    bench.ornament(WARP_FIRE, lathe([(0.1, 0.25), (0.01, 0.7)], 5).moved(CORNERS))


def _burning_idol(bench: Bench, is_open: bool) -> None:
    bench.solid(ALTAR, slab(1.3, 1.3, 0, 0.25))
    flame = lathe([(0.2, 0.25), (0.26, 0.5), (0.01, 1.3)], 5)
    bench.ornament(WARP_FIRE, flame.moved(CORNERS * 0.55), flame.moved(vectors(0, 0, 0.35)))


def _generator(bench: Bench, is_open: bool) -> None:
    bench.solid(paints.IRON, lathe([(0.7, 0), (0.62, 0.3), (0.3, 0.4), (0.3, 0.45)], 8))
    bench.solid(GAUSS, lathe([(0.24, 0.45), (0.24, 1.5), (0.01, 1.85)], 8))
    rings = lathe([(0.42, 0), (0.42, 0.08)], 8).moved(vectors(0, 0, [0.65, 1.0, 1.35]))
    bench.ornament(paints.STEEL, rings, slab(0.12, 0.12, 0, 1.5).moved(CORNERS))


def _wrecked_generator(bench: Bench, is_open: bool) -> None:
    bench.solid(paints.IRON.shade(0.6), lathe([(0.7, 0), (0.62, 0.3), (0.3, 0.5)], 8))
    bench.ornament(paints.RUST, slab(0.12, 0.12, 0, [0.9, 0.4, 0.7, 0.3]).moved(CORNERS))
    _rubble(bench, is_open)


FIXTURES: dict[str, Callable[[Bench, bool], None]] = {
    "door": _door,
    "bulkhead": _bulkhead,
    "crate": _crate,
    "rubble": _rubble,
    "idol": _idol,
    "burning-idol": _burning_idol,
    "generator": _generator,
    "wrecked-generator": _wrecked_generator,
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
