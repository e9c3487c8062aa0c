"""Core 5.8: shooting in the enemy's turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.actions import Action, Intent, Offer, Prompt, ask
from engine.events import Marked, Moved
from engine.orders import Choose, IllegalOrder, Order, Pass, Shoot
from engine.rules.common.modifiers import Modifier
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.firing.firers import ready_firers
from engine.rules.second_edition.firing.gunfire import fire
from engine.rules.second_edition.firing.shooting import volley_offer
from engine.rules.second_edition.firing.volley import Volley, plan_volley
from engine.rules.second_edition.marks import Mark
from models.geometry import bearing
from models.terrain.piece import Cover

HOLD_FIRE = Choose("hold")


@dataclass(frozen=True)
class Passage:
    """A move that is under way."""

    before: Board
    after: Callable[[], Board]
    speed: float  # the mover's rate, which stands for the distance moved
    charging: Sequence[str] = ()  # the units that it is charging


def watchers(board: Board, target: str) -> list[str]:
    """The units on overwatch that could fire on this one in the present turn."""
    excluded = (board.side(target), board.state.active)
    waiting = board.state.marks.get(Mark.OVERWATCH, {})
    return [unit for unit in waiting if board.members(unit) and board.side(unit) not in excluded]


def overwatch_volley(
    board: Board, watcher: str, target: str, passage: Passage | None = None
) -> Volley | None:
    """The shot that a unit on overwatch has at this moment, if any."""
    if passage and watcher in passage.charging and board.state.mark(Mark.AFRAID, watcher):  # 8.2 a
        return None
    speed = passage.speed if passage else None
    try:
        firers = ready_firers(board, watcher, on_overwatch=True)
        volley = plan_volley(board, watcher, firers, target, speed=speed)
    except IllegalOrder:
        return None
    if passage and (penalty := _penalty(board, watcher, target, passage)):
        return plan_volley(board, watcher, firers, target, [penalty], speed)
    return volley


def _penalty(board: Board, watcher: str, target: str, passage: Passage) -> Modifier | None:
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
    sight = board.crowd.sight(board.members(watcher), board.members(target))
    if not sight.visible.any():
        return 2
    return int((sight.cover[sight.visible] > Cover.NONE).mean() >= 0.5)


def offer_shot(board: Board, watcher: str, volleys: Sequence[Volley], moving: bool) -> Action[bool]:
    """Asks whether to fire. Returns whether the watcher wants to be asked again in this move."""
    orders: dict[Order, Volley] = {Shoot(watcher, volley.target): volley for volley in volleys}
    offers = [volley_offer("Fire", order, volley) for order, volley in orders.items()]
    if moving:
        offers.append(Offer("Hold fire for this move", Intent.OTHER, HOLD_FIRE))

    def accept(order: Order) -> Order:
        if order == Pass() or any(order == offer.order for offer in offers):
            return order
        raise IllegalOrder(f"{board.name(watcher)} can only fire on a target in view, or wait.")

    seen = " and ".join(board.name(volley.target) for volley in volleys if volley.target)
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
    if isinstance(order, Shoot):
        yield from _open_fire(board, orders[order])
    return order == Pass()


def _open_fire(board: Board, volley: Volley) -> Action[None]:
    models, places, facings = board.state.models, {}, {}
    for attack in volley.attacks:
        firer = attack.firer
        at, aim = models[firer.id].at, attack.aimed_at and models[attack.aimed_at].at
        if at and aim and firer.may_turn and firer.station == firer.id:
            places[firer.id], facings[firer.id] = (at,), bearing(at, aim)
    if places:
        yield Moved(volley.unit, "turn", dict(places), facings)
    yield Marked(Mark.OVERWATCH, {volley.unit: 0})
    yield from fire(board, volley, "overwatch")


def standing_shot(board: Board, watcher: str) -> Action[None]:
    """A chance to fire on the active side's units where they stand, before they shoot."""
    targets = board.units_of(board.state.active)
    volleys = [overwatch_volley(board, watcher, target) for target in targets]
    if possible := [volley for volley in volleys if volley]:
        yield from offer_shot(board, watcher, possible, moving=False)
