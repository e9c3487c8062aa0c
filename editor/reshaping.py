"""Changing a piece's size, within the bounds that its kind declares, and a building's features."""

from functools import cache
from typing import Any

import numpy as np

from editor.motion import XY
from editor.rewriting import revised
from models.geometry import Floats, rotation
from models.heightfield import Heightfield
from models.terrain.architecture.plan import THICKNESS, Face, Feature
from models.terrain.architecture.storeyed import Storeyed
from models.terrain.imported import Imported
from models.terrain.piece import STOREY, Piece, Plot

CLIMB_ROOM = 1.5  # inches along a wall within which two ways up are the same one


@cache
def _schema(kind: type[Piece]) -> dict[str, Any]:
    return kind.model_json_schema()["properties"]


def bounded(piece: Piece, key: str, value: float, index: int | None = None) -> float:
    """The nearest value that a key, or one number of it, may have."""
    schema = _schema(type(piece))[key]
    schema = schema if index is None else schema["prefixItems"][index]
    return min(max(round(value, 3), schema["minimum"]), schema["maximum"])


def with_footprint(piece: Plot, size: XY) -> Plot:
    if isinstance(piece, Imported):
        return piece.scaled(float(np.hypot(*size) / np.hypot(*piece.footprint())))
    across, along = (bounded(piece, "size", inches, index) for index, inches in enumerate(size))
    return revised(piece, size=(across, along, *piece.size[2:]))


def _height_key(piece: Piece) -> str | None:
    keys = [key for key in ("floors", "storeys", "height") if key in type(piece).model_fields]
    return "size" if isinstance(piece, Plot) and len(piece.size) == 3 else next(iter(keys), None)


def height_of(piece: Piece) -> float | None:
    """In inches. None for a kind whose height is fixed."""
    if not (key := _height_key(piece)):
        return None
    value = getattr(piece, key)
    return value[2] if key == "size" else value if key == "height" else value * STOREY


def with_height(piece: Piece, inches: float) -> Piece:
    key = _height_key(piece)
    assert key
    if isinstance(piece, Imported):
        return piece.scaled(inches / piece.size[2])
    if isinstance(piece, Plot) and key == "size":
        return revised(piece, size=(*piece.size[:2], bounded(piece, key, inches, 2)))
    value = inches if key == "height" else round(inches / STOREY)
    return refitted(piece, revised(piece, **{key: bounded(piece, key, value)}))


def refitted(before: Piece, after: Piece) -> Piece:
    """New storeys of a building whose features are listed get the automatic ones.

    An imported mesh keeps its proportions.
    """
    if isinstance(before, Imported) and isinstance(after, Imported):
        factors = [
            new / old for old, new in zip(before.size, after.size, strict=True) if new != old
        ]
        return revised(after, size=before.scaled(factors[0]).size) if len(factors) == 1 else after
    if not (isinstance(before, Storeyed) and isinstance(after, Storeyed) and after.features):
        return after
    listed = {(each.floor, each.climbs) for each in after.features}
    new = [
        each
        for each in after.automatic_layout()
        if each.floor >= (before.levels() - 1 if each.climbs else before.floors)
        and (each.floor, each.climbs) not in listed
    ]
    return revised(after, features=(*after.features, *new)) if new else after


def feature_point(building: Storeyed, feature: Feature, ground: Heightfield) -> Floats:
    """Where it is on the table, half-way up its storey."""
    inset, z = THICKNESS * (3 if feature.climbs else 0.5), feature.floor * STOREY + 1.2
    local = Face.all(building.size)[feature.wall].point(feature.offset, inset, z)
    return local @ rotation(building.facing) + building.origin(ground)


def looks_towards(building: Storeyed, feature: Feature, direction: Floats) -> bool:
    """Whether a ray along `direction` would meet the outside of the feature's wall."""
    inward = Face.all(building.size)[feature.wall].axes[1] @ rotation(building.facing)
    return bool(np.dot(inward, direction) > 0)


def with_feature(building: Storeyed, feature: Feature) -> Storeyed:
    """It takes the place of those that it overlaps."""
    kept = [other for other in building.layout() if not _clash(other, feature)]
    return revised(building, features=(*kept, feature))


def without_feature(building: Storeyed, feature: Feature) -> Storeyed:
    return revised(building, features=[other for other in building.layout() if other != feature])


def _clash(one: Feature, other: Feature) -> bool:
    if (one.wall, one.floor, one.climbs) != (other.wall, other.floor, other.climbs):
        return False
    room = CLIMB_ROOM if one.climbs else (one.width + other.width) / 2 + 0.1
    return abs(one.offset - other.offset) < room * (3 if "stairs" in (one.kind, other.kind) else 1)
