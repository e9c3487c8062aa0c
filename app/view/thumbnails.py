"""Small pictures of one piece or one miniature, for palettes and cards."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from PIL import Image

from app.view.geoms import as_image
from app.view.stage import Figure, Stage
from models.ground import Theme
from models.miniatures import Miniature
from models.terrain.piece import Shape

OVERSIZE = 3


@cache
def _studio() -> Stage:
    return Stage("low")


def thumbnail(
    subject: Shape | Sequence[Shape] | Miniature, size: int = 128, theme: Theme = "grassland"
) -> Image.Image:
    """A square picture of the subject against the backdrop."""
    stage = _studio()
    side = size * OVERSIZE
    stage.camera.resize(side, side)
    stage.set_ground(None, theme)
    if not isinstance(subject, Miniature):
        shapes = [subject] if isinstance(subject, Shape) else subject
        stage.set_pieces({str(number): shape for number, shape in enumerate(shapes)})
        stage.set_figures({})
        points = np.concatenate(
            [m.vertices for each in shapes for m in (each.solid, each.ornament)]
        )
        stage.camera.frame(points, facing=25, pitch=28, margin=0.1)
    else:
        stage.set_pieces({})
        stage.set_figures({"subject": Figure(subject, (0, 0, 0), facing=170)})
        points = subject.mesh(1).placed((0, 0, 0), 170).vertices
        if subject.figurine:
            points = np.r_[points, points + np.array([0, 0, subject.figurine.inches_tall])]
        stage.camera.frame(points, facing=20, pitch=16, margin=0.02)
    # The quick form, made smooth by reducing it, uses the shaders of a window's first frame.
    return as_image(stage.draw(side, side)).reduce(OVERSIZE)
