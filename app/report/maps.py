"""A map for each turn: the table from above, and in its pixels who moved, fired and fell."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image

from app import staging
from app.battle.viewpoint import unit_places
from app.battle.wording import spoken
from app.report.figures import UnitRecord
from app.view.camera import Camera, Pose
from app.view.stage import Stage
from engine.analysis import Analysis
from engine.board import Board
from engine.mission.objectives import standings
from models.geometry import Floats

LONGER_SIDE = 1320  # pixels
LENS = 8.0  # degrees: so narrow that buildings hardly lean
BORDER = 1.0  # inches
ARROW_TIP = 10  # pixels past the end of its line
TAG = 30  # pixels across a unit's number

Pixels = list[list[float]]


@dataclass(frozen=True)
class Plan:
    """A picture of a table, and the camera that took it."""

    picture: Image.Image
    camera: Camera

    def pixels(self, points: Any) -> Pixels:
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
    base = round(max(inch * 0.52, 4), 1)
    for record in records:
        if places := unit_places(state, record.unit.id):
            units.append({"record": record, "spots": plan.pixels(places)})
    for number, unit in enumerate(units):
        others = [spot for other in units if other is not unit for spot in other["spots"]]
        taken = [other["tag"] for other in units[:number]]
        unit["tag"] = _free_spot(unit["spots"], taken, others, inch / 2 + TAG / 2, size)
    return {
        "size": size,
        "base": base,
        "units": units,
        "flags": [
            (plan.pixels(each.at), spoken(each.objective.id))
            for each in standings(analysis.board.with_state(state))
        ],
        "trails": [
            (trail, stopped_short(plan.pixels(trail.points), base + ARROW_TIP))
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


def stopped_short(line: Pixels, gap: float) -> Pixels:
    """So that an arrow's head points at a lone model, and does not hide it."""
    points = np.array(line)
    along = np.r_[0, np.hypot(*np.diff(points, axis=0).T).cumsum()]
    end = max(along[-1] - gap, along[-1] / 2)
    tip = [np.interp(end, along, axis) for axis in points.T]
    return np.vstack([points[along < end], tip]).round(1).tolist()


def _free_spot(
    models: Pixels, taken: Pixels, others: Pixels, gap: float, size: tuple[int, int]
) -> list[float]:
    """Beside a unit's outermost model, clear of the other numbers, other units and the edge."""
    spots, ways = np.array(models), np.array([(0, -1), (0, 1), (-1, 0), (1, 0)])
    options = spots[(spots @ ways.T).argmax(axis=0)] + ways * gap
    options = options.clip(TAG / 2, np.subtract(size, TAG / 2))

    def covered(spot: Floats) -> tuple[int, int]:
        numbers = sum(abs(spot - other).max() < TAG for other in taken)
        return numbers, sum(abs(spot - other).max() < gap for other in others)

    return min(options, key=covered).tolist()
