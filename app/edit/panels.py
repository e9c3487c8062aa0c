"""The panels and commands that the edit mode shows beside its own. Each is one line here."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from app.edit.armies.panel import ArmiesPanel
from app.edit.bench import Bench
from app.edit.checks.generating import generate_table
from app.edit.checks.panel import ChecksPanel
from app.edit.house_rules.panel import HouseRulesPanel
from app.edit.lab.panel import LabPanel
from app.edit.mission.panel import MissionPanel
from app.edit.switching import switch_rules


@dataclass(frozen=True)
class Panel:
    """A tab in the right-hand dock, about 300 pixels wide. It scrolls if it is too tall.

    A widget with a `closing()` method has it called, to stop any work in the background.
    One with a `badge` button has it shown in the status line, where a click turns to its tab.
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
    on_decks: bool = True  # whether a ship has it too


PANELS: list[Panel] = [
    Panel("Armies", ArmiesPanel),
    Panel("Mission", MissionPanel),
    Panel("House rules", HouseRulesPanel),
    Panel("Checks", ChecksPanel),
    Panel("Lab", LabPanel),
]

COMMANDS: list[Command] = [
    Command("&Generate…", generate_table, "dice-multiple"),
    Command("&Switch the rule set…", switch_rules, "book-open-variant", on_decks=False),
]
