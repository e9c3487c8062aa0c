from typing import Literal

import numpy as np
from pydantic import Field

from models.geometry import Floats
from models.ground import Theme
from models.heightfield import Heightfield
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import LYING, between, lathe, stations, vectors
from models.terrain.piece import Run, Shape

BAG = (0.68, 0.56, 0.27)  # length, width, thickness


class Sandbags(Run):
    """A low wall of sandbags that gives hard cover."""

    kind: Literal["sandbags"] = "sandbags"
    height: float = Field(0.8, ge=0.3, le=1.6, description="Inches above the ground.")

    def breadth(self) -> float:
        return BAG[1]

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        core = bench.ridge(
            self.length, [(0.18, 0.05), (0.14, self.height - 0.1), (0.02, self.height - 0.03)]
        )
        bench.solid(paints.HESSIAN[theme].shade(0.6), core)
        courses = round(self.height / BAG[2])
        for course in range(courses):
            thickness = self.height / courses
            centre = vectors(0, 0, thickness * (course + 0.5))
            lay_bags(bench, self.length, centre, thickness, staggered=course % 2 == 1)
        return bench.shape()


def lay_bags(
    bench: Bench, length: float, centre: Floats, thickness: float, staggered: bool = False
) -> None:
    """One course of bags along x, with `centre` counted from the ground."""
    whim, joints = bench.whim, stations(length, BAG[0])
    if staggered:
        joints = np.array([joints[0], *between(joints), joints[-1]])
    count = len(joints) - 1
    bag = lathe([(0.22, -0.56), (0.55, -0.36), (0.55, 0.36), (0.22, 0.56)], 6).mapped(LYING)
    bags = bag.scaled(vectors(np.diff(joints), BAG[1], thickness * 1.08))
    spots = centre + vectors(between(joints), whim.normal(0, 0.015, count))
    tone = 0.92 + 0.36 * bag.points[..., 2:] - 0.5 * np.maximum(abs(bag.points[..., :1]) - 0.36, 0)
    bags = bags.turned(whim.normal(0, 4, count)).moved(spots)
    bench.ornament(paints.HESSIAN[bench.theme], bench.lifted(bags), rounded=True, tone=tone)
