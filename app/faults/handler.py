"""Saves the work after an unexpected error, and offers a report of it."""

import errno
import sys
import threading
import traceback
from collections.abc import Callable, Hashable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from app import folders
from app.faults.report import Report
from app.faults.trail import Trail
from app.window.mode import Mode
from app.window.widgets import ask, path_to_save, tell
from scenarios import BadFile
from scenarios.archives import write_zip
from scenarios.errors import complaint

MOST_ERRORS = 10  # in one report
MOST_KEPT = 10  # reports, in the user's own folder
SAID_MS = 6000
DISK_TROUBLE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EACCES)
KEPT = "Any unsaved work has been kept, where the start screen will find it."
NOT_KEPT = "Your work could not be saved automatically, so save it somewhere else now."
ABOUT = (
    "A report holds the error, your last clicks, and the scenario or the battle's replay, without "
    "your name or your folders. Attach it to a bug report. Nothing is sent from here."
)


class FaultHandler(QObject):
    """Each error is shown once, however often it comes back, and one at a time."""

    _met = Signal(object)

    def __init__(self, shell: QWidget, modes: Callable[[], list[Mode]]) -> None:
        """`modes` gives those that are open, with the one on show last."""
        super().__init__(shell)
        self._shell, self._modes, self._trail = shell, modes, Trail(shell)
        self._seen: set[Hashable] = set()
        self._report: Report | None = None  # while it is being offered
        self._errors = 0
        self._telling = False
        self._met.connect(self._take)

    def install(self) -> None:
        """Qt hands what a slot or a paint raises to `sys.excepthook`."""
        sys.excepthook = lambda _kind, error, _trace: self._met.emit(error)
        threading.excepthook = lambda fault: self._met.emit(fault.exc_value)

    def _take(self, error: BaseException) -> None:
        """Dialogs wait for the event loop, since this may be the middle of a paint."""
        try:
            if isinstance(error, KeyboardInterrupt):
                self._rescue()
                QApplication.exit(1)
            elif isinstance(error, BadFile):
                self._tell_soon(str(error))
            elif isinstance(error, OSError) and error.errno in DISK_TROUBLE:
                self._tell_soon(complaint(error))
            else:
                self._take_ours(error)
        except Exception:  # or it would come straight back here
            _print(sys.exc_info()[1])

    def _take_ours(self, error: BaseException) -> None:
        place = [(each.f_code, line) for each, line in traceback.walk_tb(error.__traceback__)][-1:]
        if (kind := (type(error), *place)) in self._seen:
            self._say("That error has come up again.")
            return
        self._seen.add(kind)
        _print(error)
        if self._report:
            self._errors += 1
            if self._errors <= MOST_ERRORS:
                self._report.add(error)
            return
        safe, top = self._rescue(), self._modes()[-1:]
        self._report = report = Report(error, top[0] if top else None, self._trail.steps)
        self._errors, cause = 1, f"{type(error).__name__}: {str(error)[:300]}"
        QTimer.singleShot(0, self, lambda: self._offer(report, cause, safe))

    def _rescue(self) -> bool:
        safe = True
        for mode in self._modes():
            try:
                safe &= mode.rescue()
            except Exception as error:
                _print(error)
                safe = False
        return safe

    def _offer(self, report: Report, cause: str, safe: bool) -> None:
        name = f"highground-error-{datetime.now():%Y-%m-%d-%H%M%S}.zip"
        text = f"{cause}\n\n{KEPT if safe else NOT_KEPT}\n\n{ABOUT}"
        try:
            where = _keep(report, name)
            while True:
                answer = ask(
                    self._front(),
                    "Something went wrong",
                    f"Something went wrong in Highground.\n{text}\n\n{where}",
                    "Save the report…",
                    "Copy the error",
                    "Carry on",
                )
                if answer == "Copy the error":
                    QApplication.clipboard().setText(report.text())
                if answer != "Save the report…" or self._save(report, name):
                    break
            _keep(report, name)  # with any errors that have followed
        finally:
            self._report = None

    def _save(self, report: Report, name: str) -> bool:
        kinds = "Error reports (*.zip)"
        if not (path := path_to_save(self._front(), "Save the report", Path.home() / name, kinds)):
            return False
        try:
            write_zip(path, report.members())
        except BadFile as error:
            tell(self._front(), "The report was not saved", str(error))
            return False
        return True

    def _tell_soon(self, text: str) -> None:
        """A file that cannot be used is the user's business, and needs no report."""

        def show() -> None:
            tell(self._front(), "Highground", text)
            self._telling = False

        if not self._telling:
            self._telling = True
            QTimer.singleShot(0, self, show)

    def _say(self, text: str) -> None:
        for mode in self._modes()[-1:]:
            if mode.statusBar().currentMessage() != text:  # showing it may cause another paint
                mode.statusBar().showMessage(text, SAID_MS)

    def _front(self) -> QWidget:
        return QApplication.activeModalWidget() or self._shell


def _keep(report: Report, name: str) -> str:
    """In the user's own folder. Returns how that went, in words."""
    folder = folders.folder("error-reports")
    try:
        write_zip(folder / name, report.members())
    except BadFile as error:
        return f"No copy of it has been kept. {error}"
    with suppress(OSError):
        for old in sorted(folder.glob("highground-error-*.zip"))[:-MOST_KEPT]:
            old.unlink()
    return f"A copy is in {folder}."


def _print(error: BaseException | None) -> None:
    with suppress(OSError, AttributeError):  # standard error may be a full disk, or absent
        traceback.print_exception(error)
