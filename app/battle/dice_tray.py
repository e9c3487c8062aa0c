"""The latest dice, each with what it needed."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.battle.rolls import Handful, misses
from app.battle.wording import sentence
from app.window.style import BACKGROUND, DIM, INK, MUTED

DIE_SIZES = (20, 16, 12, 9)  # pixels: the largest at which they all fit is used
MARGIN = 8
_DIAGONAL, _CORNERS = [(-1, 1), (1, -1)], [(-1, 1), (1, -1), (-1, -1), (1, 1)]
PIPS = {
    1: [(0, 0)],
    2: _DIAGONAL,
    3: [*_DIAGONAL, (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}

Die = tuple[int, int, bool]  # its face, its sides, and whether it failed
Token = str | Die


class DiceTray(QWidget):
    """A die that failed is dark and hollow; the rest are solid."""

    def __init__(self) -> None:
        super().__init__()
        self.dice: Sequence[Handful] = ()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(260, 4 * (DIE_SIZES[0] + 4) + 2 * MARGIN)

    def show_dice(self, dice: Sequence[Handful]) -> None:
        if dice != self.dice:
            self.dice = dice
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(BACKGROUND))
            if not self.dice:
                painter.setPen(QColor(DIM))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "No dice rolled")
                return
            for size in DIE_SIZES:
                laid = list(self._lay_out(size))
                if (overflow := laid[-1][1].bottom() - self.height() + 2) <= 0:
                    break
            painter.translate(0, -max(overflow, 0))  # the latest stay in view
            for token, box in laid:
                if isinstance(token, str):
                    painter.setFont(self.font())
                    painter.setPen(QColor(MUTED))
                    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, token)
                else:
                    _paint_die(painter, box, *token)

    def _lay_out(self, size: int) -> Iterator[tuple[Token, QRectF]]:
        metrics = self.fontMetrics()
        row, y = max(size + 4, metrics.height()), MARGIN
        for handful in self.dice:
            x = MARGIN
            for token, gap in _tokens(handful):
                width = metrics.horizontalAdvance(token) + 2 if isinstance(token, str) else size
                if x + gap + width > self.width() - MARGIN and x > MARGIN:
                    x, y = MARGIN * 2, y + row
                height = row if isinstance(token, str) else size
                yield token, QRectF(x + gap, y + (row - height) / 2, width, height)
                x += gap + width
            y += row


def _tokens(handful: Handful) -> Iterator[tuple[Token, int]]:
    """Words and dice, each with the gap before it."""
    for index, word in enumerate(sentence(handful.purpose).split()):
        yield word, 2 if index else 0
    for need, rolls in groupby(handful.rolls, lambda roll: roll.need):
        if need:
            yield need, 7
        for roll in rolls:
            for index, (face, missed) in enumerate(zip(roll.faces, misses(roll), strict=True)):
                apart = not index and len(roll.faces) > 1
                yield (face, roll.sides, missed), 7 if apart else 2


def _paint_die(painter: QPainter, box: QRectF, face: int, sides: int, failed: bool) -> None:
    ink, size = QColor(MUTED if failed else BACKGROUND), box.width()
    painter.setPen(QPen(QColor(DIM if failed else INK), 1))
    painter.setBrush(QColor(BACKGROUND if failed else INK))
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), size / 5, size / 5)
    if sides == 6 and face in PIPS:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        for pip in PIPS[face]:
            painter.drawEllipse(box.center() + QPointF(*pip) * size / 4, size / 11, size / 11)
    else:
        font = painter.font()
        font.setPixelSize(round(size * 0.65))
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(face))
