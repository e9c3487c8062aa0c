"""A dialog with forms on its left, and on its right what they will make."""

from PySide6.QtWidgets import QDialog, QLabel, QWidget

from app.edit.filing import finish_typing
from app.view.viewport import Viewport
from app.window.layouts import column, row, side_by_side
from app.window.widgets import button, keep_enter_for_fields, label

FORM_WIDTH = 300


class PreviewDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, heading: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.preview = Viewport(self)
        self.heading, self.facts = (
            label(heading, "heading", wrap=True),
            label("", "hint", wrap=True),
        )
        self.trouble = label(role="trouble", wrap=True)
        self.use = button("Import", self.accept, primary=True)

    def lay_out(self, *forms: QWidget) -> None:
        left, cancel = QWidget(), button("Cancel", self.reject)
        left.setFixedWidth(FORM_WIDTH)
        rows = column(left, self.heading, self.facts, *forms, self.trouble, spacing=8)
        titles = [title for form in forms for title in form.findChildren(QLabel)]
        for title in titles:  # so that the fields of all the forms line up
            title.setMinimumWidth(title.fontMetrics().horizontalAdvance("My Terrain "))
        rows.addStretch()
        rows.addLayout(side_by_side(cancel, self.use))
        row(self, left, self.preview, spacing=12, margin=12).setStretch(1, 1)
        keep_enter_for_fields(self)
        self.resize(1000, 580)

    def is_ready(self) -> bool:
        raise NotImplementedError

    def accept(self) -> None:
        finish_typing()
        if self.is_ready():
            super().accept()
