"""The best use of one model's points: a route, and then shots, blows or overwatch."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.ai.veteran import stakes
from engine.rules.space_hulk.ai.veteran.arms import Arms, Strike
from engine.rules.space_hulk.ai.veteran.perils import Perils
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.options import race_of
from engine.rules.space_hulk.routes import FAR, Route, Walker, cost_of
from models.hulk.plan import Square

MOST_COMMANDED = 2  # points that one plan may buy
KEPT_BACK, DEAR = 2, 0.2  # the command points wanted for jams, and what each of those is worth
# By errand: what a step is worth, and the weight of what is gained by waiting for the enemy.
PACES = {"guard": (0.0, 1.0), "fight": (0.04, 0.3), "horde": (0.02, 0.0), "mission": (0.1, 0.15)}
HASTE = 3  # times as much again that a step is worth, by the last turn
OBSTRUCTING = 0.5  # for standing just in front of a friend whom the mission needs
FIDGET = 0.002  # for each action point
SETTLED = 0.05  # the risk below which a guard with a lane looks no further
MOST_STEPS = 20  # that one plan is credited with, since a square may have no way to the goal


class Plan(NamedTuple):
    worth: float
    route: Route
    quiet: int  # the steps that can be taken as one, before any shot
    strike: Strike
    watch: bool
    risk: float  # of being killed in the enemy's turn
    waiting: float  # what it gains in the enemy's turn


class Planner:
    def __init__(self, actor: Actor, errand: goals.Errand, price: float) -> None:
        """`price` is what a spare command point is worth to the rest of the side."""
        board, side = actor.board, actor.side
        self.actor, self.price, self.steps = actor, price, errand.steps
        self.guards = errand.kind == "guard"
        self.perils = Perils(actor, self.guards)
        self.arms = Arms(actor, self.perils)
        self.watch = self.arms.overwatch()

        self.own_worth = stakes.worth(board, actor.model)
        role: str = "mission" if errand.presses else errand.kind
        if race_of(board, side).blip and not self.guards:
            self.own_worth /= stakes.pack_courage(board, side)
            self.steps, role = stakes.covered_steps(board, side, errand.steps), "horde"
        self.pace, self.patience = PACES[role]
        self.pace *= 1 + HASTE * stakes.urgency(board, side)
        if errand.presses and goals.is_vital(board, actor.model):
            self.pace *= stakes.VITAL
        self.tolls = self._in_the_way()

        here, commanded = self.perils.here, actor.points - actor.action_points
        gaps = [foe.steps.get(here, FAR) / foe.points for foe in self.perils.foes if foe.claws]
        self.spare = max(commanded - KEPT_BACK * (min(gaps, default=FAR) <= 2), 0)
        bought = commanded if min(gaps, default=FAR) <= 1 else self.spare
        self.budget = actor.action_points + min(bought, MOST_COMMANDED)

    def _in_the_way(self) -> dict[Square, float]:
        """The cost of stopping on each square that a friend whom the mission needs must cross."""
        board, tolls = self.actor.board, dict[Square, float]()
        if goals.is_vital(board, self.actor.model):
            return tolls
        for id, stand in self.actor.scene.stands.items():
            if stand.side == self.actor.side and goals.is_vital(board, id):
                way = self.perils.way(stand.square, stakes.errand_of(board, stand.side, id).steps)
                tolls |= {
                    at: OBSTRUCTING * (1 - n / MOST_STEPS) for n, at in enumerate(way[:MOST_STEPS])
                }
        return tolls

    def best(self) -> Plan | None:
        """None for a model that cannot come aboard."""
        best, tried = None, set()
        for route in Walker(self.actor).search(self.budget, None):
            end = route[-1]
            if (end.square, end.turn) in tried or not (self.actor.stand or len(route) > 1):
                continue
            tried.add((end.square, end.turn))
            for plan in self._plans(route, best.worth if best else -FAR):
                if not best or plan.worth > best.worth + 1e-6:
                    best = plan
            if self.guards and best and len(route) == 1 and self._is_settled(best):
                break
        return best

    def _is_settled(self, staying: Plan) -> bool:
        return staying.risk < SETTLED and (staying.waiting > SETTLED or not self.perils.foes)

    def _cost(self, points: int) -> float:
        bought = max(points - self.actor.action_points, 0)
        return FIDGET * points + self.price * bought + DEAR * max(bought - self.spare, 0)

    def _on_the_way(self, steps: Route) -> tuple[float, float, int, dict[str, float]]:
        """The chance of arriving, what its free shots gain, its `quiet` steps, and each
        target's chance of surviving them.
        """
        alive, gained, quiet, standing = 1.0, 0.0, len(steps), dict[str, float]()
        for count, step in enumerate(steps, 1):
            alive *= (safe := self.perils.unscathed(step.square))
            if target := step.kind != "door" and self.arms.aim(step.square, step.turn, True):
                kill = standing.get(target.id, 1) * target.chance
                gained += alive * (kill * target.worth - target.price)
                standing[target.id] = standing.get(target.id, 1) - kill
            if target or safe < 1:
                quiet = min(quiet, count)
        return alive, gained, quiet, standing

    def _plans(self, route: Route, to_beat: float) -> Iterator[Plan]:
        end, steps, actor = route[-1], route[1:], self.actor
        alive, gained, quiet, standing = self._on_the_way(steps)
        nearer = self.steps.get(self.perils.here, FAR) - self.steps.get(end.square, FAR)
        advance = self.pace * max(min(nearer, MOST_STEPS), -MOST_STEPS)
        advance -= self.tolls.get(end.square, 0)
        for watch in (False, True) if self.watch else (False,):
            spent = cost_of(route)
            if watch and (steps or not actor.marked(Mark.ON_WATCH)):
                spent += actor.costs["overwatch"]
            outcome = None
            for strike in (
                self.arms.strikes(end, self.budget - spent) if spent <= self.budget else ()
            ):
                lives = alive * strike.lives * (self.perils.unscathed(end.square) if watch else 1)
                worth = gained + alive * strike.gain * standing.get(strike.victim or "", 1)
                worth += lives * advance - self.own_worth * (1 - lives)
                worth -= self._cost(spent + strike.points)
                # Standing there can only cost it, unless it waits for the enemy with a gun.
                if worth + (watch * self.patience) <= to_beat:
                    continue
                outcome = outcome or self.perils.outcome(
                    end.square, end.turn, self.watch if watch else {}
                )
                safe = 1.0
                for foe, risk in outcome.risks.items():
                    there = standing.get(foe, 1) * (1 - strike.chance * (foe == strike.victim))
                    safe *= 1 - min(risk, 1) * there
                waiting = self.patience * min(outcome.gain, 1) * watch
                worth += lives * (waiting - self.own_worth * (1 - safe))
                yield Plan(worth, steps, quiet, strike, watch, 1 - safe, waiting)
