"""The Battle Manual by mouse: nominating, opening fire and the reserve move."""

from engine.events import Attacked, Moved
from engine.session import PERSON
from tests.play.hand import hands_fixture  # noqa: F401
from tests.skirmish import line, scenario


def test_targets_are_nominated_then_fired_at_and_the_rest_move_again(hands):
    blue = [line("gunners", "guardsman", 3, 10), line("runners", "guardsman", 3, 10, x=30)]
    hand = hands(
        scenario(blue, line("mob", "ork-boy", 10, 24), rules="battle-manual"), [PERSON] * 2
    )
    hand.press("On to movement")
    hand.press("End movement")
    hand.pick("Gunners")
    hand.press("Mob")
    assert "aim at Mob" in hand.log()
    assert not any(isinstance(event, Attacked) for event in hand.battle.events)
    hand.press("Open fire")
    assert any(isinstance(event, Attacked) for event in hand.battle.events)
    assert (hand.state.phase, hand.commander.unit) == ("reserve move", "runners")
    hand.double_click((31.5, 13))
    assert [event.unit for event in hand.battle.events if isinstance(event, Moved)][-1] == "runners"
