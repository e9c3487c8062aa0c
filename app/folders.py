"""The folders in which the window keeps a user's own things."""

from pathlib import Path

from scenarios.home import home as home


def folder(name: str) -> Path:
    """A folder such as "replays" or "armies", made if it is not there yet."""
    path = home() / name
    path.mkdir(parents=True, exist_ok=True)
    return path
