"""Tank Shock and ramming."""

import icepool
import pytest

from engine.orders import Declare
from tests.skirmish import line, unit
from tests.waffle.driving import driving
from tests.waffle.motor_pool import FAR_OFF, SPARE, Trial


def shocking(y=19, profile="guardsman", tank="rhino", *friends):
    return driving(tank, *friends, foes=[line("mob", profile, 5, y, x=21)])


def test_tank_shock_hits_for_each_point_by_which_an_initiative_check_is_failed():
    trial = shocking().take("taxi", "Slam", 1, 1, 5, 5, 1, target="mob")
    assert trial.rolls()[:2] == [("Morale check", "7 or less"), ("Initiative check", "3 or less")]
    assert trial.needs("to save") == ["5+", "5+"] and len(trial.alive("mob")) == 4


def test_grinding_rolls_its_ap():
    trial = shocking(profile="space-marine").take("taxi", "Grind", 1, 1)
    trial.choose("aside", 5, 3, 3)
    assert trial.needs("to wound") == ["3+"] and len(trial.alive("mob")) == 4


@pytest.mark.parametrize(("damage", "stopped"), [(3, False), (4, True), (6, True)])
def test_death_or_glory_stops_the_tank_or_costs_the_model(damage, stopped):
    trial = shocking(17, "space-marine").take("taxi", "Slam", 1, 1)
    # A krak grenade penetrates on a 6, and then stuns, immobilises or explodes on 4 or 6.
    assert "krak grenade: 6%" in trial.labels(None)[0]
    trial.choose("glory", 6, damage)
    assert trial.needs("to penetrate front armour 11") == ["5+"]
    assert len(trial.alive("mob")) == 4 + stopped
    assert trial.at("taxi.1")[1] == pytest.approx(13.75 if stopped else 22, abs=0.3)


def test_death_or_glory_may_wreck_the_tank_and_needs_a_steady_unit():
    melta = unit("mob", "guardsman", (24, 17), weapons=["meltagun"])
    trial = driving("rhino", foes=[melta]).take("taxi", "Slam", 1, 1).choose("glory", 3, 3, 6, 1, 1)
    assert not trial.alive("taxi") and trial.alive("mob")
    trial = driving("rhino", foes=[melta]).take("taxi", "Slam", 6, 6, 1, 1)
    assert "falls back" in trial.log()


def test_a_squadron_makes_a_tank_shock_abreast_and_stops_together():
    def squadron(*friends):
        tanks = unit("taxi", "predator", (22, 10), (27, 10))
        return Trial([tanks, SPARE, *friends], [line("mob", "guardsman", 6, 15, x=21), FAR_OFF])

    trial = squadron().give(Declare("taxi", "slam", at=(22, 30, 0)), 1, 1)
    assert (trial.at("taxi.1"), trial.at("taxi.2")) == ((22, 22, 0), (27, 22, 0))
    assert trial.needs("Morale check") == ["7 or less"]
    trial = squadron(unit("friend", "guardsman", (27, 22)))
    trial.give(Declare("taxi", "slam", at=(22, 30, 0)), 1, 1)
    assert trial.at("taxi.1")[1] == trial.at("taxi.2")[1] == pytest.approx(18.7, abs=0.3)


def test_a_short_run_up_calls_for_no_initiative_check():
    trial = shocking(y=17).take("taxi", "Slam", 1, 1)
    assert trial.at("taxi.1") == (24, 22, 0) and len(trial.alive("mob")) == 5


def test_a_unit_that_fails_its_morale_check_falls_back_and_rallies_at_once():
    trial = shocking(y=17).take("taxi", "Slam", 6, 6, 4, 4)
    assert 'falls back 8"' in trial.log() and not trial.has("falling back", "mob")


def test_a_super_heavy_shocks_with_terror():
    trial = shocking(17, "guardsman", "siege-tank").take("taxi", "Slam", 1, 1)
    assert trial.needs("Morale check") == ["6 or less"]


def test_models_under_the_tank_step_clear_or_are_crushed():
    trial = shocking(y=17)
    trial.give(Declare("taxi", "slam", at=(24, 17, 0)), 1, 1)
    crowd, mob = trial.board.crowd, trial.board.members("mob")
    assert len(mob) == 5 and crowd.of(["taxi.1"]).gaps(crowd.of(mob)).min() >= 1
    assert len(crowd.of(mob).groups(2)) <= 2
    stuck = {"profiles": {"guardsman": {"special": ["immobile"]}}}
    trial = driving("rhino", foes=[unit("mob", "guardsman", (24, 17))], house_rules=stuck)
    assert not trial.give(Declare("taxi", "slam", at=(24, 17, 0)), 1, 1).alive("mob")


@pytest.mark.parametrize(
    "obstacle",
    [
        {"friends": [unit("friend", "guardsman", (24, 21.3))]},
        {"terrain": {"kind": "block", "at": (24, 22.8), "size": (12, 4, 5)}},
    ],
)
def test_a_tank_shock_stops_an_inch_short_of_friends_and_solid_terrain(obstacle):
    foes, terrain = [unit("mob", "guardsman", (24, 15))], obstacle.get("terrain", ())
    trial = driving("rhino", *obstacle.get("friends", ()), foes=foes, terrain=terrain)
    trial.take("taxi", "Slam", 1, 1)
    assert trial.at("taxi.1")[1] == pytest.approx(18, abs=0.6)


def test_only_a_tank_that_really_moves_makes_a_tank_shock():
    assert not any("Shock" in label for label in shocking(tank="trukk").labels("taxi"))
    assert "pivoting is not enough" in shocking().refusal(Declare("taxi", "slam", at=(24, 10, 0)))


def test_a_ram_hits_each_vehicle_at_half_the_others_armour():
    trial = driving("leman-russ", foes=[unit("tank", "rhino", (24, 18))]).take("taxi", "Ram", 1)
    # 14 / 2 + 1 + 2 against 11, and 11 / 2 rounded up + 1, which cannot hurt 14.
    assert trial.rolls() == [("to penetrate front armour 11", "1+")] and trial.hull("tank") == 2


def test_the_odds_of_a_ram_give_the_hull_points_that_it_should_take():
    odds = driving("leman-russ", foes=[unit("tank", "rhino", (24, 18))]).offer("taxi", "Ram").odds()
    assert odds.wound_name == "hull point" and odds.wounds == pytest.approx(1)  # it needs 1+


def test_the_odds_of_a_tank_shock_agree_with_icepool():
    hits = icepool.d6.map(lambda face: max(face - 3, 0))
    dead = hits @ (icepool.d6 < 5)  # Strength 10 wounds by itself, and flak armour saves on 5+
    odds = shocking().offer("taxi", "Slam", "mob").odds()
    assert odds.kills == pytest.approx([float(dead.probability(n)) for n in range(4)])


def test_vehicles_drive_and_make_a_tank_shock_over_a_bridge():
    crossing = [
        {"kind": "river", "at": (24, 17), "length": 48, "deep": True},
        {"kind": "bridge", "at": (24, 17), "size": (5, 10), "hump": 1},
    ]
    trial = driving("rhino", terrain=crossing).go("taxi", "Cruising speed", (24, 17, 1))
    assert trial.at("taxi.1") == pytest.approx((24, 17, 1), abs=0.3)
    trial = driving("rhino", foes=[unit("mob", "guardsman", (24, 17, 1))], terrain=crossing)
    assert trial.take("taxi", "Slam", 1, 1).at("taxi.1")[1] == pytest.approx(22)
