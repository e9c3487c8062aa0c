"""The schema of 2nd edition's troops, weapons and charts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine import catalogue
from engine.board import Board as AnyBoard
from engine.dice import Dice, DiceField, Need
from engine.rules.second_edition.buildings.schema import Buildings
from engine.rules.second_edition.psychic.schema import Power, Warp
from engine.rules.second_edition.set_up.card_faces import Mission, StrategyCard
from engine.rules.second_edition.special import SPECIAL_RULES, SpecialRule, Trait
from engine.rules.second_edition.vehicles import forming
from engine.rules.second_edition.vehicles.datafax import Datafax, VehicleCharts
from models.spec import FieldError, Name, Spec, one_of, unknown

Stat = Annotated[int, Field(ge=0, le=10)]
Might = Annotated[int, Field(ge=1, le=10)]
Inches = Annotated[float, Field(ge=0, le=240)]
Adjustment = Annotated[int, Field(ge=-10, le=10)]
Save = Annotated[Need, Field(ge=2, le=12)]
SpecialName = Annotated[str, one_of("special rule", [*SPECIAL_RULES, *map(str, Trait)])]
Row = Annotated[tuple[Need, ...], Field(min_length=10, max_length=10)]
Faces = Annotated[tuple[Stat, ...], Field(min_length=6, max_length=6)]
Fate = Literal["fades", "stays", "halves", "drifts", "swells", "shrinks", "goes"]
Fates = Annotated[tuple[Fate, ...], Field(min_length=6, max_length=6)]

LONGEST_THROW = 12
LARGE_BASE = 0.75  # the radius of a 40 mm base, or near it


class Special(Spec):
    special: tuple[SpecialName, ...] = ()

    @property
    def rules(self) -> list[SpecialRule]:
        return [SPECIAL_RULES[name] for name in self.special if name in SPECIAL_RULES]


class Mount(Spec):
    """2.5: a living steed, which with its rider is one model."""

    move: Annotated[float, Field(ge=0, le=24)] = 8
    attacks: Stat = 1


class Troop(catalogue.Profile, Special):
    move: Annotated[float, Field(ge=0, le=24)] = 4
    weapon_skill: Stat = 3
    ballistic_skill: Stat = 3
    strength: Might = 3
    toughness: Might = 3
    initiative: Stat = 3
    attacks: Stat = 1
    leadership: Stat = 7
    save: Save | None = None
    save_dice: Annotated[int, Field(ge=1, le=2)] = 1
    blast_save: Save | None = Field(None, description="Its save against blasts and templates.")
    worst_save: Save | None = Field(None, description="No modifier makes its save worse than this.")
    hates: tuple[Name, ...] = Field((), description="The armies that it hates.")
    mount: Mount | None = None
    mastery: Annotated[int, Field(ge=0, le=4)] = Field(0, description="A psyker's level.")
    vehicle: Datafax | None = None

    @property
    def seats(self) -> int:
        return self.vehicle.carries if self.vehicle else 0

    @property
    def seats_taken(self) -> int:
        """6.4: a large model counts as two. Machines, mounts and monsters do not ride."""
        if self.vehicle or self.mount or Trait.MONSTROUS in self.special:
            return 0
        return 1 + (self.radius >= LARGE_BASE)

    @property
    def is_commander(self) -> bool:
        return Trait.COMMANDER in self.special

    @property
    def is_character(self) -> bool:
        return self.is_commander or Trait.CHARACTER in self.special

    @property
    def psyker_level(self) -> int:
        return self.mastery

    @property
    def vehicle_summary(self) -> str:
        if not (vehicle := self.vehicle):
            return ""
        armour = max(location.armour[0] for location in vehicle.locations)
        words = {
            vehicle.motive: True,
            f'speed {vehicle.speed[-1]:g}"': vehicle.driven,
            f"armour up to {armour}": armour,
            f"carries {self.seats}": self.seats,
        }
        return ", ".join(text for text, applies in words.items() if applies)

    @property
    def pace(self) -> float:
        """Its Movement, or its mount's."""
        return self.mount.move if self.mount else self.move


class Splash(Spec):
    """A hit that others near its victim take on a 4+."""

    radius: Inches = 2
    strength: Might = 3


class Weapon(catalogue.Weapon, Special):
    kind: Literal["pistol", "basic", "special", "heavy", "grenade", "melee", "gear"] = "basic"
    range: tuple[Inches, Inches] = (0, 0)
    to_hit: tuple[Adjustment, Adjustment] = (0, 0)
    strength: Might | None = Field(None, description="Its user's, when absent.")
    damage: DiceField = Dice(plus=1)
    save_modifier: Adjustment = 0
    sustained_fire: Annotated[int, Field(ge=0, le=6)] = 0
    blast: Annotated[float, Field(ge=0, le=12)] = Field(0, description="Its marker's radius.")
    template: tuple[Inches, Inches] | None = Field(None, description="Length and greatest width.")
    splash: Splash | None = None
    cloud: Literal["smoke", "plasma"] | None = Field(None, description="What its blast leaves.")
    modes: tuple[str, ...] = Field((), description="The weapons that it can be fired as.")
    field: Save | None = Field(None, description="An extra save that nothing modifies.")

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.cloud and not self.blast:
            raise FieldError("a weapon needs a 'blast' to leave a cloud", "cloud")
        if self.template and not 0 < self.template[1] < self.template[0]:
            raise FieldError("a template is longer than it is wide", "template")
        return self

    @property
    def in_melee(self) -> bool:
        return self.kind in ("pistol", "melee")

    @property
    def is_extra(self) -> bool:
        return self.kind in ("grenade", "gear", "melee")

    @property
    def covers_an_area(self) -> bool:
        return bool(self.blast or self.template)

    def ranges(self, strength: int) -> tuple[float, float]:
        """Short and long. 5.4: a grenade is thrown twice its thrower's Strength, plus two."""
        if self.kind == "grenade":
            return (min(2 * strength + 2, LONGEST_THROW),) * 2
        return (self.template[0],) * 2 if self.template else self.range


class Charts(Spec):
    to_wound: Annotated[tuple[Row, ...], Field(min_length=10, max_length=10)] = Field(
        description="A row for each Strength and a column for each Toughness. 7 cannot wound."
    )
    sustained_fire: Faces = Field(description="Hits for each face of the die. 0 is a jam.")
    artillery: Faces = Field(description="Inches of scatter for each face. 0 is a misfire.")
    smoke: Fates = Field(description="What each face of a D6 does to a cloud.")
    plasma: Fates = Field(description="What each face of a D6 does to a plasma ball.")
    higher_ground: Annotated[float, Field(gt=0)]
    parry_from: Annotated[int, Field(ge=1, le=6)]
    hatred_rerolls_below: Annotated[int, Field(ge=1, le=6)]
    leap: Inches
    leap_per_storey: Inches
    points_per_victory_point: Annotated[int, Field(ge=1)]
    strategy_ratings: dict[str, Stat]


@dataclass(frozen=True, eq=False)
class Kit:
    """A troop with what it carries, looked up once."""

    troop: Troop
    weapons: dict[str, Weapon]  # by id, with a weapon that has modes replaced by them
    carried: tuple[Weapon, ...]
    traits: frozenset[str]  # its own and its gear's
    rules: tuple[SpecialRule, ...]
    field: int | None

    @cached_property
    def guns(self) -> dict[str, Weapon]:
        return {id: gun for id, gun in self.weapons.items() if gun.ranges(1)[1]}


class Codex(catalogue.Catalogue[Troop, Weapon]):
    charts: Charts
    vehicle_charts: VehicleCharts
    missions: dict[str, Mission]
    strategy_cards: dict[str, StrategyCard]
    powers: dict[str, Power]
    warp: Warp
    buildings: Buildings

    @model_validator(mode="after")
    def _disciplines_exist(self) -> Self:
        self.warp.check_against(self.powers)
        return self

    @model_validator(mode="after")
    def _modes_exist(self) -> Self:
        for id, weapon in self.weapons.items():
            for index, mode in enumerate(weapon.modes):
                if mode not in self.weapons:
                    message = unknown("weapon", mode, self.weapons)
                    raise FieldError(message, "weapons", id, "modes", index)
        return self

    @model_validator(mode="after")
    def _damage_tables_exist(self) -> Self:
        for id, troop in self.profiles.items():
            if troop.vehicle:
                self.vehicle_charts.check(id, troop.vehicle)
        return self

    def why_not_a_unit(self, profiles: Iterable[str]) -> str:
        return forming.why_not_a_unit([self.profiles[id] for id in profiles])

    def breaches(self, units: Iterable[Sequence[tuple[str, tuple[str, ...]]]]) -> Iterable[str]:
        machines = ([kit for kit in unit if self.profiles[kit[0]].vehicle] for unit in units)
        return forming.breaches(
            [[(self.profiles[k[0]], self.cost(*k)) for k in u] for u in machines]
        )

    def kit(self, profile: str, weapons: tuple[str, ...]) -> Kit:
        if (profile, weapons) not in self._kits:
            troop, carried = self.profiles[profile], tuple(self.weapons[id] for id in weapons)
            usable = [mode for id in weapons for mode in self.weapons[id].modes or [id]]
            gear = [weapon for weapon in carried if weapon.kind == "gear"]
            sources: list[Special] = [troop, *gear]
            self._kits[profile, weapons] = Kit(
                troop,
                {id: self.weapons[id] for id in usable},
                carried,
                frozenset(name for source in sources for name in source.special),
                tuple(rule for source in sources for rule in source.rules),
                min((item.field for item in gear if item.field), default=None),
            )
        return self._kits[profile, weapons]

    @cached_property
    def _kits(self) -> dict[tuple[str, tuple[str, ...]], Kit]:
        return {}


Board = AnyBoard[Codex]


def kit_of(board: Board, model: str) -> Kit:
    found = board.state.models[model]
    return board.catalogue.kit(found.profile, found.weapons)


def troop_of(board: Board, model: str) -> Troop:
    return board.catalogue.profiles[board.state.models[model].profile]


def has(board: Board, model: str, *traits: Trait) -> bool:
    """Any of them."""
    return not kit_of(board, model).traits.isdisjoint(traits)


def all_have(board: Board, unit: str, *traits: Trait) -> bool:
    """Every survivor of the unit has one of them."""
    survivors = board.state.survivors(unit)
    return bool(survivors) and all(has(board, model.id, *traits) for model in survivors)


def is_character(board: Board, model: str) -> bool:
    return has(board, model, Trait.CHARACTER, Trait.COMMANDER)


def is_vehicle(board: Board, unit: str) -> bool:
    """Walkers are, and batteries are not."""
    card = troop_of(board, board.state.units[unit].models[0]).vehicle
    return bool(card and card.motive != "platform")
