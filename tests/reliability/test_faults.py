"""An unexpected error saves the work, and offers a report from which it can be reproduced."""

import errno
import gzip
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton, QVBoxLayout, QWidget

import scenarios
from app.edit.recovery import recoverable
from app.faults import handler
from app.faults.privacy import scrubbed
from app.faults.trail import Trail
from app.play.autosave import resumable
from app.play.match import Waiting
from engine.ai import PLAYERS, take_turn
from engine.battle import Battle
from engine.events import Moved
from engine.muster import muster
from engine.orders import Move
from scenarios.archives import read_zip
from scenarios.records import Save, read_replay, read_save
from tests.reliability.reproduce import reproduce
from tests.reliability.trouble import (  # noqa: F401
    FULL,
    STORED,
    boxes_fixture,
    full_disk,
    shell_fixture,
)

pytestmark = pytest.mark.qt_no_exception_capture
SCENARIO = STORED / "scenario.yaml"


class Broken(Exception):
    pass


def breaks(*_):
    raise Broken("on purpose")


@pytest.fixture
def window(shell, boxes, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    handler.FaultHandler(shell, lambda: shell.modes).install()
    return shell


def spin():
    for _ in range(4):
        QApplication.processEvents()


def report_in(home):
    spin()
    (path,) = (home / "error-reports").iterdir()
    return path


def with_unsaved_work(window):
    window.edit(SCENARIO)
    window.mode.document.apply(window.mode.document.scenario.but(turns=7), "Lengthen")


def in_a_slot(_):
    QTimer.singleShot(0, breaks)


def in_a_thread(_):
    (thread := threading.Thread(target=breaks)).start()
    thread.join()


def in_a_paint(window):
    window.mode.view.stage.draw = lambda *_, **__: breaks()
    window.show()
    window.mode.view.viewport.update()


@pytest.mark.parametrize("fail", [in_a_slot, in_a_thread, in_a_paint])
def test_an_error_saves_the_work_and_is_shown_once(window, boxes, home, fail):
    with_unsaved_work(window)
    for _ in range(3):
        fail(window)
        spin()
    assert len(boxes) == 1 and "on purpose" in boxes[0] and handler.KEPT in boxes[0]
    assert len(list((home / "recovery").glob("*.autosave"))) == 1
    assert scenarios.load(path := report_in(home)).turns == 7
    assert b"in breaks" in read_zip(path, 9)["report.txt"]


def test_with_a_full_disk_it_says_so_and_the_report_can_go_elsewhere(
    window, boxes, tmp_path, monkeypatch
):
    def choose(*_):
        disk.__exit__(None, None, None)
        return tmp_path / "report.zip"

    with_unsaved_work(window)
    monkeypatch.setattr(handler, "path_to_save", choose)
    boxes.answers = ["Save the report…"]
    with (disk := full_disk()):
        in_a_slot(window)
        spin()
    assert len(boxes) == 1 and handler.NOT_KEPT in boxes[0] and FULL in boxes[0]
    assert scenarios.load(tmp_path / "report.zip").turns == 7


def test_a_second_error_in_the_rescue_or_the_evidence_does_not_stop_the_report(window, boxes, home):
    window.edit(SCENARIO)
    window.mode.rescue = window.mode.evidence = breaks
    in_a_slot(window)
    assert b"could not be made" in read_zip(report_in(home), 9)["report.txt"]
    assert len(boxes) == 1 and handler.NOT_KEPT in boxes[0]


def test_trouble_with_a_disk_is_explained_and_needs_no_report(window, boxes, home):
    sys.excepthook(OSError, OSError(errno.ENOSPC, "No space left on device", "film.mp4"), None)
    spin()
    assert boxes == ["film.mp4: No space left on device"] and not recoverable()
    assert not (home / "error-reports").exists()


def play(window, *players, scenario=None):
    battle = Battle(muster(scenario or scenarios.load(SCENARIO)), 1)
    window.play(Save(battle, players, rewound=False))
    return window.mode.desk


@pytest.fixture
def no_moves_in_turn_2(monkeypatch):
    def answer(battle, order, *reason, real=Battle.answer):
        with monkeypatch.context() as patched:
            if battle.state.turn == 2 and isinstance(order, Move):
                patched.setattr(battle, "_record", breaks)
            real(battle, order, *reason)

    monkeypatch.setattr(Battle, "answer", answer)


def test_an_order_that_breaks_the_rules_is_taken_back_and_reported(
    window, home, no_moves_in_turn_2
):
    desk = play(window, "recruit", "recruit")
    window.mode.settle()
    path = report_in(home)
    assert read_save(path).battle.state.turn == read_replay(path).timeline.latest.turn == 2
    assert "order.json" in read_zip(path, 9)
    with pytest.raises(Broken):
        reproduce(path)
    assert desk.session.battle.state.over
    assert read_replay(desk.keeper.replay).timeline.latest == desk.session.battle.state


def test_after_a_persons_order_breaks_the_rules_the_autosave_still_opens(window, monkeypatch):
    desk = play(window, "person", "recruit")
    while not (
        moves := [o for o in desk.session.battle.prompt.candidates() if isinstance(o, Move)]
    ):
        desk._give(desk.session.battle.prompt.default)
    before = desk.session.battle.state
    monkeypatch.setattr(Moved, "apply", breaks)
    desk._give(moves[0])
    assert desk.match.waiting is Waiting.PERSON
    assert read_save(resumable()[0].path).battle.state == desk.session.battle.state == before


def test_an_ai_that_fails_passes_and_the_battle_goes_on(window, boxes, home, monkeypatch):
    monkeypatch.setitem(PLAYERS, "random", breaks)
    desk = play(window, "random", "recruit")
    window.mode.settle()
    with pytest.raises(Broken):
        reproduce(report_in(home))
    assert desk.session.battle.state.over and len(boxes) == 1


def test_a_battle_that_cannot_go_on_stops_and_is_kept(window, boxes, monkeypatch):
    def next_action(battle, real=Battle._next_action):
        return breaks() if battle.state.turn == 2 else real(battle)

    desk = play(window, "recruit", "recruit")
    monkeypatch.setattr(Battle, "_next_action", next_action)
    window.mode.settle()
    spin()
    assert desk.match.waiting is Waiting.STUCK and len(boxes) == 1
    assert read_save(resumable()[0].path).battle.state == desk.session.battle.state


def test_a_watched_battle_that_fails_is_reported_with_its_replay(
    window, home, qtbot, no_moves_in_turn_2
):
    window.watch(SCENARIO)
    qtbot.waitUntil((home / "error-reports").exists, timeout=60_000)
    path = report_in(home)
    assert read_replay(path).timeline.latest.turn == 2
    with pytest.raises(Broken):
        reproduce(path)


def test_a_report_holds_no_home_path_or_user_name(window, home, monkeypatch):
    for name, value in (("HOME", "/home/Ann Onymous"), ("LOGNAME", "annie")):
        monkeypatch.setenv(name, value)
    scenario = scenarios.load(SCENARIO)
    sides = (scenario.sides[0].but(name="Annie's lot"), scenario.sides[1])
    scenario = scenario.but(sides=sides, first=None, briefing="See /home/Ann Onymous/notes.txt")
    battle = play(window, "person", "person", scenario=scenario).session.battle
    for _ in range(9):
        take_turn(battle, "recruit")
    QTimer.singleShot(0, lambda: {}[f"{home}/a.yaml /home/Ann Onymous/b /mnt/annie/c annie"])
    for name, data in read_zip(path := report_in(home), 9).items():
        text = (gzip.decompress(data) if name.startswith("battle") else data).decode().lower()
        for secret in ("annie", "onymous", str(home.parent), str(Path(__file__).parents[2])):
            assert secret.lower() not in text, name
    saved = read_save(path).battle
    assert saved.state.sides[0] == "someone's lot" and saved.state.models == battle.state.models


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (r"open('C:\\Users\\Jo Bloggs\\a.yaml')", "open('…/a.yaml')"),
        (r"D:\Games\Jo\b.stl failed", "…/b.stl failed"),
        ("in /Volumes/Jo's disk/c.yaml", "in …/c.yaml"),
        ("wounds / sum(x) / 2, and 1/2/3", "wounds / sum(x) / 2, and 1/2/3"),
        (f'File "{handler.__file__}", line 1', 'File "app/faults/handler.py", line 1'),
    ],
)
def test_folders_are_taken_out_of_text(text, left):
    assert scrubbed(text) == left


def test_the_trail_has_clicks_and_keys_but_nothing_that_was_typed(qtbot):
    qtbot.addWidget(form := QWidget())
    column = QVBoxLayout(form)
    column.addWidget(field := QLineEdit())
    column.addWidget(button := QPushButton("Go"))
    form.show()
    trail, handle = Trail(form), form.windowHandle()
    QTest.qWaitForWindowActive(form)
    field.setFocus()
    for key in (Qt.Key_X, Qt.Key_Y, Qt.Key_Return):
        QTest.keyClick(handle, key)
    QTest.mousePress(handle, Qt.LeftButton, Qt.NoModifier, button.geometry().center())
    steps = ["type", "key Return in QLineEdit", "press LeftButton on the button 'Go'"]
    assert list(trail.steps) == steps and field.text() == "xy"
    QTest.mouseRelease(handle, Qt.LeftButton)
