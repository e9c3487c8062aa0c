"""Moving a squad as one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.table.bodies import TOLERANCE, Bodies, Body
from engine.table.clearance import SHELTER_REACH
from engine.table.footing import THIGH, can_stand, on_ground
from engine.table.lattice import Lattice
from engine.table.patch import Patch
from engine.table.routes import Barred, Reach, cut_short, nowhere, with_slack
from engine.table.sight import EYE
from engine.table.solids import UP
from engine.table.spots import ELBOW_ROOM, Spots, one_each, spare_models, uncrossed
from engine.table.walking import STRIDE, Gait, Path, Walk, measure
from models.geometry import Bools, Floats, Ints, Point, as_points, lengths, rotation

SHELTER_WORTH = 0.8  # inches of progress that a model gives up to get behind something
CROWDING_COST = 0.7  # and to keep its elbow room, so that the squad does not block its own sight
DETOUR_MARGIN = 8.0  # how far to the side of the straight line a way round is looked for
MOST_WASTED = 1.0  # inches of a lone model's move, for the sake of keeping to his route
MOST_TRIED = 6  # of the best places for one model, before he is left where he is
LOOKS_AHEAD = 6.0  # inches past the end of a lone model's move, of a route that is straightened
SLOPE_SLACK = 1.15  # a straight line that costs no more than this an inch counts as open
OPEN_SLACK = 1.01  # and one of no more than this is not worth looking for a way round
LATTICE_EXCESS = 1.09  # the most that the lattice's eight directions add to a straight line
# When taking cover, in inches from the chosen point: what shelter is worth, what a view over it
# adds, and what each inch costs of the way round or over it to its other side.
COVER_WORTH, LOOKOUT_WORTH, DETOUR_COST = 4.0, 3.0, 4.0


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
    impassable: Barred = nowhere  # what is barred for good, and so must be gone round

    @property
    def coherency_rule(self) -> str:
        return f'Each model must stay within {self.coherency:g}" of the rest of its squad.'

    def reach(self) -> Reach:
        """As far as any route on the lattice that may straighten into a move."""
        return self._wide_reach

    def reach_toward(self, places: Floats) -> Reach:
        """The part of its reach that a move to any of these could cross."""
        limit, ends = self._limit, np.concatenate([self.bodies.at, places])
        least = lengths(places - self.bodies.at[:, None]).min()
        aside = math.sqrt(max(limit**2 - least**2, 0)) / 2 + STRIDE
        window = self.lattice.within(ends, aside)
        return Reach(self.lattice, self.bodies.at, self.gait, limit, self.barred, window)

    def reachable(self) -> Floats:
        """The lattice's points, on every floor, where at least one of the models could end."""
        reach, allowances = self._wide_reach, self.allowances[:, None]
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
        largest_fits = can_stand(self.lattice.terrain, ends.at, self.gait.body).all()
        return bool(largest_fits) and self._smaller_fit(ends)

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
        in_the_open = self._looks_open(goal)
        if in_the_open and (paths := self._in_formation(goal)):
            return paths
        remaining = lengths(self._reach.points - goal)
        if not in_the_open:
            # The lattice favours its own eight directions; the straight line evens that out.
            walk = self._walk_to(goal)
            remaining = np.where(np.isinf(walk), 1000 + remaining, 0.7 * walk + 0.3 * remaining)
        worth = remaining - SHELTER_WORTH * self._reach.sheltered
        for share in (1, 0.8, 0.5):
            if paths := self._flow(worth, share, CROWDING_COST):
                return paths
        return self._shuffle(worth)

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

    @property
    def _limit(self) -> float:
        return with_slack(float(self.allowances.max()))

    @cached_property
    def _wide_reach(self) -> Reach:
        return Reach(self.lattice, self.bodies.at, self.gait, self._limit, self.barred)

    @cached_property
    def _reach(self) -> Reach:
        """A plan goes by the lattice's own costs, and so looks no further than the allowance."""
        limit = float(self.allowances.max()) + TOLERANCE
        return Reach(self.lattice, self.bodies.at, self.gait, limit, self.barred)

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
        if self.barred(place)[0] or not can_stand(self.lattice.terrain, place, self.gait.body)[0]:
            return None
        line, inches = as_points(np.vstack([self.bodies.at, place])), float(self.allowances[0])
        (walk,) = measure(self.lattice.terrain, [line], self.gait)
        is_open = walk.cost <= math.dist(*line) * OPEN_SLACK and not walk.drops.any()
        if not is_open or self.barred(walk.points[1:]).any():
            window = self.lattice.within(np.array(line), DETOUR_MARGIN)
            reach = Reach(self.lattice, self.bodies.at, self.gait, np.inf, self.barred, window)
            (walk,) = reach.walks([0], reach.on_the_way(place[0], inches + LOOKS_AHEAD)[None])
        if np.isinf(walk.cost):
            return None
        short = cut_short(self.lattice, walk, self.gait, inches, self.taken, self.barred)
        if not short or short.cost < min(inches, walk.cost) - MOST_WASTED:
            return None  # the way is crowded or rough, and he may do better beside it
        return self._keep([short.waypoints], [short])

    def _looks_open(self, goal: Point) -> bool:
        """Is there nothing but open ground from the middle of the squad to the goal?"""
        centre, ends = self.bodies.centre, np.concatenate([self.bodies.at, [goal]])
        clear = self.lattice.looks_open(centre[None], goal - centre, self.gait)
        return clear and bool(on_ground(self.lattice.terrain, ends).all())

    def _in_formation(self, goal: Point) -> list[Path] | None:
        """Everyone makes the same move, if nothing is in anyone's way."""
        terrain, starts, span = self.lattice.terrain, self.bodies.at, goal - self.bodies.centre
        distance = math.hypot(span[0], span[1])
        if not (stride := min(distance, self.allowances.min())):
            return None
        heading = span / distance
        if not self.lattice.looks_open(starts, heading * stride, self.gait):
            return None
        if len(starts) > 1 and len(self.bodies.groups(self.coherency)) > 1:
            return None
        strides = np.full(len(starts), stride)
        for _ in range(3):  # slopes cost a little extra, so the first try may overshoot
            ends = starts + strides[:, None] * heading
            ends[:, 2] = terrain.ground.height_at(ends)
            paths: list[Path] = list(zip(as_points(starts), as_points(ends), strict=True))
            walks = measure(terrain, paths, self.gait)
            costs = np.array([walk.cost for walk in walks])
            if (costs > strides * SLOPE_SLACK).any():
                return None
            if self._affords(walks):
                return self._keep(paths, walks) if self._is_legal(walks) else None
            strides *= np.minimum(self.allowances / costs, 1)
        return None

    def _flow(self, worth: Floats, share: float, crowding: float) -> list[Path] | None:
        """Each model takes the best place that it can reach and that keeps it with the rest.

        `worth` is least at the best of the nodes in reach. Models use this `share` of their move.
        """
        reach, slots = self._reach, self._slots
        costs = reach.costs.take(slots, 1)
        scores = np.where(costs <= self.allowances[:, None] * share, worth[slots], np.inf)
        best, movers = scores.min(axis=1, initial=np.inf), list[int]()
        scores += 0.01 * costs  # so that models do not swap places for nothing
        spots = self._spots_round(rooted := np.isinf(best))

        # Whoever can get least far chooses first, and the others form a chain from him.
        waiting = [model for model in (-best).argsort(kind="stable").tolist() if not rooted[model]]
        while waiting:
            crowded = (spots.apart < ELBOW_ROOM / 2) * crowding
            tolls = np.where(spots.linked(self.coherency), crowded, np.inf)
            model = next((m for m in waiting if spots.take_least(scores[m] + tolls)), None)
            if model is None:  # nobody can join the chain, so the first comes as near as he can
                model, tolls = waiting[0], np.where(spots.free, 1000 * spots.apart, np.inf)
                if not spots.take_least(scores[model] + tolls):
                    return None
            movers.append(model)
            waiting.remove(model)
        return self._paths_to(movers, slots[spots.taken]) if movers else None

    def _shuffle(self, worth: Floats) -> list[Path]:
        """Where there is no room to flow: one at a time, each leaving the squad legal."""
        reach, slots, ends = self._reach, self._slots, self.bodies.at.copy()
        points, paths = reach.points[slots], self.standing_still()
        affordable = reach.costs[:, slots] <= self.allowances[:, None]
        scores = np.where(affordable, worth[slots], np.inf)
        for model in (-scores.min(axis=1, initial=np.inf)).argsort(kind="stable").tolist():
            vacant = affordable[model] & ~self.alone(model, ends).taken(points)
            options = np.flatnonzero(vacant & self._keeps_together(model, ends, points))
            for option in options[scores[model, options].argsort(kind="stable")[:MOST_TRIED]]:
                (walk,), tried = reach.walks_to([model], [slots[option]]), ends.copy()
                tried[model] = points[option]
                there, fits = self.bodies.moved_to(tried), walk.cost <= self.allowances[model]
                if fits and not self.scatters(there) and self.can_stand(there[[model]]):
                    ends, paths[model] = tried, walk.waypoints
                    break
        return paths

    def _keeps_together(self, model: int, ends: Floats, points: Floats) -> Bools:
        """Where one could stand and leave the squad in no more parts, with the rest at `ends`."""
        squad = self.bodies.moved_to(ends)
        rest, there = squad[np.arange(len(ends)) != model], squad[[model] * len(points)]
        near = rest.body_gaps(there.moved_to(points)) <= self.coherency
        parts = np.ones(len(points), np.intp)
        for group in rest.groups(self.coherency):
            parts += ~near[group].any(axis=0)
        return parts <= len(squad.groups(self.coherency))

    def _spots_round(self, rooted: Bools) -> Spots:
        """The slots, with those who can reach none staying where they are."""
        smallest = Body(float(self.bodies.radius.min()), float(self.bodies.height.min()))
        spots = Spots(self._reach.points.take(self._slots, 0), self.gait.body, smallest)
        for point in self.bodies.at[rooted]:
            spots.stand_at(point)
        return spots

    def _fill_the_best(self, worth: Floats) -> list[Path] | None:
        """The best places are taken first, as long as somebody can be found for each."""
        reach, slots = self._reach, self._slots
        if not (affordable := reach.costs[:, slots] <= self.allowances[:, None]).any():
            return None
        spots = self._spots_round(rooted := ~affordable.any(axis=1))
        for _ in range(np.count_nonzero(~rooted)):
            manned = affordable[spare_models(affordable[:, spots.taken])].any(axis=0)
            options = manned & spots.linked(self.coherency)
            if not spots.take_least(np.where(options, worth[slots], np.inf)):
                return None
        return self._paths_to(one_each(affordable[:, spots.taken]).tolist(), slots[spots.taken])

    def _paths_to(self, movers: list[int], slots: Ints) -> list[Path] | None:
        """Each mover can reach his slot. They share them out so that their paths do not cross."""
        reach, costs = self._reach, self._reach.costs.take(slots, 1)
        costs[costs > self.allowances[:, None]] = np.inf
        slots = slots[uncrossed(costs[movers])]
        moves = dict(zip(movers, reach.walks_to(movers, slots.tolist()), strict=True))
        starts = enumerate(as_points(self.bodies.at))
        walks = [moves.get(model) or Walk.on_the_spot(start) for model, start in starts]
        ends = self._after(walks)
        if not self._affords(walks) or self.scatters(ends):
            return None
        paths = [walk.waypoints for walk in walks]
        return self._keep(paths, walks) if self._smaller_fit(ends[movers]) else None

    def _smaller_fit(self, ends: Bodies) -> bool:
        terrain, sizes = self.lattice.terrain, sorted(ends.sizes - {self.gait.body})
        return all(can_stand(terrain, ends.at[ends.sized(body)], body).all() for body in sizes)

    def _keep(self, paths: list[Path], walks: list[Walk]) -> list[Path]:
        self._planned[:] = [(paths, walks)]
        return list(paths)

    def _walk_to(self, goal: Point | Floats) -> Floats:
        """For each node in reach, the lattice's cost of walking on to the goal."""
        lattice, ends = self.lattice, np.vstack([self.bodies.at, goal])
        window = lattice.within(ends, DETOUR_MARGIN)
        window = window[~self.impassable(lattice.points.take(window, 0))]
        (stands,) = lattice.clearance(self.gait.body).stands.take(window).nonzero()
        gaps = lengths(lattice.points.take(window.take(stands), 0) - goal)
        patch = Patch(lattice, window, self.gait)
        return patch.costs_toward(stands[[gaps.argmin()]]).take(patch.numbers[self._reach.nodes])

    def _affords(self, walks: list[Walk]) -> bool:
        limits = self.allowances.tolist()
        return all(walk.cost <= most + TOLERANCE for walk, most in zip(walks, limits, strict=True))

    def _after(self, walks: list[Walk]) -> Bodies:
        return self.bodies.moved_to(np.array([walk.points[-1] for walk in walks]))

    def _is_legal(self, walks: list[Walk]) -> bool:
        ends = self._after(walks)
        return (
            not self.barred(np.concatenate([walk.points[1:] for walk in walks])).any()
            and not self.collides(ends)
            and not self.scatters(ends)
            and self.can_stand(ends)
        )
