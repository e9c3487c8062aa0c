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


class Web:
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
        self._numbers = scipy.sparse.csr_array((numbers, both_ways), shape=(len(points),) * 2)
        self._by_body: dict[Body, tuple[Floats, Ints]] = {}

    def rows(self, nodes: Ints, gait: Gait, footsteps: Footsteps) -> Rows:
        """A step that cannot be taken costs infinity. `footsteps` are those of the gait's body."""
        (lengths, kinds), firsts = self.prepare(gait.body, footsteps), self._numbers.indptr
        counts = firsts[nodes + 1] - firsts[nodes]
        rows = np.concatenate([[0], counts.cumsum()])
        entries = np.arange(rows[-1]) + (firsts[nodes] - rows[:-1]).repeat(counts)
        steps = self._numbers.data.take(entries)
        rates, tolls = _tariff(gait)
        kind = kinds.take(steps)
        costs = lengths.take(steps) * rates.take(kind) + tolls.take(kind)
        return costs, self._numbers.indices.take(entries), rows

    def prepare(self, body: Body, footsteps: Footsteps) -> tuple[Floats, Ints]:
        if body not in self._by_body:
            self._by_body[body] = self._hindered(body, footsteps)
        return self._by_body[body]

    def _hindered(self, body: Body, footsteps: Footsteps) -> tuple[Floats, Ints]:
        """The length and the kind of each step, for a body that does not clear every node."""
        tight = footsteps.posture != CLEAR
        near = np.flatnonzero(tight[self._starts] | tight[self._ends])
        steps = Steps.between(footsteps[self._starts[near]], footsteps[self._ends[near]], body)
        lengths, kinds = self._lengths.copy(), self._kinds.copy()
        lengths[near] = np.where(kinds[near] == _LADDER, np.inf, steps.length)
        kinds[near] += steps.clambers * np.int8(_CLAMBERING)
        return lengths, kinds


@cache
def _tariff(gait: Gait) -> tuple[Floats, Floats]:
    """For each kind of step: what an inch of it costs, and what is paid besides."""
    slowing = np.add.outer(gait.slowing, gait.slowing).ravel() / 2
    rates = np.tile([*slowing, 1, gait.ladder], 2)
    return rates, np.repeat([0, gait.clamber], _CLAMBERING)
