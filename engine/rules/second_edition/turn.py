"""Core 3.0: the sequence of play. Each call picks the one next thing that the state calls for."""

from collections.abc import Callable, Iterable
from enum import StrEnum

from engine.actions import Action, Prompt, ask, mark
from engine.events import Marked, Noted, PhaseBegan, TurnEnded
from engine.mission.scoring import update_score
from engine.rules.second_edition import (
    charges,
    deployment,
    melee,
    missions,
    morale,
    movement,
    strategy_cards,
)
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.contact import in_combat, unengaged
from engine.rules.second_edition.flight import take_flight
from engine.rules.second_edition.marks import Mark
from engine.rules.second_edition.overwatch import standing_shot
from engine.rules.second_edition.shooting import clear_jams, shooting_prompt


class Phase(StrEnum):
    SET_UP = "set-up"
    DECLARATIONS = "declarations"
    COMPULSORY_MOVES = "compulsory moves"
    CHARGES = "charges"
    MOVEMENT = "movement"
    SHOOTING = "shooting"
    HAND_TO_HAND = "hand-to-hand"
    RALLY = "rally"


_FOR_ONE_PLAYERS_TURN = (Mark.CHARGING, Mark.RAN, Mark.TESTED, Mark.FLED, Mark.FIRED, Mark.FOUGHT)


def next_action(board: Board) -> Action[None]:
    """Whatever must interrupt comes first, and then the next step of the phase."""
    state = board.state
    if routing := state.marks.get(Mark.ROUTING):
        yield from take_flight(board, next(iter(routing)))
    elif unit := _first(board.crowd.units, lambda unit: morale.must_test(board, unit)):
        yield from morale.break_test(board, unit)
    elif unit := _first(state.marks.get(Mark.OVERWATCH, {}), lambda unit: in_combat(board, unit)):
        yield Marked(Mark.OVERWATCH, {unit: 0})
        yield Noted(f"{board.name(unit)} is engaged, and loses overwatch.", unit)
    elif not (yield from _STEPS[Phase(state.phase)](board)):
        yield from _next_phase(board)


def free_hands(board: Board, unit: str) -> list[str]:
    """A mission's task takes the place of a model's shooting."""
    state, busy = board.state, (Mark.BROKEN, Mark.RAN, Mark.CHARGING, Mark.OVERWATCH)
    if state.phase != Phase.SHOOTING or any(state.mark(name, unit) for name in busy):
        return []
    return [model for model in unengaged(board, unit) if not state.mark(Mark.FIRED, model)]


def _first(units: Iterable[str], wanted: Callable[[str], object]) -> str | None:
    return next(filter(wanted, units), None)


def _next_with(board: Board, *names: Mark) -> str | None:
    """One of the active side's units that bears any of these marks and has yet to act."""
    state = board.state
    return _first(
        board.units_of(state.active),
        lambda unit: any(state.mark(n, unit) for n in names) and not state.mark(Mark.ACTED, unit),
    )


# Each step does one thing and returns True, or returns False when its phase is over.


def _set_up(board: Board) -> Action[bool]:
    if Mark.ZONE not in board.state.marks:
        yield from deployment.settle_zones(board)
        yield from missions.choose_missions(board)
        yield from strategy_cards.deal(board)
    elif deployment.undeployed(board):
        yield from deployment.deploy_next(board)
    else:
        yield from deployment.decide_first_turn(board)
        return False
    return True


def _decide(prompt: Prompt[Action[None] | None] | None) -> Action[bool]:
    if prompt and (action := (yield from ask(prompt))):
        yield from action
        return True
    return False


def _declarations(board: Board) -> Action[bool]:
    return (yield from _decide(charges.declaration_prompt(board)))


def _compulsory_moves(board: Board) -> Action[bool]:
    if unit := _next_with(board, Mark.BROKEN):
        yield from mark(Mark.ACTED, [unit])
        yield from take_flight(board, unit)
    return bool(unit)


def _charges(board: Board) -> Action[bool]:
    if unit := _next_with(board, Mark.CHARGING):
        yield from charges.charge(board, unit)
    return bool(unit)


def _movement(board: Board) -> Action[bool]:
    if (yield from _decide(movement.movement_prompt(board))):
        return True
    yield from movement.close_ranks(board)
    return False


def _shooting(board: Board) -> Action[bool]:
    state = board.state
    watcher = _first(
        state.marks.get(Mark.OVERWATCH, {}),
        lambda u: (
            board.side(u) != state.active and board.members(u) and not state.mark(Mark.ACTED, u)
        ),
    )
    if watcher:
        yield from mark(Mark.ACTED, [watcher])
        yield from standing_shot(board, watcher)
    elif not (yield from _decide(shooting_prompt(board))):
        yield from clear_jams(board)
        return False
    return True


def _hand_to_hand(board: Board) -> Action[bool]:
    state = board.state
    cornered = _first(
        state.marks.get(Mark.BROKEN, {}),
        lambda unit: in_combat(board, unit) and not state.mark(Mark.ACTED, unit),
    )
    victors = [state.models[id].unit for id in state.marks.get(Mark.VICTOR, {})]
    following = any(state.mark(Mark.FOLLOWING, side) for side in state.sides)
    if cornered and not following:
        yield from mark(Mark.ACTED, [cornered])
        yield from take_flight(board, cornered)
    elif not following and (combat := melee.next_combat(board)):
        yield from melee.fight(board, combat)
    elif victors:
        yield from mark(Mark.FOLLOWING, [state.sides[state.active]])
        yield from melee.follow_up(board, victors[0])
    else:
        return False
    return True


def _rally(board: Board) -> Action[bool]:
    state = board.state
    if strategy_cards.may_play(board):
        yield from strategy_cards.play(board)
    elif unit := _next_with(board, Mark.BROKEN, Mark.SHAKEN):
        yield from mark(Mark.ACTED, [unit])
        yield from morale.rally(board, unit)
    elif (state.active + 1) % len(state.sides) == state.first and state.turns_ended < state.turn:
        yield TurnEnded(state.turn)
    else:
        return False
    return True


_STEPS: dict[Phase, Callable[[Board], Action[bool]]] = {
    Phase.SET_UP: _set_up,
    Phase.DECLARATIONS: _declarations,
    Phase.COMPULSORY_MOVES: _compulsory_moves,
    Phase.CHARGES: _charges,
    Phase.MOVEMENT: _movement,
    Phase.SHOOTING: _shooting,
    Phase.HAND_TO_HAND: _hand_to_hand,
    Phase.RALLY: _rally,
}


def _next_phase(board: Board) -> Action[None]:
    state, phases = board.state, list(Phase)
    yield from _clear(board, Mark.ACTED, Mark.FOLLOWING)
    if state.phase == Phase.SET_UP:
        yield from _begin_turn(board, 1, state.first)
    elif state.phase != Phase.RALLY:
        yield PhaseBegan(state.turn, state.active, phases[phases.index(Phase(state.phase)) + 1])
    else:
        side = (state.active + 1) % len(state.sides)
        yield from update_score(board)
        yield from _begin_turn(board, state.turn + (side == state.first), side)


def _begin_turn(board: Board, turn: int, side: int) -> Action[None]:
    yield from _clear(board, *_FOR_ONE_PLAYERS_TURN)
    yield PhaseBegan(turn, side, Phase.DECLARATIONS)
    state, units = board.state, board.crowd.units
    yield Marked(Mark.MUSTERED, {unit: len(models) for unit, models in units.items()})
    own = [unit for unit in state.units.values() if unit.side == side]
    yield from mark(Mark.OVERWATCH, (u.id for u in own if state.mark(Mark.OVERWATCH, u.id)), 0)
    models = [model for unit in own for model in unit.models]
    yield from mark(Mark.SPEED, (model for model in models if state.mark(Mark.SPEED, model)), 0)
    if waits := {m: wait - 1 for m in models if (wait := state.mark(Mark.RECHARGING, m))}:
        yield Marked(Mark.RECHARGING, waits)


def _clear(board: Board, *names: Mark) -> Action[None]:
    for name in names:
        yield from mark(name, board.state.marks.get(name, {}), 0)
