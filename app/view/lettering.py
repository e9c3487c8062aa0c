"""Small pictures of text and markers, drawn at twice their size so that they suit any screen."""

import shutil
import subprocess
from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np
import panda3d.core as p3d
from PIL import Image, ImageDraw, ImageFont

from app.view.geoms import texture
from models.colours import legible

OVERSIZE = 2
PLATE = (18, 20, 24, 215)
LONGEST_TEXT = 80
USUAL_FONTS = (
    "DejaVuSans-Bold.ttf",
    "segoeuib.ttf",
    "Arial Bold.ttf",
    "LiberationSans-Bold.ttf",
)
MARKER_SIDES = {
    "dot": (24, 0),
    "square": (4, 0),
    "diamond": (4, 45),
    "triangle": (3, 0),
}

Lettering = Callable[[str, int], Image.Image]
"""Turns one line of text, this many pixels high, into a greyscale mask."""


@cache
def _font(file: str | None, size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    for name in (file, *USUAL_FONTS) if file else USUAL_FONTS:
        try:
            return ImageFont.truetype(name, size)
        except OSError:
            continue
    return ImageFont.load_default(size)


@cache
def _font_file_with(characters: frozenset[str]) -> str | None:
    """Pillow does not fall back between fonts, so fontconfig is asked for one that has these."""
    if not characters or not shutil.which("fc-match"):
        return None
    wanted = " ".join(f"{ord(character):x}" for character in sorted(characters))
    command = ["fc-match", "--format=%{file}", f"sans:bold:charset={wanted}"]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout or None


def pillow_lettering(text: str, size: int) -> Image.Image:
    font = _font(_font_file_with(frozenset(each for each in text if ord(each) > 0xFF)), size)
    mask = Image.new("L", (int(font.getlength(text)) + 1, round(size * 1.3)))
    ImageDraw.Draw(mask).text((0, mask.height / 2), text, 255, font, anchor="lm")
    return mask


@lru_cache(maxsize=256)
def caption(text: str, colour: str, size: int, lettering: Lettering) -> p3d.Texture:
    """One line of text on a dark plate. Very long text is cut short."""
    line = " ".join(text.split())
    if len(line) > LONGEST_TEXT:
        line = line[: LONGEST_TEXT - 1] + "…"
    mask = lettering(line, size * OVERSIZE)
    inset = (size * OVERSIZE * 2 // 5, size * OVERSIZE // 8)
    plate = _canvas(mask.width + 2 * inset[0], mask.height + 2 * inset[1])
    corner = (plate.width - 1, plate.height - 1)
    ImageDraw.Draw(plate).rounded_rectangle(((0, 0), corner), plate.height // 4, PLATE)
    plate.paste(legible(colour), inset, mask)
    return texture(np.asarray(plate))


@lru_cache(maxsize=64)
def marker(shape: str, colour: str, size: int) -> p3d.Texture:
    """Drawn at four times its size and reduced, because Pillow's shapes have hard edges."""
    side = size * OVERSIZE * 2
    picture = _canvas(side, side)
    pen = ImageDraw.Draw(picture)
    for ink, inset in ((PLATE, 0), (colour, 7)):
        if shape == "cross":
            near, far = side * 0.14 + inset / 2, side * 0.86 - inset / 2
            for line in ((near, near, far, far), (near, far, far, near)):
                pen.line(line, ink, max(side * 3 // 8 - inset * 3 // 2, 2))
        else:
            sides, turn = MARKER_SIDES[shape]
            circle = (side / 2, side / 2, max(side / 2 - inset - 1, 1))
            pen.regular_polygon(circle, sides, turn, ink)
    return texture(np.asarray(picture.reduce(2)))


def shown_size(picture: p3d.Texture) -> tuple[float, float]:
    return picture.x_size / OVERSIZE, picture.y_size / OVERSIZE


def _canvas(width: int, height: int) -> Image.Image:
    """Clear, and a whole number of pixels once it is shown."""
    return Image.new(
        "RGBA",
        (width + -width % OVERSIZE, height + -height % OVERSIZE),
        (*PLATE[:3], 0),
    )
