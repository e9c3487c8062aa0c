"""What must come along when work goes from one file, battle or command to the next."""

import gzip
from pathlib import Path
from types import SimpleNamespace

import pytest
import trimesh
from typer.testing import CliRunner

from app.cli import cli
from app.edit import exporting
from app.play import autosave
from editor.storage import Storage
from engine.ai import take_turn
from engine.analysis import Analysis
from engine.battle import Battle
from engine.events import Ended, PieceChanged
from engine.mission.wrecking import RUBBLE
from engine.muster import muster
from engine.rules import rule_set
from scenarios import BadFile, likenesses, records
from scenarios.armies import Army, read_army, write_army
from scenarios.campaign import folder_with_sequel, next_scenario
from scenarios.house_rules import as_fought
from scenarios.lab import Trial
from scenarios.lab.fighting import Arena
from scenarios.prefabs import file_name
from scenarios.writing import write
from tests.skirmish import line, scenario, unit

BLUE, RED = line("a", "guardsman", 2, 5), line("x", "ork-boy", 2, 45)
PEOPLE = ("person", "person")
DOK = {"name": "Mad Dok", "army": "Orks", "look": "ork-boss", "weapons": ["axe"], "points": 30}


@pytest.fixture(autouse=True)
def in_a_folder_with_a_scenario(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(Path("s.yaml"), scenario(BLUE, RED))


def run(*words):
    return CliRunner().invoke(cli, words)


def bundle_with_a_mesh():
    trimesh.creation.icosphere(2, 40).export("rock.stl")
    run("import", "rock.stl", "--onto", "s.yaml", "-o", "rocky.yaml")
    assert run("export", "rocky.yaml", "-o", "rocky.zip", "--originals").exit_code == 0
    (kept,) = (likenesses.home() / likenesses.FOLDER).iterdir()
    kept.unlink()
    return kept


@pytest.mark.parametrize("name", ["game.hgsave", "game.zip", "backup.tar.gz"])
def test_a_replay_is_recorded_over_nothing_but_a_replay(name):
    records.write_save(Path("game.hgsave"), Battle(muster(scenario(BLUE, RED)), 1), PEOPLE)
    run("export", "game.hgsave", "-o", "game.zip")
    Path("backup.tar.gz").write_bytes(gzip.compress(b"precious"))
    before = Path(name).read_bytes()
    assert run("battle", "s.yaml", "--replay", name).exit_code == 1
    assert Path(name).read_bytes() == before


def test_importing_onto_a_scenario_keeps_its_comments():
    Path("s.yaml").write_text("# my notes\n" + Path("s.yaml").read_text())
    bundle_with_a_mesh()
    assert "# my notes" in Path("rocky.yaml").read_text()


def test_a_scenario_switched_from_a_bundle_keeps_its_detailed_meshes():
    mesh = bundle_with_a_mesh()
    run("switch", "rocky.zip", "--rules", "battle-manual", "-o", "switched.yaml")
    assert mesh.exists()


def test_the_editor_does_not_export_over_the_bundle_that_it_opened(monkeypatch):
    run("export", "s.yaml", "-o", "s.zip")
    storage, opened = Storage.open(Path("s.zip"))
    Path("snapshot").write_bytes(storage.snapshot(opened))
    storage, _ = Storage.recover(Path("snapshot"))
    monkeypatch.setattr(exporting, "_destination", lambda *_: Path("s.zip"))
    filing = SimpleNamespace(document=SimpleNamespace(scenario=opened), storage=storage)
    with pytest.raises(BadFile, match="the original is kept"):
        exporting._bundle(None, filing)


def test_survivors_bring_their_home_made_profiles_past_a_damaged_recent_file():
    sequel = {"scenario": "s", "carry": [{"side": "Blue", "survivors": True}]}
    keys = {"sequels": [sequel], "house_rules": {"profiles": {"dok": DOK}}}
    over = muster(scenario(line("d", "dok", 1, 5), RED, **keys)).supposing(Ended(None))
    Path("old.zip").write_bytes(b"PK\x03\x04 cut short")
    following = next_scenario(over, folder_with_sequel(over, [Path("old.zip"), Path("one.yaml")]))
    assert "dok" in {model.profile for model in muster(following).state.models.values()}


def test_a_saved_army_keeps_a_home_made_power():
    codex = rule_set("waffle").catalogue()
    usual = codex.model_dump(mode="json", exclude_defaults=True)
    seer = next(each for each in usual["profiles"].values() if each.get("psyker", {}).get("powers"))
    witch = seer | {"psyker": seer["psyker"] | {"powers": ["zap"]}}
    powers = dict.fromkeys(("zap", "unused"), usual["powers"][seer["psyker"]["powers"][0]])
    house_rules = {"profiles": {"witch": witch}, "powers": powers}
    coven = scenario(line("w", "witch", 1, 5), RED, rules="waffle", house_rules=house_rules)
    write_army(Path("army.yaml"), Army.of(coven, 0))
    joined = read_army(Path("army.yaml")).joined_to(scenario(BLUE, RED, rules="waffle"), 0)
    assert list(joined.house_rules["powers"]) == ["zap"]


def test_a_recorded_battle_is_fought_again_without_the_troops_that_it_lacked():
    board = muster(scenario(BLUE, RED, house_rules={"profiles": {"warboss": "unset"}}))
    records.write_save(Path("game.hgsave"), Battle(board, 1), PEOPLE)
    again = muster(as_fought(records.read_replay(Path("game.hgsave")).board))
    assert again.catalogue == board.catalogue


def test_the_lab_credits_a_squad_with_its_kills_when_a_character_has_joined_it():
    blue = [unit("hero", "marine-captain", (12, 3.8)), line("squad", "space-marine", 6, 6)]
    setup = scenario(blue, line("foe", "gretchin", 10, 20), rules="waffle", turns=3)
    game = Arena(Trial(setup, ("recruit", "recruit"), 1)).fight(1, Path("game.hgreplay"))
    replay = records.read_replay(Path("game.hgreplay"))
    analysis = Analysis(replay.board, replay.timeline)
    assert analysis.state.models["hero.1"].unit == "squad"
    kills = {each.id: each.kills for each in game.services}
    assert kills["squad"] == analysis.deeds["squad"].kills > 0


def test_a_resumed_battle_takes_the_autosave_that_went_furthest():
    battle = Battle(muster(scenario(BLUE, RED)), 1)
    records.write_save(first := autosave.path_for(battle), battle, PEOPLE)
    take_turn(battle, "recruit")
    records.write_save(later := first.with_stem(f"{first.stem[:-1]}2"), battle, PEOPLE)
    assert autosave.path_for(battle) == later


def test_long_titles_that_differ_only_at_the_end_get_different_files():
    assert len({file_name("Campaign " * 8 + end) for end in ("Legions", "Characters")}) == 2
    assert file_name("Ruined Chapel") == "ruined-chapel.yaml"


@pytest.mark.parametrize("kind", ["tower", "building", "bunker", "ruin"])
def test_a_piece_of_the_usual_size_falls_to_rubble_of_that_size_with_or_without_a_save(kind):
    board = muster(scenario(BLUE, RED, terrain=[{"kind": kind, "id": "it", "at": (24, 24)}]))
    records.write_save(Path("game.hgsave"), Battle(board, 1), PEOPLE)
    for each in (board, records.read_replay(Path("game.hgsave")).board):
        fallen = each.supposing(PieceChanged("it", RUBBLE))
        assert fallen.table.pieces["it"].size == board.table.pieces["it"].size
