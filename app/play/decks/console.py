"""Above a deck: each person's secrets, the interrupt key and the clock."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton

from app.battle.scoreboard import emblem
from app.battle.wording import clock
from app.window.widgets import ComboBox, button, label, tooltip
from engine.session import Alertness, Session

HURRY = 20  # seconds


class Console(QFrame):
    """Its height never changes, so the table is never resized under the mouse."""

    peeked = Signal(object)  # the side whose button is held down, or None
    interrupted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.secrets, self.clock = label(wrap=True), label(role="heading")
        self.secrets.setMinimumWidth(1)
        self.secrets.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.interrupt = button("Interrupt", self.interrupted.emit, "hand-back-right-outline")
        self.interrupt.setToolTip(tooltip("Act in the other side's turn (K)"))
        self.alertness = ComboBox()
        self.alertness.setToolTip(tooltip("When to be asked about acting in the other side's turn"))
        for alertness in Alertness:
            self.alertness.addItem(alertness.value, alertness)
        self.alertness.setCurrentIndex(self.alertness.findData(session.alertness))
        self.alertness.activated.connect(self._take_alertness)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 2, 6, 2)
        row.addWidget(self.clock)
        row.addWidget(self.secrets, stretch=1)
        shared = session.people if len(session.people) > 1 else []
        self.peeks = [self._peek_button(side) for side in shared]
        for widget in (*self.peeks, self.interrupt, self.alertness):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            row.addWidget(widget)
        self.show_time(None)

    def show_secrets(self, text: str) -> None:
        self.secrets.setText(text)
        self.secrets.setToolTip(tooltip(text))

    def show_time(self, seconds: int | None) -> None:
        self.clock.setVisible(seconds is not None)
        if seconds is not None:
            self.clock.setText(clock(seconds) + " !" * (seconds <= HURRY))

    def show_call(self) -> None:
        self.interrupt.setText("Waiting…" if self._session.calling else "Interrupt")

    def _peek_button(self, side: int) -> QPushButton:
        board = self._session.battle.board
        made = QPushButton(QIcon(emblem(board.scenario.scheme(side))), "Peek")
        made.setToolTip(tooltip(f"Hold to see the secrets of {board.state.sides[side]}"))
        made.pressed.connect(partial(self.peeked.emit, side))
        made.released.connect(partial(self.peeked.emit, None))
        return made

    def _take_alertness(self) -> None:
        self._session.alertness = self.alertness.currentData()
