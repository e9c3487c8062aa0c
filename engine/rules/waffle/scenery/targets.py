"""Shooting at a container, a reactor or a building, and attacking it hand to hand."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import compress
from typing import Literal

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.dice import Check, Dice
from engine.events import Attacked, Noted
from engine.mission.demolition import wanted_down
from engine.odds import Odds, total
from engine.orders import Declare
from engine.rules.common.harm import Harm
from engine.rules.common.lookups import worth_of_each
from engine.rules.waffle.assault import blows
from engine.rules.waffle.assault.routes import why_it_cannot_charge
from engine.rules.waffle.attacks.plan import (
    AUTOMATIC,
    Attack,
    Lot,
    Toll,
    Trial,
    kills,
    outcomes,
    resolve,
)
from engine.rules.waffle.attacks.wounds import Injury, as_wounded, to_wound
from engine.rules.waffle.codex import HULL_POINT, Board
from engine.rules.waffle.firing import guns as gunnery
from engine.rules.waffle.firing.markers import lobbed
from engine.rules.waffle.firing.shooting import commit_to, why_it_cannot_shoot
from engine.rules.waffle.firing.volley import STAYS_COOL, burns, overheat
from engine.rules.waffle.machines.condition import carrier_of
from engine.rules.waffle.machines.gunnery import at_a_standing_target
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.scenery import debris
from engine.rules.waffle.scenery.buildings import Battering, garrison, sides_holding
from engine.rules.waffle.scenery.debris import BASE_CONTACT, Prop, named, structures, wounds_left
from engine.rules.waffle.scenery.schema import Structure, Walls
from engine.rules.waffle.scenery.shelling import Shelling
from engine.rules.waffle.terms import NO_SAVE, Blow, Gun, Occasion
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import locked_with
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.sight import eyes, in_arc
from models.words import counted

MISSION_WORTH = 300  # points, for a piece that the mission wants destroyed
BURIED = 0.4  # of its garrison's points, for bringing a building down


@dataclass(frozen=True, eq=False)
class Demolition:
    """Some attacks on one piece."""

    piece: str
    left: int
    attacks: Sequence[Attack]
    guns: Mapping[Attack, Gun] = field(default_factory=dict)

    @property
    def _wound_name(self) -> str:
        walled = isinstance(self.attacks[0].lots[0][0].harm(0, False), Battering)
        return HULL_POINT if walled else "wound"

    def odds(self, board: Board) -> Odds:
        losses = total(
            burns(board, gun, attack.to_hit.chance_of_a_one, attack.count.plus)
            for attack, gun in self.guns.items()
            if Trait.GETS_HOT in gun.weapon.traits
        )
        after = outcomes((self.left,), self.attacks)
        lost = sum(chance * (self.left - left) for (left,), chance in after.items())
        return Odds(kills((self.left,), after), losses, wounds=lost, wound_name=self._wound_name)

    def share(self) -> float:
        after = outcomes((self.left,), self.attacks)
        return sum(chance * (1 - left / self.left) for (left,), chance in after.items())

    def details(self) -> list[str]:
        lines: dict[str, int] = {}
        for attack in self.attacks:
            saves = attack.lots[0][0].harm(0, False)
            wounding = f"wounds on {attack.to_wound}; " * isinstance(saves, Injury)
            line = f"hits on {attack.to_hit}; {wounding}{saves}"
            lines[line] = lines.get(line, 0) + attack.count.plus
        return [
            f"It has {counted(self.left, self._wound_name)} left.",
            *(f"{n} × {line}" for line, n in lines.items()),
        ]

    def announced(self, kind: Literal["shooting", "hand-to-hand"], unit: str) -> Attacked:
        carriers = {attack: gun.carrier for attack, gun in self.guns.items()}
        lines = tuple({(carriers.get(each) or each.model, ""): None for each in self.attacks})
        return Attacked(kind, unit, None, lines, 0, piece=self.piece)

    def carry_out(self, board: Board) -> Action[None]:
        left, toll = [self.left], Toll()

        def suffer(_: int, harm: Harm) -> Action[None]:
            assert isinstance(harm, Injury | Battering)
            left[0] -= yield from harm.wounds_lost(board, self.piece, left[0])

        yield from resolve(self.attacks, lambda: tuple(left), suffer, toll)
        for attack, throw in toll.to_hit:
            gun = self.guns.get(attack)
            if gun and Trait.GETS_HOT in gun.weapon.traits and 1 in throw.faces:
                yield from overheat(board, gun, not isinstance(attack.to_hit, Shelling))
        lost = board.state.mark(Prop.DAMAGE, self.piece) + self.left - left[0]
        yield from mark(Prop.DAMAGE, [self.piece], lost)
        yield from mark(Prop.DOOMED, [self.piece] * (not left[0]))
        if left[0]:
            health = counted(left[0], self._wound_name)
            yield Noted(f"{named(self.piece).capitalize()} has {health} left.")


def _attack(board: Board, piece: str, blow: Blow, count: int, to_hit: Trial, model: str) -> Attack:
    structure, blow = structures(board)[piece], blow.but(origin=None)
    question = ("blow on a piece", board.table.pieces[piece].kind, blow)
    wounding, lots = board.remember(question, lambda: _effect(board, structure, blow))
    return Attack(Dice(plus=count), to_hit, wounding, (lots, lots), model=model)


def _effect(
    board: Board, structure: Structure | Walls, blow: Blow
) -> tuple[Trial, tuple[Lot, Lot]]:
    """The roll to wound, and what follows it without a 6 and with one."""
    if isinstance(structure, Walls):
        battering = Battering.of(structure, blow)
        return AUTOMATIC, (Lot((0,), lambda *_: battering, {}),) * 2

    def lot(six: bool) -> Lot:
        hit = as_wounded(blow, six)
        saved = not hit.unstoppable and (hit.ap or NO_SAVE) > structure.save
        injury = Injury(armour=Check(structure.save if saved else NO_SAVE), damage=hit.damage)
        return Lot((0,), lambda *_: injury, {})

    return to_wound(board, blow, structure.toughness), (lot(False), lot(True))


def _in_range(board: Board, guns: Sequence[Gun], piece: str) -> dict[Gun, float]:
    """The range of each gun that bears on the piece, along a line that meets nothing else."""
    sources = Bodies.of([gun.at for gun in guns], [gun.body for gun in guns])
    gaps = debris.gaps_to(board, piece, sources).clip(min=0)
    able = gaps <= np.array([gunnery.reach(board, gun) for gun in guns]) + TOLERANCE
    if not able.any():
        return {}
    table = board.table
    low, high = table.bounds[index := table.names.index(piece)]
    middle, eye = (low + high) / 2, eyes(sources[able]).repeat(2, axis=0)
    aims = np.tile([middle, (*middle[:2], (middle[2] + high[2]) / 2)], (able.sum(), 1))
    met = table.everything.first_hits(eye, aims - eye, 1).mesh.reshape(-1, 2)
    able[able] = ((met == index) | (met < 0)).any(axis=1)  # or through a window
    bulk = Bodies(middle[None], np.array([min(table.pieces[piece].footprint()) / 2]), np.ones(1))
    return {
        gun: float(gaps[n])
        for n, gun in compress(enumerate(guns), able)
        if not gun.arc or in_arc(sources[[n]], np.array(gun.arc[:1]), bulk, gun.arc[1])[0, 0]
    }


def _guns(board: Board, unit: str) -> list[Gun]:
    """Those that could be fired at a piece, each marked `snap` if that is for any reason."""
    unsteady, guns = gunnery.has_unsteady_hands(board, unit), []
    for gun in at_a_standing_target(board, gunnery.ready_guns(board, unit, Occasion.SHOOTING)):
        snap = gun.snap or unsteady or (gun.moved and gunnery.is_heavy(gun))
        snap = snap or Trait.SKYFIRE in gun.weapon.traits
        silent = gunnery.is_unready(gun) or (snap and gunnery.cannot_snap(gun))
        if gun.skill and not (gun.weapon.grenade or silent):
            guns.append(replace(gun, snap=True) if snap else gun)
    return guns


def _shots(board: Board, guns: Sequence[Gun], piece: str) -> dict[Gun, Attack]:
    """Each model's best. A marker counts as one hit, and catches nobody else."""
    by_model, left = dict[str, dict[Gun, Attack]](), (wounds_left(board, piece),)
    for gun, gap in _in_range(board, guns, piece).items():
        blow = gunnery.blow_of(board, gun, gap)
        to_hit = gunnery.to_hit(gun.skill, snap=gun.snap, reroll=Trait.TWIN_LINKED in blow.traits)
        aim = AUTOMATIC if gun.weapon.template else to_hit
        if (blast := gun.weapon.blast) and (scatter := lobbed(gun, blow)):
            need = STAYS_COOL.need if Trait.GETS_HOT in blow.traits else AUTOMATIC.need
            radius = board.catalogue.charts.blasts[blast] / 2
            aim = Shelling(need, board=board, piece=piece, radius=radius, scatter=scatter)
        attack = _attack(board, piece, blow, gunnery.shots(board, gun, gap), aim, gun.model)
        by_model.setdefault(gun.model, {})[gun] = attack
    chosen: dict[Gun, Attack] = {}
    for own in by_model.values():
        promise = {gun: attack.promise(left) for gun, attack in own.items()}
        ranked = sorted(own, key=lambda gun: -round(promise[gun], 6))
        firsts = [
            gun for n, gun in enumerate(ranked) if all(g.slot != gun.slot for g in ranked[:n])
        ]
        chosen |= {gun: own[gun] for gun in firsts[: ranked[0].most] if promise[gun]}
    return chosen


def _targets(board: Board, unit: str) -> list[str]:
    """A building is one only if no friend holds it, and an enemy does or the mission names it."""
    side = board.side(unit)

    def is_hostile(piece: str) -> bool:
        holders = sides_holding(board, piece)
        return side not in holders and bool(holders or wanted_down(board, side, piece))

    pieces = structures(board).items()
    return [id for id, profile in pieces if not isinstance(profile, Walls) or is_hostile(id)]


def _worth(board: Board, unit: str, work: Demolition) -> float:
    """For the mission, or for the enemies that it would take with it."""
    side, feature, models = board.side(unit), debris.features(board)[work.piece], board.state.models
    prize: float = MISSION_WORTH * wanted_down(board, side, work.piece)
    if feature.walls:
        inside = (worth_of_each(board, models[m].unit) for m in garrison(board, work.piece))
        prize += BURIED * sum(inside)
    caught = debris.near(board, work.piece, BASE_CONTACT) if feature.blast else []
    units = [models[model].unit for model in caught]
    toll = sum(worth_of_each(board, u) * (-1 if board.side(u) == side else 0.5) for u in units)
    return prize * work.share() + toll * sum(work.odds(board).kills[1:]) if prize or toll > 0 else 0


def _offer(board: Board, order: Declare, label: str, work: Demolition) -> Offer:
    worth = cache(partial(_worth, board, order.unit, work))
    odds = partial(work.odds, board.with_state(board.state))
    return Offer(
        label, Intent.OTHER, order, piece=work.piece, odds=odds, worth=worth, details=work.details
    )


def _may_shoot(board: Board, unit: str) -> bool:
    present = board.members(unit) or carrier_of(board, unit)
    return bool(present and _targets(board, unit)) and not why_it_cannot_shoot(board, unit)


def _number_of(board: Board, piece: str) -> int:
    """By which a mark can tell it from any unit."""
    return -1 - list(board.table.pieces).index(piece)


def _shooting(board: Board, unit: str) -> Iterator[Deed]:
    if not _may_shoot(board, unit):
        return
    guns = _guns(board, unit)

    def act(work: Demolition, _: Declare) -> Action[None]:
        yield from mark(Mark.FIRED, [unit])
        yield from commit_to(board, unit, _number_of(board, work.piece), work.guns.values())
        yield from gunnery.take_fire_points(board, (gun.model for gun in work.guns.values()))
        yield work.announced("shooting", unit)
        yield from work.carry_out(board)

    for piece in _targets(board, unit):
        if shots := _shots(board, guns, piece):
            fired = {attack: gun for gun, attack in shots.items()}
            work = Demolition(piece, wounds_left(board, piece), list(fired), fired)
            offer = _offer(board, Declare(unit, f"shoot {piece}"), f"Shoot {named(piece)}", work)
            yield Deed(offer, partial(act, work))


SHOOTING_AT_PIECES = Activity(_may_shoot, _shooting)


def _may_strike(board: Board, unit: str) -> bool:
    free = (
        board.members(unit) and not board.state.mark(Mark.CHARGED, unit) and _targets(board, unit)
    )
    return bool(free) and not (locked_with(board, unit) or why_it_cannot_charge(board, unit))


def _striking(board: Board, unit: str) -> Iterator[Deed]:
    """Those against it fight, with any comrades within 2" of them."""
    if not _may_strike(board, unit):
        return
    bodies = board.crowd.of(members := board.members(unit))

    def act(work: Demolition, _: Declare) -> Action[None]:
        yield from mark(Mark.CHARGED, [unit])
        yield work.announced("hand-to-hand", unit)
        yield from work.carry_out(board)

    for piece in _targets(board, unit):
        touching = debris.gaps_to(board, piece, bodies) <= BASE_CONTACT + TOLERANCE
        elsewhere = board.state.mark(Mark.TARGETED, unit) not in (0, _number_of(board, piece))
        if elsewhere or not touching.any():
            continue
        left = wounds_left(board, piece)
        fighting = bodies.gaps(bodies[touching]).min(axis=1) <= board.rules.coherency + TOLERANCE
        attacks = []
        for model in (model for model, fights in zip(members, fighting, strict=True) if fights):
            ways = [
                _attack(board, piece, s.blow, s.attacks, AUTOMATIC, model)
                for s in blows.styles_against(board, model, hulking=True, charging=False)
            ]
            attacks.append(max(ways, key=lambda attack: round(attack.promise((left,)), 6)))
        if attacks := [attack for attack in attacks if attack.promise((left,))]:
            work = Demolition(piece, left, attacks)
            offer = _offer(board, Declare(unit, f"attack {piece}"), f"Attack {named(piece)}", work)
            yield Deed(offer, partial(act, work))


STRIKING_AT_PIECES = Activity(_may_strike, _striking)
