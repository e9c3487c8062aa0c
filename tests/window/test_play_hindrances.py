"""A move that falls short of the pointer says why."""

import pytest

from engine.session import PERSON
from tests.play.hand import hands_fixture  # noqa: F401
from tests.skirmish import line, scenario, unit

FAR_OFF = line("mob", "ork-boy", 3, 44)
TOWER = {"kind": "block", "at": (20, 20), "size": (3, 3, 5)}


@pytest.fixture
def moving(hands):
    def begin(blue, red=FAR_OFF, terrain=(), **keys):
        hand = hands(scenario(blue, red, terrain, **keys), [PERSON] * 2)
        while hand.state.phase != "movement":
            hand.press(hand.battle.prompt.default_label)
        return hand

    return begin


def said(hand):
    return hand.desk.bar.hint.text()


def test_a_move_that_arrives_or_runs_out_needs_no_excuse(moving):
    hand = moving(line("squad", "space-marine", 3, 10))
    for goal in ((11, 12), (11, 30)):
        hand.click(goal)
        assert said(hand).startswith("Click the planned squad")
        hand.press("Cancel")


def test_a_model_dragged_off_an_edge_is_told_how_to_jump(moving):
    hand = moving(unit("sentry", "space-marine", (20, 20, 5)), terrain=TOWER)
    hand.drag("sentry.1", (24, 16))
    assert said(hand) == "! It stops short. To go over the edge, choose “Jump down”."
    hand.press("Jump down")
    hand.click((22.5, 18))
    assert said(hand).startswith("Click the planned model")


def test_a_model_dragged_at_the_enemy_is_told_what_keeps_it_off(moving):
    hand = moving(unit("hero", "space-marine", (20, 20)), line("mob", "ork-boy", 15, 23, x=12))
    hand.click((20, 30))
    assert "beside an enemy" in said(hand)


def test_a_double_click_does_not_spend_a_move_on_going_nowhere(moving):
    post = {"kind": "block", "at": (20, 20), "size": (1.1, 1.1, 5)}
    hand = moving(unit("sentry", "space-marine", (20, 20, 5)), terrain=post)
    hand.double_click((24, 16))
    assert hand.commander.pinned and "stops short" in said(hand)


def test_a_reserve_move_says_how_many_must_stay(moving):
    squad = line("squad", "guardsman", 4, 10)
    screen = {"kind": "block", "at": (15, 12), "size": (5.5, 1, 4)}  # two have no shot past it
    hand = moving(squad, line("mob", "ork-boy", 6, 30, x=7), screen, rules="battle-manual")
    hand.press("End movement")
    assert "Pre-measuring is off" in hand.prospect
    hand.press("Mob")
    while hand.state.phase == "shooting":
        hand.press(hand.battle.prompt.default_label)
    hand.click((20, 5))
    assert "2 of the 4 cannot move" in said(hand)


def test_the_reason_for_having_no_shot_names_its_target(moving):
    squad = line("squad", "space-marine", 3, 4)
    hand = moving(squad, rules="waffle", options={"warlord_traits": False})
    hand.click((11, 6))
    assert "No shot at Mob. It is out of range" in hand.prospect
