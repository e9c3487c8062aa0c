"""One unit's name, numbers and wargear."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from app.battle.profiles import particulars
from app.edit.fields import Choice, Text
from app.window.layouts import column
from app.window.widgets import SpinBox, action, button, caption, icon, label, tooltip
from editor.ranks import Rank, ranks_of, with_ranks
from engine.armies import AnyCatalogue, main_profile
from engine.problems import Invalid
from engine.setup import MAX_UNIT_SIZE, UnitSetup

BUTTON_TRIM = 36  # pixels of padding and arrow


class RankRow(QFrame):
    """`strict` offers only the wargear that the army list allows."""

    edited = Signal(object)  # the rank, or None to remove it

    def __init__(self, strict: bool) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._strict, self._troops, self._kit = strict, dict[str, str](), ""
        self.count = SpinBox(minimum=1, maximum=MAX_UNIT_SIZE)
        self.count.setKeyboardTracking(False)
        self.count.setAccessibleName("Models")
        self.troop = Choice(lambda: self._troops)
        self.remove = QToolButton()
        self.remove.setIcon(icon("close"))
        self.remove.setToolTip("Remove these models")
        self.wargear = QPushButton()
        self.wargear.setStyleSheet("text-align: left")
        self.wargear.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.menu = QMenu(self.wargear, toolTipsVisible=True)
        self.wargear.setMenu(self.menu)
        self.points = label(role="hint")
        grid = QGridLayout(self)
        grid.setSpacing(4)
        grid.setContentsMargins(6, 6, 6, 6)
        for place, widget in enumerate((self.count, self.troop, self.remove, self.points)):
            grid.addWidget(widget, *divmod(place, 3))
        grid.addWidget(self.wargear, 1, 1, 1, 2)
        grid.setColumnStretch(1, 1)
        self.count.valueChanged.connect(lambda n: self.edited.emit(replace(self._rank, count=n)))
        self.troop.edited.connect(self._change_troop)
        self.remove.clicked.connect(lambda: self.edited.emit(None))
        self.menu.aboutToShow.connect(self._fill_menu)

    def show_rank(self, rank: Rank, catalogue: AnyCatalogue, troops: Sequence[str]) -> None:
        self._rank, self._catalogue = rank, catalogue
        self._troops = {id: catalogue.profiles[id].name for id in (*troops, rank.profile)}
        with QSignalBlocker(self.count):
            self.count.setValue(rank.count)
        self.troop.set(rank.profile)
        kit = ", ".join(catalogue.weapons[id].name for id in rank.kit(catalogue)) or "Unarmed"
        self._kit = kit
        self._name_the_kit()
        self.wargear.setToolTip(tooltip(f"{kit}\nClick to change their wargear."))
        self.points.setText(f"{rank.cost(catalogue)} pts")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_the_kit()

    def _name_the_kit(self) -> None:
        """A button would cut a long list off with no sign that there is more."""
        room, metrics = self.wargear.width() - BUTTON_TRIM, self.wargear.fontMetrics()
        self.wargear.setText(
            caption(metrics.elidedText(self._kit, Qt.TextElideMode.ElideRight, room))
        )

    def _change_troop(self) -> None:
        if self.troop.get() != self._rank.profile:
            self.edited.emit(replace(self._rank, profile=self.troop.get(), weapons=None))

    def _fill_menu(self) -> None:
        catalogue, troop = self._catalogue, self._catalogue.profiles[self._rank.profile]
        listed = catalogue.weapons if troop.wargear is None else troop.wargear
        usual = dict.fromkeys([*troop.weapons, *listed, *self._rank.kit(catalogue)])
        self.menu.clear()
        self._offer(self.menu, usual)
        if not self._strict and (others := [id for id in catalogue.weapons if id not in usual]):
            self.menu.addSeparator()
            self._offer(self.menu.addMenu("Outside the army list"), others)

    def _offer(self, menu: QMenu, weapons: Iterable[str]) -> None:
        catalogue, rank = self._catalogue, self._rank

        def toggle(id: str) -> Callable[[], None]:
            return lambda: self.edited.emit(rank.toggled(id, catalogue))

        for id in weapons:
            weapon = catalogue.weapons[id]
            extra = catalogue.cost(rank.profile, (id,)) - catalogue.cost(rank.profile, ())
            text = f"{caption(weapon.name)}\t{f'+{extra}' if extra else ''}"
            entry = action(menu, text, toggle(id), tip=particulars(weapon), checkable=True)
            entry.setChecked(id in rank.kit(catalogue))
            menu.addAction(entry)


class UnitEditor(QWidget):
    changed = Signal(object)

    def __init__(self, *, strict: bool = False) -> None:
        super().__init__()
        self._strict, self._ranks = strict, list[Rank]()
        self._unit: UnitSetup | None = None
        self.rows: list[RankRow] = []
        self.name = Text(optional=True)
        self.name.line.setMaxLength(200)
        self.name.setAccessibleName("The unit's name")
        self.trouble = label(role="trouble", wrap=True)
        self.add_button = button("Add a different model", self._add, "account-plus")
        self._column = column(self, self.name, self.trouble, self.add_button)
        self.name.edited.connect(self._rename)

    def show_unit(self, unit: UnitSetup, catalogue: AnyCatalogue, troops: Sequence[str]) -> None:
        """Of `troops`, those of the unit's own army are offered."""
        # Rows that are alike for the moment stay apart while the unit is the one that they made.
        if unit != self._unit:
            self._unit, self._ranks = unit, ranks_of(unit)
        self._main = main_profile(unit, catalogue)
        army = catalogue.profiles[self._main].army
        self._catalogue = catalogue
        self._troops = [id for id in troops if catalogue.profiles[id].army == army]
        self.name.set(unit.name)
        self.name.line.setPlaceholderText(unit.but(name=None).title)
        self.trouble.hide()
        self._show_rows()

    def _show_rows(self) -> None:
        while len(self.rows) > len(self._ranks):
            self.rows[-1].hide()
            self.rows.pop().deleteLater()
        for index in range(len(self.rows), len(self._ranks)):
            self.rows.append(row := RankRow(self._strict))
            row.edited.connect(lambda rank, index=index: self._replace(index, rank))
            self._column.insertWidget(1 + index, row)
        for row, rank in zip(self.rows, self._ranks, strict=True):
            row.show_rank(rank, self._catalogue, self._troops)
            row.remove.setEnabled(len(self.rows) > 1)

    def _rename(self) -> None:
        assert self._unit
        self._unit = self._unit.but(name=self.name.get())
        self.changed.emit(self._unit)

    def _add(self) -> None:
        self._replace(len(self._ranks), Rank(self._main))

    def _replace(self, index: int, rank: Rank | None) -> None:
        assert self._unit
        ranks = [*self._ranks[:index], *([rank] if rank else []), *self._ranks[index + 1 :]]
        try:
            self._unit, self._ranks = with_ranks(self._unit, ranks), ranks
        except Invalid as error:
            self._show_rows()
            self.trouble.setText(str(error))
            self.trouble.show()
        else:
            self._show_rows()
            self.changed.emit(self._unit)
