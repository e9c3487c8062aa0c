"""The beats that decided a battle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from app.battle.grammar import does
from app.battle.wording import downfall, spoken
from engine import events as ev
from engine.analysis import fallen, worth
from engine.board import Board
from engine.state import Model
from engine.timeline import Step, Timeline

AGAINST_THE_ODDS = 2.0  # kills more or fewer than expected
MAULING = 3  # models lost at once
MOST_A_TURN, MEMORABLE = 3, 0.6


@dataclass(frozen=True)
class KeyMoment:
    title: str
    turn: int
    start: int
    end: int
    weight: float  # how much it mattered, where a tenth of an army lost is 1


def key_moments(board: Board[Any], timeline: Timeline) -> list[KeyMoment]:
    """The weightiest few of each turn, in order."""
    models = board.state.models.values()
    army = max(sum(worth(board, model) for model in models) / len(board.state.sides), 1)
    turns: dict[int, list[KeyMoment]] = {}
    bloodied = False
    for beat in timeline.beats():
        dead = fallen(beat)
        if claims := list(_claims(board, beat, dead, bloodied)):
            weight, title = max(claims)
            weight += 10 * sum(worth(board, model) for model in dead) / army
            turn = beat[0].after.turn
            found = KeyMoment(title, turn, beat[0].moment - 1, beat[-1].moment, weight)
            turns.setdefault(turn, []).append(found)
        bloodied |= bool(dead)
    kept = []
    for moments in turns.values():
        memorable = [moment for moment in moments if moment.weight >= MEMORABLE]
        kept += weightiest(memorable, MOST_A_TURN) or weightiest(moments, 1)
    return kept


def weightiest(moments: Sequence[KeyMoment], most: int) -> list[KeyMoment]:
    """Still in order."""
    chosen = sorted(moments, key=lambda moment: -moment.weight)[:most]
    return [moment for moment in moments if moment in chosen]


def _claims(
    board: Board[Any], beat: Sequence[Step], dead: Sequence[Model], bloodied: bool
) -> Iterator[tuple[float, str]]:
    """Each reason to remember a beat, with its weight."""
    state = beat[-1].after
    if dead and not bloodied:
        yield 1.5, "First blood"
    for model in dead:
        lost = sum(other.unit == model.unit for other in dead)
        harm = "is mauled" if lost >= MAULING else "takes losses"
        yield 0.1 * lost, does(state.units[model.unit], harm)
        if (profile := board.catalogue.profiles[model.profile]).leader:
            yield 1.0, f"The {profile.name} falls"
        if not state.survivors(model.unit):
            yield 2.0, downfall(state, model.unit)
    for step in beat:
        match step.event:
            case ev.Attacked(unit=unit, expected=expected):
                side = state.units[unit].side
                kills = sum(state.side_of(model.id) != side for model in dead)
                if kills - expected >= AGAINST_THE_ODDS:
                    yield 1.2, does(state.units[unit], "beats the odds")
                elif expected - kills >= AGAINST_THE_ODDS:
                    yield 0.7, does(state.units[unit], "wastes a fine chance")
            case ev.Moved(unit, "charge"):
                yield 0.6, does(state.units[unit], "charges")
            case ev.Marked("broken", values):
                broken = (unit for unit in values if values[unit] and unit in state.units)
                yield from ((1.1, does(state.units[unit], "breaks")) for unit in broken)
            case ev.Wounded(cause="fall"):
                yield 1.3, "A long way down"
            case ev.PieceChanged(destroyed=True):
                yield 1.8, "Brought down"
            case ev.TokenChanged(objective, token) if token.won_by is not None:
                yield 2.5, f"{spoken(objective)} won by {state.sides[token.won_by]}"
