"""Places that are being shared out among a squad, one model at a time."""

import numpy as np

from engine.table.bodies import TOLERANCE, Body
from models.geometry import Bools, Floats


class Spots:
    """Room is judged on the `largest` body and nearness on the `smallest`, so that both hold
    whoever stands where.
    """

    def __init__(self, points: Floats, largest: Body, smallest: Body) -> None:
        self._x, self._y, self._z = points.T.copy()
        self._largest, self._smallest = largest, smallest
        self.taken: list[int] = []
        self.free: Bools = np.ones(len(points), bool)
        self.apart: Floats = np.zeros(len(points))  # from the nearest that is taken, if any is

    def take_least(self, scores: Floats, options: Bools) -> bool:
        """Takes the option with the least score. False if there is none."""
        if not options.any():
            return False
        spot = int(np.where(options, scores, np.inf).argmin())
        east, north = self._x - self._x[spot], self._y - self._y[spot]
        level, rise = np.sqrt(east * east + north * north), abs(self._z - self._z[spot])
        large, small = self._largest, self._smallest
        self.free &= (level >= 2 * large.radius - TOLERANCE) | (rise >= large.height)
        across, up = np.maximum(level - 2 * small.radius, 0), np.maximum(rise - small.height, 0)
        gaps = np.sqrt(across * across + up * up)
        self.apart = np.minimum(self.apart, gaps) if self.taken else gaps
        self.taken.append(spot)
        return True

    def linked(self, coherency: float) -> Bools:
        """The free ones that would keep the chain."""
        return self.free & (self.apart <= coherency)
