"""Core 4: what running, leaping, a shaken nerve and walls do to a squad's move."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.rules.classic.codex import troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.paces import Pace, on_foot
from engine.rules.classic.vehicles.squadrons import leashed
from engine.rules.second_edition.buildings.indoors import within_walls
from engine.rules.second_edition.codex import Board
from engine.table.formation import Squad

RUNNING_ROOM = 8.0


def squad(board: Board, models: Sequence[str], pace: Pace, inches: float | None = None) -> Squad:
    unit = board.state.models[models[0]].unit
    moves = np.array([troop_of(board, model).pace for model in models])
    if pace is Pace.LEAP:
        inches = board.catalogue.charts.leap
    elif pace is Pace.STOREY:
        inches = board.catalogue.buildings.floor_change
    stand_off = RUNNING_ROOM if pace is Pace.RUN else None
    if board.state.mark(Mark.SHAKEN, unit) and pace is not Pace.STAGGER:
        stand_off = np.inf
    movers = on_foot(board, models, pace, moves, inches, stand_off)
    if pace in (Pace.WALK, Pace.RUN, Pace.CHARGE, Pace.STOREY):
        walk, confined = float(moves.min()) if pace is Pace.RUN else None, pace is Pace.STOREY
        barred = within_walls(board, movers.bodies, movers.barred, walk, confined=confined)
        movers = replace(movers, barred=barred)
    return leashed(board, models, movers)
