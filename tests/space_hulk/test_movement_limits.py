"""Where the special ways of moving stop, and what a turn on the spot costs after another."""

import pytest

from engine.orders import IllegalOrder
from engine.rules.space_hulk.marks import Mark
from tests.space_hulk.staging import LEFT, RIGHT, Hulk, marine, model, stealer
from tests.space_hulk.test_necrons import lay

HALL = "a" * 10 + ".z"


def alone(profile, *others, **keys):
    return Hulk(HALL, [model("m", profile, 0, 0), *others], [marine("far", 11, 0)], **keys)


def test_a_quarter_turn_ordered_straight_after_another_costs_a_point_but_not_after_an_action():
    game = alone("genestealer", doors=[[1, 0]])
    game.do("m", "turn left")
    game.do("m", "turn right")
    assert game.ap("m") == 5
    game.do("m", "door", "door-1-0")
    game.do("m", "turn left")
    assert game.ap("m") == 4


def test_a_move_that_opens_with_a_turn_pays_for_it_after_another_turn():
    game = alone("genestealer")
    game.do("m", "turn left")
    game.move("m", 0, 0, facing=RIGHT)
    assert game.ap("m") == 5


@pytest.mark.parametrize(
    ("fixtures", "left"), [({}, 5), ({"rubble": [[1, 0]]}, 3), ({"doors": [[1, 0]]}, 3)]
)
def test_blistering_speed_does_not_skip_rubble_or_a_shut_door(fixtures, left):
    game = alone("solitaire", **fixtures)
    game.move("m", 2, 0)
    assert game.ap("m") == left


@pytest.mark.parametrize("column", [1, 2])
def test_blistering_speed_goes_neither_through_nor_onto_flames_or_a_friend(column):
    lay(burning := alone("solitaire"), "heavy-flamer", column)
    for game in (burning, alone("solitaire", model("t", "trouper", column, 0))):
        with pytest.raises(IllegalOrder):
            game.move("m", 2, 0)


def test_a_genestealer_passes_through_squigs_but_not_another_genestealer_or_the_enemys_squigs():
    squigs = model("squigs", "squigs", 9, 0)
    kin = alone("genestealer", stealer("s", 1, 0), squigs)
    hostile = Hulk(HALL, [stealer("m", 0, 0, facing=RIGHT)], [model("squigs", "squigs", 1, 0)])
    for game in (kin, hostile):
        with pytest.raises(IllegalOrder, match="cannot get there"):
            game.move("m", 2, 0)


def test_a_phase_field_ends_in_no_shut_door_and_lifts_nobody_who_is_prone():
    game = Hulk(
        HALL,
        [model("m", "trouper", 0, 0, weapons=["phase-field"])],
        [marine("far", 11, 0)],
        doors=[[2, 0]],
    )
    with pytest.raises(IllegalOrder, match="empty square"):
        game.aim("m", "phase", 2, 0)
    game.mark(Mark.PRONE, "m.1")
    with pytest.raises(IllegalOrder, match="stand up"):
        game.aim("m", "phase", 3, 0)


@pytest.mark.parametrize(
    ("profile", "gear", "action"),
    [("trouper", "phase-field", "phase"), ("necron-lord", "veil-of-darkness", "veil")],
)
def test_no_teleport_reaches_another_deck(profile, gear, action):
    own = [model("m", profile, 0, 0, weapons=[gear])]
    game = Hulk(HALL, own, [marine("far", 11, 0)], decks=[{"plan": "bbb"}])
    with pytest.raises(IllegalOrder, match="this deck"):
        game.aim("m", action, 2, 0, 1)


def test_a_terminator_does_not_fall_down_a_pitfall_onto_another_model():
    upper = {"plan": "bbb", "pitfalls": [[1, 0]]}
    game = Hulk("aaa", [marine("m", 0, 0, 1)], [stealer("s", 1, 0)], decks=[upper])
    game.move("m", 1, 0, 1)
    assert game.at("m") == (1, 0, 1)


def test_starting_blips_need_not_lurk_and_what_is_converted_outside_may_still_come_on():
    options = {1: {"race": "genestealers", "blips": {"start": 1}}}
    game = Hulk(
        "aaaaaa",
        [marine("m", 0, 0, facing=LEFT)],
        [],
        entries=[[5, 0]],
        options=options,
        hides={"blip-1": 2},
    )
    game.end_turn()
    game.do("blip-1", "convert")
    game.move("blip-1b", 5, 0)
    assert game.at("blip-1b") == (5, 0)


def test_a_wide_model_takes_no_ladder():
    upper = {"plan": "bb\nbb"}
    own = [model("m", "chaos-dreadnought", 0, 0)]
    game = Hulk("aa.z\naa", own, [marine("far", 3, 0)], ladders=[[0, 0]], decks=[upper])
    with pytest.raises(IllegalOrder, match="cannot get there"):
        game.move("m", 0, 0, 1)
