"""Plain shapes, and ways to read a picture at places on the table."""

from dataclasses import replace

import numpy as np
import trimesh

from app.view.stage import Figure
from models.ground import Tabletop
from models.mesh import Finish, Mesh, join
from models.miniatures import SCHEMES, Miniature
from models.terrain.piece import Shape

SIZE = (320, 240)
GREY = (0.6, 0.6, 0.6)
TROOPER = Miniature.natural("marine", SCHEMES["crimson"])


def flat_ground(side=24):
    return Tabletop(size=(side, side)).build()


def box(low, high, colour=GREY, finish=Finish.PAINT) -> Mesh:
    made = trimesh.creation.box(bounds=[low, high])
    return Mesh(
        made.triangles.reshape(-1, 3),
        np.arange(36).reshape(-1, 3),
        made.face_normals.repeat(3, axis=0),
        np.tile(colour, (36, 1)),
        np.full(36, finish),
    )


def house() -> Shape:
    """A thick west wall, and a blue floor three inches over the middle of the table."""
    parts = [box((7, 8, 0), (9, 16, 3)), box((9, 8, 2.8), (16, 16, 3), (0.1, 0.1, 0.9))]
    return Shape(solid=join(parts), floors=(0, 3))


def trooper(x, y, z=0.0, **changes) -> Figure:
    return replace(Figure(TROOPER, (x, y, z)), **changes)


def shot(stage, size=SIZE):
    """The finished picture as (rows, columns, RGB) numbers that can be subtracted."""
    return np.asarray(stage.picture(*size), int)


def colour_at(stage, picture, point):
    x, y, _ = stage.camera.project(point).astype(int)
    return picture[y - 1 : y + 2, x - 1 : x + 2].mean(axis=(0, 1))


def changed(before, after):
    """Which pixels differ by more than shading does."""
    return np.abs(after - before).max(axis=2) > 24


def changed_near(stage, before, after, point) -> bool:
    x, y, _ = stage.camera.project(point).astype(int)
    return bool(changed(before, after)[y - 2 : y + 3, x - 2 : x + 3].any())
