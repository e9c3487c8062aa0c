"""An imported mesh as a scenario holds it: a coarse, closed solid, and the key to its likeness."""

import base64
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any

import numpy as np
from pydantic import Field, field_validator

from models.geometry import Floats, Ints
from models.spec import MAX_TABLE_SIDE, Degrees, FieldError, Name, Spec, unknown

MOST_TRIANGLES = 48_000
LEAST_SIDE = 0.01
STEPS = 4094  # that a corner can take along each side of the box; even, so one is the middle
CENTRED = np.array([0.5, 0.5, 0])
_MOST_BYTES = 8 + MOST_TRIANGLES * (3 * 6 + 6 + 3)
_MOST_PACKING = 5  # bytes for each character. A real solid has under 2.

Extent = Annotated[float, Field(ge=LEAST_SIDE, le=MAX_TABLE_SIDE)]
Size = tuple[Extent, Extent, Extent]


@dataclass(frozen=True, eq=False)
class Solid:
    """In a box of side 1, which is centred on the origin and stands on z = 0."""

    points: Floats
    faces: Ints
    colours: Floats | None  # for each face, where the mesh has any

    def packed(self) -> str:
        corners = np.rint((self.points + CENTRED).clip(0, 1) * STEPS).astype("<u2")
        parts = [np.array([len(corners), len(self.faces)], "<u4"), corners.T]
        parts.append(self.faces.astype("<u2"))
        if self.colours is not None:
            parts.append(np.rint(self.colours * 255).astype(np.uint8))
        return base64.b64encode(zlib.compress(b"".join(p.tobytes() for p in parts), 9)).decode()


@lru_cache(maxsize=512)
def unpack_solid(text: str) -> Solid:
    """Raises `ValueError`."""
    try:
        unpacker = zlib.decompressobj()
        most = min(_MOST_BYTES, _MOST_PACKING * len(text))
        data = unpacker.decompress(base64.b64decode(text), most + 1)
        corners, count = np.frombuffer(data, "<u4", 2).tolist()
        points = np.frombuffer(data, "<u2", 3 * corners, 8).reshape(3, -1).T
        faces = np.frombuffer(data, "<u2", 3 * count, 8 + 6 * corners).reshape(-1, 3)
        paint = np.frombuffer(data[8 + 6 * (corners + count) :], np.uint8)
        colours = paint.reshape(count, 3) / 255 if len(paint) else None
        sound = unpacker.eof and count <= MOST_TRIANGLES and corners <= 3 * count
        sound = sound and faces.max() < corners and points.max() <= STEPS
    except (ValueError, zlib.error):
        sound = False
    if not sound:
        raise ValueError("the solid of an imported mesh is damaged; import the mesh again")
    return Solid(points / STEPS - CENTRED, faces.astype(int), colours)


class Sculpture(Spec):
    """An imported mesh."""

    name: Name
    size: Size = Field(description="Inches across, along and up, as it was imported.")
    likeness: Annotated[str, Field(pattern="^[0-9a-f]{32}$")] | None = Field(
        None, description="The digest of the detailed mesh, which is drawn where it is to hand."
    )
    solid: str = Field(repr=False, description="The coarse solid, as `import` packs it.")

    @field_validator("solid")
    @classmethod
    def _unpacks(cls, text: str) -> str:
        unpack_solid(text)
        return text

    @property
    def triangles(self) -> int:
        return len(unpack_solid(self.solid).faces)


class Figurine(Spec):
    """An imported mesh that stands for a troop. The rules still use the profile's size."""

    mesh: Sculpture
    height: Extent | None = Field(None, description="Inches. When absent, as it was imported.")
    facing: Degrees = Field(180, description="Degrees that turn it to face its front.")

    @property
    def inches_tall(self) -> float:
        return self.height or self.mesh.size[2]

    @property
    def scale(self) -> float:
        return self.inches_tall / self.mesh.size[2]


@dataclass(frozen=True, eq=False)
class Guise:
    """Where a sculpture is drawn, in place of a shape's solid."""

    sculpture: Sculpture
    transform: Floats  # (4, 4), for a row vector on the left, from its inches as imported
    paint: str | None = None  # multiplies its own colours
    bare: str = "#8f8b82"  # its colour if it has neither


def gathered(scenario: dict[str, Any]) -> dict[str, Any]:
    """A scenario's plain data with each mesh written once, under `meshes`, and named elsewhere."""
    meshes: dict[str, Any] = {}

    def named(mesh: dict[str, Any], *_: object) -> str:
        key, number = mesh["name"], 1
        bare = {field: value for field, value in mesh.items() if field != "name"}
        while meshes.setdefault(key, mesh if number > 1 else bare) not in (mesh, bare):
            number += 1
            key = f"{mesh['name'][:190]} {number}"
        return key

    return _with_meshes(scenario, named) | ({"meshes": meshes} if meshes else {})


def spread(scenario: Any) -> Any:
    """The reverse of `gathered`, for data that may be anything. Raises `FieldError`."""
    if not isinstance(scenario, dict):
        return scenario
    meshes = scenario.get("meshes") or {}
    if not isinstance(meshes, dict) or not all(isinstance(m, dict) for m in meshes.values()):
        raise FieldError("'meshes' should give the keys and values of each mesh by name", "meshes")

    def whole(mesh: Any, *where: str | int) -> Any:
        if not isinstance(mesh, str):
            return mesh
        if mesh not in meshes:
            cause = f"{unknown('mesh', mesh, meshes)} (a file becomes a mesh by `import`)"
            raise FieldError(cause, *where, "mesh")
        return {"name": mesh} | meshes[mesh]

    return {key: v for key, v in _with_meshes(scenario, whole).items() if key != "meshes"}


def _with_meshes(scenario: dict[str, Any], change: Callable[..., Any]) -> dict[str, Any]:
    def changed(user: Any, *where: str | int) -> Any:
        uses = isinstance(user, dict) and "mesh" in user
        return user | {"mesh": change(user["mesh"], *where)} if uses else user

    result = dict(scenario)
    if isinstance(terrain := scenario.get("terrain"), list):
        result["terrain"] = [changed(each, "terrain", n) for n, each in enumerate(terrain)]
    if isinstance(looks := scenario.get("miniatures"), dict):
        result["miniatures"] = {id: changed(each, "miniatures", id) for id, each in looks.items()}
    return result
