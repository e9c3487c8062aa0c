"""Tank Shock and ramming: a tank drives straight on, through whoever is in its way."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial

import numpy as np

from engine.actions import Action, Intent, Offer, mark, roll
from engine.activities import Activity, Deed
from engine.dice import ONE, Dice
from engine.events import Moved, Noted
from engine.odds import Odds, listed, mean, total
from engine.orders import Declare, IllegalOrder, Order
from engine.rules.common.lookups import place_of, worth_of_each
from engine.rules.common.marks import SPEED
from engine.rules.waffle import nerve
from engine.rules.waffle.attacks.hits import hit_unit, plan_hits
from engine.rules.waffle.attacks.plan import kills
from engine.rules.waffle.codex import HULL_POINT, Board
from engine.rules.waffle.machines import armour, condition, driving, glory
from engine.rules.waffle.machines.chances import chances_of
from engine.rules.waffle.machines.condition import Token, card_of, tell
from engine.rules.waffle.machines.rush import Rush, plan_rush
from engine.rules.waffle.machines.scattering import make_way
from engine.rules.waffle.machines.schema import Facing, Type
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.retreat import fall_back
from engine.rules.waffle.moving.travel import brave
from engine.rules.waffle.terms import Blow
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import any_has, initiative
from engine.templates import Template
from models.geometry import Point, as_points, bearing

SLAM, GRIND, RAM = "slam", "grind", "ram"
RASHNESS = 0.15  # of its points: what a tank risks by ending among the enemy


def _failed_by(unit: str, need: int) -> Action[int]:
    """A 6 always fails, and then by at least 1."""
    (face,) = yield from roll("Initiative check", need=f"{min(need, 5)} or less", about=unit)
    return max(face - need, face == 6)


def _blow(board: Board, manner: str, ap: int | None) -> Blow:
    charts = board.catalogue.vehicle_charts
    strength = charts.grind if manner == GRIND else charts.slam
    return Blow(strength, ap, frozenset({Trait.IGNORES_COVER}))


def shock_odds(board: Board, rush: Rush, unit: str, manner: str) -> Odds:
    """Of the hits alone, and not of anyone who is then crushed or flees the table."""
    each = listed(chances_of(partial(_failed_by, unit, initiative(board, unit))))
    counts, mixed = total([each] * rush.checks(unit)), defaultdict[int, float](float)
    piercings = range(1, 7) if manner == GRIND else [None]
    for ap in piercings:
        blow = _blow(board, manner, ap).but(origin=_start(rush, unit))
        victims, attack = plan_hits(board, unit, ONE, blow)
        for dead, chance in enumerate(
            kills(victims.wounds, attack.after({victims.wounds: 1}, counts))
        ):
            mixed[dead] += chance / len(piercings)
    return Odds(listed(mixed))


def _run_over(board: Board, rush: Rush, unit: str, manner: str) -> Action[None]:
    hits = 0
    for _ in range(rush.checks(unit)):
        hits += yield from _failed_by(unit, initiative(board, unit))
    if hits:
        piercing = yield from roll("the AP of grinding", manner == GRIND)
        blow = _blow(board, manner, sum(piercing) or None).but(origin=_start(rush, unit))
        yield from hit_unit(board, unit, Dice(plus=hits), blow, "tank shock")


def _start(rush: Rush, unit: str) -> Point:
    """Of the tank that reaches it first."""
    return as_points(rush.lanes[rush.contacts[unit][0].tank][:1])[0]


def _collision(board: Board, rush: Rush) -> list[tuple[str, armour.Strike]]:
    """Each vehicle is hit at half the other's armour, with more for a tank and for a heavy one."""
    assert rush.struck
    sides = {
        rush.struck: armour.facing_toward(board, rush.struck, rush.ends[rush.model]),
        rush.model: Facing.FRONT,
    }
    hits = []
    for model, other in zip(sides, reversed(sides), strict=True):
        card = card_of(board, other)
        mass = card.is_a(Type.TANK) + 2 * card.is_a(Type.HEAVY, Type.SUPER_HEAVY)
        blow = Blow(min(math.ceil(card.armour[sides[other]] / 2) + mass, 10))
        hits.append((model, armour.strike(board, model, blow, facing=sides[model])))
    return hits


def _advance(board: Board, rush: Rush) -> Action[None]:
    """From wherever its surviving tanks now are."""
    models = board.state.models
    ends = {tank: end for tank, end in rush.ends.items() if models[tank].at}
    if paths := {t: (place_of(board, t), end) for t, end in ends.items() if models[t].at != end}:
        unit, facings = models[rush.model].unit, dict.fromkeys(paths, rush.facing)
        yield Moved(unit, driving.DRIVE, dict(paths), facings)
        yield from mark(SPEED, paths, rush.inches)


def _confront(board: Board, rush: Rush) -> Action[tuple[Rush, list[str]]]:
    """Returns as much of the run as is made, and the units whose nerve fails."""
    terror = any_has(board, board.state.models[rush.model].unit, Trait.TERROR)
    shaken, stand = list[str](), None
    for foe, contacts in rush.contacts.items():
        if not (yield from nerve.morale_check(board, foe, terror)):
            shaken.append(foe)
        elif not stand and (stand := (yield from glory.volunteer(board, foe, contacts))):
            yield from _advance(board, short := rush.short_of(foe))
            if (yield from stand.make(board)):
                return short, shaken
    return rush, shaken


def carry_out(board: Board, rush: Rush, manner: str) -> Action[None]:
    """If a tank fails a dangerous terrain test on the way, the run is never made."""
    unit = board.state.models[rush.model].unit
    yield from mark(Mark.MOVED, [unit])
    yield from mark(Token.SHOCKED, [unit])
    yield tell(board, rush.model, "rams" if manner == RAM else f"makes a Tank Shock, to {manner}")
    yield from brave(board, driving.going_over(board, rush.lanes).endangered)
    if driving.movers(board, unit) != list(rush.lanes):
        return
    rush, shaken = yield from _confront(board, rush)
    yield from _advance(board, rush)
    for foe in filter(board.members, rush.contacts):
        yield from mark(Mark.TERRIFIED, [foe] * any_has(board, unit, Trait.TERROR))
        yield from _run_over(board, rush, foe, manner)
    for tank in (tank for tank in rush.lanes if board.state.models[tank].at):
        yield from make_way(board, tank)
    for foe in filter(board.members, shaken):
        broken = board.state.mark(Mark.FALLING_BACK, foe)
        yield from fall_back(board, foe)
        if board.members(foe) and not broken:
            yield from mark(Mark.FALLING_BACK, [foe], 0)
            yield Noted(f"{board.name(foe)} rallies at once.", foe)
    for victim, hit in _collision(board, rush) if manner == RAM and rush.struck else ():
        yield from hit.inflict(board, victim, "ram")


def _ram_odds(board: Board, rush: Rush) -> Odds:
    struck, own = _collision(board, rush)
    wrecked = (hit.wounds(armour.soundness(board, model))[-1] for model, hit in (struck, own))
    kills, losses = ((1 - chance, chance) for chance in wrecked)
    return Odds(kills, losses, wounds=armour.hull_lost(board, *struck), wound_name=HULL_POINT)


def _worth(board: Board, rush: Rush, manner: str) -> float:
    """A loaded transport has better things to do."""
    own = worth_of_each(board, board.state.models[rush.model].unit)
    if condition.units_aboard(board, rush.model):
        return 0
    if manner != RAM:
        dead = {foe: mean(shock_odds(board, rush, foe, manner).kills) for foe in rush.contacts}
        return sum(dead[foe] * worth_of_each(board, foe) for foe in dead) - RASHNESS * own
    theirs, ours = (
        armour.share_destroyed(board, m, hit) * worth_of_each(board, board.state.models[m].unit)
        for m, hit in _collision(board, rush)
    )
    return theirs - ours - RASHNESS * own


def _details(board: Board, rush: Rush, manner: str) -> list[str]:
    lines = [f'It goes {rush.inches:g}" straight on.']
    if manner == RAM:
        return lines + [f"{board.numbered(m)}: {hit}" for m, hit in _collision(board, rush)]
    for foe in rush.contacts:
        checks = f"{rush.checks(foe) or 'no'} Initiative check" + "s" * (rush.checks(foe) > 1)
        lines.append(f"{board.name(foe)} takes a Morale check and {checks}.")
    blow = f"Strength {_blow(board, manner, None).strength}" + ", AP D6" * (manner == GRIND)
    return [*lines, f"Each point by which an Initiative check is failed is a hit at {blow}."]


def _at_a_unit(board: Board, target: str, rush: Rush, manner: str) -> Deed:
    label = "Ram" if manner == RAM else f"{manner.capitalize()} (Tank Shock)"
    odds = (
        partial(_ram_odds, board, rush)
        if manner == RAM
        else partial(shock_odds, board, rush, target, manner)
    )
    offer = Offer(
        label,
        Intent.CHARGE,
        Declare(board.state.models[rush.model].unit, manner, target),
        target=target,
        odds=cache(odds),
        worth=cache(partial(_worth, board, rush, manner)),
        details=partial(_details, board, rush, manner),
        templates=lambda _: _outline(board, rush),
    )
    return Deed(offer, lambda _: carry_out(board, rush, manner))


def _outline(board: Board, rush: Rush) -> tuple[list[Template], list[str]]:
    """Where it would stop, and who is in its path."""
    models = board.state.models
    hulls = [Template(end, models[tank].body.radius) for tank, end in rush.ends.items()]
    return hulls, list({each.foe: None for made in rush.contacts.values() for each in made})


def _at_a_point(board: Board, unit: str, manner: str) -> Deed:
    """A squadron is aimed from its nearest tank."""

    def planned(order: Order) -> Rush:
        if not (isinstance(order, Declare) and (goal := order.at) and np.isfinite(goal).all()):
            raise IllegalOrder("A Tank Shock is aimed at a point.")
        starts = {tank: place_of(board, tank) for tank in driving.movers(board, unit)}
        gap, lead = min((math.dist(at[:2], goal[:2]), tank) for tank, at in starts.items())
        inches = min(gap, driving.top_speed(board, unit))
        if not (rush := plan_rush(board, lead, bearing(starts[lead], goal), inches)).inches:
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
    card = condition.unit_card(board, unit)
    if not card or not card.is_a(Type.TANK) or board.state.mark(Mark.MOVED, unit):
        return False
    if not driving.movers(board, unit):
        return False
    nearest = next(iter(board.enemy_distances(unit).values()), math.inf)
    return nearest <= driving.top_speed(board, unit)


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not _may_shock(board, unit):
        return
    tanks, inches = driving.movers(board, unit), driving.top_speed(board, unit)
    rams = []  # last, so that every tank's orders come in the same order
    for target in (foe for foe, gap in board.enemy_distances(unit).items() if gap <= inches):
        foes = board.members(target)
        gaps = board.crowd.of(tanks).gaps(board.crowd.of(foes)).round(3)
        tank, foe = divmod(int(gaps.argmin()), len(foes))
        facing = bearing(place_of(board, tanks[tank]), place_of(board, foes[foe]))
        rush = plan_rush(board, tanks[tank], facing, inches)
        if rush.struck in foes and rush.inches:
            rams.append(_at_a_unit(board, target, rush, RAM))
        elif target in rush.contacts:
            yield from (_at_a_unit(board, target, rush, manner) for manner in (SLAM, GRIND))
    yield from (_at_a_point(board, unit, manner) for manner in (SLAM, GRIND))
    yield from rams


SHOCK = Activity(_may_shock, _deeds)
