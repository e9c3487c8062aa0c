"""Each unfinished battle keeps one save of its own, so that it outlives a crash."""

import gzip
import zlib
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

import msgspec

from app import folders
from app.battle.recording import file_stem, identity, progress_in
from engine.battle import Battle
from engine.rules import RULE_SETS
from scenarios import BadFile
from scenarios.disk import delete
from scenarios.records import SAVE_SUFFIX, read_outcome

LONGEST_HEADER = 2**25  # bytes


@dataclass(frozen=True)
class Autosave:
    title: str
    path: Path

    def discard(self) -> None:
        delete(self.path)


def path_for(battle: Battle) -> Path:
    """Its own, or a new one. An earlier save that is resumed leaves the later game its own."""
    folder = folders.folder("autosaves")
    stem = f"{file_stem(battle.board.scenario.name)}-{identity(battle)}"
    namesakes = folder.glob(f"{stem}*{SAVE_SUFFIX}")
    own = {path: n for path in namesakes if (n := progress_in(path, battle)) is not None}
    new = (folder / f"{stem}-{number}{SAVE_SUFFIX}" for number in count(1))
    if own:
        return max(own, key=own.__getitem__)
    return next(path for path in new if not path.exists())


def resumable() -> list[Autosave]:
    """The latest first."""
    times = {p: p.stat().st_mtime for p in folders.folder("autosaves").glob(f"*{SAVE_SUFFIX}")}
    return [
        Autosave(
            f"{_name(path)}, left on {datetime.fromtimestamp(times[path]):%d %b at %H:%M}", path
        )
        for path in sorted(times, key=times.__getitem__, reverse=True)
    ]


def _name(path: Path) -> str:
    """The turn tells two games of one battle apart. A damaged one is still listed."""
    try:
        turn = read_outcome(path).state.turn
        with gzip.open(path) as file:
            scenario = msgspec.json.decode(file.readline(LONGEST_HEADER))["scenario"]
        stage = f"turn {turn}" if turn else "set-up"
        return f"{scenario['name']} ({RULE_SETS[scenario['rules']]}), {stage}"
    except (BadFile, OSError, EOFError, zlib.error, msgspec.DecodeError, LookupError, TypeError):
        return path.stem
