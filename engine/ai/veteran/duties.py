"""Which unit goes where for the mission, and how much each place does toward that."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import scipy

from engine.ai.errands import EVERYONE, Errand, errands
from engine.ai.veteran.proving import MOVED, STILL, bands
from engine.ai.veteran.situation import Situation
from engine.board import Board
from engine.mission.objectives import open_to
from engine.mission.terms import Objective
from engine.table.walking import Gait
from models.geometry import Floats, Ints, lengths

DAWDLING = 0.75  # the share of its best speed that a squad keeps up
EAGERNESS = 0.5  # of a duty's worth, lost by leaving it to the last moment
INSIDE = 0.55  # of an objective's worth, for being within its radius and not yet at the flag
URGENT_SPAN = 30.0  # the inches over which the worth of an urgent duty is spread
FORGONE = 0.5  # the share of its best shooting that a unit would have got by staying put
MOST_SENT = 4  # units to one objective
NO_WAY = 60  # inches
ZEAL = 1.8
OPPOSED = 0.6  # the share of an enemy's might that stands in the way
MARCH = 1.0  # points for each inch
ERRAND_WORTH = 0.5  # of the side's points
WIDE_ZONE = 0.5  # of a unit's worth, for ground that the whole side should be on


@dataclass(frozen=True, eq=False)
class Duty:
    name: str
    at: Floats
    worth: float
    radius: float = 0  # within which it is held by the nearest model; none for other errands
    urgent: bool = False


def ways_to(board: Board[Any], gait: Gait, at: Floats, radius: float) -> Floats:
    """For each node of the lattice, the cost of walking to within the radius, or to the nearest."""
    lattice = board.table.lattice

    def search() -> Floats:
        stands = np.flatnonzero(lattice.clearance(gait.body).stands)
        gaps = lengths(lattice.points[stands] - at).round(3)
        goals = stands[gaps <= max(radius, gaps.min())]
        return scipy.sparse.csgraph.dijkstra(lattice.graph(gait), indices=goals, min_only=True)

    # The lattice itself is in the key, so a table that has changed is searched afresh.
    return board.remember(("ways", lattice, gait, at.tobytes(), radius), search)


@dataclass(frozen=True, eq=False)
class Journey:
    """How far a unit has to go for a duty, from nodes of the lattice or from where it stands."""

    board: Board[Any]
    gait: Gait | None
    duty: Duty
    driven: bool = False

    def distances(self, places: Floats, nodes: Ints | None) -> tuple[Floats, Floats]:
        """To its radius, and to its very spot."""
        direct, radius = lengths(places - self.duty.at), self.duty.radius
        if not self.gait or nodes is None:
            climb = abs(places[:, 2] - self.duty.at[2])
            ring, spot = (direct - radius).clip(0) * 1.15, direct * 1.15 + 2 * climb
            if self.driven:  # it gets no nearer than the ground beneath
                lift = self.duty.at[2] - self.board.table.ground.height_at(self.duty.at)
                return ring + NO_WAY * (lift > radius), spot + NO_WAY * (lift > 1)
            return ring, spot
        ring, spot = (ways_to(self.board, self.gait, self.duty.at, r)[nodes] for r in (radius, 0))
        # Where there is no way, it still gets as near as it can.
        return np.minimum(ring, 2 * direct + 20), np.minimum(spot, 2 * direct + 30)


def nodes_under(board: Board[Any], places: Floats, gait: Gait) -> Ints:
    place, node, cost = board.table.lattice.links(places, gait)
    order = np.lexsort((cost.round(3), place))
    return node[order][np.searchsorted(place[order], np.arange(len(places)))]


def in_time(distance: Floats, inches: float) -> Floats:
    """The chance of covering a distance with so much movement left."""
    return 1 / (1 + np.exp(((distance - inches) / (0.5 + 0.08 * inches)).clip(-30, 30)))


def progress(
    situation: Situation, journey: Journey, places: Floats, nodes: Ints | None, inches: float
) -> Floats:
    """The share of a duty that a model at each place has done, with so many inches to come."""
    duty, (ring, spot) = journey.duty, journey.distances(places, nodes)
    if duty.urgent:
        return 1 - spot / URGENT_SPAN
    if inches:
        inches *= DAWDLING
        timely = INSIDE * in_time(ring, inches) + (1 - INSIDE) * in_time(spot, inches + 1)
        return timely - EAGERNESS * spot / max(inches, 12)
    # Nothing is left to come, so the rule itself decides: the nearest within the radius.
    gaps = lengths(places - duty.at)
    rivals = [
        lengths(situation.bodies(e).at - duty.at).min()
        for e in situation.enemies
        if situation.steady(e)
    ]
    nearest = gaps < min(rivals, default=np.inf) - 0.1
    secure = (1 - gaps / (duty.radius + 1)).clip(0)
    answer = max(map(situation.goes_left, situation.enemies), default=0)
    holds = (gaps <= max(duty.radius, 2) + 0.3) * np.where(nearest, 1, 0.3)
    return holds * (0.6 + 0.4 * secure if answer else 0.97 + 0.03 * secure) - 0.004 * spot


def duties_of(situation: Situation) -> dict[str, Duty]:
    """Errands go to the nearest. Then each objective gets whoever adds most to holding it."""
    free = [unit for unit in situation.own if situation.steady(unit)]
    given = _share_errands(situation, free)
    free = [unit for unit in free if unit not in given]
    if not (free and situation.objectives):
        return given
    duties = [_holding(situation, *each) for each in situation.objectives]
    chance, cost = np.array([_fitness(situation, u, duties) for u in free]).transpose(1, 0, 2)
    strength = np.array([[_might(situation, unit)] for unit in free])
    against = _opposition(situation, duties) + 0.15 * strength.mean()
    # (units, objectives, turn in the queue): each further unit adds less, the weaker the enemy is.
    alone = np.array([duty.worth for duty in duties]) * strength / (strength + against)
    further = (against / (against + strength.mean())).clip(0.25, 0.75)[:, None] ** range(MOST_SENT)
    worth = alone[..., None] * further
    gains = (worth * chance[..., None] - cost[..., None]).clip(0).round(3).reshape(len(free), -1)
    # Every unit is also free to take no duty, so that all can be matched.
    costs = gains.max() + 1 - np.c_[gains, np.zeros((len(free), len(free)))]
    matched = scipy.sparse.csgraph.min_weight_full_bipartite_matching(
        scipy.sparse.csr_array(costs.round())
    )
    for unit, slot in zip(*matched, strict=True):
        if slot < gains.shape[1] and gains[unit, slot]:
            number, turn = divmod(slot, MOST_SENT)
            given[free[unit]] = replace(duties[number], worth=ZEAL * worth[unit, number, turn])
    return given


def _holding(situation: Situation, objective: Objective, at: Floats) -> Duty:
    """Taking it from an enemy who could score it counts twice."""
    board = situation.board
    scorers = sum(open_to(board, objective, side) for side in range(len(board.state.sides)))
    worth = objective.points * min(scorers, 1.7) * situation.per_victory_point
    return Duty(objective.id, at, worth, objective.radius)


def _might(situation: Situation, unit: str) -> float:
    """For holding ground, where being there counts for more than being dear."""
    return float(situation.cost(unit) ** 0.7)


def _opposition(situation: Situation, duties: list[Duty]) -> Floats:
    """Each enemy unit counts mostly against the objective that it is nearest to."""
    against = np.zeros(len(duties))
    for enemy in filter(situation.steady, situation.enemies):
        at, ready = situation.bodies(enemy).at, situation.ready(enemy)
        gaps = np.array([lengths(at - duty.at).min() - duty.radius for duty in duties]).clip(0)
        pull = np.exp((gaps.min() - gaps) / 5)
        arrives = in_time(gaps * 1.2, situation.goes_left(enemy) * ready.hurry * DAWDLING + 1)
        against += OPPOSED * _might(situation, enemy) * arrives * pull / pull.sum()
    return against


def _fitness(situation: Situation, unit: str, duties: list[Duty]) -> tuple[Floats, Floats]:
    """For each duty: the chance that the unit gets there, and the shooting that it gives up."""
    board, ready, at = situation.board, situation.ready(unit), situation.bodies(unit).at
    gait = gait_of(board, unit)
    nodes = nodes_under(board, at, gait) if gait else None
    driven = not gait and not ready.engaged and not situation.carries(unit)
    distances = np.array([Journey(board, gait, d, driven).distances(at, nodes) for d in duties])
    # The foremost has to get there, but he cannot leave the rest far behind.
    ring, spot = np.maximum(distances.min(axis=2), distances.mean(axis=2) - len(at) / 2).T
    turns = situation.turns_after + (not ready.spent)
    inches = turns * ready.hurry * DAWDLING * (0.5 if ready.engaged else 1) + 0.5
    chance = INSIDE * in_time(ring, inches) + (1 - INSIDE) * in_time(spot, inches + 1)
    still = moved = 0.0
    for enemy, gap in list(board.enemy_distances(unit).items())[:2]:
        fire = situation.fire(unit, enemy)[:, 1, bands(np.array(max(gap - 6, 1)))] * situation.each(
            enemy
        )
        still, moved = max(still, fire[STILL]), max(moved, fire[MOVED])
    marching = np.minimum((ring + spot) / 2 / max(ready.hurry, 1), turns)
    return chance, FORGONE * marching * (still - moved / 3) + MARCH * spot


def gait_of(board: Board[Any], unit: str) -> Gait | None:
    """None for a unit that is driven, or held in a fight."""
    walkers = board.crowd.remember(("walkers", unit), lambda: board.rules.walkers(board, unit))
    return walkers.gait if walkers else None


def _share_errands(situation: Situation, units: list[str]) -> dict[str, Duty]:
    """Those of the mission's errands that are more than holding an objective."""
    board, given = situation.board, dict[str, Duty]()
    held = [tuple(at) for _, at in situation.objectives]
    wanted = [
        e for e in errands(board, situation.side) if e.done or e.goal(np.zeros(3)) not in held
    ]
    army = sum(unit.points for unit in board.state.units.values() if unit.side == situation.side)
    for errand in sorted(wanted, key=lambda errand: errand.rank):
        able = [unit for unit in units if unit not in given and unit in (errand.units or units)]
        goals = {unit: _goal(situation, errand, unit) for unit in able}
        able.sort(key=lambda unit: round(_delay(situation, unit, goals[unit]), 3))
        for unit in able[: errand.most_units]:
            everyone = errand.most_units == EVERYONE
            worth = WIDE_ZONE * situation.worth(unit) if everyone else ERRAND_WORTH * max(army, 1)
            given[unit] = Duty(
                "its goal",
                goals[unit],
                worth * (1 if errand.urgent else 0.5),
                0 if errand.urgent else 3,
                errand.urgent,
            )
    return given


def _goal(situation: Situation, errand: Errand, unit: str) -> Floats:
    # Rounded, so that a unit on its way keeps the goal whose ways have been searched.
    goal = np.array(errand.goal(situation.bodies(unit).at.mean(axis=0)))
    return np.r_[(goal[:2] * 2).round() / 2, goal[2].round(1)]


def _delay(situation: Situation, unit: str, goal: Floats) -> float:
    """In turns. Those with long guns are the last to be sent."""
    board = situation.board
    long_guns = np.mean(np.array(board.rules.gun_ranges(board, unit)) >= 30)
    distance = float(lengths(situation.bodies(unit).at - goal).min())
    return distance / max(situation.ready(unit).hurry, 1) + 4 * float(long_guns)
