"""What each size of body can do at very many points."""

from dataclasses import dataclass

import numpy as np

from engine.table import footing
from engine.table.bodies import Body
from engine.table.footing import BLOCKED, CLEAR
from engine.table.terrain import Terrain
from engine.table.walking import Footsteps
from models.geometry import Bools, Floats

SHELTER_REACH = 0.6  # how near to a base a solid must be to count as something to get behind


@dataclass(frozen=True, eq=False)
class Clearance:
    """What one size of body can do at each point."""

    steps: Footsteps
    stands: Bools
    sheltered: Bools  # it can stand there, in an area of cover or beside a solid


class Fitting:
    """What one size of base finds at each point, whatever the height of its model."""

    def __init__(self, terrain: Terrain, points: Floats, in_cover: Bools, radius: float) -> None:
        self._points, self._grounded = points, footing.on_ground(terrain, points)
        self._on_table = terrain.on_table(points)
        self._near = footing.worth_probing(terrain, points, radius)
        self._probes = footing.Probes(terrain, points[self._near], radius)
        self._rests = footing.within_bounds(terrain, points, Body(radius))
        self._rests[self._near] &= self._probes.headroom > 0
        raised = self._rests & ~self._grounded
        self._rests[raised] = footing.supported(terrain, points[raised])
        reach, self._sheltered = radius + SHELTER_REACH, in_cover.copy()
        unsure = terrain.clutter.near(points, reach) & self._rests & ~in_cover
        self._sheltered[unsure] = footing.beside_solid(terrain, points[unsure], reach)

    def clearance(self, height: float) -> Clearance:
        near, postures = self._near, np.where(self._on_table, CLEAR, BLOCKED)
        postures[near] = np.maximum(postures[near], self._probes.posture(height))
        stands = self._rests & (postures == CLEAR)
        stands[near] &= self._probes.headroom >= height
        steps = Footsteps(self._points, self._grounded, postures)
        return Clearance(steps, stands, self._sheltered & stands)
