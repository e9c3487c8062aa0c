"""The side's units, what the selected one can do, and to whom."""

import re
import textwrap
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from app.battle.glossary import glossary
from app.battle.grammar import grammatical
from app.battle.unit_card import UnitCard
from app.battle.wording import listed, spoken, tallied
from app.play.candidates import usual_answer
from app.play.commander import Commander
from app.play.tools import Tool, in_brief
from app.play.unit_list import UnitList
from app.window.widgets import caption, icon, label, scrolling, tooltip
from engine.actions import Intent, Offer
from engine.board import Board

HALF_A_ROW, LINE_LETTERS, TARGET_LETTERS = 17, 36, 26
MOST_LINES = 3
MOST_WEAPONS = 3  # besides the usual attack, that have buttons of their own


def _secrets(board: Board[Any], side: int) -> QFrame | None:
    state = board.state
    hands = {deck: hand for deck in state.hands if (hand := state.hand(deck, side))}
    if not hands:
        return None
    frame = QFrame()
    frame.setProperty("role", "card")
    column = QVBoxLayout(frame)
    column.setSpacing(2)
    column.setContentsMargins(8, 6, 8, 6)
    column.addWidget(label("Held in secret", "heading"))
    terms = glossary(board)
    for deck, cards in hands.items():
        names = (terms[card].name if card in terms else spoken(card) for card in cards)
        held = label(listed(tallied(names)), wrap=True)
        texts = dict.fromkeys(str(terms[card]) for card in cards if card in terms)
        held.setToolTip(tooltip("\n\n".join(texts)))
        column.addWidget(label(spoken(deck), "hint", wrap=True))
        column.addWidget(held)
    return frame


class OfferButton(QPushButton):
    """Pointing at it shows its odds, or why it is refused. A long text is wrapped."""

    def __init__(
        self,
        text: str,
        clicked: Callable[[], None],
        pointed_at: Callable[[], None],
        letters: int = LINE_LETTERS,
    ) -> None:
        lines = (
            textwrap.fill(line, letters, max_lines=MOST_LINES, placeholder="…")
            for line in text.splitlines()
        )
        super().__init__(caption("\n".join(lines)))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._pointed_at = pointed_at
        self.clicked.connect(lambda: clicked())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QEnterEvent):  # which a disabled button gets only here
            self._pointed_at()
        return super().event(event)


class OrdersPanel(QWidget):
    disputed = Signal(object)  # an offer

    def __init__(self, commander: Commander, measuring: bool) -> None:
        super().__init__()
        self._commander, self._measuring = commander, measuring
        self.units, self.card, self._choices = UnitList(), UnitCard(), QWidget()
        self._column = QVBoxLayout(page := QWidget())
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self._choices)
        self._column.addWidget(self.card)
        self._column.addStretch()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 0, 4, 4)
        layout.addWidget(self.units)
        layout.addWidget(scrolling(page), stretch=1)

    def show_choices(self, side: int) -> None:
        commander, choices = self._commander, QWidget()
        self.units.show_units(commander, side)
        column = QVBoxLayout(choices)
        column.setSpacing(4)
        column.setContentsMargins(0, 0, 0, 0)
        if (prompt := commander.prompt) and not prompt.units:
            column.addWidget(self._words(prompt.question, "heading"))
            weigh = partial(commander.consider, usual_answer(prompt))
            column.addWidget(OfferButton(prompt.default_label, commander.pass_on, weigh))
        elif prompt and commander.unit and commander.unit not in commander.kits:
            name = commander.board.name(commander.unit)
            aiming = any(each.unit == commander.unit for each in commander.nominations)
            state = "has taken aim" if aiming else "has acted, or cannot act now"
            column.addWidget(self._words(f"{name} {state}."))
        for row in self._tool_buttons():
            column.addLayout(row)
        refused: dict[str, list[str]] = {}
        for tool in commander.tools:
            if tool.refusal and tool is not commander.tool:
                refused.setdefault(tool.refusal, []).append(tool.label)
        for refusal, labels in refused.items():
            column.addWidget(self._words(refusal, lead=f"{', '.join(labels)}: "))
        offers = list(commander.tool.targets.values()) if commander.tool else []
        if offers:
            column.addWidget(label("Targets", "hint"))
        for offer in sorted(offers, key=lambda offer: not offer.order):
            self._add_target(column, offer)
        on_show = prompt and not commander.board.rules.surveyor  # on decks they are peeked at
        if on_show and (secrets := _secrets(commander.board, side)):
            column.addWidget(secrets)
        self._column.replaceWidget(self._choices, choices)
        self._choices.hide()
        self._choices.deleteLater()
        self._choices = choices

    def _words(self, text: str, role: str = "hint", lead: str = "") -> QWidget:
        return label(lead + grammatical(text, self._commander.board.state), role, wrap=True)

    def _tool_buttons(self) -> Iterator[QHBoxLayout]:
        """In rows, which two short ones share unless they answer a plain question."""
        prompt, tools, row = self._commander.prompt, self._commander.tools, None
        arsenal = [tool for tool in tools if tool.intent is Intent.ATTACK and tool.usable][1:]
        for number, tool in enumerate(tools, 1):
            if len(arsenal) > MOST_WEAPONS and tool in arsenal:
                if tool is arsenal[0]:
                    yield (own := QHBoxLayout())
                    own.addWidget(self._arsenal_button(arsenal))
                continue
            short = len(tool.label) <= HALF_A_ROW and bool(prompt and prompt.units)
            if not (short and row is not None and row.count() == 1):
                yield (row := QHBoxLayout())
            row.addWidget(self._tool_button(tool, number))
            row = row if short else None

    def _arsenal_button(self, tools: list[Tool]) -> OfferButton:
        """So many buttons would push the targets and the card out of sight."""
        commander, held = self._commander, self._commander.tool in tools
        text = commander.tool.label if commander.tool and held else f"{len(tools)} other attacks"
        made = OfferButton(text, lambda: None, lambda: None)
        made.setCheckable(True)
        made.setChecked(held)
        made.setMenu(menu := QMenu(made))
        for tool in tools:
            menu.addAction(caption(tool.label), partial(commander.use, tool))
        return made

    def _tool_button(self, tool: Tool, number: int) -> OfferButton:
        commander = self._commander
        shown = next((offer for offer in tool.offers if not offer.refusal), tool.offers[0])
        made = OfferButton(
            tool.label, partial(commander.use, tool), partial(commander.consider, shown)
        )
        # Two to a row beside a scroll bar, the usual padding would clip their words.
        made.setProperty("role", "tight")
        made.setProperty("refused", not tool.usable)  # it may still be opened, for the reasons
        made.setCheckable(not tool.plain)
        made.setChecked(tool is commander.tool)
        made.setEnabled(tool.usable or len(tool.targets) > 1)
        about, key = [] if shown.odds else shown.details(), [f"Key {number}"] * (number < 10)
        made.setToolTip(tooltip(tool.refusal or "\n".join([tool.label, *about, *key])))
        return made

    def _add_target(self, column: QVBoxLayout, offer: Offer) -> None:
        commander, row = self._commander, QHBoxLayout()
        text = name = commander.board.name(offer.target or "")
        if offer.odds and self._measuring:
            odds = in_brief(offer.odds())
            text += f": {odds}" if len(f"{name}: {odds}") <= TARGET_LETTERS else f":\n{odds}"
        target = OfferButton(
            text,
            partial(commander.carry_out, offer),
            partial(commander.consider, offer),
            TARGET_LETTERS,
        )
        target.setIcon(icon("crosshairs" if offer.order else "cancel"))
        target.setStyleSheet("QPushButton { text-align: left; }")
        target.setEnabled(bool(offer.order))
        why = QToolButton()
        why.setIcon(icon("help-circle-outline"))
        why.setToolTip(tooltip("Ruling card (R)"))
        why.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        why.clicked.connect(lambda: self.disputed.emit(offer))
        row.addWidget(target, stretch=1)
        row.addWidget(why)
        column.addLayout(row)
        if offer.refusal:
            refusal = grammatical(offer.refusal, commander.board.state)
            reason = re.sub(rf"^{re.escape(name)} cannot be shot at\. ", "", refusal)
            column.addWidget(label(reason, "hint", wrap=True))
