"""Runs a performance on the table by the clock."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from app.battle.performance import Performance, present
from app.window.table_view import TableView

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
FRAME_MS = 15
LONGEST_STEP = 0.25  # seconds, so that a stall skips nothing


class Player(QObject):
    """While it runs it sets the view's board and figures. Set `speed` at any time."""

    ticked = Signal(float)  # at each frame, with the real seconds since the last
    reached = Signal(int)  # a new moment of the performance
    finished = Signal()

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.speed = 1.0
        self.seconds = 0.0
        self.moment = 0
        self.performance: Performance | None = None
        self._view = view
        self._until: float | None = None
        self._ticked_at = 0.0
        self._timer = QTimer(self, interval=FRAME_MS)
        self._timer.timeout.connect(self._tick)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def play(self, performance: Performance) -> None:
        """From its start. `finished` comes later, from the event loop, however short it is."""
        self.load(performance)
        self.resume()

    def load(self, performance: Performance, seconds: float = 0.0) -> None:
        self.performance, self.moment = performance, -1
        self.seek(seconds)

    def resume(self, until: float | None = None) -> None:
        """Plays on, to the end or to this second."""
        self._until, self._ticked_at = until, time.monotonic()
        self._timer.start()

    def pause(self) -> None:
        self._timer.stop()

    def skip(self) -> None:
        """Finishes now, if it is playing."""
        if self.playing:
            self._advance(float("inf"))

    def seek(self, seconds: float) -> None:
        if not self.performance:
            return
        self.seconds = min(max(seconds, 0.0), self.performance.duration)
        frame = self.performance.frame(self.seconds)
        if new := frame.moment != self.moment:
            self.moment = frame.moment
            self._view.show_table(frame.board)
        present(self._view.stage, frame)
        if new:
            self.reached.emit(frame.moment)

    def _tick(self) -> None:
        before, self._ticked_at = self._ticked_at, time.monotonic()
        self._advance(min(self._ticked_at - before, LONGEST_STEP))

    def _advance(self, passed: float) -> None:
        assert self.performance
        end = self.performance.duration if self._until is None else self._until
        self.seek(min(self.seconds + passed * self.speed, end))
        self.ticked.emit(min(passed, LONGEST_STEP))
        if self.seconds >= end:
            self.pause()
            self.finished.emit()
