"""The clauses that qualify a rule, and the ways that a player might try to get round one."""

import math

import icepool
import pytest
from icepool import d6

from engine.events import Landed, Marked
from engine.orders import Declare, Move, Shoot
from engine.rules.classic.damage import Blow, injury
from engine.rules.second_edition.fighting.combat import Hand, plan_bout
from tests.second_edition.test_hand_to_hand import NO_WOUND, RESERVE, SPARE, fighter, locked
from tests.second_edition.test_morale import FAIL, PASS
from tests.second_edition.test_odds import RULES, SUSTAINED, chances, kills
from tests.second_edition.test_overwatch import watching
from tests.second_edition.test_psychology import ODD_TROOPS, fight, one
from tests.skirmish import Skirmish, board, line, unit

MISS, MISFIRE, HIT_FACE, JAM = 1, 6, 1, 6


def marked(game, **marks):
    """Sets counters as a game master would, between two orders."""
    game.battle.intervene([Marked(name, {bearer: 1}) for name, bearer in marks.items()])
    return game


def shooting(blue, red, *terrain, **keys):
    return Skirmish(blue, red, terrain, **keys).skip_to("shooting")


def gunner(*weapons):
    return unit("a", "guardsman", (10, 10), weapons=weapons)


def test_2_1_2_the_part_of_a_scattered_squad_that_charges_and_falls_short_breaks():
    blue = unit("a", "guardsman", (10, 10), (11, 10), (30, 10), weapons=[])
    game = Skirmish([blue, RESERVE], [fighter("b", (10, 15)), SPARE]).give(Declare("a", "charge"))
    game.skip_to("movement").end_phase(*(1, 1), *(3, 4), *(2, 2, 4))
    assert (game.has("broken", "a"), game.has("broken", "a/3")) == (0, 1)


def test_4_5_2_crossing_a_gap_ends_hiding_however_the_path_is_written():
    walls = [{"kind": "wall", "at": (x, 11), "length": 4, "height": 1} for x in (7, 13)]
    game = Skirmish(unit("a", "guardsman", (8.3, 10)), one("b", "guardsman", 30), walls)
    marked(game.skip_to("movement"), hidden="a")
    dawdle = Move("a", "walk", {"a.1": (*[(8.3, 10, 0)] * 12, (11.7, 10, 0))})
    assert RULES.forecast(game.board, dawdle).warnings == ("It would come out of hiding.",)
    assert not game.give(dawdle).has("hidden", "a")


def test_4_5_2_a_shot_that_falls_short_still_ends_hiding():
    game = shooting(
        [gunner("laspistol"), RESERVE], one("b", "guardsman", 30), options={"pre_measuring": False}
    )
    assert not marked(game, hidden="a").give(Shoot("a", "b")).has("hidden", "a")


def test_4_5_2_a_unit_that_has_just_fled_cannot_hide():
    wood = {"kind": "wood", "at": (10, 10)}
    game = Skirmish(gunner("lasgun"), one("b", "guardsman", 30), wood).skip_to("movement")
    assert "fled" in marked(game, fled="a").refusal(Declare("a", "hide"))


def test_5_1_4_a_leaping_model_is_a_fast_target_for_overwatch():
    game = watching(unit("b", "assault-marine", (10, 30)))
    game.give(game.step("b", 0, -12, "leap"))
    assert "-1 fast target" in game.offer("a", "Fire").details()[0]


def test_5_2_a_monstrous_character_cannot_shelter_in_a_squad():
    red = [line("brood", "termagant", 3, 20, x=12), one("b", "hive-tyrant", 21)]
    assert "large target" in shooting(gunner("lasgun"), red).offer("a", "Shoot", "b").details()[0]


def test_5_2_the_missions_quarry_cannot_shelter_in_a_squad():
    red = [line("squad", "guardsman", 3, 20, x=12), one("b", "guard-captain", 21)]
    opening = board(gunner("lasgun"), red)
    assert "cannot be picked out" in RULES.shooting_odds(opening, "a", "b").reason
    hunt = opening.supposing(Marked("mission card 0", {"assassins": 1}))
    assert not RULES.shooting_odds(hunt, "a", "b").reason


def test_5_2_2_a_burst_at_short_range_does_not_spread_to_long_range():
    hits = (d6 >= 3).if_else(SUSTAINED, 0)
    near_and_far = unit("b", "gretchin", (10, 22.5), (11.5, 24))
    assert kills(gunner("storm-bolter"), near_and_far) == chances(hits @ (d6 >= 3) > 0, 2)
    game = shooting(gunner("storm-bolter"), near_and_far).give(Shoot("a", "b"), 6, 5, 6, 1, 1)
    assert game.alive("b") == [2]


def test_5_2_3_a_character_is_not_singled_out_by_facing_away_from_a_nearer_enemy():
    red = [one("squad", "guardsman", 10, x=16), one("b", "guard-captain", 25)]
    assert "is nearer" in shooting(
        [gunner("lasgun"), line("c", "guardsman", 1, 2, x=16)], red
    ).refusal(Shoot("a", "b"))


@pytest.mark.parametrize(
    ("fired", "left"), [("frag-missile", "Throw frag"), ("frag-grenade", "Fire krak")]
)
def test_5_3_1_a_misfire_wrecks_that_weapon_whole_and_no_other(fired, left):
    game = shooting(gunner("missile-launcher", "frag-grenade"), one("b", "guardsman", 17))
    game.give(Shoot("a", "b", weapon=fired), MISS, MISFIRE, HIT_FACE, NO_WOUND)
    offers = game.skip_to("shooting", turn=2).prompt.offers("a")
    named = {" ".join(offer.label.split()[:2]) for offer in offers} - {"Shoot", "Fire frag"}
    assert named == {left}


def test_5_5_a_shot_at_the_ground_is_not_aimed_at_the_air_or_off_the_table():
    game = shooting(gunner("missile-launcher"), one("b", "guardsman", 40))
    assert "off the table" in game.refusal(Shoot("a", None, weapon="frag-missile", at=(10, 49, 0)))
    game.give(Shoot("a", None, weapon="frag-missile", at=(10, 20, 6)), 6)
    assert game.latest(Landed)[0].template.at == (10, 20, 0)


def test_5_7_one_whose_gun_has_jammed_may_use_another():
    game = shooting(gunner("storm-bolter", "laspistol"), one("b", "guardsman", 22))
    game.give(Shoot("a", "b"), 6, JAM).skip_to("shooting", turn=2)
    assert game.give(Shoot("a", "b", weapon="laspistol"), MISS).has("jammed", "a.1")


def test_5_7_a_unit_may_roll_fewer_sustained_fire_dice():
    game = shooting(gunner("assault-cannon"), one("b", "guardsman", 30))
    game.give(game.offer("a", "Bursts of 1").order)
    assert game.offer("a", "Shoot", "b").odds().kills[1] == pytest.approx(
        (2 * 5 / 6 + 2 * 35 / 36 + 215 / 216) / 6 / 2
    )
    assert game.give(Shoot("a", "b"), 6, JAM).has("jammed", "a.1") == 1


def test_5_8_2_one_who_shoots_from_hiding_can_be_shot_back_at():
    wood = {"kind": "wood", "at": (10, 32), "size": (8, 6)}
    game = watching(one("b", "guardsman", 30), wood).give(Declare("b", "hide"))
    game.skip_to("shooting", side=1).give(Shoot("b", "a"), MISS, *PASS)
    assert game.give(Shoot("a", "b"), 5, 4).alive("b") == []


def test_a_heavy_plasma_gun_that_recharges_cannot_fire_on_low_power_either():
    game = marked(
        shooting([gunner("heavy-plasma"), RESERVE], one("b", "guardsman", 25, x=25)),
        recharging="a.1",
    )
    assert "recharging" in RULES.shooting_odds(game.board, "a", "b").reason


def test_6_1_2_only_those_who_ran_in_count_as_charging():
    blue = unit("a", "guardsman", (10, 10), (12, 9), weapons=[])
    game = Skirmish([blue, RESERVE], [unit("b", "guardsman", (10, 11), (13, 12)), SPARE])
    game.give(Declare("a", "charge")).skip_to("movement").end_phase(3, 3, 3, 3, NO_WOUND)
    assert game.log().count("+1 charging") == 1


@pytest.mark.parametrize(
    ("faces", "parries", "kept"), [((4, 3), 1, [3]), ((4, 4), 1, [4, 4]), ((6, 6), 2, [])]
)
def test_6_1_2_no_parry_is_used_that_would_help_the_opponent(faces, parries, kept):
    assert Hand(len(faces), parries, parry_from=4).split(faces)[0] == kept


def test_6_1_2_a_carnifex_is_not_encumbered_by_its_bio_plasma():
    opening = board(one("a", "carnifex", 9.3), one("b", "guardsman", 11))
    assert plan_bout(opening, "a.1", "b.1").attacker.bonus == 6


def test_6_4_a_broken_large_model_leaves_without_a_fight():
    game = locked(unit("a", "ogryn", (10, 9.7)), fighter("b", (10, 11)))
    game.dice.faces += (2, 2)
    marked(game, broken="a", routing="a")
    assert game.at("a.1")[1] == pytest.approx(5.7, abs=0.3)


def test_6_4_a_large_model_does_not_walk_into_a_combat_that_his_squad_is_in():
    game = locked(unit("a", "ogryn", (10, 9.7), (14, 11)), fighter("b", (10, 11)))
    order = Move("a", "walk", {"a.2": ((14, 11, 0), (11.3, 11, 0))})
    assert "Only chargers" in game.refusal(order)


def test_6_4_one_unit_breaking_away_does_not_spare_the_enemy_his_other_opponents():
    blue = [fighter("a", (10, 10)), fighter("c", (10, 12)), RESERVE]
    game = Skirmish(blue, [fighter("b", (10, 11)), SPARE]).give(Declare("a", "break away"))
    game.skip_to("movement").end_phase(*(6, 3), *(2, 2), *(3, 3))
    assert game.log().count("draws with") == 2


def test_a_force_weapon_is_only_a_blade_to_one_who_is_no_psyker():
    opening = board(fighter("a", (10, 10)), fighter("b", (20, 20), profile="bloodletter"))
    blow = Blow.struck(
        opening.catalogue.weapons["force-sword"], opening.catalogue.profiles["guardsman"]
    )
    assert injury(opening, "b.1", blow).wounds(1) == (0.75, 0.25)


def test_7_3_single_wounds_are_shared_out_before_anyone_takes_a_second():
    game = shooting(line("a", "guardsman", 3, 10), line("b", "ogryn", 2, 20, pitch=2))
    game.give(Shoot("a", "b"), *(6, 6) * 3)
    assert sorted(model.wounds for model in game.state.survivors("b")) == [1, 2]


def test_8_1_1_an_extra_turn_starts_afresh():
    wood = {"kind": "wood", "at": (10, 10), "size": (4, 3)}
    game = shooting([one("a", "space-marine", 10), RESERVE], one("b", "guardsman", 30), wood)
    marked(game, shaken="a").give(Shoot("a", "b"), MISS, MISS, 1, 1)
    assert game.skip_to("shooting").state.turn == 1
    assert len(game.give(Shoot("a", "b"), MISS, MISS).rolls()) == 2


def test_8_3_the_terrified_flee_from_the_terror_and_not_from_the_nearest_enemy():
    red = [one("b", "horror", 27), one("c", "plain", 20, x=13)]
    game = Skirmish(
        [one("a", "plain", 20), RESERVE], red, house_rules=ODD_TROOPS, dice=(*FAIL, 3, 3)
    )
    assert game.at("a.1") == pytest.approx((10, 14, 0), abs=0.3)


def test_8_4_a_stupid_model_that_remembers_to_fight_may_parry():
    dolt = unit("a", "dim", (10, 10), weapons=["sword"])
    game = fight(dolt, one("b", "plain", 11), dice=FAIL).skip_to("movement")

    def margin(remembers, own, first, again):
        theirs = again if remembers and first >= 4 else first
        return remembers * (own - (own == 1)) - (theirs - (theirs == 1))

    won_by = icepool.map(margin, d6 >= 4, d6, d6, d6).map(lambda hits: max(hits, 0))
    assert RULES.melee_odds(game.board, "a", "b").kills == chances(won_by @ (d6 >= 4), 1)
    assert "parried" in dict(game.end_phase(4, 3, 6, 3).rolls())


def test_8_6_hatred_follows_up_toward_the_hated_and_not_into_anyone():
    red = [one("b", "plain", 11), one("ork", "ork-boy", 10, x=12.5), one("c", "plain", 10, x=2)]
    game = Skirmish([one("a", "bitter", 10), RESERVE], red, house_rules=ODD_TROOPS)
    game.skip_to("movement").end_phase(4, 3, 6)
    assert math.dist(game.at("a.1"), (8, 10, 0)) < 0.3


def test_cavalry_stupidity_and_small_targets_each_have_a_troop():
    riders = Skirmish(one("a", "rough-rider", 10), one("b", "guardsman", 40)).skip_to("movement")
    assert "has 8" in riders.refusal(riders.step("a", 0, 8.1))
    assert fight(one("a", "troll", 10), one("b", "plain", 40), dice=FAIL).has("stupid", "a")
    screened = board(gunner("lasgun"), [one("c", "ripper-swarm", 20), one("b", "termagant", 30)])
    assert not RULES.shooting_odds(screened, "a", "b").reason
