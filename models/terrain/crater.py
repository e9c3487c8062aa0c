from typing import Literal

import numpy as np
from pydantic import Field

from models.geometry import Floats, lengths
from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.craft import paints, scatter
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import around, loft
from models.terrain.piece import Cover, Plot, Shape, Side

SIDES = 32
HIGHEST_RIM = 0.55
RIM = 0.72  # as a share of the radius
# From the edge inwards: share of the radius, share of the rim's height, brightness.
PROFILE = np.array(
    [
        (1.0, 0.0, 1.2),
        (0.9, 0.18, 1.1),
        (0.81, 0.55, 0.95),
        (0.74, 1.0, 1.3),
        (0.68, 0.7, 0.85),
        (0.58, 0.28, 0.72),
        (0.45, 0.13, 0.62),
        (0.25, 0.1, 0.5),
        (0.03, 0.1, 0.36),
    ]
)
ASH = np.array([0.0, 0.13, 0.36])  # drains the warmth from scorched soil


class Crater(Plot):
    """A scorched shell hole whose raised rim gives hard cover."""

    kind: Literal["crater"] = "crater"
    size: tuple[Side, Side] = Field((5, 5), description="Inches across and along, rim included.")

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        radii = np.array([self.size[0] / 2, self.size[1] / 2, 1])
        rim = min(HIGHEST_RIM, 0.12 * min(self.size))
        shares, rises, brightness = PROFILE.T
        outline = around(SIDES) * radii * scatter.wobble(bench.draw, SIDES, 0.06)[:, None]
        rings = outline * np.array([0.03, 1, *shares])[:, None, None]
        rays = bench.draw.uniform(-1, 1, (SIDES, 1))  # of earth thrown out
        rings[1:5] *= 1 + rays * np.array([0.11, 0.11, 0.06, 0.02])[:, None, None]
        rings[:2, :, 2] = -1
        ragged = scatter.wobble(bench.draw, SIDES, 0.2) * bench.draw.uniform(0.78, 1.2, SIDES)
        rings[2:, :, 2] = rim * rises[:, None] * ragged

        def scorch(points: Floats) -> Floats:
            share = lengths(points[:, :2] / radii[:2])
            burnt = np.clip(1.25 - share, 0, 1)[:, None]
            return np.interp(share, shares[::-1], brightness[::-1])[:, None] * (1 + ASH * burnt)

        bench.solid(paints.SOIL, bench.draped(loft(rings)), rounded=True, tone=scorch)
        thrown = rings[bench.whim.randint(2, 8, SIDES), np.arange(SIDES)]
        scatter.stones(bench, paints.ROCK[theme].shade(0.7), bench.on_ground(thrown[::2]), 0.17)
        scatter.stones(bench, paints.SOIL, bench.on_ground(thrown[1::2]), 0.22)
        inside = (self.size[0] * RIM, self.size[1] * RIM)
        bench.ground_area(inside, rim, oval=True, cover=Cover.HARD)
        return bench.shape()
