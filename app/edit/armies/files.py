"""Asking for the small files that users keep: armies and sets of house rules."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from app.folders import folder
from app.window.widgets import path_to_open, path_to_save, tell
from models.words import slug
from scenarios import BadFile

Content = TypeVar("Content")
KINDS = "YAML files (*.yaml *.yml)"


def load_from(
    parent: QWidget, title: str, shelf: str, read: Callable[[Path], Content]
) -> Content | None:
    """What the user picks from one of their folders. A bad file is explained."""
    try:
        return read(path) if (path := path_to_open(parent, title, folder(shelf), KINDS)) else None
    except BadFile as error:
        tell(parent, title, str(error))
        return None


def save_to(
    parent: QWidget, title: str, shelf: str, name: str, write: Callable[[Path], object]
) -> Path | None:
    stem = slug(name) or shelf
    try:
        if path := path_to_save(parent, title, folder(shelf) / f"{stem}.yaml", KINDS):
            write(path)
    except BadFile as error:
        tell(parent, title, str(error))
        return None
    return path
