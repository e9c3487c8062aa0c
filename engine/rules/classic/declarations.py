"""Core 4.2: which units may yet declare something, and going on overwatch."""

from collections.abc import Callable

from engine.actions import Intent, Offer
from engine.activities import Deed
from engine.orders import Declare, IllegalOrder
from engine.rules.classic.codex import Board
from engine.rules.classic.marks import Mark
from engine.rules.classic.phases import declare
from engine.rules.common.contact import in_combat

_SPOKEN_FOR = (
    Mark.CHARGING,
    Mark.OVERWATCH,
    Mark.BROKEN,
    Mark.DAUNTED,
    Mark.STUPID,
    Mark.WITHDRAWING,
)


def undeclared(board: Board, unit: str) -> bool:
    return bool(board.members(unit)) and not any(board.state.mark(n, unit) for n in _SPOKEN_FOR)


def overwatch_deed(board: Board, unit: str, check: Callable[[], object], note: str) -> Deed:
    """`check` raises `IllegalOrder` for any reason of the edition's own."""
    order = Declare(unit, "overwatch")
    try:
        if in_combat(board, unit):
            raise IllegalOrder("A unit in hand-to-hand combat cannot go on overwatch.")
        check()
    except IllegalOrder as refusal:
        return Deed.refused("Overwatch", Intent.WATCH, order, refusal)
    offer = Offer("Overwatch", Intent.WATCH, order, details=lambda: [note])
    return Deed(offer, lambda _: declare(board, unit, Mark.OVERWATCH, "goes on overwatch"))
