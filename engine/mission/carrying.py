"""Objectives that are picked up, dropped and delivered."""

from typing import Any

import numpy as np

from engine.actions import Action
from engine.board import Board
from engine.events import Noted, TokenChanged
from engine.mission.objectives import open_to, place, steady_gaps
from engine.mission.scoring import update_score
from engine.mission.terms import Objective
from engine.mission.zones import inside, zone_named
from engine.state import Token
from engine.table.bodies import TOLERANCE


def next_handling(board: Board[Any], objective: Objective) -> Action[None] | None:
    state, token = board.state, board.state.token(objective.id)
    if token.won_by is not None:
        return None
    if not token.bearer:
        if not (finder := board.rules.picks_up_freely and _finder(board, objective)):
            return None
        return _hand(board, objective, finder, "picks up", Token(place(board, objective), finder))
    bearer, side = state.models[token.bearer], state.side_of(token.bearer)
    if not bearer.wounds:
        return _hand(board, objective, bearer.id, "drops", Token(bearer.fell_at or token.at))
    goal = objective.to and zone_named(board, objective.to, side)
    if goal and bearer.at and inside(goal, np.array([bearer.at]))[0]:
        return _hand(board, objective, bearer.id, "delivers", Token(bearer.at, won_by=side))
    return None


def _finder(board: Board[Any], objective: Objective) -> str | None:
    """The nearest steady model within reach, of a side that can score it."""
    crowd, sides = board.crowd, range(len(board.state.sides))
    wanted = np.isin(crowd.sides, [side for side in sides if open_to(board, objective, side)])
    gaps = np.where(wanted, steady_gaps(board, objective, objective.reach), np.inf).round(3)
    near = gaps.min(initial=np.inf) <= objective.reach + TOLERANCE
    return crowd.ids[gaps.argmin()] if near else None


def _hand(
    board: Board[Any], objective: Objective, model: str, verb: str, token: Token
) -> Action[None]:
    unit = board.state.models[model].unit
    yield TokenChanged(objective.id, token)
    yield Noted(f"{board.name(unit)} {verb} {objective.title}.", unit)
    yield from update_score(board)
