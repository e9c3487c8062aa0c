import base64
import json
import struct

import numpy as np
import pytest
import trimesh
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from editor.ladders import ladder_near
from engine.setup import Scenario
from engine.table.terrain import Pick
from models.ground import Tabletop
from models.imported.sculpture import unpack_solid
from models.terrain.ruin import Ruin
from scenarios import BadFile, load
from scenarios.importing import thinning
from scenarios.importing.meshes import cast_mesh, read_mesh
from scenarios.likenesses import likeness_of
from tests.importing.files import (
    BLUE,
    RED,
    SAMPLES,
    box,
    house,
    needs_samples,
    png,
    reachable,
    refusal,
    run,
    saved,
    textured_obj,
    three_mf,
    three_mf_box,
)

CORNER = np.array([32, 21, 0])  # of the house, in the middle of the usual table


def imported(path, *options):
    facts = run("import", path, "-o", out := path.with_suffix(".yaml"), *options)
    return load(out), facts


@pytest.mark.parametrize(
    ("name", "options", "size"),
    [
        ("a.stl", [], (1, 2, 3)),
        ("a.PLY", [], (1, 2, 3)),
        ("a.3mf", [], (1, 2, 3)),
        ("a.obj", [], (1, 3, 2)),
        ("a.glb", ["--units", "mm"], (1, 3, 2)),
        ("a.stl", ["--units", "Centimeters", "--up", "-x"], (30, 20, 10)),
        ("a.stl", ["--height", '6"'], (2, 4, 6)),
    ],
)
def test_a_mesh_has_its_formats_units_and_stands_on_its_foot(tmp_path, name, options, size):
    scenario, facts = imported(saved(box((5, 5, -9), (6, 7, -6)), tmp_path / name), *options)
    assert (facts["kind"], facts["triangles"]) == ("mesh", 12)
    assert facts["size"] == pytest.approx(size, rel=1e-4)
    table, middle = scenario.build_table(), np.divide((*scenario.table.size, 0), 2)
    assert table.bounds[0] - middle == pytest.approx(
        np.outer([-0.5, 0.5], size) + np.array([0, 0, size[2] / 2]), abs=0.003 * max(size)
    )


def test_gltf_is_in_metres_and_3mf_in_what_it_declares(tmp_path):
    _, facts = imported(saved(box((0, 0, 0), (1, 2, 3)), tmp_path / "a.glb", 0.0254))
    assert facts["size"] == pytest.approx([1, 3, 2])
    twice = '<item objectid="1"/><item objectid="1" transform="1 0 0 0 1 0 0 0 1 3 0 0"/>'
    _, facts = imported(three_mf(tmp_path / "a.3mf", three_mf_box(), twice, "inch"))
    assert (facts["size"], facts["triangles"]) == ([4, 2, 3], 24)


def test_stl_as_programs_really_write_it(tmp_path):
    mesh = box((0, 0, 0), (25.4, 25.4, 50.8))
    binary, text = mesh.export(file_type="stl"), mesh.export(file_type="stl_ascii")
    for data in (b"solid " + binary[6:] + b"\n", text.upper().replace("\n", "\r\n").encode()):
        (path := tmp_path / "a.stl").write_bytes(data)
        assert read_mesh(path).extents == pytest.approx([25.4, 25.4, 50.8])


def flipped(share):
    mesh = house()
    turned = np.random.RandomState(1).random(len(mesh.faces)) < share
    return trimesh.Trimesh(
        mesh.vertices, np.where(turned[:, None], mesh.faces[:, ::-1], mesh.faces)
    )


def sheets():
    """Each wall and floor is one layer of triangles."""
    mesh = house(1e-5)
    broad = (mesh.area_faces > 0.1) & (mesh.face_normals.sum(axis=1) > 0)
    return trimesh.Trimesh(mesh.vertices, mesh.faces[broad])


def bottomless():
    mesh = house()
    return trimesh.Trimesh(mesh.vertices, mesh.faces[mesh.triangles[..., 2].max(axis=1) > 0])


HOUSES = {
    "overlapping shells": house,
    "thin walls": lambda: house(0.04),
    "single sheets": sheets,
    "open underneath": bottomless,
    "inside out": lambda: flipped(1),
    "faces turned at random": lambda: flipped(0.5),
}


@pytest.mark.parametrize("kind", HOUSES)
def test_a_building_blocks_sight_and_a_ladder_opens_its_floors(tmp_path, kind):
    scenario, _ = imported(saved(HOUSES[kind](), tmp_path / "house.stl"))
    table = scenario.build_table()
    assert table.shapes["house-1"].floors == pytest.approx([0, 3, 6], abs=0.02)

    def blocked(start, end):
        return bool(table.blocked(np.array([CORNER + start]), np.array([CORNER + end]))[0])

    assert blocked((2, -3, 1), (2, 3, 1)) and blocked((2, 3, 1), (2, 3, 4))
    assert not blocked((3.5, -3, 1), (3.5, 3, 1)), "the door"
    assert not blocked((2.5, 9, 4.4), (2.5, 3, 4.4)), "the window"
    draw = np.random.RandomState(0).uniform((0.5, 0.5, 0.1), (7.5, 5.5, 5.5), (2, 2000, 3))
    draw[1, :, 0] = np.where(draw[1, :, 0] > 4, 8.3, -0.3)
    assert table.blocked(*(draw + CORNER)).all(), "no slit in an end wall"

    def levels(table):
        places = reachable(table) - CORNER
        indoors = (abs(places[:, :2] - (4, 3)) < (3.9, 2.9)).all(axis=1)
        return np.bincount(np.rint(places[indoors, 2] / 3).astype(int), minlength=3) > 30

    assert levels(table).tolist() == [True, False, False]
    piece = scenario.terrain[0]
    for point in ((5, 3, 3), (0.6, 3, 6)):
        foot, top = ladder_near(table, Pick(tuple(CORNER + point), "house-1", 1))
        assert (foot[2], top[2]) == pytest.approx((0, point[2]), abs=0.02)
        piece = piece.with_ladder(table.shapes["house-1"], foot, top, grounded=True)
    assert levels(scenario.but(terrain=[piece]).build_table()).all()


def test_a_ruin_keeps_its_stairs_and_its_windows(tmp_path):
    """One of the kit's, sent out as STL and brought back."""
    ruin = Ruin(at=(12, 12), size=(8, 8), floors=3, access="stairs")
    before = Scenario(table={"size": (24, 24)}, terrain=[ruin])
    solid = (kit := before.lazy_table()).shapes["ruin-1"].solid
    mesh = trimesh.Trimesh(solid.vertices.clip(0), solid.faces)
    piece = imported(saved(mesh, tmp_path / "a.stl"))[0].terrain[0]
    table = before.but(terrain=[piece.but(at=mesh.bounds.mean(axis=0)[:2].tolist())]).lazy_table()
    lines = np.random.RandomState(0).uniform((6, 6, 0), (18, 18, 9), (2, 20_000, 3))
    assert (kit.blocked(*lines) != table.blocked(*lines)).mean() < 0.005
    upstairs = [(reachable(each)[:, 2] > 5.9).sum() for each in (kit, table)]
    assert upstairs[1] > 0.7 * upstairs[0] > 0


def test_on_a_slope_it_is_level_and_nobody_sees_under_it(tmp_path):
    scenario, _ = imported(saved(box((0, 0, 0), (6, 6, 3)), tmp_path / "a.stl"))
    hill = {"ground": {"hills": [{"at": (44, 24), "radius": 14, "height": 4}]}}
    table = scenario.but(table=hill).build_table()
    crest = table.ground.height_at(np.array([39.0, 24]))
    assert table.bounds[0, 1, 2] == pytest.approx(crest + 3, abs=0.05)
    under = np.array([[33.5, 15, crest - 0.3], [33.5, 33, crest - 0.3]])
    assert table.blocked(under[:1], under[1:])[0]
    solid = table.shapes["a-1"].solid
    assert trimesh.Trimesh(solid.vertices, solid.faces, process=False).is_watertight


def colours_at_foot_and_top(path):
    solid = cast_mesh(read_mesh(path)).sculpture.solid
    solid = unpack_solid(solid)
    heights = solid.points[solid.faces, 2].mean(axis=1)
    low, high = (solid.colours[chosen] for chosen in (heights < 0.25, heights > 0.75))
    return [tuple(np.rint(np.median(each, axis=0) * 255)) for each in (low, high)]


def two_boxes():
    parts = box((0, 0, 0), (9, 9, 9)), box((0, 0, 9), (9, 9, 18))
    for part, colour in zip(parts, (BLUE, RED), strict=True):
        part.visual.vertex_colors = (*colour, 255)
    return trimesh.util.concatenate(parts)


def test_textures_are_kept_the_right_way_up(tmp_path):
    obj = textured_obj(tmp_path, "-s 1 1 1 C:\\Users\\someone\\paint.png")
    assert colours_at_foot_and_top(obj) == [BLUE, RED]
    trimesh.load_scene(textured_obj(tmp_path)).export(tmp_path / "tent.glb")
    assert colours_at_foot_and_top(tmp_path / "tent.glb")[1][2] == 0
    (skin,) = likeness_of(imported(obj)[0].terrain[0].mesh).near
    assert tuple(skin.picture[0, 0]) == RED


def test_3mf_and_ply_take_textures(tmp_path):
    paint = textured_obj(tmp_path).with_name("paint.png").read_bytes()
    group = '<texture2d id="7" path="/3D/Paint.png"/><texture2dgroup id="8" texid="7">'
    group += '<tex2coord u="0.5" v="0.9"/></texture2dgroup>' + three_mf_box(each='pid="8" p1="0"')
    assert (
        colours_at_foot_and_top(three_mf(tmp_path / "a.3mf", group, **{"3D/Paint.png": paint}))
        == [RED] * 2
    )
    ply = trimesh.load_mesh(tmp_path / "tent.obj").export(file_type="ply")
    (tmp_path / "a.ply").write_bytes(
        ply.replace(b"element", b"comment TextureFile paint.png\nelement", 1)
    )
    assert tuple(read_mesh(tmp_path / "a.ply").likeness.near[0].picture[0, 0]) == RED


def test_colours_are_kept_in_every_format(tmp_path):
    two_boxes().export(tmp_path / "a.ply")
    lying = two_boxes().apply_transform(
        trimesh.transformations.rotation_matrix(-np.pi / 2, (1, 0, 0))
    )
    lying.export(tmp_path / "a.glb")
    lying.export(tmp_path / "a.obj")
    data = bytearray(two_boxes().export(file_type="stl"))
    for face in range(24):
        struct.pack_into("<H", data, 132 + 50 * face, 0x801F if face < 12 else 0xFC00)
    (tmp_path / "a.stl").write_bytes(data)
    paints = '<basematerials id="9"><base displaycolor="#0000FF"/><base displaycolor="#FF0000FF"/>'
    upper = three_mf_box(each='pid="9" p1="1"').replace('id="1"', 'id="2"')
    objects = f"{paints}</basematerials>{three_mf_box('pid=' + chr(34) + '9' + chr(34))}{upper}"
    items = '<item objectid="1"/><item objectid="2" transform="1 0 0 0 1 0 0 0 1 0 0 3"/>'
    three_mf(tmp_path / "a.3mf", objects, items)
    for path in tmp_path.glob("a.*"):
        assert colours_at_foot_and_top(path) == [BLUE, RED], path.name


def test_a_dense_mesh_is_simplified_and_keeps_its_shape(tmp_path, monkeypatch):
    monkeypatch.setattr(thinning, "CROWDED", 50_000)
    scenario, facts = imported(saved(trimesh.creation.icosphere(6, 2), tmp_path / "a.stl"))
    assert facts["triangles"] == 81_920 and facts["solid_triangles"] < 1000
    mesh = scenario.terrain[0].mesh
    (near,), (far,) = (likeness_of(mesh).sized(mesh.size, far=far) for far in (False, True))
    assert len(near.faces) <= thinning.NEAR and len(far.faces) <= thinning.FAR
    assert np.linalg.norm(far.points - (0, 0, 2), axis=1) == pytest.approx(2, abs=0.02)


def test_an_open_sheet_among_many_shards_keeps_its_edges(tmp_path):
    """As a landscape among the leaves of its trees."""
    ground = Tabletop(size=(30, 30)).build().mesh
    corners = np.random.RandomState(0).uniform((5, 5, 0), (25, 25, 3), (6000, 1, 3)) + np.eye(3) / 9
    leaves = trimesh.Trimesh(corners.reshape(-1, 3), np.arange(18_000).reshape(-1, 3))
    path = saved(trimesh.Trimesh(ground.vertices, ground.faces) + leaves, tmp_path / "a.stl")
    (far,) = read_mesh(path).likeness.sized((30, 30, 3), far=True)
    mesh = trimesh.Trimesh(far.points, far.faces)
    assert mesh.area_faces[mesh.triangles[..., 2].max(axis=1) < 0.3].sum() > 0.95 * 30 * 30


def test_a_look_changes_no_rule(tmp_path):
    path = saved(box((0, 0, 0), (3, 3, 9)), tmp_path / "giant.stl")
    scenario, _ = imported(path, "--miniature", "guardsman", "--onto", "first-battle")
    assert scenario.miniatures["guardsman"].inches_tall == 9
    digests = {
        run("battle", s, "--seed", 1)["digest"] for s in ("first-battle", path.with_suffix(".yaml"))
    }
    assert len(digests) == 1


@pytest.mark.parametrize(
    "name", ["../paint.png", "{outside}/paint.png", "link.png", "http://x/y.png"]
)
def test_a_texture_outside_the_folder_is_never_read(tmp_path, name):
    textured_obj(tmp_path)
    path = textured_obj(tmp_path / "inner", name.format(outside=tmp_path))
    (tmp_path / "inner" / "paint.png").unlink()
    (tmp_path / "inner" / "link.png").symlink_to(tmp_path / "paint.png")
    reading = read_mesh(path)
    assert reading.likeness.near[0].picture is None and "not in its folder" in reading.notes[0]


def test_a_texture_over_the_limit_is_left_out(tmp_path):
    path = textured_obj(tmp_path)
    png(tmp_path / "paint.png", 20_000, 20_000)
    assert "over the limit" in read_mesh(path).notes[0]


def gltf(path, **changes):
    corners = np.array([[0, 0, 0], [0.1, 0, 0], [0, 0.1, 0.1]], "<f4").tobytes()
    (path.parent.parent / "outside.bin").write_bytes(corners)
    tree = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"uri": f"data:;base64,{base64.b64encode(corners).decode()}"}],
    }
    path.write_text(json.dumps(tree | changes))


def doubling(path):
    twice = '<object id="{}"><components>{}</components></object>'
    levels = (twice.format(n + 1, f'<component objectid="{n}"/>' * 2) for n in range(1, 40))
    three_mf(path, three_mf_box() + "".join(levels), '<item objectid="40"/>')


def sparse(path, megabytes, head):
    with path.open("wb") as file:
        file.write(head)
        file.truncate(megabytes << 20)


HUGE = [{"componentType": 5126, "count": 10**9, "type": "VEC3"}]
PLY = "ply\nformat ascii 1.0\nelement vertex {}\n" + "".join(f"property float {a}\n" for a in "xyz")
TEXT_STL = box((0, 0, 0), (50, 50, 50)).export(file_type="stl_ascii")
REFUSED = [
    ("a.gltf", lambda p: gltf(p, buffers=[{"uri": "../outside.bin"}]), "not in its folder"),
    ("a.gltf", lambda p: gltf(p, buffers=[{"uri": "%2e%2e/outside.bin"}]), "not in its folder"),
    ("a.gltf", lambda p: gltf(p, accessors=HUGE), "over the limit of 4,000,000"),
    ("a.gltf", lambda p: gltf(p, nodes=[{"mesh": 0, "children": [0]}]), "hold themselves"),
    ("a.gltf", lambda p: gltf(p, nodes=[{"mesh": 0}] * 10_001), "10,000 parts"),
    ("a.gltf", lambda p: gltf(p, extensionsRequired=["KHR_draco_mesh_compression"]), "Draco"),
    ("a.gltf", lambda p: p.write_text("[" * 100_000), "damaged"),
    ("a.3mf", doubling, "10,000 parts"),
    ("a.3mf", lambda p: three_mf(p, "&a;", head='<!DOCTYPE m [<!ENTITY a "b">]>'), "entities"),
    ("a.stl", lambda p: p.write_bytes(bytes(80) + b"\xff" * 54), "ends before"),
    ("a.stl", lambda p: p.write_bytes(bytes(60)), "ends within its header"),
    ("a.stl", lambda p: p.write_text(TEXT_STL[:-200]), "cut short"),
    ("a.stl", lambda p: p.write_text(TEXT_STL + TEXT_STL[:-200]), "cut short"),
    ("a.stl", lambda p: p.write_text(TEXT_STL.replace(".", ",")), "decimal commas"),
    ("a.obj", lambda p: p.write_text("v 0,5 0,0 0,0\n" * 3 + "f 1 2 3\n"), "decimal commas"),
    *((f"a.{kind}", lambda p: p.touch(), "is empty") for kind in ("stl", "obj", "glb", "3mf")),
    ("a.stl", lambda p: sparse(p, 300, b""), "limit of 256 MB"),
    ("a.obj", lambda p: sparse(p, 130, b"v 0 0 0"), "limit of 128 MB"),
    ("a.obj", lambda p: p.write_text("v 0 0 0\nv 1 0 0\nv nan 1 1\nf 1 2 3\n"), "finite"),
    ("a.ply", lambda p: p.write_text(PLY.format(10**9) + "end_header\n"), "over the limit"),
    ("a.ply", lambda p: p.write_text(PLY.format(1) + "end_header\n0 0 0\n"), "no triangles"),
    ("a.glb", lambda p: saved(box((0, 0, 0), (9, 9, 9)), p, 1), "give its units or its height"),
    ("a.fbx", lambda p: p.write_text(""), "cannot be imported"),
]


@pytest.mark.parametrize(("name", "make", "cause"), REFUSED)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, name, make, cause):
    (folder := tmp_path / "inner").mkdir()
    make(path := folder / name)
    said = refusal("import", path, "-o", out := tmp_path / "a.yaml")
    assert said.startswith(str(path)) and cause in said and not out.exists()


def test_an_obj_may_have_tabs_on_any_of_its_lines(tmp_path):
    text = box((0, 0, 0), (50, 50, 50)).export(file_type="obj")
    for tabbed in (text.replace(" ", "\t"), text.replace("\nf ", "\nf\t", 3)):
        (path := tmp_path / "a.obj").write_text(tabbed)
        assert imported(path)[1]["triangles"] == 12


def test_a_lone_triangle_with_no_indices_imports(tmp_path):
    (folder := tmp_path / "inner").mkdir()
    gltf(path := folder / "a.gltf")
    assert imported(path)[1]["triangles"] == 1


def test_the_mesh_is_never_written_over(tmp_path):
    before = (path := saved(house(), tmp_path / "a.stl")).read_bytes()
    assert ".yaml" in refusal("import", path, "-o", path) and path.read_bytes() == before


@settings(max_examples=50, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["stl", "obj", "ply", "glb", "3mf"]), st.floats(0, 1), st.binary(max_size=6))
def test_a_damaged_mesh_is_read_or_refused(tmp_path, kind, share, noise):
    data = saved(two_boxes(), path := tmp_path / f"a.{kind}").read_bytes()
    at = int(share * len(data))
    path.write_bytes(data[:at] + (noise + data[at + len(noise) :] if noise else b""))
    try:
        assert read_mesh(path).triangles > 0
    except BadFile as error:
        assert str(error).startswith(str(path))


@needs_samples
@pytest.mark.parametrize(
    ("name", "triangles", "millimetres", "painted"),
    [
        ("bunker.stl", 9972, (75, 75, 68), False),
        ("footman.stl", 2368, (25.87, 25, 44.16), False),
        ("module/module.obj", 586, (2.25, 2.18, 1), True),
        ("structure/structure.gltf", 670, (1750, 1750, 2000), True),
        ("building/building.glb", 452, (1000, 1000, 950), True),
        ("oval-bases.3mf", 8932, (565.41, 531.5, 4.5), False),
        ("dome.ply", 1984, (97.36, 97.36, 48.68), False),
    ],
)
def test_real_meshes(tmp_path, name, triangles, millimetres, painted):
    facts = run("import", SAMPLES / "meshes" / name, "-o", out := tmp_path / "a.yaml")
    assert facts["triangles"] == triangles
    assert np.multiply(facts["size"], 25.4) == pytest.approx(millimetres, rel=0.003)
    assert (likeness_of(load(out).terrain[0].mesh).near[0].picture is not None) == painted
