"""The dialog in which two players bid for a side."""

from random import Random

from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from app.window.layouts import side_by_side
from app.window.widgets import ComboBox, button, label
from engine.bidding import Auction
from engine.orders import Order, Pass
from engine.session import PERSON


class Bidding(QDialog):
    """`players` are the one who holds the side, and then the one who may undercut him."""

    def __init__(self, parent: QWidget, auction: Auction, players: tuple[str, str]) -> None:
        super().__init__(parent)
        self._auction, self._players, self._chance = auction, players, Random()
        self._side = auction.scenario.sides[auction.side].name
        alone = players.count(PERSON) == 1
        self._names = [
            ("You" if player == PERSON else "The AI") if alone else f"Player {number}"
            for number, player in enumerate(players, 1)
        ]
        self.setWindowTitle(f"Bid for {self._side}")
        self.setMinimumWidth(440)
        self._said = [f"{self._names[0]}: {auction.points} points, the full budget."]
        self.story, self.question = label(wrap=True), label(role="heading", wrap=True)
        self.bids = ComboBox()
        self.bid = button("Bid", lambda: self._answer(self.bids.currentData()), primary=True)
        self.drop_out = button("Pass", lambda: self._answer(Pass()))
        self.done_button = button("Done", self.accept, primary=True)
        column = QVBoxLayout(self)
        column.setSpacing(10)
        about = f"Whoever will take {self._side} with the fewest points plays that side."
        for widget in (label(about, "hint", wrap=True), self.story, self.question):
            column.addWidget(widget)
        column.addLayout(side_by_side(self.bids, self.bid, self.drop_out, self.done_button))
        self._go_on()

    @property
    def outcome(self) -> str:
        auction = self._auction
        return f"{self._side}, with {auction.points} points: {self._names[auction.holder]}."

    def _answer(self, order: Order) -> None:
        prompt = self._auction.prompt
        assert prompt
        self._auction.answer(order)
        said = "pass" if isinstance(order, Pass) else f"{self._auction.points} points"
        self._said.append(f"{self._names[prompt.side]}: {said}.")
        self._go_on()

    def _go_on(self) -> None:
        prompt = self._auction.prompt
        if prompt and self._players[prompt.side] != PERSON:
            self._answer(self._auction.advice(self._chance))
            return
        self.story.setText("\n".join(self._said[-6:]))
        asked = prompt and f"{self._names[prompt.side]} to bid. {prompt.question}"
        self.question.setText(asked or self.outcome)
        self.bids.clear()
        for offer in prompt.offers(None) if prompt else ():
            self.bids.addItem(offer.label, offer.order)
        for widget in (self.bids, self.bid, self.drop_out):
            widget.setVisible(bool(prompt))
        self.done_button.setVisible(not prompt)
        self.adjustSize()
