"""Finding the next battle of a campaign."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from engine.board import Board
from engine.campaign import carried_over, sequel_of
from engine.muster import check_names
from engine.setup import Scenario
from models.spec import unknown
from scenarios import bundles, shipped
from scenarios.checks.finding import Finding, warning
from scenarios.disk import read_bytes, within
from scenarios.errors import BadFile
from scenarios.reading import MOST_MEGABYTES, ScenarioFile, parse, read


def folder_of(path: Path) -> Path:
    """Where a file's sequels are. A bundle is its own folder."""
    return path if bundles.is_bundle(path) else path.parent


def folder_with_sequel(board: Board[Any], files: Iterable[Path]) -> Path | None:
    """Of these files' folders the first that has what follows the battle, or else the first."""
    folders, sequel = [folder_of(path) for path in files], sequel_of(board)
    name = sequel.scenario if sequel else None
    return next(
        (each for each in folders if name and _text_beside(each, name)), [*folders, None][0]
    )


def next_scenario(board: Board[Any], folder: Path | None = None) -> Scenario | None:
    """What follows a finished battle, with all that carries over. Raises `BadFile`.

    It is a file in `folder`, which is that of the battle's own, or else a shipped scenario.
    """
    sequel = sequel_of(board)
    if not sequel or not (name := sequel.scenario):
        return None
    if not (file := sequel_beside(folder, name)):
        if name not in shipped.paths():
            raise BadFile.because(name, _unknown(folder, name))
        file = read(shipped.paths()[name])
    with file.blamed():
        check_names(scenario := carried_over(board, sequel, file.scenario))
    return scenario


def sequel_beside(folder: Path | None, name: str) -> ScenarioFile | None:
    """Raises `BadFile` if it is there and cannot be used."""
    found = _text_beside(folder, name) if folder else None
    return parse(*found) if found else None


def missing_sequels(scenario: Scenario, folder: Path) -> Iterator[Finding]:
    """Those that are neither in the scenario's `folder` nor shipped."""
    for index, name in enumerate(sequel.scenario for sequel in scenario.sequels):
        if name and name not in shipped.paths() and not _text_beside(folder, name):
            yield warning(_unknown(folder, name), ("sequels", index, "scenario"))


def _unknown(folder: Path | None, name: str) -> str:
    beside = folder.glob("*.yaml") if folder else ()
    return unknown("sequel", name, [*(path.stem for path in beside), *shipped.paths()])


def _text_beside(folder: Path, name: str) -> tuple[bytes, Path] | None:
    for file_name in (name, f"{name}.yaml"):
        if folder.is_file():
            inside = bundles.main_member(folder).parent / file_name
            if text := bundles.member(folder, inside, MOST_MEGABYTES):
                return text, folder / file_name
        elif path := within(folder, file_name):
            return read_bytes(path, MOST_MEGABYTES), folder / file_name
    return None
