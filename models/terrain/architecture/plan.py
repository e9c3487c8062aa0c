"""The ground plan of a storeyed piece: four walls, and the features set along them."""

from dataclasses import dataclass
from typing import Literal, Self, get_args

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from models.geometry import Floats
from models.spec import Spec
from models.terrain.craft.forms import Form, stations, vectors

WallName = Literal["front", "back", "left", "right"]
FeatureKind = Literal["window", "door", "stairs", "ladder"]

THICKNESS = 0.3
FLOOR_THICKNESS = 0.2
BAY = 2.2  # the widest spacing of windows
WINDOW_WIDTH, DOOR_WIDTH = 0.76, 1.64

# Each wall's direction of increasing offset, and its inward direction.
_AXES = {
    "front": ((1, 0, 0), (0, -1, 0)),
    "back": ((1, 0, 0), (0, 1, 0)),
    "left": ((0, 1, 0), (1, 0, 0)),
    "right": ((0, 1, 0), (-1, 0, 0)),
}


def opposite(wall: WallName, offset: float) -> dict[str, object]:
    """The `wall` and `offset` of a place on a wall, once left and right are swapped."""
    if wall in ("left", "right"):
        return {"wall": "left" if wall == "right" else "right"}
    return {"offset": 0 - offset}


class Feature(Spec):
    """A window or door in a wall, or stairs or a ladder against its inner face."""

    kind: FeatureKind
    wall: WallName = Field(description="The front wall is the one the piece faces with.")
    floor: int = Field(0, ge=0, le=5, description="0 is the ground. A way up starts here.")
    offset: float = Field(
        0, ge=-24, le=24, description="Inches from the wall's middle, to the right or the front."
    )
    reverse: bool = Field(False, description="Climb towards the back or the right instead.")

    @property
    def climbs(self) -> bool:
        return self.kind in ("stairs", "ladder")

    def flipped(self) -> Self:
        turned = self.climbs and self.wall in ("front", "back")
        return self.but(**opposite(self.wall, self.offset), reverse=self.reverse != turned)

    @property
    def width(self) -> float:
        """Of the hole that a window or door makes."""
        return DOOR_WIDTH if self.kind == "door" else WINDOW_WIDTH


@dataclass(frozen=True)
class Face:
    """One wall's own frame: offset along it, inset from its outer face, and height."""

    name: WallName
    length: float
    distance: float  # from the piece's centre to the outer face

    @classmethod
    def all(cls, size: tuple[float, float]) -> dict[WallName, "Face"]:
        across, along = size
        spans = [(across, along / 2)] * 2 + [(along, across / 2)] * 2
        return {
            name: cls(name, *span) for name, span in zip(get_args(WallName), spans, strict=True)
        }

    @property
    def is_side(self) -> bool:
        return self.name in ("left", "right")

    @property
    def axes(self) -> Floats:
        return np.array([*_AXES[self.name], (0, 0, 1)], float)

    @property
    def origin(self) -> Floats:
        return -self.distance * np.array(_AXES[self.name][1], float)

    @property
    def inner_half(self) -> float:
        """The offset of the corners, inside."""
        return self.length / 2 - THICKNESS

    def point(self, offset: ArrayLike, inset: ArrayLike, z: ArrayLike = 0.0) -> Floats:
        return vectors(offset, inset, z) @ self.axes + self.origin

    def locate(self, point: Floats) -> tuple[float, float]:
        """The offset and inset of a point in the piece's frame."""
        offset, inset, _ = self.axes @ (point - self.origin)
        return float(offset), float(inset)

    def place(self, form: Form) -> Form:
        """From this frame to the piece's."""
        return form.mapped(self.axes).moved(self.origin)

    def bays(self) -> Floats:
        """The offsets between which windows go, and at which buttresses stand."""
        return stations(self.length - THICKNESS, BAY)

    def fit(self, opening: Feature) -> float:
        """An opening's offset, moved clear of the corners."""
        limit = max(self.inner_half - opening.width / 2 - 0.05, 0)
        return min(max(opening.offset, -limit), limit)
