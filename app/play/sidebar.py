"""Right of the table: the odds of what is being aimed, the latest dice, and the log."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSplitter, QVBoxLayout, QWidget

from app.battle.commentary import Line, joined
from app.battle.dice_tray import DiceTray
from app.battle.log import BattleLog
from app.battle.player import SPEEDS
from app.play.match import Match
from app.play.odds_panel import OddsPanel
from app.window.mode import settings
from app.window.table_view import TableView
from app.window.widgets import ComboBox, label, tooltip

USUAL_SPEED, INSTANT = 1.0, 0.0


class Sidebar(QSplitter):
    def __init__(self, view: TableView, match: Match) -> None:
        super().__init__(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._match = match
        self.odds, self.dice, self.log = OddsPanel(), DiceTray(), BattleLog(view)
        self.speed = ComboBox()
        self.speed.setToolTip(tooltip("How fast events are shown"))
        self.speed.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for speed in SPEEDS[1:-1]:
            self.speed.addItem(f"Speed {speed:g}×", speed)
        self.speed.addItem("No animation", INSTANT)
        self.speed.currentIndexChanged.connect(self._take_speed)
        kept = self.speed.findData(settings().value("play/speed", USUAL_SPEED, float))
        self.speed.setCurrentIndex(kept if kept >= 0 else self.speed.findData(USUAL_SPEED))
        self._take_speed()

        head = QHBoxLayout()
        head.addWidget(label("Dice and log", "heading"), stretch=1)
        head.addWidget(self.speed)
        column = QVBoxLayout(lower := QWidget())
        column.setSpacing(3)
        column.setContentsMargins(4, 0, 4, 4)
        column.addLayout(head)
        column.addWidget(self.dice)
        column.addWidget(self.log, stretch=1)
        self.addWidget(self.odds)
        self.addWidget(lower)
        self.setStretchFactor(1, 1)
        match.told.connect(self._tell)
        match.retold.connect(self._retell)
        self.log.chosen.connect(lambda line: self.dice.show_dice(line.dice))

    def _take_speed(self) -> None:
        speed = self.speed.currentData()
        self._match.instant, self._match.player.speed = not speed, speed or SPEEDS[-1]
        settings().setValue("play/speed", speed)

    def _tell(self, lines: list[Line]) -> None:
        told = self.log.lines
        self.log.show_lines([*told[:-1], *joined([*told[-1:], *lines])])
        if rolled := [line.dice for line in lines if line.dice]:
            self.dice.show_dice(rolled[-1])

    def _retell(self, lines: list[Line]) -> None:
        self.log.keep(0)
        self.dice.show_dice(())
        self._tell(lines)
