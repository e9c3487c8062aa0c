"""Small widgets. Qt guesses whether text is HTML, so users' text goes through these."""

import html
import os
import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import qtawesome
from PIL import Image
from PySide6.QtCore import QBuffer, QObject, Qt
from PySide6.QtGui import (
    QAction,
    QColor,
    QIcon,
    QImage,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPixmap,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QComboBox,
    QDockWidget,
    QFileDialog,
    QFrame,
    QLabel,
    QMainWindow,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QToolBar,
    QToolButton,
    QWidget,
)

from app.window.style import ACCENT, DIM, INK
from scenarios.disk import write_atomically


class ComboBox(QComboBox):
    """It leaves the wheel to its page, so that scrolling past it changes nothing."""

    def __init__(self, **properties: Any) -> None:
        super().__init__(**properties)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class SpinBox(QSpinBox):
    """It too leaves the wheel to its page."""

    def __init__(self, **properties: Any) -> None:
        super().__init__(**properties)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Plain text. `role` is "title", "heading" or "hint", which the style sheet knows."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    return made


class ShortenedLabel(QLabel):
    """One line that widens nothing. If it does not fit it ends in "…", and its tooltip is whole."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setMinimumWidth(1)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(tooltip(text))

    def shortened(self) -> str:
        return self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
            painter.drawText(self.rect(), flags, self.shortened())


def set_role(widget: QWidget, role: str) -> None:
    """For one that is already on show, whose style must be worked out again."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def tooltip(text: str) -> str:
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def caption(text: str) -> str:
    """For buttons, menus and tabs, where & would otherwise mark a shortcut."""
    return text.replace("&", "&&")


def icon(name: str) -> QIcon:
    """One of the Material Design icons."""
    return qtawesome.icon(f"mdi6.{name}", color=INK, color_on=ACCENT, color_disabled=DIM)


def pixmap(picture: Image.Image) -> QPixmap:
    rgba = picture.convert("RGBA")
    return QPixmap.fromImage(QImage(rgba.tobytes(), *rgba.size, QImage.Format.Format_RGBA8888))


def picture_icon(picture: QPixmap) -> QIcon:
    """For a list, whose selection would otherwise tint it."""
    made = QIcon(picture)
    made.addPixmap(picture, QIcon.Mode.Selected)
    return made


def swatch(colour: str, width: int = 16, height: int = 16) -> QPixmap:
    made = QPixmap(width, height)
    made.fill(QColor(colour))
    return made


def save_pixmap(picture: QPixmap, path: Path) -> None:
    """As PNG. Raises `BadFile`."""
    picture.save(png := QBuffer(), "png")
    write_atomically(path, bytes(png.data().data()))


def button(
    text: str, clicked: Callable[[], object], icon_name: str = "", *, primary: bool = False
) -> QPushButton:
    made = QPushButton(caption(text))
    made.setProperty("role", "primary" if primary else "")
    if icon_name:
        made.setIcon(icon(icon_name))
    made.clicked.connect(lambda: clicked())
    return made


def action(
    parent: QObject,
    text: str,
    triggered: Callable[[], object],
    icon_name: str = "",
    shortcut: str | QKeySequence.StandardKey = "",
    tip: str = "",
    *,
    checkable: bool = False,
) -> QAction:
    """Its tooltip names its shortcut."""
    made = QAction(text, parent, checkable=checkable)
    if icon_name:
        made.setIcon(icon(icon_name))
    if shortcut:
        made.setShortcuts([QKeySequence(shortcut)] if isinstance(shortcut, str) else shortcut)
    keys = made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    made.setToolTip(tooltip((tip or made.iconText()) + (f" ({keys})" if keys else "")))
    made.triggered.connect(lambda: triggered())
    return made


def add_named(bar: QToolBar, actions: Iterable[QAction]) -> None:
    """With their names beside their icons."""
    for each in actions:
        bar.addAction(each)
        made = bar.widgetForAction(each)
        assert isinstance(made, QToolButton)
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)


def add_gap(bar: QToolBar) -> None:
    """What follows goes to the far end."""
    gap = QWidget()
    gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    bar.addWidget(gap)


def tab_buttons(titles: Iterable[str], chosen: Callable[[str], object]) -> dict[str, QPushButton]:
    """Narrow buttons that stand in for tabs. Their owner says which is down."""
    tabs = {title: button(title, partial(chosen, title)) for title in titles}
    for tab in tabs.values():
        tab.setCheckable(True)
        tab.setStyleSheet("padding-left: 2px; padding-right: 2px")
    return tabs


def scrolling(page: QWidget) -> QScrollArea:
    scroll = QScrollArea(widgetResizable=True)
    scroll.setFrameShape(QFrame.Shape.NoFrame)
    scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    scroll.setWidget(page)
    return scroll


def dock(window: QMainWindow, title: str, content: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
    made = QDockWidget(title, window)
    made.setObjectName(title)
    made.setWidget(content)
    window.addDockWidget(area, made)
    return made


def keep_enter_for_fields(dialog: QWidget) -> None:
    """Enter finishes a field, and must not press one of the dialog's buttons too."""
    for each in dialog.findChildren(QPushButton):
        each.setAutoDefault(False)


def ask(parent: QWidget, title: str, text: str, *answers: str) -> str:
    """The answer clicked. The first is the default, and Escape gives the last."""
    box = QMessageBox(parent, text=text, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle(title)
    buttons = [box.addButton(caption(a), QMessageBox.ButtonRole.ActionRole) for a in answers]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])
    box.exec()
    box.deleteLater()
    clicked = (a for a, each in zip(answers, buttons, strict=True) if each is box.clickedButton())
    return next(clicked, answers[-1])


def tell(parent: QWidget, title: str, text: str) -> None:
    ask(parent, title, text, "OK")


def path_to_open(parent: QWidget, title: str, start: Path, kinds: str) -> Path | None:
    """`kinds` is a Qt filter, such as "Scenarios (*.yaml)"."""
    chosen, _ = QFileDialog.getOpenFileName(parent, title, str(start), kinds)
    return Path(chosen) if chosen else None


def path_to_save(parent: QWidget, title: str, suggested: Path, kinds: str) -> Path | None:
    """A new file always ends in a suffix of `kinds`, or the Open dialog would not list it."""
    suffixes = re.findall(r"\*(\.\w+)", kinds)
    dialog = QFileDialog(parent, title, str(suggested), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffixes[0])
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if not chosen or chosen.suffix.lower() in suffixes or os.path.lexists(chosen):
        return chosen
    # Qt took the end of a name such as "Ridge v1.2" for a suffix, and checked the wrong file.
    chosen = chosen.with_name(chosen.name + suffixes[0])
    text = f"{chosen.name} already exists."
    kept = os.path.lexists(chosen) and ask(parent, title, text, "Replace it", "Cancel") == "Cancel"
    return None if kept else chosen
