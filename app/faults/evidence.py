"""What a mode gives for an error report."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from app.window.table_view import TableView
    from engine.session import Session
    from engine.setup import Scenario
    from scenarios.records import Replay


@dataclass(frozen=True, eq=False)
class Evidence:
    scenario: "Scenario"
    view: "TableView"
    session: "Session | None" = None
    replay: "Replay | None" = None
