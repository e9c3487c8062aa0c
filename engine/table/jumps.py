"""The ways off edges for one size of body, looked for only where a search comes."""

from collections.abc import Callable

import numpy as np

from engine.table.bodies import Body
from engine.table.clearance import Clearance
from engine.table.clutter import Clutter
from engine.table.terrain import Terrain
from engine.table.walking import JUMP_REACH, can_jump, is_drop
from engine.table.web import Rows
from models.geometry import Floats, Ints, lengths
from models.heightfield import Going

Neighbours = Callable[[Floats, float], tuple[Ints, Ints]]
"""For each node within a distance of some points: the index of the point, and the node."""


class Jumps:
    def __init__(self, terrain: Terrain, body: Body, room: Clearance, near: Neighbours) -> None:
        self._terrain, self._body, self._room, self._near = terrain, body, room, near
        # Only from a piece, or from the top of a cliff, is there anywhere to jump.
        cliffs = Clutter(terrain.ground, terrain.going == Going.IMPASSABLE.value)
        high = ~room.steps.grounded | cliffs.near(room.steps.at, JUMP_REACH)
        self._untried = high & room.stands
        self._found = np.zeros((2, 0), np.intp)  # the node that each leaves, and where it lands

    def added_to(self, walks: Rows, nodes: Ints, backwards: bool) -> Rows:
        """The rows of these nodes, which are in order, with the jumps between them."""
        self._try(nodes[self._untried[nodes]])
        starts, ends = self._found[::-1] if backwards else self._found
        wanted = np.isin(starts, nodes) & np.isin(ends, nodes)
        starts, ends = starts[wanted], ends[wanted]
        order = np.lexsort((ends, starts))  # so that earlier searches make no difference
        row, ends = nodes.searchsorted(starts[order]), ends[order]
        at, (costs, leads_to, firsts) = self._room.steps.at, walks
        runs = lengths(at[ends, :2] - at[nodes[row], :2]) + 1e-9
        return (
            np.insert(costs, firsts[row], runs),
            np.insert(leads_to, firsts[row], ends),
            firsts + row.searchsorted(np.arange(len(firsts))),
        )

    def _try(self, brinks: Ints) -> None:
        if not len(brinks):
            return
        at, grounded = self._room.steps.at, self._room.steps.grounded
        brink, ends = self._near(at[brinks], JUMP_REACH)
        starts = brinks[brink]
        drops = is_drop(at[starts], at[ends], grounded[starts] & grounded[ends])
        ways = np.array([starts, ends])[:, drops & self._room.stands[ends]]
        clear = can_jump(self._terrain, at[ways[0]], at[ways[1]], self._body)
        self._found = np.hstack([self._found, ways[:, clear]])
        self._untried[brinks] = False
