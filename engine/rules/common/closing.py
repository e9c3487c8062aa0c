"""Moving models one by one into base contact."""

from dataclasses import replace
from typing import Any

import numpy as np

from engine.board import Board
from engine.rules.common.contact import OVER_OBSTACLE, engaged, touching
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.footing import STEP, can_stand, surface_near
from engine.table.formation import Squad
from engine.table.spots import Spots
from engine.table.walking import Path
from models.geometry import Bools, Floats, Ints, Point, as_points, lengths, unit

_ANGLES = np.arange(-1, 16) * np.pi / 8  # the first is turned toward a mover
_ROUND = np.stack([np.sin(_ANGLES), np.cos(_ANGLES), np.zeros(len(_ANGLES))], axis=1)
_STAND_OFFS = np.array([0, OVER_OBSTACLE * 0.55, OVER_OBSTACLE - 0.02])


def into_contact(
    board: Board[Any],
    side: int,
    movers: Squad,
    spared: Bools | None = None,
    *,
    flying: bool = False,
) -> dict[int, Path]:
    """The path of each mover that can reach an enemy, by its index.

    The nearest goes first, for the nearest enemy that is not yet engaged, or failing that any.
    One who is `flying` goes in a straight line, and his path is its two ends.
    """
    crowd = board.crowd
    gaps = movers.bodies.gaps(crowd.enemies_of(side))
    if spared is not None:
        gaps[:, spared] = np.inf
    within = np.flatnonzero((gaps <= movers.allowances[:, None] + OVER_OBSTACLE).any(axis=0))
    if not len(within):
        return {}
    enemies, gaps, ids = crowd.enemies_of(side)[within], gaps[:, within], crowd.enemy_ids(side)
    spots, foe = _spots_round(board, movers, enemies, gaps)
    if not len(spots):
        return {}
    reach = None if flying else movers.reach_toward(spots.at)
    direct = lengths(spots.at - movers.bodies.at[:, None])
    costs = reach.costs_to(spots.at, movers.allowances) if reach else direct
    costs[costs > movers.allowances[:, None] + TOLERANCE] = np.inf
    ranks = costs + 1e3 * gaps.round(2).take(foe, 1)
    busy = np.array([ids[index] in engaged(board) for index in within.tolist()])

    # A place is given up only when its holder has another, so nobody ends on a friend who stays.
    on_it = movers.bodies.overlaps(spots)
    holders, chosen = on_it.sum(axis=0), list[int]()
    places = Spots(spots.at, movers.gait.body, movers.gait.body)
    for mover in gaps.min(axis=1).argsort(kind="stable").tolist():
        vacant = places.free & (holders == on_it[mover])
        if places.take_least(np.where(vacant, ranks[mover] + 1e6 * busy[foe], np.inf)):
            busy[foe[places.taken[-1]]] = True
            holders -= on_it[mover]
            chosen.append(mover)

    ends = spots.at[places.taken]
    if not reach:
        starts = as_points(movers.bodies.at)
        return {m: (starts[m], end) for m, end in zip(chosen, as_points(ends), strict=True)}
    walks = dict(zip(chosen, reach.walks(chosen, ends), strict=True))
    for mover, walk in walks.items():
        if walk.cost > movers.allowances[mover] + TOLERANCE:
            # The lattice was too hopeful. He stays behind, and the rest choose again round him.
            allowances = np.where(np.arange(len(gaps)) == mover, 0, movers.allowances)
            return into_contact(board, side, replace(movers, allowances=allowances), spared)
    return {mover: walk.waypoints for mover, walk in walks.items()}


def nearest_of(others: Bodies, movers: Bodies) -> Point:
    """Where the one of the others stands who is nearest to any of the movers."""
    return as_points(others.at[[movers.gaps(others).min(axis=0).argmin()]])[0]


def _spots_round(
    board: Board[Any], movers: Squad, enemies: Bodies, gaps: Floats
) -> tuple[Bodies, Ints]:
    """Free places in contact with the enemies, and the enemy that each touches."""
    body, table = movers.gait.body, board.table
    # The point straight toward the nearest mover is among them, so that a charge of exactly
    # its allowance arrives.
    toward = (movers.bodies.at[gaps.argmin(axis=0)] - enemies.at) * (1, 1, 0)
    directions = _ROUND[None].repeat(len(enemies), axis=0)
    directions[:, 0] = unit(toward)
    radii = enemies.radius[:, None] + body.radius + _STAND_OFFS
    points = enemies.at[:, None, None] + directions[:, None] * radii[:, :, None, None]
    foe = np.repeat(np.arange(len(enemies)), points[0].size // 3)
    points = points.reshape(-1, 3).round(3)
    direct = lengths(points[:, :2] - movers.bodies.at[:, None, :2])
    near = (direct <= movers.allowances[:, None] + TOLERANCE).any(axis=0)
    points, foe = points[near], foe[near]
    points[:, 2] = surface_near(table, points, STEP).round(3)

    vacant = ~np.isnan(points[:, 2]) & ~movers.taken(points)
    points, foe = points[vacant], foe[vacant]
    met, _ = touching(table, Bodies.alike(points, body), enemies[foe])
    points, foe = points[met], foe[met]
    usable = can_stand(table, points, body, *movers.bodies.sizes)
    return Bodies.alike(points[usable], body), foe[usable]
