"""Core 5.8: when a unit on overwatch is asked to fire, and what makes its shot harder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from engine.actions import Action, Intent, Offer, Prompt, ask, mark
from engine.events import Marked
from engine.orders import Choose, IllegalOrder, Order, Pass
from engine.rules.classic.codex import Board, edition
from engine.rules.classic.marks import Mark
from engine.rules.common.modifiers import Modifier
from models.terrain.piece import Cover

HOLD_FIRE = Choose("hold")


def lose_overwatch(board: Board, unit: str) -> Action[None]:
    """It gave up its own turn to watch, and does not get the rest of that back."""
    if board.state.mark(Mark.OVERWATCH, unit):
        yield Marked(Mark.OVERWATCH, {unit: 0})
        yield from mark(Mark.BUSY, board.members(unit) * (board.side(unit) == board.state.active))


@dataclass(frozen=True)
class Passage:
    """A move that is under way."""

    before: Board
    after: Callable[[], Board]
    speed: float  # the mover's rate, which stands for the distance moved
    charging: Sequence[str] = ()  # the units that it is charging


@dataclass(frozen=True, eq=False)
class Shot:
    """One that a watcher could take. It may have been planned on a supposed board."""

    offer: Offer
    take: Callable[[Any], Action[None]]  # given the real one


def watchers(board: Board, target: str) -> list[str]:
    """The units on overwatch that could fire on this one in the present turn."""
    excluded = (board.side(target), board.state.active)
    waiting = board.state.marks.get(Mark.OVERWATCH, {})
    return [unit for unit in waiting if board.members(unit) and board.side(unit) not in excluded]


def penalty(board: Board, watcher: str, target: str, passage: Passage) -> Modifier | None:
    """5.1.4: the target is charging the firer, or is better hidden at either end of its move."""
    if watcher in passage.charging:
        return Modifier("charging the firer", -1)
    now = _shelter(board, watcher, target)
    if _shelter(passage.before, watcher, target) > now:
        return Modifier("emerging from cover", -1)
    if _shelter(passage.after(), watcher, target) > now:
        return Modifier("entering cover", -1)
    return None


def _shelter(board: Board, watcher: str, target: str) -> int:
    """0 if most of those in view are in the open, 1 if they are in cover, 2 if none is in view."""
    there = board.members(target)  # none, once they have boarded
    sight = edition(board).sight(board, board.members(watcher), there) if there else None
    if sight is None or not sight.visible.any():
        return 2
    return int((sight.cover[sight.visible] > Cover.NONE).mean() >= 0.5)


def shots_at(board: Board, watcher: str, target: str, passage: Passage | None) -> list[Shot]:
    return edition(board).overwatch(board, watcher, target, passage)


def offer_shot(board: Board, watcher: str, shots: Sequence[Shot], moving: bool) -> Action[bool]:
    """Asks whether to fire. Returns whether the watcher wants to be asked again in this move."""
    offers = [shot.offer for shot in shots]
    if moving:
        offers.append(Offer("Hold fire for this move", Intent.OTHER, HOLD_FIRE))

    def accept(order: Order) -> Order:
        if order == Pass() or any(order == offer.order for offer in offers):
            return order
        raise IllegalOrder(f"{board.name(watcher)} can only fire on a target in view, or wait.")

    seen = " and ".join(map(board.name, {each.target: None for each in offers if each.target}))
    question = f"{board.name(watcher)} is on overwatch and can see {seen}. Fire?"
    label = "Wait a step" if moving else "Hold fire"
    order = yield from ask(
        Prompt(
            board.side(watcher),
            question,
            accept,
            Pass(),
            label,
            lambda unit: offers if unit else [],
            [watcher],
        )
    )
    for shot in shots:
        if order == shot.offer.order:
            yield from shot.take(board)
    return order == Pass()


def standing_shot(board: Board, watcher: str) -> Action[None]:
    """A chance to fire on the active side's units where they stand, before they shoot."""
    targets = board.units_of(board.state.active)
    if shots := [shot for target in targets for shot in shots_at(board, watcher, target, None)]:
        yield from offer_shot(board, watcher, shots, moving=False)
