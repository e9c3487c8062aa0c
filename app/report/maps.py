"""A map for each turn: the table from above, and in its pixels who moved, fired and fell."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image

from app import staging
from app.battle.viewpoint import unit_places
from app.report.figures import UnitRecord
from app.view.camera import Camera, Pose
from app.view.stage import Stage
from engine.analysis import Analysis
from engine.board import Board
from engine.mission.objectives import standings

LONGER_SIDE = 1320  # pixels
LENS = 8.0  # degrees: so narrow that buildings hardly lean
BORDER = 1.0  # inches


@dataclass(frozen=True)
class Plan:
    """A picture of a table, and the camera that took it."""

    picture: Image.Image
    camera: Camera

    def pixels(self, points: Any) -> list[list[float]]:
        return self.camera.project(points)[..., :2].round(1).tolist()


def draw_plan(stage: Stage, board: Board[Any]) -> Plan:
    width, depth = board.table.ground.size
    across, down = np.add((width, depth), 2 * BORDER)
    size = tuple(round(side * LONGER_SIDE / max(across, down)) for side in (across, down))
    lens = LENS * max(down / 50, 1)  # a deep table would put the eye beyond the camera's range
    distance = down / 2 / np.tan(np.radians(lens / 2))
    staging.set_table(stage, board)
    stage.set_figures({})
    stage.set_overlay("mission", [])
    stage.cutaway = None
    camera = Camera()
    camera.size = size[0], size[1]
    middle = (width / 2, depth / 2, float(board.table.ground.heights.mean()))
    for each in (camera, stage.camera):
        each.go_to(Pose(middle, facing=0, pitch=90, distance=float(distance), lens=lens))
    return Plan(stage.picture(*camera.size), camera)


def marks(plan: Plan, analysis: Analysis, records: list[UnitRecord], turn: int) -> dict[str, Any]:
    """Where everyone stood as the turn ended, and what brought that about. Turn 0 is the set-up."""
    state = analysis.turn_ends[turn]
    left, right = plan.pixels([(0, 0, 0), (1, 0, 0)])
    inch = right[0] - left[0]
    units = []
    for record in records:
        if places := unit_places(state, record.unit.id):
            spots = plan.pixels(places)
            # Its number goes beside the model that is furthest up the page.
            x, y = min(spots, key=lambda spot: spot[1])
            tag = (x, y - inch / 2 - 15 if y > 40 else max(s[1] for s in spots) + inch / 2 + 15)
            units.append({"record": record, "spots": spots, "tag": tag})
    return {
        "size": plan.camera.size,
        "base": round(max(inch * 0.52, 4), 1),
        "units": units,
        "flags": [
            (plan.pixels(each.at), each.objective.id)
            for each in standings(analysis.board.with_state(state))
        ],
        "trails": [
            (trail, plan.pixels(trail.points))
            for trail in analysis.trails
            if trail.turn == turn and trail.pace != "follow-up"
        ],
        "shots": [
            (attack, plan.pixels(attack.line))
            for attack in analysis.attacks
            if attack.turn == turn and attack.line and attack.kills
        ],
        "dead": [
            (each.side, plan.pixels(each.model.at))
            for each in analysis.casualties
            if each.turn == turn and each.model.at
        ],
    }
