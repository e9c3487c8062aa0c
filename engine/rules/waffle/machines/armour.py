"""A hit on a vehicle: the facing struck, armour penetration and saves."""

import math
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache, partial
from typing import Self

from engine.actions import Action, mark, roll
from engine.dice import D3, Check
from engine.events import Noted
from engine.frozen import Frozen
from engine.odds import Chances
from engine.rules.waffle.attacks.wounds import ANNIHILATION, saved_by_cover
from engine.rules.waffle.codex import Board, troop_of
from engine.rules.waffle.machines import condition
from engine.rules.waffle.machines.chances import chances_of
from engine.rules.waffle.machines.condition import card_of
from engine.rules.waffle.machines.damage import DamageTable, Effect, Soundness, suffer
from engine.rules.waffle.machines.schema import Facing, Type
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.terms import NO_COVER, NO_SAVE, Blow, Cover
from engine.rules.waffle.traits import Trait
from models.geometry import Point, bearing, degrees_apart

LANCED = 12  # the most that armour counts for against a Lance
HEAVY_ROUNDS = ("ordnance", "primary")


class Hit(IntEnum):
    NOTHING = 0
    GLANCING = 1  # these two are also what each counts for in a combat's result
    PENETRATING = 2
    SERIOUS = 3  # a Destroyer's 2 to 5
    DEVASTATING = 4

    def hull_points(self) -> Action[int]:
        """What it costs before any damage table is rolled on."""
        dice = {Hit.SERIOUS: D3, Hit.DEVASTATING: ANNIHILATION}.get(self)
        return (yield from dice.roll("hull points")) if dice else min(self.value, 1)


def facing_toward(board: Board, model: str, origin: Point) -> Facing:
    """By the diagonals of its hull. What comes from over the hull itself strikes the side."""
    vehicle = board.state.models[model]
    if not vehicle.at or math.dist(vehicle.at[:2], origin[:2]) < vehicle.body.radius / 2:
        return Facing.SIDE
    turn = degrees_apart(bearing(vehicle.at, origin), vehicle.facing)
    corner = math.degrees(math.atan(card_of(board, model).breadth))
    return Facing((turn > corner) + (turn > 180 - corner))


def facing_struck(board: Board, model: str, blow: Blow) -> Facing:
    if blow.melee:
        card = card_of(board, model)
        if not card.is_a(Type.WALKER, Type.CHARIOT) or condition.is_immobile(board, model):
            return Facing.REAR
        return Facing.REAR if blow.six_to_hit and card.is_a(Type.WALKER) else Facing.FRONT
    if Trait.BARRAGE in blow.traits or not blow.origin:
        return Facing.SIDE
    return facing_toward(board, model, blow.origin)


class Penetration(Frozen, frozen=True):
    facing: Facing
    armour: int
    strength: int
    dice: int = 1  # added together
    best_of_two: bool = False
    rending: bool = False
    sunders: bool = False
    gauss: bool = False
    haywire: tuple[int, int] | None = None
    destroyer: bool = False

    @classmethod
    def of(cls, blow: Blow, facing: Facing, armour: int) -> Self:
        traits = blow.traits
        doubled = Trait.ARMOURBANE in traits or (Trait.MELTA in traits and blow.close)
        return cls(
            facing,
            min(armour, LANCED) if Trait.LANCE in traits else armour,
            blow.strength,
            1 + doubled,
            best_of_two=blow.weapon_kind in HEAVY_ROUNDS and not doubled,
            rending=Trait.RENDING in traits,
            sunders=Trait.SUNDER in traits,
            gauss=Trait.GAUSS in traits,
            haywire=blow.haywire,
            destroyer=Trait.DESTROYER in traits,
        )

    def roll(self) -> Action[Hit]:
        if self.destroyer:
            (face,) = yield from roll("Destroyer", need="2+")
            return {1: Hit.NOTHING, 6: Hit.DEVASTATING}.get(face, Hit.SERIOUS)
        if self.haywire:
            glances, penetrates = self.haywire
            (face,) = yield from roll("Haywire", need=f"{glances}+")
            return Hit.PENETRATING if face >= penetrates else Hit(face >= glances)
        purpose = f"to penetrate {self.facing.name.lower()} armour {self.armour}"
        hit = yield from self._throw(purpose)
        return hit if hit or not self.sunders else (yield from self._throw(f"{purpose}, re-rolled"))

    def _throw(self, purpose: str) -> Action[Hit]:
        """No die is thrown where even the best could do nothing."""
        most = self.strength + self.dice * (9 if self.rending else 6)
        if most < self.armour and not self.gauss:
            return Hit.NOTHING
        need = f"{max(self.armour - self.strength, 1)}+"
        if self.best_of_two and self.dice == 1:
            need = f"1 of {need}"
        if self.rending and self.armour - self.strength > 6:
            need = ""  # a six that falls short has not failed yet
        faces = yield from roll(purpose, self.dice + self.best_of_two, need=need)
        kept = sorted(faces)[-self.dice :]
        rent = yield from roll("Rending", kept.count(6) * self.rending, sides=3)
        score = self.strength + sum(kept) + sum(rent)
        if score > self.armour:
            return Hit.PENETRATING
        return Hit(score == self.armour or (self.gauss and 6 in kept))

    def __str__(self) -> str:
        if self.destroyer or self.haywire:
            return "Destroyer" if self.destroyer else "Haywire"
        dice = f"{self.dice}D6" if self.dice > 1 else "the better of 2D6" * self.best_of_two or "D6"
        return f"{self.strength} + {dice} against {self.facing.name.lower()} armour {self.armour}"


class Strike(Frozen, frozen=True):
    """The `Harm` of one hit on one vehicle. Its "wounds" are steps of `Soundness.number`."""

    penetration: Penetration
    table: DamageTable
    mounts: int
    cover: Cover = NO_COVER
    invulnerable: int = NO_SAVE
    melee: bool = False

    def __str__(self) -> str:
        saves = zip(("cover", "invulnerable"), (self.cover.save, self.invulnerable), strict=True)
        named = (f"{name} {need}+" for name, need in saves if need < NO_SAVE)
        return ", then ".join([str(self.penetration), *named])

    def wounds(self, most: int) -> Chances:
        return _losses(self, most)

    def effects(self, before: Soundness) -> Iterator[tuple[Effect, float]]:
        """Each with its chance."""
        unsaved = (1 - Check(self.cover.save).chance) * (1 - Check(self.invulnerable).chance)
        for hit, chance in hit_chances(self.penetration).items():
            through = chance * (1 if hit is Hit.DEVASTATING else unsaved)
            yield Effect(), chance - through
            for effect, then in chances_of(partial(self.effect, hit, before)).items():
                yield effect, through * then

    def chance_of_halting(self, before: Soundness) -> float:
        return sum(
            chance
            for effect, chance in self.effects(before)
            if effect.result in ("stunned", "immobilised") or effect.hull_lost >= before.hull
        )

    def inflict(self, board: Board, victim: str, cause: str) -> Action[None]:
        if not any(hit_chances(self.penetration)):
            yield Noted("The hit is too weak for the armour.", board.state.models[victim].unit)
        hit = yield from self.penetration.roll()
        if not hit or (hit < Hit.DEVASTATING and (yield from self._saved(board, victim))):
            return
        before, unit = Soundness.of(board, victim), board.state.models[victim].unit
        effect = yield from self.effect(hit, before)
        lost = min(effect.hull_lost, before.hull)
        if self.melee and (more := min(hit, Hit.PENETRATING) - lost):
            yield from mark(Mark.TALLY, [unit], board.state.mark(Mark.TALLY, unit) + more)
        yield from suffer(board, victim, effect, cause)

    def effect(self, hit: Hit, before: Soundness) -> Action[Effect]:
        if hit is Hit.PENETRATING:
            return (yield from self.table.roll(before))
        return Effect((yield from hit.hull_points()))

    def _saved(self, board: Board, victim: str) -> Action[bool]:
        if (yield from saved_by_cover(board, victim, self.cover)):
            return True
        return (yield from Check(self.invulnerable).roll("invulnerable save"))


@lru_cache(maxsize=1024)
def hit_chances(penetration: Penetration) -> dict[Hit, float]:
    return chances_of(penetration.roll)


@lru_cache(maxsize=8192)
def _losses(hit_by: Strike, most: int) -> Chances:
    before, chances = Soundness.from_number(most, hit_by.mounts), [0.0] * (most + 1)
    for effect, chance in hit_by.effects(before):
        chances[most - effect.after(before).number(hit_by.mounts)] += chance
    return tuple(chances)


def strike(
    board: Board, model: str, blow: Blow, cover: Cover = NO_COVER, facing: Facing | None = None
) -> Strike:
    facing = facing_struck(board, model, blow) if facing is None else facing
    penetration = Penetration.of(blow, facing, card_of(board, model).armour[facing])
    table, mounts = DamageTable.of(board, model, blow.ap), len(condition.mounted_guns(board, model))
    if blow.unstoppable:
        return Strike(penetration, table, mounts, melee=blow.melee)
    ward = troop_of(board, model).invulnerable_save or NO_SAVE
    return Strike(penetration, table, mounts, cover, ward, blow.melee)


def soundness(board: Board, model: str) -> int:
    return Soundness.of(board, model).number(len(condition.mounted_guns(board, model)))


def hull_lost(board: Board, model: str, hit_by: Strike) -> float:
    """In points, on average."""
    before = Soundness.of(board, model)
    effects = hit_by.effects(before)
    return sum(chance * (before.hull - max(each.after(before).hull, 0)) for each, chance in effects)


def share_destroyed(board: Board, model: str, hit_by: Strike) -> float:
    """Of what is left of the vehicle, on average."""
    left = soundness(board, model)
    return sum(lost * chance for lost, chance in enumerate(hit_by.wounds(left))) / left
