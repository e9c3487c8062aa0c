"""The detailed meshes that scenarios are drawn with. No scenario, save or replay holds one.

Each is a file named by its digest. It is looked for in the user's own folder, and then in or beside
the files that have been opened. Whatever is found under a digest must have it.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from models.imported.likeness import Likeness, digest
from models.imported.sculpture import Sculpture
from models.terrain.imported import Imported
from scenarios.archives import is_zip, read_zip
from scenarios.disk import read_bytes, within, write_atomically
from scenarios.errors import BadFile
from scenarios.home import home

if TYPE_CHECKING:
    from engine.setup import Scenario

FOLDER = "meshes"
MOST_MEGABYTES = 48
MOST_BUNDLE_MEGABYTES = 256

_opened: dict[Path, None] = {}
_kept: set[str] = set()
_held: list[bytes] = []


def changes() -> int:
    """It grows whenever a likeness that was missing may have come to hand."""
    return len(_opened) + len(_kept)


def file_name(key: str) -> str:
    return f"{FOLDER}/{key}.hgmesh"


def sculptures(scenario: "Scenario") -> list[Sculpture]:
    meshes = [piece.mesh for piece in scenario.terrain if isinstance(piece, Imported)]
    return list(dict.fromkeys(meshes + [look.mesh for look in scenario.miniatures.values()]))


def look_in(opened: Path) -> None:
    """From now on, also in this bundle, or beside this file."""
    if (opened.is_file() and is_zip(opened)) or (opened.parent / FOLDER).is_dir():
        _opened[opened.absolute()] = None


def hold(packed: bytes) -> None:
    """In memory, in place of the last, for a mesh that may yet not be imported."""
    _held[:] = [packed]


def keep(packed: bytes) -> None:
    """In the user's own folder. Raises `BadFile`."""
    path = home() / file_name(key := digest(packed))
    _kept.add(key)
    write_atomically(path, packed)


def keep_all(scenario: "Scenario") -> None:
    """Those that came in a bundle, so that a copy saved elsewhere looks the same."""
    for key in filter(None, (each.likeness for each in sculptures(scenario))):
        if not (home() / file_name(key)).exists() and (packed := original(key)):
            keep(packed)


def original(key: str) -> bytes | None:
    return next((packed for packed in _candidates(file_name(key)) if digest(packed) == key), None)


def likeness_of(sculpture: Sculpture) -> Likeness:
    """The detailed one if it is to hand, or else the coarse solid."""
    if sculpture.likeness and (packed := original(sculpture.likeness)):
        with suppress(ValueError):
            return Likeness.unpack(packed)
    return Likeness.of_solid(sculpture)


def _candidates(name: str) -> Iterator[bytes]:
    with suppress(BadFile):
        yield read_bytes(home() / name, MOST_MEGABYTES)
    yield from _held
    for opened in reversed(list(_opened)):
        with suppress(BadFile):
            if is_zip(opened):
                yield from read_zip(
                    opened, MOST_BUNDLE_MEGABYTES, lambda each: each.endswith(name), MOST_MEGABYTES
                ).values()
            elif path := within(opened.parent, name):
                yield read_bytes(path, MOST_MEGABYTES)
