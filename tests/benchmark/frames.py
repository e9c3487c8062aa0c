"""Frames of a table with 200 models, raced against the same meshes under panda3d-simplepbr.

Times are CPU time, every thread counted, so they measure software OpenGL and not a graphics card.
Both sides shade every pixel with the same multisampling, and read the picture back to memory.
The peer needs the `benchmark` extra.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import median
from typing import Any
from unittest import mock

import numpy as np
import panda3d.core as p3d

from app.view import gl
from app.view.camera import Camera, Pose
from app.view.looks import LOOKS
from app.view.overlays import Field
from app.view.patterns import pattern_textures
from app.view.quality import QUALITIES
from app.view.stage import Stage
from models.geometry import Floats
from models.mesh import Mesh, join
from tests.benchmark.budget import Budget, cpu_seconds
from tests.view import club_table

SIZE = (1600, 900)
MODELS = 200
QUALITY = "medium"
WARM_UP, ROUNDS = 2, 9
CLOSE_UP = [(22, 9, 0), (42, 26, 5)]
BUDGETS = {
    "whole table, 1 sample, against simplepbr": Budget("× faster", at_least=2),
    "whole table, 4 samples, against simplepbr": Budget("× faster", at_least=2),
    "Python's share of a frame": Budget(at_most=3),
    **{
        f"first picture of {command}, shader cache {cache}": Budget(at_most=3000)
        for command in ("render", "edit")
        for cache in ("cold", "warm")
    },
}
# Runs the command line, and ends it as soon as a window has drawn its table.
UNTIL_FIRST_FRAME = """
import os
from app.cli import main
from app.view.viewport import Viewport
paint = Viewport.paintEvent
Viewport.paintEvent = lambda view, event: (paint(view, event), os._exit(0))
main()
"""
PEER_SETTINGS = f"""{gl.SETTINGS}
load-display {gl.PIPES[0]}
win-size {SIZE[0]} {SIZE[1]}
audio-library-name null
print-pipe-types false
notify-level-device fatal
"""

Timed = Callable[[], float]
"""Does some work, and returns the CPU seconds that it took."""


def standard_node(mesh: Mesh) -> p3d.GeomNode:
    """With the columns that simplepbr reads."""
    data = p3d.GeomVertexData("mesh", p3d.GeomVertexFormat.get_v3n3c4t2(), p3d.Geom.UH_static)
    columns = [("at", "3f4"), ("normal", "3f4"), ("colour", "4u1"), ("uv", "2f4")]
    rows = np.zeros(len(mesh.vertices), columns)
    rows["uv"] = (mesh.vertices[:, :2] + mesh.vertices[:, 2:]) / 4
    rows["at"], rows["normal"], rows["colour"] = mesh.vertices, mesh.normals, 255
    rows["colour"][:, :3] = mesh.colours.clip(0, 1) ** 2.2 * 255
    data.modify_array(0).modify_handle().set_data(rows.tobytes())
    triangles = p3d.GeomTriangles(p3d.Geom.UH_static)
    triangles.set_index_type(p3d.Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().set_data(mesh.faces.astype("u4").tobytes())
    geom, node = p3d.Geom(data), p3d.GeomNode("mesh")
    geom.add_primitive(triangles)
    node.add_geom(geom)
    return node


def peer_scene() -> p3d.NodePath:
    """The same table, with every figure at its lowest detail, one sun and a shadow map."""
    scene, ground = p3d.NodePath("peer"), club_table.ground()
    terrain = scene.attach_new_node("terrain")
    terrain.set_texture(pattern_textures()["finish_patterns"])
    terrain.attach_new_node(standard_node(ground.mesh))
    for shape in club_table.pieces(ground).values():
        terrain.attach_new_node(standard_node(join([shape.solid, shape.ornament])))
    for figure in club_table.figures(ground, MODELS).values():
        node = scene.attach_new_node(standard_node(figure.miniature.mesh(2)))
        node.set_pos_hpr(figure.at, (-figure.facing, 0, 0))
    sun, side = p3d.DirectionalLight("sun"), QUALITIES[QUALITY].shadow_map
    sun.set_shadow_caster(True, side, side)
    sun.get_lens().set_film_size(90, 90)
    sun.get_lens().set_near_far(1, 160)
    lamp = scene.attach_new_node(sun)
    lamp.set_pos(*(LOOKS.lights["day"].axes[2] * 80 + (36, 24, 0)))
    lamp.look_at(36, 24, 0)
    scene.set_light(lamp)
    sky = p3d.AmbientLight("sky")
    sky.set_color((0.1, 0.1, 0.1, 1))
    scene.set_light(scene.attach_new_node(sky))
    return scene


@cache
def peer_window(samples: int) -> tuple[Any, p3d.Texture]:
    """Told that there is one light, which is its fastest; with more it crashes Mesa 22."""
    import simplepbr
    from direct.showbase.ShowBase import ShowBase

    p3d.load_prc_file_data("peer", PEER_SETTINGS)
    base, pixels = ShowBase(windowType="offscreen"), p3d.Texture()
    base.disable_mouse()
    base.win.add_render_texture(pixels, p3d.GraphicsOutput.RTM_copy_ram)
    peer_scene().reparent_to(base.render)
    simplepbr.init(msaa_samples=samples, max_lights=1)
    return base, pixels


def peer_frame(samples: int, pose: Pose, spread: Floats) -> float:
    base, _ = peer_window(samples if samples > 1 else 0)
    base.camLens.set_fov(*np.degrees(2 * np.arctan(spread)))
    base.camera.set_pos_hpr(tuple(pose.eye.tolist()), (-pose.facing, -pose.pitch, 0))
    return cpu_seconds(base.task_mgr.step)


@contextmanager
def peer(camera: Camera, samples: int) -> Iterator[Timed]:
    """ShowBase takes over a process, so it is given one of its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        yield lambda: process.submit(peer_frame, samples, camera.pose, camera.spread).result()


def timed(work: Callable[[], object]) -> Timed:
    return lambda: cpu_seconds(work)


def race(camera: Camera, *frames: Timed) -> list[float]:
    """The median of each, taking turns, with the camera moved before every frame."""
    seconds: list[list[float]] = [[] for _ in frames]
    for _ in range(WARM_UP + ROUNDS):
        for frame, taken in zip(frames, seconds, strict=True):
            camera.orbit(0.2, 0)
            taken.append(frame())
    return [median(taken[WARM_UP:]) for taken in seconds]


def against_the_peer(stage: Stage, tick_seconds: float, *, finished: bool) -> dict[str, float]:
    """The frame that a window shows while the camera moves, or the one that it ends on."""
    effort = QUALITIES[QUALITY].resting if finished else QUALITIES[QUALITY].moving
    assert effort.pixels >= SIZE[0] * SIZE[1], "a stretched frame would be no fair race"
    camera, figures = stage.camera, {}
    views = {
        "whole table": camera.whole_table,
        "close-up": lambda: camera.frame(CLOSE_UP, facing=20, pitch=28),
    }
    with peer(camera, effort.samples) as their_frame:
        for view, aim in views.items():
            aim()
            our_frame = timed(lambda: stage.draw(*SIZE, finished=finished))
            ours, theirs = race(camera, our_frame, their_frame)
            name = f"{view}, {effort.samples} sample{'s' * finished}"
            figures[f"{name}, against simplepbr"] = theirs / ours
            figures[f"{name}, in ticks"] = ours / tick_seconds
    return figures


def without_drawing(stage: Stage, tick_seconds: float) -> dict[str, float]:
    """Each squad wears a badge, and one of them walks."""
    ground = club_table.ground()
    figures, points = club_table.figures(ground, MODELS), ground.mesh.vertices
    figures |= {name: replace(figures[name], badges=("Hidden",)) for name in list(figures)[::10]}

    def walk_a_squad() -> None:
        for name, figure in list(figures.items())[:10]:
            figures[name] = replace(figure, facing=figure.facing + 1)
        stage.set_figures(figures)
        stage.draw(*SIZE)

    jobs = {
        "Python's share of a frame": walk_a_squad,
        "new tint over the whole table, in ticks": lambda: stage.set_overlay(
            "map", [Field(points, values=points[:, 0] / 72)]
        ),
        "new heights for the ground, in ticks": lambda: stage.set_ground(
            replace(ground, heights=ground.heights + 0.1)
        ),
    }
    stage.camera.whole_table()
    with mock.patch.object(gl, "draw", lambda *passes: None):
        return {
            name: race(stage.camera, timed(job))[0] / tick_seconds for name, job in jobs.items()
        }


def process_seconds(arguments: list[str], environment: dict[str, str]) -> float:
    before = getrusage(RUSAGE_CHILDREN)
    subprocess.run(
        [sys.executable, *arguments], env=os.environ | environment, check=True, capture_output=True
    )
    after = getrusage(RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def first_pictures(tick_seconds: float) -> dict[str, float]:
    """From the start of a process. Its first run fills an empty shader cache for its second."""
    figures = {}
    with tempfile.TemporaryDirectory() as folder:
        output = str(Path(folder, "picture.png"))
        commands = {
            "render": ["-m", "app", "render", "chapel-hill", "-o", output],
            "edit": ["-c", UNTIL_FIRST_FRAME, "edit", "chapel-hill", "--screenshot", output],
        }
        for command, arguments in commands.items():
            environment = {"MESA_SHADER_CACHE_DIR": str(Path(folder, command))}
            for state in ("cold", "warm"):
                name = f"first picture of {command}, shader cache {state}"
                figures[name] = process_seconds(arguments, environment) / tick_seconds
    return figures


def measure(tick_seconds: float) -> dict[str, float]:
    with Stage(QUALITY) as stage:
        club_table.lay_out(stage, MODELS)
        stage.render(*SIZE)
        figures = against_the_peer(stage, tick_seconds, finished=False)
        figures |= against_the_peer(stage, tick_seconds, finished=True)
        figures |= without_drawing(stage, tick_seconds)
    return figures | first_pictures(tick_seconds)
