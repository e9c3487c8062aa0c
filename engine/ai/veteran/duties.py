"""Which unit goes where for the mission."""

from dataclasses import replace

import numpy as np
import scipy

from engine.ai.errands import EVERYONE, Errand, errands
from engine.ai.positions import has_long_guns
from engine.ai.veteran.journeys import DAWDLING, DETOUR, Duty, Journey, in_time, nodes_under
from engine.ai.veteran.proving import MOVED, STILL, bands
from engine.ai.veteran.situation import Situation
from engine.mission.objectives import open_to
from engine.mission.terms import Objective
from models.geometry import Floats, lengths

ZEAL = 1.3  # how much keener a unit is on its duty than its share of the points alone would make it
DENIAL = 0.7  # of an objective's points again, for keeping them from an enemy who could score
FORGONE = 0.9  # the share of its best shooting that a unit would have got by staying put
MARCH = 1.0  # points for each inch, so that the nearest is sent
MOST_SENT = 4  # units to one objective
OPPOSED = 0.6  # the share of an enemy's might that stands in the way
UNFORESEEN = 0.15  # of a unit's might, that stands against any objective
ERRAND_WORTH = 0.5  # of the side's points
WIDE_ZONE = 0.25  # of a unit's worth, for ground that the whole side should be on
ZONE_RADIUS = 3.0
LONG_GUNS_WAIT = 3  # turns nearer that a unit with long guns must be, to be sent on an errand


def duty_of(situation: Situation, unit: str) -> Duty | None:
    near = situation.objectives_near(unit)
    if (key := tuple(near)) not in situation.duties:
        duties = [_holding(situation, *each) for each in near.values()]
        situation.duties[key] = _share_out(situation, duties)
    return situation.duties[key].get(unit)


def _contenders(situation: Situation, duties: list[Duty], ours: bool) -> list[str]:
    among = (situation.board.crowd.sides == situation.side) == ours
    units = {unit for duty in duties for unit in situation.nearest(duty.at, among)}
    return sorted(filter(situation.steady, units))


def _share_out(situation: Situation, duties: list[Duty]) -> dict[str, Duty]:
    """Errands go to the nearest. The rest are matched to objectives, for the best total."""
    given = _share_errands(situation)
    free = [unit for unit in _contenders(situation, duties, ours=True) if unit not in given]
    if not free:
        return given
    chance, cost = np.array([_fitness(situation, u, duties) for u in free]).transpose(1, 0, 2)
    might = np.array([[_might(situation, unit)] for unit in free])
    against = _opposition(situation, duties) + UNFORESEEN * might.mean()
    # (units, objectives, place in the queue). The weaker the enemy, the less each further one adds.
    alone = np.array([duty.worth for duty in duties]) * might / (might + against)
    further = (against / (against + might.mean())).clip(0.25, 0.75)[:, None] ** range(MOST_SENT)
    worth = alone[..., None] * further
    gains = (worth * chance[..., None] - cost[..., None]).clip(0).round().reshape(len(free), -1)
    # Every unit may also take no duty, so that all can be matched.
    costs = scipy.sparse.csr_array(gains.max() + 1 - np.c_[gains, np.zeros((len(free),) * 2)])
    matched = scipy.sparse.csgraph.min_weight_full_bipartite_matching(costs)
    for unit, slot in zip(*matched, strict=True):
        if slot < gains.shape[1] and gains[unit, slot]:
            number, turn = divmod(slot, MOST_SENT)
            given[free[unit]] = replace(duties[number], worth=ZEAL * worth[unit, number, turn])
    return given


def _holding(situation: Situation, objective: Objective, at: Floats) -> Duty:
    board = situation.board
    scorers = sum(open_to(board, objective, side) for side in range(len(board.state.sides)))
    worth = objective.points * min(scorers, 1 + DENIAL) * situation.per_victory_point
    nearest_holds = board.rules.holders(board, objective) is None
    return Duty(f"“{objective.id}”", at, worth, objective.radius, nearest_holds=nearest_holds)


def _might(situation: Situation, unit: str) -> float:
    """For holding ground, where bodies and armour count, and dear weapons do not."""
    profiles, kits = situation.board.catalogue.profiles, situation.kits(unit).items()
    bodies = sum(count * max(profiles[profile].points, 1) ** 0.7 for (profile, _), count in kits)
    return float(situation.cost(unit) ** 0.7 if situation.carries(unit) else bodies**0.8)


def _opposition(situation: Situation, duties: list[Duty]) -> Floats:
    """Each enemy unit counts mostly against the objective that it is nearest to."""
    against = np.zeros(len(duties))
    for enemy in _contenders(situation, duties, ours=False):
        at = situation.bodies(enemy).at
        inches = situation.goes_left(enemy) * situation.ready(enemy).hurry
        gaps = np.array([lengths(at - duty.at).min() - duty.radius for duty in duties]).clip(0)
        pull = np.exp((gaps.min() - gaps) / 5)
        arrives = in_time(gaps * DETOUR, inches * DAWDLING + 1)
        against += OPPOSED * _might(situation, enemy) * arrives * pull / pull.sum()
    return against


def _fitness(situation: Situation, unit: str, duties: list[Duty]) -> tuple[Floats, Floats]:
    """For each duty: the chance that the unit gets there, and the shooting that it gives up."""
    board, ready, at = situation.board, situation.ready(unit), situation.bodies(unit).at
    if walkers := board.rules.walkers(board, unit):
        gait = walkers.gait
        nodes = board.remember(
            ("nodes", board.table, gait, at.tobytes()), lambda: nodes_under(board, at, gait)
        )
        journeys = [Journey.on_foot(board, duty, at, gait, nodes) for duty in duties]
    else:
        climbs = ready.engaged or situation.carries(unit)
        journeys = [Journey.direct(board, duty, at, climbs) for duty in duties]
    # The foremost has to get there, but he cannot leave the rest far behind.
    each = np.array([(journey.ring, journey.spot) for journey in journeys])
    ring, spot = np.maximum(each.min(axis=2), each.mean(axis=2) - len(at) / 2).T
    inches = situation.inches_left(unit) * (0.5 if ready.engaged else 1) + 0.5
    fire = np.zeros(2)
    for enemy, gap in list(board.enemy_distances(unit).items())[:2]:
        band = bands(np.array(max(gap - ready.walk, 1)))
        fire = np.maximum(fire, situation.fire(unit, enemy)[:, 1, band] * situation.each(enemy))
    marching = np.minimum((ring + spot) / 2, inches) / max(ready.hurry, 1)
    cost = FORGONE * marching * (fire[STILL] - fire[MOVED] / 3) + MARCH * spot
    return replace(journeys[0], ring=ring, spot=spot).chance(inches), cost


def _share_errands(situation: Situation) -> dict[str, Duty]:
    """Those of the mission's errands that are more than holding an objective."""
    board, given = situation.board, dict[str, Duty]()
    held = {tuple(at) for _, at in situation.objectives}
    wanted = [
        e for e in errands(board, situation.side) if e.done or e.goal(np.zeros(3)) not in held
    ]
    army = sum(board.state.units[unit].points for unit in situation.own) + 1
    for errand in sorted(wanted, key=lambda errand: errand.rank):
        able = (u for u in errand.units or situation.own if u not in given and board.members(u))
        goals = {
            unit: _goal(situation, errand, unit) for unit in able if not situation.fleeing(unit)
        }
        soonest = sorted(goals, key=lambda unit: _delay(situation, unit, goals[unit]))
        for unit in soonest[: errand.most_units]:
            if errand.urgent:
                given[unit] = Duty("its goal", goals[unit], ERRAND_WORTH * army, urgent=True)
            else:
                everyone = errand.most_units == EVERYONE
                worth = WIDE_ZONE * situation.worth(unit) if everyone else ERRAND_WORTH * army / 2
                given[unit] = Duty("its goal", goals[unit], worth, ZONE_RADIUS)
    return given


def _goal(situation: Situation, errand: Errand, unit: str) -> Floats:
    """Rounded, so that a unit on its way keeps the goal whose ways have been searched."""
    goal = np.array(errand.goal(situation.bodies(unit).at.mean(axis=0)))
    return np.r_[(goal[:2] * 2).round() / 2, goal[2].round(1)]


def _delay(situation: Situation, unit: str, goal: Floats) -> float:
    """In turns."""
    turns = lengths(situation.bodies(unit).at - goal).min() / max(situation.ready(unit).hurry, 1)
    return round(float(turns), 3) + LONG_GUNS_WAIT * has_long_guns(situation.board, unit)
