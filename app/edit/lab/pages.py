"""The lab's results, a page for each question."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from app import folders
from app.battle.recording import file_stem
from app.battle.wording import sentence
from app.edit.background import Latest
from app.edit.bench import Bench
from app.edit.fields import Choice
from app.edit.lab.notebook import Notebook
from app.edit.lab.widgets import Grid, RateBars
from app.edit.legend import legend
from app.lab import heat, sheets
from app.window.layouts import column, side_by_side
from app.window.widgets import button, label
from models.colours import legible
from models.words import counted
from scenarios import BadFile
from scenarios.lab import LabError, Results, Run, compare
from scenarios.lab.results import Heat
from scenarios.records import REPLAY_SUFFIX

MAP_ICONS: dict[Heat, str] = {"deaths": "skull-outline", "firing": "crosshairs"}


class Page(QWidget):
    def show_results(self, results: Results) -> None:
        raise NotImplementedError


def _colours(results: Results) -> dict[str, str]:
    scenario = results.trial.scenario
    return {name: legible(scenario.scheme(n).primary) for n, name in enumerate(results.trial.sides)}


class Wins(Page):
    def __init__(self) -> None:
        super().__init__()
        self.bars, self.first_turn = RateBars(), Grid()
        self.starting, self.handicap = label(role="hint", wrap=True), label(wrap=True)
        self.method = label(role="hint", wrap=True)
        self.endings, self.ending_key = Grid(), label(role="hint", wrap=True)
        layout = column(self, self.bars)
        for title, *widgets in (
            (label("Handicap", "heading"), self.handicap, self.method),
            (label("First turn", "heading"), self.first_turn, self.starting),
            (label("How games ended", "heading"), self.endings, self.ending_key),
        ):
            layout.addSpacing(4)
            for widget in (title, *widgets):
                layout.addWidget(widget)
        layout.addStretch(1)

    def show_results(self, results: Results) -> None:
        self.bars.show_rates(sheets.win_rates(results), list(_colours(results).values()))
        self.first_turn.show_sheet(sheets.folded(sheets.first_turn(results)))
        self.starting.setText(sheets.first_turn_in_words(results, "Tick “Take turns to start”."))
        self.endings.show_sheet(sheets.endings(results))
        self.ending_key.setText(sheets.endings_in_words(results))
        self.handicap.setText(results.handicap.advice)
        self.method.setText(sheets.handicap_method(results))
        self.method.setVisible(bool(self.method.text()))


class Units(Page):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench, self.grid = bench, Grid(sortable=True)
        self.grid.itemClicked.connect(self._select)
        hint = f"{sheets.RETURN} Click a unit to find it, or a heading to sort."
        column(self, self.grid, label(hint, "hint", wrap=True)).setStretch(0, 1)
        self._of: object = None

    def show_results(self, results: Results) -> None:
        if self._of is not results.trial:
            self._of = results.trial
            self.grid.forget()
        figures, colours = ("Points", "Survival", "Return"), _colours(results)
        rows = [(u.title, *(sheets.figure(u, name) for name in figures)) for u in results.units]
        keys: dict[Hashable, str] = {
            (u.side, u.listed, u.id): colours[u.side] for u in results.units
        }
        self.grid.show_sheet(sheets.Sheet(("Unit", *figures), rows), list(keys), keys)

    def _select(self) -> None:
        scenario = self._bench.document.scenario
        for where, unit in scenario.units():
            if (scenario.sides[int(where[1])].name, True, unit.id) == self.grid.chosen():
                self._bench.select(where, frame=True)


class Maps(Page):
    """The map stays on the table while other tabs are used, so that terrain can be moved by it."""

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self._results: Results | None = None
        self.kind: Heat | None = None
        self.buttons = {
            kind: button(sentence(kind), partial(self._toggle, kind), icon)
            for kind, icon in MAP_ICONS.items()
        }
        self.side = Choice(self._sides)
        self.reading = label(role="hint", wrap=True)
        layout = column(self, self.side, legend("Seldom", "Most often"), self.reading)
        layout.insertLayout(0, side_by_side(*self.buttons.values()))
        layout.addStretch(1)
        for each in self.buttons.values():
            each.setCheckable(True)
        self.side.edited.connect(self._draw)

    def show_results(self, results: Results) -> None:
        self._results, chosen = results, self.side.get()
        self.side.set(chosen if chosen in self._sides() else -1)
        self._draw()

    def _sides(self) -> dict[int, str]:
        return {-1: "All sides"} | dict(
            enumerate(self._results.trial.sides if self._results else ())
        )

    def _toggle(self, kind: Heat) -> None:
        self._bench.claim_heat_map(self._put_away)
        self._show(None if kind == self.kind else kind)

    def _put_away(self) -> None:
        self._show(None)

    def _show(self, kind: Heat | None) -> None:
        self.kind = kind
        for name, each in self.buttons.items():
            each.setChecked(name == self.kind)
        self._draw()

    def _draw(self) -> None:
        counts, words = {}, "Pick a map to lay it over the table."
        if self.kind and self._results:
            counts = self._results.heat(self.kind, None if self.side.get() < 0 else self.side.get())
            what = "death" if self.kind == "deaths" else "shot"
            games = counted(len(self._results.games), "game")
            words = f"{counted(sum(counts.values()), what)} in {games}, where the model stood."
            words += " Cut storeys away to see the floors below."
        self.reading.setText(words)
        marks = heat.heat_map(self._bench.document.board, counts)
        self._bench.view.stage.set_overlay(heat.LAYER, marks)


class Games(Page):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench, self.grid = bench, Grid(wide=1, sortable=True)
        self._results: Results | None = None
        self._work = Latest(self, 0)
        self.watch_button = button("Watch this game", self._watch, "play-circle-outline")
        column(self, self.grid, self.watch_button).setStretch(0, 1)
        self.grid.itemActivated.connect(self._watch)
        self._work.answered.connect(self._open)

    def closing(self) -> None:
        self._work.close()

    def show_results(self, results: Results) -> None:
        if not self._results or self._results.trial is not results.trial:
            self.grid.forget()
        self._results, colours = results, list(_colours(results).values())
        rows = [(str(g.number), *sheets.outcome(results, g), str(g.turns)) for g in results.games]
        won: dict[Hashable, str] = {
            game.number: "transparent" if game.winner is None else colours[game.winner]
            for game in results.games
        }
        self.grid.show_sheet(
            sheets.Sheet(("No.", "Winner", "Score", "Turns"), rows), list(won), won
        )
        if not self.grid.currentItem() and (first := self.grid.topLevelItem(0)):
            self.grid.setCurrentItem(first)

    def _watch(self) -> None:
        if self._results and isinstance(number := self.grid.chosen(), int):
            self.watch_button.setEnabled(False)
            self.watch_button.setText(f"Recording game {number}…")
            self._work.ask(partial(_recorded, self._results, number))

    def _open(self, made: Path | Exception) -> None:
        self.watch_button.setEnabled(True)
        self.watch_button.setText("Watch this game")
        if isinstance(made, Path):
            self._bench.navigator.watch(made)
        else:
            self._bench.say(sentence(str(made)))


def _recorded(results: Results, number: int) -> Path | Exception:
    """Among the user's other replays, under a name that no other game has."""
    trial = results.trial
    stem = f"{file_stem(trial.scenario.name)}-lab-{trial.family[:6]}-{trial.seed}"
    path = folders.folder("replays") / f"{stem}-game-{number}{REPLAY_SUFFIX}"
    try:
        results.record(number, path)
    except (LabError, BadFile) as error:
        return error
    return path


class Compare(Page):
    def __init__(self, notebook: Notebook, run_a_file: Callable[[], object]) -> None:
        super().__init__()
        self._notebook = notebook
        self.baseline = Choice(self._others, optional=True)
        self.file_button = button("A file…", run_a_file, "folder-open-outline")
        self.verdict, self.wins, self.units = label(wrap=True), Grid(), Grid()
        self.key = label(role="hint", wrap=True)
        layout = column(self, self.verdict, self.wins, self.key, self.units)
        layout.insertLayout(0, top := side_by_side(label("With"), self.baseline, self.file_button))
        top.setStretch(1, 1)
        layout.addStretch(1)
        self.baseline.edited.connect(lambda: notebook.compare_with(self.baseline.get()))

    def show_results(self, results: Results) -> None:
        earlier = self._notebook.baseline
        self.baseline.set(earlier)
        self.file_button.setEnabled(not self._notebook.active)
        if not earlier or not earlier.done:
            hint = "Change the scenario and run it again, or open another version of it."
            self.verdict.setText("Waiting for its first game…" if earlier else hint)
            for widget in (self.wins, self.key, self.units):
                widget.hide()
            return
        changes = compare(earlier.results, results)
        self.verdict.setText(changes.verdict)
        self.wins.show_sheet(sheets.changed_wins(changes))
        self.key.setText(sheets.comparison_in_words(earlier.results, results))
        self.key.show()
        colours = _colours(earlier.results) | _colours(results)
        units = (unit for was, now in changes.units if (unit := now or was))
        keys: dict[Hashable, str] = {(u.side, u.listed, u.id): colours[u.side] for u in units}
        self.units.forget()
        self.units.show_sheet(sheets.changed_units(changes), list(keys), keys)

    def _others(self) -> dict[Run, str]:
        book = self._notebook
        return {
            run: f"Run {number}: {run.trial.scenario.name}"
            for number, run in enumerate(book.runs, 1)
            if run is not book.current and (run.done or run is book.baseline)
        }
