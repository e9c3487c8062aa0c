"""The battle as one side weighs it. Everything is valued in army points."""

from collections import Counter
from functools import cache, cached_property, partial
from typing import Any

import numpy as np
from msgspec.structs import replace

from engine.ai.errands import quarry
from engine.ai.veteran.proving import Kit, kit_of, proving_ground
from engine.board import Board
from engine.events import Marked, Wounded
from engine.mission.objectives import all_objectives, place
from engine.mission.terms import Objective
from engine.odds import Chances, Odds, total
from engine.readiness import Readiness
from engine.state import Model
from engine.table.bodies import Bodies, Body
from engine.table.walking import Gait
from models.geometry import Bools, Floats, lengths

SCORE_WEIGHT = 1.5  # all the victory points on offer, against all the troops on the table
USEFUL_TURNS = 4  # a model with this many turns left to fight in is worth its whole cost
BOUNTY = 3  # how much more a unit is worth when the mission wants it dead
ROUT = 0.55, 0.95  # of its worth, that a unit loses by running: early, and as the battle ends
FLEEING = 0.3  # what is left of the worth of a unit that has lost its nerve
MOST_WEIGHED, MOST_OBJECTIVES = 6, 4  # of the nearest units, and of the nearest objectives
MOBBING = 3  # models that can get at one
DUTIFUL = 0.5  # of what one of its own units holds, whose duty allows for the risk already
IMPETUS = 1.2  # times as many that chargers kill, and as few that they lose
NEAR_OBJECTIVE = 6.0  # inches beyond its radius


class Situation:
    def __init__(self, board: Board[Any], side: int) -> None:
        self.board, self.side, self.ground = board, side, proving_ground(board)
        self.own = board.units_of(side)
        self.enemies = [unit for unit in board.crowd.units if board.side(unit) != side]
        self.turns_after = board.scenario.turns - max(board.state.turn, 1)  # this game turn
        self.ready, self.each = cache(self._ready), cache(self._each)
        self.kits, self.fire, self.fight = cache(self._kits), cache(self._fire), cache(self._fight)
        self.cost, self._claim = cache(self._cost), cache(self._work_out_claim)
        self.steady = cache(partial(board.rules.steady, board))
        self._holding, self._gaits = cache(self._work_out_holding), dict[str, Gait | None]()
        self.duties: dict[tuple[int, ...], dict[str, Any]] = {}  # by the objectives in question

    def _ready(self, unit: str) -> Readiness:
        return self.board.rules.readiness(self.board, unit)

    def bodies(self, unit: str) -> Bodies:
        crowd = self.board.crowd
        return crowd.remember(("bodies", unit), lambda: crowd.of(crowd.units[unit]))

    def gait(self, unit: str) -> Gait | None:
        """None for one that is driven, or held."""
        if unit not in self._gaits:
            walkers = self.board.rules.walkers(self.board, unit)
            self._gaits[unit] = walkers and walkers.gait
        return self._gaits[unit]

    def is_driven(self, unit: str) -> bool:
        return not self.ready(unit).charge

    def fleeing(self, unit: str) -> bool:
        return not (self.steady(unit) or self.ready(unit).non_scoring)

    def nearest(self, at: Floats, among: Bools) -> list[str]:
        """The few units of some of the crowd that are nearest to a point, in that order.

        Nothing further off is weighed, so a decision costs the same in a battle of any size.
        """
        crowd, units = self.board.crowd, dict[str, None]()
        models = np.flatnonzero(among)
        for index in models[lengths(crowd.bodies.at[models] - at).round(3).argsort(kind="stable")]:
            if len(units) == MOST_WEIGHED:
                break
            units[crowd.models[crowd.ids[index]].unit] = None
        return list(units)

    def enemies_near(self, at: Floats) -> list[str]:
        return self.nearest(at, self.board.crowd.sides != self.side)

    def inches_left(self, unit: str) -> float:
        """Of its movement in the whole battle. One that has walked may have a little more."""
        ready, state = self.ready(unit), self.board.state
        marks = (each for each in ready.walked if isinstance(each, Marked))
        walked = any(state.mark(each.name, id) for each in marks for id in each.values)
        now = ready.spare if walked or not ready.may_shoot else ready.hurry
        if self.is_hemmed_in(unit):
            now = max(now - ready.hurry + ready.walk, 0)
        held = ready.spent or ready.halted or (ready.engaged and not self.gait(unit))
        return self.turns_after * ready.hurry + now * (not held)

    def is_hemmed_in(self, unit: str) -> bool:
        """The enemy is too near for it to go faster than a walk."""
        room = self.ready(unit).room
        return bool(room) and next(iter(self.board.enemy_distances(unit).values()), np.inf) <= room

    def goes_left(self, enemy: str) -> int:
        return self.turns_after + (not self.ready(enemy).spent)

    def _kits(self, unit: str) -> Counter[Kit]:
        return Counter(map(kit_of, self.board.state.survivors(unit)))

    def troop(self, unit: str) -> Kit:
        """The kit that stands for a unit when it is attacked."""
        return self.kits(unit).most_common(1)[0][0]

    def _fire(self, unit: str, target: str) -> Floats:
        """(still or moved, cover, band): the models that a whole unit expects to remove."""
        kits, (profile, _) = self.kits(unit).items(), self.troop(target)
        return np.sum([count * self.ground.fire(kit, profile) for kit, count in kits], axis=0)

    def _fight(self, unit: str, target: str) -> float:
        """What a unit stands to gain by charging, with the spare models helping."""
        fewer, more = sorted((unit, target), key=lambda each: self.kits(each).total())
        fights, others = self.kits(fewer).total(), self.kits(more).total()
        against = min(round(others / fights), MOBBING)
        odds = self.ground.fight(self.troop(fewer), self.troop(more), against)
        fallen = {more: (odds[0] / against, fights * against), fewer: (odds[1], fights)}
        kills, losses = (
            _binomial(fallen[each][0] * impetus, fallen[each][1])
            for each, impetus in ((target, IMPETUS), (unit, 1 / IMPETUS))
        )
        return self.worth_of_fight(unit, target, Odds(kills, losses))

    @cached_property
    def objectives(self) -> list[tuple[Objective, Floats]]:
        """Those that are scored by standing on them, and where they are."""
        board = self.board
        held = all_objectives(board) if board.scenario.victory.objectives else []
        return [(each, np.array(place(board, each))) for each in held if each.kind == "hold"]

    @cached_property
    def per_victory_point(self) -> float:
        board, units = self.board, self.board.state.units
        flags = sum(each.points for each in all_objectives(board))

        def work_out() -> float:
            on_offer = flags + sum(self._forfeits(unit)[0] for unit in units)
            troops = sum(max(unit.points, len(unit.models)) for unit in units.values())
            return SCORE_WEIGHT * troops / max(on_offer, 1)

        return board.remember(("victory point", flags, *units.values()), work_out)

    def _forfeits(self, unit: str) -> Floats:
        """The victory points that a unit has given up when 0, 1, 2… of its models are left."""
        board, whole = self.board, self.board.state.units[unit]

        def work_out() -> Floats:
            if not board.scenario.victory.casualties:
                return np.zeros(len(whole.models) + 1)
            own = (board.state.models[id] for id in whole.models)
            models = {m.id: replace(m, wounds=1, at=(0.0, 0.0, 0.0), aboard=None) for m in own}
            alone = board.with_state(
                replace(board.state, units={unit: whole}, models=models, marks={})
            )
            foe, points = (whole.side + 1) % len(board.state.sides), []
            for model in whole.models[::-1]:
                points.append(board.rules.casualty_points(alone, foe))
                alone = alone.supposing(Wounded(model, 0, ""))
            # Rules that keep their own count of units destroyed show nothing here, and give one.
            return np.array([board.rules.casualty_points(alone, foe) or 1, *points[::-1]], float)

        return board.remember(("forfeits", whole), work_out)

    @cached_property
    def quarry(self) -> list[str]:
        sides = range(len(self.board.state.sides))
        return [unit for side in sides for unit in quarry(self.board, side)]

    def worth(self, unit: str) -> float:
        return self.each(unit) * self.kits(unit).total()

    def _each(self, unit: str) -> float:
        """What the loss of one of its models is worth, on average."""
        left = self.kits(unit).total()
        return (self._fighting_worth(unit) + self._score_worth(unit)) / left

    @cached_property
    def _riders(self) -> list[Model]:
        return [
            model for model in self.board.state.models.values() if model.aboard and model.wounds
        ]

    def seats(self, unit: str) -> int:
        model = self.board.state.models[self.board.state.units[unit].models[0]]
        return int(self.board.catalogue.profiles[model.profile].seats)

    def carries(self, unit: str) -> bool:
        return any(self.board.state.models[m.aboard or ""].unit == unit for m in self._riders)

    def _cost(self, unit: str) -> int:
        """Of those who are left, with their passengers."""
        models, catalogue = self.board.state.models, self.board.catalogue
        riders = (m for m in self._riders if models[m.aboard or ""].unit == unit)
        kits = self.kits(unit) + Counter(map(kit_of, riders))
        return sum(max(catalogue.cost(*kit), 1) * count for kit, count in kits.items())

    def _fighting_worth(self, unit: str) -> float:
        """Its cost, for the turns that are left, and its part in the mission."""
        cost, members = self.cost(unit), self.board.members(unit)
        worth = cost * min((self.turns_after + 0.7) / USEFUL_TURNS, 1)
        if unit in self.quarry:
            worth += cost * (BOUNTY - 1)
        if not members:
            return worth
        return worth * FLEEING if self.fleeing(unit) else worth + self._holding(unit)

    def _work_out_holding(self, unit: str) -> float:
        """What would change hands without it, which counts for more as the end nears."""
        worth, own = 0.0, self.board.crowd.sides == self.board.side(unit)
        for number, (objective, flag) in self.objectives_near(unit).items():
            if claim := self._claim(unit, number):
                friends = sum(self._claim(each, number) for each in self.nearest(flag, own))
                foes = max((self._claim(e, number) for e in self.nearest(flag, ~own)), default=0)
                worth = max(worth, objective.points * claim / max(friends, 1) * (1 + foes))
        worth *= DUTIFUL if unit in self.own else 1
        return worth * self.per_victory_point / (1.3 + 0.9 * self.turns_after)

    def _work_out_claim(self, unit: str, number: int) -> float:
        """1 within an objective's radius, falling to 0 a move and a little beyond."""
        objective, flag = self.objectives[number]
        beyond = max(float(gaps_to(flag, self.bodies(unit)).min()) - objective.radius, 0)
        goes = self.goes_left(unit)
        reach = self.ready(unit).hurry * min(goes, 1) + NEAR_OBJECTIVE * min(goes, 2) / 2 + 0.01
        return max(1 - beyond / reach, 0) * self.steady(unit)

    def objectives_near(self, unit: str) -> dict[int, tuple[Objective, Floats]]:
        """The few that concern a unit, by their numbers."""
        flags = np.array([flag for _, flag in self.objectives]).reshape(-1, 3)
        order = lengths(flags - self.bodies(unit).at[0]).round(3).argsort(kind="stable")
        return {n: self.objectives[n] for n in sorted(order[:MOST_OBJECTIVES].tolist())}

    def _score_worth(self, unit: str) -> float:
        forfeits = self._forfeits(unit)
        share = FLEEING * bool(self.goes_left(unit)) if self.fleeing(unit) else 1
        return share * self.per_victory_point * (forfeits[0] - forfeits[self.kits(unit).total()])

    def worth_of_losses(self, unit: str, chances: Chances, tests: bool = True) -> float:
        """To an attack that is made now."""
        tolls = self._tolls(unit, self.ready(unit).nerve.mustered * tests)
        return float(tolls[np.arange(len(chances)).clip(max=len(tolls) - 1)] @ np.array(chances))

    def worth_of_fight(self, unit: str, target: str, odds: Odds) -> float:
        """Of one round, with the chance that whoever loses it runs."""

        def harm(each: str, fallen: Chances, felled: Chances) -> float:
            nerve = self.ready(each).nerve
            toll = self.worth_of_losses(each, fallen, tests=not nerve.if_beaten)
            if not nerve.if_beaten or self.fleeing(each):
                return toll
            beaten = float(np.tril(np.outer(fallen, felled), -1).sum())
            return toll + (self.worth(each) - toll) * beaten * nerve.fails * self._rout

        return harm(target, odds.kills, odds.losses) - harm(unit, odds.losses, odds.kills)

    @property
    def _finality(self) -> float:
        """How nearly what happens now will stand at the end."""
        return 1 / (1.1 + 0.7 * self.turns_after)

    @property
    def _rout(self) -> float:
        return ROUT[0] + (ROUT[1] - ROUT[0]) * self._finality

    def worth_of_peril(self, unit: str, expected: Floats) -> Floats:
        """Of losing so many models on average in the enemy's next turn."""
        left = self.kits(unit).total()
        tolls, lost = self._tolls(unit, left), np.arange(left)
        ratios = np.c_[np.exp(-expected), expected[:, None] / lost[1:]]
        return tolls[-1] - ratios.cumprod(axis=1) @ (tolls[-1] - tolls[:-1])  # Poisson chances

    def _tolls(self, unit: str, mustered: int) -> Floats:
        """What it is worth that a unit loses 0, 1, 2… models, of which it had so many this turn.

        Finishing it, halving it or shaking it counts for more than scratching several.
        """
        left, forfeits, nerve = (
            self.kits(unit).total(),
            self._forfeits(unit),
            self.ready(unit).nerve,
        )
        lost = np.arange(left + 1)
        slope, now = lost / left, self._finality
        scored = (forfeits[left - lost] - forfeits[left]) / max(forfeits[0] - forfeits[left], 1)
        tolls = self._fighting_worth(unit) * slope
        tolls += self._score_worth(unit) * (now * scored + (1 - now) * slope)
        if not self.fleeing(unit):
            tolls += self._holding(unit) * now / 2 * ((lost == left) - slope)
            tests = (lost > 0) & (left - lost <= mustered * (1 - nerve.share) + 1e-9)
            tolls += (tolls[-1] - tolls) * tests * nerve.fails * self._rout
        return tolls


def gaps_to(at: Floats, bodies: Bodies) -> Floats:
    """To the edge of each base, as an objective's radius is measured."""
    return Bodies.alike(at[None], Body(0, 0)).gaps(bodies)[0].round(3)


def _binomial(chance: float, models: int) -> Chances:
    chance = min(chance, 1)
    return total([(1 - chance, chance)] * models)
