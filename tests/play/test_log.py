"""The log tells a battle's dice in the order of play, and leaves none out."""

from itertools import accumulate

import pytest

from app.battle.commentary import commentary
from app.battle.wording import does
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


def test_what_a_container_holds_is_not_held_by_those_who_open_it():
    deed = "opens container 2: it holds a storm bolter."
    assert does("Cultists", deed) == "Cultists open container 2: it holds a storm bolter."
    assert does("Orks", "cannot move: it has moved.") == "Orks cannot move: they have moved."


def told(board, *actions, under_way=False):
    starts = list(accumulate(map(len, actions), initial=0))[under_way:]
    lines = commentary(board, [event for action in actions for event in action], None, starts)
    return [(line.text, line.side, line.apart) for line in lines]


def nerve(purpose, *faces):
    return ev.Rolled(purpose, faces, need="8 or less")


def test_a_test_after_an_attack_names_the_unit_that_takes_it(board):
    test = [ev.Marked("tested", {"tank": 1}), nerve("Morale check", 1, 3)]
    assert told(board, [FIRES], test)[1] == (
        "Morale check (Tank): 4, needing 8 or less. Passed.",
        1,
        True,
    )


def test_the_dice_for_a_move_name_the_unit_that_is_about_to_make_it(board):
    run = ev.Moved("tank", "run", {"tank.1": ((10, 17, 0), (10, 21, 0))}, {"tank.1": 0})
    assert told(board, [FIRES], [*rolls("inches run", "", 4), run])[1] == (
        "Inches run (Tank): 4.",
        1,
        True,
    )


def test_the_roll_for_a_charge_is_not_the_overwatchers(board):
    charge = [FIRES, *rolls("charge range", "7+", 6), ev.Noted("Tank falls short.", "tank")]
    assert told(board, charge)[1] == ("Charge range (Tank): 6, needing 7+. Failed.", 1, True)


def test_dice_whose_owner_is_in_doubt_stand_apart_unnamed(board):
    turn = [nerve("stupidity test", 1, 2), ev.Noted("Tank is frenzied.", "tank")]
    assert told(board, turn)[0] == ("Stupidity test: 3, needing 8 or less. Passed.", None, True)


def test_a_failed_test_is_the_unit_s_that_suffers_for_it(board):
    charge = [ev.Noted("Guns charge.", "guns"), nerve("fear test", 6, 6)]
    assert "Fear test (Tank)" in told(board, [*charge, ev.Marked("broken", {"tank": 1})])[1][0]


def test_dice_in_the_middle_of_an_action_are_not_taken_for_its_opening(board):
    denial = [*rolls("to deny the witch", "6+", 6), ev.Noted("Smite is denied.", "guns")]
    assert told(board, denial, under_way=True)[0][1:] == (None, False)


def test_a_note_about_the_next_to_fire_is_no_part_of_the_last_attack(board):
    shelling = ev.Attacked("shooting", "guns", None, (), 0, at=(30, 30, 0))
    notes = [ev.Noted("The gun jams.", "guns"), ev.Noted("Tank: 1 out of range.", "tank")]
    assert [apart for *_, apart in told(board, [shelling, *notes])] == [False, False, True]
