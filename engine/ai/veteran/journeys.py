"""How far each place is from a unit's duty, and how much of that duty it does."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from engine.ai.veteran.situation import Situation
from engine.ai.veteran.survey import gaps_to
from engine.board import Board
from engine.table.bodies import Bodies
from engine.table.patch import Patch
from engine.table.walking import Gait
from models.geometry import Floats, Ints, lengths

DAWDLING = 0.27  # the share of its best speed that a squad loses, after its first few inches
SURE_INCHES = 6.0
EAGERNESS = 0.18  # of a duty's worth, lost by leaving it to the last moment
RACING = 0.1  # and what is lost besides, where the enemy could get there first
SECOND = 0.4  # of the worth of being first at a flag, for being there after the enemy
BENEATH = 4.0  # inches that standing beneath a flag is reckoned to fall short of it
AT_THE_FLAG = 0.1, 0.6  # of an objective's worth: with no enemy about, and with one sure to come
URGENT_SPAN = 30.0  # the inches over which the worth of an urgent duty is spread
DETOUR = 1.2  # times the straight line, where no route has been searched
NO_WAY = 60.0  # inches
SEARCHED, SEARCHED_BEYOND = 40.0, 8.0  # inches round a goal, and at least beyond whoever asks
WELL_INSIDE = 0.15  # of its worth, for not being at the edge, where the first casualties fall
OUTDONE = 0.3  # of an objective's worth, for being in its radius behind an enemy who may yet fall


@dataclass(frozen=True, eq=False)
class Duty:
    name: str
    at: Floats
    worth: float
    radius: float = 0
    urgent: bool = False  # it is done at once, and not just by the end of the battle
    nearest_holds: bool = False  # otherwise anywhere within the radius is as good
    contested: float = 0  # the chance that the enemy is there at the end
    harried: float = 0  # inches that will be lost by having to walk, with him so near
    rival: float = np.inf  # the turns in which he could be at the flag

    def first(self, turns: Floats) -> Floats:
        """The chance of being at the flag before the enemy, who is the next to move."""
        lead = self.rival + min(2 * self.rival, 0.4) - turns - np.minimum(4 * turns, 0.6)
        return logistic(lead / 0.4)

    def usable(self, inches: float) -> float:
        return usable(max(inches - self.harried, inches / 2))

    def gaps(self, bodies: Bodies) -> Floats:
        return gaps_to(self.at, bodies)

    def is_reached(self, bodies: Bodies) -> bool:
        return bool(self.gaps(bodies).min() <= self.radius)


def ways_to(board: Board[Any], gait: Gait, at: Floats, radius: float, span: float) -> Floats:
    """For each node of the lattice, the cost of walking to within the radius, or to the nearest.

    Only the ground to somewhat beyond the `span` is searched, however large the table is.
    """
    lattice = board.table.lattice
    margin = SEARCHED * np.ceil((span + SEARCHED_BEYOND) / SEARCHED)

    def search() -> Floats:
        nodes = lattice.within(at[None], margin)
        stands = lattice.clearance(gait.body).stands[nodes]
        gaps = gaps_to(at, Bodies.alike(lattice.points[nodes], gait.body))
        goals = stands & (gaps <= max(radius, gaps.min(initial=np.inf, where=stands)))
        patch = Patch(lattice, nodes, gait)
        ways = patch.costs_toward(np.flatnonzero(goals))
        ways += NO_WAY / 2 * (0 < radius < gaps.min(initial=np.inf, where=stands))
        return np.asarray(ways, np.float32)[patch.numbers]

    # The lattice itself is in the key, so a table that has changed is searched afresh.
    return board.remember(("ways", lattice, gait, at.tobytes(), radius, margin), search)


def nodes_under(board: Board[Any], places: Floats, gait: Gait) -> Ints:
    def find() -> Ints:
        place, node, cost = board.table.lattice.links(places, gait)
        order = np.lexsort((cost.round(3), place))
        return node[order][np.searchsorted(place[order], np.arange(len(places)))]

    return board.remember(("nodes under", board.table, gait, places.tobytes()), find)


@dataclass(frozen=True, eq=False)
class Journey:
    """From each of some places: the inches to a duty's radius, and to where it is best done."""

    duty: Duty
    gaps: Floats  # in a straight line
    ring: Floats
    spot: Floats

    @classmethod
    def of(cls, situation: Situation, unit: str, duty: Duty, bodies: Bodies) -> Self:
        """For a unit that stood so. Ways are searched only where it could walk them in time."""
        board, near = situation.board, SEARCHED - SEARCHED_BEYOND
        near = min(near, situation.inches_left(unit) + duty.radius)
        if duty.gaps(bodies).min() < near and (gait := situation.gait(unit)):
            return cls.on_foot(board, duty, bodies.at, gait, nodes_under(board, bodies.at, gait))
        return cls.direct(situation, unit, duty, bodies)

    @classmethod
    def on_foot(
        cls, board: Board[Any], duty: Duty, places: Floats, gait: Gait, nodes: Ints
    ) -> Self:
        """`nodes` are those of the lattice under the places."""
        gaps = duty.gaps(Bodies.alike(places, gait.body))

        def inches_to(radius: float) -> Floats:
            ways = ways_to(board, gait, duty.at, radius, gaps.min())[nodes]
            # Where there is no way, it still gets as near as it can.
            return np.minimum(ways, 2 * gaps + NO_WAY / 2)

        ring = inches_to(duty.radius)
        return cls._to_flag(duty, places, gaps, ring, inches_to(0) if duty.nearest_holds else ring)

    @classmethod
    def direct(cls, situation: Situation, unit: str, duty: Duty, bodies: Bodies) -> Self:
        gaps = duty.gaps(bodies)
        ring = (gaps - duty.radius).clip(0) * DETOUR
        spot = gaps * DETOUR + 2 * abs(bodies.at[:, 2] - duty.at[2])
        if situation.is_driven(unit) and not situation.carries(unit):  # it stays on the ground
            lift = duty.at[2] - situation.board.table.ground.height_at(duty.at)
            ring, spot = ring + NO_WAY * (lift > duty.radius), spot + NO_WAY * (lift > 1)
        return cls._to_flag(duty, bodies.at, gaps, ring, spot)

    @classmethod
    def _to_flag(cls, duty: Duty, places: Floats, gaps: Floats, ring: Floats, spot: Floats) -> Self:
        """Where it is a long way up to a flag, the ground beneath it will do."""
        beneath = ring + lengths(places[:, :2] - duty.at[:2]).clip(max=duty.radius) + BENEATH
        return cls(duty, gaps, ring, np.minimum(spot, beneath) if duty.nearest_holds else ring)

    def progress(self, situation: Situation, unit: str, inches: float) -> Floats:
        """The share of the duty that a model at each place has done, with so much still to go."""
        duty = self.duty
        if duty.urgent:
            return 1 - self.spot / URGENT_SPAN
        if not inches:
            return self._held(situation) - 0.004 * self.ring
        inches, race = duty.usable(inches), duty.contested * duty.nearest_holds
        flag = AT_THE_FLAG[0] + (AT_THE_FLAG[1] - AT_THE_FLAG[0]) * race
        first = duty.first(self.spot / max(situation.ready(unit).hurry, 1))
        takes = in_time(self.spot, inches + 1) * (SECOND + (1 - SECOND) * first)
        chance = (1 - flag) * in_time(self.ring, inches) + flag * takes
        delay = (1 - flag) * self.ring + flag * self.spot
        return chance - (EAGERNESS + RACING * race) * delay / max(inches, 12)

    def _held(self, situation: Situation) -> Floats:
        """No move is left to come, so the rule itself decides."""
        duty, gaps = self.duty, self.gaps
        inside = gaps <= duty.radius
        if not duty.nearest_holds:
            return inside * (1 - WELL_INSIDE * gaps / (duty.radius + 1))
        rivals = list(filter(situation.steady, situation.enemies_near(duty.at)))
        theirs = [duty.gaps(situation.bodies(enemy)).min() for enemy in rivals]
        holds = inside * np.where(gaps < min(theirs, default=np.inf) - 0.01, 1, OUTDONE)
        # If the enemy has still to move, only the flag itself is beyond his bettering.
        at_stake = 0.03 + 0.6 * duty.contested * any(map(situation.goes_left, rivals))
        return holds * (1 - at_stake * gaps / (duty.radius + 1))


def usable(inches: float) -> float:
    """Of so much movement, what a squad can count on turning into progress."""
    return inches - DAWDLING * max(inches - SURE_INCHES, 0)


def in_time(distance: Floats, inches: float | Floats) -> Floats:
    """The chance of covering a distance with so much movement left."""
    return logistic((inches + 0.5 - distance) / (0.2 + 0.1 * inches))


def logistic(lead: Floats) -> Floats:
    return 1 / (1 + np.exp(-lead.clip(-30, 30)))
