"""The window round the modes: dropping files on it, and finding the way back."""

import re

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from app.edit.fields import Choice
from app.play.mode import PlayMode
from app.watch.mode import WatchMode
from app.window import recent
from app.window import shell as shells
from app.window.start import Card, StartScreen, new_hulk
from engine.battle import Battle
from engine.muster import muster
from engine.session import PERSON
from scenarios.records import write_save
from tests.importing.files import run
from tests.watch import battles
from tests.window.panel_bench import in_next_dialog, pick


@pytest.fixture
def shell(qtbot):
    made = shells.Shell()
    yield made
    made.abandon()
    made.deleteLater()


def drop(shell, path):
    carried = QMimeData()
    carried.setUrls([QUrl.fromLocalFile(path)])
    shell.dropEvent(QDropEvent(QPointF(), Qt.CopyAction, carried, Qt.NoButton, Qt.NoModifier))
    QApplication.processEvents()


def test_a_dropped_replay_opens_and_back_leads_to_the_start(shell, tmp_path):
    (path := tmp_path / "a.hgreplay").write_bytes(battles.recorded()[0])
    drop(shell, path)
    assert isinstance(shell.mode, WatchMode)
    shell.back()
    assert isinstance(shell.mode, StartScreen)


def test_a_save_is_played_on_whatever_the_case_of_its_suffix(shell, tmp_path):
    battle = Battle(muster(battles.scenario()), 1)
    write_save(path := tmp_path / "A.HGSAVE", battle, (PERSON, PERSON))
    run("export", path, "-o", bundle := tmp_path / "a.zip")
    for each in (path, bundle):
        drop(shell, each)
        assert isinstance(shell.mode, PlayMode)
        shell.back()


def test_a_damaged_replay_that_is_dropped_says_so_and_opens_nothing(shell, tmp_path, monkeypatch):
    told = []
    monkeypatch.setattr(shells, "tell", lambda parent, title, text: told.append(text))
    (path := tmp_path / "a.hgreplay").write_bytes(battles.recorded()[0][:300])
    drop(shell, path)
    assert isinstance(shell.mode, StartScreen) and "damaged" in told[0]


def test_a_recent_card_gives_the_scenarios_name_and_its_file(shell, tmp_path):
    for name, text in {"a.yaml": "name: The Ford", "b.yaml": "name: [Hill"}.items():
        (tmp_path / name).write_text(text)
        recent.remember(tmp_path / name)
    start = StartScreen(shell)
    start.shown()
    start.covered()
    cards = {card.path.name: card for card in start.findChildren(Card)}
    good, bad = ([w.text() for w in cards[n].findChildren(QLabel)] for n in ("a.yaml", "b.yaml"))
    assert good[1:] == ["The Ford", f"a.yaml in {tmp_path.name}"]
    assert bad[1] == "b"


def test_saves_have_their_own_menu_entry_and_draw_no_other_file_into_their_folder(
    shell, tmp_path, home, monkeypatch
):
    (table := tmp_path / "a.yaml").write_text("name: A")
    battle = Battle(muster(battles.scenario()), 1)
    write_save(save := home / "saves" / "a.hgsave", battle, (PERSON, PERSON))
    recent.remember(table)
    recent.remember(save)
    assert recent.folder() == tmp_path

    recent.remember(table)
    monkeypatch.setattr(shells, "path_to_open", lambda _, title, start, kinds: start / save.name)
    next(
        each for each in shell.findChildren(QAction) if "saved battle" in each.iconText()
    ).trigger()
    assert isinstance(shell.mode, PlayMode)


def test_on_a_small_screen_the_window_opens_maximised(shell):
    assert shell.screen().availableSize().width() < shells.SIZE.width() and shell.isMaximized()


def test_no_two_entries_of_a_menu_share_a_letter(shell):
    for enter in (
        lambda: shell.edit(None),
        lambda: new_hulk(shell),
        lambda: shell.watch(battles.recorded()[1]),
    ):
        enter()
        for menu in (shell.menuBar(), *shell.findChildren(QMenu)):
            marked = "".join(entry.text() for entry in menu.actions()).lower()
            letters = re.findall(r"&(\w)", marked)
            assert len(letters) == len(set(letters)), marked


def test_a_new_table_shows_its_rule_set_and_offers_the_others(shell):
    def choose(dialog):
        pick(dialog.findChild(Choice), "Waffle Edition")
        dialog.accept()

    shell.edit(None)
    rules = shell.mode.inspector.rules_button
    assert rules.text() == "Warhammer 40,000 2nd edition…"
    in_next_dialog(choose)
    rules.click()
    assert rules.text() == "Waffle Edition…"
