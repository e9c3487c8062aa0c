"""Pages of a PDF, and the few strokes that maps are drawn with. A dot is 1/96 inch."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, Self

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QPageLayout,
    QPageSize,
    QPainter,
    QPainterPath,
    QPalette,
    QPdfWriter,
    QPen,
    QPolygonF,
    QTextDocument,
)
from PySide6.QtWidgets import QApplication

Paper = Literal["a4", "letter"]
Dot = tuple[float, float]

DOTS_PER_INCH = 96
MARGIN, FOOTER, HEADER = 36, 16, 42
INK, FAINT, WHITE = "#1c1c1c", "#6b6b6b", "#ffffff"
FONTS = ["Segoe UI", "Helvetica Neue", "Liberation Sans", "DejaVu Sans"]
_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def _font(size: int, bold: bool = False) -> QFont:
    font = QFont(FONTS)
    font.setPixelSize(size)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@dataclass(frozen=True)
class Sheet:
    """The free part of a page."""

    painter: QPainter
    room: QRectF

    def width_of(self, text: str, size: int, bold: bool = False) -> float:
        return QFontMetricsF(_font(size, bold), self.painter.device()).horizontalAdvance(text)

    def write(
        self,
        at: Dot,
        text: str,
        size: int = 10,
        colour: str = INK,
        *,
        bold: bool = False,
        anchor: float = 0.5,
        widest: float = 300,
    ) -> None:
        """One line, centred on `at` in height. `anchor` is 0 for its left end, 1 for its right."""
        metrics = QFontMetricsF(font := _font(size, bold), self.painter.device())
        text = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, widest)
        self.painter.setFont(font)
        self.painter.setPen(QColor(colour))
        left = at[0] - anchor * metrics.horizontalAdvance(text)
        self.painter.drawText(QPointF(left, at[1] + metrics.capHeight() / 2), text)

    def shape(
        self,
        rings: Iterable[Iterable[Sequence[float]]],
        fill: str | QBrush | None = None,
        edge: str | None = INK,
        weight: float = 0.7,
        *,
        dashed: bool = False,
    ) -> None:
        """Closed outlines. One inside another is a hole."""
        path = QPainterPath()
        for ring in rings:
            path.addPolygon(QPolygonF([QPointF(x, y) for x, y in ring]))
            path.closeSubpath()
        self._use(fill, edge, weight, dashed)
        self.painter.drawPath(path)

    def box(self, at: Dot, size: Dot, fill: str | QBrush | None, edge: str | None = INK) -> None:
        self._use(fill, edge, 0.7)
        self.painter.drawRect(QRectF(at[0] - size[0] / 2, at[1] - size[1] / 2, *size))

    def disc(self, at: Dot, radius: float, fill: str | None, *, dashed: bool = False) -> None:
        self._use(fill, INK, 0.7, dashed)
        self.painter.drawEllipse(QPointF(*at), radius, radius)

    def lines(self, ends: Iterable[Sequence[Sequence[float]]], colour: str, weight: float) -> None:
        path = QPainterPath()
        for start, end in ends:
            path.moveTo(*start)
            path.lineTo(*end)
        self._use(None, colour, weight)
        self.painter.drawPath(path)

    def _use(
        self, fill: str | QBrush | None, edge: str | None, weight: float, dashed: bool = False
    ) -> None:
        pen = QPen(QColor(edge), weight) if edge else QPen(Qt.PenStyle.NoPen)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        if dashed:
            pen.setStyle(Qt.PenStyle.DashLine)
        self.painter.setPen(pen)
        self.painter.setBrush(QBrush(QColor(fill)) if isinstance(fill, str) else fill or QBrush())


class Booklet:
    def __init__(self, title: str, paper: Paper) -> None:
        if not QApplication.instance():  # which fonts need. Only Linux can be without a display.
            QApplication(["Highground", *["-platform", "offscreen"] * (sys.platform == "linux")])
        self._title, self._pages = title, 0
        self._file, self._painter = QBuffer(), QPainter()
        self._file.open(QBuffer.OpenModeFlag.WriteOnly)
        self._pdf = QPdfWriter(self._file)
        self._pdf.setTitle(title)
        self._pdf.setCreator("Highground")
        self._pdf.setResolution(DOTS_PER_INCH)
        self._pdf.setPageSize(QPageSize(_SIZES[paper]))
        self._pdf.setPageMargins(QMarginsF())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._painter.end()

    def content(self) -> bytes:
        return bytes(self._file.data().data())

    def map_page(self, about: str, wide: bool) -> Sheet:
        sheet = self._page(wide)
        left, top, widest = sheet.room.left(), sheet.room.top(), sheet.room.width()
        sheet.write((left, top + 8), self._title, 22, bold=True, anchor=0, widest=widest)
        sheet.write((left, top + 31), about, 11, FAINT, anchor=0, widest=widest)
        return Sheet(self._painter, sheet.room.adjusted(0, HEADER, 0, 0))

    def flow(self, html: str) -> None:
        """Over as many new pages as it needs."""
        room, document = self._page(wide=False).room, QTextDocument()
        document.documentLayout().setPaintDevice(self._pdf)
        document.setUseDesignMetrics(True)
        document.setDefaultFont(_font(11))
        document.setDocumentMargin(0)
        document.setHtml(html)
        document.setPageSize(QSizeF(room.size()))
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette = QPalette(QColor(WHITE))  # and not the window's, which is dark
        for page in range(document.pageCount()):
            if page:
                self._page(wide=False)
            context.clip = part = QRectF(QPointF(0, page * room.height()), room.size())
            self._painter.save()
            self._painter.translate(room.topLeft() - part.topLeft())
            self._painter.setClipRect(part)
            document.documentLayout().draw(self._painter, context)
            self._painter.restore()

    def _page(self, wide: bool) -> Sheet:
        ways = QPageLayout.Orientation
        self._pdf.setPageOrientation(ways.Landscape if wide else ways.Portrait)
        if self._pages:
            self._pdf.newPage()
        else:
            self._painter.begin(self._pdf)
        self._pages += 1
        page = QRectF(self._pdf.pageLayout().fullRectPixels(DOTS_PER_INCH))
        sheet = Sheet(self._painter, page.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN - FOOTER))
        foot = page.bottom() - MARGIN
        sheet.write((MARGIN, foot), self._title, 9, FAINT, anchor=0, widest=500)
        sheet.write((sheet.room.right(), foot), f"Page {self._pages}", 9, FAINT, anchor=1)
        return sheet
