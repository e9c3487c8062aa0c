"""What a mission's `count-reached` rules can count for a side."""

from engine.rules.space_hulk.codex import Board, troop_of
from engine.rules.space_hulk.extras.dead_blips import heads_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.registry import TALLIES, register
from engine.rules.space_hulk.scene import grid_of


@register(TALLIES, "kills")
def kills(board: Board, side: int) -> int:
    """Against one enemy all of his losses count, and against several only the side's own work."""
    state = board.state
    fallen = (id for id, m in state.models.items() if not m.wounds and state.credits(side, id))
    return sum(_heads(board, id) for id in fallen)


@register(TALLIES, "losses")
def losses(board: Board, side: int) -> int:
    state = board.state
    fallen = (id for id, m in state.models.items() if not m.wounds and state.side_of(id) == side)
    return sum(_heads(board, id) for id in fallen)


def _heads(board: Board, model: str) -> int:
    return heads_of(board, model) if troop_of(board, model).blip else 1


@register(TALLIES, "objectives-won")
def objectives_won(board: Board, side: int) -> int:
    return sum(token.won_by == side for token in board.state.tokens.values())


@register(TALLIES, "escaped")
def escaped(board: Board, side: int) -> int:
    return sum(board.state.side_of(id) == side for id in board.state.marks.get(Mark.ESCAPED, ()))


@register(TALLIES, "entries-sealed")
def entries_sealed(board: Board, side: int) -> int:
    """Of those that are not the side's own."""
    entries, name = grid_of(board).entries, board.state.sides[side]
    return sum(entries[int(n) - 1].side != name for n in board.state.marks.get(Mark.SEALED, ()))
