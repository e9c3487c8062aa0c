"""How far a vehicle has to go, round what it cannot cross."""

import numpy as np
import scipy

from engine.rules.common.roads import roads
from engine.table.bodies import Body
from engine.table.table import Table
from models.geometry import Floats, Point, lengths
from models.heightfield import Going

LOOKS_ASIDE = 18  # inches
# A goal may lie where no hull can go, so such ground is dear and not barred.
IMPASSABLE_COST = 10
GRID_EXCESS = 1.08  # the most that eight directions add to a straight line
_STEPS = ((0, 1), (1, 0), (1, 1), (1, -1))


def distances_by_road(table: Table, body: Body, motive: str, places: Floats, goal: Point) -> Floats:
    """From each place, at slow speed. It is a guide, on a grid of about an inch."""
    straight = lengths(places[:, :2] - goal[:2])
    if motive == "skimmer":
        return straight
    ends = np.vstack([places[:, :2], goal[:2]])
    low = np.maximum(ends.min(axis=0) - LOOKS_ASIDE, 0)
    high = np.minimum(ends.max(axis=0) + LOOKS_ASIDE, table.ground.size)
    xs, ys = (np.arange(low[axis], high[axis] + 0.5, dtype=float) for axis in (0, 1))
    grid = np.stack(np.meshgrid(xs, ys, indexing="ij"), axis=-1)
    known, at = roads(table, body), table.ground.nearest_sample(grid)
    shut = known.solid[at] | (known.going[at] >= Going.VERY_DIFFICULT.value)
    shut |= known.obstacle[at] & (motive != "tracked")
    shut |= ~table.on_table(grid.reshape(-1, 2), body.radius).reshape(at.shape)
    cells = np.ravel_multi_index(tuple((ends - low).round().astype(int).T), at.shape, mode="clip")
    costs = _costs_from(int(cells[-1]), np.where(shut, IMPASSABLE_COST, 1))
    return np.maximum(costs[cells[:-1]] / GRID_EXCESS, straight)


def _costs_from(start: int, rates: Floats) -> Floats:
    """To every cell of a grid, each of which has its own cost for an inch."""
    x, y = np.indices(rates.shape).reshape(2, -1)
    edges = []
    for east, north in _STEPS:
        (near,) = np.nonzero((x + east < len(rates)) & (y + north >= 0) & (y + north <= y[-1]))
        far = near + east * rates.shape[1] + north
        edges.append((near, far, np.hypot(east, north) * (rates.flat[near] + rates.flat[far]) / 2))
    near, far, cost = map(np.concatenate, zip(*edges, strict=True))
    graph = scipy.sparse.csr_array((cost, (near, far)), shape=(rates.size,) * 2)
    return scipy.sparse.csgraph.dijkstra(graph, directed=False, indices=start)
