"""Offering a move, and the checks that any ordered move must pass."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np

from engine.actions import Intent, Offer
from engine.board import Board
from engine.orders import IllegalOrder, Move, Order
from engine.rules.common.contact import OVER_OBSTACLE, engaged, touching
from engine.rules.common.places import OFF_ANY_TABLE, compass
from engine.table.bodies import TOLERANCE, Bodies, Body
from engine.table.formation import Squad
from engine.table.routes import nowhere
from engine.table.terrain import Terrain
from engine.table.walking import Path, Walk
from models.geometry import Bools, Floats, Ints, Point, as_points, bearing

MOST_WAYPOINTS = 200


def squad_offer(
    label: str, intent: Intent, unit: str, pace: str, models: Sequence[str], movers: Squad
) -> Offer:
    """A move that is aimed at a point. `movers` are the `models`, in order."""
    goals = compass(movers.bodies.centre, float(movers.allowances.min()))
    aim = partial(_planned, movers, unit, models, pace)
    return Offer(label, intent, aim=aim, goals=goals, squad=movers)


def _planned(movers: Squad, unit: str, models: Sequence[str], pace: str, goal: Point) -> Move:
    return as_order(unit, pace, models, movers.plan(goal))


def as_order(unit: str, pace: str, models: Sequence[str], paths: Sequence[Path]) -> Move:
    moving = zip(models, paths, strict=True)
    return Move(unit, pace, {model: path for model, path in moving if len(set(path)) > 1})


def turning_offer(board: Board[Any], unit: str, pace: str, models: Sequence[str]) -> Offer:
    def turn_to(goal: Point) -> Order:
        facings = [bearing(point, goal) for point in as_points(board.crowd.of(models).at)]
        return Move(unit, pace, facings=dict(zip(models, facings, strict=True)))

    return Offer("Turn", Intent.OTHER, aim=turn_to)


def could_jump(board: Board[Any], models: Sequence[str]) -> bool:
    at = board.crowd.of(models).at
    return bool((at[:, 2] - board.table.ground.height_at(at)).max() > 1)


def checked_walks(
    order: Move, models: Sequence[str], movers: Squad, why_barred: Callable[[], str]
) -> dict[str, Walk]:
    """The walk of each of the models that may move. Raises `IllegalOrder` if any is illegal."""
    paths = whole_paths(order, models, movers)
    walks = movers.measure(paths) if order.paths else [Walk.on_the_spot(path[0]) for path in paths]
    for model, walk, allowance in zip(models, walks, movers.allowances, strict=True):
        if model not in order.paths:
            walk.spent[:] = 0
        elif np.isinf(walk.cost):
            raise IllegalOrder(f"The path of {model} is blocked.")
        elif walk.cost > allowance + TOLERANCE:
            needed = f'{walk.cost:.2f}" of movement and has {allowance:g}"'
            raise IllegalOrder(f"{model} needs {needed}.")
    if order.paths and not movers.as_planned(paths):
        moving = [model in order.paths for model in models]
        trodden = [walk.points[1:] for walk, moves in zip(walks, moving, strict=True) if moves]
        if movers.barred(np.concatenate(trodden)).any():
            raise IllegalOrder(why_barred())
        check_ends(movers, np.array([walk.points[-1] for walk in walks]), moving)
    return dict(zip(models, walks, strict=True))


def whole_paths(order: Move, models: Sequence[str], movers: Squad) -> list[Path]:
    """A rounded path of at least two points for every model. Raises `IllegalOrder`."""
    for model in (*order.paths, *order.facings):
        if model not in models:
            raise IllegalOrder(f"{model} cannot move now.")
    if not np.isfinite(list(order.facings.values())).all():
        raise IllegalOrder("A facing must be a number.")
    starts = dict(zip(models, as_points(movers.bodies.at), strict=True))
    paths = [order.paths.get(model, (start, start)) for model, start in starts.items()]
    if movers.as_planned(paths):
        return paths
    paths = []
    for model, start in starts.items():
        path = order.paths.get(model, (start,))
        near = (abs(x) < OFF_ANY_TABLE for point in path for x in point)
        if not 0 < len(path) <= MOST_WAYPOINTS or not all(near):
            raise IllegalOrder(f"The path of {model} is not one on this table.")
        rounded = as_points(np.array(path, float)) if model in order.paths else path
        if math.dist(rounded[0], start) > TOLERANCE:
            raise IllegalOrder(f"The path of {model} must start where it stands.")
        paths.append((start, *(rounded[1:] or [start])))
    return paths


def check_ends(movers: Squad, places: Floats, moving: list[bool]) -> None:
    ends = movers.bodies.moved_to(places)
    if not movers.can_stand(ends[np.array(moving)]):
        raise IllegalOrder("A model cannot stand where its path ends.")
    if movers.collides(ends):
        raise IllegalOrder("Two bases would overlap.")
    if movers.scatters(ends):
        raise IllegalOrder(movers.coherency_rule)


def walks_along(models: Sequence[str], movers: Squad, paths: Sequence[Path]) -> dict[str, Walk]:
    whole = [path if len(path) > 1 else path * 2 for path in paths]
    return dict(zip(models, movers.measure(whole), strict=True))


class KeepAway:
    """Bars what is nearer to an enemy than the movers are now, held between two `distances`.

    Unless the lesser is 0, it also bars coming to grips with another enemy across an obstacle.
    """

    def __init__(
        self,
        terrain: Terrain,
        movers: Bodies,
        body: Body,
        enemies: Bodies,
        distances: tuple[float, float],
        reach: float,
    ) -> None:
        self._movers, self._body, self._enemies = movers, body, enemies
        self._terrain, self._distances, self._reach = terrain, distances, reach

    def __call__(self, points: Floats) -> Bools:
        (enemies, limits), body = self._limits, self._body
        if not len(enemies):
            return nowhere(points)
        widest = max(self._distances[1], OVER_OBSTACLE * bool(self._distances[0]))
        near = enemies.around(points, widest + body.radius + TOLERANCE)
        if not near.any():
            return nowhere(points)
        there, theirs, limits = Bodies.alike(points, body), enemies[near], limits[near, None]
        too_near = theirs.body_gaps(there) < limits
        if (limits <= 0).any():
            too_near |= theirs.overlaps(there)
        barred: Bools = too_near.any(axis=0)
        if self._distances[0] and (limits < OVER_OBSTACLE).any():
            strangers = theirs[~self._touched(theirs, self._movers).any(axis=1)]
            barred[~barred] = self._touched(strangers, there[~barred]).any(axis=0)
        return barred

    def _touched(self, enemies: Bodies, others: Bodies) -> Bools:
        touched = enemies.level_gaps(others) <= OVER_OBSTACLE
        enemy, other = touched.nonzero()
        touched[enemy, other] = touching(self._terrain, enemies[enemy], others[other])[0]
        return touched

    @cached_property
    def _limits(self) -> tuple[Bodies, Floats]:
        """The enemies who matter, and how near each may be. Most moves are offered, not planned."""
        present = self._movers.body_gaps(self._enemies).min(axis=0)
        # Routes are searched in a square, whose corners lie beyond the reach.
        matter = present < self._distances[1] + 2 * self._reach + 2
        return self._enemies[matter], present[matter].clip(*self._distances) - TOLERANCE


def face_the_enemy(board: Board[Any], unit: str, paths: Mapping[str, Path]) -> dict[str, float]:
    """For each model, the facing from the end of its path to the nearest enemy."""
    enemies = board.crowd.enemies_of(board.side(unit))
    if not len(enemies):
        return {model: board.state.models[model].facing for model in paths}
    ends = [path[-1] for path in paths.values()]
    ours = board.crowd.of(list(paths)).moved_to(np.array(ends))
    aims = enemies.at[_whom_to_face(board, unit, list(paths), ours)].tolist()
    return {model: bearing(end, aim) for model, end, aim in zip(paths, ends, aims, strict=True)}


def _whom_to_face(board: Board[Any], unit: str, models: Sequence[str], ours: Bodies) -> Ints:
    """One who is free, and has a free enemy in range, passes over those who are in combat."""
    enemies = board.crowd.enemies_of(side := board.side(unit))
    gaps = ours.gaps(enemies)
    nearest: Ints = gaps.argmin(axis=1)
    if not (fighting := engaged(board)):
        return nearest
    locked = np.array([id in fighting for id in board.crowd.enemy_ids(side)])
    if not locked[nearest].any():
        return nearest
    gaps = np.where(locked, np.inf, gaps)
    ranges = dict(zip(board.members(unit), board.rules.gun_ranges(board, unit), strict=True))
    in_range = gaps.min(axis=1) <= [ranges[model] + TOLERANCE for model in models]
    free = ~touching(board.table, ours, enemies[nearest])[0]
    return np.where(free & in_range, gaps.argmin(axis=1), nearest)


def final_facings(board: Board[Any], order: Move, walks: Mapping[str, Walk]) -> dict[str, float]:
    """As ordered, and otherwise toward the nearest enemy."""
    places = as_points(np.array([walk.points[-1] for walk in walks.values()]))
    ends = {model: (place,) for model, place in zip(walks, places, strict=True)}
    given = {model: round(facing % 360, 1) for model, facing in order.facings.items()}
    return face_the_enemy(board, order.unit, ends) | given
