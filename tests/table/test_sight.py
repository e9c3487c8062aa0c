import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from trimesh.ray.ray_pyembree import RayMeshIntersector

import scenarios
from engine.muster import muster
from engine.sighting import sighting
from engine.table.bodies import Bodies, Body
from engine.table.sight import Sight, sight_map
from tests.skirmish import board, table, unit


def seen(terrain, viewer=(20, 10), target=(20, 30), others=(), **keys):
    blue = [unit("a", "guardsman", viewer), *others]
    return sighting(board(blue, unit("b", "guardsman", target), terrain, **keys), "a", "b")


def wall(y, height, x=20, length=8, **keys):
    return {"kind": "wall", "at": (x, y), "length": length, "height": height, **keys}


def wood(y, depth):
    return {"kind": "wood", "at": (20, y), "size": (12, depth)}


@pytest.fixture(scope="module")
def chapel_hill():
    return scenarios.load("chapel-hill").lazy_table()


def air(chapel_hill, count, seed):
    points = np.random.default_rng(seed).uniform((1, 1, 0.2), (71, 47, 5), (count, 3))
    points[:, 2] += chapel_hill.ground.height_at(points)
    return points


def test_open_ground_hides_nothing():
    found = seen([])
    assert (found.visible, found.exposed, found.cover, found.blocked_by) == (True, 1, "none", [])
    assert found.distance == 19


def test_distance_is_between_base_edges_in_3d():
    block = {"kind": "block", "at": (20, 10), "size": (4, 4, 3)}
    assert seen([block], viewer=(20, 10, 3), target=(20, 15)).distance == 5


def test_a_high_wall_blocks_and_is_named():
    found = seen([wall(20, 3, id="rampart")])
    assert (found.visible, found.exposed, found.blocked_by) == (False, 0, ["rampart"])


def test_a_low_wall_gives_hard_cover_to_whoever_is_behind_it():
    found = seen([wall(29, 1)])
    assert found.cover == "hard"
    assert 0 < found.exposed < 0.5


def test_a_hedge_gives_soft_cover():
    assert seen([{"kind": "hedge", "at": (20, 28.8), "height": 1}]).cover == "soft"


def test_the_viewers_own_wall_gives_his_target_no_cover():
    found = seen([wall(11, 1.1)], target=(20, 16))
    assert found.exposed < 1
    assert found.cover == "none"


def test_ankles_behind_a_ripple_are_not_cover():
    ripple = {
        "size": (48, 48),
        "ground": {"hills": [{"at": (20, 28), "radius": 1.5, "height": 0.3}]},
    }
    assert seen([], table=ripple).cover == "none"


def test_a_hill_blocks_from_below_but_not_from_a_roof():
    hill = {"size": (48, 48), "ground": {"hills": [{"at": (20, 20), "radius": 6, "height": 2}]}}
    block = {"kind": "block", "at": (20, 5), "size": (3, 3, 9)}
    assert seen([block], table=hill).blocked_by == ["ground"]
    assert seen([block], viewer=(20, 6, 9), table=hill).visible


@pytest.mark.parametrize(("depth", "visible"), [(1.9, True), (2.2, False)])
def test_sight_goes_two_inches_through_a_wood(depth, visible):
    found = seen([wood(20, depth)])
    assert (found.visible, found.cover) == (visible, "soft" if visible else "none")
    assert found.blocked_by == ([] if visible else ["wood-1"])


@pytest.mark.parametrize(("y", "visible"), [(27.5, True), (28.5, False)])
def test_a_model_is_seen_two_inches_into_a_wood(y, visible):
    assert seen([wood(30, 8)], target=(20, y)).visible == visible


def test_shooting_out_of_a_wood_gives_the_target_no_cover():
    assert seen([wood(7, 8)]).cover == "none"


def test_a_crater_is_hard_cover_only_from_outside():
    crater = {"kind": "crater", "at": (20, 30), "size": (10, 10)}
    tower = {"kind": "block", "at": (20, 20), "size": (2, 2, 12)}
    assert seen([crater, tower], viewer=(20, 20.5, 12)).cover == "hard"
    assert seen([crater], viewer=(20, 28.5)).cover == "none"


def test_models_block_sight_even_friendly_ones():
    found = seen([], others=[unit("friend", "space-marine", (20, 12))])
    assert (found.visible, found.blocked_by) == (False, ["friend.1"])


@given(st.floats(0, 360), st.floats(-0.001, 0.001))
def test_sight_never_slips_through_the_seam_between_two_walls(facing, drift):
    right = np.array([np.cos(np.radians(facing)), -np.sin(np.radians(facing)), 0])
    ahead = np.array([-right[1], right[0], 0])
    seam = np.array([24, 24, 0]) + drift * right
    centres = [np.array([24, 24, 0]) + side * 3 * right for side in (-1, 1)]
    walls = table(*(wall(y, 3, x, 6, facing=facing) for x, y, _ in centres))
    up = np.linspace(0.01, 2.9, 20)[:, None] * (0, 0, 1)
    assert walls.blocked(seam - 5 * ahead + up, seam + 5 * ahead + up).all()


def test_rays_aimed_at_shared_vertices_do_not_leak(chapel_hill):
    vertices = chapel_hill.ground.mesh.vertices
    inner = vertices[chapel_hill.on_table(vertices, 1)]
    assert chapel_hill.blocked(np.add(inner, (0.3, 0.2, 2)), inner - (0.3, 0.2, 2)).all()


def test_a_model_flush_with_a_wall_does_not_see_through_it():
    assert not seen([wall(20, 3)], viewer=(20, 19.3), target=(20, 20.7)).visible


def test_a_line_that_starts_on_a_floor_does_not_block_itself():
    block = table({"kind": "block", "at": (20, 20), "size": (4, 4, 3)})
    starts = np.array([(20.0, 20, 3), (30, 30, 0), (22.002, 20, 1)])
    assert not block.blocked(starts, np.add(starts, (6, 1, 2))).any()


def test_blocked_is_the_same_both_ways(chapel_hill):
    a, b = air(chapel_hill, 20_000, 1), air(chapel_hill, 20_000, 2)
    assert (chapel_hill.blocked(a, b) == chapel_hill.blocked(b, a)).all()


def test_blocked_agrees_with_trimesh(chapel_hill):
    a, b = air(chapel_hill, 5000, 3), air(chapel_hill, 5000, 4)
    rays = RayMeshIntersector(chapel_hill.mesh)
    hits, ray, _ = rays.intersects_location(a, b - a, multiple_hits=False)
    expected = np.zeros(len(a), bool)
    expected[ray] = np.linalg.norm(hits - a[ray], axis=1) < np.linalg.norm((b - a)[ray], axis=1)
    assert 0.2 < expected.mean() < 0.8
    assert (chapel_hill.blocked(a, b) != expected).sum() <= 2


@pytest.mark.parametrize("viewer", [0, 17, 44])
def test_the_sight_map_never_shows_too_much_and_misses_only_slivers(chapel_hill, viewer):
    crowd = muster(scenarios.load("chapel-hill"), chapel_hill).crowd.bodies
    lattice = chapel_hill.lattice
    places = Bodies.alike(lattice.points[lattice.clearance(Body()).stands], Body())
    exact = Sight(chapel_hill, crowd[[viewer]], places, crowd).visible[0]
    shown = sight_map(chapel_hill, crowd[[viewer]], places, crowd)
    assert 0.1 < exact.mean() < 0.9
    assert not (shown & ~exact).any()
    assert (exact & ~shown).mean() < 0.003
