"""Tyranids and their bioweapons, with figures from the rule text."""

import pytest

from engine.events import HandChanged, Marked, PhaseBegan
from engine.orders import Declare, IllegalOrder
from engine.rules.space_hulk import psychic
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.points import command_points_for
from engine.rules.space_hulk.scene import grid_of, scene_of
from tests.invariants import fight_checked
from tests.space_hulk.staging import LEFT, RIGHT, UP, Hulk, blip, board, marine, model, stealer
from tests.space_hulk.test_orks import HALL, ROOM, blows, need, recruit_plays

CARDS = ("Scan", "Assail", "Jinx", "Blast")


def beast(profile, *at, id="t", **keys):
    return model(id, profile, *at, **keys)


def facing_marine(*at, id="m", **keys):
    return marine(id, *at, facing=LEFT, **keys)


def armed(weapon, foe=4, others=(), friends=()):
    hive = [beast("tyranid-warrior", 0, 0, weapons=[weapon]), *friends]
    return Hulk(HALL, hive, [facing_marine(foe, 0), *others])


def brain(friends=(), foes=(), plan=HALL, **keys):
    game = Hulk(plan, [beast("zoanthrope", 0, 0, id="z"), *friends], list(foes), **keys)
    game.rule(HandChanged(psychic.HAND, 0, CARDS))
    return game


def test_tyranids_have_six_action_points_and_a_hive_tyrant_nine():
    troops = ["tyranid-warrior", "termagant", "hormagaunt", "squigs", "lictor", "zoanthrope"]
    hive = [beast(id, n, 0, id=id) for n, id in enumerate([*troops, "hive-tyrant"])]
    game = Hulk(HALL + ".z", hive, [marine("m", 13, 0)])
    assert [game.ap(each["id"]) for each in hive] == [6] * 6 + [9]


def test_the_tyranid_turn_goes_in_the_printed_order():
    hive = [beast("squigs", 1, 0, id="s"), beast("hive-tyrant", 2, 0)]
    game = brain(hive, [marine("m", 13, 0)], HALL + ".z")
    assert [e.phase for e in game.battle.events if isinstance(e, PhaseBegan)] == [
        "brood command points",
        "reinforcements",
        "regenerate squigs",
        "discard unwanted cards",
        "refill the hand",
        "actions",
    ]


def test_a_warrior_is_harder_to_shoot_than_a_genestealer_but_not_as_a_blip():
    letters = {1: {"blips": {"letters": {"A": [{"profile": "tyranid-warrior"}]}}}}
    marines = [marine("m", 0, 0, weapons=["heavy-flamer"])]
    hive = [beast("tyranid-warrior", 3, 0), blip("b", 3, 2)]
    game = Hulk("aaab\n...b\n...b", marines, hive, options=letters, hides={"b": "A"})
    game.shoot("m", "t", dice=[2, 2])
    assert (game.alive("t"), game.alive("b")) == (True, False)


@pytest.mark.parametrize("profile", ["termagant", "hormagaunt", "squigs"])
def test_gaunts_and_squigs_are_genestealers_to_a_shot_and_hybrids_to_a_section_effect(profile):
    marines = [marine("m", 0, 0, weapons=["storm-bolter", "grenade-launcher"])]
    game = Hulk(HALL, marines, [beast(profile, 4, 0)])
    assert (need(game, "m", "t"), need(game, "m", "t", "grenade-launcher")) == (6, 2)


@pytest.mark.parametrize("weapon", ["fleshborer", "devourer"])
def test_a_termagant_fires_on_the_move(weapon):
    game = Hulk(HALL, [beast("termagant", 0, 0, weapons=[weapon])], [marine("m", 6, 0)])
    game.move("t", 1, 0)
    game.shoot("t", "m", dice=[6])
    assert (game.alive("m"), game.ap("t")) == (False, 5)


def test_a_hormagaunt_leaps_a_friend_for_two_and_is_shot_at_only_where_it_lands():
    game = Hulk(
        HALL, [beast("hormagaunt", 0, 0), beast("squigs", 1, 0, id="s")], [facing_marine(9, 0)]
    )
    game.rule(Marked(Mark.ON_WATCH, {"m.1": 1}))
    game.give(Declare("t", "leap", at=grid_of(game.board).point((2, 0, 0))), dice=[1, 2])
    assert (game.at("t"), game.ap("t")) == ((2, 0), 4)


def test_a_hormagaunt_cannot_leap_an_enemy():
    game = Hulk(HALL, [beast("hormagaunt", 0, 0)], [marine("m", 1, 0)])
    with pytest.raises(IllegalOrder):
        game.give(Declare("t", "leap", at=grid_of(game.board).point((2, 0, 0))))


def test_squigs_see_all_round_and_hide_nothing():
    game = Hulk(HALL, [marine("m", 0, 0)], [beast("squigs", 2, 0), stealer("s", 4, 0)])
    assert scene_of(game.board).sees_model("t.1", "m.1")
    game.shoot("m", "s", dice=[6, 1])
    assert (game.alive("s"), game.alive("t")) == (False, True)


def test_squigs_fight_all_round_at_minus_three_and_stop_to_eat():
    game = Hulk(HALL, [beast("squigs", 2, 0)], [marine("m", 1, 0, facing=RIGHT)])
    game.do("t", "assault", "m", dice=[5, 1])
    assert (game.alive("m"), game.ap("t")) == (False, 0)
    game = Hulk(HALL, [marine("m", 1, 0)], [beast("squigs", 2, 0)])
    game.do("m", "assault", "t", dice=[1, 5])
    assert not game.alive("m")


def test_squigs_and_their_kin_pass_through_each_other_but_never_stop_together():
    game = Hulk(
        HALL, [stealer("s", 0, 0, facing=RIGHT), beast("squigs", 1, 0)], [facing_marine(9, 0)]
    )
    with pytest.raises(IllegalOrder):
        game.move("s", 1, 0)
    game.move("s", 2, 0)
    assert (game.at("s"), game.ap("s")) == ((2, 0), 4)
    game.move("t", 3, 0)
    assert (game.at("t"), game.ap("t")) == ((3, 0), 4)


def test_squigs_eat_rubble_as_they_leave_it_and_cannot_open_doors():
    game = Hulk(HALL, [beast("squigs", 0, 0)], [marine("m", 9, 0)], rubble=[[1, 0]], doors=[[3, 0]])
    game.move("t", 2, 0)
    assert (game.ap("t"), (1, 0, 0) in scene_of(game.board).interior.fittings) == (3, False)
    with pytest.raises(IllegalOrder):
        game.move("t", 3, 0)


def shot_squigs(plan=HALL + ".z", marines=(), **keys):
    marines = [marine("m", 1, 0, weapons=["storm-bolter", "grenade-launcher"]), *marines]
    game = Hulk(plan, marines, [beast("squigs", 3, 0), stealer("s", 13, 0)], **keys)
    game.shoot("m", "t", dice=[6, 1])
    return game


def test_shot_squigs_miss_a_turn_and_grow_back_throwing_down_an_enemy():
    game = shot_squigs()
    game.move("m", 3, 0)
    game.end_turn()
    assert not game.alive("t")
    game.next_round()
    assert (game.at("t"), game.ap("t"), game.marked("m", Mark.PRONE)) == ((3, 0), 6, 1)


def test_squigs_eat_one_who_has_nowhere_to_fall():
    game = shot_squigs("aaab.........z", [marine("n", 0, 0)])
    game.move("m", 3, 0)
    game.move("n", 2, 0)
    game.end_turn()
    game.next_round()
    assert (game.alive("m"), game.at("t")) == (False, (3, 0))


def test_a_section_effect_kills_squigs_for_good_even_as_they_regrow():
    regrowing = shot_squigs()
    regrowing.shoot("m", (4, 0), "grenade-launcher")
    marines = [marine("m", 1, 0, weapons=["grenade-launcher"])]
    blasted = Hulk(HALL + ".z", marines, [beast("squigs", 3, 0), stealer("s", 13, 0)])
    blasted.shoot("m", "t", dice=[2])
    for game in (regrowing, blasted):
        game.next_round()
        game.next_round()
        assert not game.alive("t")


def test_a_side_with_only_squigs_left_has_lost():
    hive = [stealer("s", 2, 0), beast("squigs", 3, 0)]
    game = Hulk(HALL, [marine("m", 0, 0)], hive, keys={"victory": {"last_standing": True}})
    game.shoot("m", "s", dice=[6, 1])
    assert (game.state.over, game.state.winner) == (True, 0)


def test_a_lictor_turns_to_face_any_attacker():
    game = Hulk(HALL, [marine("m", 0, 0)], [beast("lictor", 1, 0)])
    game.do("m", "assault", "t", dice=[4, 1, 1, 3])
    assert (game.alive("m"), game.model("t").facing) == (False, LEFT)


@pytest.mark.parametrize(("face", "profile"), [(1, "lictor"), (2, "genestealer")])
def test_by_agreement_an_ambush_blip_is_a_lictor_on_a_one(face, profile):
    hive, options = [model("b", "ambush-blip", 0, 0)], {0: {"special": ["lictor-ambush"]}}
    game = Hulk("aa.z", hive, [marine("m", 3, 0)], options=options, hides={"b": 1})
    game.do("b", "convert", dice=[face])
    game.settle()
    assert game.model("b").profile == profile


def test_a_carnifex_fills_four_squares_strikes_terror_and_never_falls():
    plan = "aaaabbb\naaaa"
    game = Hulk(plan, [beast("carnifex", 0, 0)], [facing_marine(6, 0)])
    with pytest.raises(IllegalOrder):
        game.move("t", 3, 0)
    game.move("t", 2, 0)
    assert game.marked("m", Mark.TERRIFIED)
    assert not list(game.board.rules.fall(game.board, "t.1", 4))


@pytest.mark.parametrize(
    ("profile", "facing", "dice", "dies"),
    [("carnifex", UP, 2, True), ("carnifex", RIGHT, 2, False), ("hive-tyrant", UP, 3, True)],
)
def test_monsters_kill_attackers_at_their_sides_without_turning(profile, facing, dice, dies):
    sergeant = marine("m", 0, 0, profile="terminator-sergeant")
    game = Hulk(ROOM, [sergeant], [beast(profile, 1, 0, facing=facing)])
    game.do("m", "assault", "t", dice=[1, *[6] * dice])
    assert (game.alive("m"), game.model("t").facing) == (not dies, facing)


@pytest.mark.parametrize(("profile", "score"), [("hive-tyrant", 4), ("carnifex", 5)])
def test_a_hive_tyrant_is_less_tough_than_a_carnifex(profile, score):
    gunner = marine("m", 0, 0, weapons=["assault-cannon"])
    assert need(Hulk(ROOM, [gunner], [beast(profile, 4, 0)]), "m", "t") == score


def test_bioplasma_is_spat_once_a_turn():
    game = Hulk(ROOM, [beast("carnifex", 0, 0)], [marine("m", 5, 0)])
    game.shoot("t", "m", dice=[2])
    with pytest.raises(IllegalOrder, match="recharging"):
        game.shoot("t", "m")
    game.next_round()
    game.shoot("t", "m", dice=[3])
    assert not game.alive("m")


@pytest.mark.parametrize(
    ("weapon", "front", "left", "right"),
    [
        ("boneswords", (2, 3, 2), (1, 2, 1), (1, 2, 1)),
        ("bonesword", (2, 2, 1), (1, 1, 0), (1, 2, 1)),
        ("scything-talons", (2, 3, 0), (1, 2, 0), (1, 2, 0)),
    ],
)
def test_boneswords_add_one_and_a_parry_each_and_talons_only_the_one(weapon, front, left, right):
    game = armed(weapon)
    found = [blows(game, "t", flank) for flank in ("front", "left", "right", "rear")]
    assert found == [front, left, right, (1, 1, 0)]


@pytest.mark.parametrize(
    ("weapon", "ready_in"), [("barbed-strangler", 1), ("deathspitter", 1), ("spike-rifle", 2)]
)
def test_slow_bioweapons_wait_for_their_next_shot(weapon, ready_in):
    game = armed(weapon)
    game.shoot("t", "m", dice=[1])
    for _ in range(ready_in):
        with pytest.raises(IllegalOrder, match="recharging"):
            game.shoot("t", "m")
        game.next_round()
    game.shoot("t", "m", dice=[6])
    assert not game.alive("m")


@pytest.mark.parametrize("weapon", ["barbed-strangler", "devourer", "fleshborer", "strangleweb"])
def test_most_bioweapons_do_nothing_to_the_hives_own(weapon):
    with pytest.raises(IllegalOrder, match="nothing there"):
        armed(weapon, others=[stealer("s", 2, 0)]).shoot("t", "s")


def test_a_death_spitter_splashes_a_section_and_spares_tyranids():
    game = armed("deathspitter", 3, [marine("n", 4, 0)], [stealer("s", 5, 0)])
    game.shoot("t", "m", dice=[6, 6])
    assert (game.living(1), game.alive("s")) == ([], True)


def test_a_lash_whip_knocks_the_enemy_down_on_a_draw_even_in_defence():
    game = armed("lash-whip", 1)
    game.end_turn()
    game.do("m", "assault", "t", dice=[4, 3, 1])
    assert game.marked("m", Mark.PRONE)


def test_a_strangleweb_holds_its_victim_until_he_pays_four_to_cut_free():
    game = armed("strangleweb")
    game.shoot("t", "m", dice=[3])
    game.command(6, 1)
    assert (game.alive("m"), game.marked("m", Mark.PRONE)) == (True, 1)
    assert not command_points_for(game.board, "m.1")
    game.end_turn()
    with pytest.raises(IllegalOrder):
        game.do("m", "stand")
    game.do("m", "cut free")
    game.command(2, 1)
    game.do("m", "stand")
    assert (game.ap("m"), game.cp(1), game.marked("m", Mark.PRONE)) == (0, 0, 0)


def test_a_venom_cannon_shatters_over_friend_and_foe_only_on_a_hit():
    game = armed("venom-cannon", 3, [marine("n", 4, 0)], [stealer("s", 5, 0)])
    game.shoot("t", "m", dice=[2])
    game.shoot("t", "m", dice=[3, 6, 4])
    assert (game.living(1), game.alive("s")) == ([], False)


def test_a_venom_cannon_may_be_aimed_at_an_empty_square():
    game = armed("venom-cannon")
    with pytest.raises(IllegalOrder, match="empty square"):
        game.shoot("t", "m", "venom-shatter")
    game.shoot("t", (3, 0), "venom-shatter", dice=[6])
    assert not game.alive("m")


def test_recruit_webs_a_marine_and_sends_a_monster_in_with_its_claws():
    game = Hulk(HALL, [beast("termagant", 0, 0, weapons=["strangleweb"])], [marine("m", 6, 0)])
    recruit_plays(game)
    assert game.marked("m", Mark.PRONE)
    tyrant = beast("hive-tyrant", 0, 0, weapons=["barbed-strangler", "boneswords"])
    game = Hulk(HALL, [tyrant], [marine("m", 4, 0), marine("n", 5, 0)])
    recruit_plays(game)
    assert not game.living(1)


def swarm(**deck):
    plan = "aaaabbbbcccdd\naaaa.e..ccc\naaaa.eeeccc"
    kits = (["lascannon"], ["heavy-flamer"], ["assault-cannon"])
    marines = [facing_marine(9, n, id=f"m{n}", weapons=kit) for n, kit in enumerate(kits)]
    troops = ("carnifex", "hive-tyrant", "zoanthrope", "squigs", "hormagaunt", "termagant")
    hive = [model(f"t{n}", troop) for n, troop in enumerate(troops)]
    hive.append(beast("termagant", weapons=["strangleweb"]))
    hive.append(beast("tyranid-warrior", id="w", weapons=["deathspitter", "lash-whip"]))
    blips = {"each_turn": 1, "ambush": True}
    return board(
        plan,
        hive,
        [*marines, model("psyker", "magus", 10, 1)],
        options={0: {"blips": blips, "special": ["lictor-ambush"]}},
        keys={"turns": 3, "victory": {}},
        entries=[[0, 0], [0, 2]],
        starts=[{"side": "A", "sections": "a"}],
        rubble=[[5, 1]],
        **deck,
    )


HIVE = {"hive": "bec", "sphincters": [[7, 0], [7, 2]], "acid_cells": [[4, 0]]}


@pytest.mark.parametrize("player", ["random", "recruit"])
@pytest.mark.parametrize("deck", [{"doors": [[7, 0]]}, HIVE])
def test_tyranid_battles_end_cleanly(player, deck):
    opening = swarm(**deck)
    for seed in range(2):
        assert fight_checked(opening, seed, [player]).state.over
