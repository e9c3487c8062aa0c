"""Scenario, save and replay files."""

from pathlib import Path
from typing import TYPE_CHECKING

from scenarios.errors import BadFile

if TYPE_CHECKING:
    from engine.setup import Scenario

__all__ = ["BadFile", "load"]


def load(path_or_name: str | Path, rules: str | None = None) -> "Scenario":
    """The scenario in a file, or a shipped one by name. Raises `BadFile`."""
    from scenarios.reading import read  # the geometry libraries, which `list` does without

    return read(path_or_name, rules).scenario
