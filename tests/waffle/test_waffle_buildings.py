"""Attacking buildings. A bunker has armour 14 and four hull points."""

import icepool
import pytest

from tests.skirmish import unit
from tests.waffle.motor_pool import FAR_OFF, SPARE, Trial, gunner

BUNKER = {"kind": "bunker", "id": "bunker", "at": (24, 20), "facing": 180}
CREW = unit("crew", "guardsman", (24, 20))


def siege(weapon="lascannon", at=(24, 10), red=CREW, terrain=BUNKER, **keys):
    return Trial([gunner(weapon, at), SPARE], [red, FAR_OFF], terrain, **keys).stand("gunner")


def shots_at_it(trial):
    return [label for label in trial.labels("gunner") if label.startswith("Shoot the")]


def hull_points(trial):
    return [sign.text for sign in trial.board.rules.signs(trial.board)]


def test_only_a_building_that_an_enemy_holds_or_the_mission_names_is_a_target():
    outside = unit("crew", "guardsman", (34, 20))
    assert shots_at_it(siege()) and not shots_at_it(siege(red=outside))
    aim = {"id": "raze", "kind": "destroy", "piece": "bunker", "at": (24, 20)}
    assert shots_at_it(siege(red=outside, objectives=[aim]))


def test_small_arms_cannot_hurt_a_building():
    assert not shots_at_it(siege("boltgun"))


@pytest.mark.parametrize("kind", ["building", "tower"])
@pytest.mark.parametrize("x", [23, 24, 25.5])
def test_a_building_is_seen_whatever_its_windows(kind, x):
    trial = siege(at=(x, 10), terrain=BUNKER | {"kind": kind})
    assert shots_at_it(trial)


def test_a_building_loses_hull_points_and_a_tremor_shakes_those_inside():
    assert hull_points(siege().take("gunner", "Shoot the bunker", 3, 4)) == []
    glanced = siege().take("gunner", "Shoot the bunker", 3, 5)
    assert hull_points(glanced) == ["3/4 HP"] and not glanced.has("snap shots", "crew")
    shaken = siege().take("gunner", "Shoot the bunker", 3, 6, 2)
    assert "Tremor" in shaken.log() and shaken.has("snap shots", "crew")


def test_a_partial_collapse_hits_those_inside():
    trial = siege().take("gunner", "Shoot the bunker", 3, 6, 3, 1, 2, 4)
    assert trial.needs("to wound") == ["2+"] and not trial.alive("crew")
    assert hull_points(trial) == ["3/4 HP"]


def test_a_total_collapse_buries_the_garrison_and_leaves_a_ruin():
    armed = BUNKER | {"guns": ["heavy-bolter"]}
    trial = siege(terrain=armed).take("gunner", "Shoot the bunker", 3, 6, 6, 1, 1, 1, 1)
    assert trial.needs("to wound") == ["2+", "2+"] and trial.alive("crew")
    assert trial.board.table.pieces["bunker"].kind == "ruin" and not hull_points(trial)


def test_sunder_re_rolls_against_a_building_and_adds_one_to_its_damage():
    sundering = {"weapons": {"lascannon": {"special": ["sunder"]}}}
    trial = siege(house_rules=sundering).take("gunner", "Shoot the bunker", 3, 1, 6, 5, 1, 1, 1, 1)
    assert "Total Collapse" in trial.log()


def test_the_odds_against_a_building_agree_with_icepool():
    falls = (icepool.d6 >= 3) & (icepool.d6 + 9 > 14) & (icepool.d6 + 1 >= 7)
    odds = siege().offer("gunner", "Shoot the bunker").odds()
    assert odds.kills[1] == pytest.approx(float(falls.probability(True)))


def test_a_marker_on_a_roof_is_still_held_from_the_ruin_of_its_building():
    flag = {"id": "flag", "at": (24, 20, 6)}
    trial = siege(terrain=BUNKER | {"kind": "tower", "floors": 2}, objectives=[flag])
    trial.take("gunner", "Shoot the bunker", 3, 6, 6, 1, 1, 1, 1)
    assert trial.board.rules.holders(trial.board, trial.board.scenario.objectives[0]) == [1]
