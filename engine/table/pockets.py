"""Places where a hull fits, but which it could never leave."""

import numpy as np
import scipy

from engine.table.bodies import Body
from engine.table.lattice import Lattice
from engine.table.sight import HULL
from models.geometry import Bools, Floats

LEAST_SHARE = 0.25  # of the largest stretch of open ground, so that a river may part two


def boxed_in(lattice: Lattice, body: Body, points: Floats) -> Bools:
    """Is each point off the open ground of a hull this size? Anything smaller can clamber out."""
    if body.radius < HULL:
        return np.zeros(len(points), bool)
    ground = lattice.terrain.ground
    is_open = lattice.clearance(body).stands[: ground.heights.size]
    regions, _ = scipy.ndimage.label(is_open.reshape(ground.heights.shape))
    areas = np.bincount(regions.ravel(), is_open)
    return areas[regions.take(ground.nearest_sample(points))] < LEAST_SHARE * areas.max()
