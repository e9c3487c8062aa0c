"""A chart of numbers, edited as the table that it is."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem


class Grid(QTableWidget):
    """Figures that are not the standard ones are bold and underlined."""

    edited = Signal(object)  # the rows, as typed

    def __init__(self) -> None:
        super().__init__()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setSizeAdjustPolicy(QTableWidget.SizeAdjustPolicy.AdjustToContents)
        self.itemChanged.connect(lambda: self.edited.emit(self._typed()))

    def show_rows(self, rows: list[list[Any]], standard: list[list[Any]]) -> None:
        with QSignalBlocker(self):
            self.setRowCount(len(rows))
            self.setColumnCount(len(rows[0]))
            usual = {(r, c): cell for r, row in enumerate(standard) for c, cell in enumerate(row)}
            for r, row in enumerate(rows):
                for c, cell in enumerate(row):
                    if not (item := self.item(r, c)):
                        self.setItem(r, c, item := QTableWidgetItem())
                    font, changed = item.font(), usual.get((r, c), cell) != cell
                    font.setBold(changed)
                    font.setUnderline(changed)
                    item.setFont(font)
                    item.setText(f"{cell:g}")
                    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                    item.setToolTip(f"The standard is {usual[r, c]:g}" if changed else "")

    def _typed(self) -> list[list[str]]:
        cells = [
            [self.item(r, c) for c in range(self.columnCount())] for r in range(self.rowCount())
        ]
        return [[item.text().strip() for item in row if item] for row in cells]
