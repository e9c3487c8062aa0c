"""The dialog in which an army is chosen, for the editor or from a budget before a battle."""

from collections.abc import Iterable, Sequence
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QListWidget,
    QWidget,
)

from app.edit.armies.files import load_from, save_to
from app.edit.armies.troop_list import TroopList
from app.edit.armies.unit_editor import UnitEditor
from app.folders import folder
from app.window.layouts import column, side_by_side
from app.window.widgets import ask, button, keep_enter_for_fields, label, scrolling, tell
from editor.ranks import recruited
from editor.rewriting import replaced
from engine.armies import (
    AnyCatalogue,
    breaches,
    cost_of,
    filled,
    free_id,
    limits_in_words,
    main_profile,
    misfits,
    off_the_table,
    on_offer,
)
from engine.mission.terms import Budget
from engine.problems import Invalid
from engine.quartermaster import choose_army
from engine.rules import rule_set
from engine.setup import MAX_MODELS, Scenario, UnitSetup
from scenarios.armies import Army, home_made, read_army, with_entries, write_army
from scenarios.own_profiles import with_own_profiles

MOST_REASONS = 3  # shown at once


def fill_budget(parent: QWidget, scenario: Scenario, side_index: int) -> Scenario | None:
    """The scenario with that side's budget spent, or None if the player gives up."""
    dialog = Recruiting(parent, scenario, side_index, scenario.sides[side_index].budget)
    units = dialog.ask()
    return None if units is None else filled(dialog.with_troops(scenario), side_index, units)


def unit_line(unit: UnitSetup, catalogue: AnyCatalogue) -> str:
    return f"{unit.title} ({unit.size}) · {cost_of([unit], catalogue)} points"


def _army_of(units: Sequence[UnitSetup], catalogue: AnyCatalogue) -> str | None:
    return catalogue.profiles[main_profile(units[0], catalogue)].army if units else None


class Recruiting(QDialog):
    """With a budget it buys new units within that. Without one it changes the side's own."""

    def __init__(
        self, parent: QWidget, scenario: Scenario, side: int, budget: Budget | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Recruit {scenario.sides[side].name}")
        self._scenario, self._side, self._budget = scenario, side, budget
        # A budget buys what its scenario or a loaded army has. An author has his own profiles too.
        self._stocked, self._faults = (
            (scenario, []) if budget else with_own_profiles(scenario, folder("profiles"))
        )
        self._catalogue = catalogue = rule_set(scenario.rules).catalogue(self._stocked.house_rules)
        self._troops = on_offer(budget or Budget(), catalogue)
        own = scenario.sides[side].units
        self.units = [] if budget else list(own)
        self._at_first = list(self.units)
        self._others = [unit for _, unit in scenario.units() if unit not in self.units]
        army = _army_of(own, catalogue) or scenario.sides[side].name
        standard = rule_set(scenario.rules).catalogue().profiles
        self.troops = TroopList(
            catalogue, self._troops, scenario.scheme(side), army, scenario.miniatures, standard
        )
        self.roster = QListWidget()
        self.roster.setWordWrap(True)
        self.roster.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.roster.setSpacing(2)
        self.editor = UnitEditor(strict=bool(budget))
        self.total, self.trouble = label(role="heading"), label(role="trouble", wrap=True)
        self._how = label("Double-click a troop to add a unit of it.", "hint", wrap=True)
        limits = limits_in_words(budget, catalogue) if budget else []
        self.limits = label(" ".join(limits), "hint", wrap=True)
        self.copy_button = button("Duplicate", self._duplicate, "content-copy")
        self.remove_button = button("Remove", self._remove, "delete")
        self.done_button = button("Done", self.accept, primary=True)
        self._lay_out()
        self.troops.chosen.connect(self._recruit)
        self.roster.currentRowChanged.connect(self._show_unit)
        self.editor.changed.connect(self._change)
        self._show(0)

    def ask(self) -> list[UnitSetup] | None:
        agreed = self.exec()
        self.deleteLater()
        return self.units if agreed else None

    def applied_to(self, scenario: Scenario) -> Scenario:
        """With the side's new units."""
        scenario = self.with_troops(scenario)
        return replaced(scenario, {("sides", self._side, "units"): tuple(self.units)})

    def with_troops(self, scenario: Scenario) -> Scenario:
        """With a copy of each troop and weapon that the chosen units bring from elsewhere."""
        return with_entries(scenario, home_made(self._stocked, self.units))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel):
            self.close()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        """No undo brings back what was chosen here, so only Cancel drops it without asking."""
        text = "Discard your changes to this army?"
        changed = self.isVisible() and self.units != self._at_first
        if changed and ask(self, self.windowTitle(), text, "Discard", "Go back") != "Discard":
            event.ignore()
        else:
            super().closeEvent(event)

    def _lay_out(self) -> None:
        holder = QWidget()
        faults = [label(fault.messages[0], "trouble", wrap=True) for fault in self._faults]
        column(holder, self._how, self.editor, self.limits, *faults[:MOST_REASONS]).addStretch(1)
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(14)
        for place, (title, share) in enumerate([("Troops", 44), ("Army", 26), ("Unit", 30)]):
            grid.addWidget(label(title, "heading"), 0, place)
            grid.setColumnStretch(place, share)
        grid.addWidget(self.troops, 1, 0, 2, 1)
        grid.addWidget(self.roster, 1, 1)
        grid.addLayout(side_by_side(self.copy_button, self.remove_button), 2, 1)
        grid.addWidget(scrolling(holder), 1, 2, 2, 1)
        # Its room is kept, or the buttons above would move between two clicks.
        self.trouble.setMinimumHeight(MOST_REASONS * self.fontMetrics().lineSpacing())
        grid.addWidget(self.trouble, 3, 0, 1, 3)
        footer = side_by_side(self.total)
        footer.addStretch(1)
        if self._budget:
            footer.addWidget(button("Choose for me", self._choose, "dice-multiple"))
            footer.addWidget(button("Load an army…", self._load, "folder-open"))
            footer.addWidget(button("Save…", self._save, "content-save"))
        footer.addWidget(button("Cancel", self.reject))
        footer.addWidget(self.done_button)
        grid.addLayout(footer, 4, 0, 1, 3)
        keep_enter_for_fields(self)
        self.resize(1040, 600)

    def _show(self, row: int) -> None:
        self.roster.blockSignals(True)
        self.roster.clear()
        self.roster.addItems([unit_line(unit, self._catalogue) for unit in self.units])
        self.roster.setCurrentRow(min(row, len(self.units) - 1))
        self.roster.blockSignals(False)
        self._show_unit(self.roster.currentRow())
        budget, cost = self._budget, cost_of(self.units, self._catalogue)
        self.total.setText(f"{cost} of {budget.points} points" if budget else f"{cost} points")
        catalogue = self._catalogue
        reasons = (
            breaches(self.units, budget, catalogue) if budget else misfits(self.units, catalogue)
        )
        if sum(unit.size for unit in (*self.units, *self._others)) > MAX_MODELS:
            reasons.append(f"A scenario has at most {MAX_MODELS} models.")
        self.trouble.setText("\n".join(reasons[:MOST_REASONS]))
        manned = bool(self.units or not budget or self._scenario.sides[self._side].units)
        self.done_button.setEnabled(manned and not reasons)

    def _show_unit(self, row: int) -> None:
        if row >= 0:
            self.editor.show_unit(self.units[row], self._catalogue, self._troops)
        self.editor.setVisible(row >= 0)
        self._how.setVisible(row < 0)
        self.copy_button.setEnabled(row >= 0)
        self.remove_button.setEnabled(row >= 0)

    def _add(self, units: Iterable[UnitSetup]) -> None:
        for unit in units:
            taken = {each.id for each in (*self.units, *self._others)}
            self.units.append(off_the_table(unit).but(id=free_id(unit.id, taken)))
        self._show(len(self.units))

    def _recruit(self, profile: str) -> None:
        unit = recruited(profile, self._catalogue, self._troops)
        if profile in self._stocked.house_rules.get("profiles", ()) and not unit.name:
            unit = unit.but(name=self._catalogue.profiles[profile].name)  # its id may be no word
        self._add([unit])

    def _duplicate(self) -> None:
        self._add([self.units[self.roster.currentRow()]])

    def _remove(self) -> None:
        del self.units[row := self.roster.currentRow()]
        self._show(row)

    def _change(self, unit: UnitSetup) -> None:
        self.units[row := self.roster.currentRow()] = unit
        self._show(row)

    def _choose(self) -> None:
        """From the army whose troops are showing."""
        assert self._budget
        budget = self._budget.but(army=self.troops.army.get() or None)
        if army := choose_army(budget, self._catalogue, Random()):
            self.units = []
            self._add(army)
        else:
            tell(self, "Choose for me", f"{budget.points} points buy no unit of this army.")

    def _load(self) -> None:
        if not (army := load_from(self, "Load an army", "armies", read_army)):
            return
        try:
            self._stocked = army.stocking(self._scenario)
        except Invalid as error:
            reasons = [problem.message for problem in error.problems]
            tell(self, "Load an army", "\n".join([f"{army.name} cannot fight here:", *reasons]))
            return
        catalogue = rule_set(self._stocked.rules).catalogue(self._stocked.house_rules)
        self._catalogue, self._troops = catalogue, on_offer(self._budget or Budget(), catalogue)
        self.troops.offer(catalogue, self._troops, _army_of(army.units, catalogue))
        self.units = []
        self._add(army.units)

    def _save(self) -> None:
        side = self._scenario.sides[self._side].but(units=self.units)
        army = Army.of(self._stocked.model_copy(update={"sides": (side,)}), 0)
        save_to(self, "Save the army", "armies", army.name, lambda path: write_army(path, army))
