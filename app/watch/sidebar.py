"""Beside the table: the score, and the commentary, a unit's card or the battle's figures."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from app.battle.dice_tray import DiceTray
from app.battle.log import BattleLog
from app.battle.scoreboard import Scoreboard
from app.battle.unit_card import UnitCard
from app.watch.figures_panel import FiguresPanel
from app.watch.programme import Programme
from app.window.table_view import TableView
from app.window.widgets import button, scrolling
from engine.board import Board

# The log holds between one and two of these, so that a long battle seeks as fast as a short one.
PAGE = 150


class Sidebar(QWidget):
    def __init__(self, view: TableView) -> None:
        super().__init__(minimumWidth=324)
        self.scoreboard, self.dice, self.log = Scoreboard(view.board), DiceTray(), BattleLog(view)
        self.card, self.figures, self.reasons = UnitCard(), FiguresPanel(), BattleLog(view)
        self.story = QWidget()
        story = QVBoxLayout(self.story)
        story.setSpacing(3)
        story.setContentsMargins(0, 3, 0, 0)
        story.addWidget(self.log)
        story.addWidget(self.dice)
        self.unit = scrolling(self.card)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.addTab(self.story, "Commentary")
        self.tabs.addTab(self.reasons, "Reasons")
        self.tabs.addTab(self.unit, "Unit")
        self.tabs.addTab(self.figures, "Figures")
        self._column = column = QVBoxLayout(self)
        column.setSpacing(0)
        column.setContentsMargins(0, 0, 4, 4)
        column.addWidget(self.scoreboard)
        column.addWidget(self.tabs)

    def offer(self, choice: QAction) -> None:
        """As a button at the foot."""
        offered = button(choice.text(), choice.trigger)
        offered.setIcon(choice.icon())
        offered.setToolTip(choice.toolTip())
        offered.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        choice.enabledChanged.connect(offered.setEnabled)
        self._column.addWidget(offered)

    def show_moment(self, programme: Programme, moment: int, board: Board[Any]) -> None:
        self.scoreboard.show_board(board)
        self.dice.show_dice(programme.dice(moment))
        self.tabs.setTabVisible(self.tabs.indexOf(self.reasons), bool(programme.reasons))
        for log, lines, told in (
            (self.log, programme.lines, programme.lines_told(moment)),
            (self.reasons, programme.reasons, programme.reasons_told(moment)),
        ):
            log.show_lines(lines[max(told // PAGE - 1, 0) * PAGE : told])
