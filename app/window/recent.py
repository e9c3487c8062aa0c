"""The files that were opened or saved lately."""

from pathlib import Path

from app import folders
from app.window.mode import settings
from scenarios import shipped

MOST = 12


def paths() -> list[Path]:
    """Latest first, and only those that are still there."""
    stored = str(settings().value("recent", "")).splitlines()
    return [path for path in map(Path, stored) if path.is_file()]


def folder(*, or_saves: bool = False) -> Path:
    """Where a file dialog starts: beside the user's own files, and not in our hidden folders."""
    names = ["replays"] if or_saves else ["replays", "saves"]
    ours = [(folders.home() / name).resolve() for name in names]
    return next((path.parent for path in paths() if path.parent not in ours), Path.cwd())


def remember(path: Path) -> None:
    """Shipped scenarios and the program's own autosaves have their own places on the screen."""
    path = path.resolve()
    own = (shipped.FOLDER, folders.home() / "recovery", folders.home() / "autosaves")
    if not any(path.is_relative_to(folder.resolve()) for folder in own):
        latest = [path, *(other for other in paths() if other != path)][:MOST]
        settings().setValue("recent", "\n".join(map(str, latest)))
