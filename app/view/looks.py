"""The colours and light of each theme and time of day, read from looks.toml."""

import math
from pathlib import Path

import msgspec
import numpy as np

from models.colours import Rgb
from models.geometry import Floats, rotation

Grain = tuple[float, float, float, float]


class Look(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Layer(Look, frozen=True):
    colour: str
    grain: Grain


class ThemeLook(Look, frozen=True):
    cover: Layer
    crest: str
    soil: Layer
    rock: Layer
    water: str
    tufts: tuple[str, str]
    bare: float
    tuft_share: float


class LightLook(Look, frozen=True):
    bearing: float
    elevation: float
    sun: Rgb
    sky: Rgb
    bounce: Rgb
    fill: Rgb
    zenith: str
    horizon: str
    floor: str
    gloom: str
    moonlit: float = 0.0

    @property
    def axes(self) -> Floats:
        """Rows are two directions across the sun's light, and the way to the sun."""
        across, ahead, up = rotation(self.bearing)
        angle = math.radians(self.elevation)
        to_sun = ahead * math.cos(angle) + up * math.sin(angle)
        return np.array([across, np.cross(to_sun, across), to_sun])


class FinishLook(Look, frozen=True):
    grain: Grain
    stain: float
    gloss: int


class Looks(Look, frozen=True):
    surfaces: dict[str, Layer]
    themes: dict[str, ThemeLook]
    lights: dict[str, LightLook]
    finishes: dict[str, FinishLook]


LOOKS = msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=Looks)
