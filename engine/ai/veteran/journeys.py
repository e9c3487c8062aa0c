"""How far each place is from a unit's duty, and how much of that duty it does."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import scipy

from engine.ai.veteran.situation import Situation
from engine.board import Board
from engine.table.walking import Gait
from models.geometry import Floats, Ints, lengths

DAWDLING = 0.75  # the share of its best speed that a squad keeps up
EAGERNESS = 0.2  # of a duty's worth, lost by leaving it to the last moment
UNHURRIED = 0.1  # the same, where whoever comes last has as good a claim
INSIDE = 0.55  # of an objective's worth, for being within its radius and not yet at the flag
URGENT_SPAN = 30.0  # the inches over which the worth of an urgent duty is spread
DETOUR = 1.15  # times the straight line, where no route has been searched
NO_WAY = 60.0  # inches
OUTDONE = 0.3  # of an objective's worth, for being in its radius behind an enemy who may yet fall


@dataclass(frozen=True, eq=False)
class Duty:
    name: str
    at: Floats
    worth: float
    radius: float = 0
    urgent: bool = False  # it is done at once, and not just by the end of the battle
    nearest_holds: bool = False  # otherwise anywhere within the radius is as good


def ways_to(board: Board[Any], gait: Gait, at: Floats, radius: float) -> Floats:
    """For each node of the lattice, the cost of walking to within the radius, or to the nearest."""
    lattice = board.table.lattice

    def search() -> Floats:
        stands = np.flatnonzero(lattice.clearance(gait.body).stands)
        gaps = lengths(lattice.points[stands] - at).round(3)
        goals = stands[gaps <= max(radius, gaps.min())]
        costs = scipy.sparse.csgraph.dijkstra(lattice.graph(gait), indices=goals, min_only=True)
        return np.asarray(costs, np.float32)

    # The lattice itself is in the key, so a table that has changed is searched afresh.
    return board.remember(("ways", lattice, gait, at.tobytes(), radius), search)


def nodes_under(board: Board[Any], places: Floats, gait: Gait) -> Ints:
    place, node, cost = board.table.lattice.links(places, gait)
    order = np.lexsort((cost.round(3), place))
    return node[order][np.searchsorted(place[order], np.arange(len(places)))]


@dataclass(frozen=True, eq=False)
class Journey:
    """From each of some places: the inches to a duty's radius, and to where it is best done."""

    duty: Duty
    places: Floats
    ring: Floats
    spot: Floats

    @classmethod
    def on_foot(
        cls, board: Board[Any], duty: Duty, places: Floats, gait: Gait, nodes: Ints
    ) -> "Journey":
        """`nodes` are those of the lattice under the places."""
        # Where there is no way, it still gets as near as it can.
        most = 2 * lengths(places - duty.at) + NO_WAY / 2
        radii = duty.radius, 0 if duty.nearest_holds else max(duty.radius - 0.5, 0)
        ring, spot = (np.minimum(ways_to(board, gait, duty.at, r)[nodes], most) for r in radii)
        return cls(duty, places, ring, spot)

    @classmethod
    def direct(
        cls, board: Board[Any], duty: Duty, places: Floats, climbs: bool = True
    ) -> "Journey":
        ring = (lengths(places - duty.at) - duty.radius).clip(0) * DETOUR
        spot = lengths(places - duty.at) * DETOUR + 2 * abs(places[:, 2] - duty.at[2])
        if not climbs:  # it gets no nearer than the ground beneath
            lift = duty.at[2] - board.table.ground.height_at(duty.at)
            ring, spot = ring + NO_WAY * (lift > duty.radius), spot + NO_WAY * (lift > 1)
        return cls(duty, places, ring, spot if duty.nearest_holds else ring)

    def chance(self, inches: float) -> Floats:
        """Of doing it, with so much movement left."""
        inches *= DAWDLING
        return INSIDE * in_time(self.ring, inches) + (1 - INSIDE) * in_time(self.spot, inches + 1)

    def progress(self, situation: Situation, inches: float) -> Floats:
        """The share of the duty that a model at each place has done, with so much still to go."""
        duty = self.duty
        if duty.urgent:
            return 1 - self.spot / URGENT_SPAN
        if not inches:
            return self._held(situation) - 0.004 * self.spot
        eagerness = EAGERNESS if duty.nearest_holds else UNHURRIED
        return self.chance(inches) - eagerness * self.spot / max(inches * DAWDLING, 12)

    def _held(self, situation: Situation) -> Floats:
        """No move is left to come, so the rule itself decides."""
        duty, gaps = self.duty, lengths(self.places - self.duty.at)
        inside = gaps <= duty.radius + 0.2
        if not duty.nearest_holds:
            return inside * 1.0
        rivals = list(filter(situation.steady, situation.enemies_near(duty.at)))
        theirs = [lengths(situation.bodies(enemy).at - duty.at).min() for enemy in rivals]
        holds = inside * np.where(gaps < min(theirs, default=np.inf) - 0.1, 1, OUTDONE)
        # If the enemy has still to move, only the flag itself is beyond his bettering.
        at_stake = 0.4 if any(map(situation.goes_left, rivals)) else 0.03
        return holds * (1 - at_stake * gaps / (duty.radius + 1))


def in_time(distance: Floats, inches: float) -> Floats:
    """The chance of covering a distance with so much movement left."""
    return 1 / (1 + np.exp(((distance - inches) / (0.5 + 0.08 * inches)).clip(-30, 30)))
