"""What the edit modes share: the file, the docks, the status line and trying the scenario out."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QDockWidget,
    QMenu,
    QSizePolicy,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from app.battle.wording import sentence
from app.edit.exporting import export_menu
from app.edit.filing import Filing, finish_typing
from app.edit.sidebar import Sidebar
from app.faults.evidence import Evidence
from app.window.layouts import column
from app.window.mode import Mode, Navigator, settings
from app.window.table_view import TableView
from app.window.widgets import action, add_gap, add_named, dock, label, tell
from editor.items import item_at
from engine.problems import Where
from engine.setup import Scenario
from models.words import abridged

SAID_MS = 6000
MOST_LISTED = 8
LEFT, RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea


class Workroom(Mode):
    """A subclass makes its `view`, `panels` and sidebars, and then calls `lay_out`."""

    view: TableView
    panels: dict[str, QWidget]
    left: Sidebar
    right: Sidebar

    def __init__(self, navigator: Navigator, filing: Filing) -> None:
        super().__init__(navigator)
        self.filing, self.document = filing, filing.document
        self.hint, self.place = label(), label()
        self.banner = label(role="beckon", wrap=True)
        self._docks: list[QDockWidget] = []
        self._put_heat_map_away: Callable[[], object] = lambda: None
        self._make_own_actions()
        self.document.listen(lambda _: self.title_changed.emit())
        filing.changed.connect(self.title_changed)
        filing.said.connect(self.say)

    def put_down(self) -> None:
        """Whatever tool is in hand."""

    def select(self, *wheres: Where, frame: bool = False) -> None:
        items = (item_at(self.document.scenario, where) for where in wheres)
        self.document.select(item for item in items if item)
        if frame:
            self._frame_selection()

    def claim_heat_map(self, put_away: Callable[[], object]) -> None:
        earlier, self._put_heat_map_away = self._put_heat_map_away, put_away
        if earlier != put_away:
            earlier()

    def say(self, text: str) -> None:
        self.statusBar().showMessage(sentence(text), SAID_MS)

    def show_hint(self, text: str) -> None:
        if text != self.hint.text():
            self.banner.hide()
        self.hint.setText(text)

    def beckon(self) -> None:
        """Repeats the hint over the table, for one who is looking at the panel that he clicked."""
        self.banner.setText(self.hint.text())
        self.banner.setVisible(True)

    def title(self) -> str:
        return self.filing.title()

    def shown(self) -> None:
        self.view.viewport.setFocus()

    def restore_layout(self) -> None:
        super().restore_layout()
        self.left.turn_to(settings().value("editor/left"))
        self.right.turn_to(settings().value("editor/right"))

    def remember_layout(self) -> None:
        super().remember_layout()
        settings().setValue("editor/left", self.left.title)
        settings().setValue("editor/right", self.right.title)

    def may_close(self) -> bool:
        self.put_down()
        return self.filing.may_close()

    def closing(self) -> None:
        self.filing.close_down()
        for panel in self.panels.values():
            getattr(panel, "closing", lambda: None)()

    def rescue(self) -> bool:
        return self.filing.autosave()

    def evidence(self) -> Evidence:
        return Evidence(self.document.scenario, self.view)

    def view_menu(self) -> QMenu:
        view = self.view.menu()
        view.addSeparator()
        panels = view.addMenu("&Panels")
        panels.addActions([each.toggleViewAction() for each in self._docks])
        panels.addSeparator()
        panels.addAction(action(self, "&Reset the layout", self._reset_layout))
        return view

    def lay_out(self, plain: list[QAction], sections: Sequence[list[QAction]]) -> None:
        """The tool bar has the `plain` actions as icons, and the `sections` with their names."""
        centre = QWidget()
        column(centre, self.filing, self.view, spacing=0).setStretch(1, 1)
        self.setCentralWidget(centre)
        self.banner.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.banner.setAlignment(Qt.AlignmentFlag.AlignCenter)
        QVBoxLayout(self.view.viewport).addWidget(self.banner, alignment=Qt.AlignmentFlag.AlignTop)
        self.banner.hide()
        self.addToolBar(self._make_bar(plain, sections))
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.statusBar().addWidget(self.hint, stretch=1)
        self.statusBar().addPermanentWidget(self.place)
        for title, panel in self.panels.items():
            if badge := getattr(panel, "badge", None):
                badge.clicked.connect(lambda *_, title=title: self._show_panel(title))
                self.statusBar().addPermanentWidget(badge)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().setProperty("role", "answers")  # a refusal must stand out from the hints
        sides = (
            ("Tools and outliner", self.left, LEFT),
            ("Inspector and panels", self.right, RIGHT),
        )
        for title, sidebar, area in sides:
            self._docks.append(made := dock(self, title, sidebar, area))
            made.setTitleBarWidget(QWidget())
        self.view.pressed.connect(self.statusBar().clearMessage)

    def _make_own_actions(self) -> None:
        self._saving = [
            action(
                self,
                "&Save",
                self.filing.save,
                "content-save-outline",
                QKeySequence.StandardKey.Save,
            ),
            action(self, "Save &as…", self.filing.save_as, shortcut="Ctrl+Shift+S"),
            export_menu(self, self.filing).menuAction(),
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
        self.addActions(self._saving)

    def _make_bar(self, plain: list[QAction], sections: Sequence[list[QAction]]) -> QToolBar:
        bar = QToolBar("Editing", movable=False, iconSize=QSize(20, 20))
        bar.setObjectName("Editing")
        bar.toggleViewAction().setVisible(False)
        bar.addActions(plain)
        for section in sections:
            bar.addSeparator()
            add_named(bar, section)
        add_gap(bar)
        add_named(bar, self._playing)
        return bar

    def _reset_layout(self) -> None:
        for each in self._docks:
            each.show()
        widths = [sidebar.sizeHint().width() for sidebar in (self.left, self.right)]
        self.resizeDocks(self._docks, widths, Qt.Orientation.Horizontal)

    def _show_panel(self, title: str) -> None:
        self._docks[-1].show()
        self.right.turn_to(title)

    def _frame_selection(self) -> None:
        self.view.stage.camera.frame(self.view.focus, margin=5)

    def _try_out(self, start: Callable[[Scenario], None]) -> None:
        finish_typing()
        self.put_down()
        scenario, problems = self.document.scenario, self.document.problems
        board = self.document.board
        armed = {number for number, side in enumerate(scenario.sides) if side.units or side.budget}
        if problems:
            self.select(problems[0].where, frame=True)
            listed = abridged([f"• {problem.message}" for problem in problems], MOST_LISTED)
            tell(self, "This cannot be played yet", "\n".join(["Mend these first:", *listed]))
        elif len(armed | set(board.rules.sides_present(board))) < 2:
            text = "Two sides need troops, or a budget to buy them with. See the Armies panel."
            tell(self, "This cannot be played yet", text)
        else:
            self.filing.autosave()
            start(scenario)
