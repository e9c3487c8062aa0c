"""The edit mode for a ship: its decks, with brushes to their left and panels to their right."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from app.edit.decks.canvas import DeckCanvas
from app.edit.decks.hand import DeckHand
from app.edit.decks.panels import BrushBox, SideOptionsPanel
from app.edit.filing import Filing
from app.edit.panels import COMMANDS, PANELS
from app.edit.sidebar import Sidebar
from app.edit.workroom import Workroom
from app.window.mode import Navigator
from app.window.table_view import Touch
from app.window.widgets import action
from editor.decks import berths
from editor.decks.brushes import Brush, Stroke
from engine.setup import Scenario, UnitSetup
from models.geometry import Point


class DeckMode(Workroom):
    def __init__(self, navigator: Navigator, filing: Filing) -> None:
        super().__init__(navigator, filing)
        self.view = self.canvas = DeckCanvas(self.document)
        self.hand = DeckHand(self.canvas)
        self.brushes = BrushBox(self.hand)
        self.panels = {panel.title: panel.make(self) for panel in PANELS}
        self.panels = {
            "Armies": self.panels["Armies"],
            "Blips": SideOptionsPanel(self),
        } | self.panels
        self.left = Sidebar({"Brushes": self.brushes}, 236)
        self.left.setTabBarAutoHide(True)
        self.right = Sidebar(self.panels, 310)
        self._make_actions()
        self.lay_out([*self._saving[:1], self._undo, self._redo], [self._whole_ship])
        self.hand.hinted.connect(self.show_hint)
        self.hand.hinted.connect(self.statusBar().clearMessage)  # which would cover the hint
        self.hand.refused.connect(self.say)
        self.canvas.moved.connect(self._show_place)
        self.document.listen(lambda _: self._show_history())
        self._show_history()
        self.hand.take_up(None)

    def start_placing(self, side: int, unit: UnitSetup) -> None:
        self.hand.take_up_unit(side, unit)
        self.beckon()

    def ask_for_point(self, prompt: str, chosen: Callable[[Point], object]) -> None:
        def pick(_: Scenario, stroke: Stroke) -> Scenario:
            self.hand.take_up(None)
            chosen(self.canvas.ship.point(stroke.end))
            return self.document.scenario

        self.hand.take_up(Brush("", "", prompt, pick))
        self.beckon()

    def put_down(self) -> None:
        self.hand.take_up(None)

    def menus(self) -> list[QMenu]:
        file, edit, ship = QMenu("&File", self), QMenu("&Edit", self), QMenu("&Ship", self)
        file.addActions(self._saving)
        edit.addActions(self._editing)
        ship.addActions([*self._whole_ship, *self._playing])
        return [file, edit, ship, self.view_menu()]

    def _make_actions(self) -> None:
        keys, make, hand = QKeySequence.StandardKey, partial(action, self), self.hand
        self._undo = make("&Undo", self.document.undo, "undo", keys.Undo)
        self._redo = make("&Redo", self.document.redo, "redo", keys.Redo)
        self._editing = [
            self._undo,
            self._redo,
            make("&Turn the model right", partial(hand.turn, 1), "rotate-right", "R"),
            make("Turn the model &left", partial(hand.turn, -1), "rotate-left", "Shift+R"),
            make("&Delete", self._delete, "delete", keys.Delete),
            make("&Put the brush down", hand.escape, "close", "Esc"),
        ]
        self._whole_ship = [
            make(c.text, partial(c.run, self), c.icon, c.shortcut) for c in COMMANDS if c.on_decks
        ]
        self.canvas.addActions(self._editing[2:])

    def _delete(self) -> None:
        if item := next(iter(self.document.selection), None):
            self.hand.edit(
                f"Delete {item.id}",
                lambda scenario: berths.without(self.document.board, scenario, item),
            )
        else:
            self.say("select a model first")

    def _show_history(self) -> None:
        self._undo.setEnabled(self.document.undo_label is not None)
        self._redo.setEnabled(self.document.redo_label is not None)

    def _show_place(self, touch: Touch) -> None:
        square = self.canvas.square_at(touch)
        letter = self.canvas.ship.floor.get(square) if square else None
        words = "column {}   row {}   deck {}".format(*square) if square else ""
        self.place.setText(words + f"   section {letter}" * bool(letter))
