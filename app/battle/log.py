"""The commentary as a list. Clicking a line flies the camera to what it tells of."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from app.battle.commentary import Line, Tone
from app.battle.scoreboard import emblem
from app.window.style import ACCENT, INK, MUTED, RAISED, TROUBLE
from app.window.table_view import TableView

INKS = {Tone.HEADING: ACCENT, Tone.DEED: INK, Tone.DETAIL: MUTED, Tone.LOSS: TROUBLE}
EMBLEM = 14  # pixels


class BattleLog(QListWidget):
    chosen = Signal(Line)
    activated_line = Signal(Line)  # by a double click

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._view = view
        scenario = view.board.scenario
        self._icons = [
            QIcon(emblem(scenario.scheme(s), EMBLEM)) for s in range(len(scenario.sides))
        ]
        self.setIconSize(QSize(EMBLEM, EMBLEM))
        blank = QPixmap(EMBLEM, EMBLEM)
        blank.fill(Qt.GlobalColor.transparent)
        self._indent = QIcon(blank)
        self.setWordWrap(True)
        self.setSpacing(1)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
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
            self.addItem(self._item(line))

    def keep(self, count: int) -> None:
        """Drops all but the first lines, as after an undo."""
        self.model().removeRows(count, max(len(self.lines) - count, 0))
        del self.lines[count:]

    def show_lines(self, lines: Sequence[Line]) -> None:
        """Exactly these, keeping those that it already starts with."""
        differ = (i for i, (a, b) in enumerate(zip(self.lines, lines, strict=False)) if a is not b)
        self.keep(same := next(differ, min(len(self.lines), len(lines))))
        self.add(lines[same:])

    def _item(self, line: Line) -> QListWidgetItem:
        badged = line.side is not None and line.tone in (Tone.HEADING, Tone.DEED)
        icon = self._icons[line.side] if line.side is not None and badged else self._indent
        item = QListWidgetItem(icon, line.text)
        item.setForeground(QColor(INKS[line.tone]))
        if line.tone in (Tone.HEADING, Tone.LOSS):
            font = item.font()
            font.setBold(True)
            item.setFont(font)
        if line.tone is Tone.HEADING:
            item.setBackground(QColor(RAISED))
        return item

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
