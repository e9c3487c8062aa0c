"""Editing and generating a ship's decks."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.view import overlays
from editor.decks import berths, goals, plans
from editor.decks.brushes import BRUSHES, Stroke
from editor.items import Item
from editor.missions import with_side
from engine.mission.terms import End, PieceDestroyed, Trigger
from engine.muster import check_names, muster
from engine.problems import Invalid
from engine.setup import UnitSetup
from scenarios.checks import check
from scenarios.generator import Recipe, generate
from scenarios.generator.hulk import blank
from scenarios.reading import parse
from scenarios.writing import dumped
from tests.editor.desk import Desk

BLANK = blank()
EVERY_BRUSH = [brush for group in BRUSHES.values() for brush in group]
CELLS = st.tuples(st.integers(-2, 12), st.integers(-2, 4))


@pytest.fixture
def desk(qtbot):
    made = Desk(BLANK)
    made.mode.canvas.viewport.setUpdatesEnabled(False)
    yield made
    made.close()


def drag(desk, *cells):
    canvas = desk.mode.canvas
    desk.drag(*(canvas.ship.point((*cell, canvas.deck)) for cell in cells))


def test_a_ship_is_painted_fitted_and_manned_by_mouse(desk, tmp_path):
    for brush, *cells in [
        ("Corridor", (7, 2), (7, 4)),
        ("Room", (6, 5), (8, 6)),
        ("Door", (7, 4)),
        ("Entry", (7, 6)),
        ("Erase", (8, 5)),
        ("Ladder", (6, 6)),
        ("Select", (4, 1), (7, 1)),
    ]:
        desk.push(brush)
        drag(desk, *cells)
    desk.keys("R")
    low, high = desk.scenario.decks
    assert low.plan.split()[3:] == [".......d....", ".......d....", "......ee....", "......eee..."]
    assert (low.doors[-1], low.entries[-1].at, list(high.letters())) == ((7, 4), (7, 6), [(6, 6)])
    point = desk.scenario.sides[0].units[0]
    assert (point.at, point.facing) == ((7, 1), 180)
    assert not check(desk.scenario)
    assert b"plan: |\n      ......bbb...\n" in (text := dumped(desk.scenario))
    assert parse(text, tmp_path).scenario.decks == desk.scenario.decks
    desk.keys(*["Ctrl+Z"] * 8)
    assert desk.scenario == BLANK


def test_a_model_cannot_be_dropped_on_a_door_and_a_unit_is_placed_by_a_click(desk):
    drag(desk, (4, 1), (5, 1))
    assert desk.scenario == BLANK and "door" in desk.mode.statusBar().currentMessage()
    desk.push("Place")
    drag(desk, (8, 2), (8, 0))
    point = desk.scenario.sides[0].units[0]
    assert (point.at, point.facing) == ((8, 2), 0)


def test_painting_beyond_the_corner_moves_everything_and_keeps_the_picture_still(desk):
    rule = Trigger(when=PieceDestroyed(piece="door-5-1"), then=(End(),))
    desk.mode.document.apply(BLANK.but(triggers=(rule,)), "")
    canvas = desk.mode.canvas
    before = canvas.stage.camera.project(canvas.ship.point((5, 1, 0)))
    desk.push("Corridor")
    drag(desk, (0, 1), (-2, -1))
    assert desk.scenario.decks[0].doors == ((7, 2),)
    assert desk.scenario.triggers[0].when.piece == "door-7-2"
    assert desk.scenario.sides[0].units[0].at == (6, 2)
    assert canvas.stage.camera.project(canvas.ship.point((7, 2, 0))) == pytest.approx(before)


def test_objectives_and_zones_are_written_in_squares_and_move_with_the_plan(desk):
    desk.push("Objective")
    drag(desk, (5, 1))
    desk.push("Zone")
    drag(desk, (6, 0), (8, 1))
    panel = desk.tab(desk.mode.right, "Mission")
    desk.push("Objectives", panel)
    desk.push("Add", panel)
    drag(desk, (8, 2))
    moved = plans.with_floor(desk.scenario, 0, [(-1, 1)])
    door, other = moved.objectives
    assert (door.kind, door.piece, door.at, other.at) == ("destroy", "door-6-1", (6, 1), (9, 2))
    assert (moved.zones[0].at, moved.zones[0].size) == ((8, 0.5), (3, 2))
    assert not check(moved)
    assert goals.with_objective(moved, (6, 1, 0)).objectives == (other,)


def test_one_of_a_squad_is_moved_or_deleted_and_the_rest_keep_their_squares():
    squad = UnitSetup(id="squad", profile="terminator", count=3)
    board = muster(berths.placed(muster(BLANK), BLANK, 0, squad, (7, 1, 0), 90))
    board = muster(berths.moved(board, board.scenario, "squad.2", (11, 1, 0)))
    first, second, third = board.scenario.sides[0].units[-1].models
    assert (first.at, second.at) == ((7, 1), (11, 1))
    assert berths.without(board, board.scenario, Item("model", "squad.1")).sides[0].units[
        -1
    ].models == (
        second,
        third,
    )


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from(EVERY_BRUSH), CELLS, CELLS, st.booleans()), max_size=12))
def test_any_strokes_leave_a_scenario_that_can_be_saved_and_opened(strokes):
    scenario = BLANK
    for brush, start, end, upstairs in strokes:
        deck = (len(scenario.decks) - 1) * upstairs
        with suppress(Invalid):
            scenario = brush.apply(scenario, Stroke((*start, deck), (*end, deck), "Terminators"))
    check_names(scenario)
    assert parse(dumped(scenario), Path()).scenario.decks == scenario.decks


def test_erasing_takes_away_what_stood_there_and_the_checks_find_the_gap():
    cut = plans.without_floor(BLANK, 0, [(4, 1), (5, 1)])
    assert not cut.decks[0].doors and cut.sides[0].units[0].at is None
    assert [each.message for each in check(cut)] == [
        "section 'a' at [0, 1] is cut off from the rest of the ship"
    ]


def test_a_crate_on_an_entry_is_noticed():
    (found,) = check(plans.with_fixture(BLANK, "crates", (7, 0, 0)))
    assert found.message == "Entry 1 is blocked by its crate"


def test_a_renamed_side_keeps_its_exit_and_its_start():
    deck = with_side(BLANK, 0, BLANK.sides[0].but(name="Wolves")).decks[0]
    assert deck.exits[0].side == deck.starts[0].side == "Wolves"


@pytest.mark.parametrize(("size", "points"), [((24, 24), None), ((72, 48), 900), ((96, 60), None)])
def test_generated_hulks_are_sound_and_repeatable(size, points):
    recipes = [Recipe(seed=n, rules="space-hulk", size=size, points=points) for n in (1, 1, 2)]
    first, again, other = map(generate, recipes)
    assert first == again and first.decks != other.decks
    assert not check(first) and not check(other)


@pytest.mark.parametrize(
    ("brush", "cell", "reason"),
    [
        ("Corridor", (7, 1), "already"),
        ("Section", (2, 3), "no floor"),
        ("Erase", (2, 3), "no floor"),
    ],
)
def test_a_stroke_that_can_do_nothing_says_why(brush, cell, reason):
    (chosen,) = (each for each in EVERY_BRUSH if each.name == brush)
    with pytest.raises(Invalid, match=reason):
        chosen.apply(BLANK, Stroke((*cell, 0), (*cell, 0)))


def test_turning_or_deleting_with_no_model_selected_says_so(desk):
    for key in ("R", "Del"):
        desk.mode.statusBar().clearMessage()
        desk.keys(key)
        assert "Select a model" in desk.mode.statusBar().currentMessage()
    desk.push("Corridor")
    assert not desk.mode.statusBar().currentMessage()


def test_a_start_area_is_named_on_its_own_floor(desk, monkeypatch):
    canvas, drawn = desk.mode.canvas, []
    desk.mode.document.apply(plans.with_start(BLANK, (7, 1, 0), BLANK.sides[0].name), "")
    monkeypatch.setattr(canvas.stage, "set_overlay", lambda _, each: drawn.extend(each))
    canvas.show_areas()
    labels = [each.at for each in drawn if isinstance(each, overlays.Label)]
    assert labels and set(labels) <= set(map(canvas.ship.point, canvas.ship.floor))


def test_a_click_on_the_room_round_the_table_lays_no_floor_and_a_drag_does(desk):
    desk.push("Corridor")
    drag(desk, (3, 8))
    assert desk.scenario == BLANK
    drag(desk, (3, 8), (3, 2))
    assert (3, 8) in desk.scenario.decks[0].letters()


def test_a_new_entry_is_for_any_side_until_one_is_chosen(desk):
    desk.push("Entry")
    drag(desk, (8, 2), (8, 2))
    assert [gate.side for gate in desk.scenario.decks[0].entries if gate.at == (8, 2)] == [None]
