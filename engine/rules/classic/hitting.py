"""The score to hit, and who is hit."""

from collections.abc import Iterable, Sequence
from functools import cache

from engine.actions import Action, roll
from engine.dice import IMPOSSIBLE, Check
from engine.events import Noted
from engine.rules.classic.codex import Board
from engine.rules.common.markers import Under, under
from engine.rules.common.modifiers import Modifier
from engine.templates import Template
from models.terrain.piece import Cover

COVER_MODIFIERS = [Modifier(f"{cover.name.lower()} cover", -cover) for cover in Cover]


@cache
def to_hit(need: int) -> Check:
    """5.1: a 1 always misses; 7, 8 and 9 need a 6 and then 4+, 5+ and 6."""
    if need <= 6:
        return Check(max(need, 2))
    return Check(6, then=Check(need - 3)) if need <= 9 else IMPOSSIBLE


def cautions(
    board: Board, unit: str, victims: Sequence[str], checks: Iterable[Check]
) -> Action[None]:
    """What would puzzle whoever reads a volley's dice in the log."""
    if any(board.state.side_of(id) == board.side(unit) for id in victims):
        yield Noted("It is a fight at close quarters, so a shot may hit a friend.", unit)
    if IMPOSSIBLE in checks:
        yield Noted("A shot that needs 10 or more cannot hit.", unit)


def draw_victim(options: Sequence[tuple[int, int]]) -> Action[int]:
    """Each option is a victim, and his number of shares in the draw."""
    lots = [victim for victim, shares in options for _ in range(shares)]
    (face,) = (yield from roll("for who is hit", sides=len(lots))) if len(options) > 1 else (1,)
    return lots[face - 1]


def covered(board: Board, templates: Sequence[Template], spared: str) -> list[Under]:
    """Who is under each. A squad's markers often lie alike, so callers share the answer."""
    return board.crowd.while_still(
        ("under", spared, *templates), lambda: under(board, templates, spared)
    )
