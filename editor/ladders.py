"""Finding where a ladder can go on an imported mesh, which says nothing of its walls or floors."""

import numpy as np

from engine.table import footing
from engine.table.footing import LEAST_UPNESS, STEP
from engine.table.solids import UP
from engine.table.table import Table
from engine.table.terrain import Pick
from models.geometry import Floats, Point, as_points, lengths, rotation
from scenarios.checks.survey import SOLDIER

SEARCH, SPACING = 3.0, 0.25  # inches round the pointer, and between the places tried
LEAST_REACH, MOST_REACH = 0.7, 2.8  # from a ladder's foot to where its climber ends, in plan
SAME_FLOOR = 0.4
PARAPET = STEP + 0.3  # the highest that is climbed over at the top


def ladder_near(table: Table, pick: Pick) -> tuple[Point, Point] | None:
    """The foot and the top of one that leads to this floor, or up this wall.

    It goes over an edge if there is one near, and otherwise through a trapdoor.
    """
    point, places = np.array(pick.point), _places(table, pick)
    rise = places[:, 2] - point[2]
    on_floor = pick.upness > LEAST_UPNESS and (abs(rise) < SAME_FLOOR).any()
    raised = ~footing.on_ground(table, places)
    tops = places[raised & (abs(rise) < SAME_FLOOR if on_floor else rise > -PARAPET)]
    top, foot = np.nonzero(tops[:, None, 2] - places[:, 2] > STEP)
    tops, feet = tops[top], places[foot]
    reach, climb = lengths((tops - feet)[:, :2]), (tops - feet)[:, 2]
    aim = tops if on_floor else (tops + feet) / 2
    cost = reach + 0.8 * lengths((aim - point)[:, :2]) + 0.1 * climb + 0.2 * abs(aim - point)[:, 2]
    possible = np.flatnonzero((reach >= LEAST_REACH) & (reach <= MOST_REACH))
    over_feet = np.c_[feet[:, :2], tops[:, 2] + PARAPET][possible]
    clear = ~table.solids.blocked(feet[possible] + UP * 0.1, over_feet)
    clear[clear] = ~table.solids.blocked(over_feet[clear], tops[possible[clear]] + UP * PARAPET)
    choices = possible[clear] if clear.any() or not on_floor else possible
    if not len(choices):
        return None
    best = choices[cost[choices].argmin()]
    return as_points(feet[best, None])[0], as_points(tops[best, None])[0]


def _places(table: Table, pick: Pick) -> Floats:
    """Where a soldier can stand near a point, in rows that are square to its piece."""
    steps = np.arange(-SEARCH, SEARCH + SPACING / 2, SPACING)
    x, y = np.meshgrid(steps, steps)
    turn = rotation(table.pieces[pick.piece or ""].facing)[:2, :2]
    spots = (np.c_[x.ravel(), y.ravel()] @ turn + pick.point[:2]).round(3)
    ground = np.c_[spots, table.ground.height_at(spots)]
    places = np.r_[ground, footing.raised_surfaces(table, spots)].round(3)
    return places[footing.can_stand(table, places, SOLDIER)]
