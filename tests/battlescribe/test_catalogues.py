import pytest

from engine.rules import rule_set
from scenarios.battlescribe import read_list
from tests.battlescribe import lists
from tests.battlescribe.lists import CLAN, SAMPLES, SYSTEM, needs_samples, written


def troops_in(path):
    content = read_list(path).content
    codex = rule_set(content.rules).catalogue(content.house_rules)
    own = (codex.profiles[id] for id in content.house_rules.get("profiles", ()))
    return {troop.name: troop for troop in own}, codex


def test_a_troop_comes_as_its_unit_does_with_the_game_system_beside_it(tmp_path):
    written(tmp_path, SYSTEM, "system.gstz")
    troops, codex = troops_in(path := written(tmp_path, CLAN, "clan.catz"))
    miner, boss = troops["Miner"], troops["Pit Boss"]
    assert (miner.points, miner.squad, miner.save, miner.blast_save, miner.move) == (
        11,
        (5, 20),
        6,
        5,
        3,
    )
    assert (boss.points, boss.leader, boss.army) == (30, True, "Codex - Miners")
    assert [codex.weapons[id].name for id in miner.weapons] == ["Rivet gun"]
    assert (
        codex.cost(next(id for id, t in codex.profiles.items() if t is miner), miner.wargear) == 36
    )
    assert read_list(path).unmapped.rows() == {"Wargear and options with no effect": [("Lamp", "")]}


def test_a_missing_game_system_is_asked_for(tmp_path):
    found = read_list(written(tmp_path, CLAN, "clan.cat"))
    assert found.facts()["profiles"] == 2
    assert "Put its game system (.gst) in its folder" in found.unmapped.rows()["Left out"][0][0]


def test_the_layout_before_battlescribe_2(tmp_path):
    rifle = {
        "name": "Rifle",
        "minSelections": 1,
        "links": [{"targetId": "r", "linkType": "profile"}],
    }
    trooper = {"name": "Trooper", "points": 8, "minSelections": 5, "maxSelections": 10}
    squad = {
        "name": "Squad",
        "entries": [trooper | {"profiles": [lists.WARRIOR], "entries": [rifle]}],
    }
    old = {"name": "Militia", "entries": [squad], "sharedProfiles": [lists.RIFLE | {"id": "r"}]}
    troops, codex = troops_in(written(tmp_path, {"catalogue": old}, "old.cat"))
    (troop,) = troops.values()
    assert (troop.points, troop.squad, codex.weapons[troop.weapons[0]].ap) == (8, (5, 10), 5)


@needs_samples
@pytest.mark.parametrize(
    ("file", "name", "points", "toughness", "save", "kit"),
    [
        (
            "2e-ultramarines.cat",
            "Space Marine",
            30,
            4,
            3,
            ["Boltgun", "Bolt pistol", "Frag grenade"],
        ),
        ("2e-orks.cat", "Gretchin", 5, 3, 6, ["Autogun"]),
        ("2e-tyranids.cat", "Termagant", 6, 3, None, ["Fleshborer"]),
        ("7e-necrons.cat", "Necron Warrior", 13, 4, 4, ["Gauss Flayer"]),
    ],
)
def test_real_catalogues(file, name, points, toughness, save, kit):
    troops, codex = troops_in(SAMPLES / "catalogues" / file)
    troop = troops[name]
    assert (troop.points, troop.toughness, troop.save) == (points, toughness, save)
    assert [codex.weapons[id].name.lower() for id in troop.weapons] == [
        each.lower() for each in kit
    ]


@needs_samples
@pytest.mark.parametrize(
    ("file", "rules", "armed"),
    [("2e.gst", "second-edition", True), ("7e.gst", "waffle", True), ("6e.gst", "waffle", False)],
)
def test_real_game_systems(file, rules, armed):
    facts = read_list(SAMPLES / "catalogues" / file).facts()
    assert (facts["rules"], facts["weapons"] > 0) == (rules, armed)
