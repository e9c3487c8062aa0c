"""A zip file that holds a scenario, a save or a replay, with all that it refers to.

It is read in memory and never unpacked.
"""

from pathlib import Path, PurePath, PurePosixPath

from scenarios import likenesses
from scenarios.archives import is_zip, read_zip, zip_names
from scenarios.disk import YAML_SUFFIXES, read_bytes
from scenarios.errors import BadFile

SUFFIX = ".zip"
MAIN = "scenario.yaml"
RECORD_SUFFIXES = (".hgsave", ".hgreplay")
MOST_MEGABYTES = likenesses.MOST_BUNDLE_MEGABYTES


def is_bundle(path: Path) -> bool:
    return path.is_file() and (path.suffix.lower() == SUFFIX or is_zip(path))


def names_a_record(name: PurePath) -> bool:
    return name.suffix.lower() in RECORD_SUFFIXES


def main_member(bundle: Path) -> PurePosixPath:
    """Whoever unpacks a bundle and packs it again may add a folder, and change the order."""
    names = [PurePosixPath(name) for name in zip_names(bundle, MOST_MEGABYTES)]
    usable = [n for n in names if n.suffix.lower() in (*YAML_SUFFIXES, *RECORD_SUFFIXES)]
    if not usable:
        cause = "this zip file holds no scenario or replay; unpack it to import what it does hold"
        raise BadFile.because(bundle, cause)
    return min(usable, key=lambda name: (not names_a_record(name), name.name != MAIN))


def member(bundle: Path, name: PurePosixPath, most_megabytes: int) -> bytes | None:
    found = read_zip(bundle, MOST_MEGABYTES, lambda n: PurePosixPath(n) == name, most_megabytes)
    return next(iter(found.values()), None)


def contents(path: Path, most_megabytes: int) -> bytes:
    """Of a file, or of the one that a bundle opens as. Raises `BadFile`."""
    likenesses.look_in(path)
    if is_bundle(path):
        return member(path, main_member(path), most_megabytes) or b""
    return read_bytes(path, most_megabytes)


def scenario_text(path: Path, most_megabytes: int) -> bytes:
    if is_bundle(path) and names_a_record(main_member(path)):
        raise BadFile.because(path, "this bundle holds a battle, to be watched, and no scenario")
    if names_a_record(path):
        raise BadFile.because(path, "this is a battle, to be played on or watched, and no scenario")
    return contents(path, most_megabytes)
