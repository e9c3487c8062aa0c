from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from models.ground import Theme
from models.heightfield import Heightfield
from models.mesh import Finish
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import box, lathe, lumps, rod, sweep, vectors
from models.terrain.piece import Plot, Shape

Edge = Annotated[float, Field(ge=1, le=12)]
CHARRED = paints.mix("35322f", Finish.RUSTY, 0.15)
EMBER = paints.mix("ff7a1f", Finish.GLOW, 0.2)


class Wreck(Plot):
    """A burnt-out hull that gives hard cover. A destroyed vehicle leaves one."""

    kind: Literal["wreck"] = "wreck"
    size: tuple[Edge, Edge, Annotated[float, Field(ge=0.1, le=12)]] = Field(
        (2.4, 3.4, 1.5), description="Inches across, along and up."
    )

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        x, y, top = self.size[0] / 2, self.size[1] / 2, self.size[2]
        deck, track = top * 0.72, x * 0.62
        hull = [(-0.9, -1), (0.8, -1), (0.92, 0.45), (0.5, 1), (-0.75, 1), (-0.9, 0.7)]
        section = np.array(hull) * (y, deck)
        bench.solid(CHARRED, bench.draped(sweep(section, np.array([-track, track]) * 1.05)))
        side = [(-0.8, -1), (0.75, -1), (1, 0.5), (0.85, 0.8), (-0.9, 0.8), (-1, 0.45)]
        for edges, sag in (((-x, -track), 1), ((track, x), bench.draw.uniform(0.6, 0.85))):
            run = sweep(np.array(side) * (y, deck * sag), np.array(edges))
            bench.solid(paints.RUST.shade(0.75), bench.draped(run))

        radius, askew = min(x, y) * 0.55, bench.draw.uniform(-70, 70)
        ring = [(radius, deck * 0.6), (radius, deck), (radius * 0.8, top), (radius * 0.55, top)]
        hollow = (top + deck) / 2
        turret = lathe([*ring, (radius * 0.55, hollow)], 8).turned(askew).moved((0, -y * 0.15, 0))
        bench.solid(CHARRED.shade(1.25), bench.lifted(turret))
        barrel = rod((0, radius * 0.7, hollow), (0, min(x, y), deck * 0.95), 0.07, sides=6)
        bench.ornament(paints.IRON, bench.lifted(barrel.turned(askew).moved((0, -y * 0.15, 0))))

        wheels = vectors([[-x], [x]], np.linspace(-0.65, 0.6, 4) * y, deck * 0.28).reshape(-1, 3)
        hubs = rod(wheels * (0.97, 1, 1), wheels * (1.04, 1, 1), min(deck * 0.22, 0.3), sides=8)
        bench.ornament(paints.IRON.shade(0.7), bench.lifted(hubs))
        across, along = bench.whim.uniform(-0.5, 0.5, (2, 4))
        plates = vectors(across * x, along * y, deck)
        torn = box((-0.22, -0.16, 0), (0.22, 0.16, 0.05)).turned(bench.whim.uniform(0, 90, 4))
        bench.ornament(paints.RUST, bench.lifted(torn.moved(plates)))
        fires = vectors([0, 0.1, -x * 0.3, x * 0.25], np.array([-0.15, -0.2, -0.62, 0.4]) * y, deck)
        fires[:2, 2] = hollow
        embers = lumps(bench.whim, np.full((4, 3), 0.16) * (1, 1, 0.8)).moved(fires)
        bench.ornament(EMBER, bench.lifted(embers))
        return bench.shape()
