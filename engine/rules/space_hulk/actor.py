"""A model that is about to act, and how the things that it could do are offered."""

from collections.abc import Callable
from typing import Any, Protocol

from engine.actions import Action, Intent, Offer
from engine.activities import Deed
from engine.orders import Declare, Order
from engine.rules.space_hulk.codex import Board, known_to, troop_of, unit_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.points import action_points, command_points_for, costs_of, pay
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.specials import objection


class Aftermath(Protocol):
    """All that follows a model's action. Returns whether that revealed anything."""

    def __call__(self, board: Board, model: str, *, drawing_fire: bool = True) -> Action[bool]: ...


class Actor:
    """Its figures hold until the model acts. An action under way reads `board` afresh."""

    def __init__(self, board: Board, model: str, aftermath: Aftermath) -> None:
        self.board, self.model, self.aftermath = board, model, aftermath
        self.unit, self.troop = unit_of(board, model), troop_of(board, model)
        self.side, self.costs = board.side(self.unit), costs_of(board, model)
        self.action_points = action_points(board, model)
        self.points = self.action_points + command_points_for(board, model)
        self.interrupting = self.side != board.state.active
        self.scene = scene_of(board)
        self.stand = self.scene.stands.get(model)  # None in an entry area

    @property
    def known(self) -> Board:
        return known_to(self.board, self.side)

    def marked(self, name: str) -> float:
        return self.board.state.mark(name, self.model)

    def refusal(self, action: str, cost: int) -> str:
        if self.marked(Mark.PRONE) and action != "stand":
            return "It must stand up first."
        if cost > self.points:
            return f"That takes {cost} AP, which is more than it has."
        if self.marked(Mark.EXHAUSTED):  # which bars even what is free
            return "It can do nothing more until its next turn."
        return self.objection(action)

    def objection(self, action: str) -> str:
        return objection(self.board, self.model, action)

    def deed(
        self,
        action: str,
        label: str,
        cost: int,
        effect: Callable[[], Action[Any]],
        intent: Intent = Intent.OTHER,
        order: Order | None = None,
        **offer: Any,
    ) -> Deed:
        """One action, which is paid for, has its effect, and draws the enemy's reactions.

        Its order is `Declare(unit, action)` unless one is given. `offer` has more of its fields.
        """
        order, label = order or Declare(self.unit, action), f"{label} ({cost} AP)"
        if refusal := self.refusal(action, cost):
            return Deed.refused(label, intent, order, refusal)

        def act(_: Order) -> Action[None]:
            yield from pay(self.board, self.model, cost)
            yield from effect()
            yield from self.aftermath(self.board, self.model)

        return Deed(Offer(label, intent, order, **offer), act)
