"""Victory points from every source."""

from typing import Any

from engine.actions import Action
from engine.board import Board
from engine.events import Ended, Scored
from engine.mission.marks import MissionMark
from engine.mission.objectives import all_objectives, scorer
from engine.state import State

ON_POINTS = "so the points decide."


def score(board: Board[Any]) -> tuple[int, ...]:
    """Each side's points if the battle ended now."""
    state, rules, victory = board.state, board.rules, board.scenario.victory
    objectives = all_objectives(board) if victory.objectives else []
    scorers = [(scorer(board, objective), objective.points) for objective in objectives]
    return tuple(
        (rules.casualty_points(board, side) if victory.casualties else 0)
        + rules.mission_points(board, side)
        + sum(points for owner, points in scorers if owner == side)
        + int(state.mark(MissionMark.AWARDED, name))
        for side, name in enumerate(state.sides)
    )


def update_score(board: Board[Any]) -> Action[None]:
    if (points := score(board)) != board.state.score:
        yield Scored(points)


def ended_on_points(state: State, cause: str) -> Ended:
    return Ended(leader(state), cause, on_points=True)


def leader(state: State) -> int | None:
    best = max(state.score)
    return state.score.index(best) if state.score.count(best) == 1 else None
