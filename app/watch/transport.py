"""Playing, pausing, stepping and seeking, with the director following along."""

from PySide6.QtCore import QObject, QTimer, Signal

from app.battle.player import Player
from app.watch.director import Director
from app.watch.programme import Programme
from app.window.table_view import TableView

HEED_MS = 200


class Transport(QObject):
    moved = Signal()  # the playhead
    changed = Signal()  # `playing` or `directed`
    ended = Signal()  # it has played to the end

    def __init__(self, view: TableView, programme: Programme) -> None:
        super().__init__(view)
        self.programme = programme
        self.player = Player(view)
        self.playing = False  # true too while it waits for a live battle to go on
        self.directed = True
        self.expects_more = False
        self._view, self._director = view, Director(view.stage)
        self._stepping = False
        self.player.ticked.connect(self._ticked)
        self.player.finished.connect(self._finished)
        self.player.load(programme.performance)
        # The camera can be taken while it is paused too, when nothing ticks.
        heeding = QTimer(self, interval=HEED_MS)
        heeding.timeout.connect(self.heed_the_viewer)
        heeding.start()

    @property
    def seconds(self) -> float:
        return self.player.seconds

    def switch_to(self, programme: Programme) -> None:
        """Another view of the same battle, at the same moment."""
        self.programme, moment = programme, self.player.moment
        self.player.load(programme.performance, programme.performance.seconds_at(moment))
        self.moved.emit()

    def play(self, until: float | None = None) -> None:
        """From the start again, if it is at the end."""
        if self.seconds >= self.programme.performance.duration and not self.expects_more:
            self.seek(0)
        self.playing, self._stepping = True, until is not None
        self.player.resume(until)
        self.changed.emit()

    def pause(self) -> None:
        self.playing = self._stepping = False
        self.player.pause()
        self.changed.emit()

    def toggle(self) -> None:
        (self.pause if self.playing else self.play)()

    def carry_on(self) -> None:
        """The programme has grown, or will grow no more."""
        if self.playing and not self.player.playing:
            self.player.resume()

    def seek(self, seconds: float) -> None:
        if self._stepping:
            self.pause()
        self.player.seek(seconds)
        if self._is_directing() and not self.playing:
            self._director.stand_back(self._view.board)
        self.moved.emit()

    def play_from(self, moment: int) -> None:
        performance = self.programme.performance
        scene = performance.scene_after(seconds := performance.seconds_at(moment))
        self.player.seek(min(scene.start, seconds) if scene else seconds)
        self.play()

    def step_on(self, step: str) -> None:
        """An action is played through. A phase or a turn is jumped."""
        if self._stepping:
            self.player.skip()
        stop = self.programme.stop_after(self.seconds, step)
        if step == "Action" and stop > self.seconds:
            self.play(stop)
        else:
            self.pause()
            self.seek(stop)

    def step_back(self, step: str) -> None:
        self.pause()
        self.seek(self.programme.stop_before(self.seconds, step))

    def direct(self, directed: bool) -> None:
        self.directed = directed
        self._director.resume()
        if directed and not self.playing:
            self._director.stand_back(self._view.board)
        self.changed.emit()

    def heed_the_viewer(self) -> None:
        """The director gives way as soon as anyone else moves the camera."""
        if self.directed and self._director.overruled:
            self.direct(False)

    def _is_directing(self) -> bool:
        self.heed_the_viewer()
        return self.directed

    def _ticked(self, passed: float) -> None:
        if self._is_directing():
            performance, player = self.programme.performance, self.player
            self._director.follow(performance, player.seconds, passed, player.speed)
        self.moved.emit()

    def _finished(self) -> None:
        at_end = self.seconds >= self.programme.performance.duration
        if self._stepping or not self.expects_more:
            self.pause()
            if at_end and not self.expects_more:
                self.seek(self.seconds)
                self.ended.emit()
