"""Moving, turning, working doors, standing up and falling."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Any

from engine.actions import Action, Intent, Offer, mark, roll
from engine.activities import Deed
from engine.events import Moved, Noted, PieceChanged
from engine.orders import Declare, IllegalOrder, Move
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.codex import Board, name_of, unit_of, weapons_of
from engine.rules.space_hulk.effects import burn
from engine.rules.space_hulk.harm import knock_prone, recover
from engine.rules.space_hulk.marks import Mark, clear
from engine.rules.space_hulk.points import pay
from engine.rules.space_hulk.registry import Rule
from engine.rules.space_hulk.routes import Route, Step, Walker, cost_of
from engine.rules.space_hulk.scene import Fitting, moved, scene_of
from engine.rules.space_hulk.specials import rules_with
from engine.table.grid import relative
from models.geometry import Point
from models.hulk.plan import covered

WALK = "walk"
TURNS = {3: "Turn left", 1: "Turn right", 2: "Turn about"}


def order_for(actor: Actor, route: Route) -> Move:
    """The rules go by its last square and its facing, and find the same route again."""
    span, grid = actor.stand.span if actor.stand else 1, actor.scene.grid
    squares = [actor.stand.square] if actor.stand else []
    squares += [at for step in route if step.kind == "move" for at in (*step.via, step.square)]
    path = tuple(grid.point(square, span) for square in squares)
    return Move(actor.unit, WALK, {actor.model: path}, {actor.model: 90.0 * route[-1].turn})


def route_for(walker: Walker, order: Move) -> Route:
    """Raises `IllegalOrder`."""
    model = walker.actor.model
    if not order.paths.get(model):
        raise IllegalOrder("Choose a square to move to.")
    turn = round(order.facings[model] / 90) % 4 if model in order.facings else None
    return _route_to(walker, order.paths[model][-1], turn)


def _route_to(walker: Walker, point: Point, turn: int | None = None) -> Route:
    actor, square = walker.actor, walker.grid.square(point, walker.span)
    if route := walker.to(square, turn):
        return route
    if route is not None:
        raise IllegalOrder("It is there already.")
    if square not in walker.grid.floor:
        raise IllegalOrder("There is no floor there.")
    if not actor.scene.is_free(square) and square not in walker.interior.shut:
        raise IllegalOrder("That square is taken, or burning.")
    if actor.troop.blip and not walker.may_enter(None, square):
        raise IllegalOrder("A blip cannot move into an enemy's sight, or next to him.")
    limit = "one action" if actor.interrupting else "the points that it has"
    raise IllegalOrder(f"It cannot get there with {limit}.")


class _Reach(Sequence[Point]):
    """The squares that a model can reach, found only if someone asks."""

    def __init__(self, walker: Walker) -> None:
        self._walker = walker

    @cached_property
    def _points(self) -> list[Point]:
        return [self._walker.grid.point(at, self._walker.span) for at in self._walker.reach()]

    def __len__(self) -> int:
        return len(self._points)

    def __getitem__(self, index: Any) -> Any:
        return self._points[index]


def moving_deeds(actor: Actor) -> Iterator[Deed]:
    walker, like = Walker(actor), Move(actor.unit, WALK)
    if refusal := actor.refusal("move", 0):
        yield Deed.refused("Move", Intent.MOVE, like, refusal)
    elif actor.points:
        offer = Offer(
            "Move",
            Intent.MOVE,
            aim=lambda point: order_for(actor, _route_to(walker, point)),
            goals=_Reach(walker),
            details=lambda: [f"It has {actor.action_points} AP of its own."],
        )
        yield Deed(offer, lambda order: follow(actor, route_for(walker, order)), like)
    if actor.stand:
        for step in walker.turns():
            if step.cost <= actor.points:
                label = TURNS[(step.turn - actor.stand.turn) % 4]
                order = Declare(actor.unit, label.lower())
                offer = Offer(f"{label} ({step.cost} AP)", Intent.OTHER, order)
                yield Deed(offer, partial(_follow_as_told, actor, (step,)))
    if actor.marked(Mark.PRONE) and "stand" in actor.costs:
        rise = partial(recover, actor.board, actor.model, Mark.PRONE, "stands up")
        yield actor.deed("stand", "Stand up", actor.costs["stand"], rise, Intent.MOVE)


def _follow_as_told(actor: Actor, route: Route, _: object) -> Action[None]:
    return follow(actor, route)


def follow(actor: Actor, route: Route) -> Action[None]:
    """Steps that nobody could react to are taken as one. It stops if anything is revealed."""
    board, model = actor.board, actor.model
    while route:
        count, walker = _unnoticed(actor, route), Walker(actor)
        while count <= len(route) and walker.is_shared(route[count - 1].square):
            count += 1
        if count > len(route) or any(step.door for step in route[1:count]):
            return
        taken, route = route[:count], route[count:]
        yield from pay(board, model, cost_of(taken))
        if door := taken[0].door:
            yield from work(board, model, actor.scene.interior.fittings[door])
        else:
            yield from _walk(actor, taken)
        if (yield from actor.aftermath(board, model)) or not route:
            return
        if not board.state.models[model].wounds:
            return
        actor = Actor(board, model, actor.aftermath)
        route = tuple(_still_open(actor, taken[-1], route))


def _still_open(actor: Actor, last: Step, route: Route) -> Iterator[Step]:
    """As much of the rest of a route as the enemy's reactions have left possible."""
    here, shut = actor.stand.square if actor.stand else None, set(actor.scene.interior.shut)
    walker, spent = Walker(actor), 0
    for step in route if here in (last.square, None) else ():
        if actor.refusal("move", spent := spent + step.cost):
            return
        if step.door:
            if step.door not in shut:
                return
            shut.remove(step.door)
        elif step.kind == "move":
            if any(at in actor.scene.occupants for at in step.via):
                return
            here = step.via[-1] if step.via else here
            if step.square in shut or not walker.may_enter(here, step.square):
                return
            here = step.square
        yield step


def _unnoticed(actor: Actor, route: Route) -> int:
    """How many steps to take at once: up to the first at which something might happen."""
    scene, stand, interior = actor.scene, actor.stand, actor.scene.interior
    watched, span = partial(scene.is_watched, actor.side), stand.span if stand else 1
    blips = {s.square for s in scene.blips.values() if s.side != actor.side}
    friends = (s for s in scene.stands.values() if s.side == actor.side and not s.blip)
    if (
        rules_with(actor.board, Rule.after_action)
        or (stand and any(map(watched, stand.squares)))
        or any(not blips.isdisjoint(interior.view(s.square, s.turn)) for s in friends if blips)
    ):
        return 1
    for count, step in enumerate(route, 1):
        if step.door:
            return max(count - 1, 1)
        for square in covered(step.square, span):
            if watched(square) or square in interior.effects or square in scene.grid.pitfalls:
                return count
            if blips and not blips.isdisjoint(interior.view(square, step.turn)):
                return count
    return len(route)


def _walk(actor: Actor, steps: Route) -> Action[None]:
    board, model, last = actor.board, actor.model, steps[-1]
    order = order_for(actor, steps)
    yield from clear(board.state, Mark.LURKING, [model])
    yield Moved(actor.unit, WALK, order.paths, order.facings)
    if last.kind == "turn":
        yield from mark(Mark.TURNED, [model])
    # A free turn earns no free shot, or turning and firing could go on for ever.
    earned = cost_of(steps) and not last.via
    if earned and any(weapon.move_and_fire for weapon in weapons_of(board, model).values()):
        yield from mark(Mark.STEPPED, [model])
    if last.kind == "move":
        yield from burn(board, model)
        yield from _cross_pitfall(actor)


def _cross_pitfall(actor: Actor) -> Action[None]:
    board, model, scene = actor.board, actor.model, scene_of(actor.board)
    stand, falls_on = scene.stands.get(model), actor.troop.falls_on
    below = scene.grid.pitfalls.get(stand.square) if stand and stand.span == 1 else None
    if stand and below and falls_on and scene.is_free(below):
        (face,) = yield from roll("to cross the pitfall", need=f"{falls_on + 1}+", about=model)
        if face <= falls_on:
            yield moved(board, model, "fall", [stand.square, below])
            yield from knock_prone(board, model)


def work(board: Board, model: str, door: Fitting) -> Action[None]:
    deed = "shuts" if door.open else "opens"
    yield Noted(f"{name_of(board, model)} {deed} a {door.kind}.", unit_of(board, model))
    yield PieceChanged(door.id, {"open": not door.open})


def door_deeds(actor: Actor) -> Iterator[Deed]:
    """A model works those in its three front squares, and a blip any beside it."""
    scene, stand = actor.scene, actor.stand
    if not stand or "door" not in actor.costs:
        return
    around = scene.grid.neighbours[stand.square]
    for square in around if stand.blip else scene.ahead_of(actor.model, corners=True):
        door = scene.interior.fittings.get(square)
        if not door or not (door.rules.shuts if door.open else door.rules.opens):
            continue
        right = 0 if stand.blip else relative(stand.square, stand.turn, square)[1]
        label = f"{'Shut' if door.open else 'Open'} {'left ' * (right < 0)}{'right ' * (right > 0)}"
        label, order = label + door.kind, Declare(actor.unit, "door", door.id)
        if square in scene.occupants:
            yield Deed(Offer(label, Intent.OTHER, refusal="Someone is in the way."), None, order)
        else:
            effect = partial(work, actor.board, actor.model, door)
            yield actor.deed("door", label, actor.costs["door"], effect, order=order)
