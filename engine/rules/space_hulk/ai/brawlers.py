"""Those who fight hand to hand gather out of sight, and then rush together."""

from collections.abc import Iterator

from engine.orders import Declare, Order
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.ai.duellists import foes_around
from engine.rules.space_hulk.ai.tasks import turning
from engine.rules.space_hulk.assault import face_to_face, is_futile
from engine.rules.space_hulk.blips import hidden_by, is_false_alarm, more_to_come
from engine.rules.space_hulk.codex import troop_of, unit_of
from engine.rules.space_hulk.entries import in_play
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.movement import order_for
from engine.rules.space_hulk.options import options_of
from engine.rules.space_hulk.points import has_acted
from engine.rules.space_hulk.routes import FAR, Walker
from engine.rules.space_hulk.shooting import watching_with
from models.hulk.plan import Square

PACK = 4  # models, which are enough to rush a gun on overwatch
WITHIN_CALL = 8  # steps from the enemy, within which a model counts towards a pack
POUNCE = 5  # steps from the enemy, within which a blip converts


def blip_wishes(actor: Actor, errand: goals.Errand) -> Iterator[Order]:
    board, left = actor.board, goals.steps_left(actor.board, actor.model)
    if has_acted(board, actor.model):
        return
    if actor.stand and left <= POUNCE and not is_false_alarm(board, actor.model):
        yield Declare(actor.unit, "convert")
    route = Walker(actor).towards(errand.steps, actor.points)
    if route:
        yield order_for(actor, route)
    elif not is_false_alarm(board, actor.model):
        yield Declare(actor.unit, "convert")
    if actor.stand and not left:
        yield Declare(actor.unit, "leave")


def wishes(actor: Actor, errand: goals.Errand) -> Iterator[Order]:
    scene, stand, steps = actor.scene, actor.stand, errand.steps
    if not actor.points:
        return
    if errand.kind == "guard" and stand and steps.get(stand.square, FAR) > WITHIN_CALL:
        return
    yield from _blows(actor)
    route = Walker(actor).towards(steps, actor.points)
    if not _should_rush(actor, [step.square for step in route]):
        hiding = Walker(actor, shun=lambda square: scene.is_seen(actor.side, square))
        route = hiding.towards(steps, actor.points)
    if route:
        yield order_for(actor, route)
    elif stand:
        yield Declare(actor.unit, "break")


def _blows(actor: Actor) -> Iterator[Order]:
    if not (stand := actor.stand):
        return
    for foe, turn in foes_around(actor.scene, actor.side, stand.square, stand.turn).items():
        if is_futile(*face_to_face(actor.board, actor.model, foe)):
            continue
        if turn != stand.turn and stand.sight != "all-round":
            yield turning(actor, turn)
        else:
            yield Declare(actor.unit, "assault", unit_of(actor.board, foe))


def _should_rush(actor: Actor, squares: list[Square]) -> bool:
    """If it is seen, if no gun covers the way, or if a pack has gathered or never will."""
    board, scene = actor.board, actor.scene
    if actor.stand and scene.is_seen(actor.side, actor.stand.square):
        return True
    if not actor.stand and options_of(board, actor.side).blips.must_enter:
        return True
    seen = [square for square in squares if scene.is_seen(actor.side, square)]
    watchers = [id for id in scene.foes(actor.side) if board.state.mark(Mark.ON_WATCH, id)]
    if not seen or not any(watching_with(board, id, seen) for id in watchers):
        return True
    friends = in_play(board, actor.side)
    near = [id for id in friends if goals.steps_to_foes(board, id) <= WITHIN_CALL]
    pack = sum(len(hidden_by(board, id)) if troop_of(board, id).blip else 1 for id in near)
    # One that has set off is followed, though it may have died on the way.
    fallen = (m for m in board.state.models.values() if not m.wounds)
    pack += sum(bool(board.state.mark(Mark.SPENT, model.id)) for model in fallen)
    drawn = board.state.mark(Mark.DRAWN, board.state.sides[actor.side])
    last_chance = board.scenario.turns - board.state.turn < 2
    return pack >= PACK or last_chance or bool(drawn and not more_to_come(board, actor.side))
