"""Where the camera goes by itself."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from app.view.camera import Camera
from engine.board import Board
from engine.state import State
from models.geometry import Floats, bearing

PITCH = 52.0
JUST_INSIDE, WELL_INSIDE = 0.02, 0.2  # shares of the picture, from its edge


def from_behind(board: Board[Any], opening: State, side: int | None) -> float:
    """The facing, square to the table, from where a side began toward where its enemy did."""
    crowd = board.with_state(opening).crowd
    ours, theirs = (crowd.bodies.at[(crowd.sides == side) == own] for own in (True, False))
    if len(ours) and len(theirs):
        facing = bearing(ours.mean(axis=0), theirs.mean(axis=0))
    else:
        middle = tuple(np.divide(board.table.ground.size, 2))
        facing = bearing(board.rules.zone(board, side or 0).at, middle)
    return round(facing / 90) % 4 * 90.0


def face_the_battle(camera: Camera, board: Board[Any], facing: float) -> None:
    """With every model in the picture, or until the first turn the whole table."""
    if board.state.turn and board.crowd.ids:
        camera.frame(board.crowd.bodies.at, facing=facing, pitch=PITCH, margin=3.5)
    else:
        camera.whole_table(facing, PITCH)


def bring_into_view(camera: Camera, points: ArrayLike) -> None:
    """Leaves the camera alone if they are all in the picture, or their middle is well inside it."""
    places = np.asarray(points, float).reshape(-1, 3)
    if not len(places) or camera.first_person or camera.pose != camera.goal:
        return
    middle = places.mean(axis=0)
    if not (_shows(camera, places, JUST_INSIDE) or _shows(camera, middle[None], WELL_INSIDE)):
        camera.go_to(camera.goal.aimed_at(middle))


def _shows(camera: Camera, points: Floats, border: float) -> bool:
    seen = camera.project(points)
    return bool(
        (seen[:, 2] > 0).all() and (abs(seen[:, :2] / camera.size - 0.5) <= 0.5 - border).all()
    )
