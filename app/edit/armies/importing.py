"""Bringing a BattleScribe or New Recruit file into the editor."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import ValidationError
from PySide6.QtWidgets import QDialog, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from app.battle.wording import sentence
from app.edit.armies.files import save_to
from app.edit.bench import Bench
from app.edit.fields import Choice
from app.folders import folder
from app.window.layouts import column, side_by_side
from app.window.widgets import button, label, tell, tooltip
from editor.enlisting import with_imported_army
from engine.problems import Invalid, first_reason
from engine.rules import RULE_SETS
from engine.setup import MAX_SIDES, Scenario
from scenarios import BadFile
from scenarios.armies import Army, write_army
from scenarios.battlescribe import SUFFIXES, read_list
from scenarios.battlescribe.unmapped import Unmapped
from scenarios.own_profiles import keep_profiles

if TYPE_CHECKING:
    from scenarios.battlescribe.catalogues import ImportedCatalogue

LIST_KINDS = f"Rosters and catalogues ({' '.join(f'*{suffix}' for suffix in SUFFIXES)})"
TITLE = "Import an army list"


def import_list(parent: QWidget, bench: Bench, path: Path, side: int | None = None) -> None:
    """Shows what the file holds and what could not be mapped, before anything is changed."""
    from scenarios.battlescribe.rosters import ImportedRoster

    try:
        found = read_list(path)
        if isinstance(found, ImportedRoster):
            dialog = RosterReview(parent, found.army, found.summary(), found.unmapped, bench, side)
            dialog.exec()
            dialog.deleteLater()
        else:
            _offer_catalogue(parent, bench, found)
    except BadFile as error:
        tell(parent, TITLE, str(error))


def _offer_catalogue(parent: QWidget, bench: Bench, found: "ImportedCatalogue") -> None:
    content = found.content
    if not content.house_rules:
        tell(parent, TITLE, found.summary())
        return
    dialog = Review(parent, content.name, found.summary(), found.unmapped, "Add to my profiles")
    where = f"Recruit… will offer them in every scenario for {RULE_SETS[content.rules]}."
    dialog.hint.setText(where)
    if dialog.exec():
        keep_profiles(folder("profiles"), content)
        bench.say(f"Added {content.name}. {where}")
    dialog.deleteLater()


class Review(QDialog):
    def __init__(
        self, parent: QWidget, name: str, summary: str, unmapped: Unmapped, deed: str
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(TITLE)
        self.gaps = QTreeWidget()
        self.gaps.setHeaderLabels([f"Not mapped as written ({len(unmapped)})", "Whose"])
        self.gaps.setColumnWidth(0, 480)
        for heading, rows in unmapped.rows().items():
            group = QTreeWidgetItem(self.gaps, [f"{heading} ({len(rows)})"])
            (bold := group.font(0)).setBold(True)
            group.setFont(0, bold)
            for row in rows:
                item = QTreeWidgetItem(group, list(row))
                for place, text in enumerate(row):
                    item.setToolTip(place, tooltip(text))
        self.gaps.expandAll()
        self.hint = label(role="hint", wrap=True)
        self.go = button(deed, self.accept, primary=True)
        self.footer = side_by_side()
        self.footer.addStretch(1)
        self.footer.addWidget(button("Cancel", self.reject))
        self.footer.addWidget(self.go)
        top = label(name, "heading", wrap=True), label(summary, wrap=True)
        self.column = column(self, *top, self.gaps, self.hint, spacing=10, margin=12)
        self.column.addLayout(self.footer)
        self.gaps.setVisible(bool(unmapped))
        self.resize(760, 560 if unmapped else 0)


class RosterReview(Review):
    def __init__(
        self,
        parent: QWidget,
        army: Army,
        summary: str,
        unmapped: Unmapped,
        bench: Bench,
        side: int | None,
    ) -> None:
        super().__init__(parent, army.name, summary, unmapped, "Add the army")
        self._army, self._bench, sides = army, bench, bench.document.scenario.sides
        self._result: Scenario | None = None
        choices = dict(enumerate(f"To {each.name}" for each in sides))
        choices |= {len(sides): "As a new side"} if len(sides) < MAX_SIDES else {}
        empty = (number for number, each in enumerate(sides) if not each.units)
        self.side = Choice(lambda: choices)
        self.side.setMinimumWidth(220)
        self.side.setAccessibleName("The side that it joins")
        self.side.set(next(empty, max(choices)) if side is None else side)
        self.trouble = label(role="trouble", wrap=True)
        self.column.insertWidget(self.column.count() - 1, self.trouble)
        self.footer.insertWidget(0, button("Save as an army…", self._save, "content-save"))
        self.footer.insertWidget(2, self.side)
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(each is self.go)
        self.side.edited.connect(self._try)
        self._try()

    def accept(self) -> None:
        assert self._result
        self._bench.document.apply(self._result, f"Import {self._army.name}")
        self._bench.say(
            f"{self._army.name} deploys at the start, unless placed from the Armies panel."
        )
        super().accept()

    def _try(self) -> None:
        scenario, reason, hint = self._bench.document.scenario, "", ""
        try:
            self._result, lost = with_imported_army(scenario, self._army, self.side.get())
        except (Invalid, ValidationError) as error:
            reason = first_reason(error)
        else:
            if self._result.rules != scenario.rules:
                change = f"The scenario will change to {RULE_SETS[self._result.rules]}."
                hint = " ".join([change, *(f"{sentence(each.message)}." for each in lost[:3])])
        self.go.setEnabled(not reason)
        for shown, text in ((self.hint, hint), (self.trouble, reason and f"{sentence(reason)}.")):
            shown.setText(text)
            shown.setVisible(bool(text))

    def _save(self) -> None:
        write = partial(write_army, army=self._army)
        if path := save_to(self, "Save the army", "armies", self._army.name, write):
            self._bench.say(f"Saved the army as {path}")
