"""True line of sight. The rules, the AI, the overlays and the command line all ask here."""

from functools import cached_property
from itertools import product

import numpy as np

from engine.table.bodies import NOBODY, Bodies
from engine.table.terrain import Terrain
from models.geometry import Bools, Floats, Ints, lengths
from models.heightfield import SAMPLES_PER_INCH
from models.terrain.piece import Cover

EYE = 0.9  # of a body's height
GIRTH, HULL_GIRTH = 0.6, 0.9  # of its base's radius
HULL = 1.25  # a body of this radius is a vehicle's: it fills its base, and gives hard cover
# Where rays end on a target, as shares of its girth and its height. The first is its eye, so
# two models always agree about seeing each other's heads. The lowest are at its knees, so
# ankles behind a ripple in the ground are not cover.
SAMPLES = np.array([(0, EYE), *((x, z) for z in (0.78, 0.55, 0.3) for x in (-0.8, 0, 0.8))])
HIDDEN_FOR_COVER = 2  # samples
WOOD_DEPTH = 2.0  # inches of wood that can be seen through
OWN_COVER = 1.0  # what is this near to the viewer's base is his own sill, and not the target's


def eyes(bodies: Bodies) -> Floats:
    points = bodies.at.copy()
    points[:, 2] += bodies.height * EYE
    return points


def girth(bodies: Bodies) -> Floats:
    return bodies.radius * np.where(bodies.radius >= HULL, HULL_GIRTH, GIRTH)


def in_arc(viewers: Bodies, facings: Floats, targets: Bodies, arc: float | Floats) -> Bools:
    """(viewers, targets): is any of the target's base in the `arc` degrees to the front?"""
    offset = targets.at[:, :2] - viewers.at[:, None, :2]
    turn = (np.degrees(np.arctan2(offset[..., 0], offset[..., 1])) - facings[:, None]) % 360
    distance = lengths(offset)
    width = np.degrees(np.arcsin(targets.radius / np.maximum(distance, targets.radius)))
    return (np.minimum(turn, 360 - turn) <= arc / 2 + width) | (distance < targets.radius)


class Sight:
    """What each viewer sees of each target, whatever its facing. Answers are (viewers, targets).

    `bystanders` may include the viewers and the targets: nobody blocks his own line.
    """

    def __init__(
        self,
        terrain: Terrain,
        viewers: Bodies,
        targets: Bodies,
        bystanders: Bodies = NOBODY,
        samples: Floats = SAMPLES,
        clouds: Bodies = NOBODY,
    ) -> None:
        self._terrain, self._viewers, self._targets = terrain, viewers, targets
        self._shape = (len(viewers), len(targets))
        self._viewer, self._target = np.divmod(np.arange(len(viewers) * len(targets)), len(targets))
        self._eyes, feet = eyes(viewers)[self._viewer], targets.at[self._target]
        span = feet[:, :2] - self._eyes[:, :2]
        self._range = np.maximum(lengths(span), 1e-9)
        self._ahead = span / self._range[:, None]
        self._aside = self._ahead[:, ::-1] * (1, -1)
        everyone = np.concatenate([viewers.at, targets.at])
        self._box = everyone.min(axis=0, initial=np.inf), everyone.max(axis=0, initial=-np.inf)

        self._half_width = girth(targets)[self._target]
        across = self._across = self._half_width[:, None] * samples[:, 0]
        self._ends = np.empty((len(feet), len(samples), 3))
        self._ends[..., 0] = feet[:, 0, None] + across * self._aside[:, 0, None]
        self._ends[..., 1] = feet[:, 1, None] + across * self._aside[:, 1, None]
        self._heights = feet[:, 2, None] + targets.height[self._target, None] * samples[:, 1]
        self._ends[..., 2] = self._heights

        starts = np.repeat(self._eyes, len(samples), axis=0)
        blocked = terrain.blocked(starts, self._ends.reshape(-1, 3))
        self._by_solid = blocked.reshape(-1, len(samples))
        open_pairs = np.flatnonzero(~self._by_solid.all(axis=1))
        self._wood_pair, self._wood, self._wood_depth = self._woods_crossed(open_pairs)
        depth = np.zeros(self._by_solid.shape)
        np.add.at(depth, self._wood_pair, self._wood_depth)
        self._by_wood = depth > WOOD_DEPTH
        self._by_model = self._models_met(open_pairs, bystanders)
        self._hulls = np.append(bystanders.radius >= HULL, False)

        seen = ~(self._by_solid | self._by_wood | self._in_clouds(clouds)) & (self._by_model < 0)
        self.exposed: Floats = (seen.sum(axis=1) / len(samples)).reshape(self._shape)
        self.visible: Bools = self.exposed > 0

    @cached_property
    def cover(self) -> Ints:
        """The Cover of each visible target, from what partly hides it or what it stands in."""
        counted = self._by_solid & self.visible.reshape(-1, 1)
        pair, mesh, from_eye = self._solids_met(counted)
        reach = self._viewers.radius[self._viewer[pair]] + OWN_COVER
        theirs = from_eye > np.minimum(reach, self._range[pair] / 2)
        pair, kind = pair[theirs], self._terrain.covers[mesh[theirs]]
        hard = np.bincount(pair[kind == Cover.HARD], minlength=len(counted))
        hidden = np.bincount(pair[kind != Cover.NONE], minlength=len(counted))
        behind_hull = (self._hulls[self._by_model] & ~self._by_solid).sum(axis=1)
        hard, hidden = hard + behind_hull, hidden + behind_hull

        # A viewer shoots out of his own wood freely.
        areas = self._terrain.areas
        between = ~areas.holds(self._wood, self._eyes[self._wood_pair])
        np.add.at(hidden, self._wood_pair[between], (self._wood_depth[between] > 0).sum(axis=1))

        cover = np.where(hard >= HIDDEN_FOR_COVER, Cover.HARD, hidden >= HIDDEN_FOR_COVER)
        return np.maximum(cover.reshape(self._shape), self._area_cover()) * self.visible

    def terrain_in_the_way(self) -> list[str]:
        """The ids of whatever terrain hid any part of a target."""
        _, meshes, _ = self._solids_met(self._by_solid)
        woods = self._wood[(self._by_wood[self._wood_pair] & (self._wood_depth > 0)).any(axis=1)]
        pieces = np.unique(np.concatenate([meshes, self._terrain.areas.piece[woods]]))
        return [self._terrain.names[piece] for piece in pieces]

    def bystanders_in_the_way(self) -> list[int]:
        return np.unique(self._by_model[(self._by_model >= 0) & ~self._by_solid]).tolist()

    def _solids_met(self, rays: Bools) -> tuple[Ints, Ints, Floats]:
        """For each ray: its pair, the solid nearest the target, and its range from the eye."""
        pair, _ = np.nonzero(rays)
        ends = self._ends[rays]
        hits = self._terrain.everything.first_hits(ends, self._eyes[pair] - ends, 1)
        met = hits.mesh >= 0
        return pair[met], hits.mesh[met], (1 - hits.distance[met]) * self._range[pair[met]]

    def _beside_line(self, pairs: Ints, centres: Floats, radii: Floats) -> tuple[Ints, Ints]:
        """Culls to the pairs and upright cylinders that come near each other, seen from above."""
        aside, eye = self._aside[pairs], self._eyes[pairs, :2]
        margin, (low, high) = radii + self._half_width.max(initial=0), self._box
        near = np.flatnonzero(np.maximum(low - centres, centres - high)[:, :2].max(1) < margin)
        centres = centres[near]
        lines = np.column_stack([aside, -np.einsum("ij,ij->i", aside, eye)]).astype("f4")
        points = np.vstack([centres[:, :2].T, np.ones(len(centres))]).astype("f4")
        # Not a matrix product, whose threads would cost more than so thin a one saves.
        beside = np.einsum("ik,kj->ij", lines, points)
        found = np.flatnonzero(np.abs(beside, out=beside) < margin[near].astype("f4"))
        pair, cylinder = np.divmod(found, max(len(near), 1))
        return pairs[pair], near[cylinder]

    def _woods_crossed(self, pairs: Ints) -> tuple[Ints, Ints, Floats]:
        """Pairs, the obscuring areas that they cross, and the depth of each ray in them."""
        areas = self._terrain.areas
        woods = np.flatnonzero(areas.obscures)
        pair, index = self._beside_line(pairs, areas.centre[woods], areas.radius[woods])
        wood = woods[index]
        along = ((areas.centre[wood, :2] - self._eyes[pair, :2]) * self._ahead[pair]).sum(axis=1)
        between = (along > -areas.radius[wood]) & (along < self._range[pair] + areas.radius[wood])
        pair, wood = pair[between], wood[between]
        if not len(pair):
            return pair, wood, np.zeros((0, self._ends.shape[1]))
        return pair, wood, areas.depth(wood[:, None], self._eyes[pair, None], self._ends[pair])

    def _models_met(self, pairs: Ints, bystanders: Bodies) -> Ints:
        """For each ray, the index of a bystander in its way, or -1."""
        girths = girth(bystanders)
        pair, model = self._beside_line(pairs, bystanders.at, girths)
        offset = bystanders.at[model, :2] - self._eyes[pair, :2]
        along = np.einsum("ij,ij->i", offset, self._ahead[pair])
        between = (along > 0.01) & (along < self._range[pair] - 0.01)
        pair, model, offset = pair[between], model[between], offset[between]

        share = (along[between] / self._range[pair])[:, None]
        beside = np.einsum("ij,ij->i", offset, self._aside[pair])[:, None]
        eye = self._eyes[pair, 2, None]
        above_base = eye - bystanders.at[model, 2, None] + share * (self._heights[pair] - eye)
        met = abs(beside - share * self._across[pair]) < girths[model, None]
        met &= (above_base > 0) & (above_base < bystanders.height[model, None])
        index, sample = np.nonzero(met)
        result = np.full(self._by_solid.shape, -1)
        result[pair[index], sample] = model[index]
        return result

    def _in_clouds(self, clouds: Bodies) -> Bools:
        """For each ray, whether any of it lies in one of these balls."""
        hidden = np.zeros(self._by_solid.shape, bool)
        for centre, radius in zip(clouds.at, clouds.radius, strict=True):
            spans, toward = self._ends - self._eyes[:, None], (centre - self._eyes)[:, None]
            share = (spans * toward).sum(axis=2) / np.maximum(lengths(spans), 1e-9) ** 2
            hidden |= lengths(spans * share.clip(0, 1)[..., None] - toward) < radius
        return hidden

    def _area_cover(self) -> Ints:
        """Woods always give cover; other areas only against a viewer outside their piece."""
        terrain, viewers = self._terrain, self._viewers.at
        cover = np.zeros(self._shape, np.intp)
        target, area = terrain.areas.holding(self._targets.at + np.array([0, 0, 0.1]))
        if len(area):
            pieces = terrain.areas.piece[area]
            within = terrain.footprints.holds(pieces, viewers[:, None], at_any_height=True)
            given = terrain.areas.cover[area] * (terrain.areas.obscures[area] | ~within)
            np.maximum.at(cover.T, target, given.T)
        return cover


def sight_map(
    terrain: Terrain, viewer: Bodies, targets: Bodies, bystanders: Bodies, clouds: Bodies = NOBODY
) -> Bools:
    """Which of very many targets on the half-inch lattice one viewer can see.

    Most are settled by their heads. The rest of the body is tried on every other row and column,
    and then all round whatever is seen. So it never shows too much, and misses only slivers.
    """
    visible = Sight(terrain, viewer, targets, bystanders, SAMPLES[:1], clouds).visible[0]
    column, row = np.rint(targets.at[:, :2] * SAMPLES_PER_INCH).astype(np.intp).T + 1
    sparse = (row % 2 == 0) & (column % 2 == 0)

    def try_bodies(wanted: Bools) -> None:
        unsure = wanted & ~visible
        rest = Sight(terrain, viewer, targets[unsure], bystanders, SAMPLES[1:], clouds)
        visible[unsure] = rest.visible[0]

    try_bodies(sparse)
    beside_seen = np.zeros((row.max(initial=0) + 2, column.max(initial=0) + 2), bool)
    for down, across in product((-1, 0, 1), repeat=2):
        beside_seen[row[visible] + down, column[visible] + across] = True
    try_bodies(~sparse & beside_seen[row, column])
    return visible
