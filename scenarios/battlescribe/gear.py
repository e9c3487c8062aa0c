"""A model of a list and what it carries, before either is turned into our profiles."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from scenarios.battlescribe.selections import Card

_LEADERS = re.compile(r"character|sergeant|\bnob\b|boss|exarch|champion|captain|leader|kaptin")


class Slot(Enum):
    GUN = auto()
    BIG_GUN = auto()  # a special or heavy weapon
    SIDE_ARM = auto()  # a pistol or a blade
    EXTRA = auto()  # grenades, armour and the like


@dataclass(frozen=True)
class Gear:
    """One thing that a model can be given."""

    name: str
    number: int = 1
    points: float = 0
    slot: Slot = Slot.EXTRA
    weapons: tuple[str, ...] = ()  # our ids
    cards: tuple[Card, ...] = ()  # those that are not weapons
    rules: tuple[str, ...] = ()

    @property
    def is_gun(self) -> bool:
        return self.slot in (Slot.GUN, Slot.BIG_GUN)


@dataclass(eq=False)
class Figure:
    body: Card
    crew: Card | None = None  # a vehicle's rider or driver
    gear: list[Gear] = field(default_factory=list)
    points: int = 0
    most: int = 0  # of its like that a catalogue allows in the unit
    escorts: bool = False  # a vehicle that was chosen as part of a squad
    follows: bool = False  # one of several, and not their chief

    @property
    def leads(self) -> bool:
        body = self.crew or self.body
        return bool(_LEADERS.search(f"{body.name} {body['unittype']}".lower()))

    def holds(self, *slots: Slot) -> bool:
        return any(item.slot in slots for item in self.gear)
