"""Driving, and firing from vehicles."""

import math

import pytest

from engine.events import Marked, Wounded
from engine.orders import IllegalOrder, Move
from engine.rules.waffle.machines.condition import Token
from tests.skirmish import line, unit
from tests.waffle.driving import FOE, WOOD, ahead, driving
from tests.waffle.motor_pool import Trial, gunner


def test_a_vehicle_goes_twelve_inches_and_a_heavy_one_six():
    trial = driving("rhino")
    assert "has 12" in trial.refusal(ahead(trial, 12.1))
    assert trial.give(ahead(trial, 12)).at("taxi.1") == (24, 22, 0)
    trial = driving("leman-russ")
    assert "has 6" in trial.refusal(ahead(trial, 6.1))


@pytest.mark.parametrize(
    ("profile", "pace", "inches", "steady"),
    [
        ("predator", "drive", 0, 3),
        ("predator", "drive", 6, 1),
        ("predator", "drive", 6.2, 0),
        ("trukk", "drive", 6, 3),
        ("wave-serpent", "skim", 12, 2),
        ("leman-russ", "drive", 6, 3),
        ("land-raider", "drive", 6, 2),
        ("land-raider", "drive", 12, 1),
        ("siege-tank", "drive", 12, 3),
    ],
)
def test_speed_limits_how_many_guns_fire_at_full_skill(profile, pace, inches, steady):
    trial = driving(profile, weapons=["lascannon", "autocannon", "heavy-bolter"])
    trial.give(ahead(trial, inches, pace)) if inches else trial.stand("taxi")
    assert trial.shots("taxi", "foe").count("snap shots") == 3 - steady


def test_the_gun_that_suits_the_target_is_the_steady_one():
    foes = [unit("tank", "rhino", (22, 34)), line("mob", "guardsman", 5, 34, x=26)]
    trial = driving("predator", foes=foes, weapons=["lascannon", "heavy-bolter"])
    trial.give(trial.step("taxi", 0, 3, "drive", facings={"taxi.1": 0}))
    assert "Lascannon (S9 AP2): hits on 3+" in trial.shots("taxi", "tank")
    assert "Heavy bolter (S5 AP4): hits on 3+" in trial.shots("taxi", "mob")


def test_ordnance_makes_the_other_guns_snap_fire():
    shots = (
        driving("leman-russ", foes=[line("mob", "space-marine", 5, 34, x=21)])
        .stand("taxi")
        .shots("taxi", "mob")
    )
    assert "Battle cannon" in shots and "hits on 6+ (snap shots)" in shots


def test_guns_fire_only_within_their_arcs_and_pivoting_is_not_moving():
    flank = unit("foe", "guardsman", (40, 10))
    trial = driving("chimera", foes=[flank]).stand("taxi")
    assert "Multi-laser" in trial.shots("taxi", "foe") and "bolter" not in trial.shots(
        "taxi", "foe"
    )
    shots = driving("chimera", foes=[flank]).go("taxi", "Pivot", (40, 10)).shots("taxi", "foe")
    assert "Heavy bolter" in shots and "snap" not in shots


@pytest.mark.parametrize(("profile", "inches"), [("rhino", 6), ("trukk", 12), ("land-speeder", 18)])
def test_flat_out_takes_the_place_of_shooting(profile, inches):
    trial = (
        driving(profile).stand("taxi").go("taxi", "Flat out", (1, 10) if inches > 6 else (24, 40))
    )
    assert math.dist(trial.at("taxi.1"), (24, 10, 0)) == pytest.approx(inches, abs=0.05)
    assert not trial.has("active", "taxi")
    assert "Flat out" not in driving("leman-russ").stand("taxi").labels("taxi")


def test_difficult_terrain_is_dangerous_to_a_vehicle_and_a_skimmer_passes_over():
    trial = driving("rhino", terrain=WOOD)
    trial.give(ahead(trial, 11), 1)
    assert trial.has(Token.IMMOBILISED, "taxi.1") and trial.hull("taxi") == 2
    trial = driving(
        "land-speeder", terrain=[WOOD, {"kind": "block", "at": (24, 17), "size": (8, 1, 4)}]
    )
    assert trial.give(ahead(trial, 11, "skim")).at("taxi.1") == (24, 21, 0)
    trial = driving("siege-tank", terrain=WOOD)  # Move Through Cover
    assert trial.give(ahead(trial, 11)).hull("taxi") == 9


def test_a_hull_does_not_drive_through_its_friends():
    trial = driving("rhino", unit("friend", "guardsman", (24, 14)))
    assert trial.refusal(ahead(trial, 10))


def test_a_squadron_keeps_within_four_inches():
    trial = Trial(unit("taxi", "leman-russ", (20, 10), (26, 10)), FOE)
    paths = {"taxi.2": ((26, 10, 0), (29, 10, 0))}
    assert 'within 4"' in trial.refusal(Move("taxi", "drive", paths))


def test_smoke_gives_a_cover_save_once_a_battle():
    trial = (
        driving("predator", foes=[gunner("lascannon", (24, 34))])
        .stand("taxi")
        .take("taxi", "Smoke")
    )
    trial.shoot("gunner", "taxi", 6, 6, 5)
    assert trial.needs("cover save") == ["5+"] and trial.hull("taxi") == 3
    trial.until("taxi", 6, 1).stand("taxi")
    assert "Smoke" not in trial.labels("taxi") and not trial.has(Token.SMOKE, "taxi")


def test_a_skimmer_may_jink():
    trial = (
        driving("land-speeder", foes=[gunner("lascannon", (24, 34))]).stand("taxi").finish("taxi")
    )
    trial.shoot("gunner", "taxi").choose("jink", 6, 6, 4)
    assert trial.needs("cover save") == ["4+"] and trial.hull("taxi") == 2


def test_the_machine_spirit_fires_one_gun_at_another_target():
    foes = [FOE, unit("tank", "rhino", (34, 30))]
    trial = driving("land-raider", foes=foes)
    trial.give(trial.step("taxi", 0, 12, "drive", facings={"taxi.1": 0}))
    trial.take("taxi", "Fire the right twin lascannon", 3, 1, target="tank")
    assert trial.needs("to hit") == ["3+"]
    assert not any("apart" in label for label in trial.labels("taxi"))
    assert (
        trial.shots("taxi", "foe").count("snap shots")
        == 2
        == len(trial.offer("taxi", "Shoot", "foe").details())
    )


def test_a_super_heavy_fires_each_gun_at_its_own_target():
    trial = driving("siege-tank", foes=[FOE, unit("tank", "rhino", (34, 30))]).stand("taxi")
    trial.take("taxi", "Fire the right lascannon", 1, target="tank")
    trial.take("taxi", "Fire the left lascannon", 1, target="foe")
    assert "Lascannon" not in trial.shots("taxi", "foe") and "snap" not in trial.shots(
        "taxi", "foe"
    )


def test_gets_hot_glances_a_vehicle_or_destroys_a_gun_that_rolls_no_hit():
    trial = driving("predator", weapons=["plasma-gun"]).shoot("taxi", "foe", 1, 3)
    assert trial.hull("taxi") == 2 and not trial.has(Token.GUN_LOST, "taxi.1/0")
    hot = {"weapons": {"battle-cannon": {"special": ["gets-hot"]}}}
    trial = driving("predator", weapons=["battle-cannon"], house_rules=hot).shoot(
        "taxi", "foe", 1, 3
    )
    assert trial.hull("taxi") == 2 and trial.has(Token.GUN_LOST, "taxi.1/0")


def damaged(trial, *events):
    trial.board.state = trial.suppose(*events).state
    return trial


def test_repair_adds_the_hull_points_or_wounds_left_to_a_die():
    broken = Wounded("taxi.1", 2, "test"), Marked(Token.IMMOBILISED, {"taxi.1": 1})
    trial = damaged(driving("rhino").stand("taxi").finish("taxi"), *broken).until("taxi", 6, 1)
    trial.take("taxi", "Activate").take("taxi", "Repair its drive", 4)
    assert trial.needs("to repair") == ["4+"] and not trial.has(Token.IMMOBILISED, "taxi.1")
    trial = damaged(driving("predator", unit("smith", "techmarine", (26.4, 10))), broken[0])
    need = 6 - trial.state.models["smith.1"].wounds
    assert trial.stand("smith").take("smith", "Repair Taxi: hull", need).hull("taxi") == 3


def test_an_immobile_vehicle_cannot_move_and_loses_a_hull_point_for_being_immobilised():
    fixed = {"profiles": {"predator": {"special": ["immobile"]}}}
    trial = driving("predator", foes=[gunner("lascannon", (24, 34))], house_rules=fixed)
    assert "immobilised" in trial.offer("taxi", "Move").refusal
    assert (
        trial.take("taxi", "Activate").finish("taxi").shoot("gunner", "taxi", 6, 6, 5).hull("taxi")
        == 1
    )


def test_an_order_that_is_no_route_is_refused():
    with pytest.raises(IllegalOrder):
        driving("gunship").battle.answer(
            Move("taxi", "zoom", {"taxi.1": ((24, 10, 0), (math.nan, 30, 0))})
        )


@pytest.mark.parametrize("height", [1, 1.5, 2, 2.4])
def test_a_hull_does_not_climb_on_to_a_block(height):
    trial = driving("rhino", terrain={"kind": "block", "at": (24, 17), "size": (8, 8, height)})
    order = trial.offer("taxi", "Cruising speed").aim((24, 17, height))
    assert all(point[2] <= 1 for point in order.paths["taxi.1"])
    assert height <= 1 or trial.refusal(
        Move(
            "taxi",
            "drive",
            {"taxi.1": ((24, 10, 0), (24, 12.9, 0), (24, 13.1, height), (24, 17, height))},
        )
    )


def test_a_hull_sent_at_an_enemy_goes_round_a_wall_higher_than_itself():
    wall = {"kind": "block", "at": (27, 13), "size": (16, 1, 2)}
    trial = driving("rhino", foes=[unit("mob", "guardsman", (24, 22))], terrain=wall)
    x, y, _ = trial.offer("taxi", "Cruising speed").aim((24, 22, 0)).paths["taxi.1"][-1]
    assert x < 19 and y > 14
    assert "blocked" in trial.refusal(ahead(trial, 7))
