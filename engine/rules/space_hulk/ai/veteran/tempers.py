"""How one model trades its life for ground, by its errand and by the clock."""

from typing import NamedTuple

from engine.rules.common.lookups import rivals
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.ai.veteran import errands, stakes
from engine.rules.space_hulk.codex import Board, troop_of
from engine.rules.space_hulk.entries import in_play
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.options import options_of, race_of
from engine.rules.space_hulk.points import has_acted
from engine.rules.space_hulk.routes import FAR
from models.hulk.plan import Square

# By role: what a step is worth, and the weight of what is gained by waiting for the enemy.
PACES = {
    "guard": (0.0, 1.0),
    "fight": (0.04, 0.3),
    "horde": (0.02, 0.0),
    "mission": (0.07, 0.3),
    "stalk": (0.02, 0.08),  # a mission against only so many blips, which it can outlast
    "dash": (0.12, 0.08),  # for a place or a prize, before the enemy gathers there
    "escort": (0.2, 0.0),  # of wreckers, for whom it draws fire and bars the enemy's way
    "bear": (0.2, 0.08),
    "race": (0.4, 0.08),  # with one of the few weapons that the mission needs
}
HASTE = 3  # times as much again that a step is worth, by the last turn
FOLLOWER, MOST_FOLLOWERS = 0.5, 5  # the same, for each friend that it leads down a corridor
NARROW = 4  # the squares round one in a corridor, or at its mouth
PATIENT_UNTIL, DARING = 0.3, 12  # a share of the battle, and what the whole of it would add
PACK_REACH = 10  # steps from the enemy, within which a model counts toward a pack
PACK_COURAGE = 0.35  # how much less each of a pack minds dying, for each other


class Temper(NamedTuple):
    own_worth: float
    pace: float
    patience: float
    steps: dict[Square, int]  # to its goal


def temper_of(actor: Actor, errand: goals.Errand) -> Temper:
    board, side, role, steps = actor.board, actor.side, _role_of(actor, errand), errand.steps
    own_worth = stakes.worth(board, actor.model) / _daring(board, side)
    if role == "horde":
        own_worth /= _pack_courage(board, side)
        steps = errands.covered_steps(board, side, steps)
    elif role == "race":
        own_worth /= stakes.VITAL  # it is of no more use alive, if it never gets there
    pace, patience = PACES[role]
    pace *= 1 + HASTE * stakes.urgency(board, side)
    if role == "horde":
        pace *= 1 + FOLLOWER * _followers(actor, steps)
    return Temper(own_worth, pace, patience, steps)


def _role_of(actor: Actor, errand: goals.Errand) -> str:
    board = actor.board
    if errand.kind != "guard" and race_of(board, actor.side).blip:
        return "horde"
    if not errand.presses:
        return "escort" if goals.wreckers_of(board, actor.side) else errand.kind
    if goals.is_vital(board, actor.model):
        return vital_role(errand)
    if any(options_of(board, enemy).blips.total for enemy in rivals(board, actor.side)):
        return "stalk"
    return "dash" if errand.kind in ("occupy", "fetch") else "mission"


def vital_role(errand: goals.Errand) -> str:
    """Of one whom the mission needs."""
    return "race" if errand.kind == "wreck" else "bear"


def _followers(actor: Actor, steps: dict[Square, int]) -> int:
    """The friends close behind it in a corridor, who can come no further than it goes."""
    board, grid, here = actor.board, actor.scene.grid, goals.place_of(actor.board, actor.model)
    if len(grid.neighbours[here]) > NARROW:
        return 0
    near, left = grid.steps_to((here,)), steps.get(here, FAR)
    waiting = (id for id in in_play(board, actor.side) if not has_acted(board, id))
    places = (goals.place_of(board, id) for id in waiting if id != actor.model)
    close = (at for at in places if near.get(at, FAR) <= MOST_FOLLOWERS)
    return min(sum(steps.get(at, FAR) >= left for at in close), MOST_FOLLOWERS)


def _daring(board: Board, side: int) -> float:
    """How much less its models mind dying, once waiting has been seen not to win the battle.

    Blips that are never used are worth nothing, so a horde does not wait to see.
    """
    patient_until = 0 if race_of(board, side).blip else PATIENT_UNTIL
    return 1 + DARING * max(stakes.urgency(board, side) - patient_until, 0)


def _pack_courage(board: Board, side: int) -> float:
    """A horde that is queueing can spare its leaders, whose deaths jam guns for the rest."""
    state, steps = board.state, goals.striking_steps(board, side)
    near = (id for id in in_play(board, side) if goals.steps_from(board, id, steps) <= PACK_REACH)
    pack = sum(stakes.HIDDEN_MODELS if troop_of(board, id).blip else 1 for id in near)
    # Those who have died in this turn's rush still count, so that it is followed through.
    fallen = sum(not state.models[id].wounds for id in state.marks.get(Mark.SPENT, ()))
    return 1 + PACK_COURAGE * max(pack + fallen - 1, 0)
