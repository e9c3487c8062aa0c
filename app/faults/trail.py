"""The last few clicks and keys, so that a report can say what led up to an error."""

from collections import deque

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QMenu, QWidget

MOST = 40
MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
VERBS = {
    QEvent.Type.MouseButtonPress: "press",
    QEvent.Type.MouseButtonDblClick: "double-click",
    QEvent.Type.MouseButtonRelease: "release",
}


class Trail(QObject):
    """It keeps nothing that is typed into a field, and nothing done in a file dialog.

    It listens to windows, since a filter on the whole application would slow every event.
    """

    def __init__(self, shell: QWidget) -> None:
        super().__init__(shell)
        self.steps = deque[str](maxlen=MOST)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._listen_to)
        self._listen_to(shell.windowHandle())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(QApplication.activeModalWidget(), QFileDialog):
            return False
        if isinstance(event, QMouseEvent) and event.type() in VERBS:
            self.steps.append(f"{VERBS[event.type()]} {event.button().name} {_target(event)}")
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            self._note_key(event)
        return False

    def _note_key(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or event.key() in MODIFIERS:
            return
        focus = QApplication.focusWidget()
        field = focus and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        if not (field and event.text() and event.text().isprintable()):
            keys = QKeySequence(event.keyCombination()).toString()
            self.steps.append(f"key {keys} in {type(focus).__name__}")
        elif not self.steps or self.steps[-1] != "type":
            self.steps.append("type")

    def _listen_to(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)


def _target(event: QMouseEvent) -> str:
    at = event.globalPosition().toPoint()
    if not (widget := QApplication.widgetAt(at)):
        return "outside the window"
    place, name = widget.mapFromGlobal(at), type(widget).__name__
    if isinstance(widget, QAbstractButton):
        return f"on the button '{widget.text()}'"
    if isinstance(widget, QMenu) and (entry := widget.actionAt(place)):
        return f"on the entry '{entry.text()}'"
    return f"on {type(widget.parent()).__name__} > {name} at {place.x()}, {place.y()}"
