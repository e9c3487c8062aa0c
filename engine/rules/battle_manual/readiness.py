"""How a unit stands, for the AI."""

from dataclasses import replace
from typing import Any

from engine.actions import Prompt
from engine.orders import Choose
from engine.readiness import Advice, Nerve, Readiness
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.moving import routs
from engine.rules.battle_manual.moving.paces import RESERVE
from engine.rules.battle_manual.squads import movement
from engine.rules.classic.marks import Mark
from engine.rules.classic.standing import untested_numbers, usual_readiness
from engine.rules.classic.vehicles.condition import is_driven


def readiness(board: Board, unit: str) -> Readiness:
    state, members = board.state, board.members(unit)
    usual = usual_readiness(board, unit, min(movement(board, model) for model in members))
    in_reserve = board.side(unit) == state.active and state.phase == RESERVE
    fired = 2 * sum(state.mark(Mark.FIRED, model) for model in members) >= len(members)
    settled = fired or is_driven(board, unit) or (in_reserve and state.mark(Mark.ACTED, unit))
    spare = 0 if settled else usual.walk
    room = 0 if is_driven(board, unit) else board.catalogue.charts.reserve_room
    return replace(
        usual, spare=spare, room=room, may_shoot=not in_reserve, nerve=_nerve(board, unit)
    )


def _nerve(board: Board, unit: str) -> Nerve:
    if not routs.is_steady(board, unit):
        return Nerve()
    leadership, mustered = routs.best_nerve(board, unit), untested_numbers(board, unit)
    return Nerve(routs.ROUTING_SHARE, leadership, mustered, if_beaten=True)


def counsel(board: Board, prompt: Prompt[Any]) -> Advice | None:
    """A unit that holds may still charge next turn, where one that pursues must."""
    restraint = Choose(routs.RESTRAINT)
    if not prompt.units and any(offer.order == restraint for offer in prompt.offers(None)):
        return Advice(restraint, "The victors try not to pursue, so as to be free for the mission.")
    return None
