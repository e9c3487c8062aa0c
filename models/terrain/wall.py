from typing import Literal

import numpy as np
from pydantic import Field

from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.craft import paints, scatter
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import between, slab, stations, vectors
from models.terrain.piece import Run, Shape

THICKNESS = 0.36
PIER_SPACING = 3.0


class Wall(Run):
    """A stone wall of even height, with no gaps, that follows the ground."""

    kind: Literal["wall"] = "wall"
    height: float = Field(1, ge=0.1, le=36, description="Inches above the ground.")

    def breadth(self) -> float:
        return THICKNESS

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        half, top = THICKNESS / 2, self.height
        bench.solid(paints.STONE[theme].shade(0.88), bench.ridge(self.length, [(half, top)]))

        joints = stations(self.length + 0.03, 0.6)
        coping = slab(np.diff(joints) - 0.02, THICKNESS + 0.09, max(top - 0.13, 0), top + 0.015)
        piers = slab(min(0.4, self.length), THICKNESS + 0.14, -1, top + 0.025)
        bench.ornament(
            paints.DRESSED_STONE[theme].shade(0.85)._replace(mottle=0.1),
            bench.draped(coping.moved(vectors(between(joints), 0))),
        )
        pier_marks = stations(max(self.length - 0.36, 0), PIER_SPACING)
        bench.ornament(paints.STONE[theme], bench.draped(piers.moved(vectors(pier_marks, 0))))
        scatter.tufts(bench, bench.on_ground(scatter.beside(bench.whim, self.length, half, 0.9)))
        fallen = bench.on_ground(scatter.beside(bench.whim, self.length, half + 0.1, 2))
        scatter.stones(bench, paints.ROCK[theme], fallen, 0.12)
        return bench.shape()
