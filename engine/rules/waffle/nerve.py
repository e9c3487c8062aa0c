"""Morale checks, Pinning, going to ground and regrouping."""

from engine.actions import Action, mark, roll
from engine.events import Marked, Noted
from engine.rules.common.fleeing import refuge
from engine.rules.common.marks import clear
from engine.rules.waffle.codex import Board
from engine.rules.waffle.extension import Extension
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.paces import Pace
from engine.rules.waffle.moving.retreat import fall_back
from engine.rules.waffle.moving.running import run_distance, why_it_cannot_run
from engine.rules.waffle.moving.travel import offer_move
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import (
    any_has,
    is_vehicle,
    leadership,
    locked_with,
    until_it_has_acted,
)

QUARTER, HALF = 0.25, 0.5
INSANE_HEROISM = 2  # a double 1 always passes


def is_fearless(board: Board, unit: str) -> bool:
    return is_vehicle(board, unit) or any_has(board, unit, Trait.FEARLESS)


class Fearlessness(Extension):
    """A unit that has gone to ground gets up as soon as anything makes it Fearless."""

    def interruption(self, board: Board) -> Action[None] | None:
        down = board.state.marks.get(Mark.GROUNDED, {})
        risen = [unit for unit in down if any_has(board, unit, Trait.FEARLESS)]
        return mark(Mark.GROUNDED, risen, 0) if risen else None


def leadership_test(board: Board, unit: str, purpose: str, need: int) -> Action[bool]:
    need = max(need, INSANE_HEROISM)
    passed = sum((yield from roll(purpose, 2, need=f"{need} or less", about=unit))) <= need
    if not passed:
        yield from mark(Mark.ROUTED, [unit], board.state.turn)
    return passed


def _steels_itself(board: Board, unit: str, purpose: str, penalty: int) -> Action[bool]:
    if is_fearless(board, unit):
        return True
    penalty = 0 if any_has(board, unit, Trait.STUBBORN) else penalty
    return (yield from leadership_test(board, unit, purpose, leadership(board, unit) - penalty))


def morale_check(board: Board, unit: str, penalty: int = 0) -> Action[bool]:
    """Whether it passes. One that is already falling back never does."""
    if board.state.mark(Mark.FALLING_BACK, unit) and not is_fearless(board, unit):
        return False
    penalty += int(board.state.mark(Mark.BETRAYED, unit))
    return (yield from _steels_itself(board, unit, "Morale check", penalty))


def may_go_to_ground(board: Board, unit: str) -> bool:
    down = board.state.mark(Mark.GROUNDED, unit) or board.state.mark(Mark.FALLING_BACK, unit)
    return bool(board.members(unit)) and not (
        down or locked_with(board, unit) or is_fearless(board, unit)
    )


def pinning_test(board: Board, unit: str, penalty: int = 0) -> Action[bool]:
    """Returns whether it is pinned."""
    if not may_go_to_ground(board, unit) or any_has(board, unit, Trait.NEVER_PINNED):
        return False
    if failed := not (yield from _steels_itself(board, unit, "Pinning test", penalty)):
        yield from _pinned(board, unit)
    return failed


def _pinned(board: Board, unit: str) -> Action[None]:
    yield Noted(f"{board.name(unit)} is pinned.", unit)
    yield from dive_for_cover(board, unit)


def dive_for_cover(board: Board, unit: str) -> Action[None]:
    """It runs first, unless it has already reacted to shooting in this turn."""
    fresh = not board.state.mark(Mark.SHOT_REACTION, unit)
    yield from mark(Mark.SHOT_REACTION, [unit])
    enemies = board.crowd.enemies_of(board.side(unit))
    if fresh and len(enemies) and not why_it_cannot_run(board, unit):
        yield Noted(f"{board.name(unit)} dives for cover.", unit, afresh=True)
        inches = yield from run_distance(board, unit)
        usual = "Make for cover", lambda movers: movers.plan(refuge(board, enemies, movers, False))
        question = f'{board.name(unit)} dives for cover, and may run {inches}" first.'
        yield from offer_move(board, unit, Pace.RUN, inches, question, usual)
    if board.members(unit):
        yield from until_it_has_acted(board, Mark.GROUNDED, unit)
        yield Noted(f"{board.name(unit)} goes to ground.", unit)


def share_lost(board: Board, unit: str, besides: int = 0) -> float:
    """In this turn, to anything but an assault."""
    mustered = board.state.mark(Mark.MUSTERED, unit)
    left = len(board.state.survivors(unit)) - besides
    return round(1 - left / mustered, 6) if mustered else 0


def check_losses(board: Board) -> Action[None]:
    """As each phase ends. A unit tests once a turn for a quarter lost, and once for half."""
    for unit, members in list(board.crowd.units.items()):
        if len(members) < board.state.mark(Mark.MUSTERED, unit) and board.members(unit):
            lost, thresholds = share_lost(board, unit), board.options.morale_thresholds
            level = HALF if lost >= HALF and thresholds else QUARTER * (lost >= QUARTER)
            if level > board.state.mark(Mark.TESTED, unit):
                yield from mark(Mark.TESTED, [unit], level)
                yield from () if locked_with(board, unit) else falter(board, unit, level)
    yield from clear(board, Mark.TERRIFIED)


def falter(board: Board, unit: str, share: float, penalty: int = 0) -> Action[None]:
    only_pins = board.options.morale_thresholds and share < HALF
    if only_pins and (
        not may_go_to_ground(board, unit) or any_has(board, unit, Trait.NEVER_PINNED)
    ):
        return
    penalty += int(board.state.mark(Mark.TERRIFIED, unit))
    if not (yield from morale_check(board, unit, penalty)):
        yield from _pinned(board, unit) if only_pins else fall_back(board, unit)


def overlooking_losses(board: Board, action: Action[None]) -> Action[None]:
    """What units lose in this action will call for no Morale check.

    Their muster shrinks in proportion, so the share that they had lost before stays as it was.
    """
    before = board.state
    yield from action
    if (state := board.state).models is before.models:
        return
    fallen = (m for m in before.models.values() if m.wounds and not state.models[m.id].wounds)
    shares = {m.unit: len(state.survivors(m.unit)) / len(before.survivors(m.unit)) for m in fallen}
    if shares:
        yield Marked(Mark.MUSTERED, {u: state.mark(Mark.MUSTERED, u) * shares[u] for u in shares})


def is_dauntless(board: Board, unit: str) -> bool:
    """Whether it passes Fear and Regroup tests without rolling."""
    return is_fearless(board, unit) or any_has(board, unit, Trait.COURAGEOUS)


def regroups(board: Board, unit: str, need: int) -> Action[bool]:
    passed = is_dauntless(board, unit) or (
        yield from leadership_test(board, unit, "Regroup test", need)
    )
    if passed:
        yield from mark(Mark.FALLING_BACK, [unit], 0)
        yield Noted(f"{board.name(unit)} regroups.", unit)
    return passed


def try_to_regroup(board: Board, unit: str) -> Action[None]:
    """As its activation begins. A quarter of a unit or less needs Insane Heroism."""
    remnant = len(board.members(unit)) <= QUARTER * len(board.state.units[unit].models)
    if not (yield from regroups(board, unit, 0 if remnant else leadership(board, unit))):
        yield from mark(Mark.MOVED, [unit])
        yield from fall_back(board, unit)
    elif not any_has(board, unit, Trait.COURAGEOUS):
        yield from mark(Mark.REGROUPED, [unit])
