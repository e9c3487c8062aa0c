"""Choosing places to weigh, and standing a squad on the best of them without breaking it up."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.table.bodies import Bodies, Body, chains
from engine.table.lattice import Lattice
from engine.table.sight import GIRTH
from models.geometry import Bools, Floats, Ints, lengths
from models.heightfield import SAMPLES_PER_INCH

PATCHES, ANCHORS = 60, 2  # parts of the ground that are judged, and that are tried
STRAYING = 0.02  # of the spread in worth, for each inch from the anchor
CROWDING = 0.04  # of the same, for standing so close that one blast takes both
SHOULDER_TO_SHOULDER = 0.3  # inches
TARGET_WIDTH = 3.0  # inches of an enemy unit that a firer can usually choose among
SAME_LEVEL = 0.5  # inches


def thinned(lattice: Lattice, nodes: Ints, pitch: float, merit: Floats) -> Ints:
    """The best node in each square of this pitch, on each floor."""
    pitch = max(pitch, 1 / SAMPLES_PER_INCH)
    cells = np.floor(lattice.points[nodes] / (pitch, pitch, 2) + 0.01).astype(np.int64)
    keys = (cells[:, 0] * 1024 + cells[:, 1]) * 1024 + cells[:, 2]
    order = np.lexsort((-merit.round(3), keys))
    return nodes[order[np.diff(keys[order], prepend=-(1 << 40)) != 0]]


@dataclass(frozen=True, eq=False)
class _Neighbour:
    """How a model at one place bears on one at each of the others."""

    gaps: Floats
    overlaps: Bools
    masks: Floats  # the share of the other's fire that he is in the way of
    masked: Floats  # and of his own, that the other is


class Stands:
    """Places for a squad. `aims` are the points that would be fired at from each."""

    def __init__(self, places: Floats, bodies: list[Body], aims: Floats | None = None) -> None:
        radii, heights = [body.radius for body in bodies], [body.height for body in bodies]
        # Whoever stands where, the largest must fit and the smallest keep in touch.
        self._large = Bodies.alike(places, Body(max(radii), max(heights)))
        self._small = Bodies.alike(places, Body(min(radii), min(heights)))
        self._places, self._radius = places, max(radii)
        spans = np.zeros((len(places), 2)) if aims is None else (aims - places)[:, :2]
        self._ranges = np.maximum(lengths(spans), 1e-6)
        self._ahead = (spans[:, 0] + 1j * spans[:, 1]) / self._ranges
        self.neighbour = cache(self._work_out_neighbour)

    def clear_fire(self, chosen: Ints) -> Floats:
        """The share of each model's fire that the rest of the squad is not in the way of."""
        return np.prod([1 - self.neighbour(each).masks[chosen] for each in chosen.tolist()], 0)

    def best(self, worth: Floats, coherency: float, fire: Floats | None = None) -> Ints | None:
        """A place for each model, from (models, places) worth that is -inf where he cannot go.

        `fire` is the part of that worth which a friend in the way would take.
        """
        able = np.isfinite(worth)
        if not able.any(axis=1).all():
            return None
        if len(worth) == 1:
            return worth.round(6).argmax(axis=1)
        fire = np.zeros_like(worth) if fire is None else fire
        scale, models = float(np.ptp(worth[able])) + 1e-6, np.arange(len(worth))
        best, best_worth = None, -np.inf
        for anchor in self._anchors(worth):
            away = lengths(self._places - self._places[anchor])
            straying = scale * STRAYING * (away - 2).clip(0)
            squad = _Squad(self, worth - straying, fire, scale, coherency)
            if squad.form_up(away, straying):
                chosen = squad.places()
                lost = fire[models, chosen] * (1 - self.clear_fire(chosen))
                if (total := (worth[models, chosen] - lost).sum()) > best_worth:
                    best, best_worth = squad, total + 1e-6
        if best:
            best.shuffle()
        return best.places() if best else None

    def _work_out_neighbour(self, place: int) -> _Neighbour:
        here, offsets = slice(place, place + 1), self._places - self._places[place]
        away, level = offsets[:, 0] + 1j * offsets[:, 1], abs(offsets[:, 2]) < SAME_LEVEL
        return _Neighbour(
            self._small.body_gaps(self._small[here])[:, 0],
            self._large.overlaps(self._large[here])[:, 0],
            level * self._in_the_way(-away * self._ahead.conj(), self._ranges),
            level * self._in_the_way(away * self._ahead[here].conj(), self._ranges[here]),
        )

    def _in_the_way(self, friend: Floats, ranges: Floats) -> Floats:
        """The share of a target that a friend hides, who is so far along the line and beside it."""
        along = np.maximum(friend.real, 1e-6)
        half_target = TARGET_WIDTH / 2 * along / ranges  # as wide as it looks where he stands
        girth, beside = self._radius * GIRTH, abs(friend.imag)
        overlap = np.minimum(girth - beside, half_target) + np.minimum(girth + beside, half_target)
        return (overlap / (2 * half_target)).clip(0, 1).round(3) * (along > 0.2) * (along < ranges)

    def _anchors(self, worth: Floats) -> list[int]:
        """The middles of the best patches that are large enough for the squad, and in its reach."""
        usable = np.flatnonzero(np.isfinite(worth).any(axis=0))
        worth, places = worth[:, usable], self._places[usable]
        models, able = len(worth), np.isfinite(worth)
        typical = np.where(able, worth, 0).sum(axis=0) / able.sum(axis=0)
        # Patches are judged round the better places only.
        promise = typical + np.ptp(typical) * able.mean(axis=0) / 2
        tried = np.argsort(-promise.round(6), kind="stable")[:PATCHES]
        radius = 2 * self._radius * (1 + np.sqrt(models))
        apart = lengths(places[tried, None] - places)
        near = np.where(apart <= radius, typical, typical.min())
        patches = -np.sort(-near, axis=1)[:, :models].mean(axis=1)
        patches -= np.ptp(typical) * (1 - ((apart <= radius) @ able.T).mean(axis=1))
        anchors: list[int] = []
        while len(anchors) < ANCHORS and np.isfinite(patches).any():
            anchors.append(int(usable[tried[best := patches.round(6).argmax()]]))
            patches[apart[best, tried] <= radius] = -np.inf
        return anchors


class _Squad:
    """Models being set down one at a time, in a coherent chain."""

    def __init__(
        self, stands: Stands, worth: Floats, fire: Floats, scale: float, coherency: float
    ) -> None:
        self._stands, self._worth, self._fire = stands, worth, fire
        self._scale, self._coherency = scale, coherency
        self._placed: dict[int, int] = {}
        # A row for each model: what he does to each place, once he is set down.
        self._gaps, self._clear = np.full(worth.shape, np.inf), np.ones(worth.shape)
        self._spoils = np.zeros(worth.shape)  # of his own fire; all is lost on top of him

    def places(self) -> Ints:
        return np.array([self._placed[model] for model in range(len(self._worth))])

    def form_up(self, away: Floats, straying: Floats) -> bool:
        """Whoever can get least near to the anchor chooses first, and the rest link on."""
        worth = self._worth
        nearest = np.where(np.isfinite(worth), away, np.inf).min(axis=1)
        first, *waiting = np.lexsort((-worth.max(axis=1).round(6), -nearest.round())).tolist()
        self._put(first, int((worth[first] - 9 * straying).round(6).argmax()))
        while waiting:
            linked = self._gaps.min(axis=0) <= self._coherency
            if (model := next((m for m in waiting if self._choose(m, linked)), None)) is None:
                return False
            waiting.remove(model)
        return True

    def shuffle(self) -> None:
        """Each chooses again, knowing where all the others are."""
        for model, place in list(self._placed.items()):
            del self._placed[model]
            self._gaps[model], self._clear[model], self._spoils[model] = np.inf, 1, 0
            links = self._gaps[list(self._placed)] <= self._coherency
            parts = chains(links[:, list(self._placed.values())])
            linked = np.all([links[part].any(axis=0) for part in parts], axis=0)
            if not self._choose(model, linked):
                self._put(model, place)

    def _choose(self, model: int, linked: Bools) -> bool:
        crowded = self._gaps.min(axis=0) < SHOULDER_TO_SHOULDER
        score = self._worth[model] - self._spoils.sum(axis=0) - self._scale * CROWDING * crowded
        score -= self._fire[model] * (1 - self._clear.prod(axis=0))
        place = int(np.where(linked, score, -np.inf).round(6).argmax())
        if found := bool(linked[place] and np.isfinite(score[place])):
            self._put(model, place)
        return found

    def _put(self, model: int, place: int) -> None:
        neighbour, self._placed[model] = self._stands.neighbour(place), place
        self._gaps[model], self._clear[model] = neighbour.gaps, 1 - neighbour.masks
        spoilt = neighbour.masked * self._fire[model, place]
        self._spoils[model] = np.where(neighbour.overlaps, np.inf, spoilt)
