from collections.abc import Callable, Sequence
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from models.geometry import Bools, Floats, rotation
from models.ground import Theme
from models.heightfield import Going, Heightfield
from models.mesh import Finish
from models.terrain.craft import paints, scatter, trees
from models.terrain.craft.bench import Bench
from models.terrain.piece import Cover, Plot, Shape

Span = Annotated[float, Field(ge=1, le=96)]
GROUND_A_TREE = 6.8  # square inches
MOST_TREES = 80
STUMP = 0.55
LITTER = paints.by_theme(Finish.ROCK, 0, "484a29", "423e3b", "85704c", "2e2c28", "4d4a33")


class Wood(Plot):
    """An oval of trees that gives soft cover and hides whatever is deep inside."""

    kind: Literal["wood"] = "wood"
    size: tuple[Span, Span] = Field((8, 6), description="Inches across and along the oval.")
    height: float = Field(5, ge=3, le=10, description="Inches to the top of the tallest tree.")
    dense: bool = Field(False, description="Thick undergrowth makes it difficult going.")

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        return self.grown(ground, theme, ())

    def grown(
        self, ground: Heightfield, theme: Theme, blights: Sequence[Callable[[Floats], Bools]]
    ) -> Shape:
        """Trees rooted in any of the blights are stumps, and the rest are just as they were."""
        bench = Bench(self, ground, theme)
        whim = bench.whim
        across, along = self.size
        count = int(np.clip(round(np.pi * across * along / 4 / GROUND_A_TREE), 1, MOST_TREES))
        grove = max(across - 1.7, 0), max(along - 1.7, 0)
        roots = bench.on_ground(scatter.spaced_out(bench.draw, grove, count))
        heights = self.height * np.linspace(1, 0.78, count)
        for blight in blights:
            heights[blight(roots @ rotation(self.facing) + self.origin(ground))] = STUMP
        trees.STANDS[theme](bench, roots, heights)

        edge = scatter.patch(bench, LITTER[theme], self.size)
        bushes = count * (3 if self.dense else 1)
        spots = np.concatenate(
            [edge[whim.choice(len(edge), count)], scatter.in_oval(whim, grove, bushes - count)]
        )
        spots = bench.on_ground(spots * 0.93 + (0, 0, 0.1))
        radii = whim.uniform(0.28, 0.48, (bushes, 1)) * [1, 1, 0.75]
        trees.leafy(bench, spots, radii, 9, np.ones((bushes, 3)))
        scatter.tufts(bench, bench.on_ground(edge * whim.uniform(0.85, 1, (len(edge), 1))), 0.4)
        stones = bench.on_ground(scatter.in_oval(whim, self.size, count))
        scatter.stones(bench, paints.ROCK[theme], stones, 0.25)

        going = Going.DIFFICULT if self.dense else Going.OPEN
        bench.ground_area(
            self.size, self.height, oval=True, cover=Cover.SOFT, going=going, obscures=True
        )
        return bench.shape(Cover.SOFT)
