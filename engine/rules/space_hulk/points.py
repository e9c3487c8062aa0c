"""Action points and command points."""

from collections.abc import Callable, Iterable, Mapping

from engine.actions import Action, mark
from engine.decks import FACE_DOWN, SecretRoll
from engine.events import HandChanged, Noted
from engine.rules.space_hulk.codex import Board, name_of, troop_of, unit_of
from engine.rules.space_hulk.marks import COMMAND_POINTS, Mark, clear, count_up
from engine.rules.space_hulk.registry import STEPS, Rule, register
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.specials import rules_with
from models.words import counted


def costs_of(board: Board, model: str) -> Mapping[str, int]:
    costs = board.catalogue.gaits[troop_of(board, model).gait]
    for rule in rules_with(board, Rule.costs):
        costs = rule.costs(board, model, dict(costs))
    return costs


def action_points(board: Board, model: str) -> int:
    """Those left. It has none in another side's turn."""
    state = board.state
    if state.mark(Mark.DONE, model) or state.side_of(model) != state.active:
        return 0
    points = troop_of(board, model).action_points
    for rule in rules_with(board, Rule.action_points):
        points = rule.action_points(board, model, points)
    return max(points - int(state.mark(Mark.SPENT, model)), 0)


def command_points(board: Board, side: int) -> int:
    """Those left. Another side's view shows none."""
    rolled = board.state.hand(COMMAND_POINTS, side)
    if not rolled or rolled[0] == FACE_DOWN:
        return 0
    return int(rolled[0]) - int(board.state.mark(Mark.COMMANDED, board.state.sides[side]))


def command_points_for(board: Board, model: str) -> int:
    if board.state.mark(Mark.EXHAUSTED, model):
        return 0
    may = troop_of(board, model).commanded
    for rule in rules_with(board, Rule.may_command):
        may = rule.may_command(board, model, may)
    return command_points(board, board.state.side_of(model)) if may else 0


def has_acted(board: Board, model: str) -> bool:
    return bool(board.state.mark(Mark.ACTING, model) or board.state.mark(Mark.DONE, model))


def exhaust(board: Board, model: str) -> Action[None]:
    """It can spend no action or command points until its side's next turn."""
    yield from clear(board.state, Mark.STEPPED, [model])
    yield from clear(board.state, Mark.ON_WATCH, [model])
    yield from mark(Mark.DONE, [model])
    yield from mark(Mark.EXHAUSTED, [model])


def pay(board: Board, model: str, cost: int, aim: str = "") -> Action[None]:
    """Action points go first. Acting ends overwatch, and all sustained fire but `aim`."""
    state, own, side = board.state, action_points(board, model), board.state.side_of(model)
    if own and not state.mark(Mark.ACTING, model):
        yield from mark(Mark.DONE, state.marks.get(Mark.ACTING, ()))
        yield from clear(state, Mark.ACTING)
        yield from mark(Mark.ACTING, [model])
    yield from count_up(state, Mark.SPENT, model, min(cost, own))
    if cost > own:
        yield from count_up(state, Mark.COMMANDED, state.sides[side], cost - own)
        spent = f"{name_of(board, model)} spends {counted(cost - own, 'command point')}."
        yield Noted(spent, unit_of(board, model), aside=True)
    moved = state.marks.get(Mark.STEPPED, ())
    yield from clear(state, Mark.STEPPED, [m for m in moved if state.side_of(m) == side])
    yield from clear(state, Mark.TURNED, [model])
    yield from clear(state, Mark.ON_WATCH, [model])
    aims = [each for each in state.marks.get(Mark.AIM, ()) if each.startswith(f"{model}/")]
    yield from clear(state, Mark.AIM, [each for each in aims if each != aim])


@register(STEPS, "command points")
def roll_for_a_squad(board: Board, side: int) -> Action[None]:
    return roll_command_points(board, side, sum)


def roll_command_points(
    board: Board, side: int, combine: Callable[[Iterable[int]], int]
) -> Action[None]:
    """`combine` makes one bonus of those that the side's models bring."""
    (face,) = yield SecretRoll("for command points")
    own = scene_of(board).friends(side)
    total = face + combine(troop_of(board, model).command for model in own)
    yield from clear(board.state, Mark.COMMANDED, [board.state.sides[side]])
    yield HandChanged(COMMAND_POINTS, side, (str(total),))
