"""Unpainted primitives. Arguments broadcast, so one call makes a whole row of posts or stones."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from manifold3d import triangulate
from numpy.typing import ArrayLike

from models.geometry import Bools, Floats, Ints, cross, unit


def vectors(x: ArrayLike, y: ArrayLike, z: ArrayLike = 0.0) -> Floats:
    """Points of shape (..., 3) from coordinates that broadcast together."""
    points = np.empty((*np.broadcast(x, y, z).shape, 3))
    points[..., 0], points[..., 1], points[..., 2] = x, y, z
    return points


def around(count: int, start: float = 0.0) -> Floats:
    """Evenly spaced level unit vectors, anticlockwise, the first `start` steps from +x."""
    angles = (np.arange(count) + start) * 2 * np.pi / count
    return vectors(np.cos(angles), np.sin(angles))


def stations(length: float, spacing: float) -> Floats:
    """Even marks from one end of a centred length to the other, no further apart than `spacing`."""
    return np.linspace(-length / 2, length / 2, int(np.ceil(length / spacing - 1e-9)) + 1)


def between(marks: Floats) -> Floats:
    return (marks[1:] + marks[:-1]) / 2


def _per_copy(values: ArrayLike) -> Floats:
    return np.asarray(values, float).reshape(-1, 1, 3)


@dataclass(frozen=True, eq=False)
class Form:
    """Copies of one surface. They share their triangles, but each has its own points."""

    points: Floats  # (copies, n, 3)
    faces: Ints  # (m, 3)

    def moved(self, offsets: ArrayLike) -> "Form":
        return Form(self.points + _per_copy(offsets), self.faces)

    def scaled(self, factors: ArrayLike) -> "Form":
        return Form(self.points * _per_copy(factors), self.faces)

    def turned(self, facings: ArrayLike) -> "Form":
        """Turned clockwise about the vertical through the origin."""
        angles = np.radians(facings).reshape(-1, 1)
        sin, cos = np.sin(angles), np.cos(angles)
        x, y, z = np.moveaxis(self.points, -1, 0)
        return Form(vectors(x * cos + y * sin, y * cos - x * sin, z), self.faces)

    def mapped(self, axes: ArrayLike) -> "Form":
        """With x, y and z laid along the three rows of `axes`, which may be a mirror image."""
        matrix = np.asarray(axes, float)
        mirrored = np.linalg.det(matrix) < 0
        return Form(self.points @ matrix, self.faces[:, ::-1] if mirrored else self.faces)


@cache
def _loft_faces(rings: int, sides: int, capped: bool) -> Ints:
    first = np.arange(rings - 1)[:, None] * sides
    here, next_ = first + np.arange(sides), first + (np.arange(sides) + 1) % sides
    skin = np.stack([here, next_, next_ + sides, here, next_ + sides, here + sides], axis=-1)
    fan = np.stack([np.zeros(sides - 2, int), np.arange(1, sides - 1), np.arange(2, sides)], axis=1)
    caps = [fan[:, ::-1], fan + (rings - 1) * sides] if capped else []
    return np.concatenate([skin.reshape(-1, 3), *caps])


def loft(rings: Floats, capped: bool = True) -> Form:
    """A skin over (..., rings, sides, 3) points, each ring anticlockwise seen from the last."""
    count, sides = rings.shape[-3:-1]
    return Form(rings.reshape(-1, count * sides, 3), _loft_faces(count, sides, capped))


_CUBE = loft(vectors([0, 1, 1, 0], [0, 0, 1, 1], [[0], [1]]))


def box(low: ArrayLike, high: ArrayLike) -> Form:
    """Boxes between opposite corners."""
    return _CUBE.scaled(np.abs(np.subtract(high, low))).moved(np.minimum(low, high))


def slab(across: ArrayLike, along: ArrayLike, bottom: ArrayLike, top: ArrayLike) -> Form:
    """Boxes centred over the origin."""
    x, y = np.divide(across, 2), np.divide(along, 2)
    return box(vectors(-x, -y, bottom), vectors(x, y, top))


def tiers(
    across: float, along: float, profile: Sequence[tuple[float, float]], bevel: float = 0.0
) -> Form:
    """A rectangle that steps in and out by (outset, z) pairs, with corners cut off by `bevel`."""
    outset, z = np.array(profile, float).T[..., None]
    x, y = across / 2 + outset, along / 2 + outset
    if not bevel:
        return loft(vectors(x * [-1, 1, 1, -1], y * [-1, -1, 1, 1], z))
    cut = bevel * np.array([0, 1, 1, 0, 0, 1, 1, 0])
    x, y = (x - cut) * [1, 1, -1, -1, -1, -1, 1, 1], (y - bevel + cut) * np.repeat([1, -1], 4)
    return loft(vectors(x, y, z))


def lathe(profile: ArrayLike, sides: int, capped: bool = True) -> Form:
    """(radius, z) pairs, from the bottom up, spun about the vertical."""
    radius, z = np.asarray(profile, float).T[..., None]
    ring = around(sides, 0.5)
    return loft(vectors(radius * ring[:, 0], radius * ring[:, 1], z), capped)


def sweep(section: ArrayLike, xs: Floats) -> Form:
    """A (y, z) outline, anticlockwise and the same or different at each x, drawn along x."""
    outline = np.asarray(section, float)
    return loft(vectors(xs[..., None], outline[..., 0], outline[..., 1]))


def limb(path: Floats, radii: ArrayLike, sides: int = 4, capped: bool = False) -> Form:
    """Tubes through (..., joints, 3) points, with a radius at each joint."""
    heading = unit(path[..., -1:, :] - path[..., :1, :])
    upright = np.abs(heading[..., 2:]) > 0.95
    right = unit(cross(np.where(upright, [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]), heading))
    ring = around(sides, 0.5)
    spokes = ring[:, :1] * right[..., None, :] + ring[:, 1:2] * cross(heading, right)[..., None, :]
    return loft(path[..., None, :] + np.asarray(radii)[..., None, None] * spokes, capped)


def rod(starts: ArrayLike, ends: ArrayLike, radius: float, sides: int = 4) -> Form:
    """Straight bars. Those too thin for an open end to show are left uncapped."""
    path = np.stack(np.broadcast_arrays(np.asarray(starts, float), ends), axis=-2)
    return limb(path, radius, sides, capped=radius > 0.05)


def prism(outlines: Sequence[ArrayLike], bottom: float, top: float) -> Form:
    """Anticlockwise (x, y) outlines, with clockwise holes, raised from `bottom` to `top`."""
    contours = [np.array(outline, float) for outline in outlines]
    lid = np.asarray(triangulate(contours), int)
    flat = np.concatenate(contours)
    count = len(flat)
    here = np.arange(count)
    ends = np.cumsum([len(contour) for contour in contours])
    next_ = here + 1
    next_[ends - 1] = [0, *ends[:-1]]
    skin = np.stack([here, next_, next_ + count, here, next_ + count, here + count], axis=1)
    points = vectors(flat[:, 0], flat[:, 1], [[bottom], [top]]).reshape(1, -1, 3)
    return Form(points, np.concatenate([skin.reshape(-1, 3), lid[:, ::-1], lid + count]))


def plate(outline: ArrayLike, near: float, far: float) -> Form:
    """An anticlockwise (x, z) outline standing upright, from y = `near` to y = `far`."""
    return prism([outline], near, far).mapped(UPRIGHT)


def sheet(grid: Floats) -> Form:
    """One-sided surfaces over (..., rows, columns, 3) points. Rows along x face up."""
    rows, columns = grid.shape[-3:-1]
    near = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).ravel()
    far = near + columns + 1
    faces = np.stack([near, near + 1, far, near, far, far - 1], axis=1).reshape(-1, 3)
    return Form(grid.reshape(-1, rows * columns, 3), faces)


def tiling(across: float, along: float, spacing: float, z: float) -> tuple[Form, Bools]:
    """Level tiles over a centred rectangle, and which of them are a chessboard's dark squares."""
    xs, ys = stations(across, spacing), stations(along, spacing)
    width, length = (np.array([-0.5, 0.5]) * (marks[1] - marks[0] - 0.035) for marks in (xs, ys))
    column, row = np.indices((len(xs) - 1, len(ys) - 1)).reshape(2, -1)
    tile = sheet(vectors(width, length[:, None], z))
    return tile.moved(vectors(between(xs)[column], between(ys)[row])), (column + row) % 2 == 1


def blades(corners: Floats) -> Form:
    """(..., 3, 3) triangles that show from both sides: leaves, grass, reeds."""
    return Form(corners.reshape(-1, 3, 3), np.array([[0, 1, 2], [2, 1, 0]]))


@cache
def ball(fine: bool = False) -> Form:
    """A unit sphere of 20 triangles, or of 80."""
    if not fine:
        waist = np.concatenate([around(5), around(5, 0.5)]) * 0.894
        waist[:, 2] = np.repeat([-0.447, 0.447], 5)
        low, next_ = np.arange(5), (np.arange(5) + 1) % 5
        bands = [
            (low * 0 + 10, next_, low),
            (low, next_, low + 5),
            (next_, next_ + 5, low + 5),
            (low + 5, next_ + 5, low * 0 + 11),
        ]
        faces = np.concatenate([np.stack(band, axis=1) for band in bands])
        return Form(np.concatenate([waist, [[0, 0, -1], [0, 0, 1]]])[None], faces)
    points, faces = ball().points[0], ball().faces
    edges = np.sort(np.stack([faces, np.roll(faces, -1, axis=1)], axis=-1), axis=-1)
    pairs, which = np.unique(edges.reshape(-1, 2), axis=0, return_inverse=True)
    middles = which.reshape(-1, 3) + len(points)
    tips = np.stack([faces, middles, np.roll(middles, 1, axis=1)], axis=-1).reshape(-1, 3)
    points = np.concatenate([points, unit(points[pairs].sum(axis=1))])
    return Form(points[None], np.concatenate([tips, middles]))


def lumps(
    draw: np.random.RandomState, radii: Floats, roughness: float = 0.25, fine: bool = False
) -> Form:
    """Uneven balls with (copies, 3) radii, each turned its own way: stones, bushes, heaps."""
    sphere = ball(fine)
    swell = 1 + draw.uniform(-roughness, roughness, (len(radii), sphere.points.shape[1], 1))
    uneven = Form(sphere.points * swell, sphere.faces)
    return uneven.scaled(radii).turned(draw.uniform(0, 360, len(radii)))


UPRIGHT = ((1, 0, 0), (0, 0, 1), (0, 1, 0))  # stands a flat drawing up, its depth along y
LYING = ((0, 1, 0), (0, 0, 1), (1, 0, 0))  # lays something spun on its side, along x
