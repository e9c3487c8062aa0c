"""Jump packs."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from engine.actions import Action, Intent, Offer, mark, one_by_one
from engine.activities import Activity, Deed
from engine.orders import IllegalOrder, Move
from engine.rules.classic.codex import all_have
from engine.rules.classic.marks import Mark
from engine.rules.classic.movement import carry_out
from engine.rules.classic.paces import STAND_OFF, Pace, squad
from engine.rules.classic.traits import Trait
from engine.rules.common.moves import check_ends, whole_paths
from engine.rules.common.places import matched
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.moving.movement import may_move
from engine.rules.second_edition.squads import able
from engine.table.bodies import TOLERANCE
from engine.table.layout import lay_out
from engine.table.solids import UP
from engine.table.walking import STRIDE, Path, Walk
from models.geometry import Floats, Point, as_points, bearing, lengths
from models.terrain.piece import STOREY

MOST_STOREYS = 3
_FEET_AND_HEAD = (1.1, 1.6)  # anything lower is hopped over for nothing


def _flights(board: Board, starts: Floats, ends: Floats) -> tuple[Floats, Floats]:
    """For each leap, the height of its level part and its cost. Infinite if there is no way."""
    charts, heights = board.catalogue.charts, np.full(len(starts), np.inf)
    for storeys in range(MOST_STOREYS + 1):
        if not len(waiting := np.flatnonzero(np.isinf(heights))):
            break
        first, last = starts[waiting], ends[waiting]
        level = np.maximum(first[:, 2] + storeys * STOREY, last[:, 2])
        corners = np.array([first, first, last, last])
        corners[1:3, :, 2] = level
        legs = np.array([corners + UP * z for z in _FEET_AND_HEAD])
        blocked = board.table.blocked(legs[:, :-1].reshape(-1, 3), legs[:, 1:].reshape(-1, 3))
        heights[waiting] = np.where(blocked.reshape(-1, len(waiting)).any(axis=0), np.inf, level)
    cleared = np.floor((heights - starts[:, 2]) / STOREY + 0.25)
    return heights, lengths((ends - starts)[:, :2]) + cleared * charts.leap_per_storey


def _flight(start: Floats, end: Floats, level: float) -> Walk:
    strides = max(int(lengths((end - start)[:2]) / STRIDE), 1)
    points = np.vstack(
        [start, np.linspace((*start[:2], level), (*end[:2], level), strides + 1), end]
    )
    corners = np.isin(np.arange(len(points)), (1, len(points) - 2, len(points) - 1))
    spent = np.r_[0, np.cumsum(lengths(np.diff(points, axis=0)))]
    return Walk(points, spent, np.zeros(len(points)), corners)


def plan_leap(board: Board, models: list[str], order: Move) -> tuple[dict[str, Walk], float]:
    """Each model's flight, by the lowest way to where its path ends, and the greatest cost."""
    movers, reach = squad(board, models, Pace.LEAP), board.catalogue.charts.leap
    starts = movers.bodies.at
    ends = np.array([path[-1] for path in whole_paths(order, models, movers)])
    levels, costs = _flights(board, starts, ends)
    if np.isinf(costs).any():
        raise IllegalOrder("There is no way through the air to there.")
    if costs.max() > reach + TOLERANCE:
        raise IllegalOrder(f'That leap needs {costs.max():.1f}" of the {reach:g}" that it has.')
    if movers.barred(ends).any():
        raise IllegalOrder(f'It must land at least {STAND_OFF:g}" from the enemy.')
    check_ends(movers, ends, [True] * len(models))
    return dict(zip(models, map(_flight, starts, ends, levels), strict=True)), float(costs.max())


def _leap(board: Board, models: list[str], order: Move) -> Action[None]:
    walks, _ = plan_leap(board, models, order)
    return one_by_one(mark(Mark.ACTED, [order.unit]), carry_out(board, order, walks))


def _aim_leap(board: Board, unit: str, models: list[str], goal: Point) -> Move:
    """As near to the goal as the whole squad can land."""
    movers, reach = squad(board, models, Pace.LEAP), board.catalogue.charts.leap
    starts, bodies = movers.bodies.at, [board.state.models[model].body for model in models]
    centre = starts.mean(axis=0)
    distance = max(float(lengths((goal - centre)[:2])), 1e-6)
    for inches in np.arange(min(distance, reach), 0, -1.5).tolist():
        there = centre + (goal - centre) * inches / distance
        there[2] = goal[2] if inches == distance else board.table.ground.height_at(there)
        where = (as_points(there[None])[0], bearing(tuple(centre), goal), movers.others)
        if not (places := lay_out(board.table, bodies, *where, movers.coherency, movers.barred)):
            continue
        ends = matched(starts, np.array(places), np.mean(places, axis=0))
        levels, costs = _flights(board, starts, ends)
        if costs.max() <= reach:
            flights = map(_flight, starts, ends, levels)
            paths: list[Path] = [walk.waypoints for walk in flights]
            return Move(unit, Pace.LEAP, dict(zip(models, paths, strict=True)))
    raise IllegalOrder("There is nowhere to land that way.")


def _may_leap(board: Board, unit: str) -> bool:
    return may_move(board, unit) and all_have(board, unit, Trait.JUMP_PACK)


def _leap_deeds(board: Board, unit: str) -> Iterator[Deed]:
    if _may_leap(board, unit):
        models, charts = able(board, unit), board.catalogue.charts
        note = f'Up to {charts.leap:g}", less {charts.leap_per_storey:g}" for each storey cleared.'
        aim, goals = partial(_aim_leap, board, unit, models), _enemy_places(board, unit)
        offer = Offer("Leap", Intent.DASH, aim=aim, goals=goals, details=lambda: [note])
        yield Deed(offer, partial(_leap, board, models), Move(unit, Pace.LEAP))


def _enemy_places(board: Board, unit: str) -> Sequence[Point]:
    return as_points(board.crowd.enemies_of(board.side(unit)).at[::5])


LEAPING = Activity(_may_leap, _leap_deeds)
