from typing import Literal

from pydantic import Field

from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.craft import paints, scatter
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import between, limb, plate, slab, stations, vectors
from models.terrain.piece import Cover, Run, Shape

POST = 0.16


class Fence(Run):
    """A close-boarded fence that gives soft cover."""

    kind: Literal["fence"] = "fence"
    height: float = Field(0.95, ge=0.5, le=3, description="Inches above the ground.")

    def breadth(self) -> float:
        return 2 * POST

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        whim, top = bench.whim, self.height
        bench.solid(paints.OLD_TIMBER.shade(0.7), bench.ridge(self.length, [(0.012, top - 0.1)]))

        joints = stations(self.length, 0.26)
        half, count = (joints[1] - joints[0]) / 2 - 0.012, len(joints) - 1
        outline = [(-half, -0.1), (half, -0.1), (half, top - 0.09), (0, top), (-half, top - 0.09)]
        spots = vectors(
            between(joints), whim.uniform(-0.01, 0.01, count), whim.uniform(-0.04, 0.04, count)
        )
        boards = plate(outline, -0.03, 0.03).moved(spots)
        bench.ornament(paints.TIMBER.shade(1.15), bench.lifted(boards))
        posts = slab(POST, POST, -1, top + 0.08).moved(vectors(stations(self.length, 2), -0.06))
        rails = limb(vectors(stations(self.length, 1), -0.06, [[top * 0.28], [top * 0.72]]), 0.06)
        bench.ornament(paints.OLD_TIMBER, bench.draped(posts), bench.draped(rails))
        scatter.tufts(bench, bench.on_ground(scatter.beside(whim, self.length, 0.05, 0.6)), 0.36)
        return bench.shape(Cover.SOFT)
