"""The main window: a stack of modes with the start screen at the bottom."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QThread, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QMainWindow,
    QMenu,
    QStackedWidget,
    QToolButton,
)

from app import folders
from app.view.stage import NoOpenGL
from app.window import memory, recent
from app.window.mode import Mode, Navigator, settings
from app.window.sources import playable, watchable
from app.window.start import StartScreen, new_hulk
from app.window.widgets import action, icon, path_to_open, tell
from engine.problems import Invalid
from engine.setup import Scenario
from scenarios import BadFile, battlescribe
from scenarios.importing import HEIGHTMAP_SUFFIXES, MESH_SUFFIXES
from scenarios.records import REPLAY_SUFFIX, SAVE_SUFFIX, Replay, Save, is_record, names_a_save

CONTROLS = """\
Orbit: drag with the right button, or Q and E
Pan: drag with the middle button or Shift and the right, or W A S D
Zoom: the wheel, a pinch, or + and -
Whole table: Home     From above: T     Frame the selection: F
Cut floors away: Page Down and Page Up
Ruler: M     Line of sight: L     Sight map: V     Model's-eye view: I
Cancel: a right click"""
ABOUT = "Highground is an unofficial fan tool, under the MIT licence. No publisher endorses it."

KINDS = {
    "Meshes": MESH_SUFFIXES,
    "Heightmaps": HEIGHTMAP_SUFFIXES,
    "Rosters and catalogues": battlescribe.SUFFIXES,
}
IMPORTED = tuple(suffix for suffixes in KINDS.values() for suffix in suffixes)

SIZE = QSize(1440, 860)


class Shell(QMainWindow):
    """Each mode is imported when it is first opened, so that the window appears sooner."""

    def __init__(self, first_mode: Callable[[Navigator], Mode] | None = None) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.setWindowIcon(icon("terrain"))
        self._modes = QStackedWidget()
        self.setCentralWidget(self._modes)
        keys = QKeySequence.StandardKey
        self._back = action(self, "&Back", self.back, "arrow-left", "Alt+Left", "Leave this mode")
        self._file_actions = [
            action(self, "&New scenario", lambda: self.edit(None), "file-outline", keys.New),
            action(self, "New &hulk", lambda: new_hulk(self), "floor-plan"),
            action(self, "&Open…", self.browse, "folder-open-outline", keys.Open),
            action(self, "Open a save&d battle…", self._browse_saves, "folder-play-outline"),
            action(self, "&Import…", self.import_files, "import", "Ctrl+I"),
            action(self, "&My Terrain…", self.show_my_terrain, "archive-outline"),
        ]
        self._quit = action(self, "&Quit", self.close, shortcut="Ctrl+Q")
        self._help = QMenu("&Help", self)
        self._help.addAction(action(self, "&Controls", lambda: tell(self, "Controls", CONTROLS)))
        self._help.addAction(action(self, "&About", lambda: tell(self, "Highground", ABOUT)))
        self._sweep = QTimer(self, singleShot=True)
        self._sweep.timeout.connect(memory.sweep)
        self._menus: dict[Mode, list[QMenu]] = {}
        corner = QToolButton(self, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        corner.setDefaultAction(self._back)
        self.menuBar().setCornerWidget(corner, Qt.Corner.TopLeftCorner)

        self.resize(SIZE.boundedTo(self.screen().availableSize()))
        if isinstance(geometry := settings().value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        elif self.size() != SIZE:  # its title bar would push its foot off the screen
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self._push(StartScreen(self), show=not first_mode)
        if first_mode:
            self._push(first_mode(self))

    @property
    def mode(self) -> Mode:
        return next(reversed(self._menus))

    @property
    def modes(self) -> list[Mode]:
        """From the bottom up."""
        return list(self._menus)

    def edit(self, source: Path | Scenario | None) -> None:
        from app.edit.mode import editor_for

        self._enter(lambda: editor_for(self, source), source)

    def play(self, source: Path | Scenario | Save) -> None:
        from app.play.mode import PlayMode

        self._enter(
            lambda: PlayMode(self, playable(source) if isinstance(source, Path) else source), source
        )

    def watch(self, source: Path | Scenario | Replay) -> None:
        from app.watch.mode import WatchMode

        self._enter(
            lambda: WatchMode(self, watchable(source) if isinstance(source, Path) else source),
            source,
        )

    def open(self, path: Path) -> None:
        self.take([path])

    def take(self, paths: Sequence[Path]) -> None:
        """Imports other programs' files, and folders of meshes. Else opens the first."""
        try:
            if foreign := [p for p in paths if p.is_dir() or p.suffix.lower() in IMPORTED]:
                from app.importing.taking import take

                take(lambda: self.mode, foreign)
            else:
                self._open_own(paths[0])
        except (BadFile, Invalid, NoOpenGL) as error:
            tell(self, "This cannot be opened", str(error))

    def import_files(self) -> None:
        kinds = {"Anything that can be imported": IMPORTED} | KINDS
        filters = (f"{name} (*{' *'.join(suffixes)})" for name, suffixes in kinds.items())
        start = str(settings().value("imports", ""))
        if chosen := QFileDialog.getOpenFileNames(self, "Import", start, ";;".join(filters))[0]:
            settings().setValue("imports", str(Path(chosen[0]).parent))
            self.take([Path(each) for each in chosen])

    def show_my_terrain(self) -> None:
        from app.importing.taking import show_my_terrain

        show_my_terrain(self.mode)

    def browse(self) -> None:
        kinds = (
            f"Scenarios, bundles and battles (*.yaml *.yml *.zip *{SAVE_SUFFIX} *{REPLAY_SUFFIX})"
        )
        start = recent.folder(or_saves=True)
        if path := path_to_open(self, "Open", start, f"{kinds};;All files (*)"):
            self.open(path)

    def _browse_saves(self) -> None:
        kinds = f"Saved battles (*{SAVE_SUFFIX})"
        if path := path_to_open(self, "Open a saved battle", folders.folder("saves"), kinds):
            self.play(path)

    def back(self) -> None:
        if len(self._menus) > 1 and self._may_leave():
            self._pop()
            self._show_top()

    def abandon(self) -> None:
        """Closes every mode without asking."""
        while self._menus:
            self._pop()

    def closeEvent(self, event: QCloseEvent) -> None:
        while self._menus:
            self._show_top_bars()
            if not self._may_leave():
                self._show_top()
                event.ignore()
                return
            self._pop()
        settings().setValue("geometry", self.saveGeometry())

    def _may_leave(self) -> bool:
        """A dialog is hidden a moment before its caller goes on, and a key can slip in between."""
        return QThread.currentThread().loopLevel() <= 1 and self.mode.may_close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        # Later, or the program that they came from would hang for as long as a dialog is open.
        QTimer.singleShot(0, self, lambda: self.take(paths))

    def _open_own(self, path: Path) -> None:
        if names_a_save(path):
            self.play(path)
        elif path.is_file() and is_record(path):
            self.watch(path)
        else:
            self.edit(path)

    def _enter(self, make_mode: Callable[[], Mode], source: object) -> None:
        try:
            mode = make_mode()
        except (BadFile, Invalid, NoOpenGL) as error:
            tell(self, "This cannot be opened", str(error))
            return
        if isinstance(source, Path):
            recent.remember(source)
        self.mode.covered()
        self._push(mode)

    def _push(self, mode: Mode, show: bool = True) -> None:
        self._menus[mode] = self._with_own_entries(mode, mode.menus())
        self._modes.addWidget(mode)
        mode.restore_layout()
        mode.title_changed.connect(self._show_title)
        if show:
            self._show_top()

    def _pop(self) -> None:
        mode = self.mode
        if focused := QApplication.focusWidget():  # or it would report its text to a dead mode
            focused.clearFocus()
        mode.covered()
        mode.remember_layout()
        mode.closing()
        del self._menus[mode]
        self._modes.removeWidget(mode)
        mode.deleteLater()
        mode.destroyed.connect(self._sweep_soon)

    def _sweep_soon(self) -> None:
        self._sweep.start()

    def _with_own_entries(self, mode: Mode, menus: list[QMenu]) -> list[QMenu]:
        file = next((menu for menu in menus if menu.title() == "&File"), None) or QMenu(
            "&File", mode
        )
        own = file.actions()
        for entry in own:
            file.removeAction(entry)
        file.addActions([*self._file_actions, *own])
        file.addSeparator()
        file.addActions([self._back, self._quit])
        return [file, *(menu for menu in menus if menu is not file), self._help]

    def _show_top(self) -> None:
        self._show_top_bars()
        self.mode.shown()

    def _show_top_bars(self) -> None:
        self._modes.setCurrentWidget(self.mode)
        self.menuBar().clear()
        for menu in self._menus[self.mode]:
            self.menuBar().addMenu(menu)
        self._back.setEnabled(len(self._menus) > 1)
        self.menuBar().cornerWidget(Qt.Corner.TopLeftCorner).setVisible(self._back.isEnabled())
        self._show_title()

    def _show_title(self) -> None:
        self.setWindowTitle(" – ".join(filter(None, [self.mode.title(), "Highground"])))
