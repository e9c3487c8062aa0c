"""Reading within a limit, and writing so that a failure loses nothing."""

import os
import shutil
from pathlib import Path

from scenarios.errors import BadFile, explained


def read_bytes(path: Path, most_megabytes: int) -> bytes:
    with explained(path, "read"), path.open("rb") as file:
        data = file.read(most_megabytes * 2**20 + 1)
    if len(data) > most_megabytes * 2**20:
        raise BadFile.because(path, f"the file is over the limit of {most_megabytes} MB")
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
