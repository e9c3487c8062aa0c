"""Numpy arrays as Panda3D geometry and textures."""

from functools import cache
from typing import Any

import numpy as np
import panda3d.core as p3d
from numpy.typing import NDArray
from PIL import Image

from models.geometry import Floats, Ints
from models.mesh import Mesh

Pixels = NDArray[np.uint8]


@cache
def _vertex_format(columns: tuple[tuple[str, int], ...]) -> p3d.GeomVertexFormat:
    layout = p3d.GeomVertexArrayFormat()
    for name, width in columns:
        layout.add_column(
            name,
            width,
            p3d.Geom.NT_float32,
            p3d.Geom.C_point if name == "vertex" else p3d.Geom.C_other,
        )
    return p3d.GeomVertexFormat.register_format(p3d.GeomVertexFormat(layout))


def _fill(array: p3d.GeomVertexArrayData, rows: NDArray[Any]) -> None:
    array.unclean_set_num_rows(len(rows))
    if len(rows):
        array.modify_handle().copy_data_from(np.ascontiguousarray(rows).reshape(-1).view(np.uint8))


def geom_node(faces: Ints, **columns: NDArray[Any]) -> p3d.GeomNode:
    """Triangles with one shader attribute for each (n, width) column. `vertex` is required."""
    layout = tuple((name, values.shape[1]) for name, values in columns.items())
    data = p3d.GeomVertexData("mesh", _vertex_format(layout), p3d.Geom.UH_static)
    _fill(
        data.modify_array(0),
        np.concatenate(list(columns.values()), axis=1, dtype=np.float32),
    )
    triangles = p3d.GeomTriangles(p3d.Geom.UH_static)
    triangles.set_index_type(p3d.Geom.NT_uint32)
    _fill(triangles.modify_vertices(), faces.astype(np.uint32).ravel())
    geom = p3d.Geom(data)
    geom.add_primitive(triangles)
    node = p3d.GeomNode("mesh")
    node.add_geom(geom)
    return node


def mesh_node(mesh: Mesh) -> p3d.GeomNode:
    paint = np.column_stack([mesh.colours, mesh.finishes])
    return geom_node(mesh.faces, vertex=mesh.vertices, outward=mesh.normals, paint=paint)


def never_culled(node: p3d.GeomNode) -> p3d.GeomNode:
    """For geometry that its shader places, so that its vertices say nothing of where it is."""
    node.set_bounds(p3d.OmniBoundingVolume())
    node.set_final(True)
    return node


def square() -> p3d.GeomNode:
    """From -1 to 1 in x and y: the whole picture, or a sprite."""
    corners = np.array([[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]])
    return never_culled(geom_node(np.array([[0, 2, 1], [0, 3, 2]]), vertex=corners))


def as_image(frame: Pixels) -> Image.Image:
    """A copy of (rows, columns, BGRA) pixels."""
    return Image.frombytes("RGB", (frame.shape[1], frame.shape[0]), frame.tobytes(), "raw", "BGRX")


def texture(pixels: Pixels, *, tiled: bool = False) -> p3d.Texture:
    """(rows, columns, RGBA) pixels as a texture, or a stack of them as a texture array."""
    made = p3d.Texture()
    *layers, rows, columns, _ = pixels.shape
    if layers:
        made.setup_2d_texture_array(columns, rows, layers[0], made.T_unsigned_byte, made.F_rgba8)
    else:
        made.setup_2d_texture(columns, rows, made.T_unsigned_byte, made.F_rgba8)
    made.set_ram_image_as(np.ascontiguousarray(pixels).reshape(-1), "RGBA")
    sampler = p3d.SamplerState
    made.wrap_u = made.wrap_v = sampler.WM_repeat if tiled else sampler.WM_clamp
    made.magfilter = sampler.FT_linear
    # Blending two mipmap levels would double the cost of a look-up in software.
    made.minfilter = sampler.FT_linear_mipmap_nearest if tiled else sampler.FT_linear
    return made


def number_texture(values: Floats) -> p3d.Texture:
    """(rows, columns) numbers of any size, blended between texels."""
    made = p3d.Texture()
    made.setup_2d_texture(values.shape[1], values.shape[0], made.T_float, made.F_r32)
    made.set_ram_image(values.astype(np.float32).tobytes())
    made.wrap_u = made.wrap_v = p3d.SamplerState.WM_clamp
    made.minfilter = made.magfilter = p3d.SamplerState.FT_linear
    return made
