"""Asking for a few typed values."""

from typing import Generic

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QWidget

from app.edit.filing import finish_typing
from app.edit.forms import AnySpec, SpecForm
from app.window.layouts import column
from app.window.widgets import label


class FormDialog(QDialog, Generic[AnySpec]):
    """It stays open while what is typed is not valid."""

    def __init__(self, parent: QWidget, title: str, about: str, value: AnySpec) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(380)
        self.form = SpecForm(type(value), value)
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column(self, label(about, "hint", wrap=True), self.form, buttons, spacing=12, margin=12)
        first = self.form.findChild(QLineEdit)
        if first:
            first.setFocus()
            first.selectAll()

    def accept(self) -> None:
        finish_typing()
        if self.form.validated() is not None:
            super().accept()


def ask_for(parent: QWidget, title: str, about: str, value: AnySpec) -> AnySpec | None:
    dialog = FormDialog(parent, title, about, value)
    answer = dialog.form.validated() if dialog.exec() else None
    dialog.deleteLater()
    return answer
