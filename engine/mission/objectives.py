"""Where each objective is, and who has it."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.board import Board
from engine.mission.measures import written_objectives
from engine.mission.terms import Objective
from engine.table.bodies import TOLERANCE, Bodies, Body
from models.geometry import Floats, Point


@dataclass(frozen=True)
class Standing:
    """An objective as it is now, for showing."""

    objective: Objective
    at: Point
    radius: float  # of the ring to draw round it
    side: int | None  # whose points it would be if the battle ended now
    status: str  # in a player's words; empty for one that lies unclaimed


def all_objectives(board: Board[Any]) -> list[Objective]:
    return [*written_objectives(board), *board.rules.objectives(board)]


def place(board: Board[Any], objective: Objective) -> Point:
    token = board.state.token(objective.id)
    if token.bearer and (at := board.state.models[token.bearer].at):
        return at
    lying = objective.model_copy(update={"at": token.at}) if token.at else objective
    return board.crowd.remember(("objective at", lying.at), lambda: board.place_of(lying))


def open_to(board: Board[Any], objective: Objective, side: int) -> bool:
    return objective.side in (None, board.state.sides[side])


def steady_gaps(board: Board[Any], objective: Objective, within: float) -> Floats:
    """From the objective to each of the crowd who is so near, and in a state to take it.

    The rest are infinitely far.
    """
    crowd, marker = board.crowd, Bodies.of([place(board, objective)], [Body(0, 0)])
    gaps = marker.gaps(crowd.bodies)[0]
    able = gaps <= within + TOLERANCE
    if near := crowd.unit_numbers[able].tolist():
        units = list(crowd.units)
        steady = {
            number: board.rules.steady(board, units[number]) for number in dict.fromkeys(near)
        }
        able[able] = [steady[number] for number in near]
    return np.where(able, gaps, np.inf)


def holder(board: Board[Any], objective: Objective) -> int | None:
    """The one side with a claim: as a rule, whose steady model is nearest, within its radius."""
    if (claims := board.rules.holders(board, objective)) is not None:
        return claims[0] if len(claims) == 1 else None
    gaps = steady_gaps(board, objective, objective.radius)
    nearest = gaps <= min(gaps.min(initial=np.inf), objective.radius) + TOLERANCE
    sides = np.unique(board.crowd.sides[nearest])
    return int(sides[0]) if len(sides) == 1 else None


def scorer(board: Board[Any], objective: Objective) -> int | None:
    """The side that would have its points if the battle ended now."""
    token = board.state.token(objective.id)
    if objective.kind == "hold":
        side = holder(board, objective)
        return side if side is not None and open_to(board, objective, side) else None
    if token.bearer and not objective.to:
        return board.state.side_of(token.bearer)
    return token.won_by


def standings(board: Board[Any]) -> list[Standing]:
    return [_standing(board, objective) for objective in all_objectives(board)]


def _standing(board: Board[Any], objective: Objective) -> Standing:
    state, token = board.state, board.state.token(objective.id)
    side, radius, status = scorer(board, objective), 0.0, ""
    if objective.kind == "hold":
        radius, status = objective.radius, "" if side is None else f"held by {state.sides[side]}"
    elif objective.kind == "destroy":
        status = "destroyed" if objective.piece in state.destroyed else "to be destroyed"
    elif side is not None and token.won_by is not None:
        status = f"delivered by {state.sides[side]}"
    elif token.bearer:
        status = f"carried by {board.name(state.models[token.bearer].unit)}"
    else:
        radius, status = objective.reach, "dropped" if token.at else "to be carried"
    return Standing(objective, place(board, objective), radius, side, status)
