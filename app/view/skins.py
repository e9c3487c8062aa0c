"""Imported meshes on the stage, with their own colours and textures."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
import panda3d.core as p3d

from app.view import gl
from app.view.cutting import below
from app.view.geoms import geom_node, texture
from models.colours import Rgb, rgb
from models.geometry import rotation
from models.imported.likeness import Likeness, Skin
from models.imported.sculpture import Guise, Sculpture
from models.miniatures.miniature import PLINTH, Miniature
from scenarios import likenesses

SHADOW_TAPS = 4
WHITE = np.full((1, 1, 3), 255, np.uint8)


def figurine_guise(miniature: Miniature) -> Guise | None:
    """On its base, and in its side's colour if it has none of its own."""
    if not (figurine := miniature.figurine):
        return None
    transform = np.eye(4)
    transform[:3, :3], transform[3, 2] = rotation(figurine.facing) * figurine.scale, PLINTH
    return Guise(figurine.mesh, transform, bare=miniature.scheme.primary)


def primer(guise: Guise, likeness: Likeness) -> Rgb:
    return rgb(guise.paint or ("#ffffff" if likeness.painted else guise.bare))


def guise_node(guise: Guise, *, far: bool = False, cut: float = np.inf) -> p3d.NodePath:
    """`cut` is the height on the table above which it is not drawn."""
    sculpture, (scale, base) = guise.sculpture, guise.transform[2:, 2]
    likeness = _likeness(sculpture, likenesses.changes())
    node = p3d.NodePath("guise")
    node.set_mat(gl.matrix(guise.transform))
    node.set_shader(gl.shader("skin", SHADOW_TAPS=1 if far else SHADOW_TAPS))
    node.set_shader_input("primer", primer(guise, likeness))
    node.set_two_sided(True)
    for part in _parts(likeness, sculpture.size, far, round((cut - base) / scale, 4)):
        node.node().add_child(part)
    return node


@lru_cache(maxsize=128)
def _likeness(sculpture: Sculpture, changes: int) -> Likeness:
    return likenesses.likeness_of(sculpture)


@lru_cache(maxsize=256)
def _parts(
    likeness: Likeness, size: tuple[float, ...], far: bool, cut: float
) -> list[p3d.GeomNode]:
    """Every copy of a piece shares these."""
    if far and not likeness.far:
        return _parts(likeness, size, False, cut)
    return [_skin_node(skin, cut) for skin in likeness.sized(size, far=far)]


def _skin_node(skin: Skin, cut: float) -> p3d.GeomNode:
    mesh, uvs = skin.shaded()
    # The uvs ride with the colours, so that a cut blends them too.
    mesh = replace(mesh, colours=np.c_[mesh.colours, uvs])
    mesh = mesh if cut == np.inf else below(mesh, cut)[0]
    paint = np.c_[mesh.colours[:, :3], mesh.finishes]
    node = geom_node(
        mesh.faces, vertex=mesh.vertices, outward=mesh.normals, paint=paint, uv=mesh.colours[:, 3:]
    )
    picture = (WHITE if skin.picture is None else skin.picture)[::-1]
    opaque = np.pad(picture, ((0, 0), (0, 0), (0, 1)), constant_values=255)
    p3d.NodePath(node).set_shader_input("picture", texture(opaque, tiled=True))
    return node
