from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from models.ground import Theme
from models.heightfield import Heightfield
from models.mesh import Finish
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import box, lathe, rod, sweep, tiers, vectors
from models.terrain.piece import Plot, Shape

Edge = Annotated[float, Field(ge=2, le=24)]
SIDES = 16
PLASMA = (paints.mix("5fd8ff", Finish.GLOW), paints.mix("8dff7a", Finish.GLOW), paints.LAMP)
QUARTERS = np.arange(4) * 90


class Reactor(Plot):
    """A plasma reactor with a glowing core, braced on a concrete foundation."""

    kind: Literal["reactor"] = "reactor"
    size: tuple[Edge, Edge, Edge] = Field((4, 4, 5), description="Inches across, along and up.")

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        """Drawn in a unit cube, then stretched to size."""
        bench = Bench(self, ground, theme)
        bench.level()
        size, livery = self.size, paints.LIVERIES[self.seed % len(paints.LIVERIES)]
        foundation = [(0, bench.footing / size[2]), (0, 0.04), (-0.03, 0.07)]
        bench.solid(paints.CONCRETE[theme], tiers(1, 1, foundation, 0.16).scaled(size))
        sump = [
            (0.36, 0.05),
            (0.36, 0.12),
            (0.33, 0.14),
            (0.33, 0.3),
            (0.35, 0.31),
            (0.35, 0.35),
            (0.27, 0.39),
        ]
        dome = [
            (0.27, 0.65),
            (0.34, 0.68),
            (0.34, 0.73),
            (0.31, 0.74),
            (0.29, 0.81),
            (0.22, 0.87),
            (0.12, 0.9),
        ]
        bench.solid(
            livery, *(lathe(part, SIDES).scaled(size) for part in (sump, dome)), rounded=True
        )
        core = lathe([(0.23, 0.3), (0.23, 0.7)], SIDES).scaled(size)
        bench.solid(PLASMA[self.seed % len(PLASMA)], core, rounded=True)
        brace = [(0.3, 0.05), (0.55, 0.05), (0.55, 0.2), (0.41, 0.42), (0.39, 0.72), (0.3, 0.8)]
        braces = sweep(brace, np.array([-0.04, 0.04])).turned(QUARTERS + 45)
        flue = lathe(
            [(0.1, 0.88), (0.1, 0.95), (0.13, 0.96), (0.13, 1), (0.09, 1), (0.09, 0.94)], 10
        )
        bench.solid(paints.IRON, braces.scaled(size), flue.scaled(size))

        coil = lathe(
            [(0.23, -0.012), (0.28, -0.008), (0.28, 0.008), (0.23, 0.012)], SIDES, capped=False
        )
        coils = coil.moved(vectors(0, 0, np.linspace(0.43, 0.61, 4)))
        band = lathe([(0.34, 0.69), (0.352, 0.705), (0.34, 0.72)], SIDES, capped=False)
        bench.ornament(paints.BRASS, coils.scaled(size), band.scaled(size), rounded=True)
        bends = vectors([[-0.07], [0.07]], [0.3, 0.4, 0.43, 0.43], [0.26, 0.26, 0.22, 0.05])
        feeds = rod(bends[:, :-1], bends[:, 1:], 0.028, 6)
        panel = box((-0.09, 0.25, 0.74), (0.09, 0.33, 0.8)).turned(QUARTERS)
        for facing in QUARTERS:
            bench.ornament(paints.STEEL, feeds.turned(facing).scaled(size), rounded=True)
        bench.ornament(paints.HAZARD, panel.scaled(size))
        return bench.shape()
