"""What the veteran would do in a person's place: drawn on the table, with its reason."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout

from app.battle.grammar import grammatical
from app.battle.viewpoint import unit_places
from app.play.drawings import overhead, sight_lines
from app.view import overlays
from app.view.overlays import GREEN, ORANGE, Overlay
from app.window.table_view import TableView
from app.window.widgets import button, icon, label
from engine.board import Board
from engine.orders import Choose, Declare, Deploy, Move, Order, Shoot
from engine.readiness import Advice
from models.geometry import Point

LAYER = "hint"
WIDEST = 620  # pixels


class HintCard(QFrame):
    """It floats over the top of the picture, so the table is never resized under the mouse."""

    followed = Signal(object)  # the order

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self.setMaximumWidth(WIDEST)
        self.setProperty("role", "card")
        # A click that misses its buttons would otherwise give an order on the table beneath.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._view = view
        self.advice: Advice | None = None
        self.reason = label(wrap=True)
        row = QHBoxLayout(self)
        row.addWidget(QLabel(pixmap=icon("lightbulb-on-outline").pixmap(22)))
        row.addWidget(self.reason, stretch=1)
        for text, clicked in (("Do it", self._follow), ("Dismiss", self.dismiss)):
            row.addWidget(made := button(text, clicked, primary=clicked == self._follow))
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        over = QVBoxLayout(view.viewport)
        over.addLayout(middle := QHBoxLayout())
        over.addStretch()
        middle.addStretch()
        middle.addWidget(self, stretch=100)
        middle.addStretch()
        self.hide()

    def show_advice(self, board: Board[Any], advice: Advice) -> list[Point]:
        """Returns the places that it concerns."""
        self.advice = advice
        self.reason.setText(grammatical(advice.reason, board.state))
        self._view.stage.set_overlay(LAYER, list(_drawing(board, advice.order)))
        self.show()
        units = (getattr(advice.order, key, None) for key in ("unit", "target"))
        places = [
            at
            for unit in units
            if unit in board.state.units
            for at in unit_places(board.state, unit)
        ]
        return [*places, *_destinations(advice.order)]

    def dismiss(self) -> None:
        if self.advice:
            self.advice = None
            self._view.stage.set_overlay(LAYER, [])
            self.hide()

    def _follow(self) -> None:
        if advice := self.advice:
            self.dismiss()
            self.followed.emit(advice.order)


def _destinations(order: Order) -> list[Point]:
    match order:
        case Move():
            return [path[-1] for path in order.paths.values()]
        case Deploy():
            return list(order.places)
        case Shoot() | Declare() if order.at:
            return [order.at]
    return []


def _drawing(board: Board[Any], order: Order) -> Iterator[Overlay]:
    if isinstance(order, Choose) or not (unit := getattr(order, "unit", None)):
        return
    radius = max(model.body.radius for model in board.state.survivors(unit))
    yield from (overlays.Ring(at, radius, GREEN) for at in _destinations(order))
    if isinstance(order, Move):
        yield from (overlays.Path(p, GREEN, width=2) for p in order.paths.values() if len(p) > 1)
        for model in order.facings.keys() & order.paths.keys() if board.rules.on_decks else ():
            at = order.paths[model][-1]
            yield overlays.Arc(at, order.facings[model], board.rules.fire_arc, 2 * radius, GREEN)
    if not board.members(unit):
        return
    yield overlays.Marker(overhead(board, unit), "triangle", GREEN, 16)
    if (target := getattr(order, "target", None)) in board.crowd.units:
        yield overlays.Marker(overhead(board, target), "cross", ORANGE, 18)
        yield from sight_lines(board, unit, target, ranged=isinstance(order, Shoot))
