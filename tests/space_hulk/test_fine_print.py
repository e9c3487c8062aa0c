"""Clauses that are easy to miss, and odds that must count what follows a blow."""

from random import Random

import pytest

from engine.orders import IllegalOrder
from engine.problems import Invalid
from engine.rules.space_hulk import RULES
from engine.rules.space_hulk.marks import Mark
from engine.table.grid import Grid, gaps_between
from models.hulk.plan import Deck
from scenarios.campaign import missing_sequels
from tests.space_hulk.staging import LEFT, Hulk, board, marine, model, scenario, stealer

LINE = "a" * 12
# Three dice against one, by the best of each.
BEST_OF_THREE = {face: (face**3 - (face - 1) ** 3) / 216 for face in range(1, 7)}


def claws_against(plus):
    """A Genestealer's chances to win, draw and lose against one die."""
    leads = [(a - b - plus, p / 6) for a, p in BEST_OF_THREE.items() for b in range(1, 7)]
    return [sum(p for lead, p in leads if (lead > 0) - (lead < 0) == sign) for sign in (1, 0, -1)]


def melee(game):
    odds = RULES.melee_odds(game.board, "s", "m")
    return odds.kills[1], odds.losses[1]


def test_the_odds_of_an_assault_count_a_nemesis_weapons_free_shot():
    game = Hulk(LINE, [marine("m", 0, 0, profile="grey-knight")], [stealer("s", 1, 0)])
    win, draw, loss = claws_against(1)
    assert melee(game) == pytest.approx((win, loss + draw * 4 / 6))


def test_a_prone_grey_knight_has_no_free_shot():
    game = Hulk(LINE, [stealer("s", 1, 0)], [marine("m", 0, 0, profile="grey-knight")])
    game.mark(Mark.PRONE, "m.1")
    assert melee(game)[1] == 0
    game.do("s", "assault", "m", dice=[4, 4, 4, 3])
    assert game.alive("s")


def test_the_odds_of_an_assault_count_terminus():
    trooper = model("m", "space-marine", 0, 0, weapons=["boltgun", "crack-grenades"])
    game = Hulk(LINE, [trooper], [stealer("s", 1, 0)])
    win, _, loss = claws_against(-2)
    assert melee(game) == pytest.approx((win, loss))
    game.do("m", "terminus")
    assert melee(game) == pytest.approx((win, loss + win * 5 / 6))


@pytest.mark.parametrize(("plan", "caught"), [("aaa", 5 / 6), ("abb", 0)])
def test_the_odds_of_an_assault_count_a_cyclone_blowing_up(plan, caught):
    game = Hulk(plan, [marine("m", 0, 0, profile="cyclone-terminator")], [stealer("s", 1, 0)])
    win, draw, loss = claws_against(-2)
    assert melee(game) == pytest.approx((win + draw / 6, loss + draw / 6 + win / 6 * caught))


def test_the_odds_of_a_needler_count_its_victims_neighbours():
    trooper = model("m", "space-marine", 0, 0, weapons=["needler-bolter"])
    game = Hulk(LINE, [trooper], [stealer("s", 1, 0), stealer("next", 2, 0)])
    offer = next(o for o in game.prompt.offers("m") if o.target == "s" and "Needler (" in o.label)
    assert offer.odds().kills == pytest.approx((1 / 2, 5 / 12, 1 / 12))
    assert offer.odds().losses == pytest.approx((5 / 6, 1 / 6))


def test_a_psychic_blast_with_no_force_kept_back_has_no_chance_against_a_hood():
    sorcerer = model("s", "chaos-lexicanium", 5, 0, facing=LEFT)
    game = Hulk(LINE, [marine("m", 0, 0, profile="grey-knight")], [sorcerer])
    game.hold("Smite")
    assert game.offers("m")["Psychic Blast (1 AP)"].odds().kills[1] == 0
    game.do("m", "psychic blast", "s")
    game.settle()
    assert "The Psychic Blast is blocked." in game.notes()


def test_there_are_no_odds_of_shooting_a_friend():
    game = Hulk(LINE, [marine("m", 0, 0), marine("friend", 2, 0)], [stealer("s", 9, 0)])
    odds = RULES.shooting_odds(game.board, "m", "friend")
    assert odds.kills == (1,) and "same side" in odds.reason


def test_command_points_may_be_used_before_rapid_fire():
    game = Hulk(LINE, [model("m", "space-marine", 0, 0)], [stealer("s", 9, 0)])
    game.move("m", 1, 0)
    assert "Rapid fire (4 AP)" not in game.offers("m")
    game.command(3)
    game.do("m", "rapid fire")
    game.pick("boltgun at s", dice=[6])
    assert not game.alive("s") and game.cp() == 2


def test_rapid_fire_is_not_for_one_who_has_finished():
    game = Hulk(LINE, [model("m", "space-marine", 0, 0)], [stealer("s", 9, 0)])
    game.command(6)
    game.do("m", "finish")
    assert "Rapid fire (4 AP)" not in game.offers("m")


def test_an_enemys_interruption_does_not_cost_the_shot_that_goes_with_a_move():
    game = Hulk(LINE, [marine("m", 0, 0)], [model("t", "chaos-terminator", 9, 0, facing=LEFT)])
    game.command(1, side=1)
    game.move("m", 1, 0)
    game.shoot("t", "m", dice=[1, 2])
    game.shoot("m", "t", dice=[1, 2])
    assert game.ap("m") == 3


def test_a_dreadnought_fires_one_gun_at_a_time_in_the_enemys_turn():
    walker = model("d", "chaos-dreadnought", 0, 0)
    game = Hulk(
        f"{LINE}\n{LINE}", [stealer("s", 9, 0)], [walker, model("t", "chaos-marine", 11, 1)]
    )
    game.command(3, side=1)
    game.move("s", 8, 0)
    assert "Heavy bolters (1 AP)" in game.offers("d")
    assert not any(label.startswith("Volley") for label in game.offers("d"))


def test_a_terrified_psyker_has_his_aura_but_no_force():
    psyker = model("s", "hybrid-psyker", 5, 0, facing=LEFT)
    game = Hulk(LINE, [marine("m", 0, 0, profile="grey-knight")], [psyker])
    game.hold("Smite")
    game.hold("Psionic Force", "Aura", side=1)
    game.mark(Mark.TERRIFIED, "s.1")
    game.do("m", "psychic blast", "s", dice=[6, 1])
    game.pick("Aura")
    assert game.alive("s")


def test_a_genestealer_will_not_use_what_is_found_in_a_store():
    keys = {"options": {"finds": {3: {"weapon": "proximity-grenades"}}}}
    game = Hulk("aa.b", [stealer("s", 1, 0)], [marine("m", 3, 0)], keys=keys, stores="a")
    game.mark("find lying", str((0, 0, 0)), 3)
    with pytest.raises(IllegalOrder, match="no use"):
        game.do("s", "take")


def test_a_tarantula_is_no_survivor():
    gunner = model("m", "tarantula-gunner", 1, 0)
    game = Hulk(LINE, [stealer("s", 0, 0, facing=90)], [gunner])
    game.do("s", "assault", "m", dice=[1])
    assert game.alive("m-gun") and RULES.sides_present(game.board) == [0]


@pytest.mark.parametrize(
    ("blips", "cause"),
    [
        ({"start": 1, "letters": {"A": [{"profile": "hybrid"}]}}, "standard set has no blip A"),
        ({"set": "expanded", "letters": {"A": [{"profile": "blip"}]}}, "cannot hide another"),
        ({"withheld": {"count": 1, "of": ["B"]}}, "blip B is not among"),
    ],
)
def test_lettered_blips_that_could_not_work_are_reported(blips, cause):
    with pytest.raises(Invalid, match=cause):
        board(LINE, [marine("m", 0, 0)], [stealer("s", 9, 0)], options={1: {"blips": blips}})


def test_a_table_beside_decks_may_set_only_the_light():
    forces = [marine("m", 0, 0)], [stealer("s", 9, 0)]
    lit = scenario(LINE, *forces, keys={"table": {"light": "dusk", "size": [72, 48]}})
    assert lit.tabletop().light == "dusk"
    with pytest.raises(Invalid, match="make their own table"):
        scenario(LINE, *forces, keys={"table": {"theme": "snow"}})


def test_a_misspelt_sequel_is_reported(tmp_path):
    (tmp_path / "second.yaml").touch()
    names = {"A": "second", "B": "secnod", None: "first-boarding"}
    keys = {"sequels": [{"winner": side, "scenario": name} for side, name in names.items()]}
    written = scenario(LINE, [marine("m", 0, 0)], [stealer("s", 9, 0)], keys=keys)
    (finding,) = missing_sequels(written, tmp_path)
    assert finding.message == "unknown sequel 'secnod'; did you mean 'second'?"
    assert finding.where == ("sequels", 1, "scenario")


@pytest.mark.parametrize("seed", range(12))
def test_no_square_that_is_in_line_is_missed_on_a_ragged_deck(seed):
    chance = Random(seed)
    walls = chance.choice([0.1, 0.3, 0.5])
    plan = "\n".join("".join("a."[chance.random() < walls] for _ in range(13)) for _ in range(9))
    grid = Grid([Deck(plan=plan)])
    for start in grid.floor:
        others = (end for end in grid.floor if end != start)
        in_line = [
            end
            for end in others
            if all(any(at in grid.floor for at in gap) for gap in gaps_between(start, end))
        ]
        assert list(grid.lines(start)) == in_line
        assert all(start in grid.lines(end) for end in in_line)
