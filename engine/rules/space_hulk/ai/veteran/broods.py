"""Where a veteran's blips arrive, how they close in, and when they convert."""

from collections.abc import Iterator
from typing import Any

from engine.actions import Prompt
from engine.orders import Choose, Declare
from engine.readiness import Advice
from engine.rules.space_hulk import blips, entries
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.ai.veteran import errands
from engine.rules.space_hulk.codex import Board, name_of
from engine.rules.space_hulk.entries import in_play
from engine.rules.space_hulk.movement import order_for
from engine.rules.space_hulk.points import has_acted
from engine.rules.space_hulk.routes import FAR, Route, Walker
from engine.rules.space_hulk.scene import grid_of
from models.hulk.plan import Square

POUNCE = 7  # steps from the enemy, within which a blip converts
CROWDED, QUEUE = 2, 5  # steps lost for each friend that waits within so many of an entry


def best_entry(board: Board, prompt: Prompt[Any]) -> Advice | None:
    """The one with the shortest way to the goal that neither overwatch nor a queue holds up."""
    side, ways = prompt.side, grid_of(board).entries
    steps = errands.covered_steps(board, side, errands.errand_of(board, side).steps)
    orders = [prompt.default, *(offer.order for offer in prompt.offers(None))]
    numbers = [int(o.option) for o in orders if isinstance(o, Choose) and o.option.isdecimal()]

    def drawbacks(number: int) -> int:
        square = ways[number - 1].square
        waits = entries.TOO_NEAR * entries.is_guarded(board, side, square)
        near = grid_of(board).steps_to((square,))
        queue = sum(goals.steps_from(board, id, near) <= QUEUE for id in in_play(board, side))
        return steps.get(square, FAR) + waits + CROWDED * queue

    if not numbers:
        return None
    best = min(numbers, key=drawbacks)
    return Advice(Choose(str(best)), f"{ways[best - 1].name} has the least guarded way in.")


def blip_wishes(actor: Actor, errand: goals.Errand) -> Iterator[Advice]:
    board, name = actor.board, name_of(actor.board, actor.model)
    if has_acted(board, actor.model):
        return
    steps = errands.covered_steps(board, actor.side, errand.steps)
    route = Walker(actor).towards(steps, actor.points)
    if why := _why_convert(actor, route):
        yield Advice(Declare(actor.unit, "convert"), f"{name} converts, {why}.")
    if route:
        yield Advice(order_for(actor, route), f"{name} closes in by the least guarded way.")
    if actor.stand and not errand.steps.get(actor.stand.square, FAR):
        yield Advice(Declare(actor.unit, "leave"), f"{name} is through.")


def _why_convert(actor: Actor, route: Route) -> str:
    """Models that find no square beside their blip are lost, so it keeps its secret only for as
    long as it is sure of room for them.
    """
    if not (hidden := len(blips.hidden_by(actor.board, actor.model))):
        return ""
    here = actor.stand.square if actor.stand else None
    if here and _room(actor, here) < hidden - 1:
        around = actor.scene.grid.neighbours[here]
        foremost = any(actor.scene.is_seen(actor.side, square) for square in around)
        return "since it can go no further unseen" * (foremost and not route)
    if goals.steps_to_foes(actor.board, actor.model) <= POUNCE or not route:
        return "to be ready to strike"
    # One of the squares at the far end may be taken by whoever follows.
    return "while there is room for all that it hides" * (_room(actor, route[-1].square) < hidden)


def _room(actor: Actor, centre: Square) -> int:
    scene = actor.scene
    return sum(
        scene.is_free(square) and not scene.is_seen(actor.side, square)
        for square in scene.grid.neighbours[centre]
    )
