"""What a file says that could never have its effect."""

import pytest

from engine.ai import play_out
from engine.battle import Battle
from scenarios.checks import check
from scenarios.errors import BadFile
from scenarios.reading import parse

SIDES = """
sides:
  - name: Guard
    units: [{id: squad, profile: guardsman, count: 5, at: [20, 8]}]
  - name: Orks
    units:
      - {id: mob, profile: ork-boy, count: 4, at: [20, 40]}
"""
LATE = "      - {id: late, profile: gretchin, reserve: %s}\n"
RULE = "triggers: [{when: {%s}, then: [{kind: message, text: Now}]}]\n"
GUARDSMAN = "house_rules: {profiles: {guardsman: {%s}}}\n"


def read(text, rules=None):
    return parse((SIDES + text).encode(), "idle.yaml", rules)


def findings(text):
    return " | ".join(finding.message for finding in check(read(text).scenario))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (LATE % "{}", "late never arrives: give it a 'turn'"),
        (LATE % "{turn: 9}", "late never arrives: the battle ends with turn 4, before turn 9"),
        (
            LATE % "{turn: 2, zone: dot}" + "zones: [{id: dot, at: [9, 9], size: [0.4, 0.4]}]",
            "zone dot has no room for unit late",
        ),
        (RULE % "kind: turn-begins, turn: 5", "rule 1 can never fire: the battle ends"),
        (RULE % "kind: zone-entered, zone: home, side: Guard, unit: mob", "not of the side Guard"),
        (
            RULE % "kind: objective-won, objective: hill" + "objectives: [{id: hill, at: [9, 24]}]",
            "hill is neither destroyed nor carried",
        ),
        ("house_rules: {weapons: {lasgun: {range: unset}}}", "Lasgun has no 'range'"),
        ("rules: waffle\nhouse_rules: {weapons: {lasgun: {range: 0}}}", "Lasgun has no 'range'"),
        (GUARDSMAN % "special: [parry]", "'parry', which belongs on a weapon"),
        (GUARDSMAN % "hates: [Orcs]", "did you mean 'Orks'?"),
        ("  - {name: Tau, budget: {least: {guardsman: 99}}}", "cannot buy all that it must take"),
    ],
)
def test_it_is_found(text, told):
    assert told in findings(text)


@pytest.mark.parametrize(
    "text",
    [
        LATE % "{turn: 4}",
        LATE % "{}" + "rules: waffle",
        RULE % "kind: turn-ends, turn: 4",
        GUARDSMAN % "hates: [orks]",
    ],
)
def test_no_false_alarm(text):
    assert not findings(text)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("      - {id: boss, profile: nob, name: Grim, the Bold}", "'the Bold' has no value"),
        ("      - {id: more, profile: nob, count 10}", "'count 10' has no value"),
        ("      - id: late\n        profile: nob\n        reserve:", "line 10: 'reserve' has no"),
        ("house_rules: {profiles: {ork-boyz: {toughness: 5}}}", "did you mean 'ork-boy'?"),
        ("house_rules: {weapons: {lasgun: {range: [24, 12]}}}", "short range first"),
        (GUARDSMAN % "save: none", "write 'unset'"),
        ("terrain: [{kind: ruin, at: [9, 24], storeys: 3}]", "did you mean 'floors'?"),
        ("rules: space-hulk\ndecks:\n- plan:\n    aa\n    ab\n    bb", "write 'plan: |'"),
    ],
)
def test_a_slip_is_refused_with_its_cause(text, told):
    with pytest.raises(BadFile) as refusal:
        read(text)
    assert told in str(refusal.value)


@pytest.mark.parametrize("text", [GUARDSMAN % "look: guardsman", "    scheme: green"])
def test_a_name_that_might_have_been_a_mapping_is_refused_once(text):
    with pytest.raises(BadFile) as refusal:
        read(text)
    assert "unknown" in str(refusal.value) and "keys and values" not in str(refusal.value)


def test_waffles_options_are_spelled_as_loosely_as_the_rest():
    own = "    options: {warlord: MOB, trait: Master of Ambush}\n"
    scenario = read(own + "rules: waffle\noptions: {attacker: orks}").scenario
    assert scenario.options["attacker"] == "Orks"
    assert scenario.sides[1].options == {"warlord": "mob", "trait": "master-of-ambush"}


def test_a_home_made_gun_keeps_its_range_under_other_rules():
    gun = "house_rules: {weapons: {lasgun: {range: %s}}}\n"
    assert read(gun % "[18, 36]", "waffle").muster().catalogue.weapons["lasgun"].range == 36
    board = read(gun % "30" + "rules: waffle", "second-edition").muster()
    assert board.catalogue.weapons["lasgun"].range == (15, 30)


@pytest.mark.parametrize("rules", ["second-edition", "battle-manual", "waffle"])
def test_a_bystander_has_no_credit_for_the_kills_of_others(rules):
    third = "  - {name: Idle, units: [{id: far, profile: gretchin, weapons: [], at: [230, 24]}]}\n"
    battle = Battle(read(f"{third}table: {{size: [240, 48]}}\nrules: {rules}").muster(), 1)
    play_out(battle, ["recruit"])
    board, kills = battle.board, battle.rules.tallies()["kills"]
    assert [kills(board, side) for side in range(3)] == [*map(board.state.casualties, (1, 0)), 0]
    assert kills(board, 0) + kills(board, 1) and not board.rules.casualty_points(board, 2)
