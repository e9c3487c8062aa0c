"""The brushes that shape and paint the ground."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

import numpy as np
import scipy
from pydantic import Field

from editor.motion import XY, level_axes
from editor.rewriting import revised
from engine.setup import Scenario
from models.geometry import Floats, Ints, lengths
from models.ground import pack_layer
from models.heightfield import SAMPLES_PER_INCH, Going, Heightfield, Surface, sample_grid
from models.spec import Spec
from models.terrain.piece import Piece

Shaping = Literal["raise", "lower", "smooth", "flatten", "terrace", "ramp", "noise"]
Coat = Shaping | Surface | Going

HIGHEST = 36.0  # inches above or below the table
RISE = 0.3  # inches that one dab adds, at full strength
FLAT_CORE = 0.6  # the share of its radius over which a levelling brush has its whole effect
VERGE = 3.0  # inches round a levelled footprint over which the old ground returns
NOISE_GRAIN = 0.9  # inches


class Brush(Spec):
    radius: float = Field(4, ge=0.5, le=24, description="Inches. The keys [ and ] change it.")
    strength: float = Field(0.5, ge=0.05, le=1, description="How quickly it works, up to 1.")
    step: float = Field(1, ge=0.25, le=6, description="Inches from one terrace to the next.")


def with_ground(scenario: Scenario, ground: Heightfield) -> Scenario:
    """Sculpted and painted so as to build this ground, to a hundredth of an inch."""
    table = scenario.table
    natural = table.model_copy(update={"ground": revised(table.ground, sculpted=None)}).build()

    def packed(values: Ints) -> str | None:
        return pack_layer(values) if values.any() else None

    layers = {
        "sculpted": packed(np.rint((ground.heights - natural.heights) * 100).astype(int)),
        "surface": packed(ground.surface),
        "going": packed(ground.going),
    }
    return revised(scenario, table=revised(table, ground=revised(table.ground, **layers)))


def levelled_under(ground: Heightfield, pieces: Iterable[Piece]) -> Heightfield:
    """Each footprint is brought to the height of its centre, and eased into its surroundings."""
    spots, heights = np.stack(sample_grid(ground.size), axis=-1), ground.heights
    for piece in pieces:
        local = (spots - piece.at[:2]) @ level_axes(piece.facing).T
        outside = lengths((abs(local) - np.divide(piece.footprint(), 2)).clip(0))
        level = ground.height_at(np.array(piece.at))
        heights = heights + (level - heights) * _falloff(outside / VERGE, core=0.25)
    return replace(ground, heights=heights)


class Stroke:
    """From the press of the button to its release. `ground` is a new value after each change."""

    def __init__(self, ground: Heightfield, coat: Coat, brush: Brush, start: XY) -> None:
        self.ground = self._before = ground
        self._coat, self._brush = coat, brush
        self._start = self._last = np.array(start)
        self._x, self._y = sample_grid(ground.size)
        self._level = float(ground.height_at(self._start))
        if coat == "noise":
            chance = np.random.default_rng([abs(round(each * 100)) for each in start])
            bumps = scipy.ndimage.gaussian_filter(
                chance.normal(size=self._x.shape), NOISE_GRAIN * SAMPLES_PER_INCH
            )
            self._bumps = bumps / (2 * bumps.std())
        self.linger()

    def extend(self, to: XY) -> None:
        """Dabs are spaced by distance, so that a quick stroke does as much as a slow one."""
        end = np.array(to)
        if self._coat == "ramp":
            self._ramp(end)
        elif not isinstance(self._coat, str):
            self._paint(self._last, end)
            self._last = end
        else:
            spacing, gap = self._brush.radius / 4, float(np.linalg.norm(end - self._last))
            step = (end - self._last) * spacing / max(gap, spacing)
            spots = [self._last + step * (n + 1) for n in range(int(gap / spacing))]
            self._shape(spots)
            self._last = spots[-1] if spots else self._last

    def linger(self) -> None:
        """Another dab where the last one was."""
        if not isinstance(self._coat, str):
            self._paint(self._last, self._last)
        elif self._coat != "ramp":
            self._shape([self._last])

    def _reach(self, start: Floats, end: Floats) -> tuple[tuple[slice, slice], Floats, Floats]:
        """The samples round a line, each one's distance in radii, and its share of the way."""
        radius, spacing = self._brush.radius, self.ground.spacing
        low = np.maximum((np.minimum(start, end) - radius) / spacing - 1, 0).astype(int)
        high = np.maximum((np.maximum(start, end) + radius) / spacing + 3, 0).astype(int)
        window = slice(low[1], high[1]), slice(low[0], high[0])
        x, y, span = self._x[window] - start[0], self._y[window] - start[1], end - start
        along = ((x * span[0] + y * span[1]) / max(span @ span, 1e-9)).clip(0, 1)
        return window, np.hypot(x - along * span[0], y - along * span[1]) / radius, along

    def _paint(self, start: Floats, end: Floats) -> None:
        key = "surface" if isinstance(self._coat, Surface) else "going"
        layer, (window, distance, _) = getattr(self.ground, key).copy(), self._reach(start, end)
        layer[window][distance <= 1] = self._coat
        self.ground = replace(self.ground, **{key: layer})

    def _ramp(self, end: Floats) -> None:
        window, distance, along = self._reach(self._start, end)
        slope = self._level + along * (self._before.height_at(end) - self._level)
        heights = self._before.heights.copy()
        heights[window] += (slope - heights[window]) * _falloff(distance, FLAT_CORE)
        self.ground = replace(self.ground, heights=heights)

    def _shape(self, spots: list[Floats]) -> None:
        if not spots:
            return
        heights = self.ground.heights.copy()
        for spot in spots:
            window, distance, _ = self._reach(spot, spot)
            change = self._change(heights[window], window, distance) * self._brush.strength
            heights[window] = (heights[window] + change).clip(-HIGHEST, HIGHEST)
        self.ground = replace(self.ground, heights=heights)

    def _change(self, heights: Floats, window: tuple[slice, slice], distance: Floats) -> Floats:
        """What one dab adds at full strength."""
        match self._coat:
            case "raise" | "lower":
                return _falloff(distance) * (RISE if self._coat == "raise" else -RISE)
            case "noise":
                return _falloff(distance) * self._bumps[window] * RISE / 2
            case "smooth":
                wanted = scipy.ndimage.gaussian_filter(heights, 2, mode="nearest")
            case "terrace":
                wanted = (
                    np.round(self._before.heights[window] / self._brush.step) * self._brush.step
                )
            case _:
                wanted = np.full_like(heights, self._level)
        return (wanted - heights) * _falloff(distance, FLAT_CORE)


def _falloff(distance: Floats, core: float = 0) -> Floats:
    return (1 + np.cos(np.pi * ((distance - core) / (1 - core)).clip(0, 1))) / 2
