"""The log tells a battle's dice in the order of play, and leaves none out."""

from itertools import accumulate

import pytest

from app.battle.commentary import commentary
from engine import events as ev
from tests import skirmish

FIRES = ev.Attacked("shooting", "guns", "tank", (("guns.1", "tank.1"),), 0.5)
SIDE = "to penetrate side armour 10"


@pytest.fixture(scope="module")
def board():
    return skirmish.board(
        skirmish.line("guns", "space-marine", 2, y=5), skirmish.line("tank", "ork-boy", 1, y=17)
    )


def rolls(purpose, need, *faces):
    return [ev.Rolled(purpose, (face,), need=need) for face in faces]


def test_armour_is_penetrated_after_the_hits_and_before_the_saves(board):
    volley = [
        *rolls("to hit", "4+", 5, 1, 6),
        *rolls(SIDE, "3+", 6),
        *rolls("cover save", "5+", 5),
        *rolls(SIDE, "3+", 2),
        *rolls(f"{SIDE}, re-rolled", "3+", 1),
    ]
    assert [line.text for line in commentary(board, [FIRES, *volley])[1:]] == [
        "2 of 3 hit on 4+, 1 of 2 glance or penetrate side armour 10 on 3+, "
        "0 of 1 glance or penetrate side armour 10 on a re-roll on 3+, "
        "1 of 1 stopped by cover on 5+."
    ]


def test_what_came_of_an_early_shot_is_told_after_the_hits(board):
    struck = ev.Noted("Tank: the hull is penetrated.", "tank")
    volley = [FIRES, *rolls("to hit", "4+", 5), struck, *rolls("to hit", "4+", 1)]
    assert [(line.moment, line.text) for line in commentary(board, volley)[1:]] == [
        (4, "1 of 2 hit on 4+."),
        (4, struck.text),
    ]


def test_dice_that_lead_to_no_other_line_have_their_own(board):
    slowed = ev.Rolled("difficult terrain, highest die", (2, 4))
    (line,) = commentary(board, [slowed])
    assert line.text == "Difficult terrain, highest die: 2 and 4."
    assert line.dice[0].rolls == (slowed,)


def test_a_run_of_dice_for_one_purpose_is_one_line(board):
    dice = [*rolls("to kill the driver", "4+", 2), *rolls("to kill a passenger", "4+", 5, 1, 5, 4)]
    assert [line.text for line in commentary(board, [FIRES, *dice])[1:]] == [
        "To kill the driver: 2, needing 4+. Failed.",
        "To kill a passenger: 3 of 4 on 4+.",
    ]


def told(board, *actions, under_way=False):
    starts = list(accumulate(map(len, actions), initial=0))[under_way:]
    lines = commentary(board, [event for action in actions for event in action], None, starts)
    return [(line.text, line.side, line.apart) for line in lines]


def test_a_test_of_nerve_names_its_unit_and_follows_the_losses_that_caused_it(board):
    test = ev.Rolled("Morale check", (1, 3), need="8 or less", unit="guns")
    fight = [FIRES, ev.Wounded("guns.2", 0, "shooting"), test, *rolls("to wound", "4+", 1)]
    assert told(board, fight)[1:] == [
        ("Guns lose 1 model; 1 left.", 0, False),
        ("Morale check (Guns): 4, needing 8 or less. Passed.", 0, True),
        ("0 of 1 wound on 4+.", None, False),
    ]


def test_the_dice_of_an_explosion_are_not_added_to_those_of_the_shot_that_caused_it(board):
    blast = ev.Noted("The explosion catches 1 model.", afresh=True)
    volley = [FIRES, *rolls("to wound", "4+", 5), blast, *rolls("to wound", "4+", 1)]
    assert [text for text, *_ in told(board, volley)[1:]] == [
        "1 of 1 wound on 4+.",
        "The explosion catches 1 model.",
        "0 of 1 wound on 4+.",
    ]


def test_the_dice_for_a_move_name_the_unit_that_is_about_to_make_it(board):
    run = ev.Rolled("inches run", (4,), unit="tank")
    assert told(board, [FIRES], [run])[1] == ("Inches run (Tank): 4.", 1, True)


def test_dice_that_concern_no_unit_stand_apart_unnamed(board):
    turn = rolls("for nightfall", "4+", 4)
    assert told(board, turn) == [("For nightfall: 4, needing 4+. Passed.", None, True)]


def test_a_firer_s_own_saves_are_not_counted_with_his_target_s(board):
    saves = [ev.Rolled("to save", (6,), need="5+", unit=unit) for unit in ("tank", "guns")]
    volley = [FIRES, *rolls("to hit", "4+", 5, 1)]
    assert told(board, [*volley, saves[0]])[1][0] == "1 of 2 hit on 4+, 1 of 1 saved on 5+."
    assert told(board, [*volley, *saves])[1][0] == (
        "1 of 2 hit on 4+. On Tank: 1 of 1 saved on 5+. On Guns: 1 of 1 saved on 5+."
    )


def test_what_happens_again_and_again_is_told_once(board):
    weak = ev.Noted("Tank: the hit is too weak.", "tank")
    assert [text for text, *_ in told(board, [FIRES, weak, weak, weak])[1:]] == [
        "Tank: the hit is too weak (×3)."
    ]


def test_a_range_is_told_as_it_is_measured_between_bases(board):
    """Their centres are 12 inches apart, and each base is an inch across."""
    assert told(board, [FIRES])[0][0] == 'Guns fire on Tank at 11".'


def test_dice_in_the_middle_of_an_action_are_not_taken_for_its_opening(board):
    denial = [*rolls("to deny the witch", "6+", 6), ev.Noted("Smite is denied.", "guns")]
    assert told(board, denial, under_way=True)[0][1:] == (None, False)


def test_a_note_about_the_next_to_fire_is_no_part_of_the_last_attack(board):
    shelling = ev.Attacked("shooting", "guns", None, (), 0, at=(30, 30, 0))
    notes = [ev.Noted("The gun jams.", "guns"), ev.Noted("Tank: 1 out of range.", "tank")]
    assert [apart for *_, apart in told(board, [shelling, *notes])] == [False, False, True]
