"""Opening an image within a limit."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, UnidentifiedImageError

from scenarios.errors import BadFile

LARGEST_SIDE = 8193  # of a square; an oblong may have as many pixels
MOST_MEGABYTES = 300
# Pillow knows many more, and opens some of them by running another program.
FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "BMP", "TGA")


@contextmanager
def decoding(path: Path) -> Iterator[None]:
    """Turns Pillow's complaints into `BadFile`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        raise too_large(path) from None
    except UnidentifiedImageError:
        raise BadFile.because(path, "it is damaged, or is not an image that can be read") from None
    except (OSError, ValueError, SyntaxError, TypeError, EOFError) as error:
        raise BadFile.because(path, f"the image is damaged ({error})") from None


def opened(path: Path, data: bytes) -> Image.Image:
    """Not yet decoded. `path` is only for blame. Raises `BadFile`."""
    with decoding(path):
        image = Image.open(io.BytesIO(data), formats=FORMATS)
    if image.width * image.height > LARGEST_SIDE**2:
        raise too_large(path)
    return image


def too_large(path: Path) -> BadFile:
    limit = f"{LARGEST_SIDE} × {LARGEST_SIDE} pixels"
    return BadFile.because(path, f"the image is over the limit of {limit}; scale it down")
