"""Meshes with their tops taken off, for the floor cutaway."""

from dataclasses import replace

import numpy as np

from models.geometry import Bools, Floats
from models.heightfield import Heightfield
from models.mesh import EMPTY, Finish, Mesh, join
from models.terrain.piece import Shape

WALL_KEPT = 2.0  # inches of wall left standing on the highest storey that is kept
UNDER_FLOOR = 0.45  # the cut stays this far under the next floor, to miss its thickness
UNDERGROWTH = 1.2
CUT_COLOUR = (0.23, 0.21, 0.2)


def cut_height(shape: Shape, storeys: int | None) -> float:
    """The height above which this piece is hidden. Infinite if all of it is drawn."""
    if storeys is None or storeys >= len(shape.floors):
        return np.inf
    height = min(shape.floors[storeys - 1] + WALL_KEPT, shape.floors[storeys] - UNDER_FLOOR)
    return height + 0.0037  # off the round numbers at which faces lie


def cut_away(shape: Shape, storeys: int | None, ground: Heightfield | None) -> Mesh:
    """What is drawn solid of a piece when only so many storeys are kept, but for its guise."""
    solid, ornament = shape.solid, shape.ornament
    if storeys is not None:
        ornament = replace(ornament, faces=ornament.faces[~in_canopy(shape, ground)])
    height = cut_height(shape, storeys)
    if height == np.inf:
        return join([EMPTY if shape.guise else solid, ornament])
    solid, outline = below(solid, height)
    return join(
        [EMPTY if shape.guise else solid, _cap(outline, height), below(ornament, height)[0]]
    )


def in_canopy(shape: Shape, ground: Heightfield | None) -> Bools:
    """Which triangles of the ornament are leaves over the heads of models in a wood."""
    mesh = shape.ornament
    above = mesh.vertices[:, 2] - (ground.height_at(mesh.vertices) if ground else 0)
    canopy = (mesh.finishes == Finish.FOLIAGE) & (above > UNDERGROWTH)
    return canopy[mesh.faces].any(axis=1) & shape.is_wooded


def below(mesh: Mesh, height: float) -> tuple[Mesh, Floats]:
    """The part of a mesh under `height`, and the (n, 2, 2) line segments where it was cut."""
    over = (mesh.vertices[:, 2] > height)[mesh.faces]
    count = over.sum(axis=1)
    crossing = (count == 1) | (count == 2)
    tip_is_over = count[crossing] == 1
    # Turn each cut triangle so that its tip, the corner alone on its side, comes first.
    first = (over[crossing] == tip_is_over[:, None]).argmax(axis=1)
    turned = np.take_along_axis(mesh.faces[crossing], (first[:, None] + np.arange(3)) % 3, axis=1)
    tip, others = turned[:, :1], turned[:, 1:]
    z = mesh.vertices[:, 2]
    share = ((height - z[tip]) / (z[others] - z[tip]))[..., None]

    def extended(values: Floats) -> Floats:
        return np.concatenate([values, *(values[tip] + (values[others] - values[tip]) * share)])

    left, right = (len(z) + np.arange(others.size).reshape(-1, 2)).T
    faces = [
        mesh.faces[count == 0],
        np.column_stack([tip, left, right])[~tip_is_over],
        np.column_stack([left, others])[tip_is_over],
        np.column_stack([left, others[:, 1], right])[tip_is_over],
    ]
    vertices = extended(mesh.vertices)
    finishes = np.concatenate([mesh.finishes, mesh.finishes[others].ravel()])
    kept = Mesh(
        vertices,
        np.concatenate(faces),
        extended(mesh.normals),
        extended(mesh.colours),
        finishes,
    )
    return kept, vertices[len(z) :, :2].reshape(-1, 2, 2)


def _cap(outline: Floats, height: float) -> Mesh:
    """A level face over the cut, so that walls do not look hollow."""
    if not len(outline):
        return EMPTY
    import shapely  # only a cutaway needs it

    edges = shapely.union_all(shapely.linestrings(outline), grid_size=1e-4)
    triangles = shapely.constrained_delaunay_triangles(shapely.build_area(edges))
    corners = shapely.get_coordinates(shapely.orient_polygons(triangles)).reshape(-1, 4, 2)
    plan = corners[:, :3].reshape(-1, 2)
    count = len(plan)
    return Mesh(
        np.column_stack([plan, np.full(count, height)]),
        np.arange(count).reshape(-1, 3),
        np.tile([0.0, 0.0, 1.0], (count, 1)),
        np.tile(CUT_COLOUR, (count, 1)),
        np.full(count, Finish.CONCRETE),
    )
