"""An imported mesh as it is drawn. The rules never see it."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from models.geometry import Floats, Ints, lengths
from models.imported.sculpture import Sculpture, unpack_solid
from models.mesh import Finish, Mesh

CREASE = 0.75  # the cosine beyond which an edge stays sharp
MOST_SKINS = 64
MOST_NEAR, MOST_FAR = 160_000, 10_000  # triangles
LARGEST_PICTURE = 2048  # pixels a side

Pixels = NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class Skin:
    """Triangles under one texture, or under none. They may be seen from either side."""

    points: Floats
    faces: Ints
    colours: Floats  # (n, 3) sRGB, which multiply the picture
    uvs: Floats | None = None  # (n, 2), from the picture's bottom left
    picture: Pixels | None = None  # (rows, columns, RGB), top row first

    def shaded(self) -> tuple[Mesh, Floats]:
        """With normals that are smooth up to a crease, and the uvs of its vertices."""
        a, b, c = self.points[self.faces.T]
        spans = np.cross(b - a, c - a)
        flat = spans / np.maximum(lengths(spans), 1e-30)[:, None]
        corners, count = self.faces.ravel(), len(self.points)
        sums: Any = np.stack(
            [np.bincount(corners, axis.repeat(3), count) for axis in flat.T], axis=1
        )
        smooth = (sums / np.maximum(lengths(sums), 1e-30)[:, None])[corners]
        own = flat.repeat(3, axis=0)
        gentle = np.einsum("ij,ij->i", smooth, own) > CREASE
        # A vertex on any sharp edge is lit flat all round, or walls would look padded.
        gentle = (np.bincount(corners, ~gentle, count) == 0)[corners]
        normals = np.where(gentle[:, None], smooth, own + np.array([0, 0, 1e-6]))
        direction = np.rint((normals + 1) * 31).astype(np.int64) @ [1, 1 << 6, 1 << 12]
        keys = (corners.astype(np.int64) << 18) + direction
        _, kept, faces = np.unique(keys, return_index=True, return_inverse=True)
        source = corners[kept]
        finishes = np.full(len(kept), Finish.PAINT)
        mesh = Mesh(
            self.points[source], faces.reshape(-1, 3), normals[kept], self.colours[source], finishes
        )
        return mesh, np.zeros((len(kept), 2)) if self.uvs is None else self.uvs[source]


@dataclass(frozen=True, eq=False)
class Likeness:
    """In a box of side 1, which is centred on the origin and stands on z = 0."""

    near: tuple[Skin, ...]
    far: tuple[Skin, ...] = ()  # fewer triangles, where `near` has many
    painted: bool = False  # if not, it is white

    @classmethod
    def of_solid(cls, sculpture: Sculpture) -> "Likeness":
        """What stands in where the detailed mesh is not to hand."""
        solid = unpack_solid(sculpture.solid)
        if solid.colours is None:
            return cls((Skin(solid.points, solid.faces, np.ones_like(solid.points)),))
        points = solid.points[solid.faces.ravel()]
        faces = np.arange(len(points)).reshape(-1, 3)
        return cls((Skin(points, faces, solid.colours.repeat(3, axis=0)),), painted=True)

    def sized(self, size: Sequence[float], *, far: bool = False) -> list[Skin]:
        skins = (far and self.far) or self.near
        return [replace(skin, points=skin.points * size) for skin in skins]

    def packed(self) -> bytes:
        near, far = ([_pack(skin) for skin in skins] for skins in (self.near, self.far))
        return msgspec.msgpack.encode(_Packed(near, far, self.painted))

    @classmethod
    def unpack(cls, data: bytes) -> "Likeness":
        """Raises `ValueError`."""
        packed = msgspec.msgpack.decode(data, type=_Packed)
        if not packed.near or len(packed.near) + len(packed.far) > MOST_SKINS:
            raise ValueError("it has no parts, or too many")
        near, far = (tuple(map(_unpack, skins)) for skins in (packed.near, packed.far))
        for skins, most in ((near, MOST_NEAR), (far or near, MOST_FAR)):
            if sum(len(skin.faces) + len(skin.points) / 3 for skin in skins) > 2 * most:
                raise ValueError("it has too many triangles")
        return cls(near, far, packed.painted)


def digest(packed: bytes) -> str:
    return hashlib.sha256(packed).hexdigest()[:32]


class _PackedSkin(msgspec.Struct):
    points: bytes
    faces: bytes
    colours: bytes
    uvs: bytes = b""
    picture: bytes = b""
    columns: int = 0


class _Packed(msgspec.Struct):
    near: list[_PackedSkin]
    far: list[_PackedSkin]
    painted: bool


def _pack(skin: Skin) -> _PackedSkin:
    colours = np.rint(skin.colours.clip(0, 1) * 255).astype(np.uint8)
    points, faces = skin.points.astype("<f4"), skin.faces.astype("<u4")
    packed = _PackedSkin(points.tobytes(), faces.tobytes(), colours.tobytes())
    if skin.picture is not None and skin.uvs is not None:
        packed.uvs, packed.picture = skin.uvs.astype("<f4").tobytes(), skin.picture.tobytes()
        packed.columns = skin.picture.shape[1]
    return packed


def _unpack(packed: _PackedSkin) -> Skin:
    points = np.frombuffer(packed.points, "<f4").reshape(-1, 3)
    faces = np.frombuffer(packed.faces, "<u4").reshape(-1, 3).astype(int)
    colours = np.frombuffer(packed.colours, np.uint8).reshape(points.shape) / np.float32(255)
    if faces.max() >= len(points) or not (abs(points) <= 1.1).all():
        raise ValueError("its triangles are out of bounds")
    if not packed.picture:
        return Skin(points, faces, colours)
    uvs = np.frombuffer(packed.uvs, "<f4").reshape(len(points), 2)
    picture = np.frombuffer(packed.picture, np.uint8).reshape(-1, packed.columns, 3)
    if max(picture.shape) > LARGEST_PICTURE:
        raise ValueError("a texture is too large")
    return Skin(points, faces, colours, uvs, picture)
