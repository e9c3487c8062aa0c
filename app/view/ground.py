"""The table itself: its painted ground, the timber edge round it, and the scatter on it."""

import numpy as np

from app.view import gl
from app.view.camera import Camera
from app.view.dressing import rims, scatter, table_edge, table_legs, underside
from app.view.geoms import geom_node, mesh_node
from app.view.looks import LOOKS, ThemeLook
from app.view.renderer import CASTS_SHADOW, IS_SEEN, Order, Renderer
from app.view.tiling import smooth_blocks, triangles
from models.colours import rgb
from models.geometry import Floats
from models.heightfield import Going, Heightfield, Surface

# How far the drawn ground may stray from its samples: in inches of height, and in its normal.
LEEWAY = np.array([0.03, 0.05, 0.05])
PAINT_LEEWAY = 0.01
TUFT_PIXELS = 26  # to the inch, under which their blades are too thin to see
ROCKY = 0.9  # rock may show where the normal's z is less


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
    def __init__(self, renderer: Renderer) -> None:
        self._tops = [renderer.layer("ground", Order.GROUND, PAINTED=each) for each in (0, 1)]
        self._edge = renderer.layer("piece", Order.TABLE)
        self._legs = renderer.layer("tiny", Order.TABLE)
        self._tufts, self._pebbles = (renderer.layer("tiny", Order.PIECES) for _ in range(2))
        self._tufts.set_two_sided(True)
        for holder in (self._legs, self._tufts, self._pebbles):
            holder.hide(CASTS_SHADOW)
        self._plan = np.zeros((0, 2), np.float32)
        self._paint, self._going = SURFACE_ROWS[:0], GOING_ROWS[:0]
        self._evenly_painted = np.zeros((0, 0), bool)
        self._framed: tuple[object, ...] = ()
        self.heightfield: Heightfield | None = None
        self.show_going(False)

    def set(self, ground: Heightfield | None, theme: ThemeLook) -> None:
        old, self.heightfield = self.heightfield, ground
        for holder in (*self._tops, self._tufts, self._pebbles):
            holder.node().remove_all_children()
        self._set_frame(ground)
        if ground is None:
            return
        if old is None or old.size != ground.size:
            self._plan = ground.mesh.vertices[:, :2].astype(np.float32)
        if old is None or not _same_paint(old, ground):
            self._paint = _softened(SURFACE_ROWS.take(ground.surface, axis=0))
            self._going = _softened(GOING_ROWS.take(ground.going, axis=0))
            marks = np.hstack([self._paint[:, :4], self._going]).reshape(*ground.going.shape, -1)
            self._evenly_painted = smooth_blocks(marks / PAINT_LEEWAY)
        self._build_top(ground)
        layers = (theme.cover, theme.soil, theme.rock)
        for top in self._tops:
            gl.set_uniforms(
                top,
                layer_colours=[(*rgb(each.colour), 1) for each in layers],
                layer_grains=[each.grain for each in layers],
                crest=rgb(theme.crest),
                water=rgb(theme.water),
                bare=theme.bare,
                usual_height=float(ground.heights.mean()),
            )

    def _set_frame(self, ground: Heightfield | None) -> None:
        """The edge and the legs, which most strokes of a brush leave as they are."""
        wanted = (ground.size, underside(ground), *map(bytes, rims(ground))) if ground else ()
        if wanted != self._framed:
            self._framed = wanted
            for holder, build in ((self._edge, table_edge), (self._legs, table_legs)):
                holder.node().remove_all_children()
                if ground:
                    holder.attach_new_node(mesh_node(build(ground)))

    def _build_top(self, ground: Heightfield) -> None:
        """In two parts, since most ground has no paint or cliffs and takes a shorter shader."""
        shape = ground.heights.shape
        form = np.dstack([ground.heights, ground.normals[..., :2]]) / LEEWAY
        faces = triangles(shape, smooth_blocks(form) & self._evenly_painted)
        marked = (self._paint[:, 3] > 0) | self._going.any(axis=1)
        painted = (marked | (ground.normals[..., 2].ravel() < ROCKY))[faces].any(axis=1)
        for top, chosen in zip(self._tops, (~painted, painted), strict=True):
            part = geom_node(
                faces[chosen],
                vertex=np.column_stack([self._plan, ground.heights.ravel()]),
                outward=ground.normals.reshape(-1, 3),
                paint=self._paint[:, :4],
                grain=self._paint[:, 4:],
                going=self._going,
            )
            top.attach_new_node(part)

    def show_going(self, shown: bool) -> None:
        gl.set_uniforms(self._tops[1], hatching=shown)

    def strew(self, theme: ThemeLook, density: float, keep_clear: Floats) -> None:
        """Lay tufts and pebbles afresh, outside these boxes."""
        if self.heightfield is not None:
            strewn = scatter(self.heightfield, theme, density, keep_clear)
            for holder, mesh in zip((self._tufts, self._pebbles), strewn, strict=True):
                holder.node().remove_all_children()
                holder.attach_new_node(mesh_node(mesh))

    def choose_details(self, camera: Camera, pixels: float) -> None:
        """`pixels` is the picture's height, scaled by how much detail is wanted."""
        if self.heightfield is not None:
            table = np.array([(0, 0, 0), (*self.heightfield.size, self.heightfield.heights.max())])
            if camera.most_pixels_an_inch(table, pixels) > TUFT_PIXELS:
                self._tufts.show(IS_SEEN)
            else:
                self._tufts.hide(IS_SEEN)
