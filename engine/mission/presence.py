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
    models = board.state.models.values()  # passengers may yet climb out of a wreck
    coming |= {
        board.side(m.unit) for m in models if m.aboard and m.wounds and _here(board, m.aboard)
    }
    return sorted(coming.union(board.rules.sides_present(board)))


def _here(board: Board[Any], carrier: str) -> bool:
    return bool(board.state.models[carrier].at or board.state.models[carrier].fell_at)
