"""What makes a troop a vehicle, and the charts that all vehicles share."""

from enum import IntEnum, StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.dice import DiceField, Need
from models.spec import FieldError, Name, Spec

Armour = Annotated[int, Field(ge=1, le=20)]
Inches = Annotated[float, Field(ge=0, le=72)]
Strength = Annotated[int, Field(ge=1, le=10)]
Result = Literal["shaken", "stunned", "weapon-destroyed", "immobilised", "explodes"]


class Facing(IntEnum):
    FRONT = 0
    SIDE = 1
    REAR = 2


class Type(StrEnum):
    TANK = "tank"
    FAST = "fast"
    HEAVY = "heavy"
    SKIMMER = "skimmer"
    OPEN_TOPPED = "open-topped"
    WALKER = "walker"
    CHARIOT = "chariot"
    FLYER = "flyer"
    HOVER = "hover"
    SUPER_HEAVY = "super-heavy"


class Mount(Spec):
    arc: float = Field(45, gt=0, le=360, description="Degrees through which the gun traverses.")
    bearing: float = Field(0, ge=-180, le=180, description="Of the arc's middle, from the front.")


class Vehicle(Spec):
    """Its hull points are its troop's wounds."""

    armour: tuple[Armour, Armour, Armour] = Field(description="Front, side and rear.")
    breadth: float = Field(
        0.7, ge=0.2, le=5, description="Width over length, which sets the diagonals of its facings."
    )
    types: tuple[Type, ...] = ()
    mounts: tuple[Mount, ...] = Field(
        (), description="One for each weapon, in order. Any further one points ahead."
    )
    carries: int = Field(0, ge=0, le=60, description="Seats for passengers.")
    fire_points: int = Field(0, ge=0, le=60)
    access: tuple[Literal["front", "side", "rear"], ...] = Field(
        ("rear",), min_length=1, description="Where its doors are, unless it is open-topped."
    )
    smoke: bool = Field(False, description="Whether it has smoke launchers.")

    @model_validator(mode="after")
    def _moves_in_one_way(self) -> Self:
        if len({Type.WALKER, Type.CHARIOT, Type.FLYER}.intersection(self.types)) > 1:
            raise FieldError("a vehicle is only one of a walker, a chariot and a flyer", "types")
        return self

    def is_a(self, *types: Type) -> bool:
        return any(each in self.types for each in types)

    def mount(self, index: int) -> Mount:
        return (
            self.mounts[index]
            if index < len(self.mounts)
            else _ARM
            if self.is_a(Type.WALKER)
            else _HULL
        )

    @property
    def summary(self) -> str:
        front, side, rear = self.armour
        seats = [f"carries {self.carries}"] * bool(self.carries)
        return ", ".join([f"Armour {front}/{side}/{rear}", *self.types, *seats])

    def __str__(self) -> str:
        extras = [f"{self.fire_points} fire points"] * bool(self.fire_points)
        extras += [f"doors at the {' and '.join(self.access)}"] * (
            bool(self.carries) and not self.is_a(Type.OPEN_TOPPED)
        )
        extras += ["smoke launchers"] * self.smoke
        return "; ".join(filter(None, [self.summary, ", ".join(extras).capitalize()]))


_HULL, _ARM = Mount(), Mount(arc=90)


class Burst(Spec):
    """The hit that an explosion gives to each model within its reach."""

    name: Name
    reach: DiceField = Field(description="Inches from the hull.")
    strength: Strength
    ap: Annotated[int, Field(ge=1, le=6)] | None = None


class FlatOut(Spec):
    normal: Inches
    fast: Inches
    fast_skimmer: Inches
    zooming: Inches


class VehicleCharts(Spec):
    combat_speed: Inches
    cruising_speed: Inches
    zooming: tuple[Inches, Inches] = Field(description="The least and the most that a flyer goes.")
    flat_out: FlatOut
    damage: tuple[Result, ...] = Field(
        min_length=1, description="By the modified D6. The last stands for any higher score."
    )
    explosion: Burst
    crash: Burst
    catastrophe: Burst
    open_topped_strength: Strength = Field(description="Of an explosion, for those aboard.")
    crash_strength: Strength = Field(description="Of a crash, for those aboard.")
    super_heavy_explodes: DiceField = Field(description="Hull points lost in place of exploding.")
    crash_on: int = Field(ge=0, le=6, description="An immobilised flyer crashes on this or less.")
    smoke_save: Need
    slam: Strength
    grind: Strength
    boarding: Inches = Field(description="How near to a door every model must be.")
    disembarking: Inches
    squadron: Inches = Field(description="The coherency of a unit of vehicles.")
