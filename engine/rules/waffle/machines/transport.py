"""Getting into a transport, and out of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.events import Left, Moved, Noted
from engine.mission.terms import Zone
from engine.orders import Declare, Deploy, IllegalOrder
from engine.rules.common.hulls import Exit, facing_the_enemy
from engine.rules.common.lookups import passengers, place_of
from engine.rules.common.marks import SPEED, first_reason
from engine.rules.waffle.codex import Board, kit_of, troop_of
from engine.rules.waffle.machines import condition, tactics
from engine.rules.waffle.machines.condition import Speed, Token, card_of
from engine.rules.waffle.machines.schema import Type
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.mission.allies import are_brothers
from engine.rules.waffle.moving.movement import HELD
from engine.rules.waffle.moving.paces import Pace, squad
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import living, locked_with
from engine.table.bodies import TOLERANCE, Bodies, Body
from models.geometry import Bools, Floats, Point, as_points, lengths, rotation

DOOR = Body(0.6, 1)
_WAYS_IN = {"front": (0,), "side": (90, -90), "rear": (180,)}


def doors(board: Board, carrier: str) -> Bodies:
    """Its access points, just inside its outline. The whole of an open-topped hull is one."""
    card, hull = card_of(board, carrier), board.crowd.of([carrier])
    if card.is_a(Type.OPEN_TOPPED):
        return hull
    facing = board.state.models[carrier].facing
    ways = np.array([rotation(facing + turn)[1] for door in card.access for turn in _WAYS_IN[door]])
    return Bodies.alike(hull.at + ways * (hull.radius[0] - DOOR.radius), DOOR)


@dataclass(frozen=True, eq=False)
class _Ramp(Exit):
    def barred(self, body: Body, points: Floats) -> Bools:
        gaps = Bodies.alike(points, body).gaps(doors(self.board, self.carrier)).min(axis=1)
        return super().barred(body, points) | (gaps > self.inches + TOLERANCE)

    def toward(self, unit: str, goal: Point) -> Deploy:
        """From whichever door is nearest to the goal."""
        ways = doors(self.board, self.carrier)
        door = int(lengths(ways.at - goal).round(3).argmin())
        offset, furthest = (goal - ways.at[door]) * (1, 1, 0), ways.radius[door] + self.inches - 1.5
        centre = ways.at[door] + offset * min(furthest / max(float(lengths(offset)), 1e-6), 1)
        centre[2] = max(
            goal[2] * (lengths(offset) <= furthest), self.board.table.ground.height_at(centre)
        )
        places = self.laid_out(unit, as_points(centre[None])[0]).places
        return Deploy(unit, places, facing_the_enemy(self.board, unit, places[0]))


def _why_shut(board: Board, unit: str, carrier: str) -> str:
    own = board.state.models[carrier].unit
    if board.state.mark(Token.TRANSFERRED, unit):
        return "It cannot get both in and out in one turn."
    return "Its transport is zooming." if condition.is_zooming(board, own) else ""


def _assaults_from(board: Board, carrier: str) -> bool:
    ramped = Trait.ASSAULT_VEHICLE in kit_of(board, carrier).traits
    return ramped or card_of(board, carrier).is_a(Type.OPEN_TOPPED)


def _leaving(board: Board, unit: str, carrier: str) -> Deed:
    like, charts, own = (
        Deploy(unit, (), 0),
        board.catalogue.vehicle_charts,
        board.state.models[carrier].unit,
    )
    cruised = condition.speed_of(board, carrier) is Speed.CRUISING
    hurried = board.state.mark(Token.FLAT_OUT, own) or (
        cruised and not board.state.mark(Mark.DROPPED, own)
    )
    too_fast = f'Its transport has moved more than {charts.combat_speed:g}".' * bool(hurried)
    if reason := _why_shut(board, unit, carrier) or too_fast:
        return Deed.refused("Get out", Intent.MOVE, like, reason)
    at, where = place_of(board, carrier), f'within {charts.disembarking:g}" of a door'
    zone = Zone(at=at[:2], size=(1, 1))
    ramp = _Ramp(board, board.side(unit), zone, where, carrier, charts.disembarking)
    ahead = facing_the_enemy(board, unit, at)
    ways = np.array([rotation(ahead + turn)[1] for turn in (0, 50, -50, 110, -110, 180)])
    charge = "may" if _assaults_from(board, carrier) else "may not"
    offer = Offer(
        "Get out",
        Intent.MOVE,
        aim=partial(ramp.toward, unit),
        area=partial(ramp.area, unit),
        goals=as_points(at + ways * 2 * charts.disembarking),
        worth=lambda: float(tactics.should_unload(board, carrier)),
        details=lambda: [f"Each model is set down {where}.", f"It {charge} charge this turn."],
    )
    return Deed(offer, lambda order: _get_out(board, carrier, ramp.checked(order)), like)


def _get_out(board: Board, carrier: str, placed: Moved) -> Action[None]:
    yield from mark(Mark.MOVED, [placed.unit])
    yield from set_down(board, carrier, placed)


def set_down(board: Board, carrier: str, placed: Moved) -> Action[None]:
    unit = placed.unit
    yield placed
    yield from mark(SPEED, placed.paths)
    yield from mark(Token.TRANSFERRED, [unit])
    yield from mark(Mark.NO_CHARGE, [unit] * (not _assaults_from(board, carrier)))


def _carriers_near(board: Board, unit: str) -> list[str]:
    state, members = board.state, board.members(unit)
    own = (m for m in condition.machines(board) if state.side_of(m) == board.side(unit))
    carriers = [m for m in own if state.models[m].at and card_of(board, m).carries]
    if not carriers or not members or not all(troop_of(board, m).seats_taken for m in members):
        return []
    gaps = board.crowd.of(carriers).gaps(board.crowd.of(members)).min(axis=1)
    reach = board.catalogue.vehicle_charts.boarding + max(
        kit_of(board, m).type.move for m in members
    )
    return [carrier for carrier, gap in zip(carriers, gaps, strict=True) if gap <= reach]


def _check_boarding(board: Board, unit: str, carrier: str) -> None:
    members, seats = living(board, unit), card_of(board, carrier).carries
    if reason := _why_shut(board, unit, carrier):
        raise IllegalOrder(reason)
    if not are_brothers(board, unit, board.state.models[carrier].unit):
        raise IllegalOrder("Only Battle Brothers ride in each other's transports.")
    riders = [*passengers(board, carrier), *members]
    if (wanted := sum(troop_of(board, model).seats_taken for model in riders)) > seats:
        raise IllegalOrder(f"It has {seats} seats, and {wanted} would be needed.")
    if any(token.bearer in members for token in board.state.tokens.values()):
        raise IllegalOrder("Whoever carries an objective stays on foot.")
    near, ways = board.catalogue.vehicle_charts.boarding, doors(board, carrier)
    beside = board.crowd.of(members).gaps(ways).min(axis=1) <= near + TOLERANCE
    if beside.all():
        return
    walkers = squad(board, members, Pace.WALK)
    reach = walkers.reach()
    there = Bodies.alike(reach.points, walkers.gait.body).gaps(ways).min(axis=1) <= near
    beside |= reach.costs[:, there].min(axis=1, initial=np.inf) <= walkers.allowances
    if not beside.all():
        raise IllegalOrder(f'Every model must be able to get within {near:g}" of a door.')


def _boarding(board: Board, unit: str, carrier: str) -> Deed:
    label = f"Board {board.numbered(carrier)}"
    order = Declare(unit, f"board {carrier}", board.state.models[carrier].unit)
    try:
        _check_boarding(board, unit, carrier)
    except IllegalOrder as refusal:
        return Deed.refused(label, Intent.OTHER, order, refusal)

    def act(_: Declare) -> Action[None]:
        members = board.members(unit)
        yield from mark(SPEED, members)
        yield from mark(Mark.MOVED, [unit])
        yield from mark(Token.TRANSFERRED, [unit])
        yield Left(tuple(members), carrier)
        yield Noted(f"{board.name(unit)} boards {board.numbered(carrier)}.", unit)

    note = "It cannot be attacked while it is aboard, and shoots only from fire points."
    return Deed(Offer(label, Intent.OTHER, order, target=order.target, details=lambda: [note]), act)


def _is_free(board: Board, unit: str) -> bool:
    held = HELD | dict.fromkeys((Mark.MOVED, Mark.REGROUPED), "it has moved")
    return bool(condition.machines(board)) and not (
        first_reason(board, unit, held) or locked_with(board, unit)
    )


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not _is_free(board, unit):
        return
    if carrier := condition.carrier_of(board, unit):
        yield _leaving(board, unit, carrier)
        stay = Offer("Stay aboard", Intent.HOLD, Declare(unit, "stay aboard"), worth=lambda: 0.5)
        yield Deed(stay, lambda _: mark(Mark.MOVED, [unit]))
    for carrier in _carriers_near(board, unit):
        yield _boarding(board, unit, carrier)


RIDING = Activity(_is_free, _deeds)
