"""The sequence of play. Each call picks the one next thing that the state calls for."""

from collections.abc import Callable
from enum import StrEnum

from engine.actions import Action, mark, one_by_one
from engine.activities import Activity
from engine.events import Marked, Noted
from engine.mission.landing import Landing
from engine.rules.battle_manual.armoury import hooks
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.fighting.melee import fight
from engine.rules.battle_manual.firing import guns, indirect
from engine.rules.battle_manual.firing.phase import shooting_phase
from engine.rules.battle_manual.marks import RISING, Tag
from engine.rules.battle_manual.moving import crews, declarations, movement, paces, routs, towing
from engine.rules.battle_manual.squads import parts
from engine.rules.classic import burning
from engine.rules.classic.buildings.wrecking import steady_the_rattled
from engine.rules.classic.charges import charge
from engine.rules.classic.combats import next_combat
from engine.rules.classic.follow_up import follow_up
from engine.rules.classic.marks import Mark
from engine.rules.classic.movement import close_ranks
from engine.rules.classic.overwatch import standing_shot
from engine.rules.classic.phases import (
    close_turn_once,
    first_of,
    give_orders,
    next_lost_overwatch,
    next_phase,
    next_with,
    open_turn_once,
)
from engine.rules.classic.vehicles import driving, transport, upkeep, wrecks
from engine.rules.common import deployment
from engine.rules.common.contact import engaged, in_combat
from engine.rules.common.marks import ZONE, belongings, clear


class Phase(StrEnum):
    SET_UP = "set-up"
    DECLARATIONS = "declarations"
    COMPULSORY_MOVES = "compulsory moves"
    CHARGES = "charges"
    MOVEMENT = "movement"
    SHOOTING = "shooting"
    HAND_TO_HAND = "hand-to-hand"
    RESERVE = paces.RESERVE
    RALLY = "rally"


def _unless_watching(activity: Activity) -> Activity:
    """Covering troops do not move, even in a vehicle."""

    def watching(board: Board, unit: str) -> float:
        return board.state.mark(Mark.OVERWATCH, unit)

    return Activity(
        lambda board, unit: not watching(board, unit) and activity.open_to(board, unit),
        lambda board, unit: iter(()) if watching(board, unit) else activity.deeds(board, unit),
    )


_MOVES = [
    movement.WALKING,
    burning.BEATING_FLAMES,
    _unless_watching(driving.DRIVING),
    transport.RIDING,
    towing.TOWING,
    crews.JOINING,
    *hooks.MOVES,
]
_SHOTS = [indirect.LAYING, *hooks.SHOTS]


def next_action(board: Board) -> Action[None]:
    """Whatever must interrupt comes first, and then the next step of the phase."""
    if interruption := _interruption(board):
        yield from interruption
    elif not (yield from _STEPS[Phase(board.state.phase)](board)):
        yield from next_phase(board, list(Phase))


def _interruption(board: Board) -> Action[None] | None:
    marks = board.state.marks
    if consequence := wrecks.next_consequence(board) or hooks.next_consequence(board):
        return consequence
    if routing := marks.get(Mark.ROUTING):
        return routs.take_flight(board, next(iter(routing)))
    brawling = board.state.phase == Phase.HAND_TO_HAND
    tested = marks.get(Mark.MUST_TEST, {}) if brawling else board.crowd.units
    if unit := first_of(tested, lambda unit: routs.is_mauled(board, unit)):
        return one_by_one(routs.rout_test(board, unit))
    return next_lost_overwatch(board)


# Each step does one thing and returns True, or returns False when its phase is over.


def _set_up(board: Board) -> Action[bool]:
    if ZONE not in board.state.marks:
        yield from deployment.settle_zones(board)
    elif waiting := deployment.yet_to_deploy(board):
        side = board.side(waiting[0])
        landing = Landing(board, side, deployment.zone(board, side))
        units = [unit for unit in waiting if board.side(unit) == side]
        yield from deployment.deploy_one(landing, units, "Deploy your units in your zone.")
    else:
        sides = range(len(board.state.sides))
        yield from deployment.roll_for_first_turn(board, dict.fromkeys(sides, 0))
        return False
    return True


def _declarations(board: Board) -> Action[bool]:
    if (yield from open_turn_once(board, _open_turn(board))):
        return True
    question = "Declare any charges and overwatch before you move."
    return (yield from give_orders(board, [declarations.DECLARING], question, "On to movement"))


def _open_turn(board: Board) -> Action[None]:
    side = board.state.active
    theirs = set(board.state.models) - belongings(board, side)
    yield from clear(board, Tag.EXPOSED, Tag.LEANING, Tag.TURNED, keeping=theirs)
    yield from clear(board, Tag.WARNED, Tag.HITCHED)
    floored = board.state.marks.get(Tag.PRONE, {})
    yield from mark(Tag.PRONE, (id for id in floored if id not in theirs), RISING)
    laid = board.state.marks.get(Tag.LAID, {})
    yield from mark(Tag.LAID, (id for id, turn in laid.items() if turn < board.state.turn - 1), 0)
    yield from hooks.open_turn(board)
    yield from upkeep.open_turn(board)
    yield from burning.fire_tests(board)
    yield from towing.hitch(board)
    for unit in board.units_of(side):
        yield from declarations.compel(board, unit)


def _compulsory_moves(board: Board) -> Action[bool]:
    if (yield from upkeep.compulsory_move(board)) or (yield from hooks.compulsory_move(board)):
        return True
    if unit := next_with(board, Mark.BROKEN):
        yield from mark(Mark.ACTED, [unit])
        yield from routs.flee(board, unit)
    return bool(unit)


def _charges(board: Board) -> Action[bool]:
    unit = next_with(board, Mark.CHARGING)
    if unit and not (yield from declarations.answer_a_charge(board, unit)):
        yield from charge(board, unit)
    return bool(unit)


def _movement(board: Board) -> Action[bool]:
    question = "Choose a unit, and then where it moves."
    if (yield from give_orders(board, _MOVES, question, "End movement")):
        return True
    yield from driving.roll_on(board)
    for unit in board.units_of(side := board.state.active):
        loose = not routs.is_steady(board, unit) or in_combat(board, unit)
        if not loose and len(groups := parts(board, unit)) > 1:
            yield from close_ranks(board, unit, groups)
    # Those who did not move, or have finished moving, are targets too.
    for watcher in board.state.marks.get(Mark.OVERWATCH, {}):
        if board.side(watcher) != side and board.members(watcher):
            yield from standing_shot(board, watcher)
    risen = [id for id, stage in board.state.marks.get(Tag.PRONE, {}).items() if stage == RISING]
    yield from guns.mend(board, Mark.JAMMED)
    yield from mark(Tag.PRONE, risen, 0)
    return False


def _shooting(board: Board) -> Action[bool]:
    if (yield from hooks.compulsory_fire(board)) or (yield from shooting_phase(board, _SHOTS)):
        return True
    yield from steady_the_rattled(board)
    return False


def _hand_to_hand(board: Board) -> Action[bool]:
    """Every combat is fought, and then come rout tests, breaking off and follow-up moves."""
    state = board.state
    victors = [state.models[id].unit for id in state.marks.get(Mark.VICTOR, {})]
    if not state.marks.get(Mark.FOLLOWING):
        if combat := next_combat(board):
            yield from fight(board, combat)
        elif state.marks.get(Mark.FOUGHT):
            yield from _close_round(board)
        else:
            return False
    elif unit := next_with(board, Mark.WITHDRAWING, unless=Mark.FLED):
        yield from mark(Mark.FLED, [unit])
        if in_combat(board, unit):
            yield Noted(f"{board.name(unit)} breaks off.", unit)
            yield from routs.flee(board, unit)
    elif victors:
        yield from follow_up(board, victors[0])
    else:
        yield from clear(board, Mark.LOCKED, keeping=engaged(board))
        yield from clear(board, Tag.FOES)
        return False
    return True


def _close_round(board: Board) -> Action[None]:
    """A unit that suffered more wounds than it dealt has lost, and must test."""
    state = board.state
    yield from mark(Mark.FOLLOWING, [state.sides[state.active]])
    yield from mark(Mark.LOCKED, [id for id in board.crowd.ids if id in engaged(board)])
    units = {state.models[id].unit: None for id in state.marks[Mark.FOUGHT]}
    yield Marked(Mark.MUSTERED, {unit: len(board.members(unit)) for unit in units})
    beaten = (unit for unit in units if state.mark(Tag.BEATEN, unit) > 0)
    yield from mark(Mark.MUST_TEST, (unit for unit in beaten if routs.is_steady(board, unit)))
    yield from clear(board, Tag.BEATEN)


def _reserve(board: Board) -> Action[bool]:
    question = "Models that have not fired may move again."
    return give_orders(board, [movement.WALKING], question, "End reserve moves")


def _rally(board: Board) -> Action[bool]:
    state = board.state
    if unit := next_with(board, Mark.BROKEN, unless=Mark.TRIED_TO_RALLY):
        yield from routs.rally(board, unit)
    elif not state.mark(Mark.ACTED, side := state.sides[state.active]):
        yield from mark(Mark.ACTED, [side])
        yield from guns.mend(board, Tag.DUD_JAM)
        yield from hooks.close_turn(board)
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
    Phase.RESERVE: _reserve,
    Phase.RALLY: _rally,
}
