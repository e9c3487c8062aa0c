"""Pieces as models meet them: every floor can be walked to, and has room to fight from."""

import numpy as np
import pytest
from scipy.sparse.csgraph import dijkstra

from engine.table.bodies import Body
from engine.table.table import Table
from engine.table.walking import Gait
from models.geometry import rotation
from models.ground import Tabletop
from models.terrain.architecture.plan import Feature
from models.terrain.bridge import Bridge
from models.terrain.building import Building
from models.terrain.bunker import Bunker
from models.terrain.crater import Crater
from models.terrain.gantry import Gantry
from models.terrain.piece import Cover
from models.terrain.river import River
from models.terrain.ruin import Ruin
from models.terrain.tower import Tower
from models.terrain.trench import Trench

CENTRE = (12, 12)
FORBIDDEN = 1e4
# A tall model that never clambers, so only doors, stairs and ladders count.
GAIT = Gait(Body(0.5, 1.5), (1, 2, 2, 4, np.inf), obstacle=FORBIDDEN, ladder=2)


def table_with(*pieces, hills=(), rolling=0, seed=0):
    ground = {"hills": hills, "rolling": rolling, "seed": seed}
    tabletop = Tabletop.model_validate({"size": (24, 24), "ground": ground})
    return Table.build(tabletop, {piece.kind: piece for piece in pieces})


def reachable(table, gait=GAIT):
    """The places where a model that starts in a corner of the table can walk to and stop."""
    lattice = table.lattice
    start = int(table.ground.nearest_sample(np.array([1.0, 1.0])))
    spent = dijkstra(lattice.graph(gait), indices=start, limit=FORBIDDEN / 4)
    return lattice.points[np.isfinite(spent) & lattice.clearance(gait.body).stands]


def on_each_floor(table, piece):
    places = reachable(table)
    local = (places - (*CENTRE, 0)) @ rotation(piece.facing).T
    inside = (abs(local[:, :2]) < np.array(piece.footprint()) / 2).all(axis=1)
    grounded = abs(places[:, 2] - table.ground.height_at(places)) < 0.05
    upstairs = table.shapes[piece.kind].floors[1:]
    return [places[inside & grounded], *(places[abs(places[:, 2] - z) < 0.01] for z in upstairs)]


def room_for(places):
    """How many 1 inch bases fit, packed greedily."""
    taken = []
    for place in places[np.lexsort(places.T)]:
        if all(np.hypot(*(place - other)[:2]) >= 0.995 for other in taken):
            taken.append(place)
    return len(taken)


def random_site(kind, seed):
    """A piece of random size, height, damage and facing, on a hillside."""
    draw = np.random.RandomState(seed)
    least = {Bunker: 5, Ruin: 3.5}.get(kind, 4)
    values = {"size": draw.uniform(least, 11, 2).round(1).tolist()}
    if kind is Gantry:
        values["storeys"] = draw.randint(1, 4)
    elif kind is not Bunker:
        values["floors"] = draw.randint(1, 5)
        values["damage"] = draw.uniform()
        values["access"] = ["auto", "auto", "ladders"][draw.randint(3)]
    piece = kind(at=CENTRE, facing=draw.uniform(0, 360), seed=seed, **values)
    hill = {"at": draw.uniform(2, 22, 2).tolist(), "radius": 14, "height": draw.uniform(-1.5, 1.5)}
    return table_with(piece, hills=[hill], rolling=0.5, seed=seed), piece


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("kind", [Ruin, Building, Tower, Bunker, Gantry])
def test_every_floor_can_be_reached(kind, seed):
    counts = [len(places) for places in on_each_floor(*random_site(kind, seed))]
    assert all(counts), counts


@pytest.mark.parametrize("seed", range(4))
def test_a_three_floor_ruin_holds_a_squad_and_its_windows_give_cover(seed):
    ruin = Ruin(at=CENTRE, floors=3, seed=seed)
    table = table_with(ruin)
    _, first, second = on_each_floor(table, ruin)
    assert room_for(first) >= 8
    assert room_for(second) >= 4
    assert {way.kind for way in table.shapes["ruin"].ways} == {"door", "stairs"}
    for places in (first, second):
        eyes = places + np.array([0, 0, 1.2])
        for outwards in ((0, 9, 0), (0, -9, 0), (9, 0, 0), (-9, 0, 0)):
            assert not table.blocked(eyes, eyes + outwards).all()
        _, areas = table.areas.holding(places)
        assert Cover.HARD in table.areas.cover[areas]


@pytest.mark.parametrize("kind", ["stairs", "ladder"])
@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize("wall", ["front", "back", "left", "right"])
def test_a_way_up_placed_on_any_wall_reaches_a_ruins_floor(kind, reverse, wall):
    feature = Feature(kind=kind, wall=wall, offset=0.5, reverse=reverse)
    ruin = Ruin(at=CENTRE, size=(8, 7), facing=25, damage=0.8, features=(feature,))
    assert room_for(on_each_floor(table_with(ruin), ruin)[1]) >= 4


@pytest.mark.parametrize("kind", [Crater, Trench, Bunker])
def test_several_models_can_walk_into_cover(kind):
    table = table_with(kind(at=CENTRE, facing=30), rolling=1)
    places = reachable(table)
    covered, _ = table.areas.holding(places)
    assert room_for(places[covered]) >= 5


def test_without_a_door_or_a_way_up_a_building_is_shut():
    building = Building(at=CENTRE, features=())
    assert not any(map(len, on_each_floor(table_with(building), building)))


@pytest.mark.parametrize("rolling", [0, 1.5])
def test_a_bridge_is_the_way_over_a_deep_river(rolling):
    river = River(at=CENTRE, length=30, facing=10, deep=True)
    bridge = Bridge(at=CENTRE, facing=17)
    assert reachable(table_with(river, rolling=rolling))[:, 1].max() < 14
    assert reachable(table_with(river, bridge, rolling=rolling))[:, 1].max() > 23
