"""Repairing a vehicle, in place of firing one weapon."""

from collections.abc import Iterator
from functools import partial

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.dice import Check
from engine.events import Event, Marked, Wounded
from engine.orders import Declare
from engine.rules.common.lookups import worth_of_each
from engine.rules.common.marks import first_reason
from engine.rules.waffle.codex import Board, kit_of, troop_of
from engine.rules.waffle.firing.shooting import CANNOT_SHOOT
from engine.rules.waffle.machines import condition, gunnery
from engine.rules.waffle.machines.condition import Token, tell
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import fire_apart, has, locked_with

REPAIRS_ON = 6


ALONGSIDE = 1  # inches within which a friend counts as in base contact with a hull


def _mechanics(board: Board, unit: str) -> list[str]:
    state = board.state
    unfit = CANNOT_SHOOT | dict.fromkeys((Mark.FALLING_BACK, Mark.GROUNDED), "it is unsteady")
    if not condition.machines(board) or first_reason(board, unit, unfit):
        return []
    return [
        model
        for model in board.members(unit)
        if has(board, model, Trait.REPAIR)
        and not (state.mark(Token.REPAIRING, model) or condition.is_rattled(board, model))
    ]


def _faults(board: Board, vehicle: str) -> Iterator[tuple[str, Event]]:
    """What could be mended, the most pressing first, each with the mending of it."""
    state, kit = board.state, kit_of(board, vehicle)
    if state.mark(Token.IMMOBILISED, vehicle):
        yield "drive", Marked(Token.IMMOBILISED, {vehicle: 0})
    if (hull := state.models[vehicle].wounds) < kit.troop.wounds:
        yield "hull", Wounded(vehicle, hull + 1, "repair")
    for index in condition.mounted_guns(board, vehicle):
        if state.mark(Token.GUN_LOST, slot := f"{vehicle}/{index}"):
            yield kit.carried[index].name.lower(), Marked(Token.GUN_LOST, {slot: 0})


def _repair(
    board: Board, mechanic: str, vehicle: str, part: str, check: Check, _: Declare
) -> Action[None]:
    """A vehicle gives up its weakest gun for the turn, and a soldier his shot."""
    yield from mark(Token.REPAIRING, [mechanic])
    yield from fire_apart(board, board.state.models[mechanic].unit)
    if troop_of(board, mechanic).vehicle:
        guns = sorted(gunnery.mounted(board, mechanic), key=lambda gun: gun.weapon.strength_for(1))
        yield from mark(Token.GUN_FIRED, (gun.slot for gun in guns[:1]))
    else:
        yield from mark(Mark.OCCUPIED, [mechanic])
    if (yield from check.roll("to repair", mechanic)):
        yield dict(_faults(board, vehicle))[part]
        yield tell(board, vehicle, f"has its {part} repaired")
    else:
        yield tell(board, vehicle, "is not repaired")


def _repairing(board: Board, unit: str) -> Iterator[Deed]:
    state, crowd = board.state, board.crowd
    for mechanic in _mechanics(board, unit)[:1] * (not locked_with(board, unit)):
        check = Check(REPAIRS_ON - state.models[mechanic].wounds)
        friends = (m for m in condition.machines(board) if state.side_of(m) == board.side(unit))
        for vehicle in (m for m in friends if state.models[m].at):
            if crowd.of([mechanic]).gaps(crowd.of([vehicle]))[0, 0] > ALONGSIDE:
                continue
            whose = "its" if vehicle == mechanic else f"{board.numbered(vehicle)}:"
            gain = check.chance * worth_of_each(board, state.models[vehicle].unit) / 3
            for part in dict(_faults(board, vehicle)):
                offer = Offer(
                    f"Repair {whose} {part}",
                    Intent.OTHER,
                    Declare(unit, f"repair {vehicle} {part}"),
                    worth=partial(float, gain),
                    details=partial(list, [f"It needs {check}, in place of firing one weapon."]),
                )
                yield Deed(offer, partial(_repair, board, mechanic, vehicle, part, check))


REPAIR = Activity(_mechanics, _repairing)
