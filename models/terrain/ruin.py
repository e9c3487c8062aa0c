from typing import Literal

import numpy as np
from pydantic import Field

from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.architecture import collapse
from models.terrain.architecture.plan import FLOOR_THICKNESS, THICKNESS, Face
from models.terrain.architecture.storeyed import Storeyed, floor_slab
from models.terrain.architecture.walls import Masonry, corner_pier
from models.terrain.craft import paints, scatter
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import between, box, vectors
from models.terrain.piece import STOREY, Shape


class Ruin(Storeyed):
    """A shattered gothic hall, with floors to climb to and windows to shoot from."""

    kind: Literal["ruin"] = "ruin"
    damage: float = Field(0.5, ge=0, le=1, description="From a roofless shell (0) to a corner (1).")

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        layout = self.layout()
        climbs = self._climbs(layout)
        remnants = collapse.remnants(bench, self.size, self.floors, self.damage, climbs)
        tops = {}
        for face in Face.all(self.size).values():
            skyline = collapse.skyline(bench, face, remnants, self.damage)
            masonry, openings = (
                Masonry(bench, face, skyline, "pointed"),
                self._openings(layout, face),
            )
            bench.solid(paints.STONE[theme], masonry.pierced(openings))
            bench.solid(paints.STONE[theme].shade(1.1), *masonry.buttresses(openings))
            for floor in range(1, self.floors):
                masonry.string_course(floor * STOREY)
            tops[face.name] = skyline.heights
            self._strew(bench, face)

        corner_tops = (
            max(tops["front"][0], tops["left"][-1]),
            max(tops["front"][-1], tops["right"][-1]),
            max(tops["back"][-1], tops["right"][0]),
            max(tops["back"][0], tops["left"][0]),
        )
        for spot, top in zip(self._corners(), corner_tops, strict=True):
            corner_pier(bench, spot, top + 0.2, pinnacle=top > self.floors * STOREY - 0.8)
        for floor, remnant in enumerate(remnants, 1):
            bench.solid(paints.TIMBER, floor_slab(remnant.outline(self.size[1] / 2), floor, climbs))
            self._joists(bench, remnant, floor)
        for climb in climbs:
            climb.build(bench, paints.DRESSED_STONE[theme].shade(0.85))
        self._pave(bench, lost=0.35 * self.damage)
        return bench.shape(floors=self._heights())

    def _joists(self, bench: Bench, remnant: collapse.Remnant, floor: int) -> None:
        """Snapped beams that jut from under the broken edge."""
        x = between(remnant.edges)
        jutting = (remnant.depths > 0) & (remnant.depths < self.size[1] - 1) & (x > x[0] + 1.6)
        x, ends = x[jutting][::2], self.size[1] / 2 - remnant.depths[jutting][::2]
        top = floor * STOREY - FLOOR_THICKNESS / 2
        tips = vectors(x - 0.07, ends - bench.whim.uniform(0.2, 0.7, len(x)), top - 0.24)
        bench.ornament(paints.OLD_TIMBER, box(tips, vectors(x + 0.07, self.size[1] / 2 - 0.1, top)))

    def _strew(self, bench: Bench, face: Face) -> None:
        """Rubble and weeds along the foot of a wall, most where it has fallen furthest."""
        whim, fallen = bench.whim, face.name in ("back", "right")
        count = int(face.length * (0.4 + self.damage * (4 if fallen else 1)))
        heaps = whim.uniform(-face.inner_half, face.inner_half, 3)
        offsets = whim.choice(heaps, count) + whim.normal(0, 0.35, count)
        insets = THICKNESS / 2 + whim.choice([-1, 1], count) * whim.uniform(0.25, 0.75, count)
        scatter.rubble(
            bench, paints.STONE[bench.theme], bench.on_ground(face.point(offsets, insets))
        )
        weeds = face.point(
            np.linspace(-0.9, 0.9, 4) * face.inner_half + whim.normal(0, 0.2, 4), -0.1
        )
        scatter.tufts(bench, bench.on_ground(weeds))
