"""The score to hit."""

from functools import cache

from engine.dice import IMPOSSIBLE, Check


@cache
def to_hit(need: int) -> Check:
    """5.1: a 1 always misses; 7, 8 and 9 need a 6 and then 4+, 5+ and 6."""
    if need <= 6:
        return Check(max(need, 2))
    return Check(6, then=Check(need - 3)) if need <= 9 else IMPOSSIBLE
