"""Who is in hand-to-hand combat with whom."""

from typing import Any

import numpy as np

from engine.board import Board
from engine.table.bodies import Bodies
from engine.table.footing import THIGH
from engine.table.sight import eyes
from engine.table.solids import UP
from engine.table.terrain import Terrain
from models.geometry import Bools

TOUCHING = 0.1  # inches between bases
OVER_OBSTACLE = 0.8  # bases cannot touch across a wall, so they fight from either side of it

Contacts = dict[tuple[str, str], bool]
"""Each pair of enemies in contact, and whether there is an obstacle between them."""


def touching(terrain: Terrain, first: Bodies, second: Bodies) -> tuple[Bools, Bools]:
    """For matching pairs: are they in contact, and is that across an obstacle?"""
    offset = second.at - first.at
    gap = np.hypot(offset[:, 0], offset[:, 1]) - first.radius - second.radius
    abreast = (offset[:, 2] < first.height) & (-offset[:, 2] < second.height)
    obstacle = terrain.blocked(first.at + UP * THIGH, second.at + UP * THIGH)
    near = gap <= np.where(obstacle, OVER_OBSTACLE, TOUCHING)
    return near & abreast & ~terrain.blocked(eyes(first), eyes(second)), obstacle


def contacts(board: Board[Any]) -> Contacts:
    crowd = board.crowd

    def find() -> Contacts:
        first, second = crowd.pairs_within(OVER_OBSTACLE)
        hostile = crowd.sides[first] != crowd.sides[second]
        first, second = first[hostile], second[hostile]
        if not len(first):
            return {}
        met, obstacle = touching(board.table, crowd.bodies[first], crowd.bodies[second])
        pairs = zip(first[met].tolist(), second[met].tolist(), obstacle[met].tolist(), strict=True)
        return {(crowd.ids[a], crowd.ids[b]): across for a, b, across in sorted(pairs)}

    return crowd.while_still("contacts", find)


def engaged(board: Board[Any]) -> frozenset[str]:
    return board.crowd.while_still(
        "engaged", lambda: frozenset(model for pair in contacts(board) for model in pair)
    )


def unengaged(board: Board[Any], unit: str) -> list[str]:
    fighting = engaged(board)
    return [model for model in board.members(unit) if model not in fighting]


def in_combat(board: Board[Any], unit: str) -> bool:
    return not engaged(board).isdisjoint(board.members(unit))


def opponents(board: Board[Any], model: str) -> list[str]:
    return [a if b == model else b for a, b in contacts(board) if model in (a, b)]
