"""The built ground and pieces, and the rays that can be cast at them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.table.areas import Areas
from engine.table.clutter import Clutter
from engine.table.solids import FAR, Solids, SolidsOnGround
from models.geometry import Bools, Floats, Ints, Point
from models.heightfield import Going, Heightfield
from models.terrain.piece import Area, Cover, Piece, Shape

GROUND = "ground"

# The least slope, in degrees, at which ground has each going.
SLOPE_GOING = {Going.DIFFICULT: 30, Going.VERY_DIFFICULT: 50, Going.IMPASSABLE: 65}


@dataclass(frozen=True)
class Pick:
    """Where a pointer's ray met the terrain."""

    point: Point
    piece: str | None  # None for the ground
    upness: float  # 1 for a level top, 0 for a wall


class Terrain:
    """Everything derived is built when first asked for, so an edit costs only what is used."""

    def __init__(
        self, ground: Heightfield, pieces: Mapping[str, Piece], shapes: Mapping[str, Shape]
    ) -> None:
        self.ground = ground
        self.pieces = pieces
        self.shapes = shapes
        # What each mesh of `everything` is called, and the cover that it gives.
        self.names = [*shapes, GROUND]
        self.covers = np.array([*(shape.cover for shape in shapes.values()), Cover.HARD])

    @cached_property
    def solids(self) -> Solids:
        """The pieces alone. Walking looks the ground up instead of casting rays at it."""
        return Solids([shape.solid for shape in self.shapes.values()])

    @cached_property
    def clutter(self) -> Clutter:
        """Where there is anything solid."""
        return Clutter.under(self.ground, [shape.solid for shape in self.shapes.values()])

    @cached_property
    def everything(self) -> SolidsOnGround:
        return SolidsOnGround(self.solids, self.ground)

    @cached_property
    def areas(self) -> Areas:
        owned = [(a, i) for i, shape in enumerate(self.shapes.values()) for a in shape.areas]
        return Areas([area for area, _ in owned], [piece for _, piece in owned])

    @cached_property
    def footprints(self) -> Areas:
        """One area for each piece, in order."""
        plans = [
            Area((piece.at[0], piece.at[1]), piece.footprint(), piece.facing, -FAR, FAR)
            for piece in self.pieces.values()
        ]
        return Areas(plans, range(len(plans)))

    @cached_property
    def bounds(self) -> Floats:
        """(pieces, 2, 3): each solid's least and greatest corner, inside out if it has none."""
        solids = [shape.solid.vertices.T.copy() for shape in self.shapes.values()]
        corners = [(v.min(axis=1, initial=FAR), v.max(axis=1, initial=-FAR)) for v in solids]
        return np.array(corners).reshape(-1, 2, 3)

    @cached_property
    def ladders(self) -> Floats:
        """(ladders, 2, 3): the foot and the top of each."""
        ways = [way for shape in self.shapes.values() for way in shape.ways]
        ends = [(way.foot, way.top) for way in ways if way.kind == "ladder"]
        return np.array(ends).reshape(-1, 2, 3)

    @cached_property
    def going(self) -> Ints:
        """For each ground sample, the worst of its paint, its slope and the areas over it."""
        going = self.ground.going.ravel().astype(np.intp)
        upness = self.ground.normals[..., 2].ravel()
        for grade, degrees in SLOPE_GOING.items():
            going = np.maximum(going, grade * (upness < np.cos(np.radians(degrees))))
        for area in np.flatnonzero(self.areas.going).tolist():
            near = self._samples_round(area)
            points = self.ground.mesh.vertices[near]
            under = near[self.areas.holds(area, points, at_any_height=True)]
            going[under] = np.maximum(going[under], self.areas.going[area])
        return going

    def blocked(self, starts: Floats, ends: Floats) -> Bools:
        """Is solid terrain between each of (n, 3) starts and its end?"""
        return self.everything.blocked(np.asarray(starts), np.asarray(ends))

    def samples_within(self, low: Floats, high: Floats) -> Ints:
        """The flat indices of the ground samples in a box seen from above."""
        columns = self.ground.heights.shape[1]
        (top, left), (bottom, right) = (
            divmod(int(self.ground.nearest_sample(corner)), columns) for corner in (low, high)
        )
        return (np.arange(top, bottom + 1)[:, None] * columns + np.arange(left, right + 1)).ravel()

    def changes_since(self, earlier: "Terrain") -> Clutter:
        """Where the ground's height, a solid or an area may be other than it was."""
        changed = (self.ground.heights != earlier.ground.heights).ravel()
        changed |= self.going != earlier.going
        for one, other in ((self, earlier), (earlier, self)):
            pieces = [shape is not other.shapes.get(id) for id, shape in one.shapes.items()]
            for low, high in one.bounds[pieces]:
                changed[self.samples_within(low, high)] = True
            for area in np.flatnonzero(np.array(pieces, bool)[one.areas.piece]).tolist():
                changed[one._samples_round(area)] = True
        return Clutter(self.ground, changed)

    def _samples_round(self, area: int) -> Ints:
        centre, radius = self.areas.centre[area], self.areas.radius[area]
        return self.samples_within(centre - radius, centre + radius)

    def on_table(self, points: Floats, margin: float = 0) -> Bools:
        x, y = points[:, 0], points[:, 1]
        width, depth = self.ground.size
        return (np.minimum(x, y) >= margin) & (x <= width - margin) & (y <= depth - margin)

    def picks(self, origin: Point, direction: Point) -> list[Pick]:
        """Every face that a ray meets from the front, nearest first, ending at the ground."""
        start, along = np.array(origin), np.array(direction) / np.linalg.norm(direction)
        found: list[Pick] = []
        while (hit := self.everything.first_hits(start[None], along)).mesh[0] >= 0:
            x, y, z = (start + along * hit.distance[0]).tolist()
            on_ground = hit.mesh[0] == len(self.shapes)
            if hit.normal[0] @ along < 0:
                piece = None if on_ground else self.names[hit.mesh[0]]
                found.append(Pick((x, y, z), piece, float(hit.upness[0])))
                if on_ground:
                    break
            start = start + along * (hit.distance[0] + 0.01)
        return found
