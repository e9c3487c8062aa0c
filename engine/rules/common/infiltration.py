"""Where infiltrators may be placed."""

from dataclasses import dataclass

import numpy as np

from engine.mission.landing import Landing
from engine.mission.terms import Zone
from engine.mission.zones import inside
from engine.table.bodies import Bodies, Body
from engine.table.sight import Sight
from models.geometry import Bools, Floats, Point, as_points

HIDING_PLACES = 8  # tried before the unit settles for its own zone


@dataclass(frozen=True, eq=False)
class Infiltration(Landing):
    """In its own zone like any unit, or anywhere outside the enemy's that no enemy could see.

    Only terrain hides it, and the enemy's facing does not count.
    """

    where: str = "in its own zone, or out of the enemy's sight and zone"

    def goals(self, unit: str) -> list[Point]:
        width, depth = self.board.table.ground.size
        points = self.spread(Zone(at=(width / 2, depth / 2), size=(width, depth)))
        points = points[~inside(self.zone, points)]
        body = max(model.body for model in self.board.state.survivors(unit))
        hidden = points[~self.barred(body, points)][:HIDING_PLACES]
        return [*as_points(hidden), *super().goals(unit)]

    def barred(self, body: Body, points: Floats) -> Bools:
        board, barred = self.board, self.near_enemy(body, points)
        away = ~inside(self.zone, points, body.radius)
        for side in range(len(board.state.sides)):
            if side != self.side:
                barred |= away & inside(board.rules.zone(board, side), points, -body.radius)
        enemies, doubtful = board.crowd.enemies_of(self.side), np.flatnonzero(away & ~barred)
        if len(enemies) and len(doubtful):
            sight = Sight(board.table, enemies, Bodies.alike(points[doubtful], body))
            barred[doubtful] = sight.visible.any(axis=0)
        return barred
