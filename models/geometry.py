"""Array types and the table's compass: z is up, facing 0 looks along +y and 90 along +x."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_] | Any  # numpy types a reduction along an axis as maybe a scalar
Point = tuple[float, float, float]


def rotation(facing: float) -> Floats:
    """Rows are a thing's right, forward and up, so `local @ rotation` is on the table's axes."""
    sin, cos = math.sin(math.radians(facing)), math.cos(math.radians(facing))
    return np.array([[cos, -sin, 0.0], [sin, cos, 0.0], [0.0, 0.0, 1.0]])


def bearing(start: tuple[float, ...], end: tuple[float, ...]) -> float:
    """The facing that looks from `start` to `end`, to a tenth of a degree."""
    return round(math.degrees(math.atan2(end[0] - start[0], end[1] - start[1])), 1) % 360


def turn_between(start: float, end: float) -> float:
    """The shorter way from one facing to another, in degrees clockwise."""
    return (end - start + 180) % 360 - 180


def degrees_apart(first: float, second: float) -> float:
    return abs(turn_between(second, first))


def lengths(vectors: Floats) -> Floats:
    """The length of each vector along the last axis."""
    squares = vectors * vectors
    total = squares[..., 0]
    for axis in range(1, vectors.shape[-1]):  # quicker than a sum along so short an axis
        total = total + squares[..., axis]
    return np.sqrt(total)


def unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(lengths(vectors), 1e-12)[..., None]


def cross(a: Floats, b: Floats) -> Floats:
    """`np.cross`, without the overhead that dominates on small arrays."""
    ahead, behind = (1, 2, 0), (2, 0, 1)
    return a.take(ahead, -1) * b.take(behind, -1) - a.take(behind, -1) * b.take(ahead, -1)


def as_points(array: Floats) -> tuple[Point, ...]:
    """Plain points rounded to 0.001 inch, the precision of everything stored or compared."""
    return tuple(map(tuple, (np.rint(np.multiply(array, 1000.0)) / 1000 + 0.0).tolist()))
