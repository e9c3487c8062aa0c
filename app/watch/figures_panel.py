"""The battle so far in figures: charts, luck, and what each unit did."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from app.battle.scoreboard import emblem
from app.report.charts import DARK, HEIGHT, WIDTH, charts
from app.report.figures import luck_in_words, unit_records
from app.window.widgets import label
from engine.analysis import Analysis

CHART_WIDTH = 288  # pixels


class FiguresPanel(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_analysis(self, analysis: Analysis) -> None:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setSpacing(4)
        for title, svg in charts(analysis, DARK).items():
            chart = QSvgWidget()
            chart.load(QByteArray(svg.encode()))
            chart.setFixedSize(CHART_WIDTH, CHART_WIDTH * HEIGHT // WIDTH)
            column.addWidget(label(title, "heading"))
            column.addWidget(chart)
        column.addWidget(label("Luck", "heading"))
        for side in range(len(analysis.state.sides)):
            column.addWidget(label(luck_in_words(analysis, side), wrap=True))
        column.addSpacing(6)
        column.addLayout(_units(analysis))
        column.addStretch()
        scrolled = self.verticalScrollBar().value()
        self.setWidget(page)
        self.verticalScrollBar().setValue(scrolled)


def _units(analysis: Analysis) -> QGridLayout:
    grid, right = QGridLayout(), Qt.AlignmentFlag.AlignRight
    grid.setHorizontalSpacing(8)
    grid.setVerticalSpacing(3)
    grid.setColumnStretch(1, 1)
    grid.addWidget(label("Units", "heading"), 0, 0, 1, 2)
    for column, heading in enumerate(("Left", "Kills", "Moved"), 2):
        grid.addWidget(label(heading, "hint"), 0, column, right)
    for row, record in enumerate(unit_records(analysis), 1):
        scheme = analysis.board.scenario.scheme(record.unit.side)
        name = label(record.unit.name)
        name.setMinimumWidth(1)  # a long name is clipped, and widens nothing
        grid.addWidget(QLabel(pixmap=emblem(scheme, 14)), row, 0)
        grid.addWidget(name, row, 1)
        left = f"{record.left}/{len(record.unit.models)}"
        figures = (left, str(record.deeds.kills), record.moved)
        for column, figure in enumerate(figures, 2):
            grid.addWidget(label(figure), row, column, right)
    return grid
