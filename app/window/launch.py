"""Starting Qt."""

import os
import sys
from collections.abc import Callable
from ctypes.util import find_library
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from app.faults.handler import FaultHandler
from app.view.viewport import Viewport
from app.window.mode import Mode, Navigator
from app.window.shell import SIZE, Shell
from app.window.style import apply_style
from app.window.widgets import save_pixmap

# Qt blames the first of these whichever is missing, and then aborts.
_X11_PACKAGES = {
    "xcb-cursor": "libxcb-cursor0",
    "xcb-icccm": "libxcb-icccm4",
    "xcb-keysyms": "libxcb-keysyms1",
    "xcb-shape": "libxcb-shape0",
    "xkbcommon-x11": "libxkbcommon-x11-0",
}


def launch(first_mode: Callable[[Navigator], Mode] | None, screenshot: Path | None) -> None:
    _check_x11()
    application = QApplication(["Highground"])
    apply_style(application)
    shell = Shell(first_mode)
    if screenshot:
        shell.setWindowState(Qt.WindowState.WindowNoState)
        shell.resize(SIZE)
    shell.show()
    if screenshot:
        _photograph(shell, screenshot)
        shell.abandon()
    else:
        FaultHandler(shell, lambda: shell.modes).install()
        application.exec()


def _check_x11() -> None:
    chosen = os.environ.get("QT_QPA_PLATFORM") or ("" if "WAYLAND_DISPLAY" in os.environ else "xcb")
    if sys.platform == "linux" and chosen == "xcb":
        missing = [package for name, package in _X11_PACKAGES.items() if not find_library(name)]
        if missing:
            sys.exit(f"The window needs more of X11. On Debian, install {' '.join(missing)}.")


def _photograph(shell: Shell, path: Path) -> None:
    QApplication.processEvents()
    shell.mode.settle()
    QApplication.processEvents()
    for viewport in shell.mode.findChildren(Viewport):
        viewport.finish()
    save_pixmap(shell.grab(), path)
