"""A catalogue's modifiers, worked out for the smallest unit alone in its roster."""

import pytest

from scenarios.battlescribe import read_list
from tests.battlescribe.lists import (
    RIFLE,
    SAMPLES,
    SEVENTH,
    WARRIOR,
    entry,
    gun7,
    link,
    needs_samples,
    troop7,
    written,
)
from tests.battlescribe.test_catalogues import troops_in

CANNON = gun7("Cannon", '36"|7|4|Heavy 1')


def modifier(type, field, value, **keys):
    return {"type": type, "field": field, "value": value} | keys


def counting(child, scope="parent", value=1, **keys):
    return {"field": "selections", "scope": scope, "childId": child, "value": value} | keys


def catalogue(tmp_path, *units, shared=()):
    content = {"name": "Militia", **SEVENTH, "costTypes": [{"id": "c0", "name": "pts"}]}
    content |= {"selectionEntries": list(units), "sharedSelectionEntries": list(shared)}
    return written(tmp_path, {"catalogue": content}, "militia.cat")


def trooper(tmp_path, *parts, card=WARRIOR, **keys):
    squad = entry("Squad", entry("Troopers", card, least=5, pts=8), *parts, **keys)
    path = catalogue(tmp_path, squad, shared=[entry("Cannon", CANNON, pts=25)])
    troops, codex = troops_in(path)
    return troops["Trooper"], [codex.weapons[id].name for id in troops["Trooper"].weapons]


def test_a_link_sets_the_price_of_what_a_hero_comes_with(tmp_path):
    free = link("Cannon", least=1, modifiers=[modifier("set", "c0", 0)])
    hero = entry("Hero", WARRIOR, free, pts=90, type="model")
    troops, _ = troops_in(catalogue(tmp_path, hero, shared=[entry("Cannon", CANNON, pts=25)]))
    assert troops["Trooper"].points == 90


def test_a_cost_for_each_model(tmp_path):
    each = modifier("increment", "points", 2, repeats=[counting("Troopers", "Squad", repeats=1)])
    troop, _ = trooper(tmp_path, entry("Drill", least=1, modifiers=[each]))
    assert troop.points == 10


def test_a_weapon_for_each_model(tmp_path):
    each = modifier("increment", "floor", 1, repeats=[counting("Troopers", repeats=1)])
    rifles = entry("Rifles", RIFLE, pts=1, modifierGroups=[{"modifiers": [each]}])
    rifles["constraints"] = [counting("", value=0, type="min", id="floor")]
    troop, kit = trooper(tmp_path, rifles)
    assert (troop.points, kit) == (9, ["Pulse rifle"])


@pytest.mark.parametrize(
    ("join", "least", "kit"), [("and", 5, []), ("and", 6, ["Cannon"]), ("or", 6, [])]
)
def test_conditions_hide_an_option(tmp_path, join, least, kit):
    tests = [counting("Troopers", value=least, type="atLeast")]
    tests += [counting("Squad", "ancestor", type="instanceOf")]
    hide = modifier("set", "hidden", "true", conditionGroups=[{"type": join, "conditions": tests}])
    assert trooper(tmp_path, link("Cannon", least=5, modifiers=[hide]))[1] == kit


@pytest.mark.parametrize(("bikes", "toughness"), [(0, 3), (5, 4)])
def test_wargear_changes_a_figure(tmp_path, bikes, toughness):
    card = troop7("Trooper", "Infantry|3|3|3|3|1|3|1|7|5+")
    card["characteristics"][4]["typeId"] = "t"
    mounted = counting("Bike", "Squad", type="atLeast")
    card["modifiers"] = [modifier("increment", "t", 1, conditions=[mounted])]
    assert trooper(tmp_path, entry("Bike", least=bikes), card=card)[0].toughness == toughness


def test_a_shared_unit_holds_the_cost_of_its_models(tmp_path):
    pair = entry("Pair", entry("Twins", WARRIOR, least=2), pts=50, type="unit")
    assert troops_in(catalogue(tmp_path, shared=[pair]))[0]["Trooper"].points == 25


def test_a_troop_that_costs_nothing_is_listed(tmp_path):
    rows = read_list(catalogue(tmp_path, entry("Servant", WARRIOR))).unmapped.rows()
    ((what, whose),) = rows["Changed to fit the rules"]
    assert "no cost of its own" in what and whose == "Trooper"


@needs_samples
def test_real_characters_cost_what_their_entries_say():
    troops, _ = troops_in(SAMPLES / "catalogues" / "7e-necrons.cat")
    assert (troops["Imotekh the Stormlord"].points, troops["Vargard Obyron"].points) == (190, 120)
