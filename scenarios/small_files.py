"""The small YAML files that go with scenarios: armies and house rules."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import yaml

from engine.problems import Invalid, Problem, validate
from engine.setup import Scenario
from engine.yaml_text import BadYaml, read_yaml
from models.spec import Spec
from scenarios.disk import read_bytes, write_atomically
from scenarios.errors import BadFile

MOST_MEGABYTES = 2

Content = TypeVar("Content", bound=Spec)


def read_small(
    path: Path, kind: type[Content], what: str, key: str, check: Callable[[Content], object]
) -> Content:
    """A file that has `key`, typed and checked. Raises `BadFile` with the line of each fault."""
    try:
        lines = read_yaml(read_bytes(path, MOST_MEGABYTES))
    except BadYaml as error:
        raise BadFile.because(path, str(error), error.line) from None
    try:
        if not isinstance(data := lines.value, dict) or key not in data or "sides" in data:
            raise Invalid([Problem(f"this is not {what}, which has '{key}' and no 'sides'")])
        if "format" in data:
            validate(Scenario, {"format": data.pop("format")})
        check(content := validate(kind, data))
    except Invalid as error:
        causes = {(lines.line_of(p.where), p.message): None for p in error.problems}
        raise BadFile(path, sorted(causes, key=lambda cause: cause[0])) from None
    return content


def write_small(path: Path, data: dict[str, Any]) -> None:
    data = {"format": Scenario().format} | data
    text = yaml.safe_dump(
        data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=100
    )
    write_atomically(path, text.encode())
