"""A blast or a flame that is aimed at a point on the table."""

from collections.abc import Sequence

import numpy as np

from engine.orders import IllegalOrder
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import Firer
from engine.rules.battle_manual.firing.lookout import Sightlines, is_large
from engine.rules.battle_manual.firing.shots import (
    AreaShot,
)
from engine.rules.battle_manual.firing.targeting import can_bear
from engine.rules.battle_manual.firing.volley import Volley, marker_for, plan_attack
from engine.rules.common.markers import aiming_mark
from engine.rules.common.places import A_SPOT
from engine.table.bodies import Bodies
from models.geometry import Point, as_points


def plan_ground_shot(
    board: Board, firers: Sequence[Firer], at: Point, stretch: float = 1
) -> Volley:
    """The nearest firer who can reach the point fires at it. Raises `IllegalOrder`."""
    at = aiming_mark(board, at)
    firers = [f for f, last in zip(firers, [None, *firers], strict=False) if not f.is_mate_of(last)]
    board, spot = board.with_state(board.state), Bodies.of([at], [A_SPOT])
    distance, in_range, in_arc = (each[:, 0] for each in can_bear(board, firers, spot, stretch))
    far_enough = distance >= max((rule.least_range for rule in firers[0].guns[0].rules), default=0)
    able = np.ones(len(firers), bool)
    for test, fault in (
        (in_range, "out of range"),
        (far_enough, "too near"),
        (in_arc, "outside the arc of fire"),
    ):
        if not (able := able & test).any():
            raise IllegalOrder(f"That point is {fault}.")
    for index in np.where(able, distance, np.inf).argsort(kind="stable")[: able.sum()].tolist():
        firer, inches = firers[index], float(distance[index])
        if (showing := _spotted(board, firer, spot)) is not None:
            gun = firer.guns[0]
            basis = plan_attack(board, firer, gun, None, inches)
            area = AreaShot(**basis, template=marker_for(board, firer, gun, at, inches))
            return Volley(board, board.state.models[firer.id].unit, None, [area], showing=showing)
    raise IllegalOrder("Nobody can see that point.")


def _spotted(board: Board, firer: Firer, spot: Bodies) -> dict[str, float | None] | None:
    """The firer, if he must show himself over his cover for it. None if the spot is not seen."""
    lists = [rule.spotters(board, firer, as_points(spot.at)[0]) for rule in firer.guns[0].rules]
    if any(each is None for each in lists):
        return {}
    ids = list({id: None for each in lists for id in each or ()}) or [firer.id]
    ours, large = board.crowd.of(ids), is_large(board, firer.id)
    lines = Sightlines(board, ours, spot, board.crowd.look(ours, spot, ids).visible, large)
    if not lines.clear.any():
        return None
    return {firer.id: None} if ids == [firer.id] and lines.over_cover.any() else {}
