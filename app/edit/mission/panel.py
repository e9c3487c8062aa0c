"""The Mission panel: its sections, one open at a time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from app.edit.bench import Bench
from app.edit.mission import lists, terms
from app.edit.scenario_panel import ScenarioPanel, column_in
from app.window.widgets import button, icon

SECTIONS: dict[str, Callable[[Bench], ScenarioPanel]] = {
    "Briefing and rules": terms.Outline,
    "Sides and deployment": lists.Sides,
    "Objectives": lists.Objectives,
    "Zones": lists.Zones,
    "Reserves": lists.Reserves,
    "When/then rules": lists.Triggers,
    "Victory": terms.VictoryConditions,
}


class MissionPanel(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self._column = column_in(self, margin=6)
        self.headings: dict[str, QPushButton] = {}
        self.sections: dict[str, ScenarioPanel] = {}  # each is made when it is first opened
        for title in SECTIONS:
            heading = self.headings[title] = button(title, partial(self._toggle, title))
            heading.setStyleSheet("text-align: left; font-weight: 600")
            self._column.addWidget(heading)
        self._column.addStretch()
        self._open: str | None = None
        self._toggle(next(iter(SECTIONS)))

    def _toggle(self, title: str) -> None:
        self._open = None if title == self._open else title
        if title not in self.sections:
            section = self.sections[title] = SECTIONS[title](self._bench)
            section.column.setContentsMargins(2, 2, 2, 8)
            self._column.insertWidget(self._column.indexOf(self.headings[title]) + 1, section)
        for name, heading in self.headings.items():
            heading.setIcon(icon("chevron-down" if name == self._open else "chevron-right"))
        for name, section in self.sections.items():
            section.setVisible(name == self._open)
