"""Core 5.1, 5.2, 5.7 and 7."""

import pytest

from engine.events import Attacked
from engine.orders import Move, Shoot
from engine.rules import rule_set
from engine.rules.classic.hitting import to_hit
from tests.skirmish import Skirmish, board, line, unit

RULES = rule_set("second-edition")
MISS = 1
SPARE = unit("spare", "gretchin", (46, 46), weapons=[])  # keeps the battle going


def shooting(blue, red, *terrain, **keys):
    red = [*red, SPARE] if isinstance(red, list) else [red, SPARE]
    return Skirmish(blue, red, terrain, **keys).skip_to("shooting")


def firer(*weapons, profile="guardsman", **keys):
    return unit("a", profile, (10, 10), weapons=weapons or ["lasgun"], **keys)


def target(y, profile="guardsman", x=10, id="b"):
    return unit(id, profile, (x, y))


def need(blue, red, *terrain, **keys):
    """What the first roll to hit needs."""
    game = shooting(blue, red, *terrain, **keys)
    return game.offer("a", "Shoot", "b").details()[0].split("hits on ")[1].split(" (")[0]


def reason(blue, red, *terrain):
    return RULES.shooting_odds(board(blue, red, terrain), "a", "b").reason


def wall(y, x=10, length=4):
    return {"kind": "wall", "at": (x, y), "height": 1, "length": length}


@pytest.mark.parametrize(
    ("skill", "score"), [(1, "6+"), (2, "5+"), (4, "3+"), (5, "2+"), (9, "2+")]
)
def test_5_1_ballistic_skill_sets_the_roll_and_a_one_always_misses(skill, score):
    house_rules = {"profiles": {"guardsman": {"ballistic_skill": skill}}}
    assert need(firer(), target(30), house_rules=house_rules) == score


@pytest.mark.parametrize(("score", "chance"), [(7, 3 / 36), (8, 2 / 36), (9, 1 / 36), (10, 0)])
def test_5_1_seven_or_more_needs_a_six_and_a_second_roll(score, chance):
    assert to_hit(score).chance == pytest.approx(chance)


def test_5_1_the_second_roll_is_made_in_play():
    game = shooting(firer("laspistol"), target(24), wall(23))
    game.give(Shoot("a", "b"), 6, 4, 4, 5)
    assert [need for _, need in game.rolls()] == ["6+", "4+", "4+", "6+"]
    assert game.alive("b") == []


@pytest.mark.parametrize(("facing", "legal"), [(44, True), (316, True), (50, False), (180, False)])
def test_5_1_1_the_arc_of_fire_is_ninety_degrees(facing, legal):
    assert ("arc" not in reason(firer(facing=facing), target(30))) == legal


def test_a_shot_is_not_blamed_on_sight_when_those_in_view_are_out_of_range():
    screen = {"kind": "wall", "at": (10, 20), "length": 1.5, "height": 3}
    foes = unit("b", "guardsman", (10, 33.5), (12.5, 35.1))
    assert "seen of it is out of range" in reason(firer(), foes, screen)


def test_5_1_2_a_shot_needs_line_of_sight():
    assert "line of sight" in reason(firer(), target(30), {**wall(20), "height": 3})


def test_5_1_3_soft_cover_is_minus_one_and_hard_cover_minus_two():
    wood = {"kind": "wood", "at": (10, 33), "size": (8, 8)}
    assert [need(firer(), target(30), *cover) for cover in ([], [wood], [wall(29)])] == [
        "4+",
        "5+",
        "6+",
    ]


@pytest.mark.parametrize(("gap", "score"), [(12, "3+"), (12.1, "4+"), (24, "4+")])
def test_5_1_5_range_bands(gap, score):
    assert need(firer(), target(11 + gap)) == score


def test_5_1_5_nothing_is_hit_beyond_long_range():
    assert "out of range" in reason(firer(), target(35.1))


@pytest.mark.parametrize(("covered", "score"), [(1, "4+"), (2, "5+"), (3, "5+"), (4, "6+")])
def test_5_1_6_cover_is_averaged_over_the_squad(covered, score):
    walls = [wall(29, x=7 + 2 * index, length=1.4) for index in range(covered)]
    assert need(firer(), line("b", "guardsman", 4, 30, x=7, pitch=2), *walls) == score


def test_5_1_6_mixed_hard_and_soft_cover_counts_as_soft():
    hedge = {"kind": "hedge", "at": (12.5, 28.8), "length": 2, "height": 1}
    assert (
        need(firer(), unit("b", "guardsman", (10, 30), (12.6, 30)), wall(29, length=2), hedge)
        == "5+"
    )


def test_5_1_8_a_move_or_fire_weapon_may_turn_but_not_move():
    def after(order):
        blue = [firer("lascannon"), unit("c", "guardsman", (14, 10))]
        game = Skirmish(blue, target(30)).skip_to("movement")
        return game.give(order(game)).skip_to("shooting").offer("a", "Shoot", "b").refusal

    assert not after(lambda game: Move("a", "walk", facings={"a.1": 10}))
    assert "move-or-fire" in after(lambda game: game.step("a", 0, 0.5))


def test_5_0_each_model_shoots_once():
    game = shooting([firer(), unit("c", "guardsman", (14, 10))], target(30))
    assert "has fired" in game.give(Shoot("a", "b"), MISS).refusal(Shoot("a", "b"))


def test_5_2_the_nearest_enemy_must_be_shot():
    assert "Near is nearer" in reason(firer(), [target(30), target(20, x=14, id="near")])


@pytest.mark.parametrize("shelter", [wall(19, x=14), {**wall(19, x=14), "height": 3}])
def test_5_2_a_nearer_enemy_in_cover_or_out_of_sight_may_be_ignored(shelter):
    assert not reason(firer(), [target(30), target(20, x=14, id="near")], shelter)


def test_5_2_a_nearer_enemy_in_hand_to_hand_may_be_ignored():
    blue = [firer(), unit("c", "guardsman", (15, 20))]
    assert not reason(blue, [target(30), target(20, x=14, id="near")])


def test_5_2_3_models_that_cannot_see_the_squads_target_shoot_at_their_own():
    squad = unit("a", "guardsman", {"at": (10, 10), "facing": 0}, {"at": (12, 10), "facing": 90})
    game = shooting(squad, [target(20), target(10, x=30, id="c")])
    assert game.give(Shoot("a", "b"), MISS).latest(Attacked)[0].lines == (("a.1", "b.1"),)
    assert game.give(Shoot("a", "c"), MISS).latest(Attacked)[0].lines == (("a.2", "c.1"),)


def test_5_2_special_and_heavy_weapons_may_shoot_apart_from_their_squad():
    squad = unit("a", "guardsman", (10, 10), {"at": (12, 10), "weapons": ["lascannon"]})
    game = shooting(squad, target(20)).give(Shoot("a", "b", "specialists"), MISS)
    assert game.latest(Attacked)[0].lines == (("a.2", "b.1"),)
    assert game.give(Shoot("a", "b"), MISS).latest(Attacked)[0].lines == (("a.1", "b.1"),)


def test_5_7_sustained_fire_dice_give_the_hits():
    game = shooting(firer("heavy-stubber"), line("b", "gretchin", 20, 30, pitch=1.1))
    game.give(Shoot("a", "b"), 4, 5, 1, *[3, 3, 2, 3])  # 3 hits and 1, and one fails to wound
    assert len(game.alive("b")) == 17


def test_5_7_a_jam_lets_the_other_dice_hit_and_costs_the_next_shooting_phase():
    blue = [firer("heavy-stubber"), unit("c", "guardsman", (14, 10))]
    game = shooting(blue, target(30)).give(Shoot("a", "b"), 4, 6, 1, MISS)
    game.skip_to("shooting", turn=2)
    assert "jam" in game.refusal(Shoot("a", "b"))
    assert not game.skip_to("shooting", turn=3).offer("a", "Shoot", "b").refusal


def test_a_plasma_gun_recharges_through_its_next_turn():
    blue = [firer("plasma-gun"), unit("c", "guardsman", (14, 10))]
    game = shooting(blue, target(30)).give(Shoot("a", "b"), MISS).skip_to("shooting", turn=2)
    assert "recharging" in game.refusal(Shoot("a", "b"))
    assert not game.skip_to("shooting", turn=3).offer("a", "Shoot", "b").refusal


def test_marines_who_stand_still_fire_bolt_weapons_twice():
    marine = firer("boltgun", profile="space-marine")
    assert len(shooting(marine, target(30)).give(Shoot("a", "b"), MISS, MISS).rolls()) == 2
    game = Skirmish(marine, target(30)).skip_to("movement")
    assert len(game.give(game.step("a", 0, 1)).give(Shoot("a", "b"), MISS).rolls()) == 1


def test_a_targeter_adds_one_to_hit():
    assert need(firer("storm-bolter", profile="terminator"), target(30), wall(29)) == "3+"


@pytest.mark.parametrize(
    ("strength", "toughness", "score"),
    [(1, 1, 4), (1, 4, 6), (1, 5, 7), (3, 4, 5), (4, 3, 3), (6, 9, 6), (6, 10, 7), (10, 8, 2)],
)
def test_7_0_the_wound_chart(strength, toughness, score):
    assert RULES.catalogue().charts.to_wound[strength - 1][toughness - 1] == score


def test_7_0_some_weapons_do_several_wounds():
    game = shooting(firer("meltagun"), target(15, "warboss")).give(Shoot("a", "b"), 3, 2, 2)
    assert game.state.models["b.1"].wounds == 1


def test_7_1_a_save_stops_the_wound():
    game = shooting(firer("autogun"), target(30, "space-marine")).give(Shoot("a", "b"), 4, 5, 3)
    assert (game.rolls()[-1], game.alive("b")) == (("to save", "3+"), [1])


def test_7_1_terminator_armour_saves_on_two_dice():
    game = shooting(firer("lascannon"), target(30, "terminator")).give(Shoot("a", "b"), 4, 2, 4, 5)
    assert (game.rolls()[-1], game.alive("b")) == (("to save", "9+"), [1])


def test_7_2_a_save_modifier_worsens_the_save_or_removes_it():
    marine = shooting(firer(), target(30, "space-marine")).give(Shoot("a", "b"), 4, 5, 3)
    assert (marine.rolls()[-1], marine.alive("b")) == (("to save", "4+"), [])
    assert shooting(firer(), target(30)).give(Shoot("a", "b"), 4, 4).alive("b") == []


def test_7_3_the_nearest_model_in_view_falls_first():
    squad = unit("b", "guardsman", (8, 31), (10, 30), (12, 29), (14, 31), (16, 31))
    screen = {**wall(27.5, x=11.9, length=1.2), "height": 3}
    assert shooting(firer(), squad).give(Shoot("a", "b"), 4, 4).alive("b") == [1, 2, 4, 5]
    assert shooting(firer(), squad, screen).give(Shoot("a", "b"), 4, 4).alive("b") == [1, 3, 4, 5]
