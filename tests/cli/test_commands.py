"""The commands as a user runs them, from a folder with its own scenarios/ and models/."""

import json
import os
import subprocess
import sysconfig
from pathlib import Path

import pytest
from PIL import Image

from app.window import recent
from tests.files.test_scenario_files import CROSSROADS

HIGHGROUND = Path(sysconfig.get_path("scripts")) / "highground"


@pytest.fixture
def run(tmp_path):
    for name in ("scenarios", "models"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "__init__.py").write_text("raise SystemExit('the wrong package')")
    (tmp_path / "cross.yaml").write_text(CROSSROADS.replace("[36, 42]", "[20, 36]"))
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")

    def command(*arguments, **more):
        environment = {key: value for key, value in os.environ.items() if key not in displays}
        return subprocess.run(
            [HIGHGROUND, *arguments],
            cwd=tmp_path,
            env=environment | more,
            capture_output=True,
            encoding="utf-8",
        )

    return command


def answer(result):
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.parametrize("argument", ["--help", "list"])
def test_help_and_list_import_no_geometry(run, argument):
    imports = run(argument, PYTHONPROFILEIMPORTTIME="1").stderr
    assert "typer" in imports
    for heavy in ("numpy", "trimesh", "scipy", "numba", "panda3d", "PySide6"):
        assert heavy not in imports


def test_list(run):
    listed = {each["name"]: each for each in answer(run("list", "--json"))}
    assert (listed["chapel-hill"]["rules"], listed["chapel-hill"]["models"]) == (
        "second-edition",
        60,
    )
    assert listed["mirror-match"]["models"] >= 50


def test_sight(run):
    seen = answer(run("sight", "cross.yaml", "mob", "first-squad", "--json"))
    assert (seen["visible"], seen["in_arc"], seen["cover"]) == (True, True, "hard")
    assert "wall-1" in seen["blocked_by"]


def test_odds(run):
    shot = answer(run("odds", "cross.yaml", "first-squad", "mob", "--json"))
    assert (shot["kills"][1], shot["exact"]) == (pytest.approx(1 / 2 * 1 / 3), True)
    fall = answer(run("odds", "cross.yaml", "lookout", "--fall", "3", "--json"))
    assert fall["kills"][1] == pytest.approx(1 / 2 * 5 / 6)
    melee = answer(run("odds", "cross.yaml", "lookout", "mob", "--melee", "--json"))
    assert melee["losses"][1] > 0.99


def test_an_illegal_shot_gives_its_reason(run):
    shot = answer(run("odds", "chapel-hill", "first-squad", "big-guns", "--json"))
    assert (shot["kills"], "out of range" in shot["reason"]) == ([1], True)


def test_the_same_seed_gives_the_same_digest_in_separate_processes(run):
    first, second = (
        answer(run("battle", "chapel-hill", "--seed", "7", "--json", PYTHONHASHSEED=hashes))
        for hashes in ("1", "2")
    )
    assert first["digest"] == second["digest"]
    assert set(first["score"]) == set(first["casualties"]) == {"Space Marines", "Orks"}
    assert first["winner"] == max(first["score"], key=first["score"].get)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["battle", "nowhere.yaml"], "nowhere.yaml: cannot be read"),
        (["battle", "cross.yaml", "--players", "recruit,recrut"], "did you mean 'recruit'"),
        (["battle", "cross.yaml", "--replay", "cross.yaml"], "will not be overwritten"),
        (["sight", "cross.yaml", "mob", "lookuot"], "did you mean 'lookout'"),
        (["odds", "cross.yaml", "mob", "--fall", "inf"], "finite"),
        (["play", "cross.yaml"], "no display"),
    ],
)
def test_bad_input_fails_with_its_cause_and_no_traceback(run, arguments, cause):
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_with_no_display_it_fights_in_the_terminal_and_leaves_a_replay_and_a_picture(run, tmp_path):
    (tmp_path / "chapel-hill.png").write_text("the user's own")
    result = run("--seed", "1")
    assert "no display" in result.stdout
    assert "Victory for" in result.stdout
    assert (tmp_path / "chapel-hill.png").read_text() == "the user's own"
    assert (tmp_path / "chapel-hill-2.hgreplay").stat().st_size > 1000
    assert len(Image.open(tmp_path / "chapel-hill-2.png").getcolors(2**24)) > 10_000


@pytest.mark.parametrize("mode", ["edit", "play", "watch"])
def test_each_mode_takes_a_screenshot_with_no_display(run, tmp_path, mode):
    result = run(mode, "cross.yaml", "--screenshot", "window.png")
    assert (result.returncode, result.stderr) == (0, "")
    assert len(Image.open(tmp_path / "window.png").getcolors(2**24)) > 10_000
    assert recent.paths() == [(tmp_path / "cross.yaml").resolve()]


def test_an_option_before_the_command_is_refused_and_not_ignored(run):
    result = run("--seed", "3", "battle", "first-battle")
    assert result.returncode == 1 and "Put --seed after the command" in result.stderr


def test_odds_give_the_wounds_of_a_target_that_has_several(run, tmp_path):
    (tmp_path / "beast.yaml").write_text(
        "rules: waffle\nsides:\n"
        "- {name: A, units: [{id: a, profile: space-marine, weapons: [lascannon], "
        "models: [{at: [10, 10]}]}]}\n"
        "- {name: B, units: [{id: b, profile: carnifex, models: [{at: [10, 25]}]}]}\n"
    )
    assert answer(run("odds", "beast.yaml", "a", "b", "--json"))["wounds"] == pytest.approx(5 / 9)


def test_a_tables_size_may_be_typed_as_in_a_file(run, tmp_path):
    Image.linear_gradient("L").save(tmp_path / "map.png")
    made = answer(run("import", "map.png", "--size", "4ft x 3ft", "-o", "a.yaml", "--json"))
    assert made["size"] == [48, 36]


@pytest.mark.parametrize("command", [["generate"], ["switch", "cross.yaml", "--rules", "waffle"]])
def test_yaml_is_never_written_over_another_kind_of_file(run, tmp_path, command):
    (kept := tmp_path / "a.HGREPLAY").write_text("a battle")
    assert "end its name in .yaml" in run(*command, "-o", kept).stderr
    assert kept.read_text() == "a battle"


def test_any_name_can_be_printed_into_a_file_on_windows(run, tmp_path):
    (tmp_path / "a.yaml").write_text(CROSSROADS.replace("Orks", "Орки"), "utf-8")
    assert "Орки" in run("battle", "a.yaml", PYTHONIOENCODING="cp1252").stdout
