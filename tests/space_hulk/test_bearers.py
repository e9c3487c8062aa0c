"""A special rule holds for those who bear it, and for nobody else in the same battle."""

import pytest

from engine.events import Rolled
from engine.rules.space_hulk import assault, psychic, shots
from engine.rules.space_hulk.extras.terror import terrifies
from tests.space_hulk.staging import LEFT, UP, Hulk, board, marine, model, stealer

LANES = "aaaaaa\n\nbbbbbb"


@pytest.mark.parametrize(
    ("label", "profile", "weapons", "plain"),
    [
        ("Rapid fire", "space-marine", None, "chaos-marine"),
        ("Set terminus", "space-marine", ["crack-grenades"], "space-marine"),
        ("Place a proximity", "space-marine", ["proximity-grenades"], "space-marine"),
        ("Throw a power field", "space-marine", ["power-field-generator"], "space-marine"),
        ("Psychic", "grey-knight", None, "lexicanium"),
        ("Phase field", "trouper", ["phase-field"], "trouper"),
        ("Veil", "necron-lord", ["veil-of-darkness"], "necron-lord"),
        ("Nightmare", "necron-lord", ["nightmare-shroud"], "necron-lord"),
        ("Warp Field", "zoanthrope", None, "magus"),
    ],
)
def test_a_special_action_is_offered_only_to_its_bearer(label, profile, weapons, plain):
    own = [model("bearer", profile, 0, 0, weapons=weapons), model("plain", plain, 0, 2)]
    game = Hulk(LANES, own, [stealer("s", 4, 0), stealer("t", 4, 2)])
    offered = [
        any(each.startswith(label) for each in game.offers(id)) for id in ("bearer", "plain")
    ]
    assert offered == [True, False]


def test_only_a_chain_fist_cuts_a_door():
    own = [marine("m", 0, 0, weapons=["chain-fist"]), marine("n", 0, 2)]
    game = Hulk(LANES, own, [stealer("s", 5, 0)], doors=[[1, 0], [1, 2]])
    assert ["Cut the door (1 AP)" in game.offers(id) for id in "mn"] == [True, False]


def test_only_a_space_marine_sets_terminus_and_only_once_for_one_grenade():
    kit = ["boltgun", "crack-grenades"]
    own = [
        model("m", "space-marine", 0, 0, weapons=kit),
        model("c", "chaos-marine", 0, 2, weapons=kit),
    ]
    game = Hulk(LANES, own, [stealer("s", 5, 0)])
    grenades = shots.shots_left(game.board, "m.1", "crack-grenades")
    game.do("m", "terminus")
    assert shots.shots_left(game.board, "m.1", "crack-grenades") == grenades - 1
    assert not any("Set terminus (1 AP)" in game.offers(id) for id in "mc")


def test_only_a_solitaire_takes_a_death_step():
    own = [model("h", "trouper", 0, 0), model("solitaire", "solitaire", 0, 2)]
    game = Hulk(LANES, own, [stealer("s", 1, 0), stealer("t", 5, 2)])
    game.do("h", "assault", "s", dice=[6, 1, 1, 1])
    assert not game.alive("s")
    assert "Death Step (0 AP)" not in game.offers("h")


def test_only_a_kill_by_the_kiss_itself_can_catch_it():
    own = [model("h", "troupe-leader", 0, 0), model("plain", "trouper", 0, 2)]
    game = Hulk(LANES, own, [stealer("s", 3, 0), stealer("t", 1, 2), stealer("u", 5, 2)])
    game.shoot("h", "s", dice=[6])
    game.do("plain", "assault", "t", dice=[6, 1, 1, 1])
    assert (game.alive("s"), game.alive("t")) == (False, False)
    assert not any(isinstance(e, Rolled) and "Kiss" in e.purpose for e in game.battle.events)


@pytest.mark.parametrize(
    ("bearer", "plain"), [("great-harlequin", "trouper"), ("flayed-one", "immortal")]
)
def test_only_its_bearer_puts_an_attacker_at_minus_one(bearer, plain):
    foes = [model("b", bearer, 1, 0, facing=LEFT), model("p", plain, 1, 2, facing=LEFT)]
    staged = board(LANES, [marine("m", 0, 0), marine("n", 0, 2)], foes)
    assert [
        assault.fighters(staged, *pair)[0].plus for pair in (("m.1", "b.1"), ("n.1", "p.1"))
    ] == [-1, 0]


def test_only_a_phase_shifter_must_be_hit_twice_or_beaten_twice():
    foes = [model("w", "wraith", 1, 0), model("i", "immortal", 1, 2, facing=LEFT)]
    game = Hulk(LANES, [marine("m", 0, 0), marine("n", 0, 2)], foes)
    aims = [shots.Shot("m.1", "storm-bolter", (1, row, 0)) for row in (0, 2)]
    assert [shots.hit_on(game.board, shot, shot.square).times for shot in aims] == [2, 1]
    game.do("n", "assault", "i", dice=[6, 1])
    assert not game.alive("i")


def test_a_pariah_shrugs_off_only_psychic_harm_and_only_its_own():
    foes = [model("p", "pariah", 3, 0), model("i", "immortal", 3, 2)]
    staged = board(LANES, [marine("m", 0, 0, profile="lexicanium")], foes)

    def harms(weapon, row):
        return bool(shots.hit_on(staged, shots.Shot("m.1", weapon, (3, row, 0)), (3, row, 0)))

    assert (harms("smite", 0), harms("storm-bolter", 0), harms("smite", 2)) == (False, True, True)
    assert [terrifies(staged, id, "m.1") for id in ("p.1", "i.1")] == [True, False]


def test_only_the_solitaire_is_soulless():
    foes = [model("s", "solitaire", 3, 0), model("t", "trouper", 3, 2)]
    staged = board(LANES, [marine("m", 0, 0)], foes)
    assert [psychic.nullified(staged, id, "Control") for id in ("s.1", "t.1")] == [True, False]


def test_a_shroud_or_the_horror_terrifies_only_while_it_is_on_and_never_a_sergeant():
    lord = model("lord", "necron-lord", 0, 0, weapons=["nightmare-shroud"])
    own = [lord, model("z", "zoanthrope", 0, 2), model("t", "termagant", 1, 2)]
    foes = [marine("m", 5, 0), marine("sergeant", 5, 2, profile="terminator-sergeant")]
    game = Hulk(LANES, own, foes)

    def terrors(victim):
        return [terrifies(game.board, source, victim) for source in ("lord.1", "t.1")]

    assert terrors("m.1") == [False, False]
    game.do("lord", "shroud")
    game.do("z", "horror", "t")
    assert (terrors("m.1"), terrors("sergeant.1")) == ([True, True], [False, False])


def test_a_gaunt_beside_a_monster_and_a_lictor_neither_turns_nor_kills_to_the_side():
    hive = [model("g", "termagant", 1, 0, facing=UP), model("l", "lictor", 5, 2)]
    hive.append(model("tyrant", "hive-tyrant", 4, 2))
    game = Hulk(LANES, [marine("m", 0, 0, profile="terminator-sergeant")], hive)
    game.do("m", "assault", "g", dice=[1, 6])
    assert (game.alive("m"), game.model("g").facing) == (True, UP)


def test_only_a_dreadnought_leaves_rubble():
    foes = [model("d", "chaos-dreadnought", 0, 2), marine("t", 3, 0, profile="chaos-terminator")]
    game = Hulk(LANES + "\nbbbbbb", [marine("m", 0, 0)], foes)
    game.shoot("m", "t", dice=[6, 1])
    assert (game.alive("t"), dict(game.state.terrain)) == (False, {})


def test_only_squigs_grow_back_or_stop_to_eat():
    hive = [model("squigs", "squigs", 5, 2), stealer("s", 1, 0), stealer("t", 3, 0)]
    game = Hulk(LANES, hive, [marine("m", 0, 0), marine("n", 5, 0, facing=LEFT)])
    game.do("s", "assault", "m", dice=[6, 6, 6, 1])
    assert game.ap("s") == 5
    game.end_turn()
    game.shoot("n", "t", dice=[6, 1])
    for _ in range(3):
        game.next_round()
    assert not game.alive("t")


def test_only_orks_and_gretchin_of_one_side_cheer_one_another():
    own = [
        model("o", "ork-boy", 3, 0),
        model("g", "gretchin", 2, 0),
        marine("ally", 3, 1, facing=UP),
    ]
    game = Hulk("aaaaa\naaaaa", own, [model("foe", "ork-boy", 4, 0, facing=LEFT)])
    cheers = [[each for each in game.offers(id) if "cheer" in each] for id in ("o", "ally")]
    assert cheers == [["Get a cheer from G (+2 AP)"], []]


def test_the_waaagh_lifts_no_ally_who_is_not_an_ork():
    own = [model("w", "weirdboy", 1, 0), model("minder", "minder", 0, 0), marine("ally", 0, 2)]
    game = Hulk(LANES, own, [stealer("s", 5, 0)], opening=[1, 1])
    assert not [each for each in game.offers("minder") if each.startswith(("Brain", "Waa"))]
    game.do("w", "cheer", "minder")
    game.do("w", "waaagh")
    assert game.ap("ally") == 4
