from typing import Literal

import numpy as np
from pydantic import Field

from models.ground import Theme
from models.heightfield import Heightfield
from models.mesh import Finish
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import (
    Form,
    around,
    ball,
    box,
    limb,
    loft,
    plate,
    rod,
    tiers,
    vectors,
)
from models.terrain.emplacements import Allegiance
from models.terrain.piece import Piece, Shape

PLINTH_WIDTH, PLINTH_HEIGHT = 0.36, 0.32  # as shares of the whole height
BRONZE = paints.mix("4f6e62", Finish.CONCRETE)
MARBLE = paints.mix("cfcabd", Finish.CONCRETE)
# Rings up the robe, in shares of the figure's height: half width, half depth, z, depth of folds.
ROBE = np.array(
    [
        (0.18, 0.14, -0.01, 0.16),
        (0.145, 0.115, 0.2, 0.14),
        (0.115, 0.09, 0.45, 0.1),
        (0.09, 0.07, 0.58, 0.02),
        (0.125, 0.085, 0.7, 0.02),
        (0.13, 0.065, 0.78, 0),
        (0.04, 0.04, 0.83, 0),
    ]
)


class Statue(Piece):
    """A winged, hooded sentinel that leans on a sword. Its seed picks bronze or marble."""

    kind: Literal["statue"] = "statue"
    height: float = Field(6, ge=2, le=18, description="Inches from the ground to the head.")
    army: Allegiance = None

    def footprint(self) -> tuple[float, float]:
        return self.height * PLINTH_WIDTH, self.height * PLINTH_WIDTH

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        bench.level()
        whole = vectors(self.height, self.height, self.height)
        steps = [(0, bench.footing / self.height), (0, 0.035), (-0.025, 0.035), (-0.025, 0.07)]
        steps += [
            (-0.055, 0.09),
            (-0.055, 0.26),
            (-0.03, 0.285),
            (-0.03, 0.305),
            (-0.05, PLINTH_HEIGHT),
        ]
        plinth = tiers(PLINTH_WIDTH, PLINTH_WIDTH, steps, 0.02)
        bench.solid(paints.DRESSED_STONE[theme].shade(0.85), plinth.scaled(whole))
        plaque = box((-0.07, 0, 0.13), (0.07, PLINTH_WIDTH / 2 - 0.05, 0.22))
        bench.ornament(paints.BRASS, plaque.scaled(whole))

        def mounted(form: Form) -> Form:
            return form.scaled(whole * (1 - PLINTH_HEIGHT)).moved(whole * (0, 0, PLINTH_HEIGHT))

        paint = MARBLE if self.seed % 2 else BRONZE
        bench.solid(paint, *map(mounted, _figure()), rounded=True)
        bench.solid(paint.shade(1.1), *map(mounted, _wings()))
        face = ball().scaled((0.04, 0.03, 0.05)).moved((0, 0.062, 0.885))
        bench.ornament(paint.shade(0.3), mounted(face), rounded=True)
        blade = plate(
            [(0, 0), (0.028, 0.07), (0.028, 0.5), (-0.028, 0.5), (-0.028, 0.07)], 0.165, 0.18
        )
        hilt = rod(vectors([-0.1, 0], 0.172, 0.5), vectors([0.1, 0], 0.172, [0.5, 0.68]), 0.016)
        halo = around(12)[:, [0, 2, 1]] * 0.12 + (0, -0.05, 0.93)
        rays = rod(halo, np.roll(halo, 1, axis=0), 0.01)
        bench.ornament(paints.BRASS, *map(mounted, (blade, hilt, rays)))
        return bench.shape()


def _figure() -> list[Form]:
    width, depth, z, fold = ROBE.T[..., None]
    ring, pleat = around(20), 1 + fold * np.tile([0.5, -1], 10)
    robe = loft(vectors(ring[:, 0] * width * pleat, ring[:, 1] * depth * pleat, z))
    side = np.array([[-1], [1]])
    arms = limb(
        vectors(side * [0.125, 0.155, 0.015], [0, 0.06, 0.17], [0.77, 0.61, 0.6]),
        [0.04, 0.046, 0.026],
        6,
        True,
    )
    shoulders = ball().scaled((0.065, 0.065, 0.05)).moved(vectors(side * 0.125, 0, 0.775))
    hood = limb(
        vectors(0, [0, 0.015, 0.015, 0], [0.8, 0.87, 0.94, 1]), [0.07, 0.075, 0.062, 0.012], 8, True
    )
    return [robe, arms, shoulders, hood]


def _wings() -> list[Form]:
    """Long feathers that hang from the arch of each wing."""
    roots = [(0.07, 0.76), (0.12, 0.87), (0.17, 0.97), (0.22, 1.02), (0.26, 0.98)]
    tips = [(0.11, 0.45), (0.18, 0.38), (0.25, 0.34), (0.31, 0.38), (0.36, 0.52)]
    path = np.linspace(roots, tips, 4, axis=1)
    spines = vectors(path[..., 0], -0.03 - 0.3 * path[..., 0], path[..., 1])
    wing = limb(spines, [0.03, 0.055, 0.045, 0.006], 4, capped=True)
    return [wing, wing.mapped(np.diag([-1, 1, 1]))]
