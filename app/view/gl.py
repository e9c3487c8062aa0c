"""The process's one OpenGL context, and the offscreen passes that draw with it."""

import atexit
import sys
from functools import cache
from pathlib import Path
from typing import Any, Final

import numpy as np
import panda3d.core as p3d
from numpy.typing import ArrayLike

from models.geometry import Floats

SHADERS = Path(__file__).with_name("shaders")
VERSION = "#version 150"
SETTINGS = """
gl-version 3 2
textures-power-2 none
dpi-aware false
notify-level-display fatal
notify-level-glgsg error
"""
# The headless pipe is first because it alone works without a display.
PIPES = ("p3headlessgl", "pandagl") if sys.platform == "linux" else ("pandagl",)
NO_OPENGL = (
    "Highground cannot draw: it needs OpenGL 3.2, and found none that works.\n"
    "On Debian or Ubuntu: sudo apt install libegl1 libgl1 libopengl0 libgl1-mesa-dri\n"
    "On Fedora: sudo dnf install mesa-libEGL mesa-dri-drivers libglvnd-opengl\n"
    "On Windows or macOS, update the graphics driver."
)

COLOUR: Final = p3d.GraphicsOutput.RTP_color
DEPTH: Final = p3d.GraphicsOutput.RTP_depth
DEPTH_AND_STENCIL: Final = p3d.GraphicsOutput.RTP_depth_stencil


class NoOpenGL(RuntimeError):
    """Nothing can be drawn on this computer. The message says what to install."""


@cache
def host() -> p3d.GraphicsOutput:
    """A tiny buffer that owns the context, since only the buffers that it hosts can resize."""
    p3d.load_prc_file_data("highground", SETTINGS)
    for module in PIPES:
        pipe = p3d.GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
        if pipe is None or not pipe.is_valid():
            continue
        engine = p3d.GraphicsEngine.get_global_ptr()
        wanted = p3d.FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 8)
        size = p3d.WindowProperties(size=(1, 1))
        buffer = engine.make_output(pipe, "host", 0, wanted, size, pipe.BF_refuse_window)
        engine.open_windows()
        if buffer is not None and buffer.is_valid() and _glsl_version(buffer.gsg) >= (1, 50):
            atexit.register(engine.remove_all_windows)  # or GLX aborts at exit
            buffer.set_active(False)  # drawing to it is an error on NVIDIA's driver
            return buffer
        engine.remove_all_windows()
    raise NoOpenGL(NO_OPENGL)


def _glsl_version(driver: p3d.GraphicsStateGuardian) -> tuple[int, int]:
    return driver.driver_shader_version_major, driver.driver_shader_version_minor


@cache
def shader(vertex: str, fragment: str | None = None, **constants: int) -> p3d.Shader:
    """The program of `vertex`.vert and `fragment`.frag, with their #include lines filled in."""
    defines = "".join(f"\n#define {name} {value}" for name, value in constants.items())
    names = (f"{vertex}.vert", f"{fragment or vertex}.frag")
    sources = (_source(name).replace(VERSION, VERSION + defines) for name in names)
    return p3d.Shader.make(p3d.Shader.SL_GLSL, *sources)


def _source(name: str) -> str:
    lines = (SHADERS / name).read_text(encoding="utf-8").splitlines()
    return "\n".join(
        _source(line.split('"')[1]) if line.startswith("#include") else line for line in lines
    )


def matrix(values: Floats) -> p3d.LMatrix4f:
    """Both sides multiply a row vector on the left."""
    return p3d.LMatrix4f(*values.ravel().tolist())


class Pass:
    """An offscreen buffer that draws one scene, and only when `draw` is given it."""

    def __init__(
        self,
        scene: p3d.NodePath,
        *,
        colour: bool,
        depth: bool,
        stencil: bool = False,
        samples: int = 1,
    ) -> None:
        wanted = p3d.FrameBufferProperties()
        if colour:
            wanted.set_rgba_bits(8, 8, 8, 8)
        wanted.set_multisamples(samples if samples > 1 else 0)
        wanted.set_stencil_bits(8 if stencil else 0)
        wanted.set_depth_bits(24 if depth else 0)
        owner = host()
        flags = p3d.GraphicsPipe.BF_refuse_window | p3d.GraphicsPipe.BF_resizeable
        size = p3d.WindowProperties(size=(1, 1))
        buffer = owner.engine.make_output(
            owner.pipe, scene.name, 1, wanted, size, flags, owner.gsg, owner
        )
        if not isinstance(buffer, p3d.GraphicsBuffer):
            raise NoOpenGL(NO_OPENGL)
        self.buffer = buffer
        buffer.set_active(False)
        buffer.disable_clears()
        buffer.set_clear_depth_active(depth)
        buffer.set_clear_stencil_active(stencil)
        self.outputs: dict[int, p3d.Texture] = {}
        self.lens = p3d.MatrixLens()
        self.camera = p3d.Camera("camera", self.lens)
        self.camera.set_scene(scene)
        self._mount = p3d.NodePath(self.camera)
        self.region = buffer.make_display_region()
        self.region.set_camera(self._mount)

    def output(self, plane: Any, *, smooth: bool = False, to_memory: bool = False) -> p3d.Texture:
        """A texture that receives one of the buffer's planes."""
        texture = p3d.Texture()
        texture.wrap_u = texture.wrap_v = p3d.SamplerState.WM_clamp
        sampler = p3d.SamplerState
        texture.minfilter = texture.magfilter = sampler.FT_linear if smooth else sampler.FT_nearest
        buffer = self.buffer
        buffer.add_render_texture(
            texture,
            buffer.RTM_copy_ram if to_memory else buffer.RTM_bind_or_copy,
            plane,
        )
        self.outputs[plane] = texture
        return texture

    def resize(self, width: int, height: int) -> None:
        if tuple(self.buffer.size) != (width, height):
            self.buffer.set_size(width, height)

    def look(self, to_clip: Floats) -> None:
        self.lens.set_user_mat(matrix(to_clip))

    def close(self) -> None:
        for texture in self.outputs.values():
            texture.release_all()
            texture.clear_ram_image()
        host().engine.remove_window(self.buffer)


def draw(*passes: Pass) -> None:
    """Run these passes, in this order."""
    for order, step in enumerate(passes, 1):
        step.buffer.set_sort(order)
        step.buffer.set_active(True)
    host().engine.render_frame()
    for step in passes:
        step.buffer.set_active(False)
    # ShowBase would do this each frame. Without it every transform ever used is kept.
    p3d.TransformState.garbage_collect()
    p3d.RenderState.garbage_collect()


def shrink(*passes: Pass) -> None:
    """Give their memory back until they are next resized. A buffer changes only in a frame."""
    for step in passes:
        step.resize(1, 1)
        step.region.set_active(False)
    draw(*passes)
    for step in passes:
        step.region.set_active(True)


def set_uniforms(node: p3d.NodePath, **values: ArrayLike) -> None:
    """Numbers become floats, short rows vectors, and (n, 4) rows arrays of `vec4`."""
    node.set_shader_inputs(**{name: _uniform(value) for name, value in values.items()})


def _uniform(value: ArrayLike) -> Any:
    numbers = np.asarray(value, float)
    if numbers.ndim == 2:
        return p3d.PTA_LVecBase4f([p3d.UnalignedLVecBase4f(*row) for row in numbers.tolist()])
    return p3d.LVecBase4f(*[*numbers.ravel().tolist(), 0, 0, 0][:4])
