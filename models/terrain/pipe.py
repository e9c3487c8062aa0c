from typing import Literal

from pydantic import Field

from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import LYING, around, lathe, rod, stations, sweep, tiers, vectors
from models.terrain.piece import SEAM, Run, Shape

SIDES = 12
SLEEPER = 0.12  # the height of the concrete strip that it lies on


class Pipe(Run):
    """A pipeline on a concrete sleeper, with a housing at each end that hides any bend."""

    kind: Literal["pipe"] = "pipe"
    diameter: float = Field(0.85, ge=0.3, le=3, description="Inches through the pipe.")

    def breadth(self) -> float:
        return self.diameter + 0.2

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        radius = self.diameter / 2
        axis, livery = SLEEPER + radius * 0.92, paints.LIVERIES[self.seed % len(paints.LIVERIES)]
        barrel = sweep(
            around(SIDES, 0.5)[:, :2] * radius + (0, axis), stations(self.length + 2 * SEAM, 0.75)
        )
        bench.solid(livery, bench.draped(barrel), rounded=True)
        bench.solid(
            paints.CONCRETE[theme].shade(0.8),
            bench.ridge(self.length, [(radius * 0.6, SLEEPER + 0.1)]),
        )
        top = axis + radius + 0.05
        drum = lathe([(radius + 0.12, -1), (radius + 0.12, top - 0.1), (radius, top)], 8)
        ends = vectors([-self.length / 2, self.length / 2], 0)
        bench.solid(paints.CONCRETE[theme], bench.draped(drum.moved(ends)))

        joints = vectors(stations(self.length, 2)[1:-1], 0)
        flange = lathe([(radius + 0.07, -0.09), (radius + 0.07, 0.09)], SIDES).mapped(LYING)
        saddle = tiers(0.45, self.diameter, [(0.1, -1), (0.1, 0.1), (0, axis * 0.7)])
        bench.ornament(
            paints.IRON, bench.draped(flange.moved(joints + vectors(0, 0, axis))), rounded=True
        )
        bench.ornament(paints.CONCRETE[theme], bench.draped(saddle.moved(joints)))
        hub = bench.on_ground(ends[0] + vectors(0, 0, top + 0.14))
        rim = hub + around(8) * radius * 0.6
        wheel = rod(rim, rim[[*range(1, 8), 0]], 0.035), rod(hub - (0, 0, 0.15), rim[::2], 0.03)
        bench.ornament(paints.LIVERIES[0].shade(1.2), *wheel)
        return bench.shape()
