"""The key to a heat map's colours."""

from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from app.view import overlays
from app.window.widgets import label


def legend(least: str, most: str) -> QWidget:
    last = len(overlays.HEAT) - 1
    stops = ", ".join(f"stop: {n / last} {colour}" for n, colour in enumerate(overlays.HEAT))
    ramp = QFrame()
    ramp.setFixedHeight(12)
    ramp.setStyleSheet(f"background: qlineargradient(x1: 0, x2: 1, {stops}); border-radius: 3px;")
    made = QWidget()
    grid = QGridLayout(made)
    grid.setVerticalSpacing(2)
    grid.setContentsMargins(0, 2, 0, 0)
    grid.addWidget(ramp, 0, 0, 1, 3)
    grid.addWidget(label(least), 1, 0)
    grid.addWidget(label(most), 1, 2)
    grid.setColumnStretch(1, 1)
    return made
