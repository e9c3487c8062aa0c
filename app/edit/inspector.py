"""The typed fields of whatever is selected, or of the table when nothing is."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QPushButton, QWidget

from app.battle.wording import spoken
from app.edit.fields import Field, Options
from app.edit.forms import SpecForm
from app.window.layouts import column
from app.window.widgets import button, label
from editor import inspecting, missions
from editor.inspecting import Subject
from editor.items import described
from editor.rewriting import REMOVED, replaced, revised
from editor.workshop import Workshop
from engine.mission.references import NAMES, known_names
from engine.mission.terms import Objective
from engine.problems import Invalid, Where
from engine.rules import RULE_SETS
from engine.setup import Scenario
from models.ground import Ground, Tabletop
from models.spec import Spec

NOT_TYPED = (
    "features",
    "models",
    "count",
    "mesh",
    "ladders",
)  # each has a tool or a panel of its own
OWN_TO_EACH = ("id", "at")
LAST = ("seed", "group", "locked", "hidden")


class Inspector(QWidget):
    def __init__(
        self, shop: Workshop, resize_table: Callable[[], object], switch_rules: Callable[[], object]
    ) -> None:
        super().__init__()
        self._shop = shop
        self._forms: dict[Hashable, SpecForm[Any]] = {}
        self._subject: Subject | None = None
        self.form: SpecForm[Any] | None = None
        self.heading, self.about = label(role="heading", wrap=True), label(role="hint", wrap=True)
        self.automatic = button("Reset windows, doors and stairs", self._reset_features)
        self._table = QWidget()
        self.name = self._table_form(Scenario, (), "name")
        self.look = self._table_form(Tabletop, ("table",), "theme", "light")
        self.ground = self._table_form(Ground, ("table", "ground"), "rolling", "seed", "hills")
        self.size_button = button("", resize_table, "resize")
        self.rules_button = button("", switch_rules, "book-open-variant")
        self.rules_button.setToolTip("The rule set, which decides what troops there are")
        heading, self._looks = label("Ground", "heading"), QWidget()
        self._look_rows = column(self._looks, label("Imported miniatures", "heading"))
        parts = (self.name, self.look, self.rules_button, self.size_button)
        column(self._table, *parts, heading, self.ground, self._looks, spacing=6)
        self._column = column(self, self.heading, self.about, self._table, self.automatic, margin=8)
        self._column.addStretch()
        shop.document.listen(lambda _: self.refresh())
        self.refresh()

    def refresh(self) -> None:
        scenario, selection = self._shop.scenario, self._shop.document.selection
        self._subject = subject = inspecting.subject(self._shop.board, scenario, selection)
        form = self._form_for(subject) if subject else None
        if self.form and self.form is not form:
            # Losing the focus finishes what was being typed, for a thing that is no longer shown.
            with QSignalBlocker(self.form):
                self.form.hide()
        self.form = form
        self._table.setVisible(not selection)
        self.automatic.setVisible(
            bool(subject and getattr(subject.spec, "features", None) is not None)
        )
        self.heading.setText(described(selection) if selection else "The table")
        if form and subject:
            form.set_value(subject.spec)
            form.show()
            mixed = ", ".join(
                spoken(key).lower() for key in subject.differing if key in form.fields
            )
            caution = f"They differ in {mixed}. Those shown are of {subject.items[0].id}."
            self.about.setText(caution if mixed else subject.about)
        elif selection:
            self.about.setText("Select things of one kind to edit their fields together.")
        else:
            self.about.setText("Select something on it to see its fields here.")
            self.size_button.setText('Resize from {:g}" × {:g}"…'.format(*scenario.table.size))
            self.rules_button.setText(f"{RULE_SETS[scenario.rules]}…")
            self.name.set_value(scenario)
            self.look.set_value(scenario.table)
            self.ground.set_value(scenario.table.ground)
            self._show_looks(scenario)

    def _show_looks(self, scenario: Scenario) -> None:
        def remove(profile: str) -> None:
            kept = {id: look for id, look in scenario.miniatures.items() if id != profile}
            self._shop.commit(revised(scenario, miniatures=kept or REMOVED), "Remove a look")

        for old in self._looks.findChildren(QPushButton):
            old.hide()
            old.deleteLater()
        for profile, look in scenario.miniatures.items():
            text = f"{spoken(profile)}: {look.mesh.name}"[:34]
            self._look_rows.addWidget(made := button(text, partial(remove, profile), "close"))
            made.setToolTip("Go back to the usual miniature")
        self._looks.setVisible(bool(scenario.miniatures))

    def _form_for(self, subject: Subject) -> SpecForm[Any]:
        kind, several = type(subject.spec), len(subject.items) > 1
        moot = frozenset(subject.spec.moot_keys if isinstance(subject.spec, Objective) else ())
        if (kind, several, moot) not in self._forms:
            hidden = {*NOT_TYPED, *moot, *((*OWN_TO_EACH, "kind") if several else ())}
            hidden -= {"count"} if subject.items[0].kind == "piece" else set()
            hidden |= {"seed"} if "mesh" in kind.model_fields else set()
            names = sorted(kind.model_fields, key=lambda name: name in LAST)
            form = SpecForm(kind, choices=self._choices, only=names, hide=hidden)
            form.changed.connect(self._apply)
            if kind is Objective and not several:
                form.fields["kind"].edited.connect(partial(self._change_kind, form.fields["kind"]))
            self._column.insertWidget(2, form)
            self._forms[kind, several, moot] = form
        return self._forms[kind, several, moot]

    def _choices(self, key: str) -> Options | None:
        catalogue = self._shop.board.catalogue
        if listed := {"profile": catalogue.profiles, "weapons": catalogue.weapons}.get(key):
            return {id: entry.name for id, entry in listed.items()}
        if key == "army":
            return sorted({profile.army for profile in catalogue.profiles.values()})
        kind = (NAMES | {"aboard": "unit"}).get(key)
        return known_names(self._shop.scenario)[kind] if kind else None

    def _apply(self, value: Spec) -> None:
        assert self._subject and self.form
        try:
            inspecting.edit(self._shop, self._subject, value)
        except Invalid as error:
            self.form.show_problem(str(error))

    def _change_kind(self, field: Field) -> None:
        """Each kind of objective needs keys of its own, so the form alone cannot change it."""
        spec = self._subject and self._subject.spec
        assert self.form and isinstance(spec, Objective)
        try:
            if (kind := field.get()) != spec.kind:
                self._apply(missions.of_kind(self._shop.board, spec, kind))
        except Invalid as error:
            self.form.set_value(spec)
            self.form.show_problem(str(error))

    def _reset_features(self) -> None:
        assert self._subject
        self._apply(revised(self._subject.spec, features=REMOVED))

    def _table_form(self, kind: type[Spec], where: Where, *keys: str) -> SpecForm[Any]:
        def apply(value: Spec) -> None:
            scenario = replaced(self._shop.scenario, {where: value})
            self._shop.commit(scenario, "Change the table")

        form = SpecForm(kind, only=keys)
        form.changed.connect(apply)
        return form
