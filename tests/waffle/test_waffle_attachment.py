"""Independent Characters joining and leaving units."""

import pytest

from tests.skirmish import line, unit
from tests.waffle.motor_pool import FAR_OFF, Trial

SQUAD = line("squad", "space-marine", 5, 10, x=20)


def with_hero(profile="marine-captain", at=(20, 8), squad=SQUAD):
    return Trial([squad, unit("hero", profile, at)], FAR_OFF)


def test_a_unit_takes_in_a_character_who_then_moves_with_it():
    trial = with_hero()
    points = sum(each.points for each in trial.state.units.values())
    trial.take("squad", "Take in Hero")
    assert "Detach Captain" not in trial.labels("squad")
    trial.give(trial.step("squad", 0, 3))
    assert trial.at("hero.1") == (20, 11, 0) and not trial.state.units["hero"].models
    assert sum(each.points for each in trial.state.units.values()) == points


def test_a_character_who_is_detached_is_activated_by_himself():
    trial = with_hero().take("squad", "Take in Hero").finish("squad").until("squad", 6, 1)
    trial.take("squad", "Detach").finish("squad").until("hero")
    assert trial.board.members("hero") == ["hero.1"] and "Move" in trial.labels("hero")


def test_a_character_who_began_in_a_squad_can_leave_it():
    led = unit("squad", "space-marine", (20, 10), {"at": (22, 10), "profile": "marine-captain"})
    trial = Trial(led, FAR_OFF).take("squad", "Detach")
    assert trial.board.members("squad.2") == ["squad.2"] and trial.board.members("squad") == [
        "squad.1"
    ]


@pytest.mark.parametrize(
    "keys",
    [
        {"at": (20, 6.5)},
        {"profile": "warboss"},
        {"profile": "space-marine"},
        {"squad": unit("squad", "marine-dreadnought", (20, 10))},
    ],
)
def test_only_an_independent_battle_brother_within_two_inches_joins_and_never_a_vehicle(keys):
    assert not any(label.startswith("Take in") for label in with_hero(**keys).labels("squad"))
