"""The dialog that lists the imported terrain that a user owns."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import get_args

from pydantic import Field
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from app.edit.dialogs import ask_for
from app.importing.waiting import wait_for
from app.window.layouts import column, side_by_side
from app.window.widgets import ComboBox, SpinBox, ask, button, keep_enter_for_fields, label, tell
from engine.setup import Scenario
from models.terrain.imported import CoverName
from models.words import abridged
from scenarios import BadFile, stock
from scenarios.importing import MESH_SUFFIXES, meshes_in
from scenarios.importing.meshes import Stance, Unit, cast_all, doubt, spelt

MOST_LISTED = 10
COLUMNS = ("Piece", "Size", "Cover", "You own", "On this table")


class Batch(stock.Holding):
    units: Unit | None = Field(None, description="Left blank, each file's format decides.")


def add_meshes(parent: QWidget, sources: Sequence[Path]) -> None:
    """Files, or whole folders. Raises `BadFile`."""
    files = [file for source in sources for file in meshes_in(source)]
    what = f"{len(files)} meshes" if len(files) > 1 else files[0].name
    about = f"Add {what} to My Terrain. You can change each one's cover and quantity afterwards."
    if not (batch := ask_for(parent, "Add to My Terrain", about, Batch())):
        return
    if not (results := wait_for(parent, what, cast_all, files, Stance(units=batch.units))):
        return
    owned, said = stock.read_stock()[0], []
    for result in results:
        if isinstance(result, BadFile):
            said.append(str(result))
            continue
        mesh, notes = result
        kept = stock.add(mesh, batch, owned)
        odd = (
            doubt(mesh.size) and f"{kept.name} is {spelt(mesh.size)}. Import it alone to resize it."
        )
        said += filter(None, [odd, *notes])
    if said:
        added = sum(not isinstance(result, BadFile) for result in results)
        lines = [f"Added {added} of {len(files)}.", *abridged(said, MOST_LISTED)]
        tell(parent, "My Terrain", "\n\n".join(lines))


class MyTerrainDialog(QDialog):
    """Each change is kept as it is made."""

    def __init__(self, parent: QWidget, scenario: Scenario | None) -> None:
        super().__init__(parent)
        self.setWindowTitle("My Terrain")
        self._scenario, self._stock = scenario, list[stock.Owned]()
        self.grid = QTableWidget(0, len(COLUMNS))
        self.grid.setHorizontalHeaderLabels(COLUMNS)
        self.grid.setColumnHidden(len(COLUMNS) - 1, not scenario)
        self.grid.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.grid.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.grid.verticalHeader().hide()
        self.grid.horizontalHeader().setDefaultSectionSize(100)
        self.grid.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.grid.setColumnWidth(1, 190)
        self.verdict = label(wrap=True)
        self.remove = button("Remove", self._remove, "delete-outline")
        self.grid.itemSelectionChanged.connect(self._judge)
        buttons = [
            button("Add meshes…", self._add_files, "plus"),
            button("Add a folder…", self._add_folder, "folder-plus-outline"),
            self.remove,
            button("Close", self.accept, primary=True),
        ]
        about = "These are in the palette of every table. Generate and the plan can keep to them."
        rows = column(self, label(about, "hint"), self.grid, self.verdict, spacing=8, margin=12)
        rows.addLayout(line := side_by_side(*buttons))
        line.insertStretch(3)
        keep_enter_for_fields(self)
        self.resize(760, 440)
        self._fill()

    def _fill(self) -> None:
        self._stock = stock.read_stock()[0]
        self.grid.setRowCount(len(self._stock))
        terrain = self._scenario.terrain if self._scenario else ()
        for row, owned in enumerate(self._stock):
            used = sum(map(owned.matches, terrain))
            for place, text in ((0, owned.name), (1, spelt(owned.piece.size)), (4, str(used))):
                self.grid.setItem(row, place, cell := QTableWidgetItem(text))
            cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            cover = ComboBox()
            cover.addItems([name.capitalize() for name in get_args(CoverName)])
            cover.setCurrentText(owned.piece.cover.capitalize())
            quantity = SpinBox(minimum=0, maximum=stock.MOST_OWNED, value=owned.quantity)
            for place, field in ((2, cover), (3, quantity)):
                self.grid.setCellWidget(row, place, field)
            for signal in (cover.currentIndexChanged, quantity.valueChanged):
                signal.connect(partial(self._change, row, cover, quantity))
        self._judge()

    def _change(self, row: int, cover: ComboBox, quantity: SpinBox, _: int) -> None:
        piece = self._stock[row].piece.but(cover=cover.currentText().lower())
        stock.keep(piece, quantity.value(), self._stock)
        self._judge()

    def _judge(self) -> None:
        self.remove.setEnabled(bool(self.grid.selectedItems()))
        if not self._stock:
            self.verdict.setText("Nothing yet. Add meshes here, or drop them on the window.")
        elif self._scenario and self._scenario.terrain:
            lacking = [each.message for each in stock.shortfalls(self._scenario, self._stock)]
            more = f"; and {len(lacking) - 3} more" * (len(lacking) > 3)
            text = f"This table needs more than you own: {'; '.join(lacking[:3])}{more}."
            self.verdict.setText(text if lacking else "You own all that this table needs.")
        else:
            self.verdict.clear()

    def _add_files(self) -> None:
        kinds = f"Meshes ({' '.join(f'*{suffix}' for suffix in MESH_SUFFIXES)})"
        self._add(QFileDialog.getOpenFileNames(self, "Add meshes", "", kinds)[0])

    def _add_folder(self) -> None:
        self._add([QFileDialog.getExistingDirectory(self, "Add a folder of meshes")])

    def _add(self, chosen: Sequence[str]) -> None:
        if any(chosen):
            try:
                add_meshes(self, [Path(each) for each in chosen])
            except BadFile as error:
                tell(self, "My Terrain", str(error))
            self._fill()

    def _remove(self) -> None:
        chosen = [self._stock[index.row()] for index in self.grid.selectionModel().selectedRows()]
        what = f"these {len(chosen)} pieces" if chosen[1:] else f"'{chosen[0].name}'"
        text = f"Remove {what} from My Terrain? Scenarios keep their own copies."
        if ask(self, "My Terrain", text, "Remove", "Keep") == "Remove":
            for owned in chosen:
                stock.give_up(owned)
            self._fill()
