"""Batched rays against solid meshes, through Embree."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from embreex.mesh_construction import TriangleMesh
from embreex.rtcore import EmbreeDevice
from embreex.rtcore_scene import EmbreeScene
from msgspec import Struct

from models.geometry import Bools, Floats, Ints, lengths
from models.heightfield import Heightfield
from models.mesh import Mesh

UP = np.array([0.0, 0.0, 1.0])
FAR = 1000.0

# The share of a line left out at each end, so that one which starts on a surface is not stopped.
_TRIM = 1e-4
# No line that people draw is square to this, so its sign orders any two end points.
_ORDERING = np.array([1.0, 0.6180339, 0.4142135], np.float32)
# Large batches are cut up so that their working arrays stay in the processor's cache.
_BATCH = 8192


@cache
def _device() -> Any:
    return EmbreeDevice()


class Hits(Struct, frozen=True, eq=False):
    """What each ray met first."""

    distance: Floats  # in lengths of the ray's direction; infinite for a miss
    mesh: Ints  # -1 for a miss
    normal: Floats  # outward, and not of unit length

    @property
    def upness(self) -> Floats:
        """1 for a level top, 0 for a wall or a miss, -1 for a ceiling."""
        return self.normal[:, 2] / np.maximum(lengths(self.normal), 1e-30)


class Barrier(ABC):
    """Something to cast rays at."""

    def blocked(self, starts: Floats, ends: Floats) -> Bools:
        """Is anything between each start and its end? The answer is the same both ways."""
        result = np.empty(len(starts), bool)
        for first in range(0, len(starts), _BATCH):
            batch = slice(first, first + _BATCH)
            start, end = starts[batch].astype("f4"), ends[batch].astype("f4")
            spans = end - start
            spans *= np.copysign(1, spans @ _ORDERING).repeat(3).reshape(-1, 3)
            start += end
            start *= 0.5
            start -= spans * (0.5 - _TRIM)
            result[batch] = self._occluded(start, spans, 1 - 2 * _TRIM)
        return result

    def touched(self, points: Floats, offsets: Floats, spans: Floats) -> Bools:
        """Does any of k probes meet a solid? Each runs from point + offset along its span."""
        origins = points.astype("f4")[:, None].repeat(len(spans), axis=1)
        origins += offsets.astype("f4")
        directions = spans.astype("f4")[None].repeat(len(points), axis=0)
        met = self._occluded(origins.reshape(-1, 3), directions.reshape(-1, 3), 1)
        return met.reshape(len(points), len(spans)).any(axis=1)

    @abstractmethod
    def first_hits(self, origins: Floats, directions: Floats, limit: float | Floats = FAR) -> Hits:
        """`directions` is one for all the rays, or one for each."""

    @abstractmethod
    def _occluded(self, origins: Floats, spans: Floats, limit: float) -> Bools: ...


class Solids(Barrier):
    """A fixed set of meshes. Embree builds its tree at the first ray."""

    def __init__(self, meshes: Sequence[Mesh]) -> None:
        # Robust, or rays aimed at shared edges and vertices slip through.
        self._scene = EmbreeScene(_device(), robust=True)
        filled = [index for index, mesh in enumerate(meshes) if len(mesh.faces)]
        for index in filled:
            TriangleMesh(self._scene, *_welded(meshes[index]))
        self._mesh_of_geometry = np.array([*filled, -1])
        self.count = len(meshes)

    def first_hits(self, origins: Floats, directions: Floats, limit: float | Floats = FAR) -> Hits:
        spans, limits = np.empty((len(origins), 3), "f4"), np.empty(len(origins), "f4")
        spans[:], limits[:] = directions, limit
        found = self._scene.run(origins.astype("f4"), spans, dists=limits, output=True)
        mesh = self._mesh_of_geometry[found["geomID"]]
        return Hits(np.where(mesh < 0, np.inf, found["tfar"].astype(float)), mesh, found["Ng"])

    def _occluded(self, origins: Floats, spans: Floats, limit: float) -> Bools:
        return self._scene.run(origins, spans, dists=limit, query="OCCLUDED") != -1


def _welded(mesh: Mesh) -> tuple[Floats, Ints]:
    """Embree is handed one number at a time, so the runs of vertices that shading split are one."""
    vertices, new = mesh.vertices.astype("f4"), np.ones(len(mesh.vertices), bool)
    new[1:] = lengths(vertices[1:] - vertices[:-1]) > 0
    return vertices[new], (new.cumsum(dtype="i4") - 1)[mesh.faces]


_GROUNDS = WeakKeyDictionary[Heightfield, Solids]()  # tables that differ in pieces share theirs


class SolidsOnGround(Barrier):
    """The pieces' meshes and then the ground's, each in a tree of its own.

    That spares building the pieces twice, and is quicker, since few rays go on to the ground.
    """

    def __init__(self, pieces: Solids, ground: Heightfield) -> None:
        if ground not in _GROUNDS:
            _GROUNDS[ground] = Solids([ground.mesh])
        self._pieces, self._ground = pieces, _GROUNDS[ground]

    def first_hits(self, origins: Floats, directions: Floats, limit: float | Floats = FAR) -> Hits:
        piece = self._pieces.first_hits(origins, directions, limit)
        ground = self._ground.first_hits(origins, directions, np.minimum(piece.distance, limit))
        nearer = ground.mesh >= 0
        return Hits(
            np.minimum(piece.distance, ground.distance),
            np.where(nearer, self._pieces.count, piece.mesh),
            np.where(nearer[:, None], ground.normal, piece.normal),
        )

    def _occluded(self, origins: Floats, spans: Floats, limit: float) -> Bools:
        result = self._pieces._occluded(origins, spans, limit)
        rest = (~result).nonzero()[0]
        result[rest] = self._ground._occluded(origins.take(rest, 0), spans.take(rest, 0), limit)
        return result
