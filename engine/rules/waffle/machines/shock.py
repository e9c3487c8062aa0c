"""Tank Shock and ramming: a tank drives straight on, through whoever is in its way."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import compress

import numpy as np

from engine.actions import Action, Intent, Offer, mark, roll
from engine.activities import Activity, Deed
from engine.dice import Dice
from engine.events import Moved, Noted
from engine.odds import Odds, listed, mean, total
from engine.orders import Declare, IllegalOrder, Order
from engine.rules.common.marks import SPEED
from engine.rules.common.roads import roads, settled
from engine.rules.waffle import nerve
from engine.rules.waffle.attacks.hits import hit_unit, plan_hits
from engine.rules.waffle.attacks.plan import kills
from engine.rules.waffle.codex import Board
from engine.rules.waffle.extension import is_aloft
from engine.rules.waffle.machines import armour, condition, driving
from engine.rules.waffle.machines.chances import chances_of
from engine.rules.waffle.machines.condition import Token, card_of, place_of, tell
from engine.rules.waffle.machines.scattering import make_way
from engine.rules.waffle.machines.schema import Facing, Type
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.paces import vortices
from engine.rules.waffle.moving.retreat import fall_back
from engine.rules.waffle.moving.travel import brave
from engine.rules.waffle.terms import ONE, Blow
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import (
    STAND_OFF,
    any_has,
    initiative,
    is_vehicle,
    locked_with,
    worth_of_each,
)
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.footing import STEP, can_stand
from engine.templates import Template
from models.geometry import Floats, Point, as_points, bearing, rotation
from models.heightfield import Going

PITCH = 0.25  # inches between the places at which a run is judged
RUN_UP = 6  # inches for each Initiative check
SLAM, GRIND, RAM = "slam", "grind", "ram"
RASHNESS = 0.15  # of its points: what a tank risks by ending among the enemy


@dataclass(frozen=True, eq=False)
class Rush:
    """One tank's straight run."""

    model: str
    facing: float
    points: Floats
    met: dict[str, int]  # the point at which it reaches each unit, the first first
    struck: str | None  # the enemy vehicle that stops it

    @property
    def end(self) -> Point:
        return as_points(self.points[-1:])[0]

    def checks(self, unit: str) -> int:
        return int((self.met[unit] * PITCH + TOLERANCE) // RUN_UP)


def _open_ground(board: Board, model: str, facing: float, inches: float) -> Floats:
    """The points ahead, up to any edge, impassable terrain or vortex, and 1" short of that."""
    table, body = board.table, board.state.models[model].body
    start, steps = place_of(board, model), np.arange(0, inches + STAND_OFF + PITCH / 2, PITCH)
    line = settled(table, body, start + rotation(facing)[1] * steps[:, None])
    line[0] = start
    known, at = roads(table, body), table.ground.nearest_sample(line)
    blocked = known.solid[at] | (known.going[at] == Going.IMPASSABLE)
    blocked[1:] |= abs(np.diff(line[:, 2])) > STEP
    free = (~blocked | (steps < 2 * PITCH)) & table.on_table(line, body.radius - TOLERANCE)
    for vortex in vortices(board, body):
        free &= ~vortex(line)
    return line[: max(int(np.logical_and.accumulate(free).sum() - STAND_OFF / PITCH), 1)]


def plan_rush(board: Board, model: str, facing: float, inches: float) -> Rush:
    """It stops 1" short of friends, vehicles and anyone locked in combat."""
    state, crowd, body = board.state, board.crowd, board.state.models[model].body
    line, others = _open_ground(board, model, facing, inches), [m for m in crowd.ids if m != model]
    units = [state.models[other].unit for other in others]
    firm = {
        u: board.side(u) == state.side_of(model)
        or is_vehicle(board, u)
        or is_aloft(board, u)
        or bool(locked_with(board, u))
        for u in units
    }
    solid = np.array([firm[unit] for unit in units], bool)
    gaps = Bodies.alike(line, body).body_gaps(crowd.of(others))
    # Only what lies across its path stops it, and not what it merely passes.
    beyond = Bodies.alike(line + rotation(facing)[1] * STAND_OFF, body).overlaps(crowd.of(others))
    hostile = np.array([board.side(unit) != state.side_of(model) for unit in units], bool)
    closing = hostile & (gaps < np.minimum(STAND_OFF, gaps[0]) - TOLERANCE)
    stops = (beyond | closing | Bodies.alike(line, body).overlaps(crowd.of(others))) & solid
    stops[0] = False
    count, struck = len(line), None
    if stops.any():
        count = int(stops.any(axis=1).argmax())
        first = int(np.where(stops[count], gaps[count], np.inf).argmin())
        rammed = (
            hostile[first] and is_vehicle(board, units[first]) and not is_aloft(board, units[first])
        )
        struck = others[first] if rammed and not locked_with(board, units[first]) else None
    standing = np.flatnonzero(can_stand(board.table, line[:count], body))
    last = int(standing.max(initial=0))
    met: dict[str, int] = {}
    for step, other in np.argwhere((gaps[1 : last + 1] <= TOLERANCE) & ~solid).tolist():
        met.setdefault(units[other], step + 1)
    return Rush(model, facing, line[: last + 1], met, struck if last == count - 1 else None)


def _failed_by(need: int) -> Action[int]:
    """A 6 always fails, and then by at least 1."""
    (face,) = yield from roll("Initiative check", need=f"{min(need, 5)} or less")
    return max(face - need, face == 6)


def _blow(board: Board, manner: str, ap: int | None) -> Blow:
    charts = board.catalogue.vehicle_charts
    strength = charts.grind if manner == GRIND else charts.slam
    return Blow(strength, ap, frozenset({Trait.IGNORES_COVER}))


def shock_odds(board: Board, rush: Rush, unit: str, manner: str) -> Odds:
    """Of the hits alone, and not of anyone who is then crushed or flees the table."""
    each = listed(chances_of(partial(_failed_by, initiative(board, unit))))
    counts, mixed = total([each] * rush.checks(unit)), defaultdict[int, float](float)
    piercings = range(1, 7) if manner == GRIND else [None]
    for ap in piercings:
        blow = replace(_blow(board, manner, ap), origin=place_of(board, rush.model))
        victims, attack = plan_hits(board, unit, ONE, blow)
        for dead, chance in enumerate(
            kills(victims.wounds, attack.after({victims.wounds: 1}, counts))
        ):
            mixed[dead] += chance / len(piercings)
    return Odds(listed(mixed))


def _shock(board: Board, rush: Rush, unit: str, manner: str, start: Point) -> Action[bool]:
    """Returns whether the unit holds its nerve."""
    tank = board.state.models[rush.model].unit
    steady = yield from nerve.morale_check(board, unit, any_has(board, tank, Trait.TERROR))
    hits = 0
    for _ in range(rush.checks(unit)):
        hits += yield from _failed_by(initiative(board, unit))
    if hits:
        piercing = yield from roll("the AP of grinding", manner == GRIND)
        blow = replace(_blow(board, manner, sum(piercing) or None), origin=start)
        yield from hit_unit(board, unit, Dice(plus=hits), blow, "tank shock")
    return steady


def _collision(board: Board, rush: Rush) -> list[tuple[str, armour.Strike]]:
    """Each vehicle is hit at half the other's armour, with more for a tank and for a heavy one."""
    assert rush.struck
    sides = {
        rush.struck: armour.facing_toward(board, rush.struck, rush.end),
        rush.model: Facing.FRONT,
    }
    hits = []
    for model, other in zip(sides, reversed(sides), strict=True):
        card = card_of(board, other)
        mass = card.is_a(Type.TANK) + 2 * card.is_a(Type.HEAVY, Type.SUPER_HEAVY)
        blow = Blow(min(math.ceil(card.armour[sides[other]] / 2) + mass, 10))
        hits.append((model, armour.strike(board, model, blow, facing=sides[model])))
    return hits


def carry_out(board: Board, rush: Rush, manner: str) -> Action[None]:
    """A tank that fails a dangerous terrain test on the way bogs down where it began."""
    model, start = rush.model, place_of(board, rush.model)
    unit = board.state.models[model].unit
    yield from mark(Mark.MOVED, [unit])
    yield from mark(Token.SHOCKED, [unit])
    yield tell(board, model, "rams" if manner == RAM else f"makes a Tank Shock, to {manner}")
    yield from brave(board, driving.going_over(board, {model: rush.points}).endangered)
    if not board.state.models[model].at or condition.is_immobile(board, model):
        return
    yield Moved(unit, driving.DRIVE, {model: (start, rush.end)}, {model: rush.facing})
    yield from mark(SPEED, [model], round(math.dist(start[:2], rush.end[:2]), 2))
    shaken = []
    for foe in rush.met:
        if not (yield from _shock(board, rush, foe, manner, start)):
            shaken.append(foe)
    yield from make_way(board, model)
    for foe in filter(board.members, shaken):
        broken = board.state.mark(Mark.FALLING_BACK, foe)
        yield from fall_back(board, foe)
        if board.members(foe) and not broken:
            yield from mark(Mark.FALLING_BACK, [foe], 0)
            yield Noted(f"{board.name(foe)} rallies at once.", foe)
    for victim, hit in _collision(board, rush) if manner == RAM else ():
        yield from hit.inflict(board, victim, "ram")


def _ram_odds(board: Board, rush: Rush) -> Odds:
    theirs, ours = [
        hit.wounds(armour.soundness(board, m))[-1] for m, hit in _collision(board, rush)
    ]
    return Odds((1 - theirs, theirs), (1 - ours, ours))


def _worth(board: Board, rush: Rush, manner: str) -> float:
    """A loaded transport has better things to do."""
    own = worth_of_each(board, board.state.models[rush.model].unit)
    if condition.units_aboard(board, rush.model):
        return 0
    if manner != RAM:
        dead = {foe: mean(shock_odds(board, rush, foe, manner).kills) for foe in rush.met}
        return sum(dead[foe] * worth_of_each(board, foe) for foe in dead) - RASHNESS * own
    theirs, ours = (
        armour.share_destroyed(board, m, hit) * worth_of_each(board, board.state.models[m].unit)
        for m, hit in _collision(board, rush)
    )
    return theirs - ours - RASHNESS * own


def _details(board: Board, rush: Rush, manner: str) -> list[str]:
    lines = [f'It goes {(len(rush.points) - 1) * PITCH:g}" straight on.']
    if manner == RAM:
        return lines + [
            f"{condition.called(board, m)}: {hit}" for m, hit in _collision(board, rush)
        ]
    for foe in rush.met:
        checks = f"{rush.checks(foe) or 'no'} Initiative check" + "s" * (rush.checks(foe) > 1)
        lines.append(f"{board.name(foe)} takes a Morale check and {checks}.")
    blow = f"Strength {_blow(board, manner, None).strength}" + ", AP D6" * (manner == GRIND)
    return [*lines, f"Each point by which an Initiative check is failed is a hit at {blow}."]


def _at_a_unit(board: Board, model: str, target: str, rush: Rush, manner: str) -> Deed:
    label = "Ram" if manner == RAM else f"{manner.capitalize()} (Tank Shock)"
    odds = (
        partial(_ram_odds, board, rush)
        if manner == RAM
        else partial(shock_odds, board, rush, target, manner)
    )
    offer = Offer(
        label,
        Intent.CHARGE,
        Declare(board.state.models[model].unit, manner, target),
        target=target,
        odds=cache(odds),
        worth=cache(partial(_worth, board, rush, manner)),
        details=partial(_details, board, rush, manner),
        templates=lambda _: _outline(board, rush),
    )
    return Deed(offer, lambda _: carry_out(board, rush, manner))


def _outline(board: Board, rush: Rush) -> tuple[list[Template], list[str]]:
    """Where it would stop, and who is in its path."""
    body, foes = (
        board.state.models[rush.model].body,
        [m for foe in rush.met for m in board.members(foe)],
    )
    met = Bodies.alike(rush.points, body).body_gaps(board.crowd.of(foes)).min(axis=0) <= TOLERANCE
    return [Template(rush.end, body.radius)], list(compress(foes, met))


def _at_a_point(board: Board, model: str, manner: str) -> Deed:
    unit, start = board.state.models[model].unit, place_of(board, model)

    def planned(order: Order) -> Rush:
        if not (isinstance(order, Declare) and order.at and np.isfinite(order.at).all()):
            raise IllegalOrder("A Tank Shock is aimed at a point.")
        inches = min(math.dist(start[:2], order.at[:2]), driving.top_speed(board, unit))
        if len((rush := plan_rush(board, model, bearing(start, order.at), inches)).points) < 2:
            raise IllegalOrder("It cannot move that way, and pivoting is not enough.")
        return rush

    def aim(goal: Point) -> Declare:
        planned(order := Declare(unit, manner, at=goal))
        return order

    offer = Offer(
        f"{manner.capitalize()} (Tank Shock)",
        Intent.OTHER,
        aim=aim,
        templates=lambda order: _outline(board, planned(order)),
    )
    return Deed(
        offer, lambda order: carry_out(board, planned(order), manner), Declare(unit, manner)
    )


def _may_shock(board: Board, unit: str) -> bool:
    """A squadron does not."""
    card, members = condition.unit_card(board, unit), board.members(unit)
    if not (card and card.is_a(Type.TANK) and len(members) == 1) or board.state.mark(
        Mark.MOVED, unit
    ):
        return False
    nearest = next(iter(board.enemy_distances(unit).values()), math.inf)
    return not condition.why_halted(board, members[0]) and nearest <= driving.top_speed(board, unit)


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not _may_shock(board, unit):
        return
    (model,), inches = board.members(unit), driving.top_speed(board, unit)
    hull = board.crowd.of([model])
    for target in (foe for foe, gap in board.enemy_distances(unit).items() if gap <= inches):
        foes = board.members(target)
        nearest = foes[int(hull.gaps(board.crowd.of(foes)).round(3).argmin())]
        rush = plan_rush(
            board, model, bearing(place_of(board, model), place_of(board, nearest)), inches
        )
        manners = (
            [RAM] * (len(rush.points) > 1)
            if rush.struck in foes
            else [SLAM, GRIND] * (target in rush.met)
        )
        yield from (_at_a_unit(board, model, target, rush, manner) for manner in manners)
    yield from (_at_a_point(board, model, manner) for manner in (SLAM, GRIND))


SHOCK = Activity(_may_shock, _deeds)
