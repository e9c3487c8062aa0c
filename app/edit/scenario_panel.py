"""The base of the panels that show and edit one part of the scenario."""

from collections.abc import Callable, Mapping
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QListWidget, QScrollArea, QVBoxLayout, QWidget

from app.battle.wording import sentence
from app.edit.bench import Bench
from app.window.widgets import label
from editor.document import Change
from editor.rewriting import replaced
from engine.muster import check_names
from engine.problems import Invalid, Where
from engine.setup import Scenario


class ScenarioPanel(QWidget):
    """It follows the document only while it can be seen, so a hidden one costs an edit nothing."""

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench = bench
        self.trouble = label(role="trouble", wrap=True)
        self.trouble.hide()
        self.column = column_in(self)
        self.column.addWidget(self.trouble)
        bench.document.listen(self._hear)

    @property
    def scenario(self) -> Scenario:
        return self.bench.document.scenario

    def refresh(self) -> None:
        raise NotImplementedError

    def follow_selection(self) -> None:
        """Shows whatever has been selected on the table, if it is this panel's business."""

    def edit(self, title: str, change: Callable[[Scenario], Scenario]) -> bool:
        """One undo entry; or, if the result could not be opened again, none and the reason."""
        try:
            check_names(scenario := change(self.scenario))
        except Invalid as error:
            reason = error.problems[0].message
        except ValidationError as error:
            reason = error.errors()[0]["msg"].removeprefix("Value error, ")
        else:
            self.trouble.hide()
            self.bench.document.apply(scenario, title)
            self.refresh()
            return True
        self.refresh()
        self.trouble.setText(sentence(reason))
        self.trouble.show()
        return False

    def put(self, title: str, changes: Mapping[Where, Any]) -> bool:
        return self.edit(title, lambda scenario: replaced(scenario, changes))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _hear(self, change: Change) -> None:
        if self.isVisible() and Change.SCENARIO in change:
            self.trouble.hide()
            self.refresh()
        if self.isVisible() and Change.SELECTION in change:
            self.follow_selection()


class ShortList(QListWidget):
    """Lines that wrap, in a list that is only as tall as they need."""

    def __init__(self, tallest: int = 190) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setSpacing(2)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self._tallest = tallest

    def show_lines(self, lines: list[str], row: int | None = None) -> int:
        """Emits nothing. Returns the current row, which stays if it can, or -1 if there is none."""
        row = min(max(self.currentRow() if row is None else row, 0), len(lines) - 1)
        self.blockSignals(True)
        if lines != [self.item(index).text() for index in range(self.count())]:
            self.clear()
            self.addItems(lines)
        self.setCurrentRow(row)
        self.blockSignals(False)
        self.setVisible(bool(lines))
        self._fit()
        return row

    def resizeEvent(self, event: Any) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        rows = sum(self.sizeHintForRow(row) + 2 * self.spacing() for row in range(self.count()))
        self.setFixedHeight(min(rows + 2 * self.frameWidth() + 2, self._tallest))


def column_in(owner: QWidget, margin: int = 0) -> QVBoxLayout:
    column = QVBoxLayout(owner)
    column.setSpacing(5)
    column.setContentsMargins(margin, margin, margin, margin)
    return column


def scrolling(page: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidget(page)
    return area


def side_by_side(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(4)
    for widget in widgets:
        row.addWidget(widget)
    return row
