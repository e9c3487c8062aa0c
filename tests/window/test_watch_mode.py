"""The watch mode, worked by mouse as a spectator would."""

import threading
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel, QPushButton, QToolButton, QToolTip

from app.battle.recording import recordings
from app.battle.wording import verdict
from app.watch import exports, library
from app.watch import mode as watching
from app.watch.library import Library
from app.watch.mode import WatchMode
from app.window import recent, style
from app.window.mode import settings
from engine.ai import PLAYERS
from engine.events import digest
from engine.problems import Invalid
from scenarios.records import read_replay
from tests import skirmish
from tests.watch import battles

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def watch(qtbot):
    settings().setValue("quality", "low")
    settings().setValue(watching.PLAYER_SETTING, "recruit")

    def opened(source=None, seed=None):
        mode = WatchMode(Mock(), source or battles.recorded()[1], seed)
        qtbot.addWidget(mode, before_close_func=lambda mode: (mode.covered(), mode.closing()))
        mode.resize(1000, 460)
        mode.show()
        return mode

    return opened


def press(qtbot, mode, action):
    qtbot.mouseClick(mode.controls.bar.widgetForAction(action), LEFT)


def scrub(qtbot, mode, seconds):
    scrubber = mode.controls.scrubber
    qtbot.mouseClick(scrubber, LEFT, pos=QPoint(round(scrubber.x_of(seconds)), 30))


def test_a_live_battle_plays_to_its_end_and_is_recorded(qtbot, watch):
    mode = watch(battles.scenario(), seed=1)
    mode.controls.speed.setCurrentText("16×")
    with qtbot.waitSignal(mode.transport.ended, timeout=60_000):
        mode.shown()
    (path,) = recordings()
    assert mode.view.board.state == read_replay(path).timeline.latest
    assert digest(mode.replay.timeline.events) == digest(battles.recorded()[1].timeline.events)
    assert mode.sidebar.tabs.currentWidget() is mode.sidebar.figures
    assert not mode.taking_over.isEnabled()


def test_the_window_goes_on_while_the_ai_thinks_and_spoils_nothing(qtbot, watch, monkeypatch):
    thinking, go_on, recruit = threading.Event(), threading.Event(), PLAYERS["recruit"]

    def ponder(*situation):
        thinking.set()
        go_on.wait(30)
        return recruit(*situation)

    monkeypatch.setitem(PLAYERS, "recruit", ponder)
    mode = watch(battles.scenario(), seed=1)
    mode.shown()
    qtbot.waitUntil(lambda: thinking.is_set() and mode.transport.seconds > 0.2)
    assert mode.live.running
    go_on.set()
    mode.settle()
    assert mode.replay.timeline.latest.over
    assert mode.transport.programme.key_moments
    assert not mode.controls.scrubber.marks()


def test_a_budget_is_spent_by_the_ai_and_a_lone_side_is_refused(watch):
    sides = [{"name": name, "budget": {"points": 150}} for name in ("Blue", "Red")]
    mode = watch(skirmish.scenario(sides=sides, turns=1), seed=1)
    assert {unit.side for unit in mode.replay.board.state.units.values()} == {0, 1}
    with pytest.raises(Invalid, match="two sides"):
        watch(skirmish.scenario(skirmish.line("marines", "space-marine", 1, y=5)))


def test_scrubbing_either_way_shows_the_table_and_log_of_that_moment(qtbot, watch):
    mode = watch()
    programme, moments = mode.transport.programme, []
    for share in (0.9, 0.2, 0.6):
        scrub(qtbot, mode, programme.performance.duration * share)
        moments.append(moment := mode.transport.player.moment)
        assert mode.view.board.state == mode.replay.timeline.state_at(moment)
        log = mode.sidebar.log
        told = [line.text for line in programme.lines if line.moment <= moment]
        assert [log.item(row).text() for row in range(log.count())] == told
    assert 0 < moments[1] < moments[2] < moments[0]


def test_a_step_plays_one_action_and_stops(qtbot, watch):
    mode = watch()
    scene = next(scene for scene in mode.transport.programme.performance.scenes if scene.acts)
    mode.transport.seek(scene.start)
    mode.controls.speed.setCurrentText("8×")
    press(qtbot, mode, mode.controls.forward)
    assert mode.transport.playing
    qtbot.waitUntil(lambda: not mode.transport.playing, timeout=20_000)
    assert mode.transport.seconds == pytest.approx(scene.end, abs=0.01)
    press(qtbot, mode, mode.controls.back)
    assert mode.transport.seconds == scene.start


def test_a_key_moment_plays_when_clicked_and_the_director_yields_to_the_viewer(qtbot, watch):
    mode = watch()
    camera, (moment, mark) = mode.view.stage.camera, mode.controls.scrubber.marks()[0]
    qtbot.mouseClick(mode.controls.scrubber, LEFT, pos=mark.toPoint())
    assert mode.transport.player.moment == moment.start
    began = camera.goal
    qtbot.waitUntil(lambda: camera.goal != began)
    qtbot.keyClick(mode.view.viewport, Qt.Key.Key_Q)
    chosen = camera.goal
    qtbot.waitUntil(lambda: not mode.controls.director.isChecked())
    assert (camera.goal, mode.transport.playing) == (chosen, True)
    press(qtbot, mode, mode.controls.director)
    qtbot.waitUntil(lambda: camera.goal != chosen)


def test_a_log_line_flies_the_camera_to_its_event(qtbot, watch):
    mode = watch()
    scrub(qtbot, mode, mode.transport.programme.performance.duration / 3)
    log, camera = mode.sidebar.log, mode.view.stage.camera
    row = max(row for row, line in enumerate(log.lines) if line.places)
    wide = camera.goal
    log.scrollToItem(log.item(row))
    qtbot.mouseClick(log.viewport(), LEFT, pos=log.visualItemRect(log.item(row)).center())
    camera.settle()
    assert camera.goal != wide
    assert (abs(camera.project(log.lines[row].places)[:, :2] / camera.size - 0.5) < 0.5).all()
    assert not mode.transport.directed


def test_clicking_a_model_shows_its_card_and_names_stay_text(qtbot, watch):
    mode = watch()
    mode.view.viewport.finish()
    x, y, z = mode.view.board.state.models["mob.3"].at
    pixel = mode.view.stage.camera.project((x, y, z + 0.7))[:2]
    qtbot.mouseClick(mode.view.viewport, LEFT, pos=QPoint(*map(round, pixel)))
    assert battles.MARKUP in [label.text() for label in mode.sidebar.card.findChildren(QLabel)]
    assert mode.sidebar.tabs.currentWidget() is mode.sidebar.unit

    programme = mode.transport.programme
    mode.transport.seek(programme.performance.seconds_at(programme.key_moments[0].end))
    mode.sidebar.tabs.setCurrentWidget(mode.sidebar.figures)
    named = [label for label in mode.findChildren(QLabel) if battles.MARKUP in label.text()]
    assert len(named) >= 3
    assert {label.textFormat() for label in named} == {Qt.TextFormat.PlainText}


def test_one_sides_knowledge_hides_models_at_the_same_moment(qtbot, watch, monkeypatch):
    mode = watch()
    battles.hide_the_mob(monkeypatch, mode.replay.board)
    scrub(qtbot, mode, 5)
    moment = mode.transport.player.moment
    mode.viewer.setCurrentText("What Blue knew")
    assert (mode.transport.player.moment, mode.view.board.members("mob")) == (moment, [])
    mode.viewer.setCurrentText("See everything")
    assert mode.view.board.members("mob")


def test_trails_and_casualties_are_drawn_on_the_table(qtbot, watch):
    mode = watch()
    press(qtbot, mode, mode.controls.end)
    pictures = [mode.view.stage.render(240, 160).tobytes()]
    for toggle in (mode.trails, mode.casualties, mode.trails, mode.casualties):
        toggle.trigger()
        pictures.append(mode.view.stage.render(240, 160).tobytes())
    assert (len(set(pictures)), pictures[-1]) == (4, pictures[0])


def test_taking_over_hands_the_chosen_side_to_a_person(qtbot, watch, monkeypatch):
    mode = watch()
    monkeypatch.setattr(watching, "ask", lambda *_: "Play Red")
    scenes = mode.transport.programme.performance.scenes
    began, _ = next(scene.acts[0] for scene in scenes if scene.acts and scene.state.turn == 2)
    scrub(qtbot, mode, began + 0.2)
    qtbot.mouseClick(mode.sidebar.findChild(QPushButton), LEFT)
    (save,) = mode.navigator.play.call_args.args
    assert save.players == ("recruit", "person")
    assert save.battle.state.turn == mode.view.board.state.turn == 2


def test_a_cancelled_film_leaves_no_file(watch, monkeypatch, tmp_path):
    mode = watch()
    monkeypatch.setattr(exports, "path_to_save", lambda *_: tmp_path / "film.mp4")
    monkeypatch.setattr(exports.QProgressDialog, "wasCanceled", lambda _: True)
    exports.make_film(mode, mode.transport.programme, speed=1)
    assert not list(tmp_path.glob("*film*"))


def test_the_library_lists_results_with_pictures_and_survives_a_bad_file(qtbot, home, monkeypatch):
    (folder := home / "replays").mkdir(parents=True)
    (folder / "bad.hgreplay").write_bytes(b"junk")
    (folder / "good.hgreplay").write_bytes(battles.recorded()[0])
    qtbot.addWidget(shelf := Library())
    shelf.settle()
    good, bad = sorted(map(shelf.list.item, (0, 1)), key=lambda item: "cannot" in item.text())
    assert good.text().startswith("Tom & <i>Jerry</i>\n")
    assert f"recruit v recruit\n{verdict(battles.recorded()[1].timeline.latest)}" in good.text()
    assert "cannot be read" in bad.text()
    assert len(list((home / "covers").iterdir())) == 1

    monkeypatch.setattr(library, "ask", lambda *_: "Delete")
    shelf.list.setCurrentItem(bad)
    next(b for b in shelf.findChildren(QPushButton) if b.text() == "Delete").click()
    assert recordings() == [folder / "good.hgreplay"] == [shelf.chosen]


def test_the_director_yields_while_paused_and_one_press_brings_it_back(qtbot, watch):
    mode = watch()
    scrub(qtbot, mode, 3)
    camera = mode.view.stage.camera
    wide = camera.goal
    camera.top_down()
    qtbot.waitUntil(lambda: not mode.controls.director.isChecked())
    press(qtbot, mode, mode.controls.director)
    assert camera.goal == wide


def test_at_the_end_no_reason_lingers_and_there_is_no_next_key_moment(watch):
    settings().setValue(watching.PLAYER_SETTING, "veteran")  # the recruit gives no reasons
    squads = skirmish.line("a", "space-marine", 8, y=5), skirmish.line("b", "guardsman", 1, y=22)
    sudden = {"when": {"kind": "side-destroyed", "side": "Red"}, "then": [{"kind": "end"}]}
    mode = watch(skirmish.scenario(*squads, triggers=[sudden]), seed=1)
    mode.settle()
    mode.controls.end.trigger()
    assert mode.transport.programme.reasons
    assert not mode.transport.programme.reason(mode.transport.player.moment)
    mode.controls.next_moment.trigger()
    assert QToolTip.text() == "No later key moment"


def test_the_briefing_is_in_the_battle_menu(watch, monkeypatch):
    monkeypatch.setattr(watching, "tell", told := Mock())
    mode = watch(battles.scenario().but(briefing="Hold the well."), seed=1)
    entries = [entry for menu in mode.menus() for entry in menu.actions()]
    next(entry for entry in entries if entry.iconText() == "Briefing").trigger()
    assert told.call_args.args[2].startswith("Hold the well.\n\n• The battle lasts 3 turns.")


def test_a_report_is_offered_beside_the_scenario_and_says_if_it_cannot_be_opened(
    qtbot, home, tmp_path, monkeypatch
):
    (home / "replays").mkdir(parents=True)
    for path in (tmp_path / "mine.yaml", home / "replays" / "old.hgreplay"):
        path.touch()
        recent.remember(path)
    monkeypatch.setattr(exports, "path_to_save", lambda _, title, suggested, kinds: suggested)
    monkeypatch.setattr(exports, "write_page", written := Mock())
    monkeypatch.setattr(exports, "ask", lambda *_: "Open it")
    monkeypatch.setattr(exports.QDesktopServices, "openUrl", lambda _: False)
    monkeypatch.setattr(exports, "tell", told := Mock())
    exports.write_report(None, battles.recorded()[1])
    path = written.call_args.args[2]
    assert path.parent == tmp_path and str(path) in told.call_args.args[2]


def test_a_narrow_window_shows_the_way_to_the_buttons_that_do_not_fit(qtbot, watch):
    mode = watch()
    mode.setStyleSheet(style._SHEET)
    mode.resize(800, 460)
    more = mode.controls.bar.findChild(QToolButton, "qt_toolbar_ext_button")
    qtbot.waitUntil(more.isVisible)
    assert more.grab().toImage().pixelColor(more.width() // 2, 2).name() == style.MUTED
