"""Finds the script that defines the tick and races sight against its peers."""

import os
import runpy
import sys
from functools import cache
from pathlib import Path
from types import SimpleNamespace

BESIDE_THE_CHECKOUT = Path(__file__).parents[3] / "shared" / "yardstick.py"


@cache
def yardstick():
    path = Path(os.environ.get("YARDSTICK", BESIDE_THE_CHECKOUT))
    if not path.is_file():
        sys.exit(f"The benchmark needs yardstick.py. Put it at {path}, or name it in YARDSTICK.")
    return SimpleNamespace(**runpy.run_path(str(path)))
