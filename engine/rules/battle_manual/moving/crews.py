"""A crew that has lost its weapon may join a squad of its own kind, or another weapon's crew."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.events import Enlisted, Noted
from engine.orders import Declare
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.squads import COHERENCY
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.condition import is_platform, machines
from engine.rules.classic.vehicles.squadrons import guns_of_battery
from engine.rules.common.lookups import cost_of
from engine.table.bodies import TOLERANCE


def _hosts(board: Board, unit: str) -> list[str]:
    state, crew = board.state, board.members(unit)
    served = machines(board) and any(is_platform(board, id) for id in state.units[unit].models)
    if not served or not crew or guns_of_battery(board, unit) or state.mark(Mark.BROKEN, unit):
        return []

    def takes_them(other: str) -> bool:
        members = board.members(other)
        alike = any(state.models[id].profile == state.models[crew[0]].profile for id in members)
        gap = board.crowd.of(crew).gaps(board.crowd.of(members)).min()
        return alike and gap <= COHERENCY + TOLERANCE and not state.mark(Mark.BROKEN, other)

    return [
        other for other in board.units_of(board.side(unit)) if other != unit and takes_them(other)
    ]


def _join(board: Board, host: str, order: Declare) -> Action[None]:
    """Their points go with them."""
    state, crew = board.state, board.members(order.unit)
    old, new = state.units[order.unit], state.units[host]
    points = sum(cost_of(board, id) for id in crew)
    points, lost = min(points, old.points), tuple(id for id in old.models if id not in crew)
    yield Noted(f"The crew of {old.name} joins {new.name}.", host)
    for id in crew:
        joined = replace(new, models=(*new.models, *crew), points=new.points + points)
        yield Enlisted(joined, replace(state.models[id], unit=host))
    yield Enlisted(replace(old, models=lost, points=old.points - points), state.models[lost[0]])
    yield from mark(Mark.MUSTERED, [host], len(board.members(host)))
    if state.mark(Mark.ACTED, order.unit):
        yield from mark(Mark.ACTED, [host])


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    for host in _hosts(board, unit):
        offer = Offer(f"Join {board.name(host)}", Intent.OTHER, Declare(unit, f"join {host}"))
        yield Deed(offer, partial(_join, board, host))


JOINING = Activity(_hosts, _deeds)
