"""How far each model goes, and what ground a support weapon can cross."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from msgspec import structs

from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.special import Knack
from engine.rules.battle_manual.squads import movement
from engine.rules.classic.codex import has
from engine.rules.classic.paces import Pace, on_foot
from engine.rules.classic.vehicles.condition import is_platform, machines
from engine.rules.classic.vehicles.squadrons import leashed
from engine.table.formation import Squad

_OPEN_GROUND_ONLY = (1, np.inf, np.inf, np.inf, np.inf)


def squad(board: Board, models: Sequence[str], pace: Pace, inches: float | None = None) -> Squad:
    """A charger pays nothing to cross an obstacle, and a rout is at double rate."""
    moves = np.array([movement(board, model) for model in models])
    movers = on_foot(board, models, pace, moves, inches)
    if pace is Pace.FLEE and inches is None:
        movers = replace(movers, allowances=2 * movers.allowances)
    if pace is Pace.CHARGE:
        movers = replace(movers, gait=structs.replace(movers.gait, obstacle=0))
    if not machines(board) or not (guns := [m for m in models if is_platform(board, m)]):
        return movers
    gait = structs.replace(movers.gait, obstacle=0, ladder=np.inf, jumps=False)
    if not all(has(board, gun, Knack.CROSS_COUNTRY) for gun in guns):
        gait = structs.replace(gait, slowing=_OPEN_GROUND_ONLY, obstacle=np.inf)
    movers = replace(movers, gait=gait)
    return movers if has(board, guns[0], Knack.SPOTTER) else leashed(board, models, movers)
