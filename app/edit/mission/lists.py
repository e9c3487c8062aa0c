"""The mission's sections that are a list, with a form for the chosen entry."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from app.battle.wording import sentence
from app.edit.armies.arrival import Arrival, arrival_words
from app.edit.bench import Bench
from app.edit.fields import Choice, Options
from app.edit.forms import SpecForm
from app.edit.mission.names import mission_choices
from app.edit.scenario_panel import ScenarioPanel, ShortList, explain
from app.window.layouts import column, side_by_side
from app.window.widgets import button, label
from editor import missions
from editor.edits import rewritten
from editor.items import Item, directory, item_at
from editor.rewriting import REMOVED, replaced, revised
from engine.armies import free_id
from engine.mission import terms
from engine.mission.wording import objective_words, trigger_words
from engine.problems import Where, validate
from engine.setup import Scenario, Side
from models.geometry import Point
from models.spec import Spec


class ListSection(ScenarioPanel):
    """For one of the scenario's lists, which `key` names."""

    key: str
    noun: str
    about: str  # shown while the list is empty

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.choices = partial(mission_choices, bench.document)
        self.list, self._about = ShortList(), label(self.about, "hint", wrap=True)
        self.add_button = button("Add", self.add, "plus")
        self.remove_button = button("Remove", self.remove, "delete")
        self.problems, self._details = label(role="trouble", wrap=True), QWidget()
        self.details = column(self._details)
        self.details.addWidget(self.problems)
        self.column.addWidget(self._about)
        self.column.addWidget(self.list)
        self.buttons = side_by_side(self.add_button, self.remove_button)
        self.column.addLayout(self.buttons)
        self.column.addWidget(self._details)
        self.list.currentRowChanged.connect(self._select)

    def entries(self) -> dict[Where, Any]:
        return {(self.key, n): each for n, each in enumerate(getattr(self.scenario, self.key))}

    def describe(self, entry: Any) -> str:
        raise NotImplementedError

    def show_entry(self, entry: Any) -> None:
        raise NotImplementedError

    def add(self) -> None:
        raise NotImplementedError

    @property
    def where(self) -> Where:
        return list(self.entries())[self.list.currentRow()]

    @property
    def entry(self) -> Any:
        return self.entries()[self.where]

    def refresh(self, row: int | None = None) -> None:
        troubles = {
            where: [
                p.message for p in self.bench.document.problems if p.where[: len(where)] == where
            ]
            for where in self.entries()
        }
        lines = [
            "⚠ " * bool(troubles[where]) + self.describe(entry)
            for where, entry in self.entries().items()
        ]
        self.list.show_lines(lines, row)
        self._about.setVisible(not lines)
        self._details.setVisible(bool(lines))
        self.remove_button.setEnabled(bool(lines))
        if lines:
            self.problems.setText("\n".join(map(sentence, troubles[self.where])))
            self.problems.setVisible(bool(self.problems.text()))
            self.show_entry(self.entry)

    def follow_selection(self) -> None:
        selection, rows = self.bench.document.selection, list(self.entries())
        if len(selection) == 1 and (where := directory(self.scenario)[selection[0]]) in rows:
            self.refresh(rows.index(where))

    def append(self, make: Callable[[], Any]) -> None:
        def grown(scenario: Scenario) -> Scenario:
            return revised(scenario, **{self.key: (*getattr(scenario, self.key), make())})

        if self.edit(f"Add {self.noun}", grown):
            self.refresh(len(self.entries()) - 1)

    def remove(self) -> None:
        self.put(f"Remove {self.noun}", {self.where: REMOVED})

    def change(self, rewrite: Callable[[Scenario], Scenario]) -> None:
        self.edit(f"Change {self.noun}", rewrite)

    def ask_for_corners(self, chosen: Callable[[dict[str, Any]], object]) -> None:
        def second(first: Point) -> None:
            self.bench.ask_for_point(
                "Click the opposite corner.",
                lambda point: chosen(
                    missions.zone_between(self.bench.document.board, first, point)
                ),
            )

        self.bench.ask_for_point("Click one corner of the zone.", second)

    def _select(self) -> None:
        self.refresh()
        if item_at(self.scenario, self.where):
            self.bench.select(self.where)


class Sides(ListSection):
    key, noun, about = "sides", "a side", "A battle needs two sides."

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.form = SpecForm(
            Side, choices=self.choices, only=["name", "mission", "strategy", "zone"]
        )
        explain(self.form, "mission", "Mission card", "One of the rule set's own missions.")
        explain(self.form, "strategy", "Strategy rating", "Left blank, it is the army's.")
        explain(self.form, "zone", "Its own deployment zone", "Without one, the standard zone.")
        self.mark_button = button("Mark its zone on the table", self._mark, "vector-rectangle")
        self.details.addWidget(self.form)
        self.details.addWidget(self.mark_button)
        self.options: SpecForm[Spec] | None = None
        self.form.changed.connect(self._change)
        # A zone that has just been ticked starts as the standard one, and not as blank fields.
        self.form.fields["zone"].edited.connect(self._start_zone)

    def describe(self, entry: Side) -> str:
        return f"{entry.name} · {'its own' if entry.zone else 'standard'} zone"

    def show_entry(self, entry: Side) -> None:
        self.form.set_value(entry)
        kind = self.bench.document.board.rules.side_options_type
        if self.options and self.options.kind is not kind:
            self.options.deleteLater()
            self.options = None
        if kind and not self.options:
            self.options = SpecForm(kind, choices=self._option_choices)
            self.options.changed.connect(self._change_options)
            self.details.addWidget(self.options)
        if self.options:
            self.options.set_value(validate(self.options.kind, entry.options))

    def _option_choices(self, field: str) -> Options | None:
        if field == "warlord":
            return {unit.id: unit.title for unit in self.entry.units}
        board = self.bench.document.board
        names = board.rules.vocabulary(board.catalogue).get(field)
        return None if names is None else list(names)

    def _change_options(self, options: Spec) -> None:
        chosen = options.model_dump(mode="json", exclude_defaults=True)
        self._change(revised(self.entry, options=chosen))

    def add(self) -> None:
        if self.edit("Add a side", missions.with_new_side):
            self.refresh(len(self.entries()) - 1)

    def remove(self) -> None:
        self.edit("Remove a side", lambda s: missions.without_side(s, self.list.currentRow()))

    def _change(self, side: Side) -> None:
        self.change(lambda scenario: missions.with_side(scenario, self.list.currentRow(), side))

    def _start_zone(self) -> None:
        if self.form.fields["zone"].get() is not None and not self.entry.zone:
            board = self.bench.document.board
            self._change(revised(self.entry, zone=board.rules.zone(board, self.list.currentRow())))

    def _mark(self) -> None:
        name = self.entry.name  # and not its row, which may change while the mouse is busy

        def marked(zone: dict[str, Any]) -> None:
            zones = {
                (*at, "zone"): zone for at, side in self.entries().items() if side.name == name
            }
            self.put("Mark a deployment zone", zones)

        self.ask_for_corners(marked)


class Zones(ListSection):
    key, noun = "zones", "a zone"
    about = (
        "Named areas, for reserves to arrive in, objectives to be carried to, or rules to watch."
    )

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.form = SpecForm(terms.NamedZone, only=["id", "at", "size"])
        self.details.addWidget(self.form)
        self.form.changed.connect(
            lambda zone: self.change(lambda s: rewritten(s, Item("area", self.entry.id), zone)[0])
        )

    def describe(self, entry: terms.NamedZone) -> str:
        unit = " squares" if self.scenario.decks else '"'
        return "{} · {:g} × {:g}".format(entry.id, *entry.size) + unit

    def show_entry(self, entry: terms.NamedZone) -> None:
        self.form.set_value(entry)

    def add(self) -> None:
        def named(keys: dict[str, Any]) -> terms.NamedZone:
            return terms.NamedZone(id=free_id("zone", [z.id for z in self.scenario.zones]), **keys)

        self.ask_for_corners(lambda keys: self.append(lambda: named(keys)))


class Objectives(ListSection):
    key, noun, about = "objectives", "an objective", "Things to hold, to carry off or to destroy."
    KINDS = (
        ("hold", "Hold it at the end"),
        ("carry", "Pick it up and carry it"),
        ("destroy", "Destroy a piece"),
    )

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.kind = Choice(lambda: dict(self.KINDS))
        self.kind.setAccessibleName("Kind")
        self.details.addWidget(self.kind)
        self.forms: dict[str, SpecForm[terms.Objective]] = {}
        for kind, own in terms.OBJECTIVE_KEYS.items():
            fields = ["id", *own, "points", "side", "at"]
            form = self.forms[kind] = SpecForm(terms.Objective, choices=self.choices, only=fields)
            form.changed.connect(self._change)
            self.details.addWidget(form)
        self.kind.edited.connect(self._change_kind)

    def describe(self, entry: terms.Objective) -> str:
        return objective_words(entry)

    def show_entry(self, entry: terms.Objective) -> None:
        self.kind.set(entry.kind)
        self.forms[entry.kind].set_value(entry)
        for kind, form in self.forms.items():
            form.setVisible(kind == entry.kind)

    def add(self) -> None:
        def at(point: Point) -> terms.Objective:
            id = free_id("objective", [each.id for each in self.scenario.objectives])
            return terms.Objective(
                id=id, at=missions.place_written(self.bench.document.board, point)
            )

        prompt = "Click where the objective is, or the piece to destroy."
        self.bench.ask_for_point(prompt, lambda point: self.append(lambda: at(point)))

    def _change(self, objective: terms.Objective) -> None:
        if objective.piece != self.entry.piece:
            objective = missions.aimed_at(self.bench.document.board, objective)
        self.change(lambda s: rewritten(s, Item("objective", self.entry.id), objective)[0])

    def _change_kind(self) -> None:
        board, kind = self.bench.document.board, self.kind.get()
        if kind != self.entry.kind:
            self.change(
                lambda s: replaced(s, {self.where: missions.of_kind(board, self.entry, kind)})
            )


class Reserves(ListSection):
    key, noun, about = "sides", "a unit", "Recruit units in the Armies panel, then hold them back."

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.arrival = Arrival(self)
        self.details.addWidget(self.arrival)
        self.add_button.hide()
        self.remove_button.hide()

    def entries(self) -> dict[Where, Any]:
        return dict(self.scenario.units())

    def describe(self, entry: Any) -> str:
        return f"{entry.title}: {arrival_words(entry)}"

    def show_entry(self, entry: Any) -> None:
        self.arrival.show_unit(self.where, entry)


class Triggers(ListSection):
    key, noun = "triggers", "a when/then rule"
    about = "Such as: when turn 3 ends, unless the bridge is destroyed first, victory for the Orks."

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.form = SpecForm(terms.Trigger, choices=self.choices)
        self.earlier_button = button("Earlier", self._move_up, "arrow-up")
        self.earlier_button.setToolTip("Rules that fall due together fire from the top down")
        self.buttons.addWidget(self.earlier_button)
        self.details.addWidget(self.form)
        self.form.changed.connect(
            lambda rule: self.change(lambda s: replaced(s, {self.where: rule}))
        )

    def describe(self, entry: terms.Trigger) -> str:
        return trigger_words(self.scenario, entry)

    def show_entry(self, entry: terms.Trigger) -> None:
        self.form.set_value(entry)

    def refresh(self, row: int | None = None) -> None:
        super().refresh(row)
        self.earlier_button.setEnabled(self.list.currentRow() > 0)

    def _move_up(self) -> None:
        row, rules = self.list.currentRow(), self.scenario.triggers
        swapped: dict[Where, Any] = {
            (self.key, row - 1): rules[row],
            (self.key, row): rules[row - 1],
        }
        self.put("Reorder the rules", swapped)
        self.refresh(row - 1)

    def add(self) -> None:
        when = terms.TurnEnds(turn=self.scenario.turns)
        self.append(lambda: terms.Trigger(when=when, then=(terms.End(),)))
