"""What every page shares: boxes, labels and file dialogs."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QPalette, QWheelEvent
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QSpinBox, QToolButton

import scenarios
from app.battle.scoreboard import Scoreboard
from app.window import style
from app.window.shell import Shell
from app.window.widgets import ShortenedLabel, tooltip
from engine.muster import muster
from engine.setup import Scenario, Side


@pytest.mark.parametrize("mode", ["edit", "play"])
def test_scrolling_past_a_box_changes_nothing_in_it(qtbot, mode):
    shell = Shell()
    getattr(shell, mode)(scenarios.load("first-battle"))
    boxes = [*shell.findChildren(QComboBox), *shell.findChildren(QSpinBox)]
    assert len(boxes) > 2
    for box in (box for box in boxes if box.isEnabled()):
        value = box.currentIndex if isinstance(box, QComboBox) else box.value
        before = value()
        for turn in (QPoint(0, 120), QPoint(0, -120)):
            held = Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
            QApplication.sendEvent(box, QWheelEvent(QPointF(), QPointF(), QPoint(), turn, *held))
            assert value() == before
    shell.abandon()
    shell.deleteLater()


def test_a_long_name_on_the_scoreboard_is_shortened_and_not_cut(qtbot):
    name = "<b>The Third Company</b> of the Emperor's Own & Friends"
    qtbot.addWidget(board := Scoreboard(muster(Scenario(sides=(Side(name=name),)))))
    board.setFixedWidth(270)
    board.grab()
    shown = board.findChild(ShortenedLabel)
    assert shown.shortened().startswith("<b>The") and shown.shortened().endswith("…")
    assert shown.toolTip() == tooltip(name)


def test_the_way_up_in_qts_own_file_dialog_is_not_black_on_black(qtbot, tmp_path):
    qtbot.addWidget(dialog := QFileDialog(directory=str(tmp_path)))
    dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
    dialog.setPalette(QPalette(QColor(style.PANEL)))
    dialog.setStyleSheet(style._SHEET)
    picture = dialog.findChild(QToolButton, "toParentButton").grab().toImage()
    assert picture.pixelColor(3, picture.height() // 2).name() == style.MUTED
