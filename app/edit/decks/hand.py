"""The mouse on a deck in the editor: a brush, a unit to put down, or else selecting and moving."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from app.edit.decks.canvas import DeckCanvas
from app.window.table_view import Touch
from editor.decks import berths, plans
from editor.decks.brushes import Brush, Stroke
from editor.items import Item, ids_of
from engine.problems import Invalid
from engine.setup import Scenario, UnitSetup
from engine.table.grid import turn_towards
from models.hulk.plan import MOST_SQUARES_ACROSS, Square

SELECTING = "Click a model, an entry or an exit. Drag a model to move it. R turns it."


class DeckHand(QObject):
    hinted = Signal(str)
    refused = Signal(str)
    emptied = Signal()
    picked = Signal(object)  # the path to an entry or an exit, or None

    def __init__(self, canvas: DeckCanvas) -> None:
        super().__init__(canvas)
        self.canvas, self.document = canvas, canvas.document
        self.brush: Brush | None = None
        self.side: str | None = None
        self._start: Square | None = None
        self._dragged: str | None = None  # a model
        canvas.pressed.connect(self._press)
        canvas.double_clicked.connect(self._press)
        canvas.moved.connect(self._move)
        canvas.released.connect(self._release)
        canvas.cancelled.connect(self.escape)
        canvas.viewport.left.connect(lambda: canvas.show_stroke([]))

    def take_up(self, brush: Brush | None) -> None:
        self.brush, self._start, self._dragged = brush, None, None
        self.canvas.put_down_instrument()
        self.canvas.show_stroke([])
        self.canvas.show_letters(bool(brush and brush.cells is not Stroke.point))
        self.hinted.emit(brush.hint if brush else SELECTING)
        if not brush:
            self.emptied.emit()

    def take_up_unit(self, side: int, unit: UnitSetup) -> None:
        def place(scenario: Scenario, stroke: Stroke) -> Scenario:
            turned = stroke.start != stroke.end
            facing = 90.0 * turn_towards(stroke.start, stroke.end) if turned else unit.facing
            scenario = berths.placed(
                self.document.board, scenario, side, unit, stroke.start, facing
            )
            self.take_up(None)
            return scenario

        hint = f"Click a square for {unit.title}, and drag the way that it should face."
        self.take_up(None)
        self.take_up(Brush(f"Place {unit.title}", "", hint, place))

    def escape(self) -> None:
        """Drops a drag, or else the brush, or else the selection."""
        if not (self._start or self.brush):
            self.document.select([])
        self.take_up(self.brush if self._start else None)

    def turn(self, turns: int) -> None:
        models, selection = self.document.board.state.models, self.document.selection
        chosen = {*ids_of("model", selection), *ids_of("unit", selection)}
        standing = (id for id, each in models.items() if each.at and chosen & {id, each.unit})
        if model := next(standing, None):
            self.edit(f"Turn {model}", lambda _: self._moved(model, None, turns))
        else:
            self.refused.emit("select a model on the deck first")

    def edit(self, label: str, change: Callable[[Scenario], Scenario]) -> None:
        try:
            self.document.apply(change(self.document.scenario), label)
        except Invalid as error:
            self.refused.emit(error.problems[0].message)

    def _moved(self, model: str, square: Square | None, turns: int = 0) -> Scenario:
        return berths.moved(self.document.board, self.document.scenario, model, square, turns)

    def _press(self, touch: Touch) -> None:
        self._start = square = self.canvas.square_at(touch)
        if self.brush or not square:
            self._move(touch)
            return
        self._dragged = touch.spot.model if touch.spot else None
        self.document.select([Item("model", self._dragged)] if self._dragged else [])
        gates = (
            ("decks", square[2], key, index)
            for key in plans.GATES
            for index, gate in enumerate(getattr(self.document.scenario.decks[square[2]], key))
            if max(abs(gate.at[0] - square[0]), abs(gate.at[1] - square[1])) <= 1
        )
        self.picked.emit(None if self._dragged else next(gates, None))

    def _move(self, touch: Touch) -> None:
        if stroke := self._stroke(touch):
            cells = (self.brush.cells if self.brush else Stroke.point)(stroke)
            size = " × ".join(str(len({cell[axis] for cell in cells})) for axis in (0, 1))
            self.canvas.show_stroke(cells, size if len(cells) > 1 else "", stroke.end)

    def _release(self, touch: Touch) -> None:
        stroke, brush, model = self._start and self._stroke(touch), self.brush, self._dragged
        self._start, self._dragged = None, None
        self.canvas.show_stroke([])
        if stroke and brush:
            self.edit(brush.name, lambda scenario: brush.apply(scenario, stroke))
        elif stroke and model and stroke.start != stroke.end:
            self.edit(f"Move {model}", lambda _: self._moved(model, stroke.end))

    def _stroke(self, touch: Touch) -> Stroke | None:
        end = self.canvas.square_at(touch)
        if not end or max(map(abs, end)) > MOST_SQUARES_ACROSS:
            return None
        start = (*self._start[:2], end[2]) if self._start else end
        return Stroke(start, end, self.side, touch.pointer.shift)
