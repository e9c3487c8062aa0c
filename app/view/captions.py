"""Keeps labels and badges off one another and off the figures, and inside the picture."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import panda3d.core as p3d
from numpy.typing import ArrayLike

from app.view.camera import Camera
from app.view.figures import EVERYONE
from app.view.overlays import Place
from models.geometry import Floats

CELL = 3  # pixels: the grain at which room is booked
# Where a caption is tried, in its own widths to the right and its own heights up.
TRIES = np.array([(across, up) for up in range(5) for across in (0, -0.42, 0.42)])
WORTH_OF_A_FIGURE = 160  # pixels that a caption strays from its place to uncover a whole one
LARGE_FIGURE = 1000  # square pixels: to cover this much of a larger one is as bad as hiding it
GRAZE = 2.5  # pixels of a head that a caption may cover for nothing
LAST_DRAWN = 1000
GAP = 4  # pixels between a caption and what it marks
NEAREST = 0.3  # inches in front of the eye, as in sprite.vert
# Points round a figure's foot and head, in its radii and its height. It does not fill its base.
OUTLINE = np.array([(x, y, z) for x in (-0.7, 0.7) for y in (-0.7, 0.7) for z in (0, 1)])

Nudge = tuple[float, float]


@dataclass(eq=False)
class Caption:
    node: p3d.NodePath
    at: Place
    size: tuple[float, float]  # pixels
    rank: int  # the lowest choose their places first
    squad: str = ""  # whose figures it rises above, however far that is
    nudge: Nudge | None = (0, 0)  # pixels right and up, or None while it is left out


def nudges(
    boxes: ArrayLike, top: float = 0.0, figures: Floats | None = None
) -> Iterator[Nudge | None]:
    """For each x, y, width and height in turn, a shift clear of the earlier ones, if one is near.

    The x and y are those of the middle of the box's lower side, and the x is above zero. A box
    that would rise past the picture's `top` goes downwards instead. It prefers a shift that covers
    little of the `figures`, which are given by their least and greatest corners.
    """
    boxes = np.reshape(boxes, (-1, 4))
    shifts = _shifts(boxes, top)
    if figures is not None and len(figures) and len(boxes):
        strayed = abs(shifts) @ (0.5, 1)  # sideways, it is still over its place
        costs = WORTH_OF_A_FIGURE * _covered(boxes, shifts, figures) + strayed
        shifts = np.take_along_axis(shifts, costs.argsort(axis=1, stable=True)[..., None], axis=1)
    booked: defaultdict[int, int] = defaultdict(int)  # for each row of cells, a bit for each column
    for (x, y, width, height), tries in zip(boxes.tolist(), shifts.tolist(), strict=True):
        run = (1 << int(width // CELL) + 2) - 1
        for right, rise in tries:
            columns = run << max(int((x + right - width / 2) // CELL), 0)
            rows = range(int((y - rise - height) // CELL), int((y - rise) // CELL) + 1)
            # No caption is so low that it fits between these rows.
            if not (booked[rows[0]] | booked[rows[len(rows) // 2]] | booked[rows[-1]]) & columns:
                for row in rows:
                    booked[row] |= columns
                yield right, rise
                break
        else:
            yield None


def _shifts(boxes: Floats, top: float) -> Floats:
    """For each box and each of the `TRIES`, pixels right and up."""
    _, y, width, height = boxes.T[..., None]
    (across, up), step = TRIES.T, height + 2 * CELL
    # The most steps up that leave it whole, unless it marks something out of the picture.
    most = np.where(y >= top, (y - height - top) // step, len(TRIES))
    return np.dstack([across * width, np.where(up <= most, up, most - up) * step])


def _covered(boxes: Floats, shifts: Floats, figures: Floats) -> Floats:
    """How many figures each box hides at each shift. Corners have their x and y on axis 0."""
    x, y, width, height = boxes.T[..., None]
    left, lower = x + shifts[..., 0] - width / 2, y - shifts[..., 1]
    low, high = np.array([left, lower - height]), np.array([left + width, lower])
    least, most = figures.transpose(1, 2, 0)[..., None]
    in_reach = (low.min(axis=2)[:, None] < most) & (high.max(axis=2)[:, None] > least)
    figure, box = in_reach.all(axis=0).nonzero()
    shared = np.minimum(high[:, box], most[:, figure]) - np.maximum(low[:, box], least[:, figure])
    areas, covered = (most - least).prod(axis=0).clip(1, LARGE_FIGURE), np.zeros(left.shape)
    np.add.at(covered, box, np.maximum(shared, 0).prod(axis=0) / areas[figure])
    return covered


def _outlines(bodies: Floats, camera: Camera) -> Floats:
    """The least and the greatest corner, in pixels, of each figure that is before the eye."""
    seen = camera.project(bodies[:, :3] + OUTLINE[:, None] * bodies[:, [3, 3, 4]])
    low, high = seen.min(axis=0), seen.max(axis=0)
    return np.stack([low, high], axis=1)[low[:, 2] > NEAREST, :, :2]


def _slides(xs: Floats, widths: Floats, picture: float) -> Floats:
    """Pixels to the right, by which a caption on something in the picture is kept whole."""
    whole = np.minimum(np.maximum(xs, widths / 2), picture - widths / 2)
    return np.where((xs >= 0) & (xs <= picture), (whole - xs).round(), 0)


def _climb(x: float, y: float, size: Floats, outlines: Floats) -> float:
    """Pixels up, by which a caption gets off these figures without leaving the picture."""
    low, high = outlines[:, 0], outlines[:, 1]
    in_line = (low[:, 0] < x + size[0] / 2) & (high[:, 0] > x - size[0] / 2)
    lower = y
    for foot, head in sorted(zip(high[in_line, 1], low[in_line, 1], strict=True), reverse=True):
        if foot > lower - size[1]:
            lower = min(lower, head + GAP)
    return max(round(y - max(lower, size[1] + GAP)), 0)


def arrange(captions: Iterable[Caption], camera: Camera, bodies: Callable[[str], Floats]) -> None:
    """Move each caption clear of those before it. One that finds no room is left out.

    `bodies` gives the x, y, z, radius and height of each figure of a squad.
    """
    ranked = sorted(captions, key=lambda caption: caption.rank)
    if not ranked:
        return
    sizes = np.array([caption.size for caption in ranked])
    seen = camera.project([caption.at for caption in ranked])
    margin = sizes.max()
    slides = _slides(seen[:, 0], sizes[:, 0], camera.size[0])
    names = {caption.squad or EVERYONE for caption in ranked} | {EVERYONE}
    squads = {name: _outlines(bodies(name), camera) for name in names}
    climbs = [
        _climb(x, y, size, squads[caption.squad]) if caption.squad else 0
        for caption, x, y, size in zip(ranked, seen[:, 0] + slides, seen[:, 1], sizes, strict=True)
    ]
    shifted = seen[:, :2] + 2 * margin + np.column_stack([slides, np.negative(climbs)])
    near = (abs(seen[:, :2] - np.divide(camera.size, 2)) < np.divide(camera.size, 2) + margin).all(
        1
    )
    rows = np.flatnonzero(near & (seen[:, 2] > NEAREST))
    # A caption is drawn a gap above its place.
    figures = squads[EVERYONE] + 2 * margin + [(0, GAP + GRAZE), (0, GAP)]
    found = dict(
        zip(
            rows.tolist(),
            nudges(np.hstack([shifted, sizes])[rows], 2 * margin, figures),
            strict=True,
        )
    )
    for row, caption in enumerate(ranked):
        if nudge := found.get(row):
            nudge = nudge[0] + float(slides[row]), nudge[1] + climbs[row]
        if nudge != caption.nudge:
            caption.nudge = nudge
            if nudge is None:
                caption.node.hide()
            else:
                caption.node.show()
                # The higher are drawn first, so that their threads pass behind the lower.
                caption.node.set_bin("fixed", LAST_DRAWN - int(nudge[1]))
                caption.node.set_shader_input("nudge", nudge)
