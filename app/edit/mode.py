"""The edit mode: the table, with tools to its left and panels to its right."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QCursor
from PySide6.QtWidgets import (
    QMenu,
)

from app.edit.actions import Actions
from app.edit.canvas import Canvas
from app.edit.decks.mode import DeckMode
from app.edit.dialogs import ask_for
from app.edit.filing import Filing
from app.edit.hand import Hand
from app.edit.inspector import Inspector
from app.edit.outliner import Outliner
from app.edit.panels import COMMANDS, PANELS
from app.edit.sidebar import Sidebar
from app.edit.switching import switch_rules
from app.edit.toolbox import Toolbox
from app.edit.workroom import Workroom
from app.window.mode import Navigator, settings
from app.window.table_view import Touch
from app.window.widgets import action
from editor import commands
from editor.tabletop import Resize, Symmetry
from editor.tools.placing import Muster, Pinpoint
from engine.setup import Scenario, UnitSetup
from models.geometry import Point


def editor_for(navigator: Navigator, source: Path | Scenario | None) -> Workroom:
    """Whichever suits a table or a ship. Raises `BadFile` and `NoOpenGL`."""
    filing = Filing(source)
    return (DeckMode if filing.document.scenario.decks else EditMode)(navigator, filing)


class EditMode(Workroom):
    """It is the `Bench` that its panels are given. Raises `BadFile` and `NoOpenGL`."""

    def __init__(self, navigator: Navigator, source: Filing | Path | Scenario | None) -> None:
        super().__init__(navigator, source if isinstance(source, Filing) else Filing(source))
        self.view = self.canvas = Canvas(self.document)
        self.shop, self.hand = self.canvas.shop, Hand(self.canvas)
        self.toolbox, self.outliner = Toolbox(self.hand), Outliner(self.shop)
        self.inspector = Inspector(self.shop, self._resize_table, partial(switch_rules, self))
        self.commands = Actions(self, self.hand, self.toolbox)
        self.panels = {panel.title: panel.make(self) for panel in PANELS}
        self.left = Sidebar({"Tools": self.toolbox, "Outliner": self.outliner}, 236)
        self.right = Sidebar({"Inspector": self.inspector} | self.panels, 310)
        self._make_actions()
        plain = [self._saving[0], self.commands.undo, self.commands.redo]
        self.lay_out(plain, [self.toolbox.tools.actions(), self._options])
        self._listen()
        self.toolbox.kit.restock()
        self.hand.take_up(None)

    def start_placing(self, side: int, unit: UnitSetup) -> None:
        if self.hand.attempt(lambda: self.toolbox.take_up_other(Muster(self.shop, side, unit))):
            self.beckon()

    def ask_for_point(self, prompt: str, chosen: Callable[[Point], object]) -> None:
        self.toolbox.take_up_other(Pinpoint(self.shop, prompt, chosen))
        self.beckon()

    def put_down(self) -> None:
        self.hand.take_up(None)

    def menus(self) -> list[QMenu]:
        file, table, view = QMenu("&File", self), QMenu("&Table", self), self.view_menu()
        file.addActions(self._saving)
        for section in (
            self.toolbox.tools.actions(),
            self._options,
            self._whole_table,
            self._playing,
        ):
            table.addSeparator()
            table.addActions(section)
        return [file, self.commands.edit_menu, self.commands.arrange_menu, table, view]

    def settle(self) -> None:
        self.toolbox.kit.finish_drawing()
        self.canvas.build_drafts()

    def _make_actions(self) -> None:
        self._options = [
            self._option("snap", "Snap", "magnet", "G", "Snap to half inches and to 15 degrees"),
            self._option("stack", "Stack", "layers-outline", "K", "Stack pieces on level tops"),
        ]
        self._whole_table = [
            action(self, "&Resize…", self._resize_table, "resize"),
            action(self, "Copy one &half onto the other…", self._copy_half, "flip-vertical"),
            *(action(self, c.text, partial(c.run, self), c.icon, c.shortcut) for c in COMMANDS),
        ]
        self.addActions(self._whole_table)

    def _option(self, name: str, text: str, icon: str, key: str, tip: str) -> QAction:
        def switch() -> None:
            setattr(self.shop, name, made.isChecked())
            settings().setValue(f"editor/{name}", made.isChecked())

        made = action(self, text, lambda: self.hand.attempt(switch), icon, key, tip, checkable=True)
        made.setChecked(bool(settings().value(f"editor/{name}", True, bool)))
        setattr(self.shop, name, made.isChecked())
        return made

    def _listen(self) -> None:
        for speaker in (self.hand.refused, self.toolbox.kit.troubled):
            speaker.connect(self.say)
        self.hand.hinted.connect(self.show_hint)
        self.hand.menu_wanted.connect(lambda: self.commands.context_menu.popup(QCursor.pos()))
        self.toolbox.tools.triggered.connect(lambda: self._show_tool_page())
        self.outliner.framing_wanted.connect(self._frame_selection)
        self.outliner.tree.addAction(self.commands.delete)
        self.canvas.viewport.first_painted.connect(self.toolbox.kit.start_drawing)
        self.toolbox.kit.stock_wanted.connect(lambda: self.navigator.show_my_terrain())
        self.canvas.moved.connect(self._show_place)

    def _show_tool_page(self) -> None:
        self.statusBar().clearMessage()  # which would cover the new tool's hint
        if self.hand.tool is not self.hand.selector:
            self.left.turn_to("Tools")

    def _show_place(self, touch: Touch) -> None:
        text = "x {:.1f}   y {:.1f}   height {:.1f}".format(*touch.spot.point) if touch.spot else ""
        self.place.setText(text)

    def _resize_table(self) -> None:
        about = "Terrain and models that would fall off a smaller table are pushed back on."
        present = Resize(size=self.document.scenario.table.size)
        if (
            answer := ask_for(self, "Resize the table", about, present)
        ) and answer.size != present.size:
            self.hand.attempt(lambda: commands.resize_table(self.shop, answer))

    def _copy_half(self) -> None:
        about = "The terrain and objectives of the half that you keep replace those of the other."
        if answer := ask_for(self, "Copy one half onto the other", about, Symmetry()):
            before = [each.id for each in self.document.scenario.objectives]
            self.hand.attempt(lambda: commands.make_symmetric(self.shop, answer))
            # One that was meant for the middle, and is an inch over the line, is easily missed.
            kept = {each.id for each in self.document.scenario.objectives}
            if lost := ", ".join(id for id in before if id not in kept):
                self.say(f"Objectives removed with the other half: {lost}")
