"""The Lab tab: the settings, the run's progress, and its pages of results."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QProgressBar, QPushButton, QToolButton, QWidget

import scenarios
from app.battle.recording import file_stem
from app.battle.wording import sentence
from app.edit.bench import Bench
from app.edit.filing import finish_typing
from app.edit.lab import pages
from app.edit.lab.notebook import Notebook
from app.edit.lab.settings import MOST_GAMES, USUAL_GAMES, Settings
from app.edit.scenario_panel import ScenarioPanel
from app.lab.sheets import WAITING
from app.window import recent
from app.window.layouts import column, side_by_side
from app.window.widgets import action, button, icon, label, path_to_open, path_to_save, tab_buttons
from engine.problems import Invalid
from engine.setup import Scenario
from models.words import counted
from scenarios import BadFile, lab

INTRODUCTION = (
    "AI players fight the scenario many times, to show how fair it is, which units earn their "
    "points and where the fighting happens. You can go on editing meanwhile."
)
STALE = "The scenario has changed since these games. Run again to compare the two."


class LabPanel(ScenarioPanel):
    """Its `badge` keeps the count of games in the status line while a run goes on."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.notebook, self.settings = Notebook(self), Settings()
        self.run_button = button("Run", self._run_or_cancel, primary=True)
        self.export_button = QPushButton(icon("export-variant"), "Export")
        self.export_button.setMenu(self._export_menu())
        self.progress, self.status = QProgressBar(), label(role="hint", wrap=True)
        self.progress.setFormat("%v of %m")
        self.badge = QToolButton(autoRaise=True)
        self.badge.hide()
        self.badge.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.pages: dict[str, pages.Page] = {}  # each is made when it is first opened
        self._makers: dict[str, Callable[[], pages.Page]] = {
            "Wins": pages.Wins,
            "Units": partial(pages.Units, bench),
            "Maps": partial(pages.Maps, bench),
            "Games": partial(pages.Games, bench),
            "Compare": partial(pages.Compare, self.notebook, self._run_a_file),
        }
        self.tabs, self._page = tab_buttons(self._makers, self._open), "Wins"
        self._lay_out()
        self.notebook.changed.connect(self._show_run)
        self.notebook.failed.connect(self._complain)
        self.settings.changed.connect(self._show_controls)

    def closing(self) -> None:
        self.notebook.close()
        if isinstance(games := self.pages.get("Games"), pages.Games):
            games.closing()

    def refresh(self) -> None:
        self.settings.show_sides([side.name for side in self.scenario.sides])
        self._show_controls()

    def _lay_out(self) -> None:
        self._results = QWidget(visible=False)
        self._shelf = column(self._results, spacing=8)
        self._shelf.addLayout(strip := side_by_side(*self.tabs.values()))
        for index, title in enumerate(self.tabs):
            strip.setStretch(index, len(title) + 2)
        self.column.setContentsMargins(6, 6, 6, 6)
        self.column.setSpacing(6)
        self.column.insertWidget(0, self.settings)
        self.column.insertLayout(1, buttons := side_by_side(self.run_button, self.export_button))
        buttons.setStretch(0, 1)
        for widget in (self.progress, self.status):
            self.column.addWidget(widget)
        self.column.addWidget(self._results, stretch=1)
        self.column.addStretch()

    def _run_or_cancel(self) -> None:
        if self.notebook.active:
            self.notebook.cancel()
            return
        finish_typing()
        if problems := self.bench.document.problems:
            self.bench.select(problems[0].where, frame=True)
            self._complain(f"Mend this first: {problems[0].message}.")
            return
        if (run := self._same_run()) and run is self.notebook.current and self._is_spent(run):
            self.settings.games.setValue(run.done + USUAL_GAMES)
        self._start(self.scenario)

    def _run_a_file(self) -> None:
        title, kinds = "Compare with another version", "Scenarios (*.yaml *.yml)"
        if path := path_to_open(self, title, recent.folder(), kinds):
            try:
                self._start(scenarios.load(path), as_baseline=True)
            except BadFile as error:
                self._complain(str(error))

    def _start(self, scenario: Scenario, as_baseline: bool = False) -> None:
        self.trouble.hide()
        games, crew = self.settings.games.value(), self.settings.crew()
        try:
            trial = self.settings.trial(scenario)
            self.notebook.start(trial, games, crew, as_baseline=as_baseline)
        except (Invalid, BadFile) as error:
            self._complain(str(error))

    def _complain(self, text: str) -> None:
        self.trouble.setText(sentence(text))
        self.trouble.show()
        self.bench.say(text.partition("\n")[0])

    def _same_run(self) -> lab.Run | None:
        if len(self.scenario.sides) < 2:
            return None
        return self.notebook.run_of(self.settings.trial(self.scenario))

    def _is_spent(self, run: lab.Run) -> bool:
        return run.done == self.settings.games.value() < MOST_GAMES

    def _show_controls(self) -> None:
        active, current, same = self.notebook.active, self.notebook.current, self._same_run()
        text = "Run"
        if same and same is current and self._is_spent(same):
            text = f"Run {min(USUAL_GAMES, MOST_GAMES - same.done)} more"
        elif same and 0 < same.done < self.settings.games.value():
            text = f"Go on from {counted(same.done, 'game')}"
        self.run_button.setText("Cancel" if active else text)
        self.settings.setEnabled(not active)
        self.export_button.setEnabled(bool(current and current.done))
        for widget in (self.progress, self.badge):
            widget.setVisible(active is not None)
        if active:
            self.progress.setRange(0, active.wanted)
            self.progress.setValue(active.done)
            self.badge.setText(f"Lab: {self.progress.value()} of {active.wanted}")
        self.status.setText(self._status())
        self.status.setVisible(bool(self.status.text()))

    def _status(self) -> str:
        active, current = self.notebook.active, self.notebook.current
        if active and active.hands == 0:
            return WAITING
        if active and not active.done:
            return "The first games are under way…"
        if not current or not current.done:
            return INTRODUCTION
        if current.trial.scenario != self.scenario:
            return STALE
        number = self.notebook.runs.index(current) + 1
        return "" if active else f"Run {number}: {counted(current.done, 'game')}."

    def _show_run(self) -> None:
        self._show_controls()
        self._open(self._page)

    def _open(self, title: str) -> None:
        self._page, current = title, self.notebook.current
        self._results.setVisible(bool(current and current.done))
        if not current:
            return
        if title not in self.pages:
            self.pages[title] = self._makers[title]()
            self._shelf.addWidget(self.pages[title], stretch=1)
        for name, tab in self.tabs.items():
            tab.setChecked(name == title)
        results = current.results
        for name, page in self.pages.items():
            page.setVisible(name == title)
            if isinstance(page, pages.Maps) or (name == title and results.games):
                page.show_results(results)

    def _export_menu(self) -> QMenu:
        def everything(path: Path, results: lab.Results) -> None:
            earlier = self.notebook.baseline
            lab.write_json(path, results, earlier.results if earlier and earlier.done else None)

        menu = QMenu(self)
        for text, ending, write in (
            ("Win rates as CSV…", "rates.csv", lab.write_rates),
            ("Units as CSV…", "units.csv", lab.write_units),
            ("Games as CSV…", "games.csv", lab.write_games),
            ("Everything as JSON…", "lab.json", everything),
        ):
            menu.addAction(action(self, text, partial(self._export, ending, write)))
        return menu

    def _export(self, ending: str, write: Callable[[Path, lab.Results], None]) -> None:
        assert self.notebook.current
        results = self.notebook.current.results
        suggested = recent.folder() / f"{file_stem(results.trial.scenario.name)}-{ending}"
        kinds = f"{suggested.suffix[1:].upper()} (*{suggested.suffix})"
        if path := path_to_save(self, "Export", suggested, kinds):
            try:
                write(path, results)
            except BadFile as error:
                self._complain(str(error))
            else:
                self.bench.say(f"Wrote {path}")
