"""Core 8.4 to 8.6: which feelings a unit is open to."""

from collections.abc import Iterable

from engine.rules.classic.codex import Board, troop_of
from engine.rules.classic.marks import Mark


def is_heedless(board: Board, unit: str) -> bool:
    """The frenzied and the stupid ignore all other psychology."""
    return bool(board.state.mark(Mark.FRENZIED, unit) or board.state.mark(Mark.STUPID, unit))


def hated_by(board: Board, unit: str, models: Iterable[str]) -> set[str]:
    """The armies that these models of the unit hate just now."""
    if is_heedless(board, unit):
        return set()
    return {army for model in models for army in troop_of(board, model).hated_armies}
