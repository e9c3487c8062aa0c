"""What the edit mode offers to a panel."""

from collections.abc import Callable
from typing import Protocol

from app.window.mode import Navigator
from app.window.table_view import TableView
from editor.document import Document
from engine.problems import Where
from engine.setup import UnitSetup
from models.geometry import Point


class Bench(Protocol):
    """Edit with `document.apply`, and hear of edits with `document.listen`.

    A panel draws on `view.stage` in overlay layers named after itself.
    """

    document: Document
    view: TableView
    navigator: Navigator

    def start_placing(self, side: int, unit: UnitSetup) -> None:
        """The next click drops this squad, in formation, on any floor.

        It replaces that side's unit of the same id, if there is one.
        """

    def ask_for_point(self, prompt: str, chosen: Callable[[Point], object]) -> None:
        """The next click on the table is passed to `chosen`. Escape gives up."""

    def select(self, *wheres: Where, frame: bool = False) -> None:
        """Selects what paths such as ("terrain", 3) lead into, and may bring it into view."""

    def claim_heat_map(self, put_away: Callable[[], object]) -> None:
        """Heat maps share their colours, so the one that was claimed before is put away."""

    def say(self, text: str) -> None:
        """Shows plain text in the status line for a few seconds."""
