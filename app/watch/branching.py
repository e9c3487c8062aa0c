"""Starting a new game from a moment of a replay."""

from collections.abc import Collection

from app.seeds import seed_or_fresh
from engine.ai import DEFAULT_OPPONENT, PLAYERS
from engine.battle import Battle
from engine.session import PERSON, Minutes
from scenarios.records import Replay, Save


def branch(replay: Replay, moment: int, people: Collection[int]) -> Save:
    """From the start of the action under way, with new dice, since the old ones have been seen."""
    timeline = replay.timeline
    history = timeline.events[: timeline.boundary_before(moment)]
    players = tuple(
        PERSON if side in people else name if name in PLAYERS else DEFAULT_OPPONENT
        for side, name in enumerate(replay.players)
    )
    battle = Battle(replay.board, seed_or_fresh(), history=history)
    minutes = Minutes(tuple(each for each in timeline.boundaries if each <= len(history)))
    return Save(battle, players, rewound=False, minutes=minutes)
