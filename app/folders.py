"""Where a user's own things are kept. HIGHGROUND_HOME moves them all."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("HIGHGROUND_HOME") or user_data_path("Highground", appauthor=False))


def folder(name: str) -> Path:
    """A folder such as "replays" or "armies", made if it is not there yet."""
    path = home() / name
    path.mkdir(parents=True, exist_ok=True)
    return path
