"""Lines through the air that keep their width in pixels."""

from enum import IntEnum

import numpy as np
import panda3d.core as p3d
from numpy.typing import ArrayLike

from app.view import gl
from app.view.geoms import geom_node
from models.colours import rgb
from models.geometry import Floats, lengths
from models.heightfield import Heightfield

DRAPE_STEP = 0.3
HOVER = 0.08
ARROW_LENGTH = 0.8
ARROW_WIDTH = 5.0  # times the line's


class Stroke(IntEnum):
    """As numbered in ribbon.frag."""

    SOLID = 0
    DASHED = 1
    INCHES = 2


def _distances(points: Floats) -> Floats:
    return np.concatenate([[0], lengths(np.diff(points, axis=0)).cumsum()])


def _points_at(points: Floats, distances: Floats) -> Floats:
    along = _distances(points)
    return np.column_stack([np.interp(distances, along, axis) for axis in points.T])


def draped(points: ArrayLike, ground: Heightfield | None) -> Floats:
    """The same route in short steps, none of them under the ground."""
    route = np.array(points, float).reshape(-1, 3)
    if len(route) < 2:
        return route
    along = _distances(route)
    route = _points_at(route, np.union1d(along, np.arange(0, along[-1], DRAPE_STEP)))
    if ground is not None:
        route[:, 2] = np.maximum(route[:, 2], ground.height_at(route))
    route[:, 2] += HOVER
    return route


def add_ribbon(
    parent: p3d.NodePath,
    points: ArrayLike,
    colour: str,
    width: float,
    stroke: Stroke,
    *,
    arrow: bool = False,
) -> None:
    route = np.array(points, float).reshape(-1, 3)
    along = _distances(route)
    total = along[-1]
    if total < 1e-3:
        return
    along = np.unique(along.round(3))
    widths = np.full(len(along), width)
    dashing = along
    if arrow:
        neck = max(total - ARROW_LENGTH, total / 2)
        shaft = np.append(along[along < neck], neck)
        along = np.append(shaft, [neck, total])
        widths = np.append(np.full(len(shaft), width), [width * ARROW_WIDTH, 0])
        dashing = np.append(shaft, [0, 0])  # the head is never dashed
    heading = _points_at(route, along + 0.05) - _points_at(route, along - 0.05)
    near = 2 * np.arange(len(along) - 1)[:, None]
    geometry = geom_node(
        (near + np.array([0, 1, 2, 1, 3, 2])).reshape(-1, 3),
        vertex=_points_at(route, along).repeat(2, axis=0),
        heading=heading.repeat(2, axis=0),
        measures=np.column_stack(
            [np.tile([-1, 1], len(along)), widths.repeat(2) / 2, dashing.repeat(2)]
        ),
    )
    node = parent.attach_new_node(geometry)
    node.set_shader(gl.shader("ribbon"))
    node.set_bin("fixed", 20)
    gl.set_uniforms(node, ink=rgb(colour), stroke=stroke)
