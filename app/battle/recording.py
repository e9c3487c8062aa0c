"""The user's library of replays."""

import hashlib
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

import msgspec

from app import folders
from engine.battle import Battle
from models.words import slug
from scenarios import BadFile
from scenarios.records import REPLAY_SUFFIX, read_replay


def identity(battle: Battle) -> str:
    """The same for a battle and for any save of it that is resumed."""
    models = [(model.id, model.profile, model.weapons) for model in battle.opening.models.values()]
    return hashlib.sha256(msgspec.json.encode((str(battle.seed), models))).hexdigest()[:8]


def new_entry(battle: Battle) -> Path:
    """Where to record a battle."""
    stem = f"{file_stem(battle.board.scenario.name)}-{datetime.now():%Y-%m-%d-%H%M}"
    ending = f"-{identity(battle)}{REPLAY_SUFFIX}"
    names = (f"{stem}{f'-{n}' if n > 1 else ''}{ending}" for n in count(1))
    return next(path for name in names if not (path := folders.folder("replays") / name).exists())


def unfinished_entry(battle: Battle) -> Path | None:
    """The latest that this battle was being recorded in. One that went further is kept."""
    ending = identity(battle)
    for path in recordings():
        if path.stem.endswith(ending) and progress_in(path, battle) is not None:
            return path
    return None


def progress_in(path: Path, battle: Battle) -> int | None:
    """How many of the battle's events a replay or a save holds, unless it holds any others."""
    with suppress(BadFile):
        events = read_replay(path).timeline.events
        if events == battle.events[: len(events)]:
            return len(events)
    return None


def recordings() -> list[Path]:
    """Newest first."""
    paths = folders.folder("replays").glob(f"*{REPLAY_SUFFIX}")
    return sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True)


def file_stem(title: str) -> str:
    return slug(title, 40) or "battle"
