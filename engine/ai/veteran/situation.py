"""The battle as one side weighs it. Everything is valued in army points."""

from functools import cache, cached_property
from typing import Any

import numpy as np
from msgspec.structs import replace

from engine.ai.veteran.survey import Survey
from engine.board import Board
from engine.events import Wounded
from engine.mission.objectives import all_objectives
from engine.odds import Chances, Odds, total
from models.geometry import Floats

SCORE_WEIGHT = 1.5  # all the victory points on offer, against all the troops on the table
USEFUL_TURNS = 4  # a model with this many turns left to fight in is worth its whole cost
BOUNTY = 3  # how much more a unit is worth when the mission wants it dead
ROUT = 0.55, 0.95  # of its worth, that a unit loses by running: early, and as the battle ends
FLEEING = 0.3  # what is left of the worth of a unit that has lost its nerve
DUTIFUL = 0.5  # of what one of its own units holds, whose duty allows for the risk already
NEAR_OBJECTIVE = 6.0  # inches beyond its radius
MOBBING = 3  # models that can get at one
IMPETUS = 1.2  # times as many that chargers kill, and as few that they lose


class Situation(Survey):
    def __init__(self, board: Board[Any], side: int) -> None:
        super().__init__(board, side)
        self.each, self.fight = cache(self._each), cache(self._fight)
        self._holding, self._claim = cache(self._work_out_holding), cache(self._work_out_claim)
        self._tolls = cache(self._work_out_tolls)
        self.duties: dict[tuple[int, ...], dict[str, Any]] = {}  # by the objectives in question

    # What units are worth.

    def worth(self, unit: str) -> float:
        return self.each(unit) * self.left(unit)

    def _each(self, unit: str) -> float:
        """What the loss of one of its models is worth, on average."""
        return (self._fighting_worth(unit) + self._score_worth(unit)) / self.left(unit)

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
        worth, side = 0.0, self.board.side(unit)
        for number, (objective, flag) in self.objectives_near(unit).items():
            if claim := self._claim(unit, number):
                friends, foes = (
                    [self._claim(each, number) for each in self.contenders(flag, side, friendly)]
                    for friendly in (True, False)
                )
                share, swing = claim / max(sum(friends), 1), 1 + max(foes, default=0)
                worth = max(worth, objective.points * share * swing)
        worth *= DUTIFUL if side == self.side else 1
        return worth * self.per_victory_point / (1.3 + 0.9 * self.turns_after)

    def _work_out_claim(self, unit: str, number: int) -> float:
        """1 within an objective's radius, falling to 0 a move and a little beyond."""
        objective, flag = self.objectives[number]
        beyond = max(self.gap(unit, flag) - objective.radius, 0)
        goes = self.goes_left(unit)
        reach = self.ready(unit).hurry * min(goes, 1) + NEAR_OBJECTIVE * min(goes, 2) / 2 + 0.01
        return max(1 - beyond / reach, 0) * self.steady(unit)

    def _score_worth(self, unit: str) -> float:
        forfeits = self._forfeits(unit)
        share = FLEEING * bool(self.goes_left(unit)) if self.fleeing(unit) else 1
        return share * self.per_victory_point * (forfeits[0] - forfeits[self.left(unit)])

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

    # What losses are worth.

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

    def _fight(self, unit: str, target: str) -> float:
        """What a unit stands to gain by charging, with the spare models helping."""
        fewer, more = sorted((unit, target), key=lambda each: self.left(each))
        fights, others = self.left(fewer), self.left(more)
        against = min(round(others / fights), MOBBING)
        odds = self.ground.fight(self.troop(fewer), self.troop(more), against)
        fallen = {more: (odds[0] / against, fights * against), fewer: (odds[1], fights)}
        kills, losses = (
            _binomial(fallen[each][0] * impetus, fallen[each][1])
            for each, impetus in ((target, IMPETUS), (unit, 1 / IMPETUS))
        )
        return self.worth_of_fight(unit, target, Odds(kills, losses))

    def worth_of_peril(self, unit: str, expected: Floats) -> Floats:
        """Of losing so many models on average in the enemy's next turn."""
        left = self.left(unit)
        tolls, lost = self._tolls(unit, left), np.arange(left)
        ratios = np.c_[np.exp(-expected), expected[:, None] / lost[1:]]
        return tolls[-1] - ratios.cumprod(axis=1) @ (tolls[-1] - tolls[:-1])  # Poisson chances

    def _work_out_tolls(self, unit: str, mustered: int) -> Floats:
        """What it is worth that a unit loses 0, 1, 2… models, of which it had so many this turn.

        Finishing it, halving it or shaking it counts for more than scratching several.
        """
        left, forfeits, nerve = self.left(unit), self._forfeits(unit), self.ready(unit).nerve
        lost = np.arange(left + 1)
        slope, now = lost / left, self._finality
        scored = (forfeits[left - lost] - forfeits[left]) / max(forfeits[0] - forfeits[left], 1)
        tolls: Floats = self._fighting_worth(unit) * slope
        tolls += self._score_worth(unit) * (now * scored + (1 - now) * slope)
        if not self.fleeing(unit):
            tolls += self._holding(unit) * now / 2 * ((lost == left) - slope)
            tests = (lost > 0) & (left - lost <= mustered * (1 - nerve.share) + 1e-9)
            tolls += (tolls[-1] - tolls) * tests * nerve.fails * self._rout
        return tolls

    @property
    def _finality(self) -> float:
        """How nearly what happens now will stand at the end."""
        return 1 / (1.1 + 0.7 * self.turns_after)

    @property
    def _rout(self) -> float:
        return ROUT[0] + (ROUT[1] - ROUT[0]) * self._finality


def _binomial(chance: float, models: int) -> Chances:
    chance = min(chance, 1)
    return total([(1 - chance, chance)] * models)
