"""The timeline: each side's turns as bands, the key moments as diamonds, and the playhead."""

from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QToolTip, QWidget

from app.battle.scoreboard import paint_emblem
from app.battle.wording import clock
from app.watch.key_moments import KeyMoment
from app.watch.programme import Programme, Span
from app.window.style import ACCENT, BACKGROUND, INK, PANEL, RAISED
from app.window.widgets import tooltip

INSET, BAND_TOP, BAND_HEIGHT, DIAMOND = 10, 18, 22, 6  # pixels
DIAMOND_Y, STRIP = 9, 5


def _turn_name(turn: int, room: QRectF) -> str:
    return f"Turn {turn}" if room.width() > 52 else str(turn)


class Scrubber(QWidget):
    scrubbed = Signal(float)  # seconds
    picked = Signal(KeyMoment)

    def __init__(self, programme: Programme) -> None:
        super().__init__(mouseTracking=True, accessibleName="Timeline")
        self.programme = programme
        self.seconds = 0.0
        self.revealed = float("inf")  # key moments later than this would spoil a live battle
        self._dragging = False
        self.setFixedHeight(BAND_TOP + BAND_HEIGHT + 5)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_time(self, seconds: float) -> None:
        self.seconds, self.revealed = seconds, max(self.revealed, seconds)
        self.update()

    def x_of(self, seconds: float) -> float:
        share = seconds / (self.programme.performance.duration or 1)
        return INSET + share * (self.width() - 2 * INSET)

    def marks(self) -> list[tuple[KeyMoment, QPointF]]:
        when = self.programme.performance.seconds_at
        return [
            (moment, QPointF(self.x_of(when(moment.start)), DIAMOND_Y))
            for moment in self.programme.key_moments
            if when(moment.end) <= self.revealed
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            track = QRectF(INSET, BAND_TOP, self.width() - 2 * INSET, BAND_HEIGHT)
            painter.fillRect(track, QColor(RAISED))
            shared = self.programme.replay.board.rules.shares_turns
            for turn, spans in groupby(self.programme.spans, lambda span: span.turn):
                if turn and shared:
                    self._paint_shared_turn(painter, list(spans))
                else:
                    for span in spans:
                        self._paint_span(painter, span)
            x, veil = self.x_of(self.seconds), QColor(PANEL)
            veil.setAlpha(130)
            track.setLeft(x)
            painter.fillRect(track, veil)
            painter.setPen(QPen(QColor(BACKGROUND), 1))
            painter.setBrush(QColor(ACCENT))
            corners = [QPointF(*c) * DIAMOND for c in ((0, -1), (1, 0), (0, 1), (-1, 0))]
            for _, centre in self.marks():
                painter.drawPolygon(QPolygonF(corners).translated(centre))
            painter.setBrush(QColor(INK))
            painter.drawRoundedRect(QRectF(x - 3, BAND_TOP - 4, 6, BAND_HEIGHT + 8), 3, 3)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if moment := self._mark_near(event.position()):
            self.picked.emit(moment)
        else:
            self._dragging = True
            self.scrubbed.emit(self._seconds_under(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self.scrubbed.emit(self._seconds_under(event.position()))
        text = tooltip(self._describe(event.position()))
        QToolTip.showText(event.globalPosition().toPoint(), text, self)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragging = False

    def _paint_span(self, painter: QPainter, span: Span) -> None:
        left, right = self.x_of(span.start), self.x_of(span.end)
        band = QRectF(left, BAND_TOP, max(right - left - 1, 1), BAND_HEIGHT)
        words, name = band.adjusted(5, 0, -2, 0), "Set-up"
        painter.setPen(QColor(INK))
        if span.turn:
            scheme = self.programme.replay.board.scenario.scheme(span.side)
            painter.fillRect(band, QColor(scheme.primary))
            if band.width() > 36:
                paint_emblem(painter, scheme, QRectF(left + 4, BAND_TOP + 4, 14, 14))
                words.setLeft(left + 23)
            painter.setPen(QColor(scheme.marking))
            name = _turn_name(span.turn, words)
        self._write(painter, words, name)

    def _paint_shared_turn(self, painter: QPainter, spans: list[Span]) -> None:
        """One band, with a strip along its foot in the colour of whichever side is acting."""
        scheme, end = self.programme.replay.board.scenario.scheme, self.x_of(spans[-1].end)
        for span in spans:
            left, top = self.x_of(span.start), BAND_TOP + BAND_HEIGHT - STRIP
            strip = QRectF(left, top, self.x_of(span.end) - left, STRIP)
            painter.fillRect(strip, QColor(scheme(span.side).primary))
        left = self.x_of(spans[0].start)
        painter.fillRect(QRectF(left - 1, BAND_TOP, 2, BAND_HEIGHT), QColor(BACKGROUND))
        words = QRectF(left + 5, BAND_TOP, end - left - 7, BAND_HEIGHT - STRIP)
        painter.setPen(QColor(INK))
        self._write(painter, words, _turn_name(spans[0].turn, words))

    def _write(self, painter: QPainter, words: QRectF, name: str) -> None:
        if self.fontMetrics().horizontalAdvance(name) <= words.width():
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, name)

    def _seconds_under(self, point: QPointF) -> float:
        share = (point.x() - INSET) / (self.width() - 2 * INSET)
        return min(max(share, 0), 1) * self.programme.performance.duration

    def _mark_near(self, point: QPointF) -> KeyMoment | None:
        gaps = {moment: (centre - point).manhattanLength() for moment, centre in self.marks()}
        near = [moment for moment in gaps if gaps[moment] <= DIAMOND + 3]
        return min(near, key=gaps.__getitem__, default=None)

    def _describe(self, point: QPointF) -> str:
        if moment := self._mark_near(point):
            return f"Turn {moment.turn}: {moment.title}"
        seconds = self._seconds_under(point)
        scene = self.programme.performance.scene_at(seconds)
        if not scene or not (state := scene.state).turn:
            return f"{clock(seconds)}  Set-up"
        return f"{clock(seconds)}  Turn {state.turn}, {state.sides[state.active]}: {state.phase}"
