"""Independent Characters joining and leaving units. Both are orders of the unit that they lead."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.events import Enlisted, Noted
from engine.orders import Declare
from engine.rules.common.lookups import cost_of
from engine.rules.common.marks import clear
from engine.rules.waffle.codex import Board, kit_of, troop_of
from engine.rules.waffle.extension import Extension, extensions
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.mission.allies import are_brothers
from engine.rules.waffle.moving.movement import why_it_is_held
from engine.rules.waffle.terms import Step
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import COHERENCY
from engine.state import Unit
from engine.table.bodies import TOLERANCE

REASSIGNED = "reassigned"  # on a character, for the turn in which he joins or leaves
ESCORT_WORTH, LEAST_ESCORT = 0.1, 4  # of his points, among at least so many models


def _is_independent(board: Board, model: str) -> bool:
    free = not board.state.mark(REASSIGNED, model)
    return free and Trait.INDEPENDENT_CHARACTER in kit_of(board, model).traits


def _is_settled(board: Board, unit: str) -> bool:
    """On the table, free to move, and under nothing that a change of unit would shake off."""
    troubled = (Mark.BLINDED, Mark.SNAP_SHOTS, Mark.STRUCK_DOWN, Mark.REGROUPED, Mark.ACTIVATED)
    if not board.members(unit) or any(board.state.mark(name, unit) for name in troubled):
        return False
    return not why_it_is_held(board, unit)


def _joiners(board: Board, unit: str) -> list[str]:
    """Lone characters who are in coherency with it, and have not yet acted."""
    crowd, members = board.crowd, board.members(unit)
    lone = [
        models[0]
        for other, models in crowd.units.items()
        if len(models) == 1 and other != unit and _is_independent(board, models[0])
        if board.side(other) == board.side(unit)
    ]
    if (
        not lone
        or not members
        or any(kit_of(board, m).type.monstrous or troop_of(board, m).vehicle for m in members)
    ):
        return []
    gaps = crowd.of(lone).body_gaps(crowd.of(members)).min(axis=1)
    near = (model for model, gap in zip(lone, gaps, strict=True) if gap <= COHERENCY + TOLERANCE)
    units = {model: crowd.models[model].unit for model in near}
    return [
        m for m, own in units.items() if are_brothers(board, unit, own) and _is_settled(board, own)
    ]


def _leavers(board: Board, unit: str) -> list[str]:
    members = board.members(unit)
    if len(members) < 2 or board.state.mark(Mark.MOVED, unit):
        return []
    return [model for model in members if _is_independent(board, model)]


def _transfer(board: Board, id: str, into: Unit) -> Action[None]:
    """A unit that he leaves empty stays on the roll, for him to go back to."""
    state, model = board.state, board.state.models[id]
    old, moved = state.units[model.unit], replace(model, unit=into.id)
    kept = tuple(other for other in old.models if other != id)
    points = min(cost_of(board, id), old.points) if kept else old.points
    yield Enlisted(replace(old, models=kept, points=old.points - points), moved)
    yield Enlisted(replace(into, models=(*into.models, id), points=into.points + points), moved)
    yield from mark(Mark.MUSTERED, [old.id], max(state.mark(Mark.MUSTERED, old.id) - 1, 0))
    yield from mark(Mark.MUSTERED, [into.id], state.mark(Mark.MUSTERED, into.id) + 1)
    yield from mark(REASSIGNED, [id])
    yield from mark(Mark.INFILTRATED, [into.id] * bool(state.mark(Mark.INFILTRATED, old.id)))


def _join(board: Board, model: str, order: Declare) -> Action[None]:
    yield Noted(
        f"{board.name(board.state.models[model].unit)} joins {board.name(order.unit)}.", order.unit
    )
    for extension in extensions(board):  # this is his activation too
        yield from extension.begin_activation(board, board.state.models[model].unit)
    yield from _transfer(board, model, board.state.units[order.unit])


def _leave(board: Board, model: str, order: Declare) -> Action[None]:
    units, first = board.state.units, model.rpartition(".")[0]
    own = units[first] if first in units and not units[first].models else units.get(model)
    own = own or Unit(model, troop_of(board, model).name, board.side(order.unit), (), 0)
    yield from _transfer(board, model, own)
    yield Noted(f"{own.name} leaves {board.name(order.unit)}.", order.unit)


def _may_change(board: Board, unit: str) -> bool:
    return bool(_leavers(board, unit) or _joiners(board, unit)) and _is_settled(board, unit)


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not _may_change(board, unit):
        return
    for model in _joiners(board, unit):
        worth = (
            ESCORT_WORTH
            * troop_of(board, model).points
            * (len(board.members(unit)) >= LEAST_ESCORT)
        )
        label = f"Take in {board.name(board.state.models[model].unit)}"
        offer = Offer(
            label, Intent.OTHER, Declare(unit, f"join {model}"), worth=partial(float, worth)
        )
        yield Deed(offer, partial(_join, board, model))
    for model in _leavers(board, unit):
        note = "He becomes a unit of his own, which has yet to be activated."
        order = Declare(unit, f"detach {model}")
        offer = Offer(
            f"Detach {troop_of(board, model).name}",
            Intent.OTHER,
            order,
            details=partial(list, [note]),
        )
        yield Deed(offer, partial(_leave, board, model))


class Attachment(Extension):
    activities = {Step.MOVEMENT: [Activity(_may_change, _deeds)]}  # noqa: RUF012

    def begin_turn(self, board: Board) -> Action[None]:
        return clear(board, REASSIGNED)
