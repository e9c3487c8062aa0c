"""Blast markers, flame templates, and the clouds that some of them leave."""

from typing import Literal

from msgspec import Struct

from models.geometry import Point

CloudKind = Literal[
    "smoke", "plasma", "gate", "fire", "warp light",
    "blind", "choke", "rad", "stasis", "tanglefoot", "toxin", "vortex",
]  # fmt: skip


class Template(Struct, frozen=True, omit_defaults=True):
    """A blast centred on `at`, or with a `length` a teardrop whose point is there."""

    at: Point
    radius: float  # of the blast, or of the teardrop's round end
    length: float = 0.0
    facing: float = 0.0


class Cloud(Struct, frozen=True):
    """A dome of gas or force that stays on the table."""

    kind: CloudKind
    at: Point
    radius: float
    weapon: str
    fading: bool = False  # it goes at the end of this player's turn
    spread: tuple[Point, ...] = ()  # on a deck, the squares that it fills
    blinds: tuple[str, ...] | None = None  # the profiles and models that it blinds; None for all
    halo: float = 0.0  # the radius of a weaker field round it
    secret_of: int | None = None  # the one side that knows its radius. Others are shown none.
    by: str = ""  # the unit that left it
