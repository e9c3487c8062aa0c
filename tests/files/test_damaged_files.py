"""Whatever is done to one of our files, it opens and can be used, or gets a clear error."""

import gzip
import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from app.watch.programme import Programme
from engine.ai import decide
from engine.analysis import Analysis
from engine.battle import Battle
from engine.muster import muster
from engine.yaml_text import read_yaml
from scenarios import shipped
from scenarios.armies import read_army
from scenarios.house_rules import read_house_rules
from scenarios.reading import read
from scenarios.records import read_outcome, read_replay, read_save, write_save
from scenarios.writing import dumped
from tests.files.damage import damaged_bytes, damaged_values, opens_or_is_explained
from tests.files.test_typed_files import CLEAN
from tests.watch import battles

ARMY = """\
name: Goffs
scheme: crimson
units:
  - {id: mob, profile: ork-boy, models: [{profile: dok, weapons: [saw]}, {count: 9}]}
house_rules:
  profiles:
    dok: {name: Dok, army: Orks, look: ork-boss, weapons: [axe], squad: [1, 1], save: 6+}
  weapons:
    saw: {name: Saw, kind: melee, damage: D3}
"""
HOUSE_RULES = "name: Club\nhouse_rules: {profiles: {nob: {save: unset}}, charts: {leap: 2}}\n"


def use_scenario(path):
    file = read(path)
    file.muster()
    assert b"name: Saved" in dumped(file.scenario.but(name="Saved"))


def use_army(path):
    army = read_army(path)
    if army.rules == "second-edition":
        muster(army.joined_to(battles.scenario(), 0))


def use_save(path):
    read_outcome(path)
    battle = read_save(path).battle
    for _ in range(5):
        if battle.prompt:
            battle.answer(decide(battle, "recruit"))


def use_replay(path):
    read_outcome(path)
    replay = read_replay(path)
    assert Analysis(replay.board, replay.timeline).turn_ends
    lines = Programme(replay, viewer=None).lines
    assert all(line.start <= line.moment <= len(replay.timeline) for line in lines)


TYPED = {
    "scenario": (use_scenario, CLEAN),
    "hulk": (use_scenario, shipped.paths()["first-boarding"].read_text()),
    "army": (use_army, ARMY),
    "house rules": (read_house_rules, HOUSE_RULES),
}


@cache
def saved():
    battle = Battle(muster(battles.scenario()), 1)
    while battle.state.turn < 2:
        battle.answer(decide(battle, "recruit"))
    with TemporaryDirectory() as folder:
        write_save(path := Path(folder, "battle.hgsave"), battle, battles.PLAYERS)
        return path.read_bytes()


RECORDS = {"save": (use_save, saved), "replay": (use_replay, lambda: battles.recorded()[0])}


@cache
def typed_damage(name):
    text = TYPED[name][1]
    values = damaged_values(read_yaml(text).value)
    return damaged_bytes(text.encode()), values


@cache
def record_damage(name):
    whole = RECORDS[name][1]()
    lines = [json.loads(line) for line in gzip.decompress(whole).splitlines()]

    def part(where):
        return tuple(step for step in where[1:4] if isinstance(step, str))[:2]

    return damaged_bytes(whole), damaged_values(lines, part)


@pytest.mark.parametrize("name", TYPED)
@given(st.data())
def test_a_typed_file_with_damaged_bytes(name, data):
    with opens_or_is_explained(data.draw(typed_damage(name)[0]), lined=True) as path:
        TYPED[name][0](path)


@pytest.mark.parametrize("name", TYPED)
@given(st.data())
def test_a_typed_file_with_a_damaged_value(name, data):
    text = yaml.dump(data.draw(typed_damage(name)[1]).data, Dumper=yaml.CSafeDumper)
    with opens_or_is_explained(text.encode(), lined=True) as path:
        TYPED[name][0](path)


@pytest.mark.parametrize("name", RECORDS)
@given(st.data())
def test_a_record_with_damaged_bytes(name, data):
    with opens_or_is_explained(data.draw(record_damage(name)[0]), lined=False) as path:
        RECORDS[name][0](path)


@pytest.mark.parametrize("name", RECORDS)
@given(st.data())
def test_a_record_with_a_damaged_value(name, data):
    lines = data.draw(record_damage(name)[1]).data
    text = "".join(json.dumps(line) + "\n" for line in lines)
    with opens_or_is_explained(gzip.compress(text.encode(), 1), lined=False) as path:
        RECORDS[name][0](path)
