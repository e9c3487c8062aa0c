"""The schema of a vehicle's card, and of the charts that all vehicles share."""

from enum import StrEnum
from itertools import accumulate
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.dice import Dice, DiceField, Need
from models.spec import FieldError, Name, Spec, unknown

Inches = Annotated[float, Field(ge=0, le=60)]
Armour = Annotated[int, Field(ge=0, le=60)]
Faces = Annotated[int, Field(ge=1, le=6, description="How many faces of the D6, counting up.")]
Score = Annotated[Need, Field(ge=1, le=7)]
Word = Annotated[str, Field(pattern=r"^[^/]{1,60}$")]  # a slash would split a mark's bearer

CREW, PASSENGER = "crew", "passenger"
"""In place of a location's table: whoever is there is wounded, and saves, as on foot."""


class Damage(StrEnum):
    """What a damage table can do. Each is also the name of the mark that records it."""

    SLOWED = "slowed"
    IMMOBILE = "immobile"
    OUT_OF_CONTROL = "out-of-control"  # for its next move
    ERRATIC = "erratic"  # it tests each turn to stay in control
    DRIVER_DEAD = "driver-dead"
    # Of walkers.
    HALTED = "halted"  # for its next turn
    STAGGERING = "staggering"
    LIMPING = "limping"
    FALTERING = "faltering"  # it tests each turn to move or attack
    HALVED = "halved"
    UNSTABLE = "unstable"  # it may blow up as each player's turn begins
    # Of one mount.
    GUN_FAULTY = "gun-faulty"
    GUN_LOST = "gun-lost"
    GUNNER_DEAD = "gunner-dead"
    TURRET_JAMMED = "turret-jammed"
    ARM_HURT = "arm-hurt"


class Impact(Spec):
    strength: Annotated[int, Field(ge=1, le=10)] = 6
    damage: DiceField = Dice(plus=1)
    save_modifier: Annotated[int, Field(ge=-10, le=0)] = 0


class Blast(Impact):
    hits: DiceField = Dice(plus=1)
    radius: Inches = Field(0, description="From the hull. At 0 it hits only those beneath.")


class Result(Spec):
    """One row of a damage table."""

    faces: Faces = 1
    text: Name
    effects: tuple[Damage, ...] = ()
    occupants: Score | None = Field(None, description="Each one aboard dies on this score.")
    destroys: bool = False
    thrown: DiceField = Field(Dice(), description="Inches that the wreck goes, at random.")
    debris: DiceField = Field(Dice(), description="Inches to where the blast falls, at random.")
    blast: Blast | None = None
    then: Word | None = Field(None, description="A table to roll on as well.")


class DamageTable(Spec):
    source: Literal["sourced", "recalled", "suggested"]
    results: tuple[Result, ...]

    @model_validator(mode="after")
    def _covers_the_die(self) -> Self:
        if sum(result.faces for result in self.results) != 6:
            raise FieldError("the 'faces' of a table's results must add up to 6", "results")
        return self

    def result(self, face: int) -> Result:
        return [result for result in self.results for _ in range(result.faces)][face - 1]


class Location(Spec):
    name: Word
    faces: Faces = 1
    armour: tuple[Armour, Armour] = Field((0, 0), description="Front, and side or rear.")
    table: Word = "hull"


class Mounting(Spec):
    """Where one weapon is. The model's weapons go on its mounts in order."""

    name: Word
    arc: Annotated[float, Field(gt=0, le=360)] = 90
    bearing: Annotated[float, Field(ge=-180, le=180)] = 0
    linked: bool = False
    location: Word | None = Field(None, description="Where a hit must fall to damage it.")


class Datafax(Spec):
    motive: Literal["tracked", "wheeled", "skimmer", "walker", "platform"] = "wheeled"
    bike: bool = False
    speed: tuple[Inches, Inches, Inches] = Field((8, 16, 24), description="Slow, combat, fast.")
    ram: Impact = Impact()
    carries: Annotated[int, Field(ge=0, le=100)] = 0
    locations: tuple[Location, ...] = (Location(name="hull", faces=6, armour=(10, 10)),)
    mounts: tuple[Mounting, ...] = ()

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if sum(location.faces for location in self.locations) != 6:
            raise FieldError("the 'faces' of the locations must add up to 6", "locations")
        slow, combat, fast = self.speed
        if not 1 <= slow <= combat - 1 <= fast - 2:
            raise FieldError("each speed must be at least an inch more than the last", "speed")
        names = [location.name for location in self.locations]
        for index, mount in enumerate(self.mounts):
            if mount.location and mount.location not in names:
                raise FieldError(unknown("location", mount.location, names), "mounts", index)
            if mount.name in [other.name for other in self.mounts[:index]]:
                raise FieldError(f"the mount '{mount.name}' is repeated", "mounts", index)
        return self

    def __str__(self) -> str:
        """As a player reads it from the card."""
        kind = self.motive + " bike" * self.bike
        speeds = [f'speed {"/".join(f"{inches:g}" for inches in self.speed)}"'] * self.driven
        ram = f"ram S{self.ram.strength} (damage {self.ram.damage}, save {self.ram.save_modifier})"
        arcs = [f"{mount.name} {mount.arc:g}°{' (linked)' * mount.linked}" for mount in self.mounts]
        figures = [kind, *speeds, ram, *[f"carries {self.carries}"] * bool(self.carries)]
        return "; ".join(", ".join(part) for part in (figures, arcs) if part)

    @property
    def chart(self) -> list[tuple[str, ...]]:
        rows: list[tuple[str, ...]] = [("D6", "Location", "Front", "Side/rear")]
        lasts = accumulate(each.faces for each in self.locations)
        for last, each in zip(lasts, self.locations, strict=True):
            faces = f"{last - each.faces + 1}–{last}" if each.faces > 1 else f"{last}"
            rows.append((faces, each.name.capitalize(), *(str(n or "–") for n in each.armour)))
        return rows

    @property
    def driven(self) -> bool:
        """It moves by speed bands, and not as infantry do."""
        return self.motive not in ("walker", "platform")

    @property
    def has_gunners(self) -> bool:
        """Its guns are not fired by whoever steers it."""
        return self.driven and not self.bike

    @property
    def exposed(self) -> bool:
        return any(location.table == CREW for location in self.locations)


class VehicleCharts(Spec):
    damage: dict[Word, DamageTable]
    explosion: Blast  # of an unstable walker
    explodes_below: Score
    works_on: Score  # a faulty gun, a faltering walker or an erratic bike
    stumble: DiceField  # inches that a walker staggers or limps
    jammed_arc: Annotated[float, Field(gt=0, le=360)]
    skid_held_on: Score
    most_skids: Annotated[int, Field(ge=0, le=6)]
    hurt_leaving_on: Score
    hatch_room: Inches
    pop_up_heights: tuple[Inches, ...]

    @model_validator(mode="after")
    def _chains_end(self) -> Self:
        last = [name for name, t in self.damage.items() if not any(r.then for r in t.results)]
        for name, table in self.damage.items():
            for index, result in enumerate(table.results):
                if result.then and result.then not in last:
                    message = unknown("table that leads to no other:", result.then, last)
                    raise FieldError(message, "damage", name, "results", index, "then")
        return self

    def check(self, profile: str, datafax: Datafax) -> None:
        known = [*self.damage, CREW, PASSENGER]
        for index, location in enumerate(datafax.locations):
            if location.table not in known:
                where = ("profiles", profile, "vehicle", "locations", index, "table")
                raise FieldError(unknown("damage table", location.table, known), *where)
