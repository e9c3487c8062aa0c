"""Core 10.1.3: boarding and leaving."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.dice import Check
from engine.events import Left, Moved, Noted, Wounded
from engine.mission.landing import Landing
from engine.mission.terms import Zone
from engine.orders import Declare, Deploy, IllegalOrder
from engine.rules.second_edition.codex import Board, troop_of
from engine.rules.second_edition.damage import Blow, injury
from engine.rules.second_edition.marks import Mark
from engine.rules.second_edition.moving.hiding import reveal
from engine.rules.second_edition.moving.movement import may_move
from engine.rules.second_edition.moving.paces import Pace, squad
from engine.rules.second_edition.squads import able, coherency
from engine.rules.second_edition.vehicles import condition
from engine.rules.second_edition.vehicles.condition import STAND_IN, Band, card_of
from engine.rules.second_edition.vehicles.convoy import movers
from engine.rules.second_edition.vehicles.tactics import time_to_get_out
from engine.table.bodies import TOLERANCE, Bodies, Body
from engine.table.footing import STEP
from engine.table.formation import lay_out
from engine.table.sight import eyes
from models.geometry import Bools, Floats, Point, as_points, bearing, lengths, rotation

HATCH = 0.75  # inches from a hull at which a model can climb in


def carrier_of(board: Board, unit: str) -> str | None:
    """The vehicle on the table that a unit is in."""
    carrier = next((model.aboard for model in board.state.survivors(unit)), None)
    return carrier if carrier and board.state.models[carrier].at else None


def unused_share(board: Board, carrier: str) -> float:
    """Of its move at its present speed. Passengers have as much of their own."""
    most = card_of(board, carrier).speed[max(condition.band_of(board, carrier) - 1, 0)]
    return max(1 - board.state.mark(Mark.SPEED, carrier) / most, 0)


@dataclass(frozen=True, eq=False)
class _Exit(Landing):
    """The ground near a hull that has no wall between it and the hatches."""

    carrier: str = ""
    inches: float = 0

    def barred(self, body: Body, points: Floats) -> Bools:
        hull, there = self.board.crowd.of([self.carrier]), Bodies.alike(points, body)
        far = there.gaps(hull)[:, 0] > self.inches + TOLERANCE
        walled = self.board.table.blocked(np.repeat(eyes(hull), len(points), axis=0), eyes(there))
        upstairs = points[:, 2] - self.board.table.ground.height_at(points) > STEP
        upstairs &= points[:, 2] > hull.at[0, 2] + STEP
        return far | walled | upstairs | self.near_enemy(body, points)

    def toward(self, unit: str, goal: Point) -> Deploy:
        hull = self.board.crowd.of([self.carrier])
        offset = (goal - hull.at[0]) * (1, 1, 0)
        furthest = hull.radius[0] + max(self.inches - 1, 1)
        centre = hull.at[0] + offset * min(furthest / max(float(lengths(offset)), 1e-6), 1)
        places = self.laid_out(unit, as_points(centre[None])[0]).places
        return Deploy(unit, places, _facing(self.board, unit, places[0]))


def _facing(board: Board, unit: str, at: Point) -> float:
    enemies = board.crowd.enemies_of(board.side(unit)).at
    return bearing(at, as_points(enemies)[lengths(enemies - at).argmin()]) if len(enemies) else 0


def _leaving(board: Board, unit: str, carrier: str) -> Deed:
    like = Deploy(unit, (), 0)
    if board.state.mark(Mark.ACTED, unit):
        return Deed.refused("Get out", Intent.MOVE, like, "It has only just boarded.")
    pace = min(troop_of(board, model.id).pace for model in board.state.survivors(unit))
    inches = round(
        board.catalogue.vehicle_charts.hatch_room + pace * unused_share(board, carrier), 1
    )
    at, safe = condition.place_of(board, carrier), condition.band_of(board, carrier) <= Band.SLOW
    where = f'within {inches:g}" of the hull'
    exit = _Exit(board, board.side(unit), Zone(at=at[:2], size=(1, 1)), where, carrier, inches)
    ways = [rotation(_facing(board, unit, at) + turn)[1] for turn in (50, -50, 0, 110, -110, 180)]

    def worth() -> float:
        arrived = carrier not in movers(board, board.state.models[carrier].unit)
        return safe and arrived and time_to_get_out(board, carrier)

    risk = f"At this speed each is wounded on a {board.catalogue.vehicle_charts.hurt_leaving_on}+."
    offer = Offer(
        "Get out",
        Intent.MOVE,
        aim=partial(exit.toward, unit),
        goals=as_points(at + np.array(ways) * (inches + 2)),
        worth=worth,
        details=lambda: [f"Each model is set down {where}.", *[risk] * (not safe)],
    )
    return Deed(offer, lambda order: _get_out(board, exit.checked(order), safe), like)


def _get_out(board: Board, placed: Moved, safe: bool) -> Action[None]:
    yield from mark(Mark.ACTED, [placed.unit])
    yield from _set_down(placed)
    if safe:
        return
    yield Noted(f"{board.name(placed.unit)} jumps out at speed{STAND_IN}.", placed.unit)
    wound = Check(board.catalogue.vehicle_charts.hurt_leaving_on)
    for model in placed.paths:
        yield from replace(injury(board, model, Blow(1)), wound=wound).inflict(board, model, "fall")


def _set_down(placed: Moved) -> Action[None]:
    yield placed
    yield from mark(Mark.MUSTERED, [placed.unit], len(placed.paths))
    yield from mark(Mark.SPEED, placed.paths)


def bail_out(board: Board, carrier: str, at: Point | None) -> Action[None]:
    """Whoever has lived through a vehicle's end is set down round the wreck."""
    models = board.state.models
    for unit in dict.fromkeys(models[id].unit for id in condition.passengers(board, carrier)):
        riders = board.state.survivors(unit)
        bodies, anywhere = [m.body for m in riders], Zone(at=(0, 0), size=(1, 1))
        barred = partial(Landing(board, board.side(unit), anywhere).near_enemy, max(bodies))
        together, others = coherency(board, unit), board.crowd.bodies
        if at and (places := lay_out(board.table, bodies, at, 0, others, together, barred)):
            yield Noted(f"{board.name(unit)} scrambles from the wreck.", unit)
            paths = {model.id: (place,) for model, place in zip(riders, places, strict=True)}
            facings = dict.fromkeys(paths, _facing(board, unit, at))
            yield from _set_down(Moved(unit, "deploy", dict(paths), facings))
        else:
            yield Noted(f"{board.name(unit)} cannot get clear of the wreck.", unit)
            for model in riders:
                yield Wounded(model.id, 0, "no room")


def _carriers_near(board: Board, unit: str) -> list[str]:
    members, side = board.members(unit), board.side(unit)
    own = (m for m in condition.machines(board) if board.state.side_of(m) == side)
    carriers = [m for m in own if board.state.models[m].at and card_of(board, m).carries]
    if not carriers or not members or not all(troop_of(board, m).seats_taken for m in members):
        return []
    gaps = board.crowd.of(carriers).gaps(board.crowd.of(members)).min(axis=1)
    reach = max(troop_of(board, model).pace for model in members) + HATCH
    near = [carrier for carrier, gap in zip(carriers, gaps, strict=True) if gap <= reach]
    return near if near and may_move(board, unit) else []


def _check_boarding(board: Board, unit: str, carrier: str) -> None:
    members, seats = board.members(unit), card_of(board, carrier).carries
    riders = [*condition.passengers(board, carrier), *members]
    if (wanted := sum(troop_of(board, model).seats_taken for model in riders)) > seats:
        raise IllegalOrder(f"It has {seats} seats, and {wanted} would be needed.")
    if condition.band_of(board, carrier) > Band.SLOW:
        raise IllegalOrder("It is going too fast to board.")
    if able(board, unit) != members or board.state.mark(Mark.SHAKEN, unit):
        raise IllegalOrder("The whole unit must be free to move.")
    if any(token.bearer in members for token in board.state.tokens.values()):
        raise IllegalOrder("Whoever carries an objective stays on foot.")
    walkers = squad(board, members, Pace.WALK)
    reach = walkers.reach()
    gaps = Bodies.alike(reach.points, walkers.gait.body).gaps(board.crowd.of([carrier]))[:, 0]
    costs = reach.costs[:, gaps <= HATCH].min(axis=1, initial=np.inf)
    beside = walkers.bodies.gaps(board.crowd.of([carrier]))[:, 0] <= HATCH
    if not (beside | (costs <= walkers.allowances * unused_share(board, carrier))).all():
        raise IllegalOrder("Every model must be able to reach it.")


def _boarding(board: Board, unit: str, carrier: str) -> Deed:
    label = f"Board {condition.called(board, carrier)}"
    order = Declare(unit, f"board {carrier}")
    try:
        _check_boarding(board, unit, carrier)
    except IllegalOrder as refusal:
        return Deed.refused(label, Intent.OTHER, order, refusal)

    def act(_: Declare) -> Action[None]:
        yield from mark(Mark.ACTED, [unit])
        yield from reveal(board, unit)
        yield from condition.unmark(board, Mark.BURNING, board.members(unit))
        yield Left(tuple(board.members(unit)), carrier)

    note = "It can get out in a later turn, and neither shoots nor is shot at until then."
    return Deed(Offer(label, Intent.OTHER, order, details=lambda: [note]), act)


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
