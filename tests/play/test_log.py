"""The log tells a battle's dice in the order of play, and leaves none out."""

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
