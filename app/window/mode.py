"""What the shell asks of each screen that it shows, and what a screen may ask of the shell."""

from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QByteArray, QSettings, Qt, Signal
from PySide6.QtWidgets import QMainWindow, QMenu

from app import folders
from app.faults.evidence import Evidence
from engine.setup import Scenario
from scenarios.records import Replay, Save


def settings() -> QSettings:
    return QSettings(str(folders.home() / "settings.ini"), QSettings.Format.IniFormat)


class Navigator(Protocol):
    """Each opens a mode on top of the present one, which `back` returns to as it was.

    One that cannot be opened tells the user why.
    """

    def edit(self, source: Path | Scenario | None) -> None: ...
    def play(self, source: Path | Scenario | Save) -> None: ...
    def watch(self, source: Path | Scenario | Replay) -> None: ...
    def open(self, path: Path) -> None:
        """In whichever mode suits the file."""

    def browse(self) -> None:
        """Asks for a file to open."""

    def import_files(self) -> None:
        """Asks for another program's files."""

    def show_my_terrain(self) -> None: ...
    def back(self) -> None: ...


class Mode(QMainWindow):
    """It has its own docks, tool bars and status line, and lends its menus to the shell."""

    title_changed = Signal()

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(flags=Qt.WindowType.Widget)
        self.navigator = navigator

    def title(self) -> str:
        return ""

    def menus(self) -> list[QMenu]:
        """The shell adds its own entries to the one called "&File"."""
        return []

    def shown(self) -> None:
        """It has come to the top."""

    def settle(self) -> None:
        """Finish now whatever is being drawn bit by bit, as before a screenshot."""

    def covered(self) -> None:
        """Another mode has opened on top of it, or it is about to close."""

    def may_close(self) -> bool:
        """A chance to offer to save."""
        return True

    def closing(self) -> None:
        """Stop anything that runs in the background."""

    def rescue(self) -> bool:
        """After an unexpected error: puts any unsaved work where it will be found, if it can."""
        return True

    def evidence(self) -> Evidence | None:
        """For a report of that error."""
        return None

    def restore_layout(self) -> None:
        if isinstance(state := settings().value(f"layout/{type(self).__name__}"), QByteArray):
            self.restoreState(state)

    def remember_layout(self) -> None:
        settings().setValue(f"layout/{type(self).__name__}", self.saveState())
