"""Core 5.5: the plan of a shot at a point on the ground."""

from collections.abc import Sequence

import numpy as np

from engine.dice import Check
from engine.orders import IllegalOrder
from engine.rules.common.markers import aiming_mark
from engine.rules.common.places import A_SPOT
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.firing.firers import Firer
from engine.rules.second_edition.firing.shots import AreaShot, Burst
from engine.rules.second_edition.firing.targeting import can_bear
from engine.rules.second_edition.firing.victims import Victims
from engine.rules.second_edition.firing.volley import Volley
from engine.table.bodies import Bodies
from engine.templates import Template
from models.geometry import Point

GROUND_TARGET = Check(6)


def plan_ground_shot(board: Board, unit: str, firers: Sequence[Firer], at: Point) -> Volley:
    """5.5: the nearest firer who can see the point lands his blast on it on a 6."""
    at = aiming_mark(board, at)
    board, spot = board.with_state(board.state), Bodies.of([at], [A_SPOT])
    distances, in_range, in_arc = can_bear(board, firers, spot)
    distance = distances[:, 0]
    seen = board.crowd.look(board.crowd.of([firer.id for firer in firers]), spot).visible
    for able, reason in (
        (in_range, "out of range"),
        (in_range & in_arc, "outside the arc of fire"),
    ):
        if not able.any():
            raise IllegalOrder(f"That point is {reason}.")
    if not (able := in_range & in_arc & seen).any():
        raise IllegalOrder("Nobody can see that point.")
    index = int(np.where(able, distances, np.inf).argmin())
    (gun,) = firers[index].guns.values()
    limit = np.inf if gun.kind == "grenade" else float(distance[index]) / 2
    template = Template(at, gun.blast)
    area = AreaShot(firers[index], None, gun, (), Burst(GROUND_TARGET), board, template, limit)
    return Volley(board, unit, None, Victims.of(board, [], [], into_combat=False), (), (area,))
