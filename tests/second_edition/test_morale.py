"""Core 8.1 and 6.4. Guardsmen have Leadership 7."""

import pytest

from engine.orders import Declare, Shoot
from tests.skirmish import Skirmish, line, unit

KILL, PASS, FAIL = (6, 6), (3, 4), (4, 4)
GUN = unit("a", "guardsman", (10, 10))
WOOD = {"kind": "wood", "at": (12, 33), "size": (16, 8)}


def shot_at(models, *dice, terrain=(), profile="guardsman", blue=GUN, others=()):
    game = Skirmish(blue, [line("b", profile, models, 30), *others], terrain)
    return game.skip_to("shooting").give(Shoot("a", "b"), *dice)


def test_8_1_a_quarter_lost_in_a_turn_forces_a_test():
    assert ("break test", "7 or less") in shot_at(4, *KILL, *PASS).rolls()
    assert len(shot_at(5, *KILL).rolls()) == 2


def test_8_1_only_one_test_is_taken_in_a_turn():
    game = shot_at(4, *KILL, *PASS, blue=[GUN, unit("c", "guardsman", (14, 10))])
    assert len(game.give(Shoot("c", "b"), *KILL).rolls()) == 2


def test_8_1_a_unit_that_breaks_in_the_open_flees_at_once_and_again_in_its_own_turn():
    game = shot_at(4, *KILL, *FAIL, *(1, 2), *(2, 2))
    assert game.has("broken", "b")
    assert game.at("b.3")[1] == pytest.approx(37, abs=0.3)
    assert "cannot rally: it fled this turn" in game.log()


def test_8_1_it_flees_to_the_nearest_cover_away_from_the_enemy():
    ahead = {"kind": "wood", "at": (18, 26), "size": (4, 4)}
    behind = {"kind": "wood", "at": (21, 35), "size": (6, 6)}
    game = shot_at(2, *KILL, *FAIL, *(6, 6), *PASS, terrain=[ahead, behind])
    x, y, _ = game.at("b.2")
    assert (x - 21) ** 2 + (y - 35) ** 2 <= 9


def test_8_1_it_runs_on_past_a_wall_that_leaves_it_open_to_a_second_enemy():
    wall = {"kind": "wall", "at": (11, 31.5), "length": 4, "height": 1}
    flanker = unit("c", "guardsman", (44, 36), weapons=[])
    game = shot_at(2, *KILL, *FAIL, *(3, 3), *(3, 3), terrain=wall, blue=[GUN, flanker])
    assert game.at("b.2")[1] > 40


def test_8_1_a_unit_that_breaks_in_cover_stays_there_and_may_rally():
    game = shot_at(4, *KILL, *FAIL, *PASS, terrain=WOOD)
    assert "rallies" in game.log()
    assert (game.at("b.2"), game.has("broken", "b")) == ((11.5, 30, 0), 0)


def test_8_1_a_broken_unit_is_given_no_orders():
    game = shot_at(4, *KILL, *FAIL, *FAIL, terrain=WOOD)
    assert (game.has("broken", "b"), game.state.turn, game.prompt.side) == (1, 2, 0)


def test_8_1_a_quarter_of_its_starting_numbers_cannot_rally():
    three = line("a", "guardsman", 3, 10)
    assert "too few are left" in shot_at(4, *KILL * 3, *FAIL, terrain=WOOD, blue=three).log()


def test_8_1_a_unit_whose_nearest_friends_are_broken_cannot_rally():
    blue = [GUN, unit("c", "guardsman", (19, 10))]
    game = shot_at(
        2,
        *KILL,
        *FAIL,
        terrain={**WOOD, "size": (24, 8)},
        blue=blue,
        others=[line("d", "guardsman", 2, 30, x=16)],
    )
    assert "nearest friends are broken" in game.give(Shoot("c", "d"), *KILL, *FAIL).log()


def test_8_1_2_a_double_six_to_rally_removes_the_unit():
    assert shot_at(4, *KILL, *FAIL, 6, 6, terrain=WOOD).alive("b") == []


def test_marines_are_shaken_first_and_will_not_advance():
    game = shot_at(4, *KILL, 1, *(5, 4), profile="space-marine")
    assert (game.has("shaken", "b"), game.has("broken", "b")) == (1, 0)
    assert "will not move toward" in game.skip_to("movement", side=1).refusal(game.step("b", 0, -1))
    game.skip_to("shooting").give(Shoot("a", "b"), *KILL, 1, *(5, 4), *(1, 1), *(1, 1))
    assert game.has("broken", "b")


def test_6_4_a_broken_unit_fights_its_way_out_with_no_weapon_skill():
    blue = unit("a", "guardsman", (10, 26), (13, 26))
    game = Skirmish(blue, unit("b", "guardsman", (10, 30), (13, 30)))
    first_falls, escape = (3, 3, 4, 1), (2, 6)
    game.give(Declare("a", "charge"), *first_falls, *FAIL, *escape, *(3, 3))
    assert "fights to get away" in game.log()
    assert game.at("b.2")[1] > 35
