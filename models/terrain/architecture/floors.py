"""Floors: flagstones on the ground, boards upstairs and panels on a flat roof."""

import numpy as np
from manifold3d import CrossSection, Manifold, triangulate

from models.geometry import Floats
from models.terrain.architecture.climbs import Climb
from models.terrain.architecture.plan import FLOOR_THICKNESS, THICKNESS
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import Form, tiling, vectors
from models.terrain.piece import STOREY

BOARD = 0.42
JOINT = 0.035
SPLINTER = 0.8  # square inches; anything smaller that a stairwell cuts off falls away


def pave(bench: Bench, size: tuple[float, float], lost: float) -> None:
    """Chequered flagstones on the ground between the walls, with a share of them gone."""
    across, along = (side - 2 * THICKNESS for side in size)
    tiles, dark = tiling(across, along, max(0.7, max(size) / 24), 0.03)
    kept = bench.whim.uniform(size=len(dark)) >= lost
    flags = bench.lifted(Form(tiles.points[kept], tiles.faces))
    chequer = np.where(dark[kept], 0.6, 0.78)[:, None, None]
    bench.ornament(paints.DRESSED_STONE[bench.theme], flags, tone=chequer)


def lay_floor(
    bench: Bench, outline: Floats, floor: int, climbs: list[Climb], roof: bool = False
) -> None:
    """An upper floor, with a hole for each way up that arrives on it."""
    paint = paints.CONCRETE[bench.theme].shade(0.7) if roof else paints.TIMBER
    wells = [_rectangles(*climb.well()) for climb in climbs if climb.floor == floor - 1]
    parts = (CrossSection([outline]) - CrossSection(wells)).decompose()
    kept = [contour for part in parts if part.area() > SPLINTER for contour in part.to_polygons()]
    section, top = CrossSection(kept), floor * STOREY
    slab = Manifold.extrude(section, FLOOR_THICKNESS).translate((0, 0, top - FLOOR_THICKNESS))
    bench.solid(paint.shade(0.6), slab)

    width, length = (1.3, 1.3) if roof else (BOARD, 2.6)
    low, high = outline.min(axis=0), outline.max(axis=0)
    xs = np.linspace(low[0], high[0], max(round((high[0] - low[0]) / width), 1) + 1)[:, None]
    stagger = 0 if roof else bench.whim.uniform(0, length, (len(xs) - 1, 1))
    ys = np.arange(low[1], high[1] + length, length) - stagger
    pattern = _rectangles(vectors(xs[:-1], ys), vectors(xs[1:] - JOINT, ys + length - JOINT))
    pieces = (CrossSection(list(pattern.reshape(-1, 4, 2))) ^ section).to_polygons()
    if pieces:
        x, y = np.concatenate(pieces).T
        points = vectors(x, y, top + 0.008)
        tone = bench.whim.uniform(0.84, 1.14, len(pieces)).repeat([len(each) for each in pieces])
        boards = Form(points[None], np.asarray(triangulate(pieces), int))
        bench.ornament(paint._replace(mottle=0), boards, tone=tone[:, None])


def _rectangles(low: Floats, high: Floats) -> Floats:
    """(..., 4, 2) outlines between opposite corners."""
    far = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], bool)
    return np.where(far, high[..., None, :2], low[..., None, :2])
