"""What a player is asked in the main phase, and all that follows each action."""

from collections.abc import Callable, Iterator, Sequence

from engine.actions import Action, Intent, Offer, Prompt, mark
from engine.activities import Activity, Deed, phase_prompt, take_one
from engine.orders import Declare, IllegalOrder, Order, Pass
from engine.rules.space_hulk import assault, blips, entries, movement, shooting
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.codex import Board, name_of, unit_of
from engine.rules.space_hulk.marks import Mark, clear
from engine.rules.space_hulk.points import action_points, command_points, command_points_for
from engine.rules.space_hulk.registry import Rule
from engine.rules.space_hulk.scene import footprint, scene_of
from engine.rules.space_hulk.specials import rules_with
from models.hulk.plan import Square

END_TURN, LET_IT_PASS = "End the turn", "Let it pass"

Source = Callable[[Actor], Iterator[Deed]]
Decision = Prompt[Action[None] | None] | None


def _special_deeds(actor: Actor) -> Iterator[Deed]:
    for rule in rules_with(actor.board, Rule.deeds):
        yield from rule.deeds(actor)


def _finishing_deeds(actor: Actor) -> Iterator[Deed]:
    if actor.action_points:
        offer = Offer("Finish", Intent.HOLD, Declare(actor.unit, "finish"))
        yield Deed(offer, lambda _: _finish(actor.board, actor.model))


def _finish(board: Board, model: str) -> Action[None]:
    yield from mark(Mark.DONE, [model])
    for rule in rules_with(board, Rule.after_reactions):
        yield from rule.after_reactions(board, model)


SOURCES: tuple[Source, ...] = (
    movement.moving_deeds,
    blips.conversion_deeds,
    assault.assault_deeds,
    shooting.readiness_deeds,
    shooting.firing_deeds,
    movement.door_deeds,
    entries.gate_deeds,
    _special_deeds,
    _finishing_deeds,
)


def actor_of(board: Board, unit: str) -> Actor:
    """In battle every model is a unit of its own."""
    return Actor(board, board.state.units[unit].models[0], aftermath)


def _prompt(
    board: Board, models: Sequence[str], sources: Sequence[Source], question: str, end: str
) -> Decision:
    def deeds(board: Board, unit: str) -> Iterator[Deed]:
        actor = actor_of(board, unit)
        for source in sources:
            yield from source(actor)

    units = [unit_of(board, model) for model in models]
    return phase_prompt(board, units, [Activity(lambda *_: True, deeds)], question, end)


def main_prompt(board: Board) -> Decision:
    """A side ends its own turn, even when it can do no more."""
    state, left = board.state, command_points(board, board.state.active)
    acting, done, stepped = (state.marks.get(m, ()) for m in (Mark.ACTING, Mark.DONE, Mark.STEPPED))
    ready = [
        model
        for model in entries.in_play(board, state.active)
        if (model not in done and (model in acting or action_points(board, model)))
        or model in stepped
        or (left and command_points_for(board, model))
    ]
    question = "Act with one model at a time."
    idle = Prompt(state.active, question, _only_pass, Pass(), END_TURN, lambda _: [])
    return _prompt(board, ready, SOURCES, question, END_TURN) or idle


def _only_pass(order: Order) -> Action[None] | None:
    if not isinstance(order, Pass):
        raise IllegalOrder("No model has any points left.")
    return None


def aftermath(board: Board, model: str, *, drawing_fire: bool = True) -> Action[bool]:
    """Conversions, special rules, overwatch and command points. Returns whether a blip was seen."""
    revealed = yield from _spring_ambush(board, model)
    revealed |= yield from blips.convert_seen(board)
    for rule in rules_with(board, Rule.after_action):
        yield from rule.after_action(board, model)
    revealed |= yield from blips.convert_seen(board)
    bodies = [model]
    for rule in rules_with(board, Rule.acts_through):
        bodies += rule.acts_through(board, model)
    witnesses = _witnesses(board, bodies) if drawing_fire else []
    if witnesses:
        revealed |= yield from shooting.fire_overwatch(board, bodies)
    if board.state.side_of(model) == board.state.active:
        for side in dict.fromkeys(map(board.state.side_of, witnesses)):
            yield from _interrupt(board, side, model, witnesses)
    for rule in rules_with(board, Rule.after_reactions):
        yield from rule.after_reactions(board, model)
    return revealed


def _spring_ambush(board: Board, model: str) -> Action[bool]:
    """Whether it is an empty blip that has walked into sight. It draws fire if it stays empty."""
    scene = scene_of(board)
    blip = scene.blips.get(model)
    if not (blip and blips.is_false_alarm(board, model)):
        return False
    if viewers := scene.viewers(blip.side, blip.squares):
        seen_by = scene.stands[viewers[0]].side
        yield from blips.convert(board, model, seen_by, shooting.fire_at_nothing)
    return bool(viewers)


def _witnesses(board: Board, models: Sequence[str]) -> list[str]:
    """The enemies who see any of these models, or who saw it die."""
    scene, squares = scene_of(board), list[Square]()
    for model in models:
        squares += scene.stands[model].squares if model in scene.stands else footprint(board, model)
    return scene.viewers(board.state.side_of(models[0]), squares)


def _interrupt(board: Board, side: int, foe: str, witnesses: Sequence[str]) -> Action[None]:
    """One action bought with command points, and the shot that may go with a move."""
    if not command_points(board, side):
        return
    stands = scene_of(board).stands
    own = [id for id in witnesses if id in stands and stands[id].side == side]
    able = [id for id in own if command_points_for(board, id)]
    question = f"{name_of(board, foe)} has acted. Spend command points on one action?"
    yield from clear(board.state, Mark.STEPPED, own)
    if (yield from take_one(_prompt(board, able, SOURCES, question, LET_IT_PASS))):
        yield from fire_on_the_move(board, able, "It may fire as part of that move.")
        yield from clear(board.state, Mark.STEPPED, own)


def fire_on_the_move(board: Board, models: Sequence[str], question: str) -> Action[None]:
    """Whichever of them has just moved takes its free shot now, or not at all."""
    moved = [id for id in models if board.state.mark(Mark.STEPPED, id)]
    yield from take_one(_prompt(board, moved, [_free_shots], question, "Hold fire"))


def _free_shots(actor: Actor) -> Iterator[Deed]:
    actor.points = 0
    return shooting.firing_deeds(actor)
