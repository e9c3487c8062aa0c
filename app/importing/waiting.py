"""A progress dialog for work that another process does."""

from collections.abc import Callable
from contextlib import closing
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from app.window.widgets import label
from scenarios.importing.worker import Done, working

Result = TypeVar("Result")


def wait_for(
    parent: QWidget, what: str, work: Callable[..., Result], *arguments: Any
) -> Result | None:
    """None if it is cancelled. Raises `BadFile`."""
    dialog = QProgressDialog("", "Cancel", 0, 100, parent)
    dialog.setLabel(words := label(f"Opening {what}"))
    dialog.setWindowTitle("Importing")
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.setMinimumWidth(380)
    dialog.setAutoReset(False)
    dialog.show()
    try:
        with closing(working(what, work, *arguments)) as messages:
            for message in messages:
                if isinstance(message, Done):
                    return message.result
                if message:
                    words.setText(message.doing)
                    dialog.setValue(round(100 * message.share))
                QApplication.processEvents()
                if dialog.wasCanceled():
                    break
        return None
    finally:
        dialog.reset()  # or its own timer would bring it back, over the next dialog
        dialog.hide()
        dialog.deleteLater()
