"""Offering a move on foot, checking it and carrying it out."""

from functools import partial

from engine.actions import Action, Intent, Offer
from engine.events import Noted
from engine.orders import Move
from engine.rules.classic.codex import Board, edition
from engine.rules.classic.marks import Mark
from engine.rules.classic.paces import Pace, squad
from engine.rules.classic.travel import travel
from engine.rules.common.closing import nearest_of
from engine.rules.common.moves import (
    checked_walks,
    final_facings,
    squad_offer,
    walks_along,
)
from engine.table.formation import Squad
from engine.table.walking import Path, Walk

_HELD = (Mark.CHARGING, Mark.OVERWATCH, Mark.DAUNTED, Mark.STUPID)


def move_offer(board: Board, label: str, intent: Intent, models: list[str], pace: Pace) -> Offer:
    unit = board.state.models[models[0]].unit
    return squad_offer(label, intent, unit, pace, models, squad(board, models, pace))


def checked(board: Board, order: Move, models: list[str]) -> dict[str, Walk]:
    movers = squad(board, models, Pace(order.pace))
    return checked_walks(order, models, movers, partial(edition(board).why_barred, board, order))


def carry_out(board: Board, order: Move, walks: dict[str, Walk]) -> Action[None]:
    facings = final_facings(board, order, walks)
    yield from travel(board, order.unit, Pace(order.pace), walks, facings)


def carry_out_plan(
    board: Board, pace: Pace, models: list[str], movers: Squad, paths: list[Path]
) -> Action[None]:
    """For moves that the rules plan themselves."""
    unit = board.state.models[models[0]].unit
    yield from carry_out(board, Move(unit, pace), walks_along(models, movers, paths))


def chains_of(board: Board, models: list[str], coherency: float) -> list[list[str]]:
    """The groups in which the models are within coherency of each other, largest first."""
    groups = board.crowd.of(models).groups(coherency)
    return [[models[index] for index in sorted(group)] for group in groups]


def close_ranks(board: Board, unit: str, parts: list[list[str]]) -> Action[None]:
    """Those who have not moved make for the first of the unit's parts."""
    state, (main, *rest) = board.state, parts
    free = [
        model for model in edition(board).able(board, unit) if not state.mark(Mark.SPEED, model)
    ]
    stragglers = [model for part in rest for model in part if model in free]
    if stragglers and not any(state.mark(name, unit) for name in _HELD):
        movers = squad(board, stragglers, Pace.WALK)
        goal = nearest_of(board.crowd.of(main), movers.bodies)
        yield Noted(f"{board.name(unit)} closes ranks.", unit)
        yield from carry_out_plan(board, Pace.WALK, stragglers, movers, movers.plan(goal))
