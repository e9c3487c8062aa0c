"""Woods, craters, marshes and doorways: volumes that act without being solid."""

from collections.abc import Sequence

import numpy as np

from engine.table.bodies import Bodies
from models.geometry import Bools, Floats, Ints, lengths
from models.terrain.piece import Area


class Areas:
    """Many areas as arrays. Each has its own frame, in which it spans -1 to 1 on every axis."""

    def __init__(self, areas: Sequence[Area], pieces: Sequence[int]) -> None:
        self.piece = np.array(pieces, int)
        self.cover = np.array([area.cover for area in areas], int)
        self.going = np.array([area.going for area in areas], int)
        self.obscures = np.array([area.obscures for area in areas], bool)
        self._oval = np.array([area.oval for area in areas], bool)
        self.centre = np.array([(*a.centre, (a.top + a.bottom) / 2) for a in areas]).reshape(-1, 3)
        self._half = np.array([(*a.size, a.top - a.bottom) for a in areas]).reshape(-1, 3) / 2
        self.radius = np.where(
            self._oval, self._half[:, :2].max(axis=1), lengths(self._half[:, :2])
        )
        self._circles = Bodies(self.centre, self.radius, self.radius)
        facing = np.radians([area.facing for area in areas])
        self._sin, self._cos = np.sin(facing), np.cos(facing)
        # (areas, most holes, 3), filled out with holes of no size.
        self._holes = np.zeros((len(areas), max((len(a.holes) for a in areas), default=0), 3))
        for row, area in zip(self._holes, areas, strict=True):
            row[: len(area.holes)] = np.reshape(area.holes, (-1, 3))

    def __len__(self) -> int:
        return len(self.piece)

    def holds(self, which: Ints | int, points: Floats, *, at_any_height: bool = False) -> Bools:
        """Is each point in the matching area? The two broadcast against each other."""
        x, y, z = self._local(which, points)
        within = np.where(self._oval[which], x * x + y * y, np.maximum(abs(x), abs(y))) <= 1
        if self._holes.size:
            holes = self._holes[which]
            gaps = lengths(points[..., None, :2] - holes[..., :2])
            within &= (gaps >= holes[..., 2]).all(axis=-1)
        return within if at_any_height else within & (abs(z) <= 1)

    def around(self, points: Floats) -> Bools:
        """At least the areas that hold any of the points."""
        return self._circles.around(points, 0)

    def holding(self, points: Floats) -> tuple[Ints, Ints]:
        """The index of the point and of the area, for every point that is in an area."""
        near = self.around(points).nonzero()[0]
        east = abs(points[:, 0, None] - self.centre[near, 0])
        north = abs(points[:, 1, None] - self.centre[near, 1])
        point, area = (np.maximum(east, north) <= self.radius[near]).nonzero()
        if not len(area := near[area]):
            return point, area
        inside = self.holds(area, points[point])
        return point[inside], area[inside]

    def depth(self, which: Ints, starts: Floats, ends: Floats) -> Floats:
        """How many inches of each line lie in the matching area. The three broadcast."""
        start, end = self._local(which, starts), self._local(which, ends)
        spans = [np.where(a == b, 1e-12, b - a) for a, b in zip(start, end, strict=True)]
        enter, leave = np.zeros(()), np.ones(())
        for origin, span in zip(start, spans, strict=True):
            first, second = (-1 - origin) / span, (1 - origin) / span
            enter = np.maximum(enter, np.minimum(first, second))
            leave = np.minimum(leave, np.maximum(first, second))

        (x, y, _), (east, north, _) = start, spans
        pace = east * east + north * north
        middle = -(x * east + y * north) / pace
        half_chord = np.sqrt(np.maximum(middle * middle - (x * x + y * y - 1) / pace, 0))
        oval = self._oval[which]
        enter = np.where(oval, np.maximum(enter, middle - half_chord), enter)
        leave = np.where(oval, np.minimum(leave, middle + half_chord), leave)
        share = np.maximum(leave - enter, 0)
        if self._holes.size:
            share = share - self._in_holes(which, starts, ends, enter, enter + share)
        return share * lengths(ends - starts)

    def _in_holes(
        self, which: Ints, starts: Floats, ends: Floats, enter: Floats, leave: Floats
    ) -> Floats:
        """The share of each line that is in any hole, between two shares of the way along it."""
        holes, span = self._holes[which], (ends - starts)[..., None, :2]
        offset, pace = holes[..., :2] - starts[..., None, :2], (span * span).sum(-1) + 1e-12
        middle = (offset * span).sum(-1) / pace
        inside = middle * middle - ((offset * offset).sum(-1) - holes[..., 2] ** 2) / pace
        half = np.sqrt(np.maximum(inside, 0)) * (holes[..., 2] > 0)
        # With starts and ends each in order, a hole counts from where the last one ended.
        first, last = (
            np.sort(end.clip(enter[..., None], leave[..., None]))
            for end in (middle - half, middle + half)
        )
        first[..., 1:] = np.maximum(first[..., 1:], last[..., :-1])
        return np.maximum(last - first, 0).sum(axis=-1)

    def _local(self, which: Ints | int, points: Floats) -> tuple[Floats, Floats, Floats]:
        offset, half = points - self.centre[which], self._half[which]
        east, north, sin, cos = offset[..., 0], offset[..., 1], self._sin[which], self._cos[which]
        return (
            (east * cos - north * sin) / half[..., 0],
            (east * sin + north * cos) / half[..., 1],
            offset[..., 2] / half[..., 2],
        )
