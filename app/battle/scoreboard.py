"""Whose turn it is, the score, and what the mission counts."""

from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QWidget

from app.battle.progress import counts, keeps_score, sources_of_points
from app.battle.wording import sentence, verdict
from app.window.style import MUTED
from app.window.widgets import ShortenedLabel, label, tooltip
from engine.board import Board
from models.miniatures import Scheme
from models.miniatures.parts import EMBLEMS

OVERSIZE = 3


def paint_emblem(painter: QPainter, scheme: Scheme, box: QRectF) -> None:
    """A side's emblem on its colour."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(MUTED), box.width() / 20))
    painter.setBrush(QColor(scheme.primary))
    painter.drawRoundedRect(box, box.width() / 5, box.width() / 5)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(scheme.marking))
    outline = [QPointF(x, -y) * box.width() * 0.34 for x, y in EMBLEMS[scheme.emblem]]
    painter.drawPolygon(QPolygonF(outline).translated(box.center()))


def emblem(scheme: Scheme, size: int = 18) -> QPixmap:
    picture = QPixmap(size * OVERSIZE, size * OVERSIZE)
    picture.setDevicePixelRatio(OVERSIZE)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_emblem(painter, scheme, QRectF(0.5, 0.5, size - 1, size - 1))
    return picture


class Score(QLabel):
    """Pointing at it lists where the points come from, which is worked out only then."""

    def __init__(self, board: Board[Any], side: int) -> None:
        super().__init__()
        self.setProperty("role", "heading")
        self.board, self._side = board, side

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(tooltip(sources_of_points(self.board, self._side)))
        return super().event(event)


class Scoreboard(QWidget):
    def __init__(self, board: Board[Any]) -> None:
        super().__init__()
        self._turn, self._phase = label(role="heading", wrap=True), label(role="hint")
        self._rows: list[tuple[QLabel, QLabel, Score, QLabel]] = []
        grid = QGridLayout(self)
        grid.setVerticalSpacing(3)
        grid.setContentsMargins(8, 6, 8, 6)
        grid.setColumnStretch(1, 1)
        head = QHBoxLayout()
        head.addWidget(self._turn, stretch=1)
        head.addWidget(self._phase)
        grid.addLayout(head, 0, 0, 1, 4)
        for side in range(len(board.state.sides)):
            name, left, score = ShortenedLabel(), label(role="hint"), Score(board, side)
            row, progress = 2 * side + 1, label(role="hint", wrap=True)
            grid.addWidget(QLabel(pixmap=emblem(board.scenario.scheme(side))), row, 0)
            grid.addWidget(name, row, 1)
            grid.addWidget(left, row, 2, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(score, row, 3, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(progress, row + 1, 1, 1, 3)
            self._rows.append((name, left, score, progress))
        self.show_board(board)

    def show_board(self, board: Board[Any]) -> None:
        state = board.state
        turn = f"Turn {state.turn} of {board.scenario.turns}" if state.turn else "Before the battle"
        self._turn.setText(verdict(state) if state.over else turn)
        self._phase.setText("" if state.over else sentence(state.phase))
        for side, (name, left, score, progress) in enumerate(self._rows):
            acting = bool(state.turn) and side == state.active and not state.over
            name.setText("▶ " * acting + state.sides[side])
            own = [m.wounds > 0 for m in state.models.values() if state.units[m.unit].side == side]
            left.setText(f"{sum(own)} of {len(own)} left" * bool(own))
            score.board = board
            score.setText(f"{state.score[side]} VP")
            score.setVisible(keeps_score(board))
            progress.setText(counts(board, side))
            progress.setVisible(bool(progress.text()))
