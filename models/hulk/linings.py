"""What a deck's floor and walls are dressed in: a derelict's plating, or a hive ship's flesh."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from models.geometry import Floats
from models.hulk.plan import FLOOR, SQUARE
from models.mesh import Finish
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import Form, ball, limb, lumps, rod, sheet, slab, tiers, vectors
from models.terrain.craft.paints import Paint

WALL_HEIGHT, WALL_THICKNESS = 0.78, 0.22  # cut low, so that the models can be seen
EDGE = SQUARE / 2
HULL = paints.mix("3d4149", Finish.METAL)
TILES = [paints.mix(code, Finish.METAL, 0.07) for code in ("66707c", "756c5c", "5b6e68", "6f6268")]
TISSUES = [paints.mix(code, Finish.PAINT, 0.1) for code in ("7d4650", "6b4462", "80544a", "5d4a6b")]
FLESH, BONE = paints.mix("5e2836", Finish.PAINT, 0.15), paints.mix("c9b78f", Finish.PAINT, 0.1)
BILE = paints.mix("a6f03c", Finish.GLOW)
SHADE = 0.8  # of its colour, for floor that no lamp is near


@dataclass(frozen=True)
class Lighting:
    """Pools of lamplight, painted on. Floors take it at their corners."""

    glow: Floats  # for each corner of the squares, by column and row
    colour: tuple[float, float, float]

    def on(self, form: Form) -> Floats:
        size = np.array(self.glow.shape) - 1
        corners = np.rint(form.points[..., :2] * (1, -1) / SQUARE + size / 2).astype(int)
        column, row = np.moveaxis(corners.clip(0, size), -1, 0)
        return SHADE + self.glow[column, row, None] * self.colour


@dataclass(frozen=True)
class Lining:
    floor: Callable[[Bench, Lighting, int, Floats], None]
    walls: Callable[[Bench, Lighting, float, Floats], None]
    ribs: Callable[[Bench, Lighting, Floats, Floats], None]
    wall: Paint
    wall_height: float
    lamplight: tuple[float, float, float]


def _coat(bench: Bench, light: Lighting, paint: Paint, form: Form, rounded: bool = False) -> None:
    bench.ornament(paint, form, tone=light.on(form), rounded=rounded)


def _on_each(form: Form, centres: Floats) -> Form:
    """All of a form's copies at every centre."""
    points = form.points[None] + centres[:, None, None]
    return Form(points.reshape(-1, *form.points.shape[1:]), form.faces)


def _patch(across: float, along: float, z: float) -> Form:
    x, y = np.array([-0.5, 0.5]) * across, np.array([[-0.5], [0.5]]) * along
    return sheet(vectors(x, y, z))


def _plated_floor(bench: Bench, light: Lighting, section: int, centres: Floats) -> None:
    """Each section has a metal and a pattern of its own, so that its bounds can be made out."""
    paint = TILES[section % len(TILES)]
    _coat(bench, light, paint, _patch(SQUARE - 0.07, SQUARE - 0.07, 0.01).moved(centres))
    steps = np.linspace(-0.48, 0.48, 5)
    patterns = (
        _patch(0.12, 1.1, 0.02).moved(vectors(steps, 0)),
        _patch(0.2, 0.2, 0.02).moved(vectors(steps[::2], steps[::2, None]) * 0.8),
        _patch(1.1, 0.12, 0.02).moved(vectors(0, steps)),
    )
    _coat(bench, light, paint.shade(0.5), _on_each(patterns[section % 3], centres))
    stained = centres[bench.whim.random(len(centres)) < 0.12]
    if count := len(stained):
        stains = lumps(bench.whim, bench.whim.uniform(0.15, 0.4, (count, 3)) * (1, 1, 0.12), 0.4)
        where = stained + bench.whim.uniform(-0.3, 0.3, (count, 3)) * (1, 1, 0)
        bench.ornament(paints.RUST.shade(0.6), stains.moved(where), rounded=True)


def _plated_walls(bench: Bench, light: Lighting, facing: float, centres: Floats) -> None:
    """On the side of each square that `facing` looks at."""

    def run(out: float, z: float, radius: float) -> Form:
        return rod((-EDGE, EDGE + out, z), (EDGE, EDGE + out, z), radius, 5)

    def fit(paint: Paint, form: Form, share: float = 1, rounded: bool = False) -> None:
        if len(chosen := centres[bench.whim.random(len(centres)) < share]):
            _coat(bench, light, paint, _on_each(form.turned(facing), chosen), rounded)

    fit(paints.BRASS.shade(0.6), run(-0.02, 0.68, 0.05), rounded=True)
    fit(paints.RUST, run(WALL_THICKNESS + 0.1, 0.15, 0.11), rounded=True)
    fit(paints.STEEL.shade(0.7), run(WALL_THICKNESS + 0.05, 0.5, 0.06), 0.8, rounded=True)
    fit(paints.STEEL.shade(0.75), slab(0.9, 0.3, 0.12, 0.55).moved((0, EDGE + 0.11, 0)), 0.7)
    fit(paints.HAZARD.shade(0.7), _patch(0.8, 0.12, WALL_HEIGHT + 0.01).moved((0, 0.86, 0)), 0.15)
    fit(paints.RUST, slab(0.6, 0.45, -FLOOR, 0.65).moved((0.1, EDGE + 0.42, 0)), 0.14)


def _plated_ribs(bench: Bench, light: Lighting, corners: Floats, lamps: Floats) -> None:
    top = WALL_HEIGHT + 0.12
    rib = tiers(0.28, 0.28, [(0.07, -FLOOR), (0.07, 0.1), (0, 0.3), (0, top - 0.06), (-0.05, top)])
    _coat(bench, light, paints.STEEL.shade(0.75), rib.moved(corners))
    if len(lamps):
        bench.ornament(paints.LAMP, slab(0.17, 0.17, top, top + 0.14).moved(lamps))


def _living_floor(bench: Bench, light: Lighting, section: int, centres: Floats) -> None:
    paint, count = TISSUES[section % len(TISSUES)], len(centres)
    pad = tiers(SQUARE, SQUARE, [(-0.02, 0), (-0.1, 0.05), (-0.3, 0.07)], bevel=0.28)
    _coat(bench, light, paint, pad.moved(centres), rounded=True)
    wander = bench.whim.uniform(-0.16, 0.16, (count, 5))
    veins = limb(vectors(np.linspace(-0.6, 0.6, 5), wander, 0.06), [0.01, 0.04, 0.05, 0.03, 0.01])
    veins = veins.turned(bench.whim.uniform(0, 180, count))
    _coat(bench, light, paint.tinted((0.65, 0.6, 0.9)), veins.moved(centres), rounded=True)


def _living_walls(bench: Bench, light: Lighting, facing: float, centres: Floats) -> None:
    swellings = _on_each(ball(fine=True).moved(vectors([-1, 1], 0)), centres * 0)
    sizes = bench.whim.uniform(0.85, 1.2, (len(swellings.points), 3)) * (0.42, 0.26, 0.58)
    swellings = swellings.scaled(sizes).moved((0, EDGE + 0.17, 0.38)).turned(facing)
    _coat(bench, light, FLESH, swellings.moved(centres.repeat(2, axis=0)), rounded=True)
    bow = vectors(0, EDGE + np.array([0.3, 0.48, 0.4, 0.15, -0.12]), [-0.2, 0.3, 0.85, 1.15, 1.2])
    ribs = limb(bow, [0.1, 0.1, 0.085, 0.06, 0.01], 5).moved(vectors([-0.38, 0.38], 0))
    _coat(bench, light, BONE, _on_each(ribs.turned(facing), centres), rounded=True)


def _living_ribs(bench: Bench, light: Lighting, corners: Floats, lamps: Floats) -> None:
    knots = ball().scaled((0.24, 0.24, 0.62)).moved((0, 0, 0.35))
    _coat(bench, light, FLESH.shade(1.25), knots.moved(corners), rounded=True)
    if len(lamps):
        bench.ornament(BILE, ball().scaled((0.15,) * 3).moved((0, 0, 1)).moved(lamps), rounded=True)


PLATED = Lining(_plated_floor, _plated_walls, _plated_ribs, HULL, WALL_HEIGHT, (0.85, 0.55, 0.12))
LIVING = Lining(_living_floor, _living_walls, _living_ribs, FLESH, 0.55, (0.25, 0.6, 0.1))
