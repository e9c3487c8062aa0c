"""The files in stored/ were written earlier, and must go on opening."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

import scenarios
from app.watch.programme import Programme
from editor.storage import Storage
from engine.ai import play_out, take_turn
from engine.battle import Battle
from engine.muster import muster
from engine.rules import RULE_SETS, rule_set
from engine.session import PERSON, Standing
from models.imported.likeness import Likeness, digest
from scenarios import BadFile, likenesses
from scenarios.armies import read_army
from scenarios.house_rules import read_house_rules
from scenarios.lab import Results, Trial
from scenarios.lab.journal import Journal
from scenarios.own_profiles import with_own_profiles
from scenarios.prefabs import prefabs
from scenarios.records import read_replay, read_save
from scenarios.stock import whole_stock

STORED = Path(__file__).parent / "stored"
each_rule_set = pytest.mark.parametrize("rules", RULE_SETS)


def shelved(name, folder):
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(STORED / name, folder)
    return folder


@pytest.fixture(scope="module")
def table():
    return scenarios.load(STORED / "scenario.yaml")


def test_the_scenarios(table):
    board = muster(table)
    assert len(board.state.models) == 9 and set(board.table.pieces) == {"chapel", "wall-1"}
    assert board.catalogue.profiles["space-marine"].points == 41
    assert len(muster(scenarios.load(STORED / "hulk.yaml")).state.models) == 5


def test_the_army_and_the_house_rules(table):
    joined = read_army(STORED / "army.yaml").joined_to(table, 1)
    assert [unit.size for unit in joined.sides[1].units] == [6, 3]
    ruled = read_house_rules(STORED / "house-rules.yaml").applied_to(table.but(house_rules={}))
    assert muster(ruled).catalogue.profiles["space-marine"].name == "Veteran"


def test_the_profiles(table, home):
    stocked, faults = with_own_profiles(table, shelved("profiles.yaml", home))
    assert not faults and muster(stocked).catalogue.profiles["militia"].points == 4


def test_the_prefab(home):
    (prefab,), faults = prefabs(shelved("prefab.yaml", home))
    assert not faults and list(prefab.fragment.lazy_table().pieces) == ["chapel", "wall-1"]


def test_the_unsaved_work(table):
    _, recovered = Storage.recover(STORED / "unsaved.autosave")
    assert muster(recovered).state == muster(table).state


def test_the_lab_run(table, home):
    journal = Journal(home, trial := Trial(table, seed=1))
    journal.path = STORED / "lab-run.jsonl"
    results = Results(trial, tuple(journal.read()), 2, {})
    assert results.is_complete and [unit.id for unit in results.units] == ["marines", "mob"]


def test_my_terrain_its_mesh_and_the_bundle(home):
    shelved("my-terrain.yaml", home / "my-terrain")
    (owned,), packed = whole_stock(), (STORED / "mesh.hgmesh").read_bytes()
    assert owned.quantity == 3 and owned.piece.mesh.likeness == digest(packed)
    assert Likeness.unpack(packed)
    bundled = scenarios.load(STORED / "bundle.zip")
    assert owned.matches(bundled.terrain[-1]) and len(muster(bundled).table.pieces) == 3
    assert likenesses.original(owned.piece.mesh.likeness) == packed


@each_rule_set
def test_a_replay_is_told_to_its_end(rules):
    replay = read_replay(STORED / f"{rules}.hgreplay")
    assert replay.timeline.latest.over and len(Programme(replay).lines) > 10


@each_rule_set
def test_a_save_is_fought_to_its_end(rules):
    save = read_save(STORED / f"{rules}.hgsave")
    assert (save.battle.state.turn, save.players) == (2, (PERSON, "recruit"))
    assert save.minutes.standing[0] is Standing.GOOD_SHOT
    play_out(save.battle, ["recruit"] * 2)
    assert save.battle.state.over


def from_another_release(folder, name, change):
    header, rest = gzip.decompress((STORED / name).read_bytes()).split(b"\n", 1)
    change((header := json.loads(header))["scenario"])
    (path := folder / name).write_bytes(gzip.compress(json.dumps(header).encode() + b"\n" + rest))
    return path


def with_what_was_dropped_since(scenario):
    book = scenario["house_rules"]
    entries = [*book["profiles"].values(), *book["weapons"].values()]
    for part in (book, scenario, scenario["options"], *scenario["terrain"], *entries):
        part |= {"retired": 1, "also_retired": [2]}
    for side in scenario["sides"]:
        side["options"] |= {"retired": 1} if side["options"] else {}
    for entry in (each for each in entries if "special" in each):
        entry["special"] = ["retired-rule", *entry["special"]]


def without_what_was_added_since(scenario):
    """Whole charts, a field of each troop that has no default, and every option."""
    book = scenario["house_rules"]
    for key in book.keys() - {"profiles", "weapons"}:
        del book[key]
    for profile in book["profiles"].values():
        del profile["army"], profile["height"]
    scenario["options"].clear()


@each_rule_set
@pytest.mark.parametrize("change", [with_what_was_dropped_since, without_what_was_added_since])
def test_records_outlive_changes_to_the_catalogue_and_the_options(tmp_path, rules, change):
    name = f"{rules}.hgsave"
    save, plain = read_save(from_another_release(tmp_path, name, change)), read_save(STORED / name)
    assert save.battle.state == plain.battle.state
    used = {model.profile for model in save.battle.state.models.values()}
    for id in used:
        assert save.battle.board.catalogue.profiles[id] == plain.battle.board.catalogue.profiles[id]
    for _ in range(5):
        if save.battle.prompt:
            take_turn(save.battle, "recruit")
    replay = read_replay(from_another_release(tmp_path, f"{rules}.hgreplay", change))
    assert replay.timeline.latest.over
    assert Battle(muster(replay.board.scenario), 2).prompt  # which is "Fight it again"


def test_a_record_keeps_its_own_figures_and_troops(tmp_path):
    def change(scenario):
        profiles = scenario["house_rules"]["profiles"]
        profiles["ork-boy"] |= {"toughness": 7, "move": 99}
        profiles["retired"] = profiles.pop("gretchin")

    path = from_another_release(tmp_path, "second-edition.hgsave", change)
    profiles, today = read_save(path).battle.board.catalogue.profiles, rule_set("second-edition")
    assert profiles["ork-boy"].toughness == 7
    assert "retired" in profiles and "gretchin" not in profiles
    assert profiles["ork-boy"].move == today.catalogue().profiles["ork-boy"].move  # past the limit


def test_a_scenario_that_is_wrong_rather_than_old_is_still_refused(tmp_path):
    path = from_another_release(tmp_path, "waffle.hgsave", lambda each: each.update(turns="many"))
    with pytest.raises(BadFile, match="'turns' should be a whole number"):
        read_save(path)
