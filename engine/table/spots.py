"""Places that are being shared out among a squad, one model at a time."""

from itertools import combinations

import numpy as np
import scipy

from engine.table.bodies import TOLERANCE, Body
from models.geometry import Bools, Floats, Ints

ELBOW_ROOM = 0.5  # inches between bases, where there is space


class Spots:
    """Room is judged on the `largest` body and nearness on the `smallest`, so that both hold
    whoever stands where.
    """

    def __init__(self, points: Floats, largest: Body, smallest: Body) -> None:
        self._points, (self._x, self._y, self._z) = points, points.T.copy()
        self._largest, self._smallest = largest, smallest
        self._begun = False
        self.taken: list[int] = []
        self.free: Bools = np.ones(len(points), bool)
        self.apart: Floats = np.zeros(len(points))  # from the nearest model, once there is one

    def take_least(self, scores: Floats) -> bool:
        """Takes the one with the least score, unless all are infinite."""
        if not len(scores) or scores[spot := int(scores.argmin())] == np.inf:
            return False
        self.stand_at(self._points[spot])
        self.taken.append(spot)
        return True

    def stand_at(self, point: Floats) -> None:
        """One of the squad is here, whether or not it is one of the spots."""
        (x, y, z), large, small = point.tolist(), self._largest, self._smallest
        east, north = self._x - x, self._y - y
        level, rise = np.sqrt(east * east + north * north), abs(self._z - z)
        self.free &= (level >= 2 * large.radius - TOLERANCE / 2) | (rise >= large.height)
        gaps = np.maximum(level - 2 * small.radius, 0)
        if rise.max(initial=0) > small.height:
            gaps = np.sqrt(gaps**2 + np.maximum(rise - small.height, 0) ** 2)
        self.apart = np.minimum(self.apart, gaps) if self._begun else gaps
        self._begun = True

    def linked(self, coherency: float) -> Bools:
        """The free ones that would keep the chain."""
        return self.free & (self.apart <= coherency)


def one_each(able: Bools) -> Ints:
    """From (models, places) who could take what: a different model for each place."""
    graph = scipy.sparse.csr_array(able)
    return scipy.sparse.csgraph.maximum_bipartite_matching(graph, perm_type="row")


def spare_models(able: Bools) -> Bools:
    """The models that these places can do without."""
    spare = np.ones(len(able), bool)
    if able.shape[1]:
        takers = one_each(able)
        spare[takers] = False
        while not spare[relieved := takers[able[spare].any(axis=0)]].all():
            spare[relieved] = True
    return spare


def uncrossed(costs: Floats) -> list[int]:
    """Each model begins with the place of his own number, and two swap while that evens them."""
    squares, places, settled = (costs * costs).tolist(), list(range(len(costs))), False
    while not settled:
        settled = True
        for (a, first), (b, second) in combinations(enumerate(squares), 2):
            his, hers = places[a], places[b]
            if first[hers] + second[his] + 0.01 < first[his] + second[hers]:
                places[a], places[b], settled = hers, his, False
    return places
