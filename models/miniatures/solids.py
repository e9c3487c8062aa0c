"""The solids that parts are made of, each as finely cut as its level of detail deserves."""

import itertools
import math
from functools import cache
from typing import NamedTuple

import numpy as np
from manifold3d import triangulate

from models.geometry import Floats, Ints, Point, cross, lengths, unit

CREASE = math.cos(math.radians(48))  # a lathe's profile is smooth up to this bend
GENTLE = math.cos(math.radians(17))  # a slighter bend needs no rounding
FEW_SIDES = 9
LIP = 0.75  # millimetres: a crisp band narrower than this is an edge, and is highlighted


class Cut(NamedTuple):
    """How finely solids are cut at one level of detail. Lengths are millimetres."""

    least_sides: float
    extra_sides: float  # added for a radius of 1, and growing a little slower than the radius
    tolerance: float  # how far an outline may stray
    bevel_from: float  # anything narrower has plain edges
    cap_from: float  # a thinner tube has open ends


CUTS = (Cut(3.8, 3.9, 0.03, 1.7, 0), Cut(2.7, 1.5, 0.4, 14, 1.9), Cut(2.4, 1.0, 1.1, math.inf, 4))


class Solid(NamedTuple):
    vertices: Floats
    normals: Floats
    faces: Ints
    relief: Floats


def side_count(radius: float, cut: Cut) -> int:
    return max(3, round(cut.least_sides + cut.extra_sides * radius**0.75))


def simplified(line: Floats, tolerance: float) -> Floats:
    """A polyline in any number of dimensions, less the points that barely bend it."""
    if len(line) <= 2:
        return line
    along, offsets = unit(line[-1] - line[0]), line[1:-1] - line[0]
    strays = lengths(offsets - np.outer(offsets @ along, along))
    worst = int(strays.argmax()) + 1
    if strays[worst - 1] < tolerance:
        return line[[0, -1]]
    before, after = simplified(line[: worst + 1], tolerance), simplified(line[worst:], tolerance)
    return np.concatenate([before[:-1], after])


@cache
def _circle(sides: int) -> Floats:
    """Turned so that a flat, not a corner, faces forward when the count is even."""
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides - np.pi / 2
    # With few sides, corners must stand proud of the circle or the shape would look starved.
    swell = math.pi / sides / math.sin(math.pi / sides) if sides < FEW_SIDES else 1
    return np.column_stack([np.cos(angles), np.sin(angles)]) * swell


@cache
def _band(sides: int) -> Ints:
    """The triangles between two rings: [0] have an edge on the first, [1] on the second."""
    this = np.arange(sides)
    after = (this + 1) % sides
    halves = [[this, after, after + sides], [this, after + sides, this + sides]]
    return np.array(halves).transpose(0, 2, 1)


def _sweep(
    centres: Floats, axes: Floats, radii: Floats, slopes: Floats, relief: Floats, sides: int
) -> Solid:
    """Joins rings. `axes` are (k, 3, 3), the last along the sweep; `slopes` are [out, along]."""
    spokes = _circle(sides) @ axes[:, :2]
    vertices = centres[:, None] + spokes * radii[:, None, None]
    normals = spokes * slopes[:, :1, None] + (axes[:, 2] * slopes[:, 1:])[:, None]
    # A crease repeats its ring, and the tip of a spike has no width: neither makes triangles.
    apart = lengths(centres[1:] - centres[:-1]) + abs(radii[1:] - radii[:-1]) > 1e-9
    ring, half = np.nonzero(np.column_stack([radii[:-1], radii[1:]]) * apart[:, None] > 1e-9)
    faces = _band(sides)[half] + (ring * sides)[:, None, None]
    return Solid(
        vertices.reshape(-1, 3), normals.reshape(-1, 3), faces.reshape(-1, 3), relief.repeat(sides)
    )


def _revolve(rings: Floats, sides: int) -> Solid:
    """Each ring is its radius, height, normal outward, normal upward and relief."""
    axes = np.broadcast_to(np.eye(3), (len(rings), 3, 3))
    return _sweep(rings[:, 1:2] * axes[:, 2], axes, rings[:, 0], rings[:, 2:4], rings[:, 4], sides)


def _rounded(profile: Floats) -> Floats:
    """Cuts the corner off each gentle bend between long bands."""
    points = [profile[0]]
    for before, corner, after in zip(profile, profile[1:], profile[2:], strict=False):
        lead, trail = math.dist(before, corner), math.dist(corner, after)
        bend = (corner - before) @ (after - corner) / (lead * trail)
        if CREASE < bend < GENTLE and min(lead, trail) > 1.2:
            bulge = (corner - (before + after) / 2) / 8
            points += [corner + (end - corner) / 4 + bulge for end in (before, after)]
        else:
            points.append(corner)
    return np.array([*points, profile[-1]])


def _profile_for(profile: Floats, cut: Cut) -> Floats:
    """Smoother close up, and simpler but no thinner from afar."""
    if cut is CUTS[0]:
        return _rounded(profile)
    plain = simplified(profile, min(cut.tolerance, float(np.ptp(profile[:, 1])) / 2))
    side_view, plain_view = (np.trapezoid(*line.T) for line in (profile, plain))
    if plain_view <= 0:
        return profile
    fattened = plain[:, 0] * max(side_view / plain_view, 1)
    return np.column_stack([np.minimum(fattened, profile[:, 0].max()), plain[:, 1]])


def lathe(profile: Floats, sides: int | None, cut: Cut) -> Solid:
    """A profile of [radius, height] from the bottom up, spun about z."""
    radius = float(profile[:, 0].max())
    profile = _profile_for(profile, cut)
    steps = profile[1:] - profile[:-1]
    normals, widths = unit(steps[:, ::-1] * (1, -1)), lengths(steps)
    crisp = [True, *((normals[1:] * normals[:-1]).sum(1) < CREASE), True]
    hollow = [False, *((normals[:-1] * steps[1:]).sum(1) > 0), False]
    rings = []
    for band, normal in enumerate(normals):
        lip = widths[band] < LIP and not (hollow[band] or hollow[band + 1])
        for end in (band, band + 1):
            if crisp[end]:
                rings.append([*profile[end], *normal, -0.8 if hollow[end] else 0.7 * lip])
            elif end > band:
                rings.append([*profile[end], *unit(normal + normals[end]), -0.5 * hollow[end]])
    return _revolve(np.array(rings), sides or side_count(radius, cut))


@cache
def sphere(sides: int) -> Solid:
    """Of radius 1."""
    angles = np.linspace(-np.pi / 2, np.pi / 2, max(3, round(sides * 0.45)) + 1)
    out, up = np.cos(angles).round(9), np.sin(angles)
    return _revolve(np.column_stack([out, up, out, up, np.zeros_like(up)]), sides)


def _curved(path: Floats) -> Floats:
    """Twice the points, on a smooth curve through the given ones."""
    padded = np.concatenate([2 * path[:1] - path[1:2], path, 2 * path[-1:] - path[-2:-1]])
    curve = path.repeat(2, axis=0)[:-1]
    curve[1::2] = (9 * (padded[1:-2] + padded[2:-1]) - padded[:-3] - padded[3:]) / 16
    curve[:, 3] = np.maximum(curve[:, 3], 0)
    return curve


def tube(path: Floats, sides: int | None, cut: Cut) -> Solid:
    """A limb, barrel, horn or cable through points of [x, y, z, radius]."""
    radius = float(path[:, 3].max())
    if len(path) > 2:
        path = simplified(_curved(path), min(max(cut.tolerance, 0.1), radius * 0.7))
    steps = path[1:] - path[:-1]
    steps = steps / lengths(steps[:, :3])[:, None]
    headings = np.concatenate([steps[:1], (steps[1:] + steps[:-1]) / 2, steps[-1:]])
    along = unit(headings[:, :3])
    # The axis that the path runs along least keeps the rings from twisting.
    across = unit(cross(np.eye(3)[abs(along).max(0).argmin()], along))
    axes = np.stack([across, cross(along, across), along], axis=1)
    slopes = unit(np.column_stack([np.ones(len(path)), -headings[:, 3]]))
    relief = np.where(path[:, 3] > 0, 0.0, 0.9)
    relief[0] = -0.5
    rings = np.column_stack([path, slopes, relief])
    order = list(range(len(path)))
    if path[0, 3] > cut.cap_from:
        cap = [[*path[0, :3], reach, 0, -1, -0.5] for reach in (0, path[0, 3])]
        rings, order = np.concatenate([cap, rings]), [0, 0, *order]
    if path[-1, 3] > cut.cap_from:
        cap = [[*path[-1, :3], reach, 0, 1, 0] for reach in (path[-1, 3], 0)]
        rings, order = np.concatenate([rings, cap]), [*order, -1, -1]
    sides = sides or side_count(radius, cut)
    return _sweep(rings[:, :3], axes[order], rings[:, 3], rings[:, 4:6], rings[:, 6], sides)


class Facets(NamedTuple):
    corners: Ints  # for each vertex, the corner that it copies
    faces: Ints
    relief: Floats


def _faceted(corners: Floats, facets: Facets) -> Solid:
    """Flat shading: each facet has vertices of its own."""
    vertices = corners[facets.corners]
    a, b, c = vertices[facets.faces.T]
    normals = np.zeros_like(vertices)
    np.add.at(normals, facets.faces, cross(b - a, c - a)[:, None])
    return Solid(vertices, unit(normals), facets.faces, facets.relief)


def softened(solid: Solid) -> Solid:
    """Shaded as if its corners were round, for flesh and cloth."""
    _, firsts, corner = np.unique(solid.vertices, axis=0, return_index=True, return_inverse=True)
    normals = np.zeros((len(firsts), 3))
    np.add.at(normals, corner.ravel(), solid.normals)
    faces = corner.ravel()[solid.faces]
    return Solid(solid.vertices[firsts], unit(normals), faces, np.zeros(len(firsts)))


@cache
def _slab_facets(count: int, fill: tuple[tuple[int, int, int], ...], bevelled: bool) -> Facets:
    """Facets over rings of `count` corners each: two rings, or four if bevelled."""
    rings = 4 if bevelled else 2
    corners = [*range(count), *range((rings - 1) * count, rings * count)]
    faces = [(c, b, a) for a, b, c in fill] + [
        (a + count, b + count, c + count) for a, b, c in fill
    ]
    relief = [0.0] * len(corners)
    for ring, this in itertools.product(range(rings - 1), range(count)):
        after, first = (this + 1) % count, len(corners)
        corners += [ring * count + corner for corner in (this, after, after + count, this + count)]
        faces += [(first, first + 1, first + 2), (first, first + 2, first + 3)]
        relief += [float(bevelled and ring != 1)] * 4
    return Facets(np.array(corners), np.array(faces), np.array(relief))


def _bevel(extent: Floats, asked: float | None, cut: Cut) -> float:
    thinnest, width, _ = sorted(extent.tolist())
    if width < cut.bevel_from:
        return 0
    return min(0.16 + 0.028 * width, 0.3 * thinnest, 0.8) if asked is None else asked


def plate(outline: Floats, thickness: float, bevel: float | None, cut: Cut) -> Solid:
    """An outline of [y, z], seen from the side and given thickness along x."""
    extent = np.ptp(outline, axis=0)
    closed = np.concatenate([outline, outline[:1]])
    outline = simplified(closed, min(cut.tolerance, extent.min() / 4))[:-1]
    following = np.roll(outline, -1, axis=0)
    if (outline[:, 0] * following[:, 1] - outline[:, 1] * following[:, 0]).sum() < 0:
        outline, following = following[::-1], outline[::-1]
    half, bevel = thickness / 2, _bevel(np.append(extent, thickness), bevel, cut)
    rings = [(-half, outline), (half, outline)]
    if bevel:
        inward = unit((following - outline)[:, ::-1] * (-1, 1))
        before = np.roll(inward, 1, axis=0)
        mitres = (inward + before) / np.maximum(1 + (inward * before).sum(1), 0.25)[:, None]
        face, shoulder = outline + mitres * bevel, max(half - bevel, half / 5)
        rings = [(-half, face), (-shoulder, outline), (shoulder, outline), (half, face)]
    corners = np.concatenate([np.column_stack([np.full(len(ring), x), ring]) for x, ring in rings])
    fill = tuple(map(tuple, triangulate([np.array(outline)]).tolist()))
    return _faceted(corners, _slab_facets(len(outline), fill, bevel > 0))


@cache
def _box_facets(bevelled: bool) -> tuple[Floats, Floats, Facets]:
    """The corners of a box of half-size 1, the way that a bevel moves each, and its facets."""
    signs = np.array(list(itertools.product((-1.0, 1.0), repeat=3))).repeat(3, axis=0)
    insets = signs * (np.tile(np.eye(3), (8, 1)) - 1)
    points = signs + insets / 4
    corners: list[int] = []
    faces, relief = [], []
    for outward in np.array(list(itertools.product((-1.0, 0.0, 1.0), repeat=3))):
        axes_faced = abs(outward).sum()
        if axes_faced == 1 or (bevelled and axes_faced):
            heights = points @ outward
            facet = np.flatnonzero(heights > heights.max() - 1e-6)
            spokes = points[facet] - points[facet].mean(0)
            angles = np.arctan2(spokes @ cross(outward, spokes[0]), spokes @ spokes[0])
            first = len(corners)
            corners += facet[angles.argsort()].tolist()
            faces += [(first, fan, fan + 1) for fan in range(first + 1, len(corners) - 1)]
            relief += [float(axes_faced > 1)] * len(facet)
    return signs, insets, Facets(np.array(corners), np.array(faces), np.array(relief))


def box(
    size: Point, taper: tuple[float, float], lean: float, bevel: float | None, cut: Cut
) -> Solid:
    """Centred. The top is `taper` times the bottom across and along, and `lean` further forward."""
    extent = np.array(size)
    bevel = _bevel(extent, bevel, cut)
    signs, insets, facets = _box_facets(bevel > 0)
    corners = signs * extent / 2 + insets * bevel
    rise = corners[:, 2] / size[2] + 0.5
    corners[:, :2] *= 1 + np.outer(rise, np.subtract(taper, 1))
    corners[:, 1] += lean * rise
    return _faceted(corners, facets)
