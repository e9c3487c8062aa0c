"""What the armoury's charts ask about a victim."""

import math

from engine.rules.battle_manual.armoury.schema import Protection
from engine.rules.battle_manual.codex import Board, Troop
from engine.rules.classic.codex import troop_of
from models.geometry import Point


def protection(board: Board, model: str) -> Protection:
    return protection_of(troop_of(board, model))


def protection_of(troop: Troop) -> Protection:
    """An open vehicle is as well off as its crew."""
    return "sealed" if troop.vehicle and not troop.vehicle.exposed else troop.protection


def lives(board: Board, model: str) -> bool:
    troop = troop_of(board, model)
    return not troop.vehicle and troop.protection != "robot"


def is_driven(board: Board, model: str) -> bool:
    card = troop_of(board, model).vehicle
    return bool(card and card.driven)


def near(board: Board, at: Point, inches: float) -> list[str]:
    """The models with any of their base so near to a point, through walls and floors."""
    return [id for id in board.crowd.ids if gap(board, id, at) < inches]


def gap(board: Board, id: str, at: Point) -> float:
    model = board.state.models[id]
    if not model.at:
        return math.inf
    level = max(math.dist(model.at[:2], at[:2]) - model.body.radius, 0)
    return math.hypot(level, max(model.at[2] - at[2], at[2] - model.at[2] - model.body.height, 0))


def share_covered(hull: float, radius: float, apart: float) -> float:
    """How much of a round hull a disc covers, with their centres so far apart."""
    if apart >= hull + radius:
        return 0
    if apart <= abs(hull - radius):
        return min(radius / hull, 1) ** 2

    def segment(own: float, other: float) -> float:
        angle = math.acos((apart**2 + own**2 - other**2) / (2 * apart * own))
        return own**2 * (angle - math.sin(2 * angle) / 2)

    return (segment(hull, radius) + segment(radius, hull)) / (math.pi * hull**2)
