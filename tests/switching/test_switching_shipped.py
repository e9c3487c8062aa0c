import pytest

import scenarios
from engine.mission.references import dangling
from engine.rules import RULE_SETS
from scenarios import shipped
from scenarios.switching import Kind, switch
from tests.editor.rig import scenario as small_table
from tests.skirmish import scenario as written
from tests.skirmish import unit

TABLE_RULES = [name for name in RULE_SETS if name != "space-hulk"]


@pytest.mark.parametrize("name", [e.name for e in shipped.listings() if e.rules in TABLE_RULES])
def test_a_shipped_scenario_switches_to_each_rule_set_and_changes_only_as_it_says(name):
    scenario = scenarios.load(name)
    for rules in TABLE_RULES:
        made = switch(scenario, rules)
        assert not dangling(made.scenario, made.stand_ins.new)
        unchanged = made.scenario == scenario.but(rules=rules)
        assert unchanged == all(change.kind is Kind.NOTE for change in made.changes)


def test_a_walker_may_become_a_monster_and_a_unit_named_after_its_troop_is_renamed():
    walker = unit("eldar-dreadnought", "eldar-dreadnought", (10, 10))
    made = switch(written(walker, unit("mob", "ork-boy", (10, 40))), "waffle").scenario
    (now,) = made.sides[0].units
    assert (now.profile, now.title) == ("wraithlord", "Wraithlord")


def test_an_option_that_is_left_to_the_rule_set_is_listed_when_that_changes_it():
    sides = unit("a", "guardsman", (10, 10)), unit("b", "ork-boy", (10, 40))
    change = "pre measuring = true → these rules have pre measuring = false"
    assert change in map(str, switch(written(*sides), "battle-manual").changes)
    chosen = written(*sides, options={"pre_measuring": True})
    assert change not in map(str, switch(chosen, "battle-manual").changes)


def test_a_statue_of_an_army_that_the_new_rules_lack_is_of_none():
    statue = {"kind": "statue", "at": (8, 8), "army": "Squats"}
    made = switch(small_table(statue, rules="battle-manual"), "waffle")
    assert "statue-1 of the Squats → of no army" in map(str, made.changes)
    assert made.scenario.terrain[0].army is None
