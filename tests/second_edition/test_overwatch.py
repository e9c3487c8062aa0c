"""Core 5.8. Blue watches, and Red moves."""

import math

import pytest

from engine.orders import Choose, Declare, Pass, Shoot
from tests.skirmish import Skirmish, line, unit

WATCHER = unit("a", "guardsman", (10, 10))
SPARE = unit("spare", "gretchin", (46, 46), weapons=[])
SCREEN = {"kind": "wall", "at": (16, 24), "length": 6, "height": 4}  # ends at x = 13
FIRE = Shoot("a", "b")


def watching(red, *terrain, blue=WATCHER, until="movement"):
    game = Skirmish(blue, [red, SPARE], terrain).give(Declare("a", "overwatch"))
    return game.skip_to(until, side=1)


def test_5_8_1_a_unit_on_overwatch_neither_moves_nor_shoots():
    blue = [WATCHER, unit("c", "guardsman", (14, 10))]
    game = Skirmish(blue, unit("b", "guardsman", (10, 30))).give(Declare("a", "overwatch"))
    assert "on overwatch" in game.skip_to("movement").refusal(game.step("a", 0, 1))
    assert "on overwatch" in game.skip_to("shooting").refusal(FIRE)


def test_5_8_2_overwatch_interrupts_a_move_where_the_mover_comes_into_view():
    game = watching(unit("b", "guardsman", (16.5, 26)), SCREEN)
    game.give(game.step("b", -4, 0))
    assert game.prompt.side == 0
    assert 12.5 < game.at("b.1")[0] < 14
    assert "-1 emerging from cover" in game.offer("a", "Fire").details()[0]
    assert game.give(FIRE, 6, 4, 6).alive("b") == []


def test_5_8_2_a_survivor_finishes_his_move_and_the_watcher_fires_only_once():
    game = watching(unit("b", "guardsman", (10, 30)))
    game.give(game.step("b", 0, -4)).give(FIRE, 1)
    assert game.rolls() == [("to hit", "4+")]
    assert (game.at("b.1"), game.has("overwatch", "a")) == ((10, 26, 0), 0)


def test_5_8_2_the_watcher_may_wait_for_short_range_or_hold_fire():
    game = watching(unit("b", "guardsman", (10, 25)))
    game.give(game.step("b", 0, -4))
    while game.at("b.1")[1] > 23:
        game.give(Pass())
    assert "3+" in game.offer("a", "Fire").details()[0]
    assert game.give(Choose("hold")).at("b.1") == (10, 21, 0)
    assert game.has("overwatch", "a")


def test_5_8_2_a_unit_that_stands_still_can_be_shot_before_it_shoots():
    game = watching(unit("b", "guardsman", (10, 30)), until="shooting")
    assert game.give(FIRE, 4, 4).alive("b") == []


@pytest.mark.parametrize(("weapon", "turns"), [("lasgun", True), ("lascannon", False)])
def test_5_8_2_a_watcher_turns_unless_his_weapon_is_move_or_fire(weapon, turns):
    game = watching(unit("b", "guardsman", (30, 10)), blue={**WATCHER, "weapons": [weapon]})
    game.give(game.step("b", -1, 0))
    assert (game.prompt.side == 0) == turns
    if turns:
        assert game.give(FIRE, 1).state.models["a.1"].facing == 90


def test_5_1_4_a_model_entering_cover_is_harder_to_hit():
    game = watching(unit("b", "guardsman", (12, 26)), SCREEN)
    assert "-1 entering cover" in game.give(game.step("b", 4, 0)).offer("a", "Fire").details()[0]


def test_5_8_3_chargers_are_shot_at_minus_one_and_engaging_ends_overwatch():
    game = watching(unit("b", "guardsman", (10, 17)), until="declarations")
    game.give(Declare("b", "charge")).skip_to("charges", side=1)
    assert "-1 charging the firer" in game.offer("a", "Fire").details()[0]
    game.give(Choose("hold"))
    assert math.dist(game.at("a.1"), game.at("b.1")) == pytest.approx(1, abs=0.01)
    assert not game.has("overwatch", "a")


@pytest.mark.parametrize(("test", "kept"), [((3, 4), 1), ((4, 4), 0)])
def test_5_8_3_being_shot_at_tests_leadership(test, kept):
    game = watching(unit("b", "guardsman", (10, 30)), until="shooting").end_phase()
    game.give(Shoot("b", "a"), 1, *test)
    assert ("loses overwatch" not in game.log()) == kept


def test_5_8_3_unused_overwatch_ends_with_the_owners_next_turn():
    game = watching(unit("b", "guardsman", (40, 45)))
    assert game.has("overwatch", "a")
    assert not game.skip_to("declarations", turn=2).has("overwatch", "a")


def test_a_unit_broken_by_overwatch_abandons_its_move_and_flees():
    game = watching(line("b", "guardsman", 2, 30))
    game.give(game.step("b", 0, -4)).give(FIRE, 4, 4, *(6, 6), *(2, 3))
    assert game.has("broken", "b")
    assert game.at("b.2")[1] > 34


def test_5_8_2_a_vehicle_whose_drive_is_smashed_does_not_finish_its_move():
    game = watching(unit("b", "leman-russ", (10, 30)), blue={**WATCHER, "weapons": ["lascannon"]})
    game.give(game.offer("b", "Slow speed").aim((10, 24, 0)))
    assert "its drive is smashed" in game.give(FIRE, 6, 1, 6, 6, 6, 3).log()
    assert game.at("b.1") == (10, 30, 0)
