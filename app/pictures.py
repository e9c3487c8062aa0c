"""Pictures as the bytes of files."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from scenarios.disk import write_atomically


def jpeg(picture: Image.Image, quality: int = 88) -> bytes:
    picture.save(file := BytesIO(), "jpeg", quality=quality)
    return file.getvalue()


def save_picture(picture: Image.Image, path: Path) -> None:
    """As PNG. Raises `BadFile`."""
    picture.save(file := BytesIO(), "png", compress_level=1)
    write_atomically(path, file.getvalue())
