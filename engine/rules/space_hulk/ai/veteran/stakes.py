"""What each model is worth, and how hard the mission presses. A Terminator is worth 1."""

from engine.mission import terms
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.codex import Board

VITAL, HUNTED = 2.5, 12  # times as much, for one whom the mission needs alive, or dead
HIDDEN_MODELS = 2  # what a blip is taken to hide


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
        last = board.scenario.turns
        limits = (r.unless.turn if isinstance(r.unless, terms.TurnEnds) else last for r in wins)
        return max(limits, default=last)

    return board.remember(("deadline", side), read)


def urgency(board: Board, side: int) -> float:
    """The share of its time that has gone, for a side that the clock is against."""
    deadline = _deadline(board, side)
    return min(board.state.turn / deadline, 1) if deadline else 0
