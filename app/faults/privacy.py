"""Taking out of a report whatever would say who sent it."""

import getpass
import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from scenarios.home import home

NOBODY = "someone"
TYPED_KEYS = {"name", "id", "group", "briefing", "text", "note", "house_rules_name", "scenario"}
# Up to the last slash. The folders' names may hold spaces, though not start with one.
_FOLDERS = re.compile(r"""(?<![\w.…/\\>])(?:[A-Za-z]:|~)?[/\\]+(?:[^\s/\\][^/\\\n",:]*[/\\]+)+""")


def scrubbed(text: str) -> str:
    """Our own files and our libraries' keep their paths from the package down."""
    libraries = [path for path in sys.path if len(Path(path).parts) > 1]
    ours = str(Path(__file__).parents[2])
    for root in sorted({*libraries, ours}, key=len, reverse=True):
        text = re.sub(rf'(?<=File "){re.escape(root)}[/\\]', "", text)
    for folder in _own_folders():
        for spelling in (str(folder), repr(str(folder))[1:-1], folder.as_posix()):
            text = re.sub(rf"(?<![\w.]){re.escape(spelling)}(?!\w)", "~", text)
    text = _FOLDERS.sub("…/", text)
    for name in _own_names():
        text = re.sub(rf"(?i)(?<![^\W_]){re.escape(name)}s?(?![^\W_])", NOBODY, text)
    return text


def scrubbed_json(text: bytes, scenario: Any) -> bytes:
    """Whatever was typed into the plain `scenario` changes wherever it is quoted, so that the
    record still hangs together.
    """
    plain = text.decode()
    for typed in sorted(set(_typed(scenario)), key=len, reverse=True):
        if (clean := scrubbed(typed)) != typed:
            old, new = (json.dumps(each, ensure_ascii=False)[1:-1] for each in (typed, clean))
            plain = re.sub(rf"(?<![\w+]){re.escape(old)}(?![\w+])", new.replace("\\", r"\\"), plain)
    return plain.encode()


def _typed(data: Any, key: str = "") -> Iterator[str]:
    if isinstance(data, dict):
        for name, part in data.items():
            yield from _typed(part, name)
    elif isinstance(data, list):
        for part in data:
            yield from _typed(part, key)
    elif isinstance(data, str) and key in TYPED_KEYS:
        yield data


def _own_folders() -> list[Path]:
    folders = [home()]
    with suppress(RuntimeError):
        folders.append(Path.home())
    return [folder for folder in folders if len(folder.parts) > 1]


def _own_names() -> list[str]:
    """One of a letter or two tells nothing, and would match half of the text."""
    names = set()
    with suppress(RuntimeError):
        names.add(Path.home().name)
    with suppress(OSError, KeyError, ImportError):
        names.add(getpass.getuser())
    return sorted((name for name in names if len(name) > 2), key=len, reverse=True)
