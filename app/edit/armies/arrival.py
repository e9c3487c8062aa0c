"""How a unit comes to the battle: on the table, deployed at the start, aboard or from reserve."""

from functools import partial

from PySide6.QtWidgets import QWidget

from app.edit.fields import Choice
from app.edit.forms import SpecForm
from app.edit.mission.names import mission_choices
from app.edit.scenario_panel import ScenarioPanel
from app.window.layouts import column, side_by_side
from app.window.widgets import button, label
from editor.missions import held_back, transports_for
from editor.rewriting import revised
from engine.mission.terms import Reserve
from engine.mission.wording import reserve_words
from engine.problems import Where
from engine.setup import UnitSetup

WAYS = {"placed": "On the table", "deploys": "Deploys at the start", "reserve": "In reserve"}


ABOARD = "aboard "  # and then the transport's id


def way_of(unit: UnitSetup) -> str:
    if unit.aboard:
        return ABOARD + unit.aboard
    placed = unit.at or any(model.at for model in unit.models)
    return "reserve" if unit.reserve else "placed" if placed else "deploys"


def arrival_words(unit: UnitSetup) -> str:
    way = way_of(unit)
    return reserve_words(unit.reserve) if unit.reserve else WAYS.get(way, way).lower()


class Arrival(QWidget):
    def __init__(self, panel: ScenarioPanel) -> None:
        super().__init__()
        self._panel, self._ways = panel, WAYS
        self.way = Choice(lambda: self._ways)
        self.way.setAccessibleName("How it comes to the battle")
        self.place_button = button("Place", self.place, "map-marker")
        self.place_button.setToolTip("Then click the table, on any floor")
        self.reserve = SpecForm(Reserve, choices=partial(mission_choices, panel.bench.document))
        self._hint = label("With no turn, it waits for a when/then rule.", "hint", wrap=True)
        rows = column(self)
        rows.addLayout(row := side_by_side(self.way, self.place_button))
        row.setStretch(0, 1)
        rows.addWidget(self.reserve)
        rows.addWidget(self._hint)
        self.way.edited.connect(self._change_way)
        self.reserve.changed.connect(self._hold_back)

    def show_unit(self, where: Where, unit: UnitSetup) -> None:
        self._where, self._unit = where, unit
        side = self._panel.scenario.sides[int(where[1])]
        rides = transports_for(unit, side, self._panel.bench.document.board.catalogue)
        self._ways = WAYS | {ABOARD + each.id: f"Aboard {each.title}" for each in rides}
        if self._panel.scenario.decks:
            del self._ways["reserve"]
        self.way.set(way_of(unit))
        self.reserve.set_value(unit.reserve)
        for widget in (self.reserve, self._hint):
            widget.setVisible(bool(unit.reserve))

    def place(self) -> None:
        self._panel.bench.start_placing(int(self._where[1]), held_back(self._unit, None))

    def _change_way(self) -> None:
        way, before = self.way.get(), way_of(self._unit)
        if way == "placed" != before:
            self.way.set(before)  # until it has been put down
            self.place()
        elif way != before and way.startswith(ABOARD):
            seated = revised(held_back(self._unit, None), aboard=way.removeprefix(ABOARD))
            self._panel.put(f"Embark {self._unit.title}", {self._where: seated})
        elif way != before:
            turn = min(2, self._panel.scenario.turns)
            self._hold_back(Reserve(turn=turn) if way == "reserve" else None)

    def _hold_back(self, reserve: Reserve | None) -> None:
        self._panel.put(
            f"Hold back {self._unit.title}", {self._where: held_back(self._unit, reserve)}
        )
