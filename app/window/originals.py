"""The question that comes before anything with imported meshes in it is shared."""

from PySide6.QtWidgets import QWidget

from app.window.widgets import ask
from engine.setup import Scenario
from scenarios.likenesses import sculptures

ORIGINALS = (
    "People buy their meshes, so this holds only a coarse solid of each one that was imported, "
    "which plays the same. Include the originals only if you may pass them on."
)


def wants_originals(parent: QWidget, scenario: Scenario) -> bool | None:
    """None if the user gives up."""
    if not sculptures(scenario):
        return False
    answers = {"Coarse solids": False, "Include the originals": True, "Cancel": None}
    return answers[ask(parent, "Export", ORIGINALS, *answers)]
