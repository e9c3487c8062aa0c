import numpy as np
import pytest

import scenarios
from editor import commands, surroundings
from editor.items import Item
from editor.rewriting import replaced
from editor.sculpting import Brush, Stroke, with_ground
from editor.tools.placing import Muster
from engine.muster import muster
from engine.problems import Invalid
from engine.setup import UnitSetup
from engine.table.layout import lay_out
from models.heightfield import Going
from tests.editor.rig import Rig, scenario, squad
from tests.editor.test_pieces import BLOCK, type_in

HOUSE = {"kind": "building", "at": (18, 12), "size": (9, 9), "floors": 2}


def is_coherent(rig, unit):
    board = muster(rig.scenario)
    return len(board.crowd.of(board.members(unit)).groups(2)) == 1


@pytest.mark.parametrize(("cut", "floor"), [(np.inf, 6), (5, 3), (2, 0)])
def test_a_squad_is_dropped_on_the_floor_that_is_seen_as_its_ghost_stood(cut, floor):
    rig = Rig(scenario(HOUSE))
    rig.cut = cut
    tool = rig.use(Muster, 1, UnitSetup(**squad()))
    tool.move(rig.ray((19, 12, floor)))
    ghosts = [at for at, _ in tool.preview.models.values()]
    rig.click((19, 12, floor))
    assert rig.places("squad") == pytest.approx(np.array(ghosts))
    assert rig.places("squad")[:, 2] == pytest.approx([floor] * 5)
    assert tool.spent
    assert is_coherent(rig, "squad")


def test_a_squad_faces_the_middle_unless_it_is_dragged_round():
    rig = Rig(scenario())
    rig.use(Muster, 0, UnitSetup(**squad()))
    rig.click((10, 20))
    assert rig.scenario.sides[0].units[0].facing == 180
    rig.use(Muster, 0, rig.scenario.sides[0].units[0])
    rig.drag((10, 10), (16, 10))
    assert [(unit.at, unit.facing) for _, unit in rig.scenario.units()] == [((10, 10), 90)]


def test_a_squad_is_dragged_as_one_and_keeps_its_single_place():
    rig = Rig(scenario(units=[squad(at=(10, 5))]))
    before = rig.places("squad")
    rig.drag(before[0], before[0] + (10, 6, 0))
    assert rig.places("squad") - before == pytest.approx(np.tile((10, 6, 0), (5, 1)))
    assert rig.scenario.sides[0].units[0].at == (20, 11)


def test_no_dragged_squad_leaves_a_follower_in_a_wall_or_on_another_model():
    line = [{"at": (4 + 1.5 * n, 3)} for n in range(6)]
    walls = [
        {"kind": "wall", "at": (18, 12), "facing": turn, "length": 12, "height": 2}
        for turn in (0, 90)
    ]
    units = [{"id": "line", "profile": "guardsman", "models": line}, squad(at=(28, 4))]
    rig = Rig(scenario(*walls, units=units, enemies=[squad("foe", at=(21, 15))]))
    foes = rig.places("foe")
    for spot in np.random.default_rng(3).uniform((12, 9), (23, 16), (12, 2)):
        for unit in ("line", "squad"):
            rig.document.select([])
            rig.drag(rig.places(unit)[0], spot)
            assert rig.document.undo_label == f"Move {unit}"
            assert is_coherent(rig, unit)
    assert rig.places("foe") == pytest.approx(foes)


def test_a_drop_with_no_room_is_refused_in_words():
    river = {"kind": "river", "at": (18, 15), "length": 36, "width": 17, "deep": True}
    rig = Rig(start := scenario(river, units=[squad(at=(10, 2))]))
    with pytest.raises(Invalid, match="no room there for Squad"):
        rig.drag(rig.places("squad")[2], (18, 16))
    assert rig.scenario is start


def test_one_model_is_moved_onto_a_roof_rearmed_and_deleted_while_the_rest_stay():
    rig = Rig(scenario(BLOCK, units=[squad(at=(10, 6))]))
    before = rig.places("squad")
    rig.double_click(before[1])
    assert rig.selected == ["squad.2"]
    rig.drag(before[1], (10, 11, 3))
    type_in(rig, weapons=["plasma-gun"])
    models = muster(rig.scenario).state.models
    assert (models["squad.2"].at, models["squad.2"].weapons) == ((10, 11, 3), ("plasma-gun",))
    commands.delete(rig.shop)
    assert rig.places("squad") == pytest.approx(np.delete(before, 1, axis=0))


def test_turning_a_squad_turns_its_ranks_and_its_models():
    rig = Rig(scenario(units=[squad(at=(10, 10))]))
    rig.click(rig.places("squad")[0])
    commands.turn(rig.shop, 90)
    assert rig.places("squad")[:, 0] == pytest.approx([10] * 5)
    assert {model.facing for model in rig.document.board.state.models.values()} == {90}


def test_passengers_follow_their_transport_when_it_is_renamed_or_copied():
    rig = Rig(scenarios.load("armoured-clash"))
    riders = next(unit for _, unit in rig.scenario.units() if unit.aboard)
    rig.document.select([Item("unit", riders.aboard)])
    type_in(rig, id="bus")
    rig.document.select([Item("unit", "bus"), Item("unit", riders.id)])
    commands.duplicate(rig.shop)
    aboard = {unit.id: unit.aboard for _, unit in rig.scenario.units()}
    assert (aboard[riders.id], aboard[f"{riders.id}-2"]) == ("bus", "bus-2")
    assert not rig.document.problems


def two_squads_and_a_block():
    units = [squad(at=(8, 6)), squad("other", at=(8, 16))]
    return Rig(scenario({"kind": "block", "at": (26, 6)}, units=units))


def test_a_locked_squad_is_passed_over_and_cannot_be_moved_or_deleted():
    rig = two_squads_and_a_block()
    rig.click(rig.places("squad")[0])
    commands.switch(rig.shop, "locked")
    rig.drag((1, 1), (20, 22))
    assert rig.selected == ["other"]
    rig.click(rig.places("squad")[0])
    assert rig.selected == []
    rig.document.select([Item("model", "squad.2")])
    for command in (commands.delete, commands.flip):
        with pytest.raises(Invalid, match="locked"):
            command(rig.shop)
    commands.release_all(rig.shop, "locked")
    rig.tool.select_all()
    assert rig.selected == ["block-1", "other", "squad"]


def test_a_squad_moves_with_its_group_and_a_copy_has_a_group_of_its_own():
    rig = two_squads_and_a_block()
    rig.document.select([Item("unit", "squad"), Item("unit", "other")])
    commands.group(rig.shop)
    rig.document.select([])
    start = rig.places("squad")[0]
    rig.drag(start, start + np.array([3, 0, 0]))
    assert [unit.at for _, unit in rig.scenario.units()] == [(11, 6), (11, 16)]
    commands.duplicate(rig.shop)
    assert [unit.group for _, unit in rig.scenario.units()] == ["group-1"] * 2 + ["group-2"] * 2


def test_only_the_squads_that_an_edit_comes_near_are_laid_out_again(monkeypatch):
    units = [squad(at=(6, 6)), squad("far", at=(60, 40))]
    rig, asked = Rig(scenario(units=units, table={"size": (72, 48)})), []
    monkeypatch.setattr(surroundings, "lay_out", lambda *a: asked.append(a[2]) or lay_out(*a))
    mud = Stroke(rig.document.table.ground, Going.IMPASSABLE, Brush(radius=1), (61, 40)).ground
    for edit, expected in (
        (lambda s: s.but(terrain=[{"kind": "block", "at": (36, 24)}]), []),
        (lambda s: s.but(terrain=[{"kind": "block", "at": (9, 6)}]), [(6, 6, 0)]),
        (lambda s: with_ground(s, mud), [(60, 40, 0)]),
        (
            lambda s: replaced(s, {("sides", 0, "units", 0, "at"): (58, 41)}),
            [(58, 41, 0), (60, 40, 0)],
        ),
    ):
        asked.clear()
        rig.document.apply(edit(rig.scenario), "Edit")
        assert rig.document.board.state == muster(rig.scenario).state
        assert list(dict.fromkeys(asked)) == expected
