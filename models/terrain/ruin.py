from typing import Literal

import numpy as np
from pydantic import Field

from models.geometry import Floats, unit
from models.ground import Theme
from models.heightfield import Going, Heightfield
from models.mesh import Finish
from models.terrain.architecture.breaches import blow_open
from models.terrain.architecture.collapse import Collapse, Remnant
from models.terrain.architecture.floors import lay_floor, pave
from models.terrain.architecture.plan import FLOOR_THICKNESS, THICKNESS, Face
from models.terrain.architecture.storeyed import Storeyed
from models.terrain.architecture.walls import Masonry, corner_pier
from models.terrain.craft import paints, scatter, trees
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import between, box, lumps, rod, vectors
from models.terrain.craft.mirror import MirrorBench
from models.terrain.piece import STOREY, Shape

QUARRIES = ((1, 1, 1), (1.06, 0.96, 0.86), (0.8, 0.84, 0.92), (0.98, 0.86, 0.82))  # tints of stone


class Ruin(Storeyed):
    """A shattered gothic hall, with floors to climb to and windows to shoot from."""

    kind: Literal["ruin"] = "ruin"
    damage: float = Field(0.5, ge=0, le=1, description="From a roofless shell (0) to a corner (1).")
    rubble: bool = Field(False, description="Choked with fallen masonry, and so difficult ground.")

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        if self.mirrored:
            return self.flipped()._put_together(MirrorBench(self, ground, theme))
        return self._put_together(Bench(self, ground, theme))

    def _put_together(self, bench: Bench) -> Shape:
        theme, layout = bench.theme, self.layout()
        climbs = self._climbs(layout)
        collapse = Collapse(bench, self.size, self.floors, self.damage, climbs)
        stone, tops = paints.STONE[theme].tinted(QUARRIES[self.seed % len(QUARRIES)]), {}
        for face in Face.all(self.size).values():
            skyline = collapse.skyline(face)
            masonry = Masonry(bench, face, skyline, "pointed")
            masonry.build(stone, self._openings(layout, face), self.damage, self.floors)
            tops[face.name] = skyline.heights
            self._strew(bench, face, stone)
        blow_open(bench, self.size, self.breaches, self.floors, THICKNESS)

        corner_tops = (
            max(tops["front"][0], tops["left"][-1]),
            max(tops["front"][-1], tops["right"][-1]),
            max(tops["back"][-1], tops["right"][0]),
            max(tops["back"][0], tops["left"][0]),
        )
        for spot, top in zip(self._corners(), corner_tops, strict=True):
            corner_pier(bench, stone, spot, top + 0.2, pinnacle=top > self.floors * STOREY - 0.8)
            if theme == "grassland":
                self._ivy(bench, spot, top)
        for floor, remnant in enumerate(collapse.remnants, 1):
            lay_floor(bench, remnant.outline(self.size[1] / 2), floor, climbs)
            self._joists(bench, remnant, floor)
        for climb in climbs:
            climb.build(bench, paints.DRESSED_STONE[theme].shade(0.85))
        pave(bench, self.size, lost=0.35 * self.damage)
        if self.rubble:
            self._choke(bench, stone)
        return bench.shape(floors=self._heights())

    def _choke(self, bench: Bench, stone: paints.Paint) -> None:
        """What is left of the floors above: heaps of stone and snapped beams, all ankle deep."""
        whim, (across, along) = bench.whim, self.size
        count = min(round(across * along / 2), 150)
        heaps = whim.uniform(-0.5, 0.5, (count, 3)) * (across - 1, along - 1, 0)
        radii = whim.uniform(0.6, 1, (count, 1)) * (1.1, 0.9, 0.28)
        mounds = bench.lifted(lumps(whim, radii).moved(heaps))
        bench.ornament(stone.shade(0.72).finished(Finish.ROCK, 0.1), mounds, rounded=True)
        blocks = heaps[:, None] + whim.uniform(-0.5, 0.5, (count, 4, 3)) * (1, 1, 0) + (0, 0, 0.14)
        scatter.rubble(bench, stone, bench.on_ground(blocks).reshape(-1, 3))
        ends = bench.on_ground(heaps[::4] * 0.8 + (0, 0, 0.3))
        reach = whim.uniform(-1, 1, ends.shape) * (0.8, 0.8, 0.15)
        bench.ornament(paints.OLD_TIMBER, rod(ends - reach, ends + reach, 0.09))
        bench.ground_area(self.size, 1, going=Going.DIFFICULT)

    def _joists(self, bench: Bench, remnant: Remnant, floor: int) -> None:
        """Snapped beams that jut from under the broken edge."""
        x = between(remnant.edges)
        jutting = (remnant.depths > 0) & (remnant.depths < self.size[1] - 1) & (x > x[0] + 1.6)
        x, ends = x[jutting][::2], self.size[1] / 2 - remnant.depths[jutting][::2]
        top = floor * STOREY - FLOOR_THICKNESS / 2
        tips = vectors(x - 0.07, ends - bench.whim.uniform(0.2, 0.7, len(x)), top - 0.24)
        bench.ornament(paints.OLD_TIMBER, box(tips, vectors(x + 0.07, self.size[1] / 2 - 0.1, top)))

    def _strew(self, bench: Bench, face: Face, stone: paints.Paint) -> None:
        """Low heaps of rubble along the foot of a wall, most where it has fallen furthest."""
        whim, fallen = bench.whim, face.name in ("back", "right")
        count = round(face.length * self.damage * (0.9 if fallen else 0.3))
        offsets = whim.uniform(-face.inner_half, face.inner_half, count)
        heaps = face.point(offsets, whim.uniform(-0.15, 0.35, count))
        radii = whim.uniform(0.7, 1, (count, 1)) * (0.85, 0.7, 0.3)
        mounds = bench.lifted(lumps(whim, radii).moved(heaps))
        bench.ornament(stone.shade(0.72).finished(Finish.ROCK, 0.1), mounds, rounded=True)
        strays = whim.normal(0, (0.36, 0.36, 0), (count, 6, 3)).clip(-0.7, 0.7)
        strays[..., 2] = np.maximum(0.24 - 0.36 * np.hypot(strays[..., 0], strays[..., 1]), 0)
        scatter.rubble(bench, stone, bench.on_ground(heaps[:, None] + strays).reshape(-1, 3))
        weeds = face.point(whim.uniform(-face.inner_half, face.inner_half, 3), -0.1)
        scatter.tufts(bench, bench.on_ground(weeds))

    def _ivy(self, bench: Bench, corner: Floats, top: float) -> None:
        """Leaves that climb the two outer faces of a corner pier and thin out as they go."""
        whim, ground = bench.whim, float(bench.ground(corner))
        height = (top - ground) * whim.uniform(0.2, 0.7)
        count = max(int(height * 16), 0)
        outward = np.eye(3)[whim.randint(0, 2, count)] * np.sign(corner)
        along = outward[:, [1, 0, 2]] ** 2 * np.sign(corner) * whim.uniform(-0.2, 0.4, (count, 1))
        rise = vectors(0, 0, ground + height * whim.uniform(0, 1, count) ** 1.7)
        spots = corner + outward * 0.43 + along + rise
        sunward = unit(outward + vectors(0, 0, 0.4))
        trees.foliate(bench, spots, sunward, np.full((count, 1), 0.17), np.ones((count, 3)))
