"""The House rules panel: the set's name, what it changes, and its file."""

from functools import partial

from PySide6.QtWidgets import QDialog, QVBoxLayout

from app.edit.armies.files import load_from, save_to
from app.edit.bench import Bench
from app.edit.fields import Text
from app.edit.house_rules.book import Book
from app.edit.scenario_panel import ScenarioPanel, ShortList
from app.window.layouts import side_by_side
from app.window.widgets import button, keep_enter_for_fields, label
from editor import house_rules
from editor.house_rules import Path
from editor.rewriting import REMOVED
from engine.rules import RULE_SETS
from scenarios.house_rules import HouseRules, read_house_rules, write_house_rules


class HouseRulesPanel(ScenarioPanel):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.book: Book | None = None
        self._paths: list[Path] = []
        self.name = Text(optional=True)
        self.name.line.setPlaceholderText("A name for this set")
        self.name.setAccessibleName("The set's name")
        self.edit_button = button("Troops, weapons and charts…", self.open_book, primary=True)
        self.load_button, self.save_button = (
            button("Load…", self._load),
            button("Save…", self._save),
        )
        self.clear_button = button("Clear", self._clear)
        self.summary, self.list = label(role="hint", wrap=True), ShortList(tallest=380)
        self.column.setContentsMargins(6, 6, 6, 6)
        self.column.addWidget(self.name)
        self.column.addWidget(self.edit_button)
        self.column.addLayout(side_by_side(self.load_button, self.save_button, self.clear_button))
        self.column.addWidget(self.summary)
        self.column.addWidget(self.list)
        self.column.addStretch(1)
        self.name.edited.connect(self._rename)
        self.list.itemActivated.connect(lambda: self.open_book(self._paths[self.list.currentRow()]))

    def refresh(self) -> None:
        scenario, catalogue = self.scenario, self.bench.document.board.catalogue
        entries = house_rules.standard_entries(scenario) | house_rules.entries(catalogue)
        departures = house_rules.departures(scenario, catalogue)
        self._paths = list(departures)
        self.name.set(scenario.house_rules_name)
        self.list.show_lines([f"{entries[p].name}: {'; '.join(t)}" for p, t in departures.items()])
        title = RULE_SETS[scenario.rules]
        self.summary.setText(
            f"These differ from {title}. They are saved in the scenario and in its replays."
            if departures
            else f"Nothing differs from {title}."
        )
        self.save_button.setEnabled(bool(scenario.house_rules))
        self.clear_button.setEnabled(bool(scenario.house_rules or scenario.house_rules_name))

    def open_book(self, path: Path = ()) -> None:
        if not self.book:
            dialog, self.book = QDialog(self), Book(self.bench)
            dialog.setWindowTitle("House rules")
            document, footer = self.bench.document, side_by_side()
            footer.addWidget(button("Undo", document.undo, "undo"))
            footer.addWidget(button("Redo", document.redo, "redo"))
            footer.addStretch(1)
            footer.addWidget(button("Close", dialog.accept))
            column = QVBoxLayout(dialog)
            column.addWidget(self.book)
            column.addLayout(footer)
            keep_enter_for_fields(dialog)
            dialog.resize(860, 620)
        self.book.path = path or self.book.path
        self.book.refresh()
        self.book.window().show()
        self.book.window().raise_()

    def _rename(self) -> None:
        self.put("Name the house rules", {("house_rules_name",): self.name.get() or REMOVED})

    def _clear(self) -> None:
        self.put(
            "Clear the house rules", {("house_rules",): REMOVED, ("house_rules_name",): REMOVED}
        )

    def _load(self) -> None:
        if named := load_from(self, "Load house rules", "house-rules", read_house_rules):
            self.edit(f"Load {named.name}", named.applied_to)

    def _save(self) -> None:
        named = HouseRules.of(self.scenario)
        write = partial(write_house_rules, named=named)
        if path := save_to(self, "Save the house rules", "house-rules", named.name, write):
            self.bench.say(f"Saved the house rules as {path}")
