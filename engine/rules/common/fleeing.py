"""Where a fleeing unit makes for."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from engine.analysis import ground_covered
from engine.board import Board
from engine.table.bodies import Bodies
from engine.table.footing import THIGH
from engine.table.formation import Squad
from engine.table.sight import eyes
from engine.table.solids import UP
from engine.table.walking import Path
from models.geometry import Floats, Point, as_points, lengths

LOOKS_FOR_COVER = 18  # inches


def flight_in_words(paths: Iterable[Path], allowed: float) -> str:
    """Cover, or the table's edge, may stop it well short."""
    inches = round(max(map(ground_covered, paths)))
    return "flees " + f'{inches}" of a possible ' * (inches < allowed - 1) + f'{allowed:g}"'


def refuge(
    board: Board[Any], enemies: Bodies, movers: Squad, straight_away: bool, beyond: float = 0
) -> Point:
    """The nearest cover, `beyond` so many inches, that is further from the enemy.

    If there is none, it is a point directly away.
    """
    table = board.table
    threat = enemies[[int(movers.bodies.gaps(enemies).min(axis=0).argmin())]]
    centre: Floats = movers.bodies.at.mean(axis=0)
    if not straight_away:
        lattice = table.lattice
        sheltered = lattice.clearance(movers.gait.body).sheltered
        nodes = lattice.within(centre[None], LOOKS_FOR_COVER)
        nodes = nodes[sheltered[nodes] & (lengths(lattice.points[nodes] - centre) >= beyond)]
        nodes = nodes[lengths(lattice.points[nodes] - threat.at) > lengths(centre - threat.at)]
        room = float(lengths(centre - enemies.at).min())
        near = enemies.near(lattice.points[nodes], room)
        nodes = nodes[(lengths(lattice.points[nodes, None] - near.at) > room).all(axis=1)]
        points = lattice.points[nodes]
        behind = table.blocked(np.repeat(eyes(threat), len(points), axis=0), points + UP * THIGH)
        if len(points := points[behind | lattice.in_cover[nodes]]):
            return as_points(points[[lengths(points - centre).argmin()]])[0]

    heading = (centre - threat.at[0]) * (1, 1, 0)
    goal = centre + heading / max(float(lengths(heading)), 1e-6) * movers.allowances.max()
    goal[2] = table.ground.height_at(goal)
    return as_points(goal[None])[0]
