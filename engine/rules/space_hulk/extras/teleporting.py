"""The Harlequins' Phase Field and the Necron Lord's Veil of Darkness."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial

from engine.actions import Action, Intent, mark
from engine.activities import Deed
from engine.events import Noted
from engine.orders import Declare
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.asking import aimed_deed
from engine.rules.space_hulk.codex import Board, name_of
from engine.rules.space_hulk.effects import burn
from engine.rules.space_hulk.marks import clear
from engine.rules.space_hulk.points import has_acted, pay
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import moved
from engine.rules.space_hulk.specials import has
from engine.table.grid import apart
from models.hulk.plan import Square

PHASED = "has used a phase field"
FEWEST_POINTS = 2  # for a Phase Field
VEIL_RANGE = 12
WORTH_A_JUMP = 3  # steps gained over walking


@register(RULES, "phase-field")
class PhaseField(Rule):
    def turn_begins(self, board: Board, side: int) -> Action[None]:
        yield from clear(board.state, PHASED)

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        if actor.stand and has(actor.board, actor.model, "phase-field"):
            used = "It works once a turn." if actor.marked(PHASED) else ""
            shift = _Shift(actor, "phase", actor.points, lambda far: max(far, FEWEST_POINTS))
            yield shift.deed("Phase field (1 AP a square)", used, PHASED)


@register(RULES, "veil-of-darkness")
class VeilOfDarkness(Rule):
    def deeds(self, actor: Actor) -> Iterator[Deed]:
        if actor.stand and has(actor.board, actor.model, "veil-of-darkness"):
            late = has_acted(actor.board, actor.model) or not actor.action_points
            shift = _Shift(actor, "veil", VEIL_RANGE, lambda _: actor.action_points)
            yield shift.deed("Veil of darkness (all AP)", "It must be his only action." * late)


@dataclass
class _Shift:
    """To an empty square of the same deck, through walls and section effects."""

    actor: Actor
    action: str
    range: int
    price: Callable[[int], int]  # of so many squares

    def deed(self, label: str, refusal: str, counter: str = "") -> Deed:
        like = Declare(self.actor.unit, self.action)
        if refusal := refusal or self.actor.refusal("move", self.price(1)):
            return Deed.refused(label, Intent.OTHER, like, refusal)
        complaint = f"Choose an empty square of this deck, at most {self.range} away."
        squares, go = list(self._landings), partial(self._go, counter)
        return aimed_deed(self.actor, self.action, label, squares, complaint, go, worth=self._worth)

    @property
    def _here(self) -> Square:
        assert self.actor.stand
        return self.actor.stand.square

    @cached_property
    def _landings(self) -> dict[Square, int]:
        """Each with the steps that it gains over walking: the safe ones, and the best, first."""
        scene, here, side = self.actor.scene, self._here, self.actor.side
        steps = goals.steps_to_goal(self.actor.board, side)

        def gain(at: Square) -> int:
            if at in scene.interior.effects or scene.is_seen(side, at):
                return -FAR
            return steps.get(here, FAR) - steps.get(at, FAR) - self.price(apart(here, at))

        near = (at for at in scene.grid.floor if at[2] == here[2] and apart(here, at) <= self.range)
        empty = (at for at in near if at not in scene.occupants and at not in scene.interior.solid)
        return dict(sorted(((at, gain(at)) for at in empty), key=lambda pair: -pair[1]))

    def _worth(self) -> float:
        return float(max(self._landings.values(), default=0) >= WORTH_A_JUMP)

    def _go(self, counter: str, square: Square) -> Action[None]:
        actor, board, model = self.actor, self.actor.board, self.actor.model
        yield from pay(board, model, self.price(apart(self._here, square)))
        yield from mark(counter, [model] * bool(counter))
        yield Noted(f"{name_of(board, model)} vanishes, and appears elsewhere.", actor.unit)
        yield moved(board, model, "teleport", [square])
        yield from burn(board, model)
        yield from actor.aftermath(board, model)
