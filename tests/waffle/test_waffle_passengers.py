"""Riding in transports."""

import pytest

from engine.events import Landed
from engine.orders import Deploy
from tests.skirmish import line, unit
from tests.waffle.driving import FOE, THREE_GUNS, ahead, driving
from tests.waffle.motor_pool import SPARE, Trial, riders


def test_passengers_get_out_within_six_inches_of_a_door_and_do_not_charge():
    trial = driving("chimera", riders("guardsman", 1), foes=[unit("foe", "guardsman", (24, 22))])
    assert "of a door" in trial.refusal(Deploy("riders", ((24, 17, 0),), 0))
    trial.give(Deploy("riders", ((24, 15.5, 0),), 0)).give(trial.prompt.default)
    assert "Charge" not in trial.labels("riders")


@pytest.mark.parametrize("profile", ["trukk", "land-raider"])
def test_troops_charge_from_an_open_topped_or_assault_vehicle(profile):
    trial = driving(profile, riders(), foes=[unit("foe", "guardsman", (24, 22))])
    trial.go("riders", "Get out", (24, 22)).give(trial.prompt.default)
    assert "Charge" in trial.labels("riders")


def test_nobody_gets_out_after_more_than_combat_speed():
    trial = driving("rhino", riders())
    trial.give(ahead(trial, 7)).until("riders")
    assert 'more than 6"' in trial.offer("riders", "Get out").refusal


def test_boarding_needs_seats_brotherhood_and_a_door_in_reach():
    def boarding(*units):
        return driving("chimera", *units).offer("squad", "Board")

    assert boarding(line("squad", "guardsman", 3, 4, x=22)).order
    assert "of a door" in boarding(unit("squad", "guardsman", (24, 19))).refusal
    assert (
        "13 would be needed"
        in boarding(line("squad", "guardsman", 3, 4, x=22), riders("guardsman", 10)).refusal
    )
    assert (
        "14 would be needed"
        in boarding(
            line("squad", "terminator", 2, 4, x=23, pitch=2), riders("guardsman", 10)
        ).refusal
    )
    assert "Battle Brothers" in boarding(unit("squad", "guardian", (24, 5))).refusal
    trial = driving("chimera", line("squad", "guardsman", 3, 4, x=22)).take("squad", "Board")
    assert {model.aboard for model in trial.state.survivors("squad")} == {"taxi.1"}


@pytest.mark.parametrize(("profile", "firers"), [("rhino", 2), ("trukk", 5)])
def test_one_passenger_fires_from_each_fire_point(profile, firers):
    trial = driving(profile, riders()).shoot("riders", "foe", *[1] * firers)
    assert trial.needs("to hit") == ["3+"] * firers


def test_a_transport_with_no_fire_points_lets_nobody_shoot():
    assert not driving("land-raider", riders()).stand("riders").has("active", "riders")


@pytest.mark.parametrize(
    ("weapon", "inches", "need"),
    [
        ("lascannon", 0, "3+"),
        ("lascannon", 3, "5+"),
        ("storm-bolter", 6, "3+"),
        ("storm-bolter", 7, "5+"),
    ],
)
def test_passengers_count_as_moving_and_snap_fire_at_cruising_speed(weapon, inches, need):
    trial = driving("rhino", riders(count=1, weapons=[weapon]))
    trial.give(ahead(trial, inches)) if inches else trial.stand("taxi")
    assert f"hits on {need}" in trial.until("riders").stand("riders").shots("riders", "foe")


def test_firing_out_and_smoke_or_going_flat_out_exclude_each_other():
    trial = driving("rhino", riders()).shoot("riders", "foe", 1, 1).until("taxi")
    assert "Cruising speed" not in trial.labels("taxi")
    assert not {"Smoke", "Flat out"} & set(trial.stand("taxi").labels("taxi"))
    for deed in (lambda t: t.take("taxi", "Smoke"), lambda t: t.go("taxi", "Flat out", (24, 14))):
        trial = deed(driving("rhino", riders()).stand("taxi")).until("riders")
        assert (
            "its transport" in trial.board.rules.shooting_odds(trial.board, "riders", "foe").reason
        )


def test_a_flamer_fired_from_a_fire_point_spares_its_transport():
    trial = driving(
        "rhino", riders(count=1, weapons=["flamer"]), foes=[unit("foe", "gretchin", (24, 17))]
    )
    trial.shoot("riders", "foe", 6)
    assert trial.latest(Landed) and not trial.alive("foe") and trial.hull("taxi") == 3


def test_a_vehicle_that_deep_strikes_counts_as_cruising():
    skimmer = {"id": "taxi", "profile": "land-speeder", "weapons": THREE_GUNS, "reserve": {}}
    trial = Trial([skimmer, SPARE], FOE)
    trial.choose("DEEP_STRIKE").until("taxi", 6, 1).take("taxi", "Roll for reserves", 6)
    trial.give(Deploy("taxi", ((24, 20, 0),), 0), 1)
    assert trial.has("speed", "taxi.1") == 12
