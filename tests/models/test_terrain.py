"""What holds for the shape of every kind of piece, and the exact promises of the plain ones."""

import subprocess
import sys
from pathlib import Path
from typing import get_args

import numpy as np
import pytest
import trimesh
from pydantic import TypeAdapter, ValidationError

from engine.table.solids import UP, Solids
from models.geometry import rotation
from models.ground import Tabletop, Theme
from models.heightfield import Going
from models.mesh import Finish
from models.terrain import KINDS, AnyPiece
from models.terrain.architecture.plan import Feature
from models.terrain.block import Block
from models.terrain.building import Building
from models.terrain.piece import Cover
from models.terrain.ruin import Ruin
from models.terrain.tower import Tower
from models.terrain.wall import Wall
from models.terrain.wood import Wood

ROOT = Path(__file__).parents[2]
FLAT = Tabletop().build()
ROLLING = Tabletop.model_validate({"ground": {"rolling": 3, "seed": 4}}).build()
HILLSIDE = Tabletop.model_validate(
    {"ground": {"hills": [{"at": (28, 24), "radius": 16, "height": 3}]}}
).build()
SPOT = (20, 20)
FLAT_KINDS = {"wood", "river", "marsh"}
every_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
every_solid_kind = pytest.mark.parametrize(
    "kind", [kind for name, kind in KINDS.items() if name not in FLAT_KINDS]
)


def build(piece, ground=HILLSIDE, theme="grassland"):
    return piece.build(ground, theme)


def welded(mesh):
    vertices, which = np.unique(mesh.vertices, axis=0, return_inverse=True)
    return trimesh.Trimesh(vertices, which.ravel()[mesh.faces], process=False)


def is_closed(mesh):
    """Every edge is run along as often one way as the other."""
    edges = welded(mesh).edges
    return np.array_equal(edges[np.lexsort(edges.T)], edges[np.lexsort(edges.T[::-1]), ::-1])


def limits(kind, bound):
    """Every numeric field of the kind itself at its "minimum" or "maximum"."""
    values = {}
    for name, field in kind.model_json_schema()["properties"].items():
        if name == "size":
            values[name] = [side[bound] for side in field["prefixItems"]]
        elif bound in field:
            values[name] = field[bound]
    return values


@every_solid_kind
def test_a_solid_is_closed_with_no_faces_inside_it(kind):
    solid = build(kind(at=SPOT, facing=33, seed=5)).solid
    assert is_closed(solid)
    mesh = welded(solid)
    broad = mesh.area_faces > 0.01
    normals = mesh.face_normals[broad]
    hits = Solids([solid]).first_hits(mesh.triangles_center[broad] + normals * 1e-3, normals)
    assert ((hits.normal * normals).sum(axis=1)[hits.mesh >= 0] <= 0).all()


@every_solid_kind
def test_every_part_of_a_solid_is_rooted_and_the_piece_is_not_buried(kind):
    piece = kind(at=SPOT, facing=33, seed=5)
    mesh = welded(build(piece).solid)
    rise = mesh.vertices[:, 2] - HILLSIDE.height_at(mesh.vertices)
    for part in trimesh.graph.connected_components(mesh.edges):
        assert rise[part].min() < 0
    level = build(piece, FLAT).solid.vertices
    assert rise.max() > 0.8 * level[:, 2].max()
    underside = mesh.vertices[:, 2] < mesh.vertices[:, 2].min() + 1e-6
    assert rise[underside].max() < 0


@every_kind
@pytest.mark.parametrize("bound", ["minimum", "maximum"])
def test_the_smallest_and_largest_legal_pieces_build(kind, bound):
    shape = build(kind(at=SPOT, **limits(kind, bound)), ROLLING)
    assert is_closed(shape.solid) if len(shape.solid.faces) else len(shape.ornament.faces)
    for mesh in (shape.solid, shape.ornament):
        assert np.isfinite(mesh.vertices).all()
        assert np.allclose(np.linalg.norm(mesh.normals, axis=1), 1)


@every_kind
def test_the_theme_changes_nothing_that_affects_play(kind):
    first, *others = (build(kind(at=SPOT, seed=2), theme=theme) for theme in get_args(Theme))
    for other in others:
        assert np.array_equal(
            first.solid.vertices[first.solid.faces], other.solid.vertices[other.solid.faces]
        )
        assert (first.areas, first.ways, first.cover) == (other.areas, other.ways, other.cover)


@every_kind
def test_a_piece_turned_about_on_symmetric_ground_is_its_own_image(kind):
    near = build(kind(at=(20, 15), facing=20, seed=9), ROLLING)
    far = build(kind(at=(52, 33), facing=200, seed=9), ROLLING)
    for one, other in ((near.solid, far.solid), (near.ornament, far.ornament)):
        image = other.placed((72, 48, 0), 180)
        assert np.allclose(one.vertices[one.faces], image.vertices[image.faces], atol=1e-6)


@every_kind
def test_a_piece_keeps_to_its_footprint(kind):
    piece = kind(at=SPOT, facing=70)
    shape = build(piece, FLAT)
    points = np.concatenate([shape.solid.vertices, shape.ornament.vertices]) - (*SPOT, 0)
    extent = abs(points @ rotation(70).T)[:, :2].max(axis=0)
    overhang = extent - np.array(piece.footprint()) / 2
    assert overhang.min() > -0.5
    assert overhang.max() < (2.3 if piece.kind == "river" else 1.3)


@pytest.mark.parametrize("kind", [kind for kind in KINDS.values() if kind is not Wood])
def test_ornament_hides_little_of_a_model_that_the_solid_does_not(kind):
    """Looks through the piece from eight sides at each model-sized patch, on every storey."""
    shape = build(kind(at=SPOT), FLAT)
    solid, ornament = Solids([shape.solid]), Solids([shape.ornament])
    x, z = np.meshgrid(np.arange(-7, 7, 0.1), np.arange(0.05, 1.3, 0.1))
    for floor in shape.floors or (0,):
        for facing in range(0, 180, 45):
            right, ahead, _ = rotation(facing)
            middles = (*SPOT, floor) + x.reshape(-1, 1) * right + z.reshape(-1, 1) * UP
            ends = middles - 12 * ahead, middles + 12 * ahead
            hidden = (ornament.blocked(*ends) & ~solid.blocked(*ends)).reshape(x.shape).mean(axis=0)
            assert np.convolve(hidden, np.full(10, 0.1)).max() < 0.45


def test_a_hatch_leaves_no_splinter_of_floor_hanging_in_the_air():
    for seed in range(15):
        ruin = Ruin(at=SPOT, size=(5.2, 4.1), floors=3, damage=0.77, seed=seed)
        assert welded(build(ruin, FLAT).solid).body_count == 1


def test_seeds_vary_a_ruin():
    one, other = (welded(build(Ruin(at=SPOT, seed=seed)).solid).volume for seed in (1, 2))
    assert one != pytest.approx(other)


def test_a_wall_is_exactly_its_length_and_its_height_above_the_ground():
    solid = Solids([build(Wall(at=SPOT, length=10, height=1.5)).solid])
    xs = np.array([14.99, *np.linspace(15, 25, 41), 25.01])
    spots = np.stack([xs, np.full_like(xs, 20), np.full_like(xs, 10)], axis=1)
    heights = 10 - solid.first_hits(spots, -UP).distance - HILLSIDE.height_at(spots)
    assert heights[1:-1] == pytest.approx(1.5, abs=0.01)
    assert np.isinf(heights[[0, -1]]).all()


@pytest.mark.parametrize("at", [SPOT, (*SPOT, 7)])
def test_a_blocks_top_is_level_at_its_height_above_where_it_stands(at):
    points = build(Block(at=at, size=(4, 2, 3))).solid.vertices
    base = at[2] if len(at) == 3 else HILLSIDE.height_at(np.array(at))
    assert points.max(axis=0) == pytest.approx((22, 21, base + 3), abs=0.003)
    assert points.min(axis=0)[:2] == pytest.approx((18, 19), abs=0.003)
    assert points[:, 2].min() < base


@pytest.mark.parametrize("name", ["wall", "fence", "hedge", "sandbags", "pipe", "trench"])
@pytest.mark.parametrize("bend", [0, 20, -45, 90])
def test_no_sight_slips_between_joined_runs(name, bend):
    joint = np.array([*SPOT, 0.0])
    line = [joint - 7 * rotation(17)[0], joint, joint + 7 * rotation(17 + bend)[0]]
    runs = KINDS[name](at=SPOT).along([point[:2].tolist() for point in line])
    assert [run.facing for run in runs] == pytest.approx([17, (17 + bend) % 360])
    right, ahead, _ = rotation(17 + bend / 2)
    along, up = np.meshgrid(np.linspace(-0.004, 0.004, 81), [0.01, 0.3, 0.55])
    middles = joint + along.reshape(-1, 1) * right + up.reshape(-1, 1) * UP
    solids = Solids([build(run, FLAT).solid for run in runs])
    assert solids.blocked(middles - 3 * ahead, middles + 3 * ahead).all()
    if name == "trench":  # each bank is whole, and the way between them is clear
        assert solids.blocked(middles, middles + 3 * ahead).all()
        assert solids.blocked(middles, middles - 3 * ahead).all()
        assert not solids.blocked(middles - 0.8 * ahead, middles + 0.8 * ahead).any()


@pytest.mark.parametrize(("kind", "levels"), [(Ruin, 3), (Building, 4), (Tower, 4)])
def test_floors_are_whole_storeys_above_the_ground_at_the_centre(kind, levels):
    shape = build(kind(at=SPOT, floors=3))
    assert shape.floors == pytest.approx(HILLSIDE.height_at(np.array(SPOT)) + 3 * np.arange(levels))
    tops = shape.solid.vertices[shape.solid.normals[:, 2] > 0.999, 2]
    assert all(np.isclose(tops, floor).any() for floor in shape.floors[1:])


@pytest.mark.parametrize("theme", get_args(Theme))
def test_a_woods_trees_stay_in_its_area(theme):
    shape = build(Wood(at=SPOT, dense=True), theme=theme)
    (area,) = shape.areas
    assert (area.oval, area.obscures, area.cover) == (True, True, Cover.SOFT)
    assert area.going == Going.DIFFICULT
    assert area.top - 2.5 < shape.ornament.vertices[:, 2].max() < area.top + 0.3
    assert Finish.FOLIAGE in shape.ornament.finishes


@pytest.mark.parametrize("kind", [Ruin, Building, Tower])
def test_listing_the_automatic_layout_changes_nothing(kind):
    piece = kind(at=SPOT, size=(9, 7), floors=3, damage=0.3)
    listed = piece.but(features=piece.automatic_layout())
    assert np.array_equal(build(piece).solid.vertices, build(listed).solid.vertices)


def test_a_click_adds_a_window_where_it_was_made():
    building = Building(at=SPOT, facing=90, features=())
    clicked = (23, 21, 4.3)
    window = building.feature_at("window", clicked, FLAT)
    assert window == Feature(kind="window", wall="front", floor=1, offset=-1)
    through = np.array([[24, 21, 4.3]]), np.array([[22, 21, 4.3]])
    assert Solids([build(building, FLAT).solid]).blocked(*through)
    assert not Solids([build(building.but(features=(window,)), FLAT).solid]).blocked(*through)


def test_adding_a_window_leaves_the_rest_of_a_ruin_as_it_was():
    ruin = Ruin(at=SPOT, floors=3, damage=0.8)
    window = Feature(kind="window", wall="front", floor=1, offset=-0.9)
    changed = ruin.but(features=(window, *ruin.layout()))
    before, after = (welded(build(each, FLAT).solid).vertices for each in (ruin, changed))
    behind = SPOT[1] + 2
    assert before[before[:, 1] < behind] == pytest.approx(after[after[:, 1] < behind])


def test_features_beyond_a_shrunken_building_do_no_harm():
    large = Building(at=SPOT, size=(14, 12), floors=4)
    small = large.but(features=large.layout(), size=(4, 4), floors=1)
    shape = build(small)
    assert is_closed(shape.solid)
    assert [way.kind for way in shape.ways if way.kind != "door"] == ["ladder"]


def test_a_piece_is_read_by_its_kind():
    read = TypeAdapter(AnyPiece).validate_python
    assert read({"kind": "wall", "at": [1, 2], "height": 2}) == Wall(at=(1, 2), height=2)
    with pytest.raises(ValidationError, match="floors"):
        read({"kind": "ruin", "at": [1, 2], "floors": 5})


@every_kind
def test_a_kind_explains_itself_to_the_editor_and_in_the_docs(kind):
    assert kind.__doc__
    assert all(field.description for name, field in kind.model_fields.items() if name != "kind")
    assert f"| `{kind.model_fields['kind'].default}` |" in (ROOT / "docs/terrain.md").read_text(
        "utf-8"
    )


def test_the_kit_imports_no_heavy_library():
    script = "import sys, models.terrain; sys.exit(bool({'trimesh', 'scipy'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
