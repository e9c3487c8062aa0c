"""Reading a heightmap at its full depth, and making it the ground of a table."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, TiffImagePlugin
from pydantic import Field

from models.geometry import Floats
from models.ground import TableSide, Tabletop, pack_layer
from models.heightfield import sample_grid
from models.spec import Spec
from scenarios.disk import read_bytes
from scenarios.errors import BadFile
from scenarios.importing import pictures

USUAL_TABLE = (72, 48)
KEPT_SIDE = 1024  # samples; the largest table has 481
GREY = 2 / 255  # how far a grey's channels may differ
JPEG_GREY = 6 / 255
NO_DATA_TAG = 42113  # GeoTIFF's value for a gap
USUAL_GAPS = (-9999, -32767, -32768, -99999)  # the same, in a file that does not say
# The range of the red channel over all the land on Earth.
PACKINGS = {"Mapbox Terrain-RGB": (1, 2), "Terrarium": (120, 162)}
RAW_TYPES = {
    ".raw": ("<u2", ">u2", "<i2", ">i2", "u1", "<f4"),
    ".r16": ("<u2", ">u2", "<i2", ">i2"),
    ".r32": ("<f4", ">f4"),
}

Samples = NDArray[Any]


class Coloured(BadFile):
    """It may be worth asking whether its channels are the digits of one number."""


class Relief(Spec):
    """How a heightmap is laid on a table."""

    height: Annotated[float, Field(gt=0, le=36)] = Field(
        4, description="Inches from the lowest point to the highest."
    )
    size: tuple[TableSide, TableSide] = Field(
        USUAL_TABLE, title="Table", description="Inches wide and deep."
    )
    flip: bool = Field(
        False, title="Flip", description="Puts the first row at the near edge, and not the far."
    )


@dataclass(frozen=True, eq=False)
class Heightmap:
    samples: tuple[int, int]  # across and down, in the file
    span: tuple[float, float]  # its least and greatest values
    shares: Floats  # from 0 to 1, top row first, and no larger than any table needs

    def usual_size(self) -> tuple[float, float]:
        """The largest of its own proportions within the usual table, either way round."""
        across, down = self.samples
        scale = min(USUAL_TABLE[0] / max(across, down), USUAL_TABLE[1] / min(across, down))
        return max(round(across * scale), 6), max(round(down * scale), 6)

    def laid_on(self, table: Tabletop, relief: Relief) -> Tabletop:
        """In place of its hills and sculpting. Its paint stays if its size does."""
        rows, columns = sample_grid(relief.size)[0].shape
        shares = _resampled(self.shares, columns, rows)[:: 1 if relief.flip else -1]
        shares = (shares - shares.min()) / (np.ptp(shares) or 1)
        ground = {"sculpted": pack_layer(np.rint(shares * relief.height * 100).astype(int))}
        if relief.size == table.size:
            ground |= table.ground.model_dump(include={"surface", "going"}, exclude_none=True)
        return table.but(size=relief.size, ground=ground)


def read_heightmap(path: Path, *, packed: bool = False) -> Heightmap:
    """`packed` reads red, green and blue as the digits of one number. Raises `BadFile`."""
    data = read_bytes(path, pictures.MOST_MEGABYTES)
    if types := RAW_TYPES.get(path.suffix.lower()):
        values, gaps = _raw(path, data, types), None
    else:
        with pictures.decoding(path):
            values, gaps = _image(path, data, packed)
    del data
    if min(values.shape) < 2:
        raise BadFile.because(path, "a heightmap needs at least 2 × 2 samples")
    heights = values.astype(np.float32)
    known = (heights > -1e30) & (heights < 1e30) & (True if gaps is None else ~gaps)
    if (least := heights.min(where=known, initial=0)) in USUAL_GAPS:
        known &= heights != least
    low = float(heights.min(where=known, initial=np.inf))
    high = float(heights.max(where=known, initial=-np.inf))
    if not low < high:
        raise BadFile.because(path, "every sample is the same, so it holds no heights")
    heights[~known] = low
    heights -= low
    heights /= high - low
    down, across = heights.shape
    kept = _resampled(heights, min(across, KEPT_SIDE), min(down, KEPT_SIDE))
    return Heightmap((across, down), (low, high), kept)


def _resampled(values: Floats, columns: int, rows: int) -> Floats:
    return np.asarray(Image.fromarray(values).resize((columns, rows), Image.Resampling.BILINEAR))


def _raw(path: Path, data: bytes, types: tuple[str, ...]) -> Samples:
    """It states neither its depth nor its byte order, but land is smooth when read rightly."""
    readings: dict[int, list[Samples]] = {}
    for kind in map(np.dtype, types):
        side = math.isqrt(len(data) // kind.itemsize)
        if side > 1 and side * side * kind.itemsize == len(data):
            readings.setdefault(side, []).append(np.frombuffer(data, kind).reshape(side, side))
    if not readings:
        cause = f"a RAW heightmap is a square of samples, and {len(data):,} bytes make no square"
        raise BadFile.because(path, f"{cause}; save it as a 16-bit PNG")
    smoothest = [min(alike, key=lambda each: _steps(each)[0]) for alike in readings.values()]
    if len(best := min(smoothest, key=lambda each: _steps(each)[1])) > pictures.LARGEST_SIDE:
        raise pictures.too_large(path)
    return best


def _steps(values: Samples) -> tuple[float, float]:
    """The mean step between neighbours, and that as a share of the spread."""
    with np.errstate(all="ignore"):
        rows = values[:: max(len(values) // 64, 1)].astype(float)
        step = float(abs(np.diff(rows)).mean())
        share = step / rows.std()
    is_land = np.isfinite(share) and 1e-6 < abs(rows).max() < 1e9
    return (step, share) if is_land else (math.inf, math.inf)


def _image(path: Path, data: bytes, packed: bool) -> tuple[Samples, Samples | None]:
    """Its values, and where it has none."""
    image = pictures.opened(path, data)
    tags = dict(image.tag_v2) if isinstance(image, TiffImagePlugin.TiffImageFile) else {}
    tolerance = JPEG_GREY if image.format == "JPEG" else GREY
    low_bytes = _low_bytes(path, data)
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode in ("I", "F") or image.mode.startswith("I;16"):
        values = np.asarray(image)
        gaps = values == float(tags[NO_DATA_TAG]) if NO_DATA_TAG in tags else None
        white_is_low = tags.get(TiffImagePlugin.PHOTOMETRIC_INTERPRETATION) == 0
        return (values.max() - values if white_is_low else values), gaps
    if image.mode == "L":
        return np.asarray(image), None
    image = image if image.mode in ("RGB", "RGBA") else image.convert("RGBA")
    red, green, blue, *alpha = map(np.asarray, image.split())
    gaps = alpha[0] == 0 if alpha else None
    if packed:
        return (red.astype(np.uint32) << 16) + (green.astype(np.uint16) << 8) + blue, gaps
    spread = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    if ((spread > tolerance * 255) & (True if gaps is None else ~gaps)).mean() > 0.001:
        raise Coloured.because(path, _why_not_heights(red))
    return (green if low_bytes is None else (green.astype(np.uint16) << 8) + low_bytes), gaps


def _low_bytes(path: Path, data: bytes) -> Samples | None:
    """Pillow keeps only the high bytes of 16-bit colour, so it is decoded again for the others."""
    image: Any = pictures.opened(path, data)
    arguments = image.tile[0].args if image.tile else ""
    layout = arguments if isinstance(arguments, str) else arguments[0]
    channels, _, depth = str(layout).partition(";")
    if channels not in ("RGB", "RGBA", "LA") or not depth.startswith("16"):
        return None
    # Either way, the second channel then holds what is wanted.
    other = "RGBA" if channels == "LA" else f"{channels};16{'L' if depth == '16B' else 'B'}"
    image.tile = [
        tile._replace(args=other if isinstance(tile.args, str) else (other, *tile.args[1:]))
        for tile in image.tile
    ]
    ImageOps.exif_transpose(image, in_place=True)
    return np.asarray(image.getchannel(1))


def _why_not_heights(red: Samples) -> str:
    for name, (least, most) in PACKINGS.items():
        if least <= red.min() and red.max() <= most:
            return f"this is a colour image that looks like {name}; if it is, import it as packed"
    return (
        "this is a colour image, such as a photograph, a tinted map or a normal map, "
        "and a heightmap is grey, with white for high"
    )
