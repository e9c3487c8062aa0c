"""What every terrain piece is given, and what it yields."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field

from models.geometry import Point, turn_between
from models.ground import Theme
from models.heightfield import Going, Heightfield
from models.imported.sculpture import Guise
from models.mesh import EMPTY, Mesh
from models.spec import Degrees, Name, Place, Seed, Spec

STOREY = 3.0
SEAM = 0.002  # how far a run overlaps the next, so that rounded positions leave no sight slit

Side = Annotated[float, Field(ge=1, le=48)]


class Cover(IntEnum):
    NONE = 0
    SOFT = 1
    HARD = 2


@dataclass(frozen=True)
class Area:
    """An upright oval or box that acts on whoever is in it: a wood, a marsh, a doorway."""

    centre: tuple[float, float]
    size: tuple[float, float]  # across, along the facing
    facing: float
    bottom: float
    top: float
    oval: bool = False
    cover: Cover = Cover.NONE  # for a model inside, from a firer outside
    going: Going = Going.OPEN  # of the ground beneath it
    obscures: bool = False  # sight fades with the depth crossed, as in a wood
    holes: tuple[tuple[float, float, float], ...] = ()  # discs cleared out of it: x, y and radius


@dataclass(frozen=True)
class Way:
    """The centre line of a way through or up, between two points where a model can stand."""

    kind: Literal["door", "stairs", "ladder"]
    foot: Point
    top: Point


@dataclass(frozen=True, eq=False)
class Shape:
    """A built piece, in table coordinates.

    `solid` is drawn, blocks sight and is stood on. It is closed, with no faces inside it.
    `ornament` is only drawn, so it stays too small to hide behind, or lies in an obscuring area.
    """

    solid: Mesh = EMPTY
    ornament: Mesh = EMPTY
    cover: Cover = Cover.HARD  # what the solid gives to a model that it partly hides
    areas: tuple[Area, ...] = ()
    ways: tuple[Way, ...] = ()
    floors: tuple[float, ...] = ()  # the height of each storey that can be walked, lowest first
    guise: Guise | None = None  # the imported mesh that the solid was made from

    @property
    def is_wooded(self) -> bool:
        return any(area.obscures for area in self.areas)

    @property
    def lies_flat(self) -> bool:
        """As a river or a marsh does."""
        return not len(self.solid.faces) and not self.is_wooded


class Piece(Spec):
    """The parameters of one piece. With a z in `at` it stands there, stacked on another."""

    kind: str
    id: Name | None = Field(None, description="A name by which rules and reports refer to it.")
    at: Place = Field(description="Its centre. A third number stacks it at that height.")
    facing: Degrees = Field(0, description="Degrees clockwise from +y.")
    seed: Seed = Field(0, description="Picks one of many variations.")
    group: Name | None = Field(None, description="Pieces of one group are selected together.")
    locked: bool = Field(False, description="Keeps it from being moved in the editor.")
    hidden: bool = Field(False, description="Hides it in the editor only.")

    @property
    def stem(self) -> str:
        """What its id is numbered from, if it is given none."""
        return self.kind

    def origin(self, ground: Heightfield) -> Point:
        """Its centre, at the height that it stands at."""
        x, y, *stacked = self.at
        return x, y, stacked[0] if stacked else float(ground.height_at(np.array([x, y])))

    def footprint(self) -> tuple[float, float]:
        """Inches across and along the facing, without building it. Trim may stand out a little."""
        raise NotImplementedError

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        """The piece as it sits on this ground. The theme changes paint and ornament only."""
        raise NotImplementedError


class Plot(Piece):
    """A piece whose `size` starts with its footprint."""

    size: tuple[float, ...]

    def footprint(self) -> tuple[float, float]:
        return self.size[0], self.size[1]


class Run(Piece):
    """A line-like piece. It runs across its facing and joins others end to end."""

    length: float = Field(6, ge=0.25, le=240, description="Inches from end to end.")

    def breadth(self) -> float:
        """Inches along the facing."""
        raise NotImplementedError

    def footprint(self) -> tuple[float, float]:
        return self.length, self.breadth()

    def mitred(self, left: float | None, right: float | None) -> Self:
        """Shaped to meet runs that turn so many degrees to its front. Most kinds need nothing."""
        return self

    def along(self, points: Sequence[tuple[float, float]]) -> list[Self]:
        """Runs like this one from each point to the next, joined, facing the left of the line."""
        legs = list(pairwise(points))
        facings = [math.degrees(math.atan2(a[1] - b[1], b[0] - a[0])) for a, b in legs]
        turns = [round(turn_between(after, before), 3) for before, after in pairwise(facings)]
        bends = [None, *turns, None]
        return [
            self.but(
                id=None,
                at=(round((a[0] + b[0]) / 2, 3), round((a[1] + b[1]) / 2, 3), *self.at[2:]),
                facing=round(facings[index] % 360, 3),
                length=round(math.dist(a, b), 3),
            ).mitred(*bends[index : index + 2])
            for index, (a, b) in enumerate(legs)
        ]
