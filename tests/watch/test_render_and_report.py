import json
import sys
from html.parser import HTMLParser

import imageio_ffmpeg
import pytest
from PIL import Image, ImageChops
from typer.testing import CliRunner

import scenarios
from app.cli import cli
from app.cli.common import UserError
from app.report.figures import unit_records
from app.report.maps import stopped_short
from app.report.page import write_page
from app.view.stage import Stage
from engine.ai import play_out
from engine.analysis import Analysis
from engine.battle import Battle
from engine.events import Moved, Wounded
from engine.muster import muster
from engine.timeline import Timeline
from scenarios import BadFile
from scenarios.records import Recorder, Replay
from tests import skirmish
from tests.watch import battles


@pytest.fixture
def run(tmp_path):
    (replay := tmp_path / "battle.hgreplay").write_bytes(battles.recorded()[0])

    def command(name, output, *options):
        words = [name, str(replay), "-o", str(tmp_path / output), "--quality", "low", "--json"]
        result = CliRunner().invoke(cli, [*words, *options], catch_exceptions=False)
        return json.loads(result.stdout)

    return command


def test_stills_follow_the_chosen_moment_camera_and_size(run):
    views = [(), ("--at", "start"), ("--camera", "top"), ("--at", "0:06", "--camera", "director")]
    pictures = []
    for view in [*views, ("--at", "2", "--camera", "marines"), ("--camera", "45,20")]:
        with Image.open(run("render", "a.png", "--size", "200x120", *view)["file"]) as picture:
            pictures.append(picture.copy())
    assert {picture.size for picture in pictures} == {(200, 120)}
    assert all(ImageChops.difference(pictures[0], other).getbbox() for other in pictures[1:])


def test_a_film_has_the_frames_that_it_claims_and_they_move(run):
    told = run("render", "a.mp4", "--size", "160x90", "--fps", "3", "--speed", "16")
    details, *frames = imageio_ffmpeg.read_frames(told["file"])
    assert (details["size"], details["fps"], len(frames)) == ((160, 90), 3, told["frames"])
    assert len(set(frames)) > len(frames) / 2


def test_without_ffmpeg_a_film_says_what_to_install(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "imageio_ffmpeg", None)
    with pytest.raises(BadFile, match=r"pip install -e '\.\[film\]'"):
        run("render", "a.mp4")
    assert not (tmp_path / "a.mp4").exists()


@pytest.mark.parametrize(
    ("output", "options", "complaint"),
    [
        ("a.gif", "", "name a .png or .mp4"),
        ("a.png", "--size 10x99999", "such as 1920x1080"),
        ("a.mp4", "--size 161x90", "must be even"),
        ("a.png", "--at 9", "no turn 9"),
        ("a.png", "--at 59:00", "the battle stops at"),
        ("a.png", "--at teatime", "should be start, end"),
        ("a.mp4", "--at 2 --until 1", "comes before"),
        ("a.png", "--camera drone", "Units: marines, mob"),
        ("a.png", "--side Green", "--side"),
        ("missing/a.mp4", "", "no such folder"),
    ],
)
def test_bad_options_are_explained(run, output, options, complaint):
    with pytest.raises((UserError, BadFile), match=complaint):
        run("render", output, *options.split())


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def test_the_report_is_one_illustrated_page_on_which_names_stay_text(run, tmp_path):
    run("report", "a.html")
    page, state = Page(tmp_path / "a.html"), battles.recorded()[1].timeline.latest
    links = [keys[name] for _, keys in page.tags for name in ("src", "href") if name in keys]
    assert all(link.startswith(("data:image/jpeg", "#")) for link in links)
    classes = [keys.get("class") for _, keys in page.tags]
    assert (classes.count("map"), classes.count("chart")) == (state.turn + 1, 2)
    assert classes.count("dead") == state.casualties(0) + state.casualties(1)
    assert {"move", "photos"} <= set(classes)
    assert state.ending and state.ending in page.text
    assert battles.MARKUP in page.text
    assert "Tom & <i>Jerry</i>" in page.text
    assert not {"b", "i", "script"} & {tag for tag, _ in page.tags}


def test_the_report_says_who_held_an_objective_after_each_turn(run, tmp_path):
    flag = {"id": "the well", "at": (12, 12), "radius": 30}
    battle = battles.fight(tmp_path / "battle.hgreplay", objectives=[flag])
    run("report", "a.html")
    page = Page(tmp_path / "a.html")
    classes = [keys.get("class") for _, keys in page.tags]
    assert classes.count("objectives") == battle.board.state.turn
    assert page.text.count("The well (") == battle.board.state.turn
    assert classes.count("place") == 1


def test_a_model_that_falls_twice_is_one_of_the_fallen(tmp_path):
    board = muster(battles.scenario())
    timeline = Timeline(board.state)
    falls = Wounded("marines.1", 0, "shooting")
    rises = Moved("marines", "walk", {"marines.1": ((5, 5, 0),)}, {"marines.1": 0})
    for action in ([falls], [Wounded("marines.1", 1, "repair"), rises], [falls]):
        timeline.extend(action)
    assert len(Analysis(board, timeline).casualties) == 2
    with Stage("low") as stage:
        write_page(stage, Replay(board, timeline, battles.PLAYERS, 1), tmp_path / "a.html")
    assert "1 of 14 models fell" in Page(tmp_path / "a.html").text


def test_a_squads_leader_is_not_listed_as_if_there_were_several():
    models = [{"count": 3}, {"profile": "nob"}]
    mob = {"id": "mob", "profile": "ork-boy", "at": (10, 10), "models": models}
    board = skirmish.board([mob])
    assert unit_records(Analysis(board, Timeline(board.state)))[0].troops == "Nob and 3 × Ork Boy"


def test_an_arrow_stops_short_of_its_model_but_keeps_half_its_length():
    assert stopped_short([[0, 0], [100, 0], [100, 10]], 20) == [[0, 0], [90, 0]]
    assert stopped_short([[0, 0], [0, 10]], 20) == [[0, 0], [0, 5]]


def test_a_report_on_decks_has_counts_and_squares_and_one_entry_for_a_horde(run, tmp_path):
    battle = Battle(muster(scenarios.load("first-boarding")), 2)
    Recorder(tmp_path / "battle.hgreplay", battle, battles.PLAYERS)
    play_out(battle, battles.PLAYERS)
    run("report", "a.html")
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "Terminators (escaped: 0 of 2 · losses: 0 of 4)" in page
    assert "Victory points" not in page
    assert " sq</td>" in page
    assert page.count(" × Genestealer</strong>") == 1
