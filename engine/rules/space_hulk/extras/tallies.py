"""What a mission's `count-reached` rules can count for a side."""

from engine.rules.space_hulk.codex import Board
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.registry import TALLIES, register
from engine.rules.space_hulk.scene import grid_of


@register(TALLIES, "escaped")
def escaped(board: Board, side: int) -> int:
    return sum(board.state.side_of(id) == side for id in board.state.marks.get(Mark.ESCAPED, ()))


@register(TALLIES, "entries-sealed")
def entries_sealed(board: Board, side: int) -> int:
    """Of those that are not the side's own."""
    entries, name = grid_of(board).entries, board.state.sides[side]
    return sum(entries[int(n) - 1].side != name for n in board.state.marks.get(Mark.SEALED, ()))
