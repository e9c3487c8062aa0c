"""Putting together the mirror image of a piece."""

from dataclasses import replace

import numpy as np

from models.ground import Theme
from models.heightfield import Heightfield
from models.mesh import Mesh
from models.terrain.craft.bench import Bench
from models.terrain.piece import Piece


class MirrorBench(Bench):
    """What is built on its left ends up on the piece's right."""

    def __init__(self, piece: Piece, ground: Heightfield, theme: Theme) -> None:
        super().__init__(piece, ground, theme)
        self._turn = self._turn * [[-1], [1], [1]]

    def _finished(self, mesh: Mesh) -> Mesh:
        placed, across = super()._finished(mesh), self._turn[0]
        mirror = np.eye(3) - 2 * np.outer(across, across)
        return replace(
            placed,
            vertices=(placed.vertices - self.origin) @ mirror + self.origin,
            normals=placed.normals @ mirror,
            faces=np.ascontiguousarray(placed.faces[:, ::-1]),
        )
