"""The painted triangle mesh that every shape is made of."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import TYPE_CHECKING

import numpy as np

from models.geometry import Bools, Floats, Ints, Point, rotation

if TYPE_CHECKING:
    import trimesh


class Finish(IntEnum):
    """What a surface is made of. The view adds the matching grain and shine."""

    PAINT = 0
    METAL = 1
    MASONRY = 2
    CONCRETE = 3
    ROCK = 4
    TIMBER = 5
    FOLIAGE = 6
    EARTH = 7  # takes the colour of the theme's soil, multiplied by its own
    CLOTH = 8
    RUSTY = 9
    WATER = 10
    GLOW = 11


@dataclass(frozen=True, eq=False)
class Mesh:
    """Triangles wound anticlockwise seen from outside, with paint on each vertex."""

    vertices: Floats  # (n, 3) inches
    faces: Ints  # (m, 3)
    normals: Floats  # (n, 3)
    colours: Floats  # (n, 3) sRGB from 0 to 1, with any shading and highlights painted in
    finishes: Ints  # (n,) of Finish

    def placed(self, at: Point, facing: float = 0.0) -> "Mesh":
        """Turned to `facing` about the origin, then moved to `at`."""
        turn = rotation(facing)
        return replace(self, vertices=self.vertices @ turn + at, normals=self.normals @ turn)

    def part(self, chosen: Bools) -> "Mesh":
        """Only these triangles, and only the vertices that they use."""
        used, faces = np.unique(self.faces[chosen], return_inverse=True)
        looks = self.normals[used], self.colours[used], self.finishes[used]
        return Mesh(self.vertices[used], faces.reshape(-1, 3), *looks)

    def without(self, gone: Bools) -> "Mesh":
        """Less the triangles that use these vertices."""
        return self.part(~gone[self.faces].any(axis=1))

    def to_trimesh(self) -> "trimesh.Trimesh":
        import trimesh  # takes longer to import than a battle takes to fight

        return trimesh.Trimesh(self.vertices, self.faces, vertex_colors=self.colours, process=False)


EMPTY = Mesh(
    np.zeros((0, 3)), np.zeros((0, 3), int), np.zeros((0, 3)), np.zeros((0, 3)), np.zeros(0, int)
)


def join(meshes: Iterable[Mesh]) -> Mesh:
    """One mesh with the triangles of all, in order."""
    parts = [EMPTY, *meshes]
    firsts = np.cumsum([0] + [len(part.vertices) for part in parts[:-1]])
    return Mesh(
        np.concatenate([part.vertices for part in parts]),
        np.concatenate([part.faces + first for part, first in zip(parts, firsts, strict=True)]),
        np.concatenate([part.normals for part in parts]),
        np.concatenate([part.colours for part in parts]),
        np.concatenate([part.finishes for part in parts]),
    )
