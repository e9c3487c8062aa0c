"""Asking a player for a square."""

from collections.abc import Sequence

from engine.actions import Action, Intent, Offer, Prompt, ask
from engine.orders import Declare, IllegalOrder, Order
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
