"""The turn: a roll-off, and then units are activated one at a time."""

from __future__ import annotations  # or those of nested functions are worked out at every prompt

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from engine.actions import Action, Intent, Offer, ask, mark
from engine.activities import Activity, Deed, phase_prompt, take_one
from engine.dice import Check
from engine.events import FirstTurnWon, Marked, PhaseBegan, TurnEnded
from engine.mission.scoring import update_score
from engine.orders import Declare
from engine.rules.common.deployment import roll_off
from engine.rules.common.marks import clear, drop
from engine.rules.waffle import nerve
from engine.rules.waffle.assault import combat
from engine.rules.waffle.assault.charges import CHARGING
from engine.rules.waffle.codex import Board
from engine.rules.waffle.extension import activities, extensions, is_aloft
from engine.rules.waffle.firing.phase import SHOOTING
from engine.rules.waffle.marks import FOR_ONE_TURN, TABLE, UNTIL_IT_HAS_ACTED, Mark
from engine.rules.waffle.mission import allies, reserves, set_up, victory, warlords
from engine.rules.waffle.moving.movement import MOVING
from engine.rules.waffle.moving.running import RUNNING, THRUSTING
from engine.rules.waffle.terms import Step
from engine.rules.waffle.units import initiative, is_vehicle, leadership, locked_with

BETWEEN_TURNS = "roll-off"
FLY_ON = "Fly straight on"
SEIZE = 6
ALL_AT_ONCE = (tuple(Step),)
PHASE_BY_PHASE = ((Step.MOVEMENT, Step.PSYCHIC), (Step.SHOOTING,), (Step.ASSAULT,))

_OWN = {
    Step.MOVEMENT: [MOVING],
    Step.PSYCHIC: [],
    Step.SHOOTING: [SHOOTING, RUNNING],
    Step.ASSAULT: [CHARGING, THRUSTING],
}
_ASKED = {
    Step.MOVEMENT: ("may move", "Do not move"),
    Step.PSYCHIC: ("may use its powers", "Cast no more"),
    Step.SHOOTING: ("may shoot", "Hold fire"),
    Step.ASSAULT: ("may charge", "End its activation"),
}


def next_action(board: Board) -> Action[None]:
    state, action = board.state, _due(board)
    acting = state.marks.get(Mark.ACTIVE) or state.mark(Mark.CHOOSING, TABLE)
    return (
        nerve.overlooking_losses(board, action)
        if acting and state.phase == Step.ASSAULT
        else action
    )


def _due(board: Board) -> Action[None]:
    state = board.state
    for extension in extensions(board):
        if interruption := extension.interruption(board):
            return interruption
    if not state.turn:
        return _first_turn(board) if set_up.is_finished(board) else set_up.next_stage(board)
    if state.turns_ended == state.turn:
        return _next_turn(board)
    if state.mark(Mark.WOUND_UP, TABLE):
        return _end_turn(board)
    if active := state.marks.get(Mark.ACTIVE):
        return _go_on(board, next(iter(active)))
    if state.mark(Mark.CHOOSING, TABLE):
        return _activate(board)
    return _hand_over(board)


def _steps(board: Board) -> Sequence[Step]:
    """Those of the round of activations that is under way."""
    return _rounds(board)[int(board.state.mark(Mark.ROUND, TABLE)) - 1]


def _rounds(board: Board) -> Sequence[Sequence[Step]]:
    return ALL_AT_ONCE if board.options.activation == "alternate" else PHASE_BY_PHASE


def _open_to(board: Board, step: Step) -> list[Activity]:
    return [*_OWN[step], *activities(board, step)]


# Beginning and ending a turn.


def _first_turn(board: Board) -> Action[None]:
    """The scenario may say who starts. Otherwise the loser of the roll-off may seize it."""
    state = board.state
    if board.scenario.first:
        first = state.sides.index(board.scenario.first)
    else:
        first = yield from _roll_for_initiative(board)
        rival = (first + 1) % len(state.sides)
        seize = Check(SEIZE - sum(trait.seize for trait in warlords.traits_of(board, rival)))
        if (yield from seize.roll(f"{state.sides[rival]} to seize the initiative")):
            first = rival
    yield FirstTurnWon(first)
    yield from _begin_turn(board, 1, first)


def _roll_for_initiative(board: Board) -> Action[int]:
    bonuses = {side: warlords.command(board, side) for side in range(len(board.state.sides))}
    return roll_off(board, "to start", bonuses, "Leadership")


def _next_turn(board: Board) -> Action[None]:
    if (yield from victory.plays_on(board)):
        first = yield from _roll_for_initiative(board)
        yield from _begin_turn(board, board.state.turn + 1, first)


def _begin_turn(board: Board, turn: int, first: int) -> Action[None]:
    yield from clear(board, *FOR_ONE_TURN)
    yield PhaseBegan(turn, first, BETWEEN_TURNS)
    state = board.state
    yield Marked(Mark.MUSTERED, {unit: len(state.survivors(unit)) for unit in state.units})
    yield from mark(Mark.ROUND, [TABLE])
    for extension in extensions(board):
        yield from extension.begin_turn(board)


def _wind_up(board: Board) -> Action[None]:
    """An action of its own, so that its kills are recorded before the turn is scored."""
    for extension in extensions(board):
        yield from extension.end_turn(board)
    yield from mark(Mark.WOUND_UP, [TABLE])


def _end_turn(board: Board) -> Action[None]:
    yield from mark(Mark.WOUND_UP, [TABLE], 0)
    yield from update_score(board)
    yield TurnEnded(board.state.turn)


# Whose activation it is.


def _is_in_play(board: Board, unit: str) -> bool:
    """On the table, in a transport that is, or due to roll for reserves."""
    state = board.state
    if board.members(unit):
        return True
    carriers = [model.aboard for model in state.survivors(unit)]
    if carriers and carriers[0]:
        return bool(state.models[carriers[0]].at)
    return bool(carriers) and reserves.is_due(board, unit) and Step.MOVEMENT in _steps(board)


def waiting(board: Board) -> list[str]:
    """The units that may be activated next, whatever their side."""
    state = board.state
    units = [u for u in state.units if not state.mark(Mark.ACTIVATED, u) and _is_in_play(board, u)]
    if board.options.activation == "alternate":
        return units
    rank = leadership if board.options.activation == "leadership" else initiative
    ranks = {unit: rank(board, unit) for unit in units}
    return [unit for unit in units if ranks[unit] == max(ranks.values())]


def _hand_over(board: Board) -> Action[None]:
    """To the next side that has a unit left, which may be the same one."""
    state, sides = board.state, set(map(board.side, waiting(board)))
    if sides:
        after = state.active + (state.phase != BETWEEN_TURNS)
        side = min(sides, key=lambda side: (side - after) % len(state.sides))
        yield PhaseBegan(state.turn, side, _steps(board)[0])
        yield from mark(Mark.CHOOSING, [TABLE])
    elif (number := state.mark(Mark.ROUND, TABLE)) < len(_rounds(board)):
        yield from clear(board, Mark.ACTIVATED)
        yield from mark(Mark.ROUND, [TABLE], number + 1)
    else:
        yield from _wind_up(board)


def _by_urgency(board: Board, units: Sequence[str]) -> list[str]:
    """Those near the enemy act before they can be shot. The rest wait for him to come closer."""
    crowd, models = board.crowd, [model for unit in units for model in board.members(unit)]
    gaps = crowd.of(models).gaps(crowd.enemies_of(board.state.active)).min(axis=1, initial=np.inf)
    nearest = dict(zip(models, gaps.round(3).tolist(), strict=True))

    def urgency(unit: str) -> tuple[int, float]:
        if not (members := board.members(unit)):
            return 2, 0
        busy = locked_with(board, unit) or board.state.mark(Mark.FALLING_BACK, unit)
        return int(bool(busy)), min(map(nearest.__getitem__, members))

    return sorted(units, key=urgency)


def _activate(board: Board) -> Action[None]:
    """Giving a unit its first order is what activates it."""
    step = _steps(board)[0]
    units = _by_urgency(board, [u for u in waiting(board) if board.side(u) == board.state.active])
    if not units:
        yield from mark(Mark.CHOOSING, [TABLE], 0)
    elif step is not Step.MOVEMENT and (idle := _first_idle(board, units, step)):
        yield from _begin_activation(board, idle)
    else:
        left, first, opening = len(units), board.name(units[0]), _opening(board, units[0])
        question = (
            f"Activate a unit by giving it an order. {left} {'are' if left > 1 else 'is'} left."
        )
        plain = f"Activate {first} without moving" if step is Step.MOVEMENT else f"Pass: {first}"
        plain = f"{FLY_ON}: {first}" if _must_fly(board, units[0], step) else plain
        label = f"{opening[0]}: {first}" if opening else plain
        prompt = phase_prompt(board, units, [_ACTIVATING], question, label)
        assert prompt
        if chosen := (yield from ask(prompt)):
            yield from chosen
        else:
            yield from _begin_activation(board, units[0])
            yield from (opening[1] if opening else _end_step)(board, units[0])


def _must_fly(board: Board, unit: str, step: Step) -> bool:
    waiting = step is Step.MOVEMENT and not board.state.mark(Mark.MOVED, unit)
    return waiting and is_vehicle(board, unit) and is_aloft(board, unit)


def _first_idle(board: Board, units: Sequence[str], step: Step) -> str | None:
    """One with nothing to choose, which need not wait to be picked."""
    usual = _open_to(board, step)
    return next((unit for unit in units if not phase_prompt(board, [unit], usual, "", "")), None)


def _first_deeds(board: Board, unit: str) -> Iterator[Deed]:
    """Whatever it could begin with, and last of all a plain activation."""
    step, opening, able = _steps(board)[0], _opening(board, unit), False
    for activity in () if opening else _open_to(board, step):
        for deed in activity.deeds(board, unit):
            able |= bool(deed.act) and not deed.minor
            yield _activating(board, unit, deed)
    if opening or not able or step is not Step.MOVEMENT:
        label, action = opening or ("Pass" if able else "Activate", _end_step)
        offer = Offer(label, Intent.HOLD, Declare(unit, "activate"), worth=lambda: 1e-3)
        yield _activating(board, unit, Deed(offer, lambda _: action(board, unit)))


_ACTIVATING = Activity(lambda *_: True, _first_deeds)


def _activating(board: Board, unit: str, deed: Deed) -> Deed:
    def begun(action: Action[None]) -> Action[None]:
        yield from _begin_activation(board, unit)
        yield from action

    act = deed.act
    return Deed(deed.offer, act and (lambda order: begun(act(order))), deed.like, deed.minor)


def _opening(board: Board, unit: str) -> tuple[str, Callable[[Board, str], Action[None]]] | None:
    """What a unit must do before it can be given any order, and that in a word or two."""
    if board.state.phase != Step.MOVEMENT:
        return None
    if board.state.mark(Mark.RESERVE, unit):
        return "Roll for reserves", reserves.roll_for
    if not board.members(unit):
        return None
    if locked_with(board, unit):
        return "Fight", _end_step
    if board.state.mark(Mark.FALLING_BACK, unit):
        return "Try to regroup", nerve.try_to_regroup
    return ("One Eye Open", allies.one_eye_open) if allies.is_uneasy(board, unit) else None


# One activation.


def _begin_activation(board: Board, unit: str) -> Action[None]:
    state = board.state
    yield from mark(Mark.CHOOSING, [TABLE], 0)
    yield from mark(Mark.ACTIVE, [unit])
    if state.phase == Step.MOVEMENT:
        yield from drop(board, unit, Mark.JINKING)
        for extension in extensions(board):
            yield from extension.begin_activation(board, unit)


def _go_on(board: Board, unit: str) -> Action[None]:
    step = Step(board.state.phase)
    if _is_in_play(board, unit) and not board.state.mark(Mark.RESERVE, unit):
        if step is Step.ASSAULT and combat.must_fight(board, unit):
            yield from combat.fight(board, unit)
            return
        may, end = _ASKED[step]
        may += " or run" * (step is Step.SHOOTING and bool(RUNNING.open_to(board, unit)))
        end = FLY_ON if _must_fly(board, unit, step) else end
        question = f"{board.name(unit)} is active, and {may}."
        fought = board.state.mark(Mark.FOUGHT, unit)
        if not fought and (
            yield from take_one(phase_prompt(board, [unit], _open_to(board, step), question, end))
        ):
            return
    yield from _end_step(board, unit)


def _end_step(board: Board, unit: str) -> Action[None]:
    state, steps = board.state, _steps(board)
    step = Step(state.phase)
    if step is Step.MOVEMENT and not state.mark(Mark.MOVED, unit):
        yield from mark(Mark.MOVED, [unit])
    yield from clear(board, Mark.JUST_PINNED)
    for extension in extensions(board):
        yield from extension.end_step(board, unit, step)
    if step is Step.SHOOTING:  # one who spent it on something else may still react with his own gun
        yield from clear(board, Mark.OCCUPIED)
    yield from nerve.check_losses(board)
    if step is not steps[-1]:
        yield PhaseBegan(state.turn, state.active, steps[steps.index(step) + 1])
        return
    if step is Step.ASSAULT or board.state.mark(Mark.RESERVE, unit):
        yield from _end_activation(board, unit)
    yield Marked(Mark.ACTIVE, {unit: 0})
    yield from mark(Mark.ACTIVATED, [unit])


def _end_activation(board: Board, unit: str) -> Action[None]:
    for extension in extensions(board):
        yield from extension.end_activation(board, unit)
    yield from clear(board, Mark.FOUGHT)
    yield from mark(Mark.FINISHED, [unit])
    for name in UNTIL_IT_HAS_ACTED:
        if left := board.state.mark(name, unit):
            yield Marked(name, {unit: left - 1})
    yield from update_score(board)
