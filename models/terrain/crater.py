from typing import Literal

import numpy as np
from pydantic import Field

from models.geometry import Floats, lengths
from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.craft import paints, scatter
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import around, loft
from models.terrain.piece import Cover, Piece, Shape, Side

SIDES = 28
HIGHEST_RIM = 0.62
RIM = 0.68  # as a share of the radius
# From the edge inwards: share of the radius, share of the rim's height, brightness.
PROFILE = np.array(
    [
        (1.0, 0.0, 1.1),
        (0.9, 0.2, 1.0),
        (0.79, 0.62, 0.95),
        (0.72, 0.95, 1.15),
        (0.66, 0.92, 1.0),
        (0.57, 0.45, 0.62),
        (0.45, 0.14, 0.46),
        (0.25, 0.09, 0.38),
        (0.03, 0.08, 0.3),
    ]
)


class Crater(Piece):
    """A scorched shell hole whose raised rim gives hard cover."""

    kind: Literal["crater"] = "crater"
    size: tuple[Side, Side] = Field((5, 5), description="Inches across and along, rim included.")

    def footprint(self) -> tuple[float, float]:
        return self.size

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        radii = np.array([self.size[0] / 2, self.size[1] / 2, 1])
        rim = min(HIGHEST_RIM, 0.12 * min(self.size))
        shares, rises, brightness = PROFILE.T
        outline = around(SIDES) * radii * scatter.wobble(bench.draw, SIDES, 0.06)[:, None]
        rings = outline * np.array([1, *shares])[:, None, None]
        rings[0, :, 2] = -1
        ragged = scatter.wobble(bench.draw, SIDES, 0.2) * bench.draw.uniform(0.88, 1.12, SIDES)
        rings[1:, :, 2] = rim * rises[:, None] * ragged

        def scorch(points: Floats) -> Floats:
            share = lengths(points[:, :2] / radii[:2])
            return np.interp(share, shares[::-1], brightness[::-1])[:, None]

        bench.solid(paints.SOIL, bench.draped(loft(rings)), rounded=True, tone=scorch)
        thrown = rings[bench.whim.randint(1, 7, SIDES), np.arange(SIDES)]
        scatter.stones(bench, paints.ROCK[theme].shade(0.8), bench.on_ground(thrown), 0.17)
        inside = (self.size[0] * RIM, self.size[1] * RIM)
        bench.ground_area(inside, rim, oval=True, cover=Cover.HARD)
        return bench.shape()
