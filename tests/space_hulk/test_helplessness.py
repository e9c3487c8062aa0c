"""What terror, webs and stasis keep a model from doing, and what they do not protect it from."""

import pytest

from engine.ai import decide
from engine.events import CloudChanged
from engine.orders import Declare, IllegalOrder
from engine.rules.space_hulk import assault, psychic
from engine.rules.space_hulk.extras.defensive_stance import STANCE
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.races.ork_wargear import RUNNING
from tests.space_hulk.staging import DOWN, RIGHT, UP, Hulk, marine, model, stealer
from tests.space_hulk.test_orks import bomber, boy, coven
from tests.space_hulk.test_psychics import casting, hand
from tests.space_hulk.test_rules_together import HALL, cover, foe

CORNER = "aaab\n...b\n...b\n...b"


def facing(game, unit):
    return game.model(unit).facing


def test_terror_ends_a_move_before_its_free_turn():
    game = Hulk(CORNER, [model("m", "space-marine", 2, 0)], [foe("t", "hive-tyrant", 3, 3)])
    game.mark(Mark.JAMMED, "m.1")
    game.move("m", 3, 0, facing=UP)
    assert game.marked("m", Mark.TERRIFIED) and facing(game, "m") == RIGHT


def test_terror_ends_a_suicidal_run_with_the_bomb_unfired():
    game = Hulk(CORNER, [bomber(2, 0), boy("o", 0, 0)], [foe("t", "hive-tyrant", 3, 3)])
    game.do("b", "suicidal run")
    game.move("b", 3, 0)
    assert game.alive("b") and not game.marked("b", RUNNING)
    game.move("o", 1, 0)
    game.end_turn()
    assert game.alive("b")


def test_stasis_ends_a_suicidal_run_with_the_bomb_unfired():
    game = Hulk(HALL, [bomber(4, 0), boy("o", 0, 0)], [foe("p", "epistolary", 11, 0)])
    game.do("b", "suicidal run")
    cover(game, "stasis", [3, 4, 5])
    game.end_turn(dice=[6])
    assert [cloud.weapon for cloud in game.state.clouds.values()] == ["stasis"]


def test_a_terrified_gunner_cannot_blow_up_his_tarantula():
    hive = [model("t", "hive-tyrant", 1, 1, facing=UP)]
    game = Hulk(f"{HALL}\naaa", hive, [marine("m", 1, 0, profile="tarantula-gunner")])
    assert game.marked("m", Mark.TERRIFIED)
    game.do("t", "assault", "m", dice=[5])
    assert (game.alive("m"), game.alive("m-gun")) == (False, True)


def test_a_necron_that_was_killed_in_a_web_rises_free_to_act():
    hive = [model("t", "termagant", 0, 0, weapons=["strangleweb", "devourer"])]
    necrons = [foe("n", "necron-warrior", 4, 0), foe("k", "necron-warrior", 6, 0)]
    game = Hulk(HALL, hive, necrons)
    game.shoot("t", "n", dice=[6])
    game.shoot("t", "n", "devourer", dice=[6])
    game.end_turn(dice=[6])
    game.next_round()
    game.do("n", "stand")
    assert not game.marked("n", Mark.EXHAUSTED)


@pytest.mark.parametrize(
    "frozen",
    [
        foe("d", "genestealer", 3, 0),
        foe("d", "grey-knight", 3, 0),
        foe("d", "cyclone-terminator", 3, 0),
        foe("d", "gretchin-bomber", 3, 0),
        foe("d", "tyranid-warrior", 3, 0, weapons=["lash-whip"]),
        model("d", "tarantula-gunner", 3, 0),
    ],
    ids=lambda each: each["profile"],
)
def test_an_assault_on_one_in_stasis_sets_nothing_off(frozen):
    game = Hulk(HALL, [marine("p", 2, 0, profile="lexicanium")], [frozen])
    cover(game, "stasis", [3, 4, 5])
    odds = assault.odds_of(game.board, "p.1", "d.1")
    assert (odds.kills[0], odds.losses[0]) == (1, 1)
    game.do("p", "assault", "d")
    assert game.prompt.units == ["p"] and not game.marked("p", Mark.PRONE)


@pytest.mark.parametrize("trouble", ["jam", "jinx"])
def test_a_nemesis_weapon_that_cannot_fire_has_no_free_shot(trouble):
    game = Hulk(HALL, [stealer("s", 2, 0, facing=RIGHT)], [foe("k", "grey-knight", 3, 0)])
    if trouble == "jam":
        game.mark(Mark.JAMMED, "k.1")
    else:
        cover(game, "jinx", [3, 4, 5])
    game.do("s", "assault", "k", dice=[4, 1, 1, 3])
    assert game.alive("s") and game.alive("k")


@pytest.mark.parametrize("mark", [STANCE, Mark.EXHAUSTED, Mark.PRONE, "kiss caught"])
def test_assail_throws_one_who_could_not_move_by_himself(mark):
    game = casting("Assail", foes=[foe("h", "troupe-leader", 5, 0)])
    game.mark(mark, "h.1")
    game.aim("p", "cast assail", 5, 0)
    assert game.at("h") == (7, 0)


@pytest.mark.parametrize("mark", [STANCE, Mark.EXHAUSTED])
def test_control_walks_and_turns_one_who_is_done_for_the_turn(mark):
    game = casting("Control", foes=[foe("w", "wych", 5, 0)])
    game.mark(mark, "w.1")
    game.aim("p", "cast control", 5, 0)
    game.aim("", "place", 7, 0)
    game.pick("2")
    assert (game.at("w"), facing(game, "w"), game.marked("w", STANCE)) == ((7, 0), DOWN, 0)


@pytest.mark.parametrize("card", ["Control", "Assail"])
def test_nothing_shifts_a_gunner_at_his_controls_or_one_in_stasis(card):
    plugged = casting(card, foes=[model("g", "tarantula-gunner", 5, 0)])
    cover(frozen := casting(card), "stasis", [5])
    for game in (plugged, frozen):
        with pytest.raises(IllegalOrder, match="nothing to cast"):
            game.aim("p", f"cast {card.lower()}", 5, 0)
    frozen.rule(CloudChanged("stasis", None))
    frozen.aim("p", f"cast {card.lower()}", 5, 0)


def test_a_hive_tyrant_cannot_follow_its_one_card_with_a_force():
    hive = [model("t", "hive-tyrant", 1, 0), model("z", "zoanthrope", 0, 0)]
    game = Hulk(HALL, hive, [foe("l", "lexicanium", 7, 0)])
    game.hold("Smite", "Psionic Force")
    game.aim("t", "cast smite", 7, 0)
    assert game.notes()[-1] == "The Smite is blocked." and hand(game) == ("Psionic Force",)


def test_a_weirdboy_keeps_his_aura_while_a_bomber_runs():
    game = coven(HALL, others=[bomber(5, 0)], foes=[stealer("s", 11, 0)], cards=("Blast",))
    game.do("b", "suicidal run")
    assert not psychic.silenced(game.board, "w.1")
    with pytest.raises(IllegalOrder, match="end his run"):
        game.aim("w", "cast blast", 5, 0)


@pytest.mark.parametrize(("frozen", "assaults"), [([4, 5, 6], True), ([3, 4, 5], False)])
def test_a_recruit_wastes_no_blows_on_one_in_stasis(frozen, assaults):
    game = Hulk(HALL, [stealer("s", 2, 0, facing=RIGHT)], [foe("m", "lexicanium", 3, 0)])
    cover(game, "stasis", frozen)
    assert (decide(game.battle, "recruit") == Declare("s", "assault", "m")) == assaults
