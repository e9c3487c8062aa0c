"""With a full disk, a read-only folder or a kill, nothing is lost and the cause is named."""

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from typer.testing import CliRunner

import scenarios
from app.battle.recording import recordings
from app.cli import cli
from app.edit.recovery import recoverable
from app.play.autosave import resumable
from app.watch import film
from app.watch.library import Library
from engine.ai import play_out, take_turn
from engine.battle import Battle
from engine.events import digest
from engine.muster import muster
from scenarios import BadFile, disk
from scenarios.lab import Run, Trial
from scenarios.lab.fighting import Arena
from scenarios.lab.journal import Journal
from scenarios.records import Recorder, Save, read_replay, read_save
from tests.reliability.trouble import (  # noqa: F401
    FULL,
    READ_ONLY,
    STORED,
    boxes_fixture,
    contents,
    full_disk,
    read_only,
    shell_fixture,
)

SCENARIO, SAVE = STORED / "scenario.yaml", STORED / "second-edition.hgsave"
AIS = ("recruit", "recruit")
WRITERS = {
    "a.hgreplay": ["battle", SCENARIO, "--replay"],
    "switched.yaml": ["switch", SCENARIO, "--rules", "waffle", "-o"],
    "generated.yaml": ["generate", "--rules", "space-hulk", "--seed", 1, "-o"],
    "a.zip": ["export", SCENARIO, "-o"],
}


@pytest.fixture(params=[FULL, READ_ONLY])
def trouble(request, tmp_path):
    """A context, and the cause that messages should name."""
    context = full_disk if request.param == FULL else partial(read_only, tmp_path)
    return context, request.param


def new_battle():
    return Battle(muster(scenarios.load(SCENARIO)), 1)


@pytest.mark.parametrize("name", WRITERS)
def test_a_command_that_cannot_write_says_why_and_spoils_nothing(tmp_path, trouble, name):
    shutil.copy(STORED / "waffle.hgreplay", tmp_path / name)
    before, (context, cause) = contents(tmp_path), trouble
    with context(), pytest.raises(BadFile, match=f"{name}: cannot be written: {cause}"):
        CliRunner().invoke(
            cli, [*map(str, WRITERS[name]), str(tmp_path / name)], catch_exceptions=False
        )
    assert contents(tmp_path) == before


def test_a_film_that_was_cut_short_does_not_replace_the_old_one(tmp_path, monkeypatch):
    def write_frames(draft, *_, **__):
        """As ffmpeg leaves it, with nothing raised."""
        draft.write_bytes(b"\0\0\0\x08ftyp\0\0\0\0mdat" + bytes(80))
        while True:
            yield

    monkeypatch.setattr(pytest.importorskip("imageio_ffmpeg"), "write_frames", write_frames)
    monkeypatch.setattr(film, "_pictures", lambda *_: ())
    (path := tmp_path / "a.mp4").write_bytes(b"old")
    with full_disk(1000), pytest.raises(BadFile, match=FULL):
        list(film.film(None, None, film.Reel(0, 1, (16, 16), 1, 1), path))
    assert path.read_bytes() == b"old"


def test_a_file_marked_read_only_is_not_replaced(tmp_path, monkeypatch):
    (path := tmp_path / "a.yaml").write_bytes(b"mine")
    monkeypatch.setattr(os, "access", lambda asked, mode: asked != path)
    with pytest.raises(BadFile, match="read-only"):
        disk.write_atomically(path, b"other")
    assert contents(tmp_path) == {path: b"mine"}


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    disk.write_atomically(pipe, b"text")
    assert os.read(reader, 9) == b"text" and pipe.is_fifo()
    os.close(reader)


def test_the_longest_name_can_be_written(tmp_path):
    disk.write_atomically(path := tmp_path / ("a" * 250 + ".yaml"), b"text")
    assert path.read_bytes() == b"text"


def test_a_kill_during_a_save_leaves_the_old_file_and_its_draft_is_cleared_later(tmp_path):
    (path := tmp_path / "a.yaml").write_bytes(b"old")
    script = (
        "import os, pathlib, sys; from scenarios import disk; os.fsync = lambda _: os._exit(9); "
        "disk.write_atomically(pathlib.Path(sys.argv[1]), b'new')"
    )
    killed = subprocess.run([sys.executable, "-c", script, path], cwd=Path(__file__).parents[2])
    (draft,) = contents(tmp_path).keys() - {path}
    assert killed.returncode == 9 and path.read_bytes() == b"old"
    os.utime(draft, (0, 0))
    disk.write_atomically(path, b"newer")
    assert contents(tmp_path) == {path: b"newer"}


@pytest.mark.parametrize("mishap", ["cut short", "deleted", "never begun"])
def test_a_replay_is_made_whole_once_it_can_be_written_again(tmp_path, mishap):
    battle, path, heard = new_battle(), tmp_path / "a.hgreplay", []
    with full_disk(60 if mishap == "never begun" else 2**30):
        Recorder(path, battle, AIS, failed=heard.append)
    if mishap == "deleted":
        path.unlink()
    elif mishap == "cut short":
        with full_disk(path.stat().st_size + 20):
            for _ in range(4):
                take_turn(battle, "recruit")
        assert len(read_replay(path).timeline) < len(battle.events)
    play_out(battle, AIS)
    assert digest(read_replay(path).timeline.events) == digest(battle.events)
    assert [FULL in str(error) for error in heard] == [True] * (mishap != "deleted")


def test_the_lab_fights_on_and_keeps_its_games_once_it_can(home, trouble):
    context, cause = trouble
    run = Run(trial := Trial(scenarios.load(SCENARIO), seed=1), 2, home / "lab")
    first, second = (Arena(trial).fight(number) for number in (1, 2))
    with context():
        run._keep(first)
    assert cause in run.not_kept
    run._keep(second)
    assert not run.not_kept and Journal(home / "lab", trial).read() == [first, second]


def test_the_editor_keeps_trying_to_autosave_and_a_failed_save_loses_nothing(
    shell, boxes, tmp_path, trouble
):
    context, cause = trouble
    shell.edit(Path(shutil.copy(SCENARIO, tmp_path)))
    filing = shell.mode.filing
    filing.document.apply(filing.document.scenario.but(name="Changed"), "Rename")
    with context():
        assert not filing.autosave() and cause in shell.mode.statusBar().currentMessage()
        assert not filing.save() and cause in boxes[0]
    assert (tmp_path / SCENARIO.name).read_bytes() == SCENARIO.read_bytes()
    assert filing.autosave() and not recoverable()
    lock = next((tmp_path / "home" / "recovery").glob("*.lock"))
    held = lock.read_text()
    shell.abandon()
    lock.write_text(held.replace(str(os.getpid()), "99999999", 1))  # as a kill leaves it
    with context():
        assert [each.title for each in recoverable()] == ["Changed"]


def test_every_mode_opens_and_closes_when_nothing_can_be_written(shell, boxes, trouble):
    context, cause = trouble
    with context():
        shell.mode.shown()
        shell.edit(SCENARIO)
        shell.back()
        shell.watch(SCENARIO)
        assert cause in shell.mode.statusBar().currentMessage()
        shell.mode.settle()
        assert shell.mode.replay.timeline.latest.over
        shell.back()
        shell.play(SAVE)
        shell.back()
        assert len(shell.modes) == 2 and cause in boxes[0]
        boxes.answers = ["Lose it"]
        shell.back()
        assert len(shell.modes) == 1


def test_a_finished_battle_is_not_left_until_its_replay_is_whole(shell, boxes, trouble):
    context, cause = trouble
    with context():
        shell.play(Save(new_battle(), AIS, rewound=False))
        shell.mode.settle()
        battle = shell.mode.desk.session.battle
        shell.back()
    assert battle.state.over and cause in boxes[0]
    shell.back()
    (path,) = recordings()
    assert read_replay(path).timeline.latest == battle.state and not resumable()


def test_a_replay_that_cannot_be_deleted_stays_in_the_library(qtbot, boxes, home):
    (home / "replays").mkdir(parents=True)
    shutil.copy(STORED / "waffle.hgreplay", home / "replays")
    qtbot.addWidget(library := Library())
    boxes.answers = ["Delete"]
    with read_only(home), pytest.raises(BadFile, match=f"cannot be deleted: {READ_ONLY}"):
        library._delete()
    library.reject()
    assert library.list.count() == len(recordings()) == 1


def test_a_resumed_battle_goes_on_in_its_own_entry_and_a_finished_one_is_kept(shell):
    for _ in range(2):
        shell.play(SAVE)
        shell.back()
    (entry,) = recordings()
    shell.play(Save(read_save(SAVE).battle, AIS, rewound=False))
    shell.mode.settle()
    shell.back()
    finished = entry.read_bytes()
    assert recordings() == [entry] and read_replay(entry).timeline.latest.over
    shell.play(SAVE)
    assert len(recordings()) == 2 and entry.read_bytes() == finished
