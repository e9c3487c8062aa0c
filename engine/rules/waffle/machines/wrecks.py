"""A destroyed vehicle: its explosion or its wreck, and those who were aboard."""

from engine.actions import Action, mark
from engine.blame import owing_to, whoever_wounded
from engine.rules.common.hulls import leave_wreck, scramble_out
from engine.rules.waffle.attacks.hits import explode, hit_each
from engine.rules.waffle.codex import Board
from engine.rules.waffle.machines import condition
from engine.rules.waffle.machines.condition import Token, card_of, tell
from engine.rules.waffle.machines.schema import Burst, Type
from engine.rules.waffle.machines.transport import set_down
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.nerve import pinning_test
from engine.rules.waffle.terms import Blow
from engine.rules.waffle.units import living


def next_wreck(board: Board) -> Action[None] | None:
    state = board.state
    for model in condition.machines(board):
        if not state.models[model].wounds and not state.mark(Token.CLEARED, model):
            return owing_to(whoever_wounded(model), _clear_away(board, model))
    return None


def _ending(board: Board, model: str) -> tuple[Burst, int] | None:
    """How it blows up, with the Strength of the hit on each passenger. None if it is a wreck."""
    card, charts = card_of(board, model), board.catalogue.vehicle_charts
    if condition.is_zooming(board, board.state.models[model].unit):
        return charts.crash, charts.crash_strength
    if card.is_a(Type.SUPER_HEAVY):
        return charts.catastrophe, charts.catastrophe.strength
    if not board.state.mark(Token.EXPLODED, model):
        return None
    thrown_clear = card.is_a(Type.OPEN_TOPPED)
    return (
        charts.explosion,
        charts.open_topped_strength if thrown_clear else charts.explosion.strength,
    )


def _clear_away(board: Board, id: str) -> Action[None]:
    yield from mark(Token.CLEARED, [id])
    model, riders = board.state.models[id], condition.units_aboard(board, id)
    if model.fell_at and (ending := _ending(board, id)):
        burst, inside = ending
        yield tell(board, id, burst.name)
        reach = model.body.radius + (yield from burst.reach.roll("inches that the blast reaches"))
        yield from explode(board, model.fell_at, reach, Blow(burst.strength, burst.ap), "explosion")
        aboard = [rider for unit in riders for rider in living(board, unit)]
        yield from hit_each(board, aboard, Blow(inside, burst.ap, area=True), "explosion")
    elif model.fell_at:
        yield tell(board, id, "is wrecked")
        yield from leave_wreck(board, id, model.fell_at, model.facing, condition.machines(board))
    for unit in condition.units_aboard(board, id):
        if placed := (yield from scramble_out(board, unit, model.fell_at)):
            yield from set_down(board, id, placed)
            yield from pinning_test(board, unit, int(board.state.mark(Mark.TERRIFIED, model.unit)))
