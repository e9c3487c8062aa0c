"""The side's units, what the selected one can do, and to whom."""

import textwrap
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from app.battle.unit_card import UnitCard
from app.battle.viewpoint import carrier, units_in_order
from app.battle.wording import grammatical, listed, spoken, tallied
from app.play.commander import Commander
from app.play.tools import Tool, in_brief
from app.window.style import INK, MUTED
from app.window.widgets import caption, icon, label, scrolling, tooltip
from engine.actions import Offer
from engine.board import Board
from engine.state import State, Unit

MOST_ROWS = 7  # of units, before the list scrolls
SHORT_LABEL, HALF_A_ROW = 14, 17  # letters
LINE_LETTERS, TARGET_LETTERS = 36, 26
UNIT = Qt.ItemDataRole.UserRole


class UnitList(QTreeWidget):
    """Every unit of the side, on the table or not, with whether it has yet to act."""

    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__(columnCount=2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.itemClicked.connect(lambda item: self.picked.emit(item.data(0, UNIT)))

    def show_units(self, commander: Commander, side: int) -> None:
        state, scrolled = commander.board.state, self.verticalScrollBar().value()
        self.clear()
        for id, unit in units_in_order(commander.board).items():
            if id in commander.kits or (unit.side == side and state.survivors(id)):
                ready = commander.is_due(id)
                name = _title(commander.board, unit)
                item = QTreeWidgetItem(self, [name, _status(commander, id)])
                item.setData(0, UNIT, id)
                item.setToolTip(0, tooltip(name))
                item.setForeground(0, QColor(INK if ready else MUTED))
                item.setForeground(1, QColor(MUTED))
                item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight)
                if id == commander.unit:
                    self.setCurrentItem(item)
        rows = min(self.topLevelItemCount(), MOST_ROWS)
        self.setFixedHeight(max(rows * self.sizeHintForRow(0), 0) + 4)
        self.verticalScrollBar().setValue(scrolled)
        if current := self.currentItem():
            self.scrollToItem(current)


def _title(board: Board[Any], unit: Unit) -> str:
    """On decks a squad's models are only numbered, so each is told by its rank or weapon."""
    if not board.rules.on_decks:
        return f"{unit.name} ({len(board.state.survivors(unit.id))})"
    model = board.state.models[unit.models[0]]
    profile, weapons = board.catalogue.profiles[model.profile], board.catalogue.weapons
    special = (weapons[id].name for id in model.weapons if id not in profile.weapons)
    told = "leader" if model.leader else next(special, "").lower()
    return f"{unit.name}, {told}" if told and unit.name[-1:].isdigit() else unit.name


def _status(commander: Commander, unit: str) -> str:
    board, state = commander.board, commander.board.state
    badges = board.rules.badges
    if surveyor := board.rules.surveyor:
        model = state.units[unit].models[0]
        marks = [text for name, text in badges.items() if state.mark(name, model)]
        aboard = board.members(unit) or unit in commander.kits or model in surveyor.waiting(board)
        points = surveyor.action_points(board, model) if aboard else 0
        return ", ".join(marks + [f"{points} AP"] * bool(points))
    words = [text for name, text in badges.items() if state.mark(name, unit)]
    if carrier(state, unit):
        words.append("Aboard")
    elif not board.members(unit) and not words:  # a badge such as Reserve says as much
        words.append("Off table")
    if commander.is_due(unit):
        words.append("To act")
    elif usable := [tool.label for tool in commander.kits.get(unit, []) if tool.usable]:
        words.append(f"{usable[0]}?" if len(usable[0]) <= SHORT_LABEL else "May act")
    elif any(tool.targets for tool in commander.kits.get(unit, [])):
        words.append("No target")
    return ", ".join(words)


def _secrets(state: State, side: int) -> QFrame | None:
    hands = {deck: hand for deck in state.hands if (hand := state.hand(deck, side))}
    if not hands:
        return None
    frame = QFrame()
    frame.setProperty("role", "card")
    column = QVBoxLayout(frame)
    column.setSpacing(2)
    column.setContentsMargins(8, 6, 8, 6)
    column.addWidget(label("Held in secret", "heading"))
    for deck, cards in hands.items():
        column.addWidget(label(spoken(deck), "hint", wrap=True))
        column.addWidget(label(listed(tallied(map(spoken, cards))), wrap=True))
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
        super().__init__(caption(textwrap.fill(text, letters, max_lines=3, placeholder="…")))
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
            column.addWidget(OfferButton(prompt.default_label, commander.pass_on, lambda: None))
        elif prompt and commander.unit and commander.unit not in commander.kits:
            name = commander.board.name(commander.unit)
            column.addWidget(self._words(f"{name} has acted, or cannot act now."))
        for row in self._tool_buttons():
            column.addLayout(row)
        for tool in commander.tools:
            if tool.refusal and tool is not commander.tool:
                column.addWidget(self._words(tool.refusal, lead=f"{tool.label}: "))
        offers = list(commander.tool.targets.values()) if commander.tool else []
        if offers:
            column.addWidget(label("Targets", "hint"))
        for offer in sorted(offers, key=lambda offer: not offer.order):
            self._add_target(column, offer)
        on_show = prompt and not commander.board.rules.surveyor  # on decks they are peeked at
        if on_show and (secrets := _secrets(commander.board.state, side)):
            column.addWidget(secrets)
        self._column.replaceWidget(self._choices, choices)
        self._choices.hide()
        self._choices.deleteLater()
        self._choices = choices

    def _words(self, text: str, role: str = "hint", lead: str = "") -> QWidget:
        return label(lead + grammatical(text, self._commander.board.state), role, wrap=True)

    def _tool_buttons(self) -> Iterator[QHBoxLayout]:
        """In rows, which two short ones share unless they answer a plain question."""
        prompt, row = self._commander.prompt, None
        for number, tool in enumerate(self._commander.tools, 1):
            short = len(tool.label) <= HALF_A_ROW and bool(prompt and prompt.units)
            if not (short and row is not None and row.count() == 1):
                yield (row := QHBoxLayout())
            row.addWidget(self._tool_button(tool, number))
            row = row if short else None

    def _tool_button(self, tool: Tool, number: int) -> OfferButton:
        commander = self._commander
        shown = next((offer for offer in tool.offers if not offer.refusal), tool.offers[0])
        made = OfferButton(
            tool.label, partial(commander.use, tool), partial(commander.consider, shown)
        )
        # Two to a row beside a scroll bar, the usual padding would clip their words.
        made.setProperty("role", "tight")
        made.setCheckable(not tool.plain)
        made.setChecked(tool is commander.tool)
        made.setEnabled(tool.usable or len(tool.targets) > 1)
        made.setToolTip(tooltip(tool.refusal or tool.label + f" ({number})" * (number < 10)))
        return made

    def _add_target(self, column: QVBoxLayout, offer: Offer) -> None:
        commander, row = self._commander, QHBoxLayout()
        text = commander.board.name(offer.target or "")
        if offer.odds and self._measuring:
            text += f": {in_brief(offer.odds())}"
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
            column.addWidget(self._words(offer.refusal))
