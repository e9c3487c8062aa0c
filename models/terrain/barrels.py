from typing import Literal

import numpy as np
from pydantic import Field

from models.geometry import Floats, lengths
from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import lathe, vectors
from models.terrain.piece import Piece, Shape

RADIUS, HEIGHT = 0.32, 0.95
PITCH = 2 * RADIUS + 0.06
SIDES = 12


class Barrels(Piece):
    """A huddle of fuel drums that gives hard cover."""

    kind: Literal["barrels"] = "barrels"
    count: int = Field(5, ge=1, le=19, description="How many drums there are.")

    def footprint(self) -> tuple[float, float]:
        across, along, _ = 2 * (np.abs(self._spots()).max(axis=0) + RADIUS)
        return float(across), float(along)

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        spots = bench.on_ground(self._spots() + bench.draw.uniform(-0.02, 0.02, (self.count, 3)))
        lid = [(RADIUS, HEIGHT), (RADIUS - 0.04, HEIGHT), (RADIUS - 0.04, HEIGHT - 0.05)]
        hoop = lathe([(RADIUS, -0.035), (RADIUS + 0.03, 0), (RADIUS, 0.035)], SIDES, capped=False)
        for spot in spots:
            livery = paints.LIVERIES[
                (self.seed + bench.draw.choice([0, 0, 3])) % len(paints.LIVERIES)
            ]
            livery = livery.shade(bench.draw.uniform(0.85, 1.1))
            drum = lathe([(RADIUS, bench.footing - spot[2]), *lid], SIDES)
            bench.solid(livery, drum.moved(spot), rounded=True)
            hoops = hoop.moved(spot + vectors(0, 0, [HEIGHT / 3, HEIGHT * 2 / 3]))
            bench.ornament(livery.shade(1.2), hoops, rounded=True)
        bung = lathe([(0.05, HEIGHT - 0.05), (0.05, HEIGHT)], 5).moved((0.16, 0, 0))
        bench.ornament(
            paints.STEEL, bung.turned(bench.whim.uniform(0, 360, self.count)).moved(spots)
        )
        return bench.shape()

    def _spots(self) -> Floats:
        """The cells of a honeycomb that are nearest to the centre."""
        column, row = np.indices((7, 7)).reshape(2, -1) - 3
        cells = vectors(column + row / 2, row * np.sqrt(0.75)) * PITCH
        nearest = np.argsort(lengths(cells - (0.11, 0.07, 0)), kind="stable")[: self.count]
        return cells[nearest] - (cells[nearest].max(axis=0) + cells[nearest].min(axis=0)) / 2
