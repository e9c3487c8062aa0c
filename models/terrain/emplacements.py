"""Guns that are fixed to a piece. They are ornament: a rule set decides what they do."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from models.geometry import Floats, rotation
from models.heightfield import Heightfield
from models.spec import Name
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import between, lathe, rod, slab, vectors
from models.terrain.piece import Plot, Shape

Gun = Literal["storm-bolter", "heavy-bolter", "autocannon", "lascannon", "quad-gun"]
Guns = Annotated[
    tuple[Gun, ...], Field(max_length=4, description="Emplaced guns, which Waffle Edition fires.")
]
Allegiance = Annotated[
    Name | None, Field(description="The army that it belongs to, in Waffle Edition.")
]

TRUNNION = 0.45  # from a gun's foot up to its barrels
# Each barrel's length and radius, and how far across and up from the trunnion each one lies.
BARRELS: dict[Gun, tuple[float, float, list[tuple[float, float]]]] = {
    "storm-bolter": (0.55, 0.05, [(-0.07, 0), (0.07, 0)]),
    "heavy-bolter": (0.8, 0.09, [(0, 0)]),
    "autocannon": (1.3, 0.06, [(0, 0)]),
    "lascannon": (1.4, 0.08, [(0, 0)]),
    "quad-gun": (1.2, 0.045, [(-0.26, -0.08), (0.26, -0.08), (-0.26, 0.1), (0.26, 0.1)]),
}


class Armed(Plot):
    """A piece that may have guns, spaced along its front."""

    guns: Guns = ()

    def gun_line(self) -> tuple[float, float]:
        """How far ahead of its centre its guns stand, and how high."""
        raise NotImplementedError

    def trunnions(self, ground: Heightfield, built: Shape) -> Floats:
        """(guns, 3) places on the table that they fire from."""
        raised = self._feet() + vectors(0, 0, TRUNNION)
        return raised @ rotation(self.facing) + self.origin(ground)

    def mount_guns(self, bench: Bench) -> None:
        for gun, foot in zip(self.guns, self._feet(), strict=True):
            length, bore, offsets = BARRELS[gun]
            post = lathe([(0.1, -0.35), (0.36, -0.05), (0.36, 0.05), (0.12, 0.1), (0.1, 0.3)], 8)
            across, up = np.transpose(offsets)
            breeches = foot + vectors(across, -0.1, TRUNNION + up)
            muzzles = breeches + vectors(0, length, length * (0.5 if gun == "quad-gun" else 0))
            brakes = muzzles + (breeches - muzzles) * 0.15
            bench.ornament(paints.IRON, post.moved(foot), rod(brakes, muzzles, bore * 1.5, 6))
            bench.ornament(paints.STEEL, rod(breeches, muzzles, bore, 6))
            bench.ornament(paints.HAZARD, slab(0.42, 0.6, 0.28, 0.62).moved(foot))

    def _feet(self) -> Floats:
        width = self.size[0] - 1
        across = between(np.linspace(-width / 2, width / 2, len(self.guns) + 1))
        return vectors(across, *self.gun_line())
