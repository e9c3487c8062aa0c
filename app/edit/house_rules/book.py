"""The whole catalogue, with a form for each entry that is made from the rule set's schema."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QInputDialog,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from app.battle.profiles import STAT_LINE
from app.battle.wording import sentence, spoken
from app.edit.bench import Bench
from app.edit.fields import Options
from app.edit.forms import SpecForm
from app.edit.house_rules.grid import Grid
from app.edit.scenario_panel import ScenarioPanel
from app.window.layouts import side_by_side
from app.window.widgets import button, label, scrolling
from editor import house_rules
from editor.house_rules import Entry, Path
from editor.rewriting import revised
from engine.catalogue import Weapon
from models.miniatures import look_names, weapon_look_names
from models.spec import Spec

_PATH = Qt.ItemDataRole.UserRole
_LAST = (
    "weapons",
    "special",
    "army",
    "squad",
    "led_by",
    "wargear",
    "look",
    "radius",
    "height",
    "note",
)


def _in_reading_order(kind: type[Spec]) -> list[str]:
    """The figures that house rules usually change come before the lists and the miniature."""
    first = [name for name in ("name", "points", *STAT_LINE) if name in kind.model_fields]
    last = [name for name in _LAST if name in kind.model_fields]
    return list(dict.fromkeys([*first, *(n for n in kind.model_fields if n not in last), *last]))


def _hide_bare_branches(parent: QTreeWidgetItem) -> bool:
    """Returns whether anything under `parent` is still shown."""
    children = [child for row in range(parent.childCount()) if (child := parent.child(row))]
    for branch in (child for child in children if child.childCount()):
        branch.setHidden(not _hide_bare_branches(branch))
    return not all(child.isHidden() for child in children)


class Book(ScenarioPanel):
    """Each change goes into the document at once, as one undo entry."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.path: Path = ()
        self.form: SpecForm[Any] | None = None
        self._form_is_for: object = None
        self._items: dict[Path, QTreeWidgetItem] = {}
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.tree = QTreeWidget()
        self.tree.setHeaderHidden(True)
        self.title, self.differences = label(role="heading"), label(role="hint", wrap=True)
        self.copy_button = button("New, from this…", self._copy, "content-copy")
        self.reset_button = button("", self._reset, "restore")
        self.grid, self._about = Grid(), label(wrap=True)
        self._lay_out()
        self.search.textChanged.connect(self._filter)
        self.tree.currentItemChanged.connect(self._turn_to)
        self.grid.edited.connect(self._change_grid)

    def _lay_out(self) -> None:
        page = QWidget()
        self._page = QVBoxLayout(page)
        self._page.setContentsMargins(0, 0, 8, 0)
        self._page.addWidget(self.grid)
        self._page.addWidget(self._about)
        self._page.addStretch(1)
        head = side_by_side(self.title, self.copy_button, self.reset_button)
        head.setStretch(0, 1)
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.addWidget(self.search, 0, 0)
        grid.addWidget(self.tree, 1, 0, 2, 1)
        grid.addLayout(head, 0, 1)
        grid.addWidget(self.differences, 1, 1)
        grid.addWidget(scrolling(page), 2, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 2)
        grid.setRowStretch(2, 1)
        self.column.addLayout(grid)

    def refresh(self) -> None:
        catalogue, self._standard = self._catalogue, house_rules.standard_entries(self.scenario)
        self._entries = self._standard | house_rules.entries(catalogue)
        self._departures = house_rules.departures(self.scenario, catalogue)
        if self.path not in self._entries:
            models = self.bench.document.board.state.models.values()
            fielded = (("profiles", model.profile) for model in models)
            self.path = next(filter(self._entries.__contains__, (*fielded, *self._entries)))
        with QSignalBlocker(self.tree):
            if self._items.keys() != self._entries.keys():
                self._plant_tree()
            for path, item in self._items.items():
                told, font = self._departures.get(path), item.font(0)
                state = told[0] if told in (["new"], ["removed"]) else "changed"
                item.setText(0, self._entries[path].name + (f" ({state})" if told else ""))
                font.setBold(bool(told))
                item.setFont(0, font)
            self.tree.setCurrentItem(self._items[self.path])
        self._show(self._entries[self.path])

    @property
    def _catalogue(self) -> Any:
        return self.bench.document.board.catalogue

    def _plant_tree(self) -> None:
        self.tree.clear()
        self._items, branches = {}, dict[Path, QTreeWidgetItem]()
        for path, entry in self._entries.items():
            parent, army = self.tree.invisibleRootItem(), getattr(entry.owner, "army", None)
            # A Warlord trait's `army` is the rules that it gives the army, and no name.
            trail = (*map(spoken, path[:-1]), *([army] if army and isinstance(army, str) else []))
            for depth, name in enumerate(trail, 1):
                if trail[:depth] not in branches:
                    branches[trail[:depth]] = QTreeWidgetItem(parent, [name])
                parent = branches[trail[:depth]]
            self._items[path] = QTreeWidgetItem(parent)
            self._items[path].setData(0, _PATH, len(self._items) - 1)

    def _filter(self, words: str) -> None:
        for path, item in self._items.items():
            item.setHidden(words.strip().lower() not in f"{item.text(0)} {path[-1]}".lower())
        _hide_bare_branches(self.tree.invisibleRootItem())
        found = [item for item in self._items.values() if not item.isHidden()]
        if words:
            self.tree.expandAll()
        # Or else the form would go on changing an entry that is no longer in the list.
        if found and self._items[self.path].isHidden():
            self.tree.setCurrentItem(found[0])

    def _turn_to(self, item: QTreeWidgetItem | None) -> None:
        if item and (index := item.data(0, _PATH)) is not None:
            self.path = list(self._items)[index]
            self.trouble.hide()
            self._show(self._entries[self.path])

    def _show(self, entry: Entry) -> None:
        told, usual = self._departures.get(entry.path), self._standard.get(entry.path)
        self.title.setText(entry.name)
        self.differences.setText(sentence("; ".join(told)) if told else "As the standard has it.")
        self.copy_button.setVisible(not entry.field)
        self.reset_button.setText("Back to the standard" if usual else "Delete")
        self.reset_button.setEnabled(bool(told))
        info = type(entry.owner).model_fields.get(entry.field or "")
        self._about.setText((info and info.description) or "")
        rows = self._rows(entry)
        self.grid.setVisible(rows is not None)
        if rows is not None:
            self.grid.show_rows(rows, self._rows(usual or entry) or [])
        if (shape := (type(entry.owner), entry.field, rows is None)) != self._form_is_for:
            self._form_is_for = shape
            self._make_form(entry if rows is None else None)
        if self.form:
            self.form.set_value(entry.owner)

    @staticmethod
    def _rows(entry: Entry) -> list[list[Any]] | None:
        """Its numbers, if it is a chart of one row or of several."""
        value = entry.plain()
        return next(
            (rows for rows in (value, [value]) if value and house_rules.is_grid(rows)), None
        )

    def _make_form(self, entry: Entry | None) -> None:
        if self.form:
            self.form.hide()
            self.form.deleteLater()
        self.form = None
        if entry:
            only = [entry.field] if entry.field else _in_reading_order(type(entry.owner))
            self.form = SpecForm(type(entry.owner), choices=self._choices, only=only)
            self.form.changed.connect(self._change)
            self._page.insertWidget(0, self.form)

    def _choices(self, field: str) -> Options | None:
        if field == "look":
            is_weapon = isinstance(self._entries[self.path].owner, Weapon)
            return weapon_look_names() if is_weapon else look_names()
        names = self.bench.document.board.rules.vocabulary(self._catalogue).get(field)
        return None if names is None else {name: spoken(name) for name in sorted(names)}

    def _change(self, owner: Spec) -> None:
        entry = replace(self._entries[self.path], owner=owner)
        self.edit(f"Change {entry.name}", lambda s: house_rules.with_entry(s, entry))

    def _change_grid(self, rows: list[list[str]]) -> None:
        entry = self._entries[self.path]
        typed = {entry.path[-1]: rows if house_rules.is_grid(entry.plain()) else rows[0]}
        self.edit(
            f"Change {entry.name}",
            lambda s: house_rules.with_entry(
                s, replace(entry, owner=revised(entry.owner, **typed))
            ),
        )

    def _reset(self) -> None:
        name = self._entries[self.path].name
        self.edit(f"Reset {name}", lambda s: house_rules.without_entry(s, self.path))

    def _copy(self) -> None:
        entry = self._entries[self.path]
        name, agreed = QInputDialog.getText(self, "New entry", "Its name:", text=f"{entry.name} 2")
        if agreed and (name := name.strip()[:200]):
            new = house_rules.copied(entry, name, self._catalogue)
            if self.edit(f"Add {name}", lambda s: house_rules.with_entry(s, new)):
                self.path = new.path
                self.refresh()
