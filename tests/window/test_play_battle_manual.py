"""The Battle Manual by mouse: nominating, the reserve move, and what its tools show."""

from unittest.mock import Mock

import pytest

from app.play.drafts import Draft
from app.play.drawings import sight_lines
from app.view import overlays
from app.window.instruments import SightMap, SightTest, Spot
from engine.events import Attacked, Marked, Moved
from engine.session import PERSON
from tests.armoury.proving_ground import HIT, Range
from tests.battle_manual.manual_bench import armed, off, staged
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


def test_a_nominated_target_is_drawn_and_listed_until_fire_is_opened(hands):
    blue = [line(id, "guardsman", 3, 10, x=x) for id, x in (("gunners", 10), ("others", 20))]
    blue.append(line("far", "guardsman", 1, 1, x=47))
    red = line("mob", "ork-boy", 10, 24, x=2)
    hand = hands(scenario(blue, red, rules="battle-manual"), [PERSON] * 2)
    hand.press("On to movement")
    hand.press("End movement")
    hand.pick("Gunners")
    hand.press("Mob")

    def aims():
        lines = hand.drawn(overlays.SightLine)
        return [(each.start[:2], each.end[:2]) for each in lines if each.colour == overlays.YELLOW]

    units = hand.desk.orders.units
    assert aims() == [((11.5, 10), (8.75, 24))]
    statuses = [units.topLevelItem(row).text(1) for row in range(3)]
    assert statuses == ["Aims at Mob", "To act", "No shot"]
    hand.press("Open fire")
    assert not aims()


WALL = {"kind": "wall", "at": (10, 24), "length": 8}
CORNER = {"kind": "block", "at": (8.5, 12), "size": (4, 2, 4)}


@pytest.mark.parametrize(
    ("terrain", "shown", "seen"), [(WALL, 0, False), (WALL, 1, True), (CORNER, 0, True)]
)
def test_the_sight_tool_agrees_with_the_shot(terrain, shown, seen):
    board = staged(armed("lasgun"), off(14), terrain).supposing(Marked("exposed", {"b.1": shown}))
    tool = SightTest(Mock())
    tool.click(board, Spot((10, 10, 0), None, "a.1"))
    words = tool.hover(board, Spot((10, 25, 0), None, "b.1"))
    assert ("exposed" in words, not board.rules.shooting_odds(board, "a", "b").reason) == (
        seen,
    ) * 2
    assert [each.dashed for each in sight_lines(board, "a", "b", ranged=True)] == [not seen]


def test_the_sight_map_is_dark_beyond_a_low_obstacle():
    stage = Mock()
    SightMap(stage).click(staged(armed(), off(30), WALL), Spot((10, 10, 0), None, "a.1"))
    (field,) = (
        each for each in stage.set_overlay.call_args[0][1] if isinstance(each, overlays.Field)
    )
    lit = {(x, y) for x, y, _ in field.points.tolist()}
    assert [spot in lit for spot in ((10, 20), (10, 30), (25, 30))] == [True, False, True]


def test_a_planned_move_is_drawn_where_a_field_will_stop_it():
    tangled = Range("tanglefoot-grenade").fire(HIT).turn(1)
    draft = Draft(tangled.board, "foe", Mock(), (14, 16, 0), tangled.move("foe.1", (14, 16)))
    assert draft.stances["foe.1"][0] == (12, 16, 0)


def test_a_squad_boards_and_its_transport_drives_and_fires(hands):
    blue = [line("taxi", "rhino", 1, 10, x=20), line("riders", "space-marine", 2, 7, x=20)]
    red = line("mob", "ork-boy", 10, 28, x=14)
    hand = hands(scenario(blue, red, rules="battle-manual"), [PERSON] * 2)
    hand.press("On to movement")
    hand.drag("riders.1", "taxi.1")
    assert hand.state.models["riders.1"].aboard == "taxi.1" and "Riders board Taxi." in hand.log()
    hand.double_click((20, 16))
    assert hand.state.models["taxi.1"].at == pytest.approx((20, 16, 0), abs=0.2)
    hand.pick("Taxi")
    hand.click("mob.5")
    assert "Taxi fires on Mob" in hand.log()


def test_orders_that_are_refused_for_one_reason_give_it_once(hands):
    blue, red = line("taxi", "rhino", 1, 10, x=20), line("mob", "ork-boy", 1, 40)
    hand = hands(scenario(blue, red, rules="battle-manual"), [PERSON] * 2)
    while (hand.state.turn, hand.state.active, hand.state.phase) != (2, 0, "movement"):
        hand.press(hand.battle.prompt.default_label)
    (reason,) = [text for text in hand.words(hand.desk.orders) if "can reach only slow" in text]
    assert reason.startswith("Combat speed, Fast speed: ")
