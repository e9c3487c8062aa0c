"""A coarse, closed solid from any heap of triangles.

The rules tell inside from outside by which way a face looks, and real files have holes, faces
turned the wrong way and shells within shells. So air is poured in from outside, over a grid whose
edges the triangles cut, and the solid is whatever stays dry. Its surface is then drawn back onto
the triangles (dual contouring), which keeps floors level and doorways their full width.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from engine.table.solids import Solids
from models.geometry import Bools, Floats, Ints, cross, lengths, unit
from models.imported.likeness import Likeness, Skin
from models.imported.sculpture import CENTRED, MOST_TRIANGLES, Solid
from models.mesh import EMPTY
from scenarios.importing.thinning import simplified, texels

NODES, SQUARES = 400_000, 24_000  # the most in the grid, and about the most on the surface
LEAST_CELLS, MOST_CELLS = 6, 600  # along a side
# Where the box starts, in cells. The odd figures keep the grid's lines off a mesh's own planes.
MARGIN = np.array([2.487, 2.521, 0.509])
SEEPAGE = 8  # cells that air goes along a crack
TOLERANCE = 0.8  # cells that the solid may stray from the surface
BUDGETS = (4000, 2800, 2000, 1400, 1000, 700, 500, 350, 250, 170, 120)
TABLE_BUDGET = 32_000  # for a whole table, whose small things a tolerance by area would lose
BEHIND = np.array([0.02, 0.013, 1])  # a sheet is thickened away from this, so a floor stays put
AXES = np.eye(3)


def cast(likeness: Likeness, size: Floats, most: int = BUDGETS[0]) -> Solid | None:
    """With as few triangles as keep to the tolerance. None if it is all threads and specks."""
    skins = likeness.sized(tuple(size))
    area = sum(_areas(skin.points, skin.faces).sum() for skin in skins)
    share = most / BUDGETS[0]
    cell = max(np.cbrt(size.prod() / NODES / max(share, 1)), np.sqrt(area / SQUARES / share))
    while True:
        cells = np.ceil(size / cell).clip(LEAST_CELLS, MOST_CELLS)
        gridded = [replace(s, points=(s.points + CENTRED) * cells + MARGIN) for s in likeness.near]
        rays = _rays(*((skin.points, skin.faces) for skin in gridded))
        dry = _dry(rays, tuple(int(count) for count in cells + np.array([6, 6, 4])))
        if not dry.any():
            return None
        points, faces = _fewest(*_surface(rays, dry), most)
        if len(faces) <= min(2 * max(most, BUDGETS[0]), MOST_TRIANGLES):
            break
        cell *= 1.5
    colours = _colours(gridded, points[faces].mean(axis=1)) if likeness.painted else None
    points[points[:, 2] < MARGIN[2] + 0.2, 2] = 0
    return Solid(((points - MARGIN) / cells).clip(0, 1) - CENTRED, faces, colours)


def _rays(*meshes: tuple[Floats, Ints]) -> Solids:
    return Solids([replace(EMPTY, vertices=points, faces=faces) for points, faces in meshes])


def _spans(points: Floats, faces: Ints) -> Floats:
    a, b, c = points[faces.T]
    return cross(b - a, c - a)


def _areas(points: Floats, faces: Ints) -> Floats:
    return lengths(_spans(points, faces)) / 2


def _ends(axis: int) -> tuple[tuple[slice, ...], tuple[slice, ...]]:
    """What picks the lower and the upper node of each edge along an axis."""
    whole = (slice(None),) * axis
    return (*whole, slice(None, -1)), (*whole, slice(1, None))


def _cuts(rays: Solids, shape: tuple[int, ...], axis: int) -> tuple[Ints, Floats]:
    """For each edge: 0 if it is whole, else the sign of the end behind the cut.

    And for each line that meets the mesh, whether it met the front of a face.
    """
    cuts = np.zeros(shape, np.int8)
    starts = np.argwhere(np.ones([1 if each == axis else n for each, n in enumerate(shape)]))
    fronts = None
    while len(starts):
        hits = rays.first_hits(starts.astype(float), AXES[axis])
        met = hits.mesh >= 0
        starts, normals = starts[met], hits.normal[met]
        fronts = normals[:, axis] < 0 if fronts is None else fronts
        starts[:, axis] += hits.distance[met].astype(int)
        cuts[*starts.T] = np.where(normals[:, axis] * (normals @ BEHIND) > 0, -1, 1)
        starts[:, axis] += 1
    return cuts[_ends(axis)[0]], np.asarray(fronts, float)


def _dry(rays: Solids, shape: tuple[int, ...]) -> Bools:
    """The nodes inside the solid. The lowest layer is under the ground, which lets no air by."""
    cuts, fronts = zip(*(_cuts(rays, shape, axis) for axis in range(3)), strict=True)
    cuts[2][:, :, 0] = 0
    beside = np.zeros(shape, bool)
    for axis, end in product(range(3), range(2)):
        beside[_ends(axis)[end]] |= cuts[axis] != 0
    free = ~beside
    free[:, :, 0] = False
    # Air is first kept clear of every face, so that it cannot get in through a pinhole.
    regions, _ = ndimage.label(free)
    is_air = _rooms(rays, regions, inside_out=np.concatenate([*fronts, [1]]).mean() < 0.5)
    air = is_air[regions]
    for _, axis in product(range(SEEPAGE), range(3)):
        (low, high), whole = _ends(axis), cuts[axis] == 0
        air[low] |= air[high] & whole & beside[low]
        air[high] |= air[low] & whole & beside[high]
    dry = ~air
    dry[:, :, 0] = False
    return dry | _sheets(cuts, air, dry)


def _rooms(rays: Solids, regions: Ints, inside_out: bool) -> Bools:
    """Which regions are air: the outside, and any sealed one whose walls all face into it."""
    outside, count = regions[0, 0, -1], regions.max() + 1
    sealed = np.argwhere((regions > 0) & (regions != outside))
    probes = sealed[np.linspace(0, len(sealed) - 1, min(len(sealed), 2000)).astype(int)]
    facing = np.zeros(len(probes))
    for direction in (*AXES, *-AXES):
        facing -= np.sign(rays.first_hits(probes.astype(float), direction).normal @ direction)
    owners = regions[*probes.T]
    votes = np.bincount(owners, -facing if inside_out else facing, count)
    is_air = votes > 4.5 * np.maximum(np.bincount(owners, minlength=count), 3)
    is_air[outside] = True
    return is_air


def _sheets(cuts: Sequence[Ints], air: Bools, dry: Bools) -> Bools:
    """The nodes that give body to whatever is thinner than a cell."""
    behind = np.zeros(air.shape, bool)
    for axis, cut in enumerate(cuts):
        low, high = _ends(axis)
        thin = air[low] & air[high]
        behind[low] |= thin & (cut < 0)
        behind[high] |= thin & (cut > 0)
    # An edge that only clips the corner of something thick is no sheet, unless it joins one.
    clear = behind & ~ndimage.maximum_filter(dry, 3)
    return behind & ndimage.maximum_filter(clear, 5)


def _surface(rays: Solids, dry: Bools) -> tuple[Floats, Ints]:
    """A square across each edge from air to solid, with a corner in each of its four cells."""
    squares, places, planes = [], [], []
    for axis in range(3):
        low, high = _ends(axis)
        edges = np.argwhere(dry[low] != dry[high])
        rising = dry[*edges.T]  # the air is at the upper end
        starts = edges + np.outer(rising, AXES[axis])
        inwards = np.outer(np.where(rising, -1.0, 1.0), AXES[axis])
        hits = rays.first_hits(starts, inwards, 1.0)
        sole = starts[:, 2] == 0
        met = (hits.mesh >= 0) & ~sole
        depths = np.where(met, hits.distance, np.where(sole, MARGIN[2], 0.8))
        places.append(starts + inwards * depths[:, None])
        planes.append(np.where(met[:, None], unit(hits.normal.astype(float)), inwards))
        u, v = AXES[[(axis + 1) % 3, (axis + 2) % 3]].astype(int)
        around = np.ravel_multi_index((edges[:, None] - [u + v, v, 0 * u, u]).T, dry.shape).T
        squares.append(np.where(rising[:, None], around, around[:, ::-1]))
    cells, corners = np.unique(np.concatenate(squares), return_inverse=True)
    lows = np.stack(np.unravel_index(cells, dry.shape), axis=1)
    points = _meeting(corners.reshape(-1, 4), np.concatenate(places), np.concatenate(planes))
    faces = corners.reshape(-1, 4)[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    return points.clip(lows - 0.1, lows + 1.1), faces


def _meeting(corners: Ints, places: Floats, normals: Floats) -> Floats:
    """For each cell, the point nearest to the planes that cross its edges."""

    def summed(values: Floats) -> Floats:
        columns = values.reshape(len(values), -1).T
        sums = [np.bincount(corners.ravel(), column.repeat(4)) for column in columns]
        return np.stack(sums, axis=1, dtype=float).reshape(-1, *values.shape[1:])

    # A faint pull towards the crossings themselves settles it where the planes are parallel.
    weights = normals[:, :, None] * normals[:, None] + 0.003 * AXES
    return np.linalg.solve(summed(weights), summed(weights @ places[..., None]))[..., 0]


def _fewest(points: Floats, faces: Ints, most: int) -> tuple[Floats, Ints]:
    probes = faces[:: max(len(faces) // 4000, 1)]
    middles, reach = points[probes].mean(axis=1), unit(_spans(points, probes)) * TOLERANCE
    best = simplified(points, faces, most)
    for budget in (each for each in BUDGETS if each < most <= BUDGETS[0]):
        fewer = simplified(*best, budget)
        if _rays(fewer).blocked(middles - reach, middles + reach).mean() < 0.995:
            break
        best = fewer
    return best


def _colours(skins: Sequence[Skin], middles: Floats) -> Floats:
    """Of the likeness near each point, to 32 levels."""
    draw, places, colours = np.random.RandomState(0), [], []
    areas = [_areas(skin.points, skin.faces) + 1e-12 for skin in skins]
    for skin, area in zip(skins, areas, strict=True):
        count = int(20_000 * area.sum() / sum(each.sum() for each in areas)) + 4
        faces = skin.faces[draw.choice(len(area), count, p=area / area.sum())]
        shares = draw.dirichlet((1, 1, 1), count)[..., None]
        places.append((skin.points[faces] * shares).sum(axis=1))
        colours.append((skin.colours[faces] * shares).sum(axis=1))
        if skin.picture is not None and skin.uvs is not None:
            colours[-1] *= texels(skin.picture, (skin.uvs[faces] * shares).sum(axis=1))
    nearest = KDTree(np.concatenate(places)).query(middles, 3)[1]
    return np.rint(np.median(np.concatenate(colours)[nearest], axis=1).clip(0, 1) * 31) / 31
