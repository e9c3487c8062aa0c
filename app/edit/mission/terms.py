"""The mission's sections that are one form each."""

from functools import partial

from app.battle.briefing import deciding_rules
from app.edit.bench import Bench
from app.edit.forms import SpecForm
from app.edit.mission.names import mission_choices, option_choices
from app.edit.scenario_panel import ScenarioPanel, explain
from app.edit.switching import switch_rules
from app.window.widgets import label
from editor.rewriting import REMOVED
from engine.mission.terms import Victory
from engine.mission.wording import trigger_words
from engine.rules import rule_set
from engine.setup import Scenario
from models.spec import Spec


class Outline(ScenarioPanel):
    """Name, briefing, length, rule set and the rule set's options."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.form = SpecForm(
            Scenario,
            choices=partial(mission_choices, bench.document),
            only=["name", "briefing", "turns", "first", "rules"],
        )
        explain(self.form, "first", "Who starts", "Left blank, the sides roll for it.")
        self.options: SpecForm[Spec] | None = None
        self.column.addWidget(self.form)
        self.form.changed.connect(self._change)

    def refresh(self) -> None:
        rules = rule_set(self.scenario.rules)
        self.form.set_value(self.scenario)
        if not self.options or self.options.kind is not rules.options_type:
            if self.options:
                self.options.deleteLater()
            self.options = SpecForm(
                rules.options_type, choices=lambda field: option_choices(self.scenario, field)
            )
            self.options.changed.connect(self._change_options)
            self.column.addWidget(self.options)
        self.options.set_value(rules.options(self.scenario.options))

    def _change(self, scenario: Scenario) -> None:
        if scenario.rules == self.scenario.rules:
            self.edit("Change the mission", lambda _: scenario)
        else:
            switch_rules(self.bench, scenario.rules)
            self.refresh()

    def _change_options(self, options: Spec) -> None:
        chosen = options.model_dump(mode="json", exclude_defaults=True)
        self.put("Change the options", {("options",): chosen or REMOVED})


class VictoryConditions(ScenarioPanel):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.form = SpecForm(Victory)
        self.column.addWidget(self.form)
        hint = "Unless something ends it sooner, the most points after the last turn win."
        self.column.addWidget(label(hint, "hint", wrap=True))
        self.deciding = label(wrap=True)
        self.column.addWidget(self.deciding)
        self.form.changed.connect(
            lambda victory: self.put("Change the victory conditions", {("victory",): victory})
        )

    def refresh(self) -> None:
        scenario = self.scenario
        self.form.set_value(scenario.victory)
        rules = [f"• {trigger_words(scenario, each)}" for each in deciding_rules(scenario)]
        self.deciding.setText("\n".join(["Set under When/then:", *rules] if rules else []))
