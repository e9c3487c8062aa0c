"""Finding the next battle of a campaign."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.armies import unknown_troops
from engine.board import Board
from engine.campaign import carried_over, sequel_of
from engine.muster import check_names
from engine.setup import Scenario, UnitSetup
from models.spec import unknown
from scenarios import bundles, shipped
from scenarios.armies import home_made, with_entries
from scenarios.checks.finding import Finding, warning
from scenarios.disk import YAML_SUFFIXES, read_bytes, within, yaml_files
from scenarios.errors import BadFile
from scenarios.reading import MOST_MEGABYTES, ScenarioFile, parse, read


def folder_of(path: Path) -> Path:
    """Where a file's sequels are. A bundle is its own folder."""
    return path if bundles.is_bundle(path) else path.parent


def folder_with_sequel(board: Board[Any], files: Iterable[Path]) -> Path | None:
    """Of these files' folders the first that has what follows the battle, or else any."""
    folders, sequel = [folder_of(path) for path in files], sequel_of(board)
    for folder in folders:
        with suppress(BadFile):  # such as a damaged bundle that has nothing to do with it
            if sequel and sequel.scenario and _text_beside(folder, sequel.scenario):
                return folder
    return next(filter(Path.is_dir, folders), None)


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
        scenario = carried_over(board, sequel, file.scenario)
        if scenario.rules == board.scenario.rules:
            scenario = with_entries(scenario, home_made(board.scenario, _known_to(board, scenario)))
        check_names(scenario)
    return scenario


def _known_to(board: Board[Any], scenario: Scenario) -> list[UnitSetup]:
    """The units that are made of troops and weapons which the finished battle had."""
    return [unit for _, unit in scenario.units() if not unknown_troops([unit], board.catalogue)]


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
    beside = yaml_files(folder) if folder else ()
    return unknown("sequel", name, [*(path.stem for path in beside), *shipped.paths()])


def _text_beside(folder: Path, name: str) -> tuple[bytes, Path] | None:
    for file_name in (name + end for end in ("", *YAML_SUFFIXES, *map(str.upper, YAML_SUFFIXES))):
        if folder.is_file():
            inside = bundles.main_member(folder).parent / file_name
            if text := bundles.member(folder, inside, MOST_MEGABYTES):
                return text, folder / file_name
        elif path := within(folder, file_name):
            return read_bytes(path, MOST_MEGABYTES), folder / file_name
    return None
