"""A file as people type it means what the clean one does, and can be edited and saved."""

import re

import pytest

from editor.rewriting import REMOVED, replaced
from editor.storage import Storage
from engine.spelling import folded, number
from engine.yaml_text import BadYaml, read_yaml
from scenarios import BadFile, shipped
from scenarios.armies import read_army
from scenarios.house_rules import read_house_rules
from scenarios.reading import parse, read
from tests.files.crossroads import CROSSROADS

CLEAN = (
    CROSSROADS.replace("height: 1}", "height: 1.5}")
    + """\
first: Guard  # they hold the road
turns: 4
objectives:
  - {id: Église, kind: destroy, piece: ruin-1, at: [50, 34], need: 4, side: Orks}
triggers:
  - when: {kind: unit-destroyed, unit: first-squad}
    then: [{kind: end, winner: Orks}]
house_rules:
  profiles:
    ork-boy:
      save: 5
      points: 1000
      move: 4.5
      weapons: [bolt-pistol, heavy-plasma]
"""
)


def tabbed(text, width):
    return re.sub(
        r"(?m)^ +", lambda m: "\t" * (len(m[0]) // width) + " " * (len(m[0]) % width), text
    )


def swapped(*pairs):
    def swap(text):
        for old, new in pairs:
            assert old in text
            text = text.replace(old, new)
        return text

    return swap


HABITS = {
    "a tab for each level": lambda text: tabbed(text, 2),
    "tabs of four": lambda text: tabbed(text, 4),
    "tabs of eight": lambda text: tabbed(text, 8),
    "one stray tab": swapped(("  size: [72", "\tsize: [72")),
    "tabs after colons and dashes": swapped(("name: ", "name:\t"), ("  - {kind", "  -\t{kind")),
    "indents pasted from a web page": lambda text: re.sub(
        r"(?m)^ +", lambda m: "\xa0" * len(m[0]), text
    ),
    "no-break spaces after keys": swapped((": ", ":\xa0")),
    "capital keys": lambda text: re.sub(r"\b\w+(?=:)", lambda m: m[0].upper(), text),
    "spaces in keys": swapped(("house_rules", "House Rules")),
    "titles for ids": swapped(
        ("ork-boy", "Ork Boy"),
        ("[lasgun]", "[Las Gun]"),
        ("heavy-plasma", "Heavy plasma gun"),
        ("second-edition", "Second Edition"),
        ("kind: ruin", "kind: Ruin"),
        ("unit-destroyed", "Unit destroyed"),
    ),
    "loose references": swapped(
        ("first: Guard", "first: guard"),
        ("winner: Orks", "winner: ORKS"),
        ("unit: first-squad", "unit: First Squad"),
        ("ruin-1", "Ruin 1"),
    ),
    "units": swapped(
        ("length: 6", 'length: 6"'),
        ("radius: 10", "radius: 10 inches"),
        ("[72, 48]", "[6', 4ft]"),
        ("[4, 4, 3]", "[4”, 4″, 3in]"),
        ("facing: 180", "facing: 180°"),
    ),
    "scores": swapped(("save: 5", "save: 5+"), ("need: 4", "need: 4+")),
    "decimal commas": swapped(("1.5}", "1,5}"), ("move: 4.5", 'move: 4,5"')),
    "fractions": swapped(("1.5}", "1½}"), ("move: 4.5", "move: 4 1/2")),
    "thousands": swapped(("1000", "1.000")),
    "no spaces in lists": swapped(("[10, 30, 3]", "[10.0,30,3]"), ("[20, 19]", "[20,19]")),
    "no brackets": swapped(("[72, 48]", "72 x 48"), ("[lasgun]", "lasgun")),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_typed_file_means_the_same_and_survives_editing(tmp_path, habit):
    path = tmp_path / "Таблицы é 卓" / "route à.yaml"
    path.parent.mkdir()
    path.write_bytes(HABITS[habit](CLEAN).replace("\n", "\r\n").encode("utf-8-sig"))
    storage, scenario = Storage.open(path)
    assert scenario == parse(CLEAN.encode(), path).scenario
    assert read(path).muster().catalogue.profiles["ork-boy"].move == 4.5

    changes = {("terrain", 3, "floors"): REMOVED, ("terrain", 1, "at"): (11, 30), ("turns",): 6}
    storage.save(edited := replaced(scenario, changes), path)
    assert read(path).scenario == edited
    saved = path.read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf") and b"  # they hold the road\r\n" in saved


def test_saving_keeps_the_spelling_of_what_was_not_edited(tmp_path):
    typed = CLEAN
    for habit in ("titles for ids", "units", "decimal commas", "capital keys", "tabs of four"):
        typed = HABITS[habit](typed)
    (path := tmp_path / "typed.yaml").write_text(typed, "utf-16")
    storage, scenario = Storage.open(path)
    storage.save(replaced(scenario, {("sides", 1, "units", 0, "count"): 12}), path)
    saved = path.read_text("utf-16")
    assert "{ID: mob, PROFILE: Ork Boy, COUNT: 12, AT: [36, 42], FACING: 180°}" in saved
    assert """LENGTH: 6", HEIGHT: '1,5'}""" in saved


def test_tabs_that_could_mean_two_things_are_refused():
    with pytest.raises(BadYaml, match="depends on the width of a tab") as caught:
        read_yaml("a:\n  b:\n\tc: 1\n")
    assert caught.value.line == 3


def test_a_fault_in_a_tabbed_file_is_named_rather_than_the_tabs(tmp_path):
    text = tabbed(CLEAN, 2).replace("ork-boy, count", "ork-boyz, count")
    with pytest.raises(BadFile, match="line 25: unknown profile 'ork-boyz'"):
        parse(text.encode(), tmp_path)


def test_a_name_that_fits_two_things_is_not_guessed(tmp_path):
    text = CLEAN.replace("id: lookout", "id: First-Squad").replace("unit: first-", "unit: FIRST ")
    with pytest.raises(BadFile, match="unknown unit 'FIRST squad'"):
        parse(text.encode(), tmp_path).muster()
    assert folded("mob-1.1") != folded("mob.11")


def test_prose_is_never_respelled(tmp_path):
    text = CLEAN.replace("name: Crossroads", 'name: Ork Boy\nbriefing: |\n  12" at 1,5\n  \tthen')
    scenario = parse(text.encode(), tmp_path).scenario
    assert (scenario.name, scenario.briefing) == ("Ork Boy", '12" at 1,5\n\tthen\n')


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("−2,5", "-2.5"),
        (".5", "0.5"),
        ("¾", "0.75"),
        ("12''", "12"),
        ("1,5 ft", "18"),
        ("\uff11\uff12”", "12"),
    ],
)
def test_numbers(typed, meant):
    assert number(typed) == meant


def test_armies_and_house_rules_are_as_forgiving(tmp_path):
    (path := tmp_path / "army.yaml").write_text(
        "Format: 1\nName: Гоффы\nScheme: Crimson\nUnits:\n"
        "\t- {id: mob, Profile: Ork Boy, count: 5, weapons: Big Zappa}\n"
        "House rules:\n\tWeapons:\n"
        '\t\tbig-zappa: {name: Big zappa, Kind: Heavy, range: [12", 24"], Damage: 2d6}\n',
        "utf-8-sig",
    )
    army = read_army(path)
    (unit,) = army.units
    assert (army.scheme, unit.profile, unit.weapons) == ("crimson", "ork-boy", ("big-zappa",))
    assert army.house_rules["weapons"]["big-zappa"]["range"] == ["12", "24"]
    path.write_text("Name: Club\nHouse Rules: {Profiles: {Ork Boy: {Toughness: 5}}}")
    assert read_house_rules(path).house_rules == {"profiles": {"ork-boy": {"toughness": "5"}}}


def test_a_hulk_can_be_typed_loosely_too(tmp_path):
    clean = shipped.paths()["first-boarding"].read_text()
    typed = tabbed(re.sub(r"(?m)^ *[a-z_]+(?=:)", lambda key: key[0].title(), clean), 4)
    assert parse(typed.encode(), tmp_path).muster().state == read("first-boarding").muster().state


@pytest.mark.parametrize(
    ("name", "cause"),
    [("a.yaml", "line 2: this is an army"), ("a.STL", "a mesh"), ("a.rosz", "a roster")],
)
def test_another_kind_of_file_is_named_for_what_it_is(tmp_path, name, cause):
    (path := tmp_path / name).write_text("Name: Goffs\nUnits: [{id: mob, profile: ork-boy}]")
    with pytest.raises(BadFile, match=cause):
        read(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("name: Église 🏰 #3", "'#3' would begin a comment"),
        ("Name: #1 hill", "'#1' would begin a comment"),
        ("briefing: Hold,\n  and take #2 by dawn", "'#2' would begin a comment"),
        ("primary: #aa0000", "'#aa0000' would begin a comment"),
        ("name: &Sons of War", "&Sons is an anchor that nothing uses"),
        ("name: &Co", "&Co is an anchor that nothing uses"),
        ("name: !Waaagh now", "!Waaagh would be read as a tag"),
        ("name: 'Ard Boyz", "in other quotes"),
        ('name: "Mad" Dok', "in other quotes"),
        ("name: [WIP] Hill", "in other quotes"),
        ("name: *New* map", "in other quotes"),
        ("name: *New map", "in other quotes"),
        ("sides:\n  – name: A\n    units: []", "starts with a plain - and a space"),
        ("sides:\n  • name: A", "starts with a plain - and a space"),
        ("sides:\n  -name: A", "starts with a plain - and a space"),
    ],
)
def test_text_that_yaml_would_cut_or_choke_on_is_refused_by_cause(typed, cause, ending, encoding):
    with pytest.raises(BadYaml, match=re.escape(cause)):
        read_yaml(f"{typed}\nturns: 4\n".replace("\n", ending).encode(encoding))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("name: Hill # 3", {"name": "Hill"}),
        ("name: Hill #my first", {"name": "Hill"}),
        ("name: 'Hill #3' #4", {"name": "Hill #3"}),
        ("name: Hill#3", {"name": "Hill#3"}),
        ("name: Sons & Heirs!", {"name": "Sons & Heirs!"}),
        ("kind: ruin #2 floors", {"kind": "ruin"}),
        ("turns: #6", {}),
        ("points: &limit 1000", {"points": "1000"}),
        ("name: &us Guard\nfirst: *us", {"name": "Guard", "first": "Guard"}),
        ("text: – hold fire", {"text": "– hold fire"}),
    ],
)
def test_comments_and_anchors_that_are_plainly_meant_still_work(typed, meant):
    assert read_yaml(typed).value == meant


def test_a_renamed_scenario_keeps_a_numbered_comment_and_opens_again(tmp_path):
    (path := tmp_path / "hill.yaml").write_text("name: 'Hill' #3 of the set\nturns: 4\n")
    storage, scenario = Storage.open(path)
    storage.save(scenario.but(name="Dale"), path)
    assert read(path).scenario.name == "Dale" and "3 of the set" in path.read_text()
