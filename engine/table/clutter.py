"""Parts of the table, seen from above, outside which no ray need be cast."""

import math
from collections.abc import Sequence
from typing import Self

import numpy as np

from models.geometry import Bools, Floats
from models.heightfield import Heightfield
from models.mesh import Mesh


class Clutter:
    def __init__(self, ground: Heightfield, marked: Bools) -> None:
        """`marked` has a value for each of the ground's samples."""
        self._ground, self._widened = ground, [marked.reshape(ground.heights.shape)]

    @classmethod
    def under(cls, ground: Heightfield, meshes: Sequence[Mesh]) -> Self:
        """It marks the samples under each triangle's box, so it may only err toward yes."""
        rows, columns = ground.heights.shape
        corners = [ground.nearest_sample(mesh.vertices)[mesh.faces.T] for mesh in meshes]
        row, column = np.divmod(np.hstack([np.zeros((3, 0), np.intp), *corners]), columns)
        top, bottom = row.min(axis=0), row.max(axis=0) + 1
        left, right = column.min(axis=0), column.max(axis=0) + 1
        # Each box is written at its corners, and running sums fill it in.
        changes = np.zeros((rows + 1, columns + 1), np.intp)
        for y, x, change in (
            (top, left, 1),
            (top, right, -1),
            (bottom, left, -1),
            (bottom, right, 1),
        ):
            np.add.at(changes.ravel(), y * (columns + 1) + x, change)
        return cls(ground, changes.cumsum(axis=0).cumsum(axis=1)[:-1, :-1] > 0)

    def __or__(self, other: Self) -> "Clutter":
        return Clutter(self._ground, self._widened[0] | other._widened[0])

    def near(self, points: Floats, reach: float) -> Bools:
        """Could anything marked be within `reach` of each point, at any height?"""
        samples = math.ceil(reach / min(self._ground.spacing))
        while len(self._widened) <= samples:
            self._widened.append(_widened(self._widened[-1]))
        return self._widened[samples].take(self._ground.nearest_sample(points))


def _widened(marked: Bools) -> Bools:
    """By one sample all round."""
    padded = np.pad(marked, 1)
    rows = padded[:-2] | padded[1:-1] | padded[2:]
    return rows[:, :-2] | rows[:, 1:-1] | rows[:, 2:]
