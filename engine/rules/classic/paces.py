"""Core 4: how far each kind of move goes, what it costs, and what it must keep away from."""

from collections.abc import Sequence
from enum import StrEnum

import numpy as np

from engine.rules.classic.codex import Board, edition, troop_of
from engine.rules.classic.vehicles.condition import hobbled
from engine.rules.common.contact import TOUCHING, in_combat
from engine.rules.common.moves import KeepAway
from engine.table.bodies import TOLERANCE, Body
from engine.table.footing import on_ground
from engine.table.formation import Squad
from engine.table.walking import Gait
from models.geometry import Floats

FOLLOW_UP = 2.0
STAND_OFF = 1.0  # from any enemy, unless charging
KEEP_AWAY = f'Only chargers may come within {STAND_OFF:g}" of an enemy.'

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


CLOSING = (Pace.CHARGE, Pace.FOLLOW_UP, Pace.STAGGER)  # the paces that may end in contact


def squad(board: Board, models: Sequence[str], pace: Pace, inches: float | None = None) -> Squad:
    """Some models of one unit, ready to move. `inches` replaces their own allowances."""
    question = ("squad", *models, pace, inches)
    return board.for_now(question, lambda: edition(board).squad(board, models, pace, inches))


def on_foot(
    board: Board,
    models: Sequence[str],
    pace: Pace,
    moves: Floats,
    inches: float | None,
    stand_off: float | None = None,
) -> Squad:
    """What an edition starts from. `moves` is the Movement of each."""
    crowd, unit = board.crowd, board.state.models[models[0]].unit
    bodies, inches = crowd.of(models), FOLLOW_UP if pace is Pace.FOLLOW_UP else inches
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

    if stand_off is None:
        stand_off = 0 if pace in CLOSING else STAND_OFF
    # A large model that walks out of a combat must not walk round it, or take friends into it.
    least = TOUCHING + 2 * TOLERANCE if pace is Pace.WALK else 0
    enemies = crowd.enemies_of(board.side(unit))
    barred = KeepAway(board.table, bodies, body, enemies, (least, stand_off), allowances.max())
    exempt = pace is Pace.FOLLOW_UP or in_combat(board, unit)
    together = np.inf if exempt else board.rules.coherency_of(board, unit)
    others = crowd.apart_from(models)
    return Squad(board.table.lattice, bodies, allowances, gait, others, barred, together)
