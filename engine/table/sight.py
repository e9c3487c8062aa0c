"""True line of sight. The rules, the AI, the overlays and the command line all ask here."""

from functools import cached_property
from itertools import product
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from engine.table.bodies import NOBODY, Bodies
from engine.table.solids import FAR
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


def beyond_arc(viewers: Bodies, facings: Floats, targets: Bodies, arc: float | Floats) -> Floats:
    """(viewers, targets): inches from the `arc` degrees to the front to each base's centre."""
    east, north = targets.at[:, 0] - viewers.at[:, :1], targets.at[:, 1] - viewers.at[:, 1:2]
    turn = abs((np.degrees(np.arctan2(east, north)) - facings[:, None] + 180) % 360 - 180)
    return np.sin(np.radians((turn - arc / 2).clip(0, 90))) * np.hypot(east, north)


def in_arc(viewers: Bodies, facings: Floats, targets: Bodies, arc: float | Floats) -> Bools:
    """Is any of the target's base in it?"""
    return beyond_arc(viewers, facings, targets, arc) <= targets.radius


class Lines:
    """The rays from each viewer to each target, and what the terrain does to them.

    Arrays have a row for each pair of a viewer and a target, and a column for each sample.
    """

    def __init__(self, terrain: Terrain, viewers: Bodies, targets: Bodies, samples: Floats) -> None:
        self.terrain, self._viewers, self._targets = terrain, viewers, targets
        self.shape = (len(viewers), len(targets))
        self._viewer, target = np.divmod(np.arange(len(viewers) * len(targets)), len(targets))
        self._eyes, feet = eyes(viewers).take(self._viewer, 0), targets.at.take(target, 0)
        span = feet[:, :2] - self._eyes[:, :2]
        self._range = np.maximum(lengths(span), 1e-9)
        self._ahead = span / self._range[:, None]
        self._aside = self._ahead[:, ::-1] * (1, -1)
        everyone, girths = np.concatenate([viewers.at, targets.at])[:, :2], girth(targets)
        low, high = everyone.min(axis=0, initial=FAR), everyone.max(axis=0, initial=-FAR)
        self._half_width = girths.max(initial=0)
        self._middle, self._half_size = (low + high) / 2, (high - low) / 2 + self._half_width

        across = self._across = girths[target, None] * samples[:, 0]
        self._ends = np.empty((len(feet), len(samples), 3))
        self._ends[..., 0] = feet[:, 0, None] + across * self._aside[:, 0, None]
        self._ends[..., 1] = feet[:, 1, None] + across * self._aside[:, 1, None]
        self._heights = feet[:, 2, None] + targets.height[target, None] * samples[:, 1]
        self._ends[..., 2] = self._heights

        starts = self._eyes.repeat(len(samples), axis=0)
        self.by_solid: Bools = terrain.blocked(starts, self._ends.reshape(-1, 3)).reshape(
            -1, len(samples)
        )
        self._is_open = np.logical_not(self.by_solid.all(axis=1))
        self._open = self._is_open.nonzero()[0]
        self._wood_pair, self._wood, self._wood_depth = self._woods_crossed()
        self._by_wood = np.zeros(self.by_solid.shape, bool)
        if len(self._wood):
            depth = np.zeros(self.by_solid.shape)
            np.add.at(depth, self._wood_pair, self._wood_depth)
            self._by_wood = depth > WOOD_DEPTH
        self.clear: Bools = ~(self.by_solid | self._by_wood)

    @cached_property
    def screens(self) -> tuple[Ints, Ints, Ints]:
        """For each ray that something partly hides: its pair, the piece, and the Cover given.

        A viewer's own sill hides nothing, and he shoots out of his own wood freely.
        """
        pair, mesh, from_eye = self._solids_met(self.by_solid & self._is_open[:, None])
        reach = self._viewers.radius[self._viewer[pair]] + OWN_COVER
        theirs = from_eye > np.minimum(reach, self._range[pair] / 2)
        pair, mesh = pair[theirs], mesh[theirs]
        if not len(self._wood):
            return pair, mesh, self.terrain.covers[mesh]
        areas = self.terrain.areas
        between = ~areas.holds(self._wood, self._eyes[self._wood_pair])
        crossing = ((self._wood_depth > 0) & between[:, None]).nonzero()[0]
        return (
            np.concatenate([pair, self._wood_pair[crossing]]),
            np.concatenate([mesh, areas.piece[self._wood[crossing]]]),
            np.concatenate([self.terrain.covers[mesh], np.full(len(crossing), Cover.SOFT)]),
        )

    @cached_property
    def area_cover(self) -> Ints:
        """Woods always give cover; other areas only against a viewer outside their piece."""
        terrain, viewers = self.terrain, self._viewers.at
        cover = np.zeros(self.shape, np.intp)
        target, area = terrain.areas.holding(self._targets.at + np.array([0, 0, 0.1]))
        if len(area):
            pieces = terrain.areas.piece[area]
            within = terrain.footprints.holds(pieces, viewers[:, None], at_any_height=True)
            given = terrain.areas.cover[area] * (terrain.areas.obscures[area] | ~within)
            np.maximum.at(cover.T, target, given.T)
        return cover

    def terrain_in_the_way(self) -> list[str]:
        _, meshes, _ = self._solids_met(self.by_solid)
        woods = self._wood[(self._by_wood[self._wood_pair] & (self._wood_depth > 0)).any(axis=1)]
        pieces = np.unique(np.concatenate([meshes, self.terrain.areas.piece[woods]]))
        return [self.terrain.names[piece] for piece in pieces]

    def could_meet(self, bodies: Bodies) -> Bodies:
        """Those that are anywhere near a line that the solids leave open."""
        return bodies[self._near(bodies.at, bodies.radius)] if len(self._open) else NOBODY

    def models_met(self, bystanders: Bodies) -> Ints:
        """For each ray, the index of a bystander in its way, or -1."""
        result = np.full(self.by_solid.shape, -1)
        if not len(self._open) or not len(bystanders):
            return result
        girths = girth(bystanders)
        pair, model, along, beside = self._beside_line(bystanders.at, girths, overhang=-0.01)
        share, eye = (along / self._range[pair])[:, None], self._eyes[pair, 2, None]
        above_base = eye - bystanders.at[model, 2, None]
        above_base = above_base + share * (self._heights.take(pair, 0) - eye)
        met = abs(beside[:, None] - share * self._across.take(pair, 0)) < girths[model, None]
        met &= (above_base > 0) & (above_base < bystanders.height[model, None])
        index, sample = met.nonzero()
        result[pair[index], sample] = model[index]
        return result

    def in_clouds(self, clouds: Bodies) -> Bools:
        """For each ray, whether any of it lies in one of these balls."""
        hidden = np.zeros(self.by_solid.shape, bool)
        pair, cloud, _, _ = self._beside_line(clouds.at, clouds.radius, clouds.radius.max())
        eye = self._eyes[pair, None]
        spans, toward = self._ends[pair] - eye, clouds.at[cloud, None] - eye
        share = (spans * toward).sum(axis=2) / np.maximum(lengths(spans), 1e-9) ** 2
        nearest = lengths(spans * share.clip(0, 1)[..., None] - toward)
        np.logical_or.at(hidden, pair, nearest < clouds.radius[cloud, None])
        return hidden

    def _solids_met(self, rays: Bools) -> tuple[Ints, Ints, Floats]:
        """For each ray: its pair, the solid nearest the target, and its range from the eye."""
        pair, _ = rays.nonzero()
        if not len(pair):
            return pair, pair, np.zeros(0)
        ends = self._ends[rays]
        hits = self.terrain.everything.first_hits(ends, self._eyes.take(pair, 0) - ends, 1)
        met = hits.mesh >= 0
        return pair[met], hits.mesh[met], (1 - hits.distance[met]) * self._range[pair[met]]

    @cached_property
    def _frames(self) -> Floats:
        """(2, open pairs, 3): what turns [x, y, 1] into inches along each line, and beside it."""
        frames = np.empty((2, len(self._open), 3))
        frames[0, :, :2], frames[1, :, :2] = self._ahead[self._open], self._aside[self._open]
        eye = self._eyes.take(self._open, 0)
        frames[..., 2] = -(frames[..., 0] * eye[:, 0] + frames[..., 1] * eye[:, 1])
        return frames

    def _near(self, centres: Floats, radii: Floats) -> Ints:
        """Which upright cylinders reach into the box that holds all the lines."""
        outside = abs(centres[:, :2] - self._middle) - self._half_size
        return (np.maximum(outside[:, 0], outside[:, 1]) < radii).nonzero()[0]

    def _beside_line(
        self, centres: Floats, radii: Floats, overhang: float
    ) -> tuple[Ints, Ints, Floats, Floats]:
        """The open pairs and upright cylinders that come near each other, seen from above, and
        where each cylinder is along the line and beside it. It may overhang either end so far.
        """
        margin, (x, y, _), near = radii + self._half_width, centres.T, self._near(centres, radii)
        if not len(near):
            return near, near, np.zeros(0), np.zeros(0)
        points = np.ones((3, len(near)))
        points[0], points[1] = x[near], y[near]
        beside = self._frames[1] @ points
        row, column = (abs(beside) < margin[near]).nonzero()
        frames, pair, cylinder = self._frames[0].take(row, 0), self._open[row], near[column]
        along = frames[:, 0] * x[cylinder] + frames[:, 1] * y[cylinder] + frames[:, 2]
        between = ((along > -overhang) & (along < self._range[pair] + overhang)).nonzero()[0]
        beside = beside[row[between], column[between]].round(9)  # alike on every processor
        return pair[between], cylinder[between], along[between], beside

    def _woods_crossed(self) -> tuple[Ints, Ints, Floats]:
        """Pairs, the obscuring areas that they cross, and the depth of each ray in them."""
        areas = self.terrain.areas
        wood: Ints = areas.obscures.nonzero()[0]
        pair = wood[:0]
        if len(wood) and len(self._open):
            radii = areas.radius[wood]
            pair, index, _, _ = self._beside_line(areas.centre[wood], radii, radii.max())
            wood = wood[index]
        if not len(pair):
            return pair, pair, np.zeros((0, self._ends.shape[1]))
        return pair, wood, areas.depth(wood[:, None], self._eyes[pair, None], self._ends[pair])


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
        self._judge(Lines(terrain, viewers, targets, samples), bystanders, clouds)

    @classmethod
    def along(cls, lines: Lines, bystanders: Bodies, clouds: Bodies) -> Self:
        """With rays that have been cast already."""
        sight = cls.__new__(cls)
        sight._judge(lines, bystanders, clouds)
        return sight

    def _judge(self, lines: Lines, bystanders: Bodies, clouds: Bodies) -> None:
        self.lines = lines
        self._bystanders, self._by_model = bystanders, lines.models_met(bystanders)
        seen = lines.clear & (self._by_model < 0)
        if len(clouds):
            seen &= ~lines.in_clouds(clouds)
        self.exposed: Floats = (seen.sum(axis=1) / seen.shape[1]).reshape(lines.shape)
        self.visible: Bools = self.exposed > 0

    @cached_property
    def cover(self) -> Ints:
        """The Cover of each visible target, from what partly hides it or what it stands in."""
        if not self.visible.any():
            return np.zeros(self.lines.shape, np.intp)
        pair, _, kind = self.lines.screens
        hard = np.bincount(pair[kind == Cover.HARD.value], minlength=self.visible.size)
        hidden = np.bincount(pair[kind != Cover.NONE.value], minlength=self.visible.size)
        if (hulls := self._bystanders.radius >= HULL).any():
            behind_hull = (hulls[self._by_model] & self._behind_models).sum(axis=1)
            hard, hidden = hard + behind_hull, hidden + behind_hull
        cover = np.where(hard >= HIDDEN_FOR_COVER, Cover.HARD.value, hidden >= HIDDEN_FOR_COVER)
        return np.maximum(cover.reshape(self.lines.shape), self.lines.area_cover) * self.visible

    @cached_property
    def screens(self) -> tuple[Floats, Ints]:
        """The share of each target that is hidden, and what hides most of it.

        That is an index in the terrain's `names`, or -1 for models, for nothing, and where solids
        hide it all. The viewer's own sill and wood do not count.
        """
        (pair, piece, _), lines = self.lines.screens, self.lines
        pieces, pairs = np.array(sorted({-1, *piece.tolist()})), self.visible.size
        cells = pair * len(pieces) + pieces.searchsorted(piece)
        tally = np.bincount(cells, minlength=pairs * len(pieces)).reshape(pairs, -1).astype(float)
        tally[:, 0] = models = self._behind_models.sum(axis=1)
        hidden = np.maximum(tally.sum(axis=1) / lines.by_solid.shape[1], lines.by_solid.all(axis=1))
        tally[:, 0] = np.maximum(models, 1) - 0.5  # a piece wins a tie
        most = pieces[tally.argmax(axis=1)]
        return hidden.clip(max=1).reshape(lines.shape), most.reshape(lines.shape)

    def terrain_in_the_way(self) -> list[str]:
        """The ids of whatever terrain hid any part of a target."""
        return self.lines.terrain_in_the_way()

    def bystanders_in_the_way(self) -> list[int]:
        return np.unique(self._by_model[self._behind_models]).tolist()

    @property
    def _behind_models(self) -> Bools:
        return (self._by_model >= 0) & ~self.lines.by_solid


class View:
    """Some of the viewers and targets of a `Sight`."""

    def __init__(self, sight: Sight, viewers: list[int], targets: list[int]) -> None:
        self._sight, self._viewers, self._targets = sight, viewers, targets
        self.exposed: Floats = self._part(sight.exposed)
        self.visible: Bools = self.exposed > 0

    @cached_property
    def cover(self) -> Ints:
        return self._part(self._sight.cover)

    @cached_property
    def screens(self) -> tuple[Floats, Ints]:
        hidden, piece = self._sight.screens
        return self._part(hidden), self._part(piece)

    def _part(self, answers: NDArray[Any]) -> NDArray[Any]:
        return answers.take(self._viewers, 0).take(self._targets, 1)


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
