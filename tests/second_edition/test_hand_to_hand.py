"""Core 6. Guardsmen have WS 3, one Attack and Initiative 3. The active side rolls first."""

import math

import pytest

from engine.analysis import Analysis
from engine.events import Rolled
from engine.orders import Choose, Declare
from engine.timeline import Timeline
from tests.skirmish import Skirmish, unit

# Each side keeps a unit with something to decide, so that play stops after the round.
RESERVE, SPARE = unit("reserve", "guardsman", (40, 2)), unit("spare", "gretchin", (46, 46))
NO_WOUND = 1


def fighter(id, at, *weapons, profile="guardsman"):
    return unit(id, profile, at, weapons=weapons)


def locked(blue, red, *terrain):
    """The next `end_phase` fights the round."""
    return Skirmish([blue, RESERVE], [red, SPARE], terrain).skip_to("movement")


def duel(*dice, blue=(), red=(), profile="guardsman", foe="guardsman"):
    a, b = fighter("a", (10, 10), *blue, profile=profile), fighter("b", (10, 11), *red, profile=foe)
    return locked(a, b).end_phase(*dice)


def thrown(game):
    return [len(roll.faces) for roll in game.latest(Rolled) if roll.purpose.endswith("attacks")]


def hits(game):
    return sum(purpose == "to wound" for purpose, _ in game.rolls())


def test_6_0_only_models_in_base_contact_fight():
    game = locked(fighter("a", (10, 10)), fighter("b", (10, 11.3))).end_phase()
    assert game.rolls() == []


def test_6_1_1_a_weapon_in_each_hand_adds_a_die():
    assert thrown(duel(3, 3, 3, blue=["laspistol", "axe"], red=["lasgun", "axe"])) == [2, 1]


def test_6_1_4_the_winner_hits_as_often_as_he_wins_by():
    assert hits(duel(5, 2, *[NO_WOUND] * 3)) == 3


def test_6_1_2_fumbles_and_criticals():
    two_hands = ["laspistol", "axe"]
    assert hits(duel(6, 6, 6, NO_WOUND, blue=two_hands)) == 1
    assert hits(duel(4, 4, 1, NO_WOUND, red=two_hands)) == 1


def test_6_1_3_initiative_wins_a_tie_by_one_hit():
    assert hits(duel(3, 3)) == 0
    game = duel(3, 3, 5, 1, foe="ork-boy")
    assert game.alive("b") == []


def test_6_1_2_charging_adds_one():
    game = Skirmish(fighter("a", (10, 10)), [fighter("b", (10, 15)), SPARE])
    assert hits(game.give(Declare("a", "charge"), 3, 3, NO_WOUND)) == 1


@pytest.mark.parametrize(("height", "bonus"), [(0.4, 0), (0.5, 1), (1, 1)])
def test_6_1_2_higher_ground_adds_one(height, bonus):
    block = {"kind": "block", "at": (10, 8.3), "size": (4, 4, height)}
    game = locked(fighter("a", (10, 10, height)), fighter("b", (10, 11)), block)
    assert hits(game.end_phase(3, 3, *[NO_WOUND] * bonus)) == bonus


def test_6_1_2_a_heavy_weapon_encumbers():
    assert "-1 encumbered" in duel(3, 3, NO_WOUND, blue=["lascannon"]).log()


def test_6_1_2_an_obstacle_cancels_the_charge_only_in_that_turn():
    wall = {"kind": "wall", "at": (10, 14), "length": 20, "height": 1}
    game = Skirmish([fighter("a", (10, 10)), RESERVE], [fighter("b", (10, 14.7)), SPARE], wall)
    assert hits(game.give(Declare("a", "charge")).skip_to("movement").end_phase(3, 3)) == 0
    assert "-1 obstacle" in game.log()
    assert "obstacle" not in game.skip_to("movement", side=1).end_phase(3, 3).log()


def test_6_1_2_a_parry_rerolls_the_best_die():
    game = duel(3, 6, 2, NO_WOUND, blue=["sword"])
    assert [purpose for purpose, _ in game.rolls()][2:] == ["parried", "to wound"]


def test_6_1_2_parries_cancel_out():
    assert len(duel(6, 6, blue=["sword"], red=["sword"]).rolls()) == 2


@pytest.mark.parametrize(
    ("profile", "weapon", "needs"),
    [("guardsman", "power-sword", ["3+", "6+"]), ("space-marine", "axe", ["4+", "4+"])],
)
def test_6_1_5_blows_use_the_better_of_weapon_and_wielder(profile, weapon, needs):
    roll = 5 if profile == "guardsman" else 4
    game = duel(roll, 3, 6, 6, blue=[weapon], profile=profile, foe="space-marine")
    assert [need for _, need in game.rolls()][2:] == needs


def test_6_2_each_further_opponent_gains_a_die_and_a_point():
    mob = unit("a", "guardsman", (10, 10), (11, 11), (9, 11))
    game = locked(mob, fighter("b", (10, 11))).end_phase(*(3, 3), *(2, 2, 3), *(2, 2, 2, 4))
    assert (thrown(game), hits(game)) == ([1, 1, 2, 1, 3, 1], 0)


def test_6_2_the_outnumbering_player_chooses_who_goes_first():
    mob = unit(
        "a", "guardsman", (10, 10), {"at": (11, 11), "profile": "guard-captain", "weapons": []}
    )
    game = locked(mob, fighter("b", (10, 11))).end_phase()
    assert game.prompt.default == Choose("a.1")
    assert thrown(game.give(Choose("a.2"), *(2, 2, 4), NO_WOUND, *(2, 2, 3))) == [2, 1, 2, 1]


def test_6_2_a_kill_goes_to_whichever_of_several_units_made_it():
    blue = [fighter("a", (10, 10)), fighter("c", (11, 11)), RESERVE]
    game = Skirmish(blue, [fighter("b", (10, 11)), SPARE]).skip_to("movement")
    game.end_phase(*(3, 3), *(2, 3, 3), 6, 1)
    analysis = Analysis(game.board, Timeline(game.battle.opening, game.battle.events))
    assert [(analysis.deeds[id].attacks, analysis.deeds[id].kills) for id in "ac"] == [
        (1, 0),
        (1, 1),
    ]
    assert analysis.luck(0).kills == 1 and 0 < analysis.luck(0).expected < 1


def test_6_3_the_victor_follows_up_two_inches_over_obstacles_for_free():
    wall = {"kind": "wall", "at": (10, 9), "height": 2}
    game = locked(fighter("a", (10, 10)), fighter("b", (10, 11)), wall).end_phase(4, 3, 4, 1)
    assert "has 2" in game.refusal(game.step("a", 0, 2.1, "follow-up"))
    assert game.give(game.step("a", 0, -2, "follow-up")).at("a.1") == (10, 8, 0)


def test_6_3_following_up_into_contact_waits_for_the_next_phase():
    red = [fighter("b", (10, 11)), fighter("c", (12.5, 10)), SPARE]
    game = Skirmish([fighter("a", (10, 10)), RESERVE], red).skip_to("movement")
    game.end_phase(4, 3, 4, 1).give(game.offer("a", "Engage").order)
    assert math.dist(game.at("a.1"), game.at("c.1")) == pytest.approx(1, abs=0.01)
    assert "charging" not in game.skip_to("movement", side=1).end_phase(3, 3).log()
