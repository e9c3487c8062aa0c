"""A tree of all that is in the scenario, in which things can be found, hidden and locked."""

from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from app.window.layouts import column
from app.window.widgets import icon
from editor import commands
from editor.items import Item
from editor.workshop import Workshop
from engine.setup import Scenario

SWITCHES = {
    1: ("hidden", "eye-off", "eye-outline"),
    2: ("locked", "lock", "lock-open-variant-outline"),
}


@dataclass(frozen=True)
class Row:
    text: str
    items: tuple[Item, ...] = ()  # what a click on it selects
    children: tuple["Row", ...] = ()
    switches: tuple[bool, ...] = ()


@cache
def _switch_icon(section: int, on: bool) -> QIcon:
    drawn = icon(SWITCHES[section][1 if on else 2])
    return drawn if on else QIcon(drawn.pixmap(32, QIcon.Mode.Disabled))


def _rows(scenario: Scenario) -> tuple[Row, ...]:
    groups: dict[tuple[str, bool], list[Row]] = {}
    for id, piece in scenario.pieces().items():
        row = Row(id, (Item("piece", id),), switches=(piece.hidden, piece.locked))
        groups.setdefault((piece.group or id, bool(piece.group)), []).append(row)
    terrain = tuple(
        Row(
            name,
            tuple(r.items[0] for r in rows),
            tuple(rows),
            tuple(map(all, zip(*(r.switches for r in rows), strict=True))),
        )
        if is_group
        else rows[0]
        for (name, is_group), rows in groups.items()
    )
    mission = [Row(each.id, (Item("objective", each.id),)) for each in scenario.objectives]
    mission += [Row(f"{each.id} (zone)", (Item("area", each.id),)) for each in scenario.zones]
    sections = [Row("Terrain", children=terrain), Row("Mission", children=tuple(mission))]
    for side in scenario.sides:
        rows = [Row("Deployment zone", (Item("zone", side.name),))]
        for unit in side.units:
            models = tuple(
                Row(f"{n}. {model.profile}", (Item("model", f"{unit.id}.{n}"),))
                for n, (_, model) in enumerate(unit.roster(), 1)
            )
            switches = (unit.hidden, unit.locked)
            rows.append(Row(unit.title, (Item("unit", unit.id),), models, switches))
        sections.append(Row(side.name, children=tuple(rows)))
    return tuple(section for section in sections if section.children)


class Outliner(QWidget):
    framing_wanted = Signal()

    def __init__(self, shop: Workshop) -> None:
        super().__init__()
        self._shop = shop
        self._listed: tuple[Row, ...] = ()
        self._nodes: list[tuple[QTreeWidgetItem, Row]] = []
        self._choosing = False
        self.search = QLineEdit(placeholderText="Search the scenario", clearButtonEnabled=True)
        self.search.textChanged.connect(self._filter)
        self.tree = tree = QTreeWidget(columnCount=3)
        tree.setHeaderHidden(True)
        tree.setIndentation(12)
        tree.setUniformRowHeights(True)
        tree.setExpandsOnDoubleClick(False)
        tree.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        tree.header().setStretchLastSection(False)
        tree.header().setMinimumSectionSize(22)
        tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for section in SWITCHES:
            tree.setColumnWidth(section, 22)
        tree.itemSelectionChanged.connect(self._choose)
        tree.itemClicked.connect(self._click)
        tree.itemDoubleClicked.connect(self._double_click)
        column(self, self.search, tree).setContentsMargins(0, 4, 0, 0)
        shop.document.listen(lambda _: self.refresh())

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible() or self._choosing:
            return
        with QSignalBlocker(self.tree):
            if (rows := _rows(self._shop.scenario)) != self._listed:
                self._relist(rows)
            selection, tree = set(self._shop.document.selection), self.tree
            for node, row in self._nodes:
                node.setSelected(bool(row.items) and selection.issuperset(row.items))
            if chosen := tree.selectedItems():
                tree.scrollToItem(next(node for node, _ in self._nodes if node in chosen))

    def _relist(self, rows: tuple[Row, ...]) -> None:
        opened = {row.text: node.isExpanded() for node, row in self._nodes if row.children}
        scrolled = self.tree.verticalScrollBar().value()
        self._listed, self._nodes = rows, []
        self.tree.clear()

        def add(parent: QTreeWidgetItem, row: Row) -> None:
            node = QTreeWidgetItem(parent, [row.text])
            node.setData(0, Qt.ItemDataRole.UserRole, len(self._nodes))
            self._nodes.append((node, row))
            for section, on in enumerate(row.switches, 1):
                node.setIcon(section, _switch_icon(section, on))
                node.setToolTip(section, ("Hide or show", "Lock or unlock")[section - 1])
            for child in row.children:
                add(node, child)
            node.setExpanded(opened.get(row.text, not row.items))
            if not row.items:
                node.setFlags(Qt.ItemFlag.ItemIsEnabled)
                (bold := node.font(0)).setBold(True)
                node.setFont(0, bold)

        for row in rows:
            add(self.tree.invisibleRootItem(), row)
        self._filter()
        self.tree.doItemsLayout()
        self.tree.verticalScrollBar().setValue(scrolled)

    def _row(self, node: QTreeWidgetItem) -> Row:
        return self._nodes[node.data(0, Qt.ItemDataRole.UserRole)][1]

    def _choose(self) -> None:
        self._choosing = True
        self._shop.document.select(i for n in self.tree.selectedItems() for i in self._row(n).items)
        self._choosing = False

    def _click(self, node: QTreeWidgetItem, section: int) -> None:
        if section in SWITCHES and (row := self._row(node)).switches:
            commands.switch(self._shop, SWITCHES[section][0], list(row.items))

    def _double_click(self, node: QTreeWidgetItem, section: int) -> None:
        if section in SWITCHES:
            self._click(node, section)
        else:
            self.framing_wanted.emit()

    def _filter(self) -> None:
        wanted = self.search.text().lower()

        def fits(row: Row) -> bool:
            return wanted in row.text.lower() or any(map(fits, row.children))

        for node, row in self._nodes:
            parent = node.parent()
            within = parent and (above := self._row(parent)).items and wanted in above.text.lower()
            node.setHidden(not (fits(row) or within))
