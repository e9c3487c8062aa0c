"""The Checks tab: what is wrong with the table as it now stands, and the exposure map."""

from functools import partial

import numpy as np
import qtawesome
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QToolButton, QVBoxLayout, QWidget

from app.battle.wording import sentence
from app.edit.background import Latest
from app.edit.bench import Bench
from app.edit.checks.heat import HeatMap
from app.view import overlays
from app.window.style import ACCENT, ON_ACCENT, TROUBLE
from app.window.widgets import button, icon, label
from editor import checking
from editor.document import Change
from scenarios.checks import Finding, tally

LAYER = "checks"
PAUSE_MS = 250
MOST_LISTED = 200
SURROUNDINGS = 6.0  # inches shown round a finding


class ChecksPanel(QWidget):
    """Its `badge` keeps the count in the status line, whichever tab is in view."""

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self.findings: list[Finding] | None = None  # None until the present scenario is checked
        self._checks = Latest(self, PAUSE_MS)
        self.heat = HeatMap(bench, Latest(self, PAUSE_MS, sharing=self._checks))

        self.summary = label(role="heading")
        self.badge = QToolButton(autoRaise=True)
        self.badge.setToolTip("Show the table's checks")
        self.badge.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.badge.setStyleSheet("padding: 0 4px")
        self.badge.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.remedy = label(role="hint", wrap=True)
        self.fix_button = button("Fix", self._fix, "auto-fix")
        layout = QVBoxLayout(self)
        for widget in (self.summary, self.list, self.remedy, self.fix_button, self.heat):
            layout.addWidget(widget, stretch=widget is self.list)
        self.heat.setVisible(not bench.document.scenario.decks)

        self._checks.answered.connect(self._list)
        self.list.currentRowChanged.connect(self._go_to_finding)
        self.list.itemClicked.connect(self._go_to_finding)
        bench.document.listen(self._heard)
        bench.view.viewport.first_painted.connect(self._check)
        self._offer_fix()

    def closing(self) -> None:
        self.heat.show_side(None)
        self._checks.close()

    def showEvent(self, event: QShowEvent) -> None:
        if self.findings is None:
            self._check()
        self._mark()

    def hideEvent(self, event: QHideEvent) -> None:
        self._bench.view.stage.set_overlay(LAYER, [])

    def _heard(self, change: Change) -> None:
        if Change.SCENARIO in change:
            self.findings = None
            self._offer_fix()
            self._mark()
            self._check()

    def _check(self) -> None:
        self.summary.setText("Checking…")
        self.badge.setEnabled(False)
        self._checks.ask(partial(checking.findings, self._bench.document.scenario))

    def _list(self, findings: list[Finding]) -> None:
        self.findings = findings[:MOST_LISTED]
        errors = sum(each.is_error for each in findings)
        self.summary.setText(sentence(tally(errors, len(findings) - errors)))
        row = min(max(self.list.currentRow(), 0), len(self.findings) - 1)
        icons = {
            True: qtawesome.icon("mdi6.close-octagon", color=TROUBLE, color_selected=ON_ACCENT),
            False: qtawesome.icon("mdi6.alert-outline", color=ACCENT, color_selected=ON_ACCENT),
        }
        self.badge.setText(self.summary.text())
        self.badge.setIcon(icons[errors > 0] if findings else icon("check"))
        self.badge.setEnabled(True)
        with QSignalBlocker(self.list):  # the camera moves only when the user picks a row
            self.list.clear()
            for each in self.findings:
                text = f"{sentence(each.severity)}: {each.message}."
                self.list.addItem(QListWidgetItem(icons[each.is_error], text))
            self.list.setCurrentRow(row)
        self._offer_fix()
        self._mark()

    def _chosen(self) -> Finding | None:
        row = self.list.currentRow()
        return self.findings[row] if self.findings and row >= 0 else None

    def _go_to_finding(self) -> None:
        if finding := self._chosen():
            self._bench.select(finding.where)
            if finding.at:
                corners = SURROUNDINGS * np.array([(-1, -1, 0), (1, 1, 0), (-1, 1, 0), (1, -1, 0)])
                self._bench.view.stage.camera.frame(corners + finding.at)
        self._offer_fix()
        self._mark()

    def _offer_fix(self) -> None:
        finding = self._chosen()
        fix = finding.fix if finding else None
        self.fix_button.setEnabled(fix is not None)
        self.remedy.setText(f"{fix.label}." if fix else "No obvious fix." if finding else "")

    def _fix(self) -> None:
        if (finding := self._chosen()) and finding.fix:
            self._go_to_finding()  # so that nothing changes out of sight
            document = self._bench.document
            document.apply(finding.fix.apply(document.scenario), finding.fix.label)

    def _mark(self) -> None:
        marks = [
            overlays.Marker(
                each.at,
                "cross" if each.is_error else "triangle",
                overlays.RED if each.is_error else overlays.ORANGE,
                size=24 if each is self._chosen() else 14,
            )
            for each in self.findings or ()
            if each.at and self.isVisible()
        ]
        self._bench.view.stage.set_overlay(LAYER, marks)
