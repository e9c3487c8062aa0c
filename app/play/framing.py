"""Where the camera goes by itself."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from app.view.camera import Camera
from engine.board import Board
from models.geometry import bearing

PITCH = 52.0
BORDER = 0.04  # of the picture: anything nearer to its edge is as good as out of it


def face_the_battle(camera: Camera, board: Board[Any], side: int | None) -> None:
    """From behind a side's army, with every model in the picture."""
    crowd = board.crowd
    ours, theirs = (crowd.bodies.at[(crowd.sides == side) == own] for own in (True, False))
    if not len(ours) or not len(theirs) or not board.state.turn:
        home = board.rules.zone(board, side or 0).at
        middle = tuple(np.divide(board.table.ground.size, 2))
        camera.whole_table(round(bearing(home, middle) / 90) * 90.0, PITCH)
        return
    facing = round(bearing(ours.mean(axis=0), theirs.mean(axis=0)) / 90) * 90.0
    camera.frame(crowd.bodies.at, facing=facing, pitch=PITCH, margin=3.5)


def bring_into_view(camera: Camera, points: ArrayLike) -> None:
    """Leaves the camera alone if their middle is in the picture already."""
    places = np.asarray(points, float).reshape(-1, 3)
    if not len(places) or camera.first_person or camera.pose != camera.goal:
        return
    *pixel, depth = camera.project(middle := places.mean(axis=0))
    share = np.divide(pixel, camera.size)
    if depth < 0 or (abs(share - 0.5) > 0.5 - BORDER).any():
        camera.go_to(camera.goal.aimed_at(middle))
