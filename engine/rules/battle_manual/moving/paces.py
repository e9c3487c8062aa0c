"""How far each model goes, and what ground a support weapon can cross."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from msgspec import structs

from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.obstacles import obstacles_of
from engine.rules.battle_manual.special import Knack
from engine.rules.battle_manual.squads import movement
from engine.rules.classic.codex import has
from engine.rules.classic.marks import Mark
from engine.rules.classic.paces import Pace, on_foot
from engine.rules.classic.vehicles.condition import is_platform, machines
from engine.rules.classic.vehicles.squadrons import leashed
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.formation import Squad
from models.geometry import Bools

RESERVE = "reserve move"  # the phase
_OPEN_GROUND_ONLY = (1, np.inf, np.inf, np.inf, np.inf)


def in_reserve(board: Board, models: Sequence[str]) -> Bools:
    """Which of a unit's models have not fired, and have no enemy or routing friend near."""
    state = board.state
    fired = board.for_now(
        "have fired", lambda: {state.model_at(at).id for at in state.marks.get(Mark.FIRED, {})}
    )
    served = any(model in fired and is_platform(board, model) for model in models)
    if served or not (fresh := np.array([model not in fired for model in models])).any():
        return np.zeros(len(models), bool)
    side, room = state.side_of(models[0]), board.catalogue.charts.reserve_room + TOLERANCE
    threats = board.for_now(("threats", side), lambda: _threats(board, side))
    return fresh & (board.crowd.of(models).gaps(threats).min(axis=1, initial=np.inf) > room)


def _threats(board: Board, side: int) -> Bodies:
    routing = [id for unit in board.state.marks.get(Mark.BROKEN, {}) for id in board.members(unit)]
    return board.crowd.enemies_of(side) + board.crowd.of(routing)


def squad(board: Board, models: Sequence[str], pace: Pace, inches: float | None = None) -> Squad:
    """A charger pays nothing to cross an obstacle, and a rout is at double rate."""
    moves = np.array([movement(board, model) for model in models])
    movers = on_foot(board, models, pace, moves, inches)
    if pace is Pace.FLEE and inches is None:
        movers = replace(movers, allowances=2 * movers.allowances)
    if board.state.phase == RESERVE and pace in (Pace.WALK, Pace.JUMP):
        movers = replace(movers, allowances=movers.allowances * in_reserve(board, models))
    if pace is Pace.CHARGE:
        movers = replace(movers, gait=structs.replace(movers.gait, obstacle=0))
    if not machines(board) or not (guns := [m for m in models if is_platform(board, m)]):
        return movers
    gait = structs.replace(movers.gait, obstacle=0, ladder=np.inf, jumps=False)
    if not all(has(board, gun, Knack.CROSS_COUNTRY) for gun in guns):
        gait = structs.replace(gait, slowing=_OPEN_GROUND_ONLY, obstacle=np.inf)
        usual, obstacles = movers.barred, obstacles_of(board)
        movers = replace(movers, barred=lambda points: usual(points) | obstacles.astride(points))
    movers = replace(movers, gait=gait)
    return movers if has(board, guns[0], Knack.SPOTTER) else leashed(board, models, movers)
