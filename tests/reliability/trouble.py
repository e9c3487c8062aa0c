"""A full disk and a read-only folder, for any user, and a window that answers its own dialogs."""

import errno
import os
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from app.window.mode import settings
from app.window.shell import Shell

STORED = Path(__file__).parent / "stored"
FULL, READ_ONLY = os.strerror(errno.EFBIG), os.strerror(errno.EROFS)


@contextmanager
def full_disk(room=60):
    """The system writes no file past this many bytes, and cuts a longer write short."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        with patch("sys.dont_write_bytecode", True):  # Python would keep a module cut short
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(folder):
    """As a read-only disk answers. Permissions would not bind an administrator."""

    def guarded(name, writes=lambda *_, **__: True):
        real = getattr(Path, name)

        def call(path, *arguments, **keys):
            if path.is_relative_to(folder) and writes(path, *arguments, **keys):
                raise OSError(errno.EROFS, READ_ONLY, str(path))
            return real(path, *arguments, **keys)

        return patch.object(Path, name, call)

    def access(path, mode, real=os.access):
        return real(path, mode) and not (mode & os.W_OK and Path(path).is_relative_to(folder))

    with ExitStack() as stack:
        for each in (
            guarded("open", lambda _, mode="r", *__, **___: mode.strip("bt") != "r"),
            guarded("mkdir", lambda path, *_, **__: not path.is_dir()),
            guarded("unlink"),
            guarded("replace"),
            patch("os.access", access),
        ):
            stack.enter_context(each)
        yield


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(name="boxes")
def boxes_fixture(monkeypatch):
    """The text of each message box. It clicks the next of `answers`, or else the last button."""

    class Boxes(list):
        answers = ()

    def answer(box):
        shown.append(box.text())
        wanted, *shown.answers = shown.answers or [None]
        next((b for b in box.buttons() if b.text() == wanted), box.escapeButton()).click()

    shown = Boxes()
    monkeypatch.setattr(QMessageBox, "exec", answer)
    return shown


@pytest.fixture(name="shell")
def shell_fixture(qapp):
    """It is never shown, so nothing is drawn."""
    settings().setValue("play/speed", 0.0)
    made = Shell(None)
    made.mode.covered()
    yield made
    made.abandon()
    made.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
