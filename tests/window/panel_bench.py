"""A bench with no table view, and a user's hands, for testing panels."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from editor.document import Document
from editor.items import item_at


class Bench:
    def __init__(self, scenario):
        self.document, self.placing, self.said = Document(scenario), [], ""

    def start_placing(self, side, unit):
        self.placing.append((side, unit))

    def ask_for_point(self, prompt, chosen):
        self.click_table = chosen

    def select(self, *wheres, frame=False):
        self.document.select(item_at(self.document.scenario, where) for where in wheres)

    def say(self, text):
        self.said = text


def shown(qtbot, widget):
    qtbot.addWidget(widget)
    widget.resize(max(widget.width(), 330), 700)
    widget.show()
    return widget


def click(button):
    assert button.isVisible() and button.isEnabled()
    QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=QPoint(7, button.height() // 2))


def press(parent, text):
    click(next(b for b in parent.findChildren(QPushButton) if b.text() == text and b.isVisible()))


def click_row(view, row):
    spot = view.visualItemRect(view.item(row)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)


def type_in(field, text):
    assert field.isVisible()
    field.line.selectAll()
    QTest.keyClicks(field.line, text)
    QTest.keyClick(field.line, Qt.Key.Key_Return)


def pick(choice, caption):
    combo = choice.combo
    index = combo.findText(caption)
    assert index >= 0, caption
    combo.setCurrentIndex(index)
    combo.activated.emit(index)


def in_next_dialog(use):
    """A failure closes the dialog, so that the test ends."""

    def run():
        dialog = QApplication.activeModalWidget()
        try:
            use(dialog)
        finally:
            if dialog.isVisible():
                dialog.reject()

    QTimer.singleShot(0, run)


def choose_file(monkeypatch, path):
    for name in ("path_to_open", "path_to_save"):
        monkeypatch.setattr(f"app.edit.armies.files.{name}", lambda *_: path)
