"""Playing on decks by mouse and key."""

import numpy as np
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

import scenarios
from app.play import desk
from app.play.match import Waiting
from app.view import overlays
from app.window.instruments import SightMap, SightTest, Spot, Tape
from engine.events import HandChanged, Marked, Wounded
from engine.mission.terms import Budget, Sequel
from engine.rules.space_hulk.marks import COMMAND_POINTS
from engine.session import PERSON, Alertness
from engine.table.grid import Grid
from tests.play.hand import hands_fixture  # noqa: F401
from tests.space_hulk.staging import blip, marine, scenario, stealer

CORRIDOR = "aaaaaaaaaaaaaa\n...b.........c\n...b.........c"
TWO = (PERSON, PERSON)


def opened(hands, *forces, points=0, players=TWO, **keys):
    hand = hands(scenario(CORRIDOR, *forces, **keys), players)
    give(hand, HandChanged(COMMAND_POINTS, 0, (str(points),)))
    return hand


def give(hand, *events):
    hand.desk.session.overrule(events)
    hand.desk.match.go_on()


def grid(hand):
    return Grid(hand.battle.board.scenario.decks)


def point(hand, column, row):
    return grid(hand).point((column, row, 0))


def stance(hand, model):
    found = hand.state.models[model]
    return grid(hand).square(found.at)[:2], found.facing


def marked(hand, pattern):
    tiles = (each for each in hand.drawn(overlays.Tiles) if each.pattern == pattern)
    return {grid(hand).square(at)[:2] for each in tiles for at in each.centres}


def words(hand):
    hand.desk._show_card()
    hand.wait()
    kinds = (QLabel, QAbstractButton)
    shown = [w.text() for kind in kinds for w in hand.mode.findChildren(kind) if w.isVisible()]
    return sorted(shown), sorted(each.text for each in hand.drawn(overlays.Label)), hand.prospect


def key(hand, letter):
    hand.mode.activateWindow()
    assert QTest.qWaitForWindowActive(hand.mode)
    QTest.keyClick(hand.view.viewport, letter)
    hand.wait()


def test_a_click_takes_the_cheapest_route_and_a_drag_chooses_the_facing(hands):
    hand = opened(hands, [marine("m", 1, 0)], [stealer("s", 13, 2)])
    assert marked(hand, "fill") == {(0, 0), (2, 0), (3, 0), (4, 0), (5, 0), (3, 1), (3, 2)}
    hand.point_at(point(hand, 3, 0))
    assert "Move: 2 AP" in hand.prospect
    hand.drag(point(hand, 3, 0), point(hand, 3, 2))
    assert stance(hand, "m.1") == ((3, 0), 180)
    assert hand.view.stage._dressed["m.1"].badges == ("1",)


def test_quick_keys_turn_and_set_overwatch_and_the_lane_stops_at_twelve_squares(hands):
    hand = opened(hands, [marine("m", 0, 0, facing=0)], [stealer("s", 13, 2)])
    key(hand, "x")
    assert marked(hand, "corners") == {(column, 0) for column in range(1, 14)}
    key(hand, "o")
    assert marked(hand, "hatch") == {(column, 0) for column in range(1, 13)}


def test_a_click_on_an_enemy_shoots_it_with_the_move_still_in_hand(hands):
    hand = opened(hands, [marine("m", 0, 0)], [stealer("s", 5, 0), stealer("t", 13, 2)])
    hand.point_at("s.1")
    assert "0.31 on average" in hand.prospect
    hand.click("s.1")
    assert "fires on S at 5 squares" in hand.log()


def test_aiming_at_a_door_gives_the_chance_of_breaking_it(hands):
    hand = opened(hands, [marine("m", 0, 0)], [stealer("s", 13, 2)], doors=[(5, 0)])
    hand.click("m.1")
    hand.press("Storm bolter")
    hand.point_at(point(hand, 5, 0))
    assert "Destroys the door: 31%" in hand.prospect  # either of two dice, on a 6
    assert "Kills" not in hand.prospect


def test_pointing_at_the_top_of_a_door_picks_the_door_and_not_the_square_behind_it(hands):
    hand = opened(hands, [marine("m", 0, 0)], [stealer("s", 13, 2)], doors=[(3, 1)])
    x, y, z = point(hand, 3, 1)
    top, slant = np.array([x, y, z + 1.6]), np.array([0.0, 1.0, -1.0])
    for direction in (slant, slant * (1, -1, 1)):
        spot = hand.view.spot_under(top - direction * 9, direction)
        assert grid(hand).square(spot.point) == (3, 1, 0)


def test_aiming_a_flamer_at_a_square_gives_the_odds_for_friends_in_its_section(hands):
    squad = [marine("m", 3, 2, facing=0, weapons=["heavy-flamer"]), marine("n", 9, 0)]
    hand = opened(hands, squad, [stealer("s", 13, 2)])
    hand.click("m.1")
    hand.press("Heavy flamer")
    hand.point_at(point(hand, 3, 0))
    assert "Losses: 0.83 on average" in hand.prospect  # on a 2+
    assert hand.desk.sidebar.odds.prospect.warnings == ["Under the template: N."]


def test_a_model_self_destructs_only_once_its_player_has_said_so_twice(hands, monkeypatch):
    squad = [marine("m", 3, 2, weapons=["heavy-flamer"]), marine("n", 9, 0)]
    hand, answers = opened(hands, squad, [stealer("s", 13, 2)]), ["Cancel", "Go ahead"]
    monkeypatch.setattr(desk, "ask", lambda *_: answers.pop(0))
    hand.click("m.1")
    hand.press("Self-destruct")
    assert hand.state.models["m.1"].wounds
    hand.press("Self-destruct")
    assert not hand.state.models["m.1"].wounds


def test_a_shared_screen_looks_the_same_whatever_the_secrets_until_someone_peeks(hands):
    seen = []
    for points, hidden in ((1, "1"), (6, "3")):
        hand = opened(hands, [marine("m", 0, 0)], [blip("b", 13, 2)], points=points)
        give(hand, HandChanged("b", 1, (hidden,)))
        hand.point_at(point(hand, 8, 0))
        seen.append((words(hand), set(hand.drawn(overlays.Tiles)), hand.drawn(overlays.Path)))
    assert seen[0] == seen[1]
    QTest.keyPress(hand.view.viewport, Qt.Key_P)
    assert hand.desk.console.secrets.text() == "Command points: 6 left"
    assert (10, 0) in marked(hand, "frame") and "3 × Genestealer" not in words(hand)[1]
    QTest.keyRelease(hand.view.viewport, Qt.Key_P)
    assert not marked(hand, "frame")
    QTest.mousePress(hand.desk.console.peeks[1], Qt.LeftButton)
    assert "3 × Genestealer" in words(hand)[1] and not marked(hand, "frame")
    QTest.mouseRelease(hand.desk.console.peeks[1], Qt.LeftButton)
    hand.press("End the turn")
    assert hand.desk.match.waiting is Waiting.PERSON and hand.commander.prompt.side == 1


def test_interrupts_pass_unasked_and_the_key_goes_back_for_one_just_missed(hands):
    hand = opened(hands, [marine("m", 0, 0)], [stealer("s", 9, 0)], points=3)
    hand.press("End the turn")
    hand.click(point(hand, 8, 0))
    assert hand.commander.prompt.side == 1
    key(hand, "k")
    assert hand.commander.prompt.side == 0 and stance(hand, "s.1")[0] == (8, 0)
    hand.press("Let it pass")
    hand.click(point(hand, 7, 0))
    assert hand.commander.prompt.side == 1


def test_the_interrupt_key_never_takes_back_a_die(hands):
    hand = opened(hands, [marine("m", 0, 0)], [stealer("s", 9, 0)], points=3)
    key(hand, "o")
    hand.press("End the turn")
    hand.desk.session.overrule([], dice=[1, 2, 3, 3])
    hand.desk.match.go_on()
    hand.click(point(hand, 7, 0))
    key(hand, "k")
    assert stance(hand, "s.1")[0] == (7, 0) and hand.buttons("Clear the jam")


@pytest.mark.parametrize(("jammed", "asked"), [(0, 1), (1, 0)])
def test_a_player_in_danger_is_asked(hands, jammed, asked):
    hand = opened(hands, [marine("m", 0, 0)], [stealer("s", 9, 0)], points=3)
    hand.desk.session.alertness = Alertness.IN_DANGER
    give(hand, Marked("jammed", {"m.1": jammed}))
    hand.press("End the turn")
    hand.click(point(hand, 8, 0))
    assert hand.commander.prompt.side == asked


def test_the_instruments_give_the_rules_answer(hands):
    hand = opened(hands, [marine("m", 3, 0)], [stealer("s", 13, 2)], doors=[[6, 0]])
    board, start = hand.view.board, Spot(point(hand, 3, 0), None, "m.1")

    def reading(kind, *cell):
        instrument = kind(hand.view.stage)
        instrument.click(board, start)
        return instrument.hover(board, Spot(point(hand, *cell), None, None))

    assert reading(SightTest, 5, 0) == "In sight and in the fire arc, at 2 squares"
    assert reading(SightTest, 3, 1) == "In sight, but outside the fire arc, at 1 square"
    assert reading(SightTest, 7, 0) == "Out of sight, at 4 squares"
    assert reading(SightTest, 2, 0) == "Out of sight, at 1 square"
    assert reading(Tape, 13, 2) == "Range: 10 squares"
    assert SightMap(hand.view.stage).click(board, start).startswith("Squares in sight: 5.")


def test_the_timer_ends_a_marine_turn_that_runs_over(hands):
    forces = [marine("m", 0, 0, profile="terminator-sergeant")], [stealer("s", 13, 2)]
    hand = opened(hands, *forces, keys={"options": {"timer": True}})
    hand.desk._clock.stop()
    assert hand.desk.console.clock.text() == "2:30"
    for _ in range(149):
        hand.desk.tick()
    assert hand.state.active == 0
    hand.desk.tick()
    assert hand.state.active == 1 and hand.desk.console.clock.isHidden()


def test_blips_are_sent_to_an_entry_by_a_click_and_lurk_there(hands):
    hand = hands(scenarios.load("first-boarding"), TWO)
    hand.click(point(hand, 7, 0))
    (lurker,) = (each for each in hand.view.stage._dressed.values() if each.pulsing)
    assert grid(hand).square(lurker.at) == (7, -1, 0)


def test_the_lowest_bidder_takes_the_side(hands):
    starter = scenarios.load("first-boarding")
    bought = starter.sides[0].but(
        units=(), budget=Budget(points=1000, army="Space Marines", bid=True)
    )
    hand = hands(starter.but(sides=(bought, starter.sides[1])), ("recruit", PERSON), begin=False)

    def undercut():
        dialog = QApplication.activeModalWidget()
        dialog.bids.setCurrentText("500 points")
        dialog.bid.click()
        dialog.done_button.click()

    QTimer.singleShot(0, undercut)
    hand.press("Bid for sides")
    assert hand.mode.start.players == [PERSON, "recruit"]
    assert hand.mode.start.scenario.sides[0].budget.points == 500


def test_a_whole_mission_is_played_by_mouse_and_leads_to_the_next(hands):
    sides = ("Terminators", "Genestealers")
    sequels = tuple(Sequel(winner=side, scenario="first-boarding", text="On!") for side in sides)
    hand = hands(scenarios.load("first-boarding").but(sequels=sequels))
    steps, moves = grid(hand).steps_to((grid(hand).exits[0].square,)), 0
    while not hand.state.over:
        commander = hand.commander
        own = [square for square, commanded in commander.reach.items() if not commanded]
        if commander.unit and commander.is_due(commander.unit) and own and not moves % 2:
            hand.view.stage.camera.top_down()
            hand.wait()
            hand.click(grid(hand).point(min(own, key=steps.get)))
        else:
            hand.press(commander.prompt.default_label)
        moves += 1
    assert "Brother Aldous moves" in hand.log()
    hand.press("Next mission")
    assert hand.navigator.calls[-1][1].briefing.startswith("On!")


def test_the_scoreboard_counts_what_the_mission_does_and_no_points_that_it_lacks(hands):
    hand = hands(scenarios.load("first-boarding"))
    assert "Escaped: 0 of 2 · Losses: 0 of 4" in words(hand)[0]
    assert "0 VP" not in words(hand)[0]
    give(hand, Wounded("rearguard.1", 0, "shooting"))
    assert "Escaped: 0 of 2 · Losses: 1 of 4" in words(hand)[0]


def test_the_bar_names_the_turn_that_is_on_show(hands):
    hand = hands(scenario(CORRIDOR, [marine("m", 1, 0)], [stealer("s", 13, 2)]), TWO, speed=0.25)
    player = hand.desk.match.player
    player.seek(player.performance.duration)
    assert hand.desk.bar.question.text() == "A: actions…"


def test_a_model_that_has_left_the_ship_is_listed_with_no_action_points(hands):
    forces = [marine("m", 0, 0), marine("n", 1, 0)], [stealer("s", 13, 2)]
    hand = opened(hands, *forces, exits=[{"at": (0, 0)}])
    hand.wait()
    hand.press("Leave the ship")
    assert hand.desk.orders.units.topLevelItem(0).text(1) == "Escaped"


def test_a_model_is_set_up_by_two_clicks_on_the_deck_with_its_card_on_show(hands):
    hand = hands(scenarios.load("expunge-1-rapid-penetration"))
    assert "Squad Lenja 1" in words(hand)[0]
    assert hand.desk.orders.units.topLevelItem(2).text(0) == "Squad Lenja 3, heavy bolter"
    column, row = min(marked(hand, "fill"))
    hand.click(point(hand, column, row))
    assert (column, row + 1) in marked(hand, "fill")
    hand.click(point(hand, column, row + 2))
    (placed,) = hand.battle.board.crowd.ids
    assert stance(hand, placed) == ((column, row), 180)
    assert "Squad Lenja 2" in words(hand)[0]


def test_the_entries_on_offer_are_marked_and_a_click_near_one_chooses_it(hands):
    hand = hands(scenarios.load("first-boarding"), ("recruit", PERSON))
    assert marked(hand, "fill") == {(7, -1), (15, -1), (2, 8), (15, 12)}
    hand.click(point(hand, 15, 10))
    assert "Blip 1 arrives at Bilge." in hand.log()


def test_action_and_command_points_are_spelt_out_while_nothing_is_aimed(hands):
    odds = opened(hands, [marine("m", 0, 0)], [stealer("s", 13, 2)]).desk.sidebar.odds
    assert "AP: action points" in odds.legend and "CP: command points" in odds.legend
    explained, odds.legend = odds.grab().toImage(), ""
    assert odds.grab().toImage() != explained
