"""Where a user's own things are kept. HIGHGROUND_HOME moves them all."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("HIGHGROUND_HOME") or user_data_path("Highground", appauthor=False))
