"""Switching a scenario's rule set, after showing what that will do to it."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from app.battle.wording import sentence
from app.edit.bench import Bench
from app.edit.fields import Choice
from app.edit.filing import BLANK
from app.window.layouts import column, side_by_side
from app.window.start import new_hulk
from app.window.widgets import ask, button, label, scrolling
from editor.document import Document
from engine.muster import try_muster
from engine.rules import RULE_SETS, rule_set
from models.words import abridged, counted
from scenarios.switching import Change, Kind, Switch, switch

SIZE = (700, 520)
MOST_MISPLACED = 8


def switch_rules(bench: Bench, rules: str | None = None) -> None:
    """Asks first. A table cannot become decks, so there it offers a new scenario instead."""
    document = bench.document
    if rules and rule_set(rules).on_decks != bool(document.scenario.decks):
        _offer_a_new_one(bench, rules)
        return
    dialog = SwitchDialog(bench.view, document, rules)
    if dialog.exec():
        title = RULE_SETS[dialog.made.scenario.rules]
        document.apply(dialog.made.scenario, "Switch the rule set")
        bench.say(f"Switched to {title}. Undo brings everything back.")
    dialog.deleteLater()


def _offer_a_new_one(bench: Bench, rules: str) -> None:
    on_decks = rule_set(rules).on_decks
    needs, new = ("a ship's decks", "hulk") if on_decks else ("an open table", "table")
    text = (
        f"{RULE_SETS[rules]} is played on {needs}, so this scenario cannot be switched to it.\n\n"
        f"You can start a new {new} instead. This scenario stays open behind it."
    )
    if ask(bench.view, "Switch the rule set", text, f"Start a new {new}", "Cancel") == "Cancel":
        return
    if on_decks:
        new_hulk(bench.navigator)
    else:
        bench.navigator.edit(BLANK.but(rules=rules))


class SwitchDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document, rules: str | None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Switch the rule set")
        self._document, scenario = document, document.scenario
        others = {
            name: title
            for name, title in RULE_SETS.items()
            if name != scenario.rules and rule_set(name).on_decks == bool(scenario.decks)
        }
        self.rules = Choice(lambda: others)
        self.rules.set(rules)
        self.picks: dict[tuple[Kind, str], str | None] = {}
        self.choices: dict[tuple[Kind, str], Choice] = {}
        self.summary, self._scroll = label(wrap=True), scrolling(QWidget())
        cancel, confirm = button("Cancel", self.reject), button("Switch", self.accept, primary=True)
        confirm.setDefault(True)

        layout = column(self, self.summary, self._scroll, spacing=10, margin=14)
        top = side_by_side(label(f"From {RULE_SETS[scenario.rules]} to "), self.rules)
        foot = side_by_side(
            label("It is one step, which Undo takes back.", "hint"), cancel, confirm
        )
        top.setStretch(1, 1)
        foot.setStretch(0, 1)
        layout.insertLayout(0, top)
        layout.addLayout(foot)
        self.rules.edited.connect(self._change_rules)
        self.made = self._work_out()
        self.resize(*SIZE)

    def _change_rules(self) -> None:
        self.picks = {}
        self.made = self._work_out()

    def _pick(self, key: tuple[Kind, str]) -> None:
        self.picks[key] = self.choices[key].get() or None
        self.made = self._work_out()

    def _work_out(self) -> Switch:
        made = switch(self._document.scenario, self.rules.get(), self.picks)
        lost = sum(change.kind is not Kind.NOTE for change in made.changes)
        text = f"{counted(lost, 'thing')} cannot go over as {'it is' if lost == 1 else 'they are'}."
        self.summary.setText(text if lost else "Everything in this scenario has an equivalent.")
        bar, old = self._scroll.verticalScrollBar(), self._scroll.takeWidget()
        scrolled = bar.value()
        if old:
            old.deleteLater()  # not now, as one of its own lists may be speaking
        self._scroll.setWidget(self._listing(made))
        bar.setValue(scrolled)
        return made

    def _listing(self, made: Switch) -> QWidget:
        page, self.choices = QWidget(), {}
        grid = QGridLayout(page)
        grid.setHorizontalSpacing(16)
        grid.setContentsMargins(0, 0, 8, 0)
        grid.setAlignment(Qt.AlignmentFlag.AlignTop)

        def across(widget: QWidget) -> None:
            grid.addWidget(widget, grid.rowCount(), 0, 1, 2)

        for kind, changes in groupby(made.changes, lambda change: change.kind):
            across(heading := label(kind.value, "heading"))
            heading.setContentsMargins(0, 6, 0, 0)
            for change in changes:
                grid.addWidget(label(sentence(change.lack), wrap=True), row := grid.rowCount(), 0)
                grid.addWidget(self._fate(made, change), row, 1)
        if misplaced := self._misplaced(made):
            across(label("To mend afterwards", "heading"))
            for message in misplaced:
                across(label(sentence(message), "trouble", wrap=True))
        for index in (0, 1):
            grid.setColumnStretch(index, 1)
        return page

    def _fate(self, made: Switch, change: Change) -> QWidget:
        if not change.id:
            return label(sentence(change.fate), "hint", wrap=True)
        stand_ins, key = made.stand_ins, (change.kind, change.id)
        names = stand_ins.choices(change.kind)
        ids = dict.fromkeys([*stand_ins.suited(*key), *sorted(names, key=names.__getitem__)])
        options = {"": "Removed"} | {id: f"Becomes {names[id]}" for id in ids}
        choice = self.choices[key] = Choice(lambda: options)
        choice.set(stand_ins.of(*key) or "")
        choice.edited.connect(partial(self._pick, key))
        return choice

    def _misplaced(self, made: Switch) -> list[str]:
        """A model's base may be wider under the new rules."""
        known = {problem.message for problem in self._document.problems}
        _, problems = try_muster(made.scenario, self._document.table)
        new = [problem.message for problem in problems if problem.message not in known]
        return abridged(new, MOST_MISPLACED)
