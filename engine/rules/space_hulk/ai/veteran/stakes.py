"""What each model is worth, and how hard the mission presses. A Terminator is worth 1."""

from engine.mission import terms
from engine.rules.space_hulk.activation import in_play
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.blips import more_to_come
from engine.rules.space_hulk.codex import Board, enemies_of, troop_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.options import options_of, race_of

VITAL, HUNTED = 2.5, 12  # times as much, for one whom the mission needs alive, or dead
HIDDEN_MODELS = 2  # what a blip is taken to hide
PATIENT_UNTIL, DARING = 0.3, 12  # a share of the battle, and what the whole of it would add
PACK_REACH = 10  # steps from the enemy, within which a model counts toward a pack
PACK_COURAGE = 0.35  # how much less each of a pack minds dying, for each other


def worth(board: Board, model: str) -> float:
    """Heroes cost more than they are worth in a corridor."""
    own = board.state.models[model]
    cost = board.catalogue.cost(own.profile, own.weapons) / 100
    if goals.is_hunted(board, model):
        return HUNTED
    plain = max(cost, 0.25) ** 0.5 * (1 + min(cost, 1)) / 2
    return float(plain * (VITAL if goals.is_vital(board, model) else 1))


def can_wait(board: Board, side: int) -> bool:
    """Whether it wins if time runs out."""
    return _deadline(board, side) is None


def _deadline(board: Board, side: int) -> int | None:
    """The last turn in which it can win, unless it can wait."""

    def read() -> int | None:
        name = board.state.sides[side]
        wins = [
            rule
            for rule in board.scenario.triggers
            if any(isinstance(effect, terms.End) and effect.winner == name for effect in rule.then)
        ]
        if any(isinstance(rule.when, terms.TurnEnds) for rule in wins):
            return None
        ends = (
            rule.unless.turn if isinstance(rule.unless, terms.TurnEnds) else None for rule in wins
        )
        return max((turn or board.scenario.turns for turn in ends), default=board.scenario.turns)

    return board.remember(("deadline", side), read)


def can_outlast(board: Board, side: int) -> bool:
    """Whether the enemy has only so many blips, so that care is not paid for in numbers."""
    return any(options_of(board, enemy).blips.total for enemy in enemies_of(board, side))


def is_besieged(board: Board, side: int) -> bool:
    """Whether enemy blips will keep coming, however many it kills."""
    coming = any(more_to_come(board, enemy) for enemy in enemies_of(board, side))
    return coming and not can_outlast(board, side)


def urgency(board: Board, side: int) -> float:
    """The share of its time that has gone, for a side that the clock is against."""
    deadline = _deadline(board, side)
    return min(board.state.turn / deadline, 1) if deadline else 0


def daring(board: Board, side: int) -> float:
    """How much less its models mind dying, once waiting has been seen not to win the battle.

    Blips that are never used are worth nothing, so a horde does not wait to see.
    """
    patient_until = 0 if race_of(board, side).blip else PATIENT_UNTIL
    return 1 + DARING * max(urgency(board, side) - patient_until, 0)


def pack_courage(board: Board, side: int) -> float:
    """A horde that is queueing can spare its leaders, whose deaths jam guns for the rest."""
    near = [id for id in in_play(board, side) if goals.steps_to_foes(board, id) <= PACK_REACH]
    pack = sum(HIDDEN_MODELS if troop_of(board, id).blip else 1 for id in near)
    # Those who have died in this turn's rush still count, so that it is followed through.
    state = board.state
    fallen = sum(not state.models[id].wounds for id in state.marks.get(Mark.SPENT, ()))
    return 1 + PACK_COURAGE * max(pack + fallen - 1, 0)
