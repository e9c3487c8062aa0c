"""Which unit goes where for the mission."""

from collections.abc import Hashable
from dataclasses import replace
from statistics import fmean

import numpy as np

from engine.ai.errands import EVERYONE, Errand, errands
from engine.ai.positions import has_long_guns
from engine.ai.veteran.contest import Bid, Contest, best_plan
from engine.ai.veteran.journeys import Duty, Journey, in_time, usable
from engine.ai.veteran.proving import MOVED, STILL, bands
from engine.ai.veteran.situation import Situation
from engine.mission.objectives import open_to
from engine.mission.terms import Objective
from models.geometry import Floats, lengths

ZEAL = 1.6  # how much keener a unit is on its duty than its share of the points alone would make it
FORGONE = 0.75  # times the points that its best shooting would destroy, which a march gives up
MARCH = 0.5  # points for each inch, so that the nearest is sent
HAZARD = 0.11  # that a middling unit is destroyed or broken in one of the enemy's turns
STEERING = 0.7  # the share of its speed that a vehicle makes good, round what is in its way
FINDS_A_WAY = 0.5  # the chance that it gets round at all
LAGGING = 0.25  # how much the rest of a squad counts against its foremost, for each turn to come
HOPELESS = 0.02  # a chance of arriving that is not worth a thought
SETS_OUT, LONG_GUNS_SET_OUT = 0.9, 0.4  # the chance that an enemy makes for an objective at all
PULL = 5.0  # inches further off, at which an objective draws an enemy a third as much
IN_THE_RACE = 0.2  # a chance of arriving
STRANDED = 3  # times as far from a flag, that an enemy counts who has no move left
ERRAND_WORTH = 0.5  # of the side's points
WIDE_ZONE = 0.25  # of a unit's worth, for ground that the whole side should be on
ZONE_RADIUS = 3.0
LONG_GUNS_WAIT = 3  # turns nearer that a unit with long guns must be, to be sent on an errand


def duty_of(situation: Situation, unit: str) -> Duty | None:
    near = situation.objectives_near(unit)
    if (key := tuple(near)) not in situation.duties:
        given = _share_errands(situation)
        situation.duties[key] = _Staff(situation, list(near.values())).share_out(given) | given
    return situation.duties[key].get(unit)


class _Staff:
    """Weighs both sides' chances at a few objectives, and sends units for the best total."""

    def __init__(self, situation: Situation, objectives: list[tuple[Objective, Floats]]) -> None:
        self.situation, self.board = situation, situation.board
        self.objectives = [objective for objective, _ in objectives]
        self.duties = [self._holding(*each) for each in objectives]
        self.own, self.enemies = self._contenders(ours=True), self._contenders(ours=False)
        self.might = {unit: _might(situation, unit) for unit in (*self.own, *self.enemies)}
        enemies = self.board.crowd.enemies_of(situation.side)
        self._enemy_gaps = {d.name: d.gaps(enemies).min(initial=np.inf) for d in self.duties}

    def share_out(self, busy: dict[str, Duty]) -> dict[str, Duty]:
        if not (free := [unit for unit in self.own if unit not in busy]):
            return {}
        contests, duties = self._opposition()
        theirs = [[self._harried(unit, duty) for duty in duties] for unit in free]
        bids = [self._bids(unit, own) for unit, own in zip(free, theirs, strict=True)]
        plan, given = best_plan(contests, bids), {}
        for index, number in enumerate(plan):
            if number is not None:
                sent = {i: bids[i][number] for i, joined in enumerate(plan) if joined == number}
                worth = ZEAL * contests[number].part_of(sent.pop(index), list(sent.values()))
                given[free[index]] = replace(theirs[index][number], worth=round(worth, 3))
        return given

    def _harried(self, unit: str, duty: Duty) -> Duty:
        """As it is for a unit that must slow to a walk where the enemy is."""
        situation, ready = self.situation, self.situation.ready(unit)
        if not ready.room or situation.is_hemmed_in(unit):  # then its loss is counted already
            return duty
        turns = max(ready.room - duty.radius + 1, 0) / max(ready.walk, 1)
        there = self._enemy_gaps[duty.name] < ready.room
        chance = 1 if there else duty.contested * bool(situation.turns_after)
        return replace(duty, harried=(ready.hurry - ready.walk) * turns * chance)

    def _holding(self, objective: Objective, at: Floats) -> Duty:
        worth = objective.points * self.situation.per_victory_point
        nearest_holds = self.board.rules.holders(self.board, objective) is None
        name = f"“{objective.title}”"
        return Duty(name, at, worth, objective.radius, nearest_holds=nearest_holds)

    def _contenders(self, ours: bool) -> list[str]:
        situation, side = self.situation, self.situation.side
        units = {unit for duty in self.duties for unit in situation.contenders(duty.at, side, ours)}
        return sorted(filter(situation.steady, units))

    def _lasts(self, unit: str, foes: list[str], friends: list[str]) -> float:
        if not foes:
            return 1
        ours, theirs = (sum(map(self.situation.cost, each)) for each in (friends, foes))
        frailty = (fmean(self.might.values()) / self.might[unit] * theirs / ours) ** 0.5
        goes = max(map(self.situation.goes_left, foes))
        return float(np.exp(-HAZARD * goes * min(frailty, 3)))

    def _stance(self, unit: str) -> tuple[Hashable, ...]:
        """All that a unit's distances from these objectives depend on, while it stays put."""
        situation, flags = self.situation, [(d.at.tobytes(), d.radius) for d in self.duties]
        standing = *self.board.members(unit), situation.bodies(unit).at.tobytes()
        return self.board.table, *flags, *standing, situation.carries(unit)

    def _rival(self, enemy: str) -> tuple[Floats, Floats]:
        """For each objective: the chance that he arrives, and the turns that he needs to its flag.

        He counts mostly against the one that he is nearest to.
        """
        situation, bodies = self.situation, self.situation.bodies(enemy)
        hurry, goes = max(situation.ready(enemy).hurry, 1), situation.goes_left(enemy)

        def measure() -> Floats:
            journeys = [Journey.direct(situation, enemy, duty, bodies) for duty in self.duties]
            return np.array([(each.ring.min(), each.spot.min()) for each in journeys]).T

        ring, spot = self.board.remember(("rival", *self._stance(enemy)), measure)
        pull = np.exp((ring.min() - ring) / PULL)
        keen = LONG_GUNS_SET_OUT if has_long_guns(self.board, enemy) else SETS_OUT
        arrives = in_time(ring, usable(goes * hurry)) * keen * pull / pull.sum() * bool(goes)
        return np.where(ring > 0, arrives, 1), spot / hurry * (1 if goes else STRANDED)

    def _opposition(self) -> tuple[list[Contest], list[Duty]]:
        """And each duty, with what the enemy could do about it."""
        situation, board = self.situation, self.board
        rivals: list[list[Bid]] = [[] for _ in self.duties]
        soonest = np.full(len(self.duties), float(board.scenario.turns))
        for enemy in self.enemies:
            (arrives, turns), lasts = self._rival(enemy), self._lasts(enemy, self.own, self.enemies)
            for number in np.flatnonzero(arrives > HOPELESS).tolist():
                rivals[number].append(Bid(float(arrives[number]), lasts, 0, self.might[enemy]))
            soonest = np.where(arrives > IN_THE_RACE, np.minimum(soonest, turns), soonest)
        both = situation.turns_after + 1, max(map(situation.goes_left, self.enemies), default=0)
        contests = []
        for objective, duty, bids in zip(self.objectives, self.duties, rivals, strict=True):
            scorers = [n for n in range(len(board.state.sides)) if open_to(board, objective, n)]
            ours, theirs = situation.side in scorers, scorers != [situation.side]
            contests.append(Contest(duty.worth * ours, duty.worth * theirs, bids, both))
        return contests, [
            replace(duty, contested=round(contest.contested, 3), rival=round(turns, 3))
            for duty, contest, turns in zip(self.duties, contests, soonest.tolist(), strict=True)
        ]

    def _inches(self, unit: str) -> Floats:
        """To each radius, and to each flag. The foremost may fall, and leave it to the rest."""
        situation, bodies = self.situation, self.situation.bodies(unit)
        lag = LAGGING * min(situation.turns_after, 2)

        def measure() -> Floats:
            journeys = [Journey.of(situation, unit, duty, bodies) for duty in self.duties]
            each = np.array([(journey.ring, journey.spot) for journey in journeys]).T
            return (1 - lag) * each.min(axis=0) + lag * each.mean(axis=0)

        means = situation.gait(unit), situation.inches_left(unit), lag
        return self.board.remember(("inches", *means, *self._stance(unit)), measure)

    def _range(self, unit: str) -> float:
        ready = self.situation.ready(unit)
        share = (
            0.6
            if ready.engaged or ready.halted
            else STEERING
            if self.situation.is_driven(unit)
            else 1
        )
        return self.situation.inches_left(unit) * share

    def _bids(self, unit: str, duties: list[Duty]) -> dict[int, Bid]:
        ring, spot = self._inches(unit)
        arrives = in_time(ring, np.array([duty.usable(self._range(unit)) for duty in duties]))
        # It is this side's turn, which gives it a start, unless the enemy is at the flag already.
        start = np.array([min(2 * duty.rival, 1) for duty in duties])
        turns = (spot / max(self.situation.ready(unit).hurry, 1) - start).clip(0)
        first = [d.first(t) if d.nearest_holds else 0.5 for d, t in zip(duties, turns, strict=True)]
        if arrives.max() <= HOPELESS:
            return {}
        costs = self._forgone(unit, ring + (spot - ring).clip(0, 8) / 3)
        lasts, might = self._lasts(unit, self.enemies, self.own), self.might[unit]
        lasts *= FINDS_A_WAY if self.situation.is_driven(unit) and ring.min() > 0 else 1
        return {
            n: Bid(float(arrives[n]), lasts, float(first[n]), might, float(costs[n]))
            for n in np.flatnonzero(arrives > HOPELESS).tolist()
        }

    def _forgone(self, unit: str, inches: Floats) -> Floats:
        """Heavy weapons are silent in each turn of a march, and all in each turn that it runs."""
        situation, ready, fire = self.situation, self.situation.ready(unit), np.zeros(2)
        for enemy, gap in list(self.board.enemy_distances(unit).items())[:2]:
            band = bands(np.array(max(gap - ready.walk, 1)))
            each = situation.cost(enemy) / situation.left(enemy)
            fire = np.maximum(fire, situation.fire(unit, enemy)[:, 1, band] * each)
        turns, walk = situation.turns_after + 1, max(usable(2 * ready.walk) / 2, 1)
        running = ((inches - walk * turns) / max(ready.hurry - ready.walk, 1)).clip(0, turns)
        marching = (inches / walk).clip(max=turns)
        lost = marching * (fire[STILL] - fire[MOVED]) + running * fire[MOVED]
        return FORGONE * lost + MARCH * inches


def _might(situation: Situation, unit: str) -> float:
    """For holding ground, where bodies and armour count, and dear weapons do not."""
    profiles, kits = situation.board.catalogue.profiles, situation.kits(unit).items()
    bodies = sum(count * max(profiles[profile].points, 1) ** 0.7 for (profile, _), count in kits)
    return float(situation.cost(unit) ** 0.7 if situation.carries(unit) else bodies**0.8)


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
