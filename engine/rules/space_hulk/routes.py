"""The cheapest way for a model to go, with its turns, doors and ladders."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.entries import entry_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.registry import Rule
from engine.rules.space_hulk.specials import rules_with
from engine.table.grid import relative
from models.hulk.plan import Square, covered

FAR = 10_000
SEARCHED = -1  # in place of the cost of a pose, once the search has gone on from it
WALKS = ("forward", "backward", "sideways")


class Step(NamedTuple):
    """One action, and how it leaves the model."""

    kind: Literal["start", "turn", "move", "door"]
    square: Square
    turn: int
    cost: int
    door: Square | None = None  # that it opens
    via: tuple[Square, ...] = ()  # passed on the way, too fast to fire or be fired at


Route = tuple[Step, ...]
Way = Callable[["Walker", Step], Iterator[Step]]
"""The steps of a special kind that could follow a step."""
Pose = tuple[Square, int, bool]  # a square, a facing, and whether the model has just turned
Leg = tuple[int, Pose, Route]  # a step, perhaps after opening a door: its cost, and where it ends


def cost_of(route: Route) -> int:
    return sum([step.cost for step in route])


def _leg(steps: Route) -> Leg:
    end = steps[-1]
    return cost_of(steps), (end.square, end.turn, end.kind == "turn"), steps


@lru_cache(20_000)
def _turning_legs(square: Square, turn: int, quarter: int, half: int | None) -> list[Leg]:
    costs = {-1: quarter, 1: quarter} | ({} if half is None else {2: half})
    return [_leg((Step("turn", square, (turn + by) % 4, cost),)) for by, cost in costs.items()]


def way_to(here: Square, turn: int, there: Square) -> str:
    ahead = relative(here, turn, there)[0]
    return "forward" if ahead > 0 else "backward" if ahead else "sideways"


class Walker:
    """Finds routes for one model as things now stand."""

    def __init__(self, actor: Actor, shun: Callable[[Square], bool] | None = None) -> None:
        self.actor, self.scene, self.costs, self._shun = actor, actor.scene, actor.costs, shun
        self.grid, self.interior = self.scene.grid, self.scene.interior
        self.span = actor.stand.span if actor.stand else 1
        self.turned = bool(actor.marked(Mark.TURNED))
        self.may_turn = "turn" in self.costs and not actor.refusal("turn", 0)
        self._allowed: dict[Square, bool] = {}
        self._open: dict[Square, set[Square]] = {}
        self._cheapest_walk = min([self.costs.get(way, FAR) for way in WALKS])
        self._ways = [way for r in rules_with(actor.board, Rule.ways) for way in r.ways(actor)]
        self._barring = rules_with(actor.board, Rule.shuns)
        self.shared = {
            square
            for rule in rules_with(actor.board, Rule.passes)
            for square, other in self.scene.occupants.items()
            if other != actor.model and rule.passes(actor.board, actor.model, other)
        }

    def is_shared(self, corner: Square) -> bool:
        """Whether it could only pass through there, and not stop."""
        return bool(self.shared) and not self.shared.isdisjoint(covered(corner, self.span))

    def to(self, square: Square, turn: int | None = None) -> Route | None:
        """The cheapest that it can pay for."""
        if square not in self.grid.floor:
            return None
        # A special step may cover several squares for 1 AP, so the steps left are no guide.
        steps = None if self._ways else self.grid.steps_to((square,))
        for route in self.search(self.actor.points, steps):
            if route[-1].square == square and turn in (None, route[-1].turn):
                return route[1:]
        return None

    def towards(self, steps: Mapping[Square, int], budget: int) -> Route:
        """As near to a goal as it can get, given the steps to it from each square."""
        best: Route = ()
        nearest = FAR
        for route in self.search(budget, steps):
            if (left := steps.get(route[-1].square, FAR)) == FAR and not best:
                break  # the goal is in a part of the ship that it cannot get to
            if left < nearest and (self.actor.stand or len(route) > 1):
                best, nearest = route[1:], left
                if not left or cost_of(route) == budget:
                    break
        return best

    def reach(self) -> dict[Square, Route]:
        """The cheapest route to every other square that it can pay to reach."""
        found: dict[Square, Route] = {}
        for route in self.search(self.actor.points, None):
            if route[-1].kind == "move":
                found.setdefault(route[-1].square, route[1:])
        return found

    def turns(self) -> list[Step]:
        """On the spot where it stands."""
        stand = self.actor.stand
        if not (stand and self.may_turn):
            return []
        return [leg[2][0] for leg in self._turns(stand.square, stand.turn, self.turned)]

    def _turns(self, square: Square, turn: int, again: bool) -> list[Leg]:
        quarter = self.costs.get("turn-again", self.costs["turn"]) if again else self.costs["turn"]
        return _turning_legs(square, turn, quarter, self.costs.get("about-turn"))

    def may_enter(self, start: Square | None, end: Square) -> bool:
        """Apart from a door that it could open first."""
        if end not in self._allowed:
            self._allowed[end] = all(map(self._is_room, covered(end, self.span)))
        if not self._allowed[end]:
            return False
        effects, span = self.interior.effects, self.span
        if effects and (entered := {effects[at] for at in covered(end, span) if at in effects}):
            return start is not None and entered.issubset(map(effects.get, covered(start, span)))
        if start and start[0] != end[0] and start[1] != end[1]:
            corners = (start[0], end[1], end[2]), (end[0], start[1], end[2])
            if span > 1:
                return any(all(map(self._is_gap, covered(at, span))) for at in corners)
            return any(map(self._is_gap, corners))
        return True

    def _is_gap(self, square: Square) -> bool:
        """Whether a diagonal step may brush past it."""
        return self._is_vacant(square) and square not in self.interior.shut

    def _is_vacant(self, square: Square) -> bool:
        taken = self.scene.occupants.get(square, self.actor.model) != self.actor.model
        return square in self.grid.floor and (not taken or square in self.shared)

    def _is_room(self, square: Square) -> bool:
        actor, scene = self.actor, self.scene
        if not self._is_vacant(square):
            return False
        if square in self.interior.shut:
            door = self.interior.fittings[square].rules.opens and "door" in self.costs
            if not door or self.span > 1:
                return False
        if any(rule.shuns(actor.board, actor.model, square) for rule in self._barring):
            return False
        if actor.troop.blip == "blip" and (
            scene.is_seen(actor.side, square) or scene.is_beside_foe(actor.side, square)
        ):
            return False
        return not (self._shun and self._shun(square))

    def search(self, budget: int, steps: Mapping[Square, int] | None) -> Iterator[Route]:
        """Routes in order of their cost plus the steps left. Each begins with a "start"."""
        stand, entry = self.actor.stand, entry_of(self.actor.board, self.actor.model)
        if stand:
            first: Route = (Step("start", stand.square, stand.turn, 0),)
        elif entry and (way_in := self._step(None, entry.square, (entry.outward + 2) % 4, "enter")):
            first = (way_in[0]._replace(kind="start", cost=0), *way_in)
        else:
            return
        queue, count, cheapest = [(0, 0, 0, cost_of(first), first)], 0, dict[Pose, int]()
        while queue:
            _, _, _, spent, route = heappop(queue)
            last = route[-1]
            again = last.kind == "turn" or (last.kind == "start" and self.turned)
            if spent > cheapest.get(pose := (last.square, last.turn, again), budget):
                continue
            cheapest[pose] = SEARCHED
            if not (shared := self.is_shared(last.square)):
                yield route
            if self.actor.interrupting and len(route) > 1:
                continue
            for price, pose, onward in self._onward(last, again, budget - spent):
                cost = spent + price
                if cost >= cheapest.get(pose, budget + 1) or (shared and onward[0].kind != "move"):
                    continue
                cheapest[pose], left = cost, steps.get(pose[0], FAR) if steps else 0
                heappush(queue, (cost + left, left, count := count + 1, cost, route + onward))

    def _onward(self, last: Step, again: bool, funds: int) -> list[Leg]:
        here, turn, grid = last.square, last.turn, self.grid
        legs = self._walks(here, turn) if funds >= self._cheapest_walk else []
        for special in self._ways:
            legs += [_leg((step,)) for step in special(self, last)]
        if self.may_turn:
            legs += self._turns(here, turn, again)
        for there in grid.ladders.get(here, ()):
            if steps := self._step(here, there, turn, "climb"):
                legs.append(_leg(steps))
        if (below := grid.pitfalls.get(here)) and (steps := self._step(here, below, turn, "jump")):
            legs.append(_leg(steps))
        return legs

    def _walks(self, here: Square, turn: int) -> list[Leg]:
        """To the squares round about that are open to it."""
        around, interior = self.grid.neighbours[here], self.interior
        if here not in self._open:
            self._open[here] = {there for there in around if self.may_enter(here, there)}
        bare = self.span == 1 and interior.hindrances.isdisjoint(around)
        priced = self._on_bare_floor if bare else {}
        if (here, turn) not in priced:
            routes = (self._price(here, there, turn, way_to(here, turn, there)) for there in around)
            priced[here, turn] = [_leg(route) for route in routes if route]
        open_to_it = self._open[here]
        return [leg for leg in priced[here, turn] if leg[1][0] in open_to_it]

    @cached_property
    def _on_bare_floor(self) -> dict[tuple[Square, int], list[Leg]]:
        """The steps from each square and facing, which all who walk alike share."""
        return self.actor.board.remember(("walks", *map(self.costs.get, WALKS)), dict)

    def _step(self, here: Square | None, there: Square, turn: int, way: str) -> Route:
        """Empty if it cannot."""
        return self._price(here, there, turn, way) if self.may_enter(here, there) else ()

    def _price(self, here: Square | None, there: Square, turn: int, way: str) -> Route:
        """Whoever is in the way. It opens a door in its front squares as it goes."""
        if way not in self.costs or (here and here[2] != there[2] and self.span > 1):
            return ()
        cost = self.costs[way]
        if not self.interior.rubble.isdisjoint(covered(there, self.span)):
            cost += self.costs.get("rubble", 0)
        move = Step("move", there, turn, cost)
        if there not in self.interior.shut:
            return (move,)
        at_hand = way in ("forward", "enter") or self.actor.troop.blip
        if self.actor.interrupting or not at_hand or "door" not in self.costs:
            return ()
        return Step("door", here or there, turn, self.costs["door"], there), move
