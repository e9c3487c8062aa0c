"""Core 4.5.2 and the rest of 5.1, 5.2, 5.7 and 5.9: what may be shot at, and who is hit."""

import pytest

from engine.events import Wounded
from engine.orders import Declare, Pass, Shoot
from engine.rules import rule_set
from engine.rules.classic.damage import Blow, injury
from tests.second_edition.test_shooting import MISS, SPARE, firer, need, reason, shooting, target
from tests.skirmish import Skirmish, board, line, scenario, unit

RULES = rule_set("second-edition")
FIRE, KILL = Shoot("a", "b"), (6, 6)
WOOD = {"kind": "wood", "at": (10, 33), "size": (12, 8)}


def house(profile, **keys):
    return {"profiles": {profile: keys}}


def test_5_1_4_a_large_target_is_easier_to_hit():
    assert need(firer(), target(30, "carnifex")) == "3+"


@pytest.mark.parametrize(("inches", "score"), [(9.9, "4+"), (10, "5+"), (20.5, "6+")])
def test_5_1_4_a_fast_target_is_harder_to_hit(inches, score):
    game = Skirmish(
        firer(), target(30, x=10 + inches), house_rules=house("guardsman", move=12), first="Red"
    )
    game.skip_to("movement", side=1).give(game.step("b", -inches, 0, "run")).skip_to("shooting")
    assert f"hits on {score}" in game.offer("a", "Shoot").details()[0]


def test_5_1_7_shots_into_a_combat_fall_at_random_on_friend_or_foe():
    def shot_at(*dice):
        game = shooting(
            [firer(), unit("c", "guardsman", (11, 30)), unit("d", "guardsman", (14, 10))],
            target(30),
        )
        odds = game.offer("a", "Shoot", "b").odds()
        assert odds.kills[1] == odds.losses[1] == pytest.approx(1 / 8)
        return [event.model for event in game.give(FIRE, *dice).latest(Wounded)]

    assert (shot_at(4, 1, 4), shot_at(4, 2, 4)) == (["b.1"], ["c.1"])


def test_5_2_a_monster_may_be_picked_out_or_passed_over():
    assert not reason(firer(), [target(30), target(20, "carnifex", x=15, id="near")])
    assert not reason(firer(), [target(30, "carnifex"), target(20, x=15, id="near")])


@pytest.mark.parametrize(("y", "ignored"), [(18, True), (15, False)])
def test_5_2_small_targets_may_be_ignored_beyond_six_inches(y, ignored):
    red = [target(30), target(y, "gretchin", x=12, id="near")]
    opening = board(firer(), red, house_rules=house("gretchin", special=["small"]))
    assert (not RULES.shooting_odds(opening, "a", "b").reason) == ignored


def test_5_2_the_missions_quarry_may_always_be_shot_at():
    red = [
        unit("b", "nob", (10, 30), {"at": (12, 30), "profile": "warboss"}),
        target(20, x=15, id="near"),
    ]
    sides = [
        {"name": "Blue", "mission": "assassins", "units": [firer()]},
        {"name": "Red", "units": red},
    ]
    assert not Skirmish(sides=sides).skip_to("shooting").offer("a", "Shoot", "b").refusal


@pytest.mark.parametrize(("weapon", "free"), [("lasgun", True), ("lascannon", False)])
def test_5_2_1_a_character_picks_his_target_unless_his_weapon_is_heavy(weapon, free):
    red = [target(30), target(20, x=15, id="near")]
    assert (not reason(firer(weapon, profile="commissar"), red)) == free


def test_5_2_1_a_character_near_a_squad_cannot_be_picked_out_but_may_be_hit_with_it():
    red = [line("b", "gretchin", 5, 30), unit("hero", "commissar", (10, 28))]
    game = shooting(firer(), red)
    assert "cannot be picked out" in game.refusal(Shoot("a", "hero"))
    assert [e.model for e in game.give(FIRE, 4, 5, 5).latest(Wounded)] == ["hero.1"]


def test_5_2_1_a_lone_character_is_a_target_only_when_he_is_the_nearest():
    hero = firer(profile="commissar")
    assert "nearer" in reason(hero, [target(30, "commissar"), target(20, x=15, id="near")])
    assert not reason(hero, [target(20, "commissar"), target(30, x=15, id="far")])


def test_5_7_a_bursts_later_hits_stay_within_four_inches_of_the_first():
    squad = unit(
        "b", "gretchin", (10, 30), (16, 30), (11.5, 34), *((30 + 1.1 * i, 46) for i in range(9))
    )
    game = shooting(firer("storm-bolter"), {**squad, "weapons": []}).give(FIRE, 6, 5, 6, 6)
    assert game.alive("b")[:2] == [2, 4]


def test_three_jams_burst_an_assault_cannon():
    game = shooting([firer("assault-cannon"), unit("c", "guardsman", (2, 2))], target(30))
    assert game.give(FIRE, 6, 6, 6, 6).alive("a") == []


def test_a_ripper_gun_cannot_miss_at_short_range():
    assert (
        "needs no roll"
        in shooting(firer("ripper-gun"), target(16)).offer("a", "Shoot").details()[0]
    )


def test_5_9_linked_weapons_hit_together_and_roll_their_sustained_dice_together():
    def linked(weapon):
        rules = {"weapons": {weapon: {"special": ["linked"]}}}
        return shooting(firer(weapon), target(30, "marine-captain"), house_rules=rules)

    assert len(linked("lasgun").give(FIRE, 4, MISS, MISS).rolls()) == 3
    assert linked("storm-bolter").give(FIRE, 4, 1, 6, MISS).has("jammed", "a.1") == 1


def test_7_2_a_field_saves_unmodified_and_as_well_as_armour():
    captain = unit("b", "marine-captain", (10, 30), weapons=["refractor-field"])
    game = shooting(firer("autocannon"), captain).give(FIRE, 4, 1, 2, 4, 6)
    assert game.rolls()[-2:] == [("field save", "5+"), ("to save", "6+")]


@pytest.mark.parametrize(
    ("profile", "save"), [("farseer", "4+"), ("avatar", "4+"), ("lictor", "5+")]
)
def test_some_saves_are_never_modified_past_a_limit(profile, save):
    opening = board(firer(), target(30, profile))
    assert str(injury(opening, "b.1", Blow(9, save_modifier=-6)).save) == save


def hidden(blue, red=None, *terrain):
    game = Skirmish(blue, [red or target(30), SPARE], [WOOD, *terrain], hiding=True)
    return game.give(Declare("b", "hide"))


RESERVE = unit("c", "guardsman", (44, 30), weapons=["lasgun"])


def test_4_5_2_a_unit_in_cover_may_begin_hidden_and_cannot_be_shot_at():
    assert "is hidden" in hidden([firer(), RESERVE]).skip_to("shooting").refusal(FIRE)


@pytest.mark.parametrize(
    ("red", "why"),
    [
        (target(20), "in cover"),
        (target(30, "terminator"), "too big"),
        (target(30, "ogryn"), "too big"),
    ],
)
def test_4_5_2_only_ordinary_troops_in_cover_hide(red, why):
    game = Skirmish(firer(), red, WOOD, first="Red").skip_to("movement", side=1)
    assert why in game.refusal(Declare("b", "hide"))


def test_4_5_2_a_unit_that_ran_cannot_hide_and_one_that_walked_can():
    def after(pace):
        game = Skirmish(firer(), [target(27), SPARE], WOOD, first="Red").skip_to("movement", side=1)
        return game.give(game.step("b", 0, 3, pace))

    game = after("run")
    assert "ran" in game.refusal(Declare("b", "hide"))
    assert after("walk").give(Declare("b", "hide")).has("hidden", "b")


def test_4_5_2_shooting_or_leaving_cover_ends_hiding_but_moving_within_it_does_not():
    def moving():
        return hidden(firer()).skip_to("movement", side=1)

    game = moving()
    assert game.give(game.step("b", 1, 0)).has("hidden", "b")
    assert not game.skip_to("shooting", side=1).give(Shoot("b", "a"), MISS).has("hidden", "b")
    game = moving()
    assert not game.give(game.step("b", 0, -3)).has("hidden", "b")


def test_4_5_2_a_spotter_shoots_normally_and_the_rest_only_with_blasts_on_a_four():
    blue = [
        firer("lasgun", "frag-missile"),
        unit("c", "guardsman", (12.5, 24), weapons=["lasgun"]),
        unit("d", "guardsman", (14, 10)),
    ]
    game = hidden(blue).skip_to("movement")
    game.give(game.step("c", 0, 3.5)).skip_to("shooting")
    assert game.has("detected", "b")
    assert "only blasts" in game.refusal(Shoot("d", "b"))
    assert not game.offer("c", "Shoot", "b").refusal
    assert game.give(FIRE, 6, 3).rolls()[1] == ("partly under the marker", "4+")


def test_4_5_2_a_spotter_tells_only_its_own_side():
    blue, red = [firer("lasgun", "frag-missile")], [target(30), SPARE]
    sides = scenario(blue, red).sides
    green = sides[0].but(name="Green", units=[unit("g", "guardsman", (10, 27))])
    three = [side.model_dump(exclude_unset=True) for side in (*sides, green)]
    game = Skirmish(terrain=WOOD, sides=three, hiding=True).give(Declare("b", "hide"))
    assert game.skip_to("shooting").has("detected", "b")
    assert "is hidden" in game.refusal(FIRE)


def test_4_2_a_hidden_unit_can_be_charged():
    game = hidden(unit("a", "guardsman", (10, 23), weapons=[])).give(Declare("a", "charge"), 3, 4)
    assert not game.has("hidden", "b")


NO_MEASURING = {"pre_measuring": False}


def test_5_2_without_measuring_a_shot_may_be_declared_and_fall_short():
    game = shooting([firer(), RESERVE], target(36), options=NO_MEASURING).give(FIRE)
    assert ("fall short" in game.log(), game.has("fired", "a.1")) == (True, 1)


def test_4_4_without_measuring_a_charge_may_be_declared_and_fall_short():
    game = Skirmish(firer(), target(22), options=NO_MEASURING).give(Declare("a", "charge"))
    assert game.at("a.1") == (10, 18, 0)


def test_without_measuring_the_odds_offered_are_an_estimate():
    def thinks_it_reaches(turn):
        game = shooting(firer(), target(35), options=NO_MEASURING, turns=9).skip_to(
            "shooting", turn=turn
        )
        assert game.prompt.default == Pass()
        return not game.offer("a", "Shoot", "b").odds().reason

    assert {thinks_it_reaches(turn) for turn in range(1, 9)} == {True, False}
