"""Core 8.1.1 to 8.8. Guardsmen have Leadership 7."""

import math

import pytest

from engine.events import PhaseBegan, Rolled
from engine.orders import Choose, Declare, Shoot
from engine.rules import rule_set
from engine.rules.second_edition.nerve.psychology import FEAR, NOTHING, TERROR, dread
from tests.second_edition.test_hand_to_hand import RESERVE, SPARE, thrown
from tests.second_edition.test_morale import FAIL, KILL, PASS, WOOD, shot_at
from tests.skirmish import Skirmish, board, line, unit

CHARGE, EAST = Declare("a", "charge"), 3
# Guardsmen in all but one respect, so that the dice of a fight stay simple.
ODD_TROOPS = {
    "profiles": {
        name: {"name": name, "army": "Imperial Guard", **keys}
        for name, keys in {
            "plain": {},
            "scary": {"special": ["fear"]},
            "horror": {"special": ["terror"]},
            "dim": {"special": ["stupidity"]},
            "mad": {"special": ["frenzy"], "weapons": ["sword"]},
            "bitter": {"hates": ["Imperial Guard"]},
            "sullen": {"hates": ["Imperial Guard"], "special": ["stupidity"]},
        }.items()
    }
}


def fight(blue, red, *terrain, **keys):
    return Skirmish([blue, RESERVE], [red, SPARE], terrain, house_rules=ODD_TROOPS, **keys)


def one(id, profile, y, x=10):
    return unit(id, profile, (x, y))


def test_8_1_a_broken_unit_in_cover_hides_in_its_next_movement_phase():
    assert shot_at(4, *KILL, *FAIL, *FAIL, terrain=WOOD).has("hidden", "b")


def test_8_1_1_a_double_one_to_rally_gives_an_extra_turn():
    game = shot_at(4, *KILL, *FAIL, 1, 1, terrain=WOOD)
    assert (game.state.phase, game.prompt.side, game.prompt.units) == ("declarations", 1, ["b"])
    game.skip_to("shooting", side=1).give(Shoot("b", "a"), 1, 1, 1)
    assert [event.phase for event in game.latest(PhaseBegan)] == ["rally", "declarations"]


def test_8_2_a_unit_that_fails_when_charged_by_the_feared_fights_at_half_skill():
    game = fight(one("a", "scary", 10), one("b", "plain", 15)).give(CHARGE, *FAIL)
    assert (
        "B, on 6 (+4 best die, +2 Weapon Skill)"
        in game.skip_to("movement").end_phase(3, 4, 1).log()
    )


def test_8_2_it_breaks_instead_if_it_is_outnumbered():
    game = fight(line("a", "scary", 2, 10), one("b", "plain", 15)).give(CHARGE, *FAIL, 6, 6)
    assert game.has("broken", "b")


def test_8_2_the_afraid_may_not_fire_overwatch_at_their_chargers():
    game = fight(one("a", "guardsman", 10), one("b", "scary", 16)).give(Declare("a", "overwatch"))
    game.skip_to("declarations", side=1).give(Declare("b", "charge"), *FAIL).end_phase()
    assert (game.state.phase, game.prompt.side) == ("movement", 1)


def test_8_2_a_unit_that_dares_not_charge_cannot_move_but_may_shoot():
    game = fight(one("a", "guardsman", 10), one("b", "scary", 15)).give(CHARGE, *FAIL)
    assert "rooted by fear" in game.skip_to("movement").refusal(game.step("a", 0, -1))
    assert not game.skip_to("shooting").offer("a", "Shoot", "b").refusal


def test_8_2_a_hit_from_a_feared_weapon_forces_a_break_test():
    rules = {"weapons": {"lasgun": {"special": ["fear"]}}}
    game = Skirmish(one("a", "guardsman", 10), line("b", "guardsman", 5, 30), house_rules=rules)
    assert (
        game.skip_to("shooting").give(Shoot("a", "b"), 6, 1, *PASS).rolls()[-1][0] == "break test"
    )


def test_8_2_those_outnumbered_by_the_feared_test_after_every_round():
    game = fight(unit("a", "scary", (10, 10), (11, 11)), one("b", "plain", 11)).skip_to("movement")
    assert game.end_phase(*(3, 3), *(2, 2, 3), *PASS).rolls()[-1][0] == "break test"


def test_8_3_terror_within_eight_inches_is_tested_once_and_drives_a_unit_from_cover():
    wood = {"kind": "wood", "at": (10, 20), "size": (12, 8)}
    game = fight(one("a", "plain", 20), one("b", "horror", 28), wood, dice=(*FAIL, 3, 3))
    assert game.at("a.1")[1] == pytest.approx(14, abs=0.3)
    steady = fight(one("a", "plain", 20), one("b", "horror", 28), dice=PASS)
    assert steady.skip_to("movement", turn=2).rolls() == []


@pytest.mark.parametrize(
    ("own", "theirs", "felt"),
    [
        ("plain", "horror", TERROR),
        ("scary", "scary", NOTHING),
        ("scary", "horror", FEAR),
        ("horror", "horror", NOTHING),
    ],
)
def test_8_3_1_the_frightful_are_harder_to_frighten(own, theirs, felt):
    assert (
        dread(board(one("a", own, 5), one("b", theirs, 40), house_rules=ODD_TROOPS), "a", ["b.1"])
        == felt
    )


def test_8_3_1_only_a_frightful_model_that_would_be_met_is_tested_for():
    red = unit("b", "plain", (10, 15), {"at": (10, 17.5), "profile": "scary"})
    assert fight(one("a", "plain", 10), red).give(CHARGE).rolls() == []


def test_8_1_a_broken_unit_flees_again_when_the_feared_come_near():
    blue = [one("a", "guardsman", 10), one("c", "scary", 18, x=14)]
    game = Skirmish(blue, [line("b", "guardsman", 4, 30), SPARE], WOOD, house_rules=ODD_TROOPS)
    game.skip_to("shooting").give(Shoot("a", "b"), *KILL, *FAIL).skip_to("movement", *FAIL, turn=2)
    assert 'flees 4"' in game.give(game.step("c", 0, 4)).end_phase(2, 2).log()


@pytest.mark.parametrize(("dice", "at"), [((4,), (10, 10, 0)), ((3, EAST), (14, 10, 0))])
def test_8_4_a_stupid_unit_stands_or_wanders_and_takes_no_orders(dice, at):
    game = fight(one("a", "dim", 10), one("b", "plain", 30), dice=FAIL).skip_to("movement", *dice)
    assert (game.at("a.1"), "confused" in game.refusal(game.step("a", 0, 1))) == (at, True)


@pytest.mark.parametrize(("dice", "stuck"), [(FAIL, True), (PASS, False)])
def test_8_4_stupid_passengers_test_too_and_stay_aboard_if_they_fail(dice, stuck):
    riders = {"id": "a", "profile": "dim", "count": 2, "aboard": "v"}
    blue = [unit("v", "rhino", (24, 6)), riders]
    game = Skirmish(blue, SPARE, house_rules=ODD_TROOPS, dice=dice).skip_to("movement")
    assert ("confused" in game.offer("a", "Get out").refusal) == stuck


def test_8_4_a_stupid_model_in_combat_may_forget_to_roll():
    game = fight(one("a", "dim", 10), one("b", "plain", 11), dice=FAIL).skip_to("movement")
    assert thrown(game.end_phase(3, 2, 1, 1)) == [1]


def test_4_3_one_who_wanders_into_an_enemy_fights_without_charging():
    game = fight(one("a", "dim", 10), one("b", "plain", 10, x=13), dice=FAIL)
    assert "draw" in game.skip_to("movement", 1, EAST).end_phase(4, 3, 3).log()


def test_one_who_staggers_over_an_edge_falls():
    block = {"kind": "block", "at": (10, 10), "size": (3, 3, 4)}
    game = fight(unit("a", "dim", (10, 10, 4)), one("b", "plain", 30), block, dice=FAIL)
    assert 'falls 4"' in game.skip_to("movement", 1, EAST, 1).log()
    assert game.at("a.1")[2] == 0


def test_one_who_flees_over_an_edge_falls():
    block = {"kind": "block", "at": (10, 20), "size": (3, 3, 4)}
    game = fight(
        unit("a", "plain", (10, 20, 4)), one("b", "horror", 26), block, dice=(*FAIL, 3, 3, 1)
    )
    assert game.at("a.1")[2] == 0


def test_8_5_the_frenzied_must_charge_with_double_attacks_and_no_parry_and_follow_up():
    red = unit("b", "plain", (10, 15), (12.5, 15), *((14 + i, 17) for i in range(4)))
    game = fight(one("a", "mad", 10), red).give(Choose("loose"))
    assert game.has("charging", "a")
    game.skip_to("movement").end_phase(6, 2, 6, 6)
    assert thrown(game) == [2, 1]
    assert math.dist(game.at("a.1"), game.at("b.2")) == pytest.approx(1, abs=0.01)


def test_8_5_frenzy_can_be_held_in_check_by_a_test():
    game = fight(one("a", "mad", 10), one("b", "plain", 15)).give(Choose("restrain"), *PASS)
    assert not game.has("frenzied", "a") + game.has("charging", "a")


def test_8_6_hatred_rerolls_attack_dice_in_the_first_round_only():
    game = (
        fight(one("a", "bitter", 10), one("b", "plain", 11)).skip_to("movement").end_phase(2, 5, 5)
    )
    assert game.latest(Rolled)[1].purpose == "hatred"
    assert len(game.skip_to("movement", side=1).end_phase(2, 2).rolls()) == 2


def test_8_6_the_odds_allow_for_hatred():
    def kill(profile):
        opening = board(one("a", profile, 10), one("b", "plain", 11), house_rules=ODD_TROOPS)
        return rule_set("second-edition").melee_odds(opening, "a", "b").kills[1]

    def by_hand(face):
        net = {1: 0, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6}
        return sum(face(a) / 6 * (1 - 0.5 ** max(net[a] - net[b], 0)) for a in net for b in net)

    assert kill("plain") == pytest.approx(by_hand(lambda _: 1 / 6))
    assert kill("bitter") == pytest.approx(by_hand(lambda face: 1 / 4 if face > 3 else 1 / 12))


def test_8_6_those_who_hate_take_break_tests_on_ten():
    game = fight(one("a", "guardsman", 10), line("b", "bitter", 4, 30)).skip_to("shooting")
    assert game.give(Shoot("a", "b"), *KILL, 5, 5).rolls()[-1] == ("break test", "10 or less")


def test_8_4_the_stupid_take_break_tests_as_normal_though_they_hate():
    game = fight(one("a", "guardsman", 10), line("b", "sullen", 4, 30))
    game.skip_to("declarations", *FAIL, side=1).skip_to("shooting", 4, side=0)
    assert ("break test", "7 or less") in game.give(Shoot("a", "b"), *KILL, *PASS, *PASS).rolls()


@pytest.mark.parametrize(("y", "leadership"), [(42, "9"), (44, "7")])
def test_8_7_a_commander_lends_his_leadership_within_twelve_inches(y, leadership):
    game = shot_at(4, *KILL, *PASS, others=[one("boss", "warboss", y, x=12)])
    assert game.rolls()[-1] == ("break test", f"{leadership} or less")


def test_8_7_his_death_makes_those_near_him_test():
    red = [
        one("b", "guard-captain", 20),
        line("near", "guardsman", 2, 30),
        line("far", "guardsman", 2, 40),
    ]
    game = Skirmish(unit("a", "guardsman", (10, 10), weapons=["lascannon"]), red).skip_to(
        "shooting"
    )
    assert game.give(Shoot("a", "b"), *KILL, *PASS).log().count("holds its nerve") == 1


def test_8_8_a_standard_gives_a_failed_break_test_a_second_chance():
    flag = unit("flag", "guardsman", (12, 40), weapons=["battle-standard"])
    assert "holds its nerve" in shot_at(4, *KILL, *FAIL, *PASS, others=[flag]).log()
