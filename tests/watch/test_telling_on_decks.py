"""What is told differently on decks."""

import pytest

from app.battle.commentary import narrate
from app.battle.performance import Performance
from app.battle.viewpoint import units_in_order
from app.report.prose import passages
from app.view import overlays
from engine import events as ev
from engine.rules.space_hulk.blips import enlist
from engine.timeline import Timeline
from models.hulk.plan import SQUARE
from tests.space_hulk import staging
from tests.space_hulk.staging import Hulk, marine, stealer

PLAN = "aaadddbb\n.c....bb"
SHOT = ev.Attacked("shooting", "m", None, (), 0)


def ship(**fixtures):
    return staging.board(PLAN, [marine("m", 0, 0)], [stealer("s", 7, 1)], **fixtures)


def told(board, *events):
    return narrate(board, Timeline(board.state, events))[0].text


def shot_at(square, dice, weapon="storm-bolter", **fixtures):
    """The board before it, and its events."""
    game = Hulk(PLAN, [marine("m", 0, 0, weapons=[weapon])], [stealer("s", 1, 1)], **fixtures)
    before, start = game.board.with_state(game.state), len(game.battle.events)
    game.shoot("m", square, dice=dice)
    return before, game.battle.events[start:]


@pytest.mark.parametrize("dice", [(1, 2), (1, 6)])
def test_a_shot_at_a_door_names_it_and_is_seen_to_fly(dice):
    board, events = shot_at((3, 0), dice, doors=[(3, 0), (5, 0)])
    assert told(board, *events) == "M fires on the door at 3 squares."
    effects = Performance.of(board, events).frame(0.5).effects
    assert any(isinstance(each, overlays.SightLine) for each in effects)
    timeline = Timeline(board.state, events)
    (passage,) = passages(board, timeline, narrate(board, timeline))
    assert passage.sentences[0].text.startswith("M fires on the door")


@pytest.mark.parametrize(("column", "words"), [(4, "a corridor at 4"), (6, "a room at 6")])
def test_a_blast_names_where_it_lands(column, words):
    board, events = shot_at((column, 0), (), "heavy-flamer")
    assert told(board, *events) == f"M fires on {words} squares (heavy flamer)."


def test_an_exit_leads_off_the_ship():
    assert told(ship(), ev.Left(("m.1",))) == "M leaves the ship."


@pytest.mark.parametrize(("faces", "result"), [((5, 4), "Failed"), ((1, 6), "Passed")])
def test_a_roll_to_kill_is_told_with_its_result(faces, result):
    board, roll = ship(doors=[(3, 0)]), ev.Rolled("to kill", faces, need="any 6+")
    lines = narrate(board, Timeline(board.state, [SHOT, roll]))
    assert lines[1].text == "To kill: {} {}, needing any 6+. {}.".format(*faces, result)


def test_a_brood_is_listed_by_its_numbers_after_the_scenarios_own_models():
    board = ship()
    for name in ("Stealer 10a", "Stealer 2b", "Stealer 2a"):
        board = board.with_state(enlist(board, 1, name, name, "genestealer").apply(board.state))
    names = [unit.name for unit in units_in_order(board).values()]
    assert names == ["M", "S", "Stealer 2a", "Stealer 2b", "Stealer 10a"]


def test_a_turn_on_the_spot_is_told_unless_it_is_part_of_a_move():
    board = ship()
    (x, y, z), facing = board.state.models["m.1"].at, {"m.1": board.state.models["m.1"].facing + 90}
    turn = ev.Moved("m", "walk", {"m.1": ((x, y, z),)}, facing)
    step = ev.Moved("m", "walk", {"m.1": ((x, y, z), (x + SQUARE, y, z))}, facing)
    assert told(board, turn) == "M turns on the spot."
    assert told(board, turn, step) == "M moves 1 square."
