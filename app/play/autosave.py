"""Each unfinished battle keeps one save of its own, so that it outlives a crash."""

from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from app import folders
from app.battle.recording import file_stem, identity, progress_in
from engine.battle import Battle
from engine.rules import RULE_SETS
from scenarios import BadFile
from scenarios.disk import delete
from scenarios.records import SAVE_SUFFIX, read_outcome


@dataclass(frozen=True)
class Autosave:
    path: Path
    left: datetime

    @property
    def title(self) -> str:
        """It reads the file, so only those that are shown are asked for theirs."""
        return f"{_name(self.path)}, left on {self.left:%d %b at %H:%M}"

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
    paths = folders.folder("autosaves").glob(f"*{SAVE_SUFFIX}")
    saves = (Autosave(path, datetime.fromtimestamp(path.stat().st_mtime)) for path in paths)
    return sorted(saves, key=lambda save: save.left, reverse=True)


def _name(path: Path) -> str:
    """The turn tells two games of one battle apart. A damaged one is still listed."""
    try:
        outcome = read_outcome(path)
    except BadFile:
        return path.stem
    stage = f"turn {outcome.state.turn}" if outcome.state.turn else "set-up"
    return f"{outcome.title} ({RULE_SETS.get(outcome.rules, outcome.rules)}), {stage}"
