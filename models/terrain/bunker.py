from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from models.ground import Theme
from models.heightfield import Heightfield
from models.mesh import Finish
from models.terrain.architecture.breaches import Breaches, blow_open
from models.terrain.architecture.climbs import STANCE, ladder
from models.terrain.architecture.plan import DOOR_WIDTH, Face
from models.terrain.craft import paints, scatter
from models.terrain.craft.bench import Bench, fuse
from models.terrain.craft.forms import (
    Form,
    box,
    lathe,
    slab,
    stations,
    sweep,
    tiers,
    tiling,
    vectors,
)
from models.terrain.emplacements import Armed
from models.terrain.piece import STOREY, Cover, Shape

Frontage = Annotated[float, Field(ge=5, le=18)]
BATTER = 0.35  # how far the walls lean in
WALL = 0.7  # at the foot
CEILING = 2.55
SLIT = (0.9, 1.62)  # above the ground inside
PARAPET = 0.55

DRAB = paints.by_theme(Finish.CONCRETE, 0, "5f664f", "5c5751", "9c8862", "6f7a85", "5d6166")


class Bunker(Armed):
    """A concrete strongpoint with firing slits, and a door and a ladder to its roof at the back."""

    kind: Literal["bunker"] = "bunker"
    size: tuple[Frontage, Frontage] = Field((6, 5), description="Inches across and along.")
    breaches: Breaches = ()

    def gun_line(self) -> tuple[float, float]:
        return self.size[1] / 2 - 0.35, STOREY + PARAPET

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        across, along = self.size
        concrete, faces = paints.CONCRETE[theme], Face.all(self.size)
        walls = [(0, bench.footing), (0, 0.3), (-BATTER, CEILING - 0.3), (-BATTER, CEILING + 0.05)]
        room = tiers(across, along, [(-WALL, bench.footing - 1), (-WALL, CEILING + 1)], 0.4)
        slits = [self._slit(bench, faces[name]) for name in ("front", "left", "right")]
        hollow = fuse([room, self._doorway(bench, faces["back"]), *slits])
        bench.solid(concrete, fuse([tiers(across, along, walls, 0.7)]) - hollow)
        blow_open(bench, self.size, self.breaches, 1, WALL + 0.1)

        top = STOREY + PARAPET
        brow = [(-BATTER, CEILING - 0.2), (-0.08, CEILING), (-0.08, STOREY), (-0.25, top)]
        deck = tiers(across, along, [(-0.55, STOREY), (-0.5, top + 1)], 0.5)
        x = across / 2 - 1.55
        gap = box(
            faces["back"].point(x - 0.6, -1, STOREY), faces["back"].point(x + 0.6, 1, top + 1)
        )
        bench.solid(DRAB[theme], fuse([tiers(across, along, brow, 0.7)]) - fuse([deck, gap]))
        foot = bench.on_ground(faces["back"].point(x, -0.65))
        ladder(bench, foot, faces["back"].point(x, 0.08 + STANCE, STOREY))

        panels, _ = tiling(across - 1.5, along - 1.5, 1.3, STOREY + 0.008)
        bench.ornament(concrete.shade(0.8), panels)
        hatch = lathe([(0.55, 0), (0.55, 0.07), (0.45, 0.07), (0.4, 0.12)], 10)
        bench.ornament(paints.RUST, hatch.moved((-across / 5, 0, STOREY)))
        bench.ornament(paints.IRON, slab(0.4, 0.07, 0, 0.17).moved((-across / 5, 0, STOREY)))
        for face in faces.values():
            weeds = face.point(bench.whim.uniform(-0.8, 0.8, 4) * face.inner_half, -0.05)
            scatter.tufts(bench, bench.on_ground(weeds))
        self.mount_guns(bench)
        inside = (across - 2 * WALL, along - 2 * WALL)
        bench.ground_area(inside, 1, cover=Cover.HARD)
        return bench.shape(floors=(0, STOREY))

    def _slit(self, bench: Bench, face: Face) -> Form:
        """Cuts that splay outwards, between ribs."""
        ribs = stations(face.length - 1.7, 2.4)
        level = bench.ground(face.point((ribs[1:] + ribs[:-1]) / 2, WALL + 0.5))
        low, high = SLIT
        section = np.array(
            [(-0.1, low - 0.15), (WALL + 0.05, low), (WALL + 0.05, high), (-0.1, high + 0.1)]
        )
        cuts = sweep(section, np.stack([ribs[:-1] + 0.2, ribs[1:] - 0.2], axis=1))
        rib = [
            (0.3, bench.footing),
            (0.45, CEILING),
            (-0.02, CEILING),
            (-0.32, 0.2),
            (-0.32, bench.footing),
        ]
        bench.solid(
            paints.CONCRETE[bench.theme].shade(0.85),
            face.place(sweep(rib, ribs[:, None] + (-0.15, 0.15))),
        )
        return face.place(cuts.moved(vectors(0, 0, level)))

    def _doorway(self, bench: Bench, face: Face) -> Form:
        x, half = 1.75 - self.size[0] / 2, DOOR_WIDTH / 2
        through = bench.on_ground(face.point(x, [-0.7, WALL + 0.6]))
        head = float(through[:, 2].max()) + 2.15
        bench.way("door", *through)
        bands = np.linspace(head - 2.4, head, 9)
        porch = box((x - half - 0.25, -0.05, bench.footing), (x + half + 0.25, WALL, head + 0.25))
        opening = box((x - half, -1, bench.footing - 1), (x + half, WALL + 0.4, head))
        portal = fuse([face.place(porch)]) - fuse([face.place(opening)])
        bench.solid(paints.CONCRETE[bench.theme].shade(0.85), portal)
        for side in (-1, 1):
            jamb = box(
                vectors(x + side * (half - 0.01), -0.07, bands[:-1]),
                vectors(x + side * (half + 0.18), 0.1, bands[1:]),
            )
            stripes = np.where(np.arange(8) % 2, 1, 0.2)[:, None, None]
            bench.ornament(paints.HAZARD, face.place(jamb), tone=stripes)
        return face.place(opening)
