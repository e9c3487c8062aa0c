"""Core 4.5: the remaining moves, and the checks that any ordered move must pass."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np

from engine.actions import Action, Intent, Offer, Prompt, mark
from engine.events import Noted
from engine.orders import IllegalOrder, Move, Order, Pass
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.contact import in_combat, unengaged
from engine.rules.second_edition.marks import Mark
from engine.rules.second_edition.paces import (
    COHERENCY,
    RUNNING_ROOM,
    STAND_OFF,
    Pace,
    face_the_enemy,
    squad,
)
from engine.rules.second_edition.travel import travel
from engine.table.bodies import TOLERANCE
from engine.table.footing import can_stand
from engine.table.formation import Squad
from engine.table.walking import Path, Walk, measure
from models.geometry import Point, as_points, bearing

MOST_WAYPOINTS = 200
_CANNOT_MOVE = (Mark.ACTED, Mark.CHARGING, Mark.OVERWATCH, Mark.BROKEN)


def movement_prompt(board: Board) -> Prompt[Action[None] | None] | None:
    """None if every unit has moved or is unable to."""
    state = board.state
    units = [
        unit
        for unit in board.units_of(state.active)
        if not any(state.mark(name, unit) for name in _CANNOT_MOVE) and unengaged(board, unit)
    ]

    def accept(order: Order) -> Action[None] | None:
        if isinstance(order, Pass):
            return None
        if not isinstance(order, Move) or order.unit not in units:
            raise IllegalOrder("Choose a unit that has yet to move, or end the phase.")
        if order.pace not in (Pace.WALK, Pace.RUN, Pace.JUMP):
            raise IllegalOrder("A unit may walk, run or jump down.")
        if order.pace == Pace.RUN and (reason := _why_it_cannot_run(board, order.unit)):
            raise IllegalOrder(reason)
        return _move(board, order, checked(board, order, unengaged(board, order.unit)))

    def offers(unit: str | None) -> list[Offer]:
        return _offers(board, unit) if unit in units and unit else []

    question = "Choose a unit, and then where it moves."
    prompt = Prompt(state.active, question, accept, Pass(), "End movement", offers, units)
    return prompt if units else None


def _offers(board: Board, unit: str) -> list[Offer]:
    models = unengaged(board, unit)
    offers = [move_offer(board, "Move", Intent.MOVE, models, Pace.WALK)]
    if reason := _why_it_cannot_run(board, unit):
        offers.append(Offer("Run", Intent.DASH, refusal=reason))
    else:
        offers.append(move_offer(board, "Run", Intent.DASH, models, Pace.RUN))
    at = board.crowd.of(models).at
    if (at[:, 2] - board.table.ground.height_at(at)).max() > 1:
        offers.append(move_offer(board, "Jump down", Intent.OTHER, models, Pace.JUMP))

    def turn_to(goal: Point) -> Order:
        facings = {
            id: bearing(point, goal) for id, point in zip(models, as_points(at), strict=True)
        }
        return Move(unit, Pace.WALK, facings=facings)

    if not _is_scattered(board, unit):
        offers.append(Offer("Turn", Intent.OTHER, aim=turn_to))
    return [*offers, Offer("Stand", Intent.HOLD, Move(unit, Pace.WALK))]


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


def _why_it_cannot_run(board: Board, unit: str) -> str:
    if next(iter(board.enemy_distances(unit).values()), np.inf) <= RUNNING_ROOM + TOLERANCE:
        return f'It cannot run with an enemy within {RUNNING_ROOM:g}".'
    return ""


def checked(board: Board, order: Move, models: list[str]) -> dict[str, Walk]:
    """The walk of each of the models that may move. Raises `IllegalOrder` if any is illegal."""
    for model in (*order.paths, *order.facings):
        if model not in models:
            raise IllegalOrder(f"{model} cannot move now.")
    if not np.isfinite(list(order.facings.values())).all():
        raise IllegalOrder("A facing must be a number.")
    movers = squad(board, models, Pace(order.pace))
    paths = [
        _whole_path(model, start, order.paths.get(model, (start,)))
        for model, start in zip(models, as_points(movers.bodies.at), strict=True)
    ]
    walks = measure(board.table, paths, movers.gait)
    for model, walk, allowance in zip(models, walks, movers.allowances, strict=True):
        if model not in order.paths:
            walk.spent[:] = 0
        elif np.isinf(walk.cost):
            raise IllegalOrder(f"The path of {model} is blocked.")
        elif walk.cost > allowance + TOLERANCE:
            raise IllegalOrder(
                f'{model} needs {walk.cost:.2f}" of movement and has {allowance:g}".'
            )
    if order.paths:
        _check_where_they_go(
            board, order, movers, [model in order.paths for model in models], walks
        )
    return dict(zip(models, walks, strict=True))


def _whole_path(model: str, start: Point, path: Path) -> Path:
    if not 0 < len(path) <= MOST_WAYPOINTS or not (np.abs(path) < 1000).all():
        raise IllegalOrder(f"The path of {model} is not one on this table.")
    rounded = as_points(np.array(path, float))
    if math.dist(rounded[0], start) > TOLERANCE:
        raise IllegalOrder(f"The path of {model} must start where it stands.")
    return (start, *(rounded[1:] or [start]))


def _check_where_they_go(
    board: Board, order: Move, movers: Squad, moving: list[bool], walks: list[Walk]
) -> None:
    trodden = [walk.points[1:] for walk, moves in zip(walks, moving, strict=True) if moves]
    if movers.barred(np.concatenate(trodden)).any():
        if board.state.mark(Mark.SHAKEN, order.unit):
            raise IllegalOrder("A shaken unit will not move toward the enemy.")
        if order.pace == Pace.RUN:
            raise IllegalOrder(f'A running unit must halt {RUNNING_ROOM:g}" from the enemy.')
        raise IllegalOrder(f'Only chargers may come within {STAND_OFF:g}" of an enemy.')
    ends = movers.bodies.moved_to(np.array([walk.points[-1] for walk in walks]))
    if not can_stand(board.table, ends.at[moving], movers.gait.body).all():
        raise IllegalOrder("A model cannot stand where its path ends.")
    if movers.collides(ends):
        raise IllegalOrder("Two bases would overlap.")
    if movers.scatters(ends):
        raise IllegalOrder(f'Each model must stay within {COHERENCY:g}" of the rest of its squad.')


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


def _is_scattered(board: Board, unit: str) -> bool:
    bodies = board.crowd.of(board.members(unit))
    return len(bodies.groups(COHERENCY)) > 1 and not in_combat(board, unit)


def close_ranks(board: Board) -> Action[None]:
    """2.1.2: the stragglers of a squad that has not moved try to rejoin the greater part."""
    for unit in board.units_of(board.state.active):
        state, members = board.state, board.members(unit)
        if any(state.mark(name, unit) for name in (Mark.CHARGING, Mark.OVERWATCH, Mark.BROKEN)):
            continue
        if any(state.mark(Mark.SPEED, model) for model in members) or not members:
            continue
        if _is_scattered(board, unit):
            main, *rest = board.crowd.of(members).groups(COHERENCY)
            stragglers = [members[index] for group in rest for index in sorted(group)]
            movers, rest_at = squad(board, stragglers, Pace.WALK), board.crowd.of(members)[main]
            goal = as_points(rest_at.at[[rest_at.gaps(movers.bodies).min(axis=1).argmin()]])[0]
            yield Noted(f"{board.name(unit)} closes ranks.", unit)
            yield from carry_out_plan(board, Pace.WALK, stragglers, movers, movers.plan(goal))


def carry_out_plan(
    board: Board, pace: Pace, models: list[str], movers: Squad, paths: list[Path]
) -> Action[None]:
    """For moves that the rules plan themselves."""
    unit = board.state.models[models[0]].unit
    yield from carry_out(board, Move(unit, pace), walks_along(models, movers, paths))


def walks_along(models: Sequence[str], movers: Squad, paths: Sequence[Path]) -> dict[str, Walk]:
    whole = [path if len(path) > 1 else path * 2 for path in paths]
    return dict(zip(models, measure(movers.lattice.terrain, whole, movers.gait), strict=True))
