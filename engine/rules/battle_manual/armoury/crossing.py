"""Moving into, through and out of clouds and fields."""

from collections.abc import Mapping, Sequence

import numpy as np

from engine.actions import Action, mark
from engine.blame import owing_to
from engine.events import Noted
from engine.rules.battle_manual.armoury import vortex
from engine.rules.battle_manual.armoury.clouds import exposure
from engine.rules.battle_manual.armoury.conditions import (
    Ail,
    around,
    disorients,
)
from engine.rules.battle_manual.armoury.effects import roll_on, toll
from engine.rules.battle_manual.armoury.troops import is_driven
from engine.rules.battle_manual.codex import Board
from engine.rules.classic.paces import Pace, squad
from engine.rules.classic.vehicles.collisions import plan_rush, rush
from engine.rules.classic.vehicles.condition import band_of, tell
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.footing import can_stand
from engine.table.routes import Barred
from engine.table.walking import Walk
from engine.templates import Cloud
from models.geometry import Bools, Floats, bearing, lengths

Walks = Mapping[str, Walk]
HARMFUL = ("choke", "plasma", "rad", "stasis", "toxin", "vortex")
_ROLLED_FOR = (Pace.FLEE, Pace.STAGGER, Pace.DRIVE)  # their length is all that the mover has


def _inside(points: Floats, cloud: Cloud, reach: float = 0) -> Bools:
    return lengths(points - cloud.at) < cloud.radius + reach


def _dragging(board: Board, points: Floats) -> Bools:
    """Where each inch costs two."""
    slow = np.zeros(len(points), bool)
    for cloud in board.state.clouds.values():
        radius = cloud.radius if cloud.kind == "tanglefoot" else cloud.halo
        slow |= lengths(points - cloud.at) < radius
    return slow


def set_off(board: Board, pace: Pace, walks: Walks) -> Action[Walks]:
    """Cuts short each walk that a field slows or stops."""
    cut = dict(walks)
    for model, walk in walks.items() if board.state.clouds else ():
        left = _allowance_left(board, model, pace, walk)
        slowed, out = _runs_out(left), is_driven(board, model) and _leaves_tanglefoot(board, walk)
        if 0 < out < slowed and (yield from _slews(board, model, walk, out)):
            yield from mark(Ail.SLEWING, [model], round(float(left[out]), 2))
            slowed = out
        cut[model] = _cut_short(board, model, cut, slowed)
    if held := [model for model in walks if cut[model] is not walks[model]]:
        unit = board.state.models[held[0]].unit
        yield Noted(f"{board.name(unit)} is held up by the field.", unit)
    return cut


def waylay(board: Board, walks: Walks, stride: int) -> Action[Walks] | None:
    """Gas that would stop a walker is rolled for as he steps into it."""
    entering = [
        (model, cloud)
        for cloud in board.state.clouds.values()
        for model, walk in walks.items()
        if board.state.models[model].at
        and _walks_into_choke(board, cloud, model, walk)
        and _inside(walk.points, cloud).argmax() == stride
    ]

    def breathe() -> Action[Walks]:
        cut = dict(walks)
        for model, cloud in entering:
            gassing = exposure(board, cloud, model).inflict(board, model, cloud.kind)
            yield from owing_to(cloud.by, gassing)
            if board.state.mark(Ail.CHOKING, model):
                onward = list(range(stride, len(cut[model].points)))
                cut[model] = _ending_at(board, model, cut, onward)
        return cut

    return breathe() if entering else None


def _walks_into_choke(board: Board, cloud: Cloud, model: str, walk: Walk) -> bool:
    on_foot = cloud.kind == "choke" and walk.cost and not is_driven(board, model)
    return bool(on_foot) and _enters(board, cloud, model, walk)


def foreseen(board: Board, pace: Pace, walks: Walks) -> Walks:
    """As `set_off` will leave them, if no vehicle slews."""
    cut = dict(walks)
    for model, walk in walks.items() if board.state.clouds else ():
        slowed = _runs_out(_allowance_left(board, model, pace, walk))
        cut[model] = _cut_short(board, model, cut, slowed)
    return cut


def perils(board: Board, walks: Walks) -> list[str]:
    """The kinds of field that these walks lead into, and that would do a walker harm."""
    met = {
        cloud.kind: None
        for cloud in board.state.clouds.values()
        for model, walk in walks.items()
        if cloud.kind in HARMFUL
        and walk.cost
        and _enters(board, cloud, model, walk)
        and toll(board, exposure(board, cloud, model), model)
    }
    return list(met)


def _enters(board: Board, cloud: Cloud, model: str, walk: Walk) -> bool:
    """A vortex need only touch his base, and radiation hits whoever moves in it at all."""
    inside = _inside(
        walk.points, cloud, board.state.models[model].body.radius * (cloud.kind == "vortex")
    )
    return bool(inside.any() and (cloud.kind in ("rad", "vortex") or not inside[0]))


def _cut_short(board: Board, model: str, walks: Walks, slowed: int) -> Walk:
    walk = walks[model]
    last = _stopped_at(board, model, walk)
    if min(last, slowed) >= len(walk.points) - 1:
        return walk
    order = _nearest_first(min(last, slowed), len(walk.points), onward=last < slowed)
    return _ending_at(board, model, walks, order)


def _stopped_at(board: Board, model: str, walk: Walk) -> int:
    state, stops = board.state.models[model], np.zeros(len(walk.points), bool)
    for cloud in board.state.clouds.values():
        if cloud.kind in ("stasis", "vortex") or disorients(cloud, state):
            inside = _inside(walk.points, cloud, state.body.radius * (cloud.kind == "vortex"))
            stops |= inside & ~inside[0]
    return int(stops.argmax()) if stops.any() else len(stops)


def _allowance_left(board: Board, model: str, pace: Pace, walk: Walk) -> Floats:
    """At each sample."""
    slow = _dragging(board, (walk.points[1:] + walk.points[:-1]) / 2)
    if not slow.any() or not walk.cost:
        return np.zeros(len(walk.points))
    spent = np.r_[0, np.cumsum(np.diff(walk.spent) * (1 + slow))]
    allowance = walk.cost
    if pace not in _ROLLED_FOR:
        allowance = max(float(squad(board, [model], pace).allowances[0]), allowance)
    return allowance - spent


def _runs_out(left: Floats) -> int:
    """The last sample that he can pay for."""
    return int((left >= -TOLERANCE).sum()) - 1


def _leaves_tanglefoot(board: Board, walk: Walk) -> int:
    """The first sample that is out of it again, or 0."""
    caught = np.zeros(len(walk.points), bool)
    for cloud in board.state.clouds.values():
        caught |= _inside(walk.points, cloud) & (cloud.kind == "tanglefoot")
    return int(np.r_[False, caught[:-1] & ~caught[1:]].argmax())


def _slews(board: Board, model: str, walk: Walk, out: int) -> Action[bool]:
    turn = yield from roll_on(board.catalogue.armoury.tanglefoot, "leaving the tanglefoot")
    if turn != "free":
        heading = bearing(*walk.points[out - 1 : out + 1].tolist())
        yield from mark(Ail.SLEW, [model], (heading + turn) % 360 + 360)
    return turn != "free"


def _nearest_first(wanted: int, count: int, *, onward: bool) -> list[int]:
    back, on = list(range(wanted - 1, -1, -1)), list(range(wanted + 1, count))
    return [wanted, *on, *back] if onward else [wanted, *back, *on]


def _ending_at(board: Board, model: str, walks: Walks, choices: list[int]) -> Walk:
    """The first of these samples at which he fits, as he does at the last."""
    walk, body = walks[model], board.state.models[model].body
    mates = [id for id in walks if id != model and board.state.models[id].at]
    ends = np.array([walks[id].points[-1] for id in mates]).reshape(-1, 3)
    others = board.crowd.apart_from(list(walks)) + board.crowd.of(mates).moved_to(ends)
    points = walk.points.round(3)
    free = can_stand(board.table, points, body) & ~Bodies.alike(points, body).overlaps(others).any(
        1
    )
    return walk.up_to(next((index for index in choices if free[index]), len(points) - 1))


def passed(board: Board, walks: Walks) -> Action[None]:
    for cloud in board.state.clouds.values():
        for model, walk in walks.items() if cloud.kind in HARMFUL else ():
            if board.state.models[model].at and len(set(map(tuple, walk.points.tolist()))) > 1:
                yield from owing_to(cloud.by, _meet(board, cloud, model, walk))
    for model in walks:
        if board.state.mark(Ail.LAGGING, model) and not any(around(board.state, model, halo=True)):
            yield from mark(Ail.LAGGING, [model], 0)
        if inches := board.state.mark(Ail.SLEWING, model):
            yield from _slew(board, model, inches)


def _meet(board: Board, cloud: Cloud, model: str, walk: Walk) -> Action[None]:
    if cloud.kind == "vortex":
        wholly = vortex.touched(board, vortex.void(cloud.at, cloud.radius)).get(model)
        if wholly or _inside(walk.points, cloud).any():
            yield from vortex.swallow(board, model)
        elif wholly is not None:
            yield from vortex.graze(board, model, cloud.at)
    elif _enters(board, cloud, model, walk) and not _walks_into_choke(board, cloud, model, walk):
        yield from exposure(board, cloud, model).inflict(board, model, cloud.kind)


def _slew(board: Board, model: str, inches: float) -> Action[None]:
    facing = board.state.mark(Ail.SLEW, model) % 360
    for name in (Ail.SLEWING, Ail.SLEW):
        yield from mark(name, [model], 0)
    if board.state.models[model].at:
        yield tell(board, model, "it bursts out of the tanglefoot, and cannot be steered")
        yield from rush(board, plan_rush(board, model, facing, inches, band_of(board, model)))


def hazards(board: Board, models: Sequence[str]) -> Barred | None:
    """Where a planned route should not go. A rad counter is given its greatest possible size."""
    movers, shunned = board.crowd.of(models), []
    for cloud in board.state.clouds.values():
        secret = cloud.secret_of not in (None, board.state.side_of(models[0]))
        radius = len(board.catalogue.armoury.rad_radius.chances()) - 1 if secret else cloud.radius
        reach = radius + float(movers.radius.max())
        outside = cloud.kind in HARMFUL and lengths(movers.at - cloud.at).min() > reach
        if outside and toll(board, exposure(board, cloud, models[0]), models[0]):
            shunned.append((*cloud.at, reach))
    balls = np.array(shunned)
    if not shunned:
        return None
    return lambda points: (lengths(points[:, None] - balls[:, :3]) < balls[:, 3]).any(axis=1)
