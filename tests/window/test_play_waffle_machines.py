"""Waffle's vehicles, psykers and scenery, worked by mouse."""

import pytest

from app import staging
from app.view import overlays
from app.view.stage import Stage
from engine.events import Attacked
from engine.session import PERSON
from tests.play.hand import hands_fixture  # noqa: F401
from tests.skirmish import line, scenario, unit
from tests.waffle.motor_pool import Trial, riders

MOB = line("mob", "cultist", 5, 19, x=21)


@pytest.fixture
def playing(hands):
    def begin(*blue, red=MOB, terrain=()):
        battle = scenario(blue, red, terrain, rules="waffle", options={"warlord_traits": False})
        return hands(battle, (PERSON, PERSON))

    return begin


def at(hand, model):
    return hand.state.models[model].at


def test_a_transport_drives_and_unloads(playing):
    hand = playing(unit("taxi", "rhino", (10, 10)), riders())
    hand.pick("Taxi")
    hand.press("Combat speed")
    hand.double_click((10, 30))
    assert at(hand, "taxi.1") == pytest.approx((10, 16, 0), abs=0.2)
    hand.press("Smoke")
    while hand.battle.prompt.side:
        hand.press(hand.battle.prompt.default_label)
    hand.pick("Riders")
    hand.double_click((5, 16))
    assert len(hand.battle.board.members("riders")) == 5


def test_a_tank_shock_is_aimed_at_a_unit_and_shows_its_odds(playing):
    hand = playing(unit("taxi", "rhino", (24, 10)))
    hand.press("Slam")
    hand.point_at("mob.3")
    assert "1 Initiative check" in hand.prospect
    hand.click("mob.3")
    assert at(hand, "taxi.1") == (24, 22, 0)


def test_a_flyer_zooms_to_a_point(playing):
    hand = playing(unit("jet", "gunship", (10, 5)))
    hand.double_click((14, 30))
    assert at(hand, "jet.1") == pytest.approx((14, 30, 0), abs=0.2)


def test_a_power_is_cast_on_a_unit_with_a_number_of_dice(playing):
    hand = playing(unit("seer", "farseer", (24, 10)))
    hand.press("Stand")
    hand.press("Smite")
    hand.point_at("mob.3")
    assert "Warp Charge 1" in hand.prospect
    hand.click("mob.3")
    hand.press("1 die")
    assert "tries Smite on Mob" in hand.log()


def test_an_emplaced_gun_is_manned(playing):
    bunker = {"kind": "bunker", "at": (24, 6), "guns": ["heavy-bolter"]}
    hand = playing(unit("garrison", "guardsman", (24, 6)), terrain=bunker)
    assert "Guns: Blue" in [label.text for label in hand.drawn(overlays.Label)]
    hand.press("Stand")
    hand.press("Man the heavy bolter")
    hand.click("mob.3")
    assert [event.target for event in hand.battle.events if isinstance(event, Attacked)] == ["mob"]


def test_the_light_changes_when_day_breaks():
    trial = Trial(unit("taxi", "rhino", (24, 10)), MOB, options={"night_fighting": "daybreak"})

    def brightness():
        with Stage("low") as stage:
            staging.set_board(stage, trial.board)
            return stage.render(480, 300)[100:200, 310:370, :3].mean()  # bare ground

    night = brightness()
    trial.stand("taxi").finish("taxi").until("taxi", 6, 1, 4)
    assert 40 < night < 0.85 * brightness()


def test_pointing_at_an_order_to_shoot_a_piece_picks_the_piece_out(playing):
    crates = [
        {"kind": "container", "id": f"crate-{n}", "at": (x, 15)} for n, x in ((1, 8), (2, 16))
    ]
    hand = playing(line("squad", "space-marine", 3, 8), terrain=crates)
    hand.press("Stand")
    hand.hover("Shoot crate 2")
    assert [each.piece_id for each in hand.drawn(overlays.Highlight)] == ["crate-2"]
    hand.press("Shoot crate 2")
    assert "Squad fires on crate 2" in hand.log() and not hand.drawn(overlays.Highlight)


@pytest.mark.parametrize(("faces", "needed"), [((4, 1), "1 die"), ((4, 5), "2 dice")])
def test_the_foe_is_told_what_would_deny_a_power(playing, faces, needed):
    hand = playing(unit("seer", "farseer", (24, 10)))
    hand.press("Stand")
    hand.press("Smite")
    hand.click("mob.3")
    hand.battle._set_dice += faces
    hand.press("2 dice")
    assert hand.desk.bar.question.text() == f"Red: Deny Smite? {needed} must roll 6 or more."
    assert hand.buttons("Do not deny it")
    hand.press("2 dice")
    assert "needing 1 die of 4+. Passed." in hand.log() and f"needing {needed} of 6+" in hand.log()
