"""The runs of one editing session. At most one is being fought, off the window's thread."""

from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from app import folders
from engine.problems import Invalid
from scenarios import BadFile
from scenarios.lab import Cluster, Cores, LabError, Results, Run, Trial

LEAST_PAUSE_MS = 250
PAUSE_PER_MS = 8  # spent on showing results, so that a long run leaves the window lively


class Notebook(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.runs: list[Run] = []
        self.current: Run | None = None  # whose results are shown
        self.baseline: Run | None = None  # what they are compared with
        self.active: Run | None = None
        self._thread = ThreadPoolExecutor(1)
        self._fight: Future[Results] = Future()
        self._shown: tuple[int, int | None] | None = None
        self._timer = QTimer(self, interval=LEAST_PAUSE_MS)
        self._timer.timeout.connect(self._look)

    def run_of(self, trial: Trial) -> Run | None:
        return next((run for run in self.runs if run.trial == trial), None)

    def start(
        self, trial: Trial, games: int, crew: str | int, *, as_baseline: bool = False
    ) -> None:
        """A trial that has been run before goes on from the games that it has.

        `crew` is a scheduler's address, or a number of this machine's cores.
        """
        if not (run := self.run_of(trial)):
            self.runs.append(run := Run(trial, games, folders.home() / "lab"))
        run.wanted = games
        if as_baseline:
            self.baseline = run
        elif run is not self.current:
            self.baseline = self.current if self.current and self.current.done else self.baseline
            self.baseline, self.current = None if self.baseline is run else self.baseline, run
        self.active, self._shown = run, None
        self._fight = self._thread.submit(
            lambda: run.fight(Cluster(crew) if isinstance(crew, str) else Cores(crew))
        )
        self._timer.start(LEAST_PAUSE_MS)
        self.changed.emit()

    def compare_with(self, run: Run | None) -> None:
        self.baseline = run
        self.changed.emit()

    def cancel(self) -> None:
        if self.active and not self._fight.done():
            self.active.cancel()

    def close(self) -> None:
        """Unfinished runs stay on disk, for the same settings to take up another day."""
        self._timer.stop()
        self.cancel()
        self._thread.shutdown(wait=False)
        for run in self.runs:
            run.tidy_up()

    def _look(self) -> None:
        assert self.active
        if self._fight.done():
            self._finish()
        elif (now := (self.active.done, self.active.hands)) != self._shown:
            self._shown, watch = now, QElapsedTimer()
            watch.start()
            self.changed.emit()
            self._timer.setInterval(max(LEAST_PAUSE_MS, PAUSE_PER_MS * watch.elapsed()))

    def _finish(self) -> None:
        self._timer.stop()
        assert self.active
        run, self.active = self.active, None
        self.changed.emit()
        try:
            faults = self._fight.result().faults
        except (LabError, Invalid, BadFile) as error:
            self.failed.emit(str(error))
            return
        lines = [f"Game {n} broke down and is left out: {why}" for n, why in faults.items()]
        if run.not_kept and run.done < run.wanted:
            lines.append(run.not_kept)
        if lines:
            self.failed.emit("\n".join(lines))
