from typing import Annotated, Literal

from pydantic import Field

from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import box, slab, stations, tiling, vectors
from models.terrain.piece import SEAM, Plot, Shape

Edge = Annotated[float, Field(ge=0.05, le=240)]
RELIEF = 0.04  # how far the trim stands out


class Block(Plot):
    """A plain solid block with a level top."""

    kind: Literal["block"] = "block"
    size: tuple[Edge, Edge, Edge] = Field(
        (4, 4, 3), description="Inches across, along, and up from the ground at its centre."
    )

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        across, along, top = self.size
        concrete = paints.CONCRETE[theme]
        bench.solid(concrete, slab(across + 2 * SEAM, along + 2 * SEAM, bench.footing, top))

        panels, _ = tiling(across, along, max(2.2, across / 12, along / 12), top + 0.008)
        bench.ornament(concrete.shade(0.86), panels)

        band = top - min(0.3, top / 4)
        for facing, width, depth in ((0, across, along), (90, along, across)):
            rib = min(0.36, width / 3)
            ribs = slab(rib, RELIEF, bench.footing, band)
            ribs = ribs.moved(
                vectors(stations(width - rib + 2 * RELIEF, 2.2), (depth + RELIEF) / 2)
            )
            cornice = box(
                (-width / 2, depth / 2, band), (width / 2 + RELIEF, depth / 2 + RELIEF, top)
            )
            for turn in (facing, facing + 180):
                bench.ornament(concrete.shade(1.16), ribs.turned(turn), cornice.turned(turn))
        return bench.shape()
