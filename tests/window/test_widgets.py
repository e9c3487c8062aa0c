"""What every page shares: boxes, labels and file dialogs."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QComboBox, QSpinBox

import scenarios
from app.window.shell import Shell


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
