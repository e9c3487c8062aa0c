"""What one unit can see of another, summed up for people."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.board import Board
from engine.rules import rule_set
from engine.table.sight import in_arc
from models.terrain.piece import Cover


@dataclass(frozen=True)
class Sighting:
    visible: bool  # for any pair of models, whatever the facing
    in_arc: bool
    exposed: float  # the mean over the targets of each one's best-seen share
    cover: str  # the commonest among the visible targets, a tie going to the softer
    distance: float
    blocked_by: list[str]  # the pieces and models that hide any part of a target


def sighting(board: Board[Any], unit: str, target: str) -> Sighting:
    crowd, viewers, targets = board.crowd, board.members(unit), board.members(target)
    ours, theirs = crowd.of(viewers), crowd.of(targets)
    sight = crowd.look(ours, theirs, viewers)
    best = sight.exposed.max(axis=0)
    # Each target is judged by whoever sees most of it, and of those by the one it is barest to.
    covers = np.where(sight.exposed == best, sight.cover, Cover.HARD).min(axis=0)[best > 0]
    arc = rule_set(board.scenario.rules).fire_arc
    return Sighting(
        visible=bool(best.any()),
        in_arc=bool(in_arc(ours, crowd.facings(viewers), theirs, arc).any()),
        exposed=round(float(best.mean()), 4),
        cover=Cover(int(np.bincount(covers, minlength=1).argmax())).name.lower(),
        distance=round(float(ours.gaps(theirs).min()), 3),
        blocked_by=sight.terrain_in_the_way()
        + [crowd.ids[index] for index in sight.bystanders_in_the_way()],
    )
