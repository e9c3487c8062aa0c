"""What a sensible crew does: bring its passengers up, or find the best shot."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from engine.actions import Intent, Offer, aimed
from engine.events import Marked, Moved
from engine.mission.objectives import standings
from engine.orders import IllegalOrder, Move, Order
from engine.rules.common.lookups import passengers, place_of, worth_of_each
from engine.rules.common.marks import SPEED
from engine.rules.waffle.codex import Board, kit_of
from engine.rules.waffle.firing.guns import longest_reach, ready_guns
from engine.rules.waffle.firing.shooting import take_aim, volley_worth
from engine.rules.waffle.firing.volley import Volley
from engine.rules.waffle.machines import condition, gunnery
from engine.rules.waffle.machines.condition import Speed
from engine.rules.waffle.terms import Occasion
from models.geometry import Floats, Point, as_points, bearing, lengths, rotation

TARGETS = 3  # of the nearest enemy units, are aimed at from each place
CLAIM, USUAL_CHARGE, TOO_CLOSE = 3, 7, 9  # inches
# Shares of the vehicle's points: an inch toward its goal when it is in a hurry and when it is
# not, a dangerous terrain test, and stopping within easy reach of a charge.
HURRYING, AMBLING, RISKING, CROWDED = 0.03, 0.002, 0.12, 0.1
_MERIT = attrgetter("merit")

Aim = Callable[[Point], Order]


def firepower_in_words(board: Board, unit: str, inches: float) -> str:
    model, charts = board.members(unit)[0], board.catalogue.vehicle_charts
    speed = Speed(1 + (board.state.mark(SPEED, model) + inches > charts.combat_speed))
    steady = gunnery.at_full_skill(board, model, speed)
    if steady >= len(condition.working_guns(board, model)):
        return "All its guns still fire at full skill."
    if not steady:
        return "It will fire only snap shots."
    return f"{steady} of its guns will fire at full skill, and the rest snap shots."


def should_unload(board: Board, carrier: str, ahead: float = 0) -> bool:
    """Whether the passengers would have something to do, once it had gone so many inches more."""
    state, reach = board.state, board.catalogue.vehicle_charts.disembarking + ahead
    if condition.is_immobile(board, carrier) or state.turn >= max(board.scenario.turns - 1, 2):
        return True
    riders = (kit_of(board, model) for model in passengers(board, carrier))
    ranges = [max((arm.range for arm in kit.carried), default=0) for kit in riders]
    wanted = max(float(np.median(ranges or [0])) / 2, USUAL_CHARGE)
    gap = next(iter(board.enemy_distances(state.models[carrier].unit).values()), math.inf)
    prizes = (math.dist(each.at, place_of(board, carrier)) for each in standings(board))
    return gap <= reach + wanted or min(prizes, default=math.inf) <= reach + CLAIM


def gives_lifts(board: Board, unit: str) -> bool:
    first_move = board.catalogue.vehicle_charts.combat_speed
    return not should_unload(board, board.members(unit)[0], first_move)


def _is_loaded(board: Board, unit: str) -> bool:
    return any(condition.units_aboard(board, model) for model in board.members(unit))


def destination(board: Board, unit: str) -> list[Point]:
    """The nearest objective that its side does not hold, or else the nearest enemy."""
    here = place_of(board, board.members(unit)[0])
    prizes = [each.at for each in standings(board) if each.side != board.side(unit)]
    foes = [place_of(board, board.members(foe)[0]) for foe in board.enemy_distances(unit)]
    return sorted(prizes, key=lambda at: math.dist(at, here))[:1] or foes[:1]


def haste(board: Board, unit: str, inches: float) -> float:
    """What going flat out is worth, which is only to a transport that is still far off."""
    lead = board.members(unit)[0]
    if not _is_loaded(board, unit) or should_unload(board, lead):
        return 0
    return HURRYING * inches * worth_of_each(board, unit)


def best_volley(board: Board, unit: str, targets: Iterable[str]) -> tuple[float, Volley | None]:
    guns = ready_guns(board, unit, Occasion.SHOOTING)
    found: tuple[float, Volley | None] = (0, None)
    for target in targets:
        with suppress(IllegalOrder):
            aim = take_aim(board, unit, guns, target)
            volley = Volley(aim, aim.shots())
            found = max(found, (round(volley_worth(board, volley), 4), volley), key=lambda p: p[0])
    return found


def _ends(board: Board, order: Move) -> dict[str, Point]:
    able = (m for m in board.members(order.unit) if not condition.why_halted(board, m))
    return {m: place_of(board, m) for m in able} | {m: path[-1] for m, path in order.paths.items()}


def _after(board: Board, order: Move) -> Board:
    ends = _ends(board, order)
    inches = {model: round(math.dist(place_of(board, model), ends[model]), 2) for model in ends}
    paths = {model: (end,) for model, end in ends.items()}
    return board.supposing(
        Moved(order.unit, order.pace, dict(paths), order.facings), Marked(SPEED, inches)
    )


class _Verdict(NamedTuple):
    merit: float
    order: Move  # with the best facing
    fire: float
    in_peril: bool  # from the ground, or from a charge


class _Driver:
    def __init__(
        self, board: Board, unit: str, goal: Point, is_risky: Callable[[Move], bool]
    ) -> None:
        self.board, self.unit, self.goal, self.is_risky = board, unit, goal, is_risky
        self.lead, self.loaded = board.members(unit)[0], _is_loaded(board, unit)
        self.points = worth_of_each(board, unit) * len(board.members(unit))
        self.targets = list(board.enemy_distances(unit))[:TARGETS]
        enemies = board.crowd.enemies_of(board.side(unit)).at
        on_errand = lengths(enemies - goal).min(initial=math.inf) > 1
        late = board.state.turn >= board.scenario.turns - 1
        self.per_inch = HURRYING if self.loaded or (on_errand and late) else AMBLING

        guns = ready_guns(board, unit, Occasion.SHOOTING)
        self.reach = longest_reach(board, guns) if guns else -math.inf

    def choice(self, still: Move, aims: Mapping[float, Aim]) -> Move:
        """He looks to the sides and behind only if neither standing nor going on will do."""
        slowest = min(aims)
        unloading = self.loaded and should_unload(self.board, self.lead, slowest)
        ways = (aim for inches, aim in aims.items() if inches == slowest or not unloading)
        onward = [verdict for aim in ways for verdict in self._tried(aim, [self.goal])]
        best = max([self._judged(still), *onward], key=_MERIT)
        nearest = next(iter(self.board.enemy_distances(self.unit).values()), math.inf)
        wants_a_shot = not best.fire and nearest - slowest <= self.reach and not self.loaded
        if wants_a_shot or best.in_peril or not onward or any(each.in_peril for each in onward):
            best = max([best, *self._tried(aims[slowest], self._asides(slowest))], key=_MERIT)
        return best.order

    def _asides(self, inches: float) -> tuple[Point, ...]:
        here = place_of(self.board, self.lead)
        ahead = bearing(here, self.goal)
        places = here + np.array([rotation(ahead + turn)[1] for turn in (60, -60, 180)]) * inches
        places[:, 2] = self.board.table.ground.height_at(places)
        return as_points(places)

    def _tried(self, aim: Aim, goals: Iterable[Point]) -> Iterator[_Verdict]:
        for order in aimed(aim, goals):
            if isinstance(order, Move) and order.paths:
                with suppress(IllegalOrder):
                    yield self._judged(order)

    def _judged(self, order: Move) -> _Verdict:
        ends, risky = _ends(self.board, order), self.is_risky(order)
        there = _after(self.board, replace(order, facings=dict.fromkeys(ends, 0.0)))
        gaps = there.enemy_distances(self.unit)
        to_go = max(math.dist(ends.get(self.lead, self.goal), self.goal), CLAIM)
        crowded = min(gaps.values(), default=math.inf) < TOO_CLOSE and not self.loaded
        merit = -self.per_inch * to_go - RISKING * risky - CROWDED * crowded
        shots = [self._turned(there, order, ends, target) for target in self.targets]
        fire, turned = max(shots, key=lambda pair: pair[0], default=(0, order))
        return _Verdict(round(merit * self.points + fire, 4), turned, fire, risky or crowded)

    def _turned(
        self, there: Board, order: Move, ends: Mapping[str, Point], target: str
    ) -> tuple[float, Move]:
        """What its shot would be worth, and the same order ending with its front to the target."""
        toward = place_of(there, there.members(target)[0])
        facings = {model: bearing(end, toward) for model, end in ends.items()}
        turn = Moved(self.unit, order.pace, {m: (end,) for m, end in ends.items()}, facings)
        in_range = there.enemy_distances(self.unit)[target] <= self.reach
        fire = best_volley(there.supposing(turn), self.unit, [target])[0] if in_range else 0
        return fire, replace(order, facings=facings)


def drivers_choice(
    board: Board,
    unit: str,
    still: Move,
    aims: Mapping[float, Aim],
    is_risky: Callable[[Move], bool],
) -> Offer:
    """`aims` has a way to plan a move at each speed, by its inches."""

    def choose(goal: Point) -> Move:
        return _Driver(board, unit, goal, is_risky).choice(still, aims)

    note = "The driver picks a speed and a facing, weighing a good shot against getting there."
    goals = [*destination(board, unit), place_of(board, board.members(unit)[0])]
    return Offer(
        "Driver's choice",
        Intent.MOVE,
        aim=choose,
        goals=goals,
        worth=lambda: 1,
        details=lambda: [note],
    )


def pilots_choice(board: Board, model: str, ends: Floats, order: Callable[[Point], Move]) -> Offer:
    """For each enemy he tries the end that leaves it most nearly dead ahead, and near."""
    unit, start = board.state.models[model].unit, np.array(place_of(board, model))

    def choose(goal: Point) -> Move:
        headings = (ends - start)[:, :2] / lengths((ends - start)[:, :2])[:, None]
        runs = [(0.0, order(as_points(ends[[lengths(ends - goal).round(2).argmin()]])[0]))]
        for target in board.enemy_distances(unit):
            offsets = (place_of(board, board.members(target)[0]) - ends)[:, :2]
            astray = 1 - (offsets * headings).sum(axis=1) / np.maximum(lengths(offsets), 1e-6)
            best = (astray + abs(lengths(offsets) - 12) / 100).round(4).argmin()
            move = order(as_points(ends[[best]])[0])
            runs.append((best_volley(_after(board, move), unit, [target])[0], move))
        return max(runs, key=lambda pair: pair[0])[1]

    note = "The pilot picks the run that gives the best shot."
    width, depth = board.table.ground.size
    middle = (width / 2, depth / 2, 0.0)
    return Offer(
        "Pilot's choice",
        Intent.MOVE,
        aim=choose,
        goals=[middle],
        worth=lambda: 1,
        details=lambda: [note],
    )
