"""The latest commentary, over the foot of the picture."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from app.battle.commentary import Line, Tone
from app.watch.programme import brief
from app.window.style import ACCENT, INK
from app.window.widgets import label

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
        layout.setContentsMargins(24, 10, 24, 14)
        self.reason = label()
        self.reason.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.reason.setStyleSheet(_SHEET.format(size=10, weight=400) + f"color: {ACCENT};")
        self.reason.setMinimumWidth(1)
        layout.addWidget(self.reason, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch()
        layout.addWidget(self, alignment=Qt.AlignmentFlag.AlignHCenter)
        self._restyle(heading=False)

    def show_lines(self, lines: Sequence[Line]) -> None:
        self._restyle(bool(lines) and lines[0].tone is Tone.HEADING)
        self._say(self, "\n".join(brief(lines)))

    def show_reason(self, text: str) -> None:
        """The AI's, over the top of the picture."""
        self._say(self.reason, text)

    def _say(self, strip: QLabel, text: str) -> None:
        strip.setVisible(bool(text))
        strip.setText(text)
        # A wrapping label would choose to be narrow, so it wraps only when it must.
        widest = strip.fontMetrics().size(0, text).width()
        strip.setWordWrap(widest > self._picture.width() - 90)

    def _restyle(self, heading: bool) -> None:
        if heading != self._heading:
            self._heading = heading
            self.setStyleSheet(
                _SHEET.format(size=17 if heading else 11, weight=600 if heading else 400)
            )
