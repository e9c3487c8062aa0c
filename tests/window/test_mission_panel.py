from pathlib import Path

import pytest

import scenarios
from app import staging
from app.edit.mission.panel import MissionPanel
from editor.rewriting import REMOVED, replaced
from engine.ai import play_out
from engine.battle import Battle
from engine.muster import muster
from scenarios.reading import parse
from scenarios.writing import dumped
from tests.skirmish import line, scenario
from tests.window.panel_bench import Bench, click, click_row, pick, shown, type_in

TERRAIN = [
    {"kind": "river", "at": (24, 14), "length": 40},
    {"kind": "bridge", "at": (12, 14)},
]


@pytest.fixture
def panel(qtbot):
    start = scenario(line("a", "guardsman", 3, 5), line("b", "ork-boy", 2, 45), TERRAIN)
    return shown(qtbot, MissionPanel(Bench(start)))


def turn_to(panel, title):
    click(panel.tabs[title])
    return panel.sections[title]


def test_blow_the_bridge_by_turn_3_is_built_without_a_file_and_played(qtbot, panel):
    objectives = turn_to(panel, "Objectives")
    click(objectives.add_button)
    objectives.bench.click_table((12, 13, 1))
    pick(objectives.kind, "Destroy a piece")
    fields = objectives.forms["destroy"].fields
    type_in(fields["need"], "1")
    pick(fields["side"], "Blue")
    assert objectives.entry.piece == "bridge-1"

    rules = turn_to(panel, "When/then")
    click(rules.add_button)
    fields = rules.form.fields
    qtbot.waitUntil(fields["when"].inner.isVisible)
    type_in(fields["when"].inner.fields["turn"], "3")
    click(fields["unless"].tick.box)
    pick(fields["unless"].inner.choice, "a piece is destroyed")
    pick(fields["unless"].inner.inner.fields["piece"], "bridge-1")
    pick(fields["then"].entries[0].inner.fields["winner"], "Red")
    said = "When turn 3 ends, unless bridge-1 is destroyed first: victory for Red."
    assert rules.list.item(0).text() == said

    reopened = parse(dumped(rules.scenario), Path("a.yaml")).scenario
    assert reopened.triggers == rules.scenario.triggers
    play_out(battle := Battle(muster(reopened), 1), ["recruit"] * 2)
    assert (battle.state.destroyed, battle.state.turn) == (("bridge-1",), 4)


def test_every_condition_and_effect_can_be_chosen(qtbot):
    start = scenarios.load("blow-the-bridge")
    rules = turn_to(shown(qtbot, MissionPanel(Bench(start))), "When/then")
    when, then = rules.form.fields["when"].choice, rules.form.fields["then"].entries[0].choice
    kinds = set()
    for choice in (when, then):
        for index in range(choice.combo.count()):
            pick(choice, choice.combo.itemText(index))
            kinds |= {rules.entry.when.kind, rules.entry.then[0].kind}
    assert len(kinds) == when.combo.count() + then.combo.count() == 13


def test_the_briefing_options_and_victory_conditions(panel):
    outline = panel.sections["Briefing"]
    type_in(outline.form.fields["name"], "Ford")
    type_in(outline.form.fields["turns"], "0")
    assert outline.form.trouble.isVisible() and outline.scenario.turns == 4
    type_in(outline.form.fields["turns"], "6")
    pick(outline.form.fields["first"], "Red")
    click(outline.options.fields["strategy_cards"].box)
    victory = turn_to(panel, "Victory").form.fields
    click(victory["casualties"].box)
    type_in(victory["first_to"], "12")
    made = outline.scenario
    assert (made.name, made.turns, made.first) == ("Ford", 6, "Red")
    assert made.options == {"strategy_cards": True}
    assert (made.victory.casualties, made.victory.first_to) == (False, 12)


def test_a_side_takes_a_mission_card_and_a_zone(panel):
    sides = turn_to(panel, "Sides")
    click_row(sides.list, 1)
    pick(sides.form.fields["mission"], "Dawn Raid")
    click(sides.form.fields["zone"].tick.box)
    assert (sides.entry.name, sides.entry.zone.at) == ("Red", (24, 42))
    click(sides.mark_button)
    sides.bench.click_table((10.1, 40, 0))
    sides.bench.click_table((2, 30, 0))
    red = sides.scenario.sides[1]
    assert (red.mission, red.zone.at, red.zone.size) == ("dawn-raid", (6, 35), (8, 10))


def test_a_renamed_zone_keeps_its_reserves_and_a_removed_one_is_flagged(panel):
    zones = turn_to(panel, "Zones")
    click(zones.add_button)
    zones.bench.click_table((2, 20, 0))
    zones.bench.click_table((12, 30, 0))
    reserves = turn_to(panel, "Reserves")
    pick(reserves.arrival.way, "In reserve")
    pick(reserves.arrival.reserve.fields["zone"], "zone")
    type_in(turn_to(panel, "Zones").form.fields["id"], "farm")
    assert zones.scenario.sides[0].units[0].reserve.zone == "farm"
    assert [each.text for each in staging.flags(zones.bench.document.board)] == ["Farm"]
    click(zones.remove_button)
    assert "Unknown zone 'farm'" in turn_to(panel, "Reserves").problems.text()
    assert reserves.list.item(0).text().startswith("⚠")


def test_there_must_be_a_piece_to_destroy(panel):
    objectives = turn_to(panel, "Objectives")
    document = objectives.bench.document
    document.apply(replaced(document.scenario, {("terrain",): REMOVED}), "Clear")
    click(objectives.add_button)
    objectives.bench.click_table((12, 13, 0))
    pick(objectives.kind, "Destroy a piece")
    assert "no piece" in objectives.trouble.text() and objectives.kind.get() == "hold"


def test_a_rule_is_moved_earlier(qtbot):
    start = scenarios.load("blow-the-bridge")
    rules = turn_to(shown(qtbot, MissionPanel(Bench(start))), "When/then")
    click_row(rules.list, 1)
    click(rules.earlier_button)
    assert rules.scenario.triggers[:2] == start.triggers[1::-1]
    assert rules.entry == start.triggers[1] and not rules.earlier_button.isEnabled()
