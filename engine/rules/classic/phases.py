"""What either edition's turn is put together from."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from engine.actions import Action, mark
from engine.activities import Activity, phase_prompt, take_one
from engine.events import Marked, Noted, PhaseBegan, TurnEnded
from engine.mission.scoring import update_score
from engine.odds import Odds
from engine.rules.classic.codex import Board
from engine.rules.classic.marks import FOR_ONE_PLAYERS_TURN, UNTIL_ITS_NEXT_TURN, Mark
from engine.rules.common.contact import in_combat
from engine.rules.common.forecasting import return_fire
from engine.rules.common.marks import clear


def first_of(units: Iterable[str], wanted: Callable[[str], object]) -> str | None:
    return next(filter(wanted, units), None)


def in_play(board: Board) -> list[str]:
    """The active side's living units, on the table or not. 8.1.1: in an extra turn, only that."""
    state = board.state
    own = (id for id, unit in state.units.items() if unit.side == state.active)
    units, on_the_table = state.marks.get(Mark.BRAVE) or own, board.crowd.units
    return [unit for unit in units if unit in on_the_table or state.survivors(unit)]


def next_with(board: Board, *names: Mark, unless: Mark = Mark.ACTED) -> str | None:
    state = board.state
    marked = (u for u in in_play(board) if any(state.mark(name, u) for name in names))
    return first_of(marked, lambda unit: board.members(unit) and not state.mark(unless, unit))


def give_orders(
    board: Board, activities: Sequence[Activity], question: str, end: str
) -> Action[bool]:
    return take_one(phase_prompt(board, in_play(board), activities, question, end))


def declare(board: Board, unit: str, name: Mark, words: str) -> Action[None]:
    yield from mark(name, [unit])
    yield Noted(f"{board.name(unit)} {words}.", unit)


def open_turn_once(board: Board, opening: Action[None]) -> Action[bool]:
    """Returns whether the active side's turn had yet to be opened. If not, `opening` is dropped."""
    if fresh := not board.state.mark(Mark.PREPARED, side := board.state.sides[board.state.active]):
        yield from mark(Mark.PREPARED, [side])
        yield from opening
    return fresh


def close_turn_once(board: Board) -> Action[bool]:
    """Returns whether the active side was the last to play in a turn that had yet to be closed."""
    state = board.state
    last = (state.active + 1) % len(state.sides) == state.first
    if ending := last and state.turns_ended < state.turn:
        yield TurnEnded(state.turn)
    return ending


def next_phase(board: Board, phases: Sequence[str]) -> Action[None]:
    """`phases` are the set-up, and then those of one side's turn."""
    state = board.state
    yield from clear(board, Mark.ACTED, Mark.FOLLOWING)
    if state.phase == phases[0]:
        yield from begin_turn(board, 1, state.first, phases[1])
    elif state.phase == phases[-1]:
        side = (state.active + 1) % len(state.sides)
        yield from update_score(board)
        yield from begin_turn(board, state.turn + (side == state.first), side, phases[1])
    else:
        yield PhaseBegan(state.turn, state.active, phases[phases.index(state.phase) + 1])


def begin_turn(board: Board, turn: int, side: int, phase: str) -> Action[None]:
    yield from clear(board, *FOR_ONE_PLAYERS_TURN)
    yield PhaseBegan(turn, side, phase)
    state = board.state
    present = (
        model for model in state.models.values() if model.wounds and (model.at or model.aboard)
    )
    yield Marked(Mark.MUSTERED, dict(Counter(model.unit for model in present)))
    others = [unit for unit in state.units.values() if unit.side != side]
    theirs = {id for unit in others for id in (unit.id, *unit.models)}
    yield from clear(board, *UNTIL_ITS_NEXT_TURN, keeping=theirs)
    waits = state.marks.get(Mark.RECHARGING, {})
    if own := {at: wait - 1 for at, wait in waits.items() if state.model_at(at).id not in theirs}:
        yield Marked(Mark.RECHARGING, own)


def next_lost_overwatch(board: Board) -> Action[None] | None:
    unit = first_of(board.state.marks.get(Mark.OVERWATCH, {}), partial(in_combat, board))
    return _lose_overwatch(board, unit) if unit else None


def _lose_overwatch(board: Board, unit: str) -> Action[None]:
    yield Marked(Mark.OVERWATCH, {unit: 0})
    yield Noted(f"{board.name(unit)} is engaged, and loses overwatch.", unit)


def fire_in_reply(after: Board, unit: str) -> Odds:
    """With the enemy's counters as they will be when his turn has begun."""
    marks, members = after.state.marks, after.members(unit)
    lapsed = {name: dict[str, float]() for name in (*FOR_ONE_PLAYERS_TURN, *UNTIL_ITS_NEXT_TURN)}
    lapsed[Mark.SPEED] = {model: after.state.mark(Mark.SPEED, model) for model in members}
    lapsed[Mark.RECHARGING] = {at: wait - 1 for at, wait in marks.get(Mark.RECHARGING, {}).items()}
    theirs = after.with_state(replace(after.state, marks={**marks, **lapsed}))
    return return_fire(theirs, unit)
