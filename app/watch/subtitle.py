"""The latest commentary, over the foot of the picture."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from app.battle.commentary import Line, Tone
from app.watch.programme import brief
from app.window.style import INK

_SHEET = (
    f"background: rgba(18, 20, 24, 205); color: {INK}; border-radius: 6px; padding: 6px 14px;"
    "font-size: {size}pt; font-weight: {weight};"
)


class Subtitle(QLabel):
    def __init__(self, picture: QWidget) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._picture, self._heading = picture, True
        self.setMinimumWidth(1)
        layout = QVBoxLayout(picture)
        layout.setContentsMargins(24, 0, 24, 14)
        layout.addStretch()
        layout.addWidget(self, alignment=Qt.AlignmentFlag.AlignHCenter)
        self._restyle(heading=False)

    def show_lines(self, lines: Sequence[Line]) -> None:
        self.setVisible(bool(lines))
        self._restyle(bool(lines) and lines[0].tone is Tone.HEADING)
        self.setText("\n".join(brief(lines)))
        # A wrapping label would choose to be narrow, so it wraps only when it must.
        widest = self.fontMetrics().size(0, self.text()).width()
        self.setWordWrap(widest > self._picture.width() - 90)

    def _restyle(self, heading: bool) -> None:
        if heading != self._heading:
            self._heading = heading
            self.setStyleSheet(
                _SHEET.format(size=17 if heading else 11, weight=600 if heading else 400)
            )
