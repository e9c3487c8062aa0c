"""The schema of the armoury's charts. A chart lists one result for each face of its die."""

from typing import Annotated, Literal, TypeVar

from pydantic import Field

from engine.dice import Dice, DiceField, Need
from models.spec import Name, Spec

Protection = Literal[
    "sealed", "terminator", "protected", "unprotected", "tyranid", "daemon", "robot"
]
"""The row that a troop reads on the grenade charts."""

Gas = Literal["choke", "hallucinogen", "scare", "toxin", "virus"]
Lingering = Literal[
    "blind", "choke", "plasma", "rad", "smoke", "stasis", "tanglefoot", "toxin", "vortex"
]
Fate = Literal[
    "fades", "stays", "thins", "halves", "drifts", "swells", "shrinks", "goes",
    "grows", "splits", "implodes",
]  # fmt: skip
Glare = Literal["unharmed", "dazzled", "blinded"]
Delusion = Literal[
    "tentacles", "slowed", "spiders", "lurker", "deserter",
    "flying", "surrounded", "betrayed", "weeping", "laughing",
]  # fmt: skip
Glitch = Literal["nothing", "seizure", "rampage"]
Distortion = Literal["destroyed", "displaced", "moved"]
Displacement = Literal["edge", "far", "farther", "inverted", "aloft", "buried"]
Launch = Literal["explodes", "nearest", "farthest", "ahead", "wanders", "singly"]
Escape = Literal["stuck", "held", "gun freed", "free"]

Result = TypeVar("Result")
Chart = Annotated[tuple[Result, ...], Field(min_length=2, max_length=20)]
Score = Annotated[Need, Field(ge=1, le=7)]
Inches = Annotated[float, Field(ge=0, le=240)]
Bands = Annotated[tuple[tuple[Inches, Result], ...], Field(min_length=1)]
"""Each band's upper end, which belongs to it, and its result. The last has no end."""


def in_band(bands: tuple[tuple[float, Result], ...], value: float) -> Result:
    return next((result for most, result in bands if value <= most), bands[-1][1])


class Payload(Spec):
    """What a marker leaves on the table."""

    cloud: Lingering
    fates: Chart[Fate] | None = Field(
        None, description="Rolled on as each player's turn starts. Without it, it stays for good."
    )


class Hit(Spec):
    strength: Annotated[int, Field(ge=1, le=10)] = 3
    damage: DiceField = Dice(plus=1)
    save_modifier: Annotated[int, Field(ge=-12, le=0)] = 0


class Burst(Hit):
    name: Name = "blast"
    radius: DiceField = Dice(plus=1)
    crater: bool = False


class Webs(Spec):
    break_free: Annotated[int, Field(ge=1, le=20, description="On a D6 plus Strength.")]
    solvent_reach: Inches
    holds_vehicle: Bands[Score] = Field(description="By the inches of its latest move.")
    vehicle_escape: Chart[Escape]


class Beamer(Spec):
    to_hit: Bands[Annotated[int, Field(ge=-10, le=10)]] = Field(description="By Movement.")
    radius: Bands[Inches] = Field(description="By range.")
    penetration: Bands[DiceField] = Field(description="By armour.")
    locations: DiceField
    wounds_on: Score


class Cyclone(Spec):
    missiles: Annotated[int, Field(ge=1, le=24)]
    radius_a_missile: Inches
    goes_off_on: Annotated[Need, Field(ge=2, le=13, description="On 2D6, when its bearer is hit.")]
    catastrophe: Chart[Launch]


class Distort(Spec):
    test: Chart[Distortion]
    displacement: Chart[Displacement]
    distances: dict[Distortion | Displacement, DiceField]
    dropped: Hit
    buried: Burst


class Mole(Spec):
    accuracy: Chart[Burst | Literal["off target"]]
    strays: DiceField
    drives_out_on: Score
    tracks_out_on: Score


class Armoury(Spec):
    gases: dict[Gas, dict[Protection, Score]] = Field(
        description="The score on which each gas affects each kind of troop. The rest are immune."
    )
    virus_spreads_on: Score
    smoke_blinds: tuple[Protection, ...]
    needles_spare: tuple[Protection, ...]
    flash: dict[Protection, Chart[Glare]]
    delusions: Chart[Delusion]
    haywire: Chart[Glitch]
    tanglefoot: Chart[Annotated[float, Field(ge=-180, le=180)] | Literal["free"]] = Field(
        description="Degrees that a vehicle slews to its right as it leaves the field."
    )
    psyk_out_wounds_on: Score = Field(description="A psyker or a daemon, with no save.")
    rad_strength: tuple[DiceField, ...]
    rad_radius: DiceField
    stasis_halo: Inches
    vortex_implosion: Inches
    fires_when_crushed_on: Score
    hellfire_wounds_on: Score
    hellfire_splash_on: Score
    splash: Burst = Field(description="Of a deathspitter's maggot.")
    shrieker_burst: Burst
    webs: Webs
    beamer: Beamer
    cyclone: Cyclone
    distort: Distort
    mole: Mole
