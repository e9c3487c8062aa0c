"""The real window, worked with the mouse and the keys. The mouse aims at points of the table."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog, QLineEdit

from app.edit.mode import editor_for
from app.window.shell import Shell
from editor.squads import in_3d
from editor.tools.handles import handles

LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
SHIFT, CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
PLAIN = Qt.KeyboardModifier.NoModifier


class Desk:
    def __init__(self, source=None):
        self.shell = Shell(lambda navigator: editor_for(navigator, source))
        self.shell.setWindowState(Qt.WindowState.WindowNoState)
        self.shell.resize(1280, 720)
        self.shell.show()
        self.focus()

    def focus(self):
        QApplication.processEvents()
        self.shell.activateWindow()
        assert QTest.qWaitForWindowActive(self.shell)

    def close(self):
        self.shell.abandon()
        self.shell.close()
        self.shell.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def mode(self):
        return self.shell.mode

    @property
    def scenario(self):
        return self.mode.document.scenario

    @property
    def selected(self):
        return sorted(item.id for item in self.mode.document.selection)

    def mouse(self, kind, at, keys=PLAIN, *, down=False):
        canvas = self.mode.canvas
        x, y, _ = canvas.stage.camera.project(in_3d(self.mode.document.table.ground, tuple(at)))
        spot, moving = QPointF(x, y), kind == QEvent.Type.MouseMove
        buttons = (NO_BUTTON if moving else LEFT, LEFT if down else NO_BUTTON)
        if kind == QEvent.Type.MouseButtonPress:
            canvas.viewport.setFocus()
        QApplication.sendEvent(canvas.viewport, QMouseEvent(kind, spot, spot, *buttons, keys))

    def hover(self, at):
        self.mouse(QEvent.Type.MouseMove, at)

    def press(self, *points, keys=PLAIN):
        """Goes through the points with the button down, and leaves it down."""
        self.hover(points[0])
        self.mouse(QEvent.Type.MouseButtonPress, points[0], keys, down=True)
        for point in points[1:]:
            self.mouse(QEvent.Type.MouseMove, point, keys, down=True)

    def drag(self, *points, keys=PLAIN):
        self.press(*points, keys=keys)
        self.mouse(QEvent.Type.MouseButtonRelease, points[-1], keys)

    def click(self, *points, keys=PLAIN):
        for point in points:
            self.drag(point, keys=keys)

    def double_click(self, at):
        self.click(at)
        self.mouse(QEvent.Type.MouseButtonDblClick, at, down=True)
        self.mouse(QEvent.Type.MouseButtonRelease, at)

    def handle(self, grip, near=(0, 0)):
        spots = [each.at for each in handles(self.mode.shop) if each.grip == grip]
        return min(spots, key=lambda at: np.hypot(at[0] - near[0], at[1] - near[1]))

    def keys(self, *sequences):
        for sequence in sequences:
            QTest.keySequence(QApplication.focusWidget() or self.shell, QKeySequence(sequence))

    def type(self, widget, *texts):
        """Into a field's lines in turn, with Tab between them and Enter at the end."""
        lines = [widget] if isinstance(widget, QLineEdit) else widget.findChildren(QLineEdit)
        for left, line, text in zip(reversed(range(len(texts))), lines, texts, strict=False):
            line.setFocus()
            line.selectAll()
            QTest.keyClicks(line, str(text))
            QTest.keyClick(line, Qt.Key.Key_Tab if left else Qt.Key.Key_Return)

    def choose(self, widget, text):
        combo = widget if isinstance(widget, QComboBox) else widget.findChild(QComboBox)
        wanted = combo.findText(text)
        assert wanted >= 0, [combo.itemText(row) for row in range(combo.count())]
        while step := wanted - combo.currentIndex():
            QTest.keyClick(combo, Qt.Key.Key_Down if step > 0 else Qt.Key.Key_Up)

    def push(self, text, within=None):
        buttons = (within or self.mode).findChildren(QAbstractButton)
        named = [each for each in buttons if each.text().replace("&", "").startswith(text)]
        QTest.mouseClick(next(each for each in named if each.isVisible()), LEFT)

    def tab(self, sidebar, title):
        bar = sidebar.tabBar()
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(list(sidebar.pages).index(title)).center())
        return sidebar.pages[title]

    def take(self, name):
        """From the palette, by searching for it."""
        self.keys("2")
        self.type(self.mode.toolbox.kit.search, name)

    def inspect(self, **values):
        for key, value in values.items():
            field = self.mode.inspector.form.fields[key]
            if field.findChild(QComboBox):
                self.choose(field, value)
            else:
                self.type(field, *(value if isinstance(value, tuple) else [value]))
        self.mode.canvas.viewport.setFocus()

    def menu(self, title, entry):
        (menu,) = [
            each.menu() for each in self.shell.menuBar().actions() if each.iconText() == title
        ]
        next(each for each in menu.actions() if each.iconText().startswith(entry)).trigger()

    def answering(self, *answers):
        """Readies an answer to each dialog to come: a button, a file's path or a function."""
        said = []

        def answer():
            dialog = QApplication.activeModalWidget()
            if not dialog or not dialog.isActiveWindow():
                return
            reply = waiting.pop(0)
            if not waiting:
                timer.stop()
            said.append(dialog.text() if hasattr(dialog, "text") else dialog.windowTitle())
            try:
                if isinstance(dialog, QFileDialog):
                    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(reply))
                    dialog.accept()
                else:
                    reply(dialog) if callable(reply) else self.push(reply, dialog)
            finally:
                dialog.isVisible() and dialog.reject()

        waiting, timer = list(answers), QTimer(self.shell, interval=5)
        timer.timeout.connect(answer)
        timer.start()
        return said
