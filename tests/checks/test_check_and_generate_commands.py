import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.cli.common import UserError

CROSSROADS = """\
terrain:
  - {kind: block, at: [10, 30], size: [4, 4, 3]}
  - {kind: ruin, at: [50, 34], size: [6, 6], floors: 3}
sides:
  - name: Guard
    units:
      - id: lookout
        models:
          - {profile: guardsman, at: [10, 30, 3]}
  - name: Orks
    units:
      - {id: mob, profile: ork-boy, count: 10, at: [36, 42], facing: 180}
"""


def checked(path, text):
    path.write_text(text)
    result = CliRunner().invoke(cli, ["check", str(path), "--json"])
    return result.exit_code, json.loads(result.stdout)


def test_warnings_name_their_line_and_do_not_fail(tmp_path):
    code, found = checked(path := tmp_path / "a.yaml", CROSSROADS)
    assert (code, found["errors"]) == (0, [])
    assert found["warnings"] == [
        f"{path}, line 5: the points are uneven: Guard has 10 and Orks has 120"
    ]


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("[10, 30, 3]", "[10, 30]", 9, "is inside block-1"),
        ("ork-boy", "ork-boi", 12, "did you mean 'ork-boy'"),
        ("floors: 3", "floors: three", 3, "should be a whole number"),
        ("  - name: Orks", "  - name: Orks: Goffs", 10, "not valid YAML"),
    ],
)
def test_errors_name_their_line_even_if_the_file_does_not_load(tmp_path, right, wrong, line, cause):
    code, found = checked(path := tmp_path / "a.yaml", CROSSROADS.replace(right, wrong))
    (error,) = found["errors"]
    assert code == 1
    assert error.startswith(f"{path}, line {line}: ") and cause in error


def test_the_same_seed_gives_the_same_bytes_in_another_process(tmp_path):
    options = ["generate", "--seed", "4", "--size", "48,36", "--json", "-o"]
    here = CliRunner().invoke(cli, [*options, str(tmp_path / "a.yaml")])
    subprocess.run(
        [sys.executable, "-m", "app", *options, tmp_path / "b.yaml"],
        check=True,
        capture_output=True,
        env=os.environ | {"PYTHONHASHSEED": "7"},
    )
    assert json.loads(here.stdout)["seed"] == 4
    assert (tmp_path / "a.yaml").read_bytes() == (tmp_path / "b.yaml").read_bytes()
    assert "no problems" in CliRunner().invoke(cli, ["check", str(tmp_path / "a.yaml")]).stdout


@pytest.mark.parametrize("option", [("--theme", "dessert"), ("--size", "72"), ("--size", "9,9")])
def test_a_bad_option_is_named_and_nothing_is_written(tmp_path, option):
    result = CliRunner().invoke(cli, ["generate", *option, "-o", str(tmp_path / "a.yaml")])
    assert isinstance(result.exception, UserError)
    assert str(result.exception).startswith(f"{option[0]}: ")
    assert not (tmp_path / "a.yaml").exists()
