import numpy as np
import pytest

from editor import commands, fragments, inspecting
from editor.items import Item
from editor.pieces import ends
from editor.reshaping import feature_point
from editor.tools.drawing import Draw
from editor.tools.fitting import Fit
from editor.tools.placing import Place, Stamp, objective_tool
from editor.tools.selecting import Select
from engine.problems import Invalid
from models.terrain import KINDS
from scenarios.prefabs import prefabs, save_prefab
from scenarios.writing import dumped
from tests.editor.rig import Rig, scenario, squad

BLOCK = {"kind": "block", "at": (10, 12), "size": (6, 6, 3)}
CRATE = {"kind": "block", "id": "crate", "at": (11, 13, 3), "size": (2, 2, 1)}


def pattern(kind, **keys):
    return KINDS[kind](at=(0, 0), **keys)


def type_in(rig, **keys):
    subject = inspecting.subject(rig.document.board, rig.scenario, rig.document.selection)
    inspecting.edit(rig.shop, subject, subject.spec.but(**keys))


def test_a_click_places_what_the_ghost_showed_and_ctrl_switches_snapping():
    rig = Rig(scenario())
    tool = rig.use(Place, pattern("crater"))
    tool.turn(45)
    tool.move(rig.ray((10.2, 7.9)))
    (ghost,) = tool.preview.ghosts
    assert not rig.pieces
    rig.click((10.2, 7.9))
    rig.click((20.2, 7.9), ctrl=True)
    first, second = rig.pieces.values()
    assert first == ghost.but(id="crater-1")
    assert (first.at, first.facing, second.at) == ((10, 8), 45, (20.2, 7.9))
    assert first.seed != second.seed


def test_a_drag_draws_a_footprint_within_the_bounds_of_its_kind():
    rig = Rig(scenario())
    rig.use(Place, pattern("ruin", floors=3))
    rig.drag((20, 15), (12, 9))
    rig.drag((26, 4), (27, 10))
    assert [(p.at, p.size, p.floors) for p in rig.scenario.terrain] == [
        ((16, 12), (8, 6), 3),
        ((27.5, 7), (3, 6), 3),
    ]


@pytest.mark.parametrize(
    ("kind", "stack", "heights"),
    [("barrels", True, (3,)), ("barrels", False, ()), ("wood", True, ())],
)
def test_a_piece_stacks_on_a_top_that_is_big_enough(kind, stack, heights):
    rig = Rig(scenario(BLOCK | {"size": (4, 4, 3)}))
    rig.shop.stack = stack
    rig.use(Place, pattern(kind))
    rig.click((10, 12, 3))
    assert rig.scenario.terrain[1].at[2:] == heights


def test_a_drag_is_one_undo_entry_and_carries_what_is_stacked():
    rig = Rig(start := scenario(BLOCK, CRATE, units=[squad(count=1, at=(8.5, 13, 3))]))
    rig.drag((9, 10, 3), (12, 10, 3), (15, 11, 3), (19, 12, 3))
    assert [piece.at for piece in rig.scenario.terrain] == [(20, 14), (21, 15, 3)]
    assert rig.places("squad").tolist() == [[18.5, 15, 3]]
    rig.document.undo()
    assert rig.scenario is start


def test_a_piece_is_dragged_off_a_top_and_back_onto_it():
    rig = Rig(scenario(BLOCK, CRATE))
    rig.drag((11, 13, 4), (24, 12, 1))
    assert rig.pieces["crate"].at == (24, 12)
    rig.drag((*rig.pieces["crate"].at, 1), (9, 11, 4))
    assert rig.pieces["crate"].at == (9, 11, 3)


def test_what_is_stacked_rises_with_its_carrier_and_falls_when_that_goes():
    rig = Rig(scenario(BLOCK, CRATE, {**CRATE, "id": "top", "at": (11, 13, 4)}), pitch=35)
    rig.click((8, 10, 3))
    x, y, z = rig.handle("height")
    rig.drag((x, y, z), (x, y, z + 2))
    assert rig.pieces["block-1"].size == (6, 6, 5)
    assert [rig.pieces[id].at[2:] for id in ("crate", "top")] == [(5,), (6,)]
    commands.delete(rig.shop)
    assert [rig.pieces[id].at[2:] for id in ("crate", "top")] == [(), (1,)]


def test_a_corner_handle_resizes_a_turned_piece_about_the_opposite_corner():
    rig = Rig(scenario(BLOCK | {"size": (6, 4, 3), "facing": 90}))
    rig.click((10, 12, 3))
    rig.drag(rig.handle("size", near=(12, 9)), (15, 8))
    assert (rig.pieces["block-1"].at, rig.pieces["block-1"].size) == ((11.5, 11.5), (7, 7, 3))


def test_the_round_handle_turns_clockwise_in_snapped_steps():
    rig = Rig(scenario(BLOCK, CRATE))
    rig.click((8, 10, 3))
    assert rig.handle("turn") == (10, 7, 0)
    rig.drag((10, 7), (4, 12.3))
    assert (rig.pieces["block-1"].facing, rig.pieces["crate"].at) == (90, (11, 11, 3))


def test_giving_up_a_drag_changes_nothing():
    rig = Rig(start := scenario(BLOCK))
    rig.tool.press(rig.ray((10, 12, 3)))
    rig.tool.move(rig.ray((20, 12)))
    assert rig.tool.preview.moving == (("piece", "block-1"),)
    assert rig.tool.cancel()
    rig.tool.release(rig.ray((20, 12)))
    assert rig.scenario is start


def draw(rig, kind, *points):
    tool = rig.use(Draw, pattern(kind))
    for point in points:
        rig.click(point)
    tool.cancel()


def test_a_drawn_line_is_one_group_of_runs_with_no_sight_slit():
    rig = Rig(scenario())
    draw(rig, "wall", (4, 10), (12, 13), (20, 10.5), (28, 12))
    assert {piece.group for piece in rig.scenario.terrain} == {"wall-line-1"}
    x = np.concatenate([np.linspace(joint - 0.3, joint + 0.3, 601) for joint in (12, 20)])
    starts = np.c_[x, np.full(len(x), 2), np.full(len(x), 0.5)]
    assert rig.document.table.blocked(starts, starts + np.array([0, 20, 0])).all()
    rig.document.undo()
    assert not rig.pieces


def test_a_trench_is_mitred_when_it_is_drawn_extended_bent_and_cut():
    def bends():
        return [(piece.left_bend, piece.right_bend) for piece in rig.scenario.terrain]

    rig = Rig(scenario())
    draw(rig, "trench", (4, 6), (12, 6), (18, 12))
    assert bends() == [(None, 45), (45, None)]
    draw(rig, "trench", (18.1, 12.1), (26, 12))
    assert bends() == [(None, 45), (45, -45), (-45, None)]
    rig.use(Select)
    rig.click((8, 6))
    rig.drag(rig.handle("point", near=(12, 6)), (18, 6))
    assert bends() == [(None, 90), (90, -90), (-90, None)]
    assert ends(rig.pieces["trench-1"]).tolist() == [[4, 6], [18, 6]]
    rig.double_click((8, 6))
    commands.delete(rig.shop)
    assert bends() == [(None, -90), (-90, None)]


def test_a_line_begun_on_a_roof_does_not_run_off_into_the_air():
    rig = Rig(scenario(BLOCK))
    draw(rig, "sandbags", (8, 10, 3), (12, 10, 3), (25, 10, 3))
    assert [(piece.at, piece.length) for piece in rig.scenario.terrain[1:]] == [((10, 10, 3), 4)]


def test_a_line_closes_on_its_first_point_and_steps_back():
    rig = Rig(scenario())
    tool = rig.use(Draw, pattern("fence"))
    for point in [(4, 4), (12, 4), (30, 20)]:
        rig.click(point)
    assert tool.step_back()
    for point in [(12, 12), (4, 4)]:
        rig.click(point)
    assert [piece.length for piece in rig.scenario.terrain] == [8, 8, 11.314]


def test_a_door_is_added_where_a_wall_is_clicked_and_lets_sight_through():
    house = {"kind": "building", "at": (18, 12), "floors": 1, "features": []}
    rig = Rig(scenario(house), pitch=30)
    outside, inside = np.array([[20, 6, 1]]), np.array([[20, 11, 1]])
    assert rig.document.table.blocked(outside, inside)
    rig.use(Fit, "door")
    rig.click((20, 9, 1))
    (door,) = rig.pieces["building-1"].features
    assert (door.kind, door.wall, door.floor, door.offset) == ("door", "back", 0, 2)
    assert not rig.document.table.blocked(outside, inside)
    rig.click(feature_point(rig.pieces["building-1"], door, rig.document.table.ground))
    assert rig.pieces["building-1"].features == ()


def test_a_new_storey_of_a_fitted_building_gets_a_way_up():
    rig = Rig(scenario({"kind": "ruin", "at": (18, 12), "damage": 0}), pitch=30)
    rig.use(Fit, "ladder")
    rig.click((20, 9, 2.7), shift=True)
    assert rig.pieces["ruin-1"].features[-1].reverse
    type_in(rig, floors=3)
    assert [each.floor for each in rig.pieces["ruin-1"].features if each.climbs] == [0, 0, 1]


def three_blocks(**first):
    small = {"kind": "block", "size": (2, 2, 1)}
    spots = [{"at": (5, 5)} | first, {"at": (10, 9), "size": (4, 4, 1)}, {"at": (25, 15)}]
    return Rig(scenario(*(small | spot for spot in spots), units=[squad(at=(18, 4))]))


def test_click_shift_click_and_box_select():
    rig = three_blocks()
    rig.click((5, 5, 1))
    rig.click((25, 15, 1), shift=True)
    assert rig.selected == ["block-1", "block-3"]
    rig.click((5, 5, 1), shift=True)
    assert rig.selected == ["block-3"]
    rig.drag((2, 13), (17.5, 1))
    assert rig.selected == ["block-1", "block-2", "squad"]
    rig.click((33, 12))
    assert rig.selected == []


@pytest.mark.parametrize("key", ["locked", "hidden"])
def test_the_pointer_passes_over_a_locked_or_hidden_piece(key):
    rig = three_blocks(**{key: True})
    rig.click((5, 5, 1))
    assert rig.selected == []
    rig.drag((2, 13), (13, 1))
    assert rig.selected == ["block-2"]
    commands.release_all(rig.shop, key)
    rig.click((5, 5, 1))
    assert rig.selected == ["block-1"]


def test_a_locked_piece_is_neither_moved_nor_deleted():
    rig = three_blocks(locked=True)
    rig.document.select([Item("piece", "block-1")])
    for command in (commands.delete, lambda shop: commands.nudge(shop, (1, 0))):
        with pytest.raises(Invalid, match="locked"):
            command(rig.shop)


@pytest.mark.parametrize(
    ("axis", "edge", "expected"),
    [
        (0, "low", [5, 6, 5]),
        (1, "high", [15, 14, 15]),
        (1, "middle", [10] * 3),
        (0, "evenly", [5, 15, 25]),
    ],
)
def test_aligning(axis, edge, expected):
    rig = three_blocks()
    rig.document.select(Item("piece", id) for id in rig.pieces)
    commands.align(rig.shop, axis, edge)
    assert [piece.at[axis] for piece in rig.scenario.terrain] == expected


def test_a_group_is_selected_whole_and_its_duplicate_is_another_group():
    rig = three_blocks()
    rig.drag((2, 13), (13, 1))
    commands.group(rig.shop)
    commands.duplicate(rig.shop)
    assert [p.group for p in rig.scenario.terrain] == ["group-1"] * 2 + [None] + ["group-2"] * 2
    assert rig.pieces["block-4"].at == (13.5, 5)
    rig.click((5, 5, 1))
    assert rig.selected == ["block-1", "block-2"]
    type_in(rig, seed=7)
    assert [piece.seed for piece in rig.scenario.terrain] == [7, 7, 0, 0, 0]


def test_a_copy_is_pasted_into_another_scenario_on_other_ground():
    source = Rig(
        scenario(
            BLOCK, CRATE, units=[squad(at=(10, 5))], objectives=[{"id": "o", "at": (9, 11, 3)}]
        )
    )
    source.tool.select_all()
    text = dumped(commands.copy(source.shop)).decode()
    hill = {"size": (36, 24), "ground": {"hills": [{"at": (20, 14), "height": 2}]}}
    rig = Rig(scenario(table=hill, units=[squad(at=(4, 20))]))
    rig.use(Stamp, fragments.from_text(text), once=True)
    rig.click((20, 12))
    top = rig.pieces["block-1"].origin(rig.document.table.ground)[2] + 3
    assert top > 4.5
    assert (
        rig.pieces["crate"].at[2]
        == rig.scenario.objectives[0].at[2]
        == pytest.approx(top, abs=0.002)
    )
    assert [unit.id for _, unit in rig.scenario.units()] == ["squad", "squad-2"]
    assert not rig.document.problems
    with pytest.raises(Invalid, match="clipboard"):
        fragments.from_text("a shopping list")


def test_a_prefab_is_saved_listed_and_stamped(tmp_path):
    rig = Rig(scenario(BLOCK, CRATE))
    rig.tool.select_all()
    save_prefab(tmp_path, "../Supply: dump", commands.copy(rig.shop))
    (tmp_path / "broken.yaml").write_text("terrain: [{kind: wal}]")
    (prefab,), (fault,) = prefabs(tmp_path)
    assert (prefab.path.name, prefab.fragment.name) == ("supply-dump.yaml", "../Supply: dump")
    assert "did you mean 'wall'" in str(fault)
    rig.use(Stamp, prefab.fragment, once=False).turn(180)
    rig.click((25, 12))
    assert [piece.at for piece in rig.scenario.terrain[2:]] == [(25, 12), (24, 11, 3)]


def test_an_objective_is_planted_on_a_floor_dragged_down_and_widened():
    rig = Rig(scenario(BLOCK))
    rig.tool = objective_tool(rig.shop)
    rig.click((10, 12, 3))
    assert rig.scenario.objectives[0].at == (10, 12, 3)
    rig.use(Select)
    rig.drag((10, 12, 3), (22, 12))
    rig.drag(rig.handle("size"), (27, 12))
    assert (rig.scenario.objectives[0].at, rig.scenario.objectives[0].radius) == ((22, 12), 5)


def test_a_standard_zone_becomes_the_sides_own_when_it_is_resized():
    rig = Rig(scenario())
    rig.click((12, 6))
    assert rig.selected == ["Blue"]
    rig.drag(rig.handle("size", near=(30, 6)), (20, 8))
    assert (rig.scenario.sides[0].zone.at, rig.scenario.sides[0].zone.size) == ((13, 4), (14, 8))
    commands.delete(rig.shop)
    assert rig.scenario.sides[0].zone is None


def test_the_mission_follows_a_renamed_piece_and_a_taken_name_is_refused():
    target = {"id": "o", "kind": "destroy", "piece": "block-1", "at": (10, 12)}
    rig = Rig(scenario(BLOCK, CRATE, objectives=[target]))
    rig.document.select([Item("piece", "block-1")])
    with pytest.raises(Invalid, match="already called 'crate'"):
        type_in(rig, id="crate")
    type_in(rig, id="depot")
    assert (rig.selected, rig.scenario.objectives[0].piece) == (["depot"], "depot")
