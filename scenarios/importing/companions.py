"""The files that a mesh names. Only those in its own folder, or below it, are ever read."""

import unicodedata
from pathlib import Path, PureWindowsPath

from PIL import Image

from scenarios.disk import read_bytes, within
from scenarios.errors import BadFile
from scenarios.importing import pictures

MOST_MEGABYTES = 256  # for all of them together
MOST_PIXELS = 4 * pictures.LARGEST_SIDE**2


class Companions:
    def __init__(self, mesh: Path) -> None:
        self.mesh = mesh
        self.notes: list[str] = []
        self._bytes = self._pixels = 0

    def read(self, name: str) -> bytes:
        """Raises `BadFile`."""
        # Exporters often write the path that a file had on their own machine.
        folder, bare = self.mesh.parent, PureWindowsPath(name).name
        found = (
            within(folder, each) or within(folder, _as_on_disk(folder, each))
            for each in (name, bare)
        )
        if not (path := next(filter(None, found), None)):
            raise BadFile.because(self.mesh, f"it needs '{name[:200]}', which is not in its folder")
        self._bytes += len(data := read_bytes(path, MOST_MEGABYTES))
        if self._bytes > MOST_MEGABYTES * 2**20:
            cause = f"the files that it names are over the limit of {MOST_MEGABYTES} MB"
            raise BadFile.because(self.mesh, cause)
        return data

    def texture(self, name: str, data: bytes | None = None) -> Image.Image | None:
        """Not yet decoded. One that cannot be used is noted and left out."""
        try:
            image = pictures.opened(Path(name[:200]), self.read(name) if data is None else data)
            self._pixels += image.width * image.height
            if self._pixels > MOST_PIXELS:
                raise BadFile.because(name[:200], "the textures together are over the limit")
        except BadFile as error:
            self.leave_out(error)
            return None
        return image

    def leave_out(self, error: BadFile) -> None:
        self.notes.append(f"Some colours are left out. {error}")


def _as_on_disk(folder: Path, name: str) -> str:
    """Windows and macOS ignore letter case and how accents are composed, so their files do."""
    written, path = PureWindowsPath(name), folder
    if written.anchor or ".." in written.parts:
        return name
    try:
        for part in written.parts:
            if path != folder and path.is_symlink():
                return name
            path = next(p for p in sorted(path.iterdir()) if _loosely(p.name) == _loosely(part))
    except (StopIteration, OSError):
        return name
    return path.relative_to(folder).as_posix()


def _loosely(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
