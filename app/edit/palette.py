"""The searchable pictures of everything that can be put on the table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from PySide6.QtCore import QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QMenu, QWidget

from app import folders
from app.battle.wording import spoken
from app.view.thumbnails import thumbnail
from app.window.layouts import column
from app.window.widgets import ask, button, icon, picture_icon, pixmap, swatch, tooltip
from editor.tools.drawing import Draw
from editor.tools.placing import Place, Stamp, objective_tool
from editor.tools.tool import Tool
from editor.workshop import Workshop
from engine.setup import Scenario
from models.ground import Tabletop
from models.terrain import KINDS
from models.terrain.piece import Piece, Run
from scenarios.prefabs import Prefab, prefabs
from scenarios.stock import Owned, read_stock

PICTURE = 62  # pixels
PAUSE_MS = 15  # between two pictures, so that the window answers while they are drawn


@dataclass(frozen=True)
class Entry:
    name: str
    about: str
    tool: Callable[[Workshop], Tool]
    pieces: tuple[Piece, ...] = ()
    prefab: Prefab | None = None


@cache
def _picture(pieces: tuple[Piece, ...]) -> QIcon:
    ground = Tabletop(size=(6, 6)).build()
    shapes = [piece.build(ground, "grassland") for piece in pieces]
    return picture_icon(pixmap(thumbnail(shapes, 2 * PICTURE)))


def _tool_for(pattern: Piece, shop: Workshop) -> Tool:
    return Draw(shop, pattern) if isinstance(pattern, Run) else Place(shop, pattern)


def _kit() -> list[Entry]:
    entries = []
    for name, kind in KINDS.items():
        piece = kind.model_validate({"at": (0, 0)})
        about = (kind.__doc__ or "").strip().splitlines()[0]
        entries.append(Entry(spoken(name), about, partial(_tool_for, piece), (piece,)))
    return [*entries, Entry("Objective", "A flag that is worth victory points.", objective_tool)]


def _owned(owned: Owned) -> Entry:
    size = " × ".join(f"{side:.3g}" for side in owned.piece.size)
    about = f"From My Terrain: {size} inches, {owned.piece.cover} cover. You own {owned.quantity}."
    tool = partial(Stamp, fragment=Scenario(terrain=(owned.piece,)), once=False)
    return Entry(owned.name, about.replace("none cover", "no cover"), tool, (owned.piece,))


class Palette(QWidget):
    chosen = Signal(Entry)
    troubled = Signal(str)
    stock_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self._undrawn: list[int] = []
        self.search = QLineEdit(placeholderText="Search terrain", clearButtonEnabled=True)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self.choose_current)
        self.list = QListWidget()
        self.list.setViewMode(QListWidget.ViewMode.IconMode)
        self.list.setMovement(QListWidget.Movement.Static)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setIconSize(QSize(PICTURE, PICTURE))
        self.list.setGridSize(QSize(PICTURE + 8, PICTURE + self.fontMetrics().height() + 8))
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._offer_to_delete)
        self.list.itemClicked.connect(lambda: self.choose_current())
        self.stock_button = button("My Terrain…", self.stock_wanted.emit, "archive-outline")
        self.stock_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        column(self, self.search, self.list, self.stock_button).setContentsMargins(0, 4, 0, 0)
        self._drawing = QTimer(self, interval=PAUSE_MS)
        self._drawing.timeout.connect(self._draw_next)

    def restock(self) -> None:
        """Reads My Terrain and the prefabs again. The pictures wait for `start_drawing`."""
        found, faults = prefabs(folders.home() / "prefabs")
        stock, more_faults = read_stock()
        self.entries = [*map(_owned, stock), *_kit()] + [
            Entry(
                each.fragment.name,
                "Your prefab. A right click deletes it.",
                partial(Stamp, fragment=each.fragment, once=False),
                each.fragment.terrain,
                each,
            )
            for each in found
        ]
        blank = swatch("transparent", PICTURE, PICTURE)
        self.list.clear()
        for entry in self.entries:
            item = QListWidgetItem(blank if entry.pieces else icon("flag"), entry.name, self.list)
            item.setToolTip(tooltip(f"{entry.name}\n{entry.about}"))
            item.setSizeHint(self.list.gridSize() - QSize(2, 2))
        self._undrawn = [row for row, entry in enumerate(self.entries) if entry.pieces]
        self._filter()
        for what, troubles in (("A prefab", faults), ("A piece of My Terrain", more_faults)):
            if troubles:
                self.troubled.emit(f"{what} is left out: {troubles[0].messages[0]}")

    def refresh(self) -> None:
        self.restock()
        self.start_drawing()

    def start_drawing(self) -> None:
        self._drawing.start()

    def finish_drawing(self) -> None:
        while self._undrawn:
            self._draw_next()

    def choose_current(self) -> None:
        """The one last chosen, unless the search has hidden it."""
        rows = [row for row in range(self.list.count()) if not self.list.isRowHidden(row)]
        if rows:
            row = self.list.currentRow() if self.list.currentRow() in rows else rows[0]
            self.list.setCurrentRow(row)
            self.list.item(row).setSelected(True)
            self.chosen.emit(self.entries[row])

    def _draw_next(self) -> None:
        if not self._undrawn:
            self._drawing.stop()
            return
        row = self._undrawn.pop(0)
        self.list.item(row).setIcon(_picture(self.entries[row].pieces))

    def _filter(self) -> None:
        """Names come first: descriptions are searched only when no name fits."""
        words = self.search.text().lower().split()
        for texts in (
            [e.name for e in self.entries],
            [f"{e.name} {e.about}" for e in self.entries],
        ):
            if any(fits := [all(word in text.lower() for word in words) for text in texts]):
                break
        for row, fit in enumerate(fits):
            self.list.setRowHidden(row, not fit)

    def _offer_to_delete(self, at: QPoint) -> None:
        row = self.list.indexAt(at).row()
        if row < 0 or not (prefab := self.entries[row].prefab):
            return
        menu = QMenu(self)
        menu.addAction("Delete this prefab…", lambda: self._delete(prefab))
        menu.popup(self.list.viewport().mapToGlobal(at))

    def _delete(self, prefab: Prefab) -> None:
        question = f"Delete the prefab '{prefab.fragment.name}'? This cannot be undone."
        if ask(self, "Delete a prefab", question, "Delete", "Keep") == "Delete":
            prefab.delete()
            self.refresh()
