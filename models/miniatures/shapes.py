"""The shapes that the kit's files are written in. A part is a list of them, in millimetres."""

from abc import abstractmethod
from dataclasses import replace
from functools import lru_cache
from typing import Annotated

import numpy as np
from pydantic import AfterValidator, Discriminator, Field, PositiveFloat, PositiveInt, Tag

from models.geometry import Point, cross, lengths, unit
from models.miniatures import solids
from models.miniatures.clay import MIRROR, NOTHING, ZERO, Clay, frame, lump
from models.miniatures.paint import PAINTS, PaintName
from models.miniatures.shelf import Shelf
from models.miniatures.solids import CUTS, Cut, Solid
from models.spec import Spec

# Each shape darkens towards its lower end, as a wash does when it settles.
SETTLING = 0.6
SETTLES_FROM = 2  # millimetres tall

Size = tuple[PositiveFloat, PositiveFloat, PositiveFloat]
Outline = Annotated[tuple[tuple[float, float], ...], Field(min_length=2)]
Sides = Annotated[int, Field(ge=3)] | None


class Placed(Spec):
    at: Point = ZERO
    turn: Point = ZERO
    scale: PositiveFloat | Size = 1.0
    mirror: bool = False  # adds a copy on the left
    repeat: PositiveInt = 1
    step: Point = ZERO  # from one repeat to the next

    def place(self, clay: Clay) -> Clay:
        if (self.at, self.turn, self.scale) != (ZERO, ZERO, 1):
            clay = clay.placed(frame(self.at, self.turn, self.scale))
        steps = (frame(np.multiply(self.step, count)) for count in range(1, self.repeat))
        row = lump([clay, *map(clay.placed, steps)])
        return lump([row, row.placed(MIRROR)]) if self.mirror else row


class Primitive(Placed):
    paint: PaintName = "primary"
    keep: PositiveFloat = 1  # above 1, it outlasts bigger shapes as detail is lost

    @abstractmethod
    def solid(self, cut: Cut) -> Solid: ...

    def clay(self, detail: int) -> Clay:
        vertices, normals, faces, relief = self.solid(CUTS[detail])
        low, high = vertices.min(0), vertices.max(0)
        centre = (low + high) / 2
        if high[2] - low[2] > SETTLES_FROM:
            relief = relief + ((vertices[:, 2] - low[2]) / (high[2] - low[2]) - 0.7) * SETTLING
        a, b, c = (vertices - centre)[faces.T]
        doubled_areas = cross(b - a, c - a)
        volume = abs((doubled_areas * a).sum()) / 6
        mass = np.array([[*centre, (volume * 3 / (4 * np.pi)) ** (1 / 3)]])
        paints = np.full(len(vertices), PAINTS.names().index(self.paint))
        prominence = np.full(len(faces), lengths(doubled_areas).sum() / 2 * self.keep)
        return self.place(Clay(vertices, normals, faces, relief, paints, prominence, mass))


class Box(Primitive):
    box: Size
    taper: tuple[PositiveFloat, PositiveFloat] = (1, 1)
    lean: float = 0
    bevel: float | None = None

    def solid(self, cut: Cut) -> Solid:
        solid = solids.box(self.box, self.taper, self.lean, self.bevel, cut)
        return solids.softened(solid) if PAINTS[self.paint].soft else solid


class Ball(Primitive):
    ball: PositiveFloat | Size  # radii

    def solid(self, cut: Cut) -> Solid:
        radii = np.ones(3) * self.ball
        sphere = solids.sphere(max(4, solids.side_count(radii.mean(), cut)))
        return sphere._replace(
            vertices=sphere.vertices * radii, normals=unit(sphere.normals / radii)
        )


class Lathe(Primitive):
    lathe: Outline
    sides: Sides = None

    def solid(self, cut: Cut) -> Solid:
        return solids.lathe(np.array(self.lathe), self.sides, cut)


class Tube(Primitive):
    tube: Annotated[tuple[tuple[float, float, float, float], ...], Field(min_length=2)]
    sides: Sides = None

    def solid(self, cut: Cut) -> Solid:
        return solids.tube(np.array(self.tube), self.sides, cut)


class Plate(Primitive):
    plate: Annotated[Outline, Field(min_length=3)]
    thick: PositiveFloat = 1
    bevel: float | None = None

    def solid(self, cut: Cut) -> Solid:
        return solids.plate(np.array(self.plate), self.thick, self.bevel, cut)


class Badge(Placed):
    """A place for the side's emblem, this wide and facing +x."""

    emblem: PositiveFloat

    def clay(self, detail: int) -> Clay:
        return self.place(replace(NOTHING, badges=frame(scale=self.emblem / 2)[None]))


class Fitting(Placed):
    """A shared part from fittings.yaml."""

    fitting: Annotated[str, AfterValidator(lambda name: FITTINGS.check(name))]

    def clay(self, detail: int) -> Clay:
        return self.place(sculpt_part(FITTINGS[self.fitting], detail))


def _kind(shape: object) -> str | None:
    return next(iter(shape), None) if isinstance(shape, dict) else None


Shape = Annotated[
    Annotated[Box, Tag("box")]
    | Annotated[Ball, Tag("ball")]
    | Annotated[Lathe, Tag("lathe")]
    | Annotated[Tube, Tag("tube")]
    | Annotated[Plate, Tag("plate")]
    | Annotated[Badge, Tag("emblem")]
    | Annotated[Fitting, Tag("fitting")],
    Discriminator(_kind),
]
"""A shape's first key says which kind it is."""

Part = tuple[Shape, ...]
FITTINGS: Shelf[Part] = Shelf("fitting", "fittings.yaml", Part)


@lru_cache(maxsize=1024)
def sculpt_part(part: Part, detail: int) -> Clay:
    return lump(shape.clay(detail) for shape in part)
