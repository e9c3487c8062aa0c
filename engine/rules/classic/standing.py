"""How a unit stands in either edition: its losses in this turn, and what the AI is told."""

from engine.events import Marked
from engine.readiness import Readiness
from engine.rules.classic.codex import Board, troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.paces import Pace
from engine.rules.common.contact import in_combat
from engine.rules.common.roads import hull_gait


def untested_numbers(board: Board, unit: str) -> int:
    """Those who began this player's turn, or 0 once it has tested for losing some of them."""
    state = board.state
    return 0 if state.mark(Mark.TESTED, unit) else int(state.mark(Mark.MUSTERED, unit))


def usual_readiness(board: Board, unit: str, walk: float) -> Readiness:
    """`walk` is the Movement of its slowest model, if it goes on foot."""
    state, members = board.state, board.members(unit)
    hurry = charge = walk * Pace.RUN.rate
    hull = None
    troop = troop_of(board, members[0])
    if (card := troop.vehicle) and card.driven:
        walk, hurry, charge = card.speed[0], card.speed[1], 0
        hull = None if troop.skims else hull_gait(state.models[members[0]].body)
    own, active = ((n - state.first) % len(state.sides) for n in (board.side(unit), state.active))
    return Readiness(
        walk,
        hurry,
        charge,
        hull=hull,
        walked=(Marked(Mark.SPEED, dict.fromkeys(members, walk)),),
        spent=bool(state.turn) and own < active,
        engaged=in_combat(board, unit),
        watching=bool(state.mark(Mark.OVERWATCH, unit)),
    )
