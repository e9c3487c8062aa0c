"""The widgets that edit one plain value. Each has `get`, `set` and an `edited` signal."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QColorDialog,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QToolButton,
    QWidget,
)

from app.window.layouts import row
from app.window.widgets import ComboBox, swatch

Options = Iterable[Any] | Mapping[Any, str]
"""Values to choose from, or each value with its caption."""


class Field(QWidget):
    """`get` gives what a file would hold, for the schema to judge. `set` emits nothing."""

    edited = Signal()
    wide = False  # whether it goes under its label and not beside it

    def get(self) -> Any:
        raise NotImplementedError

    def set(self, value: Any) -> None:
        raise NotImplementedError

    def _row(self, *widgets: QWidget) -> QHBoxLayout:
        self.setFocusProxy(widgets[0])
        return row(self, *widgets)


class _Line(QLineEdit):
    def event(self, event: QEvent) -> bool:
        """Undo belongs to the document, unless there is typing that has not been reported."""
        if isinstance(event, QKeyEvent) and not self.isModified():
            keys = QKeySequence.StandardKey
            if event.matches(keys.Undo) or event.matches(keys.Redo):
                event.ignore()
                return False
        return super().event(event)


class Text(Field):
    def __init__(self, *, optional: bool = False) -> None:
        super().__init__()
        self._optional, self._shown = optional, ""
        self.line = _Line(placeholderText="–" if optional else "")
        self.line.setMinimumWidth(36)
        self.line.editingFinished.connect(self._finish)
        self._row(self.line)

    def get(self) -> Any:
        return self.line.text().strip() or (None if self._optional else "")

    def set(self, value: Any) -> None:
        self._shown = "" if value is None else str(value)
        if self.line.text() != self._shown:
            self.line.setText(self._shown)
            self.line.setCursorPosition(0)

    def _finish(self) -> None:
        self.line.setModified(False)
        if self.line.text() != self._shown:
            self._shown = self.line.text()
            self.edited.emit()


class Number(Text):
    """A comma is a decimal point in every locale. Up and Down step within the bounds."""

    def __init__(self, low: float, high: float, *, whole: bool, optional: bool = False) -> None:
        super().__init__(optional=optional)
        self._low, self._high, self._whole = low, high, whole
        self._step = 1 if whole else 0.1 if high <= 3 else 15 if high >= 3600 else 0.5

    def get(self) -> Any:
        text = super().get()
        # In a whole number a comma may be meant for thousands, so there it is refused.
        return text.replace(",", ".") if text and not self._whole else text

    def set(self, value: Any) -> None:
        super().set(f"{value:.10g}" if isinstance(value, float) else value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        sign = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}.get(Qt.Key(event.key()))
        if sign and re.fullmatch(r"-?\d*\.?\d+", text := self.get() or "0"):
            self.set(min(max(float(text) + sign * self._step, self._low), self._high) + 0.0)
            self.edited.emit()
        else:
            event.ignore()


class Prose(Field):
    """Several lines, reported when the focus leaves."""

    wide = True

    def __init__(self) -> None:
        super().__init__()
        self._shown = ""
        self.page = QPlainTextEdit(tabChangesFocus=True)
        self.page.setFixedHeight(110)
        self.page.installEventFilter(self)
        self._row(self.page)

    def get(self) -> Any:
        return self.page.toPlainText()

    def set(self, value: Any) -> None:
        if self.get() != (value or ""):
            self.page.setPlainText(value or "")
        self._shown = self.get()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and self.get() != self._shown:
            self._shown = self.get()
            self.edited.emit()
        return False


class Tick(Field):
    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.box = QCheckBox(text)
        self.box.clicked.connect(lambda: self.edited.emit())
        self._row(self.box)

    def get(self) -> Any:
        return self.box.isChecked()

    def set(self, value: Any) -> None:
        self.box.setChecked(bool(value))


class Choice(Field):
    """The options are asked for afresh whenever a value is set. They may caption None."""

    def __init__(self, options: Callable[[], Options], *, optional: bool = False) -> None:
        super().__init__()
        self._options, self._optional = options, optional
        self._captions: dict[Any, str] = {}
        self.combo = ComboBox(minimumContentsLength=6, maxVisibleItems=24)
        self.combo.setSizeAdjustPolicy(
            ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.combo.activated.connect(lambda: self.edited.emit())
        self._row(self.combo)
        self.set(None)

    def get(self) -> Any:
        return list(self._captions)[self.combo.currentIndex()] if self._captions else ""

    def set(self, value: Any) -> None:
        options = self._options()
        captions: dict[Any, str] = {None: "–"} if self._optional else {}
        captions |= options if isinstance(options, Mapping) else {o: str(o) for o in options}
        if not self._optional:
            captions.pop(None, None)
        if value not in captions and value not in (None, ""):
            captions[value] = str(value)
        if captions != self._captions:
            self._captions = captions
            self.combo.clear()
            self.combo.addItems(list(captions.values()))
        self.combo.setCurrentIndex(list(captions).index(value) if value in captions else 0)


class Colour(Text):
    def __init__(self, *, optional: bool = False) -> None:
        super().__init__(optional=optional)
        self.swatch = QToolButton()
        self.swatch.setToolTip("Choose a colour")
        self.swatch.clicked.connect(lambda: self._choose())
        self.layout().addWidget(self.swatch)  # type: ignore[union-attr]

    def set(self, value: Any) -> None:
        super().set(value)
        self.swatch.setIcon(swatch(value or "transparent"))

    def _choose(self) -> None:
        if (colour := QColorDialog.getColor(QColor(self.line.text()), self)).isValid():
            self.set(colour.name())
            self.edited.emit()
