import numpy as np
import pytest

from editor import commands
from editor.sculpting import Brush
from editor.tabletop import Resize, Symmetry
from editor.tools.brushing import Brushwork
from models.heightfield import Going, Surface
from tests.editor.rig import Rig, scenario, squad
from tests.editor.test_pieces import BLOCK, CRATE

HILL = {"size": (36, 24), "ground": {"hills": [{"at": (18, 12), "radius": 10, "height": 4}]}}


def height(rig, x, y):
    return float(rig.document.table.ground.height_at(np.array([x, y])))


def brush(rig, coat, *points, dabs=0, shift=False, **keys):
    tool = rig.use(Brushwork, coat, Brush(**keys))
    rays = [rig.ray(point, shift=shift) for point in points]
    tool.press(rays[0])
    for ray in rays[1:]:
        tool.move(ray)
    for _ in range(dabs):
        tool.linger()
    tool.release(rays[-1])


@pytest.mark.parametrize(
    ("coat", "shift", "sign"), [("raise", False, 1), ("lower", False, -1), ("raise", True, -1)]
)
def test_a_stroke_moves_only_the_ground_under_the_brush_and_is_one_undo_entry(coat, shift, sign):
    rig = Rig(start := scenario())
    brush(rig, coat, (8, 12), (14, 12), (24, 12), shift=shift, radius=3)
    assert min(sign * height(rig, x, 12) for x in range(9, 23)) > 0.4
    assert height(rig, 16, 15.5) == height(rig, 4.5, 12) == 0
    rig.document.undo()
    assert rig.scenario is start


def test_a_quick_stroke_does_as_much_as_a_slow_one():
    quick, slow = Rig(scenario(), pitch=90), Rig(scenario(), pitch=90)
    brush(quick, "raise", (8, 12), (28, 12))
    brush(slow, "raise", *[(x, 12) for x in np.linspace(8, 28, 60)])
    assert height(quick, 18, 12) == pytest.approx(height(slow, 18, 12), abs=0.02)


def test_flatten_levels_to_the_height_at_the_press():
    rig = Rig(scenario(table=HILL))
    level = height(rig, 13, 12)
    brush(rig, "flatten", (13, 12), dabs=12, radius=5)
    assert [height(rig, x, 12) for x in (11, 13, 15.5)] == pytest.approx([level] * 3, abs=0.02)


def test_terraces_lie_at_whole_steps():
    rig = Rig(scenario(table=HILL))
    brush(rig, "terrace", (18, 12), dabs=12, radius=20, step=2)
    assert set(rig.document.table.ground.heights[24, 14:58].round(1)) == {0, 2, 4}


def test_a_ramp_is_an_even_slope_between_its_ends():
    rig = Rig(scenario(table=HILL))
    brush(rig, "ramp", (2, 12), (10, 20), (18, 12), radius=2)
    assert [height(rig, x, 12) for x in (6, 10, 14)] == pytest.approx([1, 2, 3], abs=0.02)
    assert height(rig, 10, 20) == 0


def test_the_ground_is_levelled_under_a_turned_piece():
    rig = Rig(scenario(BLOCK | {"at": (13, 12), "size": (2, 8, 3), "facing": 90}, table=HILL))
    level, beyond = height(rig, 13, 12), height(rig, 21, 12)
    rig.tool.select_all()
    commands.level_ground(rig.shop)
    assert [height(rig, x, 12.5) for x in (9, 13, 17)] == pytest.approx([level] * 3, abs=0.01)
    assert height(rig, 21, 12) == beyond


def test_noise_roughens_and_smooth_evens_out():
    def roughness():
        return np.diff(rig.document.table.ground.heights[20:29, 32:41], 2).std()

    rig = Rig(scenario())
    brush(rig, "noise", (18, 12), dabs=10, radius=8)
    rough = roughness()
    brush(rig, "smooth", (18, 12), dabs=10, radius=8)
    assert rough > 0.02
    assert roughness() < rough / 3


def test_paint_changes_the_surface_and_the_going_and_shift_wipes_it_off():
    rig = Rig(start := scenario())
    brush(rig, Surface.ROAD, (4, 12), (30, 12), radius=1)
    brush(rig, Going.WATER, (18, 4), radius=2)
    table = rig.document.table
    samples = table.ground.nearest_sample(np.array([(17, 12), (17, 14), (18, 5)]))
    assert table.ground.surface.ravel()[samples].tolist() == [Surface.ROAD, 0, 0]
    assert table.going[samples].tolist() == [0, 0, Going.WATER]
    for coat in (Surface.ROAD, Going.WATER):
        brush(rig, coat, (18, 12), shift=True, radius=24)
    assert rig.scenario == start


def test_pieces_what_is_stacked_on_them_and_models_follow_the_ground():
    units = [squad(count=1, at=(8.5, 11, 3)), squad("below", count=1, at=(10, 6))]
    rig = Rig(scenario(BLOCK, CRATE, units=units))
    brush(rig, "raise", (10, 10), dabs=15, radius=9)
    top = height(rig, 10, 12) + 3
    assert top > 4.5
    assert [rig.pieces["crate"].at[2], rig.places("squad")[0, 2]] == pytest.approx(
        [top] * 2, abs=0.002
    )
    assert rig.places("below")[0, 2] == pytest.approx(height(rig, 10, 6), abs=0.002)
    assert not rig.document.problems


@pytest.mark.parametrize(("keep", "shift"), [("centre", (6, 3)), ("corner", (0, 0))])
def test_a_larger_table_keeps_its_sculpting_paint_and_terrain_together(keep, shift):
    rig = Rig(scenario(BLOCK, table=HILL))
    brush(rig, "lower", (28, 6), dabs=5)
    brush(rig, Surface.SAND, (28, 6), radius=1)
    before = [height(rig, 28, 6), height(rig, 18, 12)]
    commands.resize_table(rig.shop, Resize(size=(48, 30), keep=keep))
    x, y = shift
    assert [height(rig, 28 + x, 6 + y), height(rig, 18 + x, 12 + y)] == pytest.approx(before)
    assert rig.document.table.ground.surface[2 * (6 + y), 2 * (28 + x)] == Surface.SAND
    assert rig.pieces["block-1"].at == (10 + x, 12 + y)


def test_a_smaller_table_loses_nothing():
    far = {
        "objectives": [{"id": "o", "at": (35, 2)}],
        "zones": [{"id": "z", "at": (30, 12), "size": (12, 24)}],
    }
    rig = Rig(scenario({"kind": "crater", "at": (33, 21)}, units=[squad(at=(5, 2))], **far))
    commands.resize_table(rig.shop, Resize(size=(24, 16)))
    assert not rig.document.problems
    assert (rig.pieces["crater-1"].at, rig.scenario.objectives[0].at) == ((24, 16), (24, 0))
    assert (rig.scenario.zones[0].at, rig.scenario.zones[0].size) == ((21, 8), (6, 16))


@pytest.mark.parametrize(
    ("keep", "copy_by", "image"),
    [
        ("near-half", "rotating", (-1, -1)),
        ("left-half", "rotating", (-1, -1)),
        ("near-half", "mirroring", (1, -1)),
        ("left-half", "mirroring", (-1, 1)),
    ],
)
def test_a_copied_half_makes_sight_the_same_from_both_sides(keep, copy_by, image):
    terrain = [
        {"kind": "block", "at": (8, 5), "facing": 20},
        {"kind": "block", "at": (8, 5, 3), "size": (2, 1, 2), "facing": 50},
        {"kind": "block", "at": (18, 12), "size": (2, 2, 4)},
        {"kind": "block", "id": "replaced", "at": (30, 20)},
    ]
    rig = Rig(scenario(*terrain, table={"size": (36, 24), "ground": {"rolling": 1}}))
    brush(rig, "raise", (14, 10), (26, 16), dabs=3)
    kept = height(rig, 8, 5)
    commands.make_symmetric(rig.shop, Symmetry(keep=keep, copy_by=copy_by))
    assert len(rig.pieces) == 5
    assert "replaced" not in rig.pieces
    assert height(rig, 8, 5) == pytest.approx(kept, abs=0.01)
    lines = np.random.default_rng(0).uniform((0, 0, 2), (36, 24, 5), (2, 3000, 3))
    blocked = rig.document.table.blocked(*lines)
    images = rig.document.table.blocked(*((lines - (18, 12, 0)) * (*image, 1) + (18, 12, 0)))
    assert blocked.mean() > 0.1
    assert (blocked != images).mean() < 0.003


def test_a_copied_army_faces_its_original():
    rig = Rig(scenario(units=[squad(at=(10, 4))], enemies=[squad("old", at=(5, 20))]))
    commands.make_symmetric(rig.shop, Symmetry(armies=True))
    (copy,) = rig.scenario.sides[1].units
    assert (copy.id, copy.at, copy.facing, copy.size) == ("squad-1", (26, 20), 180, 5)
