"""How a unit stands, for the AI."""

from engine.events import Marked
from engine.readiness import Nerve, Readiness
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.moving import routs
from engine.rules.battle_manual.moving.paces import RESERVE
from engine.rules.battle_manual.squads import movement
from engine.rules.classic.codex import troop_of
from engine.rules.classic.marks import Mark
from engine.rules.common.contact import in_combat


def readiness(board: Board, unit: str) -> Readiness:
    state, members = board.state, board.members(unit)
    walk = min(movement(board, model) for model in members)
    hurry, charge, spare = 2 * walk, 2 * walk, walk
    if (card := troop_of(board, members[0]).vehicle) and card.driven:
        walk, hurry, charge, spare = card.speed[0], card.speed[1], 0, 0
    own, active = ((n - state.first) % len(state.sides) for n in (board.side(unit), state.active))
    in_reserve = own == active and state.phase == RESERVE
    fired = 2 * sum(state.mark(Mark.FIRED, model) for model in members) >= len(members)
    return Readiness(
        walk,
        hurry,
        charge,
        spare=0 if fired or (in_reserve and state.mark(Mark.ACTED, unit)) else spare,
        walked=(Marked(Mark.SPEED, dict.fromkeys(members, walk)),),
        spent=bool(state.turn) and own < active,
        may_shoot=not in_reserve,
        engaged=in_combat(board, unit),
        watching=bool(state.mark(Mark.OVERWATCH, unit)),
        nerve=_nerve(board, unit),
    )


def _nerve(board: Board, unit: str) -> Nerve:
    if not routs.is_steady(board, unit):
        return Nerve()
    state = board.state
    mustered = 0 if state.mark(Mark.TESTED, unit) else state.mark(Mark.MUSTERED, unit)
    return Nerve(routs.ROUTING_SHARE, routs.best_nerve(board, unit), int(mustered))
