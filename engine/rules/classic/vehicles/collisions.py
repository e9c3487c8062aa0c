"""Core 10.1.4 and 10.1.5: going straight on through whatever is there, by choice or not."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress

import numpy as np

from engine.actions import Action, mark, roll
from engine.dice import Dice
from engine.mission.wrecking import displace
from engine.rules.classic.codex import Board, edition, troop_of
from engine.rules.classic.damage import Blow, harm
from engine.rules.classic.marks import Mark
from engine.rules.classic.paces import Pace
from engine.rules.classic.travel import travel
from engine.rules.classic.vehicles import condition
from engine.rules.classic.vehicles.condition import STAND_IN, Band, Token, card_of, tell
from engine.rules.classic.vehicles.datafax import Impact
from engine.rules.common.harm import Harm
from engine.rules.common.lookups import place_of
from engine.rules.common.roads import OFF_THE_TABLE, as_walk, hindrances, settled
from engine.table.bodies import Bodies, Body
from engine.table.footing import can_stand
from engine.table.walking import Walk
from models.geometry import Floats, Ints, Point, as_points, rotation, unit

CAUSE = "collision"
FINE_PITCH = 0.25  # inches between the places where it might stop
CLEARANCE = 0.2  # left between it and any model, so that the two are not locked in combat
SWEPT = 0.01  # of a base under the hull, at which its model must dodge
VEER = 45  # degrees


def blow_of(impact: Impact) -> Blow:
    return Blow(impact.strength, impact.save_modifier, impact.damage)


@dataclass(frozen=True, eq=False)
class Rush:
    """The plan of a straight run. Play rolls it, and a ram's odds add it up."""

    model: str
    facing: float
    walk: Walk
    in_the_way: tuple[str, ...]  # models on foot
    struck: str | None = None  # the vehicle that stops it
    crashes: bool = False  # into terrain that it may not enter

    @property
    def end(self) -> Point:
        return as_points(self.walk.points[-1:])[0]

    def cut_short(self, board: Board, walk: Walk) -> "Rush":
        """It runs down only those whom it has reached."""
        trail = Bodies.alike(walk.points, board.state.models[self.model].body)
        standing = [id for id in self.in_the_way if board.state.models[id].at]
        reached = (trail.level_gaps(board.crowd.of(standing)) < -SWEPT).any(axis=0)
        return Rush(self.model, self.facing, walk, tuple(compress(standing, np.ravel(reached))))

    def dodges(self, board: Board) -> Iterator[tuple[str, int, Harm]]:
        """Each model in the way, the most that he may roll to dodge, and the hit if he fails."""
        ram = blow_of(card_of(board, self.model).ram)
        for id in self.in_the_way:
            helpless = board.state.mark(Mark.INCAPACITATED, id) or edition(board).is_held(board, id)
            yield id, min(troop_of(board, id).initiative, 5) * (not helpless), harm(board, id, ram)

    def impacts(self, board: Board) -> Iterator[tuple[str, Harm]]:
        """Each takes the other's ram. Terrain gives a vehicle back its own."""
        own = blow_of(card_of(board, self.model).ram)
        if self.struck:
            yield self.struck, harm(board, self.struck, own, self.end)
        if (self.struck or self.crashes) and (model := board.state.models[self.model]).at:
            blow = blow_of(card_of(board, self.struck).ram) if self.struck else own
            (ahead,) = as_points((model.at + rotation(model.facing)[1])[None])
            yield self.model, harm(board, self.model, blow, ahead)

    def deaths(self, board: Board) -> dict[str, float]:
        """The chance of each."""
        hits = [(id, 1 - most / 6, hit) for id, most, hit in self.dodges(board)]
        hits += [(id, 1, hit) for id, hit in self.impacts(board)]
        models = board.state.models
        return {id: share * hit.wounds(models[id].wounds)[-1] for id, share, hit in hits}


def plan_rush(board: Board, model: str, facing: float, inches: float, band: Band) -> Rush:
    """It may be a destroyed vehicle's last run. A skimmer comes in low, so walls stop it too."""
    table, body, start = (
        board.table,
        board.state.models[model].body,
        place_of(board, model),
    )
    marks = np.linspace(0, inches, max(int(np.ceil(inches / FINE_PITCH)), 1) + 1)
    points = settled(table, body, start + marks[:, None] * rotation(facing)[1])
    points[0] = start
    motive, slow = card_of(board, model).motive, band <= Band.SLOW
    found = hindrances(table, body, points[None], motive, slow=slow, flying=False)
    barred = np.any(list(found.values()), axis=(0, 1))

    near = board.crowd.bodies.around(points, body.radius + CLEARANCE)
    others = [id for id in compress(board.crowd.ids, near) if id != model]
    trail, bodies = Bodies.alike(points, body), board.crowd.of(others)
    gaps = np.where(trail.air_between(bodies) < 0, trail.level_gaps(bodies), np.inf)
    plated = np.array([bool(troop_of(board, id).vehicle) for id in others], bool)
    meeting = (gaps < np.minimum(gaps[0], CLEARANCE) - 1e-6) & plated
    stops = np.flatnonzero((barred | meeting.any(axis=1))[1:]) + 1
    stop = int(stops[0]) if len(stops) else len(points)

    clear = np.flatnonzero((gaps[:stop, plated] >= CLEARANCE).all(axis=1))
    last = _last_halt(board, body, points, clear)
    swept = (gaps[: last + 1] < -SWEPT).any(axis=0) & ~plated
    struck = others[int(meeting[stop].argmax())] if len(stops) and meeting[stop].any() else None
    crashes = bool(len(stops)) and not struck and not found[OFF_THE_TABLE][0, stop]
    route = points[: last + 1] if last else points[[0, 0]]
    walk = as_walk(table, route, np.isin(np.arange(len(route)), (0, len(route) - 1)))
    in_the_way = tuple(others[index] for index in np.flatnonzero(swept).tolist())
    return Rush(model, round(facing % 360, 1), walk, in_the_way, struck, crashes)


def _last_halt(board: Board, body: Body, points: Floats, clear: Ints) -> int:
    """The furthest of the `clear` points at which it can stand. The very last nearly always is."""
    for some in (clear[-1:], clear[:-1]):
        if len(standing := some[can_stand(board.table, points[some], body)]):
            return int(standing[-1])
    return 0


def rush(board: Board, plan: Rush) -> Action[None]:
    """Overwatch may stop it on the way. A collision leaves it stationary."""
    model, walks = plan.model, {plan.model: plan.walk}
    yield from mark(Token.DRIVEN, [model])
    squadron, facings = board.state.models[model].unit, {model: plan.facing}
    gone = yield from travel(board, squadron, Pace.DRIVE, walks, facings, rate=plan.walk.cost)
    if board.state.models[model].wounds and model in gone:
        run = plan.cut_short(board, gone[model]) if gone[model].cost < plan.walk.cost else plan
        yield from collide(board, run)
        if run.struck or run.crashes or not plan.walk.cost:
            yield from condition.set_band(board, [model], Band.STATIONARY)
    if plan.walk.cost and board.state.models[model].at:
        yield from _make_way(board, model)


def _make_way(board: Board, vehicle: str) -> Action[None]:
    """Those on foot who are left under it, or against it, step out to its nearer side."""
    hull, crowd, models = board.crowd.of([vehicle]), board.crowd, board.state.models
    gaps = hull.level_gaps(crowd.bodies)[0]
    close = (gaps < CLEARANCE - SWEPT) & (hull.air_between(crowd.bodies)[0] < 0)
    across = rotation(models[vehicle].facing)[0]
    for id in [id for id in compress(crowd.ids, close) if not troop_of(board, id).vehicle]:
        offset = np.subtract(place_of(board, id), hull.at[0])
        room = hull.radius[0] + models[id].body.radius + 2 * CLEARANCE
        outward = unit(offset * (1, 1, 0) + across * np.copysign(room, offset @ across))
        (aside,) = as_points((hull.at[0] + outward * room)[None])
        yield from displace(board, id, aside, "aside")


def collide(board: Board, plan: Rush) -> Action[None]:
    for id, most, hit in list(plan.dodges(board)):
        if board.state.models[id].at:
            (face,) = yield from roll("to dodge", need=f"{most} or less", about=id)
            if face > most:
                yield tell(board, id, f"he is run down by {board.numbered(plan.model)}{STAND_IN}")
                yield from hit.inflict(board, id, CAUSE)
    if plan.struck and not board.state.models[plan.struck].at:
        return
    if plan.struck or plan.crashes:
        what = board.numbered(plan.struck) if plan.struck else "the terrain"
        yield tell(board, plan.model, f"it crashes into {what}{STAND_IN}")
    for id, hit in list(plan.impacts(board)):
        yield from hit.inflict(board, id, CAUSE)


def veer(board: Board, model: str) -> Action[Rush]:
    """10.1.4: a D6 for each band of its speed, to the left, straight on or to the right."""
    band = condition.band_of(board, model)
    inches = yield from Dice(band).roll("inches out of control")
    (face,) = yield from roll("to veer")
    way = (face - 1) // 2 - 1
    words = ("to the left", "straight on", "to the right")[way + 1]
    yield tell(board, model, f'it runs {inches}" {words}, out of control{STAND_IN}')
    return plan_rush(board, model, board.state.models[model].facing + VEER * way, inches, band)
