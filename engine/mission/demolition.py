"""Objectives that are destroyed."""

from typing import Any

import numpy as np

from engine.actions import Action, choose, mark
from engine.blame import owing_to
from engine.board import Board
from engine.dice import Check
from engine.events import Noted, TokenChanged
from engine.mission.marks import MissionMark
from engine.mission.objectives import open_to
from engine.mission.scoring import update_score
from engine.mission.terms import Objective
from engine.mission.wrecking import bring_down
from engine.state import Token
from engine.table.bodies import TOLERANCE
from engine.table.solids import FAR
from engine.table.table import Table
from models.geometry import Floats, lengths, rotation


def nearest_on_piece(board: Board[Any], piece: str, points: Floats) -> Floats:
    """For each point, the nearest one of the upright box round a piece."""
    table = board.table
    centre, turned, low, high = board.remember(("box", piece, table), lambda: _box(table, piece))
    return np.minimum(np.maximum((points - centre) @ turned.T, low), high) @ turned + centre


def _box(table: Table, piece: str) -> tuple[Floats, Floats, Floats, Floats]:
    """Its middle on the plan, its rotation, and its least and greatest corner in that frame."""
    plan, solid = table.pieces[piece], table.shapes[piece].solid.vertices
    half = np.array(plan.footprint()) / 2
    bottom, top = (solid[:, 2].min(), solid[:, 2].max()) if len(solid) else (-FAR, FAR)
    return np.r_[plan.at[:2], 0], rotation(plan.facing), np.r_[-half, bottom], np.r_[half, top]


def wanted_down(board: Board[Any], side: int, piece: str) -> bool:
    """Whether the mission rewards the side for destroying it."""
    return any(
        each.kind == "destroy" and each.piece == piece and open_to(board, each, side)
        for each in board.scenario.objectives
    )


def sapper(board: Board[Any], objective: Objective, models: list[str]) -> str | None:
    """Whichever of the models is nearest to the piece, if he is within reach of it."""
    if not models or objective.piece not in board.table.pieces:
        return None
    assert objective.piece
    bodies = board.crowd.of(models)
    gaps = lengths(nearest_on_piece(board, objective.piece, bodies.at) - bodies.at) - bodies.radius
    return models[gaps.round(3).argmin()] if gaps.min() <= objective.reach + TOLERANCE else None


def next_demolition(board: Board[Any], objective: Objective) -> Action[None] | None:
    """Each unit may try once a turn. However the piece falls, the objective is won."""
    state = board.state
    if objective.piece in state.destroyed:
        return _win(board, objective) if state.token(objective.id).won_by is None else None
    if open_to(board, objective, state.active):
        for unit in board.units_of(state.active):
            fresh = state.mark(MissionMark.DEMOLISHING, unit) < state.turn
            if fresh and (model := sapper(board, objective, board.rules.free_hands(board, unit))):
                return _attempt(board, objective, model)
    return None


def _attempt(board: Board[Any], objective: Objective, model: str) -> Action[None]:
    assert objective.piece
    unit, check = board.state.models[model].unit, Check(objective.need)
    name, options = board.name(unit), {"demolish": f"Demolish it ({check})", "leave": "Not now"}
    yield from mark(MissionMark.DEMOLISHING, [unit], board.state.turn)
    question = f"{name} is next to {objective.title}. Demolish it?"
    if (yield from choose(board.side(unit), question, options)) == "leave":
        return
    yield from board.rules.occupy(board, model)
    if (yield from check.roll(f"to demolish {objective.title}", model)):
        yield Noted(f"{name} demolishes {objective.title}.", unit)
        yield from owing_to(unit, bring_down(board, objective.piece))
    else:
        yield Noted(f"{name} fails to demolish {objective.title}.", unit)


def _win(board: Board[Any], objective: Objective) -> Action[None]:
    state = board.state
    side = state.sides.index(objective.side) if objective.side else state.active
    yield TokenChanged(objective.id, Token(won_by=side))
    yield from update_score(board)
