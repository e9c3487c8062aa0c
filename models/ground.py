"""The table top as a scenario describes it."""

import base64
import zlib
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from models.geometry import Floats, Ints
from models.heightfield import Going, Heightfield, Surface, sample_grid
from models.spec import MAX_TABLE_SIDE, Length, Seed, Spec, Spot

Theme = Literal["grassland", "ash-waste", "desert", "snow", "city"]
Light = Literal["day", "dusk", "night", "lamplight"]
TableSide = Annotated[float, Field(ge=6, le=MAX_TABLE_SIDE)]

ROLLING_WAVES = 7
ROLLING_WAVELENGTHS = (14, 40)


def pack_layer(values: Ints) -> str:
    """One value a ground sample, as compressed int16 in a single base64 scalar."""
    return base64.b64encode(zlib.compress(values.astype("<i2").tobytes())).decode()


def unpack_layer(text: str | None, shape: tuple[int, ...]) -> Ints:
    """The reverse of `pack_layer`. An absent layer is all zeros."""
    if text is None:
        return np.zeros(shape, np.int16)
    size = 2 * shape[0] * shape[1]
    try:
        data = zlib.decompressobj().decompress(base64.b64decode(text), size + 1)
    except (ValueError, zlib.error):
        raise ValueError("a sculpted or painted layer of the ground is damaged") from None
    if len(data) != size:
        raise ValueError(
            "the ground was sculpted or painted on a table of another size; "
            "restore the size, then resize the table in the editor"
        )
    return np.frombuffer(data, "<i2").reshape(shape)


class Hill(Spec):
    """A raised cosine. Hills add, and a negative height digs a hollow."""

    at: Spot
    radius: Length = 8
    height: Annotated[float, Field(ge=-36, le=36)] = 2

    def rise(self, x: Floats, y: Floats) -> Floats:
        share = np.minimum(np.hypot(x - self.at[0], y - self.at[1]) / self.radius, 1)
        return self.height * (1 + np.cos(np.pi * share)) / 2


class Ground(Spec):
    hills: Annotated[tuple[Hill, ...], Field(max_length=500)] = ()
    rolling: Annotated[float, Field(ge=0, le=6)] = 0  # inches from trough to crest
    seed: Seed = 0
    sculpted: str | None = None  # hundredths of an inch, added to the rest
    surface: str | None = None
    going: str | None = None

    def undulation(self, x: Floats, y: Floats) -> Floats:
        """Seeded swells. Cosines about the table's centre look the same from both sides."""
        if not self.rolling:
            return np.zeros_like(x)
        # RandomState's stream is frozen, so a stored table never changes shape.
        draw = np.random.RandomState(self.seed)
        x, y = x - x.mean(), y - y.mean()
        swell = np.zeros_like(x)
        for _ in range(ROLLING_WAVES):
            heading, wavelength = draw.uniform(0, np.pi), draw.uniform(*ROLLING_WAVELENGTHS)
            phase = (x * np.cos(heading) + y * np.sin(heading)) * 2 * np.pi / wavelength
            swell += draw.uniform(-1, 1) * wavelength * np.cos(phase)
        return self.rolling * (swell - swell.min()) / np.ptp(swell)


class Tabletop(Spec):
    size: tuple[TableSide, TableSide] = (72, 48)
    theme: Theme = "grassland"
    light: Light = "day"
    ground: Ground = Ground()

    @model_validator(mode="after")
    def _layers_fit(self) -> Self:
        shape = sample_grid(self.size)[0].shape
        unpack_layer(self.ground.sculpted, shape)
        for layer, kinds in ((self.ground.surface, Surface), (self.ground.going, Going)):
            values = unpack_layer(layer, shape)
            if values.min() < 0 or values.max() >= len(kinds):
                raise ValueError(f"the ground is painted with an unknown {kinds.__name__.lower()}")
        return self

    def build(self) -> Heightfield:
        ground = self.ground
        x, y = sample_grid(self.size)
        heights = ground.undulation(x, y) + unpack_layer(ground.sculpted, x.shape) / 100
        for hill in ground.hills:
            heights += hill.rise(x, y)
        return Heightfield(
            self.size,
            np.round(heights, 4),
            unpack_layer(ground.surface, x.shape),
            unpack_layer(ground.going, x.shape),
        )
