"""Saved arrangements of terrain. Each is a small scenario file, centred on its origin."""

import zlib
from dataclasses import dataclass
from pathlib import Path

from engine.setup import Scenario
from models.words import slug
from scenarios.disk import delete, read_each
from scenarios.errors import BadFile
from scenarios.reading import read
from scenarios.writing import write_derived


@dataclass(frozen=True)
class Prefab:
    path: Path
    fragment: Scenario

    def delete(self) -> None:
        delete(self.path)


def prefabs(folder: Path) -> tuple[list[Prefab], list[BadFile]]:
    """Those in a folder, and what is wrong with each file that cannot be read."""
    return read_each(folder, lambda path: Prefab(path, read(path).scenario))


def file_name(title: str) -> str:
    """Long titles that differ only at the end still get files of their own."""
    stem = slug(title) or "untitled"
    if len(whole := slug(title, len(title))) > len(stem):
        stem += f"-{zlib.crc32(whole.encode()):08x}"
    return f"{stem}.yaml"


def save_prefab(folder: Path, name: str, fragment: Scenario) -> Prefab:
    """Only the terrain is kept, as one group. It replaces any prefab of that name."""
    terrain = [piece.but(group=name, locked=False, hidden=False) for piece in fragment.terrain]
    prefab = Prefab(folder / file_name(name), Scenario().but(name=name, terrain=terrain))
    write_derived(prefab.path, prefab.fragment)
    return prefab
