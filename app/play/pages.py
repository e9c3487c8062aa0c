"""The pages before, between and after the players' decisions."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from app.battle.progress import counts, earnings, keeps_score
from app.battle.scoreboard import Score, emblem
from app.battle.viewpoint import units_in_order
from app.battle.wording import fate, verdict
from app.window.widgets import button, label, scrolling
from engine.board import Board
from engine.campaign import sequel_of
from engine.mission.objectives import standings

CENTRE = Qt.AlignmentFlag.AlignCenter


class Notice(QFrame):
    """A message above the table, which stays until it is dismissed."""

    def __init__(self) -> None:
        super().__init__()
        self.hide()
        self.setProperty("role", "card")
        self.text = label(wrap=True)
        row = QHBoxLayout(self)
        row.addWidget(self.text, stretch=1)
        row.addWidget(button("Dismiss", self.hide))

    def post(self, text: str) -> None:
        earlier = [] if self.isHidden() else self.text.text().split("\n\n")[-2:]
        self.text.setText("\n\n".join(dict.fromkeys([*earlier, text])))
        self.show()


class Curtain(QWidget):
    """Hides everything while the screen changes hands."""

    lifted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.title = label(role="title")
        self.ready = button("I am ready", self.lifted.emit, primary=True)
        layout = QVBoxLayout(self)
        layout.setSpacing(14)
        layout.addStretch()
        layout.addWidget(self.title, alignment=CENTRE)
        layout.addWidget(label("The other player should look away.", "hint"), alignment=CENTRE)
        layout.addWidget(self.ready, alignment=CENTRE)
        layout.addStretch()

    def call(self, side: str) -> None:
        self.title.setText(f"Hand over to {side}")
        self.setFocus()  # not on the button, which a Space meant as "skip" would press


def result_page(board: Board[Any], choices: Mapping[str, Callable[[], object]]) -> QWidget:
    """The verdict, and what became of each objective and unit. The first choice is the usual."""
    state, page = board.state, QWidget()
    column = QVBoxLayout(page)
    column.setSpacing(8)
    column.addWidget(label(verdict(state), "title", wrap=True))
    column.addWidget(label(f"{board.scenario.name}, after turn {state.turn}", "hint", wrap=True))
    column.addWidget(label(state.ending, wrap=True))
    if (sequel := sequel_of(board)) and sequel.text:
        column.addWidget(label(sequel.text.strip(), wrap=True))
    for index, (text, chosen) in enumerate(choices.items()):
        column.addWidget(button(text, chosen, primary=not index))
    for each in standings(board):
        column.addWidget(label(fate(each), wrap=True))
    for side, name in enumerate(state.sides):
        head, grid = QHBoxLayout(), QGridLayout()
        grid.setVerticalSpacing(2)
        head.addWidget(QLabel(pixmap=emblem(board.scenario.scheme(side))))
        head.addWidget(label(name, "heading", wrap=True), stretch=1)
        if keeps_score(board):
            head.addWidget(score := Score(board, side))
            score.setText(f"{state.score[side]} VP")
        grid.setColumnStretch(0, 1)
        for row, unit in enumerate(
            u for u in units_in_order(board).values() if u.side == side and u.models
        ):
            grid.addWidget(label(unit.name, wrap=True), row, 0)
            grid.addWidget(
                label(_fate(board, unit.id), "hint"), row, 1, Qt.AlignmentFlag.AlignRight
            )
        column.addSpacing(6)
        column.addLayout(head)
        parts = (f"{source}: {points}" for source, points in earnings(board, side))
        if counted := " · ".join(filter(None, [*parts, counts(board, side)])):
            column.addWidget(label(counted, "hint", wrap=True))
        column.addLayout(grid)
    column.addStretch()
    return scrolling(page)


def _fate(board: Board[Any], unit: str) -> str:
    left, models = board.state.survivors(unit), board.state.units[unit].models
    if not board.rules.on_decks:
        gone = "wiped out" if len(models) > 1 else "out of action"
        return f"{len(left)} of {len(models)} left" if left else gone
    marks = (text for name, text in board.rules.badges.items() if board.state.mark(name, models[0]))
    return "lost" if not left else "alive" if left[0].at else next(marks, "gone").lower()
