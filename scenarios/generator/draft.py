"""A table being laid out: what stands on it so far, and where there is still room."""

from collections.abc import Iterable

import numpy as np
import shapely
from shapely import Geometry

from models.geometry import Floats
from models.ground import Theme
from models.heightfield import Surface
from models.spec import Spot
from scenarios.generator.scenery import Kit, Patch, Scenery
from scenarios.generator.themes import STYLES

EDGE = 0.75  # inches kept clear along the table's edges
ROAMING = 24.0  # room beyond this is all the same


class Draft:
    """Layouts work in pairs about the table's centre, so that even an uneven table is fair."""

    def __init__(self, kit: Kit, theme: Theme, size: tuple[float, float], symmetric: bool) -> None:
        self.kit, self.theme, self.size, self.symmetric = kit, theme, size, symmetric
        self.style = STYLES[theme]
        self.centre: Spot = (size[0] / 2, size[1] / 2)
        self.scenery: list[Scenery] = []
        self.patches: list[Patch] = []
        self.roads: list[Geometry] = []  # their centre lines
        self.waters: list[Geometry] = []
        self._claimed: list[Geometry] = []
        self._top = shapely.box(EDGE, EDGE, size[0] - EDGE, size[1] - EDGE)

        x, y = np.meshgrid(np.arange(1, size[0]), np.arange(1, size[1]))
        self._sites = np.c_[x.ravel(), y.ravel()]
        # An edge crowds a site less than a neighbour does, as no lane is needed along it.
        self._room = np.minimum(
            np.minimum(self._sites, size - self._sites).min(axis=1) + 2, ROAMING
        )

    def opposite(self, spot: Spot) -> Spot:
        return self.size[0] - spot[0], self.size[1] - spot[1]

    def claim(self, area: Geometry) -> None:
        """Keeps scenery off it."""
        self._claimed.append(area)
        self._crowd(area)

    def give_up_on(self, site: Spot) -> None:
        for spot in (site, self.opposite(site)):
            self._crowd(shapely.Point(spot), spared=4)

    def fits(self, scenery: Scenery, lane: float) -> bool:
        """Is it on the table, and this far from everything else?"""
        plan = scenery.plan
        return self._top.contains(plan) and not shapely.dwithin(self._claimed, plan, lane).any()

    def add(self, scenery: Scenery) -> None:
        self.scenery.append(scenery)
        self.claim(scenery.plan)

    def add_pair(self, near: Iterable[Scenery], far: Iterable[Scenery], lane: float) -> bool:
        """Adds the first offer that fits from each, or nothing. With symmetry `far` is a twin."""
        first = next((offer for offer in near if self.fits(offer, lane)), None)
        if not first:
            return False
        for second in [first.moved(self.size, 180)] if self.symmetric else far:
            if self.fits(second, lane) and not first.plan.dwithin(second.plan, lane):
                self.add(first)
                self.add(second)
                return True
        return False

    def add_road(self, line: Geometry, width: float, surface: Surface | None = None) -> None:
        """Only its centre line is claimed: the lane that neighbours leave covers the rest."""
        self.roads.append(line)
        self.patches.append((surface or self.style.road, line.buffer(width / 2)))
        self.claim(line)

    def roomiest(self) -> tuple[Spot, float]:
        """The middle of the widest gap, and its radius. The site is in the near half."""
        best = int(self._room.argmax())
        x, y = self._sites[best].tolist()
        return (x, y) if y <= self.centre[1] else self.opposite((x, y)), float(self._room[best])

    def _crowd(self, area: Geometry, spared: float = 0) -> None:
        bounds: Floats = np.reshape(area.bounds, (2, 2)) + np.array([[-ROAMING], [ROAMING]])
        near = ((self._sites >= bounds[0]) & (self._sites <= bounds[1])).all(axis=1)
        distance = shapely.distance(area, shapely.points(self._sites[near])) + spared
        self._room[near] = np.minimum(self._room[near], distance)
