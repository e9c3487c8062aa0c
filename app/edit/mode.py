"""The edit mode: the table, with tools to its left and panels to its right."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QCursor, QKeySequence
from PySide6.QtWidgets import (
    QDockWidget,
    QMenu,
    QSizePolicy,
    QToolBar,
    QToolButton,
    QWidget,
)

from app.battle.wording import sentence
from app.edit.actions import Actions
from app.edit.canvas import Canvas
from app.edit.dialogs import ask_for
from app.edit.filing import Filing, finish_typing
from app.edit.hand import Hand
from app.edit.inspector import Inspector
from app.edit.layouts import column
from app.edit.outliner import Outliner
from app.edit.panels import COMMANDS, PANELS
from app.edit.sidebar import Sidebar
from app.edit.toolbox import Toolbox
from app.window.mode import Mode, Navigator, settings
from app.window.table_view import TableView, Touch
from app.window.widgets import action, dock, label, tell
from editor import commands
from editor.items import item_at
from editor.tabletop import Resize, Symmetry
from editor.tools.placing import Muster, Pinpoint
from engine.problems import Where
from engine.setup import Scenario, UnitSetup
from models.geometry import Point

SAID_MS = 6000
MOST_LISTED = 8
LEFT, RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea


class EditMode(Mode):
    """It is the `Bench` that its panels are given. Raises `BadFile` and `NoOpenGL`."""

    def __init__(self, navigator: Navigator, source: Path | Scenario | None) -> None:
        self.filing = Filing(source)
        super().__init__(navigator)
        self.document = self.filing.document
        self.canvas = Canvas(self.document)
        self.view: TableView = self.canvas
        self.shop, self.hand = self.canvas.shop, Hand(self.canvas)
        self.toolbox, self.outliner = Toolbox(self.hand), Outliner(self.shop)
        self.inspector = Inspector(self.shop, self._resize_table)
        self.commands = Actions(self, self.hand, self.toolbox)
        self.hint, self._place = label(), label()
        self.panels = {panel.title: panel.make(self) for panel in PANELS}
        self.left = Sidebar({"Tools": self.toolbox, "Outliner": self.outliner}, 236)
        self.right = Sidebar({"Inspector": self.inspector} | self.panels, 310)
        self._docks: list[QDockWidget] = []
        self._make_actions()
        self._lay_out()
        self._listen()
        self.toolbox.kit.restock()
        self.hand.take_up(None)

    def start_placing(self, side: int, unit: UnitSetup) -> None:
        self.hand.attempt(lambda: self.toolbox.take_up_other(Muster(self.shop, side, unit)))

    def ask_for_point(self, prompt: str, chosen: Callable[[Point], object]) -> None:
        self.toolbox.take_up_other(Pinpoint(self.shop, prompt, chosen))

    def select(self, *wheres: Where, frame: bool = False) -> None:
        items = (item_at(self.document.scenario, where) for where in wheres)
        self.document.select(item for item in items if item)
        if frame:
            self._frame_selection()

    def say(self, text: str) -> None:
        self.statusBar().showMessage(sentence(text), SAID_MS)

    def title(self) -> str:
        return self.filing.title()

    def menus(self) -> list[QMenu]:
        file, table, view = QMenu("&File", self), QMenu("&Table", self), self.canvas.menu()
        file.addActions(self._saving)
        for section in (
            self.toolbox.tools.actions(),
            self._options,
            self._whole_table,
            self._playing,
        ):
            table.addSeparator()
            table.addActions(section)
        view.addSeparator()
        panels = view.addMenu("&Panels")
        panels.addActions([each.toggleViewAction() for each in self._docks])
        panels.addSeparator()
        panels.addAction(action(self, "&Reset the layout", self._reset_layout))
        return [file, self.commands.edit_menu, self.commands.arrange_menu, table, view]

    def shown(self) -> None:
        self.canvas.viewport.setFocus()

    def settle(self) -> None:
        self.toolbox.kit.finish_drawing()
        self.canvas.build_drafts()

    def restore_layout(self) -> None:
        super().restore_layout()
        self.left.turn_to(settings().value("editor/left"))
        self.right.turn_to(settings().value("editor/right"))

    def remember_layout(self) -> None:
        super().remember_layout()
        settings().setValue("editor/left", self.left.title)
        settings().setValue("editor/right", self.right.title)

    def may_close(self) -> bool:
        self.hand.take_up(None)
        return self.filing.may_close()

    def closing(self) -> None:
        self.filing.close_down()
        for panel in self.panels.values():
            getattr(panel, "closing", lambda: None)()

    def rescue(self) -> None:
        self.filing.autosave()

    def _make_actions(self) -> None:
        self._saving = [
            action(
                self,
                "&Save",
                self.filing.save,
                "content-save-outline",
                QKeySequence.StandardKey.Save,
            ),
            action(self, "Save &as…", self.filing.save_as, shortcut="Ctrl+Shift+S"),
        ]
        self._options = [
            self._option("snap", "Snap", "magnet", "G", "Snap to half inches and to 15 degrees"),
            self._option("stack", "Stack", "layers-outline", "K", "Stack pieces on level tops"),
        ]
        self._whole_table = [
            action(self, "&Resize…", self._resize_table, "resize"),
            action(self, "Copy one &half onto the other…", self._copy_half, "flip-vertical"),
            *(action(self, c.text, partial(c.run, self), c.icon, c.shortcut) for c in COMMANDS),
        ]
        self._playing = [
            action(
                self,
                "&Watch",
                lambda: self._try_out(self.navigator.watch),
                "robot-outline",
                "F6",
                "Watch two AI players fight on this table",
            ),
            action(
                self,
                "&Play",
                lambda: self._try_out(self.navigator.play),
                "play",
                "F5",
                "Play from here, without saving",
            ),
        ]
        self.addActions([*self._saving, *self._whole_table])

    def _option(self, name: str, text: str, icon: str, key: str, tip: str) -> QAction:
        def switch() -> None:
            setattr(self.shop, name, made.isChecked())
            settings().setValue(f"editor/{name}", made.isChecked())

        made = action(self, text, lambda: self.hand.attempt(switch), icon, key, tip, checkable=True)
        made.setChecked(bool(settings().value(f"editor/{name}", True, bool)))
        setattr(self.shop, name, made.isChecked())
        return made

    def _lay_out(self) -> None:
        centre = QWidget()
        column(centre, self.filing, self.canvas, spacing=0).setStretch(1, 1)
        self.setCentralWidget(centre)
        self.addToolBar(self._make_bar())
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.statusBar().addWidget(self.hint, stretch=1)
        self.statusBar().addPermanentWidget(self._place)
        for title, panel in self.panels.items():
            if badge := getattr(panel, "badge", None):
                badge.clicked.connect(lambda *_, title=title: self._show_panel(title))
                self.statusBar().addPermanentWidget(badge)
        self.statusBar().setSizeGripEnabled(False)
        sides = (
            ("Tools and outliner", self.left, LEFT),
            ("Inspector and panels", self.right, RIGHT),
        )
        for title, sidebar, area in sides:
            self._docks.append(made := dock(self, title, sidebar, area))
            made.setTitleBarWidget(QWidget())

    def _make_bar(self) -> QToolBar:
        bar = QToolBar("Editing", movable=False, iconSize=QSize(20, 20))
        bar.setObjectName("Editing")
        bar.toggleViewAction().setVisible(False)
        bar.addActions([self._saving[0], self.commands.undo, self.commands.redo])
        for section in (self.toolbox.tools.actions(), self._options, self._playing):
            if section is self._playing:
                gap = QWidget()
                gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
                bar.addWidget(gap)
            else:
                bar.addSeparator()
            for each in section:
                bar.addAction(each)
                made = bar.widgetForAction(each)
                assert isinstance(made, QToolButton)
                made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        return bar

    def _reset_layout(self) -> None:
        for each in self._docks:
            each.show()
        widths = [sidebar.sizeHint().width() for sidebar in (self.left, self.right)]
        self.resizeDocks(self._docks, widths, Qt.Orientation.Horizontal)

    def _listen(self) -> None:
        self.document.listen(lambda _: self.title_changed.emit())
        self.filing.changed.connect(self.title_changed)
        for speaker in (self.filing.said, self.hand.refused, self.toolbox.kit.troubled):
            speaker.connect(self.say)
        self.hand.hinted.connect(self.hint.setText)
        self.hand.menu_wanted.connect(lambda: self.commands.context_menu.popup(QCursor.pos()))
        self.toolbox.tools.triggered.connect(lambda: self._show_tool_page())
        self.outliner.framing_wanted.connect(self._frame_selection)
        self.outliner.tree.addAction(self.commands.delete)
        self.canvas.viewport.first_painted.connect(self.toolbox.kit.start_drawing)
        self.canvas.moved.connect(self._show_place)
        self.canvas.pressed.connect(self.statusBar().clearMessage)

    def _show_panel(self, title: str) -> None:
        self._docks[-1].show()
        self.right.turn_to(title)

    def _show_tool_page(self) -> None:
        if self.hand.tool is not self.hand.selector:
            self.left.turn_to("Tools")

    def _show_place(self, touch: Touch) -> None:
        text = "x {:.1f}   y {:.1f}   height {:.1f}".format(*touch.spot.point) if touch.spot else ""
        self._place.setText(text)

    def _frame_selection(self) -> None:
        self.canvas.stage.camera.frame(self.canvas.focus, margin=5)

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
            self.hand.attempt(lambda: commands.make_symmetric(self.shop, answer))

    def _try_out(self, start: Callable[[Scenario], None]) -> None:
        finish_typing()
        self.hand.take_up(None)
        scenario, problems = self.document.scenario, self.document.problems
        if problems:
            self.select(problems[0].where, frame=True)
            listed = [f"• {problem.message}" for problem in problems[:MOST_LISTED]]
            listed += [f"… and {len(problems) - MOST_LISTED} more"] * (len(problems) > MOST_LISTED)
            tell(self, "This cannot be played yet", "\n".join(["Mend these first:", *listed]))
        elif sum(bool(side.units or side.budget) for side in scenario.sides) < 2:
            text = "Two sides need troops, or a budget to buy them with. See the Armies panel."
            tell(self, "This cannot be played yet", text)
        else:
            self.filing.autosave()
            start(scenario)
