"""How a unit stands, for the AI."""

from dataclasses import replace

from engine.readiness import Nerve, Readiness
from engine.rules.classic.codex import LARGE_BASE, all_have, is_vehicle, troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.standing import untested_numbers, usual_readiness
from engine.rules.classic.traits import Trait
from engine.rules.classic.vehicles.condition import is_driven
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.moving.paces import RUNNING_ROOM
from engine.rules.second_edition.nerve.leaders import leadership
from engine.rules.second_edition.nerve.morale import BREAKING_SHARE


def readiness(board: Board, unit: str) -> Readiness:
    troops = [troop_of(board, model) for model in board.members(unit)]
    usual = usual_readiness(board, unit, min(troop.pace for troop in troops))
    leaps = all_have(board, unit, Trait.JUMP_PACK) and not is_driven(board, unit)
    bulky = (t.vehicle or t.mount or t.radius >= LARGE_BASE for t in troops)
    return replace(
        usual,
        hurry=board.catalogue.charts.leap if leaps else usual.hurry,
        room=0 if leaps or is_driven(board, unit) else RUNNING_ROOM,
        halted=bool(board.state.mark(Mark.SHAKEN, unit)),
        hidden=bool(board.state.mark(Mark.HIDDEN, unit)),
        may_hide=not any(bulky) and not all_have(board, unit, Trait.NEVER_HIDES),
        nerve=_nerve(board, unit),
    )


def _nerve(board: Board, unit: str) -> Nerve:
    """One that is only shaken by its first failure is taken to stand."""
    state = board.state
    stalwart = all_have(board, unit, Trait.SHAKEN_FIRST) and not state.mark(Mark.SHAKEN, unit)
    if stalwart or is_vehicle(board, unit):
        return Nerve()
    return Nerve(BREAKING_SHARE, leadership(board, unit), untested_numbers(board, unit))
