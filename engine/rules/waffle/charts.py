"""The schema of Waffle's unit types, charts and random tables."""

from typing import Annotated, Literal

from pydantic import Field

from engine.dice import Dice, DiceField, Need
from engine.rules.waffle.traits import SPECIAL_NAMES
from models.spec import Name, Spec, one_of

Inches = Annotated[float, Field(ge=0, le=240)]
Save = Annotated[Need, Field(ge=2, le=6)]
Specials = tuple[Annotated[str, one_of("special rule", SPECIAL_NAMES)], ...]
Row = Annotated[tuple[Need, ...], Field(min_length=10, max_length=10)]
BlastSize = Literal["small", "large", "massive", "apocalyptic"]
Role = Literal[
    "hq",
    "troops",
    "elites",
    "fast-attack",
    "heavy-support",
    "flyer",
    "fortification",
    "lord-of-war",
    "dedicated-transport",
]
Alliance = Literal["brothers", "convenience", "desperate"]


class Stomp(Spec):
    hits: DiceField
    strength: Annotated[int, Field(ge=1, le=10)]
    ap: Annotated[int, Field(ge=1, le=6)] | None = None


class UnitType(Spec):
    move: Inches = Field(6, description="On foot. 0 for what is driven or flown as a vehicle.")
    flight: Inches = Field(0, description="A move that passes over terrain and models.")
    swoop: tuple[Inches, Inches] | None = Field(None, description="Its least and most, swooping.")
    boost: Inches = Field(0, description="A turbo-boost, which it makes in place of a run.")
    thrust: DiceField | None = Field(None, description="A move in place of a charge.")
    fall_back: DiceField = Dice(2)
    sweeping_hits: DiceField = Field(Dice(plus=1), description="On a unit that it catches fleeing.")
    rough_ground: Literal["slows", "endangers", "ignored"] = "slows"
    climbs: bool = True
    clambers: Annotated[float, Field(gt=0, le=2)] = Field(
        2, description="The highest obstacle that it gets over, in its own heights."
    )
    stomp: Stomp | None = Field(None, description="Automatic hits at Initiative 1.")
    guns: Annotated[int, Field(ge=1, le=12)] = Field(1, description="Weapons fired at once.")
    monstrous: bool = False
    shock: bool = Field(False, description="Whether Shock Tactics let it Deep Strike.")
    scouts: Inches = Field(12, description="How far it redeploys as a Scout.")
    special: Specials = ()


class Charts(Spec):
    to_hit: Annotated[tuple[Row, ...], Field(min_length=10, max_length=10)] = Field(
        description="Rows are the attacker's Weapon Skill, columns his foe's. 1 is automatic."
    )
    to_wound: dict[Annotated[int, Field(ge=-9, le=9)], Need] = Field(
        description="By Strength less Toughness. Greater is as the greatest; less cannot wound."
    )
    blasts: dict[BlastSize, Annotated[float, Field(gt=0, le=24)]] = Field(description="Diameters.")
    template: tuple[Inches, Inches] = Field(description="Its length and greatest width.")
    hidden_for_cover: Annotated[float, Field(gt=0, le=1)]
    cover: dict[str, Save] = Field(description="By kind of piece.")
    other_cover: Save = Field(description="Behind anything else, models included.")
    difficult: tuple[str, ...] = Field(description="Pieces that are difficult terrain all over.")
    dangerous: tuple[str, ...] = Field(description="Those that are dangerous too.")
    higher_ground: Annotated[float, Field(gt=0)]


class Detachment(Spec):
    name: Name
    slots: dict[Role, tuple[int, int]] = Field(description="The fewest and most units of a role.")


class ArmyList(Spec):
    combined_arms: Detachment
    allied: Detachment
    siege_attacker: dict[Role, tuple[int, int]] = Field(description="Added to Combined Arms.")
    siege_defender: dict[Role, tuple[int, int]]
    fortifications: tuple[str, ...] = Field(description="The pieces that count, in a side's zone.")
    skirmish: int = Field(description="An army of fewer points needs no compulsory choices.")
    points_per_detachment: int = Field(ge=1, description="For each, one Combined Arms Detachment.")
    allies: dict[Name, dict[Name, Alliance]] = Field(
        description="How each army sees each other. Where it does not say, as `convenience`."
    )

    def regard(self, army: str, other: str) -> Alliance:
        return "brothers" if army == other else self.allies.get(army, {}).get(other, "convenience")

    def are_brothers(self, army: str, other: str) -> bool:
        """It takes both to say so."""
        return self.regard(army, other) == self.regard(other, army) == "brothers"


class WarlordTrait(Spec):
    name: Name
    table: Name
    text: str
    warlord: Specials = ()
    unit: Specials = Field((), description="What the Warlord's own unit gains.")
    aura: Specials = Field((), description="What friends within 12 inches gain, while he lives.")
    army: Specials = ()
    infiltrators: int = Field(0, description="Units that infiltrate, besides the Warlord.")
    seize: int = Field(0, description="Added to the roll to seize the initiative.")
    rerolls_reserves: bool = False
    enemy_reserves: int = Field(0, description="Added to the enemy's Reserve Rolls.")
    pins: int = Field(0, description="Enemy units that take a Pinning test in the first turn.")
    rules_the_night: bool = False
    note: str = ""

    @property
    def gifts(self) -> tuple[str, ...]:
        return *self.warlord, *self.unit, *self.aura, *self.army


class Task(Spec):
    """A Tactical Objective."""

    name: Name
    aim: Literal["hold", "hold-many", "destroy", "rout", "advance", "defend"]
    count: Annotated[int, Field(ge=1, le=6)] = Field(
        1, description="Which objective to hold, or otherwise how many."
    )
    prey: Literal["unit", "character", "warlord", "psyker", "vehicle", "monster", "flyer"] = "unit"
    by: Literal["any", "shooting", "hand-to-hand"] = "any"
    points: Annotated[int, Field(ge=1, le=10)] = 1
