"""A damaged table borrows from the whole one, and answers as if it were built afresh."""

import numpy as np
import pytest

import scenarios
from engine.mission.tables import Tables
from engine.table.bodies import Body
from engine.table.table import Table


@pytest.fixture(scope="module")
def whole():
    return scenarios.load("chapel-hill").lazy_table()


def damages(table):
    kinds = {piece.kind: id for id, piece in table.pieces.items()}
    x, y = table.pieces[kinds["ruin"]].at[:2]
    return {
        "a ruin gone": {kinds["ruin"]: None},
        "a wood gone": {kinds["wood"]: None},
        "a new wall": {"new": {"kind": "wall", "at": (x + 3, y - 2), "facing": 30}},
        "a crater": {"new": {"kind": "shell-hole", "at": (x + 2, y + 2), "radius": 2}},
    }


@pytest.mark.parametrize("damage", ["a ruin gone", "a wood gone", "a new wall", "a crater"])
def test_clearance_is_the_same_as_on_a_new_table(whole, damage):
    damaged = Tables(whole).after(damages(whole)[damage])
    afresh = Table(damaged.tabletop, damaged.ground, damaged.pieces, damaged.shapes).lattice
    assert damaged.lattice._damage
    for body in Body(0.5, 1.3), Body(1.8, 2):
        borrowed, expected = damaged.lattice.clearance(body), afresh.clearance(body)
        assert np.array_equal(borrowed.steps.posture, expected.steps.posture)
        assert np.array_equal(borrowed.stands, expected.stands)
        assert np.array_equal(borrowed.sheltered, expected.sheltered)
        assert not np.array_equal(expected.sheltered, whole.lattice.clearance(body).sheltered)
