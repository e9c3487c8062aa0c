"""Allies. How one army sees another need not be returned."""

from engine.actions import Action, mark
from engine.dice import Check
from engine.events import Noted
from engine.rules.waffle.codex import Board, troop_of
from engine.rules.waffle.marks import Mark
from engine.table.bodies import TOLERANCE

WARY_RANGE = 6
ONE_EYE_OPEN = Check(2)


def army_of(board: Board, unit: str) -> str:
    return troop_of(board, board.state.units[unit].models[0]).army


def are_brothers(board: Board, unit: str, other: str) -> bool:
    """Whether they may share transports, and the benefit of a Warlord's Reserve Rolls."""
    return board.catalogue.army_list.are_brothers(army_of(board, unit), army_of(board, other))


def is_uneasy(board: Board, unit: str) -> bool:
    """Whether it is near a friend whom it sees as a Desperate Ally."""
    army, crowd, regard = army_of(board, unit), board.crowd, board.catalogue.army_list.regard
    friends = (
        u
        for u in board.units_of(board.side(unit))
        if regard(army, army_of(board, u)) == "desperate"
    )
    if not (distrusted := [model for friend in friends for model in board.members(friend)]):
        return False
    return bool(
        crowd.of(board.members(unit)).gaps(crowd.of(distrusted)).min() <= WARY_RANGE + TOLERANCE
    )


def one_eye_open(board: Board, unit: str) -> Action[None]:
    if not (yield from ONE_EYE_OPEN.roll("One Eye Open", unit)):
        yield from mark(Mark.DISTRACTED, [unit])
        yield Noted(f"{board.name(unit)} is too busy watching its allies to act.", unit)
