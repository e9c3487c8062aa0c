"""The counters and secret hands that the base game keeps in the state."""

from collections.abc import Container
from enum import StrEnum

from engine.actions import Action
from engine.events import Marked
from engine.state import State

COMMAND_POINTS = "command points"  # a hand of one card: those rolled this turn
NOBODY = -1  # holds the cards that no side may see


class Mark(StrEnum):
    """On models, unless another bearer is named."""

    SPENT = "action points spent"
    ACTING = "acting"  # the one model that is using its action points
    DONE = "done"  # it has no more action points this turn
    COMMANDED = "command points spent"  # on sides
    EXHAUSTED = "exhausted"  # it can spend no points until its side's next turn
    ENGAGED = "has assaulted"  # on "attacker/defender", for this turn
    TERRIFIED = "terrified"
    UNNERVED = "unnerved"  # its terror was a Pariah's, which leaves it its Force cards
    SOLO = "solo"  # it stays until the side's next turn, to bar a second in a row
    PERFORMED = "has assaulted in a solo"
    TERMINUS = "terminus"
    FUSE = "self-destructing"  # on a Tarantula
    STEPPED = "stepped"  # its last action was a move, so it may fire for nothing
    TURNED = "turned"  # its last action was a turn
    AIM = "sustained fire"  # on "firer/weapon/target": the shots so far
    ON_WATCH = "on overwatch"
    JAMMED = "jammed"
    PRONE = "prone"
    FIRED = "shots fired"  # on "model/weapon"
    RELOADED = "reloads used"  # on "model/weapon"
    RECHARGING = "recharging"  # on "model/weapon": the starts of its side's turns to go
    LURKING = "lurking"  # the number of its entry area, from 1
    SEALED = "sealed"  # on entry areas, by number
    ESCAPED = "escaped"
    GONE = "gone"  # lost without being killed
    AWAITED = "awaited"  # it comes aboard when its side's first turn is due
    QUEUED = "lurkers as the turn began"  # on sides
    SPARE = "reloads found"  # on "model/weapon"
    DRAWN = "blips drawn"  # on sides
    CAUSED_BY = "effect of side"  # on section effects: the side's number, from 1


BADGES = {
    Mark.ON_WATCH.value: "Overwatch",
    Mark.JAMMED.value: "Jammed",
    Mark.PRONE.value: "Prone",
    Mark.EXHAUSTED.value: "Spent",
    Mark.TERRIFIED.value: "Terrified",
    Mark.TERMINUS.value: "Terminus",
    Mark.FUSE.value: "Timer set",
    Mark.LURKING.value: "Lurking",
    Mark.ESCAPED.value: "Escaped",
}


def clear(state: State, name: str, only: Container[str] | None = None) -> Action[None]:
    """Takes a counter off all who bear it, or off some of them."""
    if bearers := [each for each in state.marks.get(name, ()) if only is None or each in only]:
        yield Marked(name, dict.fromkeys(bearers, 0))


def count_up(state: State, name: str, bearer: str, more: float = 1) -> Action[None]:
    if more:
        yield Marked(name, {bearer: state.mark(name, bearer) + more})
