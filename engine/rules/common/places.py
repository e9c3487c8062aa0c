"""Points and directions: checking those that players name, and suggesting some."""

import math
from typing import Any

import numpy as np

from engine.board import Board
from engine.orders import IllegalOrder
from engine.table.bodies import Body
from models.geometry import Floats, Point, as_points, lengths

A_SPOT = Body(0.25, 0.5)  # what must be seen of a point on the ground
OFF_ANY_TABLE = 1000  # inches


def named_point(at: Point | None, refusal: str) -> Point:
    """Rounded. Raises `IllegalOrder` if it is missing, not a number, or absurdly far off."""
    if not at or not (np.abs(at) < OFF_ANY_TABLE).all():
        raise IllegalOrder(refusal)
    return as_points(np.array([at], float))[0]


def point_on_table(board: Board[Any], at: Point | None) -> Point:
    """Raises `IllegalOrder`."""
    refusal = "Choose a point on the table."
    if not board.table.on_table(np.array([at := named_point(at, refusal)]))[0]:
        raise IllegalOrder(refusal)
    return at


def compass(centre: Floats, inches: float) -> list[Point]:
    """Eight points so far from the centre."""
    (x, y, z), angles = centre.tolist(), (turn * math.pi / 4 for turn in range(8))
    return [(x + inches * math.sin(angle), y + inches * math.cos(angle), z) for angle in angles]


def toward_the_enemy(board: Board[Any], unit: str, inches: float) -> tuple[Point, ...]:
    """The point on the ground up to so far from a unit toward its nearest enemy, if it has any."""
    centre = board.crowd.of(board.members(unit)).at.mean(axis=0)
    enemies = board.crowd.enemies_of(board.side(unit)).at - centre
    nearest = enemies[lengths(enemies).round(3).argsort(kind="stable")[:1]]
    toward = centre + nearest * inches / np.maximum(lengths(nearest)[:, None], inches)
    return as_points(np.c_[toward[:, :2], board.table.ground.height_at(toward)])


def matched(starts: Floats, places: Floats, goal: Floats) -> Floats:
    """The foremost takes the furthest place, so that nobody has much further to go."""
    heading = goal - starts.mean(axis=0)
    rank = (starts @ heading).round(3).argsort(kind="stable").argsort(kind="stable")
    return places[(places @ heading).round(3).argsort(kind="stable")[rank]]
