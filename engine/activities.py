"""A phase in which a player takes his units in any order, each doing one of the things open to it.

A rule set lists the phase's activities, and a new thing to do is one more of them.
"""

from __future__ import annotations  # or those of nested functions are worked out at every prompt

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, tee
from typing import Any

from engine.actions import Action, Intent, Offer, Prompt, ask
from engine.board import Board
from engine.frozen import Frozen
from engine.orders import Declare, Deploy, IllegalOrder, Move, Order, Pass, Shoot


class Deed(Frozen, frozen=True, eq=False):
    """An offer, and how to carry out its orders."""

    offer: Offer
    # Raises IllegalOrder, or returns the action, not yet begun. None if the offer is refused.
    act: Callable[[Any], Action[None]] | None
    like: Order | None = None  # one order of its kind, where the offer has none ready
    minor: bool = False  # it is offered, but the phase is not held open for it

    @classmethod
    def refused(cls, label: str, intent: Intent, like: Order, reason: object) -> Deed:
        target = getattr(like, "target", None)
        return cls(Offer(label, intent, target=target, refusal=str(reason)), None, like)


@dataclass(frozen=True)
class Activity:
    # Quick, and may err toward yes: it only says which units are listed as yet to act.
    open_to: Callable[[Board[Any], str], object]
    deeds: Callable[[Board[Any], str], Iterator[Deed]]
    # Its deeds only add to another activity's: refusals, or a shot by some of a squad.
    in_part: bool = False


def _kind(order: Order | None) -> Hashable:
    """All of an order but where on the table it goes."""
    match order:
        case Move():
            return order.pace
        case Deploy():
            return Deploy
        case Declare():
            return order.intention, order.target
        case Shoot():
            return order.target, order.group, order.weapon
    return order


class _Rota:
    """Whom to ask first whether a phase goes on. The answer is the same in any order.

    Players mostly take their units in turn, so what is worked out for the next one is soon used.
    """

    def __init__(self) -> None:
        self.idle: set[str] = set()  # they had nothing to do when last asked
        self.latest = ""  # to be given an order

    def sorted(self, units: Sequence[str]) -> list[str]:
        passed = set(units[: units.index(self.latest)]) if self.latest in units else set()
        return sorted(units, key=lambda unit: (unit in self.idle, unit in passed))


def phase_prompt(
    board: Board[Any], units: Sequence[str], activities: Sequence[Activity], question: str, end: str
) -> Prompt[Action[None] | None] | None:
    """None if no unit has anything to do. Deeds are worked out only as they are needed."""
    begun: dict[tuple[str, int], Iterator[Deed]] = {}
    rota = board.remember(("rota", question), _Rota)
    ready, as_asked = dict[str, bool](), board.with_state(board.state)

    def deeds(unit: str, parts: bool = True) -> Iterator[Deed]:
        for number, activity in enumerate(activities):
            if parts or not activity.in_part:
                so_far = begun.get((unit, number)) or activity.deeds(board, unit)
                begun[unit, number], copy = tee(so_far)
                yield from copy

    def accept(order: Order) -> Action[None] | None:
        if isinstance(order, Pass):
            rota.latest = ""
            return None
        if (unit := getattr(order, "unit", "")) not in units:
            raise IllegalOrder(question)
        kind, rota.latest = _kind(order), unit
        for deed in chain(deeds(unit, parts=False), deeds(unit)):
            if _kind(deed.like or deed.offer.order) == kind:
                if not deed.act:
                    raise IllegalOrder(deed.offer.refusal)
                return deed.act(order)
        raise IllegalOrder(f"{board.name(unit)} cannot do that now.")

    def offers(unit: str | None, parts: bool = True) -> list[Offer]:
        return [deed.offer for deed in deeds(unit, parts)] if unit and unit in units else []

    def is_ready(unit: str) -> bool:
        if unit not in ready:
            ready[unit] = any(each.open_to(as_asked, unit) for each in activities)
        return ready[unit]

    for unit in filter(is_ready, rota.sorted(units)):
        if any(deed.act and not deed.minor for deed in deeds(unit, parts=False)):
            rota.idle.discard(unit)
            side, main = board.side(unit), partial(offers, parts=False)
            return Prompt(side, question, accept, Pass(), end, offers, units, main, is_ready)
        rota.idle.add(unit)
    rota.latest = ""
    return None


def take_one(prompt: Prompt[Action[None] | None] | None) -> Action[bool]:
    """Carries out one order. Returns False when the player has finished with the phase."""
    if prompt and (action := (yield from ask(prompt))):
        yield from action
        return True
    return False
