"""A graph over every surface, half an inch apart, for finding routes."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy  # it loads each part at first use, which a command that finds no routes spares

from engine.table import footing
from engine.table.bodies import Body
from engine.table.footing import BLOCKED, CLEAR, SKIN, STEP
from engine.table.terrain import Terrain
from engine.table.walking import (
    JUMP_REACH,
    STRIDE,
    Footsteps,
    Gait,
    Steps,
    can_jump,
    is_drop,
)
from engine.table.web import Rows, Web
from models.geometry import Bools, Floats, Ints, lengths
from models.heightfield import SAMPLES_PER_INCH

SHELTER_REACH = 0.6  # how near to a base a solid must be to count as something to get behind
Edges = tuple[Ints, Ints, Floats]


@dataclass(frozen=True, eq=False)
class Clearance:
    """What one size of body can do at each node."""

    steps: Footsteps
    stands: Bools
    sheltered: Bools  # it can stand there, in an area of cover or beside a solid


@dataclass(frozen=True, eq=False)
class _Base:
    """What one size of base finds at each node, whatever the height of its model."""

    near: Bools  # to a solid; only these are probed
    probes: footing.Probes
    rests: Bools
    sheltered: Bools


class Lattice:
    """The ground's samples come first, in their own order; then ladder ends and raised surfaces."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        ground = terrain.ground.mesh.vertices
        raised = footing.raised_surfaces(terrain, ground)
        ladder_ends = terrain.ladders.reshape(-1, 3)
        self.points = np.round(np.concatenate([ground, ladder_ends, self._ways(), raised]), 3)
        self.grounded = footing.on_ground(terrain, self.points)
        self.going = terrain.going[terrain.ground.nearest_sample(self.points)]
        self._ladder_feet = len(ground) + 2 * np.arange(len(terrain.ladders))
        self._bases: dict[float, _Base] = {}
        self._clearances: dict[Body, Clearance] = {}
        self._graphs: dict[Gait, scipy.sparse.csr_array] = {}

    def clearance(self, body: Body) -> Clearance:
        if body not in self._clearances:
            self._clearances[body] = self._find_clearance(body)
        return self._clearances[body]

    def prepare(self, body: Body) -> None:
        self._web.prepare(body, self.clearance(body).steps)

    def graph(self, gait: Gait) -> "scipy.sparse.csr_array":
        """The cost of each directed step between nodes."""
        if gait not in self._graphs:
            everywhere, shape = np.arange(len(self.points)), (len(self.points),) * 2
            graph = scipy.sparse.csr_array(self._walks_from(everywhere, gait), shape=shape)
            graph.data[np.isinf(graph.data)] = 0
            graph.eliminate_zeros()
            if gait.jumps:
                starts, ends, costs = self._jumps(gait.body)
                graph += scipy.sparse.csr_array((costs, (starts, ends)), shape=shape)
            self._graphs[gait] = graph
        return self._graphs[gait]

    def rows(self, nodes: Ints, gait: Gait, backwards: bool = False) -> Rows:
        """The graph's rows for some nodes. Only a jump cannot be taken backwards."""
        if not gait.jumps:
            return self._walks_from(nodes, gait)
        rows = (self.graph(gait).T.tocsr() if backwards else self.graph(gait))[nodes]
        return rows.data, rows.indices, rows.indptr

    def within(self, points: Floats, margin: float) -> Bools:
        """The nodes in the box, seen from above, that holds the points with this margin."""
        x, y = self._columns
        low, high = points.min(axis=0) - margin, points.max(axis=0) + margin
        return (x >= low[0]) & (x <= high[0]) & (y >= low[1]) & (y <= high[1])

    def links(self, points: Floats, gait: Gait) -> Edges:
        """The steps between places to stand and the nodes round them, sorted by place."""
        found = self._tree.query_ball_point(points[:, :2], STRIDE, return_sorted=True)
        place = np.repeat(np.arange(len(points)), [len(nodes) for nodes in found])
        node = np.concatenate(found).astype(np.intp)
        grounded = footing.on_ground(self.terrain, points)
        places = Footsteps(points, grounded, np.full(len(points), CLEAR))
        slowing = np.array(gait.slowing)[self.going[node]]
        nodes = self.clearance(gait.body).steps[node]
        return place, node, Steps.between(places[place], nodes, gait.body).costs(slowing, gait)

    @cached_property
    def _columns(self) -> tuple[Floats, Floats]:
        return self.points[:, 0].copy(), self.points[:, 1].copy()

    @cached_property
    def _tree(self) -> "scipy.spatial.KDTree":
        return scipy.spatial.KDTree(self.points[:, :2], balanced_tree=False)

    @cached_property
    def _web(self) -> Web:
        pairs = self._tree.query_pairs(STRIDE, output_type="ndarray")
        return Web(self.points, self.grounded, self.going, pairs, self._ladder_feet)

    def _walks_from(self, nodes: Ints, gait: Gait) -> Rows:
        return self._web.rows(nodes, gait, self.clearance(gait.body).steps)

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
        if body.radius not in self._bases:
            self._bases[body.radius] = self._try_base(body)
        base = self._bases[body.radius]
        postures = np.where(self.terrain.on_table(self.points), CLEAR, BLOCKED)
        postures[base.near] = np.maximum(postures[base.near], base.probes.posture(body.height))
        stands = base.rests & (postures == CLEAR)
        stands[base.near] &= base.probes.headroom >= body.height
        steps = Footsteps(self.points, self.grounded, postures)
        return Clearance(steps, stands, base.sheltered & stands)

    def _try_base(self, body: Body) -> _Base:
        terrain, points, reach = self.terrain, self.points, body.radius + SHELTER_REACH
        near = terrain.clutter.near(points, max(body.radius, footing.LEAST_RADIUS))
        probes = footing.Probes(terrain, points[near], body.radius)
        rests = footing.within_bounds(terrain, points, body)
        rests[near] &= probes.headroom > 0
        raised = rests & ~self.grounded
        rests[raised] = footing.supported(terrain, points[raised])
        sheltered = self.in_cover.copy()
        unsure = terrain.clutter.near(points, reach) & rests & ~sheltered
        sheltered[unsure] = footing.beside_solid(terrain, points[unsure], reach)
        return _Base(near, probes, rests, sheltered)

    @cached_property
    def in_cover(self) -> Bools:
        """The nodes in an area that gives cover."""
        areas, inside = self.terrain.areas, np.zeros(len(self.points), bool)
        for area in np.flatnonzero(areas.cover).tolist():
            near = np.array(self._tree.query_ball_point(areas.centre[area, :2], areas.radius[area]))
            near = near.astype(np.intp)
            inside[near[areas.holds(area, self.points[near] + (0, 0, SKIN))]] = True
        return inside

    def _jumps(self, body: Body) -> Edges:
        stands = self.clearance(body).stands
        # Only from a piece, or from the top of a cliff, is there anywhere to jump.
        heights = self.terrain.ground.heights
        drop = heights - scipy.ndimage.minimum_filter(
            heights, 2 * int(JUMP_REACH * SAMPLES_PER_INCH) + 1
        )
        high = ~self.grounded
        high[: heights.size] = drop.ravel() > STEP
        brinks = np.flatnonzero(stands & high)
        found = self._tree.query_ball_point(self.points[brinks, :2], JUMP_REACH, return_sorted=True)
        starts = np.repeat(brinks, [len(nodes) for nodes in found])
        ends = np.concatenate([[], *found]).astype(np.intp)
        starts, ends = starts[stands[ends]], ends[stands[ends]]
        grounded = self.grounded[starts] & self.grounded[ends]
        drops = is_drop(self.points[starts], self.points[ends], grounded)
        starts, ends = starts[drops], ends[drops]
        clear = can_jump(self.terrain, self.points[starts], self.points[ends], body)
        starts, ends = starts[clear], ends[clear]
        return starts, ends, lengths(self.points[ends, :2] - self.points[starts, :2]) + 1e-9
