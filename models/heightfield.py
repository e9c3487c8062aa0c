"""The ground as a grid of heights, with the surface and going painted on each sample."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from models.geometry import Floats, Ints, lengths
from models.mesh import Finish, Mesh

SAMPLES_PER_INCH = 2


class Surface(IntEnum):
    """What the ground looks like. `NATURAL` is left to the theme."""

    NATURAL = 0
    DIRT = 1
    MUD = 2
    SAND = 3
    ROCK = 4
    ROAD = 5
    PAVING = 6
    GRASS = 7
    SNOW = 8


class Going(IntEnum):
    """How hard ground is to cross, from best to worst. Water is shallow enough to wade."""

    OPEN = 0
    DIFFICULT = 1
    WATER = 2
    VERY_DIFFICULT = 3
    IMPASSABLE = 4


def sample_grid(size: tuple[float, float]) -> tuple[Floats, Floats]:
    """The x and the y of every sample on a table of this size, each indexed [row, column]."""
    xs, ys = (np.linspace(0, side, round(side * SAMPLES_PER_INCH) + 1) for side in size)
    x, y = np.meshgrid(xs, ys)
    return x, y


@dataclass(frozen=True, eq=False)
class Heightfield:
    """Each array is indexed [row, column], with rows along y."""

    size: tuple[float, float]
    heights: Floats
    surface: Ints
    going: Ints

    @cached_property
    def spacing(self) -> tuple[float, float]:
        """Inches between samples along x and along y."""
        rows, columns = self.heights.shape
        return self.size[0] / (columns - 1), self.size[1] / (rows - 1)

    def height_at(self, points: Floats) -> Floats:
        """The height of the drawn triangles under (..., 2 or 3) points, held level off the edge."""
        rows, columns = self.heights.shape
        step_x, step_y = self.spacing
        x = np.minimum(np.maximum(points[..., 0] / step_x, 0), columns - 1 - 1e-9)
        y = np.minimum(np.maximum(points[..., 1] / step_y, 0), rows - 1 - 1e-9)
        column, row = x.astype(np.intp), y.astype(np.intp)
        x, y = x - column, y - row
        corner, flat = row * columns + column, self.heights.ravel()
        near, far = flat[corner], flat[corner + columns + 1]
        side = flat[corner + np.where(x > y, 1, columns)]
        return near + np.maximum(x, y) * (side - near) + np.minimum(x, y) * (far - side)

    def nearest_sample(self, points: Floats) -> Ints:
        """The flat index of the sample nearest to each of (..., 2 or 3) points."""
        rows, columns = self.heights.shape
        step_x, step_y = self.spacing
        column = np.minimum(np.maximum(points[..., 0] / step_x + 0.5, 0), columns - 1)
        row = np.minimum(np.maximum(points[..., 1] / step_y + 0.5, 0), rows - 1)
        return row.astype(np.intp) * columns + column.astype(np.intp)

    @cached_property
    def normals(self) -> Floats:
        step_x, step_y = self.spacing
        along_y, along_x = np.gradient(self.heights, step_y, step_x)
        normals = np.stack([-along_x, -along_y, np.ones_like(along_x)], axis=-1)
        return normals / lengths(normals)[..., None]

    @cached_property
    def mesh(self) -> Mesh:
        """Two triangles a cell, with one vertex a sample in the order of `heights.ravel()`."""
        rows, columns = self.heights.shape
        vertices = np.stack([*sample_grid(self.size), self.heights], axis=-1).reshape(-1, 3)
        near = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).ravel()
        far = near + columns + 1
        faces = np.stack([near, near + 1, far, near, far, far - 1], axis=1).reshape(-1, 3)
        finishes = np.full(len(vertices), Finish.EARTH)
        return Mesh(vertices, faces, self.normals.reshape(-1, 3), np.ones_like(vertices), finishes)
