"""The panels and commands that the edit mode shows beside its own. Each is one line here."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from app.edit.bench import Bench
from app.edit.checks.generating import generate_table
from app.edit.checks.panel import ChecksPanel


@dataclass(frozen=True)
class Panel:
    """A tab in the right-hand dock, about 300 pixels wide. It scrolls if it is too tall.

    A widget with a `closing()` method has it called, to stop any work in the background.
    """

    title: str
    make: Callable[[Bench], QWidget]


@dataclass(frozen=True)
class Command:
    """An entry in the Table menu."""

    text: str
    run: Callable[[Bench], object]
    icon: str = ""
    shortcut: str = ""


PANELS: list[Panel] = [
    # Panel("Armies", ArmiesPanel),
    Panel("Checks", ChecksPanel),
]

COMMANDS: list[Command] = [
    Command("&Generate…", generate_table, "dice-multiple"),
]
