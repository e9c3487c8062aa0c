import math

import numpy as np
import pytest
from pydantic import TypeAdapter

from models.miniatures.shapes import Part, sculpt_part

L_SHAPE = [[0, 0], [4, 0], [4, 1], [1, 1], [1, 4], [0, 4]]


def sculpt(*shapes, detail=0):
    return sculpt_part(TypeAdapter(Part).validate_python(shapes), detail)


def volume(clay):
    """Positive only if the triangles are wound outwards."""
    a, b, c = clay.vertices[clay.faces.T]
    return (np.cross(a, b) * c).sum() / 6


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ({"box": [2, 3, 4]}, 24),
        ({"box": [2, 2, 3], "taper": [0.5, 1], "lean": 2, "bevel": 0}, 9),
        ({"ball": [10, 20, 30]}, 4 / 3 * math.pi * 6000),
        ({"lathe": [[0, 0], [10, 0], [0, 9]]}, math.pi * 300),
        ({"tube": [[1, 2, 3, 10], [4, 6, 3, 10]]}, math.pi * 500),
        ({"plate": L_SHAPE, "thick": 2, "bevel": 0}, 14),
        ({"plate": L_SHAPE[::-1], "thick": 2, "bevel": 0.1}, 14),
    ],
)
def test_shapes_are_closed_and_wound_outwards_even_when_mirrored(shape, expected):
    assert volume(sculpt(shape)) == pytest.approx(expected, rel=0.05)
    placed = shape | {"at": [50, 7, 9], "turn": [10, 20, 30], "mirror": True, "repeat": 2}
    assert volume(sculpt(placed)) == pytest.approx(4 * expected, rel=0.05)


@pytest.mark.parametrize(
    ("turn", "start", "end"),
    [
        ([90, 0, 0], [0, 5, 0], [0, 0, 5]),
        ([0, 90, 0], [0, 0, 5], [5, 0, 0]),
        ([0, 0, 90], [0, 5, 0], [5, 0, 0]),
    ],
)
def test_a_turn_is_nose_up_then_top_right_then_nose_right(turn, start, end):
    spike = sculpt({"tube": [[0, 0, 0, 1], [*start, 0]], "turn": turn})
    tip = spike.vertices[np.linalg.norm(spike.vertices, axis=1).argmax()]
    assert tip == pytest.approx(end)


def test_trimming_drops_the_smallest_shapes_unless_they_are_marked_to_keep():
    big, small = {"box": [4, 4, 4], "bevel": 0}, {"box": [1, 1, 1], "at": [9, 0, 0]}
    assert volume(sculpt(big, small).trimmed(12)) == pytest.approx(64)
    assert volume(sculpt(big, small | {"keep": 20}).trimmed(12)) == pytest.approx(1)
