import math
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field

from models.geometry import Floats
from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.craft import paints, scatter
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import Form, between, sheet, slab, stations, sweep, vectors
from models.terrain.piece import SEAM, Cover, Run, Shape
from models.terrain.sandbags import lay_bags

SHARPEST_BEND = 120
Bend = Annotated[float, Field(ge=-SHARPEST_BEND, le=SHARPEST_BEND)] | None

BANK = 1.5  # the breadth of each bank
OPEN_END = 0.9  # how far a bank slopes away past an end that joins nothing
PARAPET, PARADOS = 0.9, 0.6  # the heights of the front and back banks
# A bank's section, from below its revetment: share of its breadth, share of its height.
PROFILE = np.array([(0, -1), (1, -1), (1, 0), (0.72, 0.3), (0.45, 0.78), (0.22, 1), (0, 1)])


class Trench(Run):
    """A boarded way between two earth banks, the higher in front. It gives hard cover."""

    kind: Literal["trench"] = "trench"
    width: float = Field(1.7, ge=1.3, le=6, description="Inches between the banks.")
    left_bend: Bend = Field(None, description="Degrees that the next trench turns to the front.")
    right_bend: Bend = Field(None, description="The same, at the right end.")

    def breadth(self) -> float:
        return self.width + 2 * BANK

    def mitred(self, left: float | None, right: float | None) -> Self:
        left, right = (
            bend and min(max(bend, -SHARPEST_BEND), SHARPEST_BEND) for bend in (left, right)
        )
        return self.but(left_bend=left, right_bend=right)

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        self._bank(bench, 1, PARAPET)
        self._bank(bench, -1, PARADOS)
        crest = self.width / 2 + 0.25
        left, right = self._skewed(vectors([-self.length / 2, self.length / 2], crest))
        lay_bags(bench, right[0] - left[0], (left + right) / 2 + (0, 0, PARAPET), 0.2)
        mud = sheet(vectors(stations(self.length, 0.6), stations(self.width, 0.6)[:, None], 0.02))
        bench.ornament(paints.MUD, self._laid(bench, mud), rounded=True)
        marks = between(stations(self.length, 0.3))
        boards = slab(0.23, self.width * 0.7, 0, 0.05).turned(bench.whim.normal(0, 3, len(marks)))
        bench.ornament(paints.TIMBER, self._laid(bench, boards.moved(vectors(marks, 0))))
        toes = scatter.beside(bench.whim, self.length, self.breadth() / 2 - 0.1, 0.5)
        scatter.tufts(bench, bench.on_ground(self._skewed(toes)))
        bench.ground_area((self.length + 0.5, self.width), PARAPET, cover=Cover.HARD)
        return bench.shape()

    def _bank(self, bench: Bench, side: int, height: float) -> None:
        inner, mirror = self.width / 2, np.diag([1, side, 1])
        xs = stations(self.length + 2 * SEAM, 0.6)
        xs = np.array([xs[0] - OPEN_END, *xs, xs[-1] + OPEN_END])
        section = np.tile(PROFILE * (BANK, height), (len(xs), 1, 1))
        section[2:-2, 2:5] *= bench.draw.uniform(0.9, 1.1, (len(xs) - 4, 3, 2))
        section[[0, -1], 2:] *= (0.6, 0.03)
        section[..., 0] += inner
        kept = slice(self.left_bend is not None, len(xs) - (self.right_bend is not None))
        bank = self._laid(bench, sweep(section[kept], xs[kept]).mapped(mirror))

        def trodden(points: Floats) -> Floats:
            return np.interp(abs(points[:, 1:2]), [inner, inner + BANK], [0.9, 1.25])

        bench.solid(paints.SOIL, bank, rounded=True, tone=trodden)
        joints, rows = stations(self.length, 1.2), stations(height, 0.23) + height / 2
        planks = slab(joints[1] - joints[0], 0.06, 0.01, rows[1] - 0.015)
        planks = planks.moved(vectors(between(joints), inner, rows[:-1, None]))
        posts = slab(0.13, 0.13, -1, height + 0.12).moved(vectors(joints, inner - 0.05))
        bench.ornament(paints.TIMBER, self._laid(bench, planks.mapped(mirror)))
        bench.ornament(paints.OLD_TIMBER, self._laid(bench, posts.mapped(mirror)))

    def _laid(self, bench: Bench, form: Form) -> Form:
        return bench.draped(Form(self._skewed(form.points), form.faces))

    def _skewed(self, points: Floats) -> Floats:
        """Slid along the trench so that each end is cut to half of its bend."""
        bends = (self.left_bend or 0, self.right_bend or 0)
        left, right = (math.tan(math.radians(bend / 2)) for bend in bends)
        # On a short trench the two cuts would cross, so they are eased.
        easing = 1 / max(abs(left + right) * self.breadth() * 0.56 / self.length, 1)
        slant = np.interp(points[..., 0] / self.length, [-0.5, 0.5], [left, -right]) * easing
        return points + vectors(points[..., 1] * slant, 0)
