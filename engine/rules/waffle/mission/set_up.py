"""Before the first turn: zones, reserves, deployment, Infiltrators and Scouts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from engine.actions import Action, Intent, Offer, Prompt, ask, choose, mark, one_by_one
from engine.activities import Activity, Deed, phase_prompt
from engine.events import Marked, Moved
from engine.mission.landing import Landing
from engine.mission.marks import ON_CALL, MissionMark
from engine.mission.presence import still_to_come
from engine.mission.terms import Zone
from engine.mission.zones import inside
from engine.orders import Declare, Move, Order
from engine.rules.common.deployment import roll_off, settle_zones, yet_to_deploy
from engine.rules.common.infiltration import Infiltration
from engine.rules.waffle.codex import Board, kit_of
from engine.rules.waffle.extension import Extension, extensions, forbidden
from engine.rules.waffle.marks import TABLE, Mark
from engine.rules.waffle.mission import reserves
from engine.rules.waffle.mission.reserves import Entry
from engine.rules.waffle.moving.flight import Flight
from engine.rules.waffle.moving.paces import Pace
from engine.rules.waffle.moving.travel import travel
from engine.rules.waffle.terms import Act
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import all_have, any_has
from engine.table.bodies import Bodies, Body
from engine.table.sight import Sight
from models.geometry import Bools, Floats

UNSEEN, SEEN = 12, 18  # inches that an Infiltrator keeps from the enemy
SCOUTS_KEEP = 12
ROOM_TO_SCATTER = 40  # inches of table, below which a Deep Strike is not advised


@dataclass(frozen=True, eq=False)
class Infiltrating(Infiltration):
    where: str = f'in its zone, or over {UNSEEN}" from the enemy if unseen and {SEEN}" if seen'

    def barred(self, body: Body, points: Floats) -> Bools:
        board, enemies = self.board, self.board.crowd.enemies_of(self.side)
        gaps = Bodies.alike(points, body).gaps(enemies).min(axis=1, initial=np.inf)
        away = ~inside(self.zone, points, body.radius)
        barred = (away & (gaps <= UNSEEN)) | self.near_enemy(body, points)
        if len(doubtful := np.flatnonzero(away & ~barred & (gaps <= SEEN))):
            sight = Sight(board.table, enemies, Bodies.alike(points[doubtful], body))
            barred[doubtful] = sight.visible.any(axis=0)
        return barred


class Infiltrators(Extension):
    def forbids(self, board: Board, unit: str, act: Act) -> str:
        early = act is Act.CHARGE and board.state.turn == 1
        return "it has only just infiltrated" * bool(
            early and board.state.mark(Mark.INFILTRATED, unit)
        )


def is_finished(board: Board) -> bool:
    return board.state.mark(Mark.STAGE, TABLE) == len(_STAGES)


def next_stage(board: Board) -> Action[None]:
    """Each stage does one thing and returns True, or returns False when it is over."""
    stage = int(board.state.mark(Mark.STAGE, TABLE))
    if not (yield from _STAGES[stage](board)):
        yield from mark(Mark.STAGE, [TABLE], stage + 1)


def _prepare(board: Board) -> Action[bool]:
    """A reserve that neither a turn nor a rule calls on is one that is rolled for."""
    yield from settle_zones(board)
    for extension in extensions(board):
        yield from extension.set_up(board)
    for unit, due in board.state.marks.get(MissionMark.RESERVE, {}).items():
        if due == ON_CALL and not still_to_come(board, unit):
            yield Marked(MissionMark.RESERVE, {unit: 0})
            yield from reserves.choose_entry(board, unit)
    for unit in _undeployed(board):
        if any_has(board, unit, Trait.DEEP_STRIKE_ONLY) or forbidden(board, unit, Act.DEPLOY):
            yield from reserves.choose_entry(board, unit)
    return False


def _undeployed(board: Board) -> list[str]:
    return [unit for unit in yet_to_deploy(board) if not board.state.mark(Mark.RESERVE, unit)]


def _whose_go(board: Board, units: Sequence[str]) -> int:
    """Sides alternate, for as long as each has one of these units."""
    last = int(board.state.mark(Mark.LAST_TO_PLACE, TABLE))
    return min(map(board.side, units), key=lambda side: (side - last) % len(board.state.sides))


def _deploy(board: Board, *, infiltrators: bool) -> Action[bool]:
    units = [
        u for u in _undeployed(board) if infiltrators or not all_have(board, u, Trait.INFILTRATE)
    ]
    if not units:
        return False
    side = _whose_go(board, units)
    units, zone = (
        [unit for unit in units if board.side(unit) == side],
        board.rules.zone(board, side),
    )
    yield from mark(Mark.LAST_TO_PLACE, [TABLE], side + 1)
    question = "Place a unit of Infiltrators." if infiltrators else "Deploy a unit in your zone."
    landing = (Infiltrating if infiltrators else Landing)(board, side, zone)
    if not (placing := landing.prompt(units, question)):
        yield from reserves.hold_back(board, units[0], reserves.entries(board, units[0])[0])
        return True
    held_back = {
        Declare(unit, entry.name.lower()): (unit, entry)
        for unit in units
        for entry in reserves.entries(board, unit)
    }

    def accept(order: Order) -> Action[None]:
        if isinstance(order, Declare) and order in held_back:
            return reserves.hold_back(board, *held_back[order])
        return _placed(placing.accept(order), zone)

    def offers(unit: str | None) -> list[Offer]:
        own = ((order, entry) for order, (owner, entry) in held_back.items() if owner == unit)
        return placing.offers(unit) + [
            Offer(
                reserves.LABELS[entry],
                Intent.OTHER,
                order,
                worth=partial(_worth, board, order.unit, entry),
            )
            for order, entry in own
        ]

    prompt = Prompt(side, question, accept, placing.default, placing.default_label, offers, units)
    yield from (yield from ask(prompt))
    return True


def _worth(board: Board, unit: str, entry: Entry) -> float:
    """A Deep Strike suits short guns, so long as most of the army starts on the table."""
    state, side = board.state, board.side(unit)
    own = [id for id, each in state.units.items() if each.side == side]
    spare = 3 * (1 + sum(bool(state.mark(Mark.RESERVE, id)) for id in own)) <= len(own)
    reach = max(
        (gun.range for model in state.units[unit].models for gun in kit_of(board, model).carried),
        default=0,
    )
    roomy = min(board.table.ground.size) >= ROOM_TO_SCATTER
    return float(entry is Entry.DEEP_STRIKE and spare and roomy and reach <= 24)


def _placed(placing: Moved, zone: Zone) -> Action[None]:
    yield placing
    if not inside(zone, np.array([path[-1] for path in placing.paths.values()])).all():
        yield from mark(Mark.INFILTRATED, [placing.unit])


def _scouts(board: Board) -> list[str]:
    waiting = (unit for unit in board.crowd.units if not board.state.mark(Mark.MOVED, unit))
    return [
        unit
        for unit in waiting
        if reserves.is_scout(board, unit) and not any_has(board, unit, Trait.IMMOBILE)
    ]


def _order_the_scouts(board: Board) -> Action[bool]:
    if len(sides := sorted(set(map(board.side, _scouts(board))))) > 1:
        winner = yield from roll_off(board, "for the Scouts", dict.fromkeys(sides, 0))
        options = {"first": "Mine first", "second": "The enemy's first"}
        answer = yield from choose(winner, "Whose Scouts redeploy first?", options)
        yield Marked(Mark.LAST_TO_PLACE, {TABLE: winner + (answer == "second")})
    return False


def _redeploy(board: Board) -> Action[bool]:
    if not (units := _scouts(board)):
        return False
    side = _whose_go(board, units)
    units = [unit for unit in units if board.side(unit) == side]
    yield from mark(Mark.LAST_TO_PLACE, [TABLE], side + 1)
    end = f"{board.name(units[0])}: stay"
    prompt = phase_prompt(
        board, units, [Activity(lambda *_: True, _scouting)], "A unit of Scouts may redeploy.", end
    )
    assert prompt
    yield from (yield from ask(prompt)) or mark(Mark.MOVED, units[:1])
    return True


def _scouting(board: Board, unit: str) -> Iterator[Deed]:
    models = board.members(unit)
    most = min(kit_of(board, model).type.scouts for model in models)
    flight = Flight(board, models, Pace.SCOUT, most, stand_off=SCOUTS_KEEP)

    def act(order: Move) -> Action[None]:
        return one_by_one(mark(Mark.MOVED, [unit]), travel(board, order, flight.walks(order)))

    width, depth = board.table.ground.size
    offer = flight.offer("Redeploy", Intent.MOVE)
    offer = offer.but(goals=[(width / 2, depth / 2, 0), *offer.goals], worth=lambda: 1)
    yield Deed(offer, act, Move(unit, Pace.SCOUT))


_STAGES: tuple[Callable[[Board], Action[bool]], ...] = (
    _prepare,
    partial(_deploy, infiltrators=False),
    partial(_deploy, infiltrators=True),
    _order_the_scouts,
    _redeploy,
)
