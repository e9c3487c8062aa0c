"""Bars and tables that fit a narrow dock."""

import re
from collections.abc import Hashable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from app.lab.sheets import Sheet
from app.window.style import BACKGROUND, DIM, INK, MUTED
from app.window.widgets import swatch, tooltip
from scenarios.lab.rates import Rate

BAR, GAP = 10, 6  # pixels
PATCH = (5, 14)  # of a side's colour, beside a row
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight


def elided(widget: QWidget, text: str, width: int) -> str:
    return widget.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)


class RateBars(QWidget):
    """A bar for each rate, with a whisker for its interval and a tick at one half."""

    def __init__(self) -> None:
        super().__init__()
        self.rates: Sequence[tuple[str, Rate]] = []
        self._colours: Sequence[str] = []
        self.setToolTip(tooltip("The whisker spans the 95% confidence interval."))

    def show_rates(self, rates: Sequence[tuple[str, Rate]], colours: Sequence[str]) -> None:
        """Rates past the last colour are grey."""
        self.rates, self._colours = rates, [*colours, *[DIM] * len(rates)]
        self.setFixedHeight(len(rates) * self._step())
        self.setAccessibleName(". ".join(f"{name}: {rate}" for name, rate in rates))
        self.update()

    def _step(self) -> int:
        return self.fontMetrics().height() + BAR + GAP + 2

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for (name, rate), colour in zip(self.rates, self._colours, strict=False):
                self._paint_one(painter, name, rate, colour)
                painter.translate(0, self._step())

    def _paint_one(self, painter: QPainter, name: str, rate: Rate, colour: str) -> None:
        metrics, width = self.fontMetrics(), self.width() - 2
        line = QRectF(0, 0, width, metrics.height())
        painter.setPen(QColor(INK))
        room = width - metrics.horizontalAdvance(f"  {rate}")
        painter.drawText(line, _LEFT, elided(self, name, room))
        painter.drawText(line, _RIGHT, str(rate))

        top = line.height() + 2
        painter.fillRect(QRectF(1, top, width, BAR), QColor(BACKGROUND))
        painter.fillRect(QRectF(1, top, width * rate.share, BAR), QColor(colour))
        painter.setPen(QPen(QColor(MUTED), 1, Qt.PenStyle.DotLine))
        painter.drawLine(QPointF(1 + width / 2, top - 1), QPointF(1 + width / 2, top + BAR + 1))
        painter.setPen(QPen(QColor(INK), 1.5))
        low, high = (1 + width * end for end in rate.interval)
        painter.drawLine(QPointF(low, top + BAR / 2), QPointF(high, top + BAR / 2))
        for x in (low, high):
            painter.drawLine(QPointF(x, top + 2), QPointF(x, top + BAR - 2))


class _Row(QTreeWidgetItem):
    def __lt__(self, other: QTreeWidgetItem) -> bool:
        """By the number that a cell starts with, if it does."""

        def key(item: QTreeWidgetItem) -> tuple[float, str]:
            text = item.text(tree.sortColumn() if (tree := self.treeWidget()) else 0)
            return float(found[0]) if (found := re.match(r"[-+]?\d+(\.\d+)?", text)) else -1e9, text

        return key(self) < key(other)


class Grid(QTreeWidget):
    """Rows are changed in place, so that the selection and the scroll survive a live run."""

    def __init__(self, *, wide: int = 0, sortable: bool = False) -> None:
        """The `wide` column takes the spare room. A sortable grid scrolls; any other fits."""
        super().__init__()
        self._wide, self._sortable = wide, sortable
        self._rows: dict[Hashable, _Row] = {}
        self.setIconSize(QSize(*PATCH))
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setStyleSheet("QTreeView::item { padding: 2px 3px; }")
        self.setAlternatingRowColors(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(24)
        self.header().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(sortable)
        self.header().setSortIndicatorShown(False)  # its arrow would widen every column
        if not sortable:
            self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def chosen(self) -> Hashable | None:
        return next((key for key, row in self._rows.items() if row is self.currentItem()), None)

    def show_sheet(
        self,
        sheet: Sheet,
        keys: Sequence[Hashable] = (),
        colours: Mapping[Hashable, str] | None = None,
    ) -> None:
        keys = keys or range(len(sheet.rows))
        self._show_headings(sheet.headings)
        if not self._rows.keys() <= set(keys):
            self.forget()
        for index, (key, cells) in enumerate(zip(keys, sheet.rows, strict=True)):
            if not (row := self._rows.get(key)):
                row = self._rows[key] = self._new_row(cells, (colours or {}).get(key))
                self.insertTopLevelItem(index, row)
            for column, text in enumerate(cells):
                if row.text(column) != text:
                    row.setText(column, text)
            row.setToolTip(self._wide, tooltip(cells[self._wide]))
        if not self._sortable:
            rows = len(sheet.rows) * self.sizeHintForRow(0)
            self.setFixedHeight(self.header().sizeHint().height() + rows + 2 * self.frameWidth())
        self.setVisible(bool(sheet.rows))

    def forget(self) -> None:
        self._rows = {}
        self.clear()

    def _show_headings(self, headings: Sequence[str]) -> None:
        self.setHeaderLabels(headings)
        modes = QHeaderView.ResizeMode
        for column in range(len(headings)):
            wide = column == self._wide
            self.header().setSectionResizeMode(
                column, modes.Stretch if wide else modes.ResizeToContents
            )
            self.headerItem().setTextAlignment(column, self._alignment(column))

    def _new_row(self, cells: Sequence[str], colour: str | None) -> _Row:
        row = _Row(list(cells))
        for column in range(len(cells)):
            row.setTextAlignment(column, self._alignment(column))
        if colour:
            row.setIcon(self._wide, swatch(colour, *PATCH))
        return row

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        return (_LEFT if column == self._wide else _RIGHT) | Qt.AlignmentFlag.AlignVCenter
