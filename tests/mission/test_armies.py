from random import Random

import pytest

from engine.armies import (
    breaches,
    cost_of,
    filled,
    is_large,
    kits,
    list_breaches,
    main_profile,
    mainstay,
    usual_unit,
)
from engine.battle import Battle
from engine.mission.terms import Budget
from engine.muster import muster
from engine.problems import Invalid
from engine.quartermaster import choose_army, fill_budgets
from engine.rules import rule_set
from engine.setup import UnitSetup
from scenarios import BadFile
from scenarios.armies import Army, read_army, write_army
from scenarios.house_rules import HouseRules, differences, read_house_rules, write_house_rules
from scenarios.records import read_replay, write_save
from tests.skirmish import line, scenario, unit

RULES = rule_set("second-edition")
CODEX = RULES.catalogue()
OGRE = {
    "profiles": {"ogre": {"name": "Ogre", "army": "Orks", "weapons": ["club"], "points": 33}},
    "weapons": {"club": {"name": "Club", "kind": "melee"}, "unused": {"name": "Unused"}},
}


def boys(count=5, **keys):
    return UnitSetup(id="mob", profile="ork-boy", count=count, **keys)


def with_budgets(**budget):
    plain = scenario()
    return plain.but(sides=[side.but(budget=budget) for side in plain.sides])


@pytest.mark.parametrize(
    ("units", "budget", "reason"),
    [
        ([boys()], {"points": 60}, None),
        ([boys()], {"points": 59}, "costs 60 points, which is 1 too many"),
        ([boys()], {"army": "Imperial Guard"}, "cannot be chosen"),
        ([boys()], {"allowed": ["gretchin"]}, "cannot be chosen"),
        ([boys()], {"banned": ["ork-boy"]}, "cannot be chosen"),
        ([boys(), boys()], {"most": {"ork-boy": 9}}, "at most 9 may be taken, not 10"),
        ([boys(weapons=["boltgun"])], {"most": {"boltgun": 2}}, "at most 2"),
        ([boys(4)], {}, "5 to 20 models, not 4"),
        ([boys(weapons=["power-fist"])], {}, "cannot take Power"),
        ([boys(weapons=["ray"])], {}, "unknown weapon 'ray'"),
    ],
)
def test_why_a_budget_is_broken(units, budget, reason):
    reasons = breaches(units, Budget(**budget), CODEX)
    assert [reason in each for each in reasons] == ([True] if reason else [])


def test_a_profile_that_says_nothing_may_take_anything():
    ogres = UnitSetup(id="o", profile="ogre", count=2, weapons=["lascannon"])
    assert not breaches([ogres], Budget(), RULES.catalogue(OGRE))


@pytest.mark.parametrize("seed", range(12))
def test_the_ai_spends_most_of_a_budget_on_one_legal_army(seed):
    budget = Budget(points=400 + 100 * seed, most={"lascannon": 1}, banned=["scout"])
    army = choose_army(budget, CODEX, Random(seed))
    assert not breaches(army, budget, CODEX)
    assert cost_of(army, CODEX) >= 0.75 * budget.points
    assert len({CODEX.profiles[id].army for each in army for id, _ in kits(each, CODEX)}) == 1


def test_budgets_are_filled_by_seed_before_a_battle():
    open_ = with_budgets(points=300, army="Orks")
    with pytest.raises(Invalid, match="yet to spend its 300 points"):
        Battle(muster(open_), 1)
    assert fill_budgets(open_, 1) == fill_budgets(open_, 1) != fill_budgets(open_, 2)
    assert Battle(muster(fill_budgets(open_, 1)), 1).prompt


def test_budgets_that_cannot_be_met_say_why():
    with pytest.raises(Invalid, match="too many"):
        filled(with_budgets(points=10), 0, [boys()])
    with pytest.raises(Invalid, match="at least one unit"):
        fill_budgets(with_budgets(points=1), 0)
    with pytest.raises(Invalid, match="did you mean 'nob'"):
        muster(with_budgets(banned=["knob"]))


def test_an_army_travels_to_another_table_with_its_home_made_troops(tmp_path):
    home = scenario([line("mob", "ork-boy", 3, 5), unit("big", "ogre", (20, 5))], house_rules=OGRE)
    home = home.but(sides=(home.sides[0].but(name="No", scheme="rust"), home.sides[1]), first=None)
    write_army(path := tmp_path / "a.army.yaml", Army.of(home, 0))
    assert "at:" not in path.read_text().replace("format:", "")
    army = read_army(path)
    away = muster(army.joined_to(scenario(line("mob", "guardsman", 1, 5)), 1))
    assert [(u.id, u.points) for u in away.state.units.values()][1:] == [("mob-2", 36), ("big", 33)]
    assert (army.name, away.scenario.sides[1].scheme) == ("No", "rust")
    assert "unused" not in away.catalogue.weapons


def test_house_rules_travel_in_files_and_saves(tmp_path):
    changes = {"profiles": {"ork-boy": {"save": "unset", "toughness": 5}}}
    write_house_rules(path := tmp_path / "h.yaml", HouseRules(name="Club", house_rules=changes))
    plain = scenario(line("a", "guardsman", 1, 5), line("b", "ork-boy", 1, 40))
    battle = Battle(muster(read_house_rules(path).applied_to(plain)), 1)
    write_save(save := tmp_path / "a.hgsave", battle, ["recruit"] * 2)
    opened = read_replay(save).board
    boy = opened.catalogue.profiles["ork-boy"]
    assert (opened.scenario.house_rules_name, boy.save, boy.toughness) == ("Club", None, 5)


def test_differences_are_the_least_that_make_the_change():
    standard = {"a": {"x": 1, "y": 2, "z": 3}, "b": [1], "c": None}
    wanted = {"a": {"x": 1, "y": 5, "z": None}, "b": [1], "c": None, "d": {"p": 1, "q": None}}
    assert differences(standard, wanted) == {"a": {"y": 5, "z": "unset"}, "d": {"p": 1}}


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (
            read_army,
            "name: A\nunits:\n- {id: a, profile: nob}\n- {id: b, profile: nub}",
            "line 4: unk",
        ),
        (read_army, "name: A\nsides: []", "this is not an army"),
        (read_army, "name: A\nunits: [", "not valid YAML"),
        (read_army, "format: 9\nunits: []", "line 1: this file is format 9"),
        (
            read_house_rules,
            "name: A\nhouse_rules:\n  profiles:\n    nob:\n      move: far",
            "line 5",
        ),
    ],
)
def test_a_bad_file_names_its_line(tmp_path, read, text, message):
    (path := tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(BadFile, match=message):
        read(path)


@pytest.mark.parametrize("army", sorted({each.army for each in CODEX.profiles.values()}))
def test_the_ai_picks_one_commander_a_core_of_soldiers_and_no_hero_twice(army):
    soldier = mainstay(army, CODEX.profiles, CODEX)
    for seed in range(2):
        units = choose_army(Budget(points=1500, army=army), CODEX, Random(seed))
        mains = [main_profile(each, CODEX) for each in units]
        traits = [CODEX.profiles[id].special for id in mains]
        assert sum("commander" in each for each in traits) == 1
        heroes = [id for id, each in zip(mains, traits, strict=True) if "character" in each]
        assert len(heroes) == len(set(heroes))
        core = [each for each, id in zip(units, mains, strict=True) if id == soldier]
        large = [u for u, id in zip(units, mains, strict=True) if is_large(CODEX.profiles[id])]
        assert cost_of(core, CODEX) >= 375
        assert cost_of(large, CODEX) <= 600 + 450  # support, and heroes that are monsters


def test_every_troop_can_be_recruited_as_it_comes():
    units = {id: usual_unit(id, CODEX, list(CODEX.profiles)) for id in CODEX.profiles}
    assert [reason for each in units.values() for reason in list_breaches(each, CODEX)] == []
    assert units["rhino"].size == 1
    assert [id for id, _ in kits(units["rapier"], CODEX)] == ["rapier", "guardsman", "guardsman"]
