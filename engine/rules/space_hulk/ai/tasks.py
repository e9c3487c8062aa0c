"""What a model does for the mission once it is in the right place."""

from collections.abc import Iterator
from itertools import product

from engine.orders import Declare, Order, Shoot
from engine.rules.space_hulk import shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.entries import carried_by
from engine.rules.space_hulk.extras.mission_carrying import prizes
from engine.rules.space_hulk.movement import order_for
from engine.rules.space_hulk.points import action_points
from engine.rules.space_hulk.routes import FAR, Step
from engine.rules.space_hulk.scene import is_clear
from engine.rules.space_hulk.shooting import guns_of
from engine.table.grid import apart, in_fire_arc, turn_towards


def turning(actor: Actor, turn: int) -> Order:
    assert actor.stand
    return order_for(actor, (Step("turn", actor.stand.square, turn, 0),))


def wishes(actor: Actor, errand: goals.Errand) -> Iterator[Order]:
    if not (stand := actor.stand):
        return
    arrived = not errand.steps.get(stand.square, FAR)
    if errand.kind in ("leave", "carry") and arrived:
        yield Declare(actor.unit, "leave")
    if errand.kind == "carry":
        yield from _passing(actor, errand)
    elif errand.kind == "fetch" and arrived:
        yield from (Declare(actor.unit, "pick-up", each.id) for each in prizes(actor.board))
    elif errand.kind == "seal" and arrived:
        way = next(way for way in actor.scene.grid.entries if way.square == stand.square)
        facing_out = stand.turn == way.outward
        yield Declare(actor.unit, "seal") if facing_out else turning(actor, way.outward)
    elif errand.kind == "wreck":
        yield from _wrecking(actor)


def _passing(actor: Actor, errand: goals.Errand) -> Iterator[Order]:
    """To a friend nearer home, who has yet to move or who stands in the only way."""
    assert actor.stand
    board, here, scene = actor.board, actor.stand.square, actor.scene
    left = errand.steps.get(here, 0)
    onward = [at for at in scene.grid.neighbours[here] if errand.steps.get(at, FAR) < left]
    others = [scene.occupants[square] for square in onward if square in scene.occupants]
    for objective, other in product(carried_by(board, actor.model), others):
        if len(others) == len(onward) or action_points(board, other):
            yield Declare(actor.unit, f"pass to {other}", objective)


def _wrecking(actor: Actor) -> Iterator[Order]:
    board, scene, stand = actor.board, actor.scene, actor.stand
    assert stand
    for mark in goals.marks_for(board, actor.model):
        line = scene.grid.lines(stand.square).get(mark.square)
        if line is None or not is_clear(line, scene.blocking):
            continue
        if not in_fire_arc(stand.square, stand.turn, mark.square):
            yield turning(actor, turn_towards(stand.square, mark.square))
        for id, gun in guns_of(board, actor.model).items():
            if mark.rules.hit_as in gun.kills and gun.area in ("target", "section"):
                shot = shots.Shot(actor.model, id, mark.square)
                if not any(shots.odds_of(board, shot).losses[1:]):
                    yield Shoot(actor.unit, None, weapon=id, at=scene.grid.point(mark.square))
        if apart(stand.square, mark.square) == 1:
            yield Declare(actor.unit, "break")
