"""The shooting phase. Every target is nominated before any shot is measured."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.actions import Action, mark
from engine.activities import Activity, Deed
from engine.events import Noted
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import stations_of
from engine.rules.battle_manual.firing.offers import Commit, Shooting
from engine.rules.battle_manual.firing.shooting import may_shoot
from engine.rules.battle_manual.firing.siege import at_buildings
from engine.rules.classic.marks import Mark
from engine.rules.classic.phases import give_orders
from engine.rules.classic.vehicles.wrecks import next_consequence


def _activities(
    commit: Commit, others: Sequence[Activity], known: dict[str, Shooting]
) -> list[Activity]:
    """`known` keeps what has been worked out for each unit, for as long as the caller lets it."""

    def shooting(board: Board, unit: str) -> Shooting:
        return known.get(unit) or known.setdefault(unit, Shooting(commit, board, unit))

    def shots(board: Board, unit: str) -> Iterator[Deed]:
        yield from shooting(board, unit)
        yield from at_buildings(commit, board, unit)

    parts = Activity(_has_a_shot, lambda *whose: shooting(*whose).in_part(), in_part=True)
    return [Activity(_has_a_shot, shots), parts, *others]


def _has_a_shot(board: Board, unit: str) -> bool:
    fired = partial(board.state.mark, Mark.FIRED)
    stations = (at for model in board.members(unit) for at in stations_of(board, model))
    return may_shoot(board, unit) and not all(map(fired, stations))


def shooting_phase(board: Board, others: Sequence[Activity]) -> Action[bool]:
    """Returns whether the phase goes on. Where players measure, each shot is rolled at once."""
    if board.options.pre_measuring:
        at_once = _activities(_fire_now, others, {})
        question = "Choose a unit to shoot, and then its target."
        return (yield from give_orders(board, at_once, question, "End shooting"))

    side = board.state.sides[board.state.active]
    return not board.state.mark(Mark.ACTED, side) and (yield from _nominate_and_fire(board, others))


def _nominate_and_fire(board: Board, others: Sequence[Activity]) -> Action[bool]:
    """It is one action, so that no nomination need outlive it."""
    waiting: list[Action[None]] = []
    known: dict[str, Shooting] = {}

    def nominate(stations: Sequence[str], words: str, shooting: Action[None]) -> Action[None]:
        unit = board.state.model_at(stations[0]).unit
        yield from mark(Mark.FIRED, stations)
        yield Noted(f"{board.name(unit)} takes aim at {words}.", unit, aside=True)
        waiting.append(shooting)
        known.pop(unit, None)  # a nomination changes no other unit's choices

    activities, end, count = _activities(nominate, others, known), "End shooting", 0
    while (yield from give_orders(board, activities, "Nominate targets, and then open fire.", end)):
        if not waiting:
            return True
        if len(waiting) == count:
            known.clear()
        end, count = "Open fire", len(waiting)
    for shooting in waiting:
        yield from shooting
        while consequence := next_consequence(board):
            yield from consequence
    yield from mark(Mark.ACTED, [board.state.sides[board.state.active]])
    return True


def _fire_now(stations: Sequence[str], words: str, shooting: Action[None]) -> Action[None]:
    return shooting
