"""The table itself: its painted ground, the timber edge round it, and the scatter on it."""

from collections.abc import Sequence

import numpy as np
import panda3d.core as p3d

from app.view import gl
from app.view.dressing import scatter, table_edge
from app.view.geoms import geom_node, mesh_node
from app.view.looks import LOOKS, ThemeLook, rgb
from app.view.renderer import CASTS_SHADOW
from models.geometry import Floats
from models.heightfield import Going, Heightfield, Surface


def _surface_rows() -> Floats:
    """Colour, coverage and grain for each `Surface`. `NATURAL` covers nothing."""
    rows = np.zeros((len(Surface), 8), np.float32)
    for name, layer in LOOKS.surfaces.items():
        rows[Surface[name.upper()]] = (*rgb(layer.colour), 1, *layer.grain)
    return rows


SURFACE_ROWS = _surface_rows()
GOING_ROWS = np.eye(len(Going), dtype=np.float32)[:, 1:]


def _same_paint(one: Heightfield, other: Heightfield) -> bool:
    return np.array_equal(one.surface, other.surface) and np.array_equal(one.going, other.going)


def _softened(layer: Floats) -> Floats:
    """Blurred by one sample, so that painted edges show no steps. Returns one row a sample."""
    padded = np.pad(layer, ((1, 1), (1, 1), (0, 0)), mode="edge")
    padded = padded[:-2] + padded[2:] + 2.5 * padded[1:-1]
    blurred = padded[:, :-2] + padded[:, 2:] + 2.5 * padded[:, 1:-1]
    return blurred.reshape(-1, layer.shape[2]) / 4.5**2


class GroundNodes:
    def __init__(self, parent: p3d.NodePath) -> None:
        self._top = parent.attach_new_node("ground")
        self._top.set_shader(gl.shader("ground"))
        self._top.set_bin("fixed", 2)  # last, so that what stands on it saves shading it
        self._edge = parent.attach_new_node("edge")
        self._scatter = parent.attach_new_node("scatter")
        self._scatter.set_two_sided(True)
        self._scatter.hide(CASTS_SHADOW)
        self._faces = np.zeros((0, 3), np.uint32)
        self._plan = np.zeros((0, 2), np.float32)
        self._paint, self._going = SURFACE_ROWS[:0], GOING_ROWS[:0]
        self.heightfield: Heightfield | None = None
        self.show_going(False)

    def set(self, ground: Heightfield | None, theme: ThemeLook) -> None:
        old, self.heightfield = self.heightfield, ground
        for holder in (self._top, self._edge, self._scatter):
            holder.node().remove_all_children()
        if ground is None:
            return
        if old is None or old.size != ground.size:
            self._faces = ground.mesh.faces.astype(np.uint32)
            self._plan = ground.mesh.vertices[:, :2].astype(np.float32)
        if old is None or not _same_paint(old, ground):
            self._paint = _softened(SURFACE_ROWS.take(ground.surface, axis=0))
            self._going = _softened(GOING_ROWS.take(ground.going, axis=0))
        top = geom_node(
            self._faces,
            vertex=np.column_stack([self._plan, ground.heights.ravel()]),
            outward=ground.normals.reshape(-1, 3),
            paint=self._paint[:, :4],
            grain=self._paint[:, 4:],
            going=self._going,
        )
        self._top.attach_new_node(top)
        self._edge.attach_new_node(mesh_node(table_edge(ground)))
        layers = (theme.cover, theme.soil, theme.rock)
        gl.set_uniforms(
            self._top,
            layer_colours=[(*rgb(each.colour), 1) for each in layers],
            layer_grains=[each.grain for each in layers],
            crest=rgb(theme.crest),
            water=rgb(theme.water),
            bare=theme.bare,
            usual_height=float(ground.heights.mean()),
        )

    def show_going(self, shown: bool) -> None:
        self._top.set_shader_input("hatching", float(shown))

    def strew(self, theme: ThemeLook, density: float, keep_clear: Sequence[Floats]) -> None:
        """Lay tufts and pebbles afresh, outside these boxes."""
        self._scatter.node().remove_all_children()
        if self.heightfield is not None and density:
            strewn = scatter(self.heightfield, theme, density, keep_clear)
            self._scatter.attach_new_node(mesh_node(strewn))
