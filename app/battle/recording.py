"""The user's library of replays."""

import re
import secrets
from collections.abc import Sequence
from datetime import datetime
from itertools import count
from pathlib import Path

from app import folders
from engine.battle import Battle
from scenarios.records import REPLAY_SUFFIX, Recorder


def fresh_seed() -> int:
    """Short enough to be read from the screen and typed after --seed."""
    return secrets.randbelow(1_000_000)


def record(
    battle: Battle, players: Sequence[str], path: Path | None = None, boundaries: Sequence[int] = ()
) -> Path:
    """Records the battle from its opening, and then as it goes. Raises `BadFile`.

    Give the `path` of an earlier recording to replace it, as after an undo.
    """
    path = path or _unused_path(battle.board.scenario.name)
    Recorder(path, battle, players, boundaries)
    return path


def recordings() -> list[Path]:
    """Newest first."""
    paths = folders.folder("replays").glob(f"*{REPLAY_SUFFIX}")
    return sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True)


def file_stem(title: str) -> str:
    return re.sub(r"\W+", "-", title.lower())[:40].strip("-") or "battle"


def _unused_path(title: str) -> Path:
    stem = f"{file_stem(title)}-{datetime.now():%Y-%m-%d-%H%M}"
    names = (f"{stem}{f'-{n}' if n > 1 else ''}{REPLAY_SUFFIX}" for n in count(1))
    return next(path for name in names if not (path := folders.folder("replays") / name).exists())
