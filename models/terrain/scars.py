"""What a battle does to the table. A scar is a piece that also mars the ground and its neighbours.

Only rules add them, so the editor does not list them.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar, Literal

import numpy as np
from manifold3d import Manifold
from pydantic import Field

from models.geometry import Bools, Floats, lengths
from models.ground import Theme
from models.heightfield import Heightfield, Surface
from models.mesh import Finish
from models.spec import Coordinate, Spot
from models.terrain.craft import paints, scatter
from models.terrain.craft.bench import Bench
from models.terrain.craft.biting import bitten
from models.terrain.craft.forms import around
from models.terrain.piece import Cover, Piece, Shape

BOWL, DEEPEST = 0.42, 0.95  # depth as a share of the radius, and its limit in inches
SLAG = paints.mix("2b2433", Finish.ROCK)
WITHERED = paints.mix("6a5a3c", Finish.ROCK)


class Scar(Piece):
    radius: float = Field(gt=0, le=24)

    surface: ClassVar[Surface]

    def footprint(self) -> tuple[float, float]:
        return 2 * self.radius, 2 * self.radius

    @property
    def ends(self) -> Floats:
        """Where its middle began and ended."""
        return np.array([(*self.at[:2], 0)] * 2)

    def gaps(self, points: Floats) -> Floats:
        """From its middle to each of (..., 2 or 3) points, seen from above."""
        return lengths(points[..., :2] - self.at[:2])

    def covers(self, points: Floats) -> Bools:
        return self.gaps(points) < self.radius

    def depths(self, points: Floats) -> Floats:
        """How far it lowers each of these points of the ground."""
        return np.zeros(points.shape[:-1])

    def mar(self, shape: Shape, ground: Heightfield) -> Shape:
        """What is left of a neighbour, once that has been built on the ground as it now is."""
        return shape

    def _bowl(self, gaps: Floats) -> Floats:
        depth = min(BOWL * self.radius, DEEPEST)
        return depth * np.maximum(1 - (gaps / self.radius) ** 2, 0) ** 1.5

    def _ring(self, bench: Bench, spacing: float, spread: tuple[float, float]) -> Floats:
        """Points on the ground round its edge, between two shares of its radius."""
        count = max(round(2 * np.pi * self.radius / spacing), 6)
        reach = self.radius * bench.whim.uniform(*spread, (count, 1))
        return bench.on_ground(around(count) * reach)

    def _opened(self, shape: Shape, *centres: Floats) -> Shape:
        """With a gap in whatever it has that hides troops."""
        holes = tuple((float(x), float(y), self.radius) for x, y, *_ in centres)
        areas = (replace(a, holes=a.holes + holes) if a.obscures else a for a in shape.areas)
        return replace(shape, areas=tuple(areas))


class ShellHole(Scar):
    """A crater dug into the ground itself, which is hard cover."""

    kind: Literal["shell-hole"] = "shell-hole"
    surface = Surface.MUD

    def depths(self, points: Floats) -> Floats:
        return self._bowl(self.gaps(points))

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        scatter.stones(bench, paints.SOIL.shade(0.8), self._ring(bench, 0.16, (0.92, 1.12)), 0.24)
        scatter.stones(bench, paints.SOIL, self._ring(bench, 0.3, (1.1, 1.7)), 0.13)
        scatter.stones(bench, paints.ROCK[theme], self._ring(bench, 0.8, (0.3, 1.3)), 0.15)
        bench.ground_area(self.footprint(), 0.2, oval=True, cover=Cover.HARD)
        return bench.shape()


class Clearing(Scar):
    """A disc in which nothing grows any more."""

    kind: Literal["clearing"] = "clearing"
    surface = Surface.DIRT

    def mar(self, shape: Shape, ground: Heightfield) -> Shape:
        tall = 2 * np.ptp(ground.heights) + 100
        column = Manifold.cylinder(float(tall), self.radius, self.radius, 24, True)
        if len(shape.solid.faces) and (shape.solid.finishes == Finish.FOLIAGE).all():
            shape = bitten(
                shape, column.translate((*self.at[:2], 0)), self.covers, ground, WITHERED
            )
        mesh = shape.ornament
        # A tree is felled whole or not at all, so the boughs of those outside are left overhead.
        low = mesh.vertices[:, 2] < ground.height_at(mesh.vertices) + 1.2
        green = (mesh.finishes == Finish.FOLIAGE) & low & self.covers(mesh.vertices)
        return self._opened(replace(shape, ornament=mesh.without(green)), np.array(self.at))

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        scatter.patch(bench, WITHERED, self.footprint(), lift=0.06)
        scatter.stones(bench, WITHERED.shade(0.6), self._ring(bench, 0.4, (0.1, 1)), 0.14)
        return bench.shape()


class Void(Scar):
    """Everything within a ball, which may have rolled in a line, is gone."""

    kind: Literal["void"] = "void"
    height: Coordinate = Field(description="Of the ball's centre.")
    start: tuple[Spot, Coordinate] | None = Field(None, description="Where it rolled from.")
    surface = Surface.ROCK

    @property
    def ends(self) -> Floats:
        spot, height = self.start or (self.at[:2], self.height)
        return np.array([(*spot, height), (*self.at[:2], self.height)])

    def offsets(self, points: Floats) -> Floats:
        """To each point, from where the centre was when it came nearest, seen from above."""
        start, end = self.ends
        span = (end - start)[:2]
        share = (points[..., :2] - start[:2]) @ span / max(float(span @ span), 1e-9)
        return (
            points - (start + share.clip(0, 1)[..., None] * (end - start))[..., : points.shape[-1]]
        )

    def gaps(self, points: Floats) -> Floats:
        return lengths(self.offsets(points)[..., :2])

    def covers(self, points: Floats) -> Bools:
        return lengths(self.offsets(points)) < self.radius

    def depths(self, points: Floats) -> Floats:
        """A bowl that troops can climb out of, where a true half ball would be a trap."""
        offsets = self.offsets(points)
        offsets[..., 2] = np.minimum(offsets[..., 2], 0)
        return self._bowl(lengths(offsets))

    def mar(self, shape: Shape, ground: Heightfield) -> Shape:
        ball = Manifold.sphere(self.radius, 24)
        hole = Manifold.batch_hull([ball.translate(tuple(end)) for end in self.ends])
        start, end = self.ends
        steps = np.linspace(start, end, int(lengths(end - start) / self.radius * 2) + 1)
        low = steps[steps[:, 2] < ground.height_at(steps) + self.radius]
        return self._opened(bitten(shape, hole, self.covers, ground, SLAG), *low)

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        if self.height > ground.height_at(np.array(self.at)) + self.radius:
            return Shape()
        bench = Bench(self, ground, theme)
        scatter.stones(bench, SLAG, self._ring(bench, 0.3, (0.2, 1.05)), 0.12)
        bench.ground_area(self.footprint(), 0.2, oval=True, cover=Cover.HARD)
        return bench.shape()


def dug(ground: Heightfield, scars: Iterable[Scar]) -> Heightfield:
    heights, surface = ground.heights.copy(), ground.surface.copy()
    plan = ground.mesh.vertices.reshape(*heights.shape, 3)[..., :2]
    for scar in scars:
        ends = scar.ends[:, :2]
        box = np.array([ends.min(axis=0) - scar.radius, ends.max(axis=0) + scar.radius])
        (left, top), (right, bottom) = (box / ground.spacing).clip(0).astype(int).tolist()
        near = np.s_[top : bottom + 2, left : right + 2]
        points = np.dstack([plan[near], heights[near]])
        surface[near][scar.covers(points)] = scar.surface
        heights[near] = np.round(heights[near] - scar.depths(points), 4)
    return replace(ground, heights=heights, surface=surface)


SCARS: dict[str, type[Scar]] = {"shell-hole": ShellHole, "clearing": Clearing, "void": Void}
