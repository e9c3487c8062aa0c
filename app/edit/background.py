"""Work that is done off the window's thread, and only while its answer is still wanted."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal


class Latest(QObject):
    """Answers only the last question asked, once no other has followed it for a moment."""

    answered = Signal(object)
    _finished = Signal(int, object)

    def __init__(self, parent: QObject, pause_ms: int, sharing: "Latest | None" = None) -> None:
        """It has a thread of its own, unless it takes turns on that of another."""
        super().__init__(parent)
        self._thread: ThreadPoolExecutor = sharing._thread if sharing else ThreadPoolExecutor(1)
        self._asked = 0
        self._work: Callable[[], object] | None = None
        self._pause = QTimer(self, singleShot=True, interval=pause_ms)
        self._pause.timeout.connect(self._start)
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def ask(self, work: Callable[[], object]) -> None:
        """`work` runs on the other thread, unless another question has followed it by then."""
        self.forget()
        self._work = work
        self._pause.start()

    def forget(self) -> None:
        self._asked += 1
        self._pause.stop()

    def close(self) -> None:
        """Work under way is not waited for."""
        self.forget()
        self._thread.shutdown(wait=False)

    def _start(self) -> None:
        number, work = self._asked, self._work

        def wanted() -> bool:
            return number == self._asked

        def report(future: Future[Any]) -> None:
            if wanted():
                self._finished.emit(number, future)

        self._thread.submit(lambda: work and wanted() and work()).add_done_callback(report)

    def _deliver(self, number: int, future: Future[Any]) -> None:
        """What the work raised is raised here, where the window's handler will see it."""
        if number == self._asked:
            self.answered.emit(future.result())
