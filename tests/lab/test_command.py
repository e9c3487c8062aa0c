import csv
import json

import pytest
from PIL import Image, ImageChops
from typer.testing import CliRunner

from app.cli import cli
from app.cli.common import UserError
from engine.events import digest
from scenarios import BadFile, lab
from scenarios.records import read_replay
from scenarios.writing import write
from tests.lab.trials import Threads, skirmish


@pytest.fixture
def simulate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(lab, "Cores", lambda jobs: Threads())
    write(tmp_path / "new.yaml", skirmish(names=("[bold]Blue", "Red")))
    write(tmp_path / "old.yaml", skirmish(orks=2, names=("[bold]Blue", "Red")))

    def run(words, scenario="new.yaml"):
        line = f"simulate {scenario} --games 4 --players recruit,random {words}"
        return CliRunner().invoke(cli, line.split(), catch_exceptions=False).stdout

    return run


def test_json_files_and_a_replay_tell_of_the_same_games(simulate, tmp_path, home):
    files = "-o games.csv --units units.csv --replay x.hgreplay --game 3"
    told = json.loads(simulate(f"--swap --json --seed 1 --against old.yaml {files}"))
    for wins in (told["wins_by_side"], told["wins_by_player"]):
        assert sum(wins.values()) + told["draws"] == told["games"] == 4
    assert told["cpu_seconds"] > 0 and told["against"]["games"] == 4
    assert told["comparison"]["sides"]["Red"]["after"]["count"] == told["wins_by_side"]["Red"]
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text("utf-8-sig").splitlines()))
    assert [row["player: Red"] for row in rows] == ["random", "recruit"] * 2
    assert rows[2]["digest"] == digest(read_replay(tmp_path / "x.hgreplay").timeline.events)
    assert not any(home.glob("lab/*"))


def test_the_text_has_each_section_and_the_maps_differ(simulate, tmp_path):
    text = simulate("--seed 1 --against old.yaml --deaths d.png --firing f.png")
    for words in ("[bold]Blue", "ended", "First turn", "Rifles", "Handicap", "Against 4 games"):
        assert words in text
    deaths, firing = (Image.open(tmp_path / name).convert("RGB") for name in ("d.png", "f.png"))
    assert ImageChops.difference(deaths, firing).getbbox()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("-o new.yaml", "name a .json or .csv file"),
        ("--units nowhere/x.csv", "no folder nowhere"),
        ("--replay x.hgreplay --game 5", "no game 5"),
        ("--side Rde", "unknown side 'Rde'"),
        ("--games 100001", "from 1 to 100,000"),
    ],
)
def test_bad_options_are_refused_before_any_game(simulate, words, cause):
    with pytest.raises(UserError, match=cause):
        simulate(words)


def test_a_fault_that_a_worker_finds_is_traced_to_its_line(simulate, tmp_path):
    path = tmp_path / "new.yaml"
    path.write_text(path.read_text().replace("[12, 15]", "[12, 99]"))
    with pytest.raises(BadFile, match=r"new.yaml, line \d+: unit mob .* is off the table"):
        simulate("")


def test_one_player_takes_every_side(simulate):
    assert json.loads(simulate("--players random --json"))["players"] == ["random", "random"]
