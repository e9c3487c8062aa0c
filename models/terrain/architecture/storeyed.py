"""The base of pieces with four walls and floors that models move between."""

from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field

from models.geometry import Floats, Point, rotation
from models.heightfield import Heightfield
from models.terrain.architecture.breaches import Breaches
from models.terrain.architecture.climbs import STAIR_RUN, STAIRS_NEED, Climb
from models.terrain.architecture.plan import (
    DOOR_WIDTH,
    FLOOR_THICKNESS,
    THICKNESS,
    Face,
    Feature,
    FeatureKind,
    WallName,
)
from models.terrain.craft.forms import between, vectors
from models.terrain.piece import STOREY, Plot

Frontage = Annotated[float, Field(ge=3, le=36)]


class Storeyed(Plot):
    """Lays out windows, doors and ways up, unless `features` lists them."""

    size: tuple[Frontage, Frontage] = Field((6, 6), description="Inches across and along.")
    floors: int = Field(
        2, ge=1, le=4, description="Storeys of 3 inches, the ground floor included."
    )
    damage: float = Field(0, ge=0, le=1, description="From whole (0) to shattered (1).")
    access: Literal["auto", "stairs", "ladders"] = Field(
        "auto", description="The ways up. Stairs need a wall 6 inches long."
    )
    features: Annotated[tuple[Feature, ...], Field(max_length=400)] | None = Field(
        None, description="Windows, doors, stairs and ladders, in place of the automatic ones."
    )
    breaches: Breaches = ()
    mirrored: bool = Field(
        False, description="Swaps left and right in the automatic layout, and in a ruin's collapse."
    )

    def flipped(self) -> Self:
        """Its mirror image, in the same place."""
        changes: dict[str, object] = {"mirrored": not self.mirrored}
        for key, parts in (("features", self.features), ("breaches", self.breaches)):
            if parts:
                changes[key] = [each.flipped() for each in parts]
        return self.but(**changes)

    def levels(self) -> int:
        """How many heights there are to stand at, the ground and any flat roof included."""
        return self.floors

    def layout(self) -> tuple[Feature, ...]:
        """The features in force: those listed, or else the automatic ones."""
        return self.automatic_layout() if self.features is None else self.features

    def automatic_layout(self) -> tuple[Feature, ...]:
        """The features that it has when none are listed. Listing these changes nothing."""
        faces = Face.all(self.size)
        features = [self._way_up(floor) for floor in range(self.levels() - 1)]
        climbs = [Climb.of(feature, faces[feature.wall]) for feature in features]
        for face in faces.values():
            doors = self._doors(face, climbs)
            features += doors
            for floor in range(self.floors):
                features += [
                    Feature(kind="window", wall=face.name, floor=floor, offset=round(offset, 3))
                    for offset in between(face.bays()).tolist()
                    if floor or all(abs(offset - door.offset) > 1.5 for door in doors)
                ]
        return tuple(each.flipped() if self.mirrored else each for each in features)

    def feature_at(self, kind: FeatureKind, point: Point, ground: Heightfield) -> Feature:
        """The feature that a click at this point on the table would add, on the nearest wall."""
        local = rotation(self.facing) @ np.subtract(point, self.origin(ground))
        face = min(Face.all(self.size).values(), key=lambda face: abs(face.locate(local)[1]))
        highest = self.levels() - 2 if kind in ("stairs", "ladder") else self.floors - 1
        floor = max(min(int((local[2] + FLOOR_THICKNESS / 2) // STOREY), highest), 0)
        offset = min(max(face.locate(local)[0], -face.inner_half), face.inner_half)
        return Feature(kind=kind, wall=face.name, floor=floor, offset=round(offset, 2))

    def _way_up(self, floor: int) -> Feature:
        """Every way up ends in the front left corner, which is the last part of a ruin to fall."""
        across, along = self.size
        wall: WallName
        if self.access != "ladders" and max(self.size) >= STAIRS_NEED:
            wall = "left" if along >= STAIRS_NEED else "front"
            kind: FeatureKind = "stairs"
            from_corner = 1.6 + STAIR_RUN / 2
        else:  # alternating walls keep each ladder's foot out of the hatch below
            wall = "front" if floor % 2 else "left"
            kind, from_corner = "ladder", 1.8
        offset = along / 2 - from_corner if wall == "left" else from_corner - across / 2
        return Feature(kind=kind, wall=wall, floor=floor, offset=round(offset, 3))

    def _doors(self, face: Face, climbs: list[Climb]) -> list[Feature]:
        """One door at the front and one at the back, in the most central bay that is free."""
        if face.is_side:
            return []
        blocking = [each for each in climbs if each.stairs and not each.floor]
        for offset in sorted(between(face.bays()).tolist(), key=lambda x: abs(x - 0.01)):
            door = Feature(kind="door", wall=face.name, offset=round(offset, 3))
            half = DOOR_WIDTH / 2
            if not any(each.face == face and each.passes(offset, half) for each in blocking):
                return [door]
        return []

    def _climbs(self, layout: tuple[Feature, ...]) -> list[Climb]:
        faces = Face.all(self.size)
        return [
            Climb.of(feature, faces[feature.wall])
            for feature in layout
            if feature.climbs and feature.floor < self.levels() - 1
        ]

    def _openings(self, layout: tuple[Feature, ...], face: Face) -> list[Feature]:
        return [
            feature
            for feature in layout
            if not feature.climbs and feature.wall == face.name and feature.floor < self.floors
        ]

    def _heights(self) -> list[float]:
        return [level * STOREY for level in range(self.levels())]

    def _corners(self) -> Floats:
        """Where the walls' centre lines meet: front left, front right, back right, back left."""
        x, y = ((side - THICKNESS) / 2 for side in self.size)
        return vectors([-x, x, x, -x], [y, y, -y, -y])
