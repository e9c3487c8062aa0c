"""The exposure map's switches and legend."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from app.edit.background import Latest
from app.edit.bench import Bench
from app.edit.legend import legend
from app.view import overlays
from app.window.widgets import button, label, tooltip
from editor.checking import exposure_of
from editor.document import Change
from scenarios.checks.exposure import Exposure

LAYER = "exposure"
OPACITY = 0.62


class HeatMap(QWidget):
    """A button for each side. At most one is down."""

    def __init__(self, bench: Bench, work: Latest) -> None:
        super().__init__()
        self._bench, self._work = bench, work
        self._names: list[str] = []
        self.side: int | None = None
        self.shown: Exposure | None = None
        self.buttons: list[QPushButton] = []
        self.reading = label(role="hint", wrap=True)
        self._grid = QGridLayout()

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 8, 0, 0)
        layout.addWidget(label("Exposure map", "heading"))
        layout.addLayout(self._grid)
        layout.addWidget(legend("Hidden", "Seen by all of the zone"))
        layout.addWidget(self.reading)
        work.answered.connect(self._draw)
        bench.document.listen(self._heard)
        self._heard(Change.SCENARIO)

    def show_side(self, side: int | None) -> None:
        self.side = side
        for index, each in enumerate(self.buttons):
            each.setChecked(index == side)
        if side is None:
            self._work.forget()
            self.shown = None
            self._bench.view.stage.set_overlay(LAYER, [])
            hint = "Pick a side to see what its zone overlooks."
            self.reading.setText(hint if self.buttons else "Add a side first.")
            return
        # The board's scenario leaves out any troops that the rule set lacks.
        scenario = self._bench.document.board.scenario
        self.reading.setText("Working it out…")
        self._work.ask(partial(exposure_of, scenario, side))

    def _heard(self, change: Change) -> None:
        if Change.SCENARIO not in change:
            return
        names = [side.name for side in self._bench.document.scenario.sides]
        if names != self._names:
            self._names = names
            self._make_buttons()
        self.show_side(self.side if self.side in range(len(names)) else None)

    def _make_buttons(self) -> None:
        for each in self.buttons:
            each.hide()
            each.deleteLater()
        self.buttons = []
        for index, name in enumerate(self._names):
            made = button(name, partial(self._toggle, index), "eye-outline")
            made.setCheckable(True)
            made.setToolTip(tooltip(f"What the deployment zone of {name} can see"))
            # A long name is clipped, and does not widen the dock.
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._grid.addWidget(made, *divmod(index, 2))
            self.buttons.append(made)

    def _toggle(self, side: int) -> None:
        self._bench.claim_heat_map(self._put_away)
        self.show_side(None if side == self.side else side)

    def _put_away(self) -> None:
        self.show_side(None)

    def _draw(self, found: Exposure) -> None:
        self.shown = found
        field = overlays.Field(found.points, values=found.shares, opacity=OPACITY)
        self._bench.view.stage.set_overlay(LAYER, [field])
        hidden = np.count_nonzero(found.shares == 0) / max(len(found.shares), 1)
        self.reading.setText(f"{hidden:.0%} of the table is hidden from the whole zone.")
