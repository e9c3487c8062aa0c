"""3MF, as a stream of XML. trimesh's reader keeps no colours, and builds the whole tree first."""

from array import array
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from lxml import etree
from PIL import Image

from models.geometry import Floats
from scenarios.archives import read_zip
from scenarios.errors import BadFile
from scenarios.importing.companions import Companions
from scenarios.importing.source import MOST_PARTS, Part, check_counts, check_depth

MOST_MEGABYTES = 256
MILLIMETRES = {
    "micron": 0.001,
    "millimeter": 1,
    "centimeter": 10,
    "inch": 25.4,
    "foot": 304.8,
    "meter": 1000,
}
_PATH = "{http://schemas.microsoft.com/3dmanufacturing/production/2015/06}path"

Key = tuple[str, str]  # the file within the archive, and the id within that
Use = tuple[Key, Floats]  # an object, and where it is put


@dataclass
class _Object:
    pid: int
    pindex: int
    points: "array[float]" = field(default_factory=lambda: array("f"))
    faces: "array[int]" = field(default_factory=lambda: array("i"))
    paints: "array[int]" = field(default_factory=lambda: array("i"))  # face, group, three indices
    uses: list[Use] = field(default_factory=list)


class _Model:
    """lxml's parser calls `start` with each element of one file."""

    def __init__(self, name: str) -> None:
        self.name, self.unit = name, "millimeter"
        self.objects: dict[str, _Object] = {}
        self.build: list[Use] = []
        self.groups: dict[int, list[tuple[float, ...]]] = {}  # of colours, or of uvs
        self.textures: dict[int, str] = {}  # by group
        self._pictures: dict[str, str] = {}
        self._object, self._group = _Object(-1, 0), list[tuple[float, ...]]()

    def start(self, tag: str, keys: Mapping[str, str]) -> None:
        body = self._object
        match tag.rpartition("}")[2]:
            case "triangle":
                if "p1" in keys:
                    corners = (int(keys.get(key, keys["p1"])) for key in ("p1", "p2", "p3"))
                    body.paints.extend((len(body.faces) // 3, int(keys.get("pid", body.pid))))
                    body.paints.extend(corners)
                body.faces.extend((int(keys["v1"]), int(keys["v2"]), int(keys["v3"])))
            case "vertex":
                body.points.extend((float(keys["x"]), float(keys["y"]), float(keys["z"])))
            case "model":
                self.unit = keys.get("unit", self.unit)
            case "object":
                made = _Object(int(keys.get("pid", -1)), int(keys.get("pindex", 0)))
                self._object = self.objects[keys["id"]] = made
            case "component" | "item" as kind:
                (body.uses if kind == "component" else self.build).append(self._use(keys))
            case other:
                self._start_paint(other, keys)

    def doctype(self, *_: object) -> None:
        raise ValueError("its XML declares entities")

    def close(self) -> None:
        pass

    def _start_paint(self, tag: str, keys: Mapping[str, str]) -> None:
        match tag:
            case "basematerials" | "colorgroup" | "texture2dgroup":
                self._group = self.groups[int(keys["id"])] = []
                if "texid" in keys:
                    self.textures[int(keys["id"])] = self._pictures[keys["texid"]]
            case "base" | "color":
                colour = keys.get("displaycolor") or keys["color"]
                self._group.append(tuple(byte / 255 for byte in bytes.fromhex(colour[1:7])))
            case "tex2coord":
                self._group.append((float(keys["u"]), float(keys["v"])))
            case "texture2d":
                self._pictures[keys["id"]] = _member(keys["path"])

    def _use(self, keys: Mapping[str, str]) -> Use:
        transform = np.eye(4)
        if "transform" in keys:
            transform[:, :3] = np.array(keys["transform"].split(), float).reshape(4, 3)
        return (_member(keys.get(_PATH, self.name)), keys["objectid"]), transform


def read_3mf(path: Path, companions: Companions) -> tuple[list[Part], float]:
    """And the millimetres in its unit."""
    files = {_member(name): data for name, data in read_zip(path, MOST_MEGABYTES).items()}
    texts = [data for name, data in files.items() if name.endswith(".model")]
    parts = sum(text.count(b"objectid") + text.count(b"<object ") for text in texts)
    check_counts(path, sum(text.count(b"<triangle ") for text in texts), parts)

    @cache
    def model(name: str) -> _Model:
        etree.fromstring(files[name], _parser(found := _Model(name)))
        return found

    @cache
    def texture(name: str) -> Image.Image | None:
        return companions.texture(name, files.get(name, b""))

    def leaves(uses: list[Use], outer: Floats, depth: int) -> Iterator[Use]:
        check_depth(path, depth)
        for (name, id), transform in uses:
            yield (name, id), transform @ outer
            yield from leaves(model(name).objects[id].uses, transform @ outer, depth + 1)

    root = model(_root(path, files))
    used = list(islice(leaves(root.build, np.eye(4), 0), MOST_PARTS + 1))
    bodies = [(model(name), model(name).objects[id], at) for (name, id), at in used]
    weights = (max(len(body.faces), len(body.points) // 3) // 3 for _, body, _ in bodies)
    check_counts(path, sum(weights), len(used))
    placed = [
        replace(part, points=part.points @ at[:3, :3] + at[3, :3])
        for owner, body, at in bodies
        for part in _parts(owner, body, texture)
    ]
    return placed, MILLIMETRES[root.unit]


def _member(name: str) -> str:
    return name.lstrip("/").lower()


def _parser(target: Any = None) -> Any:
    return etree.XMLParser(target=target, resolve_entities=False, no_network=True)


def _root(path: Path, files: Mapping[str, bytes]) -> str:
    links = etree.fromstring(files.get("_rels/.rels", b"<none/>")[:100_000], _parser())
    named = [_member(e.get("Target", "")) for e in links if e.get("Type", "").endswith("/3dmodel")]
    if (name := next(iter(named), "3d/3dmodel.model")) not in files or not name.endswith(".model"):
        raise BadFile.because(path, "it holds no model; a slicer's G-code cannot be imported")
    return name


def _parts(model: _Model, body: _Object, texture: Any) -> Iterator[Part]:
    """One for each group of colours that the object uses."""
    points, faces = np.reshape(body.points, (-1, 3)), np.reshape(body.faces, (-1, 3)).astype(int)
    paints = np.tile([body.pid, *[body.pindex] * 3], (len(faces), 1))
    listed = np.reshape(body.paints, (-1, 5)).astype(int)
    paints[listed[:, 0]] = listed[:, 1:]
    for number in np.unique(paints[:, 0]).tolist():
        chosen = paints[:, 0] == number
        if not (group := model.groups.get(number)):
            yield Part(points, faces[chosen])
            continue
        values = np.array(group)[paints[chosen, 1:]]
        if number in model.textures:
            corners = points[faces[chosen].ravel()]
            apart = np.arange(len(corners)).reshape(-1, 3)
            yield Part(corners, apart, None, values.reshape(-1, 2), texture(model.textures[number]))
        elif (values == values[0, 0]).all():
            yield Part(points, faces[chosen], values[0, 0])
        else:
            yield Part.faceted(points, faces[chosen], values)
