"""The strip under the table: the timeline, and the buttons that move along it."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolBar, QToolTip, QWidget

from app.battle.player import SPEEDS
from app.battle.wording import clock
from app.watch.programme import STEPS
from app.watch.scrubber import Scrubber
from app.watch.transport import Transport
from app.window.layouts import column
from app.window.widgets import ComboBox, action, icon, label, tooltip


def choice(items: Sequence[str], tip: str) -> ComboBox:
    box = ComboBox()
    box.setToolTip(tooltip(tip))
    box.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    box.addItems(list(items))
    return box


class Controls(QWidget):
    """Its owner may add to the end of `bar`."""

    def __init__(self, transport: Transport) -> None:
        super().__init__()
        self._transport = transport
        self.scrubber = Scrubber(transport.programme)
        self.step = choice([f"By {name.lower()}" for name in STEPS], "How far a step goes")
        self.speed = choice([f"{speed:g}×" for speed in SPEEDS], "Speed ([ and ])")
        self._clock = label(role="hint")
        self._make_actions()
        self.bar = self._make_bar()
        column(self, self.scrubber, self.bar, spacing=0)

        self.speed.currentIndexChanged.connect(self._set_speed)
        self.speed.setCurrentIndex(SPEEDS.index(1))
        self.scrubber.scrubbed.connect(self._scrub)
        self.scrubber.picked.connect(lambda moment: transport.play_from(moment.start))
        transport.moved.connect(self.show_time)
        transport.changed.connect(self._show_state)
        self._show_state()

    def menu(self) -> QMenu:
        menu = QMenu("&Playback", self)
        menu.addActions([self.play, self.back, self.forward, self.start, self.end])
        menu.addAction(self.next_moment)
        menu.addSeparator()
        menu.addAction(action(self, "Faster", lambda: self._shift_speed(1), shortcut="]"))
        menu.addAction(action(self, "Slower", lambda: self._shift_speed(-1), shortcut="["))
        menu.addAction(self.director)
        return menu

    def show_time(self) -> None:
        transport = self._transport
        self.scrubber.programme = transport.programme
        self.scrubber.show_time(transport.seconds)
        whole = clock(transport.programme.performance.duration)
        self._clock.setText(f" {clock(transport.seconds)} / {whole} ")

    def _make_actions(self) -> None:
        go = self._transport
        self.start = action(self, "To the start", lambda: self._scrub(0), "skip-backward", "<")
        self.back = action(
            self, "Step back", lambda: go.step_back(self._step()), "step-backward", ","
        )
        self.play = action(self, "Play", go.toggle, "play", "Space", "Play or pause")
        self.forward = action(
            self, "Step on", lambda: go.step_on(self._step()), "step-forward", "."
        )
        self.end = action(
            self, "To the end", lambda: self._scrub(float("inf")), "skip-forward", ">"
        )
        self.next_moment = action(self, "Next key moment", self._next_key_moment, "rhombus", "N")
        self.director: QAction = action(
            self,
            "Director",
            lambda: go.direct(self.director.isChecked()),
            "video-outline",
            "C",
            "The camera follows the action, until you move it",
            checkable=True,
        )

    def _make_bar(self) -> QToolBar:
        bar = QToolBar(iconSize=QSize(20, 20))
        bar.addActions([self.start, self.back, self.play, self.forward, self.end])
        for widget in (self.step, self.speed, self._clock):
            bar.addWidget(widget)
        return bar

    def _step(self) -> str:
        return list(STEPS)[self.step.currentIndex()]

    def _scrub(self, seconds: float) -> None:
        self._transport.pause()
        self._transport.seek(seconds)

    def _set_speed(self, index: int) -> None:
        self._transport.player.speed = SPEEDS[index]

    def _shift_speed(self, by: int) -> None:
        self.speed.setCurrentIndex(min(max(self.speed.currentIndex() + by, 0), len(SPEEDS) - 1))

    def _next_key_moment(self) -> None:
        transport = self._transport
        later = (m for m in transport.programme.key_moments if m.start > transport.player.moment)
        if moment := next(later, None):
            transport.play_from(moment.start)
        else:
            # At the playhead, since the status line has the seed and the recording to tell.
            at = self.scrubber.mapToGlobal(QPoint(round(self.scrubber.x_of(transport.seconds)), 0))
            QToolTip.showText(at, f"No later key moment{' yet' * transport.expects_more}")

    def _show_state(self) -> None:
        playing = self._transport.playing
        self.play.setText("Pause" if playing else "Play")
        self.play.setIcon(icon("pause" if playing else "play"))
        self.director.setChecked(self._transport.directed)
