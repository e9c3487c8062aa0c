"""The ground's grid as triangles, with fewer wherever fewer look the same.

Software OpenGL shades whole squares of 4 × 4 pixels, so small triangles cost several times over.
"""

import numpy as np

from models.geometry import Bools, Floats, Ints

BLOCK = 4  # cells along each side of a block, which is drawn as a fan if it is smooth enough
CORNERS = np.array([(0, 0), (0, BLOCK), (BLOCK, BLOCK), (BLOCK, 0)])  # rows and columns


def _fan_weights() -> Floats:
    """For each sample of a block, the shares of the four corners and the middle in its fan."""
    y, x = np.mgrid[-1 : 1 : (BLOCK + 1) * 1j, -1 : 1 : (BLOCK + 1) * 1j].reshape(2, -1)
    corners = np.maximum([-x - y, x - y, x + y, y - x], 0) / 2
    return np.column_stack([*corners, 1 - corners.sum(axis=0)])


def smooth_blocks(values: Floats) -> Bools:
    """Where a fan is within 1 of all (rows, columns, channels) values. One for each whole block."""
    side = BLOCK + 1
    if min(values.shape[:2]) < side:
        return np.zeros((0, 0), bool)
    blocks = np.lib.stride_tricks.sliding_window_view(values, (side, side), (0, 1))[
        ::BLOCK, ::BLOCK
    ]
    samples = blocks.reshape(*blocks.shape[:3], -1)
    kept = samples[..., [*(CORNERS @ (side, 1)), side * side // 2]]
    return (abs(np.einsum("...k,sk->...s", kept, _fan_weights()) - samples) < 1).all(axis=(2, 3))


def triangles(shape: tuple[int, ...], smooth: Bools) -> Ints:
    """Indices into a grid of this shape. A fan meets every sample of a finer neighbour."""
    rows, columns = shape
    fine = np.ones((rows - 1, columns - 1), bool)
    fanned = smooth.repeat(BLOCK, axis=0).repeat(BLOCK, axis=1)
    fine[: fanned.shape[0], : fanned.shape[1]] = ~fanned
    near = np.argwhere(fine) @ (columns, 1)
    far = near + columns + 1
    faces = [np.column_stack([near, near + 1, far, near, far, far - 1]).reshape(-1, 3)]

    blocks, padded = np.argwhere(smooth), np.pad(smooth, 1)
    firsts, corners = blocks @ (columns * BLOCK, BLOCK), CORNERS @ (columns, 1)
    for side, outwards in enumerate([(-1, 0), (0, 1), (1, 0), (0, -1)]):
        beside_a_fan = padded[tuple((blocks + outwards + 1).T)]
        for chosen, steps in ((beside_a_fan, 1), (~beside_a_fan, BLOCK)):
            rim = np.linspace(corners[side], corners[(side + 1) % 4], steps + 1).round().astype(int)
            fan = np.column_stack([rim[:-1], rim[1:], np.full(steps, corners[2] // 2)])
            faces.append((firsts[chosen, None, None] + fan).reshape(-1, 3))
    return np.concatenate(faces)
