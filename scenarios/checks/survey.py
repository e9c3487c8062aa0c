"""What several checks need to know of a scenario, each part worked out once."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
import scipy

from engine.muster import try_muster
from engine.rules import rule_set
from engine.setup import Scenario, Zone
from engine.state import Model
from engine.table.bodies import Body
from engine.table.footing import on_ground
from engine.table.table import Table
from engine.table.walking import Gait
from models.geometry import Bools, Floats, Ints, Point, as_points
from models.heightfield import Going

SOLDIER = Body()
# Only whether a way exists matters here, so no rule set's prices are needed.
WALKING = Gait(SOLDIER, tuple(np.inf if g is Going.IMPASSABLE else 1 for g in Going), 0, 1)


class Places:
    """Wherever an ordinary soldier can stand on a table."""

    def __init__(self, table: Table) -> None:
        self._lattice = lattice = table.lattice
        clearance = lattice.clearance(SOLDIER)
        self._nodes = np.flatnonzero(clearance.stands)
        self.points: Floats = lattice.points[self._nodes]
        self.grounded: Bools = lattice.grounded[self._nodes]
        self.sheltered: Bools = clearance.sheltered[self._nodes]
        self.square_inches_each = float(np.prod(table.ground.spacing))

    @cached_property
    def region(self) -> Ints:
        """A number for each place, which is the same for those that he can walk between."""
        return self._regions[self._nodes]

    @cached_property
    def mainland(self) -> Bools:
        """The places of the largest region."""
        return self.region == np.bincount(self.region, minlength=1).argmax()

    def regions_at(self, points: Floats) -> Ints:
        """The regions that he can step into from these points."""
        if not len(points):
            return np.zeros(0, int)
        _, node, cost = self._lattice.links(points, WALKING)
        return np.unique(self._regions[node[np.isfinite(cost)]])

    def within(self, zone: Zone) -> Bools:
        return (abs(self.points[:, :2] - zone.at) <= np.array(zone.size) / 2).all(axis=1)

    @cached_property
    def _regions(self) -> Ints:
        graph = self._lattice.graph(WALKING)
        return scipy.sparse.csgraph.connected_components(graph, directed=False)[1]


class Survey:
    """Raises `Invalid` if the scenario names troops or weapons that its rule set lacks."""

    def __init__(self, scenario: Scenario, table: Table) -> None:
        self.scenario, self.table, self.rules = scenario, table, rule_set(scenario.rules)
        self.board, self.problems = try_muster(scenario, table)
        present, sides = self.rules.sides_present(self.board), enumerate(scenario.sides)
        self.armed_sides = [n for n, side in sides if side.units or side.budget or n in present]

    @cached_property
    def places(self) -> Places:
        return Places(self.table)

    def zone(self, side: int) -> Zone:
        return self.rules.zone(self.board, side)

    def has_room(self, zone: Zone, models: Iterable[Model]) -> bool:
        """At least as much standing room as their bases cover."""
        room = self.places.within(zone).sum() * self.places.square_inches_each
        return bool(room >= sum(np.pi * model.body.radius**2 for model in models))

    def starting_regions(self, side: int) -> Ints:
        """Those that hold the side's models, or the ground of its zone."""
        places, crowd = self.places, self.board.crowd
        in_zone = places.region[places.within(self.zone(side)) & places.grounded]
        return np.union1d(in_zone, places.regions_at(crowd.bodies.at[crowd.sides == side]))

    def point(self, at: tuple[float, ...]) -> Point:
        """A place as a file gives it, in three dimensions."""
        ground = float(self.table.ground.height_at(np.array(at)))
        return as_points(np.array([(*at, ground)[:3]]))[0]

    def written(self, point: Floats | Point) -> tuple[float, ...]:
        """The reverse: a height is written only where it is not the ground's."""
        points = np.array([point])
        return as_points(points)[0][: 2 if on_ground(self.table, points)[0] else 3]

    def names(self, sides: Iterable[int]) -> str:
        return " and ".join(self.scenario.sides[side].name for side in sides)
