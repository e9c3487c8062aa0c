from typing import Annotated, Literal

import numpy as np
from manifold3d import Manifold
from pydantic import Field

from models.geometry import Floats
from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.craft import paints, scatter
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import around, vectors
from models.terrain.piece import Plot, Shape, Side

SIDES = 7
# Rings up a crag: share of its radius, share of its height.
PROFILE = np.array([(0.95, 0), (1, 0.3), (0.82, 0.68), (0.48, 0.94)])


class Rocks(Plot):
    """An outcrop of crags and boulders, highest in the middle."""

    kind: Literal["rocks"] = "rocks"
    size: tuple[Side, Side, Annotated[float, Field(ge=0.3, le=24)]] = Field(
        (5, 4, 2.5), description="Inches across, along, and up to about the highest crag."
    )

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        draw, (across, along, height) = bench.draw, self.size
        count = int(np.clip(across * along / 2, 4, 24))
        dip = vectors(*draw.uniform(-0.2, 0.2, 2))  # the whole outcrop leans with its strata
        for order, centre in enumerate(scatter.spiral(draw, (across * 0.8, along * 0.8), count)):
            out = np.sqrt(order / count)
            radii = np.array([across, along, 0]) * (0.85 - 0.45 * out) / np.sqrt(count)
            top = height * (1 - 0.75 * out**1.5) * (draw.uniform(0.75, 1.1) if order else 1)
            crag = self._crag(bench, centre, radii, top, dip * min(1, radii[:2].min() * 2 / top))
            bench.solid(paints.ROCK[theme].shade(draw.uniform(0.88, 1.12)), crag)
        skirt = (
            around(3 * count) * (across, along, 0) * bench.whim.uniform(0.38, 0.54, (3 * count, 1))
        )
        scatter.stones(bench, paints.ROCK[theme], bench.on_ground(skirt[::2]), 0.24)
        scatter.tufts(bench, bench.on_ground(skirt[1::2]), 0.4)
        return bench.shape()

    def _crag(
        self, bench: Bench, centre: Floats, radii: Floats, top: float, dip: Floats
    ) -> Manifold:
        draw, shape = bench.draw, (len(PROFILE), SIDES)
        angles = (np.arange(SIDES) + draw.uniform(-0.35, 0.35, shape)) * 2 * np.pi / SIDES
        angles += draw.uniform(0, 7)
        reach = PROFILE[:, :1] * draw.uniform(0.75, 1.1, shape)
        points = vectors(np.cos(angles) * reach, np.sin(angles) * reach) * radii
        points[..., 2] = top * (PROFILE[:, 1:] + draw.uniform(-0.09, 0.06, shape))
        points += dip * points[..., 2:] + bench.on_ground(centre)
        roots = points[0] * (1, 1, 0) + vectors(0, 0, bench.footing)
        points[..., 2] = np.maximum(points[..., 2], bench.footing)
        return Manifold.hull_points(np.concatenate([roots, *points]))
