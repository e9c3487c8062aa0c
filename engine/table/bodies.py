"""Models as the table sees them: upright cylinders on round bases."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from msgspec import Struct

from models.geometry import Bools, Floats, Ints, Point

TOLERANCE = 0.005
"""Inches by which a measurement may be out, since positions are rounded to a thousandth."""


class Body(Struct, frozen=True, order=True):
    radius: float = 0.5  # of the base
    height: float = 1.3  # from the table to the top of the head


class Bodies(Struct, frozen=True, eq=False):
    """Several models as arrays, so that one call measures them all."""

    at: Floats  # (n, 3) the centre of each base
    radius: Floats
    height: Floats

    @classmethod
    def of(cls, points: Sequence[Point] | Floats, bodies: Sequence[Body]) -> Self:
        return cls(
            np.array(points, float).reshape(-1, 3),
            np.array([body.radius for body in bodies]),
            np.array([body.height for body in bodies]),
        )

    @classmethod
    def alike(cls, points: Floats, body: Body) -> Self:
        return cls(points, np.full(len(points), body.radius), np.full(len(points), body.height))

    def __len__(self) -> int:
        return len(self.at)

    def __getitem__(self, which: Ints | Bools | list[int] | slice) -> "Bodies":
        return Bodies(self.at[which], self.radius[which], self.height[which])

    def __add__(self, other: "Bodies") -> "Bodies":
        return Bodies(
            np.concatenate([self.at, other.at]),
            np.concatenate([self.radius, other.radius]),
            np.concatenate([self.height, other.height]),
        )

    @property
    def centre(self) -> Floats:
        return self.at.sum(axis=0) / len(self.at)

    @property
    def key(self) -> bytes:
        """For remembering answers about them."""
        return b"|".join([self.at.tobytes(), self.radius.tobytes(), self.height.tobytes()])

    @property
    def sizes(self) -> set[Body]:
        return set(map(Body, self.radius.tolist(), self.height.tolist()))

    def sized(self, body: Body) -> Bools:
        return (self.radius == body.radius) & (self.height == body.height)

    def moved_to(self, points: Floats) -> "Bodies":
        return Bodies(points, self.radius, self.height)

    def level_gaps(self, others: "Bodies") -> Floats:
        """(n, m) gaps between bases seen from above; negative where they overlap."""
        gaps = self.at[:, 0, None] - others.at[:, 0]
        north = self.at[:, 1, None] - others.at[:, 1]
        gaps *= gaps  # in place, as these may be thousands of points
        north *= north
        gaps += north
        np.sqrt(gaps, out=gaps)
        gaps -= self.radius[:, None]
        gaps -= others.radius
        return gaps

    def air_between(self, others: "Bodies") -> Floats:
        """(n, m) heights from the lower head to the upper base; negative where they are abreast."""
        rise = others.at[:, 2] - self.at[:, 2, None]
        return np.maximum(rise - self.height[:, None], -rise - others.height)

    def gaps(self, others: "Bodies") -> Floats:
        """(n, m) distances between the nearest base edges, in 3D. Ranges are measured so."""
        return _slant(self.level_gaps(others), self.at[:, 2, None] - others.at[:, 2])

    def body_gaps(self, others: "Bodies") -> Floats:
        """(n, m) distances between the nearest parts of the bodies, so a squad can span floors."""
        return _slant(self.level_gaps(others), np.maximum(self.air_between(others), 0))

    def overlaps(self, others: "Bodies") -> Bools:
        """(n, m) whether two bodies share space."""
        close = self.level_gaps(others) < -TOLERANCE
        return close & (self.air_between(others) < 0) if close.any() else close

    def near(self, points: Floats, distance: float) -> "Bodies":
        """Those whose bases could be within `distance` of any of the points."""
        return self[self.around(points, distance)]

    def around(self, points: Floats, distance: float) -> Bools:
        """Which of them are `near`."""
        (x, y), (east, north) = points.T[:2], self.at.T[:2]
        beside = np.maximum(x.min(initial=np.inf) - east, east - x.max(initial=-np.inf))
        beyond = np.maximum(y.min(initial=np.inf) - north, north - y.max(initial=-np.inf))
        return np.maximum(beside, beyond) <= distance + self.radius

    def groups(self, coherency: float) -> list[list[int]]:
        """The chains of models that are each within `coherency` of another, largest first."""
        return chains(self.body_gaps(self) <= coherency + TOLERANCE)


def chains(links: Bools) -> list[list[int]]:
    """From (n, n) who is linked to whom: the groups that hang together, largest first."""
    linked, left, groups = links.tolist(), list(range(len(links))), []
    while left:
        group = [left.pop(0)]
        for member in group:
            group += [other for other in left if linked[member][other]]
            left = [other for other in left if not linked[member][other]]
        groups.append(group)
    return sorted(groups, key=len, reverse=True)


def _slant(level: Floats, rise: Floats) -> Floats:
    """It uses up both arrays."""
    np.maximum(level, 0, out=level)
    level *= level
    rise *= rise
    level += rise
    return np.sqrt(level, out=level)


NOBODY = Bodies.of([], [])
