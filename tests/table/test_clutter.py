"""Rays are spared only where they could meet nothing."""

import numpy as np
import pytest

import scenarios
from engine.table import footing
from engine.table.bodies import Body
from engine.table.clutter import Clutter


def answers(table, points, body):
    return (
        footing.posture(table, points, body),
        footing.can_stand(table, points, body),
        footing.set_down(table, points, body),
        footing.raised_surfaces(table, points),
    )


@pytest.mark.parametrize("body", [Body(0.3, 1), Body(0.5, 1.3), Body(1.9, 2.4)])
def test_footing_is_the_same_as_with_rays_cast_everywhere(body, monkeypatch):
    table = scenarios.load("chapel-hill").lazy_table()
    points = np.random.default_rng(1).uniform((-1, -1, 0), (73, 49, 0), (4000, 3))
    points[:, 2] = table.ground.height_at(points)
    assert 0.05 < table.clutter.near(points, body.radius).mean() < 0.6
    spared = answers(table, points, body)

    monkeypatch.setattr(Clutter, "near", lambda self, points, reach: np.ones(len(points), bool))
    for quick, slow in zip(spared, answers(table, points, body), strict=True):
        np.testing.assert_array_equal(quick, slow)
