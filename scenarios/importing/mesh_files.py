"""Reading each format of mesh, within limits."""

import codecs
import io
import logging
import re
import struct
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import trimesh

from scenarios.disk import check_size, read_bytes
from scenarios.errors import BadFile, explained
from scenarios.importing.companions import Companions
from scenarios.importing.gltf import read_gltf
from scenarios.importing.source import Part, check_counts
from scenarios.importing.three_mf import read_3mf

MOST_MEGABYTES = 256
MOST_TEXT_MEGABYTES = 128  # text takes many times its size to parse
STL_HEADER, STL_FACE = 84, 50  # bytes
RUNS_TO_A_PART = 10  # an OBJ may go back to the same material many times
_DECIMAL_COMMA = re.compile(rb"(\s-?\d++,\d\S*+){3}")
_MAP_OPTIONS = re.compile(r"^(-\w+(\s+(-?[\d.]+|on|off))+\s+)+")

logging.getLogger("trimesh").setLevel(logging.CRITICAL)  # what matters is raised or noted here


@dataclass(frozen=True, eq=False)
class MeshFile:
    parts: list[Part]
    millimetres: float  # in one of its units
    up: str
    notes: list[str]

    @property
    def triangles(self) -> int:
        return sum(len(part.faces) for part in self.parts)


def read_mesh_file(path: Path) -> MeshFile:
    """Raises `BadFile`."""
    kind, companions = path.suffix.lower()[1:], Companions(path)
    millimetres, up = 1000.0 if kind in ("gltf", "glb") else 1.0, "z"
    if not (head := _head(path)):
        raise BadFile.because(path, "the file is empty")
    try:
        with warnings.catch_warnings(action="ignore"):
            if kind == "3mf":
                parts, millimetres = read_3mf(path, companions)
            elif kind == "stl":
                parts = list(_stl(path))
            elif kind in ("obj", "ply"):
                parts = list(_obj_or_ply(path, kind, companions))
            else:
                parts = list(read_gltf(path, read_bytes(path, MOST_MEGABYTES), companions))
            parts = [_sound(part) for part in parts if len(part.faces)]
    except BadFile:
        raise
    except MemoryError:
        raise BadFile.because(path, "there is not enough memory to read it") from None
    except Exception as error:  # the parsers raise whatever the damage happens to cause
        if _DECIMAL_COMMA.search(head):
            cause = "its numbers have decimal commas; save it again with decimal points"
            raise BadFile.because(path, cause) from None
        cause = f"it is damaged, or is not {kind.upper()} ({type(error).__name__}: {error})"
        raise BadFile.because(path, cause[:300]) from None
    up = "y" if kind in ("obj", "gltf", "glb") else up
    found = MeshFile(parts, millimetres, up, list(dict.fromkeys(companions.notes)))
    if not found.triangles:
        raise BadFile.because(path, "it holds no triangles; points and lines cannot be imported")
    check_counts(path, found.triangles, len(parts))
    return found


def _sound(part: Part) -> Part:
    points, faces = np.asarray(part.points, np.float32), np.asarray(part.faces)
    if faces.min() < 0 or faces.max() >= len(points) or faces.shape[1:] != (3,):
        raise ValueError("a triangle has a corner that does not exist")
    if not np.isfinite(points).all():
        raise ValueError("a corner is not a finite number")
    if part.colours is not None and part.colours.shape not in ((3,), points.shape):
        raise ValueError("it has not one colour for each corner")
    textured = part.texture is not None and getattr(part.uvs, "shape", ()) == (len(points), 2)
    uvs = np.nan_to_num(np.asarray(part.uvs)).clip(-1e4, 1e4) if textured else None
    return replace(
        part, points=points, faces=faces, uvs=uvs, texture=(textured and part.texture) or None
    )


def _check_text(path: Path) -> None:
    try:
        check_size(path, MOST_TEXT_MEGABYTES)
    except BadFile as error:
        cause = f"a mesh saved as text is over the limit of {MOST_TEXT_MEGABYTES} MB"
        raise BadFile.because(path, f"{cause}; save it as binary STL or GLB") from error


def _head(path: Path) -> bytes:
    """Enough to refuse a large file without reading it all."""
    check_size(path, MOST_MEGABYTES)
    with explained(path, "read"), path.open("rb") as file:
        return file.read(10_000)


def _stl(path: Path) -> Iterator[Part]:
    if b"\0" not in (head := _head(path)) and b"solid" in head[:100].lower():
        _check_text(path)
        text = read_bytes(path, MOST_MEGABYTES).lower()
        if text.rfind(b"endloop") > text.rfind(b"endsolid"):
            raise ValueError("it is cut short, and has no last 'endsolid'")
        solids = trimesh.exchange.stl.load_stl_ascii(io.BytesIO(text))
        for solid in solids.get("geometry", {"": solids}).values():
            yield Part(solid["vertices"], solid["faces"])
        return
    if len(head) < STL_HEADER:
        raise ValueError("it ends within its header")
    (count,) = struct.unpack_from("<I", head, STL_HEADER - 4)
    if path.stat().st_size < (length := STL_HEADER + STL_FACE * count):
        raise ValueError(f"it ends before the {count:,} triangles that it promises")
    check_counts(path, count)
    if count:
        solid = trimesh.exchange.stl.load_stl_binary(
            io.BytesIO(read_bytes(path, MOST_MEGABYTES)[:length])
        )
        part = Part(solid["vertices"], solid["faces"])
        yield _stl_coloured(part, solid["face_attributes"]["stl"], head[: STL_HEADER - 4])


def _stl_coloured(part: Part, spare: Any, header: bytes) -> Part:
    """Two dialects keep five bits a channel in each face's spare bytes."""
    channels = np.stack([spare & 31, spare >> 5 & 31, spare >> 10 & 31], axis=1) / np.float32(31)
    flagged, (_, is_magics, rest) = spare >> 15 > 0, header.partition(b"COLOR=")
    if is_magics and len(rest) >= 3 and spare.any():
        colours = np.where(flagged[:, None], np.array(list(rest[:3])) / 255, channels)
    elif flagged.any():
        colours = np.where(flagged[:, None], channels[:, ::-1], 0.7)
    else:
        return part
    return replace(part, colours=colours.repeat(3, axis=0))


class _Resolver(trimesh.resolvers.Resolver):
    """trimesh takes what this raises as a missing file, and carries on."""

    def __init__(self, companions: Companions, materials_first: bool) -> None:
        self._companions, self._materials_next = companions, materials_first

    def get(self, key: str) -> bytes:
        name, companions = _MAP_OPTIONS.sub("", key.strip()), self._companions
        is_materials, self._materials_next = self._materials_next, False
        try:
            data = companions.read(name)
        except BadFile as error:
            companions.leave_out(error)
            raise FileNotFoundError(name) from None
        if not is_materials and not companions.texture(name, data):
            raise FileNotFoundError(name)
        return data

    def write(self, name: str, data: Any) -> None:
        raise PermissionError(name)

    def namespaced(self, namespace: str) -> "_Resolver":
        return self

    def keys(self) -> list[str]:
        return []


def _obj_or_ply(path: Path, kind: str, companions: Companions) -> Iterator[Part]:
    head = _head(path).partition(b"end_header")[0]
    if kind == "obj" or b"format ascii" in head:
        _check_text(path)
    if kind == "ply":
        counts = re.findall(rb"element\s+(\w+)\s+(\d+)", head)
        check_counts(path, max(int(n) / (1 if name == b"face" else 3) for name, n in counts))
    data = read_bytes(path, MOST_MEGABYTES).removeprefix(codecs.BOM_UTF8)
    if kind == "obj":
        data = data.replace(b"\t", b" ")  # trimesh passes over a line that has a tab after its key
        check_counts(path, data.count(b"\nf "), data.count(b"\nusemtl ") // RUNS_TO_A_PART)
    stream, resolver = io.BytesIO(data), _Resolver(companions, kind == "obj")
    scene = trimesh.load_scene(stream, kind, resolver=resolver, process=False)
    for mesh in scene.geometry.values():
        if isinstance(mesh, trimesh.Trimesh) and len(mesh.faces):
            yield _painted(Part(mesh.vertices, mesh.faces), mesh.visual)


def _painted(part: Part, visual: Any) -> Part:
    if visual.kind == "vertex":
        return replace(part, colours=visual.vertex_colors[:, :3] / 255)
    if visual.kind == "face":
        colours = visual.face_colors[:, :3].repeat(3, axis=0) / np.float32(255)
        return Part.faceted(part.points, part.faces, colours)
    material = getattr(visual, "material", None)
    # Where it finds no texture, trimesh makes one up, which has no format.
    if getattr(getattr(material, "image", None), "format", None) and visual.uv is not None:
        return replace(part, uvs=visual.uv, texture=visual.material.image)
    if material and "kd" in material.kwargs:
        return replace(part, colours=material.diffuse[:3] / 255)
    return part
