"""The troops on offer, each with its picture, price and characteristics."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from app.battle.profiles import STAT_LINE, particulars, stat_line
from app.battle.wording import sentence, tallied
from app.edit.fields import Choice
from app.view.thumbnails import thumbnail
from app.window.layouts import column
from app.window.widgets import button, picture_icon, pixmap, swatch, tooltip
from engine.armies import AnyCatalogue
from engine.catalogue import Profile
from models.imported.sculpture import Figurine
from models.miniatures import Miniature, Scheme

PICTURE = 56  # pixels
_ID = Qt.ItemDataRole.UserRole


@lru_cache(maxsize=256)
def _picture(miniature: Miniature) -> QIcon:
    return picture_icon(pixmap(thumbnail(miniature, 2 * PICTURE)))


def _heading(troop: Profile, standard: bool, army: str) -> str:
    """A search finds the troops of every army, so it names any but the one that is chosen."""
    psyker = f"psyker, level {troop.psyker_level}" * bool(troop.psyker_level)
    name = troop.name if troop.army == army else f"{troop.name} ({troop.army})"
    parts = name, f"{troop.points} points", troop.slot, psyker, "house rule" * (not standard)
    return " · ".join(filter(None, parts))


def _figures(troop: Profile) -> str:
    """A vehicle's stat line is only its crew's, so its own figures are shown instead."""
    if troop.vehicle_summary:
        return sentence(troop.vehicle_summary)
    return "  ".join(STAT_LINE[key] + value for key, value in stat_line(troop).items())


class TroopList(QWidget):
    chosen = Signal(str)

    def __init__(
        self,
        catalogue: AnyCatalogue,
        troops: Sequence[str],
        scheme: Scheme,
        army: str | None,
        looks: Mapping[str, Figurine],
        standard: Collection[str],
    ) -> None:
        super().__init__()
        self._catalogue, self._troops, self._scheme = catalogue, troops, scheme
        self._looks, self._standard = looks, standard
        self.army = Choice(self._armies)
        self.search = QLineEdit(placeholderText="Search for troops", clearButtonEnabled=True)
        self.list = QListWidget()
        self.list.setIconSize(QSize(PICTURE, PICTURE))
        self.list.setSpacing(1)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.add_button = button("Add to the army", self._choose, "plus")
        column(self, self.army, self.search, self.list, self.add_button)

        # One picture at a time, so that the list answers the mouse while they are drawn.
        self._unpainted: list[QListWidgetItem] = []
        self._painter = QTimer(self, interval=0)
        self._painter.timeout.connect(self._paint_one)
        self.army.edited.connect(self._fill)
        self.search.textChanged.connect(self._fill)
        self.list.itemActivated.connect(self._choose)
        self.offer(catalogue, troops, army)

    def offer(self, catalogue: AnyCatalogue, troops: Sequence[str], army: str | None) -> None:
        self._catalogue, self._troops = catalogue, troops
        self.army.set(army if army in (armies := self._armies()) else None)
        self.army.setVisible(len(armies) > 1)
        self._fill()

    def _armies(self) -> list[str]:
        return list(dict.fromkeys(self._catalogue.profiles[id].army for id in self._troops))

    def _fill(self) -> None:
        words, blank = self.search.text().strip().lower(), swatch("transparent", PICTURE, PICTURE)
        self.list.clear()
        self._unpainted = []
        for id in self._troops:
            troop = self._catalogue.profiles[id]
            found = words in troop.name.lower() or words in troop.army.lower()
            if found if words else troop.army == self.army.get():
                kit = (self._catalogue.weapons[weapon].name for weapon in troop.weapons)
                arms = ", ".join(tallied(kit))
                heading = _heading(troop, id in self._standard, self.army.get())
                text = f"{heading}\n{_figures(troop)}\n{arms or 'No weapons'}"
                item = QListWidgetItem(blank, text, self.list)
                item.setData(_ID, id)
                item.setToolTip(tooltip("\n".join(filter(None, (particulars(troop), troop.note)))))
                self._unpainted.append(item)
        self.list.setCurrentRow(0)
        self.add_button.setEnabled(self.list.count() > 0)
        self._painter.start()

    def _paint_one(self) -> None:
        if not self._unpainted:
            self._painter.stop()
            return
        item = self._unpainted.pop(0)
        troop = self._catalogue.profiles[item.data(_ID)]
        looks = tuple(filter(None, (self._catalogue.weapons[id].look for id in troop.weapons)))
        figure = Miniature(
            troop.look, looks, self._scheme, troop.radius, troop.height, troop.leader
        )
        item.setIcon(_picture(replace(figure, figurine=self._looks.get(item.data(_ID)))))

    def _choose(self) -> None:
        if item := self.list.currentItem():
            self.chosen.emit(item.data(_ID))
