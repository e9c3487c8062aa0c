"""The base of the panels that show and edit one part of the scenario."""

from collections.abc import Callable, Mapping
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QLabel,
    QListWidget,
    QWidget,
)

from app.battle.wording import sentence
from app.edit.bench import Bench
from app.edit.forms import SpecForm
from app.window.layouts import column
from app.window.widgets import label, tooltip
from editor.document import Change
from editor.rewriting import replaced
from engine.muster import check_names
from engine.problems import Invalid, Where, first_reason
from engine.setup import Scenario


class ScenarioPanel(QWidget):
    """It follows the document only while it can be seen, so a hidden one costs an edit nothing."""

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench, self._stale = bench, False
        self.trouble = label(role="trouble", wrap=True)
        self.trouble.hide()
        self.column = column(self, self.trouble)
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
        except (Invalid, ValidationError) as error:
            reason = first_reason(error)
        else:
            self.trouble.hide()
            self.bench.document.apply(scenario, title)
            self.refresh()
            return True
        self.refresh()
        self.trouble.setText(sentence(reason))
        self.trouble.show()
        self.bench.say(reason)  # in case the panel is scrolled down
        return False

    def put(self, title: str, changes: Mapping[Where, Any]) -> bool:
        return self.edit(title, lambda scenario: replaced(scenario, changes))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        # A dock's tab comes to the front with no show event.
        if self._stale:
            self._stale = False
            QTimer.singleShot(0, self, self.refresh)
            QTimer.singleShot(0, self, self.follow_selection)

    def _hear(self, change: Change) -> None:
        if self.visibleRegion().isEmpty():
            self._stale = True
            return
        if Change.SCENARIO in change:
            self.trouble.hide()
            self.refresh()
        if Change.SELECTION in change:
            self.follow_selection()


class ShortList(QListWidget):
    """Lines that wrap, in a list that is only as tall as they need."""

    def __init__(self, tallest: int = 190) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setSpacing(2)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self._tallest = tallest

    def show_lines(self, lines: list[str], row: int | None = None) -> int:
        """Emits nothing. Returns the current row, which stays if it can, or -1 if there is none."""
        row = min(max(self.currentRow() if row is None else row, 0), len(lines) - 1)
        with QSignalBlocker(self):
            if lines != [self.item(index).text() for index in range(self.count())]:
                self.clear()
                self.addItems(lines)
            self.setCurrentRow(row)
        self.setVisible(bool(lines))
        self._fit()
        return row

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """Left to itself, a scroll bar would come and go for ever, as it makes the lines wrap."""
        self.doItemsLayout()
        rows = (self.visualItemRect(self.item(row)).height() for row in range(self.count()))
        needed = sum(rows) + 2 * (self.count() * self.spacing() + self.frameWidth() + 1)
        bar = Qt.ScrollBarPolicy
        wanted = bar.ScrollBarAlwaysOn if needed > self._tallest else bar.ScrollBarAlwaysOff
        self.setFixedHeight(min(needed, self._tallest))
        if self.verticalScrollBarPolicy() != wanted:
            self.setVerticalScrollBarPolicy(wanted)


def explain(form: SpecForm[Any], name: str, title: str, tip: str) -> None:
    """Gives a field of a form a plainer label than its key, and a tooltip."""
    field = form.fields[name]
    for each in form.findChildren(QLabel):
        if each.text() == field.accessibleName():
            each.setText(title)
            each.setToolTip(tooltip(tip))
    field.setAccessibleName(title)
    field.setToolTip(tooltip(tip))
