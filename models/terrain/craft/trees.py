"""Trees and bushes. Each function grows a whole stand at once, from roots and heights."""

from collections.abc import Callable

import numpy as np

from models.geometry import Floats, cross, unit
from models.ground import Theme
from models.mesh import Finish
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import Form, around, blades, limb, loft, lumps, vectors
from models.terrain.craft.scatter import GOLDEN_ANGLE

UP = np.array([0.0, 0.0, 1.0])


def leafy(bench: Bench, centres: Floats, radii: Floats, leaves: int, tint: Floats) -> None:
    """Clumps of foliage with (n, 3) radii: dark cores under loose, lighter leaves."""
    whim, paint = bench.whim, paints.LEAVES[bench.theme]
    cores = lumps(whim, radii * 0.92, 0.16)
    outward = unit(cores.points)
    tone = (0.78 + 0.14 * outward[..., 2:]) * tint[:, None]
    bench.foliage(paint, cores.moved(centres), outward, tone)
    sprigs = unit(whim.normal(size=(len(centres), leaves, 3)) + 0.35 * UP)
    spots = centres[:, None] + sprigs * radii[:, None] * whim.uniform(
        0.8, 1.1, (len(centres), leaves, 1)
    )
    size = np.minimum(0.42 * radii[:, :1], 0.2).repeat(leaves, axis=0)
    tints = tint.repeat(leaves, axis=0)
    foliate(bench, spots.reshape(-1, 3), sprigs.reshape(-1, 3), size, tints)


def foliate(bench: Bench, spots: Floats, outward: Floats, size: Floats, tint: Floats) -> None:
    """One leaf at each spot, tilted at random but lit as if it faced `outward`."""
    whim = bench.whim
    tilt = unit(outward + whim.normal(0, 0.6, outward.shape))
    first = unit(cross(tilt, whim.normal(size=outward.shape))) * size
    second = cross(tilt, first) * 0.75
    corners = spots[:, None] + np.stack([first, second - first / 2, -second - first / 2], axis=1)
    tone = (1.08 + 0.2 * outward[:, None, 2:]) * tint[:, None]
    bench.foliage(paints.LEAVES[bench.theme], blades(corners), outward[:, None], tone)


def _trunks(bench: Bench, paint: paints.Paint, roots: Floats, heights: Floats) -> Floats:
    """Grows thin, crooked trunks and returns their (trees, 5, 3) joints."""
    rise = vectors(0, 0, heights[:, None] * [-0.06, 0.06, 0.4, 0.7, 1])
    lean = np.cumsum(bench.whim.normal(0, 0.1, rise.shape) * [1, 1, 0], axis=1)
    path = roots[:, None] + rise + lean - lean[:, 1:2]
    bench.ornament(paint, limb(path, [0.26, 0.125, 0.1, 0.08, 0.025], 5), rounded=True)
    return path


def _boughs(
    bench: Bench, paint: paints.Paint, starts: Floats, tips: Floats, radius: float
) -> Floats:
    """Grows branches that bend upwards and returns their elbows."""
    starts = np.broadcast_to(starts, tips.shape)
    elbows = starts + (tips - starts) * [0.6, 0.6, 0.35] + bench.whim.normal(0, 0.05, tips.shape)
    path = np.stack([starts, elbows, tips], axis=-2)
    bench.ornament(paint, limb(path, [radius, radius * 0.7, radius * 0.2], 3), rounded=True)
    return elbows


def _spokes(bench: Bench, trees: int, count: int) -> Floats:
    """(trees, count, 3) level directions that spiral round a trunk."""
    angles = bench.whim.uniform(0, 7, (trees, 1)) + np.arange(count) * GOLDEN_ANGLE
    return vectors(np.cos(angles), np.sin(angles))


def _crowned(
    bench: Bench, roots: Floats, heights: Floats, spread: Floats, rise: Floats, clump: Floats
) -> None:
    """Trees with a clump at each `spread` and `rise`. All three are shares of the height."""
    whim, trees, scale = bench.whim, len(roots), heights[:, None, None]
    path = _trunks(bench, paints.BARK, roots, heights * 0.75)
    offsets = _spokes(bench, trees, len(spread)) * spread[:, None] + UP * rise[:, None]
    centres = roots[:, None] + (offsets + whim.normal(0, 0.015, offsets.shape)) * scale
    _boughs(bench, paints.BARK, path[:, 2:4].mean(axis=1, keepdims=True), centres[:, :4], 0.075)
    radii = clump * scale * whim.uniform(0.8, 1.2, (trees, len(spread), 1))
    hue = 1 + whim.uniform(-0.2, 1, (trees, 1, 1)) * [0.24, 0.05, -0.05]
    tint = hue * (1 + 0.8 * (rise - rise.mean()))[:, None]
    leafy(bench, centres.reshape(-1, 3), radii.reshape(-1, 3), 18, tint.reshape(-1, 3))


def broadleaves(bench: Bench, roots: Floats, heights: Floats) -> None:
    spread = np.array([0.16, 0.18, 0.17, 0.18, 0.16, 0.12, 0.1, 0.03])
    rise = np.array([0.58, 0.61, 0.64, 0.67, 0.71, 0.76, 0.8, 0.85])
    _crowned(bench, roots, heights, spread, rise, np.array([0.14, 0.14, 0.115]))


def thorn_trees(bench: Bench, roots: Floats, heights: Floats) -> None:
    spread = np.array([0.26, 0.24, 0.27, 0.22, 0.15, 0.12, 0.03])
    rise = np.array([0.7, 0.74, 0.77, 0.79, 0.82, 0.84, 0.87])
    _crowned(bench, roots, heights * 0.85, spread, rise, np.array([0.15, 0.15, 0.055]))


def dead_trees(bench: Bench, roots: Floats, heights: Floats) -> None:
    whim, paint, scale = bench.whim, paints.mix("4a433f", Finish.ROCK), heights[:, None, None]
    path = _trunks(bench, paint, roots, heights * 0.92)
    shares = np.linspace(0, 1, 7)[:, None]
    starts = path[:, 2:3] + (path[:, 3:4] - path[:, 2:3]) * shares
    reach = _spokes(bench, len(roots), 7) * (0.32 - 0.12 * shares)
    tips = starts + (reach + UP * whim.uniform(0.14, 0.3, (len(roots), 7, 1))) * scale
    elbows = _boughs(bench, paint, starts, tips, 0.08)
    for forks in (elbows, (elbows + tips) / 2):
        twigs = forks + (whim.normal(0, 0.07, tips.shape) * [1, 1, 0.3] + UP * 0.11) * scale
        _boughs(bench, paint.shade(1.2), forks, twigs, 0.04)


def conifers(bench: Bench, roots: Floats, heights: Floats) -> None:
    whim, trees, whorls, tips = bench.whim, len(roots), 7, 8
    _trunks(bench, paints.BARK, roots, heights * 0.6)
    level = np.linspace(0, 1, whorls)[:, None, None]
    star = around(2 * tips) * np.tile([1, 0.6], tips)[:, None]
    hem = star * (0.26 - 0.19 * level) * whim.uniform(0.82, 1.15, (trees, whorls, 2 * tips, 1))
    hem += UP * (0.36 + 0.5 * level + np.tile([-0.02, 0.02], tips)[:, None])
    neck = hem * [0.04, 0.04, 0] + UP * (0.56 + 0.44 * level)
    cones = loft(np.stack([hem, neck], axis=2) * heights[:, None, None, None, None], capped=False)
    cones = cones.turned(whim.uniform(0, 360, trees * whorls))
    lift = np.concatenate([np.tile([0.45, 0.1], tips), np.full(2 * tips, 0.9)])[:, None]
    normals = unit(unit(cones.points * [1, 1, 0]) + UP * lift * 1.5)
    cones = cones.moved(roots.repeat(whorls, axis=0))
    needles = paints.LEAVES[bench.theme]
    bench.foliage(needles, cones, normals, 0.8 + 0.4 * lift)
    bench.foliage(needles.shade(0.6), Form(cones.points, cones.faces[::2, ::-1]), -UP)


STANDS: dict[Theme, Callable[[Bench, Floats, Floats], None]] = {
    "grassland": broadleaves,
    "ash-waste": dead_trees,
    "desert": thorn_trees,
    "snow": conifers,
    "city": broadleaves,
}
