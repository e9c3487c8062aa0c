"""What a ray meets. Each shape has a tree of its own, so an edit rebuilds only that one's."""

from collections.abc import Collection
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from editor.motion import Place
from engine.table.solids import FAR, UP, Solids
from engine.table.table import Table
from engine.table.terrain import Pick
from models.geometry import Floats
from models.heightfield import Heightfield
from models.terrain.piece import Shape

RESTING = 0.1  # inches from a surface that still count as on it
GROUND_STEPS = 200
# A hatch may lie under the very middle of something that stands on a floor.
_PROBES = np.array([(0, 0, 0), (0.8, 0, 0), (-0.8, 0, 0), (0, 0.8, 0), (0, -0.8, 0)])


class _Target:
    """A shape's solid, or the ornament of one that has none, such as a wood."""

    def __init__(self, shape: Shape) -> None:
        self.is_solid = bool(len(shape.solid.faces))
        self.mesh = shape.solid if self.is_solid else shape.ornament
        vertices = self.mesh.vertices
        self.box = np.array([vertices.min(axis=0, initial=FAR), vertices.max(axis=0, initial=-FAR)])

    @cached_property
    def tree(self) -> Solids:
        return Solids([self.mesh])

    def faces(self, origin: Floats, direction: Floats) -> list[tuple[float, float]]:
        """How far along a ray each face that it meets from the front is, and its upness."""
        found, gone = [], 0.0
        while (hit := self.tree.first_hits((origin + direction * gone)[None], direction)).mesh >= 0:
            gone += float(hit.distance[0])
            if not self.is_solid:
                return [(gone, 0.0)]
            if hit.normal[0] @ direction < 0:
                found.append((gone, float(hit.upness[0])))
            gone += 0.01
        return found


_TARGETS: WeakKeyDictionary[Shape, _Target] = WeakKeyDictionary()


def _target(shape: Shape) -> _Target:
    if shape not in _TARGETS:
        _TARGETS[shape] = _Target(shape)
    return _TARGETS[shape]


def ground_under(ground: Heightfield, origin: Floats, direction: Floats) -> Floats | None:
    """Where a ray first meets the ground, which is taken to run on level past the table's edge."""
    slope = min(direction[2], -1e-3)
    ends = (
        np.array([ground.heights.max() + 0.01, ground.heights.min() - 0.01]) - origin[2]
    ) / slope
    near, far = ends.clip(0, FAR).tolist()
    steps = np.linspace(near, far, GROUND_STEPS)
    points = origin + steps[:, None] * direction
    above = points[:, 2] - ground.height_at(points)
    if not (first := int((above <= 0).argmax())):
        return None
    share = above[first - 1] / (above[first - 1] - above[first])
    point = points[first - 1] + (points[first] - points[first - 1]) * share
    return np.append(point[:2], ground.height_at(point))


class Picker:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._ids = list(table.shapes)
        self._targets = [_target(shape) for shape in table.shapes.values()]
        self._boxes = np.array([target.box for target in self._targets]).reshape(-1, 2, 3)

    def top(self, piece: str) -> float:
        return float(self._boxes[self._ids.index(piece), 1, 2])

    def picks(self, origin: Floats, direction: Floats, *, foliage: bool = False) -> list[Pick]:
        """Every face that a ray meets from the front, nearest first, ending at the ground."""
        end = ground_under(self.table.ground, origin, direction)
        limit = FAR if end is None else float(np.linalg.norm(end - origin))
        found = self._on_pieces(origin, direction, limit, foliage)
        return found if end is None else [*found, Pick(tuple(end.tolist()), None, 1.0)]

    def tops(self, at: Place, ignoring: Collection[str] = ()) -> list[Pick]:
        """The upward faces of solids over a spot, highest first, that are above the ground."""
        floor = float(self.table.ground.height_at(np.array(at))) + RESTING / 2
        top = self._boxes[:, 1, 2].max(initial=floor) + 1
        faces = self._on_pieces(np.array([at[0], at[1], top]), -UP, top - floor, foliage=False)
        return [face for face in faces if face.piece not in ignoring]

    def tops_round(self, at: Place, ignoring: Collection[str] = ()) -> list[Pick]:
        return [top for probe in _PROBES for top in self.tops(tuple(probe + at), ignoring)]

    def carrier(self, at: Place, ignoring: Collection[str] = ()) -> str | None:
        """The piece that something at this height rests on."""
        for tops in (self.tops, self.tops_round) if len(at) == 3 else ():
            for top in tops(at, ignoring):
                if abs(top.point[2] - at[2]) < RESTING:
                    return top.piece
        return None

    def plots(self, point: Place) -> list[str]:
        """The pieces whose footprints hold a point, smallest first."""
        which = np.arange(len(self._ids))
        inside = self.table.footprints.holds(which, np.array(point), at_any_height=True)
        ids = [self._ids[index] for index in which[inside]]
        return sorted(ids, key=lambda id: float(np.prod(self.table.pieces[id].footprint())))

    def _on_pieces(
        self, origin: Floats, direction: Floats, limit: float, foliage: bool
    ) -> list[Pick]:
        crossings = (self._boxes - origin) / np.where(direction == 0, 1e-12, direction)
        enters, leaves = crossings.min(axis=1).max(axis=1), crossings.max(axis=1).min(axis=1)
        faces = [
            (distance, self._ids[index], upness)
            for index in np.flatnonzero((enters <= leaves) & (leaves > 0) & (enters < limit))
            if foliage or self._targets[index].is_solid
            for distance, upness in self._targets[index].faces(origin, direction)
            if distance < limit
        ]
        return [
            Pick(tuple((origin + direction * distance).tolist()), id, upness)
            for distance, id, upness in sorted(faces)
        ]
