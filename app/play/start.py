"""Before the battle: the briefing, who plays each side, their armies, and the rule options."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QVBoxLayout, QWidget

from app.battle.scoreboard import emblem
from app.edit.forms import SpecForm
from app.edit.mission.names import option_choices
from app.play import tutorial
from app.play.bidding import Bidding
from app.window.widgets import ComboBox, button, caption, label, scrolling
from engine.ai import DEFAULT_OPPONENT, PLAYERS, title
from engine.bidding import Auction, side_to_bid_for
from engine.rules import RULE_SETS, rule_set
from engine.session import PERSON
from engine.setup import Scenario
from models.spec import Spec
from models.words import counted


class StartPage(QWidget):
    """`scenario` gains the options and the armies that are chosen here."""

    recruited = Signal()
    begun = Signal()

    def __init__(self, scenario: Scenario, how_to_win: Sequence[str]) -> None:
        super().__init__()
        self.scenario, rules = scenario, rule_set(scenario.rules)
        self.seats = [_Seat(self, side) for side in range(len(scenario.sides))]
        chosen = rules.options(scenario.options)
        tables = [name for name, value in chosen if isinstance(value, dict)]  # the author's
        self.options = SpecForm(
            type(chosen), chosen, choices=partial(option_choices, scenario), hide=tables
        )
        self.options.changed.connect(self._take_options)
        self.trouble = label(role="trouble", wrap=True)
        self.trouble.hide()

        column = QVBoxLayout(page := QWidget())
        column.setSpacing(8)
        column.setContentsMargins(0, 0, 4, 0)
        column.addWidget(label(scenario.name, "title", wrap=True))
        column.addWidget(
            label(f"{RULE_SETS[scenario.rules]} · {counted(scenario.turns, 'turn')}", "hint")
        )
        column.addWidget(label(scenario.briefing.strip(), wrap=True))
        for seat in self.seats:
            column.addWidget(seat)
        self.bid_button = button("Bid for sides…", self.bid, "gavel")
        column.addWidget(self.bid_button)
        self.bid_button.setVisible(_auctioned(scenario) is not None and len(self.seats) > 1)
        column.addWidget(label("How to win", "heading"))
        column.addLayout(_bulleted(how_to_win))
        if self.options.fields:
            column.addWidget(label("Rule options", "heading"))
            column.addWidget(self.options)
        column.addStretch()
        layout = QVBoxLayout(self)
        layout.addWidget(scrolling(page), stretch=1)
        layout.addWidget(self.trouble)
        layout.addWidget(button("Begin the battle", self.begun.emit, primary=True))

    @property
    def players(self) -> list[str]:
        return [seat.player.currentData() for seat in self.seats]

    def complain(self, text: str) -> None:
        self.trouble.setText(text)
        self.trouble.show()

    def recruit(self, side: int) -> None:
        from app.edit.armies.recruiting import fill_budget  # which few battles need

        if scenario := fill_budget(self, self.scenario, side):
            self.scenario = scenario
            self.bid_button.setEnabled(False)  # the points are spent
            self.seats[side].show_army(scenario)
            self.recruited.emit()

    def bid(self) -> None:
        """Between the players of the side that is bid for and of the first other."""
        if (side := _auctioned(self.scenario)) is None:
            return
        auction, pair = Auction(self.scenario, side), (self.seats[side], self.seats[int(not side)])
        holder, rival = (seat.player.currentData() for seat in pair)
        dialog = Bidding(self, auction, (holder, rival))
        if dialog.exec():
            self.scenario = auction.scenario
            for seat, player in zip(pair, (rival, holder), strict=True) if auction.holder else ():
                seat.player.setCurrentIndex(seat.player.findData(player))
            pair[0].show_army(self.scenario)
            self.bid_button.setText(caption(dialog.outcome))
            self.bid_button.setEnabled(False)
        dialog.deleteLater()

    def _take_options(self, options: Spec) -> None:
        self.scenario = self.scenario.but(options=options.model_dump(mode="json"))


class _Seat(QFrame):
    def __init__(self, page: StartPage, side: int) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._side, scenario = side, page.scenario
        self.player, self._army = ComboBox(), label(role="hint", wrap=True)
        self.player.addItem("A person", PERSON)
        for name in PLAYERS:
            self.player.addItem(f"AI: {title(name)}", name)
        opponent = "recruit" if tutorial.is_guided(scenario) else DEFAULT_OPPONENT
        self.player.setCurrentIndex(self.player.findData(opponent if side else PERSON))
        self._recruit = button("Choose the army…", lambda: page.recruit(side))
        grid = QGridLayout(self)
        grid.setVerticalSpacing(3)
        grid.addWidget(QLabel(pixmap=emblem(scenario.scheme(side))), 0, 0)
        grid.addWidget(label(scenario.sides[side].name, "heading", wrap=True), 0, 1)
        grid.addWidget(self.player, 0, 2)
        grid.addWidget(self._army, 1, 1, 1, 2)
        grid.addWidget(self._recruit, 2, 1, 1, 2, Qt.AlignmentFlag.AlignLeft)
        grid.setColumnStretch(1, 1)
        self.show_army(scenario)

    def show_army(self, scenario: Scenario) -> None:
        side = scenario.sides[self._side]
        models = sum(unit.size for unit in side.units)
        words = [f"{counted(len(side.units), 'unit')}, {counted(models, 'model')}."] * bool(models)
        if side.budget and not side.must_buy:
            words.append(f"Keep these, or choose your own for {side.budget.points} points.")
        elif side.budget:
            words.append(f"{side.budget.points} points to spend. The AI spends them if you do not.")
        self._army.setText(" ".join(words))
        self._army.setVisible(bool(words))
        self._recruit.setVisible(bool(side.budget))


def _bulleted(lines: Sequence[str]) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(4)
    grid.setColumnStretch(1, 1)
    for row, line in enumerate(lines):
        grid.addWidget(label("•", "hint"), row, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(label(line, wrap=True), row, 1)
    return grid


def _auctioned(scenario: Scenario) -> int | None:
    """On decks, two players may bid for the first side with a budget even if none is named."""
    named = side_to_bid_for(scenario)
    if named is None and scenario.decks and len(scenario.sides) == 2:
        return next((number for number, side in enumerate(scenario.sides) if side.budget), None)
    return named
