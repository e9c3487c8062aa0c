"""Part of the lattice as a graph of its own, so that a search costs the same on any table."""

import numpy as np
import scipy

from engine.table.lattice import Lattice
from engine.table.walking import Gait
from models.geometry import Floats, Ints


class Patch:
    """Its answers have a value for each node, and then one for `beyond`, which is never reached."""

    def __init__(self, lattice: Lattice, nodes: Ints, gait: Gait) -> None:
        self._lattice, self._nodes, self._gait = lattice, nodes, gait
        self.beyond = len(nodes)
        # For each of the lattice's nodes, its number here.
        self.numbers = np.full(len(lattice.points), self.beyond, np.int32)
        self.numbers[nodes] = np.arange(len(nodes))

    def costs_from(self, starts: Floats, limit: float) -> tuple[Floats, Ints]:
        """For each place to stand: the cost of each node, and the node before it on the way."""
        costs, ends, rows = self._lattice.rows(self._nodes, self._gait)
        start, node, cost = self._lattice.links(starts, self._gait)
        # The starts are nodes too, after `beyond`.
        start_rows = len(costs) + start.searchsorted(np.arange(len(starts) + 1))
        graph = _graph(
            np.concatenate([costs, cost]),
            np.concatenate([self.numbers.take(ends), self.numbers.take(node)]),
            np.concatenate([rows, start_rows], dtype=np.int32),
        )
        sources = self.beyond + 1 + np.arange(len(starts))
        costs, previous = scipy.sparse.csgraph.dijkstra(
            graph, indices=sources, limit=limit, return_predecessors=True
        )
        costs[:, self.beyond] = np.inf
        return costs[:, : self.beyond + 1], previous

    def costs_toward(self, goals: Ints) -> Floats:
        """For each node, the cost of walking to the nearest of these, by their numbers here."""
        costs, ends, rows = self._lattice.rows(self._nodes, self._gait, backwards=True)
        rows = np.concatenate([rows, rows[-1:]], dtype=np.int32)
        graph = _graph(costs, self.numbers.take(ends), rows)
        costs = scipy.sparse.csgraph.dijkstra(graph, indices=goals, min_only=True)
        costs[self.beyond] = np.inf
        return costs


def _graph(costs: Floats, ends: Ints, rows: Ints) -> "scipy.sparse.csr_array":
    return scipy.sparse.csr_array((costs, ends, rows), shape=(len(rows) - 1,) * 2)
