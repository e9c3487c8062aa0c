from typing import Literal

import numpy as np
from pydantic import Field

from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.craft import paints, scatter, trees
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import stations, vectors
from models.terrain.piece import Cover, Run, Shape

WIDTH = 0.8


class Hedge(Run):
    """A thick hedge that gives soft cover."""

    kind: Literal["hedge"] = "hedge"
    height: float = Field(1, ge=0.5, le=3, description="Inches above the ground.")

    def breadth(self) -> float:
        return WIDTH

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        whim, top = bench.whim, self.height
        core = bench.ridge(
            self.length, [(0.2, 0.05), (0.27, top * 0.5), (0.18, top - 0.14), (0.03, top - 0.06)]
        )
        bench.solid(paints.LEAVES[theme].shade(0.62), core, rounded=True)

        rows = np.linspace(0.3, top - 0.28, max(round(top / 0.45), 2))[:, None]
        centres = vectors(stations(max(self.length - 0.4, 0), 0.45), 0, rows).reshape(-1, 3)
        centres += whim.normal(0, (0.05, 0.04, 0.02), centres.shape)
        radii = whim.uniform(0.85, 1.1, (len(centres), 1)) * (0.4, WIDTH / 2, 0.31)
        tint = 0.8 + 0.3 * centres[:, 2:] / top + np.zeros(3)
        trees.leafy(bench, bench.on_ground(centres), radii, 14, tint)
        scatter.tufts(bench, bench.on_ground(scatter.beside(whim, self.length, 0.35, 0.9)))
        return bench.shape(Cover.SOFT)
