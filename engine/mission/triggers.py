"""When/then rules: which one is due, and what it does."""

from typing import Any

from engine.actions import Action, mark
from engine.board import Board
from engine.events import Announced, Ended
from engine.mission import terms
from engine.mission.marks import AT_ONCE, MissionMark
from engine.mission.presence import sides_standing, unspent
from engine.mission.scoring import ended_on_points, update_score
from engine.mission.terms import Condition, Effect, Trigger
from engine.mission.wording import ending_words
from engine.mission.zones import inside, zone_named


def next_trigger(board: Board[Any]) -> Action[None] | None:
    """Rules that fall due together fire in the order in which they are written."""
    for index, trigger in unspent(board):
        if holds(board, trigger.when):
            return _fire(board, index, trigger)
    return None


def holds(board: Board[Any], condition: Condition) -> bool:
    state = board.state
    match condition:
        case terms.TurnBegins(turn=turn):
            return state.turn >= turn
        case terms.TurnEnds(turn=turn):
            return state.turns_ended >= turn
        case terms.ZoneEntered():
            return any(_in_zone(board, unit, condition.zone) for unit in entrants(board, condition))
        case terms.PieceDestroyed(piece=piece):
            return piece in state.destroyed
        case terms.UnitDestroyed(unit=unit):
            return not any(m.wounds for id, m in state.models.items() if _was_in(unit, id))
        case terms.SideDestroyed(side=side):
            return state.sides.index(side) not in sides_standing(board)
        case terms.ModelDestroyed(model=model):
            return not state.models[model].wounds
        case terms.CountReached(of=name, side=side, count=count):
            return board.rules.tallies()[name](board, state.sides.index(side)) >= count
        case terms.ObjectiveWon(objective=objective, side=side):
            winner = state.token(objective).won_by
            return winner is not None and side in (None, state.sides[winner])


def entrants(board: Board[Any], condition: terms.ZoneEntered) -> list[str]:
    """The units on the table that could meet the condition."""
    return [
        unit
        for unit in board.crowd.units
        if (not condition.unit or _was_in(condition.unit, board.members(unit)[0]))
        and condition.side in (None, board.state.sides[board.side(unit)])
    ]


def _was_in(unit: str, model: str) -> bool:
    """As the scenario wrote it, though the rules may since have split it."""
    return model.rpartition(".")[0] == unit


def _in_zone(board: Board[Any], unit: str, zone: str) -> bool:
    at = board.crowd.of(board.members(unit)).at
    return bool(inside(zone_named(board, zone, board.side(unit)), at).any())


def _fire(board: Board[Any], index: int, trigger: Trigger) -> Action[None]:
    yield from mark(MissionMark.SPENT, [str(index)])
    if trigger.unless and holds(board, trigger.unless):
        return
    # Whatever else the rule does, it does before it ends the battle.
    for effect in sorted(trigger.then, key=lambda effect: isinstance(effect, terms.End)):
        if not board.state.over:
            yield from _carry_out(board, trigger, effect)


def _carry_out(board: Board[Any], trigger: Trigger, effect: Effect) -> Action[None]:
    state = board.state
    match effect:
        case terms.Reinforce(unit=unit) if state.mark(MissionMark.RESERVE, unit):
            yield from mark(MissionMark.RESERVE, [unit], AT_ONCE)
        case terms.Score(side=side, points=points):
            total = state.mark(MissionMark.AWARDED, side) + points
            yield from mark(MissionMark.AWARDED, [side], total)
            yield from update_score(board)
        case terms.Message(text=text):
            yield Announced(text)
        case terms.End(winner=winner, draw=draw):
            yield from update_score(board)
            cause = ending_words(board.scenario, trigger)
            if draw:
                yield Ended(None, cause)
            elif winner:
                yield Ended(state.sides.index(winner), cause)
            else:
                yield ended_on_points(board.state, cause)
