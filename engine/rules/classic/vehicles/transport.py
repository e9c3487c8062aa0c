"""Core 10.1.3: boarding and leaving."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.dice import Check
from engine.events import Left, Moved, Noted
from engine.mission.terms import Zone
from engine.orders import Declare, Deploy, IllegalOrder
from engine.rules.classic.codex import Board, edition, troop_of
from engine.rules.classic.damage import Blow, injury
from engine.rules.classic.marks import Mark
from engine.rules.classic.overwatch import Passage, offer_shot, shots_at, watchers
from engine.rules.classic.paces import Pace, squad
from engine.rules.classic.vehicles import condition
from engine.rules.classic.vehicles.condition import STAND_IN, Band, card_of
from engine.rules.classic.vehicles.convoy import movers
from engine.rules.classic.vehicles.tactics import time_to_get_out
from engine.rules.common.hulls import Exit, facing_the_enemy, scramble_out
from engine.rules.common.lookups import passengers, place_of
from engine.rules.common.marks import unmark
from engine.table.bodies import Bodies
from models.geometry import Point, as_points, rotation

HATCH = 0.75  # inches from a hull at which a model can climb in


def carrier_of(board: Board, unit: str) -> str | None:
    """The vehicle on the table that a unit is in."""
    carrier = next((model.aboard for model in board.state.survivors(unit)), None)
    return carrier if carrier and board.state.models[carrier].at else None


def unused_share(board: Board, carrier: str) -> float:
    """Of its move at its present speed. Passengers have as much of their own."""
    most = card_of(board, carrier).speed[max(condition.band_of(board, carrier) - 1, 0)]
    return max(1 - board.state.mark(Mark.SPEED, carrier) / most, 0)


def _leaving(board: Board, unit: str, carrier: str) -> Deed:
    like = Deploy(unit, (), 0)
    if board.state.mark(Mark.ACTED, unit):
        return Deed.refused("Get out", Intent.MOVE, like, "It has only just boarded.")
    if board.state.mark(Mark.STUPID, unit):
        return Deed.refused("Get out", Intent.MOVE, like, "It is too confused to get out.")
    if edition(board).is_sealed(board, carrier):
        return Deed.refused("Get out", Intent.MOVE, like, "Its transport is frozen in time.")
    pace = min(troop_of(board, model.id).pace for model in board.state.survivors(unit))
    inches = round(
        board.catalogue.vehicle_charts.hatch_room + pace * unused_share(board, carrier), 1
    )
    at, safe = place_of(board, carrier), condition.band_of(board, carrier) <= Band.SLOW
    where = f'within {inches:g}" of the hull'
    exit = Exit(board, board.side(unit), Zone(at=at[:2], size=(1, 1)), where, carrier, inches)
    ways = [
        rotation(facing_the_enemy(board, unit, at) + turn)[1]
        for turn in (50, -50, 0, 110, -110, 180)
    ]

    def worth() -> float:
        arrived = carrier not in movers(board, board.state.models[carrier].unit)
        return safe and arrived and time_to_get_out(board, carrier)

    risk = f"At this speed each is wounded on a {board.catalogue.vehicle_charts.hurt_leaving_on}+."
    offer = Offer(
        "Get out",
        Intent.MOVE,
        aim=partial(exit.toward, unit),
        area=partial(exit.area, unit),
        goals=as_points(at + np.array(ways) * (inches + 2)),
        worth=worth,
        details=lambda: [f"Each model is set down {where}."],
        warnings=[risk] * (not safe),
    )
    return Deed(offer, lambda order: _get_out(board, exit.checked(order), safe), like)


def _get_out(board: Board, placed: Moved, safe: bool) -> Action[None]:
    yield from mark(Mark.ACTED, [placed.unit])
    yield from _set_down(board, placed)
    if safe:
        return
    yield Noted(f"{board.name(placed.unit)} jumps out at speed{STAND_IN}.", placed.unit)
    wound = Check(board.catalogue.vehicle_charts.hurt_leaving_on)
    for model in board.members(placed.unit):
        yield from injury(board, model, Blow(1)).but(wound=wound).inflict(board, model, "fall")


def _set_down(board: Board, placed: Moved) -> Action[None]:
    yield placed
    yield from mark(Mark.SPEED, placed.paths)
    yield from edition(board).set_down(board, placed.paths)


def _carriers_near(board: Board, unit: str) -> list[str]:
    members, side = board.members(unit), board.side(unit)
    own = (m for m in condition.machines(board) if board.state.side_of(m) == side)
    carriers = [m for m in own if board.state.models[m].at and card_of(board, m).carries]
    if not carriers or not members or not all(troop_of(board, m).seats_taken for m in members):
        return []
    gaps = board.crowd.of(carriers).gaps(board.crowd.of(members)).min(axis=1)
    reach = max(troop_of(board, model).pace for model in members) + HATCH
    near = [carrier for carrier, gap in zip(carriers, gaps, strict=True) if gap <= reach]
    return near if near and edition(board).may_move(board, unit) else []


def _check_boarding(board: Board, unit: str, carrier: str) -> None:
    members, seats = board.members(unit), card_of(board, carrier).carries
    riders = [*passengers(board, carrier), *members]
    if (wanted := sum(troop_of(board, model).seats_taken for model in riders)) > seats:
        raise IllegalOrder(f"It has {seats} seats, and {wanted} would be needed.")
    if condition.band_of(board, carrier) > Band.SLOW:
        raise IllegalOrder("It is going too fast to board.")
    if edition(board).able(board, unit) != members or board.state.mark(Mark.SHAKEN, unit):
        raise IllegalOrder("The whole unit must be free to move.")
    if any(token.bearer in members for token in board.state.tokens.values()):
        raise IllegalOrder("Whoever carries an objective stays on foot.")
    walkers = squad(board, members, Pace.WALK)
    reach = walkers.reach()
    gaps = Bodies.alike(reach.points, walkers.gait.body).gaps(board.crowd.of([carrier]))[:, 0]
    costs = reach.costs[:, gaps <= HATCH].min(axis=1, initial=np.inf)
    beside = walkers.bodies.gaps(board.crowd.of([carrier]))[:, 0] <= HATCH
    allowances = walkers.allowances * (share := unused_share(board, carrier))
    if not (beside | (costs <= allowances)).all():
        why = f' It has used some of its own move, which leaves them {allowances.min():.1f}".'
        raise IllegalOrder("Every model must be able to reach it." + why * (share < 1))


def _run_the_gauntlet(board: Board, unit: str, carrier: str) -> Action[bool]:
    """5.8.2: each unit on overwatch has one chance at those who make for the hatch.

    Returns whether their nerve has held.
    """
    rules = edition(board)
    for watcher in watchers(board, unit):
        if members := board.members(unit):
            aboard = partial(board.supposing, Left(tuple(members), carrier))
            passage = Passage(board, aboard, rules.rate(board, members, Pace.WALK))
            if shots := shots_at(board, watcher, unit, passage):
                yield from offer_shot(board, watcher, shots, moving=False)
                if (yield from rules.falters(board, unit)):
                    return False
    return True


def _boarding(board: Board, unit: str, carrier: str) -> Deed:
    label = f"Board {board.numbered(carrier)}"
    order = Declare(unit, f"board {carrier}")
    try:
        _check_boarding(board, unit, carrier)
    except IllegalOrder as refusal:
        return Deed.refused(label, Intent.OTHER, order, refusal)

    def act(_: Declare) -> Action[None]:
        yield from mark(Mark.ACTED, [unit])
        yield from edition(board).break_cover(board, unit)
        if not (yield from _run_the_gauntlet(board, unit, carrier)):
            return
        members = board.members(unit)
        if (
            members
            and members == edition(board).able(board, unit)
            and board.state.models[carrier].wounds
        ):
            yield from unmark(board, Mark.BURNING, members)
            yield Left(tuple(members), carrier)

    target = board.state.models[carrier].unit
    note = "It can get out in a later turn, and neither shoots nor is shot at until then."
    return Deed(Offer(label, Intent.OTHER, order, target=target, details=lambda: [note]), act)


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not condition.machines(board):
        return
    if carrier := carrier_of(board, unit):
        yield _leaving(board, unit, carrier)
    for carrier in _carriers_near(board, unit):
        yield _boarding(board, unit, carrier)


def _may_leave(board: Board, unit: str) -> bool:
    """Those who could board are listed already, since they could walk."""
    waiting = condition.machines(board) and not board.state.mark(Mark.ACTED, unit)
    return bool(waiting and carrier_of(board, unit))


RIDING = Activity(_may_leave, _deeds)


def bail_out(board: Board, carrier: str, at: Point | None) -> Action[None]:
    models = board.state.models
    for unit in dict.fromkeys(models[id].unit for id in passengers(board, carrier)):
        if placed := (yield from scramble_out(board, unit, at)):
            yield from _set_down(board, placed)
