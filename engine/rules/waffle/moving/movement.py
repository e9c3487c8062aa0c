"""The Movement phase of an activation."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

import numpy as np

from engine.actions import Action, Intent, Offer, mark, roll
from engine.activities import Activity, Deed
from engine.orders import IllegalOrder, Move
from engine.rules.common.marks import first_reason
from engine.rules.common.moves import check_ends, could_jump, squad_offer
from engine.rules.waffle.codex import Board, kit_of
from engine.rules.waffle.extension import forbidden
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.flight import Flight
from engine.rules.waffle.moving.paces import Pace, mobile, squad
from engine.rules.waffle.moving.travel import checked, footing_of, offer_move, travel
from engine.rules.waffle.terms import Act
from engine.rules.waffle.units import locked_with
from engine.table.bodies import TOLERANCE
from engine.table.formation import Squad
from engine.table.walking import Path, Walk
from models.geometry import as_points

REGROUP_MOVE = 3
USUAL_MOVE = 6  # for which difficult terrain allows one die's worth
HELD = {
    Mark.GROUNDED: "it has gone to ground",
    Mark.FALLING_BACK: "it is falling back",
    Mark.DISTRACTED: "it is watching its allies",
}


def why_it_is_held(board: Board, unit: str, act: Act = Act.MOVE) -> str:
    """What keeps it from any move of its own choosing."""
    if locked_with(board, unit):
        return "it is locked in combat"
    if not mobile(board, unit):
        return "it is immobile"
    return first_reason(board, unit, HELD) or forbidden(board, unit, act)


def walks_at_all(board: Board, unit: str) -> bool:
    """As against what is driven, or is off the table."""
    members = board.members(unit)
    return bool(members and kit_of(board, members[0]).type.move)


def flight_of(board: Board, models: list[str]) -> float:
    return min(kit_of(board, model).type.flight for model in models)


def _may_move(board: Board, unit: str) -> bool:
    return walks_at_all(board, unit) and not board.state.mark(Mark.MOVED, unit)


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not _may_move(board, unit):
        return
    if reason := why_it_is_held(board, unit):
        refusal = f"{board.name(unit)} cannot move: {reason}."
        yield Deed.refused("Move", Intent.MOVE, Move(unit, Pace.WALK), refusal)
        return
    models = mobile(board, unit)
    inches = REGROUP_MOVE if board.state.mark(Mark.REGROUPED, unit) else None

    def going(label: str, intent: Intent, pace: Pace) -> Deed:
        movers = squad(board, models, pace, inches)
        return Deed(
            squad_offer(label, intent, unit, pace, models, movers),
            lambda order: _move(board, order, checked(order, models, movers)),
            Move(unit, pace),
        )

    yield (walk := going("Move", Intent.MOVE, Pace.WALK))
    yield Deed(Offer("Stand", Intent.HOLD, Move(unit, Pace.WALK)), walk.act)
    if (most := flight_of(board, models)) and not inches:
        flight = Flight(board, models, Pace.LEAP, most)
        act = partial(_fly, board, flight)
        yield Deed(flight.offer("Fly", Intent.DASH), act, Move(unit, Pace.LEAP))
    elif board.options.falling and could_jump(board, models):
        yield going("Jump down", Intent.OTHER, Pace.JUMP)


MOVING = Activity(_may_move, _deeds)


def _fly(board: Board, flight: Flight, order: Move) -> Action[None]:
    walks = flight.walks(order)

    def fly() -> Action[None]:
        yield from mark(Mark.MOVED, [order.unit])
        yield from mark(Mark.JUMPED, [order.unit])
        yield from travel(board, order, walks)

    return fly()


def _move(board: Board, order: Move, walks: Mapping[str, Walk]) -> Action[None]:
    """Difficult terrain is rolled for once a path enters it. A poor roll calls for another path."""
    unit = order.unit
    yield from mark(Mark.MOVED, [unit])
    if not order.paths and not order.facings:
        return
    underfoot = footing_of(board, walks, order.pace)
    if underfoot.slowed and not board.state.mark(Mark.REGROUPED, unit):
        count = 2 + underfoot.sure_footed
        dice = yield from roll("difficult terrain, highest die", count, about=unit)
        usual = min(kit_of(board, model).type.move for model in walks)
        inches = max(dice) * usual / USUAL_MOVE
        if inches + TOLERANCE < max(walk.cost for walk in walks.values()):
            question = f'{board.name(unit)} is slowed to {inches:g}" by difficult terrain.'
            heading = ("Go on as far as possible", partial(_cut_short, list(walks.values())))
            yield from offer_move(board, unit, Pace(order.pace), inches, question, heading)
            return
    yield from travel(board, order, walks, underfoot)


def _cut_short(walks: Sequence[Walk], movers: Squad) -> list[Path]:
    """Each stops where his inches run out, unless the squad could not stand like that."""
    lasts = [
        walk.last_within(inches) for walk, inches in zip(walks, movers.allowances, strict=True)
    ]
    stops = np.array([walk.points[last] for walk, last in zip(walks, lasts, strict=True)])
    try:
        check_ends(movers, stops.round(3), [True] * len(walks))
    except IllegalOrder:
        ends = np.array([walk.points[-1] for walk in walks])
        middlemost = np.abs(ends - ends.mean(axis=0)).sum(axis=1).argmin()
        return movers.plan(as_points(ends)[middlemost])
    return [walk.path(0, last) for walk, last in zip(walks, lasts, strict=True)]
