"""Core 2.1 and 4, and falling."""

import math

import pytest

from engine.events import PhaseBegan
from engine.orders import Declare, Move, Shoot
from tests.skirmish import Skirmish, unit

FAR_ORK = unit("orks", "ork-boy", (40, 45))


def moving(blue, red=FAR_ORK, *terrain, **keys):
    return Skirmish(blue, red, terrain, **keys).skip_to("movement")


def soldier(*at, **keys):
    return unit("a", "guardsman", at, **keys)


def test_3_0_phases_come_in_order_and_sides_alternate():
    game = Skirmish(soldier(10, 10), FAR_ORK).skip_to("declarations", side=1)
    assert [(event.side, event.phase) for event in game.latest(PhaseBegan)] == [
        (0, "compulsory moves"),
        (0, "charges"),
        (0, "movement"),
        (0, "shooting"),
        (0, "hand-to-hand"),
        (0, "psychic"),
        (0, "rally"),
        (1, "declarations"),
    ]


def test_4_0_a_model_moves_up_to_its_movement_once():
    game = moving([soldier(10, 10), unit("b", "guardsman", (20, 10))])
    assert '4.10" of movement and has 4"' in game.refusal(game.step("a", 0, 4.1))
    assert game.give(game.step("a", 2.4, 3.2)).at("a.1") == (12.4, 13.2, 0)
    assert "it has moved" in game.refusal(game.step("a", 0, 0.1))


def test_4_0_turning_is_not_movement():
    game = moving(soldier(10, 10)).give(Move("a", "walk", facings={"a.1": 270}))
    assert (game.state.models["a.1"].facing, game.has("speed", "a.1")) == (270, 0)


def test_4_0_only_chargers_come_within_an_inch_of_the_enemy():
    game = moving(soldier(10, 10), unit("orks", "ork-boy", (10, 15)))
    assert 'within 1"' in game.refusal(game.step("a", 0, 3.1))
    game.give(game.step("a", 0, 3))


def test_4_0_the_inch_is_kept_from_an_enemys_body_by_those_on_a_roof_above_his_base():
    roof = {"kind": "block", "at": (10, 10), "size": (6, 6, 1.2)}
    game = Skirmish(soldier(10, 10, 1.2), unit("orks", "ork-boy", (10, 13.6)), roof)
    assert 'within 1"' in game.skip_to("movement").refusal(game.step("a", 0, 2.3))
    game.give(game.step("a", 0, 1.5))


def test_4_0_a_move_cannot_brush_past_an_enemy_either():
    game = moving(soldier(8, 10), unit("orks", "ork-boy", (10, 11.5)))
    assert 'within 1"' in game.refusal(game.step("a", 4, 0))


def test_bases_never_overlap():
    game = moving([soldier(10, 10), unit("b", "guardsman", (10, 12))])
    assert "overlap" in game.refusal(game.step("a", 0, 1.5))


@pytest.mark.parametrize("path", [(), ((11, 10, 0), (12, 10, 0)), ((10, 10, 0), (math.nan, 1, 0))])
def test_a_malformed_path_is_refused(path):
    assert "path of a.1" in moving(soldier(10, 10)).refusal(Move("a", "walk", {"a.1": path}))


def test_2_1_a_squad_keeps_within_two_inches():
    game = moving(unit("a", "guardsman", (10, 10), (12, 10)))

    def straying(inches):
        return Move("a", "walk", {"a.2": ((12, 10, 0), (12 + inches, 10, 0))})

    assert 'within 2"' in game.refusal(straying(1.1))
    game.give(straying(1))


def test_4_1_difficult_ground_halves_movement():
    game = moving(soldier(10, 10), FAR_ORK, {"kind": "marsh", "at": (10, 10), "size": (12, 12)})
    assert '4.20" of movement' in game.refusal(game.step("a", 0, 2.1))
    game.give(game.step("a", 0, 2))


def test_4_1_1_an_obstacle_costs_half_the_move_and_nobody_ends_astride_it():
    game = moving(soldier(10, 10), FAR_ORK, {"kind": "wall", "at": (10, 11), "height": 2})
    assert '4.50" of movement' in game.refusal(game.step("a", 0, 2.5))
    assert "cannot stand" in game.refusal(game.step("a", 0, 1))
    game.give(game.step("a", 0, 2))


def test_4_5_1_running_doubles_movement_and_forbids_shooting():
    blue = [soldier(10, 10), unit("b", "guardsman", (14, 10))]
    game = moving(blue, unit("orks", "ork-boy", (10, 30)))
    assert "has 8" in game.refusal(game.step("a", 0, 8.1, "run"))
    game.give(game.step("a", 0, 8, "run")).skip_to("shooting")
    assert "it ran" in game.refusal(Shoot("a", "orks"))


def test_4_5_1_nobody_runs_within_eight_inches_of_the_enemy():
    near = moving(soldier(10, 10), unit("orks", "ork-boy", (10, 19)))
    assert 'enemy within 8"' in near.refusal(near.step("a", 0, -5, "run"))
    far = moving(soldier(10, 10), unit("orks", "ork-boy", (10, 24)))
    assert 'halt 8"' in far.refusal(far.step("a", 0, 6, "run"))
    assert far.give(far.offer("a", "Run").aim((10, 22, 0))).at("a.1")[1] == pytest.approx(
        15, abs=0.3
    )


DRAW = (3, 4)  # with the charge, a guardsman draws against another


@pytest.mark.parametrize("angle", [0, 25, 70])
def test_4_4_a_charge_reaches_twice_the_move_at_any_angle(angle):
    there = (10 + 8.99 * math.sin(math.radians(angle)), 10 + 8.99 * math.cos(math.radians(angle)))
    game = Skirmish(soldier(10, 10), [unit("b", "guardsman", there), FAR_ORK])
    game.give(Declare("a", "charge"), *DRAW)
    assert math.dist(game.at("a.1"), game.at("b.1")) == pytest.approx(1, abs=0.01)


def test_4_4_a_charge_that_falls_short_still_moves_and_cannot_shoot():
    marsh = {"kind": "marsh", "at": (10, 12), "size": (30, 14)}
    blue = [soldier(10, 10), unit("c", "guardsman", (14, 10))]
    game = Skirmish(blue, unit("b", "guardsman", (10, 18)), marsh).give(Declare("a", "charge"))
    game.skip_to("shooting")
    assert "falls short" in game.log()
    assert game.at("a.1")[1] == pytest.approx(14, abs=0.5)
    assert "it charged" in game.refusal(Shoot("a", "b"))


def test_4_4_chargers_go_for_the_nearest_enemy_who_is_not_engaged():
    red = [unit("near", "guardsman", (10, 14)), unit("next", "guardsman", (13, 15))]
    game = Skirmish(unit("a", "guardsman", (10, 10), (10, 8.5)), [*red, FAR_ORK])
    game.give(Declare("a", "charge"), *DRAW, *DRAW)
    assert math.dist(game.at("a.1"), game.at("near.1")) == pytest.approx(1, abs=0.01)
    assert math.dist(game.at("a.2"), game.at("next.1")) == pytest.approx(1, abs=0.01)


def jump(height, *dice, profile="guardsman"):
    block = {"kind": "block", "at": (10, 10), "size": (3, 3, height)}
    game = moving(
        [unit("a", profile, (10, 10, height)), unit("b", "guardsman", (30, 5))], FAR_ORK, block
    )
    return game.give(game.offer("a", "Jump down").aim((10, 13, 0)), *dice)


def test_7_0_1_a_fall_hits_with_a_strength_of_its_full_inches():
    game = jump(3, 4, 5)
    assert game.rolls() == [("to wound", "4+"), ("to save", "6+")]
    assert game.alive("a") == []
    assert jump(3, 3).at("a.1") == (10, 13, 0)


def test_7_0_1_a_fall_of_over_three_inches_does_d6_wounds_and_modifies_the_save():
    game = jump(5.9, 4, 4, 2, profile="marine-captain")
    assert game.rolls() == [("to wound", "4+"), ("to save", "5+"), ("wounds", "")]
    assert game.state.models["a.1"].wounds == 1


def test_7_0_1_a_fall_of_twelve_inches_kills():
    assert jump(12, profile="terminator").alive("a") == []
