"""What a mesh file holds, whatever its format."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from models.geometry import Floats, Ints
from scenarios.errors import BadFile

MOST_TRIANGLES = 4_000_000
MOST_PARTS = 10_000
DEEPEST = 64  # of parts within parts


@dataclass(frozen=True, eq=False)
class Part:
    """In the file's own units and axes."""

    points: Floats
    faces: Ints
    colours: Floats | None = None  # sRGB: one, or one for each point
    uvs: Floats | None = None
    texture: Image.Image | None = None

    @classmethod
    def faceted(cls, points: Floats, faces: Ints, colours: Floats) -> "Part":
        """With a colour for each corner of each face."""
        corners = points[faces.ravel()]
        return cls(corners, np.arange(len(corners)).reshape(-1, 3), colours.reshape(-1, 3))


def check_counts(path: Path, triangles: float, parts: int = 1) -> None:
    """Before anything so large is built. Raises `BadFile`."""
    if triangles > MOST_TRIANGLES:
        cause = f"it has {triangles:,.0f} triangles, over the limit of {MOST_TRIANGLES:,}"
        raise BadFile.because(path, cause)
    if parts > MOST_PARTS:
        raise BadFile.because(path, f"it has over the limit of {MOST_PARTS:,} parts")


def check_depth(path: Path, depth: int) -> None:
    if depth > DEEPEST:
        raise BadFile.because(path, f"its parts hold themselves, or nest over {DEEPEST} deep")
