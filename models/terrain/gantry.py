from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from models.geometry import Floats
from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.architecture.climbs import STANCE, ladder
from models.terrain.architecture.plan import FLOOR_THICKNESS
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import between, box, rod, slab, stations, tiers, vectors
from models.terrain.piece import STOREY, Plot, Shape

RAIL = 0.8
KICK_PLATE = 0.5
LEG = 0.22


class Gantry(Plot):
    """A steel walkway on legs, with a ladder at each end."""

    kind: Literal["gantry"] = "gantry"
    size: tuple[Annotated[float, Field(ge=3, le=72)], Annotated[float, Field(ge=2, le=12)]] = Field(
        (8, 2.5), description="Inches from ladder to ladder, and from rail to rail."
    )
    storeys: int = Field(1, ge=1, le=3, description="How high the deck is, in storeys of 3 inches.")

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        (length, width), deck = self.size, self.storeys * STOREY
        livery = paints.LIVERIES[self.seed % len(paints.LIVERIES)]
        bays, sides = stations(length - LEG, 4), np.array([[-1], [1]]) * (width - LEG) / 2
        legs = vectors(bays, sides)
        bench.solid(paints.IRON, slab(length, width - 0.1, deck - FLOOR_THICKNESS, deck))
        girders = slab(length + 0.02, LEG + 0.06, deck - 0.36, deck + 0.05).moved(vectors(0, sides))
        panels = stations(length - LEG, 1.35)
        plates = slab(panels[1] - panels[0] - 0.14, 0.06, deck, deck + KICK_PLATE)
        uprights = slab(LEG, LEG, bench.footing, deck - 0.1).moved(legs)
        bench.solid(livery, uprights, girders, plates.moved(vectors(between(panels), sides)))
        pads = tiers(0.55, 0.55, [(0, -1), (0, 0.1), (-0.1, 0.25)]).moved(legs)
        bench.solid(paints.CONCRETE[theme], bench.draped(pads))

        posts = vectors(panels, sides, deck)
        tops = posts + vectors(0, 0, RAIL)
        bench.ornament(paints.HAZARD, rod(posts, tops, 0.05), rod(tops[:, 0], tops[:, -1], 0.05))
        treads = slab(panels[1] - panels[0] - 0.07, width - 0.7, deck - 0.05, deck + 0.015)
        bench.ornament(
            paints.STEEL._replace(mottle=0.12), treads.moved(vectors(between(panels), 0))
        )
        self._brace(bench, legs)
        for end in (-1, 1):
            edge = end * length / 2
            sill = box(
                (edge - end * 0.15, -width / 2, deck - 0.3),
                (edge + end * 0.02, width / 2, deck + 0.02),
            )
            bench.ornament(paints.HAZARD, sill)
            foot = bench.on_ground((edge + end * 0.65, 0, 0))
            ladder(bench, foot, vectors(edge - end * STANCE, 0, deck))
        return bench.shape(floors=(0, deck))

    def _brace(self, bench: Bench, legs: Floats) -> None:
        """Knees under the deck, and crosses wherever they are above a model's head."""
        under = legs + vectors(0, 0, self.storeys * STOREY - 0.3)
        for knees, reach in ((under[:, :-1], 0.9), (under[:, 1:], -0.9)):
            bench.ornament(paints.RUST, rod(knees - (0, 0, 0.9), knees + vectors(reach, 0), 0.06))
        for storey in range(1, self.storeys):
            low, high = (legs + vectors(0, 0, (storey + up) * STOREY - 0.4) for up in (0, 1))
            crosses = rod(low[:, :-1], high[:, 1:], 0.05), rod(low[:, 1:], high[:, :-1], 0.05)
            frames = (
                rod(low, high[::-1], 0.05),
                rod(low[:, 0], low[:, -1], 0.07),
                rod(low[0], low[1], 0.07),
            )
            bench.ornament(paints.RUST, *crosses, *frames)
