"""What the panels round the table tell a player."""

import html

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QFont, QFontMetrics, QHelpEvent
from PySide6.QtWidgets import QApplication, QLabel

from app import staging
from app.battle.commentary import narrate
from app.battle.profiles import particulars
from app.battle.scoreboard import Score
from app.battle.unit_card import UnitCard
from app.play import desk
from app.play.unit_list import fitted
from app.view import overlays
from app.view.stage import Figure, Mark
from engine.actions import choose
from engine.orders import Choose
from engine.rules import rule_set
from engine.session import PERSON
from scenarios.reading import read
from scenarios.records import read_replay
from tests.play.hand import hands_fixture  # noqa: F401
from tests.skirmish import board, line, scenario, unit
from tests.window.panel_bench import pick

PEOPLE = (PERSON, PERSON)
SQUAD, MOB = line("squad", "space-marine", 5, 10), line("mob", "ork-boy", 5, 22)


def shooting(hands, *battle, **keys):
    hand = hands(scenario(*battle, **keys), PEOPLE)
    hand.press("On to movement")
    hand.press("End movement")
    return hand


def test_a_long_status_gives_way_to_the_name_and_keeps_its_end(qapp):
    metrics, name = QFontMetrics(QFont()), "Second squad (8)"
    width = 2 * metrics.horizontalAdvance(name)
    assert fitted(name, "To act", metrics, width) == (name, "To act")
    kept, status = fitted(name, "Gone to ground, Falling back, To act", metrics, width)
    assert kept == name and status.startswith("…") and status.endswith("To act")


def test_no_line_to_a_refused_target_promises_a_shot(hands):
    hand = shooting(hands, SQUAD, [MOB, line("far", "ork-boy", 3, 44, x=30)])
    hand.hover("Mob")
    assert {each.dashed for each in hand.drawn(overlays.SightLine)} == {False}
    hand.hover("Far")
    assert {each.dashed for each in hand.drawn(overlays.SightLine)} == {True}


def test_the_reason_under_a_refused_target_does_not_repeat_its_name(hands):
    hand = shooting(hands, SQUAD, [MOB, line("lurkers", "ork-boy", 2, 2)])
    assert "They are outside the arc of fire." in hand.words(hand.desk.orders)


def test_a_long_named_targets_odds_have_a_line_of_their_own(hands):
    hand = shooting(hands, SQUAD, line("the-sorcerers-guard", "ork-boy", 5, 22))
    (target,) = hand.buttons("The sorcerers guard")
    name, odds = target.text().splitlines()
    assert name.endswith("guard:") and odds.endswith(" kills")


def test_a_question_about_powers_says_what_each_does(hands):
    hand = hands(scenario(unit("seer", "farseer", (24, 10)), MOB))
    powers = hand.battle.board.catalogue.powers
    known = [powers[id] for id in hand.state.hand("powers-of-seer", 0)]
    assert len(known) == 4
    hand.hover("Exchange")
    tips = " ".join(each.toolTip() for each in hand.desk.orders.findChildren(QLabel))
    for power in known:
        assert f"{power.name}: {power.text}" in hand.prospect
        assert html.escape(power.text) in tips


def test_the_usual_answer_is_yellow_only_for_the_unit_that_it_names(hands):
    blue = [SQUAD, line("rear", "space-marine", 2, 3)]
    red = line("mob", "cultist", 3, 44)
    hand = hands(scenario(blue, red, rules="waffle", options={"warlord_traits": False}), PEOPLE)
    while hand.battle.prompt.side:
        hand.press(hand.battle.prompt.default_label)
    usual = hand.desk.bar.default
    assert usual.text() == "Activate Squad without moving" and usual.property("role") == "primary"
    hand.pick("Rear")
    assert not usual.property("role")


def test_a_late_arrival_is_placed_by_its_player_in_its_own_zone(hands):
    first = {"id": "first", "profile": "guardsman", "count": 2}
    late = first | {"id": "late", "reserve": {"turn": 1, "zone": "left-edge"}}
    hand = hands(scenario([first, late], line("mob", "ork-boy", 2, 44)))
    hand.press("Place them all")
    while hand.state.turn == 0:
        hand.press(hand.battle.prompt.default_label)
    assert "Late arrive. Place them" in hand.desk.bar.question.text()
    assert [zone.text for zone in hand.drawn(overlays.Zone)] == ["Left edge"]
    assert not hand.buttons("Place them all")
    assert max(dot.at[0] for dot in hand.drawn(overlays.Marker)) < 12


def test_an_undo_against_the_ai_asks_for_nobodys_agreement(hands, monkeypatch):
    hand, asked = hands(scenario(SQUAD, MOB)), []
    monkeypatch.setattr(desk, "ask", lambda _, __, text, yes, no: asked.append(text) or yes)
    hand.press("On to movement")
    hand.press("End movement")
    hand.click("mob.1")
    hand.press("Undo")
    assert "both sides" not in asked[0] and "fires" not in hand.log()


def test_the_game_master_is_told_what_a_click_will_do(hands):
    hand = hands(scenario(SQUAD, MOB))
    hand.desk.commands.umpire.trigger()
    assert "Drag any model" in hand.desk.bar.hint.text()
    hand.desk.umpire.deeds.actions()[1].trigger()
    assert "one wound" in hand.desk.bar.hint.text()


MISSION = {
    "objectives": [{"id": "old-mill", "at": (12, 10), "points": 4}],
    "triggers": [
        {"when": {"kind": "turn-ends", "turn": 2}, "then": [{"kind": "message", "text": "Boo"}]},
        {
            "when": {"kind": "unit-destroyed", "unit": "mob"},
            "then": [{"kind": "message", "text": "Boo"}, {"kind": "end", "winner": "Blue"}],
        },
    ],
}


def test_the_start_page_says_how_to_win_and_keeps_the_authors_surprises(hands):
    hand = hands(scenario(SQUAD, MOB, **MISSION), begin=False)
    words = " ".join(hand.words(hand.mode.start))
    assert "Hold old mill: 4 points." in words and "is destroyed: victory for Blue." in words
    assert "Boo" not in words


def test_the_attacker_in_a_siege_is_picked_from_the_sides(hands):
    hand = hands(scenario(SQUAD, MOB, rules="waffle"), begin=False)
    pick(hand.mode.start.options.fields["attacker"], "Red")
    assert hand.mode.start.scenario.options["attacker"] == "Red"


def test_pointing_at_a_score_lists_where_it_comes_from(hands):
    hand = shooting(hands, SQUAD, MOB, **MISSION)
    score = hand.desk.scoreboard.findChild(Score)
    QApplication.sendEvent(score, QHelpEvent(QEvent.Type.ToolTip, QPoint(), QPoint()))
    assert "4 victory points if it ended now<br>Old mill: 4" in score.toolTip()


def test_a_units_card_names_its_characters_and_its_passengers(qtbot):
    models = [{"count": 3}, {"profile": "librarian"}]
    riders = {"id": "riders", "profile": "space-marine", "models": models, "aboard": "taxi"}
    table = board([unit("taxi", "rhino", (10, 10)), riders], rules="waffle")
    qtbot.addWidget(card := UnitCard())
    for id, company in (("riders", "With Librarian."), ("taxi", "Carrying Riders.")):
        card.show_unit(table, id)
        assert company in [each.text() for each in card.findChildren(QLabel)]


@pytest.mark.parametrize("rules", ["second-edition", "battle-manual", "waffle"])
def test_no_card_repeats_a_rule_or_shows_an_empty_one(rules):
    catalogue = rule_set(rules).catalogue()
    for entry in (*catalogue.profiles.values(), *catalogue.weapons.values()):
        told = particulars(entry).split(", ")
        assert len(told) == len(set(told)) and "()" not in "".join(told) and "hq" not in told


def test_an_objectives_flag_has_its_name_and_its_holder():
    (flag,) = staging.flags(board(SQUAD, MOB, **MISSION))
    assert flag.text == "Old mill · Blue"


def test_a_choice_between_models_is_shown_and_made_on_the_table(hands):
    hand, chosen = hands(scenario(SQUAD, MOB)), []

    question = choose(0, "Who?", {"squad.1": "First", "squad.3": "Third", "mob": "Theirs"})
    hand.commander.ordered.disconnect()
    hand.commander.ordered.connect(chosen.append)
    hand.commander.begin(hand.battle.board, next(question))
    hand.wait()
    # The pointer may be resting on an answer, where another test left it.
    assert sum(figure.ring in (Mark.READY, Mark.TARGET) for figure in hand.drawn(Figure)) == 7
    hand.hover("First")
    (marked,) = [figure.at for figure in hand.drawn(Figure) if figure.ring is Mark.TARGET]
    assert marked == hand.state.models["squad.1"].at
    for model in ("squad.2", "squad.3", "mob.2"):
        hand.click(model)
    assert chosen == [Choose("squad.3"), Choose("mob")]


def test_the_start_page_owns_up_to_house_rules(hands):
    tougher = {"profiles": {"ork-boy": {"toughness": 5}}}
    hand = hands(scenario(SQUAD, MOB, house_rules=tougher), begin=False)
    assert "House rule for Ork Boy: toughness 4 → 5." in " ".join(hand.words(hand.mode.start))


def test_the_log_in_play_parts_one_action_from_the_next_as_a_replay_does(hands):
    hand = hands(read("five-stones").scenario)
    while hand.battle.prompt and hand.state.turn < 2:
        hand.desk.commander.pass_on()
        hand.wait()
    replay = read_replay(hand.desk.keeper.replay)
    watched = {line.text for line in narrate(replay.board, replay.timeline, 0) if line.apart}
    assert watched
    assert watched <= {line.text for line in hand.desk.sidebar.log.lines if line.apart}


def test_the_start_page_lists_what_the_options_add_and_puts_changed_house_rules_first(hands):
    novel = {f"troop-{n}": {"name": f"Troop {n}", "army": "Orks", "points": 5} for n in range(8)}
    rules = {"profiles": novel, "weapons": {"boltgun": {"strength": 7}}}
    written = scenario(
        SQUAD, MOB, rules="waffle", house_rules=rules, options={"variable_length": True}
    )
    words = " ".join((hand := hands(written, begin=False)).words(hand.mode.start))
    assert "played only on a 3+ and then a 4+" in words and "the enemy Warlord" in words
    assert words.index("House rule for Boltgun") < words.index(
        "New by house rule: Troop 0, Troop 1"
    )
