"""Small things strewn about a piece, which tie it to the ground."""

import numpy as np
from numpy.typing import ArrayLike

from models.geometry import Floats, lengths
from models.mesh import Finish
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import Form, around, blades, loft, lumps, slab, vectors
from models.terrain.craft.paints import GRASS, Paint

BLADES_A_TUFT = 4
GOLDEN_ANGLE = 2.4


def in_oval(draw: np.random.RandomState, size: tuple[float, float], count: int) -> Floats:
    """Points spread evenly over an oval."""
    angle, reach = draw.uniform(0, 2 * np.pi, count), np.sqrt(draw.uniform(0, 1, count)) / 2
    return vectors(np.cos(angle) * reach * size[0], np.sin(angle) * reach * size[1])


def spiral(draw: np.random.RandomState, size: tuple[float, float], count: int) -> Floats:
    """Points over an oval, from the middle outwards, kept apart like a sunflower's seeds."""
    order = np.arange(count)
    angle = order * GOLDEN_ANGLE + draw.uniform(0, 7) + draw.uniform(-0.2, 0.2, count)
    reach = np.sqrt((order + 0.4) / (count - 0.6)) / 2 * (count > 1)
    return vectors(np.cos(angle) * reach * size[0], np.sin(angle) * reach * size[1])


def spaced_out(draw: np.random.RandomState, size: tuple[float, float], count: int) -> Floats:
    """Points over an oval, each as far as it can get from those before it."""
    candidates = in_oval(draw, size, 12 * count)
    chosen, gaps = [0], lengths(candidates - candidates[0])
    while len(chosen) < count:
        chosen.append(int(gaps.argmax()))
        gaps = np.minimum(gaps, lengths(candidates - candidates[chosen[-1]]))
    return candidates[chosen]


def beside(draw: np.random.RandomState, length: float, offset: float, spacing: float) -> Floats:
    """Points on both sides of a run, about `offset` from its centre line."""
    count = int(length / spacing) + 1
    side = draw.choice([-1, 1], count) * (offset + draw.uniform(0, 0.12, count))
    return vectors(draw.uniform(-length / 2, length / 2, count), side)


def wobble(draw: np.random.RandomState, count: int, amount: float) -> Floats:
    """Factors near 1 that wander smoothly round a loop of `count` points."""
    waves = np.arange(2, 7)[:, None]
    phases = np.arange(count) * 2 * np.pi / count * waves + draw.uniform(0, 7, waves.shape)
    return 1 + amount * (np.sin(phases) / waves).sum(axis=0)


def stones(bench: Bench, paint: Paint, spots: Floats, radius: float = 0.16) -> None:
    """Loose stones, half sunk at the given points."""
    sizes = bench.whim.uniform(0.35, 1, (len(spots), 1)) * radius * [1.2, 0.9, 0.7]
    bench.ornament(paint, lumps(bench.whim, sizes).moved(spots))


def rubble(bench: Bench, paint: Paint, spots: Floats) -> None:
    """Tumbled blocks of masonry."""
    whim, count = bench.whim, len(spots)
    size = whim.uniform(0.45, 1, count)
    blocks = slab(0.42 * size, 0.26 * size, -0.06, 0.16 * size)
    tipped = blocks.points.copy()
    tipped[..., 2] += (tipped[..., :2] * whim.uniform(-0.55, 0.55, (count, 1, 2))).sum(axis=-1)
    fallen = Form(tipped, blocks.faces).turned(whim.uniform(0, 360, count)).moved(spots)
    bench.ornament(paint.finished(Finish.CONCRETE, 0.2), fallen)


def tufts(bench: Bench, spots: Floats, height: float = 0.3) -> None:
    """Clumps of long grass, rooted at the given points."""
    whim, shape = bench.whim, (len(spots), BLADES_A_TUFT)
    angle = whim.uniform(0, 2 * np.pi, shape)
    out, side = vectors(np.cos(angle), np.sin(angle)), vectors(-np.sin(angle), np.cos(angle))
    root = spots[:, None] + out * 0.04
    tip = root + out * whim.uniform(0.03, 0.18, (*shape, 1))
    tip[..., 2] += height * whim.uniform(0.55, 1, shape)
    grass = blades(np.stack([root - side * 0.035, root + side * 0.035, tip], axis=-2))
    bench.foliage(GRASS[bench.theme], grass, vectors(0, 0.6, 0.8), [[0.7], [0.7], [1.3]])


def patch(
    bench: Bench,
    paint: Paint,
    size: tuple[float, float],
    centre: ArrayLike = (0, 0, 0),
    lift: float = 0.03,
) -> Floats:
    """Paints a ragged oval on the ground and returns its outline."""
    sides = int(np.clip(4 * max(size), 20, 120))
    ragged = wobble(bench.whim, sides, min(0.4 / max(size), 0.2))[:, None]
    ragged += bench.whim.uniform(-0.22, 0.22, ragged.shape) / max(size)
    outline = around(sides) * (size[0] / 2, size[1] / 2, 0) * ragged
    shares = np.linspace(1, 0, int(np.clip(0.8 * max(size), 3, 40)))[:, None, None]
    disc = loft(outline * shares, capped=False).moved(vectors(0, 0, lift) + np.asarray(centre))
    bench.ornament(paint._replace(mottle=0), bench.draped(disc), rounded=True)
    return outline + np.asarray(centre)
