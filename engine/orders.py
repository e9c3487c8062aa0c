"""What a player can answer. An order is an intention; events are its result."""

from typing import Literal

from msgspec import Struct

from models.geometry import Point

FireGroup = Literal["all", "troopers", "specialists"]


class IllegalOrder(Exception):
    """Its message is the reason, in a player's words."""


class Order(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Pass(Order, frozen=True):
    """Do nothing, or nothing more in this phase."""


class Choose(Order, frozen=True):
    option: str


class Deploy(Order, frozen=True):
    unit: str
    places: tuple[Point, ...]  # one for each model, in order
    facing: float


class Declare(Order, frozen=True):
    unit: str
    intention: str
    target: str | None = None
    at: Point | None = None


class Move(Order, frozen=True):
    """Models without a path stay where they are. Those without a facing face the nearest enemy."""

    unit: str
    pace: str
    paths: dict[str, tuple[Point, ...]] = {}  # each starts where its model stands
    facings: dict[str, float] = {}


class Shoot(Order, frozen=True):
    """With a `weapon`, only its bearers fire. Otherwise each model fires its best gun."""

    unit: str
    target: str | None
    group: FireGroup = "all"
    weapon: str | None = None
    at: Point | None = None  # a point, in place of a target


AnyOrder = Pass | Choose | Deploy | Declare | Move | Shoot
