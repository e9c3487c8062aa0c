"""Reading within a limit, and writing so that a failure loses nothing."""

import os
import shutil
from pathlib import Path, PureWindowsPath

from scenarios.errors import BadFile, explained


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


def write_atomically(path: Path, data: bytes) -> None:
    """Writes beside the file and then renames, so the old one stays whole until the new one is."""
    with explained(path, "written"):
        target = path.resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}.part")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
