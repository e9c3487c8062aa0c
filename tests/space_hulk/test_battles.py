"""Files, commands, special rules and whole battles."""

import json
import re
from pathlib import Path

import pytest

import scenarios
from app.cli import cli
from engine.ai import decide, play_out
from engine.battle import Battle
from engine.events import Attacked, digest
from engine.muster import muster
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.registry import RULES, Rule
from engine.rules.space_hulk.specials import has
from scenarios import BadFile, checks
from scenarios.reading import parse
from scenarios.records import Recorder, read_replay, read_save, write_save
from tests.invariants import fight_checked
from tests.space_hulk.staging import Hulk, blip, board, marine, scenario, stealer

RECRUITS = ["recruit"] * 2
FILE = """\
rules: space-hulk
decks:
  - plan: |
      aaa...ccc
      aaabbbccc
      aaa...ccc
    doors: [[5, 1]]
sides:
  - name: Marines
    units:
      - {id: m, profile: terminator, at: [1, 1], facing: 90}
  - name: Brood
    units:
      - {id: near, profile: genestealer, at: [4, 1], facing: 270}
      - {id: far, profile: genestealer, count: 3, at: [7, 1]}
"""


@pytest.fixture(scope="module")
def starter():
    return muster(scenarios.load("first-boarding"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[[5, 1]]", "[[5, 0]]", r"line 7: doors: \[5, 0\] is not a floor square"),
        ("doors:", "ladders:", "line 7: .* no floor square on the deck above"),
        ("doors: [[5, 1]]", "entries: [[1, 1]]", "line 7: .* beside a wall"),
        ("doors: [[5, 1]]", "exits: [{at: [0, 0], side: Orks}]", "line 7: unknown side"),
        ("aaabbb", "aaa#bb", r"line 3: the plan has '#' at \[3, 1\]"),
        ("at: [1, 1]", "at: [4, 0]", "line 11: .* is not on a floor square"),
        ("at: [1, 1]", "at: [1.5, 1]", "line 11: .* is between squares"),
        ("at: [1, 1]", "at: [5, 1]", "line 11: .* shares its square with a door"),
        ("at: [4, 1]", "at: [1, 1]", "line 14: .* shares its square with m.1"),
        ("facing: 90", "facing: 45", "line 11: .* 0, 90, 180 or 270"),
        (", at: [1, 1]", "", "line 11: .* no start or entry area"),
        ("name: Brood", "name: Brood\n    options: {race: orcs}", "line 13: unknown race"),
        ("name: Brood", "name: Brood\n    options: {blips: {start: x}}", "line 13: 'start'"),
        ("rules: space-hulk", "rules: second-edition", "line 2: .* not on 'decks'"),
    ],
)
def test_a_mistake_is_reported_with_its_line(old, new, message):
    with pytest.raises(BadFile, match=message):
        parse(FILE.replace(old, new).encode(), Path("hulk.yaml")).muster()


def test_the_commands_answer_on_decks(tmp_path, capsys):
    (path := tmp_path / "hulk.yaml").write_text(FILE)

    def ask(command, *words):
        with pytest.raises(SystemExit, match="0"):
            cli([command, str(path), *words, "--json"])
        return json.loads(capsys.readouterr().out)

    assert ask("check") == {"errors": [], "warnings": []}
    assert ask("odds", "m", "near")["kills"] == pytest.approx([25 / 36, 11 / 36])
    assert ask("odds", "m", "far") == {
        "kills": [1],
        "exact": True,
        "reason": "That is out of sight.",
    }
    assert ask("odds", "m", "near", "--melee")["losses"][1] == pytest.approx(855 / 1296)
    assert ask("sight", "m", "near")["squares"] == 3
    assert "door-5-1" in ask("sight", "m", "far")["blocked_by"]
    assert ask("battle", "--seed", "1")["turns"] <= 4


def test_a_part_of_the_ship_that_is_cut_off_is_reported():
    (finding,) = checks.check(scenario("aaa.b", [marine("m", 0, 0)], [stealer("s", 2, 0)]))
    assert "'b' at [4, 0] is cut off" in finding.message


def test_a_registered_rule_acts_only_where_the_data_names_it(monkeypatch):
    class Brisk(Rule):
        def action_points(self, board, model, points):
            return points + 3 * has(board, model, "brisk")

    monkeypatch.setitem(RULES, "brisk", Brisk)
    keys = {"house_rules": {"weapons": {"lasgun": {"special": ["brisk"]}}}}
    marines = [marine("m", 0, 0, weapons=["lasgun"]), marine("n", 1, 0)]
    game = Hulk("aa.b", marines, [stealer("s", 3, 0)], keys=keys)
    assert (game.ap("m"), game.ap("n")) == (7, 4)


def test_each_side_wins_the_starter_and_marines_fire_from_overwatch(starter):
    battles = [Battle(starter, seed) for seed in range(10)]
    for battle in battles:
        play_out(battle, RECRUITS)
        assert any(isinstance(e, Attacked) and e.kind == "overwatch" for e in battle.events)
    assert {battle.state.winner for battle in battles} == {0, 1}


@pytest.mark.parametrize(("pack", "rushes"), [(1, False), (4, True)])
def test_genestealers_mass_out_of_sight_before_they_rush_a_gun(pack, rushes):
    brood = [stealer(f"s{row}", 4, row, facing=0) for row in range(2, 2 + pack)]
    game = Hulk("aaaab" + "\n....b" * 5, [marine("m", 0, 0)], brood)
    game.do("m", "overwatch")
    game.end_turn()
    game.dice.faces = [1, 2] * 50
    while game.state.active == 1 and game.prompt:
        game.battle.answer(decide(game.battle, "recruit"))
    assert any(isinstance(event, Attacked) for event in game.battle.events) == rushes


def test_a_marine_turns_to_cover_the_corridor_that_a_blip_must_come_down():
    game = Hulk("aaaaa\n..b..\n..bcc", [marine("m", 2, 0, facing=0)], [blip("b", 4, 2)])
    while game.state.active == 0:
        game.battle.answer(decide(game.battle, "recruit"))
    assert (game.model("m").facing, bool(game.marked("m", Mark.ON_WATCH))) == (180, True)


@pytest.mark.parametrize("players", [["random"] * 3, ["recruit"] * 3, ["random", "recruit"] * 2])
def test_three_sides_on_two_decks_keep_to_the_rules(players):
    kits = (["assault-cannon", "chain-fist"], ["heavy-flamer"], ["grenade-launcher"])
    opening = board(
        "aaabbbccc\naaa.b.ccc\naaa.b.ccc",
        [marine(f"m{row}", 0, row, weapons=kit) for row, kit in enumerate(kits)],
        [],
        [marine("rival", 8, 0, 1), marine("late")],
        decks=[{"plan": "dddddddde\n....d....", "pitfalls": [[4, 1]], "entries": [[0, 0]]}],
        options={1: {"race": "genestealers", "blips": {"each_turn": 2, "ambush": True}}},
        keys={"turns": 5},
        doors=[[3, 0]],
        bulkheads=[[5, 0]],
        crates=[[7, 1]],
        rubble=[[1, 1]],
        ladders=[[6, 0]],
        entries=[[4, 2], [8, 2]],
        exits=[[0, 2]],
    )
    for seed in range(3):
        assert fight_checked(opening, seed, players).state.over


def test_every_candidate_order_is_legal(starter):
    battle, tried = Battle(starter, 3), 0
    while battle.prompt and battle.state.turn < 3:
        for order in battle.prompt.candidates():
            battle.prompt.accept(order)
            tried += 1
        battle.answer(decide(battle, "recruit"))
    assert tried > 500


def test_a_save_goes_on_as_its_battle_would_and_a_replay_reads_back(starter, tmp_path):
    battle = Battle(starter, 2)
    Recorder(tmp_path / "replay", battle, RECRUITS)
    while battle.state.turn < 3 or battle.prompt.side == battle.state.active:
        battle.answer(decide(battle, "recruit"))
    write_save(tmp_path / "save", battle, RECRUITS)
    resumed = read_save(tmp_path / "save")
    for each in (battle, resumed.battle):
        play_out(each, RECRUITS)
    assert (resumed.rewound, digest(resumed.battle.events)) == (False, digest(battle.events))
    assert read_replay(tmp_path / "replay").timeline.latest == battle.state


def test_the_rule_tables_name_tests_that_exist():
    root = Path(__file__).parents[2]
    pages = "".join(page.read_text("utf-8") for page in root.glob("docs/space-hulk*.md"))
    code = "".join(path.read_text("utf-8") for path in root.glob("tests/**/*.py"))
    named = re.findall(r"`(test_\w+)`", pages)
    assert named
    assert [name for name in named if f"def {name}(" not in code] == []


def test_a_key_that_only_tables_use_is_reported():
    written = scenario("aaa", [marine("m", 0, 0)], [stealer("s", 2, 0)])
    rated = written.but(sides=(written.sides[0].but(strategy=3), written.sides[1]))
    (finding,) = checks.check(rated)
    assert "'strategy' of side A has no effect on decks" in finding.message
