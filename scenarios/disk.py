"""Reading within a limit, and writing so that a failure loses nothing."""

import errno
import os
import shutil
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from scenarios.errors import BadFile, explained
from scenarios.home import home

T = TypeVar("T")
YAML_SUFFIXES = (".yaml", ".yml")
DRAFT_SUFFIX = ".highground-draft"
ABANDONED_SECONDS = 600


def within(folder: Path, name: str) -> Path | None:
    """The file that another one names, unless `..`, a root or a link leads out of the folder."""
    written = PureWindowsPath(name)  # which knows both slashes, and drives and network shares
    if written.anchor or ".." in written.parts or "\0" in name:
        return None
    try:
        path = folder.joinpath(*written.parts).resolve()
        return path if path.is_relative_to(folder.resolve()) and path.is_file() else None
    except (OSError, RuntimeError):  # a name that is too long, or links in a loop
        return None


def check_size(path: Path, most_megabytes: int, size: int | None = None) -> None:
    with explained(path, "read"):
        if (size or path.stat().st_size) > most_megabytes * 2**20:
            raise BadFile.because(path, f"the file is over the limit of {most_megabytes} MB")


def read_bytes(path: Path, most_megabytes: int) -> bytes:
    check_size(path, most_megabytes)
    with explained(path, "read"), path.open("rb") as file:
        data = file.read(most_megabytes * 2**20 + 1)
    check_size(path, most_megabytes, len(data))  # a pipe has no size beforehand
    return data


def yaml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix.lower() in YAML_SUFFIXES)


def read_each(folder: Path, read: Callable[[Path], T]) -> tuple[list[T], list[BadFile]]:
    """The YAML files of a folder, and what is wrong with each that cannot be read."""
    found, faults = [], []
    for path in yaml_files(folder):
        try:
            found.append(read(path))
        except BadFile as fault:
            faults.append(fault)
    return found, faults


def write_atomically(path: Path, data: bytes) -> None:
    """Writes beside the file and then renames, so the old one stays whole until the new one is.

    The folders for a user's own things are made as they are needed.
    """
    with explained(path, "written"):
        if path.exists() and not path.is_file():  # a pipe or a device, which renaming would remove
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        if path.is_relative_to(home()):
            target.parent.mkdir(parents=True, exist_ok=True)
        _sweep(target.parent)
        draft = target.with_name(f".{os.getpid()}-{threading.get_ident()}{DRAFT_SUFFIX}")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                if not os.access(target, os.W_OK):  # which renaming would not notice
                    raise PermissionError(errno.EACCES, "the file is read-only")
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


def delete(path: Path) -> None:
    """If it is there. A read-only disk would refuse even when it is not."""
    with explained(path, "deleted"):
        if path.exists():
            path.unlink(missing_ok=True)


def _sweep(folder: Path) -> None:
    """Clears away the drafts of processes that were killed as they wrote."""
    for draft in folder.glob(f".*{DRAFT_SUFFIX}"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > ABANDONED_SECONDS:
                draft.unlink()
