"""Table.blocked against its peers, and the sight map."""

import scenarios
from engine.muster import muster
from engine.table.bodies import Bodies, Body
from engine.table.sight import sight_map
from tests.benchmark.budget import Budget, median_seconds
from tests.benchmark.yardstick import yardstick

BUDGETS = {
    "Table.blocked against trimesh with Embree": Budget("× as fast", at_least=2.5),
    "Table.blocked against Bullet": Budget("× as fast", at_least=20),
    "lines on which trimesh answers otherwise": Budget("%", at_most=0.01),
    "whole-table sight map": Budget(at_most=30),
}


def measure(tick_seconds):
    scenario = scenarios.load("chapel-hill")
    board = muster(scenario, table := scenario.build_table())
    race = yardstick().race(table.blocked, table.mesh)
    places = Bodies.alike(table.lattice.points[table.lattice.clearance(Body()).stands], Body())
    crowd = board.crowd.bodies
    slowest = max(
        median_seconds(lambda viewer=viewer: sight_map(table, crowd[[viewer]], places, crowd), 3)
        for viewer in range(0, len(crowd), 6)
    )
    figures = [race["vs_trimesh_embree"], race["vs_bullet"], 100 * race["disagreement"]]
    return dict(zip(BUDGETS, [*figures, slowest / tick_seconds], strict=True))
