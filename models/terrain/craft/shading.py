"""Turns painted triangles into a mesh with normals and weathering."""

from dataclasses import dataclass, replace

import numpy as np

from models.geometry import Bools, Floats, Ints, cross, lengths, unit
from models.mesh import Finish, Mesh
from models.terrain.craft.paints import SNOW

CREASE = 0.6  # the cosine beyond which a rounded surface keeps a sharp edge
GRIME = np.array([0.70, 0.68, 0.62])  # what paint is multiplied by at ground level
GRIME_HEIGHT = 1.2
_UNWEATHERED = (Finish.EARTH, Finish.WATER, Finish.GLOW, Finish.FOLIAGE)


@dataclass(frozen=True, eq=False)
class Coat:
    """Triangles under one paint."""

    points: Floats  # (n, 3)
    faces: Ints
    colours: Floats  # (n, 3)
    finish: Finish
    rounded: bool


def shade(coats: list[Coat]) -> Mesh:
    """One mesh. A point is split only where the faces that meet there need different normals."""
    sizes = [len(coat.points) for coat in coats]
    firsts = np.cumsum([0, *sizes[:-1]])
    points = np.concatenate([coat.points for coat in coats])
    faces = np.concatenate([coat.faces + first for coat, first in zip(coats, firsts, strict=True)])
    rounded = np.repeat([coat.rounded for coat in coats], [len(coat.faces) for coat in coats])
    normals = _corner_normals(points, faces, rounded).reshape(-1, 3)

    direction = np.rint((normals + 1) * 63).astype(np.int64) @ [1, 1 << 7, 1 << 14]
    keys = (faces.ravel().astype(np.int64) << 21) + direction
    _, kept, corners = np.unique(keys, return_index=True, return_inverse=True)
    source = faces.ravel()[kept]
    return Mesh(
        points[source],
        corners.reshape(-1, 3),
        normals[kept],
        np.concatenate([coat.colours for coat in coats])[source],
        np.repeat([coat.finish for coat in coats], sizes)[source],
    )


def _corner_normals(points: Floats, faces: Ints, rounded: Bools) -> Floats:
    a, b, c = points[faces.T]
    spans = cross(b - a, c - a)
    spans[lengths(spans) < 1e-10] = 0, 0, 1  # a sliver with no area still needs a direction
    flat = unit(spans)
    normals = np.repeat(flat[:, None], 3, axis=1)
    rounded = rounded & (np.abs(flat[:, 2]) < 1 - 1e-9)  # level lids stay flat
    if rounded.any():
        corners, own = faces[rounded], normals[rounded]
        sums = [np.bincount(corners.ravel(), own[..., axis].ravel()) for axis in range(3)]
        blended = unit(np.stack(sums, axis=-1))[corners]
        gentle = np.einsum("ijk,ijk->ij", blended, own) > CREASE
        normals[rounded] = np.where(gentle[..., None], blended, own)
    return normals


def weather(mesh: Mesh, above_ground: Floats, snowing: bool) -> Mesh:
    """Grime near the ground, lighter tops, darker undersides, and snow on what faces up."""
    exposed = np.ones(len(Finish), bool)
    exposed[list(_UNWEATHERED)] = False
    exposed = exposed[mesh.finishes]
    upward = mesh.normals[:, 2]
    low = np.clip(1 - above_ground / GRIME_HEIGHT, 0, 1) * (1 - np.abs(upward))
    tone = (1 + low[:, None] * (GRIME - 1)) * (1 + 0.1 * upward[:, None])
    colours = np.where(exposed[:, None], mesh.colours * tone, mesh.colours)
    if snowing:
        lying = np.clip(upward * 2.5 - 1.1, 0, 0.75) * (exposed | (mesh.finishes == Finish.FOLIAGE))
        colours += lying[:, None] * (SNOW.colour - colours)
    return replace(mesh, colours=np.clip(colours, 0, 1))
