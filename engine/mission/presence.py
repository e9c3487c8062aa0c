"""Which rules and which sides are still in the battle."""

from typing import Any

from engine.board import Board
from engine.mission.marks import MissionMark
from engine.mission.terms import Reinforce, Trigger


def unspent(board: Board[Any]) -> list[tuple[int, Trigger]]:
    numbered = enumerate(board.scenario.triggers)
    return [(n, rule) for n, rule in numbered if not board.state.mark(MissionMark.SPENT, str(n))]


def still_to_come(board: Board[Any], unit: str) -> bool:
    """Could a unit in reserve yet arrive?"""
    effects = (effect for _, trigger in unspent(board) for effect in trigger.then)
    called = any(isinstance(effect, Reinforce) and effect.unit == unit for effect in effects)
    return called or board.state.mark(MissionMark.RESERVE, unit) <= board.scenario.turns


def sides_standing(board: Board[Any]) -> list[int]:
    """Those with a model on the table, or one that may yet come on."""
    waiting = board.state.marks.get(MissionMark.RESERVE, {})
    coming = {board.side(unit) for unit in waiting if still_to_come(board, unit)}
    aboard = board.crowd.while_unhurt("sides aboard", lambda: _sides_aboard(board))
    return sorted(coming.union(aboard, board.rules.sides_present(board)))


def _sides_aboard(board: Board[Any]) -> set[int]:
    """Passengers may yet climb out of a wreck."""
    riders = (model for model in board.state.models.values() if model.aboard and model.wounds)
    return {board.side(each.unit) for each in riders if each.aboard and _here(board, each.aboard)}


def _here(board: Board[Any], carrier: str) -> bool:
    return bool(board.state.models[carrier].at or board.state.models[carrier].fell_at)
