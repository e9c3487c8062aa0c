"""The Armies panel: each side's paint, units and budget."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QToolButton, QWidget

from app.battle.wording import sentence
from app.edit.armies.arrival import Arrival, arrival_words, way_of
from app.edit.armies.files import load_from, save_to
from app.edit.armies.importing import LIST_KINDS, import_list
from app.edit.armies.livery import Livery
from app.edit.armies.recruiting import Recruiting, unit_line
from app.edit.armies.unit_editor import UnitEditor
from app.edit.bench import Bench
from app.edit.fields import Choice, Options, Tick
from app.edit.forms import SpecForm
from app.edit.scenario_panel import ScenarioPanel, ShortList
from app.window.layouts import column, side_by_side
from app.window.widgets import action, button, label, path_to_open
from editor.mentions import kept_in_step
from editor.missions import with_new_side, with_side, without_side
from editor.rewriting import REMOVED, replaced
from engine.armies import AnyCatalogue, cost_of, enlisted, off_the_table
from engine.mission.terms import Budget
from engine.problems import Where
from engine.setup import MAX_SIDES, Side, UnitSetup
from models.words import counted
from scenarios.armies import Army, read_army, write_army


class ArmiesPanel(ScenarioPanel):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._to_place: list[str] = []  # new units, handed to the mouse one after another
        self.sides = Choice(lambda: dict(enumerate(side.name for side in self.scenario.sides)))
        self.sides.setAccessibleName("Side")
        self.add_side = QToolButton()
        self.add_side.setDefaultAction(action(self, "Add a side", self._add_side, "plus"))
        self.remove_side = QToolButton()
        self.remove_side.setDefaultAction(
            action(self, "Remove the side", self._drop_side, "delete")
        )
        self._no_sides = label("There are no sides yet. Add two with +.", "hint", wrap=True)
        self._body, self._details = QWidget(), QWidget()
        self._make_body()
        self._make_details()
        self.column.setContentsMargins(6, 6, 6, 6)
        self.column.addLayout(row := side_by_side(self.sides, self.add_side, self.remove_side))
        row.setStretch(0, 1)
        for widget in (self._no_sides, self._body):
            self.column.addWidget(widget)
        self.column.addStretch(1)
        self.sides.edited.connect(self.refresh)

    def _make_body(self) -> None:
        self.livery = Livery()
        self.is_budget = Tick("The player buys an army on a budget")
        self.budget_form = SpecForm(Budget, choices=self._budget_choices)
        self.total, self.units = label(role="heading"), ShortList(tallest=250)
        self.recruit_button = button("Recruit…", self._recruit, primary=True)
        self.load_button = button("Load…", self._load)
        self.load_button.setToolTip("Add a saved army to this side")
        self.save_button = button("Save…", self._save)
        self.save_button.setToolTip("Save this army, to use it on other tables")
        self.import_button = button("Import…", self._import)
        self.import_button.setToolTip("Add a BattleScribe or New Recruit roster or catalogue")
        body = column(self._body, self.livery, self.is_budget, self.budget_form, self.total)
        self.breaches = label(role="trouble", wrap=True)
        body.addWidget(self.breaches)
        body.addLayout(side_by_side(self.recruit_button, self.import_button))
        body.addLayout(side_by_side(self.load_button, self.save_button))
        body.addWidget(self.units)
        body.addWidget(self._details)
        self.livery.changed.connect(self._change_side)
        self.is_budget.edited.connect(lambda: self._set_budget(self.is_budget.get() and Budget()))
        self.budget_form.changed.connect(self._set_budget)
        self.units.currentRowChanged.connect(self._select)

    def _make_details(self) -> None:
        self.arrival, self.editor = Arrival(self), UnitEditor()
        self.copy_button = button("Duplicate", self._duplicate, "content-copy")
        self.remove_button = button("Remove", lambda: self._change_unit(REMOVED), "delete")
        details = column(self._details, self.arrival, self.editor)
        details.addLayout(side_by_side(self.copy_button, self.remove_button))
        self.editor.changed.connect(self._change_unit)

    @property
    def _catalogue(self) -> AnyCatalogue:
        return self.bench.document.board.catalogue

    @property
    def _index(self) -> int:
        return max(self.sides.combo.currentIndex(), 0)

    @property
    def _side(self) -> Side:
        return self.scenario.sides[self._index]

    @property
    def _unit(self) -> tuple[Where, UnitSetup]:
        row = self.units.currentRow()
        return ("sides", self._index, "units", row), self._side.units[row]

    def refresh(self, side: int | None = None, row: int | None = None) -> None:
        count = len(self.scenario.sides)
        self.sides.set(min(self._index if side is None else side, count - 1) if count else None)
        self.add_side.setEnabled(count < MAX_SIDES)
        self.remove_side.setEnabled(count > 0)
        self._no_sides.setVisible(not count)
        self._body.setVisible(count > 0)
        if count:
            self._show_side(self._side, row)
            self._show_breaches()
        self._place_next()

    def _show_breaches(self) -> None:
        """Of the rule set's army lists."""
        rules = self.bench.document.board.rules
        found = rules.army_warnings(self.scenario, self._catalogue, self._index)
        self.breaches.setText("\n".join(sentence(problem.message) for problem in found))
        self.breaches.setVisible(bool(self.breaches.text()))

    def _show_side(self, side: Side, row: int | None) -> None:
        catalogue = self._catalogue
        self.livery.show_side(side, self.scenario.scheme(self._index))
        self.is_budget.set(side.budget)
        self.budget_form.set_value(side.budget)
        self.budget_form.setVisible(bool(side.budget))
        models = sum(unit.size for unit in side.units)
        self.total.setText(f"{cost_of(side.units, catalogue)} points · {counted(models, 'model')}")
        self.save_button.setEnabled(bool(side.units))
        lines = [f"{unit_line(unit, catalogue)}\n    {arrival_words(unit)}" for unit in side.units]
        self._details.setVisible(self.units.show_lines(lines, row) >= 0)
        if lines:
            self.arrival.show_unit(*self._unit)
            self.editor.show_unit(self._unit[1], catalogue, list(catalogue.profiles))

    def follow_selection(self) -> None:
        selection = self.bench.document.selection
        ids = [item.id for item in selection if item.kind == "unit"]
        ids += [item.id.rpartition(".")[0] for item in selection if item.kind == "model"]
        for where, unit in self.scenario.units():
            if unit.id in ids[:1]:
                self.refresh(int(where[1]), int(where[3]))

    def _select(self) -> None:
        self.refresh()
        self.bench.select(self._unit[0])

    def _budget_choices(self, field: str) -> Options | None:
        profiles, weapons = self._catalogue.profiles, self._catalogue.weapons
        if field == "army":
            return list(dict.fromkeys(profile.army for profile in profiles.values()))
        listed = {"allowed": profiles, "banned": profiles, "": {**profiles, **weapons}}.get(field)
        return None if listed is None else {id: entry.name for id, entry in listed.items()}

    def _add_side(self) -> None:
        if self.edit("Add a side", with_new_side):
            self.refresh(len(self.scenario.sides) - 1)

    def _drop_side(self) -> None:
        self.edit(f"Remove {self._side.name}", lambda s: without_side(s, self._index))

    def _change_side(self, side: Side) -> None:
        self.edit(f"Change {side.name}", lambda scenario: with_side(scenario, self._index, side))

    def _set_budget(self, budget: Budget | None) -> None:
        self.put("Change the budget", {("sides", self._index, "budget"): budget or REMOVED})

    def _change_unit(self, unit: UnitSetup) -> None:
        where, before = self._unit
        title = f"{'Remove' if unit is REMOVED else 'Change'} {before.title}"
        self.edit(title, lambda scenario: kept_in_step(scenario, replaced(scenario, {where: unit})))

    def _recruit(self) -> None:
        before = {unit.id for unit in self._side.units}
        if (dialog := Recruiting(self, self.scenario, self._index)).ask() is not None:
            self.edit("Recruit", lambda old: kept_in_step(old, dialog.applied_to(old)))
            self._hand_over(before)

    def _duplicate(self) -> None:
        before, unit = {unit.id for unit in self._side.units}, off_the_table(self._unit[1])
        self.edit(f"Duplicate {unit.title}", lambda s: enlisted(s, self._index, [unit]))
        self._hand_over(before)

    def _load(self) -> None:
        before = {unit.id for unit in self._side.units}
        if army := load_from(self, "Load an army", "armies", read_army):
            self.edit(f"Load {army.name}", lambda scenario: army.joined_to(scenario, self._index))
            self._hand_over(before)

    def _import(self) -> None:
        if path := path_to_open(self, "Import a roster or a catalogue", Path.home(), LIST_KINDS):
            import_list(self, self.bench, path, self._index)

    def _save(self) -> None:
        army = Army.of(self.scenario, self._index)
        if path := save_to(
            self, "Save the army", "armies", army.name, partial(write_army, army=army)
        ):
            self.bench.say(f"Saved the army as {path}")

    def _hand_over(self, before: set[str]) -> None:
        """Escape leaves the rest to deploy at the start of play."""
        self._to_place = [unit.id for unit in self._side.units if unit.id not in before]
        self._start_placing()

    def _place_next(self) -> None:
        placed = [unit.id for _, unit in self.scenario.units() if way_of(unit) == "placed"]
        if self._to_place and self._to_place[0] in placed:
            self._to_place = [id for id in self._to_place if id not in placed]
            # The tool that put the last one down has yet to finish.
            QTimer.singleShot(0, self, self._start_placing)

    def _start_placing(self) -> None:
        for where, unit in self.scenario.units():
            if unit.id in self._to_place[:1] and way_of(unit) == "deploys":
                self.refresh(int(where[1]), int(where[3]))
                self.arrival.place()
