"""The small YAML files that go with scenarios: armies and house rules."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import yaml

from engine.problems import Invalid, validate
from engine.setup import FORMAT
from engine.spelling import folded, tidied
from models.spec import Spec
from scenarios.disk import read_bytes, write_atomically
from scenarios.names import with_catalogue_names
from scenarios.reading import blamed, check_format, lines_of

MOST_MEGABYTES = 2

Content = TypeVar("Content", bound=Spec)


def read_small(
    path: Path, kind: type[Content], what: str, key: str, check: Callable[[Content], object]
) -> Content:
    """A file that has `key`, typed and checked. Raises `BadFile` with the line of each fault."""

    def understood(data: Any) -> Content:
        keys = {folded(name): name for name in data} if isinstance(data, dict) else {}
        if folded(key) not in keys or "sides" in keys:
            raise Invalid.because(f"this is not {what}, which has '{key}' and no 'sides'")
        data = tidied(kind, data)
        check_format({"format": data.pop(keys.get("format"), FORMAT)})
        return validate(kind, with_catalogue_names(data))

    lines = lines_of(read_bytes(path, MOST_MEGABYTES), path, understood)
    with blamed(path, lines):
        check(content := understood(lines.value))
    return content


def write_small(path: Path, data: dict[str, Any]) -> None:
    data = {"format": FORMAT} | data
    text = yaml.safe_dump(
        data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=100
    )
    write_atomically(path, text.encode())
