"""Taking a bite out of a piece that has been built already."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from manifold3d import Error, Manifold, Mesh64

from models.geometry import Bools, Floats, unit
from models.heightfield import Heightfield
from models.mesh import EMPTY, Mesh
from models.terrain.craft.bench import fuse
from models.terrain.craft.paints import Paint
from models.terrain.piece import Shape

ROOTED = 0.15  # inches from the ground, or from a piece's own foot, within which a part stands
CLINGING = 0.4  # how far ornament stands out from the solid that it is fixed to


def bitten(
    shape: Shape, hole: Manifold, inside: Callable[[Floats], Bools], ground: Heightfield, raw: Paint
) -> Shape:
    """The cut faces are painted `raw`. Whatever the bite leaves in mid-air goes too."""
    loose = inside(shape.ornament.vertices)
    solid, fallen = _cut(shape.solid, hole, inside, ground, raw)
    for box in fallen:
        points = shape.ornament.vertices
        loose |= ((points > box[0] - CLINGING) & (points < box[1] + CLINGING)).all(axis=1)
    ways = (way for way in shape.ways if not inside(np.linspace(way.foot, way.top, 8)).any())
    return replace(shape, solid=solid, ornament=shape.ornament.without(loose), ways=tuple(ways))


def _cut(
    mesh: Mesh, hole: Manifold, inside: Callable[[Floats], Bools], ground: Heightfield, raw: Paint
) -> tuple[Mesh, list[Floats]]:
    """What still stands, and the boxes round the parts that do not."""
    if not len(mesh.faces):
        return mesh, []
    body = _body(mesh)
    if body.status() != Error.NoError:  # an imported mesh may enclose nothing to cut
        return mesh.without(inside(mesh.vertices)), []
    foot, standing, fallen = mesh.vertices[:, 2].min(), [], []
    for part in (body - hole).decompose():
        points = np.array(part.to_mesh64().vert_properties)[:, :3]
        if (points[:, 2] < np.maximum(ground.height_at(points), foot) + ROOTED).any():
            standing.append(part)
        else:
            fallen.append(np.reshape(part.bounding_box(), (2, 3)))
    return _painted(fuse(standing), raw) if standing else EMPTY, fallen


def _body(mesh: Mesh) -> Manifold:
    """Vertices that were split for shading are told to hold together."""
    _, first, same = np.unique(mesh.vertices, axis=0, return_index=True, return_inverse=True)
    onto = first[same.ravel()].astype(np.uint64)
    split = np.flatnonzero(onto != np.arange(len(onto))).astype(np.uint64)
    properties = np.column_stack([mesh.vertices, mesh.normals, mesh.colours, mesh.finishes])
    faces = np.array(mesh.faces, np.uint64, order="C")
    return Manifold(Mesh64(np.array(properties, order="C"), faces, split, onto[split]))


def _painted(body: Manifold, raw: Paint) -> Mesh:
    """The faces that a cut has made are those with no normal yet."""
    found = body.to_mesh64()
    properties, faces = np.array(found.vert_properties), np.array(found.tri_verts, int)
    corners = properties[faces]
    new = ~corners[..., 3:6].any(axis=(1, 2))
    outward = np.cross(*(corners[new, 1:, :3] - corners[new, :1, :3]).swapaxes(0, 1))
    corners[new, :, 3:6] = unit(outward)[:, None]
    corners[new, :, 6:] = (*raw.colour, raw.finish)
    flat = corners.reshape(-1, 10)
    finishes = np.rint(flat[:, 9]).astype(int)
    return Mesh(
        flat[:, :3], np.arange(len(flat)).reshape(-1, 3), flat[:, 3:6], flat[:, 6:9], finishes
    )
