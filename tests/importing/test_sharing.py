"""Bundles, replays, GLB and My Terrain."""

import gzip
import shutil
import zipfile

import numpy as np
import pytest
import trimesh
from typer.testing import CliRunner

from app.cli import cli
from editor.storage import Storage
from engine.problems import validate
from engine.setup import Scenario
from models.imported.likeness import digest
from scenarios import BadFile, likenesses, load
from scenarios.archives import read_zip
from scenarios.bundling import pack_scenario
from scenarios.campaign import folder_of, sequel_beside
from scenarios.prefabs import prefabs
from scenarios.records import is_record, read_replay
from scenarios.stock import keep, whole_stock
from scenarios.writing import dumped, plain, write
from tests.importing.files import box, house, refusal, run, saved, textured_obj, zipped


@pytest.fixture
def table(tmp_path):
    """Two squads, with a house and two textured tents between them."""
    path = tmp_path / "mine" / "table.yaml"
    run("import", saved(house(), tmp_path / "mine" / "house.stl"), "-o", path)
    run("import", textured_obj(path.parent), "--onto", path, "-o", path)
    scenario = load(path)
    home, tent = scenario.terrain
    sides = [
        {"name": name, "units": [{"id": name, "profile": "guardsman", "count": 4, "at": (36, y)}]}
        for name, y in (("blue", 14), ("red", 34))
    ]
    terrain = [home, tent.but(at=(28, 24)), tent.but(at=(44, 24))]
    write(path, scenario.but(terrain=terrain, sides=sides, turns=2))
    return path


@pytest.fixture
def move_house(tmp_path, monkeypatch):
    """To another machine, which has none of the user's meshes."""

    def move(name="theirs"):
        monkeypatch.setenv("HIGHGROUND_HOME", str(tmp_path / name))
        monkeypatch.setattr(likenesses, "_opened", {})
        monkeypatch.setattr(likenesses, "_held", [])

    return move


def is_textured(scenario):
    return likenesses.likeness_of(scenario.terrain[1].mesh).near[0].picture is not None


def test_each_mesh_is_written_once_and_comes_back_the_same(table):
    scenario = load(table)
    assert table.read_text().count("solid:") == 2
    namesake = scenario.terrain[0].but(mesh=scenario.terrain[0].mesh.but(name="Tent"))
    scenario = scenario.but(terrain=(*scenario.terrain, namesake))
    table.write_bytes(dumped(scenario, table.read_bytes()))
    assert load(table) == scenario == validate(Scenario, plain(scenario))
    assert validate(Scenario, scenario.model_dump(mode="json")) == scenario


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("mesh: House", "mesh: house.stl", "unknown mesh 'house.stl'"),
        ("solid: eN", "solid: eNAA", "damaged"),
        ("likeness: ", "likeness: ../../", "likeness"),
    ],
)
def test_a_damaged_mesh_in_a_scenario_is_named(table, right, wrong, cause):
    table.write_text(table.read_text().replace(right, wrong, 1))
    with pytest.raises(BadFile, match=cause):
        load(table)


def test_a_bundle_and_a_replay_play_the_same_elsewhere_without_the_originals(table, move_house):
    replay, bundle = table.with_suffix(".hgreplay"), table.with_suffix(".zip")
    fought = run("battle", table, "--seed", 3, "--replay", replay)
    assert run("export", table, "-o", bundle)["files"] == ["scenario.yaml"]
    assert gzip.decompress(replay.read_bytes()).count(b'"solid"') == 2
    assert is_textured(read_replay(replay).board.scenario)
    move_house()
    assert run("battle", bundle, "--seed", 3)["digest"] == fought["digest"]
    assert run("check", bundle)["errors"] == []
    assert not is_textured(load(bundle)) and not is_textured(read_replay(replay).board.scenario)
    write(table, load(table).but(terrain=()))
    assert run("battle", table, "--seed", 3)["digest"] != fought["digest"], "the house matters"


def test_originals_travel_when_asked_for_and_are_kept_only_on_saving(table, move_house, tmp_path):
    bundle = tmp_path / "a.zip"
    assert run("export", table, "-o", bundle, "--originals")["originals"] == 2
    move_house()
    before = bundle.read_bytes()
    storage, scenario = Storage.open(bundle)
    assert is_textured(scenario) and storage.path is None and not (tmp_path / "theirs").exists()
    storage.save(scenario, copy := tmp_path / "copy.yaml")
    assert bundle.read_bytes() == before
    move_house()
    assert is_textured(load(copy))
    move_house("a third")
    zipfile.ZipFile(bundle).extractall(tmp_path / "unpacked")
    assert is_textured(load(tmp_path / "unpacked" / "scenario.yaml"))


def test_an_autosave_and_a_copy_saved_elsewhere_keep_their_meshes(table, tmp_path):
    storage, scenario = Storage.open(table)
    (autosave := tmp_path / "a.autosave").write_bytes(storage.snapshot(scenario))
    storage.save(scenario, copy := tmp_path / "copy.yaml")
    shutil.rmtree(table.parent)
    assert Storage.recover(autosave)[1] == load(copy) == scenario and is_textured(load(copy))


def test_a_replay_can_be_bundled_with_its_originals(table, move_house):
    run("battle", table, "--replay", replay := table.with_suffix(".hgreplay"))
    run("export", replay, "-o", bundle := table.with_suffix(".zip"), "--originals")
    move_house()
    assert is_textured(read_replay(bundle).board.scenario)


def test_a_false_original_is_passed_over(table, move_house, tmp_path):
    scenario = load(table)
    key, nonsense = scenario.terrain[1].mesh.likeness, b"\x01\x02"
    text = table.read_text().replace(scenario.terrain[0].mesh.likeness, digest(nonsense))
    members = {likenesses.file_name(each): nonsense for each in (key, digest(nonsense))}
    move_house()
    shared = load(zipped(tmp_path / "a.zip", {"folder/scenario.yaml": text} | members))
    assert not is_textured(shared) and likenesses.likeness_of(shared.terrain[0].mesh).near


def test_sequels_are_bundled_but_only_from_the_scenarios_own_folder(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (tmp_path / "secret.yaml").write_text("name: Secret")
    (folder / "link.yaml").symlink_to(tmp_path / "secret.yaml")
    names = ["second", "../secret", str(tmp_path / "secret.yaml"), "link"]
    sequels = ", ".join(f"{{scenario: '{name}'}}" for name in names)
    (first := folder / "first.yaml").write_text(f"sequels: [{sequels}]")
    (folder / "second.yaml").write_text("name: Second\nsequels: [{scenario: third.yaml}]")
    (folder / "third.yaml").write_text("name: Third\nsequels: [{scenario: second}]")
    facts = run("export", first, "-o", bundle := tmp_path / "a.zip")
    assert facts["files"] == ["scenario.yaml", "second.yaml", "third.yaml"]
    assert len(facts["notes"]) == 3
    assert sequel_beside(folder_of(bundle), "second").scenario.name == "Second"


def test_a_scenario_saved_out_of_a_bundle_is_bundled_with_its_sequels_again(tmp_path):
    first = "sequels: [{scenario: second}, {scenario: third}]"
    files = {"scenario.yaml": first, "second.yaml": "name: Second", "third.yaml": "name: Old"}
    storage, scenario = Storage.open(zipped(tmp_path / "a.zip", files))
    storage.save(scenario, tmp_path / "mine.yaml")
    (tmp_path / "third.yaml").write_text("name: New")
    pack_scenario(again := tmp_path / "b.zip", scenario, storage.source, storage.folders)
    names = [sequel_beside(again, name).scenario.name for name in ("second", "third")]
    assert names == ["Second", "New"]


def test_a_replay_in_a_bundle_is_known_whatever_the_case_of_its_name(tmp_path):
    assert is_record(zipped(tmp_path / "a.zip", {"scenario.yaml": "", "B.HGREPLAY": ""}))


@pytest.mark.parametrize("suffix", [".yml", ".YAML"])
def test_a_sequel_or_a_prefab_may_have_any_suffix_of_a_scenario(tmp_path, suffix):
    (first := tmp_path / "first.yaml").write_text("sequels: [{scenario: second}]")
    (tmp_path / f"second{suffix}").write_text("name: Second")
    assert run("export", first, "-o", bundle := tmp_path / "a.zip")["notes"] == []
    assert sequel_beside(bundle, "second").scenario.name == "Second"
    assert [each.path.stem for each in prefabs(tmp_path)[0]] == ["first", "second"]


def test_a_bundle_is_never_unpacked(tmp_path):
    (folder := tmp_path / "inner").mkdir()
    bundle = zipped(folder / "a.zip", {"../a.yaml": "name: A", "/b.txt": ""})
    assert load(bundle).name == "A"
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a.zip", "inner"]


@pytest.mark.parametrize(
    ("members", "method", "cause"),
    [
        ({"scenario.yaml": bytes(17 << 20)}, zipfile.ZIP_DEFLATED, "unpacks to over the limit"),
        ({str(n): "" for n in range(2001)}, zipfile.ZIP_STORED, "2,000 files"),
        ({f"{n:0600}": "" for n in range(2001)}, zipfile.ZIP_STORED, "2,000 files"),
        ({"scenario.yaml": "name: A"}, zipfile.ZIP_BZIP2, "usual way"),
        ({"a.stl": ""}, zipfile.ZIP_STORED, "holds no scenario"),
    ],
)
def test_an_archive_past_a_limit_is_refused(tmp_path, members, method, cause):
    with pytest.raises(BadFile, match=cause):
        load(zipped(tmp_path / "a.zip", members, method))


def test_an_archive_that_lies_about_its_size_is_refused(tmp_path):
    data = zipped(path := tmp_path / "a.zip", {"a": bytes(0x300000)}).read_bytes()
    path.write_bytes(data.replace(b"\0\0\x30\0", b"\x10\0\0\0"))
    with pytest.raises(BadFile, match="damaged"):
        read_zip(path, 1)


def test_the_glb_is_the_table_in_metres_with_y_up(table):
    facts = run("export", table, "-o", path := table.with_suffix(".glb"))
    scene = trimesh.load_scene(path)
    assert scene.bounds / 0.0254 == pytest.approx(np.array([[0, 0, -48], [72, 6, 0]]), abs=0.02)
    assert {"ground", "house-1", "tent-2", "blue.1"} <= set(scene.graph.nodes_geometry)
    assert (
        len(scene.to_mesh().faces) == facts["triangles"] and b"image/png" not in path.read_bytes()
    )
    run("export", table, "-o", path, "--originals")
    assert path.read_bytes().count(b"image/png") == 1


@pytest.fixture
def shelf(tmp_path):
    saved(house(), tmp_path / "shelf" / "house.stl")
    saved(box((0, 0, 0), (4, 1, 1)), tmp_path / "shelf" / "walls" / "low_wall.stl")
    return tmp_path / "shelf"


def test_importing_again_loses_nothing(shelf):
    run("import", shelf / "house.stl", "--my-terrain", "--quantity", 4, "--cover", "soft")
    (before,) = whole_stock()
    keep(before.piece.but(ladders=[{"foot": (5, 0, 0), "top": (3, 0, 6)}]), None, [before])
    run("import", shelf / "house.stl", "--my-terrain", "--height", 3)
    (after,) = whole_stock()
    assert (after.quantity, after.piece.cover, after.piece.size) == (4, "soft", (4, 3, 3))
    assert Scenario(terrain=[after.piece]).lazy_table().ladders[0, 1, 2] == 3


def owned():
    return [(each["name"], each["quantity"], each["cover"]) for each in run("my-terrain")]


def test_a_folder_joins_my_terrain_and_one_bad_file_stops_no_other(shelf):
    (shelf / "broken.stl").write_bytes(b"\0")
    saved(box((0, 0, 0), (2, 2, 5)).union(box((0, 0, 0), (4, 4, 1))), shelf / "more" / "house.stl")
    facts = run("import", shelf, "--my-terrain", "--quantity", 3, code=1)
    assert "broken.stl" in facts["refused"][0]
    run("import", shelf / "walls" / "low_wall.stl", "--my-terrain", "--cover", "soft")
    assert owned() == [("House", 3, "hard"), ("House 2", 3, "hard"), ("Low wall", 3, "soft")]


@pytest.mark.parametrize("options", [[], ["--symmetric"]])
def test_generate_and_check_keep_to_the_stock(shelf, tmp_path, options):
    path = tmp_path / "a.yaml"
    assert "empty" in refusal("generate", "--stock", "-o", path)
    run("import", shelf, "--my-terrain", "--quantity", 3)
    facts = run("generate", "--stock", "--seed", 1, "-o", path, *options)
    assert facts["pieces"] == (4 if options else 6) and not load(path).table.build().heights.any()
    assert run("check", path, "--stock")["errors"] == []

    run("import", shelf / "house.stl", "--my-terrain", "--quantity", 1)
    scenario = load(path)
    write(path, scenario.but(terrain=(*scenario.terrain, {"kind": "crater", "at": (3, 24)})))
    errors = run("check", path, "--stock", code=1)["errors"]
    assert "House number 2, and you own 1" in errors[0] and "crater-1 is not in" in errors[-1]
    assert run("check", path)["errors"] == []
    notes = run("export", path, "-o", path.with_suffix(".pdf"), "--stock")["notes"]
    assert len(notes) == len(errors)


def test_generate_says_what_it_left_in_the_box(shelf, tmp_path):
    run("import", shelf, "--my-terrain", "--quantity", 3)
    words = ["generate", "--stock", "--seed", "1", "-o", str(tmp_path / "a.yaml")]
    assert "in the box" not in CliRunner().invoke(cli, words).stdout
    assert "2 pieces of My Terrain" in CliRunner().invoke(cli, [*words, "--symmetric"]).stdout
