"""Keeps labels and badges off one another and off their figures, and inside the picture."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import panda3d.core as p3d

from app.view.camera import Camera
from app.view.overlays import Place
from models.geometry import Floats

CELL = 3  # pixels: the grain at which room is booked
# Where a caption is tried, in its own widths to the right and its own heights up.
TRIES = [(across, up) for up in range(5) for across in (0, -0.42, 0.42)]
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
    squad: str = ""  # whose figures it keeps off
    nudge: Nudge | None = (0, 0)  # pixels right and up, or None while it is left out


def nudges(boxes: Iterable[Iterable[float]], top: float = 0.0) -> Iterator[Nudge | None]:
    """For each x, y, width and height in turn, a shift clear of the earlier ones, if one is near.

    The x and y are those of the middle of the box's lower side, and the x is above zero. A box
    that would rise past the picture's `top` goes downwards instead.
    """
    booked: defaultdict[int, int] = defaultdict(int)  # for each row of cells, a bit for each column
    for x, y, width, height in boxes:
        run = (1 << int(width // CELL) + 2) - 1
        step = height + 2 * CELL
        # The most steps up that leave it whole, unless it marks something out of the picture.
        most = (y - height - top) // step if y >= top else len(TRIES)
        for across, up in TRIES:
            right, rise = across * width, (up if up <= most else most - up) * step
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


def _slides(xs: Floats, widths: Floats, picture: float) -> Floats:
    """Pixels to the right, by which a caption on something in the picture is kept whole."""
    whole = np.minimum(np.maximum(xs, widths / 2), picture - widths / 2)
    return np.where((xs >= 0) & (xs <= picture), (whole - xs).round(), 0)


def _climb(x: float, y: float, size: Floats, bodies: Floats, camera: Camera) -> float:
    """Pixels up, by which a caption gets off these figures without leaving the picture."""
    seen = camera.project(bodies[:, None, :3] + OUTLINE * bodies[:, None, [3, 3, 4]])
    low, high = seen.min(axis=1), seen.max(axis=1)
    in_line = (low[:, 0] < x + size[0] / 2) & (high[:, 0] > x - size[0] / 2) & (low[:, 2] > NEAREST)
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
    squads = {name: bodies(name) for name in {caption.squad for caption in ranked} if name}
    climbs = [
        _climb(x, y, size, squads[caption.squad], camera) if caption.squad else 0
        for caption, x, y, size in zip(ranked, seen[:, 0] + slides, seen[:, 1], sizes, strict=True)
    ]
    shifted = seen[:, :2] + 2 * margin + np.column_stack([slides, np.negative(climbs)])
    near = (abs(seen[:, :2] - np.divide(camera.size, 2)) < np.divide(camera.size, 2) + margin).all(
        1
    )
    rows = np.flatnonzero(near & (seen[:, 2] > NEAREST))
    found = dict(
        zip(
            rows.tolist(),
            nudges(np.hstack([shifted, sizes])[rows].tolist(), top=2 * margin),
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
