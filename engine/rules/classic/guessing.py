"""Judging distances, by eye or with a rule."""

from functools import lru_cache
from itertools import takewhile

from engine.dice import stream
from engine.rules.classic.codex import Board

MOST_MISJUDGED = 0.12


def enemies_within(board: Board, unit: str, inches: float) -> dict[str, float]:
    """The gap to each, nearest first."""
    return dict(takewhile(lambda gap: gap[1] <= inches, board.enemy_distances(unit).items()))


def misjudgement(board: Board, unit: str) -> float:
    """How much further than it does a unit thinks that it can reach this turn.

    It is 1 where players may measure. Otherwise it is what the AI goes by, in place of an eye.
    """
    if board.options.pre_measuring or not board.state.turn:
        return 1
    return _misjudgement(board.state.turn, unit)


@lru_cache(maxsize=1024)
def _misjudgement(turn: int, unit: str) -> float:
    return 1 + MOST_MISJUDGED * (2 * stream(turn, unit).random() - 1)
