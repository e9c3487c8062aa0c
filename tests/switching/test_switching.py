import json

import pytest
from typer.testing import CliRunner

import scenarios
from app.cli import cli
from engine.muster import muster
from engine.problems import Invalid
from engine.rules import RULE_SETS, rule_set
from scenarios import BadFile
from scenarios.switching import Kind, switch
from scenarios.switching.house_rules import carried_over
from scenarios.switching.stand_ins import StandIns
from scenarios.writing import write
from tests.editor.desk import Desk
from tests.switching.lean import RICH, lean  # noqa: F401 - a fixture

SERGEANT = (Kind.TROOP, "marine-sergeant")


def told(made, kind):
    return [str(change) for change in made.changes if change.kind is kind]


def test_everything_that_is_lacking_is_listed_with_its_fate():
    made = switch(RICH, "lean", {SERGEANT: "space-marine"})
    assert told(made, Kind.TROOP) == [
        "Rhino (in Taxi) → removed",
        "Marine Sergeant (in Squad) → becomes Space Marine",
    ]
    assert told(made, Kind.WEAPON) == [
        "Chainfist (in Squad) → becomes Power fist",
        "Displacer field (in Squad) → removed",
    ]
    assert told(made, Kind.UNIT) == [
        "Taxi (no troops left) → removed",
        "Squad cannot ride in taxi → it deploys on foot",
    ]
    assert told(made, Kind.OPTION) == ["strategy cards = true → dropped"]
    assert [line.split(" (")[0] for line in told(made, Kind.HOUSE_RULE)] == ["profiles / rhino"]
    assert [line.split(" (")[0] for line in told(made, Kind.BUDGET)] == ["rhino", "rhino", "Eldar"]
    assert told(made, Kind.MISSION) == [
        "assassins (of <b>Blue) → the side has no mission of its own",
        "unit taxi (in when/then rule 1) → the rule is dropped",
        "the count of kills (in when/then rule 3) → the rule is dropped",
    ]
    notes = "\n".join(told(made, Kind.NOTE))
    assert "loses Axe, Frag grenade; gains Sword" in notes and "60 points → it costs 50" in notes

    now = made.scenario
    assert muster(now).state.models["squad.1"].weapons == ("power-fist",)
    assert now.options == {"pre_measuring": False}
    assert now.house_rules == {"profiles": {"nob": {"points": 20}}}
    assert (now.sides[1].budget.army, now.sides[1].budget.most) == (None, {"nob": 1})
    assert now.triggers == RICH.triggers[1:2] and now.sides[1].units == RICH.sides[1].units


def test_a_rule_follows_its_model_when_one_before_it_is_removed():
    now = switch(RICH, "lean", {SERGEANT: None}).scenario
    assert now.sides[0].units[0].size == 2 and now.triggers[0].when.model == "squad.2"


def test_troops_of_an_army_that_is_lacking_are_stood_in_for_by_another():
    eldar = {"name": "Eldar", "units": [{"id": "host", "profile": "guardian", "count": 5}]}
    made = switch(RICH.but(sides=[eldar], triggers=()), "lean")
    (unit,) = made.scenario.sides[0].units
    assert unit.size == 5 and unit.profile in made.stand_ins.new.profiles


def test_house_rules_lose_only_what_is_refused():
    troop = {"name": "Odd", "army": "Orks", "weapons": ["chainfist", "axe", "displacer-field"]}
    written = {"profiles": {"odd": troop | {"luck": 3}}, "weapons": {"sword": "unset"}, "fog": 1}
    kept, changes = carried_over(written, rule_set("lean"))
    assert kept == {"profiles": {"odd": troop | {"weapons": ["axe"]}}}
    assert sorted(each.lack.split(" (")[0] for each in changes if each.kind is not Kind.NOTE) == [
        "fog = 1",
        "profiles / odd / luck = 3",
        "profiles / odd / weapons = chainfist",
        "profiles / odd / weapons = displacer-field",
        "weapons / sword = unset",
    ]


def test_a_table_does_not_become_decks():
    with pytest.raises(Invalid, match="space-hulk is played on decks, and this scenario has a"):
        switch(RICH, "space-hulk")


def test_the_rules_option_refuses_lacking_troops_with_the_whole_list(tmp_path):
    write(path := tmp_path / "x.yaml", RICH)
    with pytest.raises(BadFile) as refusal:
        scenarios.load(path, "lean")
    first, *rest = refusal.value.messages
    assert "lean has no equivalent" in first
    for words in ("troop Rhino", "weapon Chainfist", "option strategy cards", "mission assassins"):
        assert any(words in message and ", line " in message for message in rest)


def test_the_rules_option_plays_without_an_option_and_says_so(tmp_path, caplog):
    plain = scenarios.load("first-battle").but(options={"strategy_cards": True})
    write(path := tmp_path / "x.yaml", plain)
    assert scenarios.load(path, "lean").options == {}
    assert "under lean, option strategy cards" in caplog.text


def test_the_command_writes_the_switched_file_with_its_comments(tmp_path):
    write(path := tmp_path / "x.yaml", RICH)
    path.write_bytes(b"# Club night\n" + path.read_bytes())
    words = [
        "switch",
        str(path),
        "--rules",
        "lean",
        "-o",
        str(new := tmp_path / "y.yaml"),
        "--json",
    ]
    answer = json.loads(CliRunner().invoke(cli, words, catch_exceptions=False).stdout)
    made = switch(scenarios.load(path), "lean")
    assert len(answer["changes"]) == len(made.changes) and scenarios.load(new) == made.scenario
    assert new.read_bytes().startswith(b"# Club night")


def test_the_editor_asks_first_and_switches_as_one_edit(qtbot):
    desk = Desk(RICH)
    combo = desk.tab(desk.mode.right, "Mission").sections["Briefing"].form.fields["rules"]

    def choose(title, *answers):
        said = desk.answering(*answers)
        combo.combo.setCurrentText(title)
        combo.combo.activated.emit(combo.combo.currentIndex())
        return said

    def pick_and_switch(dialog):
        choice = dialog.choices[SERGEANT].combo
        choice.setCurrentText("Becomes Scout")
        choice.activated.emit(choice.currentIndex())
        desk.push("Switch", dialog)

    try:
        choose("Lean rules", "Cancel")
        assert desk.scenario is RICH and combo.get() == "second-edition"
        assert "played on a ship's decks" in choose(RULE_SETS["space-hulk"], "Cancel")[0]
        choose("Lean rules", pick_and_switch)
        assert desk.scenario == switch(RICH, "lean", {SERGEANT: "scout"}).scenario
        desk.mode.document.undo()
        assert desk.scenario is RICH and desk.mode.document.undo_label is None
        choose(RULE_SETS["space-hulk"], "Start a new hulk")
        assert desk.scenario.decks
    finally:
        desk.close()


@pytest.mark.parametrize(
    ("old", "new", "troop", "stand_in"),
    [
        ("second-edition", "battle-manual", "cultist", "hybrid"),
        ("second-edition", "battle-manual", "berzerker", "space-marine"),
        ("second-edition", "waffle", "codicier", "librarian"),
        ("second-edition", "waffle", "war-buggy", "trukk"),
        ("second-edition", "waffle", "rapier", None),  # a gun does not become a tank
        ("battle-manual", "second-edition", "mole-mortar", "grav-platform"),
    ],
)
def test_a_stand_in_fights_as_the_troop_did(old, new, troop, stand_in):
    stand_ins = StandIns(rule_set(old).catalogue(), rule_set(new).catalogue(), {})
    assert stand_ins.of(Kind.TROOP, troop) == stand_in
