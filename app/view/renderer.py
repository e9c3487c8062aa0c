"""The passes that make a frame.

1. Shadows: depth seen from the sun. Kept until something moves or the view leaves its area.
2. Surfaces: each pixel's colour, normal, material and depth, with no light.
3. Light: one evaluation a pixel, however many small triangles lie behind it. Passes 2 and 3 are
   repeated with the picture nudged by part of a pixel, and averaged.
4. Overlays, on a copy of the lit picture. When only they change, only this pass runs.

Clip space has y downwards, so that the first row read back is the top of the picture.
"""

import math

import numpy as np
import panda3d.core as p3d

from app.view import gl
from app.view.camera import Camera, box_corners
from app.view.geoms import Pixels, square
from app.view.looks import LOOKS, LightLook, ThemeLook, rgb
from app.view.patterns import pattern_textures
from app.view.quality import Effort
from models.geometry import Floats
from models.mesh import Finish

CASTS_SHADOW = p3d.BitMask32.bit(1)
IS_SEEN = p3d.BitMask32.bit(2)
# Offsets in pixels. Every leading two, four or eight of them are evenly spread.
JITTER = np.array(
    [
        *[(-2, -6), (2, 6), (6, -2), (-6, 2), (-5, -3), (5, 3)],
        *[(3, -5), (-3, 5), (-1, -1), (7, 7), (1, 2), (-7, -7)],
    ]
) / 16  # fmt: skip
PENUMBRA = 0.035  # inches


def to_clip(camera: Camera, nudge: Floats | tuple[float, float] = (0, 0)) -> Floats:
    """The matrix from the table to clip space."""
    view = np.eye(4)
    view[:3, :3] = camera.pose.axes.T
    view[3, :3] = -camera.pose.axes @ camera.pose.eye
    (across, up), (near, far) = camera.spread, camera.depth_range
    projection = [
        [1 / across, 0, 0, 0],
        [0, -1 / up, 0, 0],
        [nudge[0], nudge[1], (far + near) / (far - near), 1],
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


class Renderer:
    """Things go under `figures`, `terrain` and `overlays`."""

    def __init__(self) -> None:
        world, lighting, finishing = (p3d.NodePath(name) for name in ("world", "light", "finish"))
        self._shadows = gl.Pass(world, colours=0, depth=True)
        self._surfaces = gl.Pass(world, colours=2, depth=True)
        self._light = gl.Pass(lighting, colours=1, depth=False)
        self._finish = gl.Pass(finishing, colours=1, depth=True)
        self._world, self._lighting, self._finishing = world, lighting, finishing
        self.silhouettes = True
        self._shadowed: Floats | None = None
        self._sun = LOOKS.lights["day"].axes
        self.figures = world.attach_new_node("figures")
        self.terrain = world.attach_new_node("terrain")
        self.overlays = finishing.attach_new_node("overlays")
        self._set_up_world()
        self._set_up_screen()

    def _set_up_world(self) -> None:
        finishes = [LOOKS.finishes[finish.name.lower()] for finish in Finish]
        for root in (self._world, self.overlays):
            gl.set_uniforms(
                root,
                finish_grains=[each.grain for each in finishes],
                finish_looks=[(each.stain, each.gloss, 0, 0) for each in finishes],
            )
        for root in (self._world, self._lighting):
            root.set_shader_inputs(**pattern_textures())
        self._world.set_attrib(p3d.CullFaceAttrib.make_reverse())
        # Figures come first and alone write alpha, so it still marks those that terrain covers.
        self.figures.set_shader(gl.shader("mesh", "figure"))
        self.figures.set_bin("fixed", 0)
        self.terrain.set_shader(gl.shader("mesh", "piece"))
        self.terrain.set_bin("fixed", 1)
        self.terrain.set_attrib(p3d.ColorWriteAttrib.make(p3d.ColorWriteAttrib.C_rgb))
        self._surfaces.camera.set_camera_mask(IS_SEEN)
        for plane in (gl.COLOUR, gl.SECOND_COLOUR):
            self._surfaces.buffer.set_clear_active(plane, True)
            self._surfaces.buffer.set_clear_value(plane, (0, 0, 0, 0))
        depth_only = p3d.NodePath("depth only")
        depth_only.set_shader(gl.shader("shadow"), 1)
        depth_only.set_two_sided(True, 1)
        self._shadows.camera.set_initial_state(depth_only.get_state())
        self._shadows.camera.set_camera_mask(CASTS_SHADOW)

    def _set_up_screen(self) -> None:
        shadow_map = self._shadows.output(gl.DEPTH)
        shadow_map.minfilter = shadow_map.magfilter = p3d.SamplerState.FT_shadow
        lit = self._light.output(gl.COLOUR)
        lit.minfilter = lit.magfilter = p3d.SamplerState.FT_linear
        self._pixels = self._finish.output(gl.COLOUR, to_memory=True)
        planes = {
            "colours": self._surfaces.output(gl.COLOUR),
            "normals": self._surfaces.output(gl.SECOND_COLOUR),
            "depths": self._surfaces.output(gl.DEPTH),
        }
        self._finishing.set_shader(gl.shader("screen", "copy"))
        for root in (self._lighting, self._finishing):
            root.set_shader_inputs(**planes)
            root.set_depth_test(False)
            root.set_depth_write(False)
            root.set_two_sided(True)
            root.attach_new_node(square()).set_bin("background", 0)
        self._lighting.set_shader_input("shadow_map", shadow_map)
        self._finishing.set_shader_input("lit", lit)
        for blended in (self._lighting, self.overlays):
            blended.set_transparency(p3d.TransparencyAttrib.M_alpha)

    def set_look(self, theme: ThemeLook, light: LightLook, table: tuple[float, float]) -> None:
        self._sun = light.axes
        for root in (self._world, self.overlays):
            gl.set_uniforms(root, soil=rgb(theme.soil.colour))
        gl.set_uniforms(
            self._lighting,
            to_sun=light.axes[2],
            sun=light.sun,
            sky=light.sky,
            bounce=light.bounce,
            fill=light.fill,
            moonlit=light.moonlit,
            zenith=rgb(light.zenith),
            horizon=rgb(light.horizon),
            room_floor=rgb(light.floor),
            table=table,
        )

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
        low[2], high[2] = along.max() + 1, along.min() - 1  # depth grows away from the sun
        transform = np.eye(4)
        transform[:3, :3] = self._sun.T * 2 / (high - low)
        transform[3, :3] = (low + high) / (low - high)
        self._shadows.resize(size, size)
        self._shadows.look(transform)
        texel = (high - low)[:2].max() / size
        self._lighting.set_shader_input("to_shadow", gl.matrix(transform))
        gl.set_uniforms(
            self._lighting,
            penumbra=(PENUMBRA + texel / 2) / (high - low)[:2],
            shadow_lift=PENUMBRA + texel * 1.3,
        )
        gl.draw(self._shadows)

    def add_sample(self, camera: Camera, size: tuple[int, int], effort: Effort, index: int) -> None:
        """Draw and light the table once, and average it with the `index` samples before it."""
        shrink = min(1.0, math.sqrt(effort.pixels / (size[0] * size[1])))
        width, height = (max(1, round(side * shrink)) for side in size)
        nudge = JITTER[index] * 2 / (width, height) * (effort.samples > 1)
        self._surfaces.resize(width, height)
        self._light.resize(width, height)
        self._surfaces.look(to_clip(camera, nudge))
        for root in (self._lighting, self._finishing):
            gl.set_uniforms(
                root,
                eye=camera.pose.eye,
                view_right=camera.pose.axes[0] * camera.spread[0],
                view_down=-camera.pose.axes[1] * camera.spread[1],
                view_ahead=camera.pose.axes[2],
                depth_range=camera.depth_range,
                nudge=nudge,
                texels=(width, height, 2 / width, 2 / height),
            )
        gl.set_uniforms(
            self._lighting,
            sample_index=float(index),
            silhouettes=self.silhouettes and not camera.first_person,
        )
        taps = {"SHADOW_TAPS": effort.shadow_taps, "OCCLUSION_TAPS": effort.occlusion_taps}
        self._lighting.set_shader(gl.shader("screen", "light", **taps))
        gl.draw(self._surfaces, self._light)

    def finish(self, camera: Camera, size: tuple[int, int]) -> Pixels:
        """The lit picture with its overlays, as (rows, columns, BGRA)."""
        self._finish.resize(*size)
        self._finish.look(to_clip(camera))
        gl.set_uniforms(self._finishing, picture_size=size, pixel_ratio=size[1] / camera.size[1])
        gl.draw(self._finish)
        return np.asarray(self._pixels.get_ram_image(), np.uint8).reshape(size[1], size[0], 4)

    def close(self) -> None:
        for step in (self._shadows, self._surfaces, self._light, self._finish):
            step.close()
