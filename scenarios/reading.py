"""Reading a scenario file, and tracing what is wrong with it back to a line."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.board import Board
from engine.muster import check_names, muster
from engine.problems import Invalid, Problem, validate
from engine.setup import FORMAT, Scenario
from engine.spelling import folded, tidied
from engine.yaml_text import BadYaml, Located, read_yaml
from models.spec import unknown
from scenarios import battlescribe, shipped
from scenarios.bundles import scenario_text
from scenarios.errors import BadFile, located
from scenarios.importing import HEIGHTMAP_SUFFIXES, MESH_SUFFIXES
from scenarios.names import scenario_of

MOST_MEGABYTES = 16
_IMPORTED = {
    **dict.fromkeys(HEIGHTMAP_SUFFIXES, "a picture or a heightmap"),
    **dict.fromkeys(MESH_SUFFIXES, "a mesh"),
    # A scenario may be written as JSON too.
    **dict.fromkeys({*battlescribe.SUFFIXES} - {".json"}, "a roster or a catalogue"),
}


@dataclass(frozen=True, eq=False)
class ScenarioFile:
    path: Path
    source: bytes
    lines: Located
    scenario: Scenario

    def explain(self, problem: Problem) -> str:
        return located(self.path, self.lines.line_of(problem.where), problem.message)

    def blamed(self) -> AbstractContextManager[None]:
        """A context in which `Invalid` becomes a `BadFile` with this file's lines."""
        return blamed(self.path, self.lines)

    def muster(self) -> Board[Any]:
        with self.blamed():
            return muster(self.scenario)


def find(path_or_name: str | Path) -> Path:
    """A file if there is one, or else the shipped scenario of that name."""
    path, names = Path(path_or_name).expanduser(), shipped.paths()
    if not path.is_file() and str(path_or_name) in names:
        return names[str(path_or_name)]
    if not path.exists() and path.stem == str(path_or_name):
        cause = f"there is no such file, and it is an {unknown('scenario', path.stem, names)}"
        raise BadFile.because(path, cause)
    if path.is_file() and (what := _IMPORTED.get(path.suffix.lower())):
        raise BadFile.because(path, f"this is {what}, not a scenario; use `import` on it")
    return path


def read(path_or_name: str | Path, rules: str | None = None) -> ScenarioFile:
    """Raises `BadFile`. `rules` replaces the rule set that the file names."""
    path = find(path_or_name)
    return parse(scenario_text(path, MOST_MEGABYTES), path, rules)


def parse(source: bytes, path: Path, rules: str | None = None) -> ScenarioFile:
    lines = lines_of(source, path, understood)
    with blamed(path, lines):
        scenario, left_out = understood(lines.value), list[Problem]()
        if (doubt := lines.doubt) and not scenario.decks and not _is_json(source):
            raise BadFile.because(path, str(doubt), doubt.line)  # squares are whole numbers
        if rules:
            from scenarios.switching import played_under  # most readings do without it

            scenario, left_out = played_under(scenario, validate(Scenario, {"rules": rules}).rules)
        check_names(scenario)
    file = ScenarioFile(path, source, lines, scenario)
    for problem in left_out:  # options, missions and house rules that the other rules lack
        logging.getLogger(__name__).warning("%s", file.explain(problem))
    return file


def _is_json(source: bytes) -> bool:
    """A program wrote it, and its commas only ever separate."""
    return source.startswith(b'{"')


def understood(data: Any) -> Scenario:
    """The scenario that plain data describes, however it is spelled. Raises `Invalid`."""
    if not isinstance(data, dict):
        raise Invalid.because("this is not a scenario, which has keys such as 'table'")
    data = tidied(Scenario, data)
    check_format(data)
    if "sides" not in data and "units" in map(folded, data):
        cause = "this is an army, with 'units' and no 'sides'; open a scenario in the editor, and"
        raise Invalid.because(f"{cause} choose Load in its Armies panel", ("units",))
    return scenario_of(data)


def check_format(data: dict[str, Any]) -> None:
    """A later format's new keys are not mistakes, so its number is judged first and alone."""
    validate(Scenario, {"format": data.get("format", FORMAT)})


def lines_of(source: bytes | str, path: Path, understand: Callable[[Any], object]) -> Located:
    """Raises `BadFile`. `understand` raises `Invalid` for a tab's width that makes no sense."""

    def fits(data: Any) -> bool:
        with suppress(Invalid):
            return bool(understand(data))
        return False

    try:
        return read_yaml(source, fits)
    except BadYaml as error:
        raise BadFile.because(path, str(error), error.line) from None


@contextmanager
def blamed(path: Path, lines: Located) -> Iterator[None]:
    try:
        yield
    except Invalid as error:
        causes = {(lines.line_of(p.where), p.message): None for p in error.problems}
        raise BadFile(path, sorted(causes, key=lambda cause: cause[0])) from None
