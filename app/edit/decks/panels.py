"""The brushes, and the panel of each side's own options."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QPushButton, QWidget

from app.edit.bench import Bench
from app.edit.decks.hand import DeckHand
from app.edit.fields import Choice, Options
from app.edit.forms import SpecForm
from app.edit.scenario_panel import ScenarioPanel, explain
from app.window.layouts import column, side_by_side
from app.window.widgets import button, label, tooltip
from editor.decks import plans
from editor.decks.brushes import BRUSHES, Brush
from editor.rewriting import REMOVED, fetch, replaced
from engine.problems import Invalid, Where, validate
from models.hulk.plan import Gate
from models.spec import Spec


class BrushBox(QWidget):
    def __init__(self, hand: DeckHand) -> None:
        super().__init__()
        self._hand, self._group = hand, QButtonGroup(self)
        self._gate_at: Where | None = None
        self.side = Choice(
            lambda: {None: "For any side"} | {n: f"For {n}" for n in self._sides()}, optional=True
        )
        self.side.setAccessibleName("Whose entry, exit or starting area")
        self.gate = SpecForm(Gate, only=["id", "side"], choices=self._gate_choices)
        explain(self.gate, "id", "Name", "Of the entry or the exit that is selected.")
        self.select = self._button(None)
        rows = column(self, self.select, spacing=3, margin=4)
        for heading, brushes in BRUSHES.items():
            rows.addWidget(label(heading, "heading"))
            rows.addLayout(grid := QGridLayout())
            for index, brush in enumerate(brushes):
                grid.addWidget(self._button(brush), *divmod(index, 2))
        rows.addWidget(self.side)
        rows.addWidget(label("Decks", "heading"))
        add = button("Add one", self._add_deck, "plus")
        remove = button("Remove top", partial(hand.edit, "Remove a deck", plans.without_top_deck))
        rows.addLayout(side_by_side(add, remove))
        rows.addWidget(self.gate)
        rows.addStretch()
        self.side.edited.connect(self._refresh)
        self.gate.changed.connect(self._change_gate)
        hand.emptied.connect(lambda: self.select.setChecked(True))
        hand.picked.connect(self._show_gate)
        hand.document.listen(lambda _: self._refresh())
        self._show_gate(None)

    def _button(self, brush: Brush | None) -> QPushButton:
        name, icon = (brush.name, brush.icon) if brush else ("Select", "cursor-default-outline")
        made = button(name, partial(self._choose, brush), icon)
        made.setCheckable(True)
        made.setStyleSheet("text-align: left; padding: 4px 2px 4px 6px")
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        made.setToolTip(tooltip(brush.hint if brush else ""))
        self._group.addButton(made)
        return made

    def _choose(self, brush: Brush | None) -> None:
        self._hand.take_up(brush)
        self._show_gate(None)

    def _add_deck(self) -> None:
        self._hand.edit("Add a deck", plans.with_deck)
        self._hand.canvas.cut_away(len(self._hand.document.scenario.decks))

    def _sides(self) -> list[str]:
        return [side.name for side in self._hand.document.scenario.sides]

    def _gate_choices(self, key: str) -> Options | None:
        return self._sides() if key == "side" else None

    def _refresh(self) -> None:
        self._hand.side = side = self.side.get() if self.side.get() in self._sides() else None
        self.side.set(side)
        self.side.setEnabled(bool(self._hand.brush and self._hand.brush.sided))
        try:
            gate = fetch(self._hand.document.scenario, self._gate_at) if self._gate_at else None
        except IndexError:  # an undo has taken it away
            gate = None
        self.gate.set_value(gate)
        self.gate.setVisible(bool(gate))

    def _show_gate(self, where: Where | None) -> None:
        self._gate_at = where
        self._refresh()

    def _change_gate(self, gate: Gate) -> None:
        if where := self._gate_at:
            self._hand.edit("Change the way in or out", lambda s: replaced(s, {where: gate}))


class SideOptionsPanel(ScenarioPanel):
    """A side's race, its blips and its special rules."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        surveyor = bench.document.board.rules.surveyor
        assert surveyor
        self.sides = Choice(lambda: dict(enumerate(side.name for side in self.scenario.sides)))
        self.sides.setAccessibleName("Side")
        sides = enumerate(self.scenario.sides)
        self.sides.set(next((number for number, side in sides if "blips" in side.options), None))
        self.form = SpecForm(surveyor.side_options_type, choices=self._choices)
        self.column.setContentsMargins(6, 6, 6, 6)
        self.column.addWidget(self.sides)
        self.column.addWidget(self.form)
        self.column.addStretch(1)
        self.sides.edited.connect(self.refresh)
        self.form.changed.connect(self._change)

    def refresh(self) -> None:
        sides = self.scenario.sides
        index = min(self.sides.get() or 0, len(sides) - 1)
        self.sides.set(index if sides else None)
        self.form.setVisible(bool(sides))
        if sides:
            with suppress(Invalid):  # the checks say what is wrong with them
                self.form.set_value(validate(self.form.kind, sides[index].options))

    def _choices(self, key: str) -> Options | None:
        board = self.bench.document.board
        names = board.rules.vocabulary(board.catalogue).get(key)
        return None if names is None else list(names)

    def _change(self, options: Spec) -> None:
        chosen = options.model_dump(exclude_defaults=True, mode="json")
        self.put(
            "Change a side's options", {("sides", self.sides.get(), "options"): chosen or REMOVED}
        )
