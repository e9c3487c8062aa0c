"""Turns named layers of overlays into nodes, keeping those whose values have not changed."""

import math
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

import numpy as np
import panda3d.core as p3d

from app.view import gl, lettering
from app.view.camera import Camera
from app.view.captions import GAP, LAST_DRAWN, Caption, arrange
from app.view.decals import HEADROOM, add_dome, add_field, add_mark, add_outline, add_tiles
from app.view.figures import EVERYONE, Figure, miniature_node, slopes_under, stand
from app.view.geoms import geom_node, mesh_node, number_texture, square
from app.view.overlays import (
    GREEN,
    WHITE,
    Dome,
    Field,
    Fire,
    Flag,
    Ghost,
    Highlight,
    Label,
    Marker,
    Overlay,
    Path,
    Place,
    Puff,
    Ring,
    Ruler,
    SightLine,
    Tiles,
    Zone,
)
from app.view.pieces import PieceNodes, bounding_box, shifted
from app.view.ribbons import Stroke, add_ribbon, draped
from models.colours import rgb
from models.geometry import Floats, Point
from models.heightfield import Heightfield
from models.mesh import join
from models.terrain.piece import Shape

LABEL_SIZE, FLAG_TEXT_SIZE, BADGE_SIZE = 13, 11, 10  # pixels
GHOST_DETAIL = 1
PULSE_SIDE = 2.8  # inches
FLAG_HEIGHT, FLAG_SIZE = 3.0, (1.5, 0.95)

Item = Overlay | Figure
"""A figure stands for its ring and its badges, and for its body too if it is a ghost."""


@lru_cache(maxsize=16)
def _ghost_parts(shape: Shape) -> tuple[p3d.GeomNode, Floats]:
    return mesh_node(join([shape.solid, shape.ornament])), bounding_box(shape).mean(axis=0)


@cache
def _pennant() -> p3d.GeomNode:
    """A rippling triangle of cloth, flying from the top of a pole at the origin."""
    along = np.linspace(0, 1, 13).repeat(2)
    half = np.tile([-0.5, 0.5], 13) * (1 - along * 0.95)
    ripple = along * 8
    vertices = np.column_stack(
        [
            along * FLAG_SIZE[0],
            0.1 * np.sin(ripple),
            FLAG_HEIGHT + (half - 0.5) * FLAG_SIZE[1],
        ]
    )
    shade = np.tile(0.85 + 0.15 * np.cos(ripple)[:, None], 4) * (1, 1, 1, 0)
    faces = np.arange(24)[:, None] + np.arange(3)
    return geom_node(faces, vertex=vertices, outward=np.tile([0, 0, 1], (26, 1)), paint=shade)


def _moves(item: Item) -> bool:
    match item:
        case Fire() | Dome(form="vortex") | Figure(pulsing=True):
            return True
    return False


class Layers:
    def __init__(self, parent: p3d.NodePath, pieces: PieceNodes) -> None:
        self.lettering: lettering.Lettering = lettering.pillow_lettering
        self._ground: Heightfield | None = None
        self._root, self._pieces = parent, pieces
        self._square = square()
        self._layers: dict[object, dict[Item, p3d.NodePath]] = {}
        self._captions: dict[p3d.NodePath, Caption] = {}  # by the node of the item
        self.set_clock(0.0)

    @property
    def is_animated(self) -> bool:
        return any(_moves(item) for layer in self._layers.values() for item in layer)

    def set_clock(self, seconds: float) -> None:
        gl.set_uniforms(self._root, clock=seconds % 3600)

    def set_ground(self, ground: Heightfield | None) -> None:
        self._ground = ground
        heights = ground.heights if ground else np.zeros((1, 1))
        texel = 1 / np.array(heights.shape[::-1])
        scale = texel / (ground.spacing if ground else 1)
        self._root.set_shader_input("ground_heights", number_texture(heights))
        gl.set_uniforms(self._root, ground_grid=(*scale, *texel / 2))

    def arrange_captions(self, camera: Camera, bodies: Callable[[str], Floats]) -> None:
        arrange(self._captions.values(), camera, bodies)

    def set(self, name: object, items: Iterable[Item]) -> bool:
        """Returns whether the layer changed."""
        old = self._layers.get(name, {})
        new = {
            item: old[item] if item in old else self._build(item) for item in dict.fromkeys(items)
        }
        for item in old.keys() - new.keys():
            self._captions.pop(old[item], None)
            old[item].remove_node()
        self._layers[name] = new
        return old.keys() != new.keys()

    def _build(self, item: Item) -> p3d.NodePath:
        node = self._root.attach_new_node("overlay")
        match item:
            case Figure():
                self._add_figure(node, item)
            case Field():
                add_field(node, item)
            case Path(points, colour, arrow, dashed, width):
                route = draped(points, self._ground)
                add_ribbon(node, route, colour, width, Stroke(dashed), arrow=arrow)
            case SightLine(start, end, colour, dashed, width):
                add_ribbon(node, (start, end), colour, width, Stroke(dashed))
            case Ruler():
                self._add_ruler(node, item)
            case Marker(at, shape, colour, size):
                self._add_sprite(node, at, lettering.marker(shape, colour, size))
            case Label(at, text, colour):
                self._add_text(node, at, text, colour)
            case Flag():
                self._add_flag(node, item)
            case Puff(at, radius, colour, opacity):
                self._add_square(node, "puff", 25)
                gl.set_uniforms(node, ball=(*at, radius), ink=(*rgb(colour), opacity))
            case Tiles():
                add_tiles(node, item)
            case Fire((x, y, z), radius):
                self._add_square(node, "fire", 25)
                gl.set_uniforms(node, ball=(x, y, z, radius))
            case Dome():
                add_dome(node, item)
            case Ghost(shape, offset, turn, colour):
                geometry, middle = _ghost_parts(shape)
                self._add_glass(node, geometry, colour, 0.7).set_mat(shifted(offset, turn, middle))
            case Highlight(piece_id, colour):
                self._pieces.node(piece_id).instance_to(node)
                node.set_shader(gl.shader("mesh", "highlight"), 1)
                node.set_bin("fixed", 0, 1)
                node.set_attrib(p3d.CullFaceAttrib.make_reverse())
                gl.set_uniforms(node, ink=rgb(colour))
            case _:
                add_outline(node, item, grounded=isinstance(item, Zone))
                if isinstance(item, Ring | Zone):
                    spot = self._title_spot(item)
                    self._add_text(node, spot, item.text, item.colour, squad=EVERYONE)
        return node

    def _title_spot(self, item: Ring | Zone) -> Place:
        x, y = item.at[0], item.at[1] + (item.radius if isinstance(item, Ring) else 0)
        return x, y, self._ground_at((x, y))

    def _ground_at(self, place: Place) -> float:
        return float(self._ground.height_at(np.array(place))) if self._ground else 0.0

    def _add_figure(self, node: p3d.NodePath, figure: Figure) -> None:
        if figure.ghost:
            body = miniature_node(figure.miniature, GHOST_DETAIL)
            slope = slopes_under(np.array([figure.at]), self._ground)[0].tolist()
            stand(self._add_glass(node, body, WHITE, 0.75), figure, slope)
        if figure.pulsing:
            add_tiles(node, Tiles((figure.at,), PULSE_SIDE, "pulse", GREEN))
        if figure.ring:
            add_mark(node, figure.ring, figure.at, figure.miniature.radius)
        x, y, z = figure.at
        head = (x, y, z + figure.miniature.height + 0.15)
        self._add_text(node, head, " · ".join(figure.badges), WHITE, BADGE_SIZE, figure.squad)

    def _add_ruler(self, node: p3d.NodePath, ruler: Ruler) -> None:
        ends = (ruler.start, ruler.end)
        add_ribbon(node, ends, ruler.colour, 4, Stroke.INCHES)
        for end in ends:
            self._add_sprite(node, end, lettering.marker("dot", ruler.colour, 10))
        text = f'{math.dist(*ends):.1f}"' if ruler.text is None else ruler.text
        self._add_text(node, tuple(np.mean(ends, axis=0)), text, ruler.colour)

    def _add_flag(self, node: p3d.NodePath, flag: Flag) -> None:
        top: Point = (flag.at[0], flag.at[1], flag.at[2] + FLAG_HEIGHT + 0.1)
        add_ribbon(node, (flag.at, top), WHITE, 2.5, Stroke.SOLID)
        self._add_glass(node, _pennant(), flag.colour, 1).set_pos(flag.at)
        ring = Ring(flag.at, flag.radius or 0.4, flag.colour, dashed=flag.radius > 0)
        # Repeated on the floors above, the ring would leave the flag's own floor in doubt.
        grounded = flag.at[2] < self._ground_at(flag.at) + HEADROOM
        outline = add_outline(node, ring, grounded=grounded)
        if not grounded:
            gl.set_uniforms(outline, heights=(flag.at[2] - HEADROOM, flag.at[2] + HEADROOM))
        self._add_text(node, top, flag.text, flag.colour, FLAG_TEXT_SIZE)

    def _add_glass(
        self, parent: p3d.NodePath, geometry: p3d.GeomNode, colour: str, opacity: float
    ) -> p3d.NodePath:
        """Drawn twice, first for depth alone, so that only its nearest faces show."""
        node = parent.attach_new_node("glass")
        node.set_shader(gl.shader("mesh", "glass"), 1)
        node.set_attrib(p3d.DepthTestAttrib.make(p3d.DepthTestAttrib.M_less_equal))
        node.set_depth_write(True)
        for order, alpha in enumerate((0, opacity), 10):
            coat = node.attach_new_node("coat")
            coat.node().add_child(geometry)
            coat.set_bin("fixed", order)
            gl.set_uniforms(coat, ink=(*rgb(colour), alpha))
        return node

    def _add_text(
        self,
        parent: p3d.NodePath,
        at: Place,
        text: str,
        colour: str,
        size: int = LABEL_SIZE,
        squad: str = "",
    ) -> None:
        if text.strip():
            picture = lettering.caption(text, colour, size, self.lettering)
            sprite = self._add_sprite(parent, at, picture, above=True)
            self._captions[parent] = Caption(
                sprite, at, lettering.shown_size(picture), -size, squad
            )

    def _add_sprite(
        self,
        parent: p3d.NodePath,
        at: Place,
        picture: p3d.Texture,
        *,
        above: bool = False,
    ) -> p3d.NodePath:
        node = parent.attach_new_node("sprite")
        self._add_square(node, "sprite", LAST_DRAWN if above else 30)
        node.set_shader_input("picture", picture)
        width, height = lettering.shown_size(picture)
        gl.set_uniforms(node, anchor=at, layout_pixels=(width, height, above * (height / 2 + GAP)))
        node.set_shader_input("nudge", (0, 0))
        return node

    def _add_square(self, node: p3d.NodePath, program: str, order: int) -> None:
        node.node().add_child(self._square)
        node.set_shader(gl.shader(program))
        node.set_bin("fixed", order)
