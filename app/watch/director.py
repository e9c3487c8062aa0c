"""The camera operator: frames each scene from where it can be seen, and cuts floors away."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from app import staging
from app.battle.acts.fighting import Clash, Volley
from app.battle.performance import Performance, Scene
from app.battle.viewpoint import seen, unit_places
from app.view.camera import Camera, Pose
from app.view.stage import Stage
from engine import events as ev
from engine.board import Board
from engine.table.table import Table
from models.geometry import Floats, Point, as_points, bearing, degrees_apart, lengths

EASING = 0.2  # seconds, for each of two stages, so that a pan starts as gently as it ends
TOO_QUICK = 4.0  # at this speed it stands back and takes in the whole battle
CHEST = np.array([0, 0, 0.9])
FACINGS = np.arange(0.0, 360.0, 20.0)
LONG_SHOT = 12.0  # inches, past which a volley is watched over the firers' shoulders
A_CROWD, ELBOW_ROOM = 9.0, 0.7  # inches
WELL_SEEN = 0.8  # share of the subjects, below which floors are cut away


@dataclass(frozen=True)
class Shot:
    pose: Pose
    cutaway: int | None = None


def wide_shot(board: Board[Any], camera: Camera, facing: float) -> Shot:
    """Every model, standing or fallen, squarely from the table's nearest side, or a whole ship."""
    places = [at for model in board.state.models.values() if (at := model.at or model.fell_at)]
    lens = _stand_in(camera)
    if ship := staging.whole_ship(board):
        lens.frame(ship, facing=0, pitch=staging.DECK_PITCH, margin=2)
        return Shot(lens.goal)
    lens.whole_table(facing := round(facing / 180) * 180.0, 42)
    lens.frame(places, facing=facing, pitch=42, margin=3)
    return Shot(lens.goal)


def thick_of_it(board: Board[Any], camera: Camera) -> Shot:
    """A low view of wherever most models are together, and above all with their enemies."""
    places = board.crowd.bodies.at
    if not len(places):
        return wide_shot(board, camera, 0)
    together = lengths(places[:, None] - places) < A_CROWD
    sides = np.array([board.state.side_of(id) for id in board.crowd.ids])
    foes = together & (sides[:, None] != sides)
    crowd = as_points(places[together[(together.sum(axis=1) + 3 * foes.sum(axis=1)).argmax()]])
    return _clearest(board.table, crowd, camera, Shot(Pose()), [], pitch=20, margin=1.5)


def take(stage: Stage, shot: Shot) -> None:
    stage.camera.go_to(shot.pose)
    stage.cutaway = shot.cutaway


def shot_of(performance: Performance, scene: Scene, camera: Camera, last: Shot) -> Shot | None:
    """The clearest view that turns little from the last, or None if there is nothing to look at."""
    board = seen(performance.board, scene.state, performance.viewer)
    lead = performance.timeline.events[scene.first : scene.last]
    places = [at for _, act in scene.acts for at in act.places()]
    if not places and isinstance(lead[0], ev.PhaseBegan):
        return wide_shot(board, camera, last.pose.facing)
    if not places:
        units = (event.unit for event in lead if isinstance(event, ev.Noted))
        places = [at for unit in units for at in unit_places(board.state, unit)]
    if not places:
        return None

    act = scene.acts[0][1] if scene.acts else None
    pitch, margin, ideals = 34.0, 3.0, list[float]()
    if isinstance(act, Volley | Clash) and act.pairs:
        _, start, _, end = act.pairs[len(act.pairs) // 2]
        far = math.dist(start, end) > LONG_SHOT
        pitch, margin = (22.0, 1.6) if far else (30.0, 2.2)
        ideals = [bearing(start, end) + turn * (25 if far else 75) for turn in (-1, 1)]
    return _clearest(board.table, places, camera, last, ideals, pitch, margin)


def _clearest(
    table: Table,
    places: Sequence[Point],
    camera: Camera,
    last: Shot,
    ideals: Sequence[float],
    pitch: float,
    margin: float,
) -> Shot:
    lens, chests = _stand_in(camera), np.array(places) + CHEST
    poses = []
    for each in FACINGS.tolist():
        for tip in (pitch, pitch + 20):
            lens.frame(chests, facing=each, pitch=tip, margin=margin)
            poses.append(lens.goal)
    # Rays to either side too, since a model glimpsed through a window is not in the picture.
    eyes = np.array([pose.eye for pose in poses]).repeat(3 * len(chests), axis=0)
    sides = np.array([np.outer((-1, 0, 1), pose.axes[0]) for pose in poses]) * ELBOW_ROOM
    targets = (sides[:, :, None] + chests).reshape(-1, 3)
    hidden = table.blocked(eyes, targets) | _behind_trees(table, eyes, targets)
    clear = 1 - hidden.reshape(len(poses), -1).mean(axis=1)

    def merit(index: int) -> float:
        pose = poses[index]
        awry = min((degrees_apart(pose.facing, ideal) for ideal in ideals), default=0)
        steep = pose.pitch > pitch
        return (
            1.8 * clear[index]
            - degrees_apart(pose.facing, last.pose.facing) / 200
            - awry / 110
            - 0.15 * steep
        )

    best = max(range(len(poses)), key=merit)
    # Floors that are off stay off while they can, or the buildings would flicker.
    needed = _storeys_needed(table, chests)
    cut = clear[best] < WELL_SEEN or last.cutaway == needed
    return Shot(poses[best], needed if cut else None)


def _behind_trees(table: Table, eyes: Floats, targets: Floats) -> Any:
    woods = np.flatnonzero(table.areas.obscures)
    return (table.areas.depth(woods, eyes[:, None], targets[:, None]) > 1).any(axis=1)


def _storeys_needed(table: Table, chests: Floats) -> int:
    """The fewest that leave every subject a floor to stand on."""
    shapes = list(table.shapes.values())
    points, pieces = table.footprints.holding(chests)
    inside = zip(chests[points, 2].tolist(), pieces.tolist(), strict=True)
    return max([1, *(bisect_right(shapes[piece].floors, z) for z, piece in inside)])


def _stand_in(camera: Camera) -> Camera:
    other = Camera()
    other.size, other.ground = camera.size, camera.ground
    return other


class Director:
    """Moves a stage's camera after a performance, until somebody else moves it."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.resume()

    def resume(self) -> None:
        """Takes the camera from wherever it has been left."""
        self._subject: object = None
        self._shot = Shot(self.stage.camera.pose, self.stage.cutaway)
        self._ahead = self._shot.pose
        self._left: Shot | None = None

    @property
    def overruled(self) -> bool:
        """Has the camera or the cutaway been changed since the director last set them?"""
        return self._left not in (None, Shot(self.stage.camera.goal, self.stage.cutaway))

    def follow(self, performance: Performance, seconds: float, passed: float, speed: float) -> None:
        """`seconds` is the performance's time, and `passed` the viewer's since the last call."""
        scene = performance.scene_at(seconds)
        wide = speed >= TOO_QUICK or not scene
        camera = self.stage.camera
        subject = (scene and scene.state.turn, camera.size) if wide else (scene, camera.size)
        if subject != self._subject:
            self._subject, facing = subject, self._shot.pose.facing
            if scene and not wide:
                self._shot = shot_of(performance, scene, camera, self._shot) or self._shot
            else:
                self._shot = wide_shot(performance.frame(seconds).board, camera, facing)
        share = 1 - math.exp(-passed * min(max(speed, 1), 2) / EASING)
        self._ahead = _eased(self._ahead, self._shot.pose, share)
        self._set(Shot(_eased(camera.pose, self._ahead, share), self._shot.cutaway), at_once=True)

    def stand_back(self, board: Board[Any]) -> None:
        """A wide shot, as for scrubbing or at the end."""
        shot = wide_shot(board, self.stage.camera, facing=0)
        self._subject, self._shot, self._ahead = None, shot, shot.pose
        self._set(shot, at_once=False)

    def _set(self, shot: Shot, at_once: bool) -> None:
        if shot.pose != self.stage.camera.goal:
            self.stage.camera.go_to(shot.pose, at_once=at_once)
        self.stage.cutaway = shot.cutaway
        self._left = Shot(self.stage.camera.goal, shot.cutaway)


def _eased(pose: Pose, goal: Pose, share: float) -> Pose:
    """It arrives exactly, so that a still scene costs no more frames."""
    near = math.dist(pose.eye, goal.eye) + math.dist(pose.target, goal.target) < goal.distance / 500
    return goal if near else pose.towards(goal, share)
