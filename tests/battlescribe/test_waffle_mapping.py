"""What Waffle holds as figures, a roster words as rules and wargear."""

import pytest

from engine.rules import rule_set
from scenarios.battlescribe import read_list
from tests.battlescribe.lists import (
    SEVENTH,
    WARRIOR,
    card_maker,
    gun7,
    item,
    pick,
    roster,
    troop7,
    vehicle7,
    written,
)

power = card_maker("Warp Charge|Power Category|Range|Details")


def mapped(tmp_path, *selections):
    found = read_list(written(tmp_path, roster(SEVENTH, *selections)))
    codex = rule_set("waffle").catalogue(found.army.house_rules)
    troops = [codex.profiles[id] for id in found.army.house_rules["profiles"]]
    return troops, codex, [what for rows in found.unmapped.rows().values() for what, _ in rows]


@pytest.mark.parametrize(
    ("rule", "figures"),
    [
        ("Dodge (4++)", {"dodge_save": 4}),
        ("Dodge", {"dodge_save": 5}),
        ("Hatred (orks)", {"hates": ("Orks",), "special": ()}),
        ("Hatred", {"hates": (), "special": ("hatred",)}),
        ("Zealot", {"special": ("fearless", "hatred")}),
        ("Crusader", {"special": ("frenzy",)}),
        ("Daemon", {"invulnerable_save": 5, "special": ("daemon", "fear")}),
    ],
)
def test_rules_with_figures(tmp_path, rule, figures):
    (troop,), _, listed = mapped(tmp_path, pick("Hero", WARRIOR, rules=[rule]))
    assert {key: getattr(troop, key) for key in figures} == figures and not listed


@pytest.mark.parametrize(
    ("rule", "level"),
    [("Psyker (Mastery Level 2)", 2), ("Psyker", 1), ("Brotherhood of Psykers/Sorcerers", 1)],
)
def test_a_rule_makes_a_psyker(tmp_path, rule, level):
    (troop,), _, listed = mapped(tmp_path, pick("Seer", WARRIOR, rules=[rule]))
    assert (troop.psyker.level, listed) == (level, ["Psykers have our standard power"])


def test_a_psyker_keeps_the_powers_that_we_have(tmp_path):
    names = ("(Primaris) Prescience", "4 - Sacrifice", "5 - Invisibility")
    powers = [item(power(name, '1|Blessing|12"|')) for name in names]
    (troop,), _, listed = mapped(tmp_path, pick("Seer", WARRIOR, *powers, pick("Mastery Level 3")))
    assert (troop.psyker.level, set(troop.psyker.powers)) == (3, {"prescience", "sacrifice"})
    assert listed == ["5 - Invisibility"]


def test_a_squads_transport_has_its_role_doors_and_smoke(tmp_path):
    hold = card_maker("Capacity|Fire Points|Access Points")
    taxi = pick(
        "Taxi",
        vehicle7("Taxi", "4|11|11|10|3|Tank, Transport"),
        hold("Taxi", "10 models|2|One on each side of the hull, and one at the rear."),
        pick("Smoke Launchers"),
        rules=["Psychic Pilot"],
    )
    squad = pick("Squad", pick("Trooper", WARRIOR, n=5), taxi, role="Elites")
    (soldier, taxi), _, listed = mapped(tmp_path, squad)
    assert (soldier.role, taxi.role) == ("elites", "dedicated-transport")
    assert (taxi.vehicle.access, taxi.vehicle.smoke) == (("side", "rear"), True)
    assert listed == ["A vehicle is no psyker"]


def test_a_flamer_is_ours_and_a_second_strength_is_listed(tmp_path):
    flamer, lance = gun7("Flamer", "Template|4|5|Assault 1"), gun7("Pike", "-|+1/User|3|Melee")
    (troop,), codex, listed = mapped(tmp_path, pick("Hero", WARRIOR, item(flamer), item(lance)))
    assert troop.weapons[0] == "flamer" and codex.weapons[troop.weapons[1]].strength_modifier == 1
    assert listed == ["Pike: only its first Strength is played"]


def test_a_retinue_is_not_a_squad_of_commanders(tmp_path):
    lord = troop7("Lord", "Infantry (Character)|5|5|4|4|3|4|3|10|3+")
    court = pick("Court", pick("Lord", lord, pts=90), pick("Trooper", WARRIOR, n=4), role="HQ")
    troops, _, _ = mapped(tmp_path, court)
    assert {troop.name: troop.is_commander for troop in troops} == {"Lord": True, "Trooper": False}
