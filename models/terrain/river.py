from typing import Literal

import numpy as np
from pydantic import Field

from models.ground import Theme
from models.heightfield import Going, Heightfield
from models.terrain.craft import paints, scatter
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import sheet, stations, vectors
from models.terrain.piece import Cover, Run, Shape

BANK = 0.45


class River(Run):
    """A stretch of water that lies on the ground. Its ends are round, so that stretches join."""

    kind: Literal["river"] = "river"
    length: float = Field(12, ge=0.25, le=240, description="Inches from end to end.")
    width: float = Field(3.5, ge=1, le=18, description="Inches from bank to bank.")
    deep: bool = Field(False, description="Too deep to wade, so it needs a bridge.")

    def breadth(self) -> float:
        return self.width

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        half, water = self.width / 2, paints.WATER[theme].shade(0.75 if self.deep else 1)
        # Each layer is one colour and lies above the last, so overlaps at bends leave no seam.
        self._layer(bench, paints.MUD, half + BANK, 0.025)
        for layer, share in enumerate(np.linspace(1, 0.55, 4)):
            self._layer(bench, water.shade(0.62 + 0.66 * share), half * share, 0.04 + 0.008 * layer)
        banks = max(self.length - half / 2, 0), half + 0.05
        stones = bench.on_ground(scatter.beside(bench.whim, *banks, 0.6))
        scatter.stones(bench, paints.ROCK[theme], stones, 0.22)
        scatter.tufts(bench, bench.on_ground(scatter.beside(bench.whim, *banks, 0.5)), 0.5)

        scatter.tufts(
            bench, bench.on_ground(scatter.beside(bench.whim, banks[0], half + BANK, 0.4))
        )

        going = Going.IMPASSABLE if self.deep else Going.WATER
        bench.ground_area(self.footprint(), 0.1, going=going)
        for end in (-self.length / 2, self.length / 2):
            bench.ground_area((self.width, self.width), 0.1, end, oval=True, going=going)
        return bench.shape(Cover.NONE)

    def _layer(self, bench: Bench, paint: paints.Paint, half: float, lift: float) -> None:
        spacing = max(0.75, np.sqrt(self.length * self.width) / 60)
        xs, cap = stations(self.length, spacing), np.linspace(0, np.pi / 2, 7)[1:]
        ripple = np.sin(xs * 0.9 + bench.whim.uniform(0, 7)) + bench.whim.uniform(
            -0.4, 0.4, len(xs)
        )
        beyond, narrowing = xs[-1] + half * np.sin(cap), half * np.cos(cap)
        reach = np.array([*narrowing[::-1], *(half + 0.13 * ripple), *narrowing])
        across = stations(2, spacing / half)[:, None] * reach
        grid = vectors(np.array([*-beyond[::-1], *xs, *beyond]), across, lift)
        bench.ornament(paint, bench.draped(sheet(grid)), rounded=True)
