"""Unpainted geometry in millimetres, and the 4 × 4 frames that place it.

Points are rows, so `inner @ outer` is the frame `inner` carried by the frame `outer`.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace

import numpy as np

from models.geometry import Floats, Ints, Point, cross, rotation, unit

MIRROR = np.diag([-1.0, 1.0, 1.0, 1.0])
ZERO = (0.0, 0.0, 0.0)


def frame(at: Point | Floats = ZERO, turn: Point = ZERO, scale: Point | float = 1.0) -> Floats:
    """Scales, turns, then moves. `turn` is degrees of nose up, top to the right, nose right."""
    matrix = np.eye(4)
    if turn != ZERO:
        pitch, roll = math.radians(turn[0]), math.radians(turn[1])
        sin, cos = math.sin(pitch), math.cos(pitch)
        pitched = np.array([[1, 0, 0], [0, cos, sin], [0, -sin, cos]])
        sin, cos = math.sin(roll), math.cos(roll)
        rolled = np.array([[cos, 0, -sin], [0, 1, 0], [sin, 0, cos]])
        matrix[:3, :3] = rolled @ pitched @ rotation(turn[2])
    matrix[:3, :3] *= np.reshape(scale, (-1, 1))
    matrix[3, :3] = at
    return matrix


def carry(points: Point | Floats, by: Floats) -> Floats:
    return np.asarray(points) @ by[:3, :3] + by[3, :3]


@dataclass(frozen=True, eq=False)
class Clay:
    vertices: Floats  # (n, 3)
    normals: Floats  # (n, 3)
    faces: Ints  # (m, 3)
    relief: Floats  # (n,) 1 on an edge that takes a highlight, -1 in a crease that takes a wash
    paints: Ints  # (n,) places in the paint rack
    prominence: Floats  # (m,) how much each face's shape would be missed
    masses: Floats  # (k, 4) centre and radius of the balls that stand in for shapes when shading
    badges: Floats = field(default_factory=lambda: np.zeros((0, 4, 4)))  # where emblems go

    def placed(self, by: Floats) -> "Clay":
        axes = by[:3, :3]
        cofactors = cross(axes[[1, 2, 0]], axes[[2, 0, 1]])
        volume = float(cofactors[0] @ axes[0])
        masses = np.empty_like(self.masses)
        masses[:, :3] = carry(self.masses[:, :3], by)
        masses[:, 3] = self.masses[:, 3] * abs(volume) ** (1 / 3)
        return Clay(
            carry(self.vertices, by),
            unit(self.normals @ (cofactors / volume)),
            self.faces if volume > 0 else self.faces[:, ::-1],
            self.relief,
            self.paints,
            self.prominence * abs(volume) ** (2 / 3),
            masses,
            self.badges @ by,
        )

    def anchored(self) -> "Clay":
        """The same, but its most prominent shape is the last to go, so that no limb is lost."""
        main = self.prominence == self.prominence.max(initial=0)
        return replace(self, prominence=np.where(main, 100, 1) * self.prominence)

    def trimmed(self, triangles: int) -> "Clay":
        """Without its least prominent shapes, so as to have at most this many triangles."""
        if len(self.faces) <= triangles:
            return self
        # The margin keeps a mirrored pair together when rounding has told them apart.
        kept = self.prominence > np.sort(self.prominence)[-triangles - 1] * 1.0001
        faces = self.faces[kept]
        used = np.zeros(len(self.vertices), bool)
        used[faces] = True
        return replace(
            self,
            vertices=self.vertices[used],
            normals=self.normals[used],
            faces=(np.cumsum(used) - 1)[faces],
            relief=self.relief[used],
            paints=self.paints[used],
            prominence=self.prominence[kept],
        )


NOTHING = Clay(
    np.zeros((0, 3)),
    np.zeros((0, 3)),
    np.zeros((0, 3), int),
    np.zeros(0),
    np.zeros(0, int),
    np.zeros(0),
    np.zeros((0, 4)),
)


def lump(pieces: Iterable[Clay]) -> Clay:
    """All the pieces as one."""
    parts = list(pieces) or [NOTHING]
    if len(parts) == 1:
        return parts[0]
    arrays = {
        array.name: np.concatenate([getattr(part, array.name) for part in parts])
        for array in fields(Clay)
    }
    firsts = np.cumsum([0] + [len(part.vertices) for part in parts[:-1]])
    arrays["faces"] += np.repeat(firsts, [len(part.faces) for part in parts])[:, None]
    return Clay(**arrays)
