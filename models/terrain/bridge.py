from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from models.geometry import Floats
from models.ground import Theme
from models.heightfield import Heightfield
from models.mesh import Finish
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench, fuse
from models.terrain.craft.forms import Form, loft, stations, sweep, tiers, vectors
from models.terrain.piece import Plot, Shape

PARAPET_HEIGHT, PARAPET_WIDTH = 0.6, 0.3
STEEPEST_HUMP = 0.15  # its height over the bridge's length, which keeps the road under 30 degrees
VAULT = 0.35  # the thickness of stone over the arch


class Bridge(Plot):
    """A humped stone bridge. Its road runs along its facing and meets the ground at both ends."""

    kind: Literal["bridge"] = "bridge"
    size: tuple[Annotated[float, Field(ge=2.2, le=12)], Annotated[float, Field(ge=4, le=48)]] = (
        Field((3.5, 10), description="Inches across the road, and from end to end.")
    )
    hump: float = Field(1.4, ge=0, le=6, description="Inches that its middle rises above its ends.")

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        width, length = self.size
        ys = stations(length, 0.5)
        road = self._road(bench, ys)
        stone, dressed = paints.STONE[theme], paints.DRESSED_STONE[theme]

        angles = np.linspace(0, np.pi, 14)
        span = np.cos(angles) * length * 0.3
        springing = min(float(road[[0, -1]].mean()) - 0.2, bench.footing)
        headroom = np.interp(span, ys, road.min(axis=1)) - VAULT
        crown = float(road[len(ys) // 2].min()) - VAULT
        soffit = np.minimum(springing + (crown - springing) * np.sin(angles) ** 0.8, headroom)
        arch = [
            *zip(span, soffit, strict=True),
            (span[-1], springing - 1),
            (span[0], springing - 1),
        ]
        opening = fuse([sweep(arch, np.array([-width, width]))])

        inner = width / 2 - PARAPET_WIDTH
        paving = _ribbon(-inner - 0.1, inner + 0.1, ys, bench.footing, road)
        bench.solid(stone.shade(0.8), fuse([paving]) - opening)
        for side, (left, right) in enumerate([(-width / 2, -inner), (inner, width / 2)]):
            top = road[:, [side, side]] + PARAPET_HEIGHT
            bench.solid(stone, fuse([_ribbon(left, right, ys, bench.footing, top)]) - opening)
            pairs = np.arange(len(ys) - 1)[:, None] + (0, 1)
            joints, level = ys[pairs] + (0.01, -0.01), top[pairs]
            bench.ornament(
                dressed, _ribbon(left - 0.05, right + 0.05, joints, level - 0.1, level + 0.02)
            )
            pairs = np.arange(len(span) - 1)[::-1, None] + (1, 0)
            joints, level = span[pairs] + (0.01, -0.01), soffit[pairs][..., None]
            ring = _ribbon(left - 0.04, right + 0.04, joints, level - 0.01, level + VAULT - 0.05)
            bench.ornament(dressed._replace(mottle=0.1), ring)
            for end in (0, -1):
                z = top[end, 0]
                newel = [
                    (0, bench.footing),
                    (0, z + 0.2),
                    (0.05, z + 0.22),
                    (0.05, z + 0.3),
                    (-0.2, z + 0.5),
                ]
                spot = ((left + right) / 2 * (1 + 0.1 / width), ys[end], 0)
                bench.solid(dressed.finished(Finish.MASONRY), tiers(0.44, 0.44, newel).moved(spot))
        ends = bench.on_ground(vectors(0, ys[[0, -1]]))
        for end in ends:
            bench.way("stairs", end, (0, 0, road[len(ys) // 2].mean()))
        return bench.shape()

    def _road(self, bench: Bench, ys: Floats) -> Floats:
        """The height of the road's left and right edges at each y."""
        width, length = self.size
        under = bench.ground(vectors(np.linspace(-width / 2, width / 2, 5), ys[:, None]))
        share = np.linspace(0, 1, len(ys))[:, None]
        chord = under[0, [0, -1]] * (1 - share) + under[-1, [0, -1]] * share
        road = chord + min(self.hump, STEEPEST_HUMP * length) * np.sin(np.pi * share)
        return np.maximum(road, under[:, [0, -1]]) + 0.06


def _ribbon(left: float, right: float, ys: Floats, bottom: Floats | float, top: Floats) -> Form:
    """A strip along y. `bottom` and `top` give the heights of its left and right edges."""
    low, high = (np.broadcast_to(z, (*ys.shape, 2)) for z in (bottom, top))
    heights = np.stack([low[..., 0], high[..., 0], high[..., 1], low[..., 1]], axis=-1)
    return loft(vectors([left, left, right, right], ys[..., None], heights))
