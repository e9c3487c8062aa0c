"""What the panels round the table tell a player."""

from PySide6.QtGui import QFont, QFontMetrics

from app.play.unit_list import fitted
from app.view import overlays
from engine.session import PERSON
from tests.play.hand import hands_fixture  # noqa: F401
from tests.skirmish import line, scenario

PEOPLE = (PERSON, PERSON)
SQUAD, MOB = line("squad", "space-marine", 5, 10), line("mob", "ork-boy", 5, 22)


def shooting(hands, *battle):
    hand = hands(scenario(*battle), PEOPLE)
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
    screen = {"kind": "block", "at": (36, 16), "size": (20, 1, 6)}
    hand = shooting(hands, SQUAD, [MOB, line("lurkers", "ork-boy", 2, 18, x=34)], screen)
    assert "There is no line of sight." in hand.words(hand.desk.orders)


def test_a_long_named_targets_odds_have_a_line_of_their_own(hands):
    hand = shooting(hands, SQUAD, line("the-sorcerers-guard", "ork-boy", 5, 22))
    (target,) = hand.buttons("The sorcerers guard")
    name, odds = target.text().splitlines()
    assert name.endswith("guard:") and odds.endswith(" kills")
