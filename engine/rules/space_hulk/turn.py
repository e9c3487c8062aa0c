"""The order of play. Each side goes through its race's steps, and then those common to all."""

from engine.actions import Action, mark
from engine.activities import take_one
from engine.events import PhaseBegan, TurnEnded
from engine.mission.marks import MissionMark
from engine.mission.scoring import update_score
from engine.rules.space_hulk import blips, effects, entries, shooting
from engine.rules.space_hulk.activation import main_prompt
from engine.rules.space_hulk.codex import MAIN_PHASE, Board
from engine.rules.space_hulk.entries import in_play
from engine.rules.space_hulk.marks import Mark, clear
from engine.rules.space_hulk.options import options_of, race_of
from engine.rules.space_hulk.registry import STEP_NEEDS, STEPS, Rule, register
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.setting_up import bring_latecomers, set_up
from engine.rules.space_hulk.specials import is_in_play, rules_with

FOR_ONE_TURN = (
    Mark.SPENT,
    Mark.ACTING,
    Mark.DONE,
    Mark.STEPPED,
    Mark.TURNED,
    Mark.AIM,
    Mark.ENGAGED,
)


def sides_present(board: Board, *, vermin: bool = True) -> list[int]:
    """Those with a model in play, or with blips to come. An unmanned gun goes with `vermin`."""
    state = board.state
    stands = scene_of(board).stands.values()
    present = {stand.side for stand in stands if vermin or not (stand.vermin or stand.carriage)}
    present.update(map(state.side_of, state.marks.get(Mark.LURKING, ())))
    present.update(map(state.side_of, state.marks.get(Mark.AWAITED, ())))
    return [s for s in range(len(state.sides)) if s in present or blips.more_to_come(board, s)]


def next_action(board: Board) -> Action[None]:
    state = board.state
    if not state.turn:
        yield from set_up(board)
        yield from _begin(board, 1, _order(board, 1)[0])
        return
    if state.phase == MAIN_PHASE and (yield from take_one(main_prompt(board))):
        return
    for rule in rules_with(board, Rule.actions_end) if state.phase == MAIN_PHASE else ():
        yield from rule.actions_end(board, state.active)
    if state.phase == MAIN_PHASE:
        yield from entries.lose_stragglers(board, state.active)
    steps = _steps(board, state.active)
    if state.phase != steps[-1]:
        yield from _take(board, state.turn, state.active, steps[steps.index(state.phase) + 1])
        return
    turn, side = _following(board)
    if turn > state.turn > state.turns_ended:
        yield TurnEnded(state.turn)
    else:
        yield from _begin(board, turn, side)


def _steps(board: Board, side: int) -> list[str]:
    def find() -> list[str]:
        steps = (*race_of(board, side).turn, *board.catalogue.end_of_turn)
        return [s for s in steps if s not in STEP_NEEDS or is_in_play(board, STEP_NEEDS[s])]

    return board.remember(("steps", side), find)


def _order(board: Board, turn: int) -> list[int]:
    """The sides that play a turn: in file order, from the first."""
    count, present = len(board.state.sides), sides_present(board)
    reserves = board.state.marks.get(MissionMark.RESERVE, {})
    present += [board.side(unit) for unit, due in reserves.items() if due <= turn]
    sides = [(board.state.first + offset) % count for offset in range(count)]
    playing = [s for s in sides if s in present and options_of(board, s).first_turn <= turn]
    return playing or sides[:1]


def _following(board: Board) -> tuple[int, int]:
    """The turn and the side that come next."""
    state = board.state

    def place(side: int) -> int:
        return (side - state.first) % len(state.sides)

    later = [side for side in _order(board, state.turn) if place(side) > place(state.active)]
    if later and state.turns_ended < state.turn:
        return state.turn, later[0]
    return state.turn + 1, _order(board, state.turn + 1)[0]


def _begin(board: Board, turn: int, side: int) -> Action[None]:
    step = _steps(board, side)[0]
    yield PhaseBegan(turn, side, step)
    for name in FOR_ONE_TURN:
        yield from clear(board.state, name)
    # The dead too, since some come back.
    spent = board.state.marks.get(Mark.EXHAUSTED, ())
    yield from mark(Mark.EXHAUSTED, [id for id in spent if board.state.side_of(id) == side], 0)
    yield from shooting.recharge(board, side)
    yield from bring_latecomers(board)
    if options_of(board, side).must_enter:
        yield from mark(Mark.QUEUED, [board.state.sides[side]], len(entries.lurking(board, side)))
    for rule in rules_with(board, Rule.turn_begins):
        yield from rule.turn_begins(board, side)
    yield from _carry_out(board, side, step)


def _take(board: Board, turn: int, side: int, step: str) -> Action[None]:
    yield PhaseBegan(turn, side, step)
    yield from _carry_out(board, side, step)


def _carry_out(board: Board, side: int, step: str) -> Action[None]:
    if step != MAIN_PHASE:
        yield from STEPS[step](board, side)
        yield from blips.look_again(board)


@register(STEPS, "clear markers")
def clear_markers(board: Board, side: int) -> Action[None]:
    """The next player's overwatch and section effects end, as do those of a side that is gone."""
    following, present = _following(board)[1], sides_present(board)
    yield from clear(board.state, Mark.ON_WATCH, in_play(board, following))
    for each in range(len(board.state.sides)):
        if each == following or each not in present:
            yield from effects.lift_effects(board, each)
    yield from update_score(board)
