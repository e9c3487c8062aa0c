"""How a unit stands, for the AI."""

from engine.events import Marked
from engine.readiness import Nerve, Readiness
from engine.rules.classic.codex import LARGE_BASE, all_have, is_vehicle, troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.paces import Pace, squad
from engine.rules.classic.traits import Trait
from engine.rules.classic.vehicles.condition import is_driven
from engine.rules.common.contact import in_combat
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.nerve.leaders import leadership
from engine.rules.second_edition.nerve.morale import BREAKING_SHARE
from engine.rules.second_edition.squads import able
from engine.table.formation import Squad


def readiness(board: Board, unit: str) -> Readiness:
    state, members = board.state, board.members(unit)
    troops = [troop_of(board, model) for model in members]
    walk = min(troop.pace for troop in troops)
    hurry = charge = walk * Pace.RUN.rate
    if (card := troops[0].vehicle) and is_driven(board, unit):
        walk, hurry, charge = card.speed[0], card.speed[1], 0
    elif all_have(board, unit, Trait.JUMP_PACK):
        hurry = board.catalogue.charts.leap
    bulky = (t.vehicle or t.mount or t.radius >= LARGE_BASE for t in troops)
    own, active = ((n - state.first) % len(state.sides) for n in (board.side(unit), state.active))
    return Readiness(
        walk,
        hurry,
        charge,
        walked=(Marked(Mark.SPEED, dict.fromkeys(members, walk)),),
        spent=bool(state.turn) and own < active,
        engaged=in_combat(board, unit),
        watching=bool(state.mark(Mark.OVERWATCH, unit)),
        hidden=bool(state.mark(Mark.HIDDEN, unit)),
        may_hide=not any(bulky) and not all_have(board, unit, Trait.NEVER_HIDES),
        nerve=_nerve(board, unit),
    )


def _nerve(board: Board, unit: str) -> Nerve:
    """One that is only shaken by its first failure is taken to stand."""
    state = board.state
    stalwart = all_have(board, unit, Trait.SHAKEN_FIRST) and not state.mark(Mark.SHAKEN, unit)
    if stalwart or is_vehicle(board, unit):
        return Nerve()
    mustered = 0 if state.mark(Mark.TESTED, unit) else state.mark(Mark.MUSTERED, unit)
    return Nerve(BREAKING_SHARE, leadership(board, unit), int(mustered))


def walkers(board: Board, unit: str) -> Squad | None:
    models = able(board, unit)
    return squad(board, models, Pace.WALK) if models and not is_driven(board, unit) else None
