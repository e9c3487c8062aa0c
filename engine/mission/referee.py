"""What the mission does between a rule set's actions, down to ending the battle."""

from typing import Any

from engine.actions import Action
from engine.board import Board
from engine.events import Ended
from engine.mission.carrying import next_handling
from engine.mission.demolition import next_demolition
from engine.mission.measures import written_objectives
from engine.mission.presence import sides_standing
from engine.mission.reserves import next_arrival
from engine.mission.scoring import ON_POINTS, ended_on_points, leader, update_score
from engine.mission.triggers import next_trigger

OUT_OF_TIME = f"The last turn is over, {ON_POINTS}"
_HANDLERS = {"carry": next_handling, "destroy": next_demolition}


def interruption(board: Board[Any]) -> Action[None] | None:
    """The next thing that the mission calls for, if anything. It waits for the first turn."""
    if not board.state.turn:
        return None
    for objective in written_objectives(board):
        if (handler := _HANDLERS.get(objective.kind)) and (action := handler(board, objective)):
            return action
    return next_trigger(board) or _ending(board) or next_arrival(board)


def _ending(board: Board[Any]) -> Action[None] | None:
    state, victory, standing = board.state, board.scenario.victory, sides_standing(board)
    if victory.last_standing and len(standing) == 1:
        if _got_away(board, standing[0]):
            return _finish(board, f"The objective has been carried off, {ON_POINTS}")
        return _finish(board, f"No enemy of {state.sides[standing[0]]} is left.", standing[0])
    if victory.first_to and max(state.score) >= victory.first_to and leader(state) is not None:
        return _finish(board, f"The first to {victory.first_to} VP wins.", leader(state))
    if not standing:
        return _finish(board, f"Nobody is left, {ON_POINTS}")
    return _finish(board, OUT_OF_TIME) if state.turns_ended >= board.scenario.turns else None


def _got_away(board: Board[Any], last: int) -> bool:
    """Whether another side has carried an objective off the ship, and so was not wiped out."""
    prizes = (each for each in written_objectives(board) if each.kind == "carry" and not each.to)
    return any(board.state.token(each.id).won_by not in (None, last) for each in prizes)


def _finish(board: Board[Any], cause: str, winner: int | None = None) -> Action[None]:
    yield from update_score(board)
    yield ended_on_points(board.state, cause) if winner is None else Ended(winner, cause)
