"""Tiling textures made from noise. Each channel is one pattern of heights about mid-grey."""

from functools import cache

import numpy as np
import panda3d.core as p3d

from app.view.geoms import Pixels, texture
from models.geometry import Floats

SIDE = 256
BROAD_TILE = 41.0  # inches, as in common.glsl


def _noise(seed: int, longest: float, roughness: float, stretch: float = 1.0) -> Floats:
    """Noise of unit deviation, with no features much over `longest` of the tile."""
    along, across = (
        np.fft.rfftfreq(SIDE, 1 / SIDE),
        np.fft.fftfreq(SIDE, 1 / SIDE)[:, None],
    )
    strength = (longest**-2 + (along * stretch) ** 2 + across**2) ** (roughness / 2 - 1)
    strength[0, 0] = 0
    phases = np.random.default_rng(seed).standard_normal((*strength.shape, 2)).view(complex)
    values = np.fft.irfft2(strength * phases[..., 0])
    return values / values.std()


def _cells(seed: int, count: int) -> tuple[Floats, Floats, Floats]:
    """For scattered sites: the distance to the nearest, to its border, and its random shade."""
    sites = np.random.default_rng(seed).random((3, count, count), np.float32)
    within = (np.arange(SIDE // count, dtype=np.float32) + 0.5) * count / SIDE
    shape = (count, len(within), count, len(within))
    first, second, shade = (np.full(shape, 9, np.float32) for _ in range(3))
    for down in (-1, 0, 1):
        for right in (-1, 0, 1):
            x, y, tone = np.roll(sites, (-down, -right), (1, 2))[:, :, None, :, None]
            squared = (x + right - within) ** 2 + (y + down - within[:, None, None]) ** 2
            shade = np.where(squared < first, tone, shade)
            second = np.minimum(second, np.maximum(first, squared))
            first = np.minimum(first, squared)
    nearest, next_nearest = np.sqrt([first, second]).reshape(2, SIDE, SIDE)
    return nearest, next_nearest - nearest, shade.reshape(SIDE, SIDE)


def _blocks(seed: int, columns: int, rows: int) -> Floats:
    """Staggered stones of uneven shade, with sunken joints."""
    y, x = (np.mgrid[:SIDE, :SIDE] + 0.5) / SIDE
    row = (y * rows).astype(int)
    x = x * columns + row % 2 / 2
    joint = np.minimum((0.5 - abs(x % 1 - 0.5)) / columns, (0.5 - abs(y * rows % 1 - 0.5)) / rows)
    shade = np.random.default_rng(seed).normal(0, 0.55, (rows, columns))
    bevel = np.clip(joint * SIDE / 2.2 + _noise(seed, 0.05, 0.5) * 0.14, 0, 1)
    return (shade[row, x.astype(int) % columns] + 2.6) * bevel - 2.3


def _gravel() -> Floats:
    distance, _, shade = _cells(1, 32)
    stones = np.sqrt(np.maximum(1 - (distance / (0.1 + 0.45 * shade**2)) ** 2, 0))
    return stones * 2.4 - 0.6 + _noise(2, 0.05, 1.0) * 0.5


def _crags() -> Floats:
    _, border, shade = _cells(3, 8)
    rough = _noise(4, 0.2, 0.3)
    crack = np.clip(border * 9 + rough * 0.35 + 0.15, 0, 1)
    return crack * 1.7 - 1.4 + (shade - 0.5) * 1.1 + rough * 0.6


def _packed(*channels: Floats) -> Pixels:
    return np.clip(np.stack(channels, axis=-1) * 42 + 128, 0, 255).astype(np.uint8)


@cache
def broad_pixels() -> Pixels:
    """Patches (red), shades (green), mottling (blue) and clumps (alpha)."""
    return _packed(
        _noise(5, 0.25, 0.1),
        _noise(6, 0.4, 0.1),
        _noise(7, 0.06, 0.4),
        _noise(8, 0.02, 0.7),
    )


@cache
def pattern_textures() -> dict[str, p3d.Texture]:
    """By the names that the shaders know them by."""
    speckle, crags = _noise(9, 0.03, 1.1), _crags()
    sheets = {
        "broad_patterns": broad_pixels(),
        "ground_patterns": _packed(speckle, _gravel(), crags, _blocks(10, 4, 4)),
        "finish_patterns": _packed(speckle, _blocks(11, 4, 8), _noise(12, 0.04, 0.7, 14), crags),
    }
    return {name: texture(pixels, tiled=True) for name, pixels in sheets.items()}
