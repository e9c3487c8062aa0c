"""The commentary as a list. Clicking a line flies the camera to what it tells of."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from app.battle.commentary import Line, Tone
from app.battle.scoreboard import emblem
from app.window.style import ACCENT, INK, MUTED, RAISED, TROUBLE
from app.window.table_view import TableView
from app.window.widgets import icon
from engine.setup import Scenario

INKS = {Tone.HEADING: ACCENT, Tone.DEED: INK, Tone.DETAIL: MUTED, Tone.LOSS: TROUBLE}
EMBLEM, PADDING = 14, 2  # pixels
INDENT = EMBLEM + 4 * PADDING
WRAPPED = Qt.TextFlag.TextWordWrap

Index = QModelIndex | QPersistentModelIndex


class BattleLog(QListWidget):
    chosen = Signal(Line)
    activated_line = Signal(Line)  # by a double click

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._view = view
        self.setItemDelegate(_Scribe(self, view.board.scenario))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would leave lines wrapped for the wrong width.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.itemClicked.connect(self._choose)
        self.itemDoubleClicked.connect(self._activate)
        self._following = True
        bar = self.verticalScrollBar()
        bar.valueChanged.connect(self._scrolled)
        bar.rangeChanged.connect(self._grown)

    def add(self, lines: Iterable[Line]) -> None:
        """The log keeps to its end, unless the reader has scrolled up."""
        for line in lines:
            self.lines.append(line)
            self.addItem(line.text)

    def keep(self, count: int) -> None:
        """Drops all but the first lines, as after an undo."""
        self.model().removeRows(count, max(len(self.lines) - count, 0))
        del self.lines[count:]

    def show_lines(self, lines: Sequence[Line]) -> None:
        """Exactly these, keeping those that it already starts with."""
        differ = (i for i, (a, b) in enumerate(zip(self.lines, lines, strict=False)) if a is not b)
        self.keep(same := next(differ, min(len(self.lines), len(lines))))
        self.add(lines[same:])

    def _scrolled(self, value: int) -> None:
        self._following = value == self.verticalScrollBar().maximum()

    def _grown(self, _: int, end: int) -> None:
        if self._following:
            self.verticalScrollBar().setValue(end)

    def _activate(self, item: QListWidgetItem) -> None:
        self.activated_line.emit(self.lines[self.row(item)])

    def _choose(self, item: QListWidgetItem) -> None:
        line = self.lines[self.row(item)]
        self._view.stage.camera.frame(line.places, margin=3)
        self.chosen.emit(line)


class _Scribe(QStyledItemDelegate):
    """Qt's own delegate measures and draws at different widths, and so cuts some lines short."""

    def __init__(self, log: BattleLog, scenario: Scenario) -> None:
        super().__init__(log)
        self._log, self._die = log, icon("dice-5-outline")
        self._emblems = [emblem(scenario.scheme(s), EMBLEM) for s in range(len(scenario.sides))]

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line, width = self._log.lines[index.row()], self._log.viewport().width()
        room = QRect(0, 0, width - INDENT - PADDING, 0)
        needed = QFontMetrics(self._font(line)).boundingRect(room, WRAPPED, line.text)
        return QSize(width, needed.height() + 2 * PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, box = self._log.lines[index.row()], self._log.visualRect(index)
        if line.tone is Tone.HEADING:
            painter.fillRect(box, QColor(RAISED))
        corner = (box.left() + 2 * PADDING, box.top() + PADDING)
        if line.side is not None and (line.apart or line.tone in (Tone.HEADING, Tone.DEED)):
            painter.drawPixmap(*corner, EMBLEM, EMBLEM, self._emblems[line.side])
        elif line.apart:
            self._die.paint(painter, *corner, EMBLEM, EMBLEM)
        painter.setFont(self._font(line))
        painter.setPen(QColor(INKS[line.tone]))
        painter.drawText(box.adjusted(INDENT, PADDING, -PADDING, 0), WRAPPED, line.text)

    def _font(self, line: Line) -> QFont:
        font = self._log.font()
        font.setBold(line.tone in (Tone.HEADING, Tone.LOSS))
        return font
