from collections import Counter

import numpy as np
import pytest
from scipy.ndimage import gaussian_filter

from app.view.tiling import smooth_blocks, triangles


@pytest.mark.parametrize("shape", [(3, 9), (17, 17), (31, 22), (49, 40)])
def test_the_triangles_cover_the_grid_with_no_cracks_and_stay_near_every_sample(shape):
    heights = gaussian_filter(np.random.default_rng(1).normal(0, 60, shape), 3)
    faces = triangles(shape, smooth_blocks(heights[..., None]))
    plan = np.argwhere(np.ones(shape))[:, ::-1]
    corners = np.dstack([plan[faces], np.ones(faces.shape)])
    areas = np.linalg.det(corners) / 2
    assert areas.min() > 0
    assert areas.sum() == pytest.approx((shape[0] - 1) * (shape[1] - 1))

    edges = Counter(
        frozenset(pair) for pair in faces[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2).tolist()
    )
    assert sum(count == 1 for count in edges.values()) == 2 * (sum(shape) - 2)  # only the rim

    shares = np.column_stack([plan, np.ones(len(plan))]) @ np.linalg.inv(corners)
    drawn = (shares * heights.ravel()[faces][:, None]).sum(axis=2)
    assert abs(drawn - heights.ravel())[(shares > -1e-9).all(axis=2)].max() < 2


def test_level_ground_takes_few_triangles_and_a_spike_keeps_its_own():
    heights = np.zeros((97, 145, 1))
    heights[50, 51] = 5
    faces = triangles(heights.shape[:2], smooth_blocks(heights))
    assert len(faces) < 96 * 144 * 2 / 6
    assert (faces == 50 * 145 + 51).sum() == 6
