from itertools import pairwise
from typing import Literal

import numpy as np
from pydantic import Field

from models.ground import Theme
from models.heightfield import Heightfield
from models.mesh import Finish
from models.terrain.architecture.climbs import GANGWAY, LANDING, STAIR_FOOT, Climb
from models.terrain.architecture.plan import THICKNESS, Face, Feature
from models.terrain.architecture.roofed import Roofed
from models.terrain.architecture.storeyed import Frontage
from models.terrain.architecture.walls import Masonry, Skyline, corner_pier
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import between, box, lathe, rod, stations, sweep, tiers, vectors
from models.terrain.piece import STOREY, Shape

PARAPET = 0.7
ROOM = 5.5  # the narrowest room, roughly
WALLS = (
    paints.mix("855f4f", Finish.MASONRY),
    paints.mix("b5a583", Finish.CONCRETE),
    paints.mix("6f7d80", Finish.CONCRETE),
    paints.mix("9a8562", Finish.MASONRY),
)
SLATE = paints.mix("4b5159", Finish.CONCRETE, 0.13)


class Building(Roofed):
    """A whole building with rooms, under a flat roof to fight from or a pitched one."""

    kind: Literal["building"] = "building"
    size: tuple[Frontage, Frontage] = Field((8, 6), description="Inches across and along.")
    roof: Literal["flat", "pitched"] = Field("flat", description="Only a flat roof is walked on.")

    def levels(self) -> int:
        return self.floors + (self.roof == "flat")

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        paint, eaves = WALLS[self.seed % len(WALLS)], self.floors * STOREY
        climbs = self._raise_shell(bench, paint, "square")
        self._partition(bench, climbs)
        flat = self.roof == "flat"
        for spot in self._corners():
            corner_pier(
                bench,
                paints.STONE[theme],
                spot,
                eaves + (PARAPET + 0.12 if flat else -0.1),
                pinnacle=False,
            )
        if flat:
            self._fit_flat_roof(bench, eaves)
        else:
            self._pitch_roof(bench, paint, eaves)
        return bench.shape(floors=self._heights())

    def _skyline(self, bench: Bench, face: Face) -> Skyline:
        return Skyline.level(
            face, self.floors * STOREY + (PARAPET if self.roof == "flat" else 0.02)
        )

    def _partition(self, bench: Bench, climbs: list[Climb]) -> None:
        """Walls from front to back between the bays, clear of the doors and the ways up."""
        across, along = self.size
        taken = [each.rectangle(-each.run - STAIR_FOOT, LANDING, GANGWAY) for each in climbs]
        spans = [(low[0], high[0]) for low, high in taken]
        front = Face.all(self.size)["front"]
        for each in self.layout():
            if not each.climbs and each.wall in ("front", "back"):
                spans.append((front.fit(each) - each.width / 2, front.fit(each) + each.width / 2))
        doors = [Feature(kind="door", wall="left", floor=floor) for floor in range(self.floors)]
        last = -across / 2
        for x in front.bays().tolist():
            free = all(x < low - 0.17 or x > high + 0.17 for low, high in spans)
            if free and x - last > 0.65 * ROOM and across / 2 - x > 0.35 * ROOM:
                face, last = Face("left", along - THICKNESS, THICKNESS / 2 - x), x
                skyline = Skyline.level(face, self.floors * STOREY - 0.1)
                wall = Masonry(bench, face, skyline, "square").pierced(doors)
                bench.solid(paints.DRESSED_STONE[bench.theme], wall)

    def _fit_flat_roof(self, bench: Bench, roof: float) -> None:
        top = roof + PARAPET
        for face in Face.all(self.size).values():
            joints = stations(face.length, 0.9)
            low, high = (
                vectors(joints[:-1], -0.07, top - 0.1),
                vectors(joints[1:], 0.35, top + 0.02),
            )
            coping = face.place(box(low, high - (0.02, 0, 0)))
            bench.ornament(paints.DRESSED_STONE[bench.theme], coping)
        corner = self._corners()[2] + vectors(-0.45, 0.45, roof)
        vent = lathe([(0.13, 0), (0.13, 0.75), (0.24, 0.78), (0.03, 0.98)], 8)
        bench.ornament(paints.RUST, vent.moved(corner), rounded=True)
        mast = self._corners()[1] + vectors(0.1, 0.1, top)
        bars = mast + vectors(0, 0, [1.3, 1.6, 1.9])
        reach = vectors([0.45, 0.35, 0.22], 0)
        bench.ornament(
            paints.IRON,
            rod(mast, mast + vectors(0, 0, 2.2), 0.04),
            rod(bars - reach, bars + reach, 0.025),
        )

    def _pitch_roof(self, bench: Bench, paint: paints.Paint, eaves: float) -> None:
        """The ridge runs the long way."""
        length, half, facing = (
            max(self.size),
            min(self.size) / 2,
            90 * (self.size[1] > self.size[0]),
        )
        rise, ends = min(half * 0.85, 4), np.array([-length / 2, length / 2])
        attic = sweep([(-half, eaves - 0.02), (half, eaves - 0.02), (0, eaves + rise)], ends)
        stack = tiers(0.7, 0.9, [(0, 0), (0, rise + 0.6), (0.07, rise + 0.65), (0.07, rise + 0.85)])
        chimney = stack.moved((length / 2 - 1, 0, eaves))
        bench.solid(paint, attic.turned(facing), chimney.turned(facing))

        rows = np.linspace(-0.25, half, max(int(half / 0.42), 3) + 1)
        joints = stations(length + 0.4, max(0.8, length / 16))
        for row, (low, high) in enumerate(pairwise(rows)):
            foot, head = ((y - half, eaves + y * rise / half) for y in (low, high))
            section = [foot, head, (head[0], head[1] + 0.05), (foot[0], foot[1] + 0.13)]
            marks = np.array([joints[0], *between(joints), joints[-1]]) if row % 2 else joints
            slates = sweep(section, np.stack([marks[:-1], marks[1:] - 0.02], axis=1))
            bench.ornament(SLATE, slates.turned(facing), slates.turned(facing + 180))
        start, end = vectors(ends * (1 + 0.45 / length), 0, eaves + rise + 0.04)
        ridge = rod(start, end, 0.11, 6)
        bench.ornament(paints.RUST, ridge.turned(facing))
