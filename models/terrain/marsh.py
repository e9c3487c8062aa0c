from typing import Literal

import numpy as np
from pydantic import Field

from models.ground import Theme
from models.heightfield import Going, Heightfield
from models.mesh import Finish
from models.terrain.craft import paints, scatter
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import rod, vectors
from models.terrain.piece import Cover, Plot, Shape, Side

PEAT = paints.by_theme(Finish.ROCK, 0, "453f28", "3a3833", "7d6b47", "6d7070", "44452f")

MURK = paints.mix("263121", Finish.WATER)


class Marsh(Plot):
    """An oval of peat, pools and reeds that is difficult going."""

    kind: Literal["marsh"] = "marsh"
    size: tuple[Side, Side] = Field((8, 6), description="Inches across and along the oval.")

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        whim, (across, along) = bench.whim, self.size
        edge = scatter.patch(bench, PEAT[theme], self.size)
        count = int(np.clip(across * along / 9, 1, 30))
        for centre in scatter.spiral(whim, (across * 0.62, along * 0.62), count):
            width, length = np.array(self.size) * whim.uniform(0.45, 0.75, 2) / np.sqrt(count)
            shore = scatter.patch(bench, MURK, (width, length), centre, lift=0.06)
            reeds = bench.on_ground(shore[whim.uniform(size=len(shore)) < 0.4])
            scatter.tufts(bench, reeds, 0.55)
            rushes = reeds[::2]
            heads = rushes + whim.normal((0, 0, 0.6), 0.06, rushes.shape)
            bench.ornament(paints.GRASS[theme], rod(rushes, heads, 0.015, 3))
            bench.ornament(paints.BARK, rod(heads, heads + vectors(0, 0, 0.16), 0.04, 3))
        scatter.tufts(bench, bench.on_ground(scatter.in_oval(whim, self.size, 4 * count)))
        scatter.tufts(bench, bench.on_ground(edge), 0.45)
        bench.ground_area(self.size, 0.1, oval=True, going=Going.DIFFICULT)
        return bench.shape(Cover.NONE)
