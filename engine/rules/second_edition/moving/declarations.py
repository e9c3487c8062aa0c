"""Core 4.2: declaring charges and overwatch, and 6.4: choosing to break away."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from engine.actions import Action, Intent, Offer
from engine.activities import Activity, Deed
from engine.orders import Declare, IllegalOrder
from engine.rules.classic.charges import bind_to, charge_deed, nearest_foes, would_meet
from engine.rules.classic.codex import is_vehicle
from engine.rules.classic.declarations import overwatch_deed, undeclared
from engine.rules.classic.marks import Mark
from engine.rules.classic.phases import declare
from engine.rules.classic.vehicles.condition import is_driven
from engine.rules.common.contact import engaged
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.firing.firers import ready_firers
from engine.rules.second_edition.moving.hiding import is_large
from engine.rules.second_edition.nerve import psychology
from engine.rules.second_edition.squads import able


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not undeclared(board, unit):
        return
    if able(board, unit) and not is_driven(board, unit):
        yield charge_deed(board, unit, lambda: declare_charge(board, unit))
    note = "It neither moves nor shoots this turn, and may fire once in the enemy's."
    yield overwatch_deed(board, unit, partial(_check_overwatch, board, unit), note)
    held = (m for m in board.members(unit) if m in engaged(board) and not is_large(board, m))
    if any(held) and not is_vehicle(board, unit):
        cost = 'It fights with no Weapon Skill or parry, flees 2D6", and is broken.'
        offer = Offer(
            "Break away", Intent.OTHER, Declare(unit, "break away"), details=lambda: [cost]
        )
        yield Deed(offer, lambda _: declare(board, unit, Mark.WITHDRAWING, "will break away"))


DECLARING = Activity(undeclared, _deeds)


def _check_overwatch(board: Board, unit: str) -> None:
    if board.state.mark(Mark.SCATTERED, unit):
        raise IllegalOrder("It must move, to restore its coherency.")
    ready_firers(board, unit)


def declare_charge(board: Board, unit: str) -> Action[None]:
    """Fear and terror are tested now, on both sides, by the models that would meet."""
    meetings = would_meet(board, unit)
    if not (yield from psychology.dares_to_charge(board, unit, [foe for _, foe in meetings])):
        return
    yield from declare(board, unit, Mark.CHARGING, "declares a charge")
    models = board.state.models
    targets = dict.fromkeys(models[foe].unit for _, foe in meetings)
    yield from bind_to(unit, targets or islice(nearest_foes(board, unit), 1))
    for target in targets:
        chargers = [charger for charger, foe in meetings if models[foe].unit == target]
        yield from psychology.is_charged(board, target, list(dict.fromkeys(chargers)))
