"""Small meshes and images made on the spot, and the commands run on them."""

import json
import struct
import zipfile
import zlib
from pathlib import Path

import numpy as np
import pytest
import trimesh
from PIL import Image
from scipy.sparse.csgraph import dijkstra
from typer.testing import CliRunner

from app.cli import cli
from app.cli.common import UserError
from scenarios import BadFile
from tests.models.test_terrain_walking import GAIT

SAMPLES = Path(__file__).parents[3] / "shared" / "samples"
needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the samples are not here")
RED, BLUE = (255, 0, 0), (0, 0, 255)


def run(*arguments, code=0):
    result = CliRunner().invoke(cli, [*map(str, arguments), "--json"], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return json.loads(result.stdout)


def refusal(*arguments):
    with pytest.raises((BadFile, UserError)) as error:
        run(*arguments)
    return str(error.value)


def box(low, high):
    return trimesh.creation.box(bounds=[low, high])


def house(wall=0.2):
    """In inches: 8 × 6, with a door in front, a window behind, and floors at 3 and 6.

    The upper floor is open at its right end. Its boxes overlap and are not joined.
    """
    parts = (
        box((0, 0, 0), (3.3, wall, 6)),
        box((4.7, 0, 0), (8, wall, 6)),
        box((3, 0, 2.2), (5, wall, 6)),
        box((0, 6 - wall, 0), (8, 6, 3.9)),
        box((0, 6 - wall, 4.9), (8, 6, 6)),
        box((0, 6 - wall, 0), (2, 6, 6)),
        box((3, 6 - wall, 0), (8, 6, 6)),
        box((0, 0, 0), (wall, 6, 6)),
        box((8 - wall, 0, 0), (8, 6, 6)),
        box((0, 0, 3 - wall), (5.5, 6, 3)),
        box((0, 0, 6 - wall), (8, 6, 6)),
    )
    return trimesh.util.concatenate(parts)


def saved(mesh, path, scale=25.4):
    path.parent.mkdir(parents=True, exist_ok=True)
    mesh.copy().apply_scale(scale).export(path)
    return path


def reachable(table):
    """Where a model that starts in a corner of the table can walk to and stop."""
    lattice, start = table.lattice, int(table.ground.nearest_sample(np.array([1.0, 1.0])))
    spent = dijkstra(lattice.graph(GAIT), indices=start, limit=2000)
    return lattice.points[np.isfinite(spent) & lattice.clearance(GAIT.body).stands]


def png(path, width, height, depth=8, colour=0, rows=b""):
    """Written byte by byte, for what Pillow cannot write."""

    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    head = struct.pack(">IIBBBBB", width, height, depth, colour, 0, 0, 0)
    chunks = chunk(b"IHDR", head), chunk(b"IDAT", zlib.compress(rows)), chunk(b"IEND", b"")
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunks))
    return path


def zipped(path, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


def three_mf(path, resources, build='<item objectid="1"/>', unit="millimeter", head="", **more):
    text = f"""{head}<model unit="{unit}"
        xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">
        <resources>{resources}</resources><build>{build}</build></model>"""
    return zipped(path, {"3D/3dmodel.model": text} | more)


def three_mf_box(keys="", each=""):
    mesh = box((0, 0, 0), (1, 2, 3))
    points = "".join(f'<vertex x="{x}" y="{y}" z="{z}"/>' for x, y, z in mesh.vertices)
    faces = "".join(f'<triangle v1="{a}" v2="{b}" v3="{c}" {each}/>' for a, b, c in mesh.faces)
    inner = f"<vertices>{points}</vertices><triangles>{faces}</triangles>"
    return f'<object id="1" {keys}><mesh>{inner}</mesh></object>'


def textured_obj(folder, texture="paint.png", materials="tent.mtl"):
    """A tent, whose texture is red along the ridge and blue along the ground."""
    folder.mkdir(parents=True, exist_ok=True)
    Image.fromarray(np.array([[RED] * 4] * 2 + [[BLUE] * 4] * 2, np.uint8)).save(
        folder / "paint.png"
    )
    (folder / "tent.mtl").write_text(f"newmtl cloth\nKd 0.8 0.8 0.8\nmap_Kd {texture}\n")
    (path := folder / "tent.obj").write_text(
        f"mtllib {materials}\nv 0 0 0\nv 100 0 0\nv 100 60 40\nv 0 60 40\nv 0 0 80\nv 100 0 80\n"
        "vt 0.1 0.1\nvt 0.9 0.1\nvt 0.9 0.9\nvt 0.1 0.9\nusemtl cloth\n"
        "f 1/1 2/2 3/3 4/4\nf 5/1 6/2 3/3 4/4\n"
    )
    return path
