"""Finding the next battle of a campaign."""

from pathlib import Path
from typing import Any

from engine.board import Board
from engine.campaign import carried_over, sequel_of
from engine.muster import check_names
from engine.setup import Scenario
from scenarios.reading import read


def next_scenario(board: Board[Any], folder: Path | None = None) -> Scenario | None:
    """What follows a finished battle, with all that carries over. Raises `BadFile`.

    It is a file in `folder`, which is that of the battle's own, or else a shipped scenario.
    """
    sequel = sequel_of(board)
    if not sequel or not sequel.scenario:
        return None
    beside = (folder / f"{sequel.scenario}{end}" for end in ("", ".yaml")) if folder else ()
    file = read(next((path for path in beside if path.is_file()), sequel.scenario))
    with file.blamed():
        check_names(scenario := carried_over(board, sequel, file.scenario))
    return scenario
