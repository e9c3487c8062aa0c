"""A side's name and paint."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QIcon, QPainter
from PySide6.QtWidgets import QWidget

from app.battle.wording import spoken
from app.edit.fields import Choice
from app.edit.forms import SpecForm
from app.window.layouts import column, side_by_side
from app.window.widgets import label, swatch
from editor.rewriting import REMOVED, revised
from engine.setup import Side
from models.miniatures import SCHEMES, Scheme

AUTOMATIC, OWN = "(automatic)", "(own)"
_CAPTIONS = {AUTOMATIC: "Automatic"} | {n: spoken(n) for n in SCHEMES} | {OWN: "Its own colours"}


def _two_tone(scheme: Scheme) -> QIcon:
    patch = swatch(scheme.primary, 32, 32)
    with QPainter(patch) as painter:
        painter.fillRect(22, 0, 10, 32, QColor(scheme.secondary))
    return QIcon(patch)


class Livery(QWidget):
    changed = Signal(object)  # the side

    def __init__(self) -> None:
        super().__init__()
        self.name = SpecForm(Side, only=["name"])
        self.scheme, self.colours = Choice(lambda: _CAPTIONS), SpecForm(Scheme)
        self.scheme.setAccessibleName("Paint scheme")
        for index, scheme in enumerate(SCHEMES.values(), 1):
            self.scheme.combo.setItemIcon(index, _two_tone(scheme))
        rows = column(self)
        rows.addWidget(self.name)
        rows.addLayout(row := side_by_side(label("Paint"), self.scheme))
        row.setStretch(1, 1)
        row.setSpacing(12)
        rows.addWidget(self.colours)
        self.name.changed.connect(self.changed)
        self.scheme.edited.connect(self._choose)
        self.colours.changed.connect(self._paint)

    def show_side(self, side: Side, worn: Scheme) -> None:
        self._side, self._worn = side, worn
        self.name.set_value(side)
        self.scheme.set(OWN if isinstance(side.scheme, Scheme) else side.scheme or AUTOMATIC)
        self.colours.set_value(worn)
        self.colours.setVisible(isinstance(side.scheme, Scheme))

    def _choose(self) -> None:
        chosen = self.scheme.get()
        self._paint({AUTOMATIC: REMOVED, OWN: self._worn.model_dump()}.get(chosen, chosen))

    def _paint(self, scheme: object) -> None:
        self.changed.emit(revised(self._side, scheme=scheme))
