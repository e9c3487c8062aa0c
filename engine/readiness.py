"""What a rule set tells the AI that offers and odds cannot, and what the AI answers."""

from dataclasses import dataclass

from engine.dice import Check
from engine.events import Event
from engine.orders import Order
from engine.table.walking import Gait


@dataclass(frozen=True)
class Nerve:
    """When losses make a unit test, and what comes of that. By default it never runs."""

    share: float = 1  # of its models, lost within one turn
    leadership: int = 12  # to equal or roll under, on 2D6
    mustered: int = 0  # its models as this turn began, or none once it has tested in it
    if_beaten: bool = False  # in combat it tests for losing a round, however few have fallen

    @property
    def fails(self) -> float:
        return Check(self.leadership + 1, dice=2).chance


@dataclass(frozen=True)
class Readiness:
    """What any player can tell of a unit on the table. Distances are inches over open ground."""

    walk: float = 4  # in a turn in which it also shoots
    hurry: float = 8  # in a whole turn in which it does not
    charge: float = 8  # the widest gap that it can expect to close into combat in one turn
    spare: float = 0  # that it could yet go in this turn, after its walk, by holding its fire
    room: float = 0  # from the enemy, within which it goes no faster than a walk
    hull: Gait | None = None  # of one that is driven, and must go round what is in its way
    walked: tuple[Event, ...] = ()  # the marks that its models would bear after a walk
    spent: bool = False  # it has had its go in this game turn
    may_shoot: bool = True  # its chance to shoot in this turn is still to come
    non_scoring: bool = False  # it can hold no objective, though it has not lost its nerve
    halted: bool = False  # it will not advance until it has rallied, which it does in cover
    engaged: bool = False
    watching: bool = False  # it waits to fire on whoever moves
    hidden: bool = False  # it cannot be shot at unless it shoots first
    may_hide: bool = False  # it could be hidden, were it all in cover
    nerve: Nerve = Nerve()


@dataclass(frozen=True)
class Advice:
    order: Order
    reason: str = ""  # one line, in a player's words
