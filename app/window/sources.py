"""Opens a file, or a shipped scenario's name, as whatever a mode starts from. Raises `BadFile`."""

from pathlib import Path

from engine.setup import Scenario
from scenarios.reading import find, read
from scenarios.records import Replay, Save, is_record, read_replay, read_save


def playable(source: str | Path, rules: str | None = None) -> Scenario | Save:
    return read_save(path) if is_record(path := find(source)) else _ready(path, rules)


def watchable(source: str | Path, rules: str | None = None) -> Scenario | Replay:
    return read_replay(path) if is_record(path := find(source)) else _ready(path, rules)


def _ready(path: Path, rules: str | None) -> Scenario:
    """Misplaced models are reported now, while there are lines to blame."""
    file = read(path, rules)
    file.muster()
    return file.scenario
