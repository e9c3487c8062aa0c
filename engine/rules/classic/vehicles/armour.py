"""Core 10.4: hit location, armour penetration and the damage tables."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from engine.actions import Action, mark, roll
from engine.dice import IMPOSSIBLE, Check, Dice
from engine.events import Wounded
from engine.frozen import Frozen
from engine.odds import Chances, total
from engine.rules.classic.codex import Board
from engine.rules.classic.traits import WeaponTrait
from engine.rules.classic.vehicles import condition
from engine.rules.classic.vehicles.condition import STAND_IN, Token, card_of, tell
from engine.rules.classic.vehicles.datafax import (
    CREW,
    PASSENGER,
    Damage,
    Datafax,
    Location,
    Result,
    VehicleCharts,
)
from engine.rules.common.harm import Harm
from engine.rules.common.lookups import passengers
from engine.rules.common.marks import unmark
from models.geometry import Point, bearing, degrees_apart

if TYPE_CHECKING:
    from engine.rules.classic.damage import Blow, Injury

Injure = Callable[[Board, str, "Blow"], "Injury"]

FRONT_ARC = 90
RANGE_STEP = 24  # inches for each point of penetration lost
UNDER_BLAST = Check(4)
_MELEE_DICE = ((8, Dice(1, 20)), (6, Dice(1, 12)), (4, Dice(1, 6)))  # from each Strength
_OF_A_MOUNT = (
    Damage.GUN_FAULTY,
    Damage.GUN_LOST,
    Damage.GUNNER_DEAD,
    Damage.TURRET_JAMMED,
    Damage.ARM_HURT,
)
_OF_A_GUN_ALONE = ((Damage.GUN_FAULTY,), (Damage.GUN_LOST,))


class Penetration(Frozen, frozen=True):
    dice: tuple[Dice, ...]
    plus: int
    certain: bool = False

    @classmethod
    def of(cls, blow: "Blow", inches: float = 0) -> "Penetration":
        """10.4.2 and 10.4.4: Strength, a D6 and any damage dice, less 1 for each full 24 inches."""
        dice = [Dice(1), *[blow.damage] * (blow.damage != Dice(plus=1))]
        if blow.melee_weapon:
            dice += [die for least, die in _MELEE_DICE if blow.strength >= least][:1]
        plus = blow.strength - int(inches // RANGE_STEP)
        return cls(tuple(dice), plus, WeaponTrait.ALWAYS_WOUNDS in blow.traits)

    def __str__(self) -> str:
        return " + ".join(map(str, (self.plus, *self.dice)))

    def with_dice(self, more: Sequence[Dice]) -> "Penetration":
        return self.but(dice=(*self.dice, *more))

    def chance(self, armour: int) -> float:
        if self.certain:
            return 1
        return sum(total(die.chances() for die in self.dice)[max(armour - self.plus, 0) :])

    def roll(self, armour: int) -> Action[int]:
        score = self.plus
        for die in self.dice:
            score += yield from die.roll(f"penetration against {armour}")
        return score


@dataclass(frozen=True, slots=True)
class Part:
    """A location as one blow finds it."""

    location: Location
    armour: int
    mounts: tuple[str, ...]  # the names of those that are damaged with it
    ruin: float  # the chance that its table destroys the vehicle


@dataclass(frozen=True, slots=True)
class Strike:
    """Harm to a vehicle. Its wounds are its exposed crew, and destroying it takes them all."""

    parts: tuple[Part, ...]  # a single one if the attacker picks it
    penetration: Penetration
    frontal: bool
    blow: "Blow"
    on_crew: "Injury"
    injure: Injure = field(compare=False)
    cover: Check = IMPOSSIBLE  # stops a hit on the crew or a passenger

    def wounds(self, most: int) -> Chances:
        return _wound_chances(self, most)

    @property
    def bite(self) -> float:
        """The chance that a single hit penetrates, or wounds exposed crew, saved or not."""
        bites = [self._bite(part) for part in self.parts for _ in range(part.location.faces)]
        return sum(bites) / len(bites)

    @property
    def kills_crew(self) -> float:
        """The chance, for a hit that falls on them."""
        return (1 - self.cover.chance) * (1 - self.on_crew.wounds(1)[0])

    def _bite(self, part: Part) -> float:
        if part.location.table in (CREW, PASSENGER):
            return (1 - self.cover.chance) * self.on_crew.bite * (part.location.table == CREW)
        return self.penetration.chance(part.armour)

    def inflict(self, board: Board, victim: str, cause: str) -> Action[bool]:
        """Returns whether it bit."""
        bit = False
        if not any(map(self.can_hurt, self.parts)):
            yield tell(board, victim, "the hit is too weak for its armour")
        elif self.blow.area and len(self.parts) > 1:  # 10.4.3
            for part in self.parts:
                purpose = f"blast on the {part.location.name}"
                if board.state.models[victim].wounds and (yield from UNDER_BLAST.roll(purpose)):
                    bit |= yield from self._hit(board, victim, part, cause)
        else:
            faces = [part for part in self.parts for _ in range(part.location.faces)]
            (face,) = (yield from roll("hit location")) if len(self.parts) > 1 else (1,)
            for _ in range(1 + self.blow.twin):
                if board.state.models[victim].wounds:
                    bit |= yield from self._hit(board, victim, faces[face - 1], cause)
        yield from self.on_crew.ignite(board, victim)
        return bit

    def __str__(self) -> str:
        plates = sorted({part.armour for part in self.parts if part.armour})
        if not plates or self.penetration.certain:
            return ""
        span = "–".join(map(str, dict.fromkeys((plates[0], plates[-1]))))
        return f"{self.penetration} against {self._facing} armour {span}"

    @property
    def _facing(self) -> str:
        return "front" if self.frontal else "side or rear"

    def can_hurt(self, part: Part) -> bool:
        exposed = part.location.table in (CREW, PASSENGER)
        return exposed or self.penetration.chance(part.armour) > 0

    def _hit(self, board: Board, victim: str, part: Part, cause: str) -> Action[bool]:
        table = part.location.table
        manned = table == CREW or (table == PASSENGER and passengers(board, victim))
        if manned and (yield from self.cover.roll("cover save", victim)):
            return False
        if table == CREW:
            return (yield from self._hit_crew(board, victim, cause))
        if table != PASSENGER:
            return (yield from self._hit_plate(board, victim, part, cause))
        if riders := passengers(board, victim):
            yield tell(board, victim, "a passenger is hit")
            hit = self.injure(board, riders[-1], self.blow).but(burns=0, frightens=False)
            yield from hit.inflict(board, riders[-1], cause)
        else:
            yield tell(board, victim, "the hit passes over its empty deck")
        return False

    def _hit_plate(self, board: Board, victim: str, part: Part, cause: str) -> Action[bool]:
        name, facing = part.location.name, self._facing
        is_, holds = ("are", "hold") if name.endswith("s") else ("is", "holds")
        words = f"the {name} {is_} penetrated automatically"
        if not self.penetration.certain:
            score = (yield from self.penetration.roll(part.armour)) if self.can_hurt(part) else 0
            against = f"{score or 'no chance'} against {facing} armour {part.armour}"
            if score < part.armour:
                yield tell(board, victim, f"the {name} {holds} ({against})")
                return False
            words = f"the {name} {is_} penetrated ({against})"
        yield tell(board, victim, words)
        yield from roll_damage(board, victim, part.location.table, part.mounts, cause)
        return True

    def _hit_crew(self, board: Board, victim: str, cause: str) -> Action[bool]:
        """The nearer is hit, which from the front is the driver."""
        bit, unsaved = yield from self.on_crew.gets_through(victim)
        if not unsaved:
            yield tell(board, victim, "the crew is hit, and unhurt")
            return bit
        left = board.state.models[victim].wounds - 1
        if left and not self.frontal:
            yield tell(board, victim, "the gunner is killed")
            mounts = [mount.name for mount in card_of(board, victim).mounts]
            yield from suffer(board, victim, [Damage.GUNNER_DEAD], mounts)
        else:
            yield tell(board, victim, "the driver is killed" if left else "its crew is dead")
            yield from suffer(board, victim, [Damage.DRIVER_DEAD, Damage.OUT_OF_CONTROL])
        yield Wounded(victim, left, cause)
        return True


def against_armour(hit: Harm | None) -> str:
    """The end of a line about an attack, if its hit is on armour plate."""
    return f"; {hit}" if isinstance(hit, Strike) and str(hit) else ""


@lru_cache(maxsize=4096)
def _wound_chances(strike: Strike, most: int) -> Chances:
    def once(part: Part, share: float = 1) -> Chances:
        if part.location.table == CREW:
            killed = share * strike.kills_crew
            return 1 - killed, killed
        ruin = share * part.ruin * strike.penetration.chance(part.armour)
        return (1 - ruin, *[0.0] * (most - 1), ruin)

    if strike.blow.area and len(strike.parts) > 1:
        ways = [(1.0, total(once(part, UNDER_BLAST.chance) for part in strike.parts))]
    else:
        faces = sum(part.location.faces for part in strike.parts)
        strikes = 1 + strike.blow.twin
        ways = [(p.location.faces / faces, total([once(p)] * strikes)) for p in strike.parts]
    chances = [0.0] * (most + 1)
    for share, losses in ways:
        for lost, chance in enumerate(losses):
            chances[min(lost, most)] += share * chance
    return tuple(chances)


def plan_strike(
    board: Board, victim: str, blow: "Blow", origin: Point | None, injure: Injure
) -> Strike:
    """A blow from nowhere in particular, such as a fall, meets the thinner armour."""
    model, card, angle, inches = board.state.models[victim], card_of(board, victim), 180.0, 0.0
    if origin and model.at and origin[:2] != model.at[:2]:
        angle = bearing(model.at, origin) - model.facing
        inches = max(math.dist(origin, model.at) - model.body.radius, 0)
    frontal, charts = degrees_apart(angle, 0) <= FRONT_ARC / 2, board.catalogue.vehicle_charts
    parts = tuple(
        Part(each, each.armour[not frontal], _mounts(card, each, angle), _ruin(charts, each.table))
        for each in card.locations
    )
    on_crew = injure(board, victim, blow)
    return Strike(parts, Penetration.of(blow, inches), frontal, blow, on_crew, injure)


def _mounts(card: Datafax, location: Location, angle: float) -> tuple[str, ...]:
    """Of a pair such as sponsons, the nearer."""
    there = [mount for mount in card.mounts if mount.location == location.name]
    nearest = min(there, key=lambda mount: degrees_apart(mount.bearing, angle), default=None)
    return tuple(mount.name for mount in there if nearest and mount.bearing == nearest.bearing)


def _ruin(charts: VehicleCharts, table: str | None) -> float:
    if table is None or table not in charts.damage:
        return 0
    results = charts.damage[table].results
    return sum(each.faces * (each.destroys or _ruin(charts, each.then)) for each in results) / 6


def roll_damage(
    board: Board, victim: str, table: str, mounts: Sequence[str], cause: str
) -> Action[None]:
    (face,) = yield from roll(f"{table.replace('-', ' ')} damage")
    yield from apply_damage(board, victim, table, face, mounts, cause)


def apply_damage(
    board: Board, victim: str, table: str, face: int, mounts: Sequence[str], cause: str
) -> Action[None]:
    """Whatever a result does to the table round the vehicle waits until the attack is over."""
    chart = board.catalogue.vehicle_charts.damage[table]
    result = chart.result(face)
    lost = mounts and all(board.state.mark(Damage.GUN_LOST, f"{victim}/{gun}") for gun in mounts)
    if lost and result.effects in _OF_A_GUN_ALONE and not (result.then or result.destroys):
        yield tell(board, victim, "the weapon is destroyed already")
        return
    yield tell(board, victim, result.text + STAND_IN * (chart.source != "sourced"))
    yield from suffer(board, victim, result.effects, mounts)
    yield from _occupants(board, victim, result, cause)
    if result.destroys:
        yield from mark(Token.STRUCK, [f"{victim}/{table}"], face)
        yield Wounded(victim, 0, cause)
    elif result.then:
        yield from roll_damage(board, victim, result.then, (), cause)


def _forget_faults_of_lost_guns(board: Board, victim: str) -> Action[None]:
    state = board.state
    guns = (condition.station(victim, mount) for mount in card_of(board, victim).mounts)
    faulty = [gun for gun in guns if state.mark(Damage.GUN_FAULTY, gun)]
    lost = [gun for gun in faulty if state.mark(Damage.GUN_LOST, gun)]
    yield from unmark(board, Damage.GUN_FAULTY, [*lost, victim] if lost == faulty else lost)


def suffer(
    board: Board, victim: str, effects: Sequence[Damage], mounts: Sequence[str] = ()
) -> Action[None]:
    """Damage to a mount is marked on the vehicle too, which is where its badge shows."""
    yield from mark(Token.DAMAGED, [victim])
    for effect in effects:
        if effect not in _OF_A_MOUNT:
            yield from mark(effect, [victim])
        elif mounts:
            yield from mark(effect, [victim, *(f"{victim}/{mount}" for mount in mounts)])
    if Damage.GUN_LOST in effects:
        yield from _forget_faults_of_lost_guns(board, victim)


def _occupants(board: Board, victim: str, result: Result, cause: str) -> Action[None]:
    if not result.occupants:
        return
    card, dies = card_of(board, victim), Check(result.occupants)
    if not result.destroys:
        sound = not board.state.mark(Damage.DRIVER_DEAD, victim)
        if sound and (yield from dies.roll("to kill the driver")):
            yield tell(board, victim, "the driver is killed")
            yield from suffer(board, victim, [Damage.DRIVER_DEAD, Damage.OUT_OF_CONTROL])
        for mount in card.mounts if card.has_gunners else ():
            sound = not board.state.mark(Damage.GUNNER_DEAD, condition.station(victim, mount))
            if sound and (yield from dies.roll("to kill a gunner")):
                yield tell(board, victim, f"the gunner of the {mount.name} is killed")
                yield from suffer(board, victim, [Damage.GUNNER_DEAD], [mount.name])
    for rider in passengers(board, victim):
        if (yield from dies.roll("to kill a passenger")):
            yield Wounded(rider, 0, cause)
