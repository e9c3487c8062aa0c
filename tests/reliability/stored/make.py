"""python -m tests.reliability.stored.make: writes one small file of each format that users keep.

They stand for what a release has left on users' disks. Run this for a new format, and never to
make a failing test pass.
"""

import os
import shutil
import tempfile
from pathlib import Path

import trimesh
from typer.testing import CliRunner

import scenarios
from app.cli import cli
from editor.storage import Storage
from engine.ai import take_turn
from engine.battle import Battle
from engine.muster import muster
from engine.rules import RULE_SETS
from engine.session import PERSON, Session, Standing
from scenarios.armies import Army, write_army
from scenarios.house_rules import HouseRules, write_house_rules
from scenarios.lab import Trial
from scenarios.lab.fighting import Arena
from scenarios.lab.journal import Journal
from scenarios.own_profiles import keep_profiles
from scenarios.prefabs import save_prefab
from scenarios.records import Recorder, write_save
from scenarios.writing import write
from tests import skirmish

HERE = Path(__file__).parent
TURN_SAVED = 2
VETERANS = {"profiles": {"space-marine": {"name": "Veteran", "points": 41}}}
MILITIA = {"profiles": {"militia": {"name": "Militiaman", "army": "Home Guard", "points": 4}}}


def scenario(rules="second-edition"):
    if rules == "space-hulk":
        return scenarios.load("first-boarding").but(name="Stored", turns=3, triggers=())
    return skirmish.scenario(
        skirmish.line("marines", "space-marine", 3, y=2),
        skirmish.line("mob", "ork-boy", 6, y=22, x=5),
        [
            {"kind": "ruin", "id": "chapel", "at": [19, 12], "size": [5, 5], "floors": 2},
            {"kind": "wall", "at": [8, 8]},
        ],
        **{"table": {"size": [24, 24]}, "name": "Stored", "turns": 3, "rules": rules},
        house_rules=VETERANS,
    )


def battles(rules):
    battle = Battle(muster(scenario(rules)), 1)
    Recorder(HERE / f"{rules}.hgreplay", battle, ["recruit"] * 2)
    session = Session(battle, [PERSON, "recruit"])
    session.standing[0] = Standing.GOOD_SHOT
    while battle.state.turn < TURN_SAVED:
        take_turn(battle, "recruit")
    write_save(HERE / f"{rules}.hgsave", battle, session.players, session.minutes)
    while battle.prompt:
        take_turn(battle, "recruit")


def command(*arguments):
    result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
    assert not result.exit_code, result.output


def meshes(home):
    trimesh.creation.box((50, 50, 50)).export(crate := home / "crate.stl")
    command("import", crate, "--my-terrain", "--quantity", 3)
    shutil.copy(next((home / "my-terrain").iterdir()), HERE / "my-terrain.yaml")
    shutil.copy(next((home / "meshes").iterdir()), HERE / "mesh.hgmesh")
    command("import", crate, "--onto", HERE / "scenario.yaml", "-o", home / "with-crate.yaml")
    command("export", home / "with-crate.yaml", "--originals", "-o", HERE / "bundle.zip")


def make(home):
    table = scenario()
    write(HERE / "scenario.yaml", table)
    write(HERE / "hulk.yaml", scenario("space-hulk"))
    write_army(HERE / "army.yaml", Army.of(table, 0))
    write_house_rules(HERE / "house-rules.yaml", HouseRules.of(table))
    profiles = keep_profiles(home, HouseRules(name="Home Guard", house_rules=MILITIA))
    shutil.copy(profiles, HERE / "profiles.yaml")
    shutil.copy(save_prefab(home, "Chapel yard", table).path, HERE / "prefab.yaml")
    (HERE / "unsaved.autosave").write_bytes(Storage().snapshot(table))
    journal = Journal(home, trial := Trial(table, seed=1))
    for number in (1, 2):
        journal.add(Arena(trial).fight(number))
    shutil.copy(journal.path, HERE / "lab-run.jsonl")
    meshes(home)
    for rules in RULE_SETS:
        battles(rules)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HIGHGROUND_HOME"] = folder
        make(Path(folder))
