"""Core 4: how far each kind of move goes, what it costs, and what it must keep away from."""

from collections.abc import Sequence
from enum import StrEnum

import numpy as np

from engine.rules.common.contact import TOUCHING, in_combat
from engine.rules.common.moves import keep_away
from engine.rules.second_edition.buildings.indoors import within_walls
from engine.rules.second_edition.codex import Board, troop_of
from engine.rules.second_edition.marks import Mark
from engine.rules.second_edition.squads import coherency
from engine.rules.second_edition.vehicles.condition import hobbled
from engine.rules.second_edition.vehicles.squadrons import leashed
from engine.table.bodies import TOLERANCE, Body
from engine.table.footing import on_ground
from engine.table.formation import Squad
from engine.table.walking import Gait

FOLLOW_UP = 2.0
STAND_OFF = 1.0  # from any enemy, unless charging
RUNNING_ROOM = 8.0

# Inches spent an inch on open, difficult, water, very difficult and impassable ground.
_SLOWING = (1, 2, 2, 4, np.inf)
_HEEDLESS = (1, 1, 1, 1, np.inf)


class Pace(StrEnum):
    WALK = "walk"
    RUN = "run"
    JUMP = "jump"  # a walk that may be planned over an edge
    STOREY = "storey"  # a whole move spent on changing floor
    CHARGE = "charge"
    LEAP = "leap"
    FLEE = "flee"
    STAGGER = "stagger"
    DRIVE = "drive"
    FOLLOW_UP = "follow-up"

    @property
    def rate(self) -> int:
        """Times a model's Movement."""
        return 2 if self in (Pace.RUN, Pace.CHARGE) else 1


_KEEPS_AWAY = {Pace.RUN: RUNNING_ROOM, Pace.CHARGE: 0, Pace.FOLLOW_UP: 0, Pace.STAGGER: 0}


def squad(board: Board, models: Sequence[str], pace: Pace, inches: float | None = None) -> Squad:
    """Some models of one unit, ready to move. `inches` replaces their own allowances."""
    crowd, unit = board.crowd, board.state.models[models[0]].unit
    bodies, moves = crowd.of(models), np.array([troop_of(board, model).pace for model in models])
    if pace is Pace.FOLLOW_UP:
        inches = FOLLOW_UP
    elif pace is Pace.LEAP:
        inches = board.catalogue.charts.leap
    elif pace is Pace.STOREY:
        inches = board.catalogue.buildings.floor_change
    allowances = moves * pace.rate if inches is None else np.full(len(models), float(inches))
    allowances = allowances if pace is Pace.STAGGER else hobbled(board, models, allowances)

    body = Body(float(bodies.radius.max()), float(bodies.height.max()))
    climbs = np.inf if any(troop_of(board, model).mount for model in models) else 1
    if pace is Pace.FLEE:
        aloft = not on_ground(board.table, bodies.at).all()
        gait = Gait(body, _HEEDLESS, obstacle=0, ladder=climbs, jumps=aloft)
    else:
        obstacle = 0 if pace is Pace.FOLLOW_UP else float(moves.min()) / 2
        gait = Gait(body, _SLOWING, obstacle, ladder=2 * climbs, jumps=pace is Pace.JUMP)

    distance = _KEEPS_AWAY.get(pace, STAND_OFF)
    if board.state.mark(Mark.SHAKEN, unit) and pace is not Pace.STAGGER:
        distance = np.inf
    # A large model that walks out of a combat must not walk round it, or take friends into it.
    least = TOUCHING + 2 * TOLERANCE if pace is Pace.WALK else 0
    enemies = crowd.enemies_of(board.side(unit))
    barred = keep_away(bodies, body, enemies, (least, distance), allowances.max())
    if pace in (Pace.WALK, Pace.RUN, Pace.CHARGE, Pace.STOREY):
        walk = float(moves.min()) if pace is Pace.RUN else None
        barred = within_walls(board, bodies, barred, walk, confined=pace is Pace.STOREY)
    exempt = pace is Pace.FOLLOW_UP or in_combat(board, unit)
    others, together = crowd.apart_from(models), np.inf if exempt else coherency(board, unit)
    movers = Squad(board.table.lattice, bodies, allowances, gait, others, barred, together)
    return leashed(board, models, movers)
