"""Flyers."""

import pytest

from engine.rules.common.marks import SPEED
from engine.rules.waffle.assault.routes import why_not_that_target
from engine.rules.waffle.machines.condition import Token
from tests.skirmish import unit
from tests.waffle.driving import ahead, driving
from tests.waffle.motor_pool import FAR_OFF, SPARE, Trial, gunner


def test_a_flyer_starts_in_reserve_and_zooms_on():
    trial = Trial([{"id": "taxi", "profile": "gunship"}, SPARE], FAR_OFF)
    assert trial.has("in reserve", "taxi")
    trial.until("taxi", 6, 1).take("taxi", "Roll for reserves", 3).give(trial.prompt.default)
    assert "Zoom" in trial.labels("taxi")


def test_each_flyer_of_a_flight_is_a_unit_of_its_own():
    trial = Trial([{"id": "jets", "profile": "gunship", "count": 2}, SPARE], FAR_OFF)
    assert list(trial.state.marks["in reserve"]) == ["jets", "jets.2"]


def test_a_flyer_zooms_from_18_to_36_inches_after_one_turn_of_up_to_90_degrees():
    trial = driving("gunship", terrain={"kind": "block", "at": (24, 16), "size": (8, 2, 6)})
    assert 'from 18" to 36"' in trial.refusal(ahead(trial, 17, "zoom"))
    assert 'from 18" to 36"' in trial.refusal(ahead(trial, 36.5, "zoom"))
    assert "90°" in trial.refusal(trial.step("taxi", 19, -2, "zoom"))
    trial.give(trial.step("taxi", 19, 0, "zoom"))
    assert (trial.at("taxi.1"), trial.state.models["taxi.1"].facing) == ((43, 10, 0), 90)


def test_the_ground_shown_for_a_zoom_is_ahead_and_from_18_to_36_inches_off():
    trial = driving("gunship")
    (zoom,) = (offer for offer in trial.prompt.offers("taxi") if offer.label == "Zoom")
    shown = {(x, y) for x, y, _ in zoom.area().tolist()}
    assert {(24, 28), (24, 40), (43, 10)} <= shown
    assert shown.isdisjoint({(24, 27), (24, 47), (43, 9)})


def test_a_zooming_flyer_that_is_given_no_order_flies_on_or_leaves():
    trial = driving("gunship", foes=[unit("foe", "guardsman", (10, 14))])
    assert trial.give(trial.prompt.default).at("taxi.1") == (24, 28, 0)
    trial = driving("gunship").take("taxi", "Fly off")
    assert trial.has("ongoing reserve", "taxi") and not trial.at("taxi.1")


def test_only_snap_shots_and_skyfire_hit_a_zooming_flyer_until_it_hovers():
    foes = [gunner("autocannon", (24, 38)), gunner("flakk-missile", (26, 34), id="flak")]
    trial = (
        driving("gunship", foes=foes).go("taxi", "Zoom", (24, 30)).finish("taxi").stand("gunner")
    )
    assert "snap shots" in trial.shots("gunner", "taxi")
    assert "cannot be charged" in why_not_that_target(trial.board, "gunner", "taxi")
    assert "hits on 3+" in trial.until("flak").stand("flak").shots("flak", "taxi")
    trial = driving("gunship", foes=foes).go("taxi", "Hover at combat", (24, 14)).finish("taxi")
    assert "hits on 3+" in trial.stand("gunner").shots("gunner", "taxi")


def test_a_flyer_has_skyfire_against_another():
    trial = driving("gunship", foes=[unit("foe", "gunship", (24, 44))]).go("taxi", "Zoom", (24, 29))
    assert "snap" not in trial.shots("taxi", "foe")


@pytest.mark.parametrize(("face", "crashes"), [(2, True), (3, False)])
def test_an_immobilised_flyer_is_stunned_or_crashes(face, crashes):
    trial = Trial([gunner("lascannon"), SPARE], [unit("jet", "gunship", (24, 30)), FAR_OFF])
    trial.shoot("gunner", "jet").choose("steady", 6, 6, 5, face)
    assert ("crashes" in trial.log(), bool(trial.has(Token.STUNNED, "jet.1"))) == (
        crashes,
        not crashes,
    )


def arriving():
    trial = Trial([{"id": "taxi", "profile": "gunship"}, SPARE], FAR_OFF)
    return trial.until("taxi", 6, 1).take("taxi", "Roll for reserves", 3).give(trial.prompt.default)


def test_the_six_inches_that_bring_a_flyer_on_are_part_of_its_move():
    trial = arriving()
    start = trial.at("taxi.1")[1]
    assert 'from 12" to 30"' in trial.refusal(ahead(trial, 31, "zoom"))
    assert trial.give(ahead(trial, 30, "zoom")).has(SPEED, "taxi.1") == 36
    trial = arriving()
    assert trial.give(trial.prompt.default).at("taxi.1")[1] == pytest.approx(start + 12)
    trial = arriving()
    assert "Hover at combat speed" not in trial.labels("taxi")
    trial.go("taxi", "Hover at cruising", (trial.at("taxi.1")[0], 30))
    assert trial.at("taxi.1")[1] == pytest.approx(start + 6, abs=0.1)
    assert trial.has(SPEED, "taxi.1") == pytest.approx(12, abs=0.1)
