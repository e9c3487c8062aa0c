"""What one unit can see of another, summed up for people."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.board import Board
from engine.table.bodies import Bodies
from engine.table.sight import in_arc
from models.geometry import Bools
from models.terrain.piece import Cover


@dataclass(frozen=True)
class Sighting:
    visible: bool  # for any pair of models, whatever the facing
    in_arc: bool
    exposed: float  # the mean over the targets of each one's best-seen share
    cover: str  # the commonest among the visible targets, a tie going to the softer
    distance: float
    blocked_by: list[str]  # the pieces and models that hide any part of a target


def arcs_of(board: Board[Any], model: str) -> list[tuple[float, float]]:
    """The bearing and width of each of its arcs of fire."""
    profile = board.catalogue.profiles[board.state.models[model].profile]
    return profile.arcs or [(0, board.rules.fire_arc)]


def within_arcs(board: Board[Any], viewers: Sequence[str], targets: Bodies) -> Bools:
    """(viewers, targets): whether any of the viewer's arcs bears."""
    each = [(n, id, *arc) for n, id in enumerate(viewers) for arc in arcs_of(board, id)]
    rows, ids, bearings, widths = zip(*each, strict=True)
    facings, bears = (
        board.crowd.facings(ids) + bearings,
        np.zeros((len(viewers), len(targets)), bool),
    )
    np.logical_or.at(
        bears, list(rows), in_arc(board.crowd.of(ids), facings, targets, np.c_[list(widths)])
    )
    return bears


def sighting(board: Board[Any], unit: str, target: str) -> Sighting:
    crowd, viewers, targets = board.crowd, board.members(unit), board.members(target)
    ours, theirs = crowd.of(viewers), crowd.of(targets)
    sight = crowd.look(ours, theirs, viewers)
    best = sight.exposed.max(axis=0)
    # Each target is judged by whoever sees most of it, and of those by the one it is barest to.
    covers = np.where(sight.exposed == best, sight.cover, Cover.HARD).min(axis=0)[best > 0]
    return Sighting(
        visible=bool(best.any()),
        in_arc=bool(within_arcs(board, viewers, theirs).any()),
        exposed=round(float(best.mean()), 4),
        cover=Cover(int(np.bincount(covers, minlength=1).argmax())).name.lower(),
        distance=round(float(ours.gaps(theirs).min()), 3),
        blocked_by=sight.terrain_in_the_way()
        + [crowd.ids[index] for index in sight.bystanders_in_the_way()],
    )
