"""Overlays that are painted onto whatever surfaces the lit picture shows inside a box."""

import math
from enum import IntEnum
from functools import cache
from typing import get_args

import numpy as np
import panda3d.core as p3d

from app.view import gl
from app.view.camera import box_corners
from app.view.figures import Mark
from app.view.geoms import geom_node, never_culled, texture
from app.view.overlays import (
    BLUE,
    FLAT,
    RED,
    WHITE,
    YELLOW,
    Arc,
    Disc,
    Dome,
    DomeForm,
    Draped,
    Field,
    Pattern,
    Ring,
    Teardrop,
    Tiles,
)
from models.colours import rgb
from models.geometry import Floats, Point
from models.heightfield import SAMPLES_PER_INCH

MARK_COLOURS = {
    Mark.SELECTED: YELLOW,
    Mark.HOVERED: WHITE,
    Mark.TARGET: RED,
    Mark.READY: BLUE,
}
MARK_ROOM = 0.45  # inches round the base
EDGE_ROOM = 0.6  # for the outer half of an outline
HEADROOM = 1.5  # inches: what is higher over a floor belongs to the next
SLAB = 0.5  # inches of height in one layer of a field's texture
MOST_SLABS = 128
BOX_SIDES = [
    (0, 1, 3, 2),
    (4, 6, 7, 5),
    (0, 4, 5, 1),
    (2, 3, 7, 6),
    (0, 2, 6, 4),
    (1, 5, 7, 3),
]


class Form(IntEnum):
    """As numbered in outline.frag."""

    SECTOR = 0
    TEARDROP = 1
    RECTANGLE = 2


@cache
def _unit_box() -> p3d.GeomNode:
    faces = np.array(BOX_SIDES)[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    return never_culled(geom_node(faces, vertex=box_corners((0, 0, 0), (1, 1, 1))))


def _decal(
    parent: p3d.NodePath, fragment: str, low: Floats, high: Floats, order: int, **constants: int
) -> p3d.NodePath:
    """Without a z in its corners, the box is as tall as everything on the table."""
    node = parent.attach_new_node("decal")
    node.node().add_child(_unit_box())
    node.set_shader(gl.shader("decal", fragment, **constants))
    node.set_bin("fixed", order)
    # The far sides still cover the box when the camera is inside it.
    node.set_attrib(p3d.CullFaceAttrib.make(p3d.CullFaceAttrib.M_cull_clockwise))
    gl.set_uniforms(node, plan=(*low[:2], *high[:2]))
    if len(low) > 2:
        gl.set_uniforms(node, heights=(low[2], high[2]))
    return node


def add_outline(parent: p3d.NodePath, item: Draped, *, grounded: bool = False) -> p3d.NodePath:
    """`grounded` keeps it off the floors above the ground."""
    facing, dashed = getattr(item, "facing", 0.0), getattr(item, "dashed", False)
    turn = math.radians(facing)
    centre = np.array(item.at[:2], float)
    if isinstance(item, Ring | Disc | Arc):
        spread = math.radians(min(item.degrees, 360) / 2) if isinstance(item, Arc) else math.pi
        form, extent = (Form.SECTOR, item.radius, spread), np.full(2, item.radius)
    elif isinstance(item, Teardrop):
        bulb = max(item.length - item.radius, item.radius * 1.01)
        form, extent = (
            (Form.TEARDROP, item.radius, bulb),
            np.full(2, bulb + item.radius),
        )
    else:
        half, sin, cos = (
            np.divide(item.size, 2),
            abs(math.sin(turn)),
            abs(math.cos(turn)),
        )
        form, extent = (Form.RECTANGLE, half[0], half[1]), half * cos + half[::-1] * sin
    fill = {Ring: 0.0, Disc: 0.3, Teardrop: 0.3}.get(type(item), 0.12)
    node = _decal(parent, "outline", centre - extent - EDGE_ROOM, centre + extent + EDGE_ROOM, 2)
    gl.set_uniforms(
        node,
        form=form,
        placing=(*centre, math.sin(turn), math.cos(turn)),
        ink=(*rgb(item.colour), fill),
        dashed=dashed,
        headroom=HEADROOM if grounded else 1e6,
    )
    return node


def add_mark(parent: p3d.NodePath, mark: Mark, at: Point, radius: float) -> None:
    extent = np.full(3, radius + MARK_ROOM)
    node = _decal(parent, "mark", at - extent, at + extent, 3)
    style = list(Mark).index(mark)
    gl.set_uniforms(node, base=(*at, radius), ink=rgb(MARK_COLOURS[mark]), style=style)


def add_dome(parent: p3d.NodePath, dome: Dome) -> None:
    extent = np.full(3, max(dome.radius, 1e-3))
    form = get_args(DomeForm).index(dome.form)
    order = 4 if dome.form in FLAT else 24
    node = _decal(parent, "dome", dome.at - extent, dome.at + extent, order, FORM=form)
    ink = (*rgb(dome.colour), dome.opacity)
    gl.set_uniforms(node, ball=(*dome.at, extent[0]), ink=ink)


def add_tiles(parent: p3d.NodePath, tiles: Tiles) -> None:
    if not tiles.centres:
        return
    corners = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)])
    points = np.array(tiles.centres)[:, None] + corners * tiles.side / 2
    faces = 4 * np.arange(len(points))[:, None] + np.array([0, 1, 2, 0, 2, 3])
    spots = np.tile(corners, (len(points), 1))
    node = parent.attach_new_node(
        geom_node(faces.reshape(-1, 3), vertex=points.reshape(-1, 3), outward=spots)
    )
    style = get_args(Pattern).index(tiles.pattern)
    node.set_shader(gl.shader("tiles"))
    node.set_two_sided(True)
    node.set_bin("fixed", min(style, 2))
    gl.set_uniforms(node, ink=(*rgb(tiles.colour), tiles.opacity), style=style, afloat=tiles.afloat)


def _field_colours(field: Field) -> Floats:
    if field.colours is not None:
        return np.clip(field.colours, 0, 1)
    if field.values is None:
        return np.array([rgb(field.colour)])
    stops, values = (
        np.linspace(0, 1, len(field.ramp)),
        np.nan_to_num(field.values * 1.0),
    )
    channels = np.array([rgb(colour) for colour in field.ramp]).T
    return np.column_stack([np.interp(values, stops, channel) for channel in channels])


def add_field(parent: p3d.NodePath, field: Field) -> None:
    """The points become texels in a stack of slabs, so each floor has a map of its own."""
    if not len(field.points):
        return
    x, y, z = np.array(field.points, float).T
    slab = max(SLAB, np.ptp(z) / MOST_SLABS)
    # Two empty texels on every side let the edge fade out.
    columns, rows = (np.rint(along * SAMPLES_PER_INCH).astype(np.intp) for along in (x, y))
    first = np.array([columns.min(), rows.min()]) - 2
    columns, rows = columns - first[0], rows - first[1]
    slabs = ((z - z.min()) / slab).astype(np.intp)
    shape = (slabs.max() + 4, rows.max() + 3, columns.max() + 3)

    # A quarter strength each, so that adding four neighbours below cannot overflow a channel.
    colours = _field_colours(field)
    quarter = np.full((len(colours), 4), 63, np.uint8)
    quarter[:, :3] = colours * 63 + 0.5
    texels = np.zeros(shape, np.uint32)
    flat, layer = texels.reshape(-1), shape[1] * shape[2]
    index = slabs * layer + rows * shape[2] + columns
    for above in (0, 3, 1, 2):  # a point's own height is written last
        flat[index + above * layer] = quarter.view(np.uint32)[:, 0]
    flat[:-1] = flat[:-1] + flat[1:]
    flat[: -shape[2]] = flat[: -shape[2]] + flat[shape[2] :]

    low = np.append(first / SAMPLES_PER_INCH, z.min() - 1.5 * slab)
    high = low + np.multiply(shape[::-1], (1 / SAMPLES_PER_INCH, 1 / SAMPLES_PER_INCH, slab))
    node = _decal(parent, "field", low, high, 1)
    node.set_shader_input("field", texture(texels.view(np.uint8).reshape(*shape, 4)))
    gl.set_uniforms(node, opacity=field.opacity)
