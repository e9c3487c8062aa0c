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
TAG = 30  # pixels across a unit's number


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
    size, units = plan.camera.size, list[dict[str, Any]]()
    for record in records:
        if places := unit_places(state, record.unit.id):
            spots = plan.pixels(places)
            tag = _free_spot(spots, [unit["tag"] for unit in units], inch / 2 + TAG / 2, size)
            units.append({"record": record, "spots": spots, "tag": tag})
    return {
        "size": size,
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


def _free_spot(
    models: list[list[float]], taken: list[list[float]], gap: float, size: tuple[int, int]
) -> list[float]:
    """Beside a unit's outermost model, clear of the other numbers and of the map's edge."""
    spots, ways = np.array(models), np.array([(0, -1), (0, 1), (-1, 0), (1, 0)])
    options = spots[(spots @ ways.T).argmax(axis=0)] + ways * gap
    options = options.clip(TAG / 2, np.subtract(size, TAG / 2))
    clear = (spot for spot in options if all(abs(spot - other).max() >= TAG for other in taken))
    return next(clear, options[0]).tolist()
