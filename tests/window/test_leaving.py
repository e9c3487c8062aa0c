from PySide6.QtCore import QEventLoop, QTimer

from app.edit import filing
from app.edit.filing import BLANK, Filing
from app.window.shell import Shell
from scenarios.generator.hulk import blank
from tests.watch import battles


def within_loops(depth, deed):
    loop = QEventLoop()
    QTimer.singleShot(
        0, lambda: (within_loops(depth - 1, deed) if depth > 1 else deed(), loop.quit())
    )
    loop.exec()


def test_a_mode_is_not_left_while_one_of_its_dialogs_has_yet_to_return(qtbot):
    shell = Shell()
    qtbot.addWidget(shell)
    shell.edit(None)
    editor = shell.mode
    within_loops(2, shell.back)
    assert shell.mode is editor
    within_loops(1, shell.back)
    assert shell.mode is not editor


def test_a_new_table_or_hulk_has_nothing_to_save_until_it_is_edited(qtbot):
    for new in (BLANK, BLANK.but(rules="waffle"), blank()):
        untouched, edited = Filing(new), Filing(new.but(turns=7))
        assert not untouched.is_modified and edited.is_modified
        untouched.may_close()
        edited.close_down()


def test_quitting_asks_about_an_edit_under_the_editors_own_title(qtbot, monkeypatch):
    shell, titles = Shell(), []
    shell.edit(BLANK.but(name="Mine"))
    shell.watch(battles.recorded()[1])
    monkeypatch.setattr(filing, "ask", lambda *_: titles.append(shell.windowTitle()) or "Discard")
    shell.close()
    shell.deleteLater()
    assert titles == ["Mine* – Highground"]
