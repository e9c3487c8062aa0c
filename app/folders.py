"""The folders in which the window keeps a user's own things."""

from contextlib import suppress
from pathlib import Path

from scenarios.home import home as home


def folder(name: str) -> Path:
    """A folder such as "replays". If it cannot be made, it reads as empty and a write says why."""
    path = home() / name
    with suppress(OSError):
        path.mkdir(parents=True, exist_ok=True)
    return path
