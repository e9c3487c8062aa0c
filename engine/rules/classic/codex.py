"""The stat lines and charts that both editions have. Each adds its own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import Field, model_validator

from engine import catalogue
from engine.board import Board as AnyBoard
from engine.dice import IMPOSSIBLE, Check, Dice, DiceField, Need
from engine.rules.classic.buildings.schema import Buildings
from engine.rules.classic.traits import Trait, WeaponTrait
from engine.rules.classic.vehicles import forming
from engine.rules.classic.vehicles.datafax import Datafax, VehicleCharts
from models.spec import FieldError, Spec

if TYPE_CHECKING:
    from engine.rules.classic.edition import Edition

Stat = Annotated[int, Field(ge=0, le=10)]
Might = Annotated[int, Field(ge=1, le=10)]
Inches = Annotated[float, Field(ge=0, le=240)]
Adjustment = Annotated[int, Field(ge=-10, le=10)]
Save = Annotated[Need, Field(ge=2, le=12)]
Row = Annotated[tuple[Need, ...], Field(min_length=10, max_length=10)]

LONGEST_THROW = 12
LARGE_BASE = 0.75  # the radius of a 40 mm base, or near it


class Special(Spec):
    special: tuple[str, ...] = ()

    @property
    def rules(self) -> Sequence[Any]:
        """Those of its `special` names that are more than traits."""
        return ()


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
    mount: Mount | None = None
    mastery: Annotated[int, Field(ge=0, le=4)] = Field(0, description="A psyker's level.")
    vehicle: Datafax | None = None

    @property
    def flaw(self) -> str:
        misplaced = next((name for name in self.special if name in list(WeaponTrait)), None)
        return f"gains nothing from '{misplaced}', which belongs on a weapon" if misplaced else ""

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
    def skims(self) -> bool:
        return bool(self.vehicle and self.vehicle.motive == "skimmer")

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
    def arcs(self) -> list[tuple[float, float]]:
        return [(mount.bearing, mount.arc) for mount in self.vehicle.mounts] if self.vehicle else []

    @property
    def chart(self) -> list[tuple[str, ...]]:
        return self.vehicle.chart if self.vehicle else []

    def armour_save(self, modifier: int, *, area: bool) -> Check:
        return self._saving_on(self.save, modifier)

    def _saving_on(self, save: int | None, modifier: int, worst: int = 99) -> Check:
        if self.mount:  # 2.5 c
            save = max((save or 7) - 1, 2)
        return Check(min(save - modifier, worst), self.save_dice) if save else IMPOSSIBLE

    @property
    def hated_armies(self) -> tuple[str, ...]:
        return ()

    @property
    def pace(self) -> float:
        """Its Movement, or its mount's."""
        return self.mount.move if self.mount else self.move


class Weapon(catalogue.Weapon, Special):
    kind: Literal["pistol", "basic", "special", "heavy", "grenade", "melee", "gear"] = "basic"
    range: tuple[Inches, Inches] = (0, 0)
    to_hit: tuple[Adjustment, Adjustment] = (0, 0)
    strength: Might | None = Field(None, description="Its user's, when absent.")
    damage: DiceField = Dice(plus=1)
    save_modifier: Adjustment = 0
    blast: Annotated[float, Field(ge=0, le=12)] = Field(0, description="Its marker's radius.")
    template: tuple[Inches, Inches] | None = Field(None, description="Length and greatest width.")
    modes: tuple[str, ...] = Field((), description="The weapons that it can be fired as.")
    field: Save | None = Field(None, description="An extra save that nothing modifies.")

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.template and not 0 < self.template[1] < self.template[0]:
            raise FieldError("a template is longer than it is wide", "template")
        if self.range[0] > self.range[1]:
            raise FieldError("'range' gives the short range first, and then the long", "range")
        return self

    @property
    def flaw(self) -> str:
        idle = not (self.is_extra or self.in_melee or self.modes or self.ranges(1)[1])
        return catalogue.RANGELESS * idle

    @property
    def in_melee(self) -> bool:
        return self.kind in ("pistol", "melee")

    @property
    def is_extra(self) -> bool:
        return self.kind in ("grenade", "gear", "melee")

    @property
    def covers_an_area(self) -> bool:
        return bool(self.blast or self.template)

    @property
    def only_when_named(self) -> bool:
        """It is not among the guns that a plain order to shoot picks from."""
        return self.kind == "grenade"

    @property
    def rate_of_fire(self) -> float:
        """Roughly how many hits one that hits is worth."""
        return 1

    def ranges(self, strength: int) -> tuple[float, float]:
        """Short and long. 5.4: a grenade is thrown twice its thrower's Strength, plus two."""
        if self.kind == "grenade":
            return (min(2 * strength + 2, LONGEST_THROW),) * 2
        return (self.template[0],) * 2 if self.template else self.range


class Charts(Spec):
    to_wound: Annotated[tuple[Row, ...], Field(min_length=10, max_length=10)] = Field(
        description="A row for each Strength and a column for each Toughness. 7 cannot wound."
    )
    higher_ground: Annotated[float, Field(gt=0)]
    points_per_victory_point: Annotated[int, Field(ge=1)]


AnyTroop = TypeVar("AnyTroop", bound=Troop, covariant=True)
AnyWeapon = TypeVar("AnyWeapon", bound=Weapon, covariant=True)


@dataclass(frozen=True, eq=False)
class Kit(Generic[AnyTroop, AnyWeapon]):
    """A troop with what it carries, looked up once."""

    troop: AnyTroop
    weapons: Mapping[str, AnyWeapon]  # by id, with a weapon that has modes replaced by them
    carried: tuple[AnyWeapon, ...]
    traits: frozenset[str]  # its own and its gear's
    rules: tuple[Any, ...]  # its own and its gear's, of the edition's kind
    field: int | None

    @cached_property
    def guns(self) -> Mapping[str, AnyWeapon]:
        return {id: gun for id, gun in self.weapons.items() if gun.ranges(1)[1]}


class Rulebook(catalogue.Catalogue[AnyTroop, AnyWeapon], Generic[AnyTroop, AnyWeapon]):
    charts: Charts
    vehicle_charts: VehicleCharts
    buildings: Buildings

    @model_validator(mode="after")
    def _modes_exist(self) -> Self:
        catalogue.check_modes({id: weapon.modes for id, weapon in self.weapons.items()})
        return self

    @model_validator(mode="after")
    def _damage_tables_exist(self) -> Self:
        for id, troop in self.profiles.items():
            if troop.vehicle:
                self.vehicle_charts.check(id, troop.vehicle)
        return self

    def why_not_a_unit(self, profiles: Iterable[str]) -> str:
        return forming.why_not_a_unit([self.profiles[id] for id in profiles])

    @cached_property
    def kit(self) -> Callable[[str, tuple[str, ...]], Kit[AnyTroop, AnyWeapon]]:
        """Of a profile and its weapons."""
        return cache(self._assemble)

    def _assemble(self, profile: str, weapons: tuple[str, ...]) -> Kit[AnyTroop, AnyWeapon]:
        troop, carried = self.profiles[profile], tuple(self.weapons[id] for id in weapons)
        usable = [mode for id in weapons for mode in self.weapons[id].modes or [id]]
        gear = [weapon for weapon in carried if weapon.kind == "gear"]
        sources: list[Special] = [troop, *gear]
        return Kit(
            troop,
            {id: self.weapons[id] for id in usable},
            carried,
            frozenset(name for source in sources for name in source.special),
            tuple(rule for source in sources for rule in source.rules),
            min((item.field for item in gear if item.field), default=None),
        )


Board = AnyBoard[Rulebook[Troop, Weapon]]


def edition(board: Board) -> "Edition[Any]":
    rules: Any = board.rules
    return rules


def kit_of(board: AnyBoard[Rulebook[AnyTroop, AnyWeapon]], model: str) -> Kit[AnyTroop, AnyWeapon]:
    found = board.state.models[model]
    return board.catalogue.kit(found.profile, found.weapons)


def troop_of(board: AnyBoard[Rulebook[AnyTroop, AnyWeapon]], model: str) -> AnyTroop:
    return board.catalogue.profiles[board.state.models[model].profile]


def has(board: Board, model: str, *traits: str) -> bool:
    """Any of them."""
    return not kit_of(board, model).traits.isdisjoint(traits)


def all_have(board: Board, unit: str, *traits: str) -> bool:
    """Every survivor of the unit has one of them."""
    survivors = board.state.survivors(unit)
    return bool(survivors) and all(has(board, model.id, *traits) for model in survivors)


def is_character(board: Board, model: str) -> bool:
    return has(board, model, Trait.CHARACTER, Trait.COMMANDER)


def is_vehicle(board: Board, unit: str) -> bool:
    """Walkers are, and batteries are not."""
    card = troop_of(board, board.state.units[unit].models[0]).vehicle
    return bool(card and card.motive != "platform")


def is_specialist(board: Board, model: str) -> bool:
    heavy = any(weapon.kind in ("special", "heavy") for weapon in kit_of(board, model).carried)
    return heavy or is_character(board, model)
