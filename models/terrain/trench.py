from typing import Literal

import numpy as np
from pydantic import Field

from models.geometry import Floats
from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.craft import paints, scatter
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import between, slab, stations, sweep, vectors
from models.terrain.piece import Cover, Run, Shape
from models.terrain.sandbags import lay_bags

BANK = 1.5  # the breadth of each bank
PARAPET, PARADOS = 0.9, 0.6  # the heights of the front and back banks
# A bank from its outer foot to its revetment: share of its breadth, share of its height.
PROFILE = np.array([(0, -1), (1, -1), (1, 0), (0.72, 0.3), (0.45, 0.78), (0.22, 1), (0, 1)])


class Trench(Run):
    """A boarded way between two earth banks, the higher in front. It gives hard cover."""

    kind: Literal["trench"] = "trench"
    width: float = Field(1.7, ge=1.3, le=6, description="Inches between the banks.")

    def breadth(self) -> float:
        return self.width + 2 * BANK

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        self._bank(bench, 0, PARAPET)
        self._bank(bench, 180, PARADOS)
        lay_bags(bench, self.length, (self.width / 2 + 0.25, PARAPET), 0.2, staggered=False)
        marks = between(stations(self.length, 0.3))
        boards = slab(0.23, self.width * 0.7, 0, 0.05).turned(bench.whim.normal(0, 3, len(marks)))
        bench.ornament(paints.TIMBER, bench.draped(boards.moved(vectors(marks, 0))))
        bench.ground_area((self.length, self.width), PARAPET, cover=Cover.HARD)
        return bench.shape()

    def _bank(self, bench: Bench, facing: float, height: float) -> None:
        """Its ends slope away past the stated length, which closes the bend to the next trench."""
        inner, xs = self.width / 2, stations(self.length, 0.6)
        section = np.tile(PROFILE * (BANK, height), (len(xs) + 2, 1, 1))
        section[:, 2:5] *= bench.draw.uniform(0.9, 1.1, (len(section), 3, 2))
        section[[0, -1], 2:] *= (0.6, 0.03)
        section[..., 0] += inner
        bank = sweep(section, np.array([xs[0] - 0.9, *xs, xs[-1] + 0.9]))

        def fresh_earth(points: Floats) -> Floats:
            return np.interp(abs(points[:, 1:2]), [inner, inner + BANK], [0.75, 1.1])

        bench.solid(paints.SOIL, bench.draped(bank.turned(facing)), rounded=True, tone=fresh_earth)
        joints, rows = stations(self.length, 1.2), stations(height, 0.23) + height / 2
        planks = slab(joints[1] - joints[0], 0.06, 0.01, rows[1] - 0.015)
        planks = planks.moved(vectors(between(joints), inner, rows[:-1, None]))
        posts = slab(0.13, 0.13, -1, height + 0.12).moved(vectors(joints, inner - 0.05))
        bench.ornament(paints.TIMBER, bench.draped(planks.turned(facing)))
        bench.ornament(paints.OLD_TIMBER, bench.draped(posts.turned(facing)))
        toe = bench.on_ground(scatter.beside(bench.whim, self.length, inner + BANK - 0.1, 1))
        scatter.tufts(bench, toe)
