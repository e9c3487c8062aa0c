"""Frames of a table with 200 models, raced against the same meshes under panda3d-simplepbr.

Times are CPU time, every thread counted, so they measure software OpenGL and not a graphics card.
"""

import multiprocessing
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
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
from tests.view import club_table

SIZE = (1600, 900)
MODELS = 200
QUALITY = "medium"
WARM_UP, ROUNDS = 2, 5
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
    base, _ = peer_window(samples)
    base.camLens.set_fov(*np.degrees(2 * np.arctan(spread)))
    base.camera.set_pos_hpr(tuple(pose.eye.tolist()), (-pose.facing, -pose.pitch, 0))
    return timed(base.task_mgr.step)()


@contextmanager
def peer(camera: Camera, samples: int) -> Iterator[Timed]:
    """ShowBase takes over a process, so it is given one of its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        yield lambda: process.submit(peer_frame, samples, camera.pose, camera.spread).result()


def timed(work: Callable[[], object]) -> Timed:
    def run() -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    return run


def race(camera: Camera, *frames: Timed) -> list[float]:
    """The median of each, taking turns, with the camera moved before every frame."""
    seconds: list[list[float]] = [[] for _ in frames]
    for _ in range(WARM_UP + ROUNDS):
        for frame, taken in zip(frames, seconds, strict=True):
            camera.orbit(0.2, 0)
            taken.append(frame())
    return [statistics.median(taken[WARM_UP:]) for taken in seconds]


def measure(tick_seconds: float) -> dict[str, float]:
    """Figures ending in `_speedup` are ratios to simplepbr. The rest are in ticks.

    `frame` is every pixel shaded once on both sides, and `antialiased_frame` four samples on both.
    `moving_frame` is what the window shows while anything moves: it shades fewer pixels than the
    peer's frame, and stretches them.
    """
    with Stage(QUALITY) as stage:
        club_table.lay_out(stage, MODELS)
        stage.render(*SIZE)
        camera, ground = stage.camera, club_table.ground()
        with peer(camera, samples=0) as theirs:
            quick, plain, their_plain = race(
                camera,
                timed(lambda: stage.draw(*SIZE)),
                timed(lambda: stage.draw(*SIZE, samples=1)),
                theirs,
            )
        with peer(camera, samples=QUALITIES[QUALITY].resting.samples) as theirs:
            smooth, their_smooth = race(camera, timed(lambda: stage.render(*SIZE)), theirs)

        figures, points = club_table.figures(ground, MODELS), ground.mesh.vertices

        def walk_a_squad() -> None:
            for name, figure in list(figures.items())[:10]:
                figures[name] = replace(figure, facing=figure.facing + 1)
            stage.set_figures(figures)
            stage.draw(*SIZE)

        with mock.patch.object(gl, "draw", lambda *passes: None):
            python, field, sculpt = race(
                camera,
                timed(walk_a_squad),
                timed(lambda: stage.set_overlay("map", [Field(points, values=points[:, 0] / 72)])),
                timed(lambda: stage.set_ground(replace(ground, heights=ground.heights + 0.1))),
            )
    return {
        "frame_speedup": their_plain / plain,
        "antialiased_frame_speedup": their_smooth / smooth,
        "moving_frame_speedup": their_plain / quick,
        "frame_ticks": plain / tick_seconds,
        "antialiased_frame_ticks": smooth / tick_seconds,
        "moving_frame_ticks": quick / tick_seconds,
        "frame_python_ticks": python / tick_seconds,
        "field_update_ticks": field / tick_seconds,
        "ground_update_ticks": sculpt / tick_seconds,
    }
