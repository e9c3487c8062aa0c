"""The plain values that Waffle's core and its extensions pass to each other."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from engine.dice import ONE, Dice
from engine.frozen import Frozen
from engine.rules.waffle.codex import Weapon
from engine.table.bodies import Body
from models.geometry import Point

NO_SAVE = 7


class Step(StrEnum):
    """The parts of an activation, in order. Each is the state's phase while it lasts."""

    MOVEMENT = "movement"
    PSYCHIC = "psychic"
    SHOOTING = "shooting"
    ASSAULT = "assault"


class Act(Enum):
    """What an extension may forbid a unit."""

    DEPLOY = auto()  # and so it begins in reserve
    MOVE = auto()  # on foot, falling back included
    RUN = auto()
    SHOOT = auto()
    CHARGE = auto()
    BE_CHARGED = auto()
    BE_LOCKED = auto()
    REACT = auto()  # to shooting, or to a charge
    FOLLOW = auto()  # pile in, sweep or consolidate
    SCORE = auto()
    JINK = auto()


class Occasion(StrEnum):
    SHOOTING = "shooting"
    SUPPRESSION = "suppressive fire"
    RETURN_FIRE = "return fire"
    OVERWATCH = "overwatch"
    FIERY_CHARGE = "fiery charge"
    WITCHFIRE = "witchfire"

    @property
    def is_reaction(self) -> bool:
        return self in (Occasion.RETURN_FIRE, Occasion.OVERWATCH)


@dataclass(eq=False, slots=True)
class Gun:
    """One weapon, ready to fire from one place. Of those in one `slot`, only the best fires."""

    model: str  # who fires it; empty if nobody does
    id: str
    weapon: Weapon
    skill: int  # before any halving
    slot: str
    at: Point  # range and sight are measured as if from this body, standing here
    body: Body
    most: int = 99  # of its model's slots that may fire at once
    snap: bool = False  # besides any reason that the weapon or the occasion gives
    moved: bool = False  # and its firer is not Relentless
    arc: tuple[float, float] | None = None  # a facing, and the degrees that it covers
    carrier: str = ""  # a model that does not block its sight, nor suffer its template


class Blow(Frozen, frozen=True):
    """One hit, before it is known on whom."""

    strength: int
    ap: int | None = None
    traits: frozenset[str] = frozenset()  # of the weapon and its user
    weapon_kind: str = ""
    melee: bool = False
    area: bool = False  # from a blast or a template
    close: bool = False  # at half range or less
    haywire: tuple[int, int] | None = None
    poisoned: int | None = None
    origin: Point | None = None  # where it comes from
    six_to_hit: bool = False
    damage: Dice = ONE
    unstoppable: bool = False  # no save of any kind is allowed

    @classmethod
    def of(cls, weapon: Weapon, user_strength: int = 1, **changes: Any) -> "Blow":
        own: dict[str, Any] = {
            "strength": weapon.strength_for(user_strength),
            "ap": weapon.ap,
            "traits": weapon.traits,
            "weapon_kind": weapon.kind,
            "area": bool(weapon.blast or weapon.template),
            "haywire": weapon.haywire,
            "poisoned": weapon.poisoned,
        }
        return cls(**own | changes)


class Cover(NamedTuple):
    save: int = NO_SAVE  # with every bonus
    piece: str | None = None  # the id of the terrain that gives it


NO_COVER = Cover()
