"""The steps between neighbouring nodes of the lattice, measured only where a search needs them."""

from functools import cache, lru_cache

import numpy as np
from msgspec import Struct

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
_BATCH = 1024  # blocks, so that the working arrays stay in the processor's cache


class _Survey(Struct, eq=False):
    """The steps as one build finds them, with a row for each block."""

    lengths: Floats
    kinds: Ints
    measured: Bools


class Web:
    """Each node's steps are kept in whole blocks, which are far quicker to gather than steps.

    A block is filled out with steps from its node to itself.
    """

    def __init__(self, grid: tuple[int, ...], going: Ints, pairs: Ints, ladder_feet: Ints) -> None:
        """The `grid` of ground nodes comes first, and is joined up as it lies.

        `pairs` are the other neighbours, each once. A ladder's top is the node after its foot.
        """
        self._going, self._ladders = going.astype(np.int8), np.full(len(going), -1, np.int32)
        self._ladders[ladder_feet], self._ladders[ladder_feet + 1] = ladder_feet + 1, ladder_feet
        walked = pairs.compress(self._ladders[pairs[:, 0]] != pairs[:, 1], axis=0)
        pairs = np.concatenate([walked, ladder_feet[:, None] + (0, 1)])
        order = pairs.ravel().argsort(kind="stable")
        starts, ends = pairs.take(order), pairs.take(order ^ 1)

        nodes, firsts, counts = np.unique(starts, return_index=True, return_counts=True)
        blocks = -(-counts // _BLOCK)
        owners = nodes.astype(np.int32).repeat(blocks)
        others = owners[:, None].repeat(_BLOCK, axis=1)
        offsets = (blocks.cumsum() - blocks) * _BLOCK - firsts
        others.ravel()[np.arange(len(ends)) + offsets.repeat(counts)] = ends

        round_each = _neighbours(*grid)
        self._leads_to = np.concatenate([round_each, others])
        self._owners = np.concatenate([np.arange(len(round_each), dtype=np.int32), owners])
        self._by_node = self._owners.argsort(kind="stable")
        self._blocks = np.bincount(self._owners, minlength=len(going))
        self._firsts = self._blocks.cumsum() - self._blocks
        self._surveys: dict[tuple[Body, float], _Survey] = {}

    def rows(self, nodes: Ints, gait: Gait, footsteps: Footsteps) -> Rows:
        """A step that cannot be taken costs infinity. `footsteps` are those of the gait's build."""
        counts, rows = self._blocks.take(nodes), np.zeros(len(nodes) + 1, np.intp)
        counts.cumsum(out=rows[1:])
        places = np.arange(rows[-1]) + (self._firsts.take(nodes) - rows[:-1]).repeat(counts)
        blocks = self._by_node.take(places)
        survey = self._surveyed(gait, footsteps, blocks)
        costs = survey.lengths.take(blocks, 0).ravel().astype(float)
        # The first kind is open ground, which costs its length.
        kinds = survey.kinds.take(blocks, 0).ravel()
        (rates, tolls), (odd,) = _tariff(gait), (kinds != 0).nonzero()
        kind = kinds.take(odd)
        costs[odd] = costs.take(odd) * rates.take(kind) + tolls.take(kind)
        return costs, self._leads_to.take(blocks, 0).ravel(), rows * _BLOCK

    def prepare(self, gait: Gait, footsteps: Footsteps) -> None:
        self._surveyed(gait, footsteps, np.arange(len(self._owners)))

    def _surveyed(self, gait: Gait, footsteps: Footsteps, blocks: Ints) -> _Survey:
        """With at least these blocks measured."""
        if gait.build not in self._surveys:
            shape = self._leads_to.shape
            lengths, kinds = np.empty(shape, np.float32), np.empty(shape, np.int8)
            self._surveys[gait.build] = _Survey(lengths, kinds, np.zeros(len(lengths), bool))
        survey = self._surveys[gait.build]
        wanted = blocks[~survey.measured.take(blocks)]
        for first in range(0, len(wanted), _BATCH):
            some = wanted[first : first + _BATCH]
            survey.lengths[some], survey.kinds[some] = self._measure(gait, footsteps, some)
            survey.measured[some] = True
        return survey

    def _measure(self, gait: Gait, footsteps: Footsteps, blocks: Ints) -> tuple[Floats, Ints]:
        starts = self._owners.take(blocks).astype(np.intp).repeat(_BLOCK)
        ends = self._leads_to.take(blocks, 0).ravel().astype(np.intp)
        here, there = footsteps[starts], footsteps[ends]
        steps = Steps.between(here, there, gait)
        goings = self._going.take(starts) * len(Going) + self._going.take(ends)
        lengths, kinds = steps.length, np.where(steps.grounded, goings, _RAISED)
        (ladders,) = (self._ladders.take(starts) == ends).nonzero()
        clear = np.maximum(here.posture[ladders], there.posture[ladders]) == CLEAR
        lengths[ladders] = np.where(clear, abs(there.at[ladders, 2] - here.at[ladders, 2]), np.inf)
        kinds[ladders] = _LADDER
        kinds += steps.clambers * np.int8(_CLAMBERING)
        return lengths.reshape(-1, _BLOCK), kinds.reshape(-1, _BLOCK)


@lru_cache(maxsize=1)  # for the same table, once it is damaged
def _neighbours(rows: int, columns: int) -> Ints:
    """The eight round each node of a grid. It stands in itself for any beyond the edge."""
    nodes = np.arange(rows * columns, dtype=np.int32)
    padded = np.pad(nodes.reshape(rows, columns), 1, constant_values=-1)
    shifts = [(y, x) for y in range(3) for x in range(3) if (y, x) != (1, 1)]
    near = np.stack([padded[y : y + rows, x : x + columns].ravel() for y, x in shifts], axis=1)
    return np.where(near < 0, nodes[:, None], near)


@cache
def _tariff(gait: Gait) -> tuple[Floats, Floats]:
    """For each kind of step: what an inch of it costs, and what is paid besides."""
    slowing = np.add.outer(gait.slowing, gait.slowing).ravel() / 2
    rates = np.tile([*slowing, 1, gait.ladder], 2)
    return rates, np.repeat([0, gait.clamber], _CLAMBERING)
