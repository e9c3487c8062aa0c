from typing import Literal

import numpy as np
from pydantic import Field

from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.architecture.plan import Face
from models.terrain.architecture.roofed import Roofed
from models.terrain.architecture.storeyed import Frontage
from models.terrain.architecture.walls import Skyline, corner_pier
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import stations, sweep
from models.terrain.piece import STOREY, Shape

CRENEL, MERLON = 0.6, 1.1  # heights above the roof, both below a model's eyes


class Tower(Roofed):
    """A stone watchtower with battlements round its roof."""

    kind: Literal["tower"] = "tower"
    size: tuple[Frontage, Frontage] = Field((4.5, 4.5), description="Inches across and along.")

    def levels(self) -> int:
        return self.floors + 1

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        roof = self.floors * STOREY
        self._raise_shell(bench, paints.STONE[theme], "pointed")
        for spot in self._corners():
            corner_pier(
                bench,
                paints.STONE[theme],
                spot,
                roof + MERLON + 0.1,
                pinnacle=bench.draw.uniform() > self.damage,
            )
        corbel = [(0.01, roof - 0.6), (0.01, roof - 0.1), (-0.17, roof - 0.1), (-0.17, roof - 0.3)]
        for face in Face.all(self.size).values():
            corbels = sweep(corbel, stations(face.length - 1.1, 0.5)[:, None] + (-0.08, 0.08))
            bench.ornament(paints.DRESSED_STONE[theme], face.place(corbels))
        return bench.shape(floors=self._heights())

    def _skyline(self, bench: Bench, face: Face) -> Skyline:
        count = 2 * round(face.length / 1.3) + 1
        standing = (np.arange(count) % 2 == 0) & (
            bench.draw.uniform(size=count) > self.damage * 0.7
        )
        edges = np.linspace(-face.length / 2, face.length / 2, count + 1)
        return Skyline(edges, self.floors * STOREY + np.where(standing, MERLON, CRENEL))
