"""The steps between neighbouring nodes of the lattice, priced only where a search needs them."""

from functools import cache

import numpy as np
import scipy

from engine.table.bodies import Body
from engine.table.footing import CLEAR
from engine.table.walking import Footsteps, Gait, Steps
from models.geometry import Bools, Floats, Ints
from models.heightfield import Going

Rows = tuple[Floats, Ints, Ints]
"""Costs, the nodes that they lead to, and where each row begins, as in a CSR matrix."""

# A step's kind is the Going at its two ends, or one of these; plus _CLAMBERING if it does.
_GOINGS = len(Going) ** 2
_RAISED, _LADDER, _CLAMBERING = _GOINGS, _GOINGS + 1, _GOINGS + 2
_BLOCK = 8  # steps, which is all that most nodes have


class Web:
    """Each node's steps are kept in whole blocks, which are far quicker to gather than steps."""

    def __init__(
        self, points: Floats, grounded: Bools, going: Ints, pairs: Ints, ladder_feet: Ints
    ) -> None:
        """A ladder's top is the node after its foot."""
        is_foot = np.zeros(len(points), bool)
        is_foot[ladder_feet] = True
        starts, ends = pairs.T
        walked = ~(is_foot[starts] & (ends == starts + 1))
        self._starts = starts = np.concatenate([starts[walked], ladder_feet], dtype=np.int32)
        self._ends = ends = np.concatenate([ends[walked], ladder_feet + 1], dtype=np.int32)
        ladders = np.arange(len(starts) - len(ladder_feet), len(starts))

        unhindered = Footsteps(points, grounded, np.full(len(points), CLEAR, np.int8))
        self._lengths = Steps.between(unhindered[starts], unhindered[ends], Body()).length
        going = going.astype(np.int8)
        goings = going[starts] * len(Going) + going[ends]
        self._kinds = np.where(grounded[starts] & grounded[ends], goings, _RAISED)
        self._lengths[ladders] = abs(points[ladder_feet + 1, 2] - points[ladder_feet, 2])
        self._kinds[ladders] = _LADDER

        both_ways = (np.concatenate([starts, ends]), np.concatenate([ends, starts]))
        numbers = np.tile(np.arange(len(starts), dtype=np.int32), 2)
        graph = scipy.sparse.csr_array((numbers, both_ways), shape=(len(points),) * 2)
        counts = np.diff(graph.indptr)
        self._blocks = -(-counts // _BLOCK)
        self._firsts = self._blocks.cumsum() - self._blocks
        slots = np.arange(graph.nnz) + (self._firsts * _BLOCK - graph.indptr[:-1]).repeat(counts)
        # What fills out a block is a step after the last, which cannot be taken.
        self._steps = np.full((self._blocks.sum(), _BLOCK), len(starts), np.int32)
        self._leads_to = np.zeros_like(self._steps)
        self._steps.ravel()[slots], self._leads_to.ravel()[slots] = graph.data, graph.indices
        self._by_body: dict[Body, tuple[Floats, Ints]] = {}

    def rows(self, nodes: Ints, gait: Gait, footsteps: Footsteps) -> Rows:
        """A step that cannot be taken costs infinity. `footsteps` are those of the gait's body."""
        (lengths, kinds), counts = self.prepare(gait.body, footsteps), self._blocks.take(nodes)
        rows = np.zeros(len(nodes) + 1, np.intp)
        counts.cumsum(out=rows[1:])
        blocks = np.arange(rows[-1]) + (self._firsts.take(nodes) - rows[:-1]).repeat(counts)
        costs, kinds = lengths.take(blocks, 0).ravel().astype(float), kinds.take(blocks, 0).ravel()
        # The first kind is open ground, which costs its length.
        (rates, tolls), (odd,) = _tariff(gait), (kinds != 0).nonzero()
        kind = kinds.take(odd)
        costs[odd] = costs.take(odd) * rates.take(kind) + tolls.take(kind)
        return costs, self._leads_to.take(blocks, 0).ravel(), rows * _BLOCK

    def prepare(self, body: Body, footsteps: Footsteps) -> tuple[Floats, Ints]:
        if body not in self._by_body:
            self._by_body[body] = self._hindered(body, footsteps)
        return self._by_body[body]

    def _hindered(self, body: Body, footsteps: Footsteps) -> tuple[Floats, Ints]:
        """The length and the kind of each step, for a body that does not clear every node."""
        tight = footsteps.posture != CLEAR
        near = np.flatnonzero(tight[self._starts] | tight[self._ends])
        steps = Steps.between(footsteps[self._starts[near]], footsteps[self._ends[near]], body)
        lengths, kinds = np.append(self._lengths, np.inf), np.append(self._kinds, np.int8(0))
        lengths[near] = np.where(kinds[near] == _LADDER, np.inf, steps.length)
        kinds[near] += steps.clambers * np.int8(_CLAMBERING)
        return lengths.astype(np.float32).take(self._steps), kinds.take(self._steps)


@cache
def _tariff(gait: Gait) -> tuple[Floats, Floats]:
    """For each kind of step: what an inch of it costs, and what is paid besides."""
    slowing = np.add.outer(gait.slowing, gait.slowing).ravel() / 2
    rates = np.tile([*slowing, 1, gait.ladder], 2)
    return rates, np.repeat([0, gait.clamber], _CLAMBERING)
