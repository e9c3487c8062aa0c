"""Unsaved work, kept where it can be found after a crash. Listing it loads no geometry."""

import json
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QLockFile

from app import folders
from scenarios.disk import delete, write_atomically

SUFFIX = ".autosave"


def _folder() -> Path:
    return folders.home() / "recovery"


def _lock(path: Path) -> QLockFile:
    """Held by the editor that writes the autosave, and free once that process has died."""
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)
    return lock


def _can_lock(path: Path) -> bool:
    if taken := (lock := _lock(path)).tryLock(0):
        lock.unlock()
    return taken


def _is_in_use(path: Path) -> bool:
    """On a full or read-only disk no lock can be taken, not even one that nobody holds."""
    return not _can_lock(path) and _can_lock(path.with_name(uuid4().hex))


@dataclass(frozen=True)
class Recoverable:
    title: str
    path: Path

    def discard(self) -> None:
        delete(self.path)


def recoverable() -> list[Recoverable]:
    """What editors that are no longer running left unsaved, latest first."""
    found = []
    for path in sorted(_folder().glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime):
        if not _is_in_use(path):
            try:
                found.append(Recoverable(str(json.loads(path.read_bytes())["title"]), path))
            except (OSError, ValueError, KeyError, TypeError):
                found.append(Recoverable("A damaged autosave", path))
    return found


class Autosave:
    def __init__(self, adopted: Path | None = None) -> None:
        self.path = adopted or _folder() / f"{uuid4().hex}{SUFFIX}"
        self._lock = _lock(self.path)
        if adopted:
            self._lock.tryLock(0)

    def write(self, snapshot: bytes) -> None:
        """Raises `BadFile`."""
        folders.folder(_folder().name)
        if not self._lock.isLocked():
            self._lock.tryLock(0)
        write_atomically(self.path, snapshot)

    def discard(self) -> None:
        Recoverable("", self.path).discard()

    def release(self) -> None:
        self._lock.unlock()
