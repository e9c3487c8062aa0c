"""A crowd that follows from an earlier one answers as one gathered afresh does."""

import numpy as np
import pytest

from engine.ai import play_out
from engine.battle import Battle
from engine.crowd import Crowd
from engine.events import Moved, Split
from engine.state import Unit
from tests.skirmish import board, line


def two_lines():
    blue = [line("a", "guardsman", 4, 10), line("b", "guardsman", 3, 12, x=18)]
    red = [line("x", "gretchin", 6, 22), line("y", "gretchin", 4, 20, x=20)]
    return board(blue, red, {"kind": "wall", "at": (14, 17), "length": 5})


def assert_as_afresh(followed):
    crowd, afresh = followed.crowd, Crowd(followed.state, followed.table)
    assert (crowd.ids, [*crowd.units.items()]) == (afresh.ids, [*afresh.units.items()])
    for array in ("sides", "unit_numbers"):
        assert np.array_equal(getattr(crowd, array), getattr(afresh, array))
    assert np.array_equal(crowd.of(crowd.ids).at, afresh.bodies.at)
    who = [(model.id, model.unit, model.wounds, bool(model.at)) for model in crowd.models.values()]
    assert crowd.while_unhurt("who", lambda: who) == who
    first, *others = crowd.units.values()
    for targets in others:
        seen, expected = crowd.sight(first, targets), afresh.sight(first, targets)
        assert np.array_equal(seen.exposed, expected.exposed)


@pytest.mark.parametrize("seed", range(2))
def test_through_every_event_of_a_battle(seed):
    followed, battle = two_lines(), Battle(two_lines(), seed)
    play_out(battle, ["recruit", "random"])
    assert battle.state.casualties(1)
    for event in battle.events:
        followed.state = event.apply(followed.state)
        assert_as_afresh(followed)


def test_who_is_there_is_remembered_through_a_move():
    followed = two_lines()
    followed.crowd.while_unhurt("asked", lambda: "before")
    moved = followed.supposing(Moved("a", "walk", {"a.1": ((5, 5, 0),)}, {"a.1": 90}))
    assert moved.crowd.while_unhurt("asked", lambda: "again") == "before"


def test_when_a_model_changes_unit_without_moving():
    followed = two_lines()
    a, b = followed.members("a"), followed.members("b")
    followed.crowd.sight(a, b)
    followed.state = Split("a", Unit("b", "B", 0, (*b, a[-1]), 10)).apply(followed.state)
    assert_as_afresh(followed)
