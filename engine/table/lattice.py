"""A graph over every surface, half an inch apart, for finding routes."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np
import scipy  # it loads each part at first use, which a command that finds no routes spares

from engine.table import footing
from engine.table.bodies import Body
from engine.table.clearance import SHELTER_REACH, Clearance, Fitting
from engine.table.clutter import Clutter
from engine.table.footing import ASTRIDE, CLAMBERS, CLEAR, SKIN
from engine.table.jumps import Jumps
from engine.table.terrain import Terrain
from engine.table.walking import (
    STRIDE,
    Footsteps,
    Gait,
    Steps,
)
from engine.table.web import Rows, Web
from models.geometry import Bools, Floats, Ints
from models.heightfield import SAMPLES_PER_INCH

Edges = tuple[Ints, Ints, Floats]


@dataclass(frozen=True, eq=False)
class _Damage:
    undamaged: "Lattice"
    area: Clutter
    numbers: Ints  # there, of each node that is outside the area


class Lattice:
    """The ground's samples come first, in their own order; then ladder ends and raised surfaces."""

    def __init__(self, terrain: Terrain, undamaged: "Lattice | None" = None) -> None:
        """Rays are cast only where the terrain differs from the `undamaged` one."""
        self.terrain = terrain
        ground = terrain.ground.mesh.vertices
        changes = terrain.changes_since(undamaged.terrain) if undamaged else terrain.clutter
        self._raised = self._find_raised(changes, undamaged)
        places = [ground, terrain.ladders.reshape(-1, 3), self._ways(), self._raised]
        self.points = np.round(np.concatenate(places), 3)
        self.grounded = np.ones(len(self.points), bool)
        self.grounded[len(ground) :] = footing.on_ground(terrain, self.points[len(ground) :])
        self.going = terrain.going[terrain.ground.nearest_sample(self.points)]
        self._ladder_feet = len(ground) + 2 * np.arange(len(terrain.ladders))
        self._damage = self._compare(undamaged, changes) if undamaged else None
        self._fittings: dict[float, tuple[Bools | slice, Fitting]] = {}
        self._clearances: dict[Body, Clearance] = {}
        self._footsteps: dict[tuple[Body, float], Footsteps] = {}
        self._jumps: dict[Body, Jumps] = {}
        self._graphs: dict[Gait, scipy.sparse.csr_array] = {}

    def clearance(self, body: Body) -> Clearance:
        if body not in self._clearances:
            self._clearances[body] = self._find_clearance(body)
        return self._clearances[body]

    def footsteps(self, gait: Gait) -> Footsteps:
        """The nodes, with the obstacles that are too high for this gait BLOCKED."""
        steps = self.clearance(gait.body).steps
        if gait.clambers == CLAMBERS:
            return steps
        if gait.build not in self._footsteps:
            postures, astride = steps.posture.copy(), steps.posture == ASTRIDE
            postures[astride] = footing.posture(self.terrain, steps.at[astride], *gait.build)
            self._footsteps[gait.build] = Footsteps(steps.at, steps.grounded, postures)
        return self._footsteps[gait.build]

    def prepare(self, body: Body) -> None:
        any_gait = Gait(body, slowing=(), obstacle=0, ladder=0)
        self._web.prepare(any_gait, self.footsteps(any_gait))

    def graph(self, gait: Gait) -> "scipy.sparse.csr_array":
        """The cost of each directed step between nodes."""
        if gait not in self._graphs:
            everywhere, shape = np.arange(len(self.points)), (len(self.points),) * 2
            graph = scipy.sparse.csr_array(self.rows(everywhere, gait), shape=shape)
            loops = graph.indices == everywhere.repeat(np.diff(graph.indptr))
            graph.data[np.isinf(graph.data) | loops] = 0
            graph.eliminate_zeros()
            self._graphs[gait] = graph
        return self._graphs[gait]

    def rows(self, nodes: Ints, gait: Gait, backwards: bool = False) -> Rows:
        """The graph's rows for some nodes, in order. Only a jump cannot be taken backwards."""
        body, room = gait.body, self.clearance(gait.body)
        walks = self._web.rows(nodes, gait, self.footsteps(gait))
        if gait.jumps and body not in self._jumps:
            self._jumps[body] = Jumps(self.terrain, body, room, self._near)
        return self._jumps[body].added_to(walks, nodes, backwards) if gait.jumps else walks

    def within(self, points: Floats, margin: float) -> Ints:
        """The nodes, in order, in the box seen from above that holds the points with a margin."""
        west, south, _ = (points.min(axis=0) - margin).tolist()
        east, north, _ = (points.max(axis=0) + margin).tolist()
        xs, ys, x, y = self._axes
        columns = np.arange(xs.searchsorted(west), xs.searchsorted(east, "right"))
        rows = np.arange(ys.searchsorted(south), ys.searchsorted(north, "right"))
        raised = ((x >= west) & (x <= east) & (y >= south) & (y <= north)).nonzero()[0]
        ground = rows[:, None] * len(xs) + columns
        return np.concatenate([ground.ravel(), len(xs) * len(ys) + raised])

    def links(self, points: Floats, gait: Gait) -> Edges:
        """The steps between places to stand and the nodes round them, sorted by place."""
        place, node = self._near(points, STRIDE)
        grounded = footing.on_ground(self.terrain, points)
        places = Footsteps(points, grounded, np.full(len(points), CLEAR))
        slowing = np.array(gait.slowing)[self.going[node]]
        nodes = self.footsteps(gait)[node]
        return place, node, Steps.between(places[place], nodes, gait).costs(slowing, gait)

    def looks_open(self, starts: Floats, span: Floats, gait: Gait) -> bool:
        """Do the ground's nodes along this span from each start all cost no more than its length?

        It is a quick guide to which plan is worth trying. Only `measure` judges a path.
        """
        count = int(math.hypot(span[0], span[1]) * SAMPLES_PER_INCH) + 1
        trails = starts[:, None] + np.arange(1, count + 1)[:, None] * (span / count)
        nodes = self.terrain.ground.nearest_sample(trails)
        posture, going = self.footsteps(gait).posture.take(nodes), self.going.take(nodes)
        unhindered = posture.max() <= (CLEAR if gait.obstacle else ASTRIDE)
        return bool(unhindered and gait.slowing[going.max()] == 1)

    @cached_property
    def _axes(self) -> tuple[Floats, Floats, Floats, Floats]:
        """The x of the ground's columns and the y of its rows; then both of every other node."""
        (x, y, _), (rows, columns) = self.points.T.copy(), self.terrain.ground.heights.shape
        count = rows * columns
        return x[:columns], y[:count:columns].copy(), x[count:], y[count:]

    @cached_property
    def _tree(self) -> "scipy.spatial.cKDTree":
        return scipy.spatial.cKDTree(self.points[:, :2], compact_nodes=False, balanced_tree=False)

    @cached_property
    def _web(self) -> Web:
        ground = self.terrain.ground.heights
        raised = scipy.spatial.cKDTree(self.points[ground.size :, :2], balanced_tree=False)
        near = raised.sparse_distance_matrix(self._tree, STRIDE, output_type="ndarray")
        pairs = np.stack([near["i"] + ground.size, near["j"]], axis=1, dtype=np.int32)
        pairs = pairs.compress(pairs[:, 0] > pairs[:, 1], axis=0)
        return Web(ground.shape, self.going, pairs, self._ladder_feet)

    def _near(self, points: Floats, reach: float | Floats) -> tuple[Ints, Ints]:
        """Each point's index with each node in its reach, seen from above."""
        found = self._tree.query_ball_point(points[:, :2], reach, return_sorted=True)
        counts = [len(nodes) for nodes in found]
        return np.arange(len(found)).repeat(counts), np.fromiter(chain(*found), np.intp)

    def _find_raised(self, changes: Clutter, undamaged: "Lattice | None") -> Floats:
        """In the order of the samples that they are over, and from the top down."""
        ground, reach = self.terrain.ground, footing.SUPPORT_RADIUS
        spots = ground.mesh.vertices[changes.near(ground.mesh.vertices, reach)]
        raised = footing.raised_surfaces(self.terrain, spots)
        if undamaged:
            kept = undamaged._raised[~changes.near(undamaged._raised, reach)]
            raised = np.concatenate([raised, kept])
        return raised[np.lexsort((-raised[:, 2], ground.nearest_sample(raised)))]

    def _ways(self) -> Floats:
        """Nodes down the middle of doors and stairs, which the grid may miss."""
        lines = [np.zeros((0, 3))]
        for shape in self.terrain.shapes.values():
            for way in shape.ways:
                if way.kind != "ladder":
                    count = int(np.ceil(2 * np.linalg.norm(np.subtract(way.top, way.foot))))
                    lines.append(np.linspace(way.foot, way.top, count + 1))
        points = np.round(np.concatenate(lines), 3)
        points[:, 2] = footing.surface_near(self.terrain, points, footing.SUPPORT_DEPTH)
        return points[~np.isnan(points[:, 2]) & self.terrain.on_table(points)]

    def _find_clearance(self, body: Body) -> Clearance:
        if body.radius not in self._fittings:
            fresh = self._disturbed(body.radius + SHELTER_REACH)
            fitting = Fitting(self.terrain, self.points[fresh], self.in_cover[fresh], body.radius)
            self._fittings[body.radius] = fresh, fitting
        fresh, fitting = self._fittings[body.radius]
        found = fitting.clearance(body.height)
        if not self._damage:
            return found
        before, kept = self._damage.undamaged.clearance(body), self._damage.numbers
        posture, stands = before.steps.posture[kept], before.stands[kept]
        sheltered = before.sheltered[kept]
        posture[fresh], stands[fresh] = found.steps.posture, found.stands
        sheltered[fresh] = found.sheltered
        return Clearance(Footsteps(self.points, self.grounded, posture), stands, sheltered)

    def _disturbed(self, reach: float) -> Bools | slice:
        """The nodes for which the undamaged table's answers may not hold."""
        return self._damage.area.near(self.points, reach) if self._damage else slice(None)

    def _compare(self, undamaged: "Lattice", area: Clutter) -> "_Damage | None":
        """Away from the damage, both should have the same nodes in the same order."""
        ours, theirs = (~area.near(each.points, SHELTER_REACH) for each in (self, undamaged))
        if not np.array_equal(self.points.compress(ours, 0), undamaged.points.compress(theirs, 0)):
            return None
        numbers = np.zeros(len(self.points), np.intp)
        numbers[ours] = theirs.nonzero()[0]
        return _Damage(undamaged, area, numbers)

    @cached_property
    def in_cover(self) -> Bools:
        """The nodes in an area that gives cover."""
        areas, inside = self.terrain.areas, np.zeros(len(self.points), bool)
        fresh = self._disturbed(SHELTER_REACH)
        if self._damage:
            inside = self._damage.undamaged.in_cover[self._damage.numbers]
            inside[fresh] = False
        covers = (areas.cover * areas.around(self.points[fresh])).nonzero()[0]
        area, node = self._near(areas.centre[covers], areas.radius[covers])
        inside[node[areas.holds(covers[area], self.points[node] + (0, 0, SKIN))]] = True
        return inside
