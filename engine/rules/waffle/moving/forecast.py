"""A move's consequences, from the same plans that play will roll."""

from collections.abc import Iterator, Mapping

import numpy as np
from msgspec.structs import replace

from engine.events import Marked
from engine.forecast import Forecast
from engine.orders import Move
from engine.readiness import Nerve, Readiness
from engine.rules.common import forecasting
from engine.rules.common.marks import SPEED
from engine.rules.waffle.codex import Board, kit_of
from engine.rules.waffle.extension import extensions
from engine.rules.waffle.firing.shooting import CANNOT_SHOOT
from engine.rules.waffle.marks import FOR_ONE_TURN, Mark
from engine.rules.waffle.mission.victory import is_scoring
from engine.rules.waffle.moving.movement import flight_of
from engine.rules.waffle.moving.paces import Pace, squad
from engine.rules.waffle.moving.travel import footing_of
from engine.rules.waffle.nerve import HALF, QUARTER, is_fearless
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import all_have, leadership, locked_with
from engine.table.walking import Walk, measure
from models.geometry import lengths

USUAL_RUN, USUAL_CHARGE = 3.5, 7
_IN_THE_AIR = (Pace.LEAP, Pace.SWOOP, Pace.SCOUT)


def forecast(board: Board, order: Move) -> Forecast | None:
    if own := next(filter(None, (each.forecast(board, order) for each in extensions(board))), None):
        return own
    members = board.members(order.unit)
    if order.pace not in list(Pace) or not members or not order.paths.keys() <= set(members):
        return None
    walks = _walks(board, order)
    if any(np.isinf(walk.cost) for walk in walks.values()):
        return None
    after = forecasting.arrived(board, order, walks)
    if order.pace in (Pace.BOOST, Pace.RUN):
        after = after.supposing(Marked(Mark.RAN, {order.unit: 1}))
    return outlook(board, order.unit, walks, after, list(_warnings(board, order, walks)))


def outlook(
    board: Board, unit: str, walks: Mapping[str, Walk], after: Board, warnings: list[str]
) -> Forecast:
    """The enemy's fire is reckoned as if each of his units had yet to act, and stood still."""
    marks = after.state.marks | {name: dict[str, float]() for name in FOR_ONE_TURN}
    losses = forecasting.return_fire(after.with_state(replace(after.state, marks=marks)), unit)
    return forecasting.outlook(board, unit, walks, after, losses, warnings)


def _walks(board: Board, order: Move) -> dict[str, Walk]:
    paths = {model: path for model, path in order.paths.items() if len(path) > 1}
    if order.pace in _IN_THE_AIR:
        ends = {model: np.array([path[0], path[-1]]) for model, path in paths.items()}
        return {
            m: Walk(e, lengths(e - e[0]), np.zeros(2), np.ones(2, bool)) for m, e in ends.items()
        }
    if not paths:
        return {}
    gait = squad(board, list(paths), Pace(order.pace)).gait
    return dict(zip(paths, measure(board.table, list(paths.values()), gait), strict=True))


def _warnings(board: Board, order: Move, walks: Mapping[str, Walk]) -> Iterator[str]:
    underfoot = footing_of(board, walks, order.pace)
    if underfoot.slowed and not board.state.mark(Mark.MOVED, order.unit):
        dice = 2 + underfoot.sure_footed
        yield f"Difficult terrain: it goes no further than the highest of {dice}D6."
    if underfoot.endangered:
        yield f"Dangerous terrain: a test for each of {len(underfoot.endangered)}, hurt on a 1."


def readiness(board: Board, unit: str) -> Readiness:
    members = board.members(unit)
    types = [kit_of(board, model).type for model in members]
    walk = max(min(type.move for type in types), flight_of(board, members))
    run = 0 if all_have(board, unit, Trait.SLOW_AND_PURPOSEFUL) else USUAL_RUN
    run = min(type.boost for type in types) or run
    may_shoot = not any(board.state.mark(name, unit) for name in (*CANNOT_SHOOT, Mark.FINISHED))
    usual = Readiness(
        walk,
        walk + run,
        walk + USUAL_CHARGE,
        spare=run * may_shoot,
        walked=(Marked(SPEED, dict.fromkeys(members, walk)),),
        spent=bool(board.state.mark(Mark.FINISHED, unit)),
        engaged=bool(locked_with(board, unit)),
        may_shoot=may_shoot,
        non_scoring=not (is_scoring(board, unit) or board.state.mark(Mark.FALLING_BACK, unit)),
        nerve=_nerve(board, unit),
    )
    for extension in extensions(board):
        usual = extension.readiness(board, unit, usual)
    return usual


def _nerve(board: Board, unit: str) -> Nerve:
    """The check that would make it fall back, and not one that could only pin it."""
    if is_fearless(board, unit):
        return Nerve()
    share = HALF if board.options.morale_thresholds else QUARTER
    tested = board.state.mark(Mark.TESTED, unit) >= share
    mustered = 0 if tested else board.state.mark(Mark.MUSTERED, unit)
    return Nerve(share, leadership(board, unit), round(mustered), if_beaten=True)
