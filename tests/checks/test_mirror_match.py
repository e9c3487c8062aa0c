import numpy as np
import pytest

import scenarios
from engine.muster import muster


@pytest.fixture(scope="module")
def board():
    return muster(scenarios.load("mirror-match"))


def half_turned(points):
    return np.array(points) * (-1, -1, 1) + (72, 48, 0)


def test_every_ray_has_the_same_answer_after_a_half_turn(board):
    starts, ends = np.random.RandomState(1).uniform(0, (72, 48, 9), (2, 50_000, 3))
    blocked = board.table.blocked(starts, ends)
    assert 0.2 < blocked.mean() < 0.8
    assert (blocked == board.table.blocked(half_turned(starts), half_turned(ends))).all()


def test_ground_going_and_objectives_are_the_same_after_a_half_turn(board):
    table = board.table
    assert table.ground.heights == pytest.approx(table.ground.heights[::-1, ::-1])
    assert (table.going == table.going[::-1]).all()
    worth = {board.place_of(each): each.points for each in board.scenario.objectives}
    assert worth == {tuple(half_turned(place)): points for place, points in worth.items()}


def test_the_armies_are_identical_and_stand_opposite_each_other(board):
    models = list(board.state.models.values())
    south, north = ([m for m in models if board.side(m.unit) == side] for side in (0, 1))
    assert len(south) >= 25
    for ours, theirs in zip(south, north, strict=True):
        assert (ours.profile, ours.weapons) == (theirs.profile, theirs.weapons)
        assert (ours.leader, ours.facing + 180) == (theirs.leader, theirs.facing)
        assert half_turned(ours.at) == pytest.approx(theirs.at)
