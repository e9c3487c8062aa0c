"""Finding the next battle of a campaign."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from engine.board import Board
from engine.campaign import carried_over, sequel_of
from engine.muster import check_names
from engine.setup import Scenario
from models.spec import unknown
from scenarios import shipped
from scenarios.checks.finding import Finding, warning
from scenarios.reading import read


def next_scenario(board: Board[Any], folder: Path | None = None) -> Scenario | None:
    """What follows a finished battle, with all that carries over. Raises `BadFile`.

    It is a file in `folder`, which is that of the battle's own, or else a shipped scenario.
    """
    sequel = sequel_of(board)
    if not sequel or not sequel.scenario:
        return None
    file = read(_beside(folder, sequel.scenario) or sequel.scenario)
    with file.blamed():
        check_names(scenario := carried_over(board, sequel, file.scenario))
    return scenario


def missing_sequels(scenario: Scenario, folder: Path) -> Iterator[Finding]:
    """Those that are neither in the scenario's `folder` nor shipped."""
    for index, name in enumerate(sequel.scenario for sequel in scenario.sequels):
        if name and not _beside(folder, name) and name not in shipped.paths():
            known = [*(path.stem for path in folder.glob("*.yaml")), *shipped.paths()]
            yield warning(unknown("sequel", name, known), ("sequels", index, "scenario"))


def _beside(folder: Path | None, name: str) -> Path | None:
    paths = (folder / f"{name}{end}" for end in ("", ".yaml")) if folder else ()
    return next((path for path in paths if path.is_file()), None)
