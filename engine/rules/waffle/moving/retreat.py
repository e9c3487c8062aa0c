"""Fall Back moves."""

from dataclasses import replace

import numpy as np

from engine.actions import Action, mark
from engine.blame import whoever_wounded
from engine.dice import D6
from engine.events import Moved, Noted, Wounded
from engine.odds import mean
from engine.rules.common.contact import OVER_OBSTACLE, engaged
from engine.rules.waffle.attacks.wounds import wound
from engine.rules.waffle.codex import Board, kit_of
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.paces import Pace, mobile, squad
from engine.rules.waffle.moving.travel import follow
from engine.rules.waffle.units import is_vehicle
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.formation import Squad
from engine.table.walking import Path, measure
from models.geometry import Floats, as_points


def home_edge(board: Board, side: int, point: Floats) -> int:
    """Its number in the mission's EDGES: the one behind the side's zone, or else the closest."""
    zone, size = board.rules.zone(board, side), np.array(board.table.ground.size)
    centre = np.array(zone.at)
    x, y = (centre - size / 2) / size
    if max(abs(x), abs(y)) > 0.1:
        return int(y > 0) if abs(y) >= abs(x) else 2 + int(x > 0)
    return int(np.argmin([point[1], size[1] - point[1], point[0], size[0] - point[0]]))


def _at_the_edge(board: Board, edge: int, points: Floats, inset: Floats | float) -> Floats:
    axis, ends = 1 - edge // 2, points.copy()
    ends[:, axis] = board.table.ground.size[axis] - inset if edge % 2 else inset
    ends[:, 2] = board.table.ground.height_at(ends)
    return ends


def fall_back(board: Board, unit: str) -> Action[None]:
    """The unit is falling back, and makes one such move."""
    name, members, models = board.name(unit), board.members(unit), mobile(board, unit)
    if not models:
        for model in () if is_vehicle(board, unit) else members:
            yield from wound(board, model, "immobile", saves=False)
        return
    yield from mark(Mark.FALLING_BACK, [unit])
    yield from mark(Mark.GROUNDED, [unit], 0)
    for model in members:
        if model not in models:
            yield Wounded(model, 0, "abandoned", whoever_wounded(unit))
    speeds = (kit_of(board, model).type.fall_back for model in models)
    slowest = min(speeds, key=lambda dice: mean(dice.chances()))
    dice = D6 if board.state.mark(Mark.BLINDED, unit) else slowest
    inches = yield from dice.roll("inches fallen back", unit)
    yield Noted(f'{name} falls back {inches}".', unit)
    edge = home_edge(board, board.side(unit), board.crowd.of(models).at.mean(axis=0))
    yield from _leave_the_table(board, models, edge, inches)
    if models := board.members(unit):
        movers = _well_clear(board, unit, squad(board, models, Pace.FLEE, inches))
        yield from follow(board, Pace.FLEE, models, movers, _way_back(board, movers, edge))
    if trapped := [model for model in board.members(unit) if model in engaged(board)]:
        yield Noted(f"{name} has no way back for {len(trapped)} of its models.", unit)
        for model in trapped:
            yield Wounded(model, 0, "trapped")


def _well_clear(board: Board, unit: str, movers: Squad) -> Squad:
    """They may slip past an enemy, but must not end near enough to fight him over a wall."""
    enemies = board.crowd.enemies_of(board.side(unit))
    reach = Bodies(enemies.at, enemies.radius + OVER_OBSTACLE + 2 * TOLERANCE, enemies.height)
    return replace(movers, others=movers.others + reach)


def _leave_the_table(board: Board, models: list[str], edge: int, inches: int) -> Action[None]:
    """Each model that can reach the edge is lost, and the rest of its unit stays."""
    movers, unit = squad(board, models, Pace.FLEE, inches), board.state.models[models[0]].unit
    starts = movers.bodies.at
    ends = _at_the_edge(board, edge, starts, movers.bodies.radius)
    near = np.flatnonzero(np.abs(ends - starts)[:, :2].sum(axis=1) <= inches + TOLERANCE).tolist()
    paths = {models[index]: as_points(np.array([starts[index], ends[index]])) for index in near}
    walks = measure(board.table, list(paths.values()), movers.gait)
    gone = {
        model: path
        for (model, path), walk in zip(paths.items(), walks, strict=True)
        if walk.cost <= inches + TOLERANCE and not movers.barred(walk.points[1:]).any()
    }
    if gone:
        yield Moved(unit, Pace.FLEE, gone, dict.fromkeys(gone, (180.0, 0.0, 270.0, 90.0)[edge]))
        for model in gone:
            yield Wounded(model, 0, "fled")


def _way_back(board: Board, movers: Squad, edge: int) -> list[Path]:
    """Together if it can be done, and otherwise each for himself, the nearest to home first."""
    centre = movers.bodies.at.mean(axis=0, keepdims=True)
    (goal,) = as_points(_at_the_edge(board, edge, centre, 1.0))
    paths = movers.plan(goal)
    if any(len(set(path)) > 1 for path in paths):
        return paths
    loose = replace(movers, coherency=np.inf)
    for index in np.abs(movers.bodies.at - goal).sum(axis=1).argsort(kind="stable").tolist():
        (paths[index],) = loose.alone(index, np.array([path[-1] for path in paths])).plan(goal)
    return paths
