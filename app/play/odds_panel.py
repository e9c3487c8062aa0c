"""Shows a prospect. It is painted whole, so that following the mouse lays out no widgets."""

import math
from itertools import pairwise

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.play.prospects import Prospect
from app.window.style import ACCENT, DIM, INK, MUTED, TROUBLE
from app.window.widgets import tooltip
from engine.odds import Chances, percent

MARGIN, BAR_HEIGHT, BAR_WIDTH, MOST_BARS = 8, 26, 40, 8
WORTH_A_BAR, LINE_GAP = 0.005, 3
MORE = "Drag the divider down for more…"
NOTHING_AIMED = "What a move or an attack would lead to is shown here as you aim it."
Flag = Qt.AlignmentFlag


class OddsPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.prospect = Prospect()
        self.legend = ""  # which shows while nothing is aimed
        self.setMinimumHeight(120)

    def sizeHint(self) -> QSize:
        return QSize(270, 290)

    def show_prospect(self, prospect: Prospect) -> None:
        if prospect != self.prospect:
            self.prospect = prospect
            self.setToolTip(tooltip("\n".join([*prospect.warnings, *prospect.notes])))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            room = QRectF(self.rect()).adjusted(MARGIN, MARGIN, -MARGIN, 0)
            paint_prospect(painter, room, self.prospect)
            if not self.prospect.title:
                paint_text(painter, room, NOTHING_AIMED, DIM)
                paint_text(painter, room, self.legend, MUTED)
            if room.top() > self.height() + LINE_GAP:
                self._paint_more(painter)

    def _paint_more(self, painter: QPainter) -> None:
        foot = QRectF(self.rect())
        foot.setTop(foot.bottom() - painter.fontMetrics().height() - LINE_GAP)
        painter.fillRect(foot, self.palette().window())
        paint_text(painter, foot.adjusted(MARGIN, 0, 0, 0), MORE, ACCENT)


def paint_prospect(painter: QPainter, room: QRectF, prospect: Prospect) -> None:
    """From the top of `room`, which is moved down past it."""
    paint_text(painter, room, prospect.title, INK, bold=True)
    for warning in prospect.warnings:
        paint_text(painter, room, f"! {warning}", TROUBLE, bold=True)
    for caption, chances in prospect.charts.items():
        paint_text(painter, room, caption, INK)
        _paint_chart(painter, room, chances)
    for note in prospect.notes:
        paint_text(painter, room, note, MUTED)


def paint_text(painter: QPainter, room: QRectF, text: str, ink: str, *, bold: bool = False) -> None:
    if text:
        font = painter.font()
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        painter.setFont(font)
        painter.setPen(QColor(ink))
        box = QRectF(room.left(), room.top(), room.width(), 10_000)
        used = painter.drawText(box, Flag.AlignTop | Qt.TextFlag.TextWordWrap, text)
        room.setTop(room.top() + used.height() + LINE_GAP)


def bars(chances: Chances) -> dict[str, float]:
    """By caption. Unlikely counts go in the end bars, and a wide spread is shown in bands."""
    counts = range(len(chances))
    first = min(count for count in counts if sum(chances[: count + 1]) >= WORTH_A_BAR)
    last = max(count for count in counts if sum(chances[count:]) >= WORTH_A_BAR)
    first = first if last >= MOST_BARS else 0
    band = math.ceil((last - first + 1) / MOST_BARS)
    edges = [0, *range(first + band, last + 1, band), len(chances)]

    def caption(low: int, end: int) -> str:
        if not any(chances[low + 1 : end]) or not last:
            return str(low)
        return f"{low}+" if end == len(chances) else f"{low}–{end - 1}"

    return {caption(low, end): sum(chances[low:end]) for low, end in pairwise(edges)}


def _paint_chart(painter: QPainter, room: QRectF, chances: Chances) -> None:
    columns, font = bars(chances), painter.font()
    small = QFont(font)
    small.setPointSizeF(font.pointSizeF() * 0.85)
    painter.setFont(small)
    line, width = painter.fontMetrics().height(), min(room.width() / len(columns), BAR_WIDTH)
    floor, tallest = room.top() + line + BAR_HEIGHT, max(columns.values())
    for index, (caption, chance) in enumerate(columns.items()):
        left, height = room.left() + index * width, max(chance / tallest * BAR_HEIGHT, 1)
        painter.fillRect(QRectF(left + 2, floor - height, width - 4, height), QColor(ACCENT))
        painter.setPen(QColor(MUTED))
        above = QRectF(left - 4, floor - height - line, width + 8, line)
        painter.drawText(above, Flag.AlignCenter, percent(chance))
        painter.setPen(QColor(INK))
        painter.drawText(QRectF(left, floor, width, line), Flag.AlignCenter, caption)
    painter.setFont(font)
    room.setTop(floor + line + 4)
