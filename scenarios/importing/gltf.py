"""glTF and GLB. trimesh reads the geometry, once what it would build has been counted."""

import base64
import io
import json
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
import trimesh
from PIL import Image

from models.geometry import Floats
from scenarios.errors import BadFile
from scenarios.importing.companions import Companions
from scenarios.importing.source import MOST_TRIANGLES, Part, check_counts, check_depth

PACKINGS = {"KHR_draco_mesh_compression": "Draco", "EXT_meshopt_compression": "meshopt"}
MOST_VALUES = 16 * MOST_TRIANGLES
MOST_JSON_MARKS = 2_000_000
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}
TRIANGLES = 4  # the mode; a strip or a fan has a triangle for each index

Tree = dict[str, Any]


def read_gltf(path: Path, data: bytes, companions: Companions) -> Iterator[Part]:
    tree, binary = _chunks(path, data)
    _check(path, tree)
    buffers = [
        _fetch(each["uri"], companions) if "uri" in each else binary
        for each in tree.get("buffers", [])
    ]
    materials, images = tree.get("materials", []), dict[int, Image.Image | None]()
    # trimesh is given numbered stand-ins, so that it opens no file and decodes no image.
    bare = {key: tree[key] for key in tree.keys() - {"images", "textures", "cameras"}}
    bare["buffers"] = [{"uri": str(n), "byteLength": len(b)} for n, b in enumerate(buffers)]
    bare["materials"] = [{"name": str(number)} for number in range(len(materials))]
    resolver: Any = {str(number): buffer for number, buffer in enumerate(buffers)}
    text = io.BytesIO(json.dumps(bare).encode())
    scene = trimesh.load_scene(text, "gltf", resolver=resolver, process=False)

    for node in scene.graph.nodes_geometry:
        transform, name = scene.graph[node]
        if not isinstance(mesh := scene.geometry[name], trimesh.Trimesh):
            continue
        visual: Any = mesh.visual
        number = str(getattr(getattr(visual, "material", None), "name", None))
        factor, mapping = _base_colour(materials[int(number)] if number.isdecimal() else {})
        texture = uvs = None
        if mapping and getattr(visual, "uv", None) is not None:
            entry = tree["textures"][mapping["index"]]
            source = entry.get("extensions", {}).get("EXT_texture_webp", entry).get("source")
            if source is not None and source not in images:
                images[source] = _image(tree, buffers, source, companions)
            texture, uvs = images.get(source), _mapped(visual.uv, mapping)
        colours = _vertex_colours(visual)
        if factor is not None:
            colours = factor * (1 if colours is None else colours)
        faces = mesh.faces[:, :: 1 if np.linalg.det(transform) > 0 else -1]
        points = trimesh.transform_points(mesh.vertices, transform)
        yield Part(points, faces, None if colours is None else colours ** (1 / 2.2), uvs, texture)


def _chunks(path: Path, data: bytes) -> tuple[Tree, bytes]:
    text, binary = data, b""
    if data.startswith(b"glTF"):
        total, length = struct.unpack_from("<II", data, 8)
        if total > len(data):
            raise ValueError("it is cut short")
        text, binary = data[20 : 20 + length], data[28 + length :]
    if text.count(b",") + text.count(b"[") + text.count(b"{") > MOST_JSON_MARKS:
        raise BadFile.because(path, f"its JSON holds over {MOST_JSON_MARKS:,} values")
    return json.loads(text), binary


def _check(path: Path, tree: Tree) -> None:
    if not str(tree["asset"]["version"]).startswith("2"):
        raise BadFile.because(path, "this is glTF 1; export it again as glTF 2")
    for extension, name in PACKINGS.items():
        if extension in tree.get("extensionsRequired", ()):
            raise BadFile.because(path, f"it is compressed with {name}; export it without that")
    accessors, nodes = tree.get("accessors", []), tree.get("nodes", [])

    def triangles(primitive: Tree) -> float:
        count = accessors[primitive.get("indices", primitive["attributes"]["POSITION"])]["count"]
        return count / 3 if primitive.get("mode", TRIANGLES) == TRIANGLES else count

    def points(primitive: Tree) -> float:
        return accessors[primitive["attributes"]["POSITION"]]["count"] / 3

    meshes = [mesh["primitives"] for mesh in tree.get("meshes", [])]
    costs = [sum(max(triangles(each), points(each)) for each in mesh) for mesh in meshes]
    used = [node["mesh"] for node in nodes if "mesh" in node]
    parts = max(len(nodes), sum(len(meshes[number]) for number in used), sum(map(len, meshes)))
    check_counts(path, max(sum(costs[number] for number in used), sum(costs)), parts)
    values = sum(abs(each["count"]) * WIDTHS.get(each["type"], 16) for each in accessors)
    viewed = sum(abs(view["byteLength"]) for view in tree.get("bufferViews", []))
    if max(values, viewed / 8) > MOST_VALUES:
        raise BadFile.because(path, f"it holds over the limit of {MOST_VALUES:,} numbers")
    level, depth = set(range(len(nodes))), 0
    while level := {child for node in level for child in nodes[node].get("children", ())}:
        check_depth(path, depth := depth + 1)


def _fetch(uri: str, companions: Companions) -> bytes:
    if uri.startswith("data:"):
        return base64.b64decode(uri.partition(",")[2])
    return companions.read(unquote(uri))


def _image(
    tree: Tree, buffers: list[bytes], number: int, companions: Companions
) -> Image.Image | None:
    image, name = tree["images"][number], f"texture {number + 1}"
    if "bufferView" in image:
        view = tree["bufferViews"][image["bufferView"]]
        start = view.get("byteOffset", 0)
        return companions.texture(name, buffers[view["buffer"]][start : start + view["byteLength"]])
    if image["uri"].startswith("data:"):
        return companions.texture(name, _fetch(image["uri"], companions))
    return companions.texture(unquote(image["uri"]))


def _base_colour(material: Tree) -> tuple[Floats | None, Tree | None]:
    """Its linear colour, and how its texture is laid."""
    metallic = material.get("pbrMetallicRoughness", {})
    glossy = material.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness", {})
    factor = metallic.get("baseColorFactor") or glossy.get("diffuseFactor")
    mapping = metallic.get("baseColorTexture") or glossy.get("diffuseTexture")
    return (np.array(factor[:3], float).clip(0, 1) if factor else None), mapping


def _vertex_colours(visual: Any) -> Floats | None:
    if visual.kind == "vertex":
        return visual.vertex_colors[:, :3] / 255
    if (colours := getattr(visual, "vertex_attributes", {}).get("color")) is None:
        return None
    return colours[:, :3] / (np.iinfo(colours.dtype).max if colours.dtype.kind == "u" else 1)


def _mapped(uvs: Floats, mapping: Tree) -> Floats:
    """glTF counts v downwards, and trimesh has turned it over."""
    change = mapping.get("extensions", {}).get("KHR_texture_transform", {})
    sin, cos = np.sin(change.get("rotation", 0)), np.cos(change.get("rotation", 0))
    scaled = (uvs * (1, -1) + (0, 1)) * change.get("scale", (1, 1))
    return (scaled @ [[cos, -sin], [sin, cos]] + change.get("offset", (0, 0))) * (1, -1) + (0, 1)
