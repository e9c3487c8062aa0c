import pytest

import scenarios
from engine.mission.references import dangling
from engine.rules import RULE_SETS
from scenarios import shipped
from scenarios.switching import Kind, switch

TABLE_RULES = [name for name in RULE_SETS if name != "space-hulk"]


@pytest.mark.parametrize("name", [e.name for e in shipped.listings() if e.rules in TABLE_RULES])
def test_a_shipped_scenario_switches_to_each_rule_set_and_changes_only_as_it_says(name):
    scenario = scenarios.load(name)
    for rules in TABLE_RULES:
        made = switch(scenario, rules)
        assert not dangling(made.scenario, made.stand_ins.new)
        unchanged = made.scenario == scenario.but(rules=rules)
        assert unchanged == all(change.kind is Kind.NOTE for change in made.changes)
