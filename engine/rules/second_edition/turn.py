"""Core 3.0: the sequence of play. Each call picks the one next thing that the state calls for."""

from collections.abc import Callable
from enum import StrEnum

from engine.actions import Action, mark, one_by_one
from engine.activities import phase_prompt, take_one
from engine.events import PhaseBegan
from engine.rules.classic import burning
from engine.rules.classic.buildings import wrecking
from engine.rules.classic.charges import charge
from engine.rules.classic.combats import next_combat
from engine.rules.classic.declarations import undeclared
from engine.rules.classic.follow_up import follow_up
from engine.rules.classic.marks import Mark
from engine.rules.classic.overwatch import standing_shot
from engine.rules.classic.phases import (
    close_turn_once,
    first_of,
    give_orders,
    in_play,
    next_lost_overwatch,
    next_phase,
    next_with,
    open_turn_once,
)
from engine.rules.classic.vehicles import driving, transport, upkeep, wrecks
from engine.rules.classic.vehicles.squadrons import crew_in_combat
from engine.rules.classic.wandering import wander
from engine.rules.common.contact import engaged
from engine.rules.common.deployment import settle_zones
from engine.rules.common.marks import clear
from engine.rules.second_edition.buildings import breaking_in, siege, storeys
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.fighting import melee
from engine.rules.second_edition.firing import clouds, pop_up
from engine.rules.second_edition.firing.shooting import (
    OTHER_SHOTS,
    SHOOTING,
    clear_jams,
)
from engine.rules.second_edition.moving import coherency, declarations, hiding, leaping, teleporting
from engine.rules.second_edition.moving.movement import WALKING
from engine.rules.second_edition.nerve import leaders, morale, psychology
from engine.rules.second_edition.nerve.flight import take_flight
from engine.rules.second_edition.psychic import dealing, gates, lasting
from engine.rules.second_edition.psychic.phase import psychic_phase
from engine.rules.second_edition.set_up import deployment, missions, strategy_cards
from engine.rules.second_edition.squads import able


class Phase(StrEnum):
    SET_UP = "set-up"
    DECLARATIONS = "declarations"
    COMPULSORY_MOVES = "compulsory moves"
    CHARGES = "charges"
    MOVEMENT = "movement"
    SHOOTING = "shooting"
    HAND_TO_HAND = "hand-to-hand"
    PSYCHIC = "psychic"
    RALLY = "rally"


MOVING = (Phase.DECLARATIONS, Phase.COMPULSORY_MOVES, Phase.CHARGES, Phase.MOVEMENT)
_DECLARATIONS = [declarations.DECLARING]
_MOVES = [
    WALKING,
    leaping.LEAPING,
    teleporting.TELEPORTING,
    burning.BEATING_FLAMES,
    hiding.HIDING,
    driving.DRIVING,
    transport.RIDING,
    storeys.CHANGING_FLOOR,
    gates.PASSING_THROUGH,
]
_SHOTS = [SHOOTING, OTHER_SHOTS, pop_up.POPPING_UP, siege.SHOOTING_AT_BUILDINGS]


def next_action(board: Board) -> Action[None]:
    """Whatever must interrupt comes first, and then the next step of the phase."""
    if interruption := _interruption(board):
        yield from interruption
    elif not (yield from _STEPS[Phase(board.state.phase)](board)):
        yield from _next_phase(board)


def _interruption(board: Board) -> Action[None] | None:
    marks = board.state.marks
    if consequence := wrecks.next_consequence(board) or lasting.next_upkeep(board):
        return consequence
    if routing := marks.get(Mark.ROUTING):
        return take_flight(board, next(iter(routing)))
    if unit := morale.next_to_test(board):
        return one_by_one(morale.break_test(board, unit))
    return (
        next_lost_overwatch(board) or leaders.next_mourning(board) or hiding.next_discovery(board)
    )


# Each step does one thing and returns True, or returns False when its phase is over.


def _set_up(board: Board) -> Action[bool]:
    state = board.state
    if Mark.ZONE not in state.marks:
        yield from settle_zones(board)
        yield from missions.choose_missions(board)
        yield from strategy_cards.deal(board)
        yield from dealing.deal_powers(board)
        for unit in deployment.undeployed(board):
            yield from teleporting.hold_back(board, unit)
    elif deployment.undeployed(board):
        yield from deployment.deploy_next(board)
    elif side := first_of(state.sides, lambda side: not state.mark(Mark.PREPARED, side)):
        units, question = (
            board.units_of(state.sides.index(side)),
            "Units in cover may begin hidden.",
        )
        if not (
            yield from take_one(phase_prompt(board, units, [hiding.HIDING], question, "Ready"))
        ):
            yield from mark(Mark.PREPARED, [side])
    else:
        yield from deployment.decide_first_turn(board)
        return False
    return True


def _declarations(board: Board) -> Action[bool]:
    if (yield from open_turn_once(board, _open_turn(board))):
        return True
    free = (unit for unit in in_play(board) if undeclared(board, unit))
    if unit := first_of(free, lambda unit: psychology.must_charge(board, unit)):
        yield from declarations.declare_charge(board, unit)
        return True
    question = "Declare any charges and overwatch before you move."
    return (yield from give_orders(board, _DECLARATIONS, question, "On to movement"))


def _open_turn(board: Board) -> Action[None]:
    yield from clouds.stir(board)
    yield from upkeep.open_turn(board)
    yield from coherency.note_the_scattered(board)
    yield from burning.fire_tests(board)
    for unit in in_play(board):
        if board.members(unit) or transport.carrier_of(board, unit):
            yield from psychology.start_of_turn(board, unit)


def _compulsory_moves(board: Board) -> Action[bool]:
    if (yield from upkeep.compulsory_move(board)):
        return True
    if not (unit := next_with(board, Mark.BROKEN, Mark.STUPID)):
        return False
    yield from mark(Mark.ACTED, [unit])
    if not board.state.mark(Mark.BROKEN, unit):
        if (models := able(board, unit)) and (yield from psychology.wanders(board, unit)):
            yield from wander(board, models)
    elif not board.state.mark(Mark.FLED, unit):
        yield from take_flight(board, unit, may_hide=True)
    return True


def _charges(board: Board) -> Action[bool]:
    if unit := next_with(board, Mark.CHARGING):
        yield from charge(board, unit)
    return bool(unit)


def _movement(board: Board) -> Action[bool]:
    if (
        yield from give_orders(
            board, _MOVES, "Choose a unit, and then where it moves.", "End movement"
        )
    ):
        return True
    yield from driving.roll_on(board)
    yield from coherency.enforce(board)
    yield from psychology.scare_the_broken(board)
    return False


def _shooting(board: Board) -> Action[bool]:
    state, question = board.state, "Choose a unit to shoot, and then its target."
    waiting = [u for u in state.marks.get(Mark.OVERWATCH, {}) if board.side(u) != state.active]
    if watcher := first_of(waiting, lambda u: board.members(u) and not state.mark(Mark.ACTED, u)):
        yield from mark(Mark.ACTED, [watcher])
        yield from standing_shot(board, watcher)
    elif not (yield from give_orders(board, _SHOTS, question, "End shooting")):
        if not state.marks.get(Mark.BRAVE):
            yield from clear_jams(board)
            yield from wrecking.steady_the_rattled(board)
        return False
    elif board.state.marks.get(Mark.HIDDEN) != state.marks.get(Mark.HIDDEN):
        yield from mark(Mark.ACTED, waiting, 0)  # 5.8.2: whoever shot from hiding can now be shot
    return True


def _hand_to_hand(board: Board) -> Action[bool]:
    state = board.state
    leaving = (*state.marks.get(Mark.BROKEN, {}), *state.marks.get(Mark.WITHDRAWING, {}))
    cornered = first_of(
        leaving, lambda u: crew_in_combat(board, u) and not state.mark(Mark.ACTED, u)
    )
    victors = [state.models[id].unit for id in state.marks.get(Mark.VICTOR, {})]
    following = state.marks.get(Mark.FOLLOWING)
    if cornered and not following:
        yield from mark(Mark.ACTED, [cornered])
        if not state.mark(Mark.BROKEN, cornered):
            yield from morale.breaks(board, cornered)
        yield from take_flight(board, cornered)
    elif not following and (combat := next_combat(board)):
        yield from melee.fight(board, combat)
    elif not following and engaged(board):
        yield from mark(Mark.FOLLOWING, [state.sides[state.active]])
        yield from _close_round(board)
    elif victors:
        yield from mark(Mark.FOLLOWING, [state.sides[state.active]])
        yield from follow_up(board, victors[0])
    elif not (yield from breaking_in.break_in(board)):
        yield from clear(board, Mark.LOCKED, keeping=engaged(board))
        return False
    return True


def _close_round(board: Board) -> Action[None]:
    fighting = [model for model in board.crowd.ids if model in engaged(board)]
    yield from mark(Mark.LOCKED, fighting)
    units = dict.fromkeys(board.state.models[model].unit for model in fighting)
    cowed = (unit for unit in units if psychology.outnumbered_by_the_feared(board, unit))
    yield from mark(Mark.MUST_TEST, (u for u in cowed if not board.state.mark(Mark.BROKEN, u)))


def _rally(board: Board) -> Action[bool]:
    state = board.state
    if state.marks.get(Mark.BRAVE):
        yield from _begin_extra_turn(board)
    elif strategy_cards.may_play(board):
        yield from strategy_cards.play(board)
    elif unit := next_with(board, Mark.BROKEN, Mark.SHAKEN, unless=Mark.TRIED_TO_RALLY):
        yield from morale.rally(board, unit)
    else:
        return (yield from close_turn_once(board))
    return True


_STEPS: dict[Phase, Callable[[Board], Action[bool]]] = {
    Phase.SET_UP: _set_up,
    Phase.DECLARATIONS: _declarations,
    Phase.COMPULSORY_MOVES: _compulsory_moves,
    Phase.CHARGES: _charges,
    Phase.MOVEMENT: _movement,
    Phase.SHOOTING: _shooting,
    Phase.HAND_TO_HAND: _hand_to_hand,
    Phase.PSYCHIC: psychic_phase,
    Phase.RALLY: _rally,
}


def _next_phase(board: Board) -> Action[None]:
    state = board.state
    if state.phase == Phase.SHOOTING and state.marks.get(Mark.BRAVE):
        yield from clear(board, Mark.ACTED, Mark.FOLLOWING, Mark.BRAVE)
        yield PhaseBegan(state.turn, state.active, Phase.RALLY)
    else:
        yield from clear(board, Mark.VICTOR)  # 6.3: kills in other phases earn no follow-up
        yield from next_phase(board, list(Phase))


def _begin_extra_turn(board: Board) -> Action[None]:
    """8.1.1: whatever the unit has done in this turn, it starts afresh."""
    state = board.state
    own = {id for unit in state.marks[Mark.BRAVE] for id in (unit, *state.units[unit].models)}
    yield from clear(board, Mark.ACTED, Mark.CHARGED_AT)
    for name in (Mark.CHARGING, Mark.RAN, Mark.OVERWATCH, Mark.DAUNTED, Mark.FIRED, Mark.SPEED):
        yield from mark(name, (id for id in state.marks.get(name, {}) if id in own), 0)
    yield PhaseBegan(state.turn, state.active, Phase.DECLARATIONS)
