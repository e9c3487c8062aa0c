"""The veteran in the window: as the opponent, as a giver of hints, and when it is watched."""

from unittest.mock import Mock

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.battle.recording import recordings
from app.play.mode import PlayMode
from app.view import overlays
from app.watch.mode import WatchMode
from app.window.mode import settings
from engine.events import Moved
from engine.session import PERSON
from scenarios.records import read_replay
from tests.play.hand import hands_fixture  # noqa: F401
from tests.skirmish import line, scenario
from tests.space_hulk import staging

FLAG = {"id": "well", "at": (12, 14)}


def skirmish(**keys):
    blue = [line("first", "guardsman", 2, 5, x=30), line("second", "guardsman", 2, 5)]
    return scenario(blue, line("mob", "ork-boy", 2, 46, x=40), objectives=[FLAG], turns=2, **keys)


def test_the_veteran_is_the_opponent_unless_an_easier_one_is_chosen(qtbot):
    qtbot.addWidget(mode := PlayMode(Mock(), skirmish(), 1))
    assert mode.start.players == [PERSON, "veteran"]
    seat = mode.start.seats[1].player
    levels = [seat.itemText(index) for index in range(1, 4)]
    assert levels == ["AI: Veteran (hard)", "AI: Regular (medium)", "AI: Recruit (easy)"]


def test_a_hint_shows_the_selected_units_move_and_changes_nothing_until_it_is_taken(hands):
    hand = hands(skirmish())
    hand.press("On to movement")
    hand.pick("Second")
    before = list(hand.battle.events)
    hand.press("Hint")
    order = hand.desk.hint.advice.order
    assert (order.unit, hand.battle.events) == ("second", before)
    assert "well" in hand.desk.hint.reason.text()
    assert {path.points for path in hand.drawn(overlays.Path)} >= set(order.paths.values())

    hand.press("Do it")
    moved = next(event for event in hand.battle.events[len(before) :] if isinstance(event, Moved))
    assert {id: path[-1] for id, path in moved.paths.items()} == {
        id: path[-1] for id, path in order.paths.items()
    }
    assert not hand.desk.hint.isVisible() and not hand.buttons("Do it")


def test_a_hint_goes_when_it_is_dismissed_or_overtaken(hands):
    hand = hands(skirmish())
    hand.press("On to movement")
    for leave in ("Dismiss", "End movement"):
        hand.press("Hint")
        paths = set(hand.desk.hint.advice.order.paths.values())
        hand.press(leave)
        assert not hand.desk.hint.advice
        assert paths.isdisjoint(path.points for path in hand.drawn(overlays.Path))


def test_a_hint_on_decks_names_the_shot(hands):
    forces = [staging.marine("m", 0, 0)], [staging.stealer("g", 3, 0)]
    hand = hands(staging.scenario("aaaaaaaa", *forces), (PERSON, PERSON))
    hand.press("Hint")
    assert hand.desk.hint.advice.order.target == "g"
    assert "%" in hand.desk.hint.reason.text()
    assert any(marker.shape == "cross" for marker in hand.drawn(overlays.Marker))


@pytest.fixture
def watched(qtbot):
    settings().setValue("quality", "low")
    mode = WatchMode(Mock(), skirmish(), 1)
    qtbot.addWidget(mode, before_close_func=lambda mode: (mode.covered(), mode.closing()))
    mode.view.viewport.setUpdatesEnabled(False)
    mode.show()
    mode.settle()
    return mode


def seek_the_move_of(mode, unit):
    scenes, events = mode.transport.programme.performance.scenes, mode.replay.timeline.events
    scene = next(s for s in scenes if s.acts and getattr(events[s.first], "unit", "") == unit)
    mode.transport.player.seek((scene.start + scene.end) / 2)


def test_the_reason_for_each_order_is_shown_as_it_is_carried_out(watched):
    seek_the_move_of(watched, "second")
    strip = watched._subtitle.reason
    assert strip.isVisible() and strip.text().startswith("Second run to")
    assert watched.sidebar.reasons.lines[-1].text == strip.text()
    watched.reasons.trigger()
    assert not strip.isVisible()


def test_a_reason_is_listed_once_a_phase(watched):
    programme, given = watched.transport.programme, watched.replay.timeline.reasons
    listed = len(programme.reasons)
    given += [given[-1], replace(given[-1], text="Second waits.")]
    programme.catch_up()
    assert [each.text for each in programme.reasons[listed:]] == ["Second wait."]


def test_reasons_are_kept_in_the_replay_and_a_side_knows_only_its_own(watched):
    (path,) = recordings()
    assert read_replay(path).timeline.reasons == watched.replay.timeline.reasons
    assert {reason.side for reason in watched.replay.timeline.reasons} == {0, 1}
    QTest.keyClick(watched.viewer, Qt.Key.Key_End)
    seek_the_move_of(watched, "second")
    assert not watched._subtitle.reason.isVisible()
    assert {line.side for line in watched.transport.programme.reasons} == {1}


def test_a_click_beside_a_hints_buttons_does_not_reach_the_table(hands):
    hand, presses = hands(skirmish()), []
    hand.press("Hint")
    hand.view.pressed.connect(presses.append)
    hand.click_widget(hand.desk.hint.reason)
    assert not presses
