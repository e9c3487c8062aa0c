"""A table with everything on it, drawn offscreen. It needs no window and no display."""

from collections.abc import Callable, Iterable, Mapping
from typing import Self

import numpy as np
from PIL import Image

from app.view import gl
from app.view.camera import Camera
from app.view.figures import Figure, FigureNodes, Mark
from app.view.geoms import Pixels, as_image
from app.view.gl import NoOpenGL
from app.view.ground import GroundNodes
from app.view.layers import Layers
from app.view.lettering import Lettering
from app.view.looks import LOOKS
from app.view.overlays import Overlay
from app.view.pieces import PieceNodes
from app.view.quality import QUALITIES, known_quality, quality_for
from app.view.renderer import Renderer
from models.geometry import Floats, Point
from models.ground import Light, Theme
from models.heightfield import Heightfield
from models.terrain.piece import Shape

__all__ = ["Figure", "Mark", "NoOpenGL", "Stage"]


class Stage:
    """Say what is on the table, as often as you like: only what differs costs anything.

    `quality` is a key of `QUALITIES`, by default the one that suits the renderer.
    """

    def __init__(self, quality: str | None = None) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._quality = known_quality(quality or quality_for(gl.host().gsg.driver_renderer))
        self.camera = Camera()
        self.camera.on_change = lambda: self.on_change()
        self.frames_drawn = 0
        self._renderer = Renderer()
        self._ground = GroundNodes(self._renderer)
        self._pieces = PieceNodes(self._renderer)
        self._figures = FigureNodes(self._renderer)
        self._layers = Layers(self._renderer.overlays, self._pieces)
        self._dressed: dict[str, Figure] = {}  # the figures that have overlays
        self._look: tuple[Theme, Light] | None = None
        self._moved: frozenset[str] = frozenset()  # figures, since the table was last drawn
        self._strewn = False
        self._going_shown = False
        self._silhouettes = True
        self._revision = 0
        self._lit: tuple[object, ...] = ()  # what the lit picture shows
        self._lit_moving = True
        self._pixels: Pixels | None = None
        self.set_ground(None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """It cannot be used again."""
        self.on_change = lambda: None
        self._renderer.close()
        # Left to the collector, Panda's objects could be freed by the AI's thread in mid-frame.
        del self._renderer, self._ground, self._pieces, self._figures, self._layers
        self._pixels = None

    def rest(self) -> None:
        """Give back its buffers' memory until it next draws."""
        self._renderer.shrink()
        self._lit, self._pixels = (), None

    @property
    def quality(self) -> str:
        return self._quality

    @quality.setter
    def quality(self, name: str) -> None:
        self._quality = known_quality(name)
        self._terrain_changed()

    @property
    def cutaway(self) -> int | None:
        """How many storeys of each building are drawn. None is all, with the woods solid."""
        return self._pieces.storeys

    @cutaway.setter
    def cutaway(self, storeys: int | None) -> None:
        if storeys is not None and storeys < 1:
            raise ValueError("a cutaway keeps at least one storey")
        if storeys != self.cutaway:
            self._pieces.cut(storeys, self._ground.heightfield)
            self._terrain_changed()

    @property
    def storeys(self) -> int:
        """Of the tallest piece."""
        return max(
            (len(piece.shape.floors) for piece in self._pieces.drawn.values()),
            default=0,
        )

    @property
    def show_going(self) -> bool:
        """Whether painted going is hatched."""
        return self._going_shown

    @show_going.setter
    def show_going(self, shown: bool) -> None:
        if shown != self._going_shown:
            self._going_shown = shown
            self._ground.show_going(shown)
            self._scene_changed()

    @property
    def silhouettes(self) -> bool:
        """Whether figures show through terrain. They never do in a model's-eye view."""
        return self._silhouettes

    @silhouettes.setter
    def silhouettes(self, shown: bool) -> None:
        self._silhouettes = shown
        self._scene_changed()

    def set_ground(
        self,
        ground: Heightfield | None,
        theme: Theme = "grassland",
        light: Light = "day",
    ) -> None:
        """A table of a new size is framed whole. With None, things stand against the backdrop."""
        old = self._ground.heightfield
        if ground is old and (theme, light) == self._look:
            return
        self._look = (theme, light)
        self._ground.set(ground, LOOKS.themes[theme])
        size = ground.size if ground else (0, 0)
        self._renderer.set_look(LOOKS.themes[theme], LOOKS.lights[light], size)
        self._layers.set_ground(ground)
        self.camera.ground = ground
        if old is None or old.size != size:
            self.camera.whole_table()
            self.camera.settle()
        self._terrain_changed()

    def set_pieces(self, shapes: Mapping[str, Shape]) -> None:
        """A piece is rebuilt when its `Shape` is another object. This ends any `move_piece`."""
        if self._pieces.set(shapes, self._ground.heightfield):
            self._terrain_changed()

    def move_piece(self, name: str, offset: Point, turn: float = 0.0) -> None:
        """Draw a piece turned about its middle and shifted from where it was built."""
        self._pieces.move(name, offset, turn)
        self._terrain_changed()

    def set_figures(self, figures: Mapping[str, Figure]) -> None:
        moved = self._figures.set({name: each for name, each in figures.items() if not each.ghost})
        if moved:
            self._moved = self._moved.union(moved)
            self._scene_changed()
        dressed = {
            name: each
            for name, each in figures.items()
            if each.ring or each.badges or each.ghost or each.pulsing
        }
        if dressed != self._dressed:
            self._dressed = dressed
            self._dress_figures()
            self.on_change()

    def set_overlay(self, name: str, items: Iterable[Overlay]) -> None:
        """Replace one layer of overlays. This never redraws the table beneath them."""
        if self._layers.set(name, items):
            self._pixels = None
            self.on_change()

    def set_clock(self, seconds: float) -> None:
        """The instant at which flames and pulses are drawn. Only overlays are redrawn for it."""
        if self._layers.is_animated:
            self._layers.set_clock(seconds)
            self._pixels = None
            self.on_change()

    def use_lettering(self, lettering: Lettering) -> None:
        """Draw text from now on with this in place of Pillow."""
        self._layers.lettering = lettering

    def is_cut_away(self, piece_id: str, z: float) -> bool:
        """Whether the cutaway hides this height of this piece. False for an unknown id."""
        return piece_id in self._pieces.drawn and z > self._pieces.drawn[piece_id].cut

    def figure_under(self, origin: Floats, direction: Floats) -> str | None:
        """The nearest drawn figure on a ray, even one that shows only as a silhouette."""
        self._hide_figures()
        return self._figures.under(origin, direction)

    def render(self, width: int, height: int) -> Pixels:
        """The finished picture as (rows, columns, BGRA), with any glide of the camera ended."""
        largest = gl.host().gsg.max_texture_dimension
        if not (0 < width <= largest and 0 < height <= largest):
            raise ValueError(f"a picture's sides must be from 1 to {largest} pixels")
        self.camera.resize(width, height)
        self.camera.settle()
        pixels = self.draw(width, height, finished=True)
        return pixels.copy()

    def picture(self, width: int, height: int) -> Image.Image:
        return as_image(self.render(width, height))

    def is_current(self, width: int, height: int) -> bool:
        """Whether the table has been drawn as it now is, however roughly."""
        return self._lit == (self._revision, self.camera.pose, width, height)

    @property
    def is_finished(self) -> bool:
        """Whether the last frame drawn can get no better."""
        return not self._lit_moving

    def draw(self, width: int, height: int, *, finished: bool = False) -> Pixels:
        """One frame for a window, valid until the next. Nothing that is up to date is redrawn.

        A changed table is drawn in its quick form, unless it is to be `finished`.
        """
        quality = QUALITIES[self.quality]
        moving = not finished
        if not self.is_current(width, height) or (self._lit_moving and not moving):
            self._prepare(height, moving=moving)
            effort = quality.moving if moving else quality.resting
            self._renderer.draw_scene(self.camera, (width, height), effort)
            self._lit = (self._revision, self.camera.pose, width, height)
            self._lit_moving, self._pixels = moving, None
        if self._pixels is None:
            self._layers.arrange_captions(self.camera, self._figures.squad)
            self._pixels = self._renderer.finish(self.camera, (width, height))
            self.frames_drawn += 1
        return self._pixels

    def _prepare(self, height: int, *, moving: bool) -> None:
        quality = QUALITIES[self.quality]
        effort = quality.moving if moving else quality.resting
        self._hide_figures()
        self._figures.stand_on(self._ground.heightfield)
        for nodes in (self._figures, self._pieces, self._ground):
            nodes.choose_details(self.camera, height * effort.detail)
        covered = self._figures.maybe_covered(
            self.camera.pose.eye, self._pieces.boxes, self._ground.heightfield
        )
        self._figures.outline(covered & (self._silhouettes and not self.camera.first_person))
        self._update_shadow_casters(keep_all=not moving or quality.live_shadows)
        if not moving and not self._strewn and self._look:
            self._ground.strew(LOOKS.themes[self._look[0]], quality.scatter, self._pieces.boxes)
            self._strewn = True
        self._renderer.cast_shadows(self.camera, self._box(), quality.shadow_map, moving=moving)

    def _update_shadow_casters(self, *, keep_all: bool) -> None:
        """A walking figure goes without its shadow, which saves redrawing all the others'."""
        moved, self._moved = self._moved, frozenset()
        if keep_all:
            stale = bool(moved or self._figures.shadowless)
        else:
            stale = not moved <= self._figures.shadowless
        if stale:
            self._figures.cast_no_shadow(frozenset() if keep_all else moved)
            self._renderer.forget_shadows()

    def _hide_figures(self) -> None:
        hidden = self._pieces.above_cut(self._figures.feet)
        if self.camera.first_person:
            hidden |= self._figures.containing(self.camera.goal.eye)
        if self._figures.show_only(~hidden):
            self._renderer.forget_shadows()
            self._dress_figures()

    def _dress_figures(self) -> None:
        shown = [each for name, each in self._dressed.items() if self._figures.is_shown(name)]
        if self._layers.set(Figure, shown):
            self._pixels = None

    def _box(self) -> Floats:
        """Holds everything that casts a shadow or takes one, in whole multiples of two inches."""
        points = [np.array([(0, 0, self._figures.top)]), self._figures.feet]
        points.append(self._pieces.boxes.reshape(-1, 3))
        if ground := self._ground.heightfield:
            points.append(
                np.array([(0, 0, ground.heights.min()), (*ground.size, ground.heights.max())])
            )
        every = np.concatenate(points) / 2
        return np.array([np.floor(every.min(axis=0)) - 1, np.ceil(every.max(axis=0)) + 1]) * 2

    def _terrain_changed(self) -> None:
        self._strewn = False
        self._renderer.forget_shadows()
        self._scene_changed()

    def _scene_changed(self) -> None:
        self._revision += 1
        self.on_change()
