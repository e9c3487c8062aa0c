import numpy as np
import pytest

import scenarios.shipped
from editor import commands
from editor.document import Change, Document
from editor.items import Item, item_at
from editor.picking import Picker
from engine.muster import try_muster
from tests.editor.rig import Rig, scenario, squad

WALLS = [{"kind": "wall", "at": (8 * n + 6, 12)} for n in range(3)]


def test_undo_and_redo_walk_the_history_and_a_new_edit_drops_what_was_undone():
    document = Document(start := scenario())
    document.apply(start.but(turns=5), "Five")
    document.apply(start.but(turns=6), "Six")
    document.undo()
    assert (document.scenario.turns, document.undo_label, document.redo_label) == (5, "Five", "Six")
    document.apply(start.but(turns=7), "Seven")
    assert document.redo_label is None
    for _ in range(3):
        document.undo()
    assert document.scenario is start
    assert document.undo_label is None


def test_edits_with_one_merge_key_share_an_entry_which_goes_if_they_cancel_out():
    document = Document(start := scenario())
    for turns in (5, 6, 7):
        document.apply(start.but(turns=turns), "Turns", "turns")
    document.undo()
    assert document.scenario is start
    document.apply(start.but(turns=5), "Turns", "turns")
    document.apply(start.but(turns=4), "Turns", "turns")
    assert document.undo_label is None


def test_listeners_hear_what_changed_and_nothing_of_an_edit_that_changes_nothing():
    document, heard = Document(start := scenario(*WALLS)), []
    document.listen(heard.append)
    document.apply(start.but(), "Nothing")
    document.select([Item("piece", "wall-3"), Item("piece", "no-such")])
    document.apply(start.but(terrain=WALLS[:2]), "Delete")
    assert heard == [Change.SELECTION, Change.SCENARIO | Change.SELECTION]
    assert document.selection == ()
    document.undo()
    assert document.selection == (Item("piece", "wall-3"),)


def test_a_path_leads_to_the_innermost_thing():
    made = scenario(*WALLS, units=[{"id": "a", "profile": "scout", "models": [{"count": 2}, {}]}])
    assert item_at(made, ("terrain", 1, "at")) == ("piece", "wall-2")
    assert item_at(made, ("sides", 0, "units", 0, "at")) == ("unit", "a")
    assert item_at(made, ("sides", 0, "units", 0, "models", 1, "at")) == ("model", "a.3")
    assert item_at(made, ("turns",)) is None


@pytest.mark.parametrize(
    "broken",
    [
        {"enemies": [{"id": "odd", "profile": "no-such-troop", "at": (5, 20)}]},
        {"house_rules": {"profiles": {"guardsman": {"wounds": "many"}}}},
        {"options": {"no-such-option": "true"}},
    ],
)
def test_there_is_a_board_even_when_the_rule_set_refuses_part_of_the_scenario(broken):
    document = Document(scenario(units=[squad(at=(10, 5))], **broken))
    assert len(document.board.members("squad")) == 5
    assert len(document.problems) == 1


@pytest.mark.parametrize("name", scenarios.shipped.paths())
def test_mustering_on_nearby_pieces_alone_stands_everyone_where_the_battle_will(name):
    document = Document(scenarios.load(name))
    board, problems = try_muster(document.scenario, document.table)
    assert (document.board.state, document.problems) == (board.state, problems)


def test_deleting_a_piece_leaves_the_others_their_ids_and_their_shapes():
    rig = Rig(scenario(*WALLS))
    shapes = rig.document.table.shapes
    rig.document.select([Item("piece", "wall-2")])
    commands.delete(rig.shop)
    assert [(id, piece.id) for id, piece in rig.pieces.items()] == [
        ("wall-1", None),
        ("wall-3", "wall-3"),
    ]
    assert rig.document.table.shapes["wall-3"] is shapes["wall-3"]


def test_the_picker_agrees_with_the_tables_own_rays():
    hill = {"size": (36, 24), "ground": {"hills": [{"at": (12, 12), "height": 4}]}}
    rig = Rig(scenario({"kind": "ruin", "at": (22, 12)}, *WALLS, table=hill), pitch=35)
    table, compared = rig.document.table, set()
    for spot in np.random.default_rng(1).uniform((4, 8), (28, 17), (80, 2)):
        ray = rig.ray(spot)
        ours = Picker(table).picks(ray.origin, ray.direction)[0]
        theirs = table.picks(tuple(ray.origin), tuple(ray.direction))[0]
        assert (ours.piece, ours.point) == (theirs.piece, pytest.approx(theirs.point, abs=0.02))
        compared.add(ours.piece)
    assert {None, "ruin-1"} < compared
