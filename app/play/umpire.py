"""The game master's tool bar. While it is open, clicks on the table are his."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QLineEdit, QToolBar

from app.view import overlays
from app.window.table_view import TableView, Touch
from app.window.widgets import action, label
from engine import overrides
from engine.board import Board
from engine.events import Event
from engine.orders import IllegalOrder

LAYER = "umpire"
Deed = Callable[[Board[Any], str], list[Event]]
DEEDS: dict[str, tuple[str, Deed | None, str]] = {
    "Move": ("cursor-move", None, "Drag any model to where it should stand, however far."),
    "Wound": ("water-outline", overrides.wound, "Click a model to take one wound from it."),
    "Remove": ("skull-outline", overrides.remove, "Click a model to make it a casualty."),
}


class Umpire(QToolBar):
    ruled = Signal(object, object)  # events, and the faces of the next dice
    refused = Signal(str)
    finished = Signal()

    def __init__(self, view: TableView) -> None:
        super().__init__(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._view = view
        self._held: str | None = None
        self.deeds = QActionGroup(self)
        for name, (icon, *_) in DEEDS.items():
            self.deeds.addAction(action(self, name, self.put_down, icon, checkable=True))
        self.deeds.actions()[0].setChecked(True)
        self.dice = QLineEdit(placeholderText="Next dice: 6 6 1")
        self.dice.setMaximumWidth(160)
        self.dice.returnPressed.connect(self._set_dice)
        self.addWidget(label("Game master ", "heading"))
        self.addActions(self.deeds.actions())
        self.addSeparator()
        self.addWidget(self.dice)
        self.addAction(action(self, "Set dice", self._set_dice, "dice-6-outline"))
        self.addAction(action(self, "Done", self.finished.emit, "check"))

    @property
    def how(self) -> str:
        """What the mouse will do."""
        return DEEDS[self.deeds.checkedAction().text()][2]

    def press(self, touch: Touch) -> None:
        if not touch.spot:
            return
        board, model = self._view.board, touch.spot.model
        deed = DEEDS[self.deeds.checkedAction().text()][1]
        if model and deed:
            self._rule(lambda: deed(board, model))
        elif model and (at := board.state.models[model].at):
            self._held = model
            self._view.stage.set_overlay(LAYER, [overlays.Ring(at, 1, overlays.YELLOW)])
        else:
            self.release(touch)

    def release(self, touch: Touch) -> None:
        """A model is dragged to its place, or clicked and then its place is."""
        held, spot = self._held, touch.spot
        if held and spot and spot.model != held:
            self._rule(lambda: overrides.move(self._view.board, held, spot.point))

    def put_down(self) -> None:
        self._held = None
        self._view.stage.set_overlay(LAYER, [])

    def _set_dice(self) -> None:
        words = self.dice.text().replace(",", " ").split()
        faces = [int(word) if word.isdecimal() and len(word) < 4 else 0 for word in words]
        self._rule(lambda: overrides.set_dice(faces), faces)

    def _rule(self, events: Callable[[], list[Event]], faces: Sequence[int] = ()) -> None:
        self.put_down()
        try:
            ruling = events()
        except IllegalOrder as refusal:
            self.refused.emit(str(refusal))
            return
        self.dice.clear()
        self.ruled.emit(ruling, list(faces))
