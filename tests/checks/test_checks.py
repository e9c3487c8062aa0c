import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scenarios
from engine.muster import muster
from engine.setup import Scenario
from models.terrain import KINDS
from scenarios.checks import Severity, check

ERROR, WARNING = Severity.ERROR, Severity.WARNING
BLOCK = {"kind": "block", "id": "keep", "at": [18, 12], "size": [4, 4, 3]}
RIVER = {"kind": "river", "at": [18, 12], "length": 36, "deep": True}


def squad(id, *places, **fields):
    return {"id": id, "profile": "guardsman", "models": [{"at": at} for at in places], **fields}


def mob(id, count, **fields):
    return {"id": id, "profile": "guardsman", "count": count, **fields}


def table(*terrain, south=None, north=None, zone=None, **fields):
    """A small table, by default with armies that are even."""
    south = south or [squad("south", [18, 2])]
    size = sum(
        unit.get("count") or sum(m.get("count", 1) for m in unit["models"]) for unit in south
    )
    north = north or [mob("north", size, at=[18, 21])]
    sides = [{"name": "South", "units": south, "zone": zone}, {"name": "North", "units": north}]
    data = {"table": {"size": [36, 24]}, "terrain": terrain, "sides": sides}
    return Scenario.model_validate(data | fields)


def wall(x, y=12, **fields):
    return {"kind": "wall", "at": [x, y], "length": 6, "height": 3, **fields}


def hut(**fields):
    return {"kind": "building", "id": "hut", "at": [18, 12], **fields}


UNIT, MODEL = ("sides", 0, "units", 0), ("sides", 0, "units", 0, "models")
DOOR, LADDER = {"kind": "door", "wall": "front"}, {"kind": "ladder", "wall": "left"}

# Each has one fault: its scenario, severity, words and path.
FAULTS = {
    "model off the table": (
        table(south=[squad("a", [2, 2], [-7, 2])]),
        (ERROR, "a.2 at [-7, 2] is off the table", (*MODEL, 1, "at")),
    ),
    "model in a block": (
        table(BLOCK, south=[squad("a", [18, 12])]),
        (ERROR, "is inside keep", (*MODEL, 0, "at")),
    ),
    "lone model of a unit in a river": (
        table(RIVER | {"length": 8}, south=[mob("a", 1, at=[18, 12])]),
        (ERROR, "impassable", (*UNIT, "at")),
    ),
    "overlapping models": (
        table(south=[squad("a", [5, 2], [5.3, 2])]),
        (ERROR, "overlaps a.1", (*MODEL, 1, "at")),
    ),
    "unit off the table": (
        table(south=[mob("a", 6, at=[50, 2])]),
        (ERROR, "unit a at [50, 2] is off", (*UNIT, "at")),
    ),
    "unit in a lake": (
        table(RIVER | {"length": 1, "width": 14}, south=[mob("a", 2, at=[18, 12])]),
        (ERROR, "has no room to stand 2 models", (*UNIT, "at")),
    ),
    "piece off the table": (table(wall(40)), (ERROR, "piece at [40, 12]", ("terrain", 0, "at"))),
    "piece over the edge": (
        table(BLOCK | {"at": [0.5, 12]}),
        (WARNING, "keep overhangs the table's edge by 1.5\"", ("terrain", 0, "at")),
    ),
    "wood over the edge": (
        table({"kind": "wood", "at": [36, 12]}),
        (WARNING, "wood-1 overhangs", ("terrain", 0, "at")),
    ),
    "wall over the edge": (table(wall(35)), (WARNING, 'edge by 2.0"', ("terrain", 0, "at"))),
    "objective off the table": (
        table(objectives=[{"id": "flag", "at": [18, 30]}]),
        (ERROR, "objective at [18, 30]", ("objectives", 0, "at")),
    ),
    "model in the air": (
        table(south=[squad("a", [5, 2, 3])]),
        (WARNING, 'model a.1 has nothing to stand on 3" up', (*MODEL, 0, "at")),
    ),
    "unit in the air": (
        table(south=[mob("a", 4, at=[8, 3, 6])]),
        (WARNING, 'unit a has nothing to stand on 6" up', (*UNIT, "at")),
    ),
    "straggler": (
        table(south=[squad("a", [5, 2], [8, 2], [11.1, 2])]),
        (WARNING, 'a.3 is over 2" from the rest', UNIT),
    ),
    "leader far from models laid out for him": (
        table(south=[squad("a") | {"at": [8, 3], "models": [{"count": 4}, {"at": [30, 3]}]}]),
        (WARNING, "a.5 is over", UNIT),
    ),
    "piece over the ground": (
        table({"kind": "container", "at": [18, 12, 2]}),
        (WARNING, 'container-1 floats 2.0"', ("terrain", 0, "at")),
    ),
    "piece over a piece": (
        table(BLOCK, {"kind": "barrels", "at": [18, 12, 4.5]}),
        (WARNING, 'barrels-1 floats 1.5"', ("terrain", 1, "at")),
    ),
    "slit between walls": (
        table(wall(15), wall(21.1)),
        (WARNING, '0.1" wide between wall-1 and wall-2', ("terrain", 1, "at")),
    ),
    "slit between low walls at a corner": (
        table(wall(15, height=1), wall(18.2, 14, facing=90, height=1)),
        (WARNING, '0.02" wide', ("terrain", 1, "at")),
    ),
    "slit between blocks": (
        table(BLOCK, BLOCK | {"id": "annex", "at": [22.2, 13]}),
        (WARNING, "between keep and annex", ("terrain", 1, "at")),
    ),
    "no way up": (
        table(hut(features=[DOOR])),
        (WARNING, "floor 1 of hut, or to the 1 above it", ("terrain", 0)),
    ),
    "no way in": (
        table(hut(floors=1, roof="pitched", features=[])),
        (WARNING, "the ground floor of hut", ("terrain", 0)),
    ),
    "objective on a block": (
        table(BLOCK | {"size": [4, 4, 6]}, objectives=[{"id": "flag", "at": [18, 12, 6]}]),
        (WARNING, 'nobody can walk to within 3" of objective flag', ("objectives", 0, "at")),
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_found_and_its_fix_leaves_a_clean_table(name):
    scenario, (severity, words, where) = FAULTS[name]
    (finding,) = check(scenario)
    assert (finding.severity, finding.where) == (severity, where)
    assert words in finding.message
    assert len(finding.at) == 3
    assert check(finding.fix.apply(scenario)) == []


SOUND = {
    "walls end to end": table(wall(15), wall(21)),
    "a block flush with the edge": table(BLOCK | {"at": [2, 12]}),
    "a river that meets the edge at a slant": table(
        {"kind": "river", "at": [3, 12], "length": 8.4, "facing": 45}
    ),
    "walls with a gateway": table(wall(15), wall(22.5)),
    "a gap behind a pillar": table(wall(15), wall(21.1), BLOCK | {"size": [1, 1, 3]}),
    "kerbs too low to hide anyone": table(wall(15, height=0.3), wall(21.1, height=0.3)),
    "woods that nearly touch": table(*({"kind": "wood", "at": [x, 12]} for x in (14, 22.1))),
    "a stack": table(BLOCK, {"kind": "container", "at": [20, 12, 3]}),
    "a lintel": table(
        *(BLOCK | {"id": None, "at": [x, 12], "size": [2, 2, 6]} for x in (15, 21)),
        BLOCK | {"at": [18, 12, 4], "size": [4, 2, 1]},
    ),
    "a lookout on a block": table(BLOCK, south=[squad("a", [18, 12, 3])]),
    "models exactly in coherency": table(south=[squad("a", [5, 2], [8, 2])]),
    "a door and a ladder": table(hut(floors=1, features=[DOOR, LADDER])),
    "a bridged river": table(RIVER, {"kind": "bridge", "at": [18, 12]}),
    "an objective held from beside its block": table(
        BLOCK, objectives=[{"id": "f", "at": [18, 12]}]
    ),
    "units left to deploy": table(south=[mob("a", 20)], north=[mob("b", 20)]),
}


@pytest.mark.parametrize("name", SOUND)
def test_no_false_alarm(name):
    assert check(SOUND[name]) == []


def test_every_kind_passes_on_rolling_ground():
    terrain = [
        {"kind": kind, "at": [9 + 13 * (n % 5), 7 + 11.5 * (n // 5)], "facing": 37 * n, "seed": n}
        for n, kind in enumerate(KINDS)
    ]
    tabletop = {"size": [72, 60], "ground": {"rolling": 1}}
    (finding,) = check(Scenario.model_validate({"table": tabletop, "terrain": terrain}))
    assert (finding.severity, finding.fix) == (WARNING, None)
    assert "needs two sides with units" in finding.message


@pytest.mark.parametrize("name", ["chapel-hill", "mirror-match"])
def test_the_fixed_scenarios_are_clean(name):
    assert check(scenarios.load(name)) == []


def messages(scenario):
    return [finding.message for finding in check(scenario)]


@pytest.mark.parametrize(
    ("rules", "profile", "height", "stranded"),
    [
        ("second-edition", "rhino", 3, True),
        ("battle-manual", "war-buggy", 3, True),
        ("waffle", "rhino", 3, True),
        ("waffle", "rhino", 1, False),
        ("waffle", "marine-dreadnought", 3, False),
        ("second-edition", "rapier", 3, False),
        ("second-edition", "land-speeder", 3, False),
        ("waffle", "land-speeder", 3, False),
    ],
)
def test_a_vehicle_is_flagged_above_any_deck_that_it_could_drive_on(
    rules, profile, height, stranded
):
    unit = mob("a", 1, profile=profile, at=[18, 12, height])
    found = messages(table(BLOCK | {"size": [8, 8, height]}, south=[unit], rules=rules))
    assert ('vehicle a.1 is 3.0" up, where it cannot be driven' in found) == stranded
    assert not any("unknown" in message for message in found)


def test_a_river_without_a_bridge_parts_the_sides_and_bars_one_from_an_objective():
    assert messages(table(RIVER, objectives=[{"id": "flag", "at": [5, 20]}])) == [
        'South cannot walk to within 3" of objective flag',
        "there is no way on foot between South and North",
    ]


def test_a_zone_too_small_to_deploy_in_is_an_error():
    (finding,) = check(table(south=[mob("a", 20)], zone={"at": [18, 2], "size": [3, 2]}))
    assert (finding.severity, finding.where) == (ERROR, ("sides", 0, "zone"))


WOODS = [{"kind": "wood", "at": [x, 6]} for x in (6, 30)]


def test_points_are_uneven_below_four_fifths():
    assert messages(table(south=[mob("a", 8)], north=[mob("b", 10)])) == []
    assert messages(table(south=[mob("a", 7)], north=[mob("b", 10)])) == [
        "the points are uneven: South has 70 and North has 100"
    ]


def test_cover_on_one_side_only_is_uneven():
    (message,) = messages(table(*WOODS))
    assert message.startswith("the cover is uneven: North has it on 0%")


def test_cover_makes_up_for_points_but_only_on_the_weaker_side():
    assert messages(table(*WOODS, south=[mob("a", 5)], north=[mob("b", 10)])) == []
    assert len(messages(table(*WOODS, south=[mob("a", 10)], north=[mob("b", 5)]))) == 2


def with_budgets(*points):
    sides = [{"name": f"Side {n}", "budget": {"points": each}} for n, each in enumerate(points)]
    return table(sides=sides)


def test_a_budget_counts_as_an_army_unless_it_can_buy_nothing():
    assert messages(with_budgets(300, 300)) == []
    assert "Side 0 has 100 and Side 1 has 300" in messages(with_budgets(100, 300))[0]
    assert [(f.severity, f.where) for f in check(with_budgets(1, 1))] == [
        (ERROR, ("sides", side, "budget")) for side in (0, 1)
    ]


def test_a_ready_made_army_is_not_counted_on_top_of_the_budget_that_replaces_it():
    even = table(south=[mob("a", 10)], north=[mob("b", 10)])
    south = even.sides[0].but(budget={"points": 100, "ready_made": True})
    assert messages(even.but(sides=(south, even.sides[1]))) == []


def test_passengers_need_no_room_in_the_zone():
    taxi = {"id": "taxi", "profile": "rhino", "at": [8, 4]}
    riding = table(
        south=[taxi | {"count": 1}, mob("a", 10, aboard="taxi")],
        zone={"at": [18, 2], "size": [2, 2]},
    )
    assert not any(finding.is_error for finding in check(riding))


def test_an_objective_need_only_be_reached_by_the_side_that_scores_it():
    flag = {"id": "flag", "at": [5, 20], "side": "North"}
    assert len(messages(table(RIVER, objectives=[flag]))) == 1


def test_reserves_need_no_room_in_the_zone():
    reserves = [mob("a", 20, reserve={"turn": 2, "zone": "near-edge"})]
    assert check(table(south=reserves, zone={"at": [18, 2], "size": [3, 2]})) == []


def test_unknown_troops_are_errors_and_errors_come_first():
    (finding,) = check(table(south=[mob("a", 1, profile="gardsman")]))
    assert finding.is_error and "did you mean 'guardsman'" in finding.message
    both = check(table(wall(15), wall(21.1), objectives=[{"id": "flag", "at": [18, 30]}]))
    assert [finding.severity for finding in both] == [ERROR, WARNING]


def test_a_fix_moves_only_the_model_at_fault():
    scenario, _ = FAULTS["leader far from models laid out for him"]
    (finding,) = check(scenario)
    before, after = (muster(s).state.models for s in (scenario, finding.fix.apply(scenario)))
    assert [id for id in before if before[id] != after[id]] == ["a.5"]


def test_closing_a_slit_stops_the_rays_that_passed():
    scenario, _ = FAULTS["slit between walls"]
    starts = np.array([(x, 10, 1) for x in np.arange(12.01, 24.09, 0.005)])
    closed = check(scenario)[0].fix.apply(scenario)
    assert not scenario.lazy_table().blocked(starts, starts + np.array([0, 4, 0])).all()
    assert closed.lazy_table().blocked(starts, starts + np.array([0, 4, 0])).all()


anywhere = st.tuples(st.integers(-4, 40), st.integers(-4, 16), st.sampled_from([None, 0, 3, 7]))


@settings(max_examples=12)
@given(st.lists(anywhere, min_size=1, max_size=4))
def test_fixing_the_first_finding_again_and_again_cleans_any_squad(places):
    places = [[value for value in place if value is not None] for place in places]
    scenario = table(BLOCK, wall(8, 11), wall(28, 13), south=[squad("a", *places)])
    built = scenario.lazy_table()
    for _ in range(2 * len(places) + 1):
        if findings := check(scenario, built):
            scenario = findings[0].fix.apply(scenario)
    assert findings == []
