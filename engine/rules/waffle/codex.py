"""The schema of Waffle's troops and weapons."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine import catalogue
from engine.board import Board as AnyBoard
from engine.rules.waffle.charts import (
    ArmyList,
    BlastSize,
    Charts,
    Inches,
    Role,
    Save,
    Specials,
    Task,
    UnitType,
    WarlordTrait,
)
from engine.rules.waffle.machines.schema import Type, Vehicle, VehicleCharts
from engine.rules.waffle.mission.detachments import Choice, Muster, role_in_words
from engine.rules.waffle.psychic.schema import Power, Psyker
from engine.rules.waffle.scenery.schema import Feature, Mystery
from engine.rules.waffle.traits import Trait, with_conferred
from models.spec import FieldError, Name, unknown

Stat = Annotated[int, Field(ge=0, le=10)]
Might = Annotated[int, Field(ge=1, le=10)]
Shots = Annotated[int, Field(ge=1, le=40)]
Army = Iterable[Sequence[tuple[str, tuple[str, ...]]]]

HULL_POINT = "hull point"
SEATS = {Trait.BULKY: 2, Trait.VERY_BULKY: 3, Trait.EXTREMELY_BULKY: 5}


class Troop(catalogue.Profile):
    kind: str = Field("infantry", description="Its unit type.")
    role: Role = "troops"
    weapon_skill: Stat = 3
    ballistic_skill: Stat = 3
    strength: Might = 3
    toughness: Might = 3
    initiative: Stat = 3
    attacks: Stat = 1
    leadership: Stat = 7
    save: Save | None = None
    invulnerable_save: Save | None = None
    dodge_save: Save | None = Field(None, description="For Dodge with a figure of its own.")
    riders: Annotated[int, Field(ge=1, le=4)] = 1
    hates: tuple[Name, ...] = Field((), description="Armies, or the ids of troops.")
    special: Specials = ()
    vehicle: Vehicle | None = None
    psyker: Psyker | None = None

    @property
    def seats(self) -> int:
        return self.vehicle.carries if self.vehicle else 0

    @property
    def seats_taken(self) -> int:
        if self.kind not in ("infantry", "jump", "jet-pack"):
            return 0
        usual = 1 if self.kind == "infantry" else SEATS[Trait.BULKY]
        return max([usual, *(seats for name, seats in SEATS.items() if name in self.special)])

    @property
    def is_commander(self) -> bool:
        return self.role == "hq"

    @property
    def is_character(self) -> bool:
        return self.is_commander or Trait.INDEPENDENT_CHARACTER in self.special

    @property
    def psyker_level(self) -> int:
        return self.psyker.level if self.psyker else 0

    @property
    def slot(self) -> str:
        return role_in_words(self.role)

    @property
    def vehicle_summary(self) -> str:
        return self.vehicle.summary if self.vehicle else ""

    @property
    def skims(self) -> bool:
        return bool(self.vehicle and self.vehicle.is_a(Type.SKIMMER, Type.FLYER))

    @property
    def arcs(self) -> list[tuple[float, float]]:
        mounts = map(self.vehicle.mount, range(len(self.weapons))) if self.vehicle else ()
        return [(mount.bearing, mount.arc) for mount in mounts]

    @property
    def wound_name(self) -> str:
        return HULL_POINT if self.vehicle else "wound"


class Weapon(catalogue.Weapon):
    kind: Literal[
        "pistol", "assault", "rapid-fire", "heavy", "salvo", "ordnance", "primary", "melee", "gear"
    ] = "assault"
    range: Inches = 0
    least_range: Inches = 0
    strength: Might | None = Field(None, description="Its user's, when absent.")
    strength_modifier: Annotated[int, Field(ge=-5, le=5)] = 0
    strength_times: Annotated[int, Field(ge=1, le=3)] = 1
    ap: Annotated[int, Field(ge=1, le=6)] | None = Field(None, title="AP")
    shots: Shots = 1
    moving_shots: Shots | None = Field(None, description="A Salvo weapon's first figure.")
    blast: BlastSize | None = None
    template: bool = False
    torrent: Inches = Field(0, description="How far off the template may begin: usually 12.")
    haywire: tuple[Save, Save] | None = Field(None, description="To glance, and to penetrate.")
    poisoned: Save | None = None
    grenade: bool = Field(False, description="One is thrown, or each is clamped on in a fight.")
    modes: tuple[str, ...] = Field((), description="The weapons that it can be fired as.")
    special: Specials = ()

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.blast and self.template:
            raise FieldError("a weapon has a 'blast' or a 'template', not both", "template")
        if self.torrent and not self.template:
            raise FieldError("only a weapon with a 'template' has 'torrent'", "torrent")
        if Trait.VORTEX in self.special and not self.blast:
            raise FieldError("a vortex weapon needs a 'blast'", "special")
        if (self.kind == "salvo") != bool(self.moving_shots):
            raise FieldError("salvo weapons, and no others, have 'moving_shots'", "kind")
        return self

    @property
    def traits(self) -> frozenset[str]:
        return with_conferred(self.special)

    @property
    def flaw(self) -> str:
        idle = not (self.shoots or self.modes or self.grenade or self.kind in ("melee", "gear"))
        return catalogue.RANGELESS * idle

    @property
    def shoots(self) -> bool:
        return bool(self.range or self.template)

    @property
    def is_light(self) -> bool:
        """Whether its firer may still charge."""
        return self.kind in ("pistol", "assault") and Trait.HEAVY not in self.traits

    @property
    def is_extra(self) -> bool:
        return self.grenade or self.kind in ("melee", "gear")

    def strength_for(self, user: int) -> int:
        own = user * self.strength_times + self.strength_modifier
        return self.strength or min(max(own, 1), 10)


@dataclass(frozen=True, eq=False)
class Kit:
    """A troop with what it carries, looked up once."""

    troop: Troop
    type: UnitType
    carried: tuple[Weapon, ...]
    guns: tuple[dict[str, Weapon], ...]  # for each that it carries, the ways to fire it by id
    traits: frozenset[str]  # its own, its type's and its gear's


class Codex(catalogue.Catalogue[Troop, Weapon]):
    unit_types: dict[str, UnitType]
    charts: Charts
    army_list: ArmyList
    warlord_traits: dict[str, WarlordTrait]
    tactical_objectives: dict[int, Task] = Field(description="By D66 result.")
    army_objectives: dict[Name, dict[int, Task]] = Field(
        description="The Tactical Objectives that a Warlord's army puts in place of those."
    )
    vehicle_charts: VehicleCharts
    powers: dict[str, Power] = Field(default_factory=dict)
    scenery: dict[str, Feature] = Field(default_factory=dict, description="By kind of piece.")
    mysterious_objectives: tuple[Mystery, ...] = Field(
        min_length=1, description="For each face of a die."
    )

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        for id, troop in self.profiles.items():
            if troop.kind not in self.unit_types:
                message = unknown("unit type", troop.kind, self.unit_types)
                raise FieldError(message, "profiles", id, "kind")
        catalogue.check_modes({id: weapon.modes for id, weapon in self.weapons.items()})
        return self

    @model_validator(mode="after")
    def _powers_exist(self) -> Self:
        for id, troop in self.profiles.items():
            for index, power in enumerate(troop.psyker.powers if troop.psyker else ()):
                if power not in self.powers:
                    message = unknown("power", power, self.powers)
                    raise FieldError(message, "profiles", id, "psyker", "powers", index)
        for id, known in self.powers.items():
            if known.weapon and known.weapon not in self.weapons:
                message = unknown("weapon", known.weapon, self.weapons)
                raise FieldError(message, "powers", id, "weapon")
            for index, name in enumerate(known.conjures):
                if name not in self.profiles:
                    message = unknown("profile", name, self.profiles)
                    raise FieldError(message, "powers", id, "conjures", index)
        return self

    def why_not_a_unit(self, profiles: Iterable[str]) -> str:
        troops = [self.profiles[id] for id in sorted(profiles)]
        if len({bool(troop.vehicle) for troop in troops}) > 1:
            return "vehicles cannot form a unit with other troops"
        if len({(troop.kind, troop.vehicle.types) for troop in troops if troop.vehicle}) > 1:
            return "a squadron's vehicles must all be of one type"
        armies = sorted({troop.army for troop in troops})
        for army in armies:
            for other in armies:
                if not self.army_list.are_brothers(army, other):
                    return f"{army} and {other} are not Battle Brothers, and cannot share a unit"
        return ""

    def breaches(self, units: Army) -> Iterable[str]:
        return self.muster(units).excesses()

    def shortfalls(self, units: Army) -> Iterable[str]:
        return self.muster(units).shortfalls()

    def muster(self, units: Army) -> Muster:
        """An Independent Character is a choice of his own, whichever unit he stands in."""
        choices, points = [], 0
        for unit in units:
            troops = [self.profiles[profile] for profile, _ in unit]
            rest = sorted((t for t in troops if not t.is_character), key=lambda t: t.leader)
            chosen = [troop for troop in troops if troop.is_character] + rest[:1]
            choices += [Choice(troop.army, troop.role) for troop in chosen]
            points += sum(self.cost(*kit) for kit in unit)
        return Muster(self.army_list, tuple(choices), points)

    @cached_property
    def kit(self) -> Callable[[str, tuple[str, ...]], Kit]:
        """Of a profile and its weapons."""
        return cache(self._assemble)

    def _assemble(self, profile: str, weapons: tuple[str, ...]) -> Kit:
        troop, carried = self.profiles[profile], tuple(self.weapons[id] for id in weapons)
        type = self.unit_types[troop.kind]
        gear = (name for item in carried if item.kind == "gear" for name in item.special)
        special = [*troop.special, *type.special, *gear]
        special += [Trait.ETERNAL_WARRIOR] * (troop.riders > 1)
        special += [Trait.CHARACTER] * troop.is_character
        if any(Trait.ASSAULT_GRENADES in item.special for item in carried):
            special.append(Trait.ASSAULT_GRENADES)
        ways = (
            {id: self.weapons[id] for id in item.modes or [own] if self.weapons[id].shoots}
            for own, item in zip(weapons, carried, strict=True)
        )
        return Kit(troop, type, carried, tuple(filter(None, ways)), with_conferred(tuple(special)))


Board = AnyBoard[Codex]


def kit_of(board: Board, model: str) -> Kit:
    found = board.state.models[model]
    return board.catalogue.kit(found.profile, found.weapons)


def troop_of(board: Board, model: str) -> Troop:
    return board.catalogue.profiles[board.state.models[model].profile]
