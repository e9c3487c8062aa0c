"""Attacks that have been ordered and are yet to be rolled, where every target is named first."""

from typing import Any, NamedTuple

from engine.battle import Battle
from engine.board import Board
from engine.events import Attacked
from engine.orders import Declare, Order, Shoot
from models.geometry import Point


class Nomination(NamedTuple):
    unit: str
    target: str | None = None
    at: Point | None = None  # in place of a unit


def nominations(battle: Battle) -> list[Nomination]:
    """Of the side that is giving orders. They last one action, so its answers hold them all."""
    if not (prompt := battle.prompt) or not prompt.units:
        return []
    progress, board = battle.progress(), battle.board
    since = battle.events[len(progress.events) :]
    fired = {event.unit for event in since if isinstance(event, Attacked)}
    named = filter(None, (_of(board, order) for order in progress.answers))
    return [n for n in named if n.unit not in fired and board.side(n.unit) == prompt.side]


def _of(board: Board[Any], order: Order) -> Nomination | None:
    match order:
        case Shoot(unit, target):
            return Nomination(unit, target, order.at)
        case Declare(unit, _, str(target)) if target in board.enemy_distances(unit):
            return Nomination(unit, target)
        case Declare(unit, intention) if piece := board.table.pieces.get(intention.split()[-1]):
            return Nomination(unit, at=piece.origin(board.table.ground))
    return None
