"""The best use of one model's points: a route, and then shots, blows or overwatch."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.ai.veteran import errands
from engine.rules.space_hulk.ai.veteran.arms import Arms, Strike
from engine.rules.space_hulk.ai.veteran.perils import Perils
from engine.rules.space_hulk.ai.veteran.tempers import PACES, temper_of, vital_role
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.routes import FAR, Route, Step, Walker, cost_of
from models.hulk.plan import Square

MOST_COMMANDED = 2  # points that one plan may buy
KEPT_BACK, DEAR = 2, 0.2  # the command points wanted for jams, and what each of those is worth
OBSTRUCTING = 2.5  # steps lost by a friend whom the mission needs, with a model just in front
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


class Draft(NamedTuple):
    """A plan as far as the end of the model's own actions."""

    hope: float  # the most that it can come to be worth
    worth: float
    lives: float  # the chance of living through them
    route: Route  # with its start
    quiet: int
    strike: Strike
    watch: bool
    standing: dict[str, float]  # the chance that each target survives its shots on the way


class Planner:
    def __init__(self, actor: Actor, errand: goals.Errand, price: float) -> None:
        """`price` is what a spare command point is worth to the rest of the side."""
        self.actor, self.price = actor, price
        self.guards = errand.kind == "guard"
        self.perils = Perils(actor, self.guards)
        self.arms = Arms(actor, self.perils)
        self.watch = self.arms.overwatch()
        self.outcome = cache(
            lambda at, turn, watch: self.perils.outcome(at, turn, self.watch if watch else {})
        )

        self.own_worth, self.pace, self.patience, self.steps = temper_of(actor, errand)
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
        for id in self.actor.scene.friends(self.actor.side):
            if goals.is_vital(board, id):
                errand = errands.errand_of(board, self.actor.side, id)
                way = self.perils.way(goals.place_of(board, id), errand.steps, MOST_STEPS)
                toll = OBSTRUCTING * PACES[vital_role(errand)][0]
                tolls |= {at: toll * (1 - n / MOST_STEPS) for n, at in enumerate(way)}
        return tolls

    def best(self) -> Plan | None:
        """None for a model that cannot come aboard."""
        routes = self._routes()
        if self.guards and self.actor.stand:
            staying = self._best_of(self._drafts(next(routes)))
            if staying and self._is_settled(staying):
                return staying
            return self._best_of((d for route in routes for d in self._drafts(route)), staying)
        return self._best_of(draft for route in routes for draft in self._drafts(route))

    def _routes(self) -> Iterator[Route]:
        """The cheapest to each square, and to each other facing there that is of any use."""
        tried: dict[Square, set[int]] = {}
        for route in Walker(self.actor).search(self.budget, None):
            end = route[-1]
            facings = tried.setdefault(end.square, set())
            if end.turn not in facings and (self.actor.stand or len(route) > 1):
                facings.add(end.turn)
                if len(facings) == 1 or self._is_worth_turning(end):
                    yield route

    def _best_of(self, drafts: Iterable[Draft], best: Plan | None = None) -> Plan | None:
        """The most hopeful first, since the enemy's turn is dear to work out."""
        for draft in sorted(drafts, key=lambda each: -round(each.hope, 6)):
            if best and draft.hope <= best.worth:
                break
            plan = self._finish(draft)
            if not best or plan.worth > best.worth + 1e-6:
                best = plan
        return best

    def _is_worth_turning(self, end: Step) -> bool:
        """To a facing that is not the cheapest on its square."""
        return self.arms.has_a_mark(end) or self.perils.is_worth_facing(end.square, end.turn)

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

    def _drafts(self, route: Route) -> Iterator[Draft]:
        end, steps, walked = route[-1], route[1:], cost_of(route)
        alive, gained, quiet, standing = self._on_the_way(steps)
        nearer = self.steps.get(self.perils.here, FAR) - self.steps.get(end.square, FAR)
        advance = self.pace * max(min(nearer, MOST_STEPS), -MOST_STEPS)
        advance -= self.tolls.get(end.square, 0)
        for watch in (False, True) if self.watch else (False,):
            spent, unhurt = walked, alive
            if watch:
                unhurt *= self.perils.unscathed(end.square)
                if steps or not self.actor.marked(Mark.ON_WATCH):
                    spent += self.actor.costs["overwatch"]
            for strike in self.arms.strikes(end, self.budget - spent):
                lives = unhurt * strike.lives
                worth = gained + alive * strike.gain * standing.get(strike.victim or "", 1)
                worth += lives * advance - self.own_worth * (1 - lives)
                worth -= self._cost(spent + strike.points)
                # Standing there can only cost it, unless it waits for the enemy with a gun.
                hope = worth + watch * self.patience
                yield Draft(hope, worth, lives, route, quiet, strike, watch, standing)

    def _finish(self, draft: Draft) -> Plan:
        end, strike, safe = draft.route[-1], draft.strike, 1.0
        outcome = self.outcome(end.square, end.turn, draft.watch)
        for foe, risk in outcome.risks.items():
            there = draft.standing.get(foe, 1) * (1 - strike.chance * (foe == strike.victim))
            safe *= 1 - min(risk, 1) * there
        waiting = self.patience * min(outcome.gain, 1) * draft.watch
        worth = draft.worth + draft.lives * (waiting - self.own_worth * (1 - safe))
        return Plan(worth, draft.route[1:], draft.quiet, strike, draft.watch, 1 - safe, waiting)
