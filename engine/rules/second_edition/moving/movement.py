"""Core 4.5: the remaining moves, and the checks that any ordered move must pass."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.orders import IllegalOrder, Move, Order
from engine.rules.second_edition.buildings.sites import house_of, indoors
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.marks import Mark
from engine.rules.second_edition.moving.hiding import is_large
from engine.rules.second_edition.moving.paces import (
    RUNNING_ROOM,
    STAND_OFF,
    Pace,
    face_the_enemy,
    squad,
)
from engine.rules.second_edition.moving.travel import travel
from engine.rules.second_edition.squads import able
from engine.rules.second_edition.vehicles.condition import is_driven
from engine.table.bodies import TOLERANCE
from engine.table.footing import can_stand
from engine.table.formation import Squad
from engine.table.walking import Path, Walk, measure
from models.geometry import Floats, Point, as_points, bearing

MOST_WAYPOINTS = 200
CANNOT_MOVE = {
    Mark.ACTED: "it has moved",
    Mark.CHARGING: "it charged",
    Mark.OVERWATCH: "it is on overwatch",
    Mark.BROKEN: "it is broken",
    Mark.DAUNTED: "it is rooted by fear",
    Mark.STUPID: "it is confused",
}


def _why_it_cannot_move(board: Board, unit: str) -> str:
    reasons = (reason for name, reason in CANNOT_MOVE.items() if board.state.mark(name, unit))
    reason = next(reasons, "" if _walkers(board, unit) else "it is in combat, or otherwise busy")
    return reason and f"{board.name(unit)} cannot move: {reason}."


def may_move(board: Board, unit: str) -> bool:
    return not is_driven(board, unit) and not _why_it_cannot_move(board, unit)


def _walkers(board: Board, unit: str) -> list[str]:
    """6.4: a large model may simply push its way out of a combat."""
    free, state = able(board, unit), board.state
    large = (m for m in board.members(unit) if is_large(board, m))
    pushing = [m for m in large if not state.mark(Mark.BUSY, m) + state.mark(Mark.INCAPACITATED, m)]
    return [model for model in board.members(unit) if model in free or model in pushing]


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not board.members(unit) or is_driven(board, unit):
        return
    if reason := _why_it_cannot_move(board, unit):
        yield Deed.refused("Move", Intent.MOVE, Move(unit, Pace.WALK), reason)
        return
    models = _walkers(board, unit)

    def act(order: Move) -> Action[None]:
        return _move(board, order, checked(board, order, models))

    def going(label: str, intent: Intent, pace: Pace) -> Deed:
        return Deed(move_offer(board, label, intent, models, pace), act, Move(unit, pace))

    yield going("Move", Intent.MOVE, Pace.WALK)
    if next(iter(board.enemy_distances(unit).values()), np.inf) <= RUNNING_ROOM + TOLERANCE:
        reason = f'It cannot run with an enemy within {RUNNING_ROOM:g}".'
        yield Deed.refused("Run", Intent.DASH, Move(unit, Pace.RUN), reason)
    elif house_of(board, models):
        yield Deed.refused("Run", Intent.DASH, Move(unit, Pace.RUN), "Nobody may run indoors.")
    else:
        yield going("Run", Intent.DASH, Pace.RUN)
    at = board.crowd.of(models).at
    if (at[:, 2] - board.table.ground.height_at(at)).max() > 1:
        yield going("Jump down", Intent.OTHER, Pace.JUMP)

    def turn_to(goal: Point) -> Order:
        facings = [bearing(point, goal) for point in as_points(at)]
        return Move(unit, Pace.WALK, facings=dict(zip(models, facings, strict=True)))

    yield Deed(Offer("Turn", Intent.OTHER, aim=turn_to), act)
    yield Deed(Offer("Stand", Intent.HOLD, Move(unit, Pace.WALK)), act)


WALKING = Activity(may_move, _deeds)


def move_offer(board: Board, label: str, intent: Intent, models: list[str], pace: Pace) -> Offer:
    movers, unit = squad(board, models, pace), board.state.models[models[0]].unit
    (x, y, z), reach = movers.bodies.at.mean(axis=0).tolist(), float(movers.allowances.min())
    compass = [turn * math.pi / 4 for turn in range(8)]
    goals = [(x + reach * math.sin(angle), y + reach * math.cos(angle), z) for angle in compass]
    aim = partial(_planned, movers, unit, models, pace)
    return Offer(label, intent, aim=aim, goals=goals, squad=movers)


def _planned(movers: Squad, unit: str, models: list[str], pace: Pace, goal: Point) -> Move:
    return as_order(unit, pace, models, movers.plan(goal))


def as_order(unit: str, pace: Pace, models: Sequence[str], paths: Sequence[Path]) -> Move:
    moving = zip(models, paths, strict=True)
    return Move(unit, pace, {model: path for model, path in moving if len(set(path)) > 1})


def checked(board: Board, order: Move, models: list[str]) -> dict[str, Walk]:
    """The walk of each of the models that may move. Raises `IllegalOrder` if any is illegal."""
    movers = squad(board, models, Pace(order.pace))
    walks = measure(board.table, whole_paths(order, models, movers), movers.gait)
    for model, walk, allowance in zip(models, walks, movers.allowances, strict=True):
        if model not in order.paths:
            walk.spent[:] = 0
        elif np.isinf(walk.cost):
            raise IllegalOrder(f"The path of {model} is blocked.")
        elif walk.cost > allowance + TOLERANCE:
            needed = f'{walk.cost:.2f}" of movement and has {allowance:g}"'
            raise IllegalOrder(f"{model} needs {needed}.")
    if order.paths:
        moving = [model in order.paths for model in models]
        trodden = [walk.points[1:] for walk, moves in zip(walks, moving, strict=True) if moves]
        if movers.barred(np.concatenate(trodden)).any():
            raise IllegalOrder(_why_barred(board, order))
        check_ends(movers, np.array([walk.points[-1] for walk in walks]), moving)
    return dict(zip(models, walks, strict=True))


def whole_paths(order: Move, models: list[str], movers: Squad) -> list[Path]:
    """A rounded path of at least two points for every model. Raises `IllegalOrder`."""
    for model in (*order.paths, *order.facings):
        if model not in models:
            raise IllegalOrder(f"{model} cannot move now.")
    if not np.isfinite(list(order.facings.values())).all():
        raise IllegalOrder("A facing must be a number.")
    paths = []
    for model, start in zip(models, as_points(movers.bodies.at), strict=True):
        path = order.paths.get(model, (start,))
        if not 0 < len(path) <= MOST_WAYPOINTS or not (np.abs(path) < 1000).all():
            raise IllegalOrder(f"The path of {model} is not one on this table.")
        rounded = as_points(np.array(path, float))
        if math.dist(rounded[0], start) > TOLERANCE:
            raise IllegalOrder(f"The path of {model} must start where it stands.")
        paths.append((start, *(rounded[1:] or [start])))
    return paths


def _why_barred(board: Board, order: Move) -> str:
    if board.state.mark(Mark.SHAKEN, order.unit):
        return "A shaken unit will not move toward the enemy."
    ends = np.array([path[-1] for path in order.paths.values()])
    if order.pace == Pace.STOREY or indoors(board, ends).any():
        return "Indoors a unit must not run, pass the next floor, or come too near the enemy."
    if order.pace == Pace.RUN:
        return f'A running unit must halt {RUNNING_ROOM:g}" from the enemy.'
    return f'Only chargers may come within {STAND_OFF:g}" of an enemy.'


def check_ends(movers: Squad, places: Floats, moving: list[bool]) -> None:
    ends = movers.bodies.moved_to(places)
    if not can_stand(movers.lattice.terrain, places[moving], movers.gait.body).all():
        raise IllegalOrder("A model cannot stand where its path ends.")
    if movers.collides(ends):
        raise IllegalOrder("Two bases would overlap.")
    if movers.scatters(ends):
        raise IllegalOrder(movers.coherency_rule)


def carry_out(board: Board, order: Move, walks: dict[str, Walk]) -> Action[None]:
    ends = {model: as_points(walk.points[-1:]) for model, walk in walks.items()}
    given = {model: round(facing % 360, 1) for model, facing in order.facings.items()}
    facings = face_the_enemy(board, order.unit, ends) | given
    yield from travel(board, order.unit, Pace(order.pace), walks, facings)


def _move(board: Board, order: Move, walks: dict[str, Walk]) -> Action[None]:
    yield from mark(Mark.ACTED, [order.unit])
    if order.pace == Pace.RUN:
        yield from mark(Mark.RAN, [order.unit])
    yield from carry_out(board, order, walks)


def carry_out_plan(
    board: Board, pace: Pace, models: list[str], movers: Squad, paths: list[Path]
) -> Action[None]:
    """For moves that the rules plan themselves."""
    unit = board.state.models[models[0]].unit
    yield from carry_out(board, Move(unit, pace), walks_along(models, movers, paths))


def walks_along(models: Sequence[str], movers: Squad, paths: Sequence[Path]) -> dict[str, Walk]:
    whole = [path if len(path) > 1 else path * 2 for path in paths]
    return dict(zip(models, measure(movers.lattice.terrain, whole, movers.gait), strict=True))
