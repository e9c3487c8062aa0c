"""Where a unit on foot should be at the end of its move."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.ai.veteran.journeys import Duty, Journey, nodes_under
from engine.ai.veteran.outlook import Outlook
from engine.ai.veteran.placing import Stands, thinned
from engine.ai.veteran.proving import MOVED, STILL, kit_of
from engine.ai.veteran.situation import Situation
from engine.table.formation import LATTICE_EXCESS, Squad
from models.geometry import Bools, Floats, Ints, Point, as_points, lengths

SHELTERED_PITCH, OPEN_PITCH = 1.0, 1.5  # inches between the places that are weighed
MOST_PLACES, NODES_TO_A_PLACE = 220, 6
CAUTION = 0.8  # how the losses that it expects weigh against those that it deals
FORESIGHT = 0.15  # how much each of the next two turns' fire from a place counts
APPROACH = 0.25  # and each of the attacks that it brings nearer
LYING_LOW = 0.25  # the share of the enemy's fire that still finds a unit that could hide
RALLYING = 0.2  # of its worth, that a halted unit gains by being in cover
RESTLESS = 0.002  # of a unit's worth, which a move must gain
LEADERS = (0.65, 0.2)  # the shares of a duty that its first two models do. The rest share the rest.


@dataclass(frozen=True, eq=False)
class Course:
    """One way for a unit to spend its move, and what it is worth."""

    squad: Squad | None  # None to stand still
    places: Floats
    fire: float  # this turn
    future: float
    danger: float
    vortex: float  # what it expects to lose to one, besides that danger
    duty: float
    unseen: bool
    covered: bool

    @property
    def worth(self) -> float:
        return round(self.fire + self.future + self.duty - self.danger - self.vortex, 6)


class Manoeuvre:
    """The models' present places come first among those that are weighed, and then a march's."""

    def __init__(
        self,
        situation: Situation,
        unit: str,
        duty: Duty | None,
        squads: Sequence[Squad],
        may_shoot: bool = True,
    ) -> None:
        self.situation, self.unit, self.duty, self.squads = situation, unit, duty, squads
        self.may_shoot = may_shoot
        board, self.ready = situation.board, situation.ready(unit)
        self.bodies, self.gait = squads[0].bodies, squads[0].gait
        standing = {board.state.models[id].at: id for id in board.members(unit)}
        self.models = [standing[tuple(at)] for at in self.bodies.at.tolist()]
        self.kits = [kit_of(board.state.models[id]) for id in self.models]
        self.own = np.arange(len(self.models))
        known, others = np.vstack([self.bodies.at, *self._march_ends]), self._nodes_to_weigh()
        self.nodes = np.r_[nodes_under(board, known, self.gait), others]
        self.places = np.vstack([known, board.table.lattice.points[others]])
        self.outlook = Outlook(situation, unit, self.places, self.bodies.at)

    @cached_property
    def _march_ends(self) -> list[Point]:
        """Where the rules would lay out a squad that made all speed to its duty.

        The places that are weighed are too far apart for a large one to keep so close an order.
        """
        if not self.duty or len(self.models) == 1 or self.duty.is_reached(self.bodies):
            return []
        return [path[-1] for path in self.squads[-1].plan(as_points(self.duty.at[None])[0])]

    def _costs(self, squad: Squad, nodes: Ints) -> Floats:
        """(models, nodes). In the open a straight line is shorter than the lattice's way."""
        costs = squad.reach().costs_at(nodes)
        direct = lengths(squad.lattice.points[nodes] - squad.bodies.at[:, None])
        return np.where(costs <= direct * LATTICE_EXCESS, np.minimum(costs, direct * 1.03), costs)

    def _nodes_to_weigh(self) -> Ints:
        lattice, widest = self.squads[0].lattice, self.squads[-1]
        clearance, found = lattice.clearance(self.gait.body), []
        for squad in self.squads:
            nodes = squad.reach().nodes[squad.reach().stands]
            found.append(
                nodes[(self._costs(squad, nodes) <= squad.allowances[:, None]).any(axis=0)]
            )
        nodes = np.unique(np.concatenate(found))
        nodes = nodes[~widest.taken(lattice.points[nodes])]
        sheltered, merit = clearance.sheltered[nodes], np.zeros(len(nodes))
        if self.duty and len(nodes):
            board, points = self.situation.board, lattice.points[nodes]
            journey = Journey.on_foot(board, self.duty, points, self.gait, nodes)
            merit = -(2 * journey.ring + journey.spot + journey.gaps)
        # The further it can go, the further apart are the places, so that the work is the same.
        coarse = np.sqrt(len(nodes) / NODES_TO_A_PLACE / MOST_PLACES)
        kinds = ((sheltered, SHELTERED_PITCH), (~sheltered, OPEN_PITCH))
        return np.concatenate(
            [thinned(lattice, nodes[kind], pitch * coarse, merit[kind]) for kind, pitch in kinds]
        )

    @cached_property
    def _future(self) -> Floats:
        """(models, places)"""
        outlook, turns = self.outlook, min(self.situation.turns_after, 2)
        if not turns:
            return np.zeros((len(self.kits), len(self.places)))
        present, coming = outlook.fire(STILL, later=True), outlook.fire(STILL, ghosts=True)
        staying = FORESIGHT * turns * (1 - 0.7 * (self._progress < 0.9) * bool(self.duty))
        fire = np.array([present[kit] + coming[kit] for kit in self.kits]) / 2
        prospect = outlook.prospect(self.situation.turns_after) / len(self.kits)
        rallies = RALLYING * self.situation.each(self.unit) * outlook.covered * self.ready.halted
        return staying * fire + rallies + APPROACH * turns * prospect * (0.4 if self.duty else 1)

    @cached_property
    def _progress(self) -> Floats:
        if not self.duty:
            return np.zeros(len(self.places))
        situation = self.situation
        journey = Journey.on_foot(situation.board, self.duty, self.places, self.gait, self.nodes)
        return journey.progress(situation, self.unit, situation.turns_after * self.ready.hurry)

    @cached_property
    def _hides(self) -> Bools:
        sheltered = self.squads[0].lattice.clearance(self.gait.body).sheltered[self.nodes]
        return sheltered & self.outlook.covered & self.ready.may_hide

    def _fire(self, stance: int) -> Floats:
        fire = self.outlook.fire(stance)
        return np.array([fire[kit] for kit in self.kits]) * self.may_shoot

    @cached_property
    def _standing_fire(self) -> Floats:
        return self._fire(STILL)[self.own, self.own]

    @cached_property
    def _crossing(self) -> Floats:
        """What waiting enemies could do to it on the way to each place."""
        watched = self.outlook.overwatch
        if not watched.any():
            return watched
        start, worst = self.bodies.at.mean(axis=0), watched
        for share in (0.3, 0.65):
            between = start + (self.places - start) * share
            worst = np.maximum(
                worst, watched[lengths(between[:, None] - self.places).argmin(axis=1)]
            )
        return worst * 0.7

    @cached_property
    def _vortex(self) -> Floats:
        """What one model expects to lose at each place."""
        board = self.situation.board
        risk = board.rules.vortex_risk(board, self.unit, self.places)
        return risk * self.situation.each(self.unit)

    @cached_property
    def _caution(self) -> float:
        """Toward gunfire, which a place goes on drawing in later turns."""
        return CAUTION * (1 + 0.3 * min(self.situation.turns_after, 1))

    @cached_property
    def _stands(self) -> Stands:
        models = self.situation.board.state.models
        return Stands(self.places, [models[id].body for id in self.models], self.outlook.aims)

    def _shares(self) -> Floats:
        """With far still to go all must keep up, since stragglers would hold back the rest."""
        leading = 1 / (1 + self.situation.turns_after / 2)
        shares = leading * np.r_[LEADERS, np.zeros(len(self.models))][: len(self.models)]
        return shares + (1 - shares.sum()) / len(shares)

    def staying(self) -> Course:
        return self._course(None, self.own, self._standing_fire, walking=True)

    def courses(self, walking: Sequence[bool]) -> Iterator[Course]:
        """The best that it can do with each of its squads' paces, in each manner."""
        for squad, walks in zip(self.squads, walking, strict=True):
            fire = self._fire(MOVED) * walks
            fire[self.own, self.own] = self._standing_fire * walks
            worth = self._worth(squad)
            for gain, shots in self._manners(fire, walks):
                chosen = self._stands.best(worth + gain, squad.coherency - 0.02, shots)
                if chosen is not None:
                    yield self._course(squad, chosen, fire[self.own, chosen], walks)
            if squad is self.squads[-1] and self._march_ends:
                chosen = self.own + len(self.own)
                yield self._course(squad, chosen, fire[self.own, chosen], walks)

    def _manners(self, fire: Floats, walking: bool) -> Iterator[tuple[Floats, Floats | None]]:
        """What each place is worth to a squad that fights or lies low, and its fire from there.

        One model in view gives all away, so it does wholly one or the other.
        """
        count = len(self.models)
        exposure = self._caution * self.outlook.gunfire / count
        shooting = fire.any(axis=0)
        if count == 1 or not shooting.any():
            yield fire - exposure, fire
        else:
            # Once it is seen at all, only a place that is worse than most adds to its losses.
            yield fire - exposure.clip(np.quantile(exposure[shooting], 0.25)), fire
            if (fire.mean(axis=0) < 2 * exposure)[shooting].mean() > 0.5:
                yield fire - 3 * exposure, fire
        if walking and self._hides.sum() >= count and (fire.mean(axis=0) < exposure).any():
            yield np.where(self._hides, -LYING_LOW * exposure, -np.inf), None

    def _worth(self, squad: Squad) -> Floats:
        """(models, places): all but this turn's shooting and the enemy's."""
        moves = np.arange(len(self.places)) != self.own[:, None]
        danger = CAUTION * self.outlook.assault + moves * self._crossing
        worth = self._future - danger / len(self.models) - self._vortex
        if self.duty:
            done = self._progress
            heavy = self._standing_fire - self._fire(MOVED)[self.own, self.own]
            keenest = np.argsort((heavy / self.duty.worth - done[self.own]).round(6), kind="stable")
            # Each model's share is added from where the squad is, so that all compare alike.
            worth[keenest] += (
                self.duty.worth * self._shares()[:, None] * (done - done[self.own].mean())
            )
        costs = self._costs(squad, self.nodes)
        costs[:, self.own] = np.where(moves[:, self.own], np.inf, 0)
        worth -= RESTLESS * self.situation.each(self.unit) * (moves + 0.1 * costs.clip(max=99))
        return np.where(costs <= squad.allowances[:, None], worth, -np.inf)

    def _course(self, squad: Squad | None, chosen: Ints, fire: Floats, walking: bool) -> Course:
        fire = fire * self._stands.clear_fire(chosen) if fire.any() else fire
        shots, danger = float(fire.sum()), self._caution * self.outlook.gunfire_on(chosen)
        if walking and self._hides[chosen].all() and shots < (1 - LYING_LOW) * danger:
            shots, danger = 0, LYING_LOW * danger
        assault = self.outlook.assault[chosen]  # it takes only one within reach to be charged
        danger += CAUTION * (assault.mean() + assault.max()) / 2
        danger += (self._crossing[chosen] * (chosen != self.own)).mean()
        danger += RESTLESS * self.situation.worth(self.unit) * bool(squad)
        if not squad and len(self.bodies.groups(self.squads[0].coherency)) > 1:
            danger += self.situation.worth(self.unit) / 2
        done = float(np.sort(self._progress[chosen])[::-1] @ self._shares())
        duty = self.duty.worth * done if self.duty else 0
        unseen = not self.outlook.seen[chosen][:, ~self.outlook.foes.ghost].any()
        future = float(self._future[self.own, chosen].sum())
        covered = bool(self.outlook.covered[chosen].mean() > 0.7)
        places, vortex = self.places[chosen], float(self._vortex[chosen].sum())
        return Course(squad, places, shots, future, danger, vortex, duty, unseen, covered)
