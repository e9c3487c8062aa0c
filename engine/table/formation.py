"""Standing a squad on the table, and moving it as one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import scipy

from engine.table.bodies import TOLERANCE, Bodies, Body
from engine.table.clearance import SHELTER_REACH
from engine.table.footing import THIGH, can_stand, on_ground, set_down
from engine.table.lattice import Lattice
from engine.table.routes import Barred, Reach, cut_short, nowhere, with_slack
from engine.table.sight import EYE
from engine.table.solids import UP
from engine.table.spots import Spots
from engine.table.terrain import Terrain
from engine.table.walking import Gait, Path, Walk, measure
from models.geometry import Bools, Floats, Ints, Point, as_points, lengths, rotation

ELBOW_ROOM = 0.5  # inches between bases, where there is space
RANK = 5  # models abreast, in a squad of up to twice as many
SHELTER_WORTH = 0.8  # inches of progress that a model gives up to get behind something
CROWDING_COST = 0.7  # and to keep its elbow room, so that the squad does not block its own sight
DETOUR_MARGIN = 8.0  # how far to the side of the straight line a way round is looked for
SLOPE_SLACK = 1.15  # a straight line that costs no more than this an inch counts as open
OPEN_SLACK = 1.01  # and one of no more than this is not worth looking for a way round
LATTICE_EXCESS = 1.09  # the most that the lattice's eight directions add to a straight line
# When taking cover, in inches from the chosen point: what shelter is worth, what a view over it
# adds, and what each inch costs of the way round or over it to its other side.
COVER_WORTH, LOOKOUT_WORTH, DETOUR_COST = 4.0, 3.0, 4.0


def lay_out(
    terrain: Terrain,
    bodies: Sequence[Body],
    centre: Point,
    facing: float,
    others: Bodies,
    coherency: float,
    barred: Barred = nowhere,
) -> tuple[Point, ...] | None:
    """Staggered ranks round a point, flowing round what is in the way. None if there is no room."""
    largest = Body(max(body.radius for body in bodies), max(body.height for body in bodies))
    smallest = Body(min(bodies).radius, min(body.height for body in bodies))
    pitch = 2 * largest.radius + ELBOW_ROOM
    ranks = _ranks(len(bodies)) * pitch
    steps = np.arange(-8, 9) * (np.sqrt(len(bodies)) + 2) * pitch / 8 * 0.75
    spare = np.stack([*np.meshgrid(steps, steps), np.zeros((len(steps),) * 2)], -1).reshape(-1, 3)
    floor = None if on_ground(terrain, np.array([centre]))[0] else centre[2]
    ground = float(terrain.ground.height_at(np.array(centre)))
    everywhere = np.concatenate([ranks, spare])
    # In ranks; then anywhere near, keeping to the floor asked for; and at last on the ground.
    for offsets, level in ((ranks, floor), (everywhere, floor), (everywhere, ground)):
        wanted = offsets @ rotation(facing) + (*centre[:2], ground if level is None else level)
        places = set_down(terrain, wanted, largest)
        standing = Bodies.alike(np.nan_to_num(places), largest)
        crowded = standing.overlaps(others.near(standing.at, largest.radius)).any(axis=1)
        spots = Spots(standing.at, largest, smallest)
        spots.free = ~np.isnan(places[:, 2]) & ~barred(standing.at) & ~crowded
        astray = np.zeros(len(places)) if level is None else abs(standing.at[:, 2] - level).round()
        order = np.where(np.arange(len(places)) < len(ranks), 0, 1 + lengths(offsets)) + 4 * astray
        if (offsets is everywhere or not astray.any()) and all(
            spots.take_least(order, spots.linked(coherency)) for _ in bodies
        ):
            return as_points(places[spots.taken])
    return None


def _ranks(count: int) -> Floats:
    """Offsets in units of the pitch, front rank first."""
    width = min(count, max(RANK, int(np.ceil(np.sqrt(2 * count)))))
    width = int(np.ceil(count / np.ceil(count / width)))  # so that no rank is one straggler
    rank, file = np.divmod(np.arange(count), width)
    offsets = np.stack([file + rank % 2 / 2, -rank * 0.9, np.zeros(count)], axis=1)
    return offsets - offsets.mean(axis=0)


def _spare(able: Bools) -> Bools:
    """From (models, places) who could take what: the models that these places can do without."""
    spare = np.ones(len(able), bool)
    if able.shape[1]:
        takers = scipy.sparse.csgraph.maximum_bipartite_matching(
            scipy.sparse.csr_array(able), perm_type="row"
        )
        spare[takers] = False
        while not spare[relieved := takers[able[spare].any(axis=0)]].all():
            spare[relieved] = True
    return spare


@dataclass(frozen=True, eq=False)
class Squad:
    """Models about to move together, and what hems them in."""

    lattice: Lattice
    bodies: Bodies
    allowances: Floats
    gait: Gait
    others: Bodies  # nobody may end on top of these
    barred: Barred = nowhere
    coherency: float = np.inf

    @property
    def coherency_rule(self) -> str:
        return f'Each model must stay within {self.coherency:g}" of the rest of its squad.'

    def reach(self) -> Reach:
        return self._reach

    def reachable(self) -> Floats:
        """The lattice's points, on every floor, where at least one of the models could end."""
        reach, allowances = self._reach, self.allowances[:, None]
        direct = lengths(reach.points - self.bodies.at[:, None])
        in_the_open = (direct <= allowances) & (reach.costs <= direct * LATTICE_EXCESS)
        return reach.points[reach.stands & ((reach.costs <= allowances) | in_the_open).any(axis=0)]

    def alone(self, index: int, ends: Floats) -> "Squad":
        """One of the models, with the rest standing at their `ends`."""
        rest = self.bodies.moved_to(ends)[np.arange(len(ends)) != index]
        bodies, allowances = self.bodies[[index]], self.allowances[[index]]
        return replace(self, bodies=bodies, allowances=allowances, others=self.others + rest)

    def taken(self, points: Floats) -> Bools:
        if not len(points):
            return np.zeros(0, bool)
        neighbours = self.others.near(points, self.gait.body.radius)
        return Bodies.alike(points, self.gait.body).overlaps(neighbours).any(axis=1)

    def collides(self, ends: Bodies) -> bool:
        """Would any of the squad end on another model's base?"""
        neighbours = self.others.near(ends.at, self.gait.body.radius)
        return bool(np.count_nonzero(ends.overlaps(ends + neighbours)) > len(ends))  # each itself

    def can_stand(self, ends: Bodies) -> bool:
        """On stairs a short body may meet a tread that the squad's largest clears."""
        terrain, largest = self.lattice.terrain, self.gait.body
        raised = ends[~on_ground(terrain, ends.at)]
        own = set(map(Body, raised.radius.tolist(), raised.height.tolist())) - {largest}
        return bool(can_stand(terrain, ends.at, largest).all()) and all(
            can_stand(terrain, raised.at[raised.sized(body)], body).all() for body in sorted(own)
        )

    def scatters(self, ends: Bodies) -> bool:
        """Would the squad end in more parts than it is in now?"""
        parts = len(ends.groups(self.coherency)) if len(ends) > 1 else 1
        return parts > 1 and parts > len(self.bodies.groups(self.coherency))

    def standing_still(self) -> list[Path]:
        return [(point,) for point in as_points(self.bodies.at)]

    def measure(self, paths: Sequence[Path]) -> list[Walk]:
        """Paths of at least two waypoints."""
        return self.as_planned(paths) or measure(self.lattice.terrain, paths, self.gait)

    def as_planned(self, paths: Sequence[Path]) -> list[Walk] | None:
        """The walks, if these are the paths that it has just planned, and so has found legal."""
        return next((walks for planned, walks in self._planned if planned == list(paths)), None)

    def plan(self, goal: Point) -> list[Path]:
        """A path for each model that takes the squad as near to the goal as it can get."""
        (goal,) = as_points(np.array([goal]))
        if len(self.bodies) == 1 and (paths := self._straight_to(goal)):
            return paths
        if paths := self._in_formation(goal):
            return paths
        reach = self._reach
        worth = self._remaining(goal) - SHELTER_WORTH * reach.sheltered
        for share in (1, 0.6, 0.3):
            if paths := self._flow(worth, share, CROWDING_COST):
                return paths
        return self.standing_still()

    def take_cover(self, goal: Point) -> list[Path] | None:
        """Paths that line the wall or man the windows at a point, shoulder to shoulder.

        None unless there is such cover there, and it is within reach.
        """
        reach = self._reach
        stands = np.flatnonzero(reach.stands)
        gaps = lengths(reach.points[stands] - goal)
        if gaps.min(initial=np.inf) > self.gait.body.height + SHELTER_REACH:
            return None
        # A point on top of a wall means the side of it that is easier to get to.
        on_a_surface = gaps.min() < self.gait.body.radius
        near = stands[gaps <= gaps.min() + (0 if on_a_surface else SHELTER_REACH)]
        beside, lookout = self._walled
        near = near[beside[near] & (reach.costs[:, near] <= self.allowances[:, None]).any(axis=0)]
        if not len(near):
            return None
        node = near[reach.costs[:, near].min(axis=0).argmin()]
        direct = lengths(reach.points - reach.points[node])
        detour = np.maximum(self._walk_to(reach.points[node]) - direct * LATTICE_EXCESS, 0)
        worth = direct + DETOUR_COST * detour.clip(max=1000)
        worth -= COVER_WORTH * beside + LOOKOUT_WORTH * lookout
        return self._fill_the_best(worth) or self._flow(worth, 1, 0)

    @cached_property
    def _planned(self) -> list[tuple[list[Path], list[Walk]]]:
        return []

    @cached_property
    def _reach(self) -> Reach:
        limit = with_slack(float(self.allowances.max()))
        return Reach(self.lattice, self.bodies.at, self.gait, limit, self.barred)

    @cached_property
    def _scattered(self) -> bool:
        return len(self.bodies) > 1 and len(self.bodies.groups(self.coherency)) > 1

    @cached_property
    def _slots(self) -> Ints:
        """The nodes in reach where a model could stand, and nobody else does."""
        reach = self._reach
        slots = np.flatnonzero(reach.stands & (reach.costs <= self.allowances[:, None]).any(axis=0))
        return slots[~self.taken(reach.points[slots])]

    @cached_property
    def _walled(self) -> tuple[Bools, Bools]:
        """For each node in reach: is it beside something solid, and can it see straight over?"""
        reach, body, solids = self._reach, self.gait.body, self.lattice.terrain.solids
        feet, near = reach.points[reach.sheltered], body.radius + SHELTER_REACH
        spokes = np.array([rotation(22.5 * turn)[1] for turn in range(16)])
        thighs = np.repeat(feet + UP * THIGH, len(spokes), axis=0)
        hits = solids.first_hits(thighs, np.tile(spokes, (len(feet), 1)), near)
        gaps = hits.distance.reshape(-1, len(spokes))
        eyes, outward = feet + UP * EYE * body.height, spokes[gaps.argmin(axis=1)]
        beside, lookout = reach.sheltered.copy(), reach.sheltered.copy()
        beside[reach.sheltered] = np.isfinite(gaps).any(axis=1)
        lookout[reach.sheltered] = ~solids.blocked(eyes, eyes + outward * 2 * near)
        return beside, lookout & beside

    def _straight_to(self, goal: Point) -> list[Path] | None:
        """A lone model goes to the very point, or as far along the way as it can."""
        place = np.array([goal])
        if not can_stand(self.lattice.terrain, place, self.gait.body)[0]:
            return None
        line = as_points(np.vstack([self.bodies.at, place]))
        (walk,) = measure(self.lattice.terrain, [line], self.gait)
        is_open = walk.cost <= math.dist(*line) * OPEN_SLACK and not walk.drops.any()
        if not is_open or self.barred(walk.points[1:]).any():
            window = self.lattice.within(np.array(line), DETOUR_MARGIN)
            reach = Reach(self.lattice, self.bodies.at, self.gait, np.inf, self.barred, window)
            (walk,) = reach.walks([0], place)
        if np.isinf(walk.cost):
            return None
        inches = float(self.allowances[0])
        short = cut_short(self.lattice, walk, self.gait, inches, self.taken, self.barred)
        if not short:
            return self.standing_still()
        return self._keep([short.waypoints], [short])

    def _in_formation(self, goal: Point) -> list[Path] | None:
        """Everyone makes the same move, if the ground is open all the way."""
        terrain, starts = self.lattice.terrain, self.bodies.at
        if self._scattered or not on_ground(terrain, np.vstack([starts, goal])).all():
            return None
        centre = starts.mean(axis=0)
        centre[2] = terrain.ground.height_at(centre)
        distance = float(lengths((goal - centre)[:2]))
        (line,) = measure(terrain, [(*as_points(centre[None]), goal)], self.gait)
        if not 0 < line.cost <= distance * SLOPE_SLACK:
            return None

        heading = (goal - centre) / distance
        strides = np.full(len(starts), min(distance, self.allowances.min()))
        for _ in range(3):  # slopes cost a little extra, so the first try may overshoot
            ends = starts + strides[:, None] * heading
            ends[:, 2] = terrain.ground.height_at(ends)
            paths: list[Path] = list(zip(as_points(starts), as_points(ends), strict=True))
            walks = measure(terrain, paths, self.gait)
            costs = np.array([walk.cost for walk in walks])
            if (costs > strides * SLOPE_SLACK).any():
                return None
            if (costs <= self.allowances + TOLERANCE).all():
                return self._keep(paths, walks) if self._acceptable(walks) else None
            strides *= np.minimum(self.allowances / costs, 1)
        return None

    def _flow(self, worth: Floats, share: float, crowding: float) -> list[Path] | None:
        """Each model takes the best place that it can reach and that keeps it with the rest.

        `worth` is least at the best of the nodes in reach. Models use this `share` of their move.
        """
        reach, slots = self._reach, self._slots
        if not len(slots):
            return None
        costs, worth = reach.costs[:, slots], worth[slots]
        affordable = costs <= self.allowances[:, None] * share
        smallest = Body(float(self.bodies.radius.min()), float(self.bodies.height.min()))
        spots = Spots(reach.points.take(slots, 0), self.gait.body, smallest)

        # Whoever can get least far chooses first, and the others form a chain from him.
        waiting = (-np.where(affordable, worth, np.inf).min(axis=1)).argsort(kind="stable").tolist()
        chosen = np.zeros(len(waiting), np.intp)
        while waiting:
            linked = spots.linked(self.coherency)
            model = next((m for m in waiting if (affordable[m] & linked).any()), waiting[0])
            # The walk itself breaks ties, so that models do not swap places for nothing.
            score = worth + (spots.apart < ELBOW_ROOM / 2) * crowding + 0.01 * costs[model]
            score += 1000 * np.maximum(spots.apart - self.coherency, 0)
            if not spots.take_least(score, affordable[model] & spots.free):
                return None
            chosen[model] = spots.taken[-1]
            waiting.remove(model)
        return self._paths_to(slots[chosen])

    def _fill_the_best(self, worth: Floats) -> list[Path] | None:
        """The best places are taken first, as long as somebody can be found for each."""
        reach, slots = self._reach, self._slots
        affordable = reach.costs[:, slots] <= self.allowances[:, None]
        spots = Spots(reach.points[slots], self.gait.body, self.gait.body)
        for _ in range(len(self.bodies)):
            manned = affordable[_spare(affordable[:, spots.taken])].any(axis=0)
            if not spots.take_least(worth[slots], manned & spots.linked(self.coherency)):
                return None
        return self._paths_to(slots[spots.taken])

    def _paths_to(self, nodes: Ints) -> list[Path] | None:
        """The models share out these places so that their paths do not cross."""
        reach, costs = self._reach, self._reach.costs[:, nodes]
        models, places = (costs <= self.allowances[:, None]).nonzero()
        if len(nodes) > 1:
            weights = np.rint(100 * costs[models, places] ** 2) + 1
            rows = models.searchsorted(np.arange(len(nodes) + 1))
            graph = scipy.sparse.csr_array((weights, places, rows), shape=costs.shape)
            models, places = scipy.sparse.csgraph.min_weight_full_bipartite_matching(graph)
        walks = reach.walks(models.tolist(), reach.points[nodes[places]])
        if not self._acceptable(walks):
            return None
        return self._keep([walk.waypoints for walk in walks], walks)

    def _keep(self, paths: list[Path], walks: list[Walk]) -> list[Path]:
        self._planned[:] = [(paths, walks)]
        return list(paths)

    def _walk_to(self, goal: Point | Floats) -> Floats:
        """For each node in reach, the lattice's cost of walking on to the goal."""
        lattice, ends = self.lattice, np.vstack([self.bodies.at, goal])
        window = lattice.within(ends, DETOUR_MARGIN)
        stands = lattice.points.take(window[lattice.clearance(self.gait.body).stands[window]], 0)
        nearest = stands[[lengths(stands - goal).argmin()]]
        field = Reach(lattice, nearest, self.gait, np.inf, window=window, backwards=True)
        return field.costs_at(self._reach.nodes)[0]

    def _remaining(self, goal: Point) -> Floats:
        """For each node in reach, how far it still is to the goal."""
        reach, remaining = self._reach, self._walk_to(goal)
        direct = lengths(reach.points - goal)
        # The lattice favours its own eight directions; the straight line evens that out.
        return np.where(np.isinf(remaining), 1000 + direct, 0.7 * remaining + 0.3 * direct)

    def _acceptable(self, walks: list[Walk]) -> bool:
        ends = self.bodies.moved_to(np.array([walk.points[-1] for walk in walks]))
        costs = np.array([walk.cost for walk in walks])
        return bool(
            (costs <= self.allowances + TOLERANCE).all()
            and not self.barred(np.concatenate([walk.points[1:] for walk in walks])).any()
            and not self.collides(ends)
            and not self.scatters(ends)
            and self.can_stand(ends)
        )
