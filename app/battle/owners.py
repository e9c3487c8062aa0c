"""Whose dice and small print they are. A roll does not say, so the events round it are read."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from app.battle.rolls import passed
from engine import events as ev
from engine.state import State

_TURNING_POINTS = ev.PhaseBegan | ev.FirstTurnWon | ev.Attacked | ev.Ended
# One action rolls these for unit after unit, so the events round one may be about another.
_FOR_EVERYONE = (
    "stupidity test",
    "to keep calm",
    "to mend a jam",
    "for a faulty gun",
    "to get out of the crater",
)


class Owner(NamedTuple):
    unit: str | None  # where there is no doubt
    apart: bool  # the dice are no part of the deed before them


def of_roll(state: State, action: Sequence[ev.Event], index: int, whole: bool) -> Owner:
    """`action` runs to the end of the roll's action, and if it is `whole` from the start."""
    roll, before, after = action[index], action[:index], action[index + 1 :]
    assert isinstance(roll, ev.Rolled)
    if roll.purpose.startswith("charge range"):  # which follows the enemy's reaction
        told = (event.unit for event in after if isinstance(event, ev.Moved | ev.Noted))
        return Owner(next(told, None), True)
    routine = roll.purpose in _FOR_EVERYONE
    nerve = len(roll.faces) > 1 and roll.need.endswith("or less")
    first = whole and all(isinstance(each, ev.Rolled | ev.Marked) for each in before)
    failed = after[:1] if nerve and not passed(roll) else []  # what comes of that follows at once
    opening = [*before, *_until_told(after)] if first and not routine else []
    return Owner(_only_unit(state, failed) or _only_unit(state, opening), first or nerve or routine)


def has_a_part(state: State, unit: str, events: Sequence[ev.Event]) -> bool:
    """As the unit that is about to fire has none in the attack before its own."""
    for event in events:
        match event:
            case ev.Attacked(_, attacker, target, lines):
                fighters = (state.models[id] for line in lines for id in line if id in state.models)
                if unit in (attacker, target, *(model.unit for model in fighters)):
                    return True
            case ev.Wounded(model) if state.models[model].unit == unit:
                return True
    return False


def _until_told(events: Sequence[ev.Event]) -> list[ev.Event]:
    """Up to and with the first move or note."""
    taken = []
    for event in takewhile(lambda event: not isinstance(event, _TURNING_POINTS), events):
        taken.append(event)
        if isinstance(event, ev.Moved | ev.Noted):
            break
    return taken


def _only_unit(state: State, events: Sequence[ev.Event]) -> str | None:
    named: set[str | None] = set()
    for event in events:
        if isinstance(event, ev.Moved | ev.Noted):
            named.add(event.unit)
        elif isinstance(event, ev.Marked):
            keys = (key.partition("/")[0] for key, value in event.values.items() if value)
            named.update(state.models[key].unit if key in state.models else key for key in keys)
    units = [unit for unit in named if unit in state.units]
    return units[0] if len(units) == 1 else None
