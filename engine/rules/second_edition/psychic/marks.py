"""The psychic phase's counters, and what they do to the rest of the rules. All are public."""

from enum import StrEnum

from engine.dice import IMPOSSIBLE, Check
from engine.state import State


class WarpMark(StrEnum):
    # On sides, for one psychic phase.
    TO_PLAY = "warp: to play"
    PASSED = "warp: passed"
    DISPELLED = "warp: dispelled"  # it has had its one try at a power in play
    # On a JSON list of a psyker and a power, and for one in play whom it holds.
    USED = "warp: used"
    IN_PLAY = "warp: in play"  # 1 more than the side in whose turn it was cast
    UNSTOPPABLE = "warp: unstoppable"  # it is in play by Ultimate Force
    # On models.
    STORED = "warp: stored"  # Force cards in his weapon
    SUSTAINING = "warp: sustaining"  # he has a power in play
    STUNNED = "warp: stunned"
    # On units.
    WARDED = "warp: warded"  # the bonus to its saves
    GUIDED = "warp: guided"  # the bonus to hit
    CATALYSED = "warp: catalysed"


BADGES: dict[str, str] = {
    WarpMark.STORED: "Force stored",
    WarpMark.SUSTAINING: "Power in play",
    WarpMark.STUNNED: "Stunned",
    WarpMark.WARDED: "Warded",
    WarpMark.GUIDED: "Guided",
    WarpMark.CATALYSED: "Catalyst",
}


def strengthened(state: State, model: str, save: Check) -> Check:
    """An armour save, with whatever powers in play add to it."""
    if save == IMPOSSIBLE or WarpMark.IN_PLAY not in state.marks:
        return save
    unit = state.models[model].unit
    dice = 2 if state.mark(WarpMark.CATALYSED, unit) else save.dice
    return Check(save.need - int(state.mark(WarpMark.WARDED, unit)), dice)
