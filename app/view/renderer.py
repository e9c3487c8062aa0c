"""The passes that make a frame.

1. Shadows: depth seen from the sun. Kept until something moves or the view leaves its area.
2. Scene: the lit table, multisampled at rest. Its parts are drawn in their `Order`.
3. Occlusion: contact shadows, from the scene's depths.
4. Finish: the two multiplied, with overlays on top. When only they change, only this pass runs.

Clip space has y downwards, so that the first row read back is the top of the picture.
"""

import math
from enum import IntEnum, auto

import numpy as np
import panda3d.core as p3d

from app.view import gl
from app.view.camera import Camera, box_corners
from app.view.geoms import Pixels, square
from app.view.looks import LOOKS, LightLook, ThemeLook
from app.view.patterns import pattern_textures
from app.view.quality import Effort
from app.view.room import Room
from models.colours import rgb
from models.geometry import Floats
from models.mesh import Finish

CASTS_SHADOW = p3d.BitMask32.bit(1)
IS_SEEN = p3d.BitMask32.bit(2)
PENUMBRA = 0.035  # inches
SILHOUETTE_RIM = 1.2  # pixels


def to_clip(camera: Camera) -> Floats:
    """The matrix from the table to clip space."""
    view = np.eye(4)
    view[:3, :3] = camera.pose.axes.T
    view[3, :3] = -camera.pose.axes @ camera.pose.eye
    (across, up), (near, far) = camera.spread, camera.depth_range
    projection = [
        [1 / across, 0, 0, 0],
        [0, -1 / up, 0, 0],
        [0, 0, (far + near) / (far - near), 1],
        [0, 0, -2 * far * near / (far - near), 0],
    ]
    return view @ projection


def visible_box(camera: Camera, box: Floats) -> Floats:
    """The part of an upright box that the camera may see, as a box."""
    width, height = camera.size
    rays = np.array([camera.ray(x, y)[1] for x in (0, width) for y in (0, height)])
    eye = camera.pose.eye
    reach = np.maximum((box[:, 2:] - eye[2]) / np.minimum(rays[:, 2], -1e-3), 0)
    hits = (eye + reach[..., None] * rays).reshape(-1, 3)
    seen = box.copy()
    seen[:, :2] = np.clip([hits.min(axis=0), hits.max(axis=0)], *box)[:, :2]
    return seen


def _scaled(size: tuple[int, int], scale: float) -> tuple[int, int]:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


class Order(IntEnum):
    """What hides most comes first, which saves shading what is behind it."""

    PIECES = auto()
    GROUND = auto()
    TABLE = auto()
    ROOM = auto()
    CANOPY = auto()  # translucent in a cutaway, and before the figures so that it dims none
    SILHOUETTES = auto()
    SILHOUETTE_RIMS = auto()
    FIGURES = auto()


class Renderer:
    """Things go under a `layer`, or under `silhouettes` or `overlays`."""

    def __init__(self) -> None:
        self._world, self._occluding, self._finishing = map(
            p3d.NodePath, ("world", "sky", "finish")
        )
        self._shadows = gl.Pass(self._world, colour=False, depth=True)
        self._scenes: dict[int, gl.Pass] = {}  # by their samples
        self._occlusion = gl.Pass(self._occluding, colour=True, depth=False)
        self._finish = gl.Pass(self._finishing, colour=True, depth=True)
        self._shadowed: Floats | None = None
        self._sun = LOOKS.lights["day"].axes
        self._layers: list[tuple[p3d.NodePath, str, dict[str, int]]] = []
        self._room = Room(self._world.attach_new_node("room"))
        self._room.node.set_bin("fixed", Order.ROOM)
        self._room.node.hide(CASTS_SHADOW)
        self.silhouettes = p3d.NodePath("silhouettes")
        self.overlays = self._finishing.attach_new_node("overlays")
        self._set_up_world()
        self._set_up_silhouettes()
        self._set_up_screen()

    def layer(self, program: str, order: Order, **constants: int) -> p3d.NodePath:
        """A new part of the world, lit by the shaders of this name."""
        node = self._world.attach_new_node(program)
        node.set_bin("fixed", order)
        gl.set_uniforms(node, is_figure=order == Order.FIGURES)
        self._layers.append((node, program, constants))
        return node

    def _set_up_world(self) -> None:
        finishes = [LOOKS.finishes[finish.name.lower()] for finish in Finish]
        for root in (self._world, self.overlays):
            root.set_shader_inputs(**pattern_textures())
            gl.set_uniforms(
                root,
                finish_grains=[each.grain for each in finishes],
                finish_looks=[(each.stain, each.gloss, 0, 0) for each in finishes],
            )
        shadow_map = self._shadows.output(gl.DEPTH)
        shadow_map.minfilter = shadow_map.magfilter = p3d.SamplerState.FT_shadow
        self._world.set_shader_input("shadow_map", shadow_map)
        self._world.set_attrib(p3d.CullFaceAttrib.make_reverse())
        self._world.set_antialias(p3d.AntialiasAttrib.M_multisample)
        depth_only = p3d.NodePath("depth only")
        depth_only.set_shader(gl.shader("shadow"), 1)
        depth_only.set_two_sided(True, 1)
        self._shadows.camera.set_initial_state(depth_only.get_state())
        self._shadows.camera.set_camera_mask(CASTS_SHADOW)

    def _set_up_silhouettes(self) -> None:
        """They are drawn only behind terrain, and the stencil lets a pixel take only one coat."""
        stencil = p3d.StencilAttrib
        once = stencil.make(
            True, stencil.M_not_equal, stencil.SO_keep, stencil.SO_keep, stencil.SO_replace, 1, 1, 1
        )
        for order in (Order.SILHOUETTES, Order.SILHOUETTE_RIMS):
            coat = self._world.attach_new_node("coat")
            coat.set_shader(gl.shader("silhouette"), 1)
            coat.set_bin("fixed", order)
            coat.set_attrib(once)
            coat.set_attrib(p3d.DepthTestAttrib.make(p3d.DepthTestAttrib.M_greater))
            coat.set_attrib(p3d.ColorWriteAttrib.make(p3d.ColorWriteAttrib.C_rgb))
            coat.set_depth_write(False)
            coat.set_transparency(p3d.TransparencyAttrib.M_alpha)
            coat.hide(CASTS_SHADOW)
            gl.set_uniforms(coat, swollen=order == Order.SILHOUETTE_RIMS)
            self.silhouettes.instance_to(coat)

    def _set_up_screen(self) -> None:
        self._pixels = self._finish.output(gl.COLOUR, to_memory=True)
        self._finishing.set_shader(gl.shader("screen", "compose"))
        self._finishing.set_shader_input("open_sky", self._occlusion.output(gl.COLOUR, smooth=True))
        for root in (self._occluding, self._finishing):
            root.set_depth_test(False)
            root.set_depth_write(False)
            root.set_two_sided(True)
            root.attach_new_node(square()).set_bin("background", 0)
        self.overlays.set_transparency(p3d.TransparencyAttrib.M_alpha)

    def _scene(self, samples: int) -> gl.Pass:
        if samples not in self._scenes:
            scene = gl.Pass(self._world, colour=True, depth=True, stencil=True, samples=samples)
            scene.camera.set_camera_mask(IS_SEEN)
            scene.output(gl.COLOUR)
            scene.output(gl.DEPTH_AND_STENCIL)
            self._scenes[samples] = scene
        return self._scenes[samples]

    def set_look(self, theme: ThemeLook, light: LightLook, table: tuple[float, float]) -> None:
        self._sun = light.axes
        for root in (self._world, self.overlays):
            gl.set_uniforms(root, soil=rgb(theme.soil.colour), to_sun=light.axes[2])
        gl.set_uniforms(
            self._world,
            sun=light.sun,
            sky=light.sky,
            bounce=light.bounce,
            fill=light.fill,
            moonlit=light.moonlit,
            table=table,
        )
        self._room.set_look(light, table)

    def forget_shadows(self) -> None:
        self._shadowed = None

    def cast_shadows(self, camera: Camera, box: Floats, size: int, *, moving: bool) -> None:
        """Redraw the shadow map if it must be. A close view at rest gets all its texels."""
        gl.set_uniforms(self.overlays, heights=box[:, 2])
        needed, held = visible_box(camera, box), self._shadowed
        if (
            held is not None
            and np.array_equal(needed.clip(*held), needed)
            and (moving or math.dist(*held) < 1.4 * math.dist(*needed))
        ):
            return
        self._shadowed = box if moving else needed
        across = box_corners(*self._shadowed) @ self._sun.T
        along = box_corners(*box) @ self._sun[2]
        low, high = across.min(axis=0) - 0.5, across.max(axis=0) + 0.5
        low[2], high[2] = (
            along.max() + 1,
            along.min() - 1,
        )  # depth grows away from the sun
        transform = np.eye(4)
        transform[:3, :3] = self._sun.T * 2 / (high - low)
        transform[3, :3] = (low + high) / (low - high)
        self._shadows.resize(size, size)
        self._shadows.look(transform)
        texel = (high - low)[:2].max() / size
        self._world.set_shader_input("to_shadow", gl.matrix(transform))
        gl.set_uniforms(
            self._world,
            penumbra=(PENUMBRA + texel / 2) / (high - low)[:2],
            shadow_lift=PENUMBRA + texel * 1.3,
        )
        gl.draw(self._shadows)

    def draw_scene(self, camera: Camera, size: tuple[int, int], effort: Effort) -> None:
        """Draw the table, ready for `finish`."""
        scale = min(effort.oversize, math.sqrt(effort.pixels / (size[0] * size[1])))
        width, height = _scaled(size, scale)
        sky_size = _scaled(size, min(scale, 1) * effort.occlusion_scale)
        scene, transform = self._scene(effort.samples), to_clip(camera)
        scene.resize(width, height)
        scene.look(transform)
        self._occlusion.resize(*sky_size)
        self._room.face(camera)
        # A penumbra narrower than a pixel needs no more than the shadow map's own filter.
        pixel = 2 * camera.spread[1] * camera.pose.distance / height
        taps = effort.shadow_taps if pixel < PENUMBRA else 1
        for node, program, constants in self._layers:
            node.set_shader(gl.shader(program, SHADOW_TAPS=taps, **constants))
        self._occluding.set_shader(gl.shader("screen", "occlusion", PAIRS=effort.occlusion_pairs))
        for root in (self._world, self._occluding, self._finishing):
            gl.set_uniforms(
                root,
                eye=camera.pose.eye,
                view_right=camera.pose.axes[0] * camera.spread[0],
                view_down=-camera.pose.axes[1] * camera.spread[1],
                view_ahead=camera.pose.axes[2],
                depth_range=camera.depth_range,
                texels=(width, height, 2 / width, 2 / height),
            )
        lit, sampler = scene.outputs[gl.COLOUR], p3d.SamplerState
        lit.minfilter = lit.magfilter = sampler.FT_nearest if scale == 1 else sampler.FT_linear
        for root in (self._occluding, self._finishing):
            root.set_shader_inputs(
                lit=scene.outputs[gl.COLOUR], depths=scene.outputs[gl.DEPTH_AND_STENCIL]
            )
        self._world.set_shader_input("to_picture", gl.matrix(transform))
        gl.set_uniforms(self._world, silhouette_rim=np.divide(2 * SILHOUETTE_RIM, camera.size))
        gl.set_uniforms(self._occluding, picture_per_inch=0.5 / camera.spread)
        gl.set_uniforms(self._finishing, open_sky_texels=(*sky_size, *np.divide(1, sky_size)))
        gl.draw(scene, self._occlusion)

    def finish(self, camera: Camera, size: tuple[int, int]) -> Pixels:
        """The lit picture with its overlays, as (rows, columns, BGRA)."""
        self._finish.resize(*size)
        self._finish.look(to_clip(camera))
        gl.set_uniforms(self._finishing, picture_size=size, pixel_ratio=size[1] / camera.size[1])
        gl.draw(self._finish)
        return np.asarray(self._pixels.get_ram_image(), np.uint8).reshape(size[1], size[0], 4)

    def shrink(self) -> None:
        """Everything must then be drawn again."""
        gl.shrink(*self._passes)
        self.forget_shadows()

    def close(self) -> None:
        self.shrink()
        for step in self._passes:
            step.close()

    @property
    def _passes(self) -> list[gl.Pass]:
        return [self._shadows, *self._scenes.values(), self._occlusion, self._finish]
