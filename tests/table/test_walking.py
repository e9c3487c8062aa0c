import math
from itertools import compress
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import scenarios
from engine.rules.common.moves import check_ends
from engine.table.bodies import NOBODY, Bodies, Body
from engine.table.footing import can_stand, set_down
from engine.table.formation import Squad
from engine.table.layout import lay_out
from engine.table.routes import Reach
from engine.table.walking import Gait, measure
from models.ground import pack_layer
from models.heightfield import Going
from tests.skirmish import table

SOLDIER = Body(0.5, 1.3)
GAIT = Gait(SOLDIER, (1, 2, 2, 4, math.inf), obstacle=2, ladder=2)
FLAT = table()


def cost(on, *path):
    points = [(*point, 0)[:3] for point in path]
    return measure(on, [points], GAIT)[0].cost


def route(on, start, end, gait=GAIT):
    return Reach(on.lattice, np.array([start], float), gait, 80).walks([0], np.array([end], float))[
        0
    ]


def wall(height, x=20, length=48):
    return {"kind": "wall", "at": (x, 20), "length": length, "height": height}


def ruin(access, floors=3, facing=0):
    keys = {"size": (8, 8), "floors": floors, "access": access, "facing": facing}
    return table({"kind": "ruin", "at": (20, 20), **keys})


def on_floor(on, z):
    points = on.lattice.points[on.lattice.clearance(SOLDIER).stands]
    return tuple(points[abs(points[:, 2] - z) < 0.01][0])


@given(st.floats(0, 2 * math.pi))
def test_a_model_moves_exactly_its_allowance_at_any_angle(angle):
    start = np.array([[24.13, 23.71, 0]])
    squad = Squad(FLAT.lattice, Bodies.alike(start, SOLDIER), np.array([4.0]), GAIT, NOBODY)
    (path,) = squad.plan((24.13 + 15 * math.sin(angle), 23.71 + 15 * math.cos(angle), 0))
    assert math.dist(path[0], path[-1]) == pytest.approx(4, abs=0.003)


def test_a_hill_is_measured_over_its_surface():
    hill = table(hills=[{"at": (20, 20), "radius": 10, "height": 3}])
    along = np.linspace(-10, 10, 2001)
    expected = np.hypot(np.diff(along), np.diff(1.5 * (1 + np.cos(np.pi * along / 10)))).sum()
    assert cost(hill, (10, 20), (30, 20)) == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize(
    ("going", "inches"),
    [
        (Going.DIFFICULT, 6),
        (Going.WATER, 6),
        (Going.VERY_DIFFICULT, 12),
        (Going.IMPASSABLE, math.inf),
    ],
)
def test_painted_going_slows_a_walk(going, inches):
    assert cost(table(going=pack_layer(np.full((97, 97), going))), (5, 5), (5, 8)) == pytest.approx(
        inches
    )


def test_a_cliff_cannot_be_climbed():
    crag = table(hills=[{"at": (20, 20), "radius": 4, "height": 12}])
    assert cost(crag, (20, 14), (20, 20, 12)) == math.inf


@pytest.mark.parametrize(("height", "extra"), [(1, 0), (1.1, 2), (2.6, 2), (2.7, math.inf)])
def test_obstacles_are_free_then_cost_half_a_move_then_cannot_be_crossed(height, extra):
    assert cost(table(wall(height)), (20, 19), (20, 21)) == pytest.approx(2 + extra)


@pytest.mark.parametrize(("gap", "passes"), [(1.05, True), (0.8, False)])
def test_a_base_needs_a_gap_as_wide_as_itself(gap, passes):
    walls = table(wall(4, 15 - gap / 2, 10), wall(4, 25 + gap / 2, 10))
    assert math.isfinite(cost(walls, (20, 18), (20, 22))) == passes


def test_nobody_stands_in_on_or_against_a_wall_or_in_the_air():
    places = np.array(
        [(20, 19.3, 0), (20, 19.6, 0), (20, 20, 0), (20, 20, 1), (20, 10, 1), (0.2, 5, 0)]
    )
    assert can_stand(table(wall(1)), places, SOLDIER).tolist() == [True] + [False] * 5


def test_a_route_goes_round_a_high_wall_and_is_pulled_tight():
    walk = route(table(wall(4, length=8)), (20, 16, 0), (20, 24, 0))
    tightest = 2 * math.hypot(4.5, 4)
    assert tightest - 0.2 < walk.cost < tightest + 0.5


def test_a_low_block_is_climbed_as_an_obstacle_and_a_storey_is_not():
    def climb(height):
        block = table({"kind": "block", "at": (20, 20), "size": (4, 4, height)})
        return route(block, (20, 16, 0), (20, 19, height)).cost

    assert climb(2) == pytest.approx(3 + 2, abs=0.1)
    assert climb(3) == math.inf


def test_a_ladder_costs_twice_its_height():
    tower = ruin("ladders")
    foot, top = tower.ladders[0]
    assert cost(tower, tuple(foot), tuple(top)) == pytest.approx(6)


@pytest.mark.parametrize("access", ["stairs", "ladders"])
@pytest.mark.parametrize("facing", [0, 37])
def test_a_model_that_climbs_to_the_fourth_floor_and_returns_ends_on_the_ground(access, facing):
    tower = ruin(access, 4, facing)
    top = on_floor(tower, 9)
    up, down = route(tower, (10, 10, 0), top), route(tower, top, (top[0], 10, 0))
    assert math.isfinite(up.cost + down.cost)
    assert (up.points[-1, 2], down.points[-1, 2]) == (9, 0)
    assert not down.drops.any()


def test_a_path_cannot_rise_through_a_floor():
    tower = ruin("stairs")
    x, y, _ = on_floor(tower, 3)
    assert cost(tower, (x, y, 0), (x, y, 3)) == math.inf


def test_a_route_jumps_off_an_edge_only_when_asked_to():
    block = table({"kind": "block", "at": (20, 20), "size": (4, 4, 5)})
    assert route(block, (20, 20, 5), (20, 24, 0)).cost == math.inf
    walk = route(block, (20, 20, 5), (20, 24, 0), Gait(SOLDIER, GAIT.slowing, 2, 2, jumps=True))
    assert (walk.cost, walk.drops.sum()) == (pytest.approx(4, abs=0.01), 5)


def test_a_height_picks_the_nearest_surface():
    tower = ruin("stairs")
    x, y, _ = on_floor(tower, 6)
    assert set_down(tower, np.array([(x, y, 5.0)]), SOLDIER)[0, 2] == 6


CHAPEL_HILL = scenarios.load("chapel-hill").lazy_table()
SPOTS = st.tuples(st.floats(8, 64), st.floats(8, 40), st.sampled_from([0, 3, 6]))


@given(SPOTS, SPOTS)
def test_a_squad_sent_anywhere_ends_standing_apart_and_together(start, goal):
    start, goal = (
        (x, y, z + CHAPEL_HILL.ground.height_at(np.array([x, y]))) for x, y, z in (start, goal)
    )
    places = lay_out(CHAPEL_HILL, [SOLDIER] * 10, start, 0, NOBODY, 2)
    bodies = Bodies.of(places, [SOLDIER] * 10)
    squad = Squad(CHAPEL_HILL.lattice, bodies, np.full(10, 8.0), GAIT, NOBODY, coherency=2)
    paths = squad.plan(goal)
    ends = bodies.moved_to(np.array([path[-1] for path in paths]))
    assert can_stand(CHAPEL_HILL, ends.at, SOLDIER).all()
    assert not np.triu(ends.overlaps(ends), 1).any()
    assert len(ends.groups(2)) == 1
    assert all(
        walk.cost <= 8.005 for walk in measure(CHAPEL_HILL, [p for p in paths if len(p) > 1], GAIT)
    )


def test_a_short_model_does_not_end_against_a_tread_that_its_tallest_comrade_clears():
    keys = {"size": (8, 6), "floors": 2, "damage": 0.6, "seed": 2}
    on = table({"kind": "ruin", "id": "barracks", "at": (41, 8.5), **keys})
    short, tall = Body(0.9, 1.2), Body(0.9, 1.3)
    lattice = on.lattice
    places = lattice.points[lattice.clearance(tall).stands & ~lattice.clearance(short).stands]
    gait = Gait(tall, GAIT.slowing, obstacle=2, ladder=2)
    squad = Squad(lattice, Bodies.of([(30, 8, 0)], [short]), np.array([4.0]), gait, NOBODY)
    assert squad.can_stand(Bodies.of(places[:1], [tall]))
    assert not squad.can_stand(Bodies.of(places[:1], [short]))


@pytest.mark.parametrize("radius", [0.5, 0.65, 0.9, 1.2, 1.8, 2.4])
def test_no_base_stands_round_a_post(radius):
    on = table({"kind": "block", "at": (20, 20), "size": (0.3, 0.3, 3)})
    turns, shares = np.random.default_rng(1).random((2, 500))
    ways = np.c_[np.sin(2 * np.pi * turns), np.cos(2 * np.pi * turns), 0 * turns]
    body, post = Body(radius, 1.3), np.array([20, 20, 0])
    assert not can_stand(on, post + ways * shares[:, None] * radius, body).any()
    assert can_stand(on, post + ways * (radius + 0.25), body).all()


def test_a_squad_is_not_laid_out_against_a_ledge_that_only_its_tallest_clears():
    on = table({"kind": "block", "at": (20, 20, 1.2), "size": (6, 2, 0.2)})
    short, tall, beside = SOLDIER, Body(0.5, 1.5), (20, 18.7, 0)
    assert can_stand(on, np.array([beside], float), tall).all()
    assert not can_stand(on, np.array([beside], float), short, tall).any()
    places = lay_out(on, [tall, short, short], beside, 0, NOBODY, 2)
    assert can_stand(on, np.array(places), short).all()


def test_a_walk_ends_exactly_where_its_path_does():
    """Or two bases a hair apart are judged one way in the plan, and another once they stand."""
    paths = [((36.5, y, 0), (36.189, end, 0)) for y, end in ((8.5, 0.526), (9.5, 1.521))]
    walks = measure(table(), paths, GAIT)
    assert [tuple(walk.points[-1]) for walk in walks] == [end for _, end in paths]


def ends_of(squad, goal):
    """Where a plan leaves the squad, once it is shown to be legal."""
    paths = squad.plan(goal)
    moving = [len(set(path)) > 1 for path in paths]
    walks = measure(squad.lattice.terrain, list(compress(paths, moving)), squad.gait)
    assert all(np.array([walk.cost for walk in walks]) <= squad.allowances[moving] + 0.005)
    ends = np.array([path[-1] for path in paths])
    check_ends(squad, ends, moving)
    return ends


@pytest.mark.parametrize("nearest", [21, 23.5])
def test_a_lone_model_steps_aside_when_friends_stand_along_his_way(nearest):
    file = Bodies.of([(nearest + x, 20, 0) for x in range(4)], [SOLDIER] * 4)
    squad = Squad(FLAT.lattice, Bodies.of([(20, 20, 0)], [SOLDIER]), np.array([4.0]), GAIT, file)
    assert ends_of(squad, (40, 20, 0))[0, 0] >= 23


def test_those_who_can_move_go_as_far_as_one_who_cannot_allows():
    bodies = Bodies.of([(20, 20, 0), (20, 21.5, 0), (20, 18.5, 0)], [SOLDIER] * 3)
    squad = Squad(FLAT.lattice, bodies, np.array([0, 8.0, 8.0]), GAIT, NOBODY, coherency=2)
    assert sorted(ends_of(squad, (40, 20, 0))[:, 0]) == pytest.approx([20, 23, 26], abs=0.6)


@given(SPOTS, SPOTS, st.integers(0, 2**16))
def test_a_squad_that_shuffles_one_by_one_ends_legally(start, goal, seed):
    start = (*start[:2], start[2] + CHAPEL_HILL.ground.height_at(np.array(start)))
    bodies = Bodies.of(lay_out(CHAPEL_HILL, [SOLDIER] * 6, start, 0, NOBODY, 2), [SOLDIER] * 6)
    allowances = np.random.default_rng(seed).choice([0, 2.0, 4.0], 6)
    with patch.object(Squad, "_flow", return_value=None):
        ends_of(Squad(CHAPEL_HILL.lattice, bodies, allowances, GAIT, NOBODY, coherency=2), goal)


def test_a_big_gun_and_its_crew_shuffle_on_where_three_such_guns_would_not_fit():
    lane = table(*({"kind": "wall", "at": (20, y), "length": 30, "height": 4} for y in (19, 21.8)))
    ahead = Bodies.of(
        [(x, 20.4, 0) for x in (24.6, 26.4, 28.2, 17.6, 15.8, 14)], [Body(0.9, 1)] * 6
    )
    gun = Body(0.9, 1.3)
    bodies = Bodies.of([(21.6, 20.4, 0), (19.2, 20, 0), (19.2, 21, 0)], [gun, SOLDIER, SOLDIER])
    gait = Gait(gun, GAIT.slowing, obstacle=2, ladder=2)
    squad = Squad(lane.lattice, bodies, np.full(3, 4.0), gait, ahead, coherency=6)
    assert ends_of(squad, (23, 20.4, 0))[:, 0].sum() > bodies.at[:, 0].sum() + 0.5
