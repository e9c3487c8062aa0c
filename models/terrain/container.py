from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from models.geometry import Floats
from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import between, box, rod, slab, stations, sweep, vectors
from models.terrain.emplacements import TRUNNION, Allegiance, Armed
from models.terrain.piece import SEAM, Shape

Edge = Annotated[float, Field(ge=1, le=18)]
FRAME = 0.18


class Container(Armed):
    """A ribbed cargo container with a level top. Its seed picks its colour."""

    kind: Literal["container"] = "container"
    size: tuple[Edge, Edge, Edge] = Field((5, 2.4, 2.4), description="Inches across, along and up.")
    army: Allegiance = None

    def gun_line(self) -> tuple[float, float]:
        return 0, self.size[2]

    def trunnions(self, ground: Heightfield, built: Shape) -> Floats:
        """Its foundation may have raised it."""
        places = super().trunnions(ground, built)
        places[:, 2] = built.solid.vertices[:, 2].max() + TRUNNION
        return places

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        bench.level()
        length, width, top = self.size
        livery = paints.LIVERIES[self.seed % len(paints.LIVERIES)]
        bench.solid(livery.shade(0.85), slab(length + 2 * SEAM, width + 2 * SEAM, 0, top))
        bench.solid(paints.CONCRETE[theme], slab(length - 0.05, width - 0.05, bench.footing, 0.05))

        x, y = length / 2, width / 2
        marks = between(stations(length - 2 * FRAME, 0.36))
        rib = [(y - 0.01, 0.1), (y + 0.05, 0.2), (y + 0.05, top - 0.2), (y - 0.01, top - 0.1)]
        ribs = sweep(rib, marks[:, None] + (-0.09, 0.09))
        roof = slab(0.18, width - 0.5, top - 0.05, top + 0.015).moved(vectors(marks, 0))
        bench.ornament(livery.shade(1.08), ribs, ribs.turned(180), roof)

        rails = vectors(0, 0, [0, top - FRAME + 0.02])
        frame = [
            box((-x, y - FRAME, 0), (x, y + 0.06, FRAME)).moved(rails),
            box((x - FRAME, -y, 0), (x + 0.06, y, FRAME)).moved(rails),
            slab(0.26, 0.26, -0.05, top + 0.03).moved(vectors(x - 0.05, [0.05 - y, y - 0.05])),
        ]
        bars = vectors(x + 0.07, y * np.array([-0.6, -0.2, 0.2, 0.6]), 0.1)
        doors = box(
            vectors(x, [0.02, -0.02], 0.22), vectors(x + 0.03, [y - 0.22, 0.22 - y], top - 0.2)
        )
        label = box((x - 1.1, y, top * 0.58), (x - 0.4, y + 0.06, top * 0.78))
        for facing in (0, 180):
            bench.ornament(livery.shade(0.62), *(part.turned(facing) for part in frame))
            bench.ornament(livery.shade(1.08), doors.turned(facing))
            bench.ornament(
                paints.STEEL, rod(bars, bars + vectors(0, 0, top - 0.2), 0.035).turned(facing)
            )
            if length > 2:
                bench.ornament(paints.LIVERIES[-1].shade(1.2), label.turned(facing))
        self.mount_guns(bench)
        return bench.shape()
