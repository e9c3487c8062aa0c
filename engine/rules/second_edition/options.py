"""What the players may agree on before a game."""

from pydantic import Field

from engine.dice import stream
from engine.rules.second_edition.codex import Board
from models.spec import Spec

MOST_MISJUDGED = 0.12


class Options(Spec):
    strategy_cards: bool = Field(
        False, description="Each side is dealt a secret card for every 1,000 points or part."
    )
    pre_measuring: bool = Field(
        True,
        title="Pre-measuring",
        description="Players may measure before they declare a charge or a shot.",
    )


def misjudgement(board: Board, unit: str) -> float:
    """How much further than it does a unit thinks that it can reach this turn.

    It is 1 where players may measure. Otherwise it is what the AI goes by, in place of an eye.
    """
    if board.options.pre_measuring or not board.state.turn:
        return 1
    return 1 + MOST_MISJUDGED * (2 * stream(board.state.turn, unit).random() - 1)
