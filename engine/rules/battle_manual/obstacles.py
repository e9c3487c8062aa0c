"""Linear obstacles, which block sight on level ground and stop most support weapons."""

from dataclasses import dataclass

import numpy as np

from engine.rules.battle_manual.codex import Board
from engine.table.bodies import Bodies, Body
from engine.table.table import Table
from models.geometry import Bools, Floats, Ints, lengths, rotation
from models.terrain.hedge import Hedge
from models.terrain.piece import Run
from models.terrain.river import River
from models.terrain.scars import Clearing, Scar, Void
from models.terrain.trench import Trench

HALF_A_STRIDE = 0.55


@dataclass(frozen=True, eq=False)
class Obstacles:
    """A table's walls, hedges and the like, as lines seen from above."""

    ids: list[str]
    foot: Floats  # (n, 3) the middle of each
    along: Floats  # (n, 2) from there to one end
    breaches: list[tuple[Scar, Bools]]  # each with the obstacles that it would cut

    @classmethod
    def of(cls, table: Table) -> "Obstacles":
        runs = {
            id: piece
            for id, piece in table.pieces.items()
            if isinstance(piece, Run) and not isinstance(piece, River | Trench)
        }
        feet = [run.origin(table.ground) for run in runs.values()]
        along = [rotation(run.facing)[0, :2] * run.length / 2 for run in runs.values()]
        hedges = np.array([isinstance(run, Hedge) for run in runs.values()], bool)
        breaches: list[tuple[Scar, Bools]] = [
            (scar, hedges | isinstance(scar, Void))
            for scar in table.pieces.values()
            if isinstance(scar, Clearing | Void)
        ]
        return cls(
            list(runs), np.array(feet).reshape(-1, 3), np.array(along).reshape(-1, 2), breaches
        )

    def crossed(self, starts: Floats, ends: Floats) -> tuple[Ints, Ints, Floats]:
        """The index of the line and of the obstacle, for each crossing, and where it is."""
        span, offset = (ends - starts)[:, None, :2], self.foot[:, :2] - starts[:, None, :2]
        turn = _cross(span, self.along)
        turn[turn == 0] = 1e-12
        share, aside = _cross(offset, self.along) / turn, _cross(offset, span) / turn
        line, which = ((share > 0) & (share < 1) & (abs(aside) <= 1.01)).nonzero()
        at = starts[line] + (ends - starts)[line] * share[line, which, None]
        whole = self._is_whole(which, at)
        return line[whole], which[whole], at[whole]

    def astride(self, points: Floats) -> Bools:
        """No walk crosses an obstacle without one of its points being so near to it."""
        point, which = np.indices((len(points), len(self.ids))).reshape(2, -1)
        near = self.gaps(which, Bodies.alike(points[point], Body(HALF_A_STRIDE, 1))) < 0
        near[near] = self._is_whole(which[near], points[point[near]])
        return np.bincount(point[near], minlength=len(points)) > 0

    def gaps(self, which: Ints, bodies: Bodies) -> Floats:
        """From each base to the matching obstacle."""
        offset, along = bodies.at[:, :2] - self.foot[which, :2], self.along[which]
        share = ((offset * along).sum(axis=1) / (along * along).sum(axis=1)).clip(-1, 1)
        return lengths(offset - along * share[:, None]) - bodies.radius

    def _is_whole(self, which: Ints, points: Floats) -> Bools:
        """Whether each obstacle still stands at the matching point, seen from above."""
        whole = np.ones(len(which), bool)
        for scar, cuts in self.breaches:
            whole &= ~(cuts[which] & scar.covers(np.c_[points[:, :2], self.foot[which, 2]]))
        return whole


def _cross(first: Floats, second: Floats) -> Floats:
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]


def obstacles_of(board: Board) -> Obstacles:
    known: list[tuple[Table, Obstacles]] = board.remember("obstacles", list)
    if not known or known[0][0] is not board.table:
        known[:] = [(board.table, Obstacles.of(board.table))]
    return known[0][1]
