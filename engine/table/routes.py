"""Finding the cheapest way: a search on the lattice, then straightened and measured freely."""

from collections.abc import Callable, Sequence
from itertools import accumulate, combinations, compress, pairwise

import numpy as np

from engine.table.bodies import TOLERANCE
from engine.table.footing import STEP, can_stand
from engine.table.lattice import Lattice
from engine.table.patch import Patch
from engine.table.walking import Gait, Legs, Walk, measure
from models.geometry import Bools, Floats, Ints, as_points, lengths

Barred = Callable[[Floats], Bools]
"""Says which of some points a rule keeps the movers out of."""

MOST_CORNERS_CUT = 8
_A_TURN = np.array([0.01, 0.01, 0.2])  # on stairs, a straight leg may lack the headroom


def nowhere(points: Floats) -> Bools:
    return np.zeros(len(points), bool)


def with_slack(allowance: float) -> float:
    """The lattice cost of the longest route that may still straighten into this allowance."""
    return allowance * 1.09 + 0.6


class Reach:
    """What it costs on the lattice to get from each of several starts to the nodes round them."""

    def __init__(
        self,
        lattice: Lattice,
        starts: Floats,
        gait: Gait,
        limit: float,
        barred: Barred = nowhere,
        window: Ints | None = None,
    ) -> None:
        self.lattice, self.starts, self.gait, self.barred = lattice, starts, gait, barred
        self.nodes = lattice.within(starts, limit) if window is None else window
        self.points = lattice.points.take(self.nodes, 0)
        if (forbidden := barred(self.points)).any():
            (allowed,) = (~forbidden).nonzero()
            self.nodes, self.points = self.nodes.take(allowed), self.points.take(allowed, 0)
        clearance = lattice.clearance(gait.body)
        self.stands, self.sheltered = clearance.stands[self.nodes], clearance.sheltered[self.nodes]
        patch = Patch(lattice, self.nodes, gait)
        self._local, (self._costs, self._previous) = patch.numbers, patch.costs_from(starts, limit)
        self.costs: Floats = self._costs[:, :-1]

    def costs_at(self, nodes: Ints) -> Floats:
        """(starts, nodes) lattice costs of any of the lattice's nodes."""
        return self._costs[:, self._local[nodes]]

    def costs_to(self, places: Floats, allowances: Floats) -> Floats:
        """(starts, places) costs of any places to stand.

        Where the lattice puts one just beyond a start's allowance, the straight line is tried too.
        """
        place, node, cost = self.lattice.links(places, self.gait)
        firsts = np.searchsorted(place, np.arange(len(places)))
        costs = np.minimum.reduceat(self.costs_at(node) + cost, firsts, axis=1)
        limits, direct = allowances[:, None], lengths(places - self.starts[:, None])
        start, place = np.nonzero((costs > limits) & (direct <= limits + TOLERANCE))
        if len(start):
            _, straight = self._legs(self.starts[start], places[place])
            costs[start, place] = np.minimum(costs[start, place], straight)
        return costs

    def walks(self, movers: Sequence[int], places: Floats) -> list[Walk]:
        """The straightened route of each start in `movers` to its place.

        Where there is none, the walk's cost is infinite.
        """
        places = places.round(3)
        return self._walks(movers, places, self._last_nodes(movers, places)) if movers else []

    def walks_to(self, movers: Sequence[int], numbers: Sequence[int]) -> list[Walk]:
        """Likewise, to the nodes with these numbers in `nodes`."""
        lasts = [(n, self._costs.item(mover, n)) for mover, n in zip(movers, numbers, strict=True)]
        return self._walks(movers, self.points.take(numbers, 0), lasts)

    def on_the_way(self, place: Floats, inches: float) -> Floats:
        """The furthest place to stand within so many inches on the first start's route to one."""
        ((last, cost),) = self._last_nodes([0], place[None])
        trail = self._trail(0, last) if inches < cost < np.inf else []
        near = (node for node in trail if self.costs[0, node] <= inches and self.stands[node])
        return next((self.points[node] for node in near), place)

    def _last_nodes(self, movers: Sequence[int], places: Floats) -> list[tuple[int, float]]:
        """For each mover, the node by which he comes to his place, and the cost of that way."""
        place, node, cost = self.lattice.links(places, self.gait)
        last, best = self._local[node], [(len(self.nodes), np.inf)] * len(movers)
        through = self._costs[np.array(movers)[place], last] + cost
        for index, own, total in zip(place.tolist(), last.tolist(), through.tolist(), strict=True):
            if total < best[index][1]:
                best[index] = own, total
        return best

    def _walks(
        self, movers: Sequence[int], places: Floats, lasts: list[tuple[int, float]]
    ) -> list[Walk]:
        """Each goes straight, unless the lattice has a cheaper way."""
        legs, direct = self._legs(self.starts.take(movers, 0), places)
        walks, trails = legs.walks([index] for index in range(len(movers))), {}
        for index, (mover, (last, cost)) in enumerate(zip(movers, lasts, strict=True)):
            if cost + TOLERANCE < direct[index]:
                trail = self.points.take(self._trail(mover, last)[::-1], 0)
                ends = self.starts[mover, None], places[index, None]
                trails[index] = _distinct(np.concatenate([ends[0], trail, ends[1]]))
        # A leg between corners may brush something between two nodes. Then every node is tried.
        for waypoints in (_corners, np.asarray):
            routes = [waypoints(trail) for trail in trails.values()]
            for index, walk in zip(trails, self._straighten(routes), strict=True):
                walks[index] = walk
            trails = {index: trails[index] for index in trails if walks[index].cost == np.inf}
        return walks

    def _trail(self, mover: int, node: int) -> list[int]:
        """From a node back to his start."""
        trail, previous, count = [], self._previous[mover].item, len(self.nodes)
        while 0 <= node < count:
            trail.append(node)
            node = previous(node)
        return trail

    def _legs(self, starts: Floats, ends: Floats) -> tuple[Legs, Floats]:
        """With the cost of each, which is infinite if a route may not use it."""
        legs = Legs(self.lattice.terrain, starts, ends, self.gait)
        legs.arrivals[self.barred(legs.points)] = np.inf
        legs.arrivals[legs.firsts] = 0
        costs = legs.arrivals if self.gait.jumps else np.where(legs.drops, np.inf, legs.arrivals)
        return legs, legs.totals(costs)

    def _straighten(self, routes: list[Floats]) -> list[Walk]:
        """Tries every short cut between corners in one batch, and keeps the cheapest chain."""
        if not routes:
            return []
        bounds = list(pairwise(accumulate(map(len, routes), initial=0)))
        cuts = [
            (a, b)
            for first, end in bounds
            for a, b in combinations(range(first, end), 2)
            if b - a <= MOST_CORNERS_CUT
        ]
        legs, costs = self._legs(*np.concatenate(routes)[np.array(cuts).T])
        best = {first: (0.0, list[int]()) for first, _ in bounds}
        for leg, ((a, b), cost) in enumerate(zip(cuts, costs.tolist(), strict=True)):
            # A small charge for each leg prefers the chain with the fewest corners.
            total = best[a][0] + cost + 1e-4
            if b not in best or total < best[b][0]:
                best[b] = (total, [*best[a][1], leg])
        return legs.walks(best[end - 1][1] for _, end in bounds)


def _distinct(trail: Floats) -> Floats:
    keep = np.ones(len(trail), bool)
    keep[:-1] = lengths(trail[1:] - trail[:-1]) > 1e-6
    return trail[keep]


def _corners(trail: Floats) -> Floats:
    """The ends of a trail, and the points where it turns or changes level."""
    steps = trail[1:] - trail[:-1]
    steep = abs(steps[:, 2]) > STEP / 2
    keep = np.ones(len(trail), bool)
    keep[1:-1] = (abs(steps[1:] - steps[:-1]) > _A_TURN).any(axis=1) | steep[1:] | steep[:-1]
    return trail[keep]


def cut_short(
    lattice: Lattice, walk: Walk, gait: Gait, allowance: float, taken: Barred, barred: Barred
) -> Walk | None:
    """As much of a walk as the allowance buys, if there is a place on it where it can stand."""
    terrain, last = lattice.terrain, walk.last_within(allowance)
    # Each option is the sample before its end, and the end.
    options = list(zip(range(last - 1, -1, -1), as_points(walk.points[last:0:-1]), strict=True))
    if last + 1 < len(walk.points) and np.isfinite(walk.spent[last + 1]):
        # Measurement is free, so what is left buys part of the next stride.
        spent, points = walk.spent[last : last + 2], walk.points[last : last + 2]
        end = points[0] + (allowance - spent[0]) / (spent[1] - spent[0]) * (points[1] - points[0])
        if abs(terrain.ground.height_at(points) - points[:, 2]).max() < 0.01:
            end[2] = terrain.ground.height_at(end)
        options.insert(0, (last, as_points(end[None])[0]))
    if options:
        ends = np.array([end for _, end in options])
        free = can_stand(terrain, ends, gait.body) & ~taken(ends)
        # A shortened leg is sampled afresh, and may brush something that the whole one missed.
        for before, place in compress(options, free):
            (short,) = measure(terrain, [(*walk.path(0, before + 1)[:-1], place)], gait)
            if short.cost <= allowance + TOLERANCE and not barred(short.points[1:]).any():
                return short
    return None
