"""Asking a player for a square."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.actions import Action, Intent, Offer, Prompt, ask
from engine.activities import Deed
from engine.orders import Declare, IllegalOrder, Order
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.codex import Board
from engine.rules.space_hulk.scene import grid_of
from models.geometry import Point
from models.hulk.plan import Square


def pick_square(
    board: Board, side: int, question: str, squares: Sequence[Square]
) -> Action[Square]:
    """The first is the default, so put the most sensible first."""
    grid = grid_of(board)
    if len(squares) == 1:
        return squares[0]

    def accept(order: Order) -> Square:
        if isinstance(order, Declare) and order.at and grid.square(order.at) in squares:
            return grid.square(order.at)
        raise IllegalOrder("It cannot go on that square.")

    def aim(point: Point) -> Order:
        return Declare("", "place", at=grid.point(accept(Declare("", "place", at=point))))

    goals = [grid.point(square) for square in squares]
    offers = [Offer("Choose a square", Intent.DEPLOY, aim=aim, goals=goals)]
    default = aim(goals[0])
    return (
        yield from ask(Prompt(side, question, accept, default, "Place it for me", lambda _: offers))
    )


def aimed_deed(
    actor: Actor,
    action: str,
    label: str,
    squares: Sequence[Square],
    complaint: str,
    effect: Callable[[Square], Action[None]],
    intent: Intent = Intent.OTHER,
    **offer: Any,
) -> Deed:
    """One that is aimed at any of these squares, the best first. Elsewhere it makes a `complaint`.

    `offer` has more of its offer's fields.
    """
    grid = actor.scene.grid

    def square_at(point: Point | None) -> Square:
        if not point or (square := grid.square(point)) not in squares:
            raise IllegalOrder(complaint)
        return square

    def aim(point: Point) -> Order:
        return Declare(actor.unit, action, at=grid.point(square_at(point)))

    made = Offer(label, intent, aim=aim, goals=[grid.point(at) for at in squares], **offer)
    return Deed(made, lambda order: effect(square_at(order.at)), Declare(actor.unit, action))
