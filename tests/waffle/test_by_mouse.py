"""Activations and reactions in the play window."""

from engine.session import PERSON
from tests.play.hand import hands_fixture  # noqa: F401
from tests.skirmish import scenario, unit
from tests.waffle.staging import keys, row


def skirmish(hands, players=(PERSON, PERSON)):
    blue = [unit("near", "space-marine", *row(5, 12)), unit("far", "space-marine", *row(5, 4))]
    red = [unit("mob", "ork-boy", *row(10, 24, x=17, pitch=1.2))]
    return hands(scenario(**keys(blue, red)), players)


def question(hand):
    return hand.desk.bar.question.text()


def test_a_whole_activation_with_both_reactions_is_played_by_mouse(hands):
    hand = skirmish(hands)
    assert "Activate a unit" in question(hand) and hand.commander.unit == "near"
    hand.click((23, 17))
    hand.press("Confirm")
    assert "Near are active" in question(hand)
    hand.press("Shoot, keeping")
    hand.click("mob.5")
    assert question(hand) == "Red: Mob is hit by Near, and may react."
    hand.press("Return fire")
    assert "Mob returns fire" in hand.log() and hand.state.phase == "assault"
    hand.click("mob.1")
    assert question(hand) == "Red: Mob is charged by Near, and may react."
    assert hand.buttons("Overwatch") and hand.buttons("Fall back")
    hand.press("No reaction")
    assert "charge range" in hand.log().lower()


def test_any_waiting_unit_can_be_picked_and_the_enemy_goes_next(hands):
    hand = skirmish(hands)
    hand.pick("Far")
    hand.press("Stand")
    hand.press("Hold fire")
    assert question(hand).startswith("Red: Activate")
    assert hand.state.mark("activated", "far") and not hand.state.mark("activated", "near")
