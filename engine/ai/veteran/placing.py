"""Choosing places to weigh, and standing a squad on the best of them without breaking it up."""

import numpy as np

from engine.table.bodies import Bodies
from engine.table.lattice import Lattice
from models.geometry import Bools, Floats, Ints, lengths
from models.heightfield import SAMPLES_PER_INCH

PATCHES, ANCHORS = 60, 2  # parts of the ground that are judged, and that are tried
STRAYING = 0.02  # of the spread in worth, for each inch from the anchor
CROWDING = 0.04  # of the same, for standing so close that one blast takes both


def thinned(lattice: Lattice, nodes: Ints, pitch: float, merit: Floats) -> Ints:
    """The best node in each square of this pitch, on each floor."""
    pitch = max(pitch, 1 / SAMPLES_PER_INCH)
    cells = np.floor(lattice.points[nodes] / (pitch, pitch, 2) + 0.01).astype(np.int64)
    keys = (cells[:, 0] * 1024 + cells[:, 1]) * 1024 + cells[:, 2]
    order = np.lexsort((-merit.round(3), keys))
    return nodes[order[np.diff(keys[order], prepend=-(1 << 40)) != 0]]


def stand(spots: Bodies, small: Bodies, worth: Floats, coherency: float) -> Ints | None:
    """A place for each model, from (models, places) worth that is -inf where he cannot go.

    `spots` are the largest of the squad at each place, and `small` the smallest.
    """
    usable = np.flatnonzero(np.isfinite(worth).any(axis=0))
    if not np.isfinite(worth).any(axis=1).all():
        return None
    spots, small, worth = spots[usable], small[usable], worth[:, usable]
    if len(worth) == 1:
        return usable[[worth[0].round(6).argmax()]]
    scale = float(np.ptp(worth[np.isfinite(worth)])) + 1e-6
    best, best_worth = None, -np.inf
    for anchor in _anchors(spots, worth):
        away = lengths(spots.at - spots.at[anchor])
        chosen = _chain(spots, small, worth, away, scale, coherency)
        if chosen is not None and (total := worth[range(len(worth)), chosen].sum()) > best_worth:
            best, best_worth = usable[chosen], total + 1e-6
    return best


def _anchors(spots: Bodies, worth: Floats) -> list[int]:
    """The middles of the best patches that are large enough for the squad, and within its reach."""
    models, able = len(worth), np.isfinite(worth)
    typical = np.where(able, worth, 0).sum(axis=0) / able.sum(axis=0)
    # Patches are judged round the better places only.
    promise = typical + np.ptp(typical) * able.mean(axis=0) / 2
    tried = np.argsort(-promise.round(6), kind="stable")[:PATCHES]
    radius = 2 * float(spots.radius[0]) * (1 + np.sqrt(models))
    apart = lengths(spots.at[tried, None] - spots.at)
    near = np.where(apart <= radius, typical, typical.min())
    patches = -np.sort(-near, axis=1)[:, :models].mean(axis=1)
    patches -= np.ptp(typical) * (1 - ((apart <= radius) @ able.T).mean(axis=1))
    anchors: list[int] = []
    while len(anchors) < ANCHORS and np.isfinite(patches).any():
        anchors.append(int(tried[best := patches.round(6).argmax()]))
        patches[apart[best, tried] <= radius] = -np.inf
    return anchors


def _chain(
    spots: Bodies, small: Bodies, worth: Floats, away: Floats, scale: float, coherency: float
) -> Ints | None:
    """Whoever can get least near to the anchor chooses first, and the rest link on."""
    able = np.isfinite(worth)
    nearest = np.where(able, away, np.inf).min(axis=1)
    waiting = np.lexsort((-worth.max(axis=1).round(6), -nearest.round())).tolist()
    chosen = np.zeros(len(worth), np.intp)
    free: Bools = np.ones(len(away), bool)
    apart: Floats = np.zeros(len(away))  # from the nearest model placed
    pull = 10 * STRAYING
    while waiting:
        linked = free & (apart <= coherency)
        model = next((m for m in waiting if (able[m] & linked).any()), None)
        if model is None:
            return None
        first = len(waiting) == len(worth)
        crowded = (apart < 0.3) * (not first)
        score = worth[model] - scale * (pull * (away - 2).clip(0) + CROWDING * crowded)
        chosen[model] = np.where(linked, score, -np.inf).round(6).argmax()
        here = chosen[[model]]
        free &= ~spots.overlaps(spots[here])[:, 0]
        gaps = small.body_gaps(small[here])[:, 0]
        apart, pull = gaps if first else np.minimum(apart, gaps), STRAYING
        waiting.remove(model)
    return chosen
