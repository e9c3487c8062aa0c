"""Boarding, getting out and picking out the models round a tank, with the mouse."""

import numpy as np
import pytest
from PySide6.QtWidgets import QLabel

from app import staging
from app.view import overlays
from engine.analysis import Analysis
from engine.events import Marked, Moved, Wounded
from engine.rules.classic.vehicles.condition import Band, Damage, set_band
from engine.session import PERSON
from engine.timeline import Timeline
from tests.play.hand import hands_fixture  # noqa: F401
from tests.skirmish import board, line, scenario, unit

BLUE = [line("men", "space-marine", 3, 10, x=20), unit("rhino", "rhino", (21.5, 13.2))]
RED = [unit("mob", "ork-boy", (40, 40)), unit("rest", "ork-boy", (30, 40))]


def ready_to_move(hands, rules, blue=BLUE):
    options = {"warlord_traits": False} if rules == "waffle" else {}
    hand = hands(scenario(blue, RED, rules=rules, options=options), (PERSON, PERSON))
    while hand.state.phase != "movement":
        hand.press(hand.battle.prompt.default_label)
    hand.pick("Men")
    return hand


@pytest.mark.parametrize("rules", ["second-edition", "waffle"])
@pytest.mark.parametrize("by_drag", [False, True])
def test_a_squad_boards_with_one_click_or_by_being_dropped_on_its_transport(hands, rules, by_drag):
    hand = ready_to_move(hands, rules)
    if by_drag:
        hand.drag("men.2", (24, 8), "rhino.1")
    else:
        hand.press("Board Rhino")
    assert hand.state.models["men.1"].aboard == "rhino.1"
    assert hand.log().count("Men board") == 1


@pytest.mark.parametrize("rules", ["second-edition", "waffle"])
def test_getting_out_shows_where_the_squad_may_be_set_down(hands, rules):
    riders = {"id": "men", "profile": "space-marine", "count": 3, "aboard": "rhino"}
    hand = ready_to_move(hands, rules, [riders, BLUE[1]])
    (area,) = hand.drawn(overlays.Field)
    gaps = ((area.points[:, :2] - (21.5, 13.2)) ** 2).sum(axis=1) ** 0.5
    assert 1.5 < gaps.min() < 3 and 5 < gaps.max() < 10


def test_a_model_who_shows_just_behind_a_tank_can_be_pointed_at(hands):
    tank = board(BLUE, RED).state.models["rhino.1"].body
    behind = unit("men", "space-marine", (21.5, 13.2 + tank.radius + 0.55))
    hand = ready_to_move(hands, "second-edition", [behind, BLUE[1]])
    eye = np.array([21.5, 0, 9])
    for model in ("men.1", "rhino.1"):
        assert hand.view.stage._figures.under(eye, hand.place(model) - eye) == model


def test_a_vehicle_that_slows_down_bears_only_its_new_speed():
    now = board(BLUE, RED)
    for band in (Band.FAST, Band.COMBAT):
        for event in set_band(now, ["rhino.1"], band):
            now.state = event.apply(now.state)
    assert staging.badges(now, now.state.models["rhino.1"]) == ("Combat speed",)


def test_a_long_list_of_markers_is_cut_short():
    harms = (Damage.IMMOBILE, Damage.DRIVER_DEAD, Damage.GUN_LOST, Damage.GUNNER_DEAD)
    now = board(BLUE, RED).supposing(*(Marked(harm, {"rhino.1": 1}) for harm in harms))
    assert staging.badges(now, now.state.models["rhino.1"]) == ("Immobile", "No driver", "+2")


def test_a_tank_is_credited_with_those_it_runs_down_and_with_no_later_death():
    opening = board(BLUE, RED)
    drive = Moved("rhino", "drive", {"rhino.1": ((21.5, 13.2, 0), (38, 38, 0))}, {"rhino.1": 0})
    timeline = Timeline(opening.state, [drive, Wounded("mob.1", 0, "collision")])
    timeline.extend([Wounded("rest.1", 0, "fire")])
    assert Analysis(opening, timeline).deeds["rhino"].kills == 1


def test_a_card_gives_a_tank_s_locations_and_the_figures_of_each_missile(hands):
    gunner = unit("men", "space-marine", (10, 10), weapons=["missile-launcher"])
    hand = ready_to_move(hands, "second-edition", [gunner, BLUE[1]])
    card = hand.desk.orders.card
    card.show_unit(hand.battle.board, "men")
    words = [each.text() for each in card.findChildren(QLabel)]
    krak = next(n for n, text in enumerate(words) if text.startswith("• Krak missile"))
    assert words[krak + 1 : krak + 6] == ["20/72", "–", "8", "D10", "-6"]
    card.show_unit(hand.battle.board, "rhino")
    assert "Side/rear" in [each.text() for each in card.findChildren(QLabel)]


def test_a_turret_shot_to_the_rear_is_drawn_as_a_shot_and_the_other_guns_arcs_are_shown(hands):
    tank = unit("men", "leman-russ", (30, 30), facing=180)
    hand = ready_to_move(hands, "second-edition", [tank, BLUE[1]])
    hand.press("End movement")
    hand.pick("Men")
    hand.point_at("rest.1")
    assert [each.dashed for each in hand.drawn(overlays.SightLine)] == [False]
    assert sorted(each.degrees for each in hand.drawn(overlays.Arc)) == [90, 180, 180]


def test_a_ram_shows_where_it_ends_and_warns_of_friends_in_the_way(hands):
    blue = [unit("men", "rhino", (30, 26)), unit("friend", "guardsman", (30, 33))]
    hand = ready_to_move(hands, "second-edition", blue)
    hand.press("Ram")
    hand.point_at("rest.1")
    assert (30, 44, 0) in [each.at for each in hand.drawn(overlays.Ring)]
    assert "It would drive through 1 of your own." in hand.prospect


def test_a_tank_that_is_turned_too_far_stops_at_its_limit(hands):
    hand = ready_to_move(hands, "second-edition", [unit("men", "rhino", (10, 10))])
    hand.press("Combat speed")
    hand.click((10, 22))
    hand.drag(hand.commander.draft.handle, (10.5, 12))
    assert hand.commander.draft.stances["men.1"][1] == pytest.approx(90, abs=2)
