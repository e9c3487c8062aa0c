"""The Mission panel: its sections, one showing at a time."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from app.edit.bench import Bench
from app.edit.mission import lists, terms
from app.edit.scenario_panel import ScenarioPanel
from app.window.layouts import column, side_by_side
from app.window.widgets import tab_buttons

SECTIONS: dict[str, Callable[[Bench], ScenarioPanel]] = {
    "Briefing": terms.Outline,
    "Sides": lists.Sides,
    "Zones": lists.Zones,
    "Victory": terms.VictoryConditions,
    "Objectives": lists.Objectives,
    "Reserves": lists.Reserves,
    "When/then": lists.Triggers,
}
TABLES_ONLY = ("Sides", "Reserves")  # decks have starting areas and entries in their place


class MissionPanel(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench, self._column = bench, column(self, margin=6)
        self.sections: dict[str, ScenarioPanel] = {}  # each is made when it is first opened
        left_out = TABLES_ONLY if bench.document.scenario.decks else ()
        self.tabs = tab_buttons((each for each in SECTIONS if each not in left_out), self._open)
        tabs = list(self.tabs.values())
        half = (len(tabs) + 1) // 2
        self._column.addLayout(side_by_side(*tabs[:half]))
        self._column.addLayout(side_by_side(*tabs[half:]))
        self._column.addSpacing(6)
        self._column.addStretch(1)
        self._open(next(iter(SECTIONS)))

    def _open(self, title: str) -> None:
        if title not in self.sections:
            self.sections[title] = SECTIONS[title](self._bench)
            self._column.insertWidget(self._column.count() - 1, self.sections[title])
        for name, tab in self.tabs.items():
            tab.setChecked(name == title)
        for name, section in self.sections.items():
            section.setVisible(name == title)
